/** Stage 4: turns a mail's lines into commands, each with its game. Nothing is played yet. */
import type { Transaction } from '../matches/transaction.js';
import { seatCommandOf, tableCommandOf, type Item, type ParsedMail } from '../model/command.js';
import type { ReceivedMail } from '../model/received-mail.js';
import type { Caller } from '../model/ticket.js';
import { attachedPosition } from '../parse/attachments.js';
import { isAgreement } from '../parse/correct-line.js';
import {
  withAcceptanceAsJoin,
  withAnswerAsStandIn,
  withRefusalAsDecline,
} from '../parse/invitation-reply.js';
import { readItems, type Answered } from '../parse/items.js';
import { ordersInQuote } from '../parse/quoted-orders.js';
import { asReplyToPress, isPress } from '../parse/reply-to-press.js';
import { selectionOf } from '../parse/selection.js';
import { isFromUnsubscribeLink, isUnsubscribeLine, saysOnlyUnsubscribe } from '../parse/unsubscribe.js';

export interface Parsed {
  commands: ParsedMail;
  /** Sentences for the receipt, on what was doubtful about the mail. */
  cautions: string[];
}

const MOST_QUOTED_SHOWN = 3;
const UNSUBSCRIBE: Item = {
  is: 'command',
  command: { table: { type: 'unsubscribe' } },
  text: 'UNSUBSCRIBE',
  game: null,
};
const UNSUBSCRIBE_ALONE = 'UNSUBSCRIBE counts only when it is the one command in a mail.';

const isProse = (item: Item): boolean => item.is === 'prose';
const isUnsubscribe = (item: Item): boolean => tableCommandOf(item)?.type === 'unsubscribe';
const asProse = ({ text, game }: Item): Item => ({ is: 'prose', text, game });

/** The game that is selected at the top of the mail: the ticket's game, or else the sender's only one. */
async function firstGame(tx: Transaction, { ticket, to }: Caller): Promise<string | null> {
  if (ticket?.matchId) return ticket.matchId;
  const [only, other] = to.account ? await tx.records.matches.unfinishedOf(to.account.id) : [];
  return other === undefined ? (only ?? null) : null;
}

/** The subject of a mail that is no reply may be its command, if the text has none. */
async function typedItems(
  tx: Transaction,
  mail: ReceivedMail,
  account: string | null,
  game: string | null,
  answered: Answered,
): Promise<Item[]> {
  const invitation = answered.invitedTo ? await tx.match(answered.invitedTo) : null;
  const typed = answered.standInFor ? withAnswerAsStandIn(mail.lines) : mail.lines;
  const lines = invitation ? withAcceptanceAsJoin(withRefusalAsDecline(typed), invitation) : typed;
  const items = await readItems(tx, lines, account, game, answered);
  if (!mail.fresh || !items.every(isProse)) return items;
  const subject = await readItems(tx, [mail.subject], account, game);
  // Press that opens in the subject has its text in the body.
  if (subject.some(isPress)) return readItems(tx, [mail.subject, ...mail.lines], account, game);
  return subject.every(isProse) ? items : [...subject, ...items];
}

/** "Game Designer" or "Join Acme" is part of a signature if it stands below the last command and names no game. */
async function withoutSignature(tx: Transaction, items: Item[]): Promise<Item[]> {
  const [first, ...others] = items.filter((item) => !isProse(item));
  const last = others.at(-1);
  const looksLikeTitle = first && last && /^(Game|Join|Observe) \p{Lu}\S*$/u.test(last.text);
  if (!looksLikeTitle || (await tx.match(last.game ?? ''))) return items;
  return items.map((item) => (item === last ? asProse(item) : item));
}

async function asksToUnsubscribe(
  tx: Transaction,
  mail: ReceivedMail,
  caller: Caller,
  items: Item[],
): Promise<boolean> {
  if (isFromUnsubscribeLink(mail)) return true;
  const [first, ...rest] = items;
  if (!first || !isUnsubscribeLine(first.text) || !rest.every(isProse)) return false;
  // A game may have an order of the same name, and from a seat in that game it stays the order.
  const match = seatCommandOf(first) && (await tx.match(first.game ?? ''));
  if (match?.inPlay && match.member(caller.to.account?.id ?? null)?.seat) return false;
  // In a reply to press, "Stop!" may be the first word of a message.
  return !caller.ticket?.terms.pressBy || saysOnlyUnsubscribe(mail);
}

/** A sentence on orders that stand in the quoted mail and that the judge did not write there. */
async function quotedOrdersCaution(
  tx: Transaction,
  mail: ReceivedMail,
  { ticket, signedIn }: Caller,
): Promise<string[]> {
  if (!ticket || !signedIn) return [];
  const { about, seat, pressBy } = ticket.terms;
  const match = about[0] && !pressBy ? await tx.match(about[0].game) : null;
  const orders = match && seat ? ordersInQuote(mail.quoted, ticket.terms, match.game, seat) : [];
  if (orders.length === 0) return [];
  const shown = orders.slice(0, MOST_QUOTED_SHOWN).map((order) => `"${order.slice(0, 80)}"`);
  return [
    `The quoted part of your mail holds ${shown.join(', ')}. Quoted lines are never played, even if you have edited them. Write your orders above the quote.`,
  ];
}

export async function parse(tx: Transaction, mail: ReceivedMail, caller: Caller): Promise<Parsed> {
  const { pressBy, press, standInFor, invitedTo, about = [] } = caller.ticket?.terms ?? {};
  const game = await firstGame(tx, caller);
  const cautions = [...(mail.unreadable ? [mail.unreadable] : []), ...mail.cautions];
  const account = caller.to.account?.id ?? null;
  let items = await typedItems(tx, mail, account, game, caller.ticket?.terms ?? {});
  if (await asksToUnsubscribe(tx, mail, caller, items)) items = [UNSUBSCRIBE];
  else {
    // The word also stands in the footers that some employers add to every mail.
    if (items.some(isUnsubscribe)) cautions.push(UNSUBSCRIBE_ALONE);
    items = items.map((item) => (isUnsubscribe(item) ? asProse(item) : item));
    items = pressBy
      ? asReplyToPress(items, mail.lines, { to: pressBy, press }, await selectionOf(tx, game, account))
      : await withoutSignature(tx, items);
  }
  const attached = attachedPosition(mail, items);
  const commands: ParsedMail = {
    items: items.map((item) => (isAgreement(item, attached) ? asProse(item) : item)),
    ...attached,
    date: mail.date,
    arrivedAt: mail.arrivedAt,
    answers: about,
    answersUnknownMail: caller.ticketIsUnknown,
    readsLoosely: caller.signedIn && !pressBy,
    standInFor,
    invitedTo,
    stepsThen: {},
  };
  return { commands, cautions: [...cautions, ...(await quotedOrdersCaution(tx, mail, caller))] };
}
