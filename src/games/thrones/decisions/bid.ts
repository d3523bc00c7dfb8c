/** A sealed bid of power, for a track or against the wildlings. */
import type { Piece } from '../../../engine/ruleset.js';
import { walkerOf } from '../../../engine/next.js';
import { auctionName, trackName } from '../data/names.js';
import { TRACKS } from '../data/shape.js';
import type { Auction } from '../rules/asks.js';
import { houseOf } from '../rules/board.js';
import type { OrderOf } from '../rules/orders.js';
import { topicWith, writeFor } from '../words/line-parts.js';
import { TRACK_ALIASES } from '../words/aliases.js';
import { numberPiece } from '../words/pieces.js';
import { bidsFork } from './bid-ahead.js';
import { listed, type Wording } from './define.js';

export const bidWording: Wording<OrderOf<'bid'>> = {
  verbs: {
    bid: {
      topic: 'bid',
      forms: 'BID <number>, or BID <number> FOR <track or WILDLINGS>',
      names: ['auctions'],
    },
  },
  write: ({ power, auction }) => `BID ${power}${writeFor(auction)}`,
  explain: ({ power, auction }, view, seat) =>
    `Offer ${power} of your ${houseOf(view, seat).power} power${auction ? ` in the ${auctionName(auction)} bidding` : ''}.`,
  topic: ({ auction }) => topicWith('bid', auction),
};

const PRIZES: Record<Auction, string> = {
  'iron-throne': 'The Iron Throne track sets the turn order, and its first house settles ties.',
  fiefdoms: 'The Fiefdoms track wins tied battles, and its first house holds the blade.',
  'kings-court': "The King's Court track gives starred orders, and its first house holds the raven.",
  wildlings: 'If the bids together fall short, every house suffers, and the lowest bidder most.',
};

export const auctionTitle = (auction: Auction): string =>
  auction === 'wildlings' ? 'against the wildlings' : `for the ${auctionName(auction)}`;

function bidsUpTo(most: number): OrderOf<'bid'>[] {
  const bids: OrderOf<'bid'>[] = [];
  for (let power = 0; power <= most; power++) bids.push({ type: 'bid', power });
  return bids;
}

/** "Saving my power for the raven" is no bid for that track, and "nothing, keep my token" is not two bids. */
function isNoBid(pieces: Piece[], words: string[], typed: string[]): boolean {
  if (pieces.some(({ kind }) => kind === 'track'))
    return words.some((word) => /^(?:sav|keep|want|need)/.test(word));
  return typed.length > 1 && typed.some((amount) => !/^\d+$/.test(amount));
}

export const bid = listed<'bid', OrderOf<'bid'>>(bidWording, {
  takes: ({ auction }, order) => order.type === 'bid' && (order.auction ?? auction) === auction,
  answers: (view, { seat }) => bidsUpTo(houseOf(view, seat).power),
  forced: (view, { seat }) => (houseOf(view, seat).power === 0 ? bidsUpTo(0) : null),
  pieces: (_view, _ask, { power }) => [numberPiece(power)],
  fault(view, { seat }, line) {
    const { power } = houseOf(view, seat);
    return line.power > power ? `You have ${power} power in hand, so you can bid from 0 to ${power}.` : null;
  },
  title: (_, { auction }) => `your bid ${auctionTitle(auction)}`,
  prompt: (view, { seat, auction, strength }) =>
    (strength === undefined ? '' : `The wildlings attack with strength ${strength}. `) +
    `${PRIZES[auction]} Bids are secret until all are in, and all are spent. You have ${houseOf(view, seat).power} power.`,
  vocabulary(view, ask) {
    const { auction } = ask;
    const { power } = houseOf(view, ask.seat);
    const isTrack = auction !== 'wildlings';
    const aliases: Record<string, string> = {
      [power]: `all, all in, everything, max, bid all, all power, the lot, whole lot, all have, everything have, everything ive got, last ${power}, last power, last token, only token, only power`,
      0: 'pass, nil, no bid, not bid, not bidding, no power, sit out, sitting out, zilch, nada, keep power, hang on to power, hold on to power, keep token, keep tokens, save power, saving power, not pay, not paying, not spending, not giving, not contributing, not penny',
      fiefdoms: 'sword',
      'kings-court': 'raven track',
      ...(power > 0 && { [power / 2]: 'half' }),
    };
    return {
      verbs:
        'bid, offer, spend, pay, put, put in, give, send, throw in, chip in, contribute, commit, go, donate, pledge, stake, wager, use, take',
      context: `power, token, pt, pts, point, points, track${isTrack ? '' : ", against, wildling, Night's Watch, watch, wall"}`,
      aliases: ({ id }) => aliases[id],
      about({ id, kind }) {
        if (id === '0') return 'anything, thing, penny';
        const left = power - Number(id);
        const kept = [`keep ${left}`, `keep other ${left}`, `save ${left}`];
        const later = TRACKS.flatMap((track) => [trackName(track), ...TRACK_ALIASES[track]]);
        return kind === 'number'
          ? kept.flatMap((words) => [words, ...later.map((track) => `${words} for ${track}`)]).join()
          : undefined;
      },
      contradicts: isNoBid,
      opens: ['track'],
      ...(isTrack && { next: walkerOf(bidsFork(view, auction, power)) }),
    };
  },
});
