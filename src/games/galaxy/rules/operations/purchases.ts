/** Checks and plays the lines that spend force points in the larger games. */
import { counted, oneOf } from '../../../../language/phrases.js';
import { refuse, type Refusal } from '../../../../language/refusal.js';
import { troopsName, unitName } from '../../data/names.js';
import { isEnviron, placeName, planetName, systemName } from '../../data/places.js';
import { environ, isSpecial } from '../../data/planets.js';
import { scenario } from '../../data/scenarios.js';
import type { Side } from '../../data/sides.js';
import { neighboursOf, planetsOfSystem } from '../../data/systems.js';
import { PDB } from '../../data/tables.js';
import { isAtrocityUnit, isElite, isSuicideSquad, type Troops, type UnitKind } from '../../data/units.js';
import {
  countersLeft,
  planetAt,
  planetsUnder,
  priceOf,
  roomAt,
  roomTakenBy,
  sum,
  troopsOf,
  unitsAt,
  unitsOf,
} from '../board.js';
import { tell, tellFaceDown, type RulesContext } from '../context.js';
import { ordersOf, type Order, type OrderOf } from '../orders.js';
import { tellPdb } from '../politics.js';
import type { Board } from '../state.js';
import { buildingPlaces, canBuildAt, kindsForSale, mayImprove, mayRaise } from './market.js';
import { cargoFault, destinationFault } from './passages.js';

export type Purchase = OrderOf<'buy' | 'enter' | 'raise' | 'improve' | 'save'>;

export const isPurchase = (order: Order): order is Purchase =>
  ['buy', 'enter', 'raise', 'improve', 'save'].includes(order.type);

/** A side's purchases so far. What it controls is judged on the board as it was before any line. */
export interface Shopping {
  opening: Board;
  board: Board;
  side: Side;
  earlier: Order[];
}

/** A Rebel unit that names no terrain is urban in a city, and otherwise wild. */
export function withTerrain(side: Side, troops: Troops[], at: string): Troops[] {
  if (side === 'imperial') return troops;
  const local = isEnviron(at) && !isSpecial(environ(at).terrain) ? environ(at).terrain : 'wild';
  return troopsOf(troops.map((each) => ({ ...each, terrain: each.terrain ?? local })));
}

export function costOf(order: Purchase): number {
  if ('units' in order) return priceOf(order.units);
  return { raise: PDB.raiseCost, improve: PDB.levelCost, save: 0 }[order.type];
}

export function roomFault(board: Board, side: Side, units: UnitKind[], at: string): Refusal | null {
  const [needed, room] = [roomTakenBy(units), roomAt(board, side, at)];
  if (needed === 0 || needed <= room) return null;
  return refuse(
    `${placeName(at)} holds ${environ(at).size} of your units, and has room for ${Math.max(0, room)} more. Send fewer, or move others out on an earlier line.`,
  );
}

export function counterFault(board: Board, troops: Troops[]): Refusal | null {
  const short = troops.find((each) => each.count > countersLeft(board, each));
  if (!short) return null;
  const count = countersLeft(board, short);
  const left =
    count === 0 ? `no ${unitName(short.type)} counter` : `only ${troopsName([{ ...short, count }])}`;
  return refuse(`The box has ${left} left.`);
}

function rangeFault({ board, side }: Shopping, troops: Troops[]): Refusal | null {
  const kinds = kindsForSale(board, side);
  if (
    troops.every((each) => kinds.some(({ type, terrain }) => type === each.type && terrain === each.terrain))
  )
    return counterFault(board, troops);
  if (kinds.length === 0) return refuse('You can buy no units this turn.');
  const types = oneOf([...new Set(kinds.map(({ type }) => unitName(type)))]);
  return refuse(`You can buy ${side === 'rebel' ? 'urban or wild ' : ''}${types} units.`);
}

const IMPERIAL_CAPS: [fits: (kind: UnitKind) => boolean, most: number, name: string][] = [
  [isElite, 2, 'elite unit'],
  [isSuicideSquad, 1, 'suicide squad'],
  [isAtrocityUnit, 1, 'atrocity unit'],
];

function capFault({ side, earlier }: Shopping, troops: Troops[]): Refusal | null {
  const bought = [...ordersOf(earlier, 'buy').flatMap(({ units }) => units), ...troops];
  const passed = IMPERIAL_CAPS.find(
    ([fits, most]) => sum(bought.filter(fits).map(({ count }) => count)) > most,
  );
  return passed && side === 'imperial'
    ? refuse(`You can buy at most ${counted(passed[1], passed[2])} in a turn.`)
    : null;
}

/** Purchases are made before any move, so a militia in orbit cannot count on a carrier that has yet to arrive. */
function berthFault(
  { opening, board, side, earlier }: Shopping,
  newcomers: UnitKind[],
  at: string,
): Refusal | null {
  if (isEnviron(at)) return roomFault(board, side, newcomers, at);
  const bought = ordersOf(earlier, 'buy').flatMap((line) => (line.at === at ? unitsOf(line.units, at) : []));
  return (
    cargoFault([...unitsAt(opening, side, at), ...bought, ...newcomers], at) ??
    cargoFault([...unitsAt(board, side, at), ...newcomers], at)
  );
}

function buyFault(shopping: Shopping, { units, at }: OrderOf<'buy'>): Refusal | null {
  const { opening, board, side } = shopping;
  if (side === 'rebel' && !board.campaign)
    return refuse('Your units come from outside the province. Write ENTER <units> FROM <system> TO <place>.');
  const places = buildingPlaces(opening, side);
  if (!places.includes(at))
    return refuse(
      places.length > 0
        ? `You can buy units only in ${oneOf(places.map(placeName))}.`
        : 'You have nowhere to buy units.',
    );
  if (side === 'rebel' && planetsUnder(board, 'rebel').length === 0)
    return refuse(
      'That would reveal your base while no planet is under your control, and you would lose at once.',
    );
  const troops = withTerrain(side, units, at);
  if (!troops.every((each) => canBuildAt(each, at)))
    return refuse('An atrocity unit is built in the orbit of Diomas or Orlog.');
  return (
    rangeFault(shopping, troops) ??
    capFault(shopping, troops) ??
    berthFault(shopping, unitsOf(troops, at), at)
  );
}

/** The systems inside the province that an entry system has a route to. */
const gatesOf = (board: Board, entry: string): string[] =>
  neighboursOf(entry)
    .map(([system]) => system)
    .filter((system) => planetsOfSystem(system).some((planet) => planet in board.planets));

/** The invasion of turn 2 comes as a set number of forces. Points that a force does not spend are lost. */
function invasionFault(board: Board, lines: OrderOf<'enter'>[]): Refusal | null {
  const { income } = scenario(board.scenario);
  if (!income || board.turn !== 2) return null;
  const { count, least } = income.forces;
  const entries = [...new Set(lines.map(({ from }) => from))];
  if (entries.length > count)
    return refuse(`This turn your units enter from ${count === 1 ? 'one system' : `${count} systems`} only.`);
  const gates = entries.flatMap((entry) => gatesOf(board, entry));
  if (new Set(gates).size < gates.length)
    return refuse('Your two forces must enter by routes that lead to different systems.');
  const allotted = Array.from({ length: count }, (_, force) =>
    Math.max(least, sum(lines.filter(({ from }) => from === entries[force]).map(costOf))),
  );
  return sum(allotted) > income.invasion
    ? refuse(`You enter as ${count} forces, and each is allotted at least ${least} points.`)
    : null;
}

function enterFault(shopping: Shopping, order: OrderOf<'enter'>): Refusal | null {
  const { board, side, earlier } = shopping;
  const entries = scenario(board.scenario).income?.entries;
  if (!entries || side !== 'rebel')
    return refuse('Only the Rebel of a Province scenario has units that ENTER. Write BUY.');
  if (!entries.includes(order.from))
    return refuse(`Your units enter from ${oneOf(entries.map(systemName))}.`);
  const troops = withTerrain(side, order.units, order.to);
  const units = unitsOf(troops, order.to);
  return (
    destinationFault(board, order.to) ??
    rangeFault(shopping, troops) ??
    cargoFault(units, order.to) ??
    roomFault(board, side, units, order.to) ??
    invasionFault(board, [...ordersOf(earlier, 'enter'), order])
  );
}

const MOST_LISTED = 8;

export function pdbPlanets({ opening, board, side, earlier }: Shopping, type: 'raise' | 'improve'): string[] {
  const done = ordersOf(earlier, type).map(({ planet }) => planet);
  return Object.keys(board.planets).filter(
    (planet) => !done.includes(planet) && mayWork(opening, board, side, type, planet),
  );
}

const mayWork = (
  opening: Board,
  board: Board,
  side: Side,
  type: 'raise' | 'improve',
  planet: string,
): boolean =>
  type === 'raise'
    ? mayRaise(opening, side, planet)
    : planetAt(board, planet).pdbUp && mayImprove(opening, side, planet);

function pdbFault(shopping: Shopping, { type, planet }: OrderOf<'raise' | 'improve'>): Refusal | null {
  const { opening, board, side, earlier } = shopping;
  const isRepeat = ordersOf(earlier, type).some((line) => line.planet === planet);
  if (planet in board.planets && !isRepeat && mayWork(opening, board, side, type, planet)) return null;
  const planets = pdbPlanets(shopping, type);
  const rule =
    type === 'raise' ? 'a PDB of yours that is down' : 'a PDB of yours that is up, by one level a turn';
  const advice = planets.length > 0 ? oneOf(planets.slice(0, MOST_LISTED).map(planetName)) : 'none just now';
  return refuse(`You can ${type} ${rule}: ${advice}.`);
}

export function purchaseFault(shopping: Shopping, order: Purchase): Refusal | null {
  if (order.type === 'save') return null;
  const [cost, points] = [costOf(order), shopping.board.tracks[shopping.side]];
  if (cost > points) return refuse(`That costs ${counted(cost, 'force point')}, and you have ${points}.`);
  if (order.type === 'buy') return buyFault(shopping, order);
  return order.type === 'enter' ? enterFault(shopping, order) : pdbFault(shopping, order);
}

/** Pays for a legal line, and does what it says. Units that enter are left to their voyage. */
export function applyPurchase(board: Board, side: Side, order: Purchase): void {
  board.tracks[side] -= costOf(order);
  if (order.type === 'buy') board.units.push(...unitsOf(withTerrain(side, order.units, order.at), order.at));
  else if (order.type === 'raise') planetAt(board, order.planet).pdbUp = true;
  else if (order.type === 'improve') planetAt(board, order.planet).pdbLevel += 1;
}

/** The report goes by place, and gives only the sum paid, so that no single face-down unit has a price on it. */
export function playPurchases(context: RulesContext, side: Side, purchases: Purchase[]): void {
  const { state } = context;
  for (const order of purchases) applyPurchase(state, side, order);
  const points = sum(purchases.map(costOf));
  if (points > 0) tell(context, { type: 'paid', side, points, purpose: 'purchases' });
  for (const planet of new Set(purchases.flatMap((order) => ('planet' in order ? [order.planet] : []))))
    tellPdb(context, planet);
  const bought = ordersOf(purchases, 'buy');
  for (const at of [...new Set(bought.map((line) => line.at))].sort()) {
    const units = troopsOf(
      bought.flatMap((line) => (line.at === at ? withTerrain(side, line.units, at) : [])),
    );
    tellFaceDown(context, { type: 'arrived', side, at, how: 'bought', characters: [], units });
  }
}
