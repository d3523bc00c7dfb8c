/** Everyday words that several decisions have in their vocabularies. */
import { bareNumbers } from '../../../engine/loose/counts.js';
import type { Phrases } from '../../../engine/loose/vocabulary.js';
import { JOINING } from '../../../engine/loose/words.js';
import type { Piece } from '../../../engine/ruleset.js';
import { areaName, houseName, tokenName, unitName } from '../data/names.js';
import { UNIT_TYPES, type AreaId, type House, type TokenId } from '../data/shape.js';
import { areaOf, fightOn, holdingOf, occupiedBy, sidesOf } from '../rules/board.js';
import type { Board } from '../rules/state.js';
import { tokenPiece } from '../words/pieces.js';

const TOKENS: Record<TokenId, Phrases> = {
  'march-minus-1': 'm, move, attack, -1 march, march 1, m1, move -1, -1, march at -1',
  'march-0': 'm, move, attack, 0 march, +0 march, move 0, 0, +0, march at 0',
  'march-star':
    'm, move, attack, big march, +1 march, march 1, m1, m*, m+1*, march +1*, march* +1, march with *, move +1, march at +1',
  defense: 'd, d1, dig in, guard, fortify, def +1, def 1, defend +1, defend 1, defense 1, +1 defense',
  'defense-star':
    'd2, d*, big defense, strong defense, def +2, def 2, def*, defend +2, defend 2, defend*, defense 2, +2 defense, defense +2*, defense with *, defend with *, +2',
  support: 's, support 0',
  'support-star': 's*, s1, sup +1, sup*, support 1, +1 support, support +1*, support with *',
  raid: 'r',
  'raid-star': 'r*, raid with *',
  consolidate: 'c, power, crown, collect power, earn power, gather power, gain power, take power',
  'consolidate-star':
    'c*, * power, * cp, * consolidate power, power*, consolidate with *, muster *, * muster',
  'iron-bank': 'ib, iron bank order',
  'vassal-defense': 'd3, def +3, def 3, defend +3, defend 3, defense 3, +3 defense, defense, defend',
  'vassal-defense-muster':
    'd1, def +1, defend +1, defense 1, defense muster, defense or muster, defense, defend',
  'vassal-raid-support': 'r, s, raid support, raid or support, support raid',
};

export const tokenWords = ({ id, kind }: Piece): Phrases | undefined =>
  kind === 'token' ? TOKENS[id as TokenId] : undefined;

const ORDER_WORDS: Record<string, RegExp> = {
  march: /^(?:march(?:es|ing)?|attacks?|moves?)$/,
  defense: /^(?:def|defense|defends?|defending|digs?)$/,
  support: /^(?:sup|supports?|supporting)$/,
  raid: /^raid(?:s|ing)?$/,
  consolidate: /^(?:cp|consolidates?|power)$/,
};

/** The areas whose names end in "Marches". */
const MARCHES = ['searoad', 'dornish'];
const UNSTARRED = ['normal', 'plain', 'regular'];

/**
 * The places of the words that stand for this token after its order was named: the bare number in "defend Pyke +2 and
 * Seagard +1", or the word in "starred raid in Pyke, normal in Seagard".
 */
export function bareStrengths({ id, kind, name }: Piece, words: string[]): number[] {
  if (kind !== 'token') return [];
  const [order = '', strength] = name.replace('*', '').split(' ');
  const marks = [strength, ...(id.endsWith('star') ? ['*'] : UNSTARRED)];
  const orders = words.map((word) =>
    Object.values(ORDER_WORDS).some((each) => each.test(word)) ? word : '',
  );
  function lastOrderBefore(at: number): string {
    const last = orders.slice(0, at).findLastIndex(Boolean);
    const mayBeName = MARCHES.includes(words[last - 1] ?? '') && words[last] === 'marches';
    // In "Searoad marches", the second word may be an order, unless it ends its clause.
    if (mayBeName) return words[last + 1] === ',' && words[last + 2] === 'with' ? lastOrderBefore(last) : '';
    return orders[last] ?? '';
  }
  const isBare = (at: number): boolean => !orders[at - 1] && !orders[at + 1];
  // In "a muster star", the mark belongs to the word before it.
  const standsAlone = (at: number): boolean => words[at] === strength || JOINING.has(words[at - 1] ?? '');
  const places = [...words.keys()].filter((at) => marks.includes(words[at]) && standsAlone(at));
  return places.filter((at) => isBare(at) && ORDER_WORDS[order]?.test(lastOrderBefore(at)));
}

/** The word that may stand apart from the token's number: "defend Pyke with the +2". */
export const plainName = (token: TokenId): Phrases =>
  [
    token.startsWith('defense') ? 'defense, defend, dig in' : token.replace(/-.*/, ''),
    ...(token.startsWith('march') ? ['attack', 'move'] : []),
    ...(token.endsWith('star') ? ['*'] : []),
    ...(token === 'consolidate-star' ? ['can muster'] : []),
  ].join();

/** What people call an order that is on the board. */
export const orderWords = (token: TokenId | null | undefined): Phrases =>
  token
    ? [
        tokenName(token),
        tokenName(token).split(' ').reverse().join(' '),
        ...(tokenPiece(token).aliases ?? []),
        token.split('-')[0],
      ].join()
    : '';

/** The house in an area and its order there, as in "raid Lannister's support in Riverrun". */
export function holderWords(board: Board, { place = '' }: Piece): Phrases {
  const holding = board.areas[place];
  return holding?.house ? `${houseName(holding.house)}, ${holding.house}s, ${orderWords(holding.order)}` : '';
}

/** A target may be named by the order on it: "Lannister's support", "his march". */
export function orderThere(board: Board, { kind, place = '' }: Piece): Phrases | undefined {
  const { house, order } = board.areas[place] ?? {};
  if (kind !== 'target' || !house || !order) return undefined;
  const [name] = tokenName(order).split(/[ */]/);
  return [
    ...[name, 'order'].flatMap((order) => [`${house} ${order}`, `${house}s ${order}`]),
    `his ${name}`,
    `her ${name}`,
    `their ${name}`,
    `${name} order`,
  ].join();
}

/** An area may be named by what stands in it: "the ship raids". */
export function forcesIn(board: Board, area: AreaId): Phrases {
  const { units } = holdingOf(board, area);
  const counts = UNIT_TYPES.flatMap((unit) => (units[unit] ? [[unit, units[unit]] as const] : []));
  const names = counts.flatMap(([unit, count]) => [
    unitName(unit, count),
    `${count} ${unitName(unit, count)}`,
  ]);
  return [
    ...names,
    units['siege-engine'] ? 'siege' : '',
    ...(units.ship ? ['ship', 'ships', 'fleet', 'boat'] : ['army']),
  ].join();
}

/** One's own area may also be named by what it is: "defend at sea", "consolidate at home". */
export function ownAreaWords(board: Board, house: House, area: AreaId): Phrases {
  const { kind, home } = areaOf(board, area);
  const isOnlyOfKind = occupiedBy(board, house).every(
    (other) => other === area || areaOf(board, other).kind !== kind,
  );
  return [forcesIn(board, area), isOnlyOfKind ? kind : '', home === house ? 'home, capital' : ''].join();
}

export function enemiesOf(board: Board, seat: House): House[] {
  const fight = fightOn(board);
  return fight ? sidesOf(fight).filter((house) => house !== seat) : [];
}

/** The battle under way, as one of its sides speaks of it. */
export function battleWords(board: Board, seat: House): Phrases {
  const fight = fightOn(board);
  if (!fight) return '';
  const against = enemiesOf(board, seat).flatMap((house) => [
    `against ${houseName(house)}`,
    `vs ${houseName(house)}`,
  ]);
  return [areaName(fight.area), 'battle', 'fight', ...against].join();
}

const UNIT_WORDS: Record<string, string[]> = {
  footman: ['infantry', 'soldier', 'foot soldier', 'footie', 'footy'],
  ship: ['boat', 'boats'],
  knight: ['horse', 'cavalry'],
  'siege-engine': ['siege tower', 'catapult', 'engine'],
};

/** "The footmen" may be any number of them but one. A number may also come with the wrong form: "2 footman". */
export function unitWords({ id, kind }: Piece): Phrases | undefined {
  const count = parseInt(id);
  const unit = UNIT_TYPES.find((type) => id === `${count}-${type}`);
  if (kind !== 'units' || !unit) return undefined;
  const others = UNIT_WORDS[unit] ?? [];
  const nouns = [unitName(unit), unitName(unit, 2), ...others];
  const withoutNumber = count > 1 ? [unitName(unit, 2)] : [...others, `other ${unitName(unit)}`];
  return [...nouns.map((noun) => `${count} ${noun}`), ...withoutNumber].join();
}

/** The places of the bare numbers that stand for these units, as in "one ship in Pyke and one in Seagard". */
export function bareCounts({ id, kind }: Piece, words: string[]): number[] {
  const unitIn = (word: string): string | undefined =>
    UNIT_TYPES.find((unit) =>
      [unitName(unit), unitName(unit, 2)].some((name) => name.split(' ')[0] === word),
    );
  const lastUnitBefore = (at: number): string | undefined => words.slice(0, at).map(unitIn).findLast(Boolean);
  const numbers = kind === 'units' ? bareNumbers(words) : [];
  return numbers.flatMap(({ start, times }) => (id === `${times}-${lastUnitBefore(start)}` ? start : []));
}

const NICKNAMES: Record<string, Phrases> = {
  'eddard-stark': 'Ned, Ned Stark',
  'ser-gregor-clegane': 'Mountain',
  darkstar: 'Dark Star',
  'the-hound': 'Sandor',
  'stannis-baratheon': 'Stannis the Mannis',
  melisandre: 'Mel, Red Woman',
  'brienne-of-tarth': 'Brie',
  'ser-davos-seaworth': 'Onion Knight',
  'ser-loras-tyrell': 'Knight of Flowers',
  'robb-stark': 'Rob, Young Wolf',
  'tyrion-lannister': 'Imp',
  'ser-jaime-lannister': 'Kingslayer',
  'the-red-viper': 'Oberyn',
  'queen-of-thorns': 'Olenna',
  'daenerys-targaryen-a': 'Dany, Khaleesi',
  'daenerys-targaryen-b': 'Dany, Khaleesi',
  'robert-arryn': 'Sweetrobin, Robin',
  'arstan-whitebeard': 'Barristan',
};

export const nicknames = ({ id }: Piece): Phrases | undefined => NICKNAMES[id];
