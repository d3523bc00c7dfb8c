/** Decides which lines of a mail are guessed at. A guess must not hold back an answer that is whole without it. */
import type { Answer, Game } from '../../ruleset.js';
import { guess } from './guess.js';
import { afterOrders, fillsDraft, ordersInLines, type Budget, type Question } from '../question.js';
import type { Passage, Reading } from '../reading.js';

export interface ReadMail {
  lines: { is: string; text: string }[];
  passages: Passage[];
  /** The places of the lines that were taken for talk. */
  talk: number[];
  /** The orders of the mail's exact and sure lines. */
  answered: Answer<Game>;
}

const MOST_GUESSED_LINES = 4;

const leavesWordsUnread = (reading: Reading): boolean =>
  reading.is === 'unclear' || (reading.is === 'doubtful' && (reading.unread?.length ?? 0) > 0);

/** Beside other orders, a line that was taken for talk counts only if all of it fits something that is still open. */
function fillsGap(question: Question, guessed: Reading): boolean {
  if (guessed.is !== 'doubtful' || guessed.strays > 0 || question.saved.length === 0) return false;
  const subjectsOf = (orders: Answer<Game>): (string | null)[] =>
    orders.map((order) => question.game.words.subject(order));
  const subjects = subjectsOf(ordersInLines(question, guessed.readings.flat()));
  return (
    subjects.length > 0 &&
    subjects.every((subject) => subject === null || !subjectsOf(question.saved).includes(subject))
  );
}

export function withGuesses(
  asked: Question,
  budget: Budget,
  { lines, passages, talk, answered }: ReadMail,
): Passage[] {
  if (answered.length > 0 && !asked.decision.draft) return passages;
  // "Going for Moat Cailin" above a whole set of orders is its title.
  const isTitle = ({ first, reading }: Passage): boolean =>
    first === 0 && reading.is === 'unclear' && lines[0]?.is === 'prose';
  if (fillsDraft(asked, answered)) return passages.filter((passage) => !isTitle(passage));
  const question = afterOrders(asked, answered);
  // Below other talk, a line is more likely part of a signature.
  const isAlone = (at: number): boolean => answered.length === 0 && passages.length === 0 && at === talk[0];
  const unread = passages.filter(({ first, last, reading }) => first === last && leavesWordsUnread(reading));
  const places = [...new Set([...unread.map(({ first }) => first), ...talk])];
  const guesses: Passage[] = [];
  for (const at of places.slice(0, MOST_GUESSED_LINES)) {
    const found = unread.find(({ first }) => first === at)?.reading;
    if (!found && !isAlone(at) && !question.decision.draft) continue;
    const reading = guess(question, lines[at]?.text ?? '', found, budget);
    if (reading.is === 'doubtful' && (found || isAlone(at) || fillsGap(question, reading)))
      guesses.push({ first: at, last: at, reading });
  }
  const isReplaced = (passage: Passage): boolean => guesses.some(({ first }) => first === passage.first);
  return [...passages.filter((passage) => !isReplaced(passage)), ...guesses];
}
