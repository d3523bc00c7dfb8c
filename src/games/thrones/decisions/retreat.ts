/** Where a beaten defender goes. */
import { counted } from '../../../language/phrases.js';
import { areaName, houseName, unitsName } from '../data/names.js';
import type { AreaId, House } from '../data/shape.js';
import { battleOf, controller, fightersOf } from '../rules/board.js';
import { reachFrom, refuges, turnedAway } from '../rules/geography.js';
import { isForFight, type OrderOf } from '../rules/orders.js';
import type { Board } from '../rules/state.js';
import { inWhichFight, topicWith, writeIn } from '../words/line-parts.js';
import { destinationPiece } from '../words/pieces.js';
import { listed, type Wording } from './define.js';

export const retreatWording: Wording<OrderOf<'retreat'>> = {
  verbs: {
    retreat: { topic: 'retreat', forms: 'RETREAT <area>, or RETREAT <area> OR <area>', names: ['areas'] },
  },
  write: ({ areas, battle }) => `RETREAT ${areas.map(areaName).join(' OR ')}${writeIn(battle)}`,
  explain: (line) =>
    `If beaten ${inWhichFight(line)}, fall back to ${line.areas.map(areaName).join(', or failing that to ')}.`,
  topic: ({ battle }) => topicWith('retreat', battle),
};

function whyNot(board: Board, house: House, area: AreaId): string {
  const battle = battleOf(board);
  const name = areaName(area);
  if (area === battle.from) return `The attack came from ${name}.`;
  if (!reachFrom(board, house, battle.area).includes(area))
    return `Your units cannot reach ${name} from ${areaName(battle.area)}.`;
  if (refuges(board, battle, house).includes(area))
    return `A retreat to ${name} would cost you more units than a retreat elsewhere.`;
  const holder = controller(board, area);
  return `${holder && !board.neutrals[area] ? houseName(holder) : 'A neutral force'} holds ${name}.`;
}

export const retreat = listed<'retreat', OrderOf<'retreat'>>(retreatWording, {
  takes: ({ fight }, order) => order.type === 'retreat' && isForFight(order, fight),
  // The house's own areas come first, so the default is one of them if it can be.
  answers: (view, { seat, areas }) =>
    areas
      .toSorted((a, b) => Number(controller(view, b) === seat) - Number(controller(view, a) === seat))
      .map((area) => ({ type: 'retreat', areas: [area] })),
  pieces: (_view, _ask, { areas }) => areas.map(destinationPiece),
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
  vocabulary: (_, { fight }) => ({
    verbs:
      'retreat, run off, fall back, pull back, withdraw, flee, run, go, move, send, head, sail, pull, escape, return, limp, take, bring, hide, join, join others',
    context: `from ${areaName(fight.area)}, back, everyone, everything, army, unit, troop, survivor, ship, fleet, footman, footmen, knight, home, all, 2, all 3, all 4, he, they`,
    guessed: ['destination'],
  }),
});
