/** Commands about the sender himself. */
import { list, paragraph } from '../../language/blocks.js';
import { LIMITS } from '../../mail/limits.js';
import { wording } from '../../reports/wording.js';
import { addressOf, type Account, type Preferences } from '../accounts.js';
import { postpone, seatClock } from '../clock.js';
import { recipientOf } from '../letters/dispatch.js';
import { owedTitle } from '../letters/seat-state.js';
import type { Table } from '../table.js';
import { DAY, spanOf, timeText } from '../time.js';
import { Refused, type Papers } from './command.js';
import type { Errand, Handlers } from './errand.js';
import { leave } from './seats.js';

const MOST_ADDRESSES = 5;
/** The days of absence that are allowed are counted over this long. */
const AWAY_MEMORY = 180 * DAY;

export async function gamesOf(errand: Errand): Promise<Table[]> {
  const ids =
    errand.accountId === null ? [] : await errand.desk.records.matches.unfinishedOf(errand.accountId);
  const tables: Table[] = [];
  for (const id of ids) tables.push((await errand.desk.table(id)) as Table);
  return tables;
}

function standingIn(table: Table, account: Account): string {
  const { seat = null, master = false } = table.member(account.id) ?? {};
  const part = seat
    ? `you play ${table.seatName(seat)}`
    : master
      ? 'you are its master'
      : table.referee
        ? 'you observe'
        : 'you have joined';
  const owed = seat && table.inPlay && owedTitle(table.inPlay, seat);
  const deadline = seat && table.match.status === 'running' && table.match.clock?.seats[seat]?.deadline;
  const due = owed
    ? `You owe ${owed}${deadline ? ` by ${timeText(deadline, account.preferences.zone)}` : ''}`
    : 'You owe nothing';
  return `The game ${table.id} (${table.match.status}): ${part}. ${due}.`;
}

async function prefer(errand: Errand, change: Partial<Preferences>): Promise<void> {
  const account = errand.account();
  Object.assign(account.preferences, change);
  await errand.desk.accounts.save(account);
}

/** Days of absence that are taken back no longer hold up a deadline that is running. */
async function setAway(errand: Errand, away: Preferences['away']): Promise<void> {
  const { now } = errand.desk;
  const cut = errand
    .account()
    .preferences.away.some((old) => old.to > now && !away.some(({ to }) => to >= old.to));
  await prefer(errand, { away });
  for (const table of cut ? await gamesOf(errand) : []) {
    const seat = errand.member(table)?.seat;
    const clock = seat ? table.match.clock?.seats[seat] : undefined;
    if (!clock || !table.inPlay) continue;
    postpone(clock, Math.min(0, seatClock(table.match, table.inPlay, now, away).deadline - clock.deadline));
  }
}

/** Mails to people who have asked for none are counted together. */
export async function allowInvitation(errand: Errand): Promise<void> {
  if (await errand.desk.allow(errand.account().id, 'invitations', LIMITS.invitationsPerDay, DAY)) return;
  throw new Refused(`You can bring in at most ${LIMITS.invitationsPerDay} addresses a day.`);
}

type Own = 'register' | 'login' | 'logout' | 'timezone' | 'format' | 'away' | 'back';
type Addresses = 'add-address' | 'adopt' | 'remove-address' | 'unregister';

export const accountCommands: Handlers<Own | Addresses> = {
  async register(errand, { name }) {
    const known = errand.accountId !== null;
    const account = await errand.register();
    account.name = name;
    await errand.desk.accounts.save(account);
    return known ? 'That is your name from now on.' : wording('welcome');
  },

  async login(errand) {
    const { envelope } = errand;
    envelope.ticket = 'account';
    const { account } = envelope.to;
    if (!account) return wording('login-stranger');
    const games = (await gamesOf(errand)).map((table) => standingIn(table, account));
    return [...wording('login'), games.length > 0 ? list(...games) : paragraph('You are in no game.')];
  },

  async logout({ desk, envelope: { to } }) {
    await desk.records.tickets.voidAll((to.account?.addresses ?? [to]).map(({ person }) => person));
    return "Every earlier ticket is void; this mail's is good.";
  },

  async timezone(errand, { zone }) {
    await prefer(errand, { zone });
    return `Your time is ${timeText(errand.desk.now, zone)}.`;
  },

  async format(errand, { format }) {
    await prefer(errand, { format });
    return format === 'text'
      ? 'Your mails come without HTML and pictures.'
      : 'Your mails come with HTML and pictures.';
  },

  async away(errand, { from, to }) {
    const { now } = errand.desk;
    const { zone, away } = errand.account().preferences;
    const span = spanOf(from, to, zone);
    if (span.to <= Math.max(span.from, now))
      throw new Refused('The last day must not be before the first, or in the past.');
    // A new absence replaces what is still to come of those that it overlaps.
    const kept = away
      .map((old) => (old.from < span.to && old.to > span.from ? { ...old, to: Math.min(old.to, now) } : old))
      .filter((old) => old.to > old.from && old.to > now - AWAY_MEMORY);
    const all = [...kept, { from: Math.max(span.from, now), to: span.to }];
    const days = Math.round(all.reduce((sum, one) => sum + one.to - one.from, 0) / DAY);
    if (days > LIMITS.awayDays) {
      throw new Refused(
        `That makes ${days} days away, and ${LIMITS.awayDays} are allowed in half a year. Ask your master to PAUSE or to REPLACE you.`,
      );
    }
    await setAway(errand, all);
    return `Later deadlines wait until a day after ${timeText(span.to, zone)}. One that is already running does not move.`;
  },

  async back(errand) {
    const ended = errand
      .account()
      .preferences.away.map((old) => ({ ...old, to: Math.min(old.to, errand.desk.now) }));
    await setAway(
      errand,
      ended.filter(({ from, to }) => to > from),
    );
    return 'You are not away.';
  },

  async 'add-address'(errand, { address }) {
    const { desk, envelope } = errand;
    const account = errand.account();
    const added = addressOf(address);
    if (account.addresses.some(({ person }) => person === added.person))
      throw new Refused('That address is yours already.');
    if (account.addresses.length >= MOST_ADDRESSES)
      throw new Refused(`An account has at most ${MOST_ADDRESSES} addresses.`);
    await allowInvitation(errand);
    const command = { table: { type: 'adopt', account: account.id } } as const;
    const items: Papers['items'] = [{ is: 'command', command, text: 'ADD ADDRESS', game: null }];
    // The answer is the same whether or not the address is known here.
    if (!(await desk.accounts.of(added.person))) {
      const challenge = desk.tray.envelope(
        { ...added, account: null },
        'challenge',
        'Rookery: confirm your address',
      );
      challenge.top.push(...wording('adopt', { address: envelope.to.address }), ...wording('confirm'));
      challenge.held = { ...errand.papers, items, files: [], answers: [] };
    }
    return 'Unless it has an account of its own, that address is being asked to confirm.';
  },

  async adopt({ desk, envelope: { to } }, command) {
    await desk.accounts.load([command.account]);
    const account = desk.accounts.get(command.account);
    if (to.account || recipientOf(account).address === '')
      throw new Refused('This address cannot be added any more.');
    desk.tray
      .envelope(recipientOf(account), 'notice', 'Rookery: a new address')
      .top.push(paragraph(`${to.address} can now write for you. REMOVE ADDRESS undoes that.`));
    account.addresses.push({ person: to.person, address: to.address });
    await desk.accounts.save(account);
    return 'You can write from here. Reports go to your first address until you remove it.';
  },

  async 'remove-address'(errand, { address }) {
    const account = errand.account();
    const { person } = addressOf(address);
    const kept = account.addresses.filter((own) => own.person !== person);
    if (kept.length === account.addresses.length) throw new Refused('That is not one of your addresses.');
    if (kept.length === 0)
      throw new Refused('That is your only address. Use ADD ADDRESS first, or UNREGISTER.');
    await errand.desk.records.tickets.voidAll([person]);
    await errand.desk.accounts.save(Object.assign(account, { addresses: kept }));
    if (errand.envelope.to.person === person) errand.envelope.to.account = null;
    return `Reports go to ${kept[0]?.address}.`;
  },

  async unregister(errand) {
    const account = errand.account();
    for (const table of await gamesOf(errand)) {
      const member = errand.member(table);
      if (member) await leave(table, member, 'wholly');
    }
    await errand.desk.accounts.erase(account);
    errand.envelope.to.account = null;
    errand.envelope.parts.clear();
    errand.envelope.ticket = 'none';
    return 'You have left every game, and your name and addresses are erased. Farewell.';
  },
};
