/** Reading one IMAP folder. It is only ever opened read-only. */
import type { FetchMessageObject, ImapFlow, MailboxObject } from 'imapflow';
import { MailFault } from '../faults.js';
import { LIMITS } from '../limits.js';
import type { Cursor } from './mailbox.js';

export interface Place extends Cursor {
  /** Mails up to `lastUid` that the server has yet to hand over. */
  passed?: number[];
}

/** A mail that is known to be there, and not yet downloaded. */
export interface Waiting {
  size: number;
  arrivedAt: number;
  folder: string;
  uidValidity: string;
  uid: number;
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
export function placeIn(cursors: Place[], folder: string, uidValidity: string): Required<Place> {
  const known = cursors.find((cursor) => cursor.folder === folder && cursor.uidValidity === uidValidity);
  return { folder, uidValidity, lastUid: known?.lastUid ?? 0, passed: known?.passed ?? [] };
}

export async function highestUid(client: ImapFlow, open: MailboxObject): Promise<number> {
  if (open.exists === 0) return 0;
  const last = await client.fetchAll('*', { uid: true });
  return Math.max(0, ...last.map(({ uid }) => uid));
}

/**
 * The mails of the open folder that were passed over, and the next ones. UIDs are asked for in windows, so a long
 * backlog is never listed whole.
 */
export async function waitingIn(
  client: ImapFlow,
  open: MailboxObject,
  folder: string,
  cursors: Place[],
): Promise<Waiting[]> {
  const { uidValidity, lastUid, passed } = placeIn(cursors, folder, String(open.uidValidity));
  const list = async (uids: string, asked: (uid: number) => boolean): Promise<Waiting[]> => {
    const listed = await client.fetchAll(uids, { uid: true, size: true, internalDate: true }, { uid: true });
    const mails = listed.flatMap(({ uid, size, internalDate }) => {
      const arrivedAt = new Date(internalDate ?? NaN).getTime() || Date.now();
      // A server may slip in news of other mails' flags, which has no size.
      return size !== undefined && asked(uid) ? { size, arrivedAt, folder, uidValidity, uid } : [];
    });
    return mails.sort((a, b) => a.uid - b.uid);
  };
  const highest = await highestUid(client, open);
  const next: Waiting[] = [];
  for (let seen = lastUid, window = BATCH_MAILS; seen < highest && next.length < BATCH_MAILS; window *= 2) {
    const end = Math.min(highest, seen + window);
    next.push(...(await list(`${seen + 1}:${end}`, (uid) => uid > seen && uid <= end)));
    seen = end;
  }
  const old = passed.length > 0 ? await list(passed.join(','), (uid) => passed.includes(uid)) : [];
  return [...old, ...next.slice(0, BATCH_MAILS)];
}

/** Downloads mails of one folder: only the headers of an oversize one. One that does not come is left out. */
export async function download(
  client: ImapFlow,
  folder: string,
  mails: Waiting[],
): Promise<Map<Waiting, Buffer>> {
  const open =
    client.mailbox && client.mailbox.path === folder ? client.mailbox : await enter(client, folder);
  const downloaded = new Map<Waiting, Buffer>();
  for (const oversize of [false, true]) {
    const wanted = mails.filter(
      (mail) => isOversize(mail) === oversize && mail.uidValidity === String(open.uidValidity),
    );
    if (wanted.length === 0) continue;
    const uids = wanted.map(({ uid }) => uid).join(',');
    const fetched = await client.fetchAll(uids, oversize ? { headers: true } : { source: true }, {
      uid: true,
    });
    const bytesOf = (message: FetchMessageObject): Buffer | undefined =>
      oversize ? message.headers : message.source;
    const raws = new Map(fetched.filter(bytesOf).map((message) => [message.uid, bytesOf(message)]));
    for (const mail of wanted) {
      const raw = raws.get(mail.uid);
      if (raw && (raw.length > 0 || mail.size === 0)) downloaded.set(mail, raw);
    }
  }
  return downloaded;
}
