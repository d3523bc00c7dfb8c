/** Weighs a whole answer against the line: does it account for the words, and how surely? */
import type { Answer, Game } from '../ruleset.js';
import {
  clauseCost,
  COST,
  isLoneWord,
  mentionsIn,
  partsAreaFromOrder,
  sharingCost,
  type Attempt,
} from './attempt.js';
import type { Mentions } from './mentions.js';
import type { Question } from './question.js';
import { shownWith } from './shown-words.js';
import { describedWords, strayWords } from './strays.js';
import { HEDGES, PREPOSITIONS, SPARING, TALK } from './words.js';

export interface Candidate extends Attempt {
  answer: Answer<Game>;
  /** The words that nothing accounts for. */
  strays: string[];
  /** The places of the words that describe its pieces without choosing them. */
  described: number[];
}

export interface Ending {
  answer: Answer<Game>;
  /** No piece can be added to it. */
  isClosed: boolean;
}

export const MOST_STRAYS = 3;

export function isContradicted({ steps }: Attempt, { vocabulary, words }: Mentions): boolean {
  const pieces = steps.map(({ piece }) => piece);
  const typed = steps.map(({ mention }) =>
    mention ? words.slice(mention.start, mention.end).join(' ') : '',
  );
  return vocabulary.contradicts?.(pieces, words, typed) ?? false;
}

function mayMislead({ steps }: Attempt, { words, ownVerbs, vocabulary }: Mentions): boolean {
  const mentions = mentionsIn(steps);
  const pieces = steps.map(({ piece }) => piece);
  const isCountGuessed = mentions.length > 1 && mentions.some(({ isUncounted }) => isUncounted);
  // "I want Riverrun" is a wish, where "I want Robb" is an answer.
  const isWish = words.includes('want') && pieces.some(({ place }) => place);
  // "A patrol in orbit" may say where the unit is, or is to be bought, and not where it goes.
  const destinations = mentionsIn(steps.filter(({ piece }) => piece.kind === 'destination'));
  const isOnlyLocated =
    pieces.some(({ kind }) => kind === 'origin') &&
    destinations.some(({ start }) => /^(?:in|at)$/.test(words[start - 1] ?? ''));
  const lacksVerb = ownVerbs.size === 0 && (isWish || isOnlyLocated);
  return isCountGuessed || lacksVerb || vocabulary.misleads?.(pieces) === true;
}

/** Where nothing can be added to an answer, the words that the question shows beside it only describe it. */
function straysOf(
  question: Question,
  line: Mentions,
  attempt: Attempt,
  { answer, isClosed }: Ending,
): number[] {
  const places = strayWords(attempt, line);
  const { piece, mention } = attempt.steps.at(-1) ?? {};
  const hasVerb = line.verbs.size > 0 || piece?.kind === 'option' || line.words.includes('gets');
  const mayBeDescribed = isClosed && mention && hasVerb && !question.decision.draft;
  if (places.length === 0 || !mayBeDescribed) return places;
  const isShown = shownWith(question, answer);
  const hasAmount = attempt.steps.some((step) => /^\d/.test(step.piece.name));
  const mayChoose = (at: number): boolean =>
    line.recognised.has(at) ||
    line.isInNameOfOther(at, attempt.path) ||
    (hasAmount && /\d/.test(line.words[at] ?? ''));
  return places.filter((at) => mayChoose(at) || !isShown(line.words[at] ?? ''));
}

/** Whether the words that are left over make the line a remark. */
function isRemark({ steps, used }: Attempt, { words, verbs }: Mentions, unknown: string[]): boolean {
  const isTelling = (word: string): boolean =>
    TALK.has(word) || /\w{3}ed$/.test(word) || PREPOSITIONS.has(word) || SPARING.has(word);
  if (unknown.some(isTelling)) return true;
  const isOnlyWhereHeIs = words[words.indexOf('is') - 2] === 'where';
  if (!words.includes('is') || isOnlyWhereHeIs) return false;
  // "My card is Robb" is an answer. "Robb is back" and "the attack on Pyke is over" are not.
  const endsInAnswer = [...used, ...verbs].some((at) => at >= words.indexOf('is'));
  return unknown.length > 0 || (!endsInAnswer && steps.at(-1)?.piece.kind !== 'pass');
}

/** Null if the line cannot mean this answer. */
export function candidateFrom(
  question: Question,
  line: Mentions,
  attempt: Attempt,
  ending: Ending,
): Candidate | null {
  const { words } = line;
  const isOneClause = attempt.floor === 0;
  const isNamed = mentionsIn(isOneClause ? attempt.steps : attempt.clause).length > 0;
  if (!(isNamed || (isOneClause && line.hasLoneVerb)) || isContradicted(attempt, line)) return null;

  const places = straysOf(question, line, attempt, ending);
  const strays = places.map((at) => words[at] ?? '');
  // "He goes to Riverrun" may be said of one's own unit.
  const isSubject = (word: string, at: number): boolean => places[at] === 0 && /^(?:s?he|they)$/.test(word);
  const unknown = strays.filter((word, at) => !HEDGES.has(word) && !isSubject(word, at));
  const mostUnknown = isNamed ? Math.min(MOST_STRAYS, attempt.used.size + line.ownVerbs.size) : 0;
  if (unknown.length > mostUnknown || isRemark(attempt, line, unknown)) return null;
  // "Admit defeat" is no misspelt order to defend.
  const restsOnMisspelling = attempt.steps.every(
    ({ piece, mention }) => !mention || (mention.isDoubtful && piece.kind === 'token'),
  );
  if (isNamed && restsOnMisspelling && unknown.length > 0) return null;
  // An answer that ignores a name or a number is not what was meant, unless the line offers a choice.
  const ignoresDetail = places.some((at) => line.isDetail(at));
  if (ignoresDetail && !strays.includes('or')) return null;

  const cost =
    attempt.cost +
    clauseCost(attempt, words, !isOneClause) +
    sharingCost(attempt, line) +
    unknown.length * COST.strayWord;
  const isStrained = !isOneClause && (isLoneWord(attempt) || partsAreaFromOrder(attempt, words));
  const isDoubtful = attempt.isDoubtful || mayMislead(attempt, line) || strays.length > 0 || isStrained;
  const described = describedWords(attempt, line);
  return cost === Infinity
    ? null
    : { ...attempt, answer: ending.answer, strays, described, cost, isDoubtful };
}
