/** The units that a house loses: in a battle or a retreat, to the wildlings, or to fit its supply. */
import { FEW } from '../../../engine/decision-builder.js';
import { owed, verdictOn } from '../../../engine/verdicts.js';
import { paragraph } from '../../../language/blocks.js';
import { counted } from '../../../language/phrases.js';
import { areaName, unitsName } from '../data/names.js';
import { type AreaId, type House } from '../data/shape.js';
import type { AskOf, Toll, UnitGroup } from '../rules/asks.js';
import { groupsOnBoard } from '../rules/board.js';
import {
  changesFrom,
  cheapestLoss,
  groupsNamed,
  legalLosses,
  needlessLoss,
  valueOf,
} from '../rules/losses.js';
import { isForFight, linesOf, standingOf, type Order, type OrderOf } from '../rules/orders.js';
import type { Board, View } from '../rules/state.js';
import { fitsSupply, supplyBreach } from '../rules/supply.js';
import { byArea, sizeOf } from '../rules/units.js';
import { inventory, inWhichFight, topicWith, writeIn, writeUnits } from '../words/line-parts.js';
import { decision, type Wording } from './define.js';
import { disbandVocabulary } from './disband-words.js';
import { firstOf, onlyAnswer, pickBranches, pickFault, waysToPick } from './unit-picking.js';

type Disband = OrderOf<'disband'>;

export const disbandWording: Wording<Disband> = {
  verbs: {
    disband: { topic: 'disband', forms: 'DISBAND <units> IN <area>, one area a line', names: ['areas'] },
  },
  write: ({ units, routed, area }) =>
    `DISBAND ${[...writeUnits(units), ...writeUnits(routed, 'routed ')].join(', ')}${writeIn(area)}`,
  explain(line) {
    const units = unitsName(line.units, line.routed);
    if (line.occasion === 'battle') return `Give up ${units} ${inWhichFight(line)}.`;
    return `Give up ${units}${line.area ? ` in ${areaName(line.area)}` : ''}.`;
  },
  topic: ({ battle, occasion }) => topicWith('disband', battle ?? occasion),
};

export const disbanding = (pieces: UnitGroup[]): Disband[] =>
  byArea(pieces).map(([area, units]) => ({ type: 'disband', units, routed: {}, area }));

const priceOf = ({ price, inPoints, inOneArea }: Toll): string =>
  (inPoints ? `units worth ${price} (a knight counts 2)` : counted(price, 'unit')) +
  (inOneArea ? ' from one area' : '');

function tollFault(board: Board, toll: Toll, named: UnitGroup[]): string | null {
  const paid = valueOf(board, toll, named);
  if (toll.inOneArea && byArea(named).length > 1)
    return `You must pick ${priceOf(toll)}: ${inventory(toll.pieces)}.`;
  return paid === toll.price
    ? null
    : `You must pick ${priceOf(toll)}, but what you picked ${toll.inPoints ? 'is worth' : 'comes to'} ${paid}. Send all your losses in one mail.`;
}

function supplyFault(board: Board, house: House, named: UnitGroup[]): string | null {
  const changes = changesFrom(named);
  if (!fitsSupply(board, house, changes))
    return `That leaves ${supplyBreach(board, house, changes)}. Send all your losses in one mail.`;
  const spared = needlessLoss(board, house, changes);
  return spared
    ? `That removes more than supply demands: you can keep another unit in ${areaName(spared)}.`
    : null;
}

/** The areas by which a battle's losses may be named. */
export const battleAreas = ({ battle }: Board): (AreaId | undefined)[] =>
  battle ? [undefined, battle.area, battle.from, battle.retreat] : [];

export function lossFault(board: Board, ask: AskOf<'disband'>, answer: Order[]): string | null {
  const { seat, toll, fight, occasion } = ask;
  const from = toll?.pieces ?? groupsOnBoard(board, seat);
  for (const { area, routed } of linesOf(answer, 'disband')) {
    const misplaced =
      occasion === 'retreat' ? !battleAreas(board).includes(area) : (area ?? fight?.area) !== fight?.area;
    if (fight && misplaced) return `These losses come from the battle: ${inventory(from)}.`;
    if (sizeOf(routed) > 0 && occasion !== 'retreat')
      return `Routed units cannot be picked. You can pick from ${inventory(from)}.`;
  }
  const named = groupsNamed(answer, from, fight?.area);
  return pickFault(named, from) ?? (toll ? tollFault(board, toll, named) : supplyFault(board, seat, named));
}

export const losses = (board: Board, { seat, toll }: AskOf<'disband'>, most: number): Disband[][] =>
  firstOf(legalLosses(board, seat, toll), most).map(disbanding);

const cheapest = (view: View, { seat, toll }: AskOf<'disband'>): Order[] =>
  disbanding(cheapestLoss(view, seat, toll));

function demand(view: View, { seat, toll, occasion, fight }: AskOf<'disband'>): string {
  if (!toll) return `You have ${supplyBreach(view, seat)}. Disband just enough units to fit.`;
  if (!fight) return `The wildlings cost you ${priceOf(toll)}.`;
  const cause = occasion === 'retreat' ? 'There is no room for all who leave' : 'You take casualties in';
  return `${cause} ${areaName(fight.area)}: you lose ${priceOf(toll)}.`;
}

export const disband = decision<'disband'>(disbandWording, {
  takes({ fight, occasion }, order) {
    if (order.type !== 'disband') return false;
    if (!fight) return (order.occasion ?? occasion) === occasion;
    return (order.occasion ?? 'battle') === 'battle' && isForFight(order, fight);
  },
  check: (view, ask, answer) =>
    answer.length === 0 ? owed(demand(view, ask)) : verdictOn(lossFault(view, ask, answer)),
  offer: (view, ask) => losses(view, ask, FEW),
  firstFork: (view, { seat, toll }) => ({
    branches: pickBranches([...legalLosses(view, seat, toll)], disbanding),
    answer: null,
  }),
  forced: (view, ask) => onlyAnswer(losses(view, ask, 2)),
  fallback: cheapest,
  standing: (view, ask, orders) => (standingOf(orders, 'disband').length > 0 ? cheapest(view, ask) : null),
  title(_, { fight, occasion }) {
    if (fight) return `your losses in ${areaName(fight.area)}`;
    return `your losses to ${occasion === 'supply' ? 'supply' : 'the wildlings'}`;
  },
  question: (view, ask) => [
    paragraph(`${demand(view, ask)} ALWAYS DISBAND CHEAPEST would answer this, now and later.`),
    ...waysToPick(
      disbandWording,
      losses(view, ask, FEW + 1),
      ask.toll?.pieces ?? groupsOnBoard(view, ask.seat),
    ),
  ],
  vocabulary: disbandVocabulary,
});
