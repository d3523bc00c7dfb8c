/** Making a game, and coming to it or leaving it. */
import { largestTable } from '../../engine/options.js';
import type { Seat } from '../../engine/ruleset.js';
import { paragraph } from '../../language/blocks.js';
import { counted, oneOf } from '../../language/phrases.js';
import { LIMITS } from '../../mail/limits.js';
import { wording } from '../../reports/wording.js';
import { addressOf } from '../accounts.js';
import { recipientOf } from '../letters/dispatch.js';
import { isPlayer, newMember, STANDARD_SETTINGS, type Match } from '../match.js';
import type { Table } from '../table.js';
import { allowInvitation } from './account.js';
import { Refused } from './command.js';
import type { Errand, Handlers } from './errand.js';
import { opens } from './password.js';
import { checkMayTake, leave, seatPlayer } from './seats.js';

function newMatch(id: string, ruleset: string, createdBy: string, createdAt: number): Match {
  return {
    format: 1,
    id,
    ruleset,
    status: 'forming',
    createdBy,
    createdAt,
    pausedAt: null,
    finishedAt: null,
    winners: [],
    options: {},
    settings: { ...STANDARD_SETTINGS },
    password: null,
    invited: [],
    position: null,
    members: [{ ...newMember(createdBy, 0), master: true }],
    openSeats: [],
    clock: null,
    motion: null,
    motions: 0,
    chapters: 0,
    moves: 0,
    reportedToAll: 0,
    abandoned: [],
    digests: {},
  };
}

/** The selected game, if the sender may come in. */
async function entered(errand: Errand, password: string | null): Promise<Table> {
  const table = await errand.table();
  const { match } = table;
  const welcome =
    errand.member(table) !== null || errand.isAdmin || match.invited.includes(errand.envelope.to.person);
  if (match.password !== null && !welcome && !opens(password, match.password)) {
    throw new Refused(
      password === null ? `${table.id} is private. Add PASSWORD and its word.` : 'That is not the password.',
    );
  }
  if (match.status === 'finished') throw new Refused(`${table.id} is over.`);
  return table;
}

function firstFree(table: Table, wishes: Seat[], free: Seat[]): Seat {
  const seat = wishes.find((wish) => free.includes(wish));
  if (seat !== undefined) return seat;
  const names = (seats: Seat[]): string => oneOf(seats.map((one) => table.seatName(one)));
  throw new Refused(`You cannot have ${names(wishes)}; you can have ${names(free)}.`);
}

async function joinForming(errand: Errand, table: Table, wishes: Seat[]): Promise<string> {
  const { game, match } = table;
  const free = game
    .seats(Number(match.options.players ?? largestTable(game)))
    .filter((seat) => (table.holder(seat)?.account ?? errand.accountId) === errand.accountId);
  const byLot = match.settings.seats === 'random';
  const seat = wishes.length > 0 && !byLot ? firstFree(table, wishes, free) : null;
  const { id, name } = await errand.register();
  Object.assign(table.admit(id), { wishes, seat, observer: false });
  const news = paragraph(
    `${name} has joined ${table.id}, which now has ${counted(table.freeSeats, 'free seat')}.`,
  );
  for (const { master, account } of match.members) if (master && account !== id) table.tell(account, news);
  if (seat !== null) return `You will play ${table.seatName(seat)}.`;
  return byLot ? 'The seats are drawn by lot at the start.' : 'You get your seat at the start.';
}

async function joinRunning(errand: Errand, table: Table, wishes: Seat[]): Promise<string> {
  const member = table.member(await errand.desk.accounts.idOf(errand.envelope.to.person));
  const { openSeats } = table.match;
  const own = member?.known.filter((seat) => openSeats.includes(seat)) ?? [];
  const seat = firstFree(table, wishes.length > 0 ? wishes : [...own, ...openSeats], openSeats);
  checkMayTake(table, member, seat);
  const { id, name } = await errand.register();
  seatPlayer(table, id, seat);
  table.announce(`${name} has taken the open seat of ${table.seatName(seat)}.`);
  return `You play ${table.seatName(seat)}.`;
}

export const joiningCommands: Handlers<
  'create' | 'join' | 'observe' | 'unobserve' | 'resign' | 'invite' | 'game'
> = {
  async create(errand, { ruleset }) {
    const { desk, accountId } = errand;
    const name = errand.selected ?? '';
    if (await desk.table(name))
      throw new Refused(`There is already a game called ${name}. Choose another name.`);
    const running = accountId === null ? 0 : await desk.records.matches.unfinishedCreatedBy(accountId);
    if (running >= LIMITS.gamesPerCreator) {
      throw new Refused(
        `You have made ${running} games that are not finished, which is the most. TERMINATE one first.`,
      );
    }
    const { id } = await errand.register();
    errand.mention(await desk.addTable(newMatch(name, ruleset, id, desk.now), null));
    return `You are its master. To play in it too, write JOIN ${name}.`;
  },

  async join(errand, { wishes, password }) {
    const table = await entered(errand, password);
    const member = errand.member(table);
    if (member) errand.mention(table);
    const joined = member !== null && isPlayer(member);
    if (joined && (table.referee || wishes.length === 0))
      throw new Refused(`You are a player in ${table.id} already.`);
    if (!joined && table.freeSeats <= 0)
      throw new Refused(`${table.id} has no free seat. You can OBSERVE it.`);
    const said = await (table.referee ? joinRunning : joinForming)(errand, table, wishes);
    errand.mention(table);
    return said;
  },

  async observe(errand, { password }) {
    const table = await entered(errand, password);
    const member = errand.member(table);
    if (member) errand.mention(table);
    if (member && isPlayer(member))
      throw new Refused(`You are a player in ${table.id}, and get its reports already.`);
    const { id } = await errand.register();
    table.admit(id).observer = true;
    errand.mention(table, { depth: 'briefing' });
    return 'You will get its public reports. UNOBSERVE ends that.';
  },

  async unobserve(errand) {
    const table = await errand.table();
    const member = errand.member(table);
    if (!member?.observer) throw new Refused(`You are not observing ${table.id}.`);
    member.observer = false;
    return '';
  },

  async resign(errand) {
    const table = await errand.table();
    const member = errand.member(table);
    if (!member) throw new Refused(`You have no part in ${table.id}.`);
    if (table.match.status === 'finished') throw new Refused(`${table.id} is over.`);
    await leave(table, member, 'one part');
    return member.master
      ? `You have given up your seat, and are still a master of ${table.id}.`
      : `You have left ${table.id}.`;
  },

  async invite(errand, { addresses }) {
    const table = await errand.masterTable();
    const { desk } = errand;
    if (table.freeSeats <= 0) throw new Refused(`${table.id} has no free seat.`);
    let sent = 0;
    for (const guest of addresses.map(addressOf)) {
      if (table.match.invited.includes(guest.person)) continue;
      await allowInvitation(errand).catch((error: unknown) => {
        throw error instanceof Refused
          ? new Refused(`${error.message} The first ${sent} of these were invited.`)
          : error;
      });
      table.match.invited.push(guest.person);
      const account = await desk.accounts.of(guest.person);
      const to = account ? recipientOf(account) : { ...guest, account };
      const values = { game: table.id, title: table.game.title };
      desk.tray.envelope(to, 'notice', 'Rookery: an invitation').top.push(...wording('invitation', values));
      sent += 1;
    }
    return `Sent ${counted(sent, 'invitation')}.${sent < addresses.length ? ' Nobody is invited twice.' : ''}`;
  },

  async game(errand) {
    const table = await errand.visibleTable();
    if (errand.member(table)) errand.mention(table);
    return '';
  },
};
