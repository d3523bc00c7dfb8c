/** The seats that a newcomer can take, and those that are held for a guest. */
import { largestTable, rulesetFor } from '../../engine/options.js';
import type { Options, Seat } from '../../engine/ruleset.js';
import type { Recipient } from '../model/account.js';
import type { Hold } from '../model/match.js';
import type { OpenMatch } from './open-match.js';

/** The seats that have been promised to players, or are held for guests. */
export const claimedSeats = ({ record: { members, holds = [] } }: OpenMatch): Seat[] =>
  [...members, ...holds].flatMap(({ seat }) => seat ?? []);

/** How many seats a table that is forming has. Without `SET PLAYERS` it is the largest. */
export const tableSizeOf = (match: OpenMatch, options: Options): number =>
  Number(options.players ?? largestTable(rulesetFor(match.ruleset, options)));

/** The seats that a table which is forming has, or can still be given. */
export function seatsAtTable(match: OpenMatch, options: Options = match.record.options): Seat[] {
  const game = rulesetFor(match.ruleset, options);
  const players = tableSizeOf(match, options);
  const withSeat = (seat: Seat): Seat[] => game.seats(players, [...claimedSeats(match), seat]);
  return game.seatNames.map(({ id }) => id).filter((seat) => withSeat(seat).includes(seat));
}

export const isHeld = ({ record }: OpenMatch, seat: Seat): boolean =>
  record.holds?.some((hold) => hold.seat === seat) ?? false;

export const isInvited = ({ record }: OpenMatch, to: Recipient): boolean =>
  (to.account?.addresses ?? [to]).some(({ person }) => record.invited.includes(person));

export function holdFor({ record }: OpenMatch, to: Recipient): Hold | undefined {
  const addresses = to.account?.addresses ?? [to];
  return record.holds?.find((hold) => addresses.some(({ person }) => person === hold.person));
}

export function releaseHolds({ record }: OpenMatch, isReleased: (hold: Hold) => boolean): void {
  if (record.holds) record.holds = record.holds.filter((hold) => !isReleased(hold));
}

/** Before the start, some of these will go to players who have asked for no seat. */
export function seatsOnOffer(match: OpenMatch): Seat[] {
  const unclaimed = match.referee
    ? match.record.openSeats
    : seatsAtTable(match).filter((seat) => !match.holder(seat));
  return unclaimed.filter((seat) => !isHeld(match, seat));
}

/** Every seat of a table that is forming has its player. */
export const isFull = (match: OpenMatch): boolean => match.freeSeats === 0 && !match.record.holds?.length;
