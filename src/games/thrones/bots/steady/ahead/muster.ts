/** Musters written before it is known who else will launch ships. */
import type { AreaId } from '../../../data/shape.js';
import { areaOf, occupier } from '../../../rules/board.js';
import { linesOf, type Order } from '../../../rules/orders.js';
import { levy } from '../mustering.js';
import type { Outlook } from '../outlook.js';
import { plain, type Line } from './mail.js';

/** A house that acts earlier may take an empty sea, so a castle that launches ships there gets a second plan. */
export function musterAhead(outlook: Outlook, answer: Order[]): Line[] {
  const { board } = outlook;
  const isOpenSea = (id: AreaId): boolean => areaOf(board, id).kind === 'sea' && !occupier(board, id);
  const levies = linesOf(answer, 'muster').flatMap(({ area, builds }) => (area ? { area, builds } : []));
  return answer.map((order): Line => {
    if (order.type !== 'muster' || !order.area) return plain(order);
    const { area, builds } = order;
    const seas = new Set(builds.flatMap(({ to }) => (to && isOpenSea(to) ? [to] : [])));
    if (seas.size === 0) return plain(order);
    const others = levies.filter((other) => other.area !== area);
    const [instead] = levy(outlook, [area], others, areaOf(board, area).neighbours.filter(isOpenSea));
    return {
      type: 'if',
      condition: [...seas].map((sea) => ({ test: 'empty', area: sea })),
      then: order,
      else: { type: 'muster', area, builds: instead?.builds ?? [] },
    };
  });
}
