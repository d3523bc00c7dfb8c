import { FIRST_LINE, LAST_LINE } from '../marks.js';
import { dividerIn } from './lead-ins.js';
import type { TextLine } from './text.js';
import { plainSigns } from './typography.js';

/** The judge's first line, another of its fixed sentences, its last line, or "-----Original Message-----". */
export type Landmark = 'first' | 'phrase' | 'last' | 'divider';

export interface MarkedLine extends TextLine {
  mark: Landmark | null;
}

/** What wrapping, quoting and bold type put between two words. */
const GAP = '[\\s>|*_]{0,40}';

const patternOf = (sentence: string, gap = GAP): string =>
  plainSigns(sentence)
    .trim()
    .split(/\s+/)
    .map((word) => word.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'))
    .join(gap);

/** Finds the judge's sentences, however they were wrapped. Group 1 is its first line and group 2 its last. */
export function judgesWords(ownPhrases: string[]): RegExp {
  const phrases = ownPhrases.map((phrase) => patternOf(phrase)).filter(Boolean);
  return new RegExp([`(${patternOf(FIRST_LINE)})`, `(${patternOf(LAST_LINE)})`, ...phrases].join('|'), 'g');
}

const LOOK_ALIKE = new RegExp(
  [FIRST_LINE, LAST_LINE].map((line) => patternOf(line, '\\P{L}*')).join('|'),
  'gu',
);

/** Lower-cases what would become the judge's first or last line once it is laid out as press and quoted back. */
export const defused = (lines: string[]): string[] =>
  lines.length === 0
    ? []
    : lines
        .join('\n')
        .replace(LOOK_ALIKE, (words) => words.toLowerCase())
        .split('\n');

const hasWords = (text: string): boolean => /[\p{L}\p{N}]/u.test(text);

/** Gives each landmark a line that starts with it. What follows the last line gets a line of its own. */
export function markedLines(source: TextLine[], words: RegExp): MarkedLine[] {
  const whole = source.map((line) => line.text).join('\n');
  const found = whole.matchAll(words);
  const lines: MarkedLine[] = [];
  let next = found.next().value;
  let start = 0;
  let taken = 0;
  for (const { text: own, quoted, width, row } of source) {
    const end = start + own.length;
    let mark: Landmark | null = null;
    const cut = (at: number, evenIfEmpty: boolean): void => {
      const text = whole.slice(taken, at).trimEnd();
      if (evenIfEmpty || mark || hasWords(text)) lines.push({ text, quoted, width, row, mark });
      [taken, mark] = [at, null];
    };
    // A line that the last landmark ran on into is part of that landmark.
    if (taken <= end && !(taken === end && own)) {
      const untouched = taken <= start && !(next && next.index < end);
      taken = Math.max(taken, start);
      const divider = untouched && !quoted ? dividerIn(own) : -1;
      if (divider >= 0) {
        cut(start + divider, false);
        mark = 'divider';
      }
      for (; next && next.index < end; next = found.next().value) {
        cut(next.index, false);
        mark = next[1] ? 'first' : next[2] ? 'last' : 'phrase';
        if (mark === 'last') cut(next.index + next[0].length, false);
      }
      if (taken <= end) cut(end, untouched);
    }
    start = end + 1;
  }
  return lines;
}
