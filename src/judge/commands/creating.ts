/** Commands that make a new game: from nothing, like another, or as a rematch. */
import type { Seat } from '../../engine/ruleset.js';
import { counted } from '../../language/phrases.js';
import { LIMITS } from '../../mail/limits.js';
import { recipientOf } from '../accounts/accounts.js';
import { acceptsMail } from '../accounts/consent.js';
import { datesToCome } from '../matches/calendar-change.js';
import { holdFor } from '../matches/free-seats.js';
import type { OpenMatch } from '../matches/open-match.js';
import type { Transaction } from '../matches/transaction.js';
import { Refused, tableCommandOf } from '../model/command.js';
import { newMember, STANDARD_SETTINGS, type Match } from '../model/match.js';
import { addToLeague } from '../season/leagues.js';
import type { CommandContext, Handlers } from './context.js';
import { holdSeat } from './invitations.js';
import { joinForming } from './joining.js';

const LONGEST_NAME = 24;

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

/** Makes the game, with the sender as its master. */
async function createMatch(context: CommandContext, name: string, ruleset: string): Promise<OpenMatch> {
  const { tx, accountId } = context;
  if (await tx.match(name)) throw new Refused(`There is already a game called ${name}. Choose another name.`);
  const running = accountId === null ? 0 : await tx.records.matches.unfinishedCreatedBy(accountId);
  if (running >= LIMITS.gamesPerCreator) {
    throw new Refused(
      `You have made ${running} games that are not finished, which is the most. TERMINATE one first.`,
    );
  }
  const { id } = await context.register();
  const match = await tx.addMatch(newMatch(name, ruleset, id, tx.now), null);
  context.mention(match);
  return match;
}

/** Makes a game of the model's kind, with its options, rules and password. */
async function createLike(context: CommandContext, name: string, model: OpenMatch): Promise<OpenMatch> {
  const match = await createMatch(context, name, model.record.ruleset);
  const { options, settings, password } = model.record;
  Object.assign(match.record, structuredClone({ options, settings, password }));
  // The new game's players choose its seats afresh.
  delete match.record.options.seated;
  const { calendar } = match.record.settings;
  if (calendar) calendar.quietDates = datesToCome(calendar, match.now);
  return match;
}

/** Enters the new game in its model's league, if the sender may add games to that. Gives a sentence on it, or "". */
async function enterLeague(
  context: CommandContext,
  match: OpenMatch,
  { record: { league } }: OpenMatch,
): Promise<string> {
  if (!league) return '';
  try {
    await addToLeague(context.tx.records, context.account(), match, league);
    return ` It counts for the league ${league.name}.`;
  } catch (error) {
    if (error instanceof Refused) return ` It counts for no league. ${error.message}`;
    throw error;
  }
}

/** winter is followed by winter-2, and that by winter-3. */
async function nextName(tx: Transaction, name: string): Promise<string> {
  const [, stem = name, last = '1'] = /^(.+)-(\d{1,3})$/.exec(name) ?? [];
  for (let number = Number(last) + 1; ; number++) {
    const next = `${stem.slice(0, LONGEST_NAME - `-${number}`.length)}-${number}`;
    if (!(await tx.match(next))) return next;
  }
}

/** Seats the sender and invites the others, each to the seat after his last one. Gives how many were invited. */
async function moveSeatsOn(context: CommandContext, finished: OpenMatch, match: OpenMatch): Promise<number> {
  const seats = finished.game.seatNames
    .map(({ id }) => id)
    .filter((id) => finished.referee?.seats.includes(id));
  const guests = seats.flatMap((seat, at) => {
    const member = finished.holder(seat);
    return member
      ? { to: recipientOf(finished.accountOf(member)), seat: seats[(at + 1) % seats.length] as Seat }
      : [];
  });
  const own = guests.find(({ to }) => to.account?.id === context.accountId);
  if (own) await joinForming(context, match, [own.seat]);
  const others = guests.filter((guest) => guest !== own && acceptsMail(guest.to));
  for (const { to, seat } of others) holdSeat(match, to, seat, { role: 'rematch', isFirst: false });
  return others.length;
}

/** Several players often ask for the rematch at once. Whoever is not the first has thereby accepted it. */
async function acceptRematch(context: CommandContext, match: OpenMatch): Promise<string> {
  const isExpected = match.record.status === 'forming' && holdFor(match, context.reply.to);
  if (!isExpected) throw new Refused(`The rematch has been made already: it is ${match.id}.`);
  context.mention(match);
  return `The rematch is ${match.id}, and you have joined it. ${await joinForming(context, match, [])}`;
}

export const creatingCommands: Handlers<'create' | 'rematch'> = {
  async create(context, { ruleset, like }) {
    const name = context.selected ?? '';
    const joinsToo = context.mail.items.some(
      (item) => item.game === name && tableCommandOf(item)?.type === 'join',
    );
    const toPlay = `You are its master.${joinsToo ? '' : ` To play in it too, write JOIN ${name}.`}`;
    if (like === undefined) {
      await createMatch(context, name, ruleset);
      return toPlay;
    }
    const model = await context.visibleMatch(like);
    const match = await createLike(context, name, model);
    const copied = match.record.password === null ? 'the settings' : 'the settings and the password';
    return `It has ${copied} of ${like}.${await enterLeague(context, match, model)} ${toPlay}`;
  },

  async rematch(context, { name }) {
    const { tx } = context;
    const finished = await context.visibleMatch();
    const { record, id } = finished;
    const member = context.member(finished);
    if (!member?.master && !member?.seat && !context.isAdmin)
      throw new Refused(`Only a player or a master of ${id} can ask for a rematch.`);
    if (record.status !== 'finished') throw new Refused(`${id} is not over yet.`);
    if (!finished.referee) throw new Refused(`${id} never started. CREATE a game LIKE ${id} instead.`);
    const earlier = record.rematch === undefined ? null : await tx.match(record.rematch);
    const wasCalledOff = earlier?.record.status === 'finished' && !earlier.referee;
    if (earlier && !wasCalledOff) return acceptRematch(context, earlier);

    const match = await createLike(context, name ?? (await nextName(tx, id)), finished);
    record.rematch = match.id;
    const { settings } = match.record;
    // Everybody now knows who had which seat, and so would know the seats moved on.
    settings.seats = settings.anonymous ? 'random' : 'chosen';
    const invited = await moveSeatsOn(context, finished, match);
    const seating = settings.anonymous
      ? 'It is anonymous, so the seats are drawn by lot'
      : 'The seats have moved on by one';
    return `The rematch is ${match.id}, and you are its master. ${seating}. Sent ${counted(invited, 'invitation')}.${await enterLeague(context, match, finished)}`;
  },
};
