/** Answers that describe one of the choices shown and do not name it: "the one with the fort", "let us collect power". */
import type { Choice } from '../../language/blocks.js';
import { isChat } from './chat.js';
import { fragmentsOf } from './fragments.js';
import { Mentions } from './mentions.js';
import type { Question } from './question.js';
import { TALKING, type Reading } from './reading.js';
import { choicesShown, isLoaded, singular } from './shown-words.js';
import { wordSet, wordsOf } from './words.js';

/** The words that stand for a choice while it is described: "the one with the fort", "the Eyrie one". */
const A_CHOICE =
  /\b(?:the|my) (?:one|option|card)\b|(?<=\bthe .*)\b(?:one|option)(?= with | where | that |(?: please)?\W*$)/i;
/** So does a number, where it opens the choice's note: "my 4". */
const A_NUMBER = /\b(?:the|my) (?=\d)/i;
const FILLING = wordSet('that where everyone everybody their gets take use go');
/** A line with one of these sets a condition, or speaks of another time. */
const NOT_NOW = /\?|\b(?:if|unless|when|whether|next|last|later|tomorrow|tonight|yesterday)\b/i;

const wordsShown = ({ lines, note = '' }: Choice): string[] =>
  wordsOf(`${note} ${lines.join(' ')}`).map(singular);

const tellingWords = ({ words, neutral }: Mentions): string[] =>
  words.filter((word, at) => !neutral.has(at) && !FILLING.has(word));

/** The only choice whose line and note have all the words that describe it. */
export function describedChoice(question: Question, text: string): Choice | null {
  const isPointedAt = A_CHOICE.test(text);
  if (!isPointedAt && (question.decision.draft || !A_NUMBER.test(text))) return null;
  const line = new Mentions(text.replace(A_CHOICE, ' '), question);
  const telling = tellingWords(line);
  if (telling.length === 0 || telling.some(isLoaded)) return null;
  const isNumberFirst = !question.decision.draft && /^\d+$/.test(line.words[0] ?? '');
  const fitting = choicesShown(question).filter((choice) => {
    const shown = wordsShown(choice);
    // "The 4" is the choice whose note starts with that number, and not one that has it further on.
    const opening = isNumberFirst ? shown.find((word) => /^\d+$/.test(word)) : telling[0];
    return opening === telling[0] && telling.every((word) => shown.includes(singular(word)));
  });
  // "2 swords" describes the card that has them, and not one of strength 2 that has a sword.
  const inOrder = fitting.filter((choice) =>
    wordsShown(choice).join().includes(telling.map(singular).join()),
  );
  const [only, another] = inOrder.length > 0 ? inOrder : fitting;
  return another ? null : (only ?? null);
}

/** The choice that has more of the text's words than any other, if it has at least half of them. */
function closestTo(question: Question, text: string): Choice | null {
  const line = new Mentions(text, question);
  const telling = tellingWords(line).map(singular);
  const hasWords = telling.some((word) => /\p{L}/u.test(word));
  const isRemark = telling.some(isLoaded) || line.opensWithOtherSeat() || line.words.includes('is');
  if (!hasWords || isRemark) return null;
  const [best, second] = choicesShown(question)
    .map((choice) => ({ choice, shared: telling.filter((word) => wordsShown(choice).includes(word)).length }))
    .sort((a, b) => b.shared - a.shared);
  if (!best || best.shared <= (second?.shared ?? 0)) return null;
  const isEnough = 2 * best.shared >= telling.length && (best.shared > 1 || line.verbs.size > 0);
  return isEnough ? best.choice : null;
}

/** Offers the choice that the line's first words come closest to. It is for a line that nothing else has read. */
export function closestChoice(question: Question, text: string): Reading {
  if (question.decision.draft || NOT_NOW.test(text) || isChat(text)) return TALKING;
  const fragments = fragmentsOf(text);
  const end = fragments.findIndex(({ joint }, at) => at > 0 && joint !== 'reason');
  if (fragments[end]?.joint === 'and') return TALKING;
  const choice = closestTo(question, text.slice(0, fragments[end - 1]?.end));
  return choice ? { is: 'doubtful', readings: [choice.lines], strays: 2 } : TALKING;
}
