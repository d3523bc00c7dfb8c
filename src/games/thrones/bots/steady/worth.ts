/** What things are worth to a house, on one scale: a castle area is 10. */
import { editionOf } from '../../data/edition.js';
import type { AreaId, CardId, House, Units } from '../../data/shape.js';
import { objectiveScoreIn } from '../../expansions/a-feast-for-crows/worth.js';
import {
  areaOf,
  castleHolders,
  controller,
  goalOf,
  houseOf,
  isVassal,
  occupier,
  scoreOf,
  turnOrder,
} from '../../rules/board.js';
import type { Board } from '../../rules/state.js';
import { sum, typesIn } from '../../rules/units.js';
import { ranked } from './ranking.js';

export const CASTLE = 10;
const HOME = 5;
/** What a dragon would cost, if it could be mustered. */
const DRAGON_COST = 5;
/** What `menaceOf` gives for a house that is one castle area short of victory. */
export const NEAR_VICTORY = 3;

/** How much later rounds matter. It falls from 1 to almost 0 in the last round, when only castles count. */
export const futureOf = ({ round, settings }: Board): number =>
  Math.min(1, 0.1 + (settings.rounds - round) / 3);

/** How far the house is from its goal, in castle areas or points. A vassal never comes near it. */
export const castlesShort = (board: Board, house: House, holders?: House[]): number =>
  goalOf(board, house) - (isVassal(board, house) ? 0 : scoreOf(board, house, holders));

/** What holding the area adds to the house's score. */
export function scoreIn(board: Board, house: House, area: AreaId): number {
  if (houseOf(board, house).scored) return objectiveScoreIn(board, house, area);
  const { castle, points = 0 } = areaOf(board, area);
  const playsForLoyalty = board.loyalty && houseOf(board, house).points !== undefined;
  return playsForLoyalty ? points + (board.loyalty?.[area] ?? 0) : Math.min(castle, 1);
}

/** What it is worth to keep a castle area from this rival, as a share of having it oneself. */
export function menaceOf(board: Board, rival: House): number {
  const holders = castleHolders(board);
  const short = castlesShort(board, rival, holders);
  if (short <= 1) return NEAR_VICTORY;
  const leads = turnOrder(board).every((house) => castlesShort(board, house, holders) >= short);
  const byCastlesShort: Record<number, number> = { 2: 1.5, 3: 0.6 };
  return (byCastlesShort[short] ?? 0.1) + (leads ? (0.6 * board.round) / board.settings.rounds : 0);
}

/** The house itself, and then its rivals, the least dangerous first. */
export const favouriteOrder = (board: Board, house: House): House[] =>
  ranked(Object.keys(board.houses).sort(), (other) =>
    other === house ? Infinity : castlesShort(board, other),
  );

/** A sea carries armies to the castles on its shores, and keeps others' armies from them. */
function seaWorth(board: Board, house: House, sea: AreaId): number {
  const { neighbours } = areaOf(board, sea);
  const shores = neighbours.map((id) => areaOf(board, id)).filter(({ kind }) => kind === 'land');
  const shoreWorths = shores.map(({ castle, home }) => {
    if (home === house) return 2.5;
    return castle ? 1.2 : 0.2;
  });
  const worth = 1 + sum(shoreWorths);
  if (shores.some(({ id }) => controller(board, id) === house)) return worth;
  return worth * (neighbours.some((id) => occupier(board, id) === house) ? 0.6 : 0.3);
}

export function areaWorth(board: Board, house: House, area: AreaId): number {
  const { kind, castle, barrels, crowns, home } = areaOf(board, area);
  const future = futureOf(board);
  if (kind === 'port') return future;
  if (kind === 'sea') return seaWorth(board, house, area) * Math.max(future, 0.4);
  const barrel = houseOf(board, house).supply < 4 ? 2.5 : 1.5;
  const yields = 1.5 * castle + barrel * barrels + crowns + (home === house ? HOME : 0);
  return 0.4 + scoreIn(board, house, area) * CASTLE + future * yields;
}

/** What one more power token in hand is worth. */
export const powerWorth = (board: Board, house: House): number =>
  futureOf(board) * Math.max(0.3, 1.4 - 0.08 * houseOf(board, house).power);

export const unitsWorth = (board: Board, units: Units): number =>
  Math.max(futureOf(board), 0.3) *
  sum(
    typesIn(units).map((type) => 2 * (editionOf(board).unit(type).cost || DRAGON_COST) * (units[type] ?? 0)),
  );

/** What it is worth to have the card in hand. */
export function cardWorth(board: Board, card: CardId): number {
  const { strength, swords, forts, effect } = editionOf(board).card(card);
  return 0.6 * strength + 0.15 * (swords + forts) + (effect ? 0.15 : 0);
}
