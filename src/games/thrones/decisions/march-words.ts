/** The words in which people order a march. */
import { phrasesIn, type Vocabulary } from '../../../engine/loose/vocabulary.js';
import type { Piece } from '../../../engine/ruleset.js';
import { areaName, unitName } from '../data/names.js';
import { UNIT_TYPES, type AreaId, type House, type UnitType } from '../data/shape.js';
import { holdingOf, occupier, orderedAreas } from '../rules/board.js';
import type { Order } from '../rules/orders.js';
import type { Board } from '../rules/state.js';
import { sizeOf } from '../rules/units.js';
import { bareCounts, forcesIn, orderWords, unitWords } from './vocabulary.js';

const OPTION_WORDS: Record<string, string> = {
  pass: 'stay where I am, stay where they are, stay here, leave army where it is, sit this one out, hold position, stand still, stay at anchor, sit tight, remain, nowhere, burn, waste, discard, cancel, remove order, take order off, remove march, not go anywhere, not going anywhere, isnt going anywhere, isnt moving, go nowhere, without moving, do nothing, take his order off, take that order off',
  'leave-power':
    'leave 1 power, leave 1 token, leave 1 power token, power token, drop token, drop power, drop power token, place token, place power token, keep control, establish control, leave pt, token, drop pt, leaving power, leaving token, leaving 1 power, leaving power token, put token, put power token, pay 1 power, pay power, spend 1 power, spend power, with token, pay 1, spend 1, last power, last token, use power, use 1 power, use token, leave marker, keep with power, keep with token, hold with power, hold with token, keep with power token, token left, power token left, token stay',
  'leave-nothing':
    'leave none, leave no power, leave no token, leave no power token, no power token, not leave power, not leave token, not leave power token, not leave anything, not leave any power, not leave any token, not pay, no marker, keep power, save power, not leaving token, not leaving power, without token, without power, without leaving power, without leaving token, without leaving power token, no power left, no token left, no pt, leaving nothing, leave empty, abandon',
};

/** All the units that are not yet named. */
export const restPiece = (count: number): Piece => ({
  id: 'rest',
  name: 'The rest',
  aliases: [
    'everything else',
    'everyone else',
    'others',
    'remainder',
    `other ${count}`,
    `remaining ${count}`,
    ...(count === 1 ? ['other', 'other 1'] : []),
  ],
  kind: 'units',
});

/** The units that stay while all the others march. */
export function stayingPiece(unit: UnitType, count: number, from: AreaId): Piece {
  const counted = `${count} ${unitName(unit, count)}`;
  const aliases = [counted, ...(count === 1 ? [unitName(unit)] : [])].flatMap((units) => [
    ...['leave', 'leaving', 'keep', 'except', 'but'].map((word) => `${word} ${units}`),
    `${units} stays`,
    `${units} stay`,
    `keep ${units} where he is`,
  ]);
  return { id: `${count}-${unit}-stay`, name: `All but ${counted}`, aliases, kind: 'staying', place: from };
}

const OTHERS_STAY = [
  ...UNIT_TYPES.flatMap((unit) => [unitName(unit), unitName(unit, 2), `other ${unitName(unit)}`]),
  'siege',
  'other',
  'other guy',
  'third',
  '1 k',
  '1 f',
  '1 knight',
  '1 footman',
]
  .map(
    (units) =>
      `${units} stay, ${units} stay behind, ${units} stay home, ${units} hold, ${units} hold castle, leave ${units}, leave ${units} behind, leave ${units} at home, keep ${units}, keep ${units} at home`,
  )
  .join();

/** "The ship stays" passes with a march from where ships are. */
const stayingWords = (board: Board, from: AreaId): string =>
  phrasesIn(forcesIn(board, from))
    .flatMap((units) => [`${units} stay`, `${units} stay where`, `${units} stay put`, `${units} not move`])
    .join();

/** "With support from Harrenhal" changes nothing in a march. */
const supportWords = (board: Board, house: House): string =>
  orderedAreas(board, house, 'support')
    .flatMap((area) => [`support from ${areaName(area)}`, `${areaName(area)} supporting`])
    .join();

/** In "hit the Lannister knight" and "attack the knight in Riverrun", the knight is not one that marches. */
function isEnemyUnit(board: Board, house: House, typed: string, words: string[]): boolean {
  const targets = words.join(' ').matchAll(/\b(?:attack|hit|kill)(?:s|ing)? (.+?) (?:in|at|on)\b/g);
  if ([...targets].some(([, target]) => target === typed)) return true;
  const owners: string[] = Object.keys(board.houses).filter((each) => each !== house);
  const before = words.flatMap((word, at) => (word === typed ? (words[at - 1] ?? '') : []));
  return (
    before.length > 0 && before.every((word) => owners.includes(word)) && !owners.includes(words[0] ?? '')
  );
}

/** To name every unit of the army for one destination is the same as to name none. */
function withArmyUnnamed(board: Board, order: Order): Order {
  const [move, another] = order.type === 'march' ? order.moves : [];
  if (order.type !== 'march' || !move?.units || another) return order;
  const isWholeArmy = sizeOf(move.units) === sizeOf(holdingOf(board, order.from).units);
  return isWholeArmy ? { ...order, moves: [{ ...move, units: null }] } : order;
}

export const marchVocabulary = (board: Board, house: House): Vocabulary<Piece, never, Order> => ({
  verbs:
    'march, move, attack, send, take, go, invade, sail, fly, advance, hit, head, bring, push, assault, capture, charge, split, use, move out, ship, walk, ride, storm, strike, grab, seize, occupy, enter, retake, reinforce, go after, take back, pull, fall back, shift, transport, via, by sea, try, join, run, return, step, move in, pull back, go for, conquer, claim, finish off, besiege, cross, land, withdraw, dock, ferry, roll, sneak, back to, back home to, home to',
  alone: 'march, attack',
  context:
    'everything, everyone, everybody, all, whole, entire, full, army, fleet, troops, units, forces, the lot, order, over, against, alone, guy, leave nothing, leave nothing behind',
  declined: 'march, move',
  aliases(piece, [origin = '']) {
    const isOfOneType = Object.values(board.areas[origin]?.units ?? {}).filter(Boolean).length === 1;
    if (piece.kind === 'origin')
      return board.areas[piece.id]?.units.ship ? 'fleet, with ship, with ships' : undefined;
    if (piece.kind === 'pass') return `${OPTION_WORDS.pass}, ${origin && stayingWords(board, origin)}`;
    const count = piece.kind === 'units' && isOfOneType && parseInt(piece.id);
    const enemy = piece.kind === 'destination' ? occupier(board, piece.id) : null;
    if (enemy && enemy !== house)
      return ['attack', 'hit', 'invade', 'try', 'after']
        .flatMap((verb) => [`${verb} ${enemy}`, `${verb} ${enemy}s`])
        .join();
    return count
      ? `${unitWords(piece)}, ${count}, ${count} unit, ${count} guy`
      : (unitWords(piece) ?? OPTION_WORDS[piece.id]);
  },
  about({ id, kind, place = '' }, chosen) {
    const origins = orderedAreas(board, house, 'march');
    if (id === 'pass-all')
      return origins.flatMap((area) => [areaName(area), forcesIn(board, area), origins.length]).join();
    const isWholeArmy = !chosen.some((piece) => ['units', 'staying', 'pass'].includes(piece.kind ?? ''));
    if (kind === 'origin') {
      const holding = board.areas[place];
      const size = Object.values(holding?.units ?? {}).reduce((sum, count) => sum + count, 0);
      const types = UNIT_TYPES.filter((unit) => holding?.units[unit]);
      const isSplit = chosen.filter((piece) => piece.kind === 'destination').length > 1;
      const plural = isSplit && types.length === 1 ? types.map((unit) => `split ${unitName(unit, 2)}`) : [];
      const stays = chosen.some((piece) => piece.kind === 'pass');
      const staying = stays ? types.flatMap((unit) => [unitName(unit), unitName(unit, 2)]) : [];
      return [
        orderWords(holding?.order),
        ...(isWholeArmy ? [size] : plural),
        ...staying,
        supportWords(board, house),
      ].join();
    }
    if (kind === 'units') return OTHERS_STAY;
    if (kind === 'staying') return `${areaName(place)}, behind, home, back, put, rest, other, others, else`;
    const holder = kind === 'destination' ? occupier(board, place) : null;
    const standing = UNIT_TYPES.filter((unit) => holder && board.areas[place]?.units[unit]);
    const owners =
      holder === house
        ? ['join', 'join other', 'other', 'reinforce']
        : [`${holder}`, `${holder}s`, `off ${holder}`, `routed ${holder}`];
    const attacking = holder === house ? [] : ['attack', 'hit', 'kill'];
    const theirs = standing.flatMap((unit) =>
      [...owners, ...attacking].map((before) => `${before} ${unitName(unit)}`),
    );
    const ownUnits = standing.map((unit) => `join ${unitName(unit, 2)}`);
    if (holder)
      return [
        ...(holder === house ? ['join other 1', 'join others', 'join other guy', ...ownUnits] : owners),
        ...theirs,
      ].join();
    return kind === 'option' ? 'behind, behind me, there, hold, keep, leave, control, castle' : undefined;
  },
  contradicts: (pieces, words, typed) =>
    pieces.some(({ kind }, at) => kind === 'units' && isEnemyUnit(board, house, typed[at] ?? '', words)),
  impliedAt: bareCounts,
  plainForm: (answer) => answer.map((order) => withArmyUnnamed(board, order)),
  obvious: ['origin'],
  guessed: ['destination', 'option'],
  opens: ['destination'],
  floating: ['origin', 'option', 'staying'],
});
