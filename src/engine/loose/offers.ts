/** The readings of a doubtful mail wait for the player to pick one. */
import { oneOf } from '../../language/phrases.js';
import type { Offer } from '../saved-game.js';
import { MOST_READINGS } from './reading.js';
import { wordsOf } from './words.js';

const letterOf = (index: number): string => String.fromCharCode('A'.charCodeAt(0) + index);
export const quotedLines = (lines: string[]): string => `"${lines.join('; ')}"`;

/** Every way to take one reading of each line. There are none if they would be too many. */
export function combinations(lines: string[][][]): string[][] {
  const count = lines.reduce((product, readings) => product * readings.length, 1);
  if (count > MOST_READINGS) return [];
  return lines.reduce<string[][]>(
    (heads, readings) => heads.flatMap((head) => readings.map((reading) => [...head, ...reading])),
    [[]],
  );
}

/** @param meaningOfYes what YES means as an answer to the question itself. If that differs, it cannot accept the offer. */
export function offerText(readings: string[][], meaningOfYes: string[] | null = null): string {
  const [only] = readings;
  if (only && readings.length === 1) {
    const isYesTaken = meaningOfYes !== null && quotedLines(meaningOfYes) !== quotedLines(only);
    return `Did you mean ${quotedLines(only)}? Reply ${isYesTaken ? 'with the letter A' : 'YES'} to play that.`;
  }
  const lettered = readings.map((lines, at) => `(${letterOf(at)}) ${quotedLines(lines)}`);
  return `Did you mean ${oneOf(lettered)}? Reply with the letter.`;
}

const YES = /^(?:(?:yes|y|sure|correct|exactly|that|1|do|play|go|ahead|is|what|meant|[,;]) ?)+$/;
const SAYS_YES = /\b(?:yes|y|sure|correct|exactly)\b/;
const LETTER = /^\W*(?:(?:yes|ok|option|i meant?|the|reading)\W+)*([a-f])(?:\W+(?:please|pls|thanks))*\W*$/i;

export type Response = 'yes' | 'no' | { letter: number };

/** How the line answers an offer, if it does. */
export function responseIn(text: string): Response | null {
  if (text.length > 60 || text.includes('?')) return null;
  const letter = LETTER.exec(text)?.[1];
  if (letter) return { letter: letter.toUpperCase().charCodeAt(0) - 'A'.charCodeAt(0) };
  const words = wordsOf(text).join(' ');
  if (/^\W*(?:ok|okay|that'?s (?:it|right)|do it|go ahead)\W*(?:please|thanks)?\W*$/i.test(text))
    return 'yes';
  if (words === 'no') return 'no';
  return YES.test(words) && SAYS_YES.test(words) ? 'yes' : null;
}

/**
 * The lines that a response picks, or why it picks none.
 * @param asAnswer what the same words mean as an answer to the question itself, if anything
 */
export function picked(
  { readings }: Offer,
  response: Response,
  asAnswer: string[] | null,
): string[] | string {
  if (response === 'no') {
    const advice = asAnswer ? `If you mean ${quotedLines(asAnswer)}, write that.` : 'Write what you meant.';
    return `The offer is withdrawn, and nothing was played. ${advice}`;
  }
  if (response === 'yes' && readings.length > 1) return offerText(readings);
  const lines = readings[response === 'yes' ? 0 : response.letter];
  if (!lines) return `There is no such reading. ${offerText(readings)}`;
  if (!asAnswer || quotedLines(asAnswer) === quotedLines(lines)) return lines;
  return `That could mean ${quotedLines(lines)}, as offered, or ${quotedLines(asAnswer)}. Write the one that you mean.`;
}
