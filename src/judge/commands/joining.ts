/** Commands that enter a game or leave it. */
import type { Seat } from '../../engine/ruleset.js';
import { paragraph } from '../../language/blocks.js';
import { oneOf } from '../../language/phrases.js';
import { roomText } from '../mails/table-sections.js';
import { holdFor, isFull, isInvited, releaseHolds, seatsOnOffer } from '../matches/free-seats.js';
import { nameForLog, nameOf } from '../matches/names.js';
import { isPlayer } from '../model/match.js';
import type { OpenMatch } from '../matches/open-match.js';
import { Refused } from '../model/command.js';
import type { CommandContext, Handlers } from './context.js';
import { isPassword } from './password.js';
import { checkMayTake, leave, seatPlayer } from './seats.js';

/** The selected game, if the sender may come in. */
async function matchToEnter(context: CommandContext, password: string | null): Promise<OpenMatch> {
  const match = await context.match();
  const { record } = match;
  const needsNoPassword =
    context.member(match) !== null || context.isAdmin || isInvited(match, context.reply.to);
  if (record.password !== null && !needsNoPassword && !isPassword(password, record.password)) {
    throw new Refused(
      password === null ? `${match.id} is private. Add PASSWORD and its word.` : 'That is not the password.',
    );
  }
  if (record.status === 'finished') throw new Refused(`${match.id} is over.`);
  return match;
}

function firstFree(match: OpenMatch, wishes: Seat[], free: Seat[]): Seat {
  const seat = wishes.find((wish) => free.includes(wish));
  if (seat !== undefined) return seat;
  const names = (seats: Seat[]): string => oneOf(seats.map((one) => match.seatName(one)));
  throw new Refused(`You cannot have ${names(wishes)}; you can have ${names(free)}.`);
}

/** The seats that the sender can have, with the one that is held for him first. */
function seatsFor(context: CommandContext, match: OpenMatch): Seat[] {
  const own = [holdFor(match, context.reply.to)?.seat, context.member(match)?.seat];
  return [...own.flatMap((seat) => seat ?? []), ...seatsOnOffer(match)];
}

export async function joinForming(context: CommandContext, match: OpenMatch, asked: Seat[]): Promise<string> {
  const hold = holdFor(match, context.reply.to);
  const wishes = asked.length === 0 && hold ? [hold.seat] : asked;
  const byLot = match.record.settings.seats === 'random';
  const seat = wishes.length > 0 && !byLot ? firstFree(match, wishes, seatsFor(context, match)) : null;
  const { id } = await context.register();
  const member = Object.assign(match.admit(id), { wishes, seat, observer: false });
  releaseHolds(match, (other) => other === hold);
  const room = isFull(match) ? 'is now full' : `now has ${roomText(match)}`;
  match.tellMasters(
    [paragraph(`${nameOf(match, member) ?? 'A player'} has joined ${match.id}, which ${room}.`)],
    id,
  );
  if (seat !== null) return `You will play ${match.seatName(seat)}.`;
  return byLot ? 'The seats are drawn by lot at the start.' : 'You get your seat at the start.';
}

async function joinRunning(context: CommandContext, match: OpenMatch, wishes: Seat[]): Promise<string> {
  const member = match.member(await context.tx.accounts.idOf(context.reply.to.person));
  const hold = holdFor(match, context.reply.to);
  const free = seatsFor(context, match);
  const own = member?.known.filter((seat) => free.includes(seat)) ?? [];
  const seat = firstFree(match, wishes.length > 0 ? wishes : [...own, ...free], free);
  checkMayTake(match, member, seat);
  const { id, name } = await context.register();
  releaseHolds(match, (other) => other === hold);
  seatPlayer(match, id, seat);
  const full = match.record.openSeats.length === 0 ? ' The table is full again.' : '';
  match.announce(
    `${nameForLog(match, name) ?? 'A player'} has taken the open seat of ${match.seatName(seat)}.${full}`,
  );
  return `You play ${match.seatName(seat)}.`;
}

export const joiningCommands: Handlers<'join' | 'observe' | 'unobserve' | 'resign' | 'game'> = {
  async join(context, { wishes, password }) {
    const match = await matchToEnter(context, password);
    const member = context.member(match);
    if (member) context.mention(match);
    const joined = member !== null && isPlayer(member);
    if (joined && (match.referee || wishes.length === 0))
      throw new Refused(`You are a player in ${match.id} already.`);
    if (!joined && match.freeSeats <= 0 && !holdFor(match, context.reply.to))
      throw new Refused(`${match.id} has no free seat. You can OBSERVE it.`);
    const note = await (match.referee ? joinRunning : joinForming)(context, match, wishes);
    context.mention(match);
    return note;
  },

  async observe(context, { password }) {
    const match = await matchToEnter(context, password);
    const member = context.member(match);
    if (member) context.mention(match);
    if (member && isPlayer(member))
      throw new Refused(`You are a player in ${match.id}, and get its reports already.`);
    const { id } = await context.register();
    match.admit(id).observer = true;
    context.mention(match, { depth: 'briefing' });
    return 'You will get its public reports. UNOBSERVE ends that.';
  },

  async unobserve(context) {
    const match = await context.match();
    const member = context.member(match);
    if (!member?.observer) throw new Refused(`You are not observing ${match.id}.`);
    member.observer = false;
    return '';
  },

  async resign(context) {
    const match = await context.match();
    const member = context.member(match);
    if (!member) throw new Refused(`You have no part in ${match.id}.`);
    if (match.record.status === 'finished') throw new Refused(`${match.id} is over.`);
    const { standsIn } = member;
    await leave(context.tx, match, member, 'one part');
    if (standsIn) return 'The seat has gone back to its player.';
    return member.master
      ? `You have given up your seat, and are still a master of ${match.id}.`
      : `You have left ${match.id}.`;
  },

  async game(context) {
    const match = await context.visibleMatch();
    if (context.member(match)) context.mention(match);
    return '';
  },
};
