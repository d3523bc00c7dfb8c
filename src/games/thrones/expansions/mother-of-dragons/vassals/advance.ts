/** A commander's advance orders. Each is judged as if the house that it is for had sent it. */
import type { Advance } from '../../../../../engine/ruleset.js';
import { areaName, houseName } from '../../../data/names.js';
import type { House } from '../../../data/shape.js';
import type { Thrones } from '../../../game.js';
import { occupier, seatOf } from '../../../rules/board.js';
import type { Order } from '../../../rules/orders.js';
import type { View } from '../../../rules/state.js';
import { withVassalToken } from './orders.js';
import { houseMeant } from './whose-line.js';

/** The kinds of line that a vassal is ever asked for. */
const OF_VASSALS = 'raid march support decline card blade effect retreat disband muster port'.split(' ');

export const houseOfAnswer = (seat: House, [first]: Order[]): House => first?.as ?? seat;

/** Those of the earlier answers that are for the same house as this one. */
export const ofSameHouse = (answer: Order[], earlier: Order[][]): Order[][] =>
  earlier.filter(([first]) => first?.as === answer[0]?.as);

function notCommanded(view: View, seat: House, [order]: Order[]): string | null {
  if (!order?.as) return null;
  if (seatOf(view, order.as) !== seat) return `You do not command ${houseName(order.as)}.`;
  if (order.type === 'place') return `${houseName(order.as)} has no units in ${areaName(order.area)}.`;
  return OF_VASSALS.includes(order.type) ? null : 'A vassal has no such decision. Leave out AS and its name.';
}

type Checks = Pick<Advance<Thrones>, 'pin' | 'lapsed' | 'review' | 'reliesOn'>;

export const forFamilies = (advance: Checks): Checks => ({
  pin(seen, seat, order) {
    const hasVassals = seen.vassals !== undefined && Object.keys(seen.vassals).length > 0;
    if (!hasVassals && !order.as) return advance.pin(seen, seat, order);
    const house = houseMeant(seen, seat, order);
    const line = { ...order };
    delete line.as;
    // The area says whose order it is.
    if (line.type === 'place') {
      const namesOtherHouse = order.as !== undefined && occupier(seen, line.area) !== order.as;
      return namesOtherHouse ? order : withVassalToken(seen, line);
    }
    const isCommanded = house !== undefined && house !== seat && seatOf(seen, house) === seat;
    const pinned = advance.pin(seen, isCommanded ? house : seat, line);
    if (house === undefined) return pinned;
    return house === seat ? { ...pinned, own: true } : { ...pinned, as: house };
  },
  lapsed: (view, seat, answer) =>
    notCommanded(view, seat, answer) ?? advance.lapsed(view, houseOfAnswer(seat, answer), answer),
  review: (view, seat, answer, earlier) =>
    advance.review(view, houseOfAnswer(seat, answer), answer, ofSameHouse(answer, earlier)),
  reliesOn: (view, seat, answer) => advance.reliesOn(view, houseOfAnswer(seat, answer), answer),
});
