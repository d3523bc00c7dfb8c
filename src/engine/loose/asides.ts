/** Parts of a line that cancel or repeat its order, and so can be taken out or written out before it is read. */
import { wordsOf } from './words.js';

/** "2, no, make it 3" */
const CORRECTION =
  /^(.*?\w)[,.! ]+(?:no[,.! ]+)?(?:wait[,.! ]+)?(?:(?:actually|sorry|oops),? )?(?:make (?:it|that)|i mean) (.+)$/i;
/** "Zina and the doctor stay behind" */
const STAYING =
  /(?:^|[,.;] )(?:and |but |while )?((?:[\w'-]+ ){1,7})(?:stays?|remains?|sits? (?:it |this one )?out)(?: (?:behind|put|here|there|home|at home|where \w+ (?:is|are)))?(?=[,.;]|$)/i;

/** "A militia and a line each in Horon and Solvia wild" */
const EACH = /(?<=^|[.,;] )([^.,;]+?) (?:each (in|to|on|at)|(in|to|on|at) each of) ([^.;]+)/i;

/** The line with what goes to each of several places said once for each. */
export const withEachSpelledOut = (text: string, separator: string): string =>
  text.replace(EACH, (_, what: string, before?: string, after?: string, places: string = '') =>
    places
      .split(/,? and |, /)
      .map((place) => `${what} ${before ?? after} ${place}`)
      .join(separator),
  );

/** The first answer of a line that corrects itself, and the one that replaces it. */
export function correctionIn(text: string): { before: string; after: string } | null {
  const [, before, after] = CORRECTION.exec(text) ?? [];
  return before && after ? { before, after } : null;
}

/** The line without a clause that says who stays, and the words for those who do. */
export function stayersIn(text: string): { rest: string; stayers: string[] } | null {
  const [clause, who = ''] = STAYING.exec(text) ?? [];
  const rest = clause && text.replace(clause, '').replace(/^[,.; ]+/, '');
  return rest ? { rest, stayers: wordsOf(who).filter((word) => word !== 'and') } : null;
}
