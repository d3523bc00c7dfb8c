import { personOf } from '../address.js';
import { LIMITS } from '../limits.js';
import { ticketsIn } from '../marks.js';
import { type Body, bodyOf } from './body.js';
import { dmarcOf } from './dmarc.js';
import { dateOf, Head, messageIdOf, senderOf, subjectOf } from './head.js';
import type { Context } from './quoted-text.js';
import type { Incoming } from './incoming.js';
import { keyOf } from './key.js';
import { machineOf } from './machine.js';
import { type Part, partsOf } from './mime.js';
import { isMarkedSpam, SPAM_TAG } from './spam.js';
import { Unreadable, unreadable } from './unreadable.js';

export interface ReadSettings {
  /** The judge's address. */
  judge: string;
  authservId: string | null;
  /** The result of `judgesWords`, which finds the judge's own text in a reply. */
  words: RegExp;
}

interface Content {
  parts: Part[];
  body: Body;
  /** Why the mail cannot be read, or null. */
  refusal: string | null;
}

const GATEWAY_TAG =
  /^(?:[[(*]{1,3} ?(?:external|ext|extern)(?: e-?mail| sender)? ?[\])*]{1,3}:?|external:) ?/i;
const REPLY_PREFIX =
  /^(?:\[[^\]]{0,40}\] ?)?(?:re|fwd?|aw|wg|sv|vs|vb|tr|rv|r|res|enc|rif|antw|odp|pd|ynt|отв|ответ|回复|回覆|答复|转发|返信|転送) ?(?:\[\d{1,3}\]|\(\d{1,3}\))? ?:/iu;

const emptyBody = (): Body => ({
  lines: [],
  quoted: [],
  files: [],
  textFiles: [],
  unreadFiles: [],
  cautions: [],
  ticket: null,
});

async function contentOf(head: Head, oversize: number | null, context: Context): Promise<Content> {
  let parts: Part[] = [];
  try {
    if (oversize !== null) throw unreadable.size(oversize);
    if (head.tooLong) throw unreadable.headers();
    parts = await partsOf(head);
    return { parts, body: bodyOf(parts, head.first('content-type'), context), refusal: null };
  } catch (error) {
    // Any other error is a bug. The judge then sets the mail aside, so that it can be run again after a fix.
    if (!(error instanceof Unreadable)) throw error;
    return { parts, body: emptyBody(), refusal: error.message };
  }
}

const ticketOf = (head: Head, subject: string, body: Body): string | null =>
  ticketsIn(subject)[0] ??
  ticketsIn(head.first('in-reply-to'))[0] ??
  body.ticket ??
  ticketsIn(head.first('references')).at(-1) ??
  null;

/**
 * Reads a raw message, and never throws on bad input.
 * @param oversize the size of a mail that is too large, if `raw` holds only its headers
 */
export async function readMail(
  raw: Buffer,
  settings: ReadSettings,
  oversize: number | null = null,
): Promise<Incoming> {
  const head = new Head(raw);
  const sender = senderOf(head);
  const taggedSubject = subjectOf(head).replace(GATEWAY_TAG, '');
  const subject = taggedSubject.replace(SPAM_TAG, '').replace(GATEWAY_TAG, '');
  const context = { judge: settings.judge.toLowerCase(), words: settings.words, subject };
  const excessiveSize = oversize ?? (raw.length > LIMITS.mailBytes ? raw.length : null);
  const { parts, body, refusal } = await contentOf(head, excessiveSize, context);
  const fromJudge = sender !== null && sender.id === personOf(settings.judge);
  const machine = machineOf({ head, subject, parts }, body.lines[0] ?? '', fromJudge);
  return {
    key: keyOf(raw, parts, { head, sender }),
    sender,
    messageId: messageIdOf(head),
    date: dateOf(head),
    subject,
    fresh: !head.first('in-reply-to') && !head.first('references') && !REPLY_PREFIX.test(subject),
    dmarc: dmarcOf(head, sender, settings.authservId),
    spam: isMarkedSpam(head, taggedSubject),
    machine,
    // A machine is never obeyed, so its mail has no lines.
    ...(machine ? emptyBody() : body),
    ticket: ticketOf(head, subject, body),
    unreadable: refusal,
  };
}
