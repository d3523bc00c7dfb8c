/** All that a game must supply to the judge. No code outside the game looks into its states, views, orders or events. */
import type { Block } from '../language/blocks.js';
import type { Read } from '../language/lines.js';
import type { Named } from '../language/names.js';
import type { Refusal } from '../language/refusal.js';
import type { Vocabulary } from './loose/vocabulary.js';
import type { Random } from './random.js';
import type { Tabletop } from './tabletop.js';

export type Seat = string;
export type Reader = Seat | 'observer';
export type Audience = readonly Seat[] | 'all';
export type Options = Record<string, string | number | boolean>;
export type Row = Record<string, string | number | boolean | null>;

/** A question to one seat. A game adds its details; they reach that seat only. */
export interface Ask {
  seat: Seat;
  kind: string;
}

/** A game's types. All of them are plain JSON. */
export interface Game {
  state: unknown;
  view: unknown;
  ask: Ask;
  /** One game line, with its names matched. */
  order: unknown;
  /** An `ALWAYS …` line. */
  standing: unknown;
  /** What stands between `IF` and `THEN`. */
  condition: unknown;
  /** A line that only asks to be shown something. */
  query: unknown;
  event: unknown;
  /** All that a picture shows. */
  scene: unknown;
}

/** The lines of one mail that belong to one decision. */
export type Answer<G extends Game> = G['order'][];

/** What the rules may do beside changing the state. */
export interface Play<G extends Game> {
  /** Each purpose ("deck-I", "dice") is a stream of its own. */
  random(purpose: string): Random;
  /** The event is copied, so it may share objects with the state. */
  emit(event: G['event'], to: Audience): void;
  /**
   * Has a report sent to these seats at the next stop, even if they are not asked: after a battle opens, say. An
   * `interim` report comes on top of a phase's own, so a reader who wants fewer mails gets its news with his next.
   */
  report(to: Audience, kind?: 'interim'): void;
}

/** A point at which the game waits for answers, or has ended. */
export interface Stop<G extends Game> {
  /** The `state` that players and scripts see; "game over" at the end. */
  name: string;
  round: number;
  /** A seat that misses a deadline is not waited for again in the same round and phase. */
  phase: string;
  /** At most one for each seat. Several are answered at once, in secret. */
  asks: G['ask'][];
  /** The round's main decision: it gets the long deadline and `SET MINIMUM`. */
  main?: boolean;
  winners?: Seat[];
}

export type Verdict =
  | 'complete'
  /** Legal so far. `missing` says what is still owed. `doneEnds` is whether `DONE` may end the answer as it is. */
  | { missing: string; doneEnds: boolean }
  | Refusal;

/**
 * One step of an answer, such as an area, a unit or a card. Pieces that are offered together have different ids,
 * and a piece has the same id whatever is offered with it. Its name and aliases are what a player would call it.
 */
export interface Piece extends Named<string> {
  /** What part it plays in the answer, in the game's own terms: "origin", "destination", "units", "card". */
  kind?: string;
  /** The id of its shape on the map. */
  place?: string;
}

/** How a half-built answer can go on. */
export interface Next<G extends Game> {
  /** Each leads to a legal answer. */
  pieces: Piece[];
  /** If the path may end here: the lines to send on top of the saved ones, if need be with `DONE`. */
  answer: Answer<G> | null;
  /** Set where the path ends whole lines that can be saved in a draft, but are not yet an answer. */
  unfinished?: Answer<G>;
}

/**
 * Lines that may go with any answer but are none themselves, such as declining support with a card. They are kept as
 * advance orders, and join the answer when it is played, however it was given. `check` must accept them beside it.
 */
export interface Additions<G extends Game, A extends G['ask']> {
  takes(ask: A, order: G['order']): boolean;
  /** The lines that the seat's `ALWAYS` orders add. */
  standing(view: G['view'], ask: A, orders: G['standing'][]): Answer<G>;
}

/** One kind of question. It sees a view, never a state, and changes nothing. */
export interface Decision<G extends Game, A extends G['ask'] = G['ask']> {
  /**
   * Set if an answer may be built over several mails. New lines replace saved ones of the same `subject`.
   * With `line`, each line is accepted or refused alone (planning). With `mail`, a mail's lines are accepted or
   * refused together (mustering).
   */
  draft?: 'line' | 'mail';
  /** Whether the line is meant for this question, legal or not. False for a bid `FOR` another track. */
  takes(ask: A, order: G['order']): boolean;
  /** The only definition of what is legal. The answer may be empty (a bare `DONE`) or contradict itself. */
  check(view: G['view'], ask: A, answer: Answer<G>): Verdict;
  /**
   * Walks the legal answers a piece at a time. `path` holds the ids of the pieces chosen so far. A path that was
   * never offered gets no pieces and no answer.
   */
  next?(view: G['view'], ask: A, saved: Answer<G>, path: string[]): Next<G>;
  /** The words in which people answer, beside the names of the pieces. Without it, the only verb is the ask's kind. */
  vocabulary?(view: G['view'], ask: A, saved: Answer<G>): Vocabulary<Piece, Next<G>, G['order']>;
  /** Every answer if they are few, else examples. Each is accepted, if need be with `DONE`. */
  offer(view: G['view'], ask: A): Answer<G>[];
  /** Set if a seat may write `SET ASK <kind> ON`, to be asked where `forced` would answer for it. */
  askable?: boolean;
  /** Whether an earlier release went past this question without asking it, so that its logs hold no answer. */
  isNewer?(ask: A): boolean;
  /** The answer that public facts force, if any. `insisted` is whether the seat has `SET ASK <kind> ON`. */
  forced(view: G['view'], ask: A, insisted: boolean): Answer<G> | null;
  /** The default, for `DEFAULT` and for late players. It keeps the saved lines, and is always legal. */
  fallback(view: G['view'], ask: A, saved: Answer<G>): Answer<G>;
  /** The answer that the seat's `ALWAYS` orders give, or the game's built-in ones. With null, the player is asked. */
  standing?(view: G['view'], ask: A, orders: G['standing'][]): Answer<G> | null;
  additions?: Additions<G, A>;
  /** What is owed, as a short noun phrase: "your bid for the Iron Throne". */
  title(view: G['view'], ask: A): string;
  /** The question with its legal answers as lines or choices. The judge adds the deadline and the default. */
  question(view: G['view'], ask: A, saved: Answer<G>): Block[];
}

export type Decisions<G extends Game> = {
  [Kind in G['ask']['kind']]: Decision<G, G['ask'] & { kind: Kind }>;
};

/** What a game line says. */
export type Instruction<G extends Game> =
  | { type: 'order'; order: G['order']; anyway?: boolean }
  | { type: 'if'; condition: G['condition']; then: G['order']; else?: G['order']; anyway?: boolean }
  | { type: 'always'; standing: G['standing'] }
  | { type: 'query'; query: G['query'] };

/** Declared as a method, because only then does TypeScript accept every game's ruleset as a `Ruleset<Game>`. */
type OrderTest<G extends Game> = { test(order: G['order']): boolean }['test'];

/** A part of the position. A report leaves it out if its reader has seen it as it is, unless it is `repeated`. */
export interface PositionPart {
  name: string;
  blocks: Block[];
  /** The parts that are repeated each phase are the map summary. */
  repeated?: 'each phase' | 'always';
  /** Within a phase, a report has only those rows of its tables and lists that have changed. */
  byRow?: boolean;
}

/** An event in a few words. Of several, the one of most weight becomes a report's subject. */
export interface NewsItem {
  text: string;
  weight: number;
}

export interface Words<G extends Game> {
  /** Reads one tidied line. It does not see the position, so it matches a name whether or not it is legal now. */
  read(line: string, seat: Seat | null): Read<Instruction<G>>;
  /** The words that its commands start with, in lower case, so that a misspelt one is not taken for prose. */
  keywords?: readonly string[];
  /** The engine's own word in a line that has words of the game around it, such as `AS Arryn: DONE`. */
  controlIn?(line: string): string | undefined;
  /** Its proper names. The reader lets them be shortened, and never takes one for another. */
  names?: readonly Named<string>[];
  /** The line that `read` turns back into this instruction. It holds nothing that a user typed. */
  write(instruction: Instruction<G>): string;
  /**
   * The decision that a line belongs to: "orders", "march:winterfell", "bid:fiefdoms". A mail's lines of one
   * topic are one answer, and a new advance order replaces the old one of its topic.
   */
  topic(order: G['order']): string;
  /** What a line of a draft is about, such as its area. A line with a null subject replaces no saved line. */
  subject(order: G['order']): string | null;
  /** Which saved lines `CLEAR <what>` withdraws. */
  clears(what: string): OrderTest<G> | Refusal;
  /**
   * Reads an answer back in plain words, with battle strengths; for `CHECK`, receipts and advance orders. `earlier`
   * are the seat's answers that will be played before it.
   */
  explain(view: G['view'], seat: Seat, answer: Answer<G>, earlier?: Answer<G>[]): string;
  /** Words one event, mostly as one list item. It gets no view, so an event reads the same however late it is told. */
  tell(event: G['event'], reader: Reader): Block[];
  /** Null if the event is too slight to be the subject of a report. */
  news(event: G['event'], reader: Reader): NewsItem | null;
  /** Whether this public event is the first of a new round; `HISTORY ROUND <n>` starts there. */
  opensRound(event: G['event']): boolean;
  /** The position, with the reader's own secrets. */
  position(view: G['view'], reader: Reader): Block[];
  /** The same blocks as `position`, in parts. */
  positionParts(view: G['view'], reader: Reader): PositionPart[];
  /** Answers a query. `saved` is the seat's draft for its open question. With no game under way, `view` is null. */
  show?(view: G['view'] | null, reader: Reader, query: G['query'], saved: Answer<G>): Block[] | Refusal;
  /** `HELP <topic>` pages. The first is what `HELP <game>` shows. */
  help: Record<string, Block[]>;
}

/** What the engine needs to keep an answer until its decision falls due. */
export interface Advance<G extends Game> {
  /** Fills in what a line leaves to context, such as its auction or battle, from the view its author saw. */
  pin(seen: G['view'], seat: Seat, order: G['order']): G['order'];
  /** Why this answer's decision can no longer come in this round, or null if it may. It uses only public facts. */
  lapsed(view: G['view'], seat: Seat, answer: Answer<G>): string | null;
  /** Checks an early answer as far as it can be checked now. `earlier` are the seat's answers queued before it. */
  review(view: G['view'], seat: Seat, answer: Answer<G>, earlier: Answer<G>[]): Refusal | null;
  /** The facts that it relies on, by name: { "the units in Riverrun": "2 Lannister footmen" }. */
  reliesOn(view: G['view'], seat: Seat, answer: Answer<G>): Record<string, string>;
  /** Whether the condition of an `IF` line is true now. */
  holds(view: G['view'], seat: Seat, condition: G['condition']): boolean;
  /** A new standing order replaces the old one of the same topic. */
  standingTopic(standing: G['standing']): string;
  /** Suggests advance orders that would save the players a wait. It gives no blocks if there are none. */
  invite(
    view: G['view'],
    seat: Seat,
    ask: G['ask'] | null,
    queued: Answer<G>[],
    standing?: G['standing'][],
  ): Block[];
}

/** Orders that answer no question and are played the moment they arrive, such as a gift. They leave the stop as it is. */
export interface Anytime<G extends Game> {
  /** The seat that gives a pinned order of this kind. Null for any other order. */
  author(order: G['order']): Seat | null;
  /** Why it cannot be played now, or null. The view is its author's. */
  fault(view: G['view'], order: G['order']): string | null;
  play(state: G['state'], order: G['order'], play: Play<G>): void;
}

export interface Bot<G extends Game> {
  /** A legal answer. It may be one that needs `DONE`. A bot that searches does `effort` times its usual work. */
  answer(view: G['view'], ask: G['ask'], random: Random, effort?: number): Answer<G>;
  /** Whether this answer takes a search, which is too slow to run inside a transaction. */
  searches?(view: G['view'], ask: G['ask']): boolean;
  /** For `simulate --advance`: the lines that it adds to its mail whenever a person would get one. */
  ahead?(view: G['view'], seat: Seat, held: Held<G>, random: Random): string[];
}

/** The orders that a seat has already given when its bot writes advance orders. */
export interface Held<G extends Game> {
  /** Its open question and the answer that this mail gives to it. */
  answering: { ask: G['ask']; answer: Answer<G> } | null;
  queued: Answer<G>[];
  standing: G['standing'][];
}

/** `SET <name> <value>`, before the start. The same names and values serve rule cases and `simulate`. */
export interface Preset {
  name: string;
  options: Options;
}

export interface Option {
  /** "SET ROUNDS <1-20>: how many rounds are played (10)" */
  help: string;
  parse(text: string): Options[string] | Refusal;
}

export interface Storage<G extends Game> {
  /** The version of `state`, and of stored orders and events. */
  format: number;
  /** Brings a state of an older format up to date. */
  upgrade(state: unknown, format: number): G['state'];
  /** The position format, secrets included. `sealed` holds the unplayed answers to the open questions. */
  position(state: G['state'], sealed?: Record<Seat, Answer<G>>): Record<string, unknown>;
  /** The position as an observer knows it. `start` takes it, comes to the same stop, and deals the secrets afresh. */
  publicPosition?(state: G['state']): Record<string, unknown>;
  /** How a position differs from the position part of a rule case's `expect`. */
  differences(position: Record<string, unknown>, expected: Record<string, unknown>): string[];
  /** Whether a starting position fixes anything that should be left to chance, or hidden. */
  stacksDecks(position: unknown): boolean;
  /** The position as SQL rows, by table, parent tables first. The store adds `game_id`. */
  rows?(state: G['state']): Record<string, Row[]>;
  /** The rows that never change, such as the map's. */
  staticRows?(): Record<string, Row[]>;
}

/** How a master puts a game right. */
export interface Corrections<G extends Game> {
  /**
   * The state that a position describes, with every hidden fact that the position leaves out as it is in `state`.
   * It is not yet run to a stop, so a proposal that is never agreed turns up no card. `state` is not changed.
   * Whether the position is refused, and in which words, must not depend on a secret.
   */
  apply(
    state: G['state'],
    position: unknown,
    options: Options & { players: number },
    play: Play<G>,
  ): G['state'] | Refusal;
  /** Runs the result of `apply` to its first stop, in place. A question that was open is put again. */
  runOn(state: G['state'], play: Play<G>): void;
  /**
   * All that a correction can change, by name: { "Stark's power": "5" }. Each reader is told how the facts of his
   * view differ before and after `apply`. A name that is missing counts as "none".
   */
  facts(view: G['view']): Record<string, string>;
  /** Set if the game can be corrected without a file. */
  lines?: {
    /** The forms of the lines, as an error gives them. */
    forms: string;
    /** Reads what follows `CORRECT`, and writes it again in the game's own spelling. */
    read(text: string): Read<string>;
    /** The position, for `apply`, that lines from `read` describe together. */
    position(state: G['state'], lines: string[]): Record<string, unknown> | Refusal;
  };
}

/** Where one `Piece.place` lies, in the coordinates of the drawing. */
export interface MapPlace {
  id: string;
  name: string;
  /** SVG path data. A later place lies on top of an earlier one. */
  outline: string;
  /** A point inside the outline, near the place's pieces. */
  x: number;
  y: number;
}

export interface Picture<G extends Game> {
  /** `events` are those since the reader's last report. Equal scenes share one drawing. */
  scene(view: G['view'], events: G['event'][]): G['scene'];
  /** SVG that uses only the font family "DejaVu Sans", regular and bold. */
  draw(scene: G['scene']): string;
  /** The shapes of that drawing that can be tapped. */
  places?(scene: G['scene']): MapPlace[];
  /** The scene with a seat's unsent lines drawn in, such as its orders or the arrow of its march. */
  preview?(view: G['view'], seat: Seat, lines: Answer<G>): G['scene'];
}

/** What a set-up or a scenario has of its own, in place of the ruleset's. */
export type RulesetVariant<G extends Game> = Pick<
  Ruleset<G>,
  | 'variantKey'
  | 'seatNames'
  | 'tableSizes'
  | 'seats'
  | 'options'
  | 'states'
  | 'words'
  | 'storage'
  | 'corrections'
>;

export interface Ruleset<G extends Game = Game> {
  id: string;
  title: string;
  /** What the game calls a round, if it is not "round". */
  roundName?: string;
  /** Every seat that any table has. */
  seatNames: Named<Seat>[];
  /** What stands before "wins", if it is not the seat's name. */
  winnerName?(seat: Seat): string;
  /** How many may play, smallest first. The option `players` is always one of these. */
  tableSizes: number[];
  /** Where players can choose which seats a table has, it has as many of the `wanted` as it can, the first first. */
  seats(players: number, wanted?: Seat[]): Seat[];
  /** The seats of a game that has started, where its position or the option `seated` (ids and spaces) can change them. */
  seatsOf?(state: G['state']): Seat[];
  options: Record<string, Option>;
  /** The set-ups or scenarios that a menu offers, with the standard one first. */
  presets?: Preset[];
  /** What differs under these options, or null. It is the same object each time. `rulesetFor` applies it. */
  variant?(options: Options): Partial<RulesetVariant<G>> | null;
  /** The name under which this variant's static rows are stored. By default, `id`. */
  variantKey?: string;
  /** Why these options cannot be played together, or null. */
  conflict?(options: Options): string | null;
  /** Every `Stop.name` but "game over". */
  states: readonly string[];
  /** Sets up and runs to the first stop. An impossible position is refused with the path of the field. */
  start(options: Options & { players: number }, play: Play<G>, position?: unknown): G['state'] | Refusal;
  stop(state: G['state']): Stop<G>;
  /** Plays one checked answer for each ask, in place, and runs to the next stop, even one that is forced. */
  resume(state: G['state'], answers: Answer<G>[], play: Play<G>): void;
  /**
   * What the reader may see. Build it field by field, never by deleting secrets from a copy. It may share objects
   * with the state, so nobody may change it.
   */
  view(state: G['state'], reader: Reader): G['view'];
  /**
   * A state of which the reader would have this view, with all that he cannot see drawn at random. Null at a stop
   * where the view does not say enough to play on.
   */
  sample?(view: G['view'], reader: Reader, random: Random): G['state'] | null;
  decisions: Decisions<G>;
  /** The kinds of decision that `SET ASK` may name. `askableKinds` reads them from `decisions`. */
  askable?: readonly string[];
  bots: { random: Bot<G> } & Record<string, Bot<G>>;
  words: Words<G>;
  advance: Advance<G>;
  anytime?: Anytime<G>;
  storage: Storage<G>;
  corrections?: Corrections<G>;
  /**
   * Every seat by the game's own tie-breaks, as if it ended now: the best first, and those that stay level in one
   * group. Without it, the winners come first and all others share the next place.
   */
  ranking?(state: G['state']): Seat[][];
  picture?: Picture<G>;
  /** Without it, the seat's page shows each question as the mail does, and each piece by its name. */
  tabletop?: Tabletop<G, Piece>;
  /** What an event adds to the totals of `simulate`, as paths: ["battles"], ["missions", "S", "failed"]. */
  tally(event: G['event']): string[][];
}
