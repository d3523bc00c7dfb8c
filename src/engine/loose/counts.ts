/** How many of a piece a line asks for: "2 militia", "all patrols", "Kogus takes 2". */
import { Fit, type Mention } from './likeness.js';
import { singularsIn } from './words.js';

/** A line as far as counting needs it. `verbs` holds the places of its verbs. */
interface Counted {
  text: string;
  words: string[];
  verbs: ReadonlySet<number>;
  isName(typed: string[]): boolean;
}

export const isSingular = ({ text, words }: Counted, { start }: Mention): boolean =>
  singularsIn(text).includes(words[start] ?? '');

/** The mention with the number that stands before it or after it: "2 on Kogus", "Kogus takes 2". */
function withNumbers({ words, verbs }: Counted, mention: Mention): Mention[] {
  const isBridge = (at: number): boolean => verbs.has(at) || /^(on|to|for|gets|them)$/.test(words[at] ?? '');
  let [before, after] = [mention.start - 1, mention.end];
  while (isBridge(before)) before -= 1;
  while (isBridge(after)) after += 1;
  return [before, after].flatMap((at) => {
    const word = words[at] ?? '';
    const times = word === 'all' ? Infinity : Number(/^\d\d?$/.exec(word)?.[0] ?? 0);
    const span = { start: Math.min(at, mention.start), end: Math.max(at + 1, mention.end) };
    return times > 0 ? [{ ...mention, ...span, times }] : [];
  });
}

/** The mention with a number that a name parts from it: "both Angoff patrols". */
function withDistantNumber(line: Counted, mention: Mention): Mention[] {
  const gap = { start: mention.start - 1, end: mention.start };
  const times = Number(/^[1-9]$/.exec(line.words[gap.start - 1] ?? '')?.[0] ?? 0);
  const isParted = times > 0 && line.isName(line.words.slice(gap.start, gap.end));
  return isParted ? [{ ...mention, start: gap.start - 1, gap, times }] : [];
}

/** Without a number or an "a", "militia" may be one of them or all. */
export function withCounts(line: Counted, mention: Mention): Mention[] {
  const isPlural = line.words[mention.end - 1]?.endsWith('s') && mention.fit === Fit.alias;
  const counted = [...withNumbers(line, mention), ...withDistantNumber(line, mention)];
  if (line.words[mention.start - 1] === 'all') return counted;
  if (isPlural) return [...counted, { ...mention, times: Infinity }];
  const all = isSingular(line, mention) ? [] : [{ ...mention, times: Infinity, isUncounted: true }];
  return [...counted, mention, ...all];
}

export const oneWordAt = (start: number, times: number = 1): Mention => ({
  start,
  end: start + 1,
  fit: Fit.alias,
  isDoubtful: false,
  times,
});

/** The numbers that count something named earlier: the 1 of "2 militia to Kogus and 1 to Aras". */
export function bareNumbers(words: string[]): Mention[] {
  const isBare = (at: number): boolean =>
    /^(?:and|,)$/.test(words[at - 1] ?? '') && /^(?:to|in|at|from)$/.test(words[at + 1] ?? '');
  return words.flatMap((word, at) => (/^[1-9]$/.test(word) && isBare(at) ? oneWordAt(at, Number(word)) : []));
}
