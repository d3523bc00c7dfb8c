/** Places the round's orders: first the marches and their support, then the best use of every other area. */
import { withFields } from '../../../../engine/with-fields.js';
import { editionOf } from '../../data/edition.js';
import type { AreaId, OrderKind, TokenId } from '../../data/shape.js';
import { bankWorth } from '../../expansions/mother-of-dragons/steady/loans.js';
import { areaOf, controller, isVassal, occupiedBy, occupier, orderIn } from '../../rules/board.js';
import { raidReach } from '../../rules/geography.js';
import { canMuster } from '../../rules/mustering.js';
import type { Order } from '../../rules/orders.js';
import { placedBy, tokensFor, type Placing } from '../../rules/placing.js';
import type { Board } from '../../rules/state.js';
import { consolidationYield } from '../../rules/task-handlers/action.js';
import { sum } from '../../rules/units.js';
import { attackChance, bestMarch, suppose, type Plan } from './marches.js';
import { lentBy } from './odds.js';
import type { Outlook } from './outlook.js';
import { bestRaid, raidGain } from './raids.js';
import { best, ranked } from './ranking.js';
import { powerWorth, unitsWorth } from './worth.js';

/** Odds at which an attack needs no more help. */
const SURE = 0.9;
/** What a starred token must add to be worth one of the house's stars. */
const STAR = 0.3;
const MOST_SUPPORTERS = 2;

export function lay({ board }: Pick<Outlook, 'board'>, area: AreaId, order: TokenId | null): void {
  const holding = board.areas[area];
  if (holding) board.areas[area] = withFields(holding, { order });
}

/** Works something out as if the area had this order. */
function trying<Result>(outlook: Outlook, area: AreaId, token: TokenId | null, work: () => Result): Result {
  const was = outlook.board.areas[area]?.order ?? null;
  lay(outlook, area, token);
  const result = work();
  lay(outlook, area, was);
  return result;
}

/** The danger to an area that `extra` strength takes away. */
function relief(outlook: Outlook, area: AreaId, extra: number): number {
  if (controller(outlook.board, area) !== outlook.house) return 0;
  const units = outlook.unitsIn(area);
  return outlook.danger(area, units, true) - outlook.danger(area, units, true, extra);
}

/** What the token would be worth in an area that has no order. */
function effectOf(outlook: Outlook, area: AreaId, token: TokenId): number {
  const { board, house, shown } = outlook;
  const { kind, bonus, special } = editionOf(board).token(token);
  const near = raidReach(board, area);
  const rivals = near.filter((id) => (occupier(board, id) ?? house) !== house).length;
  switch (kind) {
    case 'march':
      return trying(outlook, area, token, () => bestMarch(outlook, area).gain);
    case 'defense': {
      const { castle } = areaOf(board, area);
      const musters = special === 'may-muster-here' && castle > 0 && canMuster(board, house, area);
      return relief(outlook, area, bonus) + (musters ? unitsWorth(board, { footman: castle }) : 0);
    }
    case 'support':
      return 0.8 * sum(near.map((id) => relief(outlook, id, lentBy(board, area, id, false) + bonus)));
    case 'raid':
      if (shown) return trying(outlook, area, token, () => raidGain(outlook, bestRaid(outlook, area)));
      return Math.min(1.4, 0.55 * rivals) * (special ? 1.2 : 1);
    case 'iron-bank':
      return bankWorth(outlook) * (rivals > 0 ? 0.7 : 1);
    case 'consolidate': {
      const { castle } = areaOf(board, area);
      const musters = special === 'may-muster-here' && castle > 0 && canMuster(board, house, area);
      const power = consolidationYield(board, area) * powerWorth(board, house);
      return Math.max(power, musters ? unitsWorth(board, { footman: castle }) : 0) * (rivals > 0 ? 0.7 : 1);
    }
  }
}

const meritOf = (outlook: Outlook, area: AreaId, token: TokenId): number =>
  effectOf(outlook, area, token) - (editionOf(outlook.board).token(token).star ? STAR : 0);

class Planner {
  readonly placing: Placing = {};
  private readonly areas: AreaId[];
  /** The board before any march is tried on it, which says where tokens may lie. */
  private readonly unmoved: Board;

  constructor(private readonly outlook: Outlook) {
    const { board, house } = outlook;
    this.areas = occupiedBy(board, house);
    this.unmoved = { ...board, areas: { ...board.areas } };
  }

  private tokensFor(area: AreaId): TokenId[] {
    return tokensFor(this.unmoved, this.outlook.house, this.placing, area);
  }

  private get open(): AreaId[] {
    return this.areas.filter((area) => !(area in this.placing));
  }

  /** The tokens of a kind that the area can take, weakest first. */
  private left(kind: OrderKind, area: AreaId): TokenId[] {
    const edition = editionOf(this.unmoved);
    const tokens = this.tokensFor(area).filter((id) => edition.token(id).kind === kind);
    return ranked(tokens, (id) => -edition.token(id).bonus);
  }

  private place(area: AreaId, token: TokenId | null): void {
    this.placing[area] = token;
    lay(this.outlook, area, token);
  }

  /** The area's best order other than a march. */
  private bestStayingOrder(area: AreaId): { token: TokenId | null; merit: number } {
    const { board } = this.outlook;
    const uses = this.tokensFor(area).map((token) => ({
      token,
      // A march with no aim is the last resort where every area must have an order.
      merit: editionOf(board).token(token).kind === 'march' ? -1 : meritOf(this.outlook, area, token),
    }));
    return best(uses, ({ merit }) => merit) ?? { token: null, merit: -1 };
  }

  /** The areas that could still be told to support an attack, strongest first. */
  private helpers(from: AreaId, target: AreaId): AreaId[] {
    const { board } = this.outlook;
    const free = this.outlook
      .flanks(target)
      .filter(
        (id) => id !== from && id !== target && this.open.includes(id) && this.left('support', id).length > 0,
      );
    const placed = Object.values(this.placing).filter(
      (id) => id && editionOf(board).token(id).kind === 'support',
    );
    const most = Math.max(1, MOST_SUPPORTERS - placed.length);
    return ranked(free, (id) => lentBy(board, id, target, true)).slice(0, most);
  }

  private support(target: AreaId, helpers: AreaId[]): number {
    const { board } = this.outlook;
    const ordered = this.outlook
      .flanks(target)
      .filter((id) => this.placing[id] && orderIn(board, id)?.kind === 'support');
    return sum([...ordered, ...helpers].map((id) => lentBy(board, id, target, true)));
  }

  private commit({ march }: Plan, tokens: TokenId[]): void {
    const { outlook } = this;
    const { from, attack } = march;
    const isSure = (token: TokenId | null): boolean =>
      !attack ||
      trying(outlook, from, token, () => attackChance(outlook, from, attack, this.support(attack.to, []))) >=
        SURE;
    const strongest = tokens.at(-1) ?? null;
    this.placing[from] = strongest;
    for (const helper of attack ? this.helpers(from, attack.to) : []) {
      const [token] = this.left('support', helper);
      if (token && !isSure(strongest)) this.place(helper, token);
    }
    this.place(from, tokens.find(isSure) ?? strongest);
    suppose(outlook, march);
  }

  placeMarches(): void {
    const { outlook } = this;
    const forgone = new Map(this.areas.map((area) => [area, Math.max(0, this.bestStayingOrder(area).merit)]));
    const edge = ({ gain, march }: Plan): number => gain - (forgone.get(march.from) ?? 0);
    for (;;) {
      const plans = this.open.flatMap((from) => {
        const tokens = this.left('march', from);
        if (tokens.length === 0) return [];
        const support = (target: AreaId): number => this.support(target, this.helpers(from, target));
        return trying(outlook, from, tokens.at(-1) ?? null, () => bestMarch(outlook, from, { support }));
      });
      const plan = best(plans, edge);
      if (!plan || edge(plan) <= 0) return;
      this.commit(plan, this.left('march', plan.march.from));
    }
  }

  /** The areas that gain most by an order pick their tokens first. */
  placeTheRest(): void {
    for (const area of ranked(this.open, (id) => this.bestStayingOrder(id).merit))
      this.place(area, this.bestStayingOrder(area).token);
  }
}

export function planOrders(outlook: Outlook): Order[] {
  const planner = new Planner(outlook);
  planner.placeMarches();
  planner.placeTheRest();
  const isWritten = ([, token]: [AreaId, TokenId | null]): boolean =>
    token !== null || !isVassal(outlook.board, outlook.house);
  return Object.entries(planner.placing)
    .filter(isWritten)
    .map(([area, token]) => ({ type: 'place', area, token }));
}

/**
 * Swaps the order that the revealed board has made the most useless. Support orders stay, since attacks may need
 * them.
 */
export function useRaven(outlook: Outlook): Order {
  const { board, house } = outlook;
  const placing = placedBy(board, house);
  const swaps = Object.keys(placing).flatMap((area) => {
    const was = placing[area];
    if (!was || orderIn(board, area)?.kind === 'support') return [];
    return trying(outlook, area, null, () => {
      const present = meritOf(outlook, area, was);
      return tokensFor(board, house, placing, area)
        .filter((token) => token !== was)
        .map((token) => ({ area, token, gain: meritOf(outlook, area, token) - present }));
    });
  });
  const swap = best(swaps, ({ gain }) => gain);
  return swap && swap.gain > 1
    ? { type: 'swap', area: swap.area, token: swap.token }
    : { type: 'raven', action: 'pass' };
}
