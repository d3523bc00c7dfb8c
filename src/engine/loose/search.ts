/** Searches a decision's legal answers for those that the words of a line spell. */
import type { Answer, Game, Next, Piece } from '../ruleset.js';
import {
  COST,
  costOf,
  crossesStop,
  leavesItsList,
  MARGIN,
  mentionsIn,
  START,
  withNewClause,
  type Attempt,
  type Step,
} from './attempt.js';
import { candidateFrom, MOST_STRAYS, type Candidate, type Ending } from './candidate.js';
import { indexesIn, type Mention } from './likeness.js';
import type { Mentions } from './mentions.js';
import type { Budget, Question } from './question.js';
import type { Found } from './reading.js';
import { strayWords } from './strays.js';
import { hasRole, type Role } from './vocabulary.js';

const MOST_STEPS_A_LINE = 400;
const MOST_LEFT_OUT_IN_A_CLAUSE = 3;
const MOST_TIMES = 30;
/** Following a known path costs this much of a step. */
const KNOWN_PATH = 0.1;
const NOWHERE: Next<Game> = { pieces: [], answer: null };

const linesAt = ({ answer, unfinished }: Next<Game>): Answer<Game> | null => answer ?? unfinished ?? null;

const namedIn = ({ steps }: Attempt): string =>
  steps
    .flatMap(({ piece, mention }) => (mention ? `${mention.start} ${piece.kind} ${piece.id}` : []))
    .sort()
    .join();

/** A word that can name a piece does: "fly" asks for the ship. And nothing is guessed where the words are enough. */
function outweighs(a: Candidate, b: Candidate): boolean {
  // In "attack Solvia in the wild", "wild" describes one place and does not add another.
  const addsOnlyDescribed =
    a.steps.length > b.steps.length && [...a.used].every((at) => b.used.has(at) || b.described.includes(at));
  const accountsForMore =
    a.used.size > b.used.size && [...b.used].every((at) => a.used.has(at)) && !addsOnlyDescribed;
  const isPartOfOther = a.steps.length < b.steps.length && a.path.every((id) => b.path.includes(id));
  // Of "a ship in the port and a ship in the bay", the second comes from where the first does.
  const repeatsPiece = new Set(a.path).size < a.path.length;
  const needsNoGuess = (b.isDoubtful || repeatsPiece) && isPartOfOther && namedIn(a) === namedIn(b);
  return (accountsForMore && (b.isDoubtful || !a.isDoubtful)) || (needsNoGuess && !a.isDoubtful);
}

/** The order of a party's members does not matter. That of other pieces of one kind may, as in a ranking. */
const sortKey = ({ kind = '', id }: Piece): string => (kind === 'character' ? `${kind} ${id}` : kind);

/** The same for two paths that differ only in how a clause's kinds of piece are interleaved. */
const clausesIn = ({ steps, path }: Attempt): string =>
  steps
    .toSorted((a, b) => a.floor - b.floor || sortKey(a.piece).localeCompare(sortKey(b.piece), 'en'))
    .map(({ piece, mention, floor }) => `${floor} ${piece.id} ${mention?.start} ${path.length}`)
    .join();

/** The same for two paths that can go on in the same ways. */
const piecesIn = ({ steps, path }: Attempt): string =>
  [
    ...steps
      .slice(0, -1)
      .toSorted((a, b) => a.floor - b.floor || (a.piece.kind ?? '').localeCompare(b.piece.kind ?? '', 'en')),
    ...steps.slice(-1),
  ]
    .map(
      ({ piece, mention, floor }) =>
        `${floor} ${piece.id} ${mention?.start} ${mention?.end} ${mention?.times}`,
    )
    .join() + path.length;

export class Search {
  /** Whether the search ran out of steps, so that a rival reading may have been missed. */
  isCutShort = false;
  private readonly candidates: Candidate[] = [];
  private readonly forks = new Map<string, Next<Game>>();
  private readonly visited = new Set<string>();
  private readonly shown = new Map<string, boolean | undefined>();
  private readonly lastStep: number;
  private readonly opens: (string | undefined)[];
  private best = Infinity;

  constructor(
    private readonly question: Question,
    private readonly line: Mentions,
    private readonly budget: Budget,
    private readonly weigh: (attempt: Attempt, ending: Ending) => Candidate | null = (attempt, ending) =>
      candidateFrom(question, line, attempt, ending),
  ) {
    this.lastStep = Math.max(0, budget.steps - MOST_STEPS_A_LINE);
    this.opens = line.vocabulary.opens ?? this.forkAt([]).pieces.map(({ kind }) => kind);
  }

  /** The best reading and its rivals, best first. */
  run(): Candidate[] {
    this.visit(START);
    const rivals = this.candidates.filter(({ cost }) => cost <= this.best + MARGIN);
    const left = rivals.filter((candidate) => !rivals.some((other) => outweighs(other, candidate)));
    const keys = left.map(clausesIn);
    return left
      .filter((_, at) => keys.indexOf(keys[at] ?? '') === at)
      .sort((a, b) => a.cost - b.cost || Number(a.isDoubtful) - Number(b.isDoubtful));
  }

  /** The pieces on offer along a path that it does not take, and whether anything can follow it. */
  alternatives({ path, steps }: Candidate): Pick<Found, 'passedOver' | 'isClosed'> {
    const paths = [...path.keys(), path.length].map((length) => path.slice(0, length));
    const offered = paths.flatMap((start) =>
      this.forkAt(start).pieces.map((piece) => ({ piece, path: start })),
    );
    const passedOver = offered.filter(
      ({ piece }, at) =>
        !path.includes(piece.id) && offered.findIndex((other) => other.piece.id === piece.id) === at,
    );
    const isLast = this.forkAt(path).pieces.length === 0 || steps[0]?.piece.kind === 'number';
    return { passedOver, isClosed: path.length === 1 && isLast };
  }

  private forkAt(path: string[]): Next<Game> {
    const { decision, view, ask, saved } = this.question;
    const key = path.join('\n');
    const known = this.forks.get(key);
    this.budget.steps -= known ? KNOWN_PATH : 1;
    const fork =
      known ?? this.line.vocabulary.next?.(path) ?? decision.next?.(view, ask, saved, path) ?? NOWHERE;
    this.forks.set(key, fork);
    return fork;
  }

  private is(role: Role, piece: Piece): boolean {
    return hasRole(this.line.vocabulary, role, piece);
  }

  /** @param skipped the places of the names of a list that the attempt has passed over */
  private visit(attempt: Attempt, skipped: ReadonlySet<number> = new Set()): void {
    if (attempt.cost === Infinity || attempt.cost > this.best + MARGIN) return;
    const key = `${attempt.cost} ${piecesIn(attempt)}`;
    if (this.visited.has(key)) return;
    this.visited.add(key);
    if (this.budget.steps <= this.lastStep) {
      this.isCutShort = true;
      return;
    }
    const fork = this.forkAt(attempt.path);
    const lines = linesAt(fork);
    if (lines?.length && attempt.steps.length > 0)
      this.finish(attempt, { answer: lines, isClosed: fork.pieces.length === 0 });
    const mayEndHere = lines !== null && attempt.steps.length > 0;
    const longer = fork.pieces.flatMap((piece) => this.withPiece(attempt, piece, mayEndHere));
    const placeOf = ({ steps }: Attempt): number => steps.at(-1)?.mention?.start ?? Infinity;
    const spans = (each: Attempt): number => Number(crossesStop(each, this.line.words));
    longer.sort(
      (a, b) =>
        spans(a) - spans(b) || a.cost - b.cost || placeOf(a) - placeOf(b) || b.used.size - a.used.size,
    );
    const listKind = attempt.clause.at(-1)?.piece.kind;
    const inList = longer.filter(
      ({ steps, floor }) => floor === attempt.floor && steps.at(-1)?.piece.kind === listKind,
    );
    const listed = inList.filter(({ cost }) => cost === attempt.cost).map(placeOf);
    for (const each of longer) {
      // To pass over a name of a list costs at least as much as an odd order. Long lists have too many such ways to try.
      const passed = inList.includes(each) ? listed.filter((place) => place < placeOf(each)) : [];
      const places = passed.length > 0 ? new Set([...skipped, ...passed]) : skipped;
      if (passed.length === 0 || each.cost + COST.oddOrder * places.size <= this.best + MARGIN)
        this.visit(this.repeated(each), places);
    }
  }

  /** Chooses the last piece again, as often as its number says. */
  private repeated(attempt: Attempt): Attempt {
    const { piece, mention } = attempt.steps.at(-1) ?? {};
    const times = mention?.times ?? 1;
    if (!piece || times === 1 || attempt.cost > this.best + MARGIN) return attempt;
    const path = [...attempt.path];
    for (let count = 1; count < Math.min(times, MOST_TIMES); count++) {
      if (!this.forkAt(path).pieces.some(({ id }) => id === piece.id))
        return times === Infinity ? { ...attempt, path } : { ...attempt, cost: Infinity };
      path.push(piece.id);
    }
    return { ...attempt, path };
  }

  private opensClause({ clause }: Attempt, piece: Piece, mayEndHere: boolean): boolean {
    const [first, last] = [clause[0]?.piece.kind, clause.at(-1)?.piece.kind];
    if (clause.length === 0 || !this.opens.includes(piece.kind)) return false;
    if (clause.every((step) => step.piece.kind === piece.kind)) return false;
    return mayEndHere || (first === piece.kind && last !== piece.kind);
  }

  /** Each way to go on with this piece: named by some words, shared with a neighbour, or left out. */
  private withPiece(before: Attempt, piece: Piece, mayEndHere: boolean): Attempt[] {
    const { line } = this;
    const isFloating = this.is('floating', piece);
    const opensClause = !isFloating && this.opensClause(before, piece, mayEndHere);
    const mentions = line.of(piece, before.path);
    const isObvious =
      (this.is('obvious', piece) && this.mayBeMeant(before, piece)) || this.isImplied(before, piece);
    const mayBeLeftOut = isObvious || this.is('guessed', piece);
    if ((mentions.length === 0 && !mayBeLeftOut) || this.breaksSharing(before, piece)) return [];
    const attempt = opensClause ? withNewClause(before, line.words) : before;
    if (opensClause && !this.mayCloseClause(before, attempt)) return [];

    const extended = (mention: Mention | null, cost: number, isDoubtful: boolean): Attempt => ({
      path: [...attempt.path, piece.id],
      steps: [...attempt.steps, { piece, mention, floor: attempt.floor }],
      clause: isFloating ? attempt.clause : [...attempt.clause, { piece, mention, floor: attempt.floor }],
      floor: attempt.floor,
      used: mention ? new Set([...attempt.used, ...indexesIn(mention)]) : attempt.used,
      cost: attempt.cost + cost,
      isDoubtful: attempt.isDoubtful || isDoubtful,
    });
    const free = mentions.filter(
      (mention) =>
        (isFloating || mention.start >= attempt.floor) &&
        // In "march to the wild to join Barca", the second verb gives a purpose and not an order.
        !(opensClause && piece.kind === 'verb' && line.words[mention.start - 1] === 'to') &&
        indexesIn(mention).every((at) => !attempt.used.has(at)),
    );
    const ways = free.map((mention) => extended(mention, costOf(mention), mention.isDoubtful));
    if (this.is('shared', piece) && this.isShared(attempt, piece, free))
      ways.push(this.sharing(attempt, piece, extended));

    const leftOut = attempt.clause.length - mentionsIn(attempt.clause).length;
    const isNeeded = (!mayEndHere || opensClause) && leftOut < MOST_LEFT_OUT_IN_A_CLAUSE;
    const mayGuess = this.is('guessed', piece) && (isFloating || attempt.floor === 0);
    if (isNeeded && isObvious) ways.push(extended(null, COST.leftOut, false));
    else if (isNeeded && mayGuess) ways.push(extended(null, COST.guessed, true));
    return ways;
  }

  private mayBeMeant({ path }: Attempt, piece: Piece): boolean {
    const isShown = (each: Piece): boolean | undefined => {
      if (!this.shown.has(each.id))
        this.shown.set(
          each.id,
          this.line.vocabulary.shownBy?.(each)?.some((later) => this.line.of(later, []).length > 0),
        );
      return this.shown.get(each.id);
    };
    return isShown(piece) !== false || !this.forks.get(path.join('\n'))?.pieces.some(isShown);
  }

  private isImplied({ steps }: Attempt, piece: Piece): boolean {
    if (steps.length > 0 || !this.is('implied', piece)) return false;
    return this.forkAt([]).pieces.every((each) => this.line.of(each, []).length === 0);
  }

  /** Sharing needs an "and", unless the piece heads a list: "support: Pyke, Seagard". */
  private sharing(
    attempt: Attempt,
    piece: Piece,
    extended: (mention: null, cost: number, isDoubtful: boolean) => Attempt,
  ): Attempt {
    const isDoubtful = !this.line.words.includes('and') && this.hasRivalInLine(attempt, piece);
    const strain = leavesItsList(attempt, piece, this.line.words) ? COST.oddOrder : 0;
    return extended(null, COST.leftOut + strain + (isDoubtful ? COST.doubtful : 0), isDoubtful);
  }

  /** A clause that shares a piece with a later one shares it with the very next. */
  private breaksSharing({ steps }: Attempt, piece: Piece): boolean {
    if (!this.is('shared', piece) || this.is('obvious', piece)) return false;
    const ofKind = steps.filter((step) => step.piece.kind === piece.kind);
    const last = ofKind.at(-1)?.piece.id;
    const run = ofKind.slice(ofKind.findLastIndex((step) => step.piece.id !== last) + 1);
    return run.length > 0 && last !== piece.id && run.every(({ mention }) => mention === null);
  }

  /** Whether the line names another piece of this kind, so that a comma alone does not say which goes with which. */
  private hasRivalInLine({ path }: Attempt, { id, kind }: Piece): boolean {
    const own = this.forkAt(path).pieces.find((piece) => piece.id === id);
    const taken = new Set(own ? this.line.of(own, path).flatMap(indexesIn) : []);
    const hasOwnWords = (mention: Mention): boolean => indexesIn(mention).some((at) => !taken.has(at));
    const isHeading = taken.has(0);
    return (
      !isHeading ||
      this.forkAt(path).pieces.some(
        (piece) => piece.kind === kind && this.line.of(piece, path).some(hasOwnWords),
      )
    );
  }

  /** Whether the clause before named this piece, or a later clause may. */
  private isShared({ steps }: Attempt, piece: Piece, free: Mention[]): boolean {
    const previous = steps.findLast((step) => step.piece.kind === piece.kind);
    return previous?.piece.id === piece.id || free.some(({ isDoubtful }) => !isDoubtful);
  }

  /** A clause that another follows must name something and guess nothing. Few words may be passed over. */
  private mayCloseClause(before: Attempt, after: Attempt): boolean {
    const isGuess = ({ piece, mention }: Step): boolean =>
      !mention && this.is('guessed', piece) && !this.is('obvious', piece);
    if (mentionsIn(before.clause).length === 0 || before.clause.some(isGuess)) return false;
    const strays = strayWords(after, this.line);
    const passed = this.line.vocabulary.floating ? 0 : strays.filter((at) => at < after.floor).length;
    const isWorthIt = passed <= MOST_STRAYS && after.cost + passed * COST.strayWord <= this.best + MARGIN;
    return isWorthIt && [...strays, ...this.line.ownName].some((at) => at >= after.floor);
  }

  private finish(attempt: Attempt, ending: Ending): void {
    const candidate = this.weigh(attempt, ending);
    if (!candidate) return;
    this.best = Math.min(this.best, candidate.cost);
    this.candidates.push(candidate);
  }
}
