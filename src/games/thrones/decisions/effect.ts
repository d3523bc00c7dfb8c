/** The target of a house card's effect. */
import { editionOf } from '../data/edition.js';
import { areaName, cardName, pickName } from '../data/names.js';
import type { AskOf } from '../rules/asks.js';
import type { OrderOf } from '../rules/orders.js';
import type { View } from '../rules/state.js';
import { cardText } from '../words/cards.js';
import { fightAsItStands } from '../words/odds.js';
import { isForFight, listed } from './common.js';
import { orderLabel } from './raid.js';

const isOptional = (view: View, { card }: AskOf<'effect'>): boolean =>
  editionOf(view).card(card).effect?.optional === true;

export const effect = listed<'effect', OrderOf<'effect'>>({
  takes: ({ fight }, order) => order.type === 'effect' && isForFight(order, fight),
  answers: (view, ask) =>
    [...(isOptional(view, ask) ? ['pass'] : []), ...ask.targets].map((target) => ({
      type: 'effect',
      target,
    })),
  fault(view, ask, { target }) {
    const name = cardName(ask.card);
    if (target === 'pass') return isOptional(view, ask) ? null : `${name} must be used.`;
    if (target === 'yes') return ask.targets.length === 1 ? null : `Say what ${name} is used on.`;
    return ask.targets.includes(target) ? null : `${name} cannot be used on ${pickName(target)} now.`;
  },
  title: (_, { card, fight }) => `the effect of ${cardName(card)} in ${areaName(fight.area)}`,
  prompt: (view, { card }) =>
    `${view.battle?.winner ? '' : `${fightAsItStands(view)} `}You played ${cardName(card)}. ${editionOf(view).card(card).effect?.text}`,
  note(view, { card }, { target }) {
    const { houseCards } = editionOf(view).data;
    if (houseCards[target]) return cardText(houseCards[target]);
    return houseCards[card]?.effect?.id.startsWith('remove') && view.areas[target]
      ? orderLabel(view, target)
      : undefined;
  },
});
