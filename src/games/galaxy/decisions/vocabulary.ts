/** Everyday words that several decisions have in their vocabularies. */
import type { Collective, Phrases, Vocabulary } from '../../../engine/loose/vocabulary.js';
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
import { isMobile } from '../data/units.js';
import { freeAt, freeOf, levelOf, troopsOf, unitsAt } from '../rules/board.js';
import type { Board } from '../rules/state.js';
import { characterPiece, unitPiece } from './pieces.js';

const isPlacePiece = ({ kind = '' }: Piece): boolean => ['origin', 'destination', 'place'].includes(kind);

/** What a place is on its planet: "wild", "orbit". */
function partOf(at: string): string | null {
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

const TEAM = ['group', 'team', 'party', 'crew', 'gang', 'lot'];
const SIZES: Record<number, string[]> = { 2: ['pair', 'duo', '2'], 3: ['trio'] };

export const teamWords = ({ kind }: Piece): Phrases | undefined =>
  kind === 'characters'
    ? 'characters, both characters, whole team, whole party, whole group, whole crew, party, gang, whole gang, all guys, crew, guys, people, all of them, all of us'
    : undefined;

/** All the characters in a place may be named by their number, or after any one of them: "Rayner's group". */
export function partyWords(view: Board, side: Side, piece: Piece): Phrases | undefined {
  if (piece.kind !== 'characters') return undefined;
  const members = freeAt(view, side, piece.place ?? '');
  const size = members.length;
  const names = members.flatMap(({ id }) => [nameOf(id), ...nameOf(id).split(' ')]);
  const afterOne = names.flatMap((name) => [
    ...TEAM.flatMap((team) => [`${name}'s ${team}`, `${name} and ${team}`, `${name} and his ${team}`]),
    ...['co', 'company', 'friends', 'others'].map((rest) => `${name} and ${rest}`),
  ]);
  const counted = [
    `all ${size}`,
    `${size} on`,
    `${size} at`,
    `${size} in`,
    `${size} of them`,
    `all ${size} of them`,
    `${size} characters`,
    `all ${size} characters`,
  ];
  return [teamWords(piece), ...(size > 1 ? [...counted, ...(SIZES[size] ?? []), ...afterOne] : [])].join();
}

export const THE_CHARACTERS: Collective<Piece> = {
  nouns: 'characters, guys, people',
  includes: ({ kind }) => kind === 'character',
  isEverything: true,
};

/** A unit may be named by its environ alone, or only as a unit: "both wild ones", "the unit on Chim". */
export function unitWords({ kind, name }: Piece): Phrases | undefined {
  if (kind !== 'unit') return undefined;
  const terrain = /^(\w+) \d-\d$/.exec(name)?.[1];
  const nouns = ['unit', 'units', '1', 'ones', 'troops'];
  return ['unit', 'units', ...(terrain ? nouns.map((noun) => `${terrain} ${noun}`) : [])].join();
}

/** All the units in a place may be named by their number, if none of them has to stay behind. */
function fleetWords(view: Board, side: Side, { kind, place = '' }: Piece): Phrases | undefined {
  if (kind !== 'fleet') return undefined;
  const units = unitsAt(view, side, place);
  const mayAllGo = !levelOf(view).fleets || units.every(isMobile);
  return `units, everything${mayAllGo ? `, ${units.length} units, all ${units.length}` : ''}`;
}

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

const STAYING: Phrases =
  'everyone stays, everybody stays, nobody moves, sit tight, hold position, hold all positions, hold, lie low, stay put, stand still, nothing to move, where it is';

/** "To the wild" is the wild of the planet that the line starts from. */
function leavesItsPlanetUnsaid(pieces: Piece[], words: string[], typed: string[]): boolean {
  return pieces.some(({ kind, place = '' }, at) => {
    const from = pieces[at - 1]?.place ?? SPACE;
    if (kind !== 'destination' || typed[at] !== partOf(place) || partOf(from) === null) return false;
    return planetOf(from) !== planetOf(place) && !words.includes(planetName(planetOf(place)).toLowerCase());
  });
}

/** The words of any line that moves characters or units. */
export const movingVocabulary = (view: Board, side: Side): Vocabulary<Piece, never> => ({
  verbs:
    'move, send, go, land, take, walk, travel, head, fly, bring, put, march, set down, touch down, drop, get, return, ship, carry, jump, cross, run, pull, shift, hop, descend, climb, lift off, take off, relocate, transfer, ferry, sail, use, drive, advance, hyperjump, join them, come, ride',
  context: 'over, down, back, environ, by, around, round, on foot, aboard, on board, camp, base',
  declined: 'move, movement, go, more moves, troop moves, troop movement',
  aliases: (piece) =>
    piece.kind === 'pass'
      ? STAYING
      : (partyWords(view, side, piece) ?? fleetWords(view, side, piece) ??
        unitWords(piece) ??
        placeWords(piece) ??
        { buy: 'spend, recruit, hire', detach: 'off troops, leaves troops' }[piece.id]),
  about: (piece, chosen) =>
    placeParts(piece) ??
    (piece.kind === 'pass'
      ? freeOf(view, side)
          .map(({ at }) => whereabouts({ place: at }))
          .join()
      : undefined) ??
    {
      buy: `points, force points, all, ${view.tracks[side]}`,
      raise: 'PDB',
      improve: 'PDB, level',
      attach: 'troops, units',
      detach: 'troops, units',
    }[piece.id] ??
    (chosen.some(({ kind }) => kind === 'unit') ? 'unit' : undefined),
  contradicts: leavesItsPlanetUnsaid,
  obvious: ['origin', 'place', 'planet'],
  guessed: ['characters'],
  shared: ['destination'],
  counted: ['unit'],
  collectives: [{ ...THE_CHARACTERS, among: () => freeOf(view, side).map(characterPiece) }],
});
