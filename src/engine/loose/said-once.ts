/** Writes out for each of several things what a line says only once. */
import { namedIn } from './collectives.js';
import { withNamesakes } from './namesakes.js';
import type { Budget, Question } from './question.js';
import { wordsOf } from './words.js';

/** "A militia and a line each in Horon and Solvia wild" */
const EACH =
  /(?<=^|[.,;] )([^.,;]+?) (?:each (in|to|on|at|for)|(in|to|on|at|for) each of) ([^.;]+?)(?=$|[.;]|, [^,.;]* (?:in|to|on|at) )/i;

/** The line with what goes to each of several places said once for each. */
const withEachSpelledOut = (text: string, separator: string): string =>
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
const withPairSpelledOut = (text: string): string =>
  text.replace(TWO_APART, (_, stem: string, source: string, first: string) => {
    const unit = /foot$/i.test(stem) ? 'footman' : stem;
    return `${source} 1 ${unit} ${first} and 1 ${unit} `;
  });

/** "Pyke to Seagard, then Lannisport to Riverrun. Leave power both times" */
const FOR_BOTH = /^(.+?),? then (.+?)[.,] ([^.,]+?) (?:both times|each time|in both(?: places)?)$/i;

/** The line with what holds for both of its answers said after each. */
const withBothSpelledOut = (text: string): string => text.replace(FOR_BOTH, '$1 and $3, then $2 and $3');

/** The line with "and everything else" as a sentence of its own. What that is depends on the orders before it. */
const withRestApart = (text: string): string =>
  text.replace(/,? and (?=every(?:thing|one|body) else )/i, '. ');

const PASSED_OTHER = /(?<=\b(?:pass(?: with| on)?|skip) )the other(?: one| raid| march)?$/i;

/** Where a line answers for one of two turns, "pass with the other one" is the answer for the second. */
function withOtherNamed({ decision, view, ask, saved }: Question, text: string): string {
  if (!PASSED_OTHER.test(text)) return text;
  const origins = decision.next?.(view, ask, saved, []).pieces.filter(({ kind }) => kind === 'origin') ?? [];
  const named = namedIn(wordsOf(text), origins);
  const [other, third] = origins.filter((piece) => !named.includes(piece));
  return other && !third && named.length > 0 ? text.replace(PASSED_OTHER, other.name) : text;
}

export function saidForEach(question: Question, text: string, budget: Budget): string {
  const isDraft = question.decision.draft !== undefined;
  const turns = withBothSpelledOut(withOtherNamed(question, text));
  const places = /\beach\b/i.test(turns) ? withNamesakes(question, turns, budget) : turns;
  const forEach = withEachSpelledOut(places, isDraft ? '; ' : ' and ');
  return withPairSpelledOut(isDraft ? withRestApart(forEach) : forEach);
}
