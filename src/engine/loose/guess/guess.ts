/** Guesses at a line that no reading accounts for. A guess is only ever offered. */
import type { Game } from '../../ruleset.js';
import { isChat } from '../chat.js';
import { withCollectives } from '../collectives.js';
import { finishingIn } from '../finishing.js';
import { withGroupsNamed } from '../namesakes.js';
import { afterOrders, ordersInLines, type Budget, type Question } from '../question.js';
import { readAnswer } from '../read-answer.js';
import { MOST_READINGS, TALKING, type Doubtful, type Reading } from '../reading.js';
import { wordsOf } from '../words.js';
import { nearestAnswers } from './nearest-answers.js';
import { orderingParts } from './ordering-parts.js';

const REPEATS =
  /\b(?:(?:the )?same(?: for)?|so do(?:es)?|^do(?:es)?(?= )|likewise|ditto|(?:there )?(?:too|as well)$)/i;
/** The end of an exact line: its destination, its place or its order. */
const LINE_ENDING = /(?: TO| IN|:) (?!.*(?: TO |: )).*/;
const OPENS_WITH_DENIAL = /^\W*(?:no|not|nothing|don'?t)\b/i;

function guessAtWords(question: Question, text: string, budget: Budget): Reading {
  for (const parts of orderingParts(question, text)) {
    for (const spelling of new Set([withGroupsNamed(question, parts, budget), parts])) {
      const reading = nearestAnswers(question, spelling, budget);
      if (reading.is === 'doubtful') return reading;
    }
  }
  return TALKING;
}

/** Where the other parts of a draft are read, an order that names nothing is likely for all that is left. */
function guessForRest(question: Question, text: string, budget: Budget): Reading {
  const [order] = orderingParts(question, text);
  const rest = withCollectives(question, 'the rest', budget);
  return order && rest !== 'the rest' ? nearestAnswers(question, `${rest} ${order}`, budget) : TALKING;
}

/** "Barca too" and "same for Gelba" repeat the end of the order before them. */
function guessAsRepeated(
  question: Question,
  text: string,
  before: Game['order'] | undefined,
  budget: Budget,
): Reading {
  if (before === undefined || !REPEATS.test(text)) return TALKING;
  const [ending] = LINE_ENDING.exec(question.game.words.write({ type: 'order', order: before })) ?? [];
  return ending ? guessAtWords(question, text.replace(REPEATS, ' ') + ending, budget) : TALKING;
}

/** The order of the clause that stands before these words of the line. */
function orderBefore(
  question: Question,
  line: string,
  words: string,
  budget: Budget,
): Game['order'] | undefined {
  const [clause = ''] = /[^.,;]+(?=[.,;] [^.,;]*$)/.exec(line.slice(0, line.indexOf(words))) ?? [];
  const reading = REPEATS.test(words) ? readAnswer(question, clause, budget) : TALKING;
  return reading.is === 'sure' ? reading.found?.answer.at(-1) : undefined;
}

/** The lines of the first guess that has one reading and leaves out nothing. */
const firstWhole = (guesses: Reading[]): string[] | undefined =>
  guesses
    .flatMap((each) =>
      each.is === 'doubtful' && each.strays === 0 && each.readings.length === 1 ? each.readings : [],
    )
    .at(0);

/** A draft's reading, with a guess for each run of words that it left unread. Null if no such guess is found. */
function completed(
  asked: Question,
  line: string,
  { readings, unread = [] }: Doubtful,
  budget: Budget,
): Doubtful | null {
  const [read = [], rival] = readings;
  if (rival || !asked.decision.draft) return null;
  let question = afterOrders(asked, ordersInLines(asked, read));
  const added: string[] = [];
  const left: string[] = [];
  for (const words of unread) {
    const before = orderBefore(asked, line, words, budget) ?? question.saved.at(-1);
    const lines = firstWhole([
      guessAsRepeated(question, words, before, budget),
      guessAtWords(question, words, budget),
      guessForRest(question, words, budget),
    ]);
    if (lines) added.push(...lines);
    else left.push(words);
    question = afterOrders(question, ordersInLines(question, lines ?? []));
  }
  if (added.length === 0) return null;
  const subjectOf = (each: string): string | null | undefined =>
    ordersInLines(asked, [each]).map((order) => asked.game.words.subject(order))[0];
  const isReplaced = (each: string): boolean =>
    subjectOf(each) !== null && added.map(subjectOf).includes(subjectOf(each));
  const endings = read.filter((each) => subjectOf(each) === undefined);
  const kept = read.filter((each) => !endings.includes(each) && !isReplaced(each));
  return { is: 'doubtful', readings: [[...kept, ...added, ...endings]], strays: left.length, unread: left };
}

/** A guess at the whole line, with the `DONE` that it may end in. */
function guessAtLine(question: Question, text: string, isTalk: boolean, budget: Budget): Reading {
  const finishing = question.decision.draft ? finishingIn(text) : null;
  const reading = guessAtWords(question, finishing?.rest ?? text, budget);
  if (!finishing) return reading;
  const { rest, command } = finishing;
  if (reading.is === 'doubtful')
    return { ...reading, readings: reading.readings.map((lines) => [...lines, command]) };
  // "Not landing anything. Finished" gives no order, and says so.
  const isOnlyEnding = isTalk && OPENS_WITH_DENIAL.test(rest) && !isChat(text);
  return isOnlyEnding ? { is: 'doubtful', readings: [[command]], strays: 1 } : TALKING;
}

/** The guess, if it adds to a reading that was found. One that differs from them all is offered beside them. */
function improved(found: Doubtful, guessed: Reading): Doubtful {
  const lines = firstWhole([guessed]);
  // A guess that adds nothing has only passed over the unread words, and the writer should hear of those.
  if (!lines || found.readings.join() === lines.join()) return found;
  const words = wordsOf(lines.join(' '));
  const isInGuess = (reading: string[]): boolean =>
    wordsOf(reading.join(' ')).every((word) => words.includes(word));
  if (found.readings.some(isInGuess)) return { is: 'doubtful', readings: [lines], strays: 0 };
  return { ...found, readings: [...found.readings, lines].slice(0, MOST_READINGS) };
}

/**
 * The guess's `strays` counts the names and numbers that it leaves out.
 * @param found what the reader made of the line, unless it took it for talk
 */
export function guess(question: Question, text: string, found: Reading | undefined, budget: Budget): Reading {
  if (found?.is === 'doubtful') {
    const longer = completed(question, text, found, budget);
    return longer?.strays === 0
      ? longer
      : improved(longer ?? found, guessAtLine(question, text, false, budget));
  }
  const repeated = guessAsRepeated(question, text, question.saved.at(-1), budget);
  return repeated.is === 'doubtful' ? repeated : guessAtLine(question, text, !found, budget);
}
