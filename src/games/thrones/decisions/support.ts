/** Whom a house's support orders back in a fight. */
import { paragraph } from '../../../language/blocks.js';
import { oneOf } from '../../../language/phrases.js';
import { refuse } from '../../../language/refusal.js';
import { editionOf } from '../data/edition.js';
import { allAreas, anyArea, areaName, houseName } from '../data/names.js';
import type { House } from '../data/shape.js';
import { fightOf, handOf, sidesOf } from '../rules/board.js';
import { linesOf, type Order } from '../rules/orders.js';
import type { Board } from '../rules/state.js';
import { sideFrom } from '../rules/steps/marches.js';
import { REWARDS_NO_SUPPORT } from '../rules/strength.js';
import { fightAsItStands, totalWith } from '../words/odds.js';
import { choicesOf, isForFight, owed, RIVALS, standingOf, type DecisionOf } from './common.js';

const backing = (side: House | null): Order[] => [{ type: 'support', side }];

/** A house cannot back the side that fights its own units. */
export function sidesFor(board: Board, house: House): House[] {
  const sides = sidesOf(fightOf(board));
  return sides.includes(house) ? [house] : sides;
}

const offer: DecisionOf<'support'>['offer'] = (view, { seat }) =>
  [...sidesFor(view, seat), null].map(backing);

const fights = (board: Board, house: House): boolean => sidesOf(fightOf(board)).includes(house);

export const gainsByNoSupport = (board: Board, house: House): boolean =>
  handOf(board, house).some((card) => editionOf(board).card(card).effect?.id === REWARDS_NO_SUPPORT);

export const support: DecisionOf<'support'> = {
  draft: 'mail',
  takes: ({ fight }, order) => order.type === 'support' && isForFight(order, fight),
  check(view, { seat, areas, fight }, answer) {
    const lines = linesOf(answer, 'support');
    const sides = sidesFor(view, seat);
    const advice = `Write ${oneOf([...sides.map((side) => `SUPPORT ${houseName(side)}`), 'SUPPORT NONE'])}.`;
    for (const { side, from } of lines) {
      if (lines.some((other) => other.from === from && other.side !== side)) return RIVALS;
      if (from && !areas.includes(from))
        return refuse(
          `You have no support order in ${areaName(from)} that reaches ${areaName(fight.area)}; you can support from ${anyArea(areas)}.`,
        );
      if (side === null || sides.includes(side)) continue;
      const fault = fights(view, side)
        ? 'fights your own units'
        : `is not fighting in ${areaName(fight.area)}`;
      return refuse(`${houseName(side)} ${fault}. ${advice}`);
    }
    const open = areas.filter((area) => sideFrom(answer, area) === undefined);
    return open.length > 0 ? owed(`You still owe the support from ${allAreas(open)}. ${advice}`) : 'complete';
  },
  offer,
  forced: (view, { seat }, insisted) =>
    fights(view, seat) && !insisted && !gainsByNoSupport(view, seat) ? backing(seat) : null,
  fallback: (view, { seat }, saved) =>
    linesOf(saved, 'support').some(({ from }) => !from)
      ? saved
      : [...saved, ...backing(fights(view, seat) ? seat : null)],
  standing(view, { seat }, orders) {
    const sides = sidesOf(fightOf(view));
    const fitting = standingOf(orders, 'support').filter(
      ({ side, against }) =>
        (side ? sidesFor(view, seat).includes(side) : !sides.includes(seat)) &&
        (!against || sides.includes(against)),
    );
    // The closest fit counts; two that fit equally and disagree leave it to the player.
    const closeness = ({ side, against }: (typeof fitting)[number]): number =>
      (against ? 2 : 0) + (side ? 1 : 0);
    const best = fitting.filter((order) => closeness(order) === Math.max(...fitting.map(closeness)));
    const [side, ...others] = new Set(best.map((order) => order.side));
    return side === undefined || others.length > 0 ? null : backing(side);
  },
  title: (_, { fight }) => `your support in ${areaName(fight.area)}`,
  question(view, ask) {
    const { areas } = ask;
    const split =
      areas.length > 1 ? ' To decide area by area, send a line for each that ends FROM <area>.' : '';
    return [
      paragraph(`${fightAsItStands(view)} Whom do you support from ${allAreas(areas)}?${split}`),
      choicesOf(offer(view, ask), (answer) => {
        const side = linesOf(answer, 'support')[0]?.side;
        return side ? `brings it to ${totalWith(view, side, areas)}` : undefined;
      }),
    ];
  },
};
