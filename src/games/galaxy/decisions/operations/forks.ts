/** The tree of `next` for the movement of the larger games. */
import { ending, type Fork } from '../../../../engine/next.js';
import { isRefusal } from '../../../../language/refusal.js';
import { environsOf, isDrift, isEnviron, planetOf, systemOf } from '../../data/places.js';
import { enemyOf } from '../../data/sides.js';
import { distanceBetween } from '../../data/systems.js';
import { isMobile } from '../../data/units.js';
import type { Galaxy } from '../../game.js';
import {
  captivesAt,
  freeAt,
  freeOf,
  isDestroyed,
  placesHolding,
  placesIn,
  roomAt,
  troopsOf,
  unitsOfSide,
} from '../../rules/board.js';
import { isAssignedMove } from '../../rules/campaign/assignments.js';
import { jumpDistance } from '../../rules/operations/jumps.js';
import { isReady, readyUnits } from '../../rules/operations/passages.js';
import { nextPassage, segmentNow, type Plan } from '../../rules/operations/plans.js';
import type { MoveOrder, Order } from '../../rules/orders.js';
import { shipOf } from '../../rules/ratings.js';
import type { Board } from '../../rules/state.js';
import { pass, passes } from '../answers.js';
import { candidateBranches } from '../forks.js';
import { movementCandidates } from '../free-actions.js';
import { tripBranches, type Traffic } from '../move/trip-forks.js';
import { STAY, wordPiece } from '../pieces.js';
import { extended, purchaseBranches } from './purchase-forks.js';

const CONCEALED = wordPiece('option', 'concealed', 'face down', 'hidden');

const byDistance = new Map<string, string[]>();

/** The scenario's environs and orbits, the nearest to this system first. */
export function placesNear(board: Board, system: string): string[] {
  const key = `${board.scenario} ${system}`;
  const distance = (at: string): number => distanceBetween(system, systemOf(at));
  const places =
    byDistance.get(key) ??
    placesIn(board)
      .filter((at) => !isDrift(at))
      .sort((a, b) => distance(a) - distance(b));
  byDistance.set(key, places);
  return places;
}

function trafficOf(plan: Plan, afterLine: Traffic['afterLine']): Traffic {
  const { board, side } = plan;
  const segment = segmentNow(plan);
  const pieces = [...unitsOfSide(board, side), ...freeOf(board, side)].filter((piece) =>
    isReady(piece, 'surface-movement'),
  );

  function canLeavePlanet(from: string): boolean {
    const sails = segment === 'movement' && readyUnits(board, side, from, 'movement').some(isMobile);
    const flies =
      segment !== 'surface-movement' &&
      freeAt(board, side, from).some((who) => shipOf(who) && isReady(who, 'character-movement'));
    return sails || flies;
  }

  const isLegal = (line: MoveOrder): boolean => !isRefusal(nextPassage(plan, line));
  return {
    side,
    origins: placesHolding(board, pieces),
    travellersAt: (from) => [
      ...troopsOf(readyUnits(board, side, from, 'surface-movement')).map((kind) => ({ ...kind, count: 1 })),
      ...[...freeAt(board, side, from), ...captivesAt(board, enemyOf(side), from)].filter((who) =>
        isReady(who, 'surface-movement'),
      ),
    ],
    destinationsFrom: (from) =>
      canLeavePlanet(from) ? placesNear(board, systemOf(from)) : environsOf(planetOf(from)),
    likenessOf(from, to) {
      if (planetOf(from) === planetOf(to) || isDestroyed(board, planetOf(to))) return to;
      const assigned = [true, false].map(
        (hasUnits) => side === 'rebel' || isAssignedMove(board, from, to, hasUnits),
      );
      return [systemOf(from) === systemOf(to), isEnviron(to) && roomAt(board, side, to), ...assigned].join();
    },
    isLegal,
    // Whoever is left without a berth goes along unasked, so a pilot or a mobile unit can be chosen first.
    // Only the Empire may need two, since its ship's holder need not be the pilot.
    mostMissingAt: (from) => (side === 'imperial' && freeAt(board, side, from).some(shipOf) ? 2 : 0),
    fleetAt: (from, to) =>
      troopsOf(
        readyUnits(
          board,
          side,
          from,
          planetOf(from) === planetOf(to) ? 'surface-movement' : 'movement',
        ).filter(isMobile),
      ),
    lastOptions(from, line) {
      const canConceal =
        side === 'imperial' &&
        line.units.length > 0 &&
        jumpDistance(board, from, systemOf(from), line.to) !== null;
      return canConceal ? [{ piece: CONCEALED, line: { ...line, concealed: true } }] : [];
    },
    afterLine,
  };
}

export function operationsFork(plan: Plan, lines: Order[]): Fork<Galaxy> {
  if (passes(plan.earlier)) return ending(lines);
  const afterLines = (...more: Order[]): Fork<Galaxy> =>
    operationsFork(extended(plan, more), [...lines, ...more]);
  const branches = [
    ...purchaseBranches(plan, afterLines),
    ...tripBranches(trafficOf(plan, afterLines)),
    ...candidateBranches(movementCandidates(plan.board, plan.side, lines), () => true, afterLines),
  ];
  if (plan.earlier.length > 0) return { branches, answer: lines };
  return { branches: [...branches, { piece: STAY, follow: () => ending(pass('move')) }], answer: null };
}
