/** Parts of a line that cancel an order or add nothing to it, and so can be taken out before it is read. */
import { wordsOf } from './words.js';

/** "2, no, make it 3", "Robb, no wait, Eddard" */
const CORRECTION =
  /^(.*?\w)[,.! ]+(?:(?:no|sorry|oops)[,.! ]+){0,2}(?:(?:wait|actually|make (?:it|that)|i mean|scratch that)[,.! ]+(?:(?:no|sorry)[,.! ]+)?){1,3}(.+)$/i;
/** "Zina and the doctor stay behind" */
const STAYING =
  /(?:^|[,.;] )(?:and |but |while )?((?:[\w'-]+ ){1,7}?)(?:(?:is )?(?:hurt|wounded|injured) so s?he |can |should |will )?(?:stays?|remains?|rests|(?<=can |should |will )rest|sits? (?:it |this one )?out)(?: (?:behind|put|here|there|home|at home|where \w+ (?:is|are)))?(?=[,.;]|$)/i;

/** The first answer of a line that corrects itself, and the one that replaces it. */
export function correctionIn(text: string): { before: string; after: string } | null {
  const [, before, after] = CORRECTION.exec(text) ?? [];
  // "Robb, wait, no" takes an answer back, and gives no other.
  return before && after && !/^no\W*$/i.test(after) ? { before, after } : null;
}

/** The line without a clause that says who stays, and the words for those who do. */
export function stayersIn(text: string): { rest: string; stayers: string[] } | null {
  const [clause, who = ''] = STAYING.exec(text) ?? [];
  const rest = clause && text.replace(clause, '').replace(/^[,.; ]+/, '');
  return rest ? { rest, stayers: wordsOf(who).filter((word) => word !== 'and') } : null;
}
