/** A ticket is an unguessable code in a mail of the judge's. Its recipient signs in by sending it back. */
import { randomInt } from 'node:crypto';
import { hashOf } from '../../engine/random.js';
import { DAY, HOUR } from '../../language/time.js';
import type { Records } from '../../store/records.js';
import type { Ticket } from '../model/ticket.js';

/** A game's ticket lapses this long after its step closes, and any other ticket this long after it was written. */
export const TICKET_LIFE = 30 * DAY;
/** Held commands can be confirmed for this long. */
export const CHALLENGE_LIFE = 48 * HOUR;

const CROCKFORD_BASE_32 = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';

const randomCode = (): string => Array.from({ length: 20 }, () => CROCKFORD_BASE_32[randomInt(32)]).join('');

export const newTicketCode = (): string => `RK-${randomCode()}`;

/** A play code opens a seat's page. It is stored as a ticket, so it lapses and is voided as tickets are. */
export const newPlayCode = (): string => `RP-${randomCode()}`;

export async function findTicket(records: Records, code: string | null): Promise<Ticket | null> {
  return code === null ? null : ((await records.tickets.find(hashOf(code))) as Ticket | null);
}
