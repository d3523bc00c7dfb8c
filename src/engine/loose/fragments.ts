/** Cuts a line wherever one thought may end and another begin. */

/** How a fragment hangs on the one before it. A `reason` opens with a word such as "because" or "to". */
export type Joint = 'sentence' | 'comma' | 'so' | 'but' | 'and' | 'reason';

export interface Fragment {
  joint: Joint;
  /** Its place in the line, with and without the word or sign that joins it. */
  from: number;
  start: number;
  end: number;
}

const CUT =
  /(?<=[.!?;])(?<!\b(?:incl|dr|prof|vs)\.) |(?<!\b(?:m|march)) [-\u2013\u2014]+ (?!\d)|(?<!\b(?:thanks|cheers|regards|best|ta)(?=, \w+\W*$))[,:] | \((?![+-]?\d\))|(?<!\d)\)[,.]? ?|(?<=^(?:nah|nope|yep|yeah)) (?=let |he |she |they |i |i')|(?<!\b(?:need|want|try|have|going|like)),? (?=(?:so|but|and|then|because|cos|since|as|before|in case|while|to|for) )/gi;
const JOINING_WORD =
  /^(?:(so)|(but)|(and then|and|then|while)|(?=(because|cos|since|as|before|in case|to|for) ))[:,]? ?/i;

function jointOf(sign: string, afterStop: boolean, [, so, but, and, reason]: (string | undefined)[]): Joint {
  if (but) return 'but';
  if (afterStop) return 'sentence';
  if (so) return 'so';
  if (and) return 'and';
  return reason && !sign.includes(':') ? 'reason' : 'comma';
}

export function fragmentsOf(text: string): Fragment[] {
  const cuts = [...text.matchAll(CUT)];
  return [undefined, ...cuts].flatMap((cut, at): Fragment[] => {
    const from = cut ? cut.index + cut[0].length : 0;
    const end = cuts[at]?.index ?? text.length;
    const opening = /^(?:so|but|and|then|because|cos|since|as|before|in case|while|to|for)\b/i.test(
      text.slice(from, end),
    )
      ? JOINING_WORD.exec(text.slice(from))
      : null;
    const afterStop = !cut || /[.!?;]/.test(text.charAt(cut.index - 1));
    const start = Math.min(end, from + (opening?.[0].length ?? 0));
    return start < end
      ? [{ joint: jointOf(cut?.[0] ?? '', afterStop, opening ?? []), from, start, end }]
      : [];
  });
}
