/** Answers that describe one of the choices shown and do not name it: "the one with the fort". */
import type { Choice } from '../../language/blocks.js';
import { Mentions } from './mentions.js';
import type { Question } from './question.js';
import { choicesShown, isLoaded, singular } from './shown-words.js';
import { wordSet, wordsOf } from './words.js';

/** The words that stand for a choice while it is described: "the one with the fort", "the Eyrie one". */
const A_CHOICE =
  /\b(?:the|my) (?:one|option|card)\b|(?<=\bthe .*)\b(?:one|option)(?= with | where | that |(?: please)?\W*$)/i;
/** So does a number, where it opens the choice's note: "my 4". */
const A_NUMBER = /\b(?:the|my) (?=\d)/i;
const FILLING = wordSet('that where everyone everybody their gets take use go');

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
