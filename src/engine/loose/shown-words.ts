/** People answer in the words that the question has shown them. */
import type { Block, Cell, Choice } from '../../language/blocks.js';
import type { Answer, Game } from '../ruleset.js';
import type { Question } from './question.js';
import { HEDGES, SPARING, TALK, wordsOf } from './words.js';

const blocksOf = new WeakMap<Question, Block[]>();

export function blocksShown(question: Question): Block[] {
  const { decision, view, ask, saved } = question;
  const blocks = blocksOf.get(question) ?? decision.question(view, ask, saved);
  blocksOf.set(question, blocks);
  return blocks;
}

export const choicesShown = (question: Question): Choice[] =>
  blocksShown(question).flatMap((block) => (block.type === 'choices' ? block.choices : []));

const textOf = (cell: Cell): string => (typeof cell === 'string' ? cell : cell.text);

/** What the question says beside a name: the notes of its choices, and the list items and table rows that have it. */
export function textsAbout(question: Question, name: string): string[] {
  const entries = blocksShown(question).flatMap((block): [string, string][] => {
    if (block.type === 'choices') return block.choices.map(({ lines, note = '' }) => [lines.join(), note]);
    if (block.type === 'list')
      return block.items.map(textOf).map((item) => [item.replace(/[:,].*/, ''), item]);
    return block.type === 'table'
      ? block.rows.map((row) => [row.map(textOf).join(), row.map(textOf).join(', ')])
      : [];
  });
  return entries.flatMap(([subject, text]) =>
    subject.toLowerCase().includes(name.toLowerCase()) ? text : [],
  );
}

export const singular = (word: string): string => word.replace(/(?<=\p{L}{3})s$/u, '');

/** Such a word may change an order, even where the question has it too. */
export const isLoaded = (word: string): boolean => TALK.has(word) || HEDGES.has(word) || SPARING.has(word);

/** The names, numbers and nouns of a sentence. Its other words may speak of what the answer rules out. */
const THINGS = /(?<=[a-z,] )[A-Z][a-z][\w'-]*|\b\d+\b|(?<=\b(?:an?|the|[Yy]our) )[a-z]+/g;

/** The note that the question shows beside this answer, if any. */
export function noteOn(question: Question, answer: Answer<Game>): string {
  const lines = answer.map((order) => question.game.words.write({ type: 'order', order })).join();
  return choicesShown(question).find((choice) => choice.lines.join() === lines)?.note ?? '';
}

const thingsShown = (question: Question): string[] =>
  blocksShown(question).flatMap((block) =>
    block.type === 'paragraph' ? (block.text.match(THINGS) ?? []) : [],
  );

/** Whether the word names a thing in the question's own sentences. */
export const isInQuestion = (question: Question, word: string): boolean =>
  thingsShown(question).flatMap(wordsOf).map(singular).includes(singular(word));

/** Whether a word is in the note that is shown beside this answer, or names a thing in the question's own sentences. */
export function shownWith(question: Question, answer: Answer<Game>): (word: string) => boolean {
  const words = new Set([noteOn(question, answer), ...thingsShown(question)].flatMap(wordsOf).map(singular));
  return (word) => words.has(singular(word)) && !isLoaded(word);
}
