/**
 * A path through a decision's pieces, with the words that stand for each. The path is cut into clauses, such as an
 * area with its order. Clauses follow each other in the line. Within one, the words may come in any order.
 */
import type { Piece } from '../ruleset.js';
import { Fit, type Mention } from './likeness.js';
import type { Mentions } from './mentions.js';
import { hasRole } from './vocabulary.js';
import { SEPARATORS, STOP } from './words.js';

export interface Step {
  piece: Piece;
  /** Null if the piece was left out, or is shared with a neighbouring clause. */
  mention: Mention | null;
  /** The floor of its clause. */
  floor: number;
}

export interface Attempt {
  path: string[];
  steps: Step[];
  /** The steps of the last clause. */
  clause: Step[];
  /** The last clause has no word before this place. */
  floor: number;
  used: ReadonlySet<number>;
  /** How strained the reading is. */
  cost: number;
  isDoubtful: boolean;
}

/** Readings whose costs differ by no more than `MARGIN` are rivals. So a guess never settles a doubt by itself. */
export const MARGIN = 1;
export const COST = {
  guessed: 1,
  splitPhrase: 0.5,
  leftOut: 2,
  shortened: 2,
  oddOrder: 2,
  doubtful: 3,
  partMisspelt: 4.5,
  strayWord: 5,
};

export const START: Attempt = {
  path: [],
  steps: [],
  clause: [],
  floor: 0,
  used: new Set(),
  cost: 0,
  isDoubtful: false,
};

export const mentionsIn = (steps: Step[]): Mention[] => steps.flatMap(({ mention }) => mention ?? []);

export function costOf({ fit, isDoubtful, gap }: Mention): number {
  if (gap) return COST.splitPhrase;
  if (isDoubtful) return fit >= Fit.partMisspelt ? COST.partMisspelt : COST.doubtful;
  return fit > Fit.alias ? COST.shortened : 0;
}

/** Whether the clause has words in more than one sentence. */
export function crossesStop({ clause }: Attempt, words: string[]): boolean {
  const mentions = mentionsIn(clause);
  const [start, end] = [
    Math.min(...mentions.map((each) => each.start)),
    Math.max(...mentions.map((each) => each.end)),
  ];
  return words.slice(start, end).includes(STOP);
}

/** What it costs that the clause's words do not stand together as people would put them. */
export function clauseCost(attempt: Attempt, words: string[], isOneOfSeveral: boolean): number {
  const { clause } = attempt;
  const named = clause.flatMap(({ piece, mention }) => (mention ? [{ kind: piece.kind, ...mention }] : []));
  const inLine = named.toSorted((a, b) => a.start - b.start);
  const runs = inLine.filter(({ kind }, at) => kind !== inLine[at - 1]?.kind);
  // In "a knight to Karhold, a footman", the footman more likely belongs to what follows.
  const splitLists = runs.length - new Set(runs.map(({ kind }) => kind)).size;
  const reversals = named.filter(({ kind, start }, at) =>
    named.slice(0, at).some((earlier) => earlier.kind === kind && earlier.start > start),
  ).length;
  const spansSentences = crossesStop(attempt, words);
  // A comma or an "and" ends a clause sooner than it parts an area from its order.
  const crossesComma = inLine.some(
    ({ kind, start }, at) =>
      at > 0 &&
      kind !== inLine[at - 1]?.kind &&
      words.slice(inLine[at - 1]?.end, start).some((word) => word === ',' || word === 'and'),
  );
  if (spansSentences && isOneOfSeveral) return Infinity;
  const lacksOpening = isOneOfSeveral && clause[0]?.mention === null;
  return (
    COST.oddOrder *
    (splitLists +
      reversals +
      Number(spansSentences) +
      Number(crossesComma && isOneOfSeveral) +
      Number(isOneOfSeveral && partsAreaFromOrder(attempt, words)) +
      Number(lacksOpening))
  );
}

export function withNewClause(attempt: Attempt, words: string[]): Attempt {
  const floor = Math.max(attempt.floor, ...mentionsIn(attempt.clause).map(({ end }) => end));
  const cost = attempt.cost + clauseCost(attempt, words, true);
  return {
    ...attempt,
    clause: [],
    floor,
    cost,
    isDoubtful: attempt.isDoubtful || isLoneWord(attempt) || partsAreaFromOrder(attempt, words),
  };
}

/** Kinds of piece that say what is done in an area. */
const ORDERS = ['token', 'units', 'promotion', 'pass'];

/** Whether a comma or a bare "and" stands between an area and its order. Among other clauses, each may then be off by one. */
export function partsAreaFromOrder({ clause }: Attempt, words: string[]): boolean {
  const area = clause.find(({ piece }) => piece.kind === 'area')?.mention;
  const { piece, mention: order } = clause.find((step) => ORDERS.includes(step.piece.kind ?? '')) ?? {};
  if (!area || !order) return false;
  const between = words.slice(Math.min(area.end, order.end), Math.max(area.start, order.start));
  if (between.join(' ').includes(', and') && between.at(-1) === 'and') return true;
  // In "Pyke, Seagard and Riverrun support", the comma is that of a list.
  return (
    piece?.kind === 'token' && (between.includes(',') ? !between.includes('and') : between.join() === 'and')
  );
}

/**
 * Whether the later clause that names a shared piece starts afresh: with that piece, as in "Pyke, and support in
 * Seagard", or with a verb, as in "land Vans and send Redjac to Lysenda".
 */
function precedesNewStart(steps: Step[], { piece, floor }: Step, { words, ownVerbs }: Mentions): boolean {
  const naming = steps.find((step) => step.piece.id === piece.id && step.mention);
  if (!naming?.mention || naming.floor <= floor) return false;
  const { start } = naming.mention;
  const starts = mentionsIn(steps.filter((step) => step.floor === naming.floor)).map((other) => other.start);
  const opening = words.findIndex((word, at) => at >= naming.floor && !SEPARATORS.has(word));
  return starts.some((other) => other > start) || (ownVerbs.has(opening) && opening < Math.min(...starts));
}

/**
 * What it costs that clauses share a piece across a comma, although one of the same kind stands nearer: in "raid Pyke
 * and Seagard, defend Riverrun", Seagard raids.
 */
export function sharingCost({ steps }: Attempt, line: Mentions): number {
  const { words, vocabulary } = line;
  const partOf = ({ mention }: Step, ends: string[]): number | null =>
    mention && words.slice(0, mention.start).filter((word) => ends.includes(word)).length;
  const costs = steps.map((shared): number => {
    const { piece, mention, floor } = shared;
    const own = steps.find((step) => step.floor === floor && step.mention);
    if (mention || !own || !hasRole(vocabulary, 'shared', piece)) return 0;
    const named = steps.filter((step) => step.piece.kind === piece.kind && step.mention);
    const beside = (...ends: string[]): Step[] =>
      named.filter((step) => partOf(step, ends) === partOf(own, ends));
    const lacksPiece = (some: Step[]): boolean => some.every((step) => step.piece.id !== piece.id);
    // Some clause of the same sentence must name the piece.
    const goesWithoutSaying = lacksPiece(named) && hasRole(vocabulary, 'obvious', piece);
    if (!goesWithoutSaying && lacksPiece(beside(STOP))) return Infinity;
    if (precedesNewStart(steps, shared, line)) return COST.oddOrder;
    return beside(',', STOP).length > 0 && lacksPiece(beside(',', STOP)) ? COST.oddOrder : 0;
  });
  return costs.reduce((sum, cost) => sum + cost, 0);
}

/**
 * In "raid in Pyke and Seagard and support in Riverrun", Seagard belongs to the list that "raid" heads. In "Pyke raids
 * and Seagard and Riverrun support", it does not: that order has ended its list.
 */
export function leavesItsList({ steps, clause }: Attempt, piece: Piece, words: string[]): boolean {
  const head = steps.findLast((step) => step.piece.kind === piece.kind && step.mention);
  const [own] = mentionsIn(clause);
  if (!head?.mention || !own) return false;
  const { start } = head.mention;
  const headsList = steps.some(
    ({ floor, mention }) => floor === head.floor && mention && mention.start > start,
  );
  return words[own.start - 1] === 'and' && headsList !== (head.piece.id === piece.id);
}

/** In "Frun and Tourag to Ownex" and "raise Etreg and Angoff", each name of the list may have a clause to itself. */
const LISTED = ['character', 'planet', 'units', 'camp', 'searchers'];

/** Whether the clause rests on one word. Beside other clauses, that word may well belong to one of them. */
export const isLoneWord = ({ clause }: Attempt): boolean =>
  clause[0]?.mention === null &&
  mentionsIn(clause).length === 1 &&
  !clause.some(({ piece, mention }) => mention && LISTED.includes(piece.kind ?? ''));
