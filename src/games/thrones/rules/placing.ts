/** Which order tokens may lie where. A placing names each token by its face: a sea order's copy of `support` is `support`. */
import { allOf, counted, oneOf } from '../../../language/phrases.js';
import { editionOf } from '../data/edition.js';
import { allAreas, areaName, cardName, houseName, tokenName } from '../data/names.js';
import type { AreaId, House, TokenId } from '../data/shape.js';
import { holdingOf, isVassal, occupiedBy, starsOf } from './board.js';
import {
  banOn,
  isLand,
  mayLieIn,
  MOST_VASSAL_ORDERS,
  ordersIn,
  OrderStock,
  stocksOf,
  unused,
  type Left,
  type Placed,
} from './order-stock.js';
import type { Board } from './state.js';

export type Placing = Record<AreaId, TokenId | null>;

export const listOf = (placing: Placing): Placed[] =>
  Object.keys(placing).map((area) => ({ area, token: placing[area] ?? null }));

/** Of two orders for one area, the later counts. */
export function placingOf(placed: readonly Placed[]): Placing {
  const placing: Placing = {};
  for (const { area, token } of placed) placing[area] = token;
  return placing;
}

export const faceOf = (board: Board, token: TokenId): TokenId =>
  editionOf(board).token(token).copyOf ?? token;

const areasWith = (placed: readonly Placed[], test: (token: TokenId) => boolean): AreaId[] =>
  placed.filter(({ token }) => token && test(token)).map(({ area }) => area);

export const starredAreas = (board: Board, placing: Placing): AreaId[] =>
  areasWith(listOf(placing), (token) => editionOf(board).token(token).star);

export const placedIn = (placing: Placing): number => ordersIn(listOf(placing));

export const stockLeft = (board: Board, house: House, placing: Placing): Left[] =>
  new OrderStock(board, house).left(listOf(placing));

/** The tokens that the house can still add, each face once. */
export const tokensLeft = (board: Board, house: House, placing: Placing): TokenId[] =>
  stockLeft(board, house, placing).map(({ face }) => face);

export const tokensFor = (board: Board, house: House, placing: Placing, area: AreaId): TokenId[] =>
  new OrderStock(board, house).tokensFor(listOf(placing), area);

/** The house's areas in the board's order, each with its order. */
export const ordersOf = (board: Board, house: House): Placed[] =>
  occupiedBy(board, house).map((area) => {
    const { order } = holdingOf(board, area);
    return { area, token: order && faceOf(board, order) };
  });

export const placedBy = (board: Board, house: House): Placing => placingOf(ordersOf(board, house));

/** Lays legal orders on the board; of two for one area, the later. A sea order is used only where the plain tokens of its face are too few. */
export function layOrders(board: Board, house: House, placed: readonly Placed[]): void {
  const areas = occupiedBy(board, house);
  const landFirst = [
    ...areas.filter((area) => isLand(board, area)),
    ...areas.filter((area) => !isLand(board, area)),
  ];
  const stocks = stocksOf(board, house);
  const laid: TokenId[] = [];
  for (const area of landFirst) {
    const token = placed.findLast((order) => order.area === area)?.token;
    const stock = stocks.find(({ face }) => face === token);
    const earlier = laid.filter((face) => face === token).length;
    holdingOf(board, area).order =
      stock?.anywhere[earlier] ?? stock?.water[earlier - stock.anywhere.length] ?? null;
    if (stock) laid.push(stock.face);
  }
}

function tokenFault(
  board: Board,
  house: House,
  placed: readonly Placed[],
  { area, token }: Placed,
): string | null {
  if (!token) return null;
  const name = tokenName(token);
  const stock = stocksOf(board, house).find(({ face }) => face === token);
  if (!stock)
    return isVassal(board, house) ? `A vassal has no "${name}" token.` : `Only a vassal has "${name}".`;
  const ban = banOn(board, token);
  if (ban) return `${cardName(ban)} bans ${name} this round.`;
  if (!mayLieIn(board, area, token)) return `${areaName(area)} is a sea, and consolidate goes on land only.`;
  if (stock.anywhere.length === 0 && isLand(board, area))
    return `The ${name} order goes only on a sea or a port.`;
  if (unused(board, stock, placed).anywhere >= 0) return null;
  const owner = isVassal(board, house) ? `${houseName(house)} has` : 'You have';
  const [plain, water] = [stock.anywhere.length, stock.water.length];
  const more = plain > 0 && water > 0 ? `, and ${water} more for seas and ports` : '';
  const areas = areasWith(placed, (other) => other === token);
  return `${owner} ${counted(plain || water, `"${name}" token`)}${more}, which is too few for ${allAreas(areas)}.`;
}

function advice(board: Board, house: House, placed: readonly Placed[], area: AreaId): string {
  const tokens = new OrderStock(board, house).tokensFor(placed, area).map(tokenName);
  return tokens.length > 0 ? ` ${areaName(area)} can take ${oneOf(tokens)}.` : '';
}

/** Why these tokens cannot be placed, ignoring the star limit. The message is about the last area at fault. */
export function tokensFault(board: Board, house: House, placed: readonly Placed[]): string | null {
  for (const order of placed.toReversed()) {
    const fault = tokenFault(board, house, placed, order);
    if (fault) return fault + advice(board, house, placed, order.area);
  }
  if (!isVassal(board, house) || ordersIn(placed) <= MOST_VASSAL_ORDERS) return null;
  const areas = allAreas(areasWith(placed, Boolean));
  return `A vassal gets at most ${MOST_VASSAL_ORDERS} orders, and ${houseName(house)} would have one in each of ${areas}.`;
}

export function placingFault(board: Board, house: House, placed: readonly Placed[]): string | null {
  const fault = tokensFault(board, house, placed);
  if (fault) return fault;
  const starred = placed.filter(({ token }) => token && editionOf(board).token(token).star);
  const stars = starsOf(board, house);
  if (starred.length <= stars) return null;
  const orders = allOf(starred.map(({ area, token }) => `${tokenName(token)} in ${areaName(area)}`));
  const allowed = stars === 0 ? 'no starred order' : counted(stars, 'starred order');
  return `Your place on the King's Court allows ${allowed}, and you have ${orders}.${advice(board, house, placed, starred.at(-1)?.area ?? '')}`;
}
