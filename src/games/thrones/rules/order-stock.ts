/** The order tokens that a house has, and which of them are left beside those that it has placed. */
import { editionOf, type Edition } from '../data/edition.js';
import type { AreaId, CardId, House, TokenId } from '../data/shape.js';
import { areaOf, isVassal, occupiedBy, starsOf } from './board.js';
import type { Board } from './state.js';

export const MOST_VASSAL_ORDERS = 2;

/** What a house has chosen for one area: a token's face, or no order. */
export interface Placed {
  area: AreaId;
  token: TokenId | null;
}

/** The tokens of one face that a house has. Those in `water` go only on seas and ports. */
export interface Stock {
  face: TokenId;
  star: boolean;
  anywhere: TokenId[];
  water: TokenId[];
}

/** How many tokens of one face are left for any area, and for seas and ports only. */
export interface Left {
  face: TokenId;
  star: boolean;
  anywhere: number;
  water: number;
}

function stocksIn(edition: Edition, ofVassal: boolean): Stock[] {
  const stocks = new Map<TokenId, Stock>();
  for (const id of edition.tokenIds) {
    const { copyOf: face = id, only, star, count } = edition.token(id);
    if ((only === 'vassals') !== ofVassal) continue;
    const stock = stocks.get(face) ?? { face, star, anywhere: [], water: [] };
    stock[only === 'water' ? 'water' : 'anywhere'].push(...Array<TokenId>(count).fill(id));
    stocks.set(face, stock);
  }
  return [...stocks.values()];
}

const stocksByEdition = new Map<Edition, Record<'player' | 'vassal', Stock[]>>();

export function stocksOf(board: Board, house: House): Stock[] {
  const edition = editionOf(board);
  let stocks = stocksByEdition.get(edition);
  if (!stocks) {
    stocks = { player: stocksIn(edition, false), vassal: stocksIn(edition, true) };
    stocksByEdition.set(edition, stocks);
  }
  return isVassal(board, house) ? stocks.vassal : stocks.player;
}

export function banOn(board: Board, token: TokenId): CardId | undefined {
  const edition = editionOf(board);
  for (const card of board.inForce) {
    const { bans = [] } = edition.westerosCard(card);
    const { bannedWith } = edition.token(token);
    for (const id of bans) if (bannedWith ? bannedWith.includes(id) : id === token) return card;
  }
  return undefined;
}

export const isLand = (board: Board, area: AreaId): boolean => areaOf(board, area).kind === 'land';

export function mayLieIn(board: Board, area: AreaId, token: TokenId): boolean {
  const edition = editionOf(board);
  return (
    edition.rules.consolidateAtSea ||
    edition.token(token).kind !== 'consolidate' ||
    edition.area(area).kind !== 'sea'
  );
}

/** The face's unused tokens. Seas and ports take the tokens that only they can, first. */
export function unused(
  board: Board,
  { face, star, anywhere, water }: Stock,
  placed: readonly Placed[],
): Left {
  const left = { face, star, anywhere: anywhere.length, water: water.length };
  for (const { area, token } of placed) {
    if (token !== face) continue;
    if (left.water > 0 && !isLand(board, area)) left.water -= 1;
    else left.anywhere -= 1;
  }
  return left;
}

export const ordersIn = (placed: readonly Placed[]): number =>
  placed.reduce((count, { token }) => count + (token ? 1 : 0), 0);

export const without = (placed: readonly Placed[], area: AreaId): Placed[] =>
  placed.filter((other) => other.area !== area);

const total = (left: Left[], countOf: (face: Left) => number): number =>
  left.reduce((count, face) => count + countOf(face), 0);

const plainIn = (left: Left[]): number => total(left, ({ star, anywhere }) => (star ? 0 : anywhere));

/**
 * One house's tokens for this round. It looks at the board once, so the board must not change meanwhile. A list of
 * placed orders names no area twice.
 */
export class OrderStock {
  /** Where the house has units. */
  readonly areas: AreaId[];
  private readonly edition: Edition;
  private readonly unbanned: Stock[];
  private readonly stars: number;
  private readonly isVassal: boolean;

  constructor(
    private readonly board: Board,
    house: House,
  ) {
    this.areas = occupiedBy(board, house);
    this.edition = editionOf(board);
    this.unbanned = stocksOf(board, house).filter(({ face }) => !banOn(board, face));
    this.stars = starsOf(board, house);
    this.isVassal = isVassal(board, house);
  }

  /** The faces that the house can still add. */
  left(placed: readonly Placed[]): Left[] {
    if (this.isVassal && ordersIn(placed) >= MOST_VASSAL_ORDERS) return [];
    const isStarLeft = this.starsLeft(placed) > 0;
    const faces: Left[] = [];
    for (const stock of this.unbanned) {
      if (stock.star && !isStarLeft) continue;
      const left = unused(this.board, stock, placed);
      if (left.anywhere + left.water > 0) faces.push(left);
    }
    return faces;
  }

  /** The most orders that the house can have, once the areas that are not named yet get theirs. */
  most(placed: readonly Placed[]): number {
    const open = this.areas.filter((area) => !placed.some((each) => each.area === area));
    const left = this.left(placed);
    const starred = Math.min(
      total(left, ({ star, anywhere }) => (star ? anywhere : 0)),
      this.starsLeft(placed),
    );
    const forWater = total(left, ({ water }) => water);
    const onWater = forWater && Math.min(forWater, open.filter((area) => !isLand(this.board, area)).length);
    const most = ordersIn(placed) + Math.min(open.length, plainIn(left) + Math.max(0, starred) + onWater);
    return this.isVassal ? Math.min(most, MOST_VASSAL_ORDERS) : most;
  }

  /** Whether the house can still come to so many orders. */
  reaches(count: number, placed: readonly Placed[]): boolean {
    const withoutOrder = placed.filter(({ area, token }) => !token && this.areas.includes(area)).length;
    return this.areas.length - withoutOrder >= count && this.most(placed) >= count;
  }

  /** How many orders the house must place. A vassal need have none. */
  owed(): number {
    return this.edition.rules.mustOrder && !this.isVassal ? this.most([]) : 0;
  }

  /** The tokens that could go on an area, in place of the one that is there. */
  tokensFor(placed: readonly Placed[], area: AreaId): TokenId[] {
    const others = without(placed, area);
    const left = this.left(others);
    const onLand = isLand(this.board, area);
    const fitting = left
      .filter(({ face, anywhere }) => (onLand ? anywhere > 0 : mayLieIn(this.board, area, face)))
      .map(({ face }) => face);
    // At sea, a token that a land could use must not take the place of a sea order, if tokens are short.
    const areShort =
      !onLand && left.some(({ water }) => water > 0) && plainIn(left) < this.areas.length - ordersIn(others);
    if (!areShort) return fitting;
    const due = this.most(others);
    return fitting.filter((token) => this.most([...others, { area, token }]) >= due);
  }

  private starsLeft(placed: readonly Placed[]): number {
    return placed.reduce(
      (left, { token }) => left - (token && this.edition.token(token).star ? 1 : 0),
      this.stars,
    );
  }
}
