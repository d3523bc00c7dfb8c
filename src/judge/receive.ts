/** One mail, from who wrote it to the answer that it gets. */
import { paragraph } from '../language/blocks.js';
import type { Incoming, Sender } from '../mail/in/incoming.js';
import { LIMITS } from '../mail/limits.js';
import { wording } from '../reports/wording.js';
import { reportBounce } from './bounces.js';
import { seatCommandOf, tableCommandOf, type Item, type Papers } from './commands/command.js';
import { Errand } from './commands/errand.js';
import { runItems } from './commands/run.js';
import type { Desk } from './desk.js';
import { besideCorrections, heldBecause, hold, release } from './holding.js';
import { challenge } from './letters/challenge.js';
import { defused, withoutPassword } from './letters/phrases.js';
import { receipt, type Outcome } from './letters/receipt.js';
import type { Envelope } from './letters/tray.js';
import { quotedOrdersCaution, readPapers } from './reading/papers.js';
import { signIn, type Caller } from './sign-in.js';
import { DAY, HOUR } from './time.js';

/** What became of a mail, for the log. */
export type Handling = 'answered' | 'repeat' | 'machine' | 'no sender' | 'over limit' | 'silence';

const REPLACED = 'Your reply has orders of its own, which count in place of the held ones.';

const isCommand = (item: Item): boolean => item.is === 'command';

/** A forger's mails are counted apart, so that they cannot silence the judge towards their victim. */
const runOf = ({ signedIn }: Caller): string => (signedIn ? 'empty mails' : 'empty unsigned mails');

export const mayAnswerUnsigned = (desk: Desk, person: string): Promise<boolean> =>
  desk.allow(person, 'unsigned answers', LIMITS.unsignedAnswersPerDay, DAY);

function answerTo(desk: Desk, mail: Incoming, { to }: Caller): Envelope {
  return Object.assign(desk.tray.envelope(to, 'receipt', 'Rookery: your receipt'), {
    inReplyTo: mail.messageId,
  });
}

/** The first mail over the limit is told so; the rest of the hour's are dropped. */
async function isWithinLimit(
  desk: Desk,
  mail: Incoming,
  caller: Caller,
  arrivedAt: number,
): Promise<boolean> {
  const { person } = caller.to;
  if (!caller.signedIn) return mayAnswerUnsigned(desk, person);
  const most = desk.office.mailsPerHour;
  // Counted by arrival, or the backlog of an outage would look like a flood.
  if (await desk.records.tallies.allow(person, 'mails', { now: arrivedAt, since: arrivedAt - HOUR, most }))
    return true;
  if (await desk.allow(person, 'told of limit', 1, HOUR))
    answerTo(desk, mail, caller).top.push(...wording('too-many', { most }));
  return false;
}

/** Nothing that the sender typed is echoed, since the address may be a stranger's. */
async function answerUnsigned(
  desk: Desk,
  caller: Caller,
  errand: Errand,
  held: Item[],
  cautions: string[],
): Promise<void> {
  const { envelope, papers } = errand;
  const outcomes = await runItems(errand);
  envelope.parts.clear();
  if (held.some(isCommand)) {
    Object.assign(envelope, {
      kind: 'challenge',
      subject: 'Rookery: please confirm',
      held: await hold(desk, papers, held),
    });
    envelope.top.push(...(await challenge(desk, held)));
  } else if (held.length > 0)
    envelope.top.push(...wording(caller.to.account ? 'unsigned-wrong' : 'stranger-wrong'));
  const refusals = outcomes.flatMap(({ is, note }) => (is === 'refused' && note ? note : []));
  envelope.top.push(
    ...[...new Set([...cautions, ...refusals])].map(paragraph),
    ...outcomes.flatMap(({ shown }) => shown ?? []),
  );
}

async function answerSigned(
  desk: Desk,
  caller: Caller,
  errand: Errand,
  held: Item[],
  sender: Sender,
): Promise<Outcome[]> {
  const { envelope, papers } = errand;
  const outcomes: Outcome[] = [];
  const checks = papers.items.some((item) => seatCommandOf(item)?.type === 'check');
  const confirmed = checks ? null : await release(desk, caller, papers);
  if (confirmed) {
    papers.items = papers.items.filter((item) => tableCommandOf(item)?.type !== 'confirm');
    const [kept, replaced] = besideCorrections(confirmed, papers);
    outcomes.push(...(await runItems(new Errand(desk, envelope, kept, () => true, sender.name))));
    outcomes.push(...replaced.map(({ text }): Outcome => ({ is: 'refused', text, note: REPLACED })));
  }
  outcomes.push(...(await runItems(errand)));
  if (envelope.shared && (confirmed || held.length > 0))
    errand.mention(envelope.shared.table, { depth: 'position' });
  const waits = held.some(isCommand) && !checks;
  if (waits)
    Object.assign(envelope, {
      kind: 'challenge',
      subject: 'Rookery: please confirm',
      held: await hold(desk, papers, held),
    });
  const unrun = held.map((item): Outcome => {
    if (item.is === 'wrong') return { is: 'not understood', text: item.text, note: item.reason };
    return waits
      ? { is: 'held', text: item.text, note: heldBecause(caller, item) ?? '' }
      : { is: 'checked', text: item.text };
  });
  return [...outcomes, ...unrun];
}

/** An answer with nothing else to say of a game still has the ticket's game, so that a reply to it works. */
async function mentionTicketGame(desk: Desk, errand: Errand, { ticket }: Caller): Promise<void> {
  const { envelope } = errand;
  if (envelope.parts.size > 0 || envelope.shared || envelope.ticket || !ticket?.matchId) return;
  const table = await desk.table(ticket.matchId);
  if (table && errand.member(table)) errand.mention(table);
}

async function answer(
  desk: Desk,
  mail: Incoming,
  sender: Sender,
  caller: Caller,
  papers: Papers,
): Promise<Handling> {
  const held = papers.items.filter((item) => heldBecause(caller, item) !== null);
  const own: Papers = { ...papers, items: papers.items.filter((item) => !held.includes(item)) };
  const envelope = answerTo(desk, mail, caller);
  const speaksFor = (game: string): boolean => caller.signedIn && (caller.onlyFor ?? game) === game;
  const errand = new Errand(desk, envelope, own, speaksFor, sender.name);
  const cautions = [...(mail.unreadable ? [mail.unreadable] : []), ...mail.cautions];
  let valid = papers.items.some(isCommand);

  if (caller.signedIn) {
    const outcomes = await answerSigned(desk, caller, errand, held, sender);
    // A robot's reply to press is a command of sorts; once it is refused, the loop must die out.
    if (papers.items.some((item) => tableCommandOf(item)?.type === 'reply'))
      valid = outcomes[0]?.is === 'done';
    const top = receipt(outcomes, [...cautions, ...(await quotedOrdersCaution(desk, mail, caller))]);
    envelope.top.unshift(...top, ...(envelope.held ? wording('confirm') : []));
    await mentionTicketGame(desk, errand, caller);
  } else await answerUnsigned(desk, caller, errand, held, cautions);

  if (valid) {
    await desk.records.tallies.reset(
      sender.id,
      caller.signedIn ? ['empty mails', 'empty unsigned mails'] : [runOf(caller)],
    );
    return 'answered';
  }
  const most = LIMITS.emptyMailsInARow;
  const run = await desk.records.tallies.lengthen(sender.id, runOf(caller), most);
  if (run > most) {
    desk.tray.discard(envelope);
    return 'silence';
  }
  if (!mail.unreadable && papers.items.every(({ is }) => is === 'prose'))
    envelope.top.push(...wording(caller.ticket?.terms.held ? 'not-confirmed' : 'no-command'));
  if (run === most) envelope.top.push(...wording('falling-silent', { most }));
  return 'answered';
}

/** Applies a mail exactly once. The caller closes the desk. */
export async function receive(desk: Desk, mail: Incoming, arrivedAt: number): Promise<Handling> {
  const { inbox } = desk.records;
  if (await inbox.knows(mail.key)) return 'repeat';
  const { machine, sender } = mail;
  if (machine || !sender) {
    await inbox.remember(mail.key, null, arrivedAt, '');
    if (machine?.kind === 'bounce' && machine.hard) await reportBounce(desk, machine.tickets);
    return machine ? 'machine' : 'no sender';
  }
  const caller = await signIn(desk, mail, sender, arrivedAt);
  const allowed = await isWithinLimit(desk, mail, caller, arrivedAt);
  const kept = allowed && caller.signedIn ? withoutPassword(defused(mail.lines.join('\n'))) : '';
  await inbox.remember(mail.key, kept ? sender.id : null, arrivedAt, kept);
  return allowed
    ? answer(desk, mail, sender, caller, await readPapers(desk, mail, caller, arrivedAt))
    : 'over limit';
}
