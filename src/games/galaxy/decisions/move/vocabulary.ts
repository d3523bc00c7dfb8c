/** The words of any line that moves characters or units. */
import type { Phrases, Vocabulary } from '../../../../engine/loose/vocabulary.js';
import { wordsOf } from '../../../../engine/loose/words.js';
import type { Piece } from '../../../../engine/ruleset.js';
import { isEnviron, placeName, planetName, planetOf, SPACE } from '../../data/places.js';
import { SIDES, type Side } from '../../data/sides.js';
import { isMobile } from '../../data/units.js';
import { freeAt, freeOf, levelOf, troopsOf, unitsAt } from '../../rules/board.js';
import type { Board } from '../../rules/state.js';
import { characterPiece, everyonePiece, fleetPiece, unitPiece } from '../pieces.js';
import {
  namesFor,
  partOf,
  partyWords,
  placeParts,
  placeWords,
  THE_CHARACTERS,
  unitWords,
  whereabouts,
} from '../vocabulary.js';

const ALIASES: Record<string, Phrases> = {
  pass: 'everyone stays, everybody stays, nobody moves, sit tight, hold position, hold all positions, hold, lie low, stay put, stand still, nothing to move, where it is',
  buy: 'spend, recruit, hire, spend all, spend everything',
  detach: 'off troops, leaves troops',
  attach: 'in charge, take command',
  raise: 'PDB up, PDB back up',
  improve: 'upgrade',
};
const ABOUT: Record<string, Phrases> = {
  raise: 'PDB',
  improve: 'PDB, level',
  attach: 'troops, units, where he is, where she is',
  detach: 'troops, units',
};

/** Units need no type where there is only one, and all of them can be named by their number if all can go. */
function troopsThere(view: Board, side: Side, piece: Piece): Phrases {
  const units = unitsAt(view, side, piece.place ?? '');
  if (piece.kind === 'unit')
    return `${unitWords(piece) ?? ''}, ${troopsOf(units).length === 1 ? 'unit, units' : ''}`;
  const canAllGo = !levelOf(view).fleets || units.every(isMobile);
  return `units, everything, ${canAllGo ? `${units.length} units, all ${units.length}` : ''}`;
}

function travellersAt(view: Board, side: Side, at: string): Piece[] {
  const [team, troops] = [freeAt(view, side, at), troopsOf(unitsAt(view, side, at))];
  return [
    ...team.map(characterPiece),
    ...(team.length > 0 ? [everyonePiece(at)] : []),
    ...troops.map((each) => unitPiece(each, at)),
    ...(troops.length > 0 ? [fleetPiece(at)] : []),
  ];
}

/** A party may go to a place for whoever is there: "join Barca", "go after Kogus". */
const joiningWords = (view: Board, { place = '' }: Piece): Phrases =>
  SIDES.flatMap((side) => freeAt(view, side, place))
    .flatMap(({ id }) => namesFor(id))
    .flatMap((name) => [`join ${name}`, `after ${name}`])
    .join();

/** "To the wild" is the wild of the planet that the line starts from. */
function leavesItsPlanetUnsaid(pieces: Piece[], words: string[], typed: string[]): boolean {
  return pieces.some(({ kind, place = '' }, at) => {
    const from = pieces[at - 1]?.place ?? SPACE;
    const isPartOnly = typed[at] === partOf(place) || typed[at] === 'surface';
    if (kind !== 'destination' || !isPartOnly || partOf(from) === null) return false;
    return planetOf(from) !== planetOf(place) && !words.includes(planetName(planetOf(place)).toLowerCase());
  });
}

/** In "patrols to Jura, Vans flies there too", Vans has a trip of his own, and does not go with the troops. */
function joinsTwoTrips(pieces: Piece[], words: string[]): boolean {
  const kinds = pieces.map(({ kind }) => kind);
  const isOneTrip = kinds.filter((kind) => kind === 'destination').length === 1;
  return (
    isOneTrip &&
    kinds.includes('unit') &&
    kinds.includes('character') &&
    /\b(?:fly|flies) there\b/.test(words.join(' '))
  );
}

const isAlreadyThere = ({ place = SPACE }: Piece, words: string[]): boolean =>
  place !== SPACE && `${words.join(' ')} `.startsWith(`to ${wordsOf(placeName(place)).join(' ')} `);

export const movingVocabulary = (view: Board, side: Side): Vocabulary<Piece, never> => ({
  verbs:
    'move, send, go, go in, land, take, walk, travel, head, fly, bring, put, march, set down, touch down, drop, get, return, ship, carry, jump, cross, run, pull, shift, hop, descend, climb, lift, lift off, take off, relocate, transfer, ferry, sail, use, drive, advance, hyperjump, join, come, ride, park, invade, sneak, sneak off, slip, hide, wait in, wait at, risk',
  context: 'over, down, back, environ, area, by, around, round, on foot, alone, aboard, on board, camp, base',
  declined: 'move, movement, go, more moves, troop moves, troop movement',
  aliases(piece) {
    if (piece.kind === 'unit' || piece.kind === 'fleet') return troopsThere(view, side, piece);
    if (piece.kind === 'destination' && isEnviron(piece.place ?? '')) return `${placeWords(piece)}, surface`;
    return ALIASES[piece.id] ?? partyWords(view, side, piece) ?? placeWords(piece);
  },
  about(piece) {
    if (piece.id === 'buy')
      return `points, force points, all points, all ${view.tracks[side]}, ${view.tracks[side]}`;
    if (piece.kind === 'destination') return `${placeParts(piece) ?? ''}, ${joiningWords(view, piece)}`;
    if (piece.kind !== 'pass') return ABOUT[piece.id] ?? placeParts(piece);
    return ['orbit', 'space', ...freeOf(view, side).map(({ at }) => whereabouts({ place: at }))].join();
  },
  contradicts: (pieces, words, typed) =>
    leavesItsPlanetUnsaid(pieces, words, typed) || joinsTwoTrips(pieces, words),
  obvious: ['origin', 'place', 'planet'],
  shownBy: ({ kind, place = SPACE }) =>
    kind === 'origin' && place !== SPACE ? travellersAt(view, side, place) : undefined,
  guessed: ['characters', 'buy'],
  shared: ['destination'],
  counted: ['unit'],
  collectives: [
    { ...THE_CHARACTERS, among: () => freeOf(view, side).map(characterPiece), isExempt: isAlreadyThere },
  ],
});
