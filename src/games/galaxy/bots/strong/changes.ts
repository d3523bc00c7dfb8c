/** Star System movements that differ from a given one in one party's move, or in what is bought. Some are illegal. */
import { isSovereign } from '../../data/characters.js';
import { isEnviron, planetOf } from '../../data/places.js';
import { enemyOf, type Side } from '../../data/sides.js';
import { FOR_SALE, UNITS } from '../../data/units.js';
import {
  best,
  captivesAt,
  environsIn,
  freeAt,
  freeOf,
  idsOf,
  placesHolding,
  roomAt,
  troopsOf,
  unitsAt,
  unitsOfSide,
} from '../../rules/board.js';
import { purchasePlaces } from '../../rules/movement-orders.js';
import type { MoveOrder, Order } from '../../rules/orders.js';
import { shipOf } from '../../rules/ratings.js';
import type { Board, Character, Unit } from '../../rules/state.js';

/** The movements that differ from this one in what some of the pieces do. */
export type Changes = (lines: Order[]) => Order[][];

const moveOf = (party: Character[], to: string, how: Partial<MoveOrder> = {}): MoveOrder => ({
  type: 'move',
  characters: idsOf(party),
  units: [],
  to,
  ...how,
});

/** A line that is left with no character goes, with the unit that was to carry them. */
function without(lines: Order[], party: Character[]): Order[] {
  return lines.flatMap((line): Order[] => {
    const isTrip = line.type === 'move' && line.characters.length > 0;
    const isLanding = line.type === 'detach' && line !== lines[0];
    if (!isTrip && !isLanding) return [line];
    const characters = line.characters.filter((id) => !idsOf(party).includes(id));
    return characters.length > 0 ? [{ ...line, characters }] : [];
  });
}

/** Everybody, each alone, and everybody but one. */
function partiesOf(team: Character[]): Character[][] {
  const allBut = team.length > 2 ? team.map((who) => team.filter((other) => other !== who)) : [];
  return [team, ...(team.length > 1 ? team.map((who) => [who]) : []), ...allBut];
}

const otherEnvirons = (view: Board, from: string): string[] => environsIn(view).filter((to) => to !== from);

/** The ways in which a party might get there: on foot, in its ship, or with a unit that it leaves on arrival. */
function tripsOf(view: Board, side: Side, party: Character[], from: string, to: string): Order[][] {
  const isNear = planetOf(from) === planetOf(to);
  const prisoners = unitsAt(view, side, from).length > 0 ? [] : captivesAt(view, enemyOf(side), from);
  const aboard = party.length === freeAt(view, side, from).length ? [...party, ...prisoners] : party;
  const flight = party.some(shipOf) ? [[moveOf(aboard, to, { by: 'ship' })]] : [];
  if (isNear) return [[moveOf(aboard, to)], ...flight];
  const carrier = best(
    unitsAt(view, side, from).filter(({ type }) => UNITS[type].mobile),
    ({ type }) => -UNITS[type].strength,
  );
  if (!carrier) return flight;
  const landing: Order = { type: 'detach', characters: idsOf(party) };
  return [...flight, [moveOf(party, to, { units: troopsOf([carrier]), from }), landing]];
}

function characterChanges(view: Board, side: Side, from: string): Changes {
  const team = freeAt(view, side, from).filter(({ id }) => !isSovereign(id));
  return (lines) =>
    partiesOf(team).flatMap((party) => {
      const others = without(lines, party);
      const trips = otherEnvirons(view, from).flatMap((to) => tripsOf(view, side, party, from, to));
      return [others, ...trips.map((trip) => [...others, ...trip])];
    });
}

/** One unit of each kind, all the mobile ones, and all. */
function stacksOf(units: Unit[]): MoveOrder['units'][] {
  const singles = troopsOf(units).map((kind) => [{ ...kind, count: 1 }]);
  const mobile = units.filter(({ type }) => UNITS[type].mobile);
  return [...singles, ...[mobile, units].filter((some) => some.length > 1).map(troopsOf)];
}

function troopChanges(view: Board, side: Side, from: string): Changes {
  const stacks = stacksOf(unitsAt(view, side, from).filter(({ type }) => type !== 'peacemaker'));
  const marches = otherEnvirons(view, from).flatMap((to) =>
    stacks.map((units) => moveOf([], to, { units, from })),
  );
  const isOwn = (line: Order): boolean =>
    line.type === 'move' && line.from === from && line.characters.length === 0;
  return (lines) => {
    const fewer = lines.filter(isOwn).map((line) => lines.filter((other) => other !== line));
    const bases = [lines, ...(fewer.length > 0 ? [lines.filter((line) => !isOwn(line))] : [])];
    return [...fewer, ...bases.flatMap((base) => marches.map((march) => [...base, march]))];
  };
}

/** All the force points go on one kind of unit in one place, or are saved. A reinforcement goes anywhere. */
function purchaseChanges(view: Board, side: Side): Changes {
  const purchases = purchasePlaces(view, side).flatMap((at) =>
    FOR_SALE[side].flatMap((type): Order[] => {
      const count = Math.min(roomAt(view, side, at), Math.floor(view.tracks[side] / UNITS[type].cost));
      return count > 0 ? [{ type: 'buy', units: [{ type, count }], at }] : [];
    }),
  );
  return (lines) => {
    const saving = lines.filter(({ type }) => type !== 'buy');
    const reinforced = environsIn(view).map((at) =>
      lines.map((line) => (line.type === 'reinforce' ? { ...line, at } : line)),
    );
    return [saving, ...purchases.map((line) => [...saving, line]), ...reinforced];
  };
}

/** One source of changes for each place's characters, each place's troops, and the purchases. */
export function changesFor(view: Board, side: Side): Changes[] {
  const teams = [...new Set(freeOf(view, side).map(({ at }) => at))];
  const garrisons = placesHolding(view, unitsOfSide(view, side)).filter(isEnviron);
  return [
    ...teams.map((from) => characterChanges(view, side, from)),
    ...garrisons.map((from) => troopChanges(view, side, from)),
    purchaseChanges(view, side),
  ];
}
