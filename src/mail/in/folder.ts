/** Reading one IMAP folder. It is only ever opened read-only. */
import type { FetchMessageObject, ImapFlow, MailboxObject } from 'imapflow';
import { MailFault } from '../faults.js';
import { LIMITS } from '../limits.js';
import type { Arrival, Cursor } from './mailbox.js';

/** A mail that is known to be there, and not yet downloaded. */
export interface Waiting {
  size: number;
  arrivedAt: number;
  cursor: Cursor;
}

export const BATCH_MAILS = 100;
const JUNK_NAME = /^(?:junk(?:[ -]e?-?mail)?|spam|bulk(?: mail)?)$/i;

export const isOversize = ({ size }: Waiting): boolean => size > LIMITS.mailBytes;

export async function junkFolders(client: ImapFlow): Promise<string[]> {
  const folders = await client.list();
  return folders
    .filter(
      ({ specialUse, flags, name }) => specialUse === '\\Junk' || flags.has('\\Junk') || JUNK_NAME.test(name),
    )
    .filter(({ flags }) => !flags.has('\\Noselect') && !flags.has('\\NonExistent'))
    .map(({ path }) => path);
}

/** A session may go on showing a folder that was deleted and made again, so none stays open for longer. */
const REOPEN_MS = 5_000;
const openedAt = new WeakMap<ImapFlow, number>();

/** Opens a folder, or brings the open one up to date, which costs the server the same for a folder of any size. */
export async function enter(client: ImapFlow, folder: string): Promise<MailboxObject> {
  const age = performance.now() - (openedAt.get(client) ?? -Infinity);
  if (client.mailbox && client.mailbox.path === folder && age < REOPEN_MS) {
    await client.noop();
    if (client.usable && client.mailbox) return client.mailbox;
  }
  openedAt.set(client, performance.now());
  try {
    return await client.mailboxOpen(folder, { readOnly: true });
  } catch (error) {
    if (!(error instanceof Error && 'mailboxMissing' in error)) throw error;
    throw new MailFault(`The mailbox has no folder "${folder}". Check the end of ROOKERY_IMAP_URL.`);
  }
}

/** UIDs mean nothing under another UIDVALIDITY, so the folder then starts again. */
export function lastUidOf(cursors: Cursor[], folder: string, uidValidity: string): number {
  return (
    cursors.find((cursor) => cursor.folder === folder && cursor.uidValidity === uidValidity)?.lastUid ?? 0
  );
}

export async function highestUid(client: ImapFlow, open: MailboxObject): Promise<number> {
  if (open.exists === 0) return 0;
  const last = await client.fetchAll('*', { uid: true });
  return Math.max(0, ...last.map(({ uid }) => uid));
}

/** The next mails of the open folder. UIDs are asked for in windows, so a long backlog is never listed whole. */
export async function waitingIn(
  client: ImapFlow,
  open: MailboxObject,
  folder: string,
  cursors: Cursor[],
): Promise<Waiting[]> {
  const uidValidity = String(open.uidValidity);
  const highest = await highestUid(client, open);
  const waiting: Waiting[] = [];
  let seen = lastUidOf(cursors, folder, uidValidity);
  for (let window = BATCH_MAILS; seen < highest && waiting.length < BATCH_MAILS; window *= 2) {
    const end = Math.min(highest, seen + window);
    const query = { uid: true, size: true, internalDate: true };
    for (const { uid, size, internalDate } of await client.fetchAll(`${seen + 1}:${end}`, query, {
      uid: true,
    })) {
      // A server may slip in news of other mails' flags, which has no size.
      if (size === undefined || uid <= seen || uid > end) continue;
      const arrivedAt = new Date(internalDate ?? NaN).getTime() || Date.now();
      waiting.push({ size, arrivedAt, cursor: { folder, uidValidity, lastUid: uid } });
    }
    seen = end;
  }
  return waiting.sort((a, b) => a.cursor.lastUid - b.cursor.lastUid).slice(0, BATCH_MAILS);
}

/** Downloads mails of one folder. One that has gone since it was listed is left out. */
export async function download(
  client: ImapFlow,
  folder: string,
  mails: Waiting[],
): Promise<Map<Waiting, Arrival>> {
  const open =
    client.mailbox && client.mailbox.path === folder ? client.mailbox : await enter(client, folder);
  const arrivals = new Map<Waiting, Arrival>();
  for (const oversize of [false, true]) {
    const wanted = mails.filter(
      (mail) => isOversize(mail) === oversize && mail.cursor.uidValidity === String(open.uidValidity),
    );
    if (wanted.length === 0) continue;
    const uids = wanted.map(({ cursor }) => cursor.lastUid).join(',');
    const fetched = await client.fetchAll(uids, oversize ? { headers: true } : { source: true }, {
      uid: true,
    });
    const bytesOf = (message: FetchMessageObject): Buffer | undefined =>
      oversize ? message.headers : message.source;
    const raws = new Map(fetched.filter(bytesOf).map((message) => [message.uid, bytesOf(message)]));
    for (const mail of wanted) {
      const raw = raws.get(mail.cursor.lastUid);
      const { arrivedAt, cursor } = mail;
      if (raw) arrivals.set(mail, { raw, oversize: oversize ? mail.size : null, arrivedAt, cursor });
    }
  }
  return arrivals;
}
