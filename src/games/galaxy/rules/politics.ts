/** Loyalty, rebellion, PDBs and the troops that an uprising raises. */
import { environsOf } from '../data/places.js';
import { environ, LOYALTIES, type Loyalty } from '../data/planets.js';
import { scenario, type Troops } from '../data/scenarios.js';
import type { Side } from '../data/sides.js';
import { entry } from '../data/tables.js';
import { FOR_SALE, UNITS, type UnitType } from '../data/units.js';
import { inRevolt, planetAt, roomAt, sum, troopsOf, unitsOf } from './board.js';
import { ask, next, tell, tellFaceDown, type Run } from './run.js';
import type { Politics } from './state.js';
import type { Task, TaskOf } from './tasks.js';

export function setLoyalty(run: Run, planet: string, to: Loyalty): void {
  const from = planetAt(run.state, planet).loyalty;
  planetAt(run.state, planet).loyalty = to;
  tell(run, { type: 'loyalty', planet, from, to });
}

/** Loyalty is frozen in a revolt, and shifts past either end are lost. Returns whether it moved. */
export function shiftLoyalty(run: Run, planet: string, toward: Side, shifts: number): boolean {
  if (inRevolt(run.state, planet)) return false;
  const from = planetAt(run.state, planet).loyalty;
  const to = entry(LOYALTIES, LOYALTIES.indexOf(from) + (toward === 'rebel' ? shifts : -shifts));
  setLoyalty(run, planet, to);
  return to !== from;
}

export function setPolitics(run: Run, planet: string, to: Politics): void {
  planetAt(run.state, planet).politics = to;
  tell(run, { type: 'politics', planet, to });
}

export function tellPdb(run: Run, planet: string): void {
  const { pdbUp, pdbLevel } = planetAt(run.state, planet);
  tell(run, { type: 'pdb', planet, up: pdbUp, level: pdbLevel });
}

export function putPdbDown(run: Run, planet: string, levelsLost: number = 0): void {
  const base = planetAt(run.state, planet);
  base.pdbUp = false;
  base.pdbLevel = Math.max(0, base.pdbLevel - levelsLost);
  tellPdb(run, planet);
}

export function startRebellion(run: Run, planet: string): void {
  const { state } = run;
  const { crisis, reinforcements } = scenario(state.scenario);
  const places = environsOf(planet);
  const fresh = planetAt(state, planet).politics === 'imperial';
  setPolitics(run, planet, 'rebellion');
  if (fresh && reinforcements === 'each-rebellion') state.reinforcements += 1;
  if (fresh && crisis) {
    const points = sum(places.map((at) => environ(at).resources));
    state.tracks.rebel += points;
    tell(run, { type: 'income', side: 'rebel', points, stolen: false });
  }
  // Fervour doubles its own environ in a fresh rebellion; a restarted one raises nothing without it.
  const fervent = (at: string): boolean => state.fervour.includes(at);
  const share = (at: string): number => (fresh ? 1 + Number(fervent(at)) : Number(places.some(fervent)));
  const levies = places.map((at): Task => ({
    do: 'levy',
    side: 'rebel',
    at,
    points: environ(at).resources * share(at),
  }));
  next(run, ...levies, { do: 'offer-battle', side: 'rebel', places, uprising: true });
}

export function stopRebellion(run: Run, planet: string): void {
  planetAt(run.state, planet).loyalty = 'unrest';
  run.state.waiting = run.state.waiting.filter(({ at }) => environ(at).planet !== planet);
  setPolitics(run, planet, run.state.published ? 'stopped' : 'imperial');
}

/** Every way to spend all the points; the cheapest unit costs 1 and takes up the rest. */
function waysToSpend(points: number, [type, ...cheaper]: UnitType[]): Troops[][] {
  if (!type) return [[]];
  const { cost } = UNITS[type];
  const most = Math.floor(points / cost);
  const counts = cheaper.length > 0 ? Array.from({ length: most + 1 }, (_, count) => count) : [most];
  return counts.flatMap((count) =>
    waysToSpend(points - count * cost, cheaper).map((rest) =>
      troopsOf(count > 0 ? [{ type, count }, ...rest] : rest),
    ),
  );
}

export function askLevy(run: Run, { side, at, points }: TaskOf<'levy'>): void {
  if (points > 0) ask(run, side, { kind: 'levy', at, points, ways: waysToSpend(points, FOR_SALE[side]) });
}

/** The strongest take the room that there is; the rest wait. */
export function raiseTroops(run: Run, side: Side, at: string, troops: Troops[]): void {
  const native = troops.map((each) => (side === 'rebel' ? { ...each, terrain: environ(at).terrain } : each));
  const units = unitsOf(native, at).sort((a, b) => UNITS[b.type].cost - UNITS[a.type].cost);
  const waiting = units.splice(Math.max(0, roomAt(run.state, side, at)));
  run.state.units.push(...units);
  run.state.waiting.push(...waiting);
  for (const [how, some] of [
    ['raised', units],
    ['waiting', waiting],
  ] as const)
    if (some.length > 0)
      tellFaceDown(run, { type: 'arrived', side, at, how, characters: [], units: troopsOf(some) });
}
