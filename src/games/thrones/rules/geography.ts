/** Which areas a march, a support order, a raid or a retreat can reach. */
import { editionOf } from '../data/edition.js';
import type { AreaId, House, OrderKind, Units } from '../data/shape.js';
import {
  areaOf,
  areKin,
  controller,
  fightersOf,
  headcount,
  holdingOf,
  isVassal,
  occupier,
  orderIn,
  setupOf,
} from './board.js';
import type { Battle, Board } from './state.js';
import { fitsSupply } from './supply.js';
import { sizeOf, typesIn } from './units.js';

/** Where the house's units may step from an area, whoever stands there. Land units cross chains of own ships. */
export function reachFrom(board: Board, house: House, from: AreaId): AreaId[] {
  const edition = editionOf(board);
  const { closed } = setupOf(board);
  const origin = edition.area(from);
  if (origin.kind !== 'land') {
    return origin.neighbours.filter((id) => {
      const { kind } = edition.area(id);
      return kind === 'sea' || (kind === 'port' && controller(board, id) === house);
    });
  }
  const lands: AreaId[] = [];
  const shores = [origin];
  for (const shore of shores) {
    for (const id of shore.neighbours) {
      const area = edition.area(id);
      if (area.kind === 'land' && id !== from && !lands.includes(id) && !closed.includes(id)) lands.push(id);
      if (area.kind === 'sea' && !shores.includes(area) && occupier(board, id) === house) shores.push(area);
    }
  }
  return lands;
}

/** Nobody marches into an area that another house of its family holds, and no vassal marches into a port. */
export function barsMarch(board: Board, house: House, to: AreaId): boolean {
  if (!board.vassals) return false;
  const holder = controller(board, to) ?? house;
  if (holder !== house) return areKin(board, house, holder);
  return isVassal(board, house) && areaOf(board, to).kind === 'port';
}

/** Where all the units in an area may march. */
export function marchReach(board: Board, house: House, from: AreaId): AreaId[] {
  const reach = reachFrom(board, house, from);
  return board.vassals ? reach.filter((to) => !barsMarch(board, house, to)) : reach;
}

export const canFly = (board: Board, units: Units): boolean =>
  typesIn(units).some((type) => editionOf(board).unit(type).flies);

export const allFly = (board: Board, units: Units): boolean =>
  typesIn(units).every((type) => editionOf(board).unit(type).flies);

/** Where any of the units in an area may march. Dragons reach every land. */
export function farthestReach(
  board: Board,
  house: House,
  from: AreaId,
  near: AreaId[] = marchReach(board, house, from),
): AreaId[] {
  if (!board.dragons || !canFly(board, board.areas[from]?.units ?? {})) return near;
  const lands = editionOf(board).areas.filter(({ kind }) => kind === 'land');
  const far = lands.filter(({ id }) => id !== from && !near.includes(id) && !barsMarch(board, house, id));
  return [...near, ...far.map(({ id }) => id)];
}

/** Support and raids go from land to land, from a port to its sea, and from a sea to anything beside it. */
function canReachAcross(board: Board, from: AreaId, to: AreaId): boolean {
  const { kind } = areaOf(board, from);
  return kind === 'sea' || areaOf(board, to).kind === (kind === 'port' ? 'sea' : 'land');
}

/** The areas whose support orders can reach a fight in this one. */
export const supportBeside = (board: Board, area: AreaId): AreaId[] =>
  areaOf(board, area).neighbours.filter(
    (id) => orderIn(board, id)?.kind === 'support' && canReachAcross(board, id, area),
  );

export const raidReach = (board: Board, from: AreaId): AreaId[] =>
  areaOf(board, from).neighbours.filter((id) => canReachAcross(board, from, id));

export function raidableKinds(board: Board, from: AreaId): OrderKind[] {
  const kinds: OrderKind[] = ['raid', 'support', 'consolidate'];
  if (board.loans) kinds.push('iron-bank');
  return orderIn(board, from)?.special === 'may-target-defense' ? [...kinds, 'defense'] : kinds;
}

export function raidTargets(board: Board, from: AreaId): AreaId[] {
  const { house } = holdingOf(board, from);
  const kinds = raidableKinds(board, from);
  return raidReach(board, from).filter((id) => {
    const order = orderIn(board, id);
    return order !== null && kinds.includes(order.kind) && !areKin(board, holdingOf(board, id).house, house);
  });
}

export const mostRaidTargets = (board: Board, from: AreaId): number =>
  orderIn(board, from)?.special === 'two-targets' ? 2 : 1;

/** How many more ships a port holds; other areas have no limit. */
export const roomIn = (board: Board, area: AreaId): number =>
  areaOf(board, area).kind === 'port'
    ? editionOf(board).rules.portCapacity - headcount(board.areas[area])
    : Infinity;

/** Whether enemy ships hold the port's sea. */
export function blockaded(board: Board, port: AreaId, house: House): boolean {
  const { sea } = areaOf(board, port);
  return sea !== undefined && (occupier(board, sea) ?? house) !== house;
}

/** Whether the house could retreat into the area, which must be its own or vacant. */
export const isRefuge = (board: Board, house: House, area: AreaId): boolean =>
  !board.neutrals[area] && (controller(board, area) ?? house) === house;

/** How many retreating units would not fit in the area, because of supply or a port's capacity. */
export function turnedAway(board: Board, battle: Battle, house: House, to: AreaId): number {
  const leaving: Units = fightersOf(board, battle, house);
  const size = sizeOf(leaving);
  let arriving = Math.min(size, roomIn(board, to));
  while (arriving > 0 && !fitsSupply(board, house, { [battle.area]: 0 - size, [to]: arriving }))
    arriving -= 1;
  return size - arriving;
}

/** Where the house could retreat to, whatever the losses. A defender may not go where the attack came from. */
export function refuges(board: Board, battle: Battle, house: House): AreaId[] {
  const reach = reachFrom(board, house, battle.area);
  const fliesBack = house === battle.attacker && canFly(board, battle.army) && !reach.includes(battle.from);
  return (fliesBack ? [...reach, battle.from] : reach).filter(
    (area) => isRefuge(board, house, area) && (house === battle.attacker || area !== battle.from),
  );
}

/** The refuges that cost the fewest units. */
export function retreats(board: Board, battle: Battle, house: House): AreaId[] {
  const areas = refuges(board, battle, house);
  const costs = areas.map((area) => turnedAway(board, battle, house, area));
  return areas.filter((_, at) => costs[at] === Math.min(...costs));
}
