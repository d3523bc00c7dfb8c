/** Spells out words that stand for several things: "both seas", "all four", "the other two", "everywhere else". */
import type { Piece } from '../ruleset.js';
import type { Budget, Question } from './question.js';
import { labelOf, fitToName, joined, Fit } from './likeness.js';
import { phrasesIn, type Collective } from './vocabulary.js';
import { JOINING, NUMBERS, wordsOf } from './words.js';

export const COUNT = `(?:\\d+|${NUMBERS.join('|')})`;
/** The number of "support +1 at sea" belongs to the order, and counts nothing. */
const NO_STRENGTH = '(?<![+-] ?|(?:plus|minus|def|defend|defen[cs]e|march|support) )';
const WHOLE = '(?:both|all|each|every)(?: of)?(?: (?:the|my|them))?';
const REST =
  '(?:(?:(?:all|both) (?:of )?|each of )?(?:the|my) |all |both )?(?:rest(?: of (?:the|my|them))?|others|other|remaining|last(?= two| three))';
const ELSE = '(?:every(?:where|thing|one|body)|all) else|elsewhere';

function patternFor({ nouns, isEverything }: Collective<Piece>): RegExp {
  const noun = `(?:${phrasesIn(nouns)
    .toSorted((a, b) => b.length - a.length)
    .join('|')})`;
  const tail = `(?: (?<count>${COUNT}))?(?: of (?:them|us|mine|my|the))?(?: ${noun}(?: all| both)?)${isEverything ? '?' : ''}`;
  const alone = isEverything
    ? `(?<else>${ELSE}|everywhere)|every(?:one|body|thing)(?: who can)?`
    : `(?:(?:the|my) )?(?:${NO_STRENGTH}(?<number>${COUNT}) )?${noun}(?! else)(?: all| both)?`;
  return new RegExp(`\\b(?:(?:(?<rest>${REST})|(?<whole>${WHOLE}))${tail}|${alone})\\b`, 'i');
}

const fitOf = (typed: string[], { name }: Piece): number =>
  fitToName(typed, joined(typed), labelOf(name)) ?? Infinity;

/** The members that the words name. "Winterfell" does not name its port as well, nor "Blackwater Bay" another bay. */
export function namedIn(words: string[], members: Piece[]): Piece[] {
  const bestFor = (typed: string[]): Piece[] => {
    const best = Math.min(Fit.skeleton, ...members.map((piece) => fitOf(typed, piece)));
    return members.filter((piece) => fitOf(typed, piece) === best);
  };
  const named: Piece[] = [];
  for (let at = 0; at < words.length; at++) {
    const longest = [3, 2, 1]
      .map((length) => words.slice(at, at + length))
      .find((typed) => bestFor(typed).length > 0);
    if (!longest) continue;
    named.push(...bestFor(longest));
    at += longest.length - 1;
  }
  return members.filter((piece) => named.includes(piece));
}

export function membersOf(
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

/** The members that the text lists after one of these openings, and the text that follows them. */
function listAfter(
  opening: RegExp,
  text: string,
  members: Piece[],
): { listed: Piece[]; list: string; after: string } | null {
  const [lead] = opening.exec(text) ?? [];
  if (!lead) return null;
  const words = text.slice(lead.length).split(/(?=[ ,.;])/);
  const isNaming = (word: string): boolean =>
    /^ ?(?:and|the)$/.test(word) || namedIn(wordsOf(word), members).length > 0;
  const end = words.findIndex((word) => !isNaming(word));
  const list = words
    .slice(0, end < 0 ? words.length : end)
    .join('')
    .replace(/ (?:and|the|and the)$/, '');
  const listed = namedIn(wordsOf(list), members);
  return listed.length > 0 ? { listed, list, after: text.slice(lead.length + list.length) } : null;
}

/**
 * The members that are meant, as the words after a collective narrow them down, and the text after those words.
 * @param hasOrder whether words stand before the collective
 */
function narrowed(members: Piece[], text: string, hasOrder: boolean): { meant: Piece[]; after: string } {
  const located = listAfter(/^ (?:at|in|on|of|from) /i, text, members);
  if (located) return { meant: located.listed, after: located.after };
  const excepted = listAfter(/^,? (?:except(?: for)?|but|apart from|other than) /i, text, members);
  if (!excepted) return { meant: members, after: text };
  // In "except Anell, half there", "there" is Anell.
  const after = excepted.after.replace(
    /\bthere\b|^,? (?:which|who)\b/i,
    (word) => `${word === 'there' ? '' : ', '}${excepted.list}`,
  );
  const meant = members.filter((piece) => !excepted.listed.includes(piece));
  // In "full for all except Anell half", the last word is Anell's.
  const [next] = wordsOf(after);
  const isOwnOrder =
    hasOrder && after === excepted.after && after.startsWith(' ') && next && !JOINING.has(next);
  return { meant, after: isOwnOrder ? `; ${excepted.list}${after}` : after };
}

/** The text with the members' names in place of the collective. It is unchanged if it gives a wrong count. */
function spelledOut(
  question: Question,
  text: string,
  collective: Collective<Piece>,
  budget: Budget,
  hasExceptions: boolean,
): string {
  const match = patternFor(collective).exec(text);
  if (!match) return text;
  const [before, following] = [text.slice(0, match.index), text.slice(match.index + match[0].length)];
  const { meant, after } = narrowed(
    membersOf(question, collective, budget),
    following,
    wordsOf(before).length > 0,
  );
  const { rest = '', whole = '', number = '', count = number, else: elsewhere } = match.groups ?? {};
  const { decision, view, ask, saved } = question;
  const rivals = [
    ...meant,
    ...(decision.next?.(view, ask, saved, []).pieces ?? []).filter(({ id }) =>
      meant.every((piece) => piece.id !== id),
    ),
  ];
  const named = namedIn(wordsOf(`${before} ${after}`), rivals);
  const isLeft = (piece: Piece): boolean => !collective.isAnswered?.(piece) && !named.includes(piece);
  const exceptions = hasExceptions ? namedIn(wordsOf(after), rivals) : [];
  const members = meant.filter(
    (piece) => !(rest || elsewhere) || isLeft(piece) || exceptions.includes(piece),
  );
  // Those who stand together are named together, since they make one clause.
  const byPlace = members.toSorted(
    (a, b) =>
      members.findIndex(({ place }) => place === a.place) -
      members.findIndex(({ place }) => place === b.place),
  );
  const names = byPlace.flatMap((piece) =>
    exceptions.includes(piece) || collective.isExempt?.(piece, wordsOf(after))
      ? []
      : (collective.spell?.(piece) ?? piece.name),
  );
  const size = members.reduce((sum, piece) => sum + (collective.sizeOf?.(piece) ?? 1), 0);
  const unsaid = /other$/i.test(match[0]) ? 1 : size;
  const said = /both/i.test(rest + whole) ? 2 : Number(wordsOf(count)[0] ?? unsaid);
  if (names.length === 0 || size !== said) return text;
  // The rest have a clause of their own, and do not go on with the list before them.
  const opening = /else|rest/i.test(match[0]) ? before.replace(/,? and $/, '; ') : before;
  return `${opening}${[...new Set(names)].join(' and ')}${after}`;
}

/**
 * The narrower collectives come first, so that "the rest" leaves out what they stand for.
 * @param hasExceptions whether a member that the line goes on to name is left out, since it gets an order of its own
 */
export function withCollectives(
  question: Question,
  text: string,
  budget: Budget,
  hasExceptions: boolean = false,
): string {
  const { decision, view, ask, saved } = question;
  const collectives = decision.vocabulary?.(view, ask, saved).collectives ?? [];
  return collectives
    .toSorted((a, b) => Number(a.isEverything ?? false) - Number(b.isEverything ?? false))
    .reduce((line, collective) => spelledOut(question, line, collective, budget, hasExceptions), text);
}
