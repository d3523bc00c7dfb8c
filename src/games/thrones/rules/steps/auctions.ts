/** A Clash of Kings: the three auctions, and their ties. */
import type { House, Track } from '../../data/shape.js';
import type { Auction } from '../asks.js';
import { holderOf, turnOrder } from '../board.js';
import { lineOf, linesOf, type Order } from '../orders.js';
import { auctionStop, tiesStop } from '../state-names.js';
import type { Reply, Steps, Table } from '../table.js';
import type { Bids } from '../tasks.js';

/** Opens the bids, all of which are spent. */
export function openBids(table: Table, auction: Auction, replies: Reply[]): Bids {
  const bids = Object.fromEntries(replies.map(({ house, answer }) => [house, lineOf(answer, 'bid').power]));
  for (const [house, power] of Object.entries(bids)) table.gain(house, -power);
  table.emit({ type: 'bids', auction, bids });
  return bids;
}

/** The bidders, in groups of equal bids from the highest down; each group keeps the given order. */
export function byBid(houses: House[], bids: Bids): House[][] {
  const amounts = [...new Set(Object.values(bids))].sort((a, b) => b - a);
  return amounts.map((amount) => houses.filter((house) => bids[house] === amount));
}

/** The houses that TIES lines name, best first. */
export const preference = (answer: readonly Order[]): House[] => [
  ...new Set(linesOf(answer, 'ties').flatMap(({ houses }) => houses)),
];

/** Before the bids are known, a house may name both a highest and a lowest bidder. Only the end at stake counts. */
export function rulingOn(answer: readonly Order[], end: 'highest' | 'lowest' | undefined): Order[] {
  const lines = linesOf(answer, 'ties');
  const apt = lines.filter((line) => !line.blind || (line.end ?? end) === end);
  return apt.length > 0 ? apt : lines;
}

function rerank(table: Table, track: Track, groups: House[][], settledBy?: House): void {
  const houses = groups.flat();
  table.state.tracks[track] = houses;
  table.emit({ type: 'track', track, houses, settledBy });
}

export const auctionSteps: Steps<'auction' | 'ranking'> = {
  auction: {
    begin: (table, { track }) =>
      table.ask(
        auctionStop(track),
        ...turnOrder(table.state).map((seat) => ({ seat, kind: 'bid', auction: track }) as const),
      ),
    finish: (table, { track }, ...replies) =>
      table.next({ type: 'ranking', track, bids: openBids(table, track, replies) }),
  },
  ranking: {
    // A track keeps its old order until its auction ends, so the old holder settles the throne's own ties.
    begin(table, { track, bids }) {
      const ranked = byBid(table.state.tracks[track], bids);
      const groups = ranked.filter((group) => group.length > 1);
      if (groups.length === 0) return rerank(table, track, ranked);
      const seat = holderOf(table.state, 'iron-throne');
      table.ask(tiesStop(track), { seat, kind: 'ties', auction: track, groups, bids });
    },
    finish(table, { track, bids }, { house, answer }) {
      const houses = [...new Set([...preference(answer), ...table.state.tracks[track]])];
      rerank(table, track, byBid(houses, bids), house);
    },
  },
};
