/** Where a beaten defender goes. */
import { counted } from '../../../language/phrases.js';
import { areaName, houseName, unitsName } from '../data/names.js';
import type { AreaId, House } from '../data/shape.js';
import { battleOf, controller, fightersOf } from '../rules/board.js';
import { reachFrom, refuges, turnedAway } from '../rules/geography.js';
import type { OrderOf } from '../rules/orders.js';
import type { Board } from '../rules/state.js';
import { isForFight, listed } from './common.js';

function whyNot(board: Board, house: House, area: AreaId): string {
  const battle = battleOf(board);
  const name = areaName(area);
  if (area === battle.from) return `The attack came from ${name}.`;
  if (!reachFrom(board, house, battle.area).includes(area))
    return `Your units cannot reach ${name} from ${areaName(battle.area)}.`;
  if (refuges(board, battle, house).includes(area))
    return `A retreat to ${name} costs more units than need be.`;
  const holder = controller(board, area);
  return `${holder && !board.neutrals[area] ? houseName(holder) : 'A neutral force'} holds ${name}.`;
}

export const retreat = listed<'retreat', OrderOf<'retreat'>>({
  takes: ({ fight }, order) => order.type === 'retreat' && isForFight(order, fight),
  answers: (view, { seat, areas }) =>
    areas
      .toSorted((a, b) => Number(controller(view, b) === seat) - Number(controller(view, a) === seat))
      .map((area) => ({ type: 'retreat', areas: [area] })),
  fault: (view, { seat, areas }, line) =>
    line.areas.some((area) => areas.includes(area))
      ? null
      : line.areas.map((area) => whyNot(view, seat, area)).join(' '),
  title: (_, { fight }) => `your retreat from ${areaName(fight.area)}`,
  prompt: (view, { seat, fight }) =>
    `You lost in ${areaName(fight.area)}, and must retreat ${unitsName(fightersOf(view, battleOf(view), seat))} to one area.`,
  note(view, { seat }, { areas: [area = ''] }) {
    const lost = turnedAway(view, battleOf(view), seat, area);
    return lost > 0 ? `no room for ${counted(lost, 'unit')}` : undefined;
  },
});
