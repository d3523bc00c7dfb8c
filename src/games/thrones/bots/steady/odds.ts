/** Quick estimates for battles that have not begun. */
import { editionOf } from '../../data/edition.js';
import type { AreaId, House, Units, UnitType } from '../../data/shape.js';
import { areaOf, holderOf, isVassal, possibleHand, rankOf, seatOf } from '../../rules/board.js';
import type { Board } from '../../rules/state.js';
import { unitStrength } from '../../rules/strength.js';
import { sum } from '../../rules/units.js';

/** The units' strength in a fight for the area. */
export function strengthOf(board: Board, units: Units, area: AreaId, attacking: boolean): number {
  const storms = attacking && areaOf(board, area).castle > 0;
  let total = 0;
  for (const type in units) {
    const count = units[type as UnitType];
    if (count) total += count * unitStrength(board, type as UnitType, storms);
  }
  return total;
}

/** What the units in one area would lend to a fight in another, the order's bonus aside. */
export function lentBy(board: Board, from: AreaId, to: AreaId, attacking: boolean): number {
  let units = board.areas[from]?.units ?? {};
  for (const card of board.inForce) {
    const idle = editionOf(board).westerosCard(card).idleInSupport;
    if (idle) units = { ...units, [idle]: 0 };
  }
  return strengthOf(board, units, to, attacking);
}

/** The neighbours from which support could reach the area. */
export function flanksOf(board: Board, area: AreaId): AreaId[] {
  const { kind, neighbours } = areaOf(board, area);
  return neighbours.filter((id) => {
    const flank = areaOf(board, id).kind;
    return flank === 'sea' || kind === (flank === 'port' ? 'sea' : 'land');
  });
}

/** What a house is likely to add with its card and the blade. */
export function reserveOf(board: Board, house: House): number {
  const strengths = possibleHand(board, house).map((card) => editionOf(board).card(card).strength);
  const blade = holderOf(board, 'fiefdoms') === seatOf(board, house) && !board.bladeUsed ? 0.9 : 0;
  // A vassal draws only some of its cards.
  const trust = isVassal(board, house) ? 0.45 : 0.7;
  return trust * Math.max(...strengths) + ((1 - trust) * sum(strengths)) / strengths.length + blade;
}

export const tieEdge = (board: Board, house: House, enemy: House): number =>
  rankOf(board, 'fiefdoms', house) < rankOf(board, 'fiefdoms', enemy) ? 0.5 : -0.5;

/** The chance to win with this lead, cards and ties counted in. */
export const chanceWith = (board: Board, lead: number): number =>
  1 / (1 + Math.exp((board.settings.tides ? -1 : -1.4) * lead));
