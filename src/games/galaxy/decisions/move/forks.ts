/** The tree of `next` for a Movement: any number of lines, each tried on the board that the earlier ones leave. */
import { ending, type Branch, type Fork } from '../../../../engine/next.js';
import { isRefusal } from '../../../../language/refusal.js';
import { SPACE } from '../../data/places.js';
import { enemyOf, type Side } from '../../data/sides.js';
import { FOR_SALE, type Troops, type UnitType } from '../../data/units.js';
import type { Galaxy } from '../../game.js';
import { captivesAt, freeAt, placesIn, troopsOf } from '../../rules/board.js';
import {
  purchasePlaces,
  raisablePlanets,
  reinforcementPlaces,
  tryMoves,
} from '../../rules/movement-orders.js';
import type { Order, OrderOf } from '../../rules/orders.js';
import { canMakeRoom, crowdedEnviron } from '../../rules/room.js';
import type { Board } from '../../rules/state.js';
import { planTrip, unmovedAt } from '../../rules/trips.js';
import { pass, passes } from '../answers.js';
import { candidateBranches, continuing, DEAD_END, type Candidate } from '../forks.js';
import { movementCandidates } from '../free-actions.js';
import { placePiece, planetPiece, STAY, unitPiece, wordPiece } from '../pieces.js';
import { tripBranches, type Traffic } from './trip-forks.js';

const RAISE = wordPiece('verb', 'raise', 'raise PDB', 'repair');
const REINFORCE = wordPiece('verb', 'reinforce', 'reinforcement');
const BUY = wordPiece('verb', 'buy', 'purchase', 'build');

/** The lines other than MOVE and BUY. */
function candidatesOn(board: Board, side: Side, lines: Order[]): Candidate[] {
  const reinforcing = side === 'imperial' && board.reinforcements > 0;
  return [
    ...raisablePlanets(board, side).map((planet): Candidate => ({
      pieces: [RAISE, planetPiece(planet)],
      order: { type: 'raise', planet },
    })),
    ...(reinforcing ? reinforcementPlaces(board) : []).map((at): Candidate => ({
      pieces: [REINFORCE, placePiece('place', at)],
      order: { type: 'reinforce', at },
    })),
    ...movementCandidates(board, side, lines),
  ];
}

/** A BUY line is spelled as "buy", its environ, and each unit. */
function buyBranches(
  board: Board,
  side: Side,
  isLegal: (order: Order) => boolean,
  afterLine: (order: Order) => Fork<Galaxy>,
): Branch<Galaxy>[] {
  const cheapestFirst = FOR_SALE[side].toReversed();
  const adding = (line: OrderOf<'buy'>, type: UnitType): OrderOf<'buy'> => ({
    ...line,
    units: troopsOf([...line.units, { type }]),
  });
  const canAdd = (line: OrderOf<'buy'>): boolean => cheapestFirst.some((type) => isLegal(adding(line, type)));

  function lineFork(line: OrderOf<'buy'>): Fork<Galaxy> {
    const units = cheapestFirst
      .filter((type) => isLegal(adding(line, type)))
      .map((type) => ({ piece: unitPiece({ type }, line.at), follow: () => lineFork(adding(line, type)) }));
    return continuing(units, line.units.length > 0 ? afterLine(line) : null);
  }

  const lines = purchasePlaces(board, side).map((at): OrderOf<'buy'> => ({ type: 'buy', units: [], at }));
  const places = (): Branch<Galaxy>[] =>
    lines
      .filter(canAdd)
      .map((line) => ({ piece: placePiece('place', line.at), follow: () => lineFork(line) }));
  return lines.some(canAdd) ? [{ piece: BUY, follow: () => continuing(places(), null) }] : [];
}

function trafficOf(board: Board, side: Side, afterLine: Traffic['afterLine']): Traffic {
  return {
    side,
    origins: [SPACE, ...placesIn(board)],
    travellersAt: (from) => [
      ...troopsOf(unmovedAt(board, side, from)).map((kind) => ({ ...kind, count: 1 })),
      ...[...freeAt(board, side, from), ...captivesAt(board, enemyOf(side), from)].filter(
        ({ moved }) => !moved,
      ),
    ],
    destinationsFrom: () => placesIn(board),
    isLegal(line) {
      const trip = planTrip(board, side, line);
      return !isRefusal(trip) && (trip.units.length === 0 || canMakeRoom(board, side, trip));
    },
    // The most that a party can lack is a ship's holder and a pilot. Anybody else only takes up room.
    mostMissingAt: () => 2,
    afterLine,
  };
}

/** @param hasShortcuts whether to offer "all troops", which spells an answer a second way */
export function movementFork(
  view: Board,
  side: Side,
  saved: Order[],
  hasShortcuts: boolean = false,
  lines: Order[] = [],
): Fork<Galaxy> {
  const all = [...saved, ...lines];
  const board = tryMoves(view, side, all);
  if (isRefusal(board)) return DEAD_END;
  const answer = crowdedEnviron(board, side) ? null : lines;
  if (passes(all)) return { branches: [], answer };
  const afterLine = (order: Order): Fork<Galaxy> =>
    movementFork(view, side, saved, hasShortcuts, [...lines, order]);
  // A RAISE can change what an earlier REINFORCE brought, so the whole answer is tried again.
  function isLegal(order: Order): boolean {
    const after = tryMoves(view, side, [...all, order]);
    return !isRefusal(after) && canMakeRoom(after, side);
  }
  const fleetAt = (from: string): Troops[] => troopsOf(unmovedAt(board, side, from));
  const branches = [
    ...tripBranches({ ...trafficOf(board, side, afterLine), ...(hasShortcuts && { fleetAt }) }),
    ...buyBranches(board, side, isLegal, afterLine),
    ...candidateBranches(candidatesOn(board, side, lines), isLegal, afterLine),
  ];
  if (all.length > 0 || !answer) return { branches, answer, unfinished: lines };
  return { branches: [...branches, { piece: STAY, follow: () => ending(pass('move')) }], answer: null };
}
