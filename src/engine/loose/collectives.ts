/** Spells out words that stand for several things: "both seas", "all four", "the other two", "everywhere else". */
import type { Piece } from '../ruleset.js';
import type { Budget, Question } from './question.js';
import { labelOf, fitToName, joined, Fit } from './likeness.js';
import { phrasesIn, type Collective } from './vocabulary.js';
import { NUMBERS, wordsOf } from './words.js';

const COUNT = `(?:\\d+|${NUMBERS.join('|')})`;
const WHOLE = '(?:both|all|each|every)(?: of)?(?: (?:the|my|them))?';
const REST = '(?:(?:all )?(?:the|my) |all |both )?(?:rest(?: of (?:the|my|them))?|others|other|remaining)';
const ELSE = '(?:every(?:where|thing|one|body)|all) else|elsewhere';

function patternFor({ nouns, isEverything }: Collective<Piece>): RegExp {
  const noun = `(?:${phrasesIn(nouns)
    .toSorted((a, b) => b.length - a.length)
    .join('|')})`;
  const tail = `(?: (?<count>${COUNT}))?(?: of (?:them|us|my|the))?(?: ${noun})${isEverything ? '?' : ''}`;
  const alone = isEverything
    ? `(?<else>${ELSE}|everywhere)|every(?:one|body|thing)(?: who can)?`
    : `(?:(?:the|my) )?(?:(?<number>${COUNT}) )?${noun}`;
  return new RegExp(`\\b(?:(?:(?<rest>${REST})|(?<whole>${WHOLE}))${tail}|${alone})\\b`, 'i');
}

function isNamedIn(words: string[], name: string): boolean {
  const spans = words.flatMap((_, at) => [1, 2, 3].map((length) => words.slice(at, at + length)));
  return spans.some((typed) => (fitToName(typed, joined(typed), labelOf(name)) ?? Infinity) <= Fit.skeleton);
}

function membersOf(
  { decision, view, ask, saved }: Question,
  collective: Collective<Piece>,
  budget: Budget,
): Piece[] {
  const piecesAfter = (path: string[]): Piece[] => decision.next?.(view, ask, saved, path).pieces ?? [];
  const first = collective.among?.() ?? piecesAfter([]);
  const isAmongFirst = first.some((piece) => collective.includes(piece));
  budget.steps -= isAmongFirst ? 1 : first.length;
  const pieces = isAmongFirst ? first : first.flatMap(({ id }) => piecesAfter([id]));
  return [
    ...new Map(
      pieces.filter((piece) => collective.includes(piece)).map((piece) => [piece.id, piece]),
    ).values(),
  ];
}

/** The members that "except" names, and the text after them. In "except Anell, half there", "there" is Anell. */
function exceptionsIn(text: string, members: Piece[]): { excepted: Piece[]; after: string } {
  const [opening] = /^,? (?:except(?: for)?|but|apart from|other than) /i.exec(text) ?? [];
  const words = opening ? text.slice(opening.length).split(/(?=[ ,.;])/) : [];
  const isNaming = (word: string): boolean =>
    word.trim() === 'and' || members.some(({ name }) => isNamedIn(wordsOf(word), name));
  const end = words.findIndex((word) => !isNaming(word));
  const list = words.slice(0, end < 0 ? words.length : end).join('');
  const excepted = members.filter(({ name }) => isNamedIn(wordsOf(list), name));
  if (!opening || excepted.length === 0) return { excepted: [], after: text };
  const after = text.slice(opening.length + list.length);
  return { excepted, after: after.replace(/\bthere\b|(?<=^,? )(?:which|who)\b/i, list) };
}

/** The text with the members' names in place of the collective. It is unchanged if it gives a wrong count. */
function spelledOut(question: Question, text: string, collective: Collective<Piece>, budget: Budget): string {
  const match = patternFor(collective).exec(text);
  if (!match) return text;
  const [before, following] = [text.slice(0, match.index), text.slice(match.index + match[0].length)];
  const all = membersOf(question, collective, budget);
  const { excepted, after } = exceptionsIn(following, all);
  const { rest = '', whole = '', number = '', count = number, else: elsewhere } = match.groups ?? {};
  const others = wordsOf(`${before} ${after}`);
  const isLeft = (piece: Piece): boolean => !collective.isAnswered?.(piece) && !isNamedIn(others, piece.name);
  const names = (rest || elsewhere ? all.filter(isLeft) : all).filter((piece) => !excepted.includes(piece)).map((piece) => collective.spell?.(piece) ?? piece.name);
  const said = /both/i.test(rest + whole) ? 2 : Number(wordsOf(count)[0] ?? names.length);
  return names.length > 0 && names.length === said ? `${before}${names.join(' and ')}${after}` : text;
}

/** The narrower collectives come first, so that "the rest" leaves out what they stand for. */
export function withCollectives(question: Question, text: string, budget: Budget): string {
  const { decision, view, ask, saved } = question;
  const collectives = decision.vocabulary?.(view, ask, saved).collectives ?? [];
  return collectives
    .toSorted((a, b) => Number(a.isEverything ?? false) - Number(b.isEverything ?? false))
    .reduce((line, collective) => spelledOut(question, line, collective, budget), text);
}
