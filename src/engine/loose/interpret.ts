/** Decides what each loose line of a mail stands for. It changes nothing. */
import type { Line } from '../../language/lines.js';
import { isRefusal } from '../../language/refusal.js';
import { alreadyPassed } from '../binding.js';
import type { Referee } from '../referee.js';
import type { Game, Seat } from '../ruleset.js';
import type { SeatCommand } from '../seat-lines.js';
import type { Submission } from '../submit.js';
import { picked, responseIn } from './offers.js';
import { budgetForMail, ordersInLines, type Question } from './question.js';
import { readAnswer } from './read-answer.js';
import { readLine, type Reader } from './read-line.js';
import { isLoose, readMail } from './read-mail.js';
import { doubted, type Passage, type Reading } from './reading.js';
import { PREPOSITIONS, wordsOf } from './words.js';

export interface LooseMail extends Submission<Game> {
  lines: Line<SeatCommand>[];
  /** The writer has `SET STRICT ON`. */
  strict?: boolean;
  /** The mail replies to an older one than the answer to the writer's last orders. */
  missedReceipt?: boolean;
}

/** A passage with its reading, or with the reason why it plays nothing. */
export interface Meaning extends Omit<Passage, 'reading'> {
  reading: Reading | { is: 'refused'; reason: string; withdrawsOffer?: boolean };
  /** What is wrong with the line as an exact one. */
  fault?: string;
}

const OFFER_LAPSED = 'That offer was for a question that has passed. Reply to the newest report.';
const OFFER_REPLACED = 'The judge has made you a newer offer. Reply to that mail, or write the line itself.';

/** What the last `SET STRICT` of these lines says, if there is one. */
export const strictnessIn = (lines: Submission<Game>['lines']): boolean | undefined =>
  lines
    .flatMap((line) => (line.is === 'command' && line.command.type === 'strict' ? [line.command.on] : []))
    .at(-1);

export function readerFor(referee: Referee, seat: Seat): Reader {
  const { game } = referee;
  const ask = referee.ask(seat);
  const decision = ask && referee.decision(ask);
  const saved = decision?.draft ? (referee.chair(seat).draft?.lines ?? []) : [];
  const question = ask && decision && { game, decision, view: referee.view(seat), ask, saved };
  return { game, seat, question, budget: budgetForMail() };
}

/** The mail's `YES`, `NO` or letter, if an offer is waiting for one and the mail starts with it. */
function responseToOffer(referee: Referee, mail: LooseMail, reader: Reader): Meaning | null {
  const { offer } = referee.chair(mail.seat);
  if (!offer?.readings.length) return null;
  const first = mail.lines.findIndex((line) => isLoose(line) && responseIn(line.text) !== null);
  const text = mail.lines[first]?.text ?? '';
  const response = responseIn(text);
  if (!response) return null;
  const meaning = (reading: Meaning['reading']): Meaning => ({ first, last: first, reading });
  const stepAnswered = mail.seen?.step ?? referee.sitting.step;
  if (stepAnswered !== offer.step) return null;
  if (offer.step !== referee.sitting.step) return meaning({ is: 'refused', reason: OFFER_LAPSED });
  if (offer.replacesAnother && mail.missedReceipt) return meaning({ is: 'refused', reason: OFFER_REPLACED });

  const asAnswer = readLine(reader, text);
  const lines = picked(offer, response, asAnswer.is === 'sure' ? asAnswer.lines : null);
  if (typeof lines !== 'string') return meaning({ is: 'sure', lines });
  return meaning({ is: 'refused', reason: lines, withdrawsOffer: response === 'no' });
}

/** A reply to an older report is read in the light of that report's question, and is never moved to a later one. */
function lateAnswers(referee: Referee, { seat, seen, lines }: LooseMail, reader: Reader): Meaning[] {
  const reason = alreadyPassed(referee, seat, seen);
  if (!seen?.ask || !reason) return [];
  const { view, ask } = seen;
  const question: Question = { game: referee.game, decision: referee.decision(ask), view, ask, saved: [] };
  return readMail({ ...reader, question }, lines)
    .filter(({ first, reading }) => reading.is === 'sure' || lines[first]?.is === 'wrong')
    .map((passage) => ({ ...passage, reading: { is: 'refused', reason } }));
}

/** Why an exact order can neither stand in the open question's draft nor wait for a later question. */
function faultAsExactOrder({ game, seat, question }: Reader, line: Line<SeatCommand>): string | null {
  if (!question || line.is !== 'command' || line.command.type !== 'order') return null;
  const { decision, view, ask } = question;
  const order = game.advance.pin(view, seat, line.command.order);
  if (game.anytime?.author(order)) return null;
  if (!decision.takes(ask, order) && !decision.takes(ask, line.command.order))
    return game.advance.lapsed(view, seat, [order]);
  const verdict =
    decision.draft === 'line' && game.words.subject(order) !== null
      ? decision.check(view, ask, [order])
      : null;
  return isRefusal(verdict) ? verdict.refused : null;
}

/** Such a line may be a loose answer that happens to look like another order: "Pyke: raid", when the raven is asked. */
function misplacedOrders(reader: Reader, lines: Line<SeatCommand>[]): Meaning[] {
  return lines.flatMap((line, at) => {
    const fault = faultAsExactOrder(reader, line);
    if (fault === null || !reader.question) return [];
    const reading = doubted(readAnswer(reader.question, line.text, reader.budget));
    const isOther = reading.is === 'doubtful' && (reading.strays === 0 || !reader.question.decision.draft);
    return isOther ? [{ first: at, last: at, reading, fault }] : [];
  });
}

/** "Use the gems" is an exact order for another moment. Alone in the answer to a question about them, it is that answer. */
function mistakenOrders({ game, question, budget }: Reader, lines: Line<SeatCommand>[]): Meaning[] {
  if (!question) return [];
  const { decision, view, ask, saved } = question;
  const forLater = lines.flatMap((line, at) =>
    line.is === 'command' && line.command.type === 'order' && !decision.takes(ask, line.command.order)
      ? [{ at, text: line.text, topic: game.words.topic(line.command.order).split(':')[0] ?? '' }]
      : [],
  );
  if (forLater.length === 0) return [];
  const topics = decision.vocabulary?.(view, ask, saved).mistakenTopics ?? [];
  const meanings = forLater
    .filter(({ topic }) => topics.includes(topic))
    .map(({ at, text }) => ({ first: at, last: at, reading: readAnswer(question, text, budget) }));
  return meanings.every(({ reading }) => reading.is === 'sure') ? meanings : [];
}

/**
 * "Consolidate Pyke" is an exact order for later in the round. While Pyke has no line in the draft, it is also the
 * line that this order relies on.
 */
function ordersForBoth(reader: Reader, lines: Line<SeatCommand>[], passages: Meaning[]): Meaning[] {
  const { game, question, budget } = reader;
  if (question?.decision.draft !== 'line') return [];
  const exact = lines.map((line) =>
    line.is === 'command' && line.command.type === 'order' ? [line.command.order] : [],
  );
  const loose = passages.flatMap(({ reading }) => {
    if (reading.is === 'doubtful') return reading.readings.flat();
    return reading.is === 'sure' ? reading.lines : [];
  });
  const subjects = [...question.saved, ...exact.flat(), ...ordersInLines(question, loose)]
    .filter((order) => question.decision.takes(question.ask, order))
    .map((order) => game.words.subject(order));
  return exact.flatMap(([order], at): Meaning[] => {
    const text = lines[at]?.text ?? '';
    const isForLater = order !== undefined && !question.decision.takes(question.ask, order);
    if (!isForLater || wordsOf(text).some((word) => PREPOSITIONS.has(word))) return [];
    const reading = readAnswer(question, text, budget);
    const [line, another] = reading.is === 'sure' ? ordersInLines(question, reading.lines) : [];
    const subject = line === undefined || another !== undefined ? null : game.words.subject(line);
    if (reading.is !== 'sure' || subject === null || subjects.includes(subject)) return [];
    const both = [...reading.lines, game.words.write({ type: 'order', order })];
    return [{ first: at, last: at, reading: { is: 'sure', lines: both } }];
  });
}

export function interpret(referee: Referee, mail: LooseMail): Meaning[] {
  if (referee.stop.winners) return [];
  const reader = readerFor(referee, mail.seat);
  const isLate = mail.seen !== null && mail.seen.step !== referee.sitting.step;
  const response = responseToOffer(referee, mail, reader);
  const late = isLate && !response ? lateAnswers(referee, mail, reader) : [];
  if (late.length > 0) return late;

  const mustAsk = isLate || (strictnessIn(mail.lines) ?? mail.strict);
  const lines = mail.lines.map((line, at): Line<SeatCommand> =>
    at === response?.first ? { ...line, text: '' } : line,
  );
  const passages = readMail(reader, lines)
    // Below a YES, a bare name is a signature.
    .filter(({ reading }) => !(response && 'isBareName' in reading && reading.isBareName))
    .map((passage): Meaning => {
      const line = lines[passage.first];
      const reading = mustAsk ? doubted(passage.reading) : passage.reading;
      return { ...passage, reading, ...(line?.is === 'wrong' && { fault: line.reason }) };
    });
  const misplaced = isLate ? [] : misplacedOrders(reader, lines);
  const twofold = mustAsk ? [] : ordersForBoth(reader, lines, passages);
  const mistaken = mustAsk ? [] : mistakenOrders(reader, lines);
  const exactOnes = [...mistaken, ...misplaced, ...twofold].filter(
    ({ first }, at, all) => all.findIndex((other) => other.first === first) === at,
  );
  return [...(response ? [response] : []), ...passages, ...exactOnes].sort((a, b) => a.first - b.first);
}
