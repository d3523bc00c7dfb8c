import type { ImapFlow } from 'imapflow';
import type { Logger } from 'pino';
import { explain, MailFault } from '../faults.js';
import type { AccessTokens } from '../oauth.js';
import { BadSetting, type Server, serverOf } from '../server.js';
import { Connection } from './connection.js';
import {
  BATCH_MAILS,
  download,
  enter,
  highestUid,
  isOversize,
  junkFolders,
  type Place,
  placeIn,
  type Waiting,
  waitingIn,
} from './folder.js';
import type { Arrival, Cursor, Mailbox } from './mailbox.js';
import { Withheld } from './withheld.js';

export interface MailboxSettings {
  url: string;
  /** Used if the URL has no password. */
  oauth: AccessTokens | null;
  log: Logger;
  /** How long the server may stay silent when it owes an answer. */
  silenceMs?: number;
}

export interface ImapMailbox extends Mailbox {
  /** Cursors past everything that is there now: first the inbox's, then those of the Junk folders. */
  ends(): Promise<Cursor[]>;
}

const SILENCE_MS = 30_000;
/** A batch stops short of this, unless its first mail alone is larger. */
const BATCH_BYTES = 16 * 1024 * 1024;
const JUNK_SEARCH_MS = 10 * 60_000;

/** The oldest mails of all folders. Within a folder UID order holds, or a cursor would pass an unread mail. */
function batchOf(folders: Waiting[][]): Waiting[] {
  const batch: Waiting[] = [];
  let bytes = 0;
  while (batch.length < BATCH_MAILS) {
    const [queue] = folders
      .filter((mails) => mails.length > 0)
      .sort((a, b) => (a[0]?.arrivedAt ?? 0) - (b[0]?.arrivedAt ?? 0));
    const mail = queue?.shift();
    if (!mail) break;
    bytes += isOversize(mail) ? 0 : mail.size;
    if (bytes > BATCH_BYTES && batch.length > 0) break;
    batch.push(mail);
  }
  return batch;
}

/** Where a folder stands once `mail` is handled, when `unread` are the listed mails that are not. */
function placeAfter({ folder, uidValidity, uid }: Waiting, unread: Set<Waiting>, cursors: Cursor[]): Place {
  const lastUid = Math.max(uid, placeIn(cursors, folder, uidValidity).lastUid);
  const passed = [...unread].filter((mail) => mail.folder === folder && mail.uid <= lastUid);
  return { folder, uidValidity, lastUid, passed: passed.map((mail) => mail.uid) };
}

class Imap implements ImapMailbox {
  private readonly server: Server;
  private readonly connection: Connection;
  private readonly log: Logger;
  private readonly inbox: string;
  private junk: { folders: string[]; client: ImapFlow; foundAt: number } | null = null;
  /** The state in which each Junk folder was last found to hold nothing new. */
  private readonly drained = new Map<string, string>();
  private readonly withheld = new Withheld();
  private signalled = false;
  private wake: (() => void) | null = null;

  constructor({ url, oauth, log, silenceMs = SILENCE_MS }: MailboxSettings) {
    this.server = serverOf('imap', url);
    if (!oauth && !this.server.password)
      throw new BadSetting('ROOKERY_IMAP_URL has no password, and the ROOKERY_OAUTH_ settings are not set.');
    this.log = log;
    this.inbox = /^(?:inbox)?$/i.test(this.server.path) ? 'INBOX' : this.server.path;
    this.connection = new Connection(this.server, this.server.password ? null : oauth, silenceMs, () => {
      this.signalled = true;
      this.wake?.();
    });
  }

  private async use<T>(work: (client: ImapFlow) => Promise<T>): Promise<T> {
    try {
      return await this.connection.use(work);
    } catch (error) {
      // The library's error is left behind, since it holds the command that failed.
      throw new MailFault(explain(error, this.server, this.connection.token));
    }
  }

  /** Many servers make the Junk folder only for the first spam, so the search goes on until there is one. */
  private async junkOf(client: ImapFlow): Promise<string[]> {
    const known = this.junk;
    if (known?.client === client && known.folders.length > 0 && Date.now() - known.foundAt < JUNK_SEARCH_MS)
      return known.folders;
    const folders = (await junkFolders(client)).filter((folder) => folder !== this.inbox);
    if (known?.client !== client)
      this.log.info({ host: this.server.host, junk: folders }, 'mailbox connected');
    this.junk = { folders, client, foundAt: Date.now() };
    return folders;
  }

  /** Looks without opening the folder where it can, so that the inbox stays open for IDLE. */
  private async waitingInJunk(client: ImapFlow, folder: string, cursors: Cursor[]): Promise<Waiting[]> {
    const status = await client.status(folder, { uidNext: true, uidValidity: true });
    const { uidNext, uidValidity } = status || {};
    const { lastUid, passed } = placeIn(cursors, folder, String(uidValidity));
    const state = `${uidValidity} ${uidNext} ${lastUid}`;
    if (uidNext && passed.length === 0 && (uidNext <= lastUid + 1 || this.drained.get(folder) === state))
      return [];
    const waiting = await waitingIn(client, await enter(client, folder), folder, cursors);
    if (waiting.length === 0) this.drained.set(folder, state);
    return waiting;
  }

  /**
   * A mail that does not come is passed over only for one behind it that does. So while the server hands over
   * nothing, the mailbox never seems read to its end, and no deadline is enforced.
   */
  private toAskFor(folders: Waiting[][], cursors: Cursor[]): Waiting[] {
    const { withheld } = this;
    const batch = batchOf(folders.map((mails) => mails.filter((mail) => !withheld.isResting(mail))));
    const isAhead = ({ folder, uidValidity, uid }: Waiting): boolean =>
      uid > placeIn(cursors, folder, uidValidity).lastUid;
    if (batch.length === 0) return folders.flat().filter(isAhead).slice(0, 1);
    const suspect = batch.findIndex((mail) => withheld.isSuspect(mail));
    return suspect < 0 ? batch : batch.slice(0, Math.max(1, suspect));
  }

  /** The batch ends before a mail that did not come. If it was deleted, the next listing is without it. */
  private async downloadAll(client: ImapFlow, batch: Waiting[]): Promise<Buffer[]> {
    const downloaded = new Map<Waiting, Buffer>();
    for (const folder of new Set(batch.map((mail) => mail.folder))) {
      const mails = batch.filter((mail) => mail.folder === folder);
      for (const [mail, raw] of await download(client, folder, mails)) downloaded.set(mail, raw);
    }
    // imapflow answers some commands on a dead connection with nothing, which must not pass for an empty folder.
    if (!client.usable) throw new Error('The connection was lost.');
    const missing = batch.findIndex((mail) => !downloaded.has(mail));
    if (missing === 0) throw new Error(`It lists a mail in ${batch[0]?.folder} and does not hand it over.`);
    return batch.slice(0, missing < 0 ? undefined : missing).flatMap((mail) => downloaded.get(mail) ?? []);
  }

  private async nextBatch(client: ImapFlow, cursors: Cursor[]): Promise<Arrival[]> {
    const junk: Waiting[][] = [];
    for (const folder of await this.junkOf(client))
      junk.push(await this.waitingInJunk(client, folder, cursors));
    const open = await enter(client, this.inbox);
    this.signalled = false;
    const folders = [await waitingIn(client, open, this.inbox, cursors), ...junk];
    const batch = this.toAskFor(folders, cursors);
    const raws = await this.downloadAll(client, batch).catch((error: unknown) => {
      this.withheld.failed(batch);
      for (const { folder, uid } of batch.filter((mail) => this.withheld.isResting(mail)))
        this.log.warn({ folder, uid }, 'the server withholds a mail; it is asked for again later');
      throw error;
    });
    const unread = new Set(folders.flat());
    return raws.map((raw, at) => {
      const mail = batch[at] as Waiting;
      this.withheld.came(mail);
      unread.delete(mail);
      const cursor = placeAfter(mail, unread, cursors);
      return { raw, oversize: isOversize(mail) ? mail.size : null, arrivedAt: mail.arrivedAt, cursor };
    });
  }

  fetch(cursors: Cursor[]): Promise<Arrival[]> {
    return this.use((client) => this.nextBatch(client, cursors));
  }

  ends(): Promise<Cursor[]> {
    return this.use(async (client) => {
      const cursors: Cursor[] = [];
      for (const folder of [this.inbox, ...(await this.junkOf(client))]) {
        const open = await enter(client, folder);
        cursors.push({
          folder,
          uidValidity: String(open.uidValidity),
          lastUid: await highestUid(client, open),
        });
      }
      return cursors;
    });
  }

  wait(ms: number, signal: AbortSignal): Promise<void> {
    const { signalled } = this;
    this.signalled = false;
    if (signalled || signal.aborted) return Promise.resolve();
    return new Promise((resolve) => {
      const done = (): void => {
        clearTimeout(timer);
        signal.removeEventListener('abort', done);
        this.wake = null;
        this.signalled = false;
        resolve();
      };
      const timer = setTimeout(done, ms);
      signal.addEventListener('abort', done);
      this.wake = done;
      // The next command ends IDLE. If it fails, the timer still runs and the next fetch connects again.
      this.connection.live?.idle().catch(() => undefined);
    });
  }

  close(): Promise<void> {
    this.wake?.();
    return this.connection.close();
  }
}

/** Connects at the first `fetch`, which throws `MailFault`. Throws `BadSetting` for a URL that cannot work. */
export const openMailbox = (settings: MailboxSettings): ImapMailbox => new Imap(settings);
