/** Whatever makes the judge write to an address that somebody else has named. */
import type { Seat } from '../../engine/ruleset.js';
import { paragraph } from '../../language/blocks.js';
import { counted } from '../../language/phrases.js';
import { DAY } from '../../language/time.js';
import { LIMITS } from '../../mail/limits.js';
import { wording } from '../../reports/wording.js';
import { addressOf, recipientOf } from '../accounts/accounts.js';
import { restrictIfStranger } from '../accounts/consent.js';
import {
  holdFor,
  isHeld,
  isInvited,
  releaseHolds,
  seatsAtTable,
  seatsOnOffer,
} from '../matches/free-seats.js';
import { hidesNames } from '../matches/names.js';
import type { OpenMatch } from '../matches/open-match.js';
import type { Transaction } from '../matches/transaction.js';
import type { Account, Recipient } from '../model/account.js';
import { Refused } from '../model/command.js';
import { isPlayer } from '../model/match.js';
import type { Invitation } from '../model/news.js';
import type { CommandContext, Handlers } from './context.js';

export const ONE_INVITATION =
  'An address that has never written to the judge gets one invitation, and nothing more until it answers.';

/** @param soFar a sentence on what the command has done before it reached the limit */
export async function countInvitation(context: CommandContext, soFar: string = ''): Promise<void> {
  if (await context.tx.allow(context.account().id, 'invitations', LIMITS.invitationsPerDay, DAY)) return;
  throw new Refused(`You can bring in at most ${LIMITS.invitationsPerDay} addresses a day. ${soFar}`.trim());
}

/** Gives the account of an address that a master gives a part in his game. A stranger gets his one invitation. */
export async function accountOfNewcomer(
  tx: Transaction,
  match: OpenMatch,
  address: string,
  role: 'player' | 'master',
): Promise<Account> {
  const to = await tx.accounts.recipient(addressOf(address));
  const isFirst = await restrictIfStranger(tx.accounts, to, tx.config.admins);
  const account = await tx.accounts.ensure(to);
  if (isFirst) match.news.invitations.push({ to: recipientOf(account), role, isFirst });
  return account;
}

/** Invites a guest, and keeps the seat for him in place of any that was kept for him before. */
export function holdSeat(
  match: OpenMatch,
  to: Recipient,
  seat: Seat,
  invitation: Pick<Invitation, 'role' | 'isFirst'>,
): void {
  const { record } = match;
  const earlier = holdFor(match, to);
  releaseHolds(match, (hold) => hold === earlier);
  record.holds = [...(record.holds ?? []), { seat, person: to.person }];
  record.invited = [...new Set([...record.invited, to.person])];
  match.news.invitations.push({ ...invitation, to: to.account ? recipientOf(to.account) : to, seat });
}

function checkOnOffer(match: OpenMatch, seat: Seat): void {
  const name = match.seatName(seat);
  if (seatsOnOffer(match).includes(seat)) return;
  if (!seatsAtTable(match).includes(seat)) throw new Refused(`${name} is not in this game.`);
  const state = isHeld(match, seat) ? 'is held already' : 'is not free';
  throw new Refused(`${name} ${state}. REPLACE ${name} WITH OPEN frees it.`);
}

export const invitationCommands: Handlers<'invite' | 'seat' | 'seat-decline'> = {
  /** The invitation stays good, so the guest can still join if a seat is free. */
  async 'seat-decline'(context) {
    const match = await context.match(context.mail.invitedTo ?? context.selected);
    const { to } = context.reply;
    const member = context.member(match);
    if (member && isPlayer(member))
      throw new Refused(`You have joined ${match.id}. To leave it, write RESIGN.`);
    if (!isInvited(match, to)) throw new Refused(`You have no invitation to ${match.id}.`);
    const hold = holdFor(match, to);
    if (hold) {
      releaseHolds(match, (other) => other === hold);
      const guest = hidesNames(match.record) ? 'A guest' : `The guest for ${match.seatName(hold.seat)}`;
      match.tellMasters([paragraph(`${guest} has declined, so that seat in ${match.id} is free again.`)]);
    }
    return wording('declined', { game: match.id });
  },

  async seat(context, { address, seat }) {
    const match = await context.matchAsMaster();
    const { accounts, config } = context.tx;
    const name = match.seatName(seat);
    if (!match.referee && match.record.settings.seats === 'random')
      throw new Refused('The seats are drawn by lot. Use INVITE, or SET SEATS chosen first.');
    checkOnOffer(match, seat);
    const to = await accounts.recipient(addressOf(address));
    // In an anonymous game the answer must not say whether that address plays.
    const member = hidesNames(match.record) ? null : match.member(await accounts.idOf(to.person));
    if (member && isPlayer(member) && !match.referee) {
      Object.assign(member, { seat, wishes: [seat] });
      match.tell(member.account, paragraph(`The master has seated you as ${name} in ${match.id}.`));
      return `That player has joined already, and will now play ${name}.`;
    }
    if (member && (isPlayer(member) || member.known.some((known) => known !== seat)))
      throw new Refused("Whoever has seen one seat's secrets cannot take another.");
    if (match.freeSeats <= 0 && !holdFor(match, to)) throw new Refused(`${match.id} has no free seat.`);
    await countInvitation(context);
    holdSeat(match, to, seat, {
      role: 'seat',
      isFirst: await restrictIfStranger(accounts, to, config.admins),
    });
    if (hidesNames(match.record))
      match.note(`The master has chosen a guest for ${name}, and knows who that is.`);
    return `${name} is held for that address until it joins. REPLACE ${name} WITH OPEN frees it. ${ONE_INVITATION}`;
  },

  async invite(context, { addresses }) {
    const match = await context.matchAsMaster();
    const { accounts, config } = context.tx;
    if (match.freeSeats <= 0) throw new Refused(`${match.id} has no free seat.`);
    let invited = 0;
    for (const guest of addresses.map(addressOf)) {
      if (match.record.invited.includes(guest.person)) continue;
      await countInvitation(context, `The first ${invited} of these were invited.`);
      match.record.invited.push(guest.person);
      const to = await accounts.recipient(guest);
      const isFirst = await restrictIfStranger(accounts, to, config.admins);
      match.news.invitations.push({ to: to.account ? recipientOf(to.account) : to, role: 'join', isFirst });
      invited += 1;
    }
    const twice = invited < addresses.length ? ' Nobody is invited twice.' : '';
    return `Sent ${counted(invited, 'invitation')}.${twice} ${ONE_INVITATION}`;
  },
};
