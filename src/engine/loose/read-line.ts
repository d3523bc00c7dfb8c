/** Reads one line that the grammar does not take: as a whole, or else part by part. */
import type { Ruleset, Seat } from '../ruleset.js';
import { readSeatLine } from '../seat-lines.js';
import { correctionIn, stayersIn } from './asides.js';
import {
  withChanges,
  withNamesSwapped,
  withOrdersInTurn,
  withReplacement,
  withSwap,
} from './changed-examples.js';
import { isChat, tellsOfOtherTime } from './chat.js';
import { finishingIn } from './finishing.js';
import { areRefused, ordersInLines, type Budget, type Question } from './question.js';
import { readAnswer } from './read-answer.js';
import { readParts } from './read-parts.js';
import { doubted, TALKING, type Reading } from './reading.js';
import { isCourtesy } from './remarks.js';
import { saidForEach } from './said-once.js';
import { shownAnswer } from './shown-answers.js';
import { QUESTION_OPENING, TALK, wordsOf } from './words.js';

export interface Reader {
  game: Ruleset;
  seat: Seat;
  /** Null if the seat is not asked. Its line can then only be exact orders, put politely or side by side. */
  question: Question | null;
  budget: Budget;
}

const LONGEST_LINE = 400;
const MOST_PARTS = 12;
/** Parsing a part costs about as much as this many steps of search. */
const STEPS_A_PARSE = 2;
const LEAD_IN = /^(?:(?:ok|okay|oops|sorry|actually|please|pls|also|and|then|i'?ll|i will|i)[ ,]+)+/i;
const BETWEEN_ORDERS = [/ ?; ?|\. /, / ?[;,] ?|\. | then /i];
const BEFORE_A_CHANGE =
  /[,.]? (?:but|except(?: for)?|apart from|(?:just|only)(?= change| make| put| swap| skip)) |[,.] (?:just|only) /i;
/** What stands in an area, as forum games note it: "Pyke (1K 1F): raid". */
const NOTE_ON_UNITS = / ?\((?:\d ?[a-z]+[ ,+]*)+\)/gi;
const CONDITIONAL = /\b(?:if|unless|when|next (?:round|turn|time)|last (?:round|turn|time)|but|except)\b/i;

const isQuestion = (text: string): boolean => QUESTION_OPENING.test(text);

function asAnswer({ question, budget }: Reader, text: string): Reading {
  if (!question || isQuestion(text)) return TALKING;
  const reading = readAnswer(question, text, budget);
  const hasOtherWords = reading.is === 'unclear' || (reading.is === 'doubtful' && reading.strays > 1);
  if (text.includes('?')) return hasOtherWords ? TALKING : doubted(reading, 1);
  const { game, saved } = question;
  // A saved line may hold a token that a later line of this mail frees. The mail's lines are checked together.
  const mayBeReplaced = saved.length > 0 && saved.every((order) => game.words.subject(order) !== null);
  const fitsNothing = reading.is === 'unclear' || reading.is === 'talk';
  return fitsNothing && mayBeReplaced ? readAnswer({ ...question, saved: [] }, text, budget) : reading;
}

function asExactLine({ game, seat, budget }: Reader, text: string): string | null {
  if (budget.steps <= 0) return null;
  budget.steps -= STEPS_A_PARSE;
  const read = readSeatLine(game, text.replace(LEAD_IN, ''), seat);
  if (read.is !== 'command') return null;
  const { command } = read;
  return command.type === 'order' || command.type === 'always' ? game.words.write(command) : null;
}

/** As an exact line, "Blackwater support" is for the land. Whoever has only the bay means that. */
function orLegalParts({ question, budget }: Reader, text: string, lines: string[]): Reading {
  const isRefused = question?.decision.draft && areRefused(question, ordersInLines(question, lines));
  const parts = isRefused ? readParts(question, text, budget) : TALKING;
  return parts.is === 'sure' ? parts : { is: 'sure', lines };
}

/** Several exact orders on a line, or one behind a polite word. */
function asSeveralOrders(reader: Reader, text: string): Reading {
  if (text.includes('?') || CONDITIONAL.test(text)) return TALKING;
  for (const separator of BETWEEN_ORDERS) {
    const parts = text.split(separator).filter((part) => wordsOf(part).length > 0);
    if (parts.length === 0 || parts.length > MOST_PARTS) continue;
    const exact = parts.map((part) => asExactLine(reader, part));
    // "I stay" and "ok, draw" are everyday words where no such question is open.
    const isOneWord = parts.length === 1 && wordsOf(text).length === 1;
    if (exact.every((line) => line !== null) && !isOneWord) return orLegalParts(reader, text, exact);
  }
  return TALKING;
}

/** "The example, but Pyke raids": the changes are read on top of the example's lines. */
function asShownAnswer(reader: Reader, text: string): Reading {
  const { question } = reader;
  if (!question || isQuestion(text)) return TALKING;
  const [head = '', change] = text.split(BEFORE_A_CHANGE);
  const shown = shownAnswer(question, head);
  if (!shown) return TALKING;
  if (change === undefined) return { is: 'sure', lines: shown };
  const edited =
    withSwap(shown, change) ?? withNamesSwapped(shown, change) ?? withReplacement(question, shown, change);
  if (edited) return { is: 'sure', lines: edited };
  if (question.decision.draft === undefined) return TALKING;
  const changes = asOrders(
    { ...reader, question: { ...question, saved: [] } },
    `make ${change.replace(/ instead of .*/i, '')}`,
  );
  const lines = changes.is === 'sure' && withChanges(question, shown, changes.lines);
  return lines ? { is: 'sure', lines } : TALKING;
}

/** Of an answer and its correction, the second counts. */
function asCorrected(reader: Reader, text: string): Reading {
  const correction = reader.question?.decision.draft ? null : correctionIn(text);
  const isAnswer = correction && asAnswer(reader, `make ${correction.before}`).is === 'sure';
  const reading = isAnswer ? asAnswer(reader, `make ${correction.after}`) : TALKING;
  return reading.is === 'sure' ? reading : TALKING;
}

/** In a draft, whoever gets no order stays anyway. To say so changes nothing, unless the orders name him too. */
function withoutStayers(reader: Reader, text: string): Reading {
  const aside = reader.question?.decision.draft ? stayersIn(text) : null;
  const reading = aside ? asOrders(reader, aside.rest) : TALKING;
  if (!aside || reading.is !== 'sure') return TALKING;
  const ordered = reading.lines.flatMap(wordsOf);
  const isOrdered = (word: string): boolean =>
    TALK.has(word) ||
    (/\d/.test(word) && !aside.stayers.includes('other')) ||
    ordered.some((other) => other.startsWith(word.slice(0, 4)));
  return aside.stayers.some(isOrdered) ? TALKING : reading;
}

/** Reads the line again, with what it says once for several things said for each. */
function asSaidForEach(reader: Reader, text: string): Reading {
  const { question, budget } = reader;
  if (!question || budget.steps <= 0) return TALKING;
  const spelledOut = saidForEach(question, text, budget);
  if (spelledOut === text || spelledOut.length > LONGEST_LINE) return TALKING;
  budget.steps -= STEPS_A_PARSE;
  return asOrders(reader, spelledOut);
}

/** "In the order you listed: support, raid" is only offered, since the question may list them in more than one order. */
function asListedOrders(reader: Reader, text: string): Reading {
  const lines = reader.question && withOrdersInTurn(reader.question, text);
  return lines ? doubted(asAnswer(reader, lines.join('; '))) : TALKING;
}

function asOrders(reader: Reader, text: string): Reading {
  const whole = asAnswer(reader, text);
  if (whole.is === 'sure') return whole;
  const bare = reader.question?.decision.draft === 'line' ? text.replace(NOTE_ON_UNITS, '') : text;
  const withoutNotes = bare === text ? TALKING : asAnswer(reader, bare);
  if (withoutNotes.is === 'sure') return withoutNotes;
  for (const read of [asSeveralOrders, asShownAnswer, asCorrected, withoutStayers]) {
    const reading = read(reader, text);
    if (reading.is === 'sure') return reading;
  }
  const forEach = asSaidForEach(reader, text);
  if (forEach.is === 'sure' || (forEach.is === 'doubtful' && forEach.strays === 0)) return forEach;
  const byPlace = asListedOrders(reader, text);
  if (byPlace.is === 'doubtful') return byPlace;
  const isEveryWordRead = whole.is === 'doubtful' && whole.strays === 0;
  if (!reader.question || (isEveryWordRead && !reader.question.decision.draft)) return whole;
  const parts = readParts(reader.question, text.replace(/ [/|] /g, ', '), reader.budget);
  if (parts.is === 'sure') return parts;
  const offersChoice = whole.is === 'doubtful' && /\bor\b/i.test(text);
  const size = (reading: Reading): number =>
    reading.is === 'doubtful' ? (reading.readings[0]?.length ?? 0) : 0;
  const readsMore = reader.question.decision.draft && size(whole) > size(parts);
  return parts.is === 'talk' || offersChoice || isEveryWordRead || readsMore ? whole : parts;
}

/** A reading that leaves words of chat unread is not offered. */
function unlessChat(text: string, reading: Reading): Reading {
  const isOneLine = reading.is === 'doubtful' && reading.readings.every(({ length }) => length === 1);
  const strays = isOneLine ? reading.strays : 0;
  const restsOnLittle = strays > 0 || reading.is === 'unclear';
  return (restsOnLittle && isChat(text)) || (strays > 1 && tellsOfOtherTime(text)) ? TALKING : reading;
}

/** @param text a tidied line */
export function readLine(reader: Reader, text: string): Reading {
  if (text.length > LONGEST_LINE || reader.budget.steps <= 0) return TALKING;
  reader.budget.steps -= 1;
  const { question } = reader;
  const beforeDone = question?.decision.draft && /^(.*\w) done\W*$/i.exec(text)?.[1];
  const finishing = finishingIn(text) ?? finishingIn(beforeDone ? `${beforeDone}. Done` : '');
  if (!finishing || !question) return unlessChat(text, asOrders(reader, text));

  const { rest, command } = finishing;
  const ending = question.decision.draft ? [command] : [];
  if (isCourtesy(rest)) {
    const asOrder = question.saved.length > 0 ? TALKING : asOrders(reader, text);
    if (ending.length === 0 || asOrder.is === 'sure') return asOrder;
    const done: Reading = { is: 'sure', lines: ending };
    return question.saved.length > 0 || wordsOf(text).join() === 'done' ? done : doubted(done);
  }
  const reading = asOrders(reader, rest);
  if (reading.is === 'sure') return { ...reading, lines: [...reading.lines, ...ending] };
  // "Nobody moves" may itself be the answer, beside a remark.
  if (reading.is === 'talk') return asOrders(reader, text);
  if (reading.is !== 'doubtful') return reading;
  return { ...reading, readings: reading.readings.map((lines) => [...lines, ...ending]) };
}
