/** Searches for the answers that fit a line's names and numbers, whatever its other words are. */
import { clauseCost, COST, mentionsIn, sharingCost, type Attempt } from '../attempt.js';
import { isContradicted, type Candidate, type Ending } from '../candidate.js';
import { Fit } from '../likeness.js';
import { Mentions } from '../mentions.js';
import type { Budget, Question } from '../question.js';
import { distinctReadings, MOST_WORDS } from '../read-answer.js';
import { TALKING, type Reading } from '../reading.js';
import { Search } from '../search.js';
import { strayWords } from '../strays.js';
import { isEveryday, NEGATIONS, wordsOf } from '../words.js';
import { RoughMentions, turnsRound } from './rough-mentions.js';

const MOST_IGNORED = 2;
const MOST_GUESSES = 3;
/** With these words the writer puts the line as his own order. */
const OWN_ORDER = /\b(?:i'?ll|i will|we'?ll|let'?s|please|enough)\b/i;

const hintsOf = ({ steps, path }: Attempt, line: RoughMentions): Set<number> =>
  new Set(steps.flatMap(({ piece }, at) => line.hintsAt(piece, path.slice(0, at))));

/** A line that opens with a name which the answer does not have tells what somebody else does. */
const namesOtherSide = ({ used, steps }: Attempt, line: RoughMentions): boolean =>
  line.isName(line.words.slice(0, 1)) &&
  !used.has(0) &&
  !line.neutral.has(0) &&
  steps.at(-1)?.piece.kind !== 'pass';

/** Null if the answer ignores too much of the line, or a word that would turn it round. */
function guessFrom(line: RoughMentions, attempt: Attempt, { answer }: Ending): Candidate | null {
  const isOneClause = attempt.floor === 0;
  const named = mentionsIn(isOneClause ? attempt.steps : attempt.clause);
  const isOrder = named.length > 0 || (isOneClause && line.ownVerbs.size > 0);
  if (!isOrder || isContradicted(attempt, line)) return null;
  const hints = hintsOf(attempt, line);
  const strays = strayWords(attempt, line).flatMap((at) => (hints.has(at) ? [] : (line.words[at] ?? '')));
  // "I won't attack Riverrun" leaves the other marches open.
  const deniesOnlyPart = strays.length > 0 && line.words.some((word) => NEGATIONS.has(word));
  const ignoresTooMuch = strays.length > Math.min(MOST_IGNORED, attempt.used.size + line.ownVerbs.size);
  if (strays.some(turnsRound) || deniesOnlyPart || ignoresTooMuch || namesOtherSide(attempt, line))
    return null;
  const cost =
    attempt.cost +
    clauseCost(attempt, line.words, !isOneClause) +
    sharingCost(attempt, line) +
    strays.length * COST.strayWord;
  return cost === Infinity ? null : { ...attempt, answer, strays, described: [], cost, isDoubtful: true };
}

/** One name or hint in a long sentence is more likely talk than an order. */
function isWellFounded(candidate: Candidate, exact: Mentions, line: RoughMentions): boolean {
  const read = new Set([...candidate.used, ...hintsOf(candidate, line), ...exact.ownVerbs]);
  const unknown = [...line.words.keys()].filter(
    (at) => !read.has(at) && !exact.neutral.has(at) && !isEveryday(line.words[at] ?? ''),
  );
  const isOnlyHinted = mentionsIn(candidate.steps).every(({ fit }) => fit >= Fit.misspelt);
  return unknown.length + Number(isOnlyHinted) <= 2 * (read.size + Number(OWN_ORDER.test(line.text)));
}

/** The answers that come nearest to the words. */
export function nearestAnswers(question: Question, text: string, budget: Budget): Reading {
  const { length } = wordsOf(text);
  if (length === 0 || length > MOST_WORDS || budget.steps <= 0) return TALKING;
  budget.steps -= 2 * length;
  const exact = new Mentions(text, question);
  // The first search only finds out which of the words name a piece.
  new Search(question, exact, budget).run();
  const line = new RoughMentions(exact, question);
  const rivals = new Search(question, line, budget, (attempt, ending) =>
    guessFrom(line, attempt, ending),
  ).run();
  const support = (candidate: Candidate): number =>
    new Set([...candidate.used, ...hintsOf(candidate, line)]).size;
  const most = Math.max(...rivals.map(support));
  const best = rivals.filter((each) => support(each) === most && isWellFounded(each, exact, line));
  const readings = distinctReadings(question, line, best);
  if (readings.length === 0 || readings.length > MOST_GUESSES) return TALKING;
  return { is: 'doubtful', readings, strays: best[0]?.strays.length ?? 0 };
}
