/** What the clock and the master do to a sitting. Each call is followed by `playOn`. */
import type { Referee } from './referee.js';
import type { Game, Seat } from './ruleset.js';

/** The seat is not waited for until it writes or the phase ends; `bot` answers for it, or else the default. */
export function markAbsent<G extends Game>(referee: Referee<G>, seat: Seat, bot: string | null): void {
  const { round, phase } = referee.stop;
  referee.chair(seat).absent = { bot, round, phase };
}

/** Withdraws a seat's sealed, advance and standing orders, as when it changes hands. Forced answers stay. */
export function clearChair<G extends Game>(referee: Referee<G>, seat: Seat): void {
  const chair = referee.chair(seat);
  if (chair.draft?.by !== 'rules') chair.draft = null;
  Object.assign(chair, { queue: [], standing: [], waiting: false, absent: null });
}
