/** Reads the lines of a mail that the grammar left, each in the light of the question and of the lines round it. */
import type { Line } from '../../language/lines.js';
import type { Answer, Game } from '../ruleset.js';
import { readSeatLine, type SeatCommand } from '../seat-lines.js';
import { withGuesses } from './guess/passages.js';
import { afterOrders } from './question.js';
import { readLine, type Reader } from './read-line.js';
import { doubted, TALKING, type Passage, type Reading } from './reading.js';
import { TALK, wordsOf } from './words.js';

type MailLine = Line<SeatCommand>;

const SIGN_OFF =
  /^(?:(?:many |kind |best |warm |all the )?(?:thanks|thank you|thx|cheers|regards|best|wishes|yours|sincerely|love|bye|ta)(?! for)(?: \w+){0,2}|sent from .*)\W*$/i;
const GREETING = /^(?:hi|hello|hey|dear|morning|evening)(?: \w+)?\W*$/i;
/** Such a line takes back an order in the same mail, or sets a condition on it. */
const QUALIFIES =
  /^\W*(?:but|if|unless|only|except|or|provided|assuming|not|no\b.|wait|hold on|hang on|actually|maybe)\b|\b(?:kidding|joking|ignore|scratch that|never ?mind|not sure|don'?t (?:do|play|send)|not (?:yet|final))\b/i;
/** Such a line puts right what stands above it. */
const CORRECTS =
  /^(?:edit|typo|correction|(?:sorry,? )?i meant|p\.?s(?=\W+(?:change|make) ))\b\W*|^\*(?=\w)/i;
/** What follows such a line may be a plan, a memory or one of several options. */
const FRAMES =
  /\b(?:if|(?:next|last) (?:round|turn|time)|plans?|options?|ideas?|should|would|could|thinking)\b/i;
/** Mail programs wrap at 60 to 78 columns. A line as long as this may go on below. */
const WRAPPED_LENGTH = 55;
const MOST_JOINED = 8;
const MOST_MISSED_WORDS = 8;

export const isLoose = (line: MailLine): boolean =>
  line.is === 'prose' || (line.is === 'wrong' && line.mayBeLoose === true);

const isSignOff = ({ is, text }: MailLine): boolean => is === 'prose' && SIGN_OFF.test(text);
const isCourtesy = ({ text }: MailLine): boolean =>
  GREETING.test(text) || wordsOf(text.slice(0, WRAPPED_LENGTH)).length === 0;

function ordersIn({ game, seat, question }: Reader, reading: Reading | MailLine): Answer<Game> {
  let lines: MailLine[] = [];
  if (reading.is === 'command') lines = [reading];
  else if (reading.is === 'sure')
    lines = reading.lines.map((text) => ({ ...readSeatLine(game, text, seat), text }));
  const orders = lines.flatMap((line) =>
    line.is === 'command' && line.command.type === 'order' ? [line.command.order] : [],
  );
  return orders.filter((order) => question?.decision.takes(question.ask, order));
}

/** One answer may take several lines, as a ranking does. The longest run of lines that is sure counts. */
function passageAt(reader: Reader, lines: MailLine[], first: number): Passage {
  const run = lines.slice(first, first + (reader.question?.decision.draft === undefined ? MOST_JOINED : 1));
  const end = run.findIndex((line) => !isLoose(line) || isSignOff(line) || isCourtesy(line));
  for (let count = end < 0 ? run.length : end; count > 1 && reader.question; count--) {
    const texts = run.slice(0, count).map(({ text }) => text);
    const reading = readLine(reader, texts.join(', '));
    if (reading.is === 'sure') return { first, last: first + count - 1, reading };
  }
  return { first, last: first, reading: readLine(reader, run[0]?.text ?? '') };
}

/** What stands above a line. */
interface Above {
  signOff: boolean;
  talk: boolean;
  /** An answer that is more than a bare name. */
  answer: boolean;
  bareName: boolean;
}

/** Tells an answer from a signature or a remark. Beside exact orders, only a line that is plainly an order counts. */
function inContext(reader: Reader, reading: Reading, above: Above, hasExactAnswer: boolean): Reading {
  if (reading.is === 'talk') return reading;
  const isBareName = reading.is !== 'unclear' && reading.isBareName === true;
  if (isBareName && (above.signOff || above.answer || hasExactAnswer)) return TALKING;
  if (isBareName && above.bareName && reading.is === 'doubtful') return TALKING;
  if (reading.is === 'sure') return isBareName && above.talk ? doubted(reading) : reading;
  const strays = reading.is === 'doubtful' ? reading.strays : 0;
  const isAnswerWhole = hasExactAnswer && !reader.question?.decision.draft;
  const isRemark = isAnswerWhole || (strays > 1 && (hasExactAnswer || above.answer));
  return isRemark || (above.signOff && (strays > 0 || above.answer || hasExactAnswer)) ? TALKING : reading;
}

/** "Typo, 3" below an answer holds that answer back. In a draft, a sure line replaces an earlier one anyway. */
function correctionIn(reader: Reader, { text }: MailLine, asTyped: Reading): Reading | null {
  const replacesLine = reader.question?.decision.draft && asTyped.is === 'sure';
  if (!CORRECTS.test(text) || !reader.question || replacesLine) return null;
  const reading = doubted(readLine(reader, text.replace(CORRECTS, '')));
  if (reading.is === 'doubtful') return { ...reading, isCorrection: true };
  if (reading.is !== 'talk') return reading;
  return reading.namesPiece ? { is: 'unclear' } : null;
}

/** Whether the talk round a passage may be part of it: the rest of a wrapped sentence, a heading, or a retraction. */
function isQualified(lines: MailLine[], talk: number[], { first, last }: Passage): boolean {
  const textAt = (at: number): string => lines[at]?.text ?? '';
  const wraps = (at: number): boolean =>
    textAt(at).length >= WRAPPED_LENGTH && /^\p{Ll}/u.test(textAt(at + 1));
  const isHeading = (at: number): boolean =>
    textAt(at).endsWith(':') &&
    !/(?:^|[.!,] )(?:here(?: are| is|'s) )?(?:my |\w+'?s? )?(?:orders?|moves?|bids?|answer|musters?|missions?|groups?|deployment)\b/i.test(
      textAt(at),
    );
  return talk.some((at) => {
    const leadsIn =
      at < first && (isHeading(at) || FRAMES.test(textAt(at)) || (at === first - 1 && wraps(at)));
    return leadsIn || (at === last + 1 && wraps(last)) || QUALIFIES.test(textAt(at));
  });
}

/**
 * The short lines above a `DONE` that may be orders which the reader has missed, as "Gelba - same" is. They hold the
 * `DONE` back, which would give those orders up.
 */
function missedOrders(reader: Reader, lines: MailLine[], talk: number[], passages: Passage[]): Passage[] {
  const { question } = reader;
  const done = lines.findLastIndex((line, at) => {
    const reading = passages.find(({ first }) => first === at)?.reading;
    return line.is === 'command'
      ? line.command.type === 'done'
      : reading?.is === 'sure' && reading.lines.includes('DONE');
  });
  if (done < 0 || !question?.decision.draft) return [];
  if (
    question.decision.check(question.view, question.ask, question.saved) === 'complete' &&
    question.saved.length > 0
  )
    return [];
  return talk.flatMap((at): Passage[] => {
    const text = lines[at]?.text ?? '';
    const words = wordsOf(text);
    const isPlain =
      words.length <= MOST_MISSED_WORDS && !text.includes('?') && !words.some((word) => TALK.has(word));
    const reading = at < done && isPlain ? readLine(reader, text) : TALKING;
    const mayBeOrder =
      reading.is !== 'talk' || reading.namesPiece || (reading.hasVerb && question.saved.length === 0);
    return mayBeOrder ? [{ first: at, last: at, reading: { is: 'unclear' } }] : [];
  });
}

/** Gives every passage that is not talk. */
export function readMail(start: Reader, lines: MailLine[]): Passage[] {
  if (!lines.some(isLoose)) return [];
  const hasExactAnswer = lines.some((line) => ordersIn(start, line).length > 0);
  const above: Above = { signOff: false, talk: false, answer: false, bareName: false };
  const passages: Passage[] = [];
  const talk: number[] = [];
  /** The last line of talk that may still be about the answer, as in "leave a footman at home". */
  let afterthought = -1;
  let reader = start;
  for (const [at, line] of lines.entries()) {
    if (at <= (passages.at(-1)?.last ?? -1)) continue;
    let taken: Reading | MailLine = line;
    if (isLoose(line)) {
      const passage = passageAt(reader, lines, at);
      const correction =
        hasExactAnswer || above.answer || above.bareName ? correctionIn(reader, line, passage.reading) : null;
      const isWrong = line.is === 'wrong';
      taken =
        correction ?? (isWrong ? passage.reading : inContext(reader, passage.reading, above, hasExactAnswer));
      if (taken.is !== 'talk') passages.push({ ...passage, reading: taken });
      else if (isSignOff(line)) above.signOff = true;
      else if (!isCourtesy(line)) talk.push(at);
      const isAfterthought = taken.is === 'talk' && taken.namesPiece && !above.signOff;
      if (isAfterthought && !reader.question?.decision.draft) afterthought = at;
      above.talk = talk.length > 0;
      above.bareName ||= taken.is === 'sure' && taken.isBareName === true;
      above.answer ||= taken.is === 'sure' && !taken.isBareName;
    }
    if (reader.question)
      reader = { ...reader, question: afterOrders(reader.question, ordersIn(reader, taken)) };
  }
  const hasSureAnswer = passages.some(({ reading }) => reading.is === 'sure');
  // Beside a whole answer, a line with stray words is a remark. Below it, the remark may be an afterthought.
  const isRemark = ({ first, reading }: Passage): boolean =>
    hasSureAnswer &&
    lines[first]?.is === 'prose' &&
    !start.question?.decision.draft &&
    reading.is === 'doubtful' &&
    reading.strays > 0;
  afterthought = Math.max(afterthought, passages.findLast(isRemark)?.last ?? -1);
  talk.push(...passages.filter(isRemark).map(({ first }) => first));
  // Once the steps have run out, a line that would change these answers may have been missed.
  const isCutShort = start.budget.steps <= 0;
  const read = [...passages, ...missedOrders(reader, lines, talk, passages)]
    .filter((passage) => !isRemark(passage))
    .map((passage) =>
      isCutShort || afterthought > passage.last || isQualified(lines, talk, passage)
        ? { ...passage, reading: doubted(passage.reading) }
        : passage,
    );
  const answered = lines.flatMap((line, at) =>
    ordersIn(start, read.find(({ first }) => first === at)?.reading ?? line),
  );
  const signOff = lines.findIndex(isSignOff);
  const unread = talk.filter((at) => signOff < 0 || at < signOff);
  return start.question
    ? withGuesses(start.question, start.budget, { lines, passages: read, talk: unread, answered })
    : read;
}
