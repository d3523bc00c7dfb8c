/** Finds a name or a phrase among the words of a line, and tells which words are one of the game's names. */
import type { Named } from '../../language/names.js';
import { folded } from '../../language/tokens.js';
import {
  Fit,
  fitToName,
  fitToPhrase,
  joined,
  labelOf,
  LONG_NAME,
  type Mention,
  type Span,
} from './likeness.js';
import { splitMentions } from './split-phrases.js';
import { isFormOf } from './words.js';

const LONGEST_LABEL = 5;

/** A proper `name` can be shortened in many ways. An `inflected` phrase can also end in -s or -ing. */
export type Style = 'name' | 'inflected' | 'plain';

interface Run extends Span {
  typed: string[];
  text: string;
}

/** Every run of a few words. A name may also come in the possessive: "Rayner's group". */
function runsIn(text: string, words: string[]): Run[] {
  const run = (start: number, typed: string[]): Run => ({
    start,
    end: start + typed.length,
    typed,
    text: joined(typed),
  });
  const runs = words.flatMap((_, start) =>
    words
      .slice(start, start + LONGEST_LABEL)
      .map((__, last) => run(start, words.slice(start, start + last + 1))),
  );
  const owners = [...text.matchAll(/(\p{L}+)['\u2019]s\b/gu)].map(([, owner = '']) => folded(owner));
  const owned = runs.flatMap(({ start, typed }) => {
    const owner = owners.find((each) => `${each}s` === typed.at(-1));
    return owner ? run(start, typed.with(-1, owner)) : [];
  });
  return [...runs, ...owned];
}

export class LabelFinder {
  private readonly runs: Run[];
  /** Where the line spells out one of the game's names. */
  private readonly wholeNames: Span[];
  private readonly found = new Map<string, Mention[]>();
  private readonly properNames = new Map<string, boolean>();
  private readonly bestFits = new Map<string, number>();

  constructor(
    text: string,
    private readonly words: string[],
    private readonly names: readonly Named<string>[],
  ) {
    this.runs = runsIn(text, words);
    const spelled = new Set(names.map(({ name }) => labelOf(name).joined));
    this.wholeNames = this.runs.filter((run) => spelled.has(run.text));
  }

  find(text: string, style: Style): Mention[] {
    const key = `${style} ${text}`;
    const mentions = this.found.get(key) ?? this.search(text, style);
    this.found.set(key, mentions);
    return mentions;
  }

  hasName(text: string): boolean {
    return this.names.some(({ name }) => name === text);
  }

  /** Whether the words stand for one of the game's proper names. */
  isName(typed: string[]): boolean {
    const text = joined(typed);
    const isNamed = ({ name }: Named<string>): boolean =>
      /^\p{Lu}/u.test(name) && (fitToName(typed, text, labelOf(name)) ?? Infinity) <= Fit.shortened;
    const key = typed.join(' ');
    const isKnown = this.properNames.get(key) ?? (typed.length > 0 && this.names.some(isNamed));
    this.properNames.set(key, isKnown);
    return isKnown;
  }

  /** The "wild" of "Cercis wild" and the "Pyke" of "Port of Pyke" name nothing by themselves. */
  isInsideName({ start, end }: Span): boolean {
    return this.wholeNames.some(
      (name) => name.start <= start && end <= name.end && name.end - name.start > end - start,
    );
  }

  /** How well the words fit the name that they fit best. */
  bestFit(typed: string[]): number {
    const [key, text] = [typed.join(' '), joined(typed)];
    const fitTo = ({ name, aliases = [] }: Named<string>): number => {
      const fit = fitToName(typed, text, labelOf(name)) ?? Infinity;
      return aliases.some((alias) => labelOf(alias).joined === text) ? Math.min(fit, Fit.alias) : fit;
    };
    const best = this.bestFits.get(key) ?? Math.min(...this.names.map(fitTo));
    this.bestFits.set(key, best);
    return best;
  }

  private search(phrase: string, style: Style): Mention[] {
    const label = labelOf(phrase);
    const fitOf = ({ typed, text }: Run): Fit | null => {
      if (style === 'name') return fitToName(typed, text, label);
      const isInflected =
        style === 'inflected' &&
        typed.length === label.words.length &&
        label.words.every((word, at) => isFormOf(typed[at] ?? '', word));
      return isInflected ? Fit.alias : fitToPhrase(typed, text, label);
    };
    const letters = [...label.words, ...label.initials].map((word) => word.charAt(0));
    const mayFit = ({ text }: Run): boolean =>
      letters.includes(text.charAt(0)) || (text.length >= LONG_NAME && text.length === label.joined.length);
    const whole = this.runs.filter(mayFit).flatMap((run): Mention[] => {
      const fit = fitOf(run);
      return fit === null
        ? []
        : [{ start: run.start, end: run.end, fit, isDoubtful: fit >= Fit.misspelt, times: 1 }];
    });
    if (style === 'name') return whole;
    return [...whole, ...splitMentions(this.words, label.words, (typed) => this.isName(typed))];
  }
}
