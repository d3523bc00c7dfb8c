import { editionOf } from '../data/edition.js';
import type { AreaId, House } from '../data/shape.js';
import { headcount, houseOf } from './board.js';
import type { Board } from './state.js';
import { sizeOf } from './units.js';

/** How many of a house's units each area gains or loses. */
export type Changes = Record<AreaId, number>;

export const armyLimits = (board: Board, house: House): number[] =>
  editionOf(board).data.supplyTable[houseOf(board, house).supply] ?? [];

/** The sizes of the house's armies after the changes, largest first. Attackers are an army in the battle's area. */
export function armySizes(board: Board, house: House, changes: Changes = {}): number[] {
  const sizes = { ...changes };
  for (const area in board.areas) {
    const holding = board.areas[area];
    if (holding?.house === house) sizes[area] = (sizes[area] ?? 0) + headcount(holding);
  }
  const { battle } = board;
  if (battle?.attacker === house) sizes[battle.area] = (sizes[battle.area] ?? 0) + sizeOf(battle.army);
  return Object.values(sizes)
    .filter((size) => size > 1)
    .sort((a, b) => b - a);
}

export function fitsSupply(board: Board, house: House, changes: Changes = {}): boolean {
  const limits = armyLimits(board, house);
  return armySizes(board, house, changes).every((size, at) => size <= (limits[at] ?? 0));
}

/** "armies of 3, 2, 2, and supply 1 allows 3, 2" */
export const supplyBreach = (board: Board, house: House, changes: Changes = {}): string =>
  `armies of ${armySizes(board, house, changes).join(', ')}, and supply ${houseOf(board, house).supply} ` +
  `allows ${armyLimits(board, house).join(', ')}`;
