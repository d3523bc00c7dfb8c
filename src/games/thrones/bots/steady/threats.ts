/** Which rival armies could attack an area. */
import { concatMap } from '../../../../engine/concat-map.js';
import { editionOf } from '../../data/edition.js';
import type { AreaId, House } from '../../data/shape.js';
import { areaOf, holdingOf, occupiedBy, occupier, orderIn } from '../../rules/board.js';
import { reachFrom } from '../../rules/geography.js';
import type { Board } from '../../rules/state.js';
import { sizeOf, typesIn } from '../../rules/units.js';
import { scoreIn } from './worth.js';

export interface Approach {
  from: AreaId;
  house: House;
  /** Its ships must first sail into an empty sea. */
  overOpenSea: boolean;
}

/** The board once the house's ships have entered every empty sea beside them. */
export function withFleetOut(board: Board, house: House, shown: boolean): Board {
  const fleets = occupiedBy(board, house).filter(
    (from) => areaOf(board, from).kind !== 'land' && (!shown || orderIn(board, from)?.kind === 'march'),
  );
  const seas = concatMap(fleets, (from) => reachFrom(board, house, from)).filter((sea) => !board.areas[sea]);
  if (seas.length === 0) return board;
  const areas = { ...board.areas };
  for (const sea of seas) areas[sea] = { house, units: { ship: 1 }, routed: {}, token: false, order: null };
  return { ...board, areas };
}

/** The areas from which the house could fly to the area. A flight is expected only where it scores. */
function flights(board: Board, house: House, area: AreaId): AreaId[] {
  if (!board.dragons || scoreIn(board, house, area) === 0) return [];
  const flies = (from: AreaId): boolean =>
    typesIn(holdingOf(board, from).units).some((type) => editionOf(board).unit(type).flies);
  return occupiedBy(board, house).filter((from) => from !== area && flies(from));
}

/**
 * Reach is mutual, so it is traced outward from the area.
 * @param fleetOut the same board with the rival's ships one sea further
 */
export function approaches(board: Board, fleetOut: Board, house: House, area: AreaId): Approach[] {
  const { kind, castle, neighbours } = areaOf(board, area);
  const flown = flights(board, house, area);
  const isNear = flown.length > 0 || neighbours.some((id) => occupier(fleetOut, id) === house);
  if (kind === 'port' || !isNear) return [];
  const direct = [...flown, ...reachFrom(board, house, area)];
  const hasArmy = (from: AreaId): boolean => {
    const holding = board.areas[from];
    return holding?.house === house && sizeOf(holding.units) > 0;
  };
  const armies = [...(castle ? reachFrom(fleetOut, house, area) : []), ...direct].filter(hasArmy);
  return [...new Set(armies)].map((from) => ({ from, house, overOpenSea: !direct.includes(from) }));
}
