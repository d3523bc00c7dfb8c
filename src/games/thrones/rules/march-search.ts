/** The ways to divide an army, and whether any of them is a legal march. */
import { concatMap } from '../../../engine/concat-map.js';
import type { AreaId, House, Units, UnitType } from '../data/shape.js';
import { holdingOf } from './board.js';
import { farthestReach } from './geography.js';
import { MarchRules } from './marching.js';
import type { Board, Leg } from './state.js';
import { minus, plus, sizeOf, unitsOfType } from './units.js';

/** Every part of a group of units, the whole first and none last. */
export function partsOf(units: Units): Units[] {
  let parts: Units[] = [{}];
  for (const [type, most] of Object.entries(units) as [UnitType, number][]) {
    const counts: Units[] = [];
    for (let count = most; count >= 0; count--) counts.push(unitsOfType(type, count));
    parts = concatMap(parts, (part) => counts.map((some) => plus(part, some)));
  }
  return parts;
}

function* spreads(units: Units, [to, ...others]: AreaId[]): Generator<Leg[]> {
  if (to === undefined || sizeOf(units) === 0) {
    yield [];
    return;
  }
  for (const part of partsOf(units)) {
    for (const rest of spreads(minus(units, part), others)) {
      yield sizeOf(part) > 0 ? [{ to, units: part }, ...rest] : rest;
    }
  }
}

/** Whether any march from the area but a pass is legal. */
export function canMarch(board: Board, house: House, from: AreaId): boolean {
  const { units } = holdingOf(board, from);
  if (sizeOf(units) === 0) return false;
  const rules = new MarchRules(board, house, from);
  const legal = (legs: Leg[]): boolean => legs.length > 0 && !rules.fault(legs);
  if (rules.reach.some((to) => legal([{ to, units }]))) return true;
  if (units.dragon && farthestReach(board, house, from).some((to) => legal([{ to, units: { dragon: 1 } }])))
    return true;
  for (const legs of spreads(units, rules.reach)) if (legal(legs)) return true;
  return false;
}
