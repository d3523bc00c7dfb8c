/** A state in the position format, and how it differs from what a rule case expects. */
import { differences } from '../../../engine/differences.js';
import type { House, Units } from '../data/shape.js';
import type { Order } from '../rules/orders.js';
import type { Holding, State } from '../rules/state.js';
import { sizeOf } from '../rules/units.js';
import { writeOrder } from '../words/write.js';
import { midPhaseOf } from './mid-phase.js';
import type { AreaPosition } from './schema.js';

type Fields = Record<string, unknown>;

const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const without = (fields: Fields, idle: (value: unknown) => boolean): Fields =>
  Object.fromEntries(Object.entries(fields).filter(([, value]) => !idle(value)));

const isBlank = (value: unknown): boolean =>
  !value || (typeof value === 'object' && Object.keys(value).length === 0);

function areaPosition({ house, units, routed, token, order }: Holding): AreaPosition {
  const counted = (key: string, some: Units): object => (sizeOf(some) > 0 ? { [key]: some } : {});
  return {
    house,
    ...counted('units', units),
    ...counted('routed', routed),
    ...(token ? { token } : {}),
    ...(order ? { order } : {}),
  };
}

function fightPosition({ battle, assault, drawn }: State): Fields | null {
  const fight = battle ?? assault;
  if (!fight) return null;
  const { area, from, attacker, defender, army, march, support } = fight;
  const { cards, tides, winner } = battle ?? {};
  // A march on a neutral force has not left its area yet.
  const fields = {
    area,
    from,
    attacker,
    defender,
    units: battle && army,
    order: march,
    support,
    cards,
    tides: { ...tides, ...drawn },
    winner,
  };
  return without(fields, isBlank);
}

export function positionOf(state: State, sealed: Record<House, Order[]> = {}): Fields {
  const { round, phase, wildlings, bladeUsed, tracks, inForce, neutrals, garrisons, houses } = state;
  const areas = Object.entries(state.areas)
    .filter(([, { units, routed, token }]) => sizeOf(units) + sizeOf(routed) > 0 || token)
    .sort(([a], [b]) => a.localeCompare(b));
  const underWay = {
    turnedUp: phase === 'westeros' && state.turnedUp,
    midPhase: midPhaseOf(state),
    battle: fightPosition(state),
    sealed: Object.fromEntries(
      Object.entries(sealed).map(([house, answer]) => [house, answer.map(writeOrder)]),
    ),
  };
  return structuredClone({
    round,
    phase,
    wildlings,
    bladeUsed,
    tracks,
    decks: without(state.decks, isBlank),
    inForce,
    neutrals,
    garrisons,
    houses,
    areas: Object.fromEntries(areas.map(([id, holding]) => [id, areaPosition(holding)])),
    ...without(underWay, isBlank),
  });
}

/** An expected area may spell out the zero counts and false flags that the output leaves out. */
function tidyArea(area: unknown): unknown {
  if (!isFields(area)) return area;
  const fields = Object.entries(area).map(([key, value]) => [
    key,
    isFields(value) ? without(value, isBlank) : value,
  ]);
  return without(Object.fromEntries(fields) as Fields, isBlank);
}

const mapped = (fields: unknown, change: (value: unknown, key: string) => unknown): unknown =>
  isFields(fields)
    ? Object.fromEntries(Object.entries(fields).map(([key, value]) => [key, change(value, key)]))
    : fields;

export function positionDifferences(position: Fields, expected: Fields): string[] {
  // Of a deck, only as many top cards are compared as are listed.
  const decks = mapped(position.decks, (cards, deck) => {
    const top = isFields(expected.decks) ? expected.decks[deck] : null;
    return Array.isArray(cards) && Array.isArray(top) ? cards.slice(0, top.length) : cards;
  });
  return differences(
    { ...position, decks },
    mapped(expected, (value, key) => (key === 'areas' ? mapped(value, tidyArea) : value)),
    {
      whole: (path) => path.length === 2 && path[0] === 'areas',
      unordered: (path) => path[0] === 'inForce' || path.at(-1) === 'discards',
    },
  );
}

export const stacksDecks = (position: unknown): boolean =>
  isFields(position) && isFields(position.decks) && !Object.values(position.decks).every(isBlank);
