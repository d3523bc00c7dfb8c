/** Finds a phrase with a name in its middle: "take Lannisport back", "the footman in Pyke to a knight". */
import { Fit, type Mention } from './likeness.js';
import { isFormOf } from './words.js';

/** A preposition and a name of three words. */
const LONGEST_GAP = 4;
const LOCATING = ['in', 'at', 'on'];

/**
 * The name is left for another piece to account for.
 * @param isName whether some words stand for one of the game's names
 */
export function splitMentions(
  words: string[],
  phrase: string[],
  isName: (typed: string[]) => boolean,
): Mention[] {
  const standsAt = (start: number, part: string[]): boolean =>
    part.every((word, at) => isFormOf(words[start + at] ?? '', word));
  const mayInterrupt = (typed: string[]): boolean =>
    typed.join() === 'there' || isName(typed.slice(Number(LOCATING.includes(typed[0] ?? ''))));

  const mentions: Mention[] = [];
  for (const start of words.keys()) {
    for (let head = 1; head < phrase.length && standsAt(start, phrase.slice(0, head)); head++) {
      for (let length = 1; length <= LONGEST_GAP; length++) {
        const gap = { start: start + head, end: start + head + length };
        if (!standsAt(gap.end, phrase.slice(head)) || !mayInterrupt(words.slice(gap.start, gap.end)))
          continue;
        const end = start + phrase.length + length;
        mentions.push({ start, end, gap, fit: Fit.alias, isDoubtful: false, times: 1 });
      }
    }
  }
  return mentions;
}
