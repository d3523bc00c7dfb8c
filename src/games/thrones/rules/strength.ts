/** A battle's arithmetic. */
import { withFields } from '../../../engine/with-fields.js';
import { editionOf, entry } from '../data/edition.js';
import type { AreaId, CardId, House, HouseCard, Units, UnitType } from '../data/shape.js';
import { DANCE_BOOSTS } from '../expansions/a-dance-with-dragons/boosts.js';
import { FEAST_BOOSTS } from '../expansions/a-feast-for-crows/boosts.js';
import { DRAGONS_BOOSTS } from '../expansions/mother-of-dragons/cards/boosts.js';
import { areaOf, enemyOf, fightersOf, holdingOf, orderIn, rankOf, turnOrder } from './board.js';
import { backersOf, BASE_BOOSTS, type Boost, type Boosts } from './boosts.js';
import type { OrderOf } from './orders.js';
import type { Battle, Board, Fight } from './state.js';
import { sum, typesIn } from './units.js';

/** One side's strength, term by term. */
export interface Force {
  house: House;
  units: number;
  /** The march order's or the defense order's bonus. */
  order: number;
  support: number;
  garrison: number;
  card: CardId | null;
  /** The card's number and any bonus from its text. */
  cardStrength: number;
  tide: number;
  blade: number;
  total: number;
  /** The card that has put another number in place of the sum. */
  setBy?: CardId;
  swords: number;
  forts: number;
  skulls: number;
}

export const BOOSTS: Boosts = { ...BASE_BOOSTS, ...DANCE_BOOSTS, ...FEAST_BOOSTS, ...DRAGONS_BOOSTS };

/** The areas whose support for the house a DECLINE line turns down. */
export const declinedBy = (
  board: Board,
  fight: Fight,
  house: House,
  { supporter, from }: OrderOf<'decline'>,
): AreaId[] =>
  backersOf(board, fight, house).filter(
    (area) => area === (from ?? area) && (!supporter || holdingOf(board, area).house === supporter),
  );

/** The effect of the house's card in play, unless it is void. */
export function effectOf(board: Board, battle: Battle, house: House): HouseCard['effect'] {
  const card = battle.cards[house];
  return card && card !== battle.voided ? editionOf(board).card(card).effect : undefined;
}

export function boostOf(board: Board, battle: Battle | null, house: House): Boost {
  const effect = battle && effectOf(board, battle, house);
  return (effect && BOOSTS[effect.id]?.(board, battle, house)) ?? {};
}

/** @param storms whether it attacks a castle area, or supports such an attack */
export function unitStrength(board: Board, unit: UnitType, storms: boolean): number {
  const { strength, againstCastle = strength, flies } = editionOf(board).unit(unit);
  if (flies) return board.dragons?.strength ?? strength;
  return storms ? againstCastle : strength;
}

/** The total that a card gives the house in place of its sum. Of two such cards, the later in turn order counts. */
export function setTotalOf(
  board: Board,
  battle: Battle,
  house: House,
): Pick<Force, 'total' | 'setBy'> | null {
  if (!editionOf(board).timings.has('final-total')) return null;
  for (const side of turnOrder(board).toReversed()) {
    const setBy = battle.cards[side];
    const total = setBy && boostOf(board, battle, side)[side === house ? 'ownTotal' : 'enemyTotal'];
    if (setBy && typeof total === 'number') return { total, setBy };
  }
  return null;
}

export const isBattle = (fight: Fight): fight is Battle => 'cards' in fight;

/**
 * A side's strength as the fight stands. A `Battle` brings its cards, tides and blade; a bare `Fight` gives the
 * opening total, so a march can be weighed before it is made.
 */
export function forceOf(board: Board, fight: Fight, house: House): Force {
  const edition = editionOf(board);
  const battle = isBattle(fight) ? fight : null;
  const enemy = battle ? enemyOf(battle, house) : '';
  const own = boostOf(board, battle, house);
  const theirs = boostOf(board, battle, enemy);
  const attacks = house === fight.attacker;
  const storms = attacks && areaOf(board, fight.area).castle > 0;
  const idle = board.inForce.map((card) => edition.westerosCard(card).idleInSupport);

  function strengthOf(unit: UnitType, owner: House, supporting: boolean): number {
    const sunk =
      (theirs.zeroesShips === 'enemy-support' && supporting) ||
      (theirs.zeroesShips === 'foreign' && owner !== enemy) ||
      (own.zeroesShips === 'foreign' && owner !== house);
    if ((unit === 'ship' && sunk) || (supporting && idle.includes(unit))) return 0;
    if (own.zeroesUnit?.(unit, owner) || theirs.zeroesUnit?.(unit, owner)) return 0;
    const changed = owner === house ? own.ownUnit?.(unit, supporting) : undefined;
    if (changed !== undefined) return changed;
    const raised = attacks && owner === house && own.attacking?.unit === unit ? own.attacking : null;
    if (raised && (raised.supporting || !supporting)) return raised.strength;
    return unitStrength(board, unit, storms);
  }
  const weigh = (units: Units, owner: House, supporting: boolean): number =>
    typesIn(units).reduce(
      (total, unit) => total + (units[unit] ?? 0) * strengthOf(unit, owner, supporting),
      0,
    );
  const lent = (area: AreaId): number => {
    const { units, house: owner } = holdingOf(board, area);
    return weigh(units, owner, true) + (orderIn(board, area)?.bonus ?? 0);
  };

  const placed = orderIn(board, fight.area);
  const defense = placed?.kind === 'defense' ? placed.bonus * (own.doublesDefense ? 2 : 1) : 0;
  const card = battle?.cards[house] ?? null;
  const face = card ? edition.card(card) : null;
  const drawn = battle?.tides[house];
  const tide = drawn ? entry(edition.data.tides, drawn) : null;
  const added = battle?.added?.[house];
  const printed = theirs.zeroesCard ? 0 : (face?.strength ?? 0);
  // With the expansions no total is below 0. In the base game a march of -1 can take one there.
  const leastTotal = edition.isVariant ? 0 : -Infinity;
  const units = weigh(fightersOf(board, fight, house), house, false);
  const order = attacks ? edition.token(fight.march).bonus : defense;
  const support = sum(backersOf(board, fight, house).map(lent));
  const garrison = attacks ? 0 : (board.garrisons[fight.area] ?? 0);
  const cardStrength = Math.max(0, printed + (own.strength ?? 0) + (added?.strength ?? 0));
  const tideStrength = tide?.strength ?? 0;
  const blade = battle?.blade === house ? 1 : 0;
  const set = battle && setTotalOf(board, battle, house);
  return {
    house,
    card,
    units,
    order,
    support,
    garrison,
    cardStrength,
    tide: tideStrength,
    blade,
    total:
      set?.total ??
      Math.max(leastTotal, units + order + support + garrison + cardStrength + tideStrength + blade),
    setBy: set?.setBy,
    swords: (face?.swords ?? 0) + (own.swords ?? 0) + (added?.swords ?? 0) + (tide?.swords ?? 0),
    forts: (face?.forts ?? 0) + (own.forts ?? 0) + (added?.forts ?? 0) + (tide?.forts ?? 0),
    skulls: tide?.skulls ?? 0,
  };
}

/** The higher total wins, and a tie goes to the better fiefdoms rank. */
export function winnerOf(board: Board, battle: Battle): House {
  const { attacker, defender } = battle;
  const lead =
    forceOf(board, battle, attacker).total - forceOf(board, battle, defender).total ||
    rankOf(board, 'fiefdoms', defender) - rankOf(board, 'fiefdoms', attacker);
  return lead > 0 ? attacker : defender;
}

export const gapIn = (board: Board, battle: Battle): number =>
  Math.abs(forceOf(board, battle, battle.attacker).total - forceOf(board, battle, battle.defender).total);

export const bladeDecides = (board: Board, battle: Battle, house: House): boolean =>
  winnerOf(board, battle) !== house && winnerOf(board, withFields(battle, { blade: house })) === house;

/** Whether a card in play depends on how far apart the totals are. */
export const gapMatters = (board: Board, battle: Battle): boolean =>
  [battle.attacker, battle.defender].some((house) => effectOf(board, battle, house)?.usesGap);
