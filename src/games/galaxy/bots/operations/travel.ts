/** What a trip of the larger games is likely to cost. */
import { isEnviron, orbitOf, planetOf, SPACE, systemOf } from '../../data/places.js';
import { enemyOf, type Side } from '../../data/sides.js';
import { DETECTION, entry, lookUp, MILITARY, PDB } from '../../data/tables.js';
import { UNITS, type UnitKind } from '../../data/units.js';
import { fleetAt, planetAt, spaceStrengthOf, strengthOf, sum, watches } from '../../rules/board.js';
import { isAssignedMove } from '../../rules/campaign/assignments.js';
import { scanOf, scanResult } from '../../rules/detection.js';
import { jumpChances, jumpDistance, shipNavigation, troopNavigation } from '../../rules/operations/jumps.js';
import type { Flight } from '../../rules/ratings.js';
import type { Board, Character } from '../../rules/state.js';
import { planetsPassed } from '../../rules/trips.js';
import { meanLoss } from '../attacks.js';
import { lifeWorth, STRENGTH_WORTH, turnsLeft } from '../prizes.js';

const DICE = [1, 2, 3, 4, 5, 6];
/** A damaged ship waits a turn or two for repair. */
const DAMAGE = 0.8;

export interface Journey {
  /** The share of the trip's purpose that is left after delays and losses. */
  arrival: number;
  cost: number;
  /** The chance that its characters arrive detected. */
  detected: number;
}

export interface Route {
  /** Null for units that enter from `fromSystem`. */
  from: string | null;
  fromSystem: string;
  to: string;
}

export const routeOf = (from: string, to: string): Route => ({ from, fromSystem: systemOf(from), to });

export const mayGo = (board: Board, side: Side, from: string, to: string, hasUnits: boolean): boolean =>
  side === 'rebel' || isAssignedMove(board, from, to, hasUnits);

/** A jump that drifts comes a turn late or more. */
function jumpOdds(
  board: Board,
  { from, fromSystem, to }: Route,
  navigation: number,
): [arrival: number, harm: number] {
  const distance = jumpDistance(board, from, fromSystem, to);
  if (distance === null) return [1, 0];
  const { onTarget, harmed } = jumpChances(navigation, distance);
  const late = turnsLeft(board) > 0 ? 0.4 : 0;
  return [(onTarget + late * (6 - onTarget - harmed)) / 6, harmed / 6];
}

interface Scanning {
  seen: number;
  damaged: number;
  destroyed: number;
}

export function scanOdds(board: Board, flight: Flight, crew: Character[], planet: string): Scanning {
  const scan = scanOf(board, flight.holder.side, flight, crew, planet);
  if (!scan) return { seen: 0, damaged: 0, destroyed: 0 };
  const share = (result: string): number => DICE.filter((die) => scanResult(scan, die) === result).length / 6;
  const attacks =
    scan.fleet.length > 0 ? sum(DICE.map((die) => lookUp(DETECTION.fleetAttack, die, scan.column))) / 6 : 0;
  return {
    seen: 1 - share('undetected'),
    damaged: share('damaged') + 0.25 * attacks,
    destroyed: share('destroyed') + 0.15 * attacks,
  };
}

export function flightJourney(board: Board, flight: Flight, crew: Character[], to: string): Journey {
  const from = flight.holder.at;
  const [arrival, harm] = jumpOdds(board, routeOf(from, to), shipNavigation(flight));
  // A jump, or a take-off that nobody scans, shakes off any detection.
  const unseen = crew.map((who) => ({ ...who, detected: false }));
  const scans = planetsPassed(from, to).map((planet) =>
    scanOdds(board, flight, planet === planetOf(from) ? crew : unseen, planet),
  );
  const [first = 0, second = 0] = scans.map(({ damaged }) => damaged);
  const wrecked = sum(scans.map(({ destroyed }) => destroyed)) + first * second + 0.4 * harm;
  return {
    arrival: arrival * Math.max(0, 1 - wrecked),
    cost: DAMAGE * (first + second + harm) + wrecked * lifeWorth(board) * (crew.length + 2),
    detected: scans.at(-1)?.seen ?? 0,
  };
}

/** The share of a stack that a planet's PDB is likely to shoot down. */
function rakedShare(board: Board, side: Side, units: UnitKind[], planet: string): number {
  const { pdbLevel } = planetAt(board, planet);
  if (pdbLevel === 0 || !watches(board, planet, side)) return 0;
  const column = MILITARY.odds.indexOf(entry(PDB.rakingOdds, pdbLevel));
  const losses = MILITARY.defender.map((row) => entry(row, column));
  return (
    meanLoss(
      units.map(({ type }) => UNITS[type].space),
      losses,
    ) / Math.max(1, spaceStrengthOf(units))
  );
}

/** A fleet that is at least as strong is expected to intercept. */
const isBlockaded = (board: Board, side: Side, units: UnitKind[], planet: string): boolean =>
  spaceStrengthOf(fleetAt(board, enemyOf(side), orbitOf(planet))) >= spaceStrengthOf(units);

/** `riders` is how many characters die if the stack does. */
export function troopJourney(
  board: Board,
  side: Side,
  units: UnitKind[],
  route: Route,
  riders: number = 0,
): Journey {
  const [from, to] = [route.from ?? SPACE, route.to];
  const [onTime, harm] = jumpOdds(board, route, troopNavigation(board, units, [], false));
  const orbits = planetOf(from) === planetOf(to) ? [] : [planetOf(from), planetOf(to)];
  const isStopped = orbits.some((planet) => planet !== SPACE && isBlockaded(board, side, units, planet));
  const raked = sum([from, to].filter(isEnviron).map((at) => rakedShare(board, side, units, planetOf(at))));
  const lost = Math.min(1, raked + 0.5 * harm + (isStopped ? 0.5 : 0));
  return {
    arrival: onTime * (1 - lost) * (isStopped ? 0.4 : 1),
    cost: lost * (STRENGTH_WORTH * strengthOf(units) + riders * lifeWorth(board)),
    detected: 1,
  };
}
