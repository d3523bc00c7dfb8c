/** The pieces from which `next` builds answers. Each id starts with the part that the piece plays. */
import type { Piece } from '../../../engine/ruleset.js';
import { missionName, MISSIONS, type Letter } from '../data/missions.js';
import { nameOf, optionName, targetName, troopsWritten, unitName } from '../data/names.js';
import { isEnviron, isOrbit, isPlace, placeName, planetName, planetOf } from '../data/places.js';
import { environ, PLANETS } from '../data/planets.js';
import { possessionName } from '../data/possessions.js';
import type { Troops } from '../data/scenarios.js';
import type { Side } from '../data/sides.js';
import { isUnitType } from '../data/units.js';
import type { Searchers } from '../rules/orders.js';
import type { Character } from '../rules/state.js';

/** Any telling word of a name will do for it: "Sontag", "Gems". */
function wordsOf(name: string): string[] {
  const words = name.split(' ').filter((word) => word.length > 2);
  return words.filter((word) => word !== name);
}

/** A word of the order itself, such as "attach" or "break off". */
export const wordPiece = (kind: 'verb' | 'option', name: string, ...aliases: string[]): Piece => ({
  id: name.replaceAll(' ', '-'),
  kind,
  name,
  aliases,
});

/** Declines the question. `name` says so in that question's words. */
export const passPiece = (name: string, ...aliases: string[]): Piece => ({
  id: 'pass',
  kind: 'pass',
  name,
  aliases: ['pass', 'no', 'none', 'nothing', ...aliases],
});

/** A planet's name is an alias of each of its environs. */
export const placePiece = (kind: 'origin' | 'destination' | 'place', at: string): Piece => ({
  id: `${kind}:${at}`,
  kind,
  name: placeName(at),
  aliases: isEnviron(at)
    ? [planetName(planetOf(at)), environ(at).terrain]
    : [...(isOrbit(at) ? ['orbit'] : [])],
  place: at,
});

export const planetPiece = (planet: string): Piece => ({
  id: `planet:${planet}`,
  kind: 'planet',
  name: planetName(planet),
  place: planet,
});

/** What a PICK, a SHIFT or an atrocity names. */
export function optionPiece(id: string): Piece {
  if (isPlace(id)) return placePiece('place', id);
  return PLANETS.some((planet) => planet.id === id)
    ? planetPiece(id)
    : { id, kind: 'option', name: optionName(id) };
}

export const STAY = passPiece('stay', 'stay put', 'hold', 'no moves');
export const READY_MADE = wordPiece('option', 'ready-made', 'ready made', 'you choose');

/** All the mobile units in a place. */
export const fleetPiece = (at: string): Piece => ({
  id: `fleet:${at}`,
  kind: 'fleet',
  name: 'the whole fleet',
  aliases: ['fleet', 'all units', 'all troops', 'troops', 'army'],
  place: at,
});

export const characterPiece = ({ id, at }: Pick<Character, 'id' | 'at'>): Piece => ({
  id: `character:${id}`,
  kind: 'character',
  name: nameOf(id),
  aliases: wordsOf(nameOf(id)),
  place: at,
});

/** All the characters in a place who can take part. */
export const everyonePiece = (at: string): Piece => ({
  id: `everyone:${at}`,
  kind: 'characters',
  name: 'everyone',
  aliases: ['everybody', 'all', 'all characters', 'team'],
  place: at,
});

function unitNames({ type, terrain }: Omit<Troops, 'count'>): string[] {
  const names = terrain ? [`${terrain} ${type}`, type] : [unitName(type)];
  return names.flatMap((name) => [
    name,
    /(?:army|navy)$/.test(name) ? name.replace(/y$/, 'ies') : `${name}s`,
    `${name} unit`,
    `${name} units`,
  ]);
}

const unitId = ({ type, terrain }: Omit<Troops, 'count'>): string => (terrain ? `${terrain}-${type}` : type);

/** One unit. It is chosen again for each further unit of its kind. */
export function unitPiece(unit: Omit<Troops, 'count'>, at: string): Piece {
  const [name = unit.type, ...aliases] = unitNames(unit);
  return { id: `unit:${unitId(unit)}`, kind: 'unit', name, aliases, place: at };
}

/** Several units of one kind at once, where the rules leave only a few counts to choose from. */
export function troopsPiece(troops: Troops, at: string): Piece {
  const names = unitNames(troops);
  const aliases = [
    ...names.slice(1).map((name) => `${troops.count} ${name}`),
    ...(troops.count === 1 ? names : []),
  ];
  return {
    id: `units:${troops.count}:${unitId(troops)}`,
    kind: 'units',
    name: troopsWritten(troops),
    aliases,
    place: at,
  };
}

export const possessionPiece = (kind: 'possession' | 'ship' | 'using', id: string): Piece => ({
  id: `${kind}:${id}`,
  kind,
  name: possessionName(id),
  aliases: wordsOf(possessionName(id)),
});

export function missionPiece(letter: Letter, side: Side): Piece {
  const { name, aliases = [] } = MISSIONS[letter];
  return {
    id: `mission:${letter}`,
    kind: 'mission',
    name: missionName(letter, side),
    aliases: [name, ...aliases, letter],
  };
}

/** What a mission or an item is aimed at: a character, a type of unit or the PDB. */
export function targetPiece(target: string, at: string): Piece {
  const name = targetName(target);
  const piece = { id: `target:${target}`, kind: 'target', name };
  if (target === 'pdb') return { ...piece, aliases: ['defence base', 'defense base'], place: planetOf(at) };
  return {
    ...piece,
    aliases: isUnitType(target) ? unitNames({ type: target }).slice(1) : wordsOf(name),
    place: at,
  };
}

export const searchersPiece = (by: Searchers): Piece => ({
  id: `with:${by}`,
  kind: 'searchers',
  name: `with ${by}`,
  aliases: by === 'units' ? ['units', 'troops', 'squad'] : ['characters', 'agents'],
});
