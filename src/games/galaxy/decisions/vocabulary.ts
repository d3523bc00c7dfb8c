/** Everyday words that several decisions have in their vocabularies. */
import type { Collective, Phrases } from '../../../engine/loose/vocabulary.js';
import type { Piece } from '../../../engine/ruleset.js';
import { nameOf } from '../data/names.js';
import {
  isDrift,
  isEnviron,
  isOrbit,
  isPlace,
  placeName,
  planetName,
  planetOf,
  SPACE,
} from '../data/places.js';
import { environ } from '../data/planets.js';
import { enemyOf, type Side } from '../data/sides.js';
import { freeAt, troopsOf, unitsAt } from '../rules/board.js';
import type { Board, Group } from '../rules/state.js';
import { unitPiece } from './pieces.js';

const isPlacePiece = ({ kind = '' }: Piece): boolean => ['origin', 'destination', 'place'].includes(kind);

/** A character is called by his whole name, or by any word of it. */
export const namesFor = (id: string): string[] => [nameOf(id), ...nameOf(id).split(' ')];

/** A group may be called after any of its members: "Sontag's mission". */
export const membersOf = (groups: Group[]): string[] =>
  groups.flatMap(({ members }) => members.flatMap(namesFor));

/** What a place is on its planet: "wild", "orbit". */
export function partOf(at: string): string | null {
  if (isOrbit(at)) return 'orbit';
  return isEnviron(at) ? environ(at).terrain : null;
}

/** Where a piece stands, as in "Kogus on Angoff". */
export function whereabouts({ place }: Pick<Piece, 'place'>): Phrases {
  return place && partOf(place) ? `${placeName(place)}, ${planetName(planetOf(place))}` : '';
}

/** A place may be named back to front: "the wild on Etreg", "in orbit over Diomas". */
export function placeWords(piece: Piece): Phrases | undefined {
  const { place = '' } = piece;
  const part = isPlacePiece(piece) && partOf(place);
  if (!part) return undefined;
  const planet = planetName(planetOf(place));
  const above = part === 'orbit' ? [`over ${planet}`, `above ${planet}`, `orbiting ${planet}`] : [];
  return [
    ...['on', 'at', 'in', 'over', 'around', 'above'].map((word) => `${part} ${word} ${planet}`),
    ...above,
  ].join();
}

/** The planet and the type of a place may stand apart: "on Tiglyf, in the city". */
export function placeParts(piece: Piece): Phrases | undefined {
  const { place = '' } = piece;
  if (!isPlacePiece(piece) || place === SPACE) return undefined;
  if (!isPlace(place)) return planetName(place);
  if (isDrift(place)) return 'drift';
  return [
    partOf(place),
    planetName(planetOf(place)),
    ...(isEnviron(place) ? ['surface', 'ground'] : []),
  ].join();
}

const TEAM = ['group', 'team', 'party', 'crew', 'gang', 'lot', 'whole crew', 'whole group', 'whole team'];
const SIZES: Record<number, string[]> = { 2: ['pair', 'pair of them', 'duo', '2'], 3: ['trio'] };

export const teamWords = ({ kind }: Piece): Phrases | undefined =>
  kind === 'characters'
    ? 'characters, both characters, whole team, whole party, whole group, whole crew, party, gang, whole gang, all guys, heroes, leaders, both leaders, crew, guys, people, all of them, all of us, us all, 1 big group, whole lot'
    : undefined;

/** All the characters in a place may be named by their number, or after any one of them: "Rayner's group". */
export function partyWords(view: Board, side: Side, piece: Piece): Phrases | undefined {
  if (piece.kind !== 'characters') return undefined;
  const members = freeAt(view, side, piece.place ?? '');
  const size = members.length;
  const names = members.flatMap(({ id }) => namesFor(id));
  const afterOne = names.flatMap((name) => [
    ...TEAM.flatMap((team) => [
      `${name}'s ${team}`,
      `${name} and ${team}`,
      `${name} and his ${team}`,
      `${name} whole ${team}`,
      `${name} takes ${team}`,
      `${name} takes whole ${team}`,
    ]),
    ...['co', 'company', 'friends', 'others'].map((rest) => `${name} and ${rest}`),
  ]);
  const counted = [
    `all ${size}`,
    `${size} on`,
    `${size} at`,
    `${size} in`,
    `${size} of them`,
    `${size} as 1 group`,
    `all ${size} of them`,
    `${size} characters`,
    ...['characters', 'heroes', 'guys'].map((noun) => `all ${size} ${noun}`),
    `${size} guys`,
  ];
  const planet = partOf(piece.place ?? '') && planetName(planetOf(piece.place ?? ''));
  const afterPlanet = planet
    ? [...TEAM, 'guys', 'people', 'characters', size].map((team) => `${planet} ${team}`)
    : [];
  const ofSeveral = [...counted, ...(SIZES[size] ?? []), ...afterOne, ...afterPlanet];
  return [teamWords(piece), ...(size > 1 ? ofSeveral : [])].join();
}

export const THE_CHARACTERS: Collective<Piece> = {
  nouns: 'characters, guys, people',
  includes: ({ kind }) => kind === 'character',
  isEverything: true,
};

/** A unit may be named by its environ alone: "both wild ones". */
export function unitWords({ kind, name }: Piece): Phrases | undefined {
  const terrain = kind === 'unit' && /^(\w+) \d-\d$/.exec(name)?.[1];
  return terrain
    ? ['unit', 'units', '1', 'ones', 'troops'].map((noun) => `${terrain} ${noun}`).join()
    : undefined;
}

const WEAKEST = ['small', 'smaller', 'weak', 'weaker', 'weakest', 'cheap', 'cheaper', 'little'].flatMap(
  (size) => [size, `${size} 1`, `${size} ones`, `${size} units`],
);

/** "The militia" may be any number of them. */
export function troopWords({ kind, name }: Piece): Phrases | undefined {
  const [, count, unit = '', terrain] = /^(\d+) ((?:(\w+) \d-\d)|.*)$/.exec(name) ?? [];
  if (kind !== 'units') return undefined;
  const byTerrain = terrain
    ? [`${count} ${terrain}`, `${count} ${terrain} unit`, `${count} ${terrain} units`]
    : [];
  return [
    unit,
    `${unit}s`,
    ...byTerrain,
    ...(unit.startsWith('elite') ? ['elite'] : []),
    ...(unit.endsWith('1-0') ? WEAKEST.flatMap((words) => [words, `${count} ${words}`]) : []),
    ...(terrain && count === '1' ? [terrain, `${terrain} unit`] : []),
  ].join();
}

/** "All patrols" is an answer that has no other type of unit. */
export const mixesTypes = (pieces: Piece[], words: string[]): boolean =>
  words.includes('all') && pieces.length > 1;

/** The enemy's units in a place, as in "hit the militia in Lonica wild". */
export const enemyWords = (view: Board, side: Side, { place = '' }: Piece): Phrases =>
  troopsOf(unitsAt(view, enemyOf(side), place))
    .flatMap((troops) => unitPiece(troops, place).name.split(' '))
    .join();
