/** The gifts of power that a house can make now. */
import type { Menu } from '../../../engine/tabletop.js';
import { editionOf } from '../data/edition.js';
import { houseName } from '../data/names.js';
import type { House } from '../data/shape.js';
import { gifts } from '../expansions/mother-of-dragons/gifts.js';
import { houseOf } from '../rules/board.js';
import type { Order } from '../rules/orders.js';
import type { View } from '../rules/state.js';

export function giftMenus(view: View, from: House): Menu<Order>[] {
  if (!editionOf(view).data.parts?.includes('gifts')) return [];
  const amounts = Array.from({ length: houseOf(view, from).power }, (_, at) => at + 1);
  const groups = Object.keys(view.houses)
    .map((to) => ({
      title: houseName(to),
      orders: amounts
        .map((power): Order => ({ type: 'give', power, from, to }))
        .filter((order) => gifts.fault(view, order) === null),
    }))
    .filter(({ orders }) => orders.length > 0);
  const note = 'A gift is made at once, for all to see, and cannot be taken back.';
  return groups.length > 0 ? [{ title: 'Give power', note, groups }] : [];
}
