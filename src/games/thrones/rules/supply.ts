/** Armies, and the supply that limits them. */
import { allOf } from '../../../language/phrases.js';
import { editionOf } from '../data/edition.js';
import type { AreaId, House } from '../data/shape.js';
import { headcount, houseOf } from './board.js';
import type { Board } from './state.js';
import { sizeOf } from './units.js';

/** How many of a house's units each area gains or loses. */
export type Changes = Record<AreaId, number>;

/** A number of units in one area, or a change in that number. */
export interface Headcount {
  area: AreaId;
  count: number;
}

export const armyLimits = (board: Board, house: House): number[] =>
  editionOf(board).data.supplyTable[houseOf(board, house).supply] ?? [];

function countIn(counts: readonly Headcount[], area: AreaId): number | undefined {
  for (const each of counts) if (each.area === area) return each.count;
  return undefined;
}

export function addTo(counts: Headcount[], area: AreaId, count: number): void {
  const earlier = counts.find((each) => each.area === area);
  if (earlier) earlier.count += count;
  else counts.push({ area, count });
}

function armiesText(sizes: number[]): string {
  return `${sizes.length === 1 ? 'an army' : 'armies'} of ${allOf(sizes.map(String))}`;
}

/**
 * A house's units by area, counted once, so that many changes can be tried on them. Attackers are an army in the
 * battle's area. A list of changes names no area twice.
 */
export class Armies {
  private readonly present: Headcount[] = [];
  private readonly limits: number[];

  constructor(
    private readonly board: Board,
    private readonly house: House,
  ) {
    const { areas, battle } = board;
    for (const area of Object.keys(areas)) {
      const holding = areas[area];
      if (holding?.house === house) this.present.push({ area, count: headcount(holding) });
    }
    if (battle?.attacker === house) addTo(this.present, battle.area, sizeOf(battle.army));
    this.limits = armyLimits(board, house);
  }

  /** The sizes of the armies after the changes, largest first. */
  sizes(changes: readonly Headcount[]): number[] {
    return this.unsortedSizes(changes).sort((a, b) => b - a);
  }

  /** The largest army must fit the first limit, the second largest the second, and so on. */
  fit(changes: readonly Headcount[]): boolean {
    const sizes = this.unsortedSizes(changes);
    const placeOf = (size: number): number =>
      sizes.reduce((place, other) => (other >= size ? place + 1 : place), -1);
    return sizes.every((size) => size <= (this.limits[placeOf(size)] ?? 0));
  }

  /** "armies of 3, 2 and 2, but supply 1 allows only armies of 3 and 2" */
  breach(changes: readonly Headcount[]): string {
    const { supply } = houseOf(this.board, this.house);
    return `${armiesText(this.sizes(changes))}, but supply ${supply} allows only ${armiesText(this.limits)}`;
  }

  private unsortedSizes(changes: readonly Headcount[]): number[] {
    const sizes: number[] = [];
    for (const { area, count } of this.present) {
      const size = count + (countIn(changes, area) ?? 0);
      if (size > 1) sizes.push(size);
    }
    for (const { area, count } of changes)
      if (count > 1 && countIn(this.present, area) === undefined) sizes.push(count);
    return sizes;
  }
}

const listed = (changes: Changes): Headcount[] =>
  Object.keys(changes).map((area) => ({ area, count: changes[area] ?? 0 }));

export const armySizes = (board: Board, house: House): number[] => new Armies(board, house).sizes([]);

export const fitsSupply = (board: Board, house: House, changes: Changes = {}): boolean =>
  new Armies(board, house).fit(listed(changes));

export const supplyBreach = (board: Board, house: House, changes: Changes = {}): string =>
  new Armies(board, house).breach(listed(changes));
