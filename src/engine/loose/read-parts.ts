/** Reads a line that is no answer as a whole: one or more answers, with remarks before, between or after them. */
import { fragmentsOf, type Fragment } from './fragments.js';
import { Mentions } from './mentions.js';
import {
  afterOrders,
  areRefused,
  fillsDraft,
  ordersInLines,
  type Budget,
  type Question,
} from './question.js';
import { readAnswer } from './read-answer.js';
import { TALKING, type Doubtful, type Reading, type Sure } from './reading.js';
import { isCourtesy, isHarmless } from './remarks.js';
import { shownAnswer } from './shown-answers.js';
import { QUESTION_OPENING } from './words.js';

/** Neighbouring fragments that read as an answer. */
interface Part {
  first: number;
  last: number;
  text: string;
  reading: Sure | Doubtful;
  question: Question;
}

const MOST_FRAGMENTS = 24;
/** An order under a condition, or for another time, is not even offered. */
const CONDITIONAL = /\b(?:if|unless|when|(?:next|last) (?:round|turn|time|game))\b/i;
/** A bare name counts after a whole sentence, but not after a comma or an abbreviation: "Ext. 3". */
const STANDS_APART = /(?:\S \S.*[.!?]|\w{5}[.!?]|[!?]) $/;

/** Before a colon, these words only announce the answer. */
const OPENS_ANSWER = /\b(?:so|orders?|moves?|answer|muster|missions)$/i;

/** A march or raid for a later turn may follow the one for this turn. */
const LATER_TURN =
  /^(?:(?:on )?(?:my |the )?next turn|after that|second(?:ly)?),? | (?:after|afterwards|second|next turn)$/i;

const NEXT_ANSWER = /^\. (?:then|after that)\b/i;

/** An answer that is pointed at can be changed by anything that the line goes on to name. */
function asShown(question: Question, text: string): Reading {
  const { decision, view, ask, saved } = question;
  const lines = shownAnswer(question, text);
  if (!lines) return TALKING;
  const passedOver = (decision.next?.(view, ask, saved, []).pieces ?? []).map((piece) => ({
    piece,
    path: [],
  }));
  return {
    is: 'sure',
    lines,
    found: {
      answer: ordersInLines(question, lines),
      chosen: [],
      passedOver,
      isClosed: false,
      isDraft: true,
      isTerse: false,
      hasVerb: true,
    },
  };
}

function leadsToName(question: Question, text: string, fragment: Fragment | undefined): boolean {
  const words = fragment?.joint === 'reason' ? text.slice(fragment.start, fragment.end) : '';
  return /^to /i.test(words) && new Mentions(words, question).isPartOfName(1);
}

/** The longest run of fragments from `first` on that is an answer, with no word left over. A sure one comes first. */
function partAt(
  question: Question,
  text: string,
  fragments: Fragment[],
  first: number,
  budget: Budget,
  isFirstPart: boolean,
): Part | null {
  let doubtful: Part | null = null;
  // Each sentence of a draft stands by itself.
  const nextSentence = fragments.findIndex(({ joint }, at) => at > first && joint === 'sentence');
  const end = question.decision.draft && nextSentence >= 0 ? nextSentence : fragments.length;
  const ends = [...fragments.keys()].slice(first, end).reverse();
  // A run that stops short of "to Oldtown" is tried last.
  const stopsShort = (last: number): boolean => leadsToName(question, text, fragments[last + 1]);
  for (const last of [...ends.filter((at) => !stopsShort(at)), ...ends.filter(stopsShort)]) {
    const run = text.slice(fragments[first]?.start, fragments[last]?.end);
    const words = isFirstPart || question.decision.draft ? run : run.replace(LATER_TURN, '');
    if (words.includes('?') || QUESTION_OPENING.test(words)) continue;
    // In "raid Seagard, then the Twins", the verb holds for the second answer too.
    const followsOn = !isFirstPart && /then $/i.test(text.slice(0, fragments[first]?.start));
    const own = readAnswer(question, followsOn ? `make ${words}` : words, budget);
    const reading = own.is === 'talk' && isFirstPart ? asShown(question, words) : own;
    const part = { first, last, text: words, question };
    // In a draft, a doubt about a long run may only be about where its clauses end.
    const endsClause =
      question.decision.draft &&
      fragments[last + 1]?.joint !== 'and' &&
      fragments[last + 1]?.joint !== 'reason';
    const endsTurn = NEXT_ANSWER.test(text.slice((fragments[last]?.end ?? 0) - 1));
    if (reading.is === 'sure' && (!doubtful || endsClause || endsTurn)) return { ...part, reading };
    if (reading.is === 'doubtful' && reading.strays === 0) doubtful ??= { ...part, reading };
  }
  return doubtful;
}

/**
 * Reads a long draft piece by piece, between its commas and full stops. Null unless each piece is an answer. That is
 * much cheaper than to search the whole line, whose clauses could be paired in many ways.
 */
function shortParts(start: Question, text: string, fragments: Fragment[], budget: Budget): Part[] | null {
  const isCut = (at: number): boolean =>
    at === fragments.length ||
    /[,.;!]/.test(text.slice((fragments[at - 1]?.end ?? 1) - 1, fragments[at]?.start));
  const parts: Part[] = [];
  let question = start;
  for (const last of [...fragments.keys()].filter((at) => isCut(at + 1))) {
    const first = (parts.at(-1)?.last ?? -1) + 1;
    const words = text.slice(fragments[first]?.start, fragments[last]?.end);
    const reading = words.includes('?') ? TALKING : readAnswer(question, words, budget);
    if (reading.is !== 'sure' && (reading.is !== 'doubtful' || reading.strays > 0)) return null;
    if (reading.isBareName) return null;
    const part = { first, last, text: words, question, reading };
    parts.push(part);
    question = afterOrders(question, ordersInLines(question, readingsOf(part)[0] ?? []));
  }
  return parts;
}

function partsOf(start: Question, text: string, fragments: Fragment[], budget: Budget): Part[] {
  const parts: Part[] = [];
  let question = start;
  for (const [at, { joint, start: from, end }] of fragments.entries()) {
    const isRead = at <= (parts.at(-1)?.last ?? -1);
    if (isRead || (joint === 'reason' && at > 0) || isCourtesy(text.slice(from, end))) continue;
    const part = partAt(question, text, fragments, at, budget, parts.length === 0);
    if (!part) continue;
    parts.push(part);
    if (part.reading.is === 'sure')
      question = afterOrders(question, ordersInLines(question, part.reading.lines));
  }
  return parts;
}

const readingsOf = ({ reading }: Part): string[][] =>
  reading.is === 'sure' ? [reading.lines] : reading.readings;

const isFull = ({ reading }: Part): boolean => reading.is === 'sure' && !reading.found?.isTerse;

/** Parts may say the same twice, add to one draft, or answer for several turns. Otherwise they are rivals. */
function fitTogether(question: Question, parts: Part[]): boolean {
  const distinct = [...new Set(parts.map((part) => readingsOf(part)[0]?.join('\n') ?? ''))];
  const { words } = question.game;
  const answers = distinct.map((lines) => ordersInLines(question, lines.split('\n')));
  const keys = answers.flatMap((answer) => [
    ...new Set(
      answer.flatMap((order) =>
        question.decision.draft ? (words.subject(order) ?? []) : words.topic(order),
      ),
    ),
  ]);
  const hasPass = parts.some(
    ({ reading }) => reading.is === 'sure' && reading.found?.chosen.every(({ kind }) => kind === 'pass'),
  );
  // The topics "muster" and "muster:consolidate" may be those of one question.
  const mayShareQuestion = keys.some((key) => keys.some((other) => other.startsWith(`${key}:`)));
  const areRivals = mayShareQuestion && areRefused(question, answers.flat());
  return distinct.length === 1 || (new Set(keys).size === keys.length && !hasPass && !areRivals);
}

/** Each remark is weighed against the answer before it. The remarks before the first answer lead in to that one. */
function areRemarksHarmless(text: string, fragments: Fragment[], parts: Part[], isWhole: boolean): boolean {
  const saysItTwice = parts.length > 1;
  return fragments.every((fragment, at) => {
    const part = parts.findLast(({ first }) => first <= at) ?? parts[0];
    if (part?.reading.is !== 'sure' || !part.reading.found) return false;
    const leadsIn = at < part.first;
    const isInPart = !leadsIn && at <= part.last;
    const hangsOnRemark = fragment.joint === 'reason' && at !== part.last + 1 && at > 0;
    if (isInPart || hangsOnRemark) return true;
    const next = fragments.findIndex(
      ({ joint }, other) => other > at && (joint !== 'reason' || other === part.first),
    );
    const last = fragments[next < 0 ? fragments.length - 1 : next - 1];
    const joint = (leadsIn ? fragments[part.first]?.joint : fragment.joint) ?? 'sentence';
    const followsOutcry = text.charAt(fragment.from - 2) === '!';
    const isCaption =
      leadsIn && text.charAt(last?.end ?? 0) === ':' && !OPENS_ANSWER.test(text.slice(0, last?.end));
    const remark = { text: text.slice(fragment.start, last?.end), joint, leadsIn, followsOutcry, isCaption };
    const found = { ...part.reading.found, isTerse: part.reading.found.isTerse && !saysItTwice };
    // A sentence before a whole set of orders can add nothing to them.
    const isOutweighed = isWhole && leadsIn && joint === 'sentence';
    return isHarmless(
      part.question,
      remark,
      part.text,
      isOutweighed ? { ...found, passedOver: [], isDraft: false } : found,
    );
  });
}

/** Beside a full answer, a bare name is a remark or a signature. So is a doubtful part, unless it may add to a draft. */
function withoutWeakParts(question: Question, parts: Part[]): Part[] {
  const full = parts.filter(isFull);
  const isEcho = (part: Part): boolean =>
    full.some((other) => readingsOf(other).join() === readingsOf(part).join());
  const addsToDraft = (part: Part): boolean =>
    part.reading.is === 'doubtful' && question.decision.draft !== undefined;
  return full.length > 0 ? parts.filter((part) => isEcho(part) || addsToDraft(part)) : parts;
}

/** In "no swap, show me the card", the first part only says what the second is chosen over. */
function withoutRuledOut(question: Question, parts: Part[]): Part[] {
  const [first, second, third] = parts;
  if (
    !first ||
    !second ||
    third ||
    question.decision.draft ||
    !isFull(second) ||
    fitTogether(question, parts)
  )
    return parts;
  const isPass = first.reading.is === 'sure' && first.reading.found?.chosen.at(-1)?.kind === 'pass';
  return isPass && /^no (?!thank)\w+$/i.test(first.text) ? [{ ...second, first: first.first }] : parts;
}

/** Whether the line is talk, although a part of it reads as an answer. */
function isTalk(text: string, { joint, from, start }: Fragment, { reading }: Part): boolean {
  const isStrayName = reading.isBareName && from > 0 && !STANDS_APART.test(text.slice(0, from));
  const isForAnotherTime = joint !== 'sentence' && CONDITIONAL.test(text.slice(0, start));
  return isStrayName || isForAnotherTime || /\b(?:if|unless|when)\b/i.test(text);
}

/** The lines of several answers. An answer that is given twice counts once. */
const linesOf = (answers: string[][]): string[] =>
  [...new Set(answers.map((lines) => lines.join('\n')))].flatMap((lines) => lines.split('\n'));

/** The runs of fragments that no part has read, each as it was typed. */
function unreadIn(text: string, fragments: Fragment[], leftOver: Fragment[]): string[] {
  const runs: { start: number; end: number }[] = [];
  for (const fragment of leftOver) {
    const last = runs.at(-1);
    const goesOn =
      last?.end === fragments[fragments.indexOf(fragment) - 1]?.end && fragment.joint !== 'sentence';
    if (last && goesOn) last.end = fragment.end;
    else runs.push({ start: fragment.start, end: fragment.end });
  }
  return runs
    .map(({ start, end }) => text.slice(start, end).replace(/\W+$/, ''))
    .filter((words) => !isCourtesy(words));
}

export function readParts(question: Question, text: string, budget: Budget): Reading {
  const fragments = fragmentsOf(text);
  if (fragments.length < 2 || fragments.length > MOST_FRAGMENTS) return TALKING;
  const short = question.decision.draft ? shortParts(question, text, fragments, budget) : null;
  const parts =
    short && fitTogether(question, short)
      ? short
      : withoutRuledOut(question, withoutWeakParts(question, partsOf(question, text, fragments, budget)));
  const [first, ...later] = parts;
  const opening = first && fragments[first.first];
  if (!first || !opening) return TALKING;

  const leftOver = fragments.filter((_, at) => !parts.some((part) => part.first <= at && at <= part.last));
  const strays = Math.max(2, leftOver.length);
  if (!fitTogether(question, parts)) {
    const isOffered = !question.decision.draft && !CONDITIONAL.test(text) && parts.some(isFull);
    return isOffered ? { is: 'doubtful', readings: parts.flatMap(readingsOf).slice(0, 2), strays } : TALKING;
  }
  const readings = readingsOf(first).map((own) =>
    linesOf([own, ...later.map((part) => readingsOf(part)[0] ?? [])]),
  );
  // In "keep the knight and the footman", the second part goes on with the first, and does not repeat its answer.
  const goesOn = (part: Part): boolean =>
    fragments[part.first]?.joint === 'and' &&
    !isFull(part) &&
    readingsOf(part).join() === readingsOf(first).join();
  const isSure =
    !later.some(goesOn) &&
    parts.every(({ reading }) => reading.is === 'sure') &&
    areRemarksHarmless(
      text,
      fragments,
      parts,
      fillsDraft(question, ordersInLines(question, readings[0] ?? [])),
    );
  if (isSure) return { is: 'sure', lines: readings[0] ?? [] };
  if (isTalk(text, opening, first)) return TALKING;
  const unread = unreadIn(text, fragments, leftOver);
  return { is: 'doubtful', readings, strays: leftOver.length > 0 ? strays : 0, unread };
}
