/** Reads an answer back in plain words. */
import { allOf, capitalised, counted } from '../../../language/phrases.js';
import { isRefusal } from '../../../language/refusal.js';
import { editionOf } from '../data/edition.js';
import {
  allAreas,
  areaName,
  auctionName,
  cardName,
  houseName,
  pickName,
  tokenName,
  unitsName,
} from '../data/names.js';
import type { House } from '../data/shape.js';
import { fightOn, houseOf, occupier } from '../rules/board.js';
import { legsOf, planMarch } from '../rules/marching.js';
import { linesOf, type InFight, type Order, type OrderOf } from '../rules/orders.js';
import type { View } from '../rules/state.js';
import { cardText } from './cards.js';
import { fightAsItStands, oddsOf } from './odds.js';
import { buildText } from './tell.js';

const RAVEN = {
  pass: 'leave the raven unused',
  look: 'look at the top wildling card',
  top: 'leave the wildling card on top',
  bottom: 'put the wildling card underneath',
};
const BLADE = {
  yes: 'use the blade if it wins the battle',
  no: 'leave the blade unspent',
  redraw: 'spend the blade on a new Tides of Battle card',
};

const inFight = ({ battle }: InFight): string =>
  battle ? `in the battle for ${areaName(battle)}` : 'in your next battle of this round';

function explainMarch(view: View, seat: House, from: string, lines: OrderOf<'march'>[]): string {
  const moves = lines.flatMap((line) => line.moves);
  if (moves.length === 0) return `Stay in ${areaName(from)}, and spend the order.`;
  const march = occupier(view, from) === seat ? planMarch(view, seat, from, lines) : null;
  const plan = isRefusal(march) ? null : march;
  const legs = (plan ? legsOf(plan) : moves).map(
    ({ to, units }) => `${units ? unitsName(units) : 'all units'} to ${areaName(to)}`,
  );
  const token = lines.some(({ leave }) => leave === 'power') ? ', leaving a power token' : '';
  const odds = plan?.attack ? ` The attack on ${areaName(plan.attack.to)} is ${oddsOf(view, plan)}.` : '';
  const warning = isRefusal(march)
    ? ` On the board as it stands now, that is not legal. ${march.refused}`
    : '';
  return `Move from ${areaName(from)}: ${legs.join('; ')}${token}.${odds}${warning}`;
}

function explainLine(view: View, seat: House, order: Exclude<Order, { type: 'march' }>): string {
  switch (order.type) {
    case 'place':
      return `${order.token ? `put [${tokenName(order.token)}] on` : 'give no order in'} ${areaName(order.area)}`;
    case 'swap':
      return `swap the order in ${areaName(order.area)} for [${tokenName(order.token)}]`;
    case 'raven':
      return RAVEN[order.action];
    case 'raid':
      return `spend the raid in ${areaName(order.from)} on ${order.targets.length > 0 ? `the order in ${allAreas(order.targets)}` : 'no target'}`;
    case 'support':
      return `back ${order.side ? houseName(order.side) : 'nobody'}${order.from ? ` from ${areaName(order.from)}` : ''} ${inFight(order)}`;
    case 'card':
      return `play ${cardName(order.card)} ${inFight(order)} (${cardText(editionOf(view).card(order.card)).replace(/\.$/, '')})`;
    case 'blade':
      return `${order.occasion && order.use === 'no' ? 'keep your Tides of Battle card' : BLADE[order.use]}, ${inFight(order)}`;
    case 'effect': {
      const use = order.target === 'pass' ? 'do without' : 'use';
      return `${use} your card's effect${order.target === 'yes' || order.target === 'pass' ? '' : ` on ${pickName(order.target)}`} ${inFight(order)}`;
    }
    case 'retreat':
      return `if beaten ${inFight(order)}, fall back to ${order.areas.map(areaName).join(', or failing that to ')}`;
    case 'disband':
      return `give up ${unitsName(order.units, order.routed)}${order.occasion === 'battle' ? ` ${inFight(order)}` : order.area ? ` in ${areaName(order.area)}` : ''}`;
    case 'bid':
      return `offer ${order.power} of your ${houseOf(view, seat).power} power${order.auction ? ` in the ${auctionName(order.auction)} bidding` : ''}`;
    case 'ties':
      return order.end
        ? `count ${allOf(order.houses.map(houseName))} as the ${order.end} bidder`
        : `among equal bids, rank ${order.houses.map(houseName).join(' over ')}`;
    case 'recover':
      return `take ${order.card ? cardName(order.card) : 'no card'} back`;
    case 'muster':
      return `raise ${allOf(order.builds.map(buildText)) || 'no units'} in ${order.area ? areaName(order.area) : 'any other castle area'}`;
    case 'consolidate':
      return `take the power in ${areaName(order.area)}, and muster no units`;
    case 'port':
      return `put ${counted(order.ships, 'ship')} in the ${areaName(order.port)}`;
    case 'convert':
      return `${order.to === 'knight' ? 'promote' : 'demote'} ${unitsName({ [order.to === 'knight' ? 'footman' : 'knight']: order.count })}${order.area ? ` in ${areaName(order.area)}` : ''}`;
    case 'choose':
      return `pick ${pickName(order.option)}`;
  }
}

export function explain(view: View, seat: House, answer: Order[]): string {
  const marches = linesOf(answer, 'march');
  const sentences = [...new Set(marches.map(({ from }) => from))].map((from) =>
    explainMarch(
      view,
      seat,
      from,
      marches.filter((line) => line.from === from),
    ),
  );
  for (const order of answer)
    if (order.type !== 'march') sentences.push(`${capitalised(explainLine(view, seat, order))}.`);
  const fight = fightOn(view);
  const weighs = answer.some((order) => 'battle' in order && order.battle === fight?.area);
  return [...sentences, ...(weighs && !view.battle?.winner ? [fightAsItStands(view)] : [])].join(' ');
}
