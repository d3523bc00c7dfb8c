/** Spells out things that are called by what their names share: "both watches", "the three Solvia environs". */
import type { Piece } from '../ruleset.js';
import { COUNT, membersOf, withCollectives } from './collectives.js';
import { labelOf } from './likeness.js';
import type { Budget, Question } from './question.js';
import { phrasesIn } from './vocabulary.js';
import { isFormOf, wordsOf } from './words.js';

const NAMESAKES = new RegExp(
  `\\b(?:(?<both>both)(?: of)?(?: the| my)?|(?:all(?: the| my)?|the|my) (?<count>${COUNT})) (?<first>[a-z]+)(?: (?<second>[a-z]+))?`,
  'gi',
);
/** These stand for the rest of each name. */
const NOUNS = /^(?:ones|environs|areas|places|spots)$/i;

function namesakesOf(question: Question, typed: string[], budget: Budget): Piece[] {
  const includes = ({ name, place }: Piece): boolean =>
    place !== undefined &&
    typed.every((word) => labelOf(name).words.some((own) => isFormOf(word, own))) &&
    labelOf(name).words.length > typed.length;
  return membersOf(question, { nouns: '', includes }, budget).filter(({ name }) => !/^\d/.test(name));
}

const isCollective = ({ decision, view, ask, saved }: Question, typed: string): boolean =>
  (decision.vocabulary?.(view, ask, saved).collectives ?? []).some(({ nouns }) =>
    phrasesIn(nouns).includes(typed.toLowerCase()),
  );

export function withNamesakes(question: Question, text: string, budget: Budget): string {
  return text.replace(
    NAMESAKES,
    (whole: string, both: string = '', count: string = '', first: string = '', second: string = '') => {
      const said = both ? 2 : Number(wordsOf(count)[0]);
      const hasNoun = NOUNS.test(second);
      const ways = [
        { typed: hasNoun ? first : `${first} ${second}`, after: '', isPlural: hasNoun || /s$/i.test(second) },
        { typed: first, after: second && ` ${second}`, isPlural: /s$/i.test(first) },
      ];
      for (const { typed, after } of ways.filter(
        (way) => way.isPlural && !isCollective(question, way.typed) && budget.steps > 0,
      )) {
        const members = namesakesOf(question, wordsOf(typed), budget);
        if (said > 1 && members.length === said) return members.map(({ name }) => name).join(' and ') + after;
      }
      return whole;
    },
  );
}

/** The text with a name for each thing that it speaks of together with others. See `withCollectives`. */
export const withGroupsNamed = (
  question: Question,
  text: string,
  budget: Budget,
  hasExceptions: boolean = false,
): string => withCollectives(question, withNamesakes(question, text, budget), budget, hasExceptions);
