/** The house card that each side plays in a battle. */
import { forkOf, nextFrom } from '../../../engine/next.js';
import { list, paragraph, type Block } from '../../../language/blocks.js';
import { oneOf } from '../../../language/phrases.js';
import { refuse } from '../../../language/refusal.js';
import { editionOf } from '../data/edition.js';
import { areaName, cardName, cardNameIn, houseName } from '../data/names.js';
import type { CardId, House } from '../data/shape.js';
import type { Thrones } from '../game.js';
import type { AskOf } from '../rules/asks.js';
import {
  battleOf,
  enemyOf,
  handOf,
  hiddenStrengths,
  houseOf,
  isVassal,
  possibleHand,
} from '../rules/board.js';
import { isForFight, linesOf, type OrderOf } from '../rules/orders.js';
import type { Board, View } from '../rules/state.js';
import { cardText, namedCardText } from '../words/cards.js';
import { inWhichFight, topicWith, writeIn } from '../words/line-parts.js';
import { fightAsItStands } from '../words/odds.js';
import { cardPieceIn } from '../words/pieces.js';
import { declineFault, declining, isAskedToDecline, offerToDecline, withDeclining } from './decline.js';
import { listed, type DecisionOf, type Wording } from './define.js';
import { battleWords, nicknames } from './vocabulary.js';

export const cardWording: Wording<OrderOf<'card'>> = {
  verbs: { card: { topic: 'card', forms: 'CARD <name>, or CARD <name> IN <area>', names: ['cards'] } },
  write: (line, edition) =>
    `CARD ${line.alike ? cardName(line.card) : cardNameIn(edition, line.card)}${writeIn(line.battle)}`,
  explain(line, view) {
    const text = cardText(editionOf(view).card(line.card)).replace(/\.$/, '');
    return `Play ${cardName(line.card)} ${inWhichFight(line)} (${text}).`;
  },
  topic: ({ battle }) => topicWith('card', battle),
};

export function notOwnCard(board: Board, house: House, card: CardId): string | null {
  if ([...possibleHand(board, house), ...houseOf(board, house).discards].includes(card)) return null;
  const owner = Object.keys(board.houses).find((other) => houseOf(board, other).cards.includes(card));
  return `${cardName(card)} is ${owner ? `a ${houseName(owner)} card` : 'not one of your cards'}.`;
}

export function unclearCard(board: Board, { alike }: OrderOf<'card'>): string | null {
  const names = alike?.map((card) => cardNameIn(editionOf(board), card));
  return names ? `That could be ${oneOf(names)}. Write more of the name.` : null;
}

/** The enemy's cards, or for a hidden hand their strengths. */
function enemyCards(view: View, enemy: House): Block[] {
  const { hidden } = houseOf(view, enemy);
  const lead = `${fightAsItStands(view)} ${houseName(enemy)} has`;
  if (hidden && !isVassal(view, enemy))
    return [paragraph(`${lead} hidden cards of the strengths ${hiddenStrengths(view, enemy).join(', ')}.`)];
  return [
    paragraph(`${lead} ${hidden ? `${hidden} of ` : ''}these cards, as their owner reads them:`),
    list(...possibleHand(view, enemy).map((id) => namedCardText(editionOf(view).card(id)))),
  ];
}

/** What tells a card from the others in the hand: "my 4", "the weakest", "the one with the sword". */
function descriptionsOf(view: View, seat: House, id: CardId): string[] {
  const card = editionOf(view).card(id);
  const others = handOf(view, seat).flatMap((other) => (other === id ? [] : editionOf(view).card(other)));
  const byStrength = ['play', 'use', 'with', 'strength'].map((word) => `${word} ${card.strength}`);
  const withIcon = (icon: string): string[] => [`1 with ${icon}`, `1 with ${icon}s`, `${icon} card`];
  return [
    ...(others.every(({ strength }) => strength !== card.strength)
      ? [...byStrength, `${card.strength} card`]
      : []),
    ...(others.every(({ strength }) => strength < card.strength)
      ? ['strongest', 'highest', 'biggest', 'stronger', 'higher', 'big gun']
      : []),
    ...(others.every(({ strength }) => strength > card.strength)
      ? ['weakest', 'lowest', 'weaker', 'lower', 'cheapest']
      : []),
    ...(card.swords > 0 && others.every(({ swords }) => swords === 0) ? withIcon('sword') : []),
    ...(card.forts > 0 && others.every(({ forts }) => forts === 0) ? withIcon('fort') : []),
  ];
}

const cardAlone = listed<'card', OrderOf<'card'>>(cardWording, {
  takes: ({ fight }, order) => order.type === 'card' && isForFight(order, fight),
  answers: (_, { cards }) => cards.map((id) => ({ type: 'card', card: id })),
  pieces: (view, _ask, line) => [cardPieceIn(view, line.card)],
  fault(view, { seat, cards }, line) {
    if (line.alike) return unclearCard(view, line);
    if (cards.includes(line.card)) return null;
    const where = handOf(view, seat).includes(line.card)
      ? 'cannot be played again in this battle'
      : 'is discarded';
    return notOwnCard(view, seat, line.card) ?? `${cardName(line.card)} ${where}.`;
  },
  forced: (view, { seat, cards: [only, another] }) =>
    only && !another && !isAskedToDecline(view, seat) ? [{ type: 'card', card: only }] : null,
  fallback(view, { cards }) {
    const strength = (id: CardId): number => editionOf(view).card(id).strength;
    const weakest = cards.reduce((least, id) => (strength(id) <= strength(least) ? id : least));
    return [{ type: 'card', card: weakest }];
  },
  title: (_, { fight }) => `your card for ${areaName(fight.area)}`,
  prompt(view, { seat }) {
    const battle = battleOf(view);
    const enemy = enemyOf(battle, seat);
    if (battle.cards[enemy]) return `${fightAsItStands(view)} Pick your house card.`;
    return [
      ...enemyCards(view, enemy),
      paragraph(`${offerToDecline(view, seat) ?? ''} Pick your house card:`.trim()),
    ];
  },
  note: (view, _, line) => cardText(editionOf(view).card(line.card)),
  vocabulary: (view, { seat }) => ({
    verbs:
      'play, card, house card, use, send, send in, field, lead, throw, put, put down, take, commit, hc, throw away, unleash, release, burn, dump, discard, spend, waste, sacrifice, defend, attack, fight, bring, bring out, lay, drop',
    context: `${battleWords(view, seat)}, ser, lady, uncle, old, good old`,
    aliases: (piece) =>
      piece.kind === 'card'
        ? [nicknames(piece) ?? [], ...descriptionsOf(view, seat, piece.id)].join()
        : undefined,
    about: ({ id, kind }) => (kind === 'card' ? `${editionOf(view).card(id).strength}, strength` : undefined),
  }),
});

export const card: DecisionOf<'card'> = {
  ...cardAlone,
  additions: declining,
  check(view, ask, answer) {
    const fault = linesOf(answer, 'decline')
      .map((line) => declineFault(view, ask.seat, line))
      .find(Boolean);
    const others = answer.filter(({ type }) => type !== 'decline');
    return fault ? refuse(fault) : cardAlone.check(view, ask, others);
  },
  next: nextFrom<Thrones, AskOf<'card'>>((view, { seat, cards }) => {
    const fork = forkOf<Thrones>(
      cards.map((id) => ({ pieces: [cardPieceIn(view, id)], answer: [{ type: 'card', card: id }] })),
    );
    return withDeclining(view, seat, fork);
  }),
};
