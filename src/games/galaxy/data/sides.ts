export const SIDES = ['rebel', 'imperial'] as const;
export type Side = (typeof SIDES)[number];

export const enemyOf = (side: Side): Side => (side === 'rebel' ? 'imperial' : 'rebel');
export const isSide = (reader: string): reader is Side => reader === 'rebel' || reader === 'imperial';
