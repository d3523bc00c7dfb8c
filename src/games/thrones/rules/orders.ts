/** What a house may write: one line each, with its names matched. */
import type { AreaId, CardId, House, TokenId, Units, UnitType } from '../data/shape.js';
import type { FeastOrder } from '../expansions/a-feast-for-crows/types.js';
import type { DraftOrder } from '../expansions/drafts/types.js';
import type { DragonsOrder, ForHouse } from '../expansions/mother-of-dragons/types.js';
import type { Auction, FightId } from './asks.js';

/** Which fight of the round a line is for. */
export interface InFight {
  /** `IN <area>` */
  battle?: AreaId;
  /**
   * Set by `pin`. The number of the earliest fight that the line can be for. With `only`, it is for just that
   * fight.
   */
  since?: number;
  only?: boolean;
}

/** Set by `pin`. The event that a line is for, where one kind of line can answer several. */
export interface OnOccasion {
  occasion?: string;
}

export interface Move {
  to: AreaId;
  /** Null means all the units that can march. */
  units: Units | null;
}

export interface Build {
  unit: UnitType;
  count: number;
  /** Made out of a footman. */
  upgrade?: boolean;
  /** Where a ship goes. */
  to?: AreaId;
}

export type Order = Line & ForHouse;

type Line =
  | DragonsOrder
  | FeastOrder
  | DraftOrder
  | { type: 'place'; area: AreaId; token: TokenId | null }
  | { type: 'swap'; area: AreaId; token: TokenId }
  | { type: 'raven'; action: 'pass' | 'look' | 'top' | 'bottom' }
  | { type: 'raid'; from: AreaId; targets: AreaId[] }
  | { type: 'march'; from: AreaId; moves: Move[]; leave?: 'power' | 'nothing' }
  | ({ type: 'support'; side: House | null; from?: AreaId } & InFight)
  /** Declines the support of one house or of one area, or else all support. It goes with the card. */
  | ({ type: 'decline'; supporter?: House; from?: AreaId } & InFight)
  /** `alike` are all the cards that the typed name fits, if several do. `pin` picks the one in the writer's hand. */
  | ({ type: 'card'; card: CardId; alike?: CardId[] } & InFight)
  /** `pin` sets `ifItWins` on a line that is sent before the totals are known. */
  | ({ type: 'blade'; use: 'yes' | 'no' | 'redraw'; ifItWins?: boolean } & InFight & OnOccasion)
  /** `target` is an area, a card, a track, "yes" or "pass". In a game with vassals, `pin` says whose card the line is for. */
  | ({ type: 'effect'; target: string; ofEnemy?: boolean } & InFight)
  /** The house retreats to the first of `areas` that is legal. */
  | ({ type: 'retreat'; areas: AreaId[] } & InFight)
  | ({ type: 'disband'; units: Units; routed: Units; area?: AreaId } & InFight & OnOccasion)
  | { type: 'bid'; power: number; auction?: Auction }
  /** `pin` sets `blind` if the author had not seen the bids, so the line may name houses that do not tie. */
  | { type: 'ties'; houses: House[]; end?: 'highest' | 'lowest'; auction?: Auction; blind?: boolean }
  | { type: 'recover'; card: CardId | null }
  /** With no area, a pass for every castle that the answer does not name. */
  | ({ type: 'muster'; area: AreaId | null; builds: Build[] } & OnOccasion)
  | { type: 'consolidate'; area: AreaId }
  | { type: 'port'; port: AreaId; ships: number }
  /** A count of 0 is a pass. */
  | { type: 'convert'; to: 'knight' | 'footman'; count: number; area?: AreaId }
  /** `more` are the further items of a choice of several. */
  | ({ type: 'choose'; option: string; more?: string[] } & OnOccasion);

export type OrderOf<Type extends Order['type']> = Extract<Order, { type: Type }>;

export type Standing =
  /** A `side` of null is nobody. */
  | { type: 'support'; side: House | null; against?: House }
  /** Without `supporter`, every other house's support is declined. */
  | { type: 'decline'; supporter?: House }
  | { type: 'blade'; use: boolean }
  | { type: 'disband' }
  | { type: 'raven' }
  | { type: 'veto' }
  | { type: 'score' }
  | { type: 'ties'; houses: House[] };

export type Clause = { not?: boolean } & (
  | { test: 'empty' | 'mine'; area: AreaId }
  | { test: 'holds'; area: AreaId; house: House }
  | { test: 'most' | 'least'; area: AreaId; units: number }
);

/** All must hold. */
export type Condition = Clause[];

export const linesOf = <Type extends Order['type']>(answer: readonly Order[], type: Type): OrderOf<Type>[] =>
  answer.filter((order): order is OrderOf<Type> => order.type === type);

export const standingOf = <Type extends Standing['type']>(
  orders: Standing[],
  type: Type,
): Extract<Standing, { type: Type }>[] =>
  orders.filter((order): order is Extract<Standing, { type: Type }> => order.type === type);

export function isForFight(order: InFight, { area, number }: FightId): boolean {
  const numberFits = order.only ? order.since === number : (order.since ?? 0) <= number;
  return numberFits && (order.battle ?? area) === area;
}

/** The line of a checked answer that has just one. */
export function lineOf<Type extends Order['type']>(answer: readonly Order[], type: Type): OrderOf<Type> {
  const line = answer.find((order): order is OrderOf<Type> => order.type === type);
  if (!line) throw new Error(`The answer holds no ${type} line.`);
  return line;
}
