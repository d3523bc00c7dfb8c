/** Which units a house may give up: to pay a toll, or to fit its supply. */
import { editionOf } from '../data/edition.js';
import type { AreaId, House, UnitType } from '../data/shape.js';
import type { UnitGroup, Toll } from './asks.js';
import { areaOf, headcount, groupsOnBoard } from './board.js';
import { linesOf, type Order } from './orders.js';
import type { Board } from './state.js';
import { fitsSupply, type Changes } from './supply.js';
import { byArea, includes, groupsOf, plus, sizeOf, sum, unitsOf } from './units.js';

const worth = (board: Board, { inPoints }: Pick<Toll, 'inPoints'>, unit: UnitType): number =>
  inPoints ? editionOf(board).unit(unit).cost : 1;

export const valueOf = (board: Board, toll: Pick<Toll, 'inPoints'>, pieces: readonly UnitGroup[]): number =>
  pieces.reduce((value, { unit, count }) => value + count * worth(board, toll, unit), 0);

/** Footmen before ships, ships before siege engines, then knights, and dragons last. */
const ORDER_OF_LOSS: Record<UnitType, number> = {
  footman: 0,
  ship: 1,
  'siege-engine': 2,
  knight: 3,
  dragon: 4,
};

/** Cheapest first; among equals, from the largest group. */
export function cheapestFirst(pieces: readonly UnitGroup[]): UnitGroup[] {
  const size = ({ area }: UnitGroup): number =>
    pieces.reduce((total, piece) => (piece.area === area ? total + piece.count : total), 0);
  return pieces.toSorted((a, b) => ORDER_OF_LOSS[a.unit] - ORDER_OF_LOSS[b.unit] || size(b) - size(a));
}

function* selections(board: Board, toll: Toll, pieces: UnitGroup[], price: number): Generator<UnitGroup[]> {
  const [first, ...rest] = pieces;
  if (price === 0) yield [];
  if (price === 0 || !first || valueOf(board, toll, pieces) < price) return;
  const each = worth(board, toll, first.unit);
  for (let count = Math.min(first.count, Math.floor(price / each)); count >= 0; count--) {
    for (const others of selections(board, toll, rest, price - count * each)) {
      yield count > 0 ? [{ area: first.area, unit: first.unit, count }, ...others] : others;
    }
  }
}

/** Every way to pay the toll, the cheapest first. */
export function* payments(board: Board, toll: Toll): Generator<UnitGroup[]> {
  const pieces = cheapestFirst(toll.pieces);
  const areas = toll.inOneArea ? [...new Set(pieces.map(({ area }) => area))] : [null];
  for (const only of areas) {
    const within = pieces.filter(({ area }) => only === null || area === only);
    yield* selections(board, toll, within, toll.price);
  }
}

/** The toll for `due` units. It is less if the house has fewer, and more if no units add up to it exactly. */
export function tollOf(board: Board, pieces: UnitGroup[], due: number, inPoints: boolean = false): Toll {
  const toll = { pieces, inPoints, price: Math.min(due, valueOf(board, { inPoints }, pieces)) };
  while (inPoints && payments(board, toll).next().done) toll.price += 1;
  return toll;
}

export function changesFrom(lost: readonly UnitGroup[]): Changes {
  const changes: Changes = {};
  for (const { area, count } of lost) changes[area] = (changes[area] ?? 0) - count;
  return changes;
}

/** An area that loses a unit which supply would let it keep. */
export const needlessLoss = (board: Board, house: House, changes: Changes): AreaId | undefined =>
  Object.entries(changes).find(
    ([area, change]) => change < 0 && fitsSupply(board, house, { ...changes, [area]: change + 1 }),
  )?.[0];

/**
 * Every way to fit supply without a needless loss, the fewest losses first. Each has a toll for each army that
 * shrinks.
 */
export function trimmings(board: Board, house: House): Toll[][] {
  const armies = byArea(cheapestFirst(groupsOnBoard(board, house))).filter(([, units]) => sizeOf(units) > 1);
  let plans: Changes[] = [{}];
  for (const [area, units] of armies.toReversed()) {
    const cuts = Array.from({ length: sizeOf(units) }, (_, cut) => 0 - cut);
    plans = plans.flatMap((plan) => cuts.map((cut) => ({ ...plan, [area]: cut })));
  }
  return plans
    .filter((plan) => fitsSupply(board, house, plan) && !needlessLoss(board, house, plan))
    .sort((a, b) => sum(Object.values(b)) - sum(Object.values(a)))
    .map((plan) =>
      armies.flatMap(([area, units]) => {
        const cut = plan[area];
        return cut ? [{ pieces: groupsOf(area, units), price: -cut }] : [];
      }),
    );
}

function* paymentsOfAll(board: Board, [first, ...rest]: Toll[]): Generator<UnitGroup[]> {
  if (!first) {
    yield [];
    return;
  }
  for (const some of payments(board, first)) {
    for (const others of paymentsOfAll(board, rest)) yield [...some, ...others];
  }
}

/** Every legal way to pay the toll, the cheapest first. With no toll, every legal way to fit supply. */
export function* legalLosses(board: Board, house: House, toll: Toll | null): Generator<UnitGroup[]> {
  for (const tolls of toll ? [[toll]] : trimmings(board, house)) yield* paymentsOfAll(board, tolls);
}

/** The cheapest loss. Of equally cheap ones, that which empties the fewest castle areas, then the fewest areas. */
export function cheapestLoss(board: Board, house: House, toll: Toll | null): UnitGroup[] {
  const [first = [], ...others] = legalLosses(board, house, toll);
  const units = unitsOf(first);
  const emptied = (loss: UnitGroup[]): AreaId[] =>
    byArea(loss).flatMap(([area, lost]) =>
      sizeOf(lost) === headcount(board.areas[area]) && !board.areas[area]?.token ? [area] : [],
    );
  const castles = (loss: UnitGroup[]): number =>
    emptied(loss).filter((area) => areaOf(board, area).castle && areaOf(board, area).home !== house).length;
  return others
    .filter((loss) => includes(units, unitsOf(loss)))
    .reduce(
      (best, loss) =>
        (castles(loss) - castles(best) || emptied(loss).length - emptied(best).length) < 0 ? loss : best,
      first,
    );
}

/** A line that names no area means the only one where such a unit can be taken. */
function locate(pieces: readonly UnitGroup[], unit: UnitType, named?: AreaId): AreaId | null {
  const areas = pieces.filter((piece) => piece.unit === unit).map(({ area }) => area);
  return named ?? (areas.length === 1 ? (areas[0] ?? null) : null);
}

/** The units that DISBAND, UPGRADE and DOWNGRADE lines name. The area is "" if a line leaves it unclear. */
export function groupsNamed(
  answer: readonly Order[],
  from: readonly UnitGroup[],
  battle?: AreaId,
): UnitGroup[] {
  const named = [
    ...linesOf(answer, 'disband').map(({ area, units, routed }) => ({ area, units: plus(units, routed) })),
    ...linesOf(answer, 'convert').map(({ area, to, count }) => ({
      area,
      units: { [to === 'knight' ? 'footman' : 'knight']: count },
    })),
  ];
  const pieces = named.flatMap(({ area, units }) =>
    groupsOf('', units).map((piece) => ({ ...piece, area: battle ?? locate(from, piece.unit, area) ?? '' })),
  );
  return byArea(pieces).flatMap(([area, units]) => groupsOf(area, units));
}
