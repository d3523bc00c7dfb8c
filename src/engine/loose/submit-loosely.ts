/** Submits a mail with its loose lines replaced by what they mean, and tells the writer how each was read. */
import type { Read } from '../../language/lines.js';
import { shortened } from '../../language/phrases.js';
import type { Referee } from '../referee.js';
import type { Seat } from '../ruleset.js';
import { readSeatLine, type SeatCommand } from '../seat-lines.js';
import { isFault, submit, type LineResult } from '../submit.js';
import { interpret, readerFor, type LooseMail, type Meaning } from './interpret.js';
import { combinations, offerText, quotedLines } from './offers.js';
import { readLine } from './read-line.js';

const UNCLEAR = 'No single legal answer fits that. The question shows lines that would work.';
/** A longer fault lists the forms of a command, which the readings show better. */
const LONGEST_FAULT = 140;
const PART_OF_ANSWER_ABOVE = 'Read together with the line above.';

/** The lines that stand for one line of the mail. A line that is not sure holds back the decision that it is for. */
function standIns(referee: Referee, mail: LooseMail, at: number, meaning?: Meaning): Read<SeatCommand>[] {
  const { game } = referee;
  const line = mail.lines[at] ?? { is: 'prose' };
  if (!meaning) return [line];
  if (at > meaning.first) return [];
  const { reading } = meaning;
  const exact = (text: string): Read<SeatCommand> => readSeatLine(game, text, mail.seat);
  if (reading.is === 'sure') return reading.lines.map(exact);
  if (reading.is === 'refused') return [{ is: 'wrong', reason: reading.reason }];
  if (reading.is !== 'doubtful' && line.is === 'wrong') return [line];

  const ask = referee.ask(mail.seat);
  const likeliest = reading.is === 'doubtful' ? exact(reading.readings[0]?.[0] ?? '') : null;
  const [order] =
    likeliest?.is === 'command' && likeliest.command.type === 'order'
      ? [likeliest.command.order]
      : ((ask && referee.decision(ask).offer(referee.view(mail.seat), ask).flat()) ?? []);
  const topic = order === undefined ? undefined : game.words.topic(order).split(':')[0];
  return [{ is: 'wrong', reason: UNCLEAR, ...(topic && { topic }) }];
}

/** One result for the orders that a sure line stands for. A fault outweighs the others. */
function resultOfSureLine(lines: string[], results: LineResult[]): LineResult {
  const worst = results.find(isFault) ?? results.find(({ is }) => is !== 'done') ?? results[0];
  const notes = results.flatMap((result, at) => {
    if (!result.note) return [];
    const isOneOfSeveral = isFault(result) && !results.every(isFault);
    return isOneOfSeveral
      ? `${quotedLines(lines.slice(at, at + 1))} was not taken: ${result.note}`
      : result.note;
  });
  const note = [`Read as ${quotedLines(lines)}.`, ...new Set(notes)].join(' ');
  return { is: worst?.is ?? 'skipped', note, isReading: true };
}

/** The exact lines that a held-back line of the mail would have played. */
function heldLines(referee: Referee, mail: LooseMail, at: number, meaning?: Meaning): string[] {
  if (meaning) return meaning.reading.is === 'sure' && meaning.first === at ? meaning.reading.lines : [];
  const line = mail.lines[at];
  if (line?.is !== 'command') return [];
  const { command } = line;
  const isGameLine = command.type === 'order' || command.type === 'if' || command.type === 'always';
  return [isGameLine ? referee.game.words.write(command) : line.text];
}

const meaningAt = (meanings: Meaning[], at: number): Meaning | undefined =>
  meanings.find(({ first, last }) => first <= at && at <= last);

/** Each reading on offer holds the lines that were held back too, so that one YES plays the whole mail. */
function readingsToOffer(
  referee: Referee,
  mail: LooseMail,
  meanings: Meaning[],
  results: LineResult[],
): string[][] {
  const isDoubtful = (at: number): boolean => meaningAt(meanings, at)?.reading.is === 'doubtful';
  const hasOtherFault = results.some(
    (result, at) => isFault(result) && result.is !== 'blocked' && !isDoubtful(at),
  );
  const ask = referee.ask(mail.seat);
  if (hasOtherFault && !(ask && referee.decision(ask).draft)) return [];
  const isCorrected = meanings.some(({ reading }) => reading.is === 'doubtful' && reading.isCorrection);
  const lines = results.flatMap(({ is }, at) => {
    const meaning = meaningAt(meanings, at);
    if (meaning?.reading.is === 'doubtful') return meaning.first === at ? [meaning.reading.readings] : [];
    return is === 'blocked' && !hasOtherFault && !isCorrected
      ? [[heldLines(referee, mail, at, meaning)]]
      : [];
  });
  return combinations(lines);
}

/** What a YES would play as an answer to the question itself. */
function meaningOfYes(referee: Referee, seat: Seat): string[] | null {
  const reading = readLine(readerFor(referee, seat), 'yes');
  return reading.is === 'sure' ? reading.lines : null;
}

/** Keeps the offer, and writes it beside the last doubtful line. */
function makeOffer(
  referee: Referee,
  mail: LooseMail,
  meanings: Meaning[],
  results: LineResult[],
  mayOffer: boolean,
): void {
  const doubtful = meanings.flatMap(({ first, reading, fault }) =>
    reading.is === 'doubtful'
      ? [{ first, fault, readings: reading.readings, unread: reading.unread ?? [] }]
      : [],
  );
  const readings = mayOffer && doubtful.length > 0 ? readingsToOffer(referee, mail, meanings, results) : [];
  for (const { first, fault, readings: own, unread } of doubtful) {
    const guess = `It may mean ${own.map(quotedLines).join(' or ')}.`;
    const isLast = first === doubtful.at(-1)?.first;
    const offered = isLast ? offerText(readings, meaningOfYes(referee, mail.seat)) : guess;
    const advice = readings.length > 0 ? offered : `${guess} Write the line that you mean.`;
    const leftOut =
      unread.length > 0 && `The judge could not read "${shortened(unread.join(' ... '), LONGEST_FAULT)}".`;
    const note = [fault && fault.length <= LONGEST_FAULT && fault, leftOut, advice].filter(Boolean).join(' ');
    results[first] = { is: 'not understood', note, isReading: true };
  }
  if (readings.length === 0) return;
  const chair = referee.chair(mail.seat);
  const { step } = referee.sitting;
  chair.offer = { step, readings, replacesAnother: chair.offer?.step === step };
}

export function submitLoosely(
  referee: Referee,
  mail: LooseMail,
  meanings: Meaning[] = interpret(referee, mail),
): LineResult[] {
  const stepBefore = referee.sitting.step;
  const groups = mail.lines.map((_, at) => standIns(referee, mail, at, meaningAt(meanings, at)));
  const flat = submit(referee, { ...mail, lines: groups.flat() });
  const results: LineResult[] = [];
  for (const [at, { length }] of groups.entries()) {
    const own = flat.splice(0, length);
    const reading = meaningAt(meanings, at)?.reading;
    const [first = { is: results.at(-1)?.is ?? 'skipped', note: PART_OF_ANSWER_ABOVE }] = own;
    if (reading?.is === 'sure' && length > 0) results.push(resultOfSureLine(reading.lines, own));
    else results.push(reading ? { ...first, isReading: true } : first);
  }

  const isTrial =
    mail.check || mail.lines.some((line) => line.is === 'command' && line.command.type === 'check');
  if (isTrial || mail.overtaken) {
    makeOffer(referee, mail, meanings, results, false);
    return results;
  }
  const { offer } = referee.chair(mail.seat);
  const hasAnswered = groups.some(
    (group, at) =>
      group.some((line) => line.is === 'command' && line.command.type === 'order') &&
      ['saved', 'done'].includes(results[at]?.is ?? ''),
  );
  const isWithdrawn = meanings.some(({ reading }) => reading.is === 'refused' && reading.withdrawsOffer);
  const hasNewDoubt = meanings.some(({ reading }) => reading.is === 'doubtful');
  if (offer && (hasAnswered || isWithdrawn || hasNewDoubt)) offer.readings = [];
  makeOffer(referee, mail, meanings, results, referee.sitting.step === stepBefore);
  return results;
}
