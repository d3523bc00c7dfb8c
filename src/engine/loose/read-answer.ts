/** Reads some text as an answer to one question. */
import { mentionsIn } from './attempt.js';
import type { Candidate } from './candidate.js';
import { Fit } from './likeness.js';
import { Mentions } from './mentions.js';
import { withGroupsNamed } from './namesakes.js';
import type { Budget, Question } from './question.js';
import { doubted, MOST_READINGS, TALKING, type Reading } from './reading.js';
import { Search } from './search.js';
import { HEDGES, PREPOSITIONS, TALK, wordSet, wordsOf } from './words.js';

export const MOST_WORDS = 60;
/** A bare name after one of these is who is greeted, or who signs. */
export const NAMES_A_PERSON =
  /^\W*(?:(?:hi|hello|hey|dear|sorry|good luck) (?!judge|all)|(?:many )?thank|thx|cheers|ta\b|(?:i'?m|i am)\b(?! with| for)|from\b)/i;
const MAY_NAME_A_PERSON = /^\W*(?:hi|hello|hey|well)\b(?! judge)|\b(?:sorry|good luck|no worries)\b/i;
/** Unlike "no" or a name, such a word is an answer wherever it stands alone. */
const DECLINING = ['pass', 'skip', 'neither', 'none', 'nobody', '0'];
const LISTED_KINDS = ['house', 'card', 'assignment', 'planet', 'objective'];
const RANKING = wordSet('first second third last wins win top bottom');
/** "Oh no" is not an answer. */
const EXCLAMATION = /\b(?:oh|ah|ugh(?!\.)|lol|haha|hmm+)\b/i;

/** Whether the line reads as an order, although no legal answer fits it. */
function isPutAsOrder(line: Mentions): boolean {
  const { words } = line;
  if (words.some((word) => TALK.has(word) || HEDGES.has(word)) || line.opensWithOtherSeat()) return false;
  const rest = [...words.keys()].filter((at) => !line.neutral.has(at));
  const details = rest.filter(
    (at) => line.recognised.has(at) || line.isPartOfName(at) || /^[+-]?\d\d?$/.test(words[at] ?? ''),
  );
  const isOrderlike = line.ownVerbs.size > 0 || details.some((at) => line.recognised.has(at));
  const isLongEnough = details.length + line.ownVerbs.size >= 2 && details.length > 0;
  return isOrderlike && isLongEnough && rest.length - details.length <= (details.length > 2 ? 1 : 0);
}

/** Whether the line tells what another seat does. It may open with a seat that it chooses: "Stark gets my support". */
function isAboutOtherSeat(line: Mentions, { used, steps }: Candidate): boolean {
  if (!line.opensWithOtherSeat()) return false;
  const isSubject =
    (line.ownVerbs.has(1) || /^(?:attack|defend)/.test(line.words[1] ?? '')) &&
    !used.has(1) &&
    /(?:s|ing)$/.test(line.words[1] ?? '');
  const isChosen = steps.some(({ piece, mention }) => piece.kind === 'house' && mention?.start === 0);
  return !isChosen || isSubject || line.words[1] === 'is';
}

/** A line with no verb and one word that counts: "Theon", "2". */
function bareness(line: Mentions, { steps }: Candidate): { isBareName: boolean; isSlight: boolean } {
  const named = steps.filter(({ mention }) => mention !== null);
  const [mention] = mentionsIn(named);
  const piece = named[0]?.piece;
  if (!piece || !mention || named.length > 1 || line.verbs.size > 0)
    return { isBareName: false, isSlight: false };
  const typed = line.words.slice(mention.start, mention.end).join('');
  const isNumber = /^\d+$/.test(typed);
  const isTime = isNumber && PREPOSITIONS.has(line.words[mention.start - 1] ?? '');
  const isTooShort = !/^(?:\d+|y|n)$/.test(typed) && typed.length < (mention.fit > Fit.alias ? 3 : 2);
  return { isBareName: isNumber || line.isProperName(piece), isSlight: isTime || isTooShort };
}

export function distinctReadings(
  { game }: Question,
  { vocabulary }: Mentions,
  candidates: Candidate[],
): string[][] {
  const written = (answer: Candidate['answer']): string[] =>
    answer.map((order) => game.words.write({ type: 'order', order }));
  const keys = candidates.map(({ answer }) =>
    written(vocabulary.plainForm?.(answer) ?? answer)
      .sort()
      .join('\n'),
  );
  return candidates
    .filter((_, at) => keys.indexOf(keys[at] ?? '') === at)
    .map(({ answer }) => written(answer));
}

/** Whether the line only names its answer, so that words beside it may make it something else. */
function isTerse(line: Mentions, best: Candidate): boolean {
  const { words, text } = line;
  const [only, second] = mentionsIn(best.steps);
  const isOnePiece = only !== undefined && !second && line.verbs.size === 0;
  const isActionPhrase =
    ['pass', 'verb', 'option'].includes(best.steps.at(-1)?.piece.kind ?? '') && words.length > 1;
  const isNumberPhrase =
    isOnePiece && best.steps.at(-1)?.piece.kind === 'number' && !/^\d+$/.test(words[only.start] ?? '');
  const isPlainlyAnswer =
    DECLINING.includes(words[0] ?? '') || /\b(?:please|pls|first|it is|i'?ll|no thanks)\b/i.test(text);
  // "Stark and Lannister" may be whom the rest of the line is said to, or what it is said of.
  const isOnlyNames =
    best.steps.every(
      ({ piece }) => piece.kind === best.steps[0]?.piece.kind && LISTED_KINDS.includes(piece.kind ?? ''),
    ) &&
    words.every((word, at) => word === 'and' || word === ',' || (best.used.has(at) && !RANKING.has(word)));
  return (isOnePiece || isOnlyNames) && !isActionPhrase && !isNumberPhrase && !isPlainlyAnswer;
}

function readWords(question: Question, text: string, budget: Budget): Reading {
  const words = wordsOf(text);
  if (words.length === 0 || words.length > MOST_WORDS || budget.steps <= 0) return TALKING;
  budget.steps -= words.length;
  const line = new Mentions(text, question);
  const search = new Search(question, line, budget);
  const candidates = search.run();
  const [best] = candidates;
  // The search stops at the first piece that a line lacks, so in a draft any of the game's names counts.
  const isNaming = (at: number): boolean =>
    line.recognised.has(at) || (question.decision.draft !== undefined && line.isPartOfName(at));
  const namesPiece = [...words.keys()].some((at) => !line.neutral.has(at) && isNaming(at));
  const unread = (): Reading =>
    isPutAsOrder(line) ? { is: 'unclear' } : { is: 'talk', namesPiece, hasVerb: line.ownVerbs.size > 0 };
  if (!best) return unread();

  const { isBareName, isSlight } = bareness(line, best);
  if (isAboutOtherSeat(line, best) || (isBareName && NAMES_A_PERSON.test(text))) return TALKING;
  if (isSlight && best.strays.length > 0) return TALKING;
  const readings = distinctReadings(question, line, candidates);
  if (readings.length > MOST_READINGS) return unread();
  const mayBeRemark =
    (isBareName && !/\d/.test(words.join()) && MAY_NAME_A_PERSON.test(text)) ||
    (words.length === 1 && EXCLAMATION.test(text) && !/^\d+ \w+\W*$/.test(text));
  const isDoubtful = best.isDoubtful || search.isCutShort || isSlight || mayBeRemark || readings.length > 1;
  if (isDoubtful) return { is: 'doubtful', readings, strays: best.strays.length, isBareName };
  const found = {
    ...search.alternatives(best),
    answer: best.answer,
    chosen: best.steps.map(({ piece }) => piece),
    isTerse: isTerse(line, best),
    isDraft: question.decision.draft !== undefined,
    hasVerb: line.verbs.size > 0 || mentionsIn(best.steps).length > 1,
  };
  return { is: 'sure', lines: readings[0] ?? [], isBareName, found };
}

/** "All ships support, with the +1 in the bay" is sure, since the bay supports too. Other exceptions are only offered. */
function readWithExceptions(question: Question, text: string, budget: Budget): Reading {
  const { decision, view, ask, saved } = question;
  const reading = readWords(question, text, budget);
  const areAlike = decision.vocabulary?.(view, ask, saved).areAlike;
  const [first, ...others] = reading.is === 'sure' ? (reading.found?.answer ?? []) : [];
  return first !== undefined && areAlike && others.every((order) => areAlike(first, order))
    ? reading
    : doubted(reading);
}

export function readAnswer(question: Question, text: string, budget: Budget): Reading {
  const asTyped = readWords(question, text, budget);
  if (asTyped.is === 'sure' || budget.steps <= 0) return asTyped;
  const spelledOut = withGroupsNamed(question, text, budget);
  const reading = spelledOut === text ? asTyped : readWords(question, spelledOut, budget);
  if (reading.is === 'sure') return reading;
  const narrowed = question.decision.draft ? withGroupsNamed(question, text, budget, true) : spelledOut;
  const excepted = narrowed === spelledOut ? TALKING : readWithExceptions(question, narrowed, budget);
  const isWhole = (each: Reading): boolean =>
    each.is === 'sure' || (each.is === 'doubtful' && each.strays === 0);
  return [excepted, reading].find(isWhole) ?? (reading.is === 'doubtful' ? reading : asTyped);
}
