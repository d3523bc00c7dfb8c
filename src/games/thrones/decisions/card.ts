/** House cards: the one that a combatant plays, and the one that the Watch's best bidder takes back. */
import { editionOf } from '../data/edition.js';
import { areaName, cardName, houseName } from '../data/names.js';
import type { CardId, House } from '../data/shape.js';
import { battleOf, enemyOf, handOf, houseOf } from '../rules/board.js';
import type { OrderOf } from '../rules/orders.js';
import type { Board } from '../rules/state.js';
import { cardText, handText } from '../words/cards.js';
import { fightAsItStands } from '../words/odds.js';
import { isForFight, listed } from './common.js';

export function notOwnCard(board: Board, house: House, card: CardId): string | null {
  const owner = editionOf(board).card(card).house;
  return owner === house ? null : `${cardName(card)} is a ${houseName(owner)} card.`;
}

export const card = listed<'card', OrderOf<'card'>>({
  takes: ({ fight }, order) => order.type === 'card' && isForFight(order, fight),
  answers: (_, { cards }) => cards.map((id) => ({ type: 'card', card: id })),
  fault(view, { seat, cards }, line) {
    if (cards.includes(line.card)) return null;
    const where = handOf(view, seat).includes(line.card)
      ? 'cannot be played again in this battle'
      : 'is discarded';
    return notOwnCard(view, seat, line.card) ?? `${cardName(line.card)} ${where}.`;
  },
  fallback(view, { cards }) {
    const strength = (id: CardId): number => editionOf(view).card(id).strength;
    return [
      {
        type: 'card',
        card: cards.reduce((weakest, id) => (strength(id) <= strength(weakest) ? id : weakest)),
      },
    ];
  },
  title: (_, { fight }) => `your card for the battle in ${areaName(fight.area)}`,
  prompt(view, { seat }) {
    const battle = battleOf(view);
    const enemy = enemyOf(battle, seat);
    const theirs = battle.cards[enemy]
      ? ''
      : ` ${houseName(enemy)} has the cards ${handText(view, handOf(view, enemy))}.`;
    return `${fightAsItStands(view)}${theirs} Pick your house card.`;
  },
  note: (view, _, line) => cardText(editionOf(view).card(line.card)),
});

export const recover = listed<'recover', OrderOf<'recover'>>({
  takes: (_, order) => order.type === 'recover',
  answers: (view, { seat }) =>
    [null, ...houseOf(view, seat).discards].map((id) => ({ type: 'recover', card: id })),
  fault: (view, { seat }, line) =>
    line.card === null || houseOf(view, seat).discards.includes(line.card)
      ? null
      : (notOwnCard(view, seat, line.card) ?? `${cardName(line.card)} is in your hand already.`),
  title: () => 'the house card that you take back',
  prompt: () => "You gave the most to the Night's Watch, and may take one discarded house card back.",
  note: (view, _, line) => (line.card ? cardText(editionOf(view).card(line.card)) : undefined),
});
