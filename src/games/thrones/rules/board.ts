/** Questions about the board: who holds which area, and what a house has. */
import { concatMap } from '../../../engine/concat-map.js';
import { editionOf, entry, type Area } from '../data/edition.js';
import type {
  AreaId,
  CardId,
  House,
  OrderKind,
  Setup,
  Token,
  Track,
  Units,
  UnitType,
} from '../data/shape.js';
import type { FightId, UnitGroup } from './asks.js';
import type { Battle, Board, Fight, Holding, HouseState } from './state.js';
import { groupsOf, plus, sizeOf, sum } from './units.js';

/** The area with the icons that it has now. */
export function areaOf(board: Board, area: AreaId): Area {
  const printed = editionOf(board).area(area);
  const changed = board.improvements?.[area];
  return changed ? { ...printed, ...changed } : printed;
}

export const setupOf = (board: Board): Setup => editionOf(board).setup(board.settings.players);
export const houseOf = (board: Board, house: House): HouseState => entry(board.houses, house);
export const holdingOf = (board: Board, area: AreaId): Holding => entry(board.areas, area);
/** `Object.values` takes several times as long on a table that has had keys deleted. */
export const holdingsOn = ({ areas }: Board): Holding[] =>
  Object.keys(areas).map((area) => areas[area] as Holding);
export const turnOrder = (board: Board): House[] => board.tracks['iron-throne'];
/** A house's place on a track. First place is 0. */
export const rankOf = (board: Board, track: Track, house: House): number =>
  board.tracks[track].indexOf(house);

export const isVassal = ({ vassals }: Board, house: House): boolean =>
  vassals !== undefined && house in vassals;
/** The player who answers for the house: itself, or a vassal's commander. */
export const seatOf = (board: Board, house: House): House => board.vassals?.[house] ?? house;
/** Whether two houses are one, or of one commander's family. */
export const areKin = (board: Board, a: House, b: House): boolean => seatOf(board, a) === seatOf(board, b);
/** The player's house, and then its vassals. */
export const familyOf = ({ vassals }: Board, seat: House): House[] =>
  vassals ? [seat, ...Object.keys(vassals).filter((vassal) => vassals[vassal] === seat)] : [seat];
export const playersOf = (board: Board): House[] =>
  Object.keys(board.houses).filter((house) => !isVassal(board, house));
export const playersInTurn = (board: Board): House[] =>
  turnOrder(board).filter((house) => !isVassal(board, house));

/** A track's token goes to its best-placed player. */
export const holderOf = (board: Board, track: Track): House =>
  board.tracks[track].find((house) => !isVassal(board, house)) ?? '';
export const starsOf = (board: Board, house: House): number =>
  isVassal(board, house) ? 0 : (setupOf(board).stars[rankOf(board, 'kings-court', house)] ?? 0);

export const headcount = (holding: Holding | undefined): number =>
  holding ? sizeOf(holding.units) + sizeOf(holding.routed) : 0;

/** The house with units in the area, routed or not. */
export function occupier(board: Board, area: AreaId): House | null {
  const holding = board.areas[area];
  return holding && headcount(holding) > 0 ? holding.house : null;
}

/**
 * A house controls an area by its units, or else by its power token, or else as its home. A port goes with its
 * land.
 */
export function controller(board: Board, area: AreaId): House | null {
  const { land, home } = areaOf(board, area);
  if (land) return controller(board, land);
  return board.areas[area]?.house ?? (home && home in board.houses ? home : null);
}

/** The other house that would defend the area, with units or with its garrison. */
export function defenderOf(board: Board, area: AreaId, against: House): House | null {
  const house = board.garrisons[area] ? controller(board, area) : occupier(board, area);
  return house === against ? null : house;
}

/** The areas where the house has units. */
export const occupiedBy = ({ areas }: Board, house: House): AreaId[] =>
  Object.keys(areas).filter((area) => areas[area]?.house === house && headcount(areas[area]) > 0);

export function landsOf(board: Board, house: House): Area[] {
  const edition = editionOf(board);
  const lands: Area[] = [];
  for (const { id, home } of edition.homes)
    if (home === house && !board.areas[id]) lands.push(areaOf(board, id));
  for (const id of Object.keys(board.areas)) {
    if (board.areas[id]?.house === house && edition.area(id).kind === 'land') lands.push(areaOf(board, id));
  }
  return lands;
}

export const castlesOf = (board: Board, house: House): AreaId[] =>
  landsOf(board, house)
    .filter(({ castle }) => castle)
    .map(({ id }) => id);

/** Where a muster card lets the house build. A vassal builds only at home. */
export const musterAreas = (board: Board, house: House, noStrongholds: boolean = false): AreaId[] =>
  castlesOf(board, house)
    .filter((area) => !isVassal(board, house) || areaOf(board, area).home === house)
    .filter((area) => !noStrongholds || areaOf(board, area).castle === 1);

/** The house that controls each castle area, where one does. */
export function castleHolders(board: Board): House[] {
  const holders: House[] = [];
  for (const { id, home = '' } of editionOf(board).homes)
    if (!board.areas[id] && areaOf(board, id).castle) holders.push(home);
  for (const id of Object.keys(board.areas))
    if (areaOf(board, id).castle) holders.push(holdingOf(board, id).house);
  return holders;
}

/** What counts toward the house's victory: its castle areas, or its points and those of the lands that it holds. */
export function scoreOf(board: Board, house: House, holders: House[] = castleHolders(board)): number {
  const { points } = houseOf(board, house);
  if (points === undefined) return holders.filter((holder) => holder === house).length;
  return points + sum(landsOf(board, house).map((land) => land.points ?? 0));
}

/** The score with which the house wins. */
export const goalOf = (board: Board, house: House): number =>
  houseOf(board, house).points === undefined
    ? board.settings.castles
    : (setupOf(board).pointsToWin ?? Infinity);

/** The supply level that the house's barrels would give it now. */
export const barrelLevel = (board: Board, house: House): number =>
  Math.min(
    sum(landsOf(board, house).map(({ barrels }) => barrels)),
    editionOf(board).data.supplyTable.length - 1,
  );

/** The house's supply level after a change of so many steps. With no change, it is counted afresh. */
export const supplyAfter = (board: Board, house: House, change: number | undefined): number =>
  change === undefined ? barrelLevel(board, house) : Math.max(0, houseOf(board, house).supply + change);

export function orderIn(board: Board, area: AreaId): Token | null {
  const order = board.areas[area]?.order;
  return order ? editionOf(board).token(order) : null;
}

/** Whether the holding has an order of this kind, or one that is still to be resolved in that kind's turns. */
function isOrderedTo(board: Board, { order, stays }: Holding, kind: OrderKind): boolean {
  const token = order ? editionOf(board).token(order) : null;
  return token?.kind === kind || (token?.turns === kind && !(kind === 'raid' && stays));
}

export function hasOrderIn(board: Board, house: House, area: AreaId, kind: OrderKind): boolean {
  const holding = board.areas[area];
  return holding?.house === house && isOrderedTo(board, holding, kind);
}

export const orderedAreas = (board: Board, house: House, kind: OrderKind): AreaId[] =>
  Object.keys(board.areas).filter((area) => hasOrderIn(board, house, area, kind));

/** In turn order, the houses that have an order to resolve in this kind's turns. */
export function housesOrderedTo(board: Board, kind: OrderKind): House[] {
  const ordered = holdingsOn(board).filter((holding) => isOrderedTo(board, holding, kind));
  return turnOrder(board).filter((house) => ordered.some((holding) => holding.house === house));
}

export const groupsOnBoard = (board: Board, house: House): UnitGroup[] =>
  concatMap(occupiedBy(board, house), (area) => groupsOf(area, holdingOf(board, area).units));

/** All the house's units in play, attackers included. */
export function unitsInPlay(board: Board, house: House): Units {
  const all = { knight: 0, footman: 0, 'siege-engine': 0, ship: 0, dragon: 0 };
  function add(units: Units): void {
    for (const type in units) all[type as UnitType] += units[type as UnitType] ?? 0;
  }
  if (board.battle?.attacker === house) add(board.battle.army);
  for (const holding of holdingsOn(board)) {
    if (holding.house !== house) continue;
    add(holding.units);
    add(holding.routed);
  }
  return plus({}, all);
}

/** How many pieces of this type the house owns. */
export const limitOf = (board: Board, house: House, type: UnitType): number =>
  setupOf(board).stock?.[house]?.[type] ?? editionOf(board).unit(type).limit;

export const spare = (board: Board, house: House, type: UnitType): number =>
  limitOf(board, house, type) - (unitsInPlay(board, house)[type] ?? 0);

/** The power that the house can still gain. */
export const poolOf = (board: Board, house: House): number =>
  (setupOf(board).powerTokens?.[house] ?? editionOf(board).data.powerTokens) -
  houseOf(board, house).power -
  holdingsOn(board).filter((holding) => holding.house === house && holding.token).length;

/** In a view, only the cards that its reader may see. */
export function handOf(board: Board, house: House): CardId[] {
  const { cards, discards } = houseOf(board, house);
  return cards.filter((card) => !discards.includes(card));
}

export const handSize = (board: Board, house: House): number =>
  handOf(board, house).length + (houseOf(board, house).hidden ?? 0);

/** A card that names another means its holder's card of that strength, so that it works in a drafted hand too. */
export const discardOfStrength = (board: Board, house: House, strength: number): CardId | undefined =>
  houseOf(board, house).discards.find((card) => editionOf(board).card(card).strength === strength);

/** Every hand starts with the same strengths, so a player's discards show those of the cards that are left. */
export function hiddenStrengths(board: Board, house: House): number[] {
  const edition = editionOf(board);
  const { discards, exiled = [] } = houseOf(board, house);
  const strengths = edition.cardsOf(house).map((card) => edition.card(card).strength);
  for (const card of [...discards, ...exiled])
    strengths.splice(strengths.indexOf(edition.card(card).strength), 1);
  return strengths;
}

export const strengthsInHand = (board: Board, house: House): number[] =>
  houseOf(board, house).hidden
    ? hiddenStrengths(board, house)
    : handOf(board, house).map((card) => editionOf(board).card(card).strength);

/** The house's hand if it can be seen, and otherwise every card that may be in it. */
export function possibleHand(board: Board, house: House): CardId[] {
  const { hidden, cards } = houseOf(board, house);
  if (!hidden && cards.length > 0) return handOf(board, house);
  const seen = Object.values(board.houses).flatMap((other) => [...other.cards, ...(other.exiled ?? [])]);
  const strengths = isVassal(board, house) ? null : hiddenStrengths(board, house);
  return Object.entries(editionOf(board).data.houseCards).flatMap(([id, { deck, strength }]) => {
    const fits = strengths ? deck !== 'vassal' && strengths.includes(strength) : deck === 'vassal';
    return fits && !seen.includes(id) ? [id] : [];
  });
}

export const fightOn = (board: Board): Fight | null => board.battle ?? board.assault;

export function fightOf(board: Board): Fight {
  const fight = fightOn(board);
  if (!fight) throw new Error('No fight is under way.');
  return fight;
}

export function battleOf(board: Board): Battle {
  if (!board.battle) throw new Error('No battle is under way.');
  return board.battle;
}

export const fightId = (board: Board): FightId => ({
  area: fightOf(board).area,
  number: board.fought.length,
});
export const sidesOf = ({ attacker, defender }: Fight): House[] =>
  defender ? [attacker, defender] : [attacker];
export const enemyOf = ({ attacker, defender }: Battle, house: House): House =>
  house === attacker ? defender : attacker;

/** The side for which the blade can still be spent. A commander may spend it for its vassal. */
export function bladeSide(board: Board, fight: Fight): House | null {
  const holder = board.bladeUsed ? null : holderOf(board, 'fiefdoms');
  return sidesOf(fight).find((house) => seatOf(board, house) === holder) ?? null;
}

/** A side's standing units in the battle itself. */
export function fightersOf(board: Board, fight: Fight, house: House): Units {
  const holding = board.areas[fight.area];
  if (holding?.house === house) return holding.units;
  return house === fight.attacker ? fight.army : {};
}
