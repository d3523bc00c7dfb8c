import { distance } from 'fastest-levenshtein';
import { spend } from './effort.js';
import { isTypo } from './misspelling.js';
import { oneOf, shortened } from './phrases.js';
import { refuse, type Refusal } from './refusal.js';
import { gameTokens } from './tokens.js';

export interface Named<Id extends string> {
  id: Id;
  name: string;
  /** Other names that count as exact: "Pyke port", "CP". */
  aliases?: readonly string[];
}

export interface Names<Id extends string> {
  /** An exact name wins. Otherwise a prefix or the initials must fit just one name. For cards, any word may. */
  match(typed: string): Id | Refusal;
  /** Whether the text is a name, several names or a near miss: enough to tell a command from prose. */
  resembles(typed: string): boolean;
}

export interface IndexedNames<Id extends string> extends Names<Id> {
  /** Every name that the text could be. */
  fitting(typed: string): Id[];
}

interface Spelling<Id extends string> {
  named: Named<Id>;
  words: string[];
  joined: string;
}

const wordsOf = (text: string): string[] => gameTokens(text).map((token) => token.text);
const initials = (words: string[]): string => words.map((word) => word.charAt(0)).join('');
const MOST_LISTED = 8;
/** Searching this many spellings for a near miss costs as much effort as parsing one token. */
const SPELLINGS_A_TOKEN = 20;

const spellingsOf = <Id extends string>(named: Named<Id>): Spelling<Id>[] =>
  [named.name, named.id, ...(named.aliases ?? [])].map((text) => {
    const words = wordsOf(text);
    return { named, words, joined: words.join('') };
  });

function abbreviates(typed: string[], { words, joined }: Spelling<string>, anyWord: boolean): boolean {
  const text = typed.join('');
  if (joined.startsWith(text)) return true;
  const mainWords = words.filter((word) => word !== 'of');
  if (words.length > 1 && [initials(words), initials(mainWords)].includes(text)) return true;
  const isOnlyOf = typed.length === 1 && text === 'of';
  return anyWord && !isOnlyOf && typed.every((word) => words.includes(word));
}

function editsAllowed(length: number): number {
  if (length < 7) return 1;
  return length < 11 ? 2 : 3;
}

function misspells(text: string, { words, joined }: Spelling<string>): boolean {
  if (text.length < 4) return false;
  const slack = editsAllowed(text.length);
  const forms = [joined, joined.slice(0, text.length), ...words];
  return forms.some((form) => {
    if (Math.abs(form.length - text.length) > slack) return false;
    const edits = distance(text, form);
    return edits <= slack || (edits === 2 && isTypo(text, form));
  });
}

/**
 * Indexes the names of one kind.
 * @param kind with its article, as errors use it: "an area"
 * @param anyWord any word of a name will do, as for cards and characters
 */
export function namesOf<Id extends string>(
  kind: string,
  entries: readonly Named<Id>[],
  { anyWord = false }: { anyWord?: boolean } = {},
): IndexedNames<Id> {
  let indexed: Spelling<Id>[] | undefined;
  // The index is made on first use, since `deliver` starts a process for each mail and needs few of them.
  const spellings = (): Spelling<Id>[] => (indexed ??= entries.flatMap(spellingsOf));
  const where = (test: (spelling: Spelling<Id>) => boolean): Named<Id>[] => [
    ...new Set(
      spellings()
        .filter(test)
        .map(({ named }) => named),
    ),
  ];
  const listed = (some: readonly Named<Id>[]): string => oneOf(some.slice(0, MOST_LISTED).map((n) => n.name));

  function fits(words: string[]): Named<Id>[] {
    const text = words.join('');
    if (!text) return [];
    const exact = where(({ joined }) => joined === text);
    return exact.length > 0 ? exact : where((spelling) => abbreviates(words, spelling, anyWord));
  }

  function nearMisses(words: string[]): Named<Id>[] {
    const text = words.join('');
    spend(spellings().length / SPELLINGS_A_TOKEN);
    const closest = where(
      ({ joined }) =>
        text.length > 3 && Math.abs(joined.length - text.length) < 2 && distance(text, joined) === 1,
    );
    return closest.length > 0 ? closest : where((spelling) => misspells(text, spelling));
  }

  return {
    match(typed) {
      const words = wordsOf(typed);
      const [first, ...others] = fits(words);
      const quoted = `"${shortened(typed, 40)}"`;
      if (first && others.length === 0) return first.id;
      if (first) return refuse(`${quoted} could be ${listed([first, ...others])}. Write more of the name.`);
      const near = nearMisses(words);
      if (near.length > 0) return refuse(`${quoted} is not ${kind}. Did you mean ${listed(near)}?`);
      return refuse(
        `${quoted} is not ${kind}.${entries.length <= MOST_LISTED ? ` Write ${listed(entries)}.` : ''}`,
      );
    },
    fitting: (typed) => fits(wordsOf(typed)).map(({ id }) => id),
    resembles(typed) {
      const words = wordsOf(typed);
      return fits(words).length > 0 || nearMisses(words).length > 0;
    },
  };
}
