/** Parts of a line that cancel or repeat its order, and so can be taken out or written out before it is read. */
import { wordsOf } from './words.js';

/** "2, no, make it 3", "Robb, no wait, Eddard" */
const CORRECTION =
  /^(.*?\w)[,.! ]+(?:(?:no|sorry|oops)[,.! ]+){0,2}(?:(?:wait|actually|make (?:it|that)|i mean|scratch that)[,.! ]+(?:(?:no|sorry)[,.! ]+)?){1,3}(.+)$/i;
/** "Zina and the doctor stay behind" */
const STAYING =
  /(?:^|[,.;] )(?:and |but |while )?((?:[\w'-]+ ){1,7}?)(?:(?:is )?(?:hurt|wounded|injured) so s?he |can |should |will )?(?:stays?|remains?|rests|(?<=can |should |will )rest|sits? (?:it |this one )?out)(?: (?:behind|put|here|there|home|at home|where \w+ (?:is|are)))?(?=[,.;]|$)/i;

/** "A militia and a line each in Horon and Solvia wild" */
const EACH =
  /(?<=^|[.,;] )([^.,;]+?) (?:each (in|to|on|at|for)|(in|to|on|at|for) each of) ([^.;]+?)(?=$|[.;]|, [^,.;]* (?:in|to|on|at) )/i;

/** The line with what goes to each of several places said once for each. */
export const withEachSpelledOut = (text: string, separator: string): string =>
  text.replace(EACH, (_, what: string, before?: string, after?: string, places: string = '') =>
    places
      .split(/,? and |, /)
      .map((place) => `${what} ${before ?? after} ${place}`)
      .join(separator),
  );

/** "Two ships from Pyke, one to the port and one to Ironman's Bay" */
const TWO_APART =
  /\b(?:2|two|both) (\w+?)(?:s|(?<=foot)men)\b([^,.:;]*)[,:] (?:1|one) ([^,.;]+?)(?:,| and|, and)? (?:1|one|the other) /i;

/** The line with each of two units named, in place of their total. */
export const withPairSpelledOut = (text: string): string =>
  text.replace(TWO_APART, (_, stem: string, source: string, first: string) => {
    const unit = /foot$/i.test(stem) ? 'footman' : stem;
    return `${source} 1 ${unit} ${first} and 1 ${unit} `;
  });

/** "Pyke to Seagard, then Lannisport to Riverrun. Leave power both times" */
const FOR_BOTH = /^(.+?),? then (.+?)[.,] ([^.,]+?) (?:both times|each time|in both(?: places)?)$/i;

/** The line with what holds for both of its answers said after each. */
export const withBothSpelledOut = (text: string): string =>
  text.replace(FOR_BOTH, '$1 and $3, then $2 and $3');

/** The line with "and everything else" as a sentence of its own. What that is depends on the orders before it. */
export const withRestApart = (text: string): string =>
  text.replace(/,? and (?=every(?:thing|one|body) else )/i, '. ');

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
