/** The pieces from which `Decision.next` builds answers, under the names that players give them. */
import type { Piece } from '../../../engine/ruleset.js';
import { counted } from '../../../language/phrases.js';
import { editionOf } from '../data/edition.js';
import { areaName, cardName, houseName, tokenName, trackName, unitName } from '../data/names.js';
import {
  TRACKS,
  type AreaId,
  type CardId,
  type Deck,
  type House,
  type TokenId,
  type UnitType,
} from '../data/shape.js';
import type { Board } from '../rules/state.js';
import { houseAliases, NUMBER_WORDS, OPTION_ALIASES, TRACK_ALIASES } from './aliases.js';

/** The part that an area plays in an answer. */
type AreaKind = 'area' | 'origin' | 'destination' | 'target';

/** Pieces never change and bots ask for them by the thousand, so each is made only once. */
function remembered<Key>(make: (key: Key) => Piece): (key: Key) => Piece {
  const made = new Map<Key, Piece>();
  return (key) => {
    let piece = made.get(key);
    if (!piece) made.set(key, (piece = make(key)));
    return piece;
  };
}

const AREA_SHORTHAND: Record<AreaId, string[]> = {
  winterfell: ['WF'],
  'port-of-winterfell': ['WF port'],
  'blackwater-bay': ['BW Bay', 'BWB'],
};

function areaPieces(kind: AreaKind): (area: AreaId) => Piece {
  return remembered((area) => {
    const name = areaName(area);
    const [, water, land] = /^(\w+) of (.*)/.exec(name) ?? [];
    const aliases = [
      ...(land ? [`${land} ${water}`] : []),
      ...(water === 'Port' ? [`port ${land}`, 'port'] : []),
      ...(AREA_SHORTHAND[area] ?? []),
    ];
    return { id: area, name, kind, place: area, ...(aliases.length > 0 && { aliases }) };
  });
}

export const areaPiece = areaPieces('area');
export const originPiece = areaPieces('origin');
export const destinationPiece = areaPieces('destination');
export const targetPiece = areaPieces('target');

/** A choice that is none of the game's things, such as "Leave power". */
export const optionPiece = (id: string, name: string, ...aliases: string[]): Piece => ({
  id,
  name,
  aliases,
  kind: 'option',
});

/** Doing nothing has the same id and kind in every decision. `name` says what that means here. */
export const passPiece = (name: string, ...aliases: string[]): Piece => ({
  id: 'pass',
  name,
  aliases: ['none', 'nothing', 'skip', ...aliases],
  kind: 'pass',
});

const HOUSE_SHORTHAND: Partial<Record<House, string[]>> = {
  baratheon: ['bara'],
  greyjoy: ['GJ', 'ironborn'],
  lannister: ['lanny', 'lanni'],
};

export const housePiece = remembered((house: House): Piece => ({
  id: house,
  name: houseName(house),
  aliases: [...houseAliases(house), ...(HOUSE_SHORTHAND[house] ?? [])],
  kind: 'house',
  place: house,
}));

const NOT_A_NAME = /^(the|of|ser)$/i;

/** Any word of a card's name will do: "Hound", "Rodrik". */
export const cardPiece = remembered((card: CardId): Piece => {
  const name = cardName(card);
  return { id: card, name, aliases: name.split(' ').filter((word) => !NOT_A_NAME.test(word)), kind: 'card' };
});

/** Where the game has two cards of this name, the piece has the name that tells them apart. */
export function cardPieceIn(board: Board, card: CardId): Piece {
  const [piece, { name }] = [cardPiece(card), editionOf(board).card(card)];
  return name === piece.name ? piece : { ...piece, name, aliases: [piece.name, ...(piece.aliases ?? [])] };
}

/** A bare "march" is an alias of all three march tokens, so that it is asked about and never guessed. */
const TOKEN_ALIASES: Record<TokenId, string[]> = {
  'march-minus-1': ['march', 'M-1'],
  'march-0': ['march', 'march +0', 'M0', 'M+0'],
  'march-star': ['march', 'march*', 'starred march', 'M+1'],
  defense: ['defence', 'defence +1', 'defend', 'def', 'D+1'],
  'defense-star': ['defense*', 'defence*', 'defence +2', 'starred defense', 'D+2'],
  support: ['support +0', 'sup'],
  'support-star': ['support*', 'starred support', 'S+1'],
  raid: [],
  'raid-star': ['starred raid'],
  consolidate: ['consolidate power', 'CP'],
  'consolidate-star': ['consolidate power*', 'starred consolidate', 'CP*'],
  'iron-bank': ['bank', 'loan'],
  'vassal-defense': ['defence +3', 'D+3'],
  'vassal-defense-muster': ['defense +1', 'defence +1', 'defence/muster', 'muster', 'D+1'],
  'vassal-raid-support': ['raid', 'support', 'support +1', 'support/raid'],
};

export const tokenPiece = remembered((token: TokenId): Piece => ({
  id: token,
  name: tokenName(token),
  aliases: TOKEN_ALIASES[token] ?? [],
  kind: 'token',
}));

const UNIT_SHORTHAND: Record<UnitType, string[]> = {
  footman: ['F', 'FM', 'foot'],
  knight: ['K', 'KN'],
  ship: ['S', 'boat'],
  'siege-engine': ['SE', 'siege'],
  dragon: ['DR'],
};

function countedUnitPieces(unit: UnitType): (count: number) => Piece {
  return remembered((count) => {
    const numbers = [String(count), NUMBER_WORDS[count] ?? String(count), ...(count === 1 ? ['a', ''] : [])];
    const nouns = [unitName(unit, count), ...UNIT_SHORTHAND[unit]];
    return {
      id: `${count}-${unit}`,
      name: counted(count, unitName(unit), unitName(unit, 2)),
      aliases: numbers.flatMap((number) => nouns.map((noun) => `${number} ${noun}`.trim())),
      kind: 'units',
    };
  });
}

const UNIT_PIECES: Record<UnitType, (count: number) => Piece> = {
  footman: countedUnitPieces('footman'),
  knight: countedUnitPieces('knight'),
  ship: countedUnitPieces('ship'),
  'siege-engine': countedUnitPieces('siege-engine'),
  dragon: countedUnitPieces('dragon'),
};

/** So many units of one type: "2 footmen". */
export const unitsPiece = (unit: UnitType, count: number): Piece => UNIT_PIECES[unit](count);

/** An amount of power or of ships. */
export const numberPiece = remembered((amount: number): Piece => {
  const aliases = [...NUMBER_WORDS.slice(amount, amount + 1), ...(amount === 0 ? ['none', 'nothing'] : [])];
  return { id: String(amount), name: String(amount), aliases, kind: 'number' };
});

const DECK_WORDS: Record<Deck, string[]> = {
  I: ['deck 1', 'first deck'],
  II: ['deck 2', 'second deck'],
  III: ['deck 3', 'third deck'],
  IV: ['deck 4', 'fourth deck'],
};

export const deckPiece = remembered((deck: Deck): Piece => ({
  id: deck,
  name: `Deck ${deck}`,
  aliases: DECK_WORDS[deck],
  kind: 'deck',
}));

export const westerosCardPiece = remembered((card: CardId): Piece => ({
  id: card,
  name: cardName(card),
  kind: 'westeros-card',
}));

const cardOptionPiece = remembered((id: string): Piece =>
  optionPiece(id, id.replaceAll('-', ' '), ...(OPTION_ALIASES[id] ?? [])),
);

/** Whatever an EFFECT or CHOOSE line may pick: an area, a house card, a track or a card's own option. */
export function pickPiece(board: Board, id: string): Piece {
  const { areas, houseCards } = editionOf(board).data;
  if (areas[id]) return targetPiece(id);
  if (houseCards[id]) return cardPieceIn(board, id);
  const track = TRACKS.find((each) => each === id);
  if (track)
    return { id, name: trackName(track), aliases: TRACK_ALIASES[track], kind: 'track', place: track };
  return cardOptionPiece(id);
}
