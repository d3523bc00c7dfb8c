/** A turn in the open draft, and the choice of a whole hand in the thematic one. */
import type { Fork } from '../../../../engine/next.js';
import type { Piece } from '../../../../engine/ruleset.js';
import type { Vocabulary } from '../../../../engine/loose/vocabulary.js';
import { owed } from '../../../../engine/verdicts.js';
import { linesToCopy, list, paragraph, type Block } from '../../../../language/blocks.js';
import { allOf } from '../../../../language/phrases.js';
import { refuse } from '../../../../language/refusal.js';
import { editionOf } from '../../data/edition.js';
import { cardNameIn, houseName } from '../../data/names.js';
import type { CardId, House } from '../../data/shape.js';
import { decision, type Wording } from '../../decisions/define.js';
import { nicknames } from '../../decisions/vocabulary.js';
import type { Thrones } from '../../game.js';
import { houseOf } from '../../rules/board.js';
import type { Order, OrderOf } from '../../rules/orders.js';
import type { Board } from '../../rules/state.js';
import { namedCardText } from '../../words/cards.js';
import { cardPieceIn } from '../../words/pieces.js';
import { FIRST_SET, SECOND_SET } from '../card-sets.js';
import { HAND } from './data.js';
import { cardsOfSet, filled, lacking, needsOf, poolOf, printed, strongestFirst, takeable } from './pool.js';
import { cardsNamed } from './steps.js';

export const draftWording: Wording<OrderOf<'draft'>> = {
  verbs: {
    draft: {
      topic: 'draft',
      forms: 'DRAFT <card>, or DRAFT <card>, <card>',
      names: ['cards'],
      part: 'drafts',
    },
  },
  write: ({ cards }, edition) => `DRAFT ${cards.map((card) => cardNameIn(edition, card)).join(', ')}`,
  explain(line, view, _, answer) {
    if (line !== answer[0]) return null;
    const names = cardsNamed(answer).map((card) => cardNameIn(editionOf(view), card));
    const isRanked = names.length > 1 && view.agenda[0]?.type === 'draft';
    return isRanked
      ? `In each turn, take the first that you can of ${allOf(names)}.`
      : `Take ${allOf(names)}.`;
  },
  topic: () => 'draft',
  subject: ({ cards }) => (cards.length === HAND.length ? 'the whole hand' : cards.join()),
};

/** A line for each card, so that no line of a long list is too long to read. */
export const drafting = (cards: readonly CardId[]): OrderOf<'draft'>[] =>
  cards.map((card) => ({ type: 'draft', cards: [card] }));

const nameOf = (board: Board, card: CardId): string => cardNameIn(editionOf(board), card);

const cardList = (board: Board, cards: CardId[]): Block =>
  list(...cards.map((card) => namedCardText(editionOf(board).card(card))));

const takes = (_: unknown, order: Order): boolean => order.type === 'draft';

const VOCABULARY: Pick<Vocabulary<Piece, never>, 'verbs' | 'context' | 'aliases'> = {
  verbs: 'draft, take, pick, choose, keep, grab, want, have',
  context:
    'card, ser, next, failing that, otherwise, or, or else, most, for 0, for 1, for 2, for 3, for 4, in that order, in order, preference, followed by, second, third, last, finally, if gone, if taken, if hes gone, if shes gone, if hes taken, if shes taken, if he is gone, if she is gone, if not',
  aliases: nicknames,
};

function whyNot(board: Board, house: House, card: CardId): string {
  const name = nameOf(board, card);
  if (poolOf(board).includes(card))
    return `You have no room for ${name}, of strength ${printed(board, card)}.`;
  const holder = Object.keys(board.houses).find((each) => houseOf(board, each).cards.includes(card));
  if (holder === house) return `You have ${name} already.`;
  return holder ? `${houseName(holder)} has taken ${name}.` : `${name} is not in the pool.`;
}

/** A list that would fill the house's hand if nobody else took a card of it. */
export function sampleList(board: Board, house: House): CardId[] {
  const { cards } = houseOf(board, house);
  const own = (card: CardId): number => Number(editionOf(board).card(card).house === house);
  const offered = takeable(board, house).toSorted((a, b) => own(b) - own(a));
  return strongestFirst(board, filled(board, cards, offered).slice(cards.length));
}

function listFork(board: Board, open: CardId[], chosen: CardId[]): Fork<Thrones> {
  const branches = open.map((card, at) => ({
    piece: cardPieceIn(board, card),
    follow: () => listFork(board, open.toSpliced(at, 1), [...chosen, card]),
  }));
  return { branches, answer: chosen.length > 0 ? drafting(chosen) : null };
}

export const draft = decision<'draft'>(draftWording, {
  takes,
  check(view, { seat }, answer) {
    const [named, open] = [cardsNamed(answer), takeable(view, seat)];
    if (named.length === 0) return owed('You still owe your pick: DRAFT <card>.');
    if (named.some((card) => open.includes(card))) return 'complete';
    const reason =
      named.length === 1 ? whyNot(view, seat, named[0] ?? '') : 'You can take none of those cards.';
    return refuse(`${reason} You need the strengths ${allOf(needsOf(view, seat).map(String))}.`);
  },
  offer: (view, { seat }) => [drafting(sampleList(view, seat))],
  firstFork: (view, { seat }) => listFork(view, takeable(view, seat), []),
  forced(view, { seat }) {
    const open = takeable(view, seat);
    return open.length === 1 ? drafting(open) : null;
  },
  // The list that the house has sent goes on answering until it has no card left to take.
  standing(view, { seat }) {
    const open = takeable(view, seat);
    const wishes = (houseOf(view, seat).wishes ?? []).filter((card) => open.includes(card));
    return wishes.length > 0 ? drafting(wishes) : null;
  },
  title: () => 'your pick in the draft',
  question: (view, { seat }) => [
    paragraph(
      `You need cards of the strengths ${allOf(needsOf(view, seat).map(String))}. Name as many as you like, best first. ` +
        'In each of your turns the judge takes the first that is free and fits, and asks again only when none is left. ' +
        'The list is secret.',
    ),
    paragraph('An example to change:'),
    linesToCopy(...drafting(sampleList(view, seat)).map((line) => draftWording.write(line, editionOf(view)))),
    paragraph('You can take:'),
    cardList(view, takeable(view, seat)),
  ],
  vocabulary: () => VOCABULARY,
});

const setsOf = (board: Board, house: House): CardId[][] =>
  [FIRST_SET, SECOND_SET].map((set) => cardsOfSet(board, house, set));

export const ownChoice = (board: Board, house: House): CardId[] =>
  strongestFirst(board, setsOf(board, house).flat());

function handFork(board: Board, house: House, saved: CardId[], chosen: CardId[]): Fork<Thrones> {
  const hand = [...saved, ...chosen];
  const needs = lacking(board, hand);
  const open = ownChoice(board, house).filter(
    (card) => !hand.includes(card) && needs.includes(printed(board, card)),
  );
  return {
    branches: open.map((card) => ({
      piece: cardPieceIn(board, card),
      follow: () => handFork(board, house, saved, [...chosen, card]),
    })),
    answer: needs.length === 0 ? drafting(chosen) : null,
    unfinished: drafting(chosen),
  };
}

export const hand = decision<'hand'>(draftWording, {
  draft: 'mail',
  takes,
  check(view, { seat }, answer) {
    const named = cardsNamed(answer);
    const foreign = named.find((card) => !ownChoice(view, seat).includes(card));
    if (foreign) return refuse(`${nameOf(view, foreign)} is not a ${houseName(seat)} card.`);
    const surplus = named.find((card) => !filled(view, [], named).includes(card));
    if (surplus)
      return refuse(
        `${nameOf(view, surplus)} is one card of strength ${printed(view, surplus)} too many: a hand has ${HAND.join(', ')}. To choose afresh, write CLEAR above your cards.`,
      );
    const needs = lacking(view, named);
    return needs.length > 0
      ? owed(`Your hand still lacks the strengths ${allOf(needs.map(String))}.`)
      : 'complete';
  },
  offer: (view, { seat }) => setsOf(view, seat).map(drafting),
  firstFork: (view, { seat }, saved) => handFork(view, seat, cardsNamed(saved), []),
  fallback: (view, { seat }, saved) =>
    drafting(filled(view, cardsNamed(saved), editionOf(view).cardsOf(seat))),
  title: () => 'your seven house cards',
  question: (view, { seat }) => [
    paragraph(`Choose seven of your house's cards, with the strengths ${HAND.join(', ')}.`),
    paragraph('An example to change:'),
    linesToCopy(
      ...drafting(editionOf(view).cardsOf(seat)).map((line) => draftWording.write(line, editionOf(view))),
    ),
    paragraph('You choose among:'),
    cardList(view, ownChoice(view, seat)),
  ],
  vocabulary: () => VOCABULARY,
});
