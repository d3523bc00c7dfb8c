import { isRefusal, refuse, type Refusal } from '../language/refusal.js';
import { copyJson } from './copy-json.js';
import { rulesetFor } from './options.js';
import { randomFor, type Chance, type Random } from './random.js';
import type { Answer, Audience, Decision, Game, Play, Reader, Ruleset, Seat, Stop } from './ruleset.js';
import { emptySeatState, type SeatState, type Entry, type Move, type SavedGame } from './saved-game.js';

/** What has happened since the game was loaded. */
export class Journal<G extends Game> {
  entries: Entry<G>[] = [];
  moves: Move<G>[] = [];
  /** Who is owed a report, in addition to the seats that are asked. */
  reportTo: Audience[] = [];
  /** Who is owed one only if he wants every report. */
  interimTo: Audience[] = [];

  constructor(
    private readonly game: Ruleset<G>,
    public round: number,
  ) {}

  play(chance: Chance): Play<G> {
    return {
      random: (purpose) => randomFor(chance, purpose),
      report: (to, kind) =>
        (kind === 'interim' ? this.interimTo : this.reportTo).push(to === 'all' ? to : [...to]),
      emit: (event, to) => {
        if (this.game.words.opensRound(event)) this.round += 1;
        this.entries.push({ round: this.round, to: to === 'all' ? to : [...to], event: copyJson(event) });
      },
    };
  }
}

export interface Start {
  options: SavedGame['options'];
  seed: string;
  position?: unknown;
  /** The kind of bot for each seat that has one. */
  bots?: Record<Seat, string | null>;
}

/** Holds one saved game (`sitting`) while it is read or played, and keeps a journal of what happens to it. */
export class Referee<G extends Game = Game> {
  /** The ruleset under this game's options. */
  readonly game: Ruleset<G>;
  stop: Stop<G>;
  readonly journal: Journal<G>;
  /** Called after each move. Tests check their invariants here. */
  afterMove?: (referee: Referee<G>) => void;
  private readonly views = new Map<Reader, G['view']>();

  constructor(
    game: Ruleset<G>,
    readonly sitting: SavedGame<G>,
    journal?: Journal<G>,
  ) {
    this.game = rulesetFor(game, sitting.options);
    if (sitting.format !== game.storage.format) {
      sitting.state = game.storage.upgrade(sitting.state, sitting.format);
      sitting.format = game.storage.format;
    }
    this.stop = game.stop(sitting.state);
    this.journal = journal ?? new Journal(game, this.stop.round);
    this.journal.round = this.stop.round;
  }

  /** Sets a game up. `playOn` then takes it to its first step. */
  static start<G extends Game>(game: Ruleset<G>, start: Start): Referee<G> | Refusal {
    const { options, seed, position, bots } = start;
    const conflict = game.conflict?.(options);
    if (conflict) return refuse(conflict);
    const chance: Chance = { seed, drawn: {} };
    const journal = new Journal(game, 0);
    const state = game.start(options, journal.play(chance), position);
    if (isRefusal(state)) return state;
    const { round } = game.stop(state);
    // The journal counted rounds from 0, but a starting position may be in any round.
    for (const entry of journal.entries) entry.round = Math.max(1, entry.round + round - journal.round);
    journal.reportTo.push('all');
    const seats = game.seatsOf?.(state) ?? game.seats(options.players);
    const chairs = Object.fromEntries(seats.map((seat) => [seat, emptySeatState<G>(bots?.[seat] ?? null)]));
    const flags = { opened: false, holdsMainSteps: false, held: false };
    const sitting = { format: game.storage.format, options, chance, state, step: 0, chairs, ...flags };
    return new Referee(game, sitting, journal);
  }

  get seats(): Seat[] {
    return Object.keys(this.sitting.chairs);
  }

  /** The seats that the step is still open for, in the order asked. */
  get waitingFor(): Seat[] {
    const isWaitedFor = (seat: Seat): boolean => {
      const { draft, waiting } = this.chair(seat);
      return !draft?.ready || waiting;
    };
    return this.stop.asks.map(({ seat }) => seat).filter(isWaitedFor);
  }

  chair(seat: Seat): SeatState<G> {
    const chair = this.sitting.chairs[seat];
    if (!chair) throw new Error(`There is no seat ${seat} in this game.`);
    return chair;
  }

  view(reader: Reader): G['view'] {
    const known = this.views.get(reader);
    if (known) return known;
    const view = this.game.view(this.sitting.state, reader);
    this.views.set(reader, view);
    return view;
  }

  ask(seat: Seat): G['ask'] | null {
    return this.stop.asks.find((ask) => ask.seat === seat) ?? null;
  }

  decision(ask: G['ask']): Decision<G> {
    return this.game.decisions[ask.kind as G['ask']['kind']] as Decision<G>;
  }

  owes(seat: Seat): boolean {
    return this.ask(seat) !== null && !this.chair(seat).draft?.ready;
  }

  random(purpose: string): Random {
    return randomFor(this.sitting.chance, purpose);
  }

  note(note: string, to: Audience): void {
    this.journal.entries.push({ round: this.stop.round, to, note });
  }

  written(answer: Answer<G>): string[] {
    return answer.map((order) => this.game.words.write({ type: 'order', order }));
  }

  /** The position with its secrets and unplayed answers. Only the operator may see it. */
  position(): Record<string, unknown> {
    const sealed = this.stop.asks.flatMap(({ seat }): [Seat, Answer<G>][] => {
      const lines = this.chair(seat).draft?.lines ?? [];
      return lines.length > 0 ? [[seat, lines]] : [];
    });
    return this.game.storage.position(this.sitting.state, Object.fromEntries(sealed));
  }

  /** Puts a master's position in place of the present one, and runs to its first stop. */
  correct(position: unknown): Refusal | null {
    const { game, sitting, journal } = this;
    if (!game.corrections) return refuse(`${game.title} cannot be corrected.`);
    const [told, play] = [journal.entries.length, journal.play(sitting.chance)];
    const state = game.corrections.apply(sitting.state, position, sitting.options, play);
    if (isRefusal(state)) return state;
    game.corrections.runOn(state, play);
    sitting.state = state;
    this.views.clear();
    this.stop = game.stop(state);
    // The journal counted on from the old round, but the position may be in any round.
    for (const entry of journal.entries.slice(told)) entry.round += this.stop.round - journal.round;
    journal.round = this.stop.round;
    return null;
  }

  /** Plays a checked order of `Ruleset.anytime`. */
  playAnytime(order: G['order']): void {
    this.journal.moves.push([[structuredClone(order)]]);
    this.game.anytime?.play(this.sitting.state, order, this.journal.play(this.sitting.chance));
    this.views.clear();
  }

  /** Plays checked answers, one for each ask. */
  move(answers: Move<G>): void {
    this.journal.moves.push(copyJson(answers));
    this.game.resume(this.sitting.state, answers, this.journal.play(this.sitting.chance));
    this.views.clear();
    this.stop = this.game.stop(this.sitting.state);
    this.journal.round = this.stop.round;
    this.afterMove?.(this);
  }
}
