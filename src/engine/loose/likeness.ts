/** How well some typed words fit a name. */
import { distance } from 'fastest-levenshtein';
import { isTypo } from '../../language/misspelling.js';
import { folded } from '../../language/tokens.js';
import { isEveryday, wordsOf } from './words.js';

/** From the best fit to the worst. A skeleton is a name's first letter and some of its consonants: "wf". Only a guess goes by hints. */
export const Fit = {
  name: 0,
  alias: 1,
  shortened: 2,
  skeleton: 3,
  misspelt: 4,
  partMisspelt: 5,
  hinted: 6,
} as const;
export type Fit = (typeof Fit)[keyof typeof Fit];

/** The words from `start` up to, but not including, `end`. */
export interface Span {
  start: number;
  end: number;
  /** Words in its middle that are not part of it. */
  gap?: Span;
}

export interface Mention extends Span {
  fit: Fit;
  /** It is misspelt, or it fits another of the game's names better. */
  isDoubtful: boolean;
  /** How often the piece is chosen. Infinity stands for "all". */
  times: number;
  /** No number says how many are meant, and this mention takes it to be all. */
  isUncounted?: boolean;
}

export function indexesIn({ start, end, gap }: Span): number[] {
  const all = Array.from({ length: end - start }, (_, offset) => start + offset);
  return gap ? all.filter((at) => at < gap.start || at >= gap.end) : all;
}

export interface Label {
  words: string[];
  joined: string;
  initials: string[];
}

/** "River run" is "Riverrun", but "1 2" is not "12". */
export const joined = (words: string[]): string => words.join(' ').replace(/(?<=\p{L}) (?=\p{L})/gu, '');

/** Labels come from the games' own names and vocabularies, so there are only so many. */
const labels = new Map<string, Label>();

export function labelOf(text: string): Label {
  const known = labels.get(text);
  if (known) return known;
  const words = wordsOf(text);
  const whole = folded(text).split(' ');
  const spellings = [whole, whole.slice(whole[0] === 'the' ? 1 : 0), words].filter(
    ({ length }) => length > 1,
  );
  const initials = spellings.map((parts) => parts.map((part) => part.charAt(0)).join(''));
  const label = { words, joined: joined(words), initials };
  labels.set(text, label);
  return label;
}

const SHORTEST_PREFIX = 3;
/** A name as long as this can be known with a wrong first letter. */
export const LONG_NAME = 7;

function isSubsequence<Item>(some: Item[], all: Item[], fits: (a: Item, b: Item) => boolean): boolean {
  let found = 0;
  for (const item of all) if (found < some.length && fits(some[found] as Item, item)) found += 1;
  return found === some.length;
}

function isShortFor(typed: string[], text: string, name: Label): boolean {
  if (name.initials.includes(text) && typed.length === 1) return true;
  if ((typed[0]?.length ?? 0) < SHORTEST_PREFIX && !name.words.includes(typed[0] ?? '')) return false;
  return name.joined.startsWith(text) || isSubsequence(typed, name.words, (a, b) => b.startsWith(a));
}

const isSkeletonOf = (text: string, name: Label): boolean =>
  /^\p{L}[^aeiou]{1,3}$/u.test(text) &&
  text[0] === name.joined[0] &&
  isSubsequence([...text], [...name.joined], (a, b) => a === b);

export function isMisspelling(text: string, right: string): boolean {
  if (text.length < 4 || right.length < 4 || Math.abs(text.length - right.length) > 2) return false;
  if (text[0] !== right[0]) return right.length >= LONG_NAME && distance(text, right) === 1;
  return (
    isTypo(text, right) ||
    distance(text, right) === 1 ||
    (right.length >= 6 && text.length >= 6 && distance(text, right) === 2)
  );
}

/** Whether the words could stand for a name that they do not spell. */
export const mayBeInexact = (typed: string[]): boolean =>
  typed.every((word) => /^\p{L}+$/u.test(word) && !isEveryday(word));

/** How the words fit one of the game's proper names, if they do. */
export function fitToName(typed: string[], text: string, name: Label): Fit | null {
  if (text === name.joined) return Fit.name;
  if (!mayBeInexact(typed)) return null;
  if (isShortFor(typed, text, name)) return Fit.shortened;
  // "Shipbreaker's Bay" and "the Tyrells" are no misspellings.
  const hasEnding = (word: string): boolean =>
    word.length > 5 && word.endsWith('s') && name.words.includes(word.slice(0, -1));
  const stems = typed.map((word) => (hasEnding(word) ? word.slice(0, -1) : word));
  if (typed.some(hasEnding) && isShortFor(stems, joined(stems), name)) return Fit.shortened;
  if (typed.length === 1 && isSkeletonOf(text, name)) return Fit.skeleton;
  if (isMisspelling(text, name.joined)) return Fit.misspelt;
  return typed.length === 1 && name.words.some((word) => isMisspelling(text, word)) ? Fit.partMisspelt : null;
}

/** How the words fit an ordinary phrase. Only a single word can be shortened: "cons", but not "raid" for "raid*". */
export function fitToPhrase(typed: string[], text: string, phrase: Label): Fit | null {
  if (text === phrase.joined) return Fit.alias;
  if (typed.length !== phrase.words.length) return null;
  const differing = phrase.words.flatMap((word, at) => (word === typed[at] ? [] : [[typed[at] ?? '', word]]));
  const [word = '', right = ''] = differing[0] ?? [];
  if (differing.length !== 1 || !mayBeInexact([word])) return null;
  const isPrefix =
    word.length >= SHORTEST_PREFIX && right.length >= word.length + 3 && right.startsWith(word);
  if (isPrefix) return Fit.shortened;
  if (typed.length > 1 && right.length > 6 && isSkeletonOf(word, labelOf(right))) return Fit.skeleton;
  return isMisspelling(word, right) ? Fit.misspelt : null;
}
