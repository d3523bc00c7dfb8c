/** The ways in which people say that their answer is complete. */
import { fragmentsOf } from './fragments.js';

const THE_OTHERS = '(?:(?:the )?(?:rest|others|other \\w+)|every(?:one|body|thing) else)';
const WHERE = '(?: put| home| behind| tight| (?:it|this one) out| (?:where|as) (?:they are|it is))?';
const WAYS = [
  "(?:i'?m |i am |all )?(?:done|finished)",
  "that(?:'?s| is|'?ll be| will be) (?:all(?: my \\w+)?|it|everything|the lot|me(?: done| finished)?|my (?:turn|(?:only )?move|go))",
  'end(?: of)?(?: my)? (?:turn|moves?|orders|missions)',
  '(?:keep|leave|sav(?:e|ing)|bank) the (?:rest|others|remainder|change)(?: behind| at home| where they are)?',
  'nothing (?:else|more|further|elsewhere|anywhere else|for the (?:rest|others))(?: moves?| to \\w+)?',
  `no \\w+ (?:for|in|on) ${THE_OTHERS}`,
  'no moves|no (?:buys|purchases)|no(?:body| one) moves',
  'no(?:body| one) else(?: moves| goes| does anything)?',
  'no (?:more|other|further) \\w+|no others',
  '(?:pass|skip) (?:on )?(?:the )?(?:rest|others|everything else)',
  `${THE_OTHERS} (?:can |will )?(?:pass(?:es)?|rests?|sits?|lies? low|do(?:es)? nothing)${WHERE}`,
  // "The other two stay" is said of two pieces, and others may yet move.
  `(?!.*other (?:\\d|one|two|three))${THE_OTHERS} (?:can |will )?(?:stays?|holds?|waits?|remains?)${WHERE}`,
];
const BY_DEFAULT = [
  `(?:use |take )?(?:the )?defaults?(?: \\w+)? (?:for|on) ${THE_OTHERS}`,
  `${THE_OTHERS} (?:as |by |on )?(?:the )?default`,
  `you (?:can )?(?:fill in|do|place|pick|choose) ${THE_OTHERS}`,
];

const wholly = (ways: string[]): RegExp =>
  new RegExp(
    `^(?:ok,? )?(?:${ways.join('|')})(?: (?:for|from) (?:me|now|moves|missions|orders)| this (?:turn|round))?(?: thanks)?\\W*$`,
    'i',
  );

const ENDINGS = { DONE: wholly(WAYS), DEFAULT: wholly(BY_DEFAULT) };

export interface Finishing {
  /** The line without the words that finish it. */
  rest: string;
  /** The command that those words stand for. */
  command: string;
}

export function finishingIn(text: string): Finishing | null {
  const fragments = fragmentsOf(text);
  for (const [first, { from, start, joint }] of fragments.entries()) {
    for (const [command, pattern] of Object.entries(ENDINGS)) {
      const last = [first + 1, first].find(
        (at) => at < fragments.length && pattern.test(text.slice(start, fragments[at]?.end)),
      );
      if (last === undefined || joint === 'reason') continue;
      const after = text.slice(fragments[last + 1]?.from ?? text.length);
      // "Leave the rest as listed" says what becomes of the rest.
      if (/^as (?!i |we |they |it)/i.test(after)) continue;
      const before = text.slice(0, from).replace(/[\s,.;:!-]+$/, '');
      const rest = [before, after].filter(Boolean).join('. ');
      const further = finishingIn(rest);
      return { rest: further?.rest ?? rest, command: further?.command === 'DEFAULT' ? 'DEFAULT' : command };
    }
  }
  return null;
}
