/** Arithmetic on groups of units. Nothing here changes its arguments. */
import { UNIT_TYPES, type AreaId, type Units, type UnitType } from '../data/shape.js';
import type { UnitGroup } from './asks.js';

export function sizeOf(units: Units): number {
  let size = 0;
  for (const type in units) size += units[type as UnitType] ?? 0;
  return size;
}

export const typesIn = (units: Units): UnitType[] => UNIT_TYPES.filter((type) => units[type]);

export function plus(units: Units, more: Units, times: number = 1): Units {
  const total: Units = {};
  for (const type of UNIT_TYPES) {
    const count = (units[type] ?? 0) + times * (more[type] ?? 0);
    if (count !== 0) total[type] = count;
  }
  return total;
}

/** So many units of one type. */
export function unitsOfType(type: UnitType, count: number): Units {
  const units: Units = {};
  units[type] = count;
  return units;
}

export const minus = (units: Units, fewer: Units): Units => plus(units, fewer, -1);

export function includes(units: Units, part: Units): boolean {
  for (const type in part) if ((part[type as UnitType] ?? 0) > (units[type as UnitType] ?? 0)) return false;
  return true;
}

export const groupsOf = (area: AreaId, units: Units): UnitGroup[] =>
  typesIn(units).map((unit) => ({ area, unit, count: units[unit] ?? 0 }));

export const unitsOf = (pieces: readonly UnitGroup[]): Units =>
  pieces.reduce<Units>((units, { unit, count }) => plus(units, unitsOfType(unit, count)), {});

export function byArea(pieces: readonly UnitGroup[]): [AreaId, Units][] {
  const areas = new Set(pieces.map(({ area }) => area));
  return [...areas].map((area) => [area, unitsOf(pieces.filter((piece) => piece.area === area))]);
}

export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);
