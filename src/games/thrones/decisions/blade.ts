/** The Valyrian steel blade: a point of strength, or a new Tides of Battle card. */
import { areaName } from '../data/names.js';
import { battleOf } from '../rules/board.js';
import type { OrderOf } from '../rules/orders.js';
import { bladeDecides } from '../rules/strength.js';
import { tideText } from '../words/cards.js';
import { fightAsItStands } from '../words/odds.js';
import { isForFight, listed, standingOf } from './common.js';

const use = (how: OrderOf<'blade'>['use']): OrderOf<'blade'> => ({ type: 'blade', use: how });

export const blade = listed<'blade', OrderOf<'blade'>>({
  takes: ({ fight }, order) => order.type === 'blade' && !order.occasion && isForFight(order, fight),
  answers: () => [use('yes'), use('no')],
  fault: (_view, _ask, line) =>
    line.use === 'redraw' ? 'There is no Tides of Battle card to redraw now.' : null,
  forced: (view, { seat }) => (bladeDecides(view, battleOf(view), seat) ? null : [use('no')]),
  standing: (_view, _ask, orders) =>
    standingOf(orders, 'blade').map((order) => [use(order.use ? 'yes' : 'no')])[0] ?? null,
  title: (_, { fight }) => `your use of the blade in ${areaName(fight.area)}`,
  prompt: (view) =>
    `${fightAsItStands(view)} The blade adds 1, once a round. Do you use it? ALWAYS BLADE YES would spend it whenever it wins.`,
  note: (_view, _ask, line) => (line.use === 'yes' ? 'you win' : 'you lose, and keep the blade for later'),
});

export const redraw = listed<'redraw', OrderOf<'blade'>>({
  // BLADE YES waits for the question that follows the reveal.
  takes: ({ fight }, order) => order.type === 'blade' && order.use !== 'yes' && isForFight(order, fight),
  answers: () => [use('no'), use('redraw')],
  fault: () => null,
  // Either standing order keeps the card: one saves the blade for its +1, the other never spends it.
  standing: (_view, _ask, orders) => (standingOf(orders, 'blade').length > 0 ? [use('no')] : null),
  title: (_, { fight }) => `your Tides of Battle card in ${areaName(fight.area)}`,
  prompt: (view) =>
    `${fightAsItStands(view)} Your Tides of Battle card is ${tideText(view.tide ?? '')}. You may spend the blade to draw another.`,
  note: (_view, _ask, line) => (line.use === 'no' ? 'keep the card; the blade may still add 1' : undefined),
});
