/** Finds the best march. A march is worth what its legs gain, less what its origin loses. */
import { isRefusal } from '../../../../language/refusal.js';
import type { AreaId, Units } from '../../data/shape.js';
import { areaOf, controller, houseOf, isVassal, orderedAreas, orderIn } from '../../rules/board.js';
import { allFly, farthestReach } from '../../rules/geography.js';
import { partsOf } from '../../rules/march-search.js';
import { isOpposed, legsOf, planMarch, setOut } from '../../rules/marching.js';
import type { Leg, March } from '../../rules/state.js';
import type { OrderOf } from '../../rules/orders.js';
import { station } from '../../rules/context.js';
import { includes, minus, plus, sizeOf } from '../../rules/units.js';
import { strengthOf } from './odds.js';
import type { Outlook } from './outlook.js';
import { best, ranked } from './ranking.js';
import { futureOf, NEAR_VICTORY, powerWorth, scoreIn, unitsWorth } from './worth.js';

export interface Plan {
  line: OrderOf<'march'>;
  march: March;
  gain: number;
}

export interface Terms {
  /** The support to count on in an attack on an area, if not that which is on the board. */
  support?: (target: AreaId) => number;
  /** An area to leave out. */
  barred?: AreaId;
}

interface Scored extends Leg {
  gain: number;
  opposed: boolean;
}

const MOST_DESTINATIONS = 4;
/** A move must gain this much, or armies would shuffle to and fro. */
const LEAST_GAIN = 0.15;
const CARD_SPENT = 0.8;

/** The worst odds at which to attack: lower in the last round, and against a house that is about to win. */
function leastChance(outlook: Outlook, to: AreaId): number {
  const { board } = outlook;
  const holder = controller(board, to);
  const urgent = board.round === board.settings.rounds || (holder && outlook.menace(holder) >= NEAR_VICTORY);
  return urgent && (areaOf(board, to).castle || board.loyalty?.[to]) ? 0.15 : 0.45;
}

export function attackChance(outlook: Outlook, from: AreaId, { to, units }: Leg, support?: number): number {
  const { board, house } = outlook;
  const backing = support ?? outlook.backing(house, to, true, from);
  const bonus = orderIn(board, from)?.bonus ?? 0;
  return outlook.chanceAgainst(to, strengthOf(board, units, to, true) + bonus + backing);
}

function legGain(outlook: Outlook, from: AreaId, leg: Leg, { support }: Terms): number {
  const { board, house } = outlook;
  const { to, units } = leg;
  const opposed = isOpposed(board, house, to);
  if (!opposed && (controller(board, to) ?? house) === house) {
    const wins = controller(board, to) ? 0 : Math.max(0, outlook.prize(to) - outlook.worth(to));
    return wins + outlook.gainWith(to, plus(outlook.unitsIn(to), units));
  }
  const chance = attackChance(outlook, from, leg, support?.(to));
  if (chance < leastChance(outlook, to)) return -Infinity;
  const taken = outlook.prize(to) - outlook.worth(to) + outlook.value(to, units, true);
  if (!opposed || board.neutrals[to]) return taken;
  const beaten =
    0.25 * unitsWorth(board, units) + unitsWorth(board, { 'siege-engine': units['siege-engine'] });
  return chance * (taken + 1) - (1 - chance) * beaten - CARD_SPENT * futureOf(board);
}

/** The legs worth trying, by destination. */
function legsFrom(outlook: Outlook, from: AreaId, terms: Terms): Scored[][] {
  const { board, house } = outlook;
  const parts = partsOf(outlook.unitsIn(from)).filter((part) => sizeOf(part) > 0);
  const near = outlook.reach(from);
  const flyers = parts.filter((part) => allFly(board, part));
  const isWorthFlight = (to: AreaId): boolean => near.includes(to) || scoreIn(board, house, to) > 0;
  const destinations = (flyers.length > 0 ? farthestReach(board, house, from).filter(isWorthFlight) : near)
    .filter((to) => to !== terms.barred)
    .map((to) => {
      const opposed = isOpposed(board, house, to);
      return (near.includes(to) ? parts : flyers)
        .map((units) => ({
          to,
          units,
          opposed,
          gain: legGain(outlook, from, { to, units }, terms) - LEAST_GAIN,
        }))
        .filter(({ gain }) => gain > 0);
    })
    .filter((legs) => legs.length > 0);
  return ranked(destinations, (legs) => Math.max(...legs.map(({ gain }) => gain))).slice(
    0,
    MOST_DESTINATIONS,
  );
}

/** Every way to send the units down some of the legs, with one attack at most. */
function splits(units: Units, destinations: Scored[][]): { legs: Scored[]; left: Units }[] {
  const found = [{ legs: [] as Scored[], left: units }];
  for (const choices of destinations) {
    for (const { legs, left } of [...found]) {
      for (const leg of choices) {
        if (!includes(left, leg.units) || (leg.opposed && legs.some(({ opposed }) => opposed))) continue;
        found.push({ legs: [...legs, leg], left: minus(left, leg.units) });
      }
    }
  }
  return found;
}

/** What the origin loses when only these units stay, and whether a power token should. */
function leavingOrigin(
  outlook: Outlook,
  from: AreaId,
  left: Units,
): { gain: number; leave?: 'power' | 'nothing' } {
  const { board, house } = outlook;
  const gain = outlook.gainWith(from, left);
  if (sizeOf(left) > 0 || outlook.staysHeld(from) || areaOf(board, from).kind !== 'land') return { gain };
  const kept = outlook.value(from, left, true) - outlook.value(from, left, false) - powerWorth(board, house);
  return houseOf(board, house).power > 0 && kept > 0
    ? { gain: gain + kept, leave: 'power' }
    : { gain, leave: 'nothing' };
}

/** The best legal march from an area with a march order; a pass if none gains anything. */
export function bestMarch(outlook: Outlook, from: AreaId, terms: Terms = {}): Plan {
  const { board, house } = outlook;
  const leavings = new Map<string, ReturnType<typeof leavingOrigin>>();
  const candidates = splits(outlook.unitsIn(from), legsFrom(outlook, from, terms)).map(({ legs, left }) => {
    const key = JSON.stringify(left);
    const origin = leavings.get(key) ?? leavingOrigin(outlook, from, left);
    leavings.set(key, origin);
    return { legs, leave: origin.leave, gain: legs.reduce((total, leg) => total + leg.gain, origin.gain) };
  });
  for (const { legs, leave, gain } of ranked(candidates, (candidate) => candidate.gain)) {
    if (gain <= 0 || legs.length === 0) break;
    const moves = legs.map(({ to, units }) => ({ to, units }));
    const line: OrderOf<'march'> = { type: 'march', from, moves, ...(leave ? { leave } : {}) };
    const march = planMarch(board, house, from, [line]);
    if (!isRefusal(march)) return { line, march, gain };
  }
  const march = { house, from, peaceful: [], attack: null, token: false };
  return { line: { type: 'march', from, moves: [] }, march, gain: 0 };
}

/** The march to make next: the one that gains most, before a rival gets there. */
export const nextMarch = (outlook: Outlook): Plan | undefined =>
  best(
    orderedAreas(outlook.board, outlook.house, 'march').map((from) => bestMarch(outlook, from)),
    ({ gain }) => gain,
  );

/** Makes the march on the outlook's board, as if its attack succeeded. */
export function suppose(outlook: Outlook, march: March): void {
  const { board, house } = outlook;
  outlook.reconsider();
  setOut(board, { ...march, peaceful: [] });
  for (const { to, units } of legsOf(march)) station(board, house, to, units);
  const standing = (forces: Record<AreaId, number>): Record<AreaId, number> =>
    Object.fromEntries(Object.entries(forces).filter(([area]) => area !== march.attack?.to));
  board.neutrals = standing(board.neutrals);
  board.garrisons = standing(board.garrisons);
  const own = houseOf(board, house);
  if (march.token && !isVassal(board, house))
    board.houses = { ...board.houses, [house]: { ...own, power: own.power - 1 } };
}
