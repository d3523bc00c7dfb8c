/** How pieces are called, in refusals and reports alike. */
import { allOf } from '../../../language/phrases.js';
import { characterCard } from './characters.js';
import type { Troops } from './scenarios.js';
import type { Side } from './sides.js';
import { isUnitType } from './units.js';

export const nameOf = (id: string): string => characterCard(id).name;
export const namesOf = (ids: string[]): string => allOf(ids.map(nameOf));

export const sideName = (side: Side): string => (side === 'rebel' ? 'the Rebel' : 'the Empire');
export const sideAdjective = (side: Side): string => (side === 'rebel' ? 'Rebel' : 'Imperial');

/** "2 militia", "1 wild 2-1": the same in a report and in a command. */
export const troopsWritten = ({ type, count, terrain }: Troops): string =>
  [count, terrain, type].filter(Boolean).join(' ');

export function troopsName(troops: Troops[]): string {
  const named = troops.map((each) => {
    if (each.type === 'peacemaker') return 'the Peacemaker';
    if (each.type === 'militia') return troopsWritten(each);
    return `${troopsWritten(each)} ${each.count === 1 ? 'unit' : 'units'}`;
  });
  return named.length > 0 ? allOf(named) : 'no units';
}

/** What follows TARGET or CHOOSE. */
export function targetName(target: string): string {
  if (target === 'pdb') return 'PDB';
  return isUnitType(target) ? target : nameOf(target);
}
