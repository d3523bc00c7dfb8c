/** Planning: an order for each area. */
import { linesToCopy, paragraph, table } from '../../../language/blocks.js';
import { allOf, counted } from '../../../language/phrases.js';
import { refuse } from '../../../language/refusal.js';
import { editionOf } from '../data/edition.js';
import { allAreas, anyArea, areaName, tokenName, unitsName } from '../data/names.js';
import type { House, TokenId } from '../data/shape.js';
import { holdingOf, occupiedBy, starsOf } from '../rules/board.js';
import { linesOf, type Order } from '../rules/orders.js';
import {
  ordersOwed,
  placingFault,
  starredAreas,
  tokensFor,
  tokensLeft,
  type Placing,
} from '../rules/placing.js';
import type { View } from '../rules/state.js';
import { bansInForce } from '../words/position.js';
import { writeOrder } from '../words/write.js';
import { owed, type DecisionOf } from './common.js';

const CAUTIOUS: TokenId[] = [
  'defense-star',
  'defense',
  'support-star',
  'support',
  'consolidate',
  'consolidate-star',
];
const VARIED: TokenId[] = ['march-0', 'consolidate', 'support', 'defense', 'march-minus-1', 'raid'];

export const placingIn = (answer: readonly Order[]): Placing =>
  Object.fromEntries(linesOf(answer, 'place').map(({ area, token }) => [area, token]));

const placed = (placing: Placing): number => Object.values(placing).filter(Boolean).length;

/** Gives each area with no line the first token of its wish list that is left, or any token if it must have one. */
function completed(view: View, house: House, saved: Order[], wishes: (at: number) => TokenId[]): Order[] {
  const placing = placingIn(saved);
  const areas = occupiedBy(view, house);
  const due = ordersOwed(view, house);
  for (const [at, area] of areas.filter((id) => !(id in placing)).entries()) {
    const left = tokensFor(view, house, placing, area);
    const any = placed(placing) < due ? left[0] : undefined;
    placing[area] = wishes(at).find((token) => left.includes(token)) ?? any ?? null;
  }
  return areas.map((area) => ({ type: 'place', area, token: placing[area] ?? null }));
}

const example = (view: View, house: House, saved: Order[]): Order[] =>
  completed(view, house, saved, (at) => [...VARIED.slice(at % VARIED.length), ...VARIED]);

/** The tokens that are left, and how many stars. */
export function stockOf(view: View, house: House, placing: Placing): string {
  const left = tokensLeft(view, house, placing).map((token) => {
    const { count, star } = editionOf(view).token(token);
    const twice = count - Object.values(placing).filter((other) => other === token).length > 1;
    return `${tokenName(token)}${twice ? ' (two)' : star && !tokenName(token).endsWith('*') ? ' (starred)' : ''}`;
  });
  const stars = starsOf(view, house);
  const used = starredAreas(view, placing).length;
  const allowance =
    stars === 0 ? 'no starred order' : `${counted(stars, 'starred order')}, and have ${stars - used} left`;
  return `Tokens left: ${allOf(left) || 'none'}. You may place ${allowance}.`;
}

export const orders: DecisionOf<'orders'> = {
  draft: 'line',
  takes: (_, order) => order.type === 'place',
  check(view, { seat }, answer) {
    const areas = occupiedBy(view, seat);
    const placing = placingIn(answer);
    for (const { area, token } of linesOf(answer, 'place')) {
      if (!areas.includes(area))
        return refuse(`You have no units in ${areaName(area)}. You can give orders in ${anyArea(areas)}.`);
      if (placing[area] !== token) return refuse(`${areaName(area)} can take only one order. Send just one.`);
    }
    const fault = placingFault(view, seat, placing);
    if (fault) return refuse(fault);
    const open = areas.filter((area) => !(area in placing));
    const due = ordersOwed(view, seat);
    if (placed(placing) + open.length < due)
      return refuse(
        `Every area with units needs an order while you have a token for it: you must place ${due}.`,
      );
    if (open.length === 0) return 'complete';
    const mayStop = placed(placing) >= due;
    return owed(`No order yet in ${allAreas(open)}.${mayStop ? ' Write DONE to do without.' : ''}`, mayStop);
  },
  offer: (view, { seat }) => [example(view, seat, [])],
  forced: () => null,
  fallback: (view, { seat }, saved) => completed(view, seat, saved, () => CAUTIOUS),
  title: (view) => `your orders for round ${view.round}`,
  question(view, { seat }, saved) {
    const placing = placingIn(saved);
    const rows = occupiedBy(view, seat).map((area) => [
      areaName(area),
      unitsName(holdingOf(view, area).units),
      area in placing ? `[${tokenName(placing[area] ?? null)}]` : '',
    ]);
    const rule = editionOf(view).rules.mustOrder
      ? 'Every area needs one.'
      : 'Write "none" for an area that gets none.';
    return [
      paragraph([`Give an order to each area where you have units. ${rule}`, ...bansInForce(view)].join(' ')),
      table(['Area', 'Units', 'Saved order'], rows),
      paragraph(`${stockOf(view, seat, placing)} Here is a legal set to copy and change:`),
      linesToCopy(...example(view, seat, saved).map(writeOrder)),
    ];
  },
};
