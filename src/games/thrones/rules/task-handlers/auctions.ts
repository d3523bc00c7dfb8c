/** A Clash of Kings: the three auctions, and their ties. */
import { concatMap } from '../../../../engine/concat-map.js';
import type { House, Track } from '../../data/shape.js';
import type { Auction } from '../asks.js';
import { holderOf, playersInTurn, setupOf } from '../board.js';
import { lineOf, linesOf, type Order } from '../orders.js';
import { auctionStop, tiesStop } from '../state-names.js';
import { tasksAt, type Reply, type RulesContext, type Steps } from '../context.js';
import type { Board } from '../state.js';
import type { Bids } from '../tasks.js';

/** Reveals the bids, and spends them all. */
export function openBids(context: RulesContext, auction: Auction, replies: Reply[]): Bids {
  const bids: Bids = {};
  for (const { house, answer } of replies) {
    const { power } = lineOf(answer, 'bid');
    bids[house] = power;
    context.gain(house, 0 - power);
  }
  context.emit({ type: 'bids', auction, bids });
  return bids;
}

/** The bidders, in groups of equal bids from the highest down; each group keeps the given order. */
export function byBid(houses: House[], bids: Bids): House[][] {
  const amounts = [...new Set(Object.values(bids))].sort((a, b) => b - a);
  return amounts.map((amount) => houses.filter((house) => bids[house] === amount));
}

/** The houses that TIES lines name, best first. */
export const preference = (answer: readonly Order[]): House[] => [
  ...new Set(concatMap(linesOf(answer, 'ties'), ({ houses }) => houses)),
];

/**
 * Before the bids are known, a house may name both a highest and a lowest bidder. Only the one that is asked for
 * counts.
 */
export function rulingOn(answer: readonly Order[], end: 'highest' | 'lowest' | undefined): Order[] {
  const lines = linesOf(answer, 'ties');
  const apt = lines.filter((line) => !line.blind || (line.end ?? end) === end);
  return apt.length > 0 ? apt : lines;
}

/** A vassal has no power, and counts as bidding 0. */
const vassalBids = ({ vassals = {} }: Board): Bids =>
  Object.fromEntries(Object.keys(vassals).map((house) => [house, 0]));

const contenders = (board: Board, houses: House[]): House[] =>
  houses.filter((house) => house !== setupOf(board).alwaysLast);

function rerank(context: RulesContext, track: Track, groups: House[][], settledBy?: House): void {
  const { alwaysLast } = setupOf(context.state);
  const houses = [...groups.flat(), ...(alwaysLast ? [alwaysLast] : [])];
  context.state.tracks[track] = houses;
  context.emit({ type: 'track', track, houses, settledBy });
}

export const auctionSteps: Steps<'auction' | 'ranking'> = {
  auction: {
    begin: (context, { track }) =>
      context.ask(
        auctionStop(track),
        ...playersInTurn(context.state).map((seat) => ({ seat, kind: 'bid', auction: track }) as const),
      ),
    finish: (context, { track }, ...replies) =>
      context.schedule(...tasksAt(context.state, 'bids-shown'), {
        type: 'ranking',
        track,
        bids: Object.assign(openBids(context, track, replies), vassalBids(context.state)),
      }),
  },
  ranking: {
    // A track keeps its old order until its auction ends, so the old holder settles the throne's own ties.
    begin(context, { track, bids }) {
      const houses = contenders(context.state, context.state.tracks[track]);
      const ranked = byBid(houses, bids);
      const groups = ranked.filter((group) => group.length > 1);
      if (groups.length === 0) return rerank(context, track, ranked);
      const seat = holderOf(context.state, 'iron-throne');
      const counting = Object.fromEntries(Object.entries(bids).filter(([house]) => houses.includes(house)));
      context.ask(tiesStop(track), { seat, kind: 'ties', auction: track, groups, bids: counting });
    },
    finish(context, { track, bids }, { house, answer }) {
      const houses = [...new Set([...preference(answer), ...context.state.tracks[track]])];
      rerank(context, track, byBid(contenders(context.state, houses), bids), house);
    },
  },
};
