/** Stage 7: stores the changed games, the outgoing mails with their tickets, and that the mail has been handled. */
import { hashOf } from '../../engine/random.js';
import { defused } from '../../mail/marks.js';
import { PRESS_PRIORITY } from '../../store/outbox.js';
import { newTicketCode } from '../accounts/tickets.js';
import { outboxMail, playCodesFor, ticketFor } from '../mails/outbox-mail.js';
import { withoutPassword } from '../../language/passwords.js';
import type { Transaction } from '../matches/transaction.js';
import type { MailDraft } from '../model/mail.js';
import type { Delivery, ReceivedMail } from '../model/received-mail.js';
import type { MailResults } from '../model/results.js';
import type { MailKind } from '../model/ticket.js';

interface HandledMail {
  delivery: Delivery;
  mail: ReceivedMail;
  results: MailResults;
}

/** Under a sending quota, the lowest number goes first. A mail that asks for a decision has 0. */
const PRIORITY: Record<MailKind, number> = {
  challenge: 1,
  receipt: 1,
  report: 1,
  reminder: 2,
  notice: 2,
  press: PRESS_PRIORITY,
};

async function queue({ config, records, now }: Transaction, draft: MailDraft): Promise<void> {
  const code = newTicketCode();
  const mail = outboxMail(draft, config.address, code, now);
  const ticket = ticketFor(draft, mail, code);
  if (ticket) await records.tickets.add(ticket);
  for (const playCode of playCodesFor(draft, now)) await records.tickets.add(playCode);
  await records.outbox.add({
    reference: hashOf(mail.messageId).slice(0, 16),
    recipient: mail.to,
    priority: draft.owes ? 0 : PRIORITY[draft.kind],
    content: mail,
    questions: draft.newQuestions ?? [],
  });
}

/** The text is kept only of a registered player's signed-in mail, and without tickets and passwords. */
async function remember(
  { records: { inbox } }: Transaction,
  { delivery, mail, results }: HandledMail,
): Promise<void> {
  if (delivery.cursor) await inbox.moveCursor(delivery.cursor);
  if (delivery.troubleKey) await inbox.clearTrouble(delivery.troubleKey);
  if (results.handling === 'repeat') return;
  const writer = results.reply?.signedIn && results.reply.to.account ? results.reply.to.person : null;
  const text = writer === null ? '' : withoutPassword(defused(mail.lines.join('\n')));
  await inbox.remember(mail.key, text === '' ? null : writer, mail.arrivedAt, text);
}

export async function save(tx: Transaction, drafts: MailDraft[], handled?: HandledMail): Promise<void> {
  await tx.saveMatches();
  for (const draft of drafts) await queue(tx, draft);
  if (handled) await remember(tx, handled);
}
