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
  lastUidOf,
  type Waiting,
  waitingIn,
} from './folder.js';
import type { Arrival, Cursor, Mailbox } from './mailbox.js';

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

class Imap implements ImapMailbox {
  private readonly server: Server;
  private readonly connection: Connection;
  private readonly log: Logger;
  private readonly inbox: string;
  private junk: { folders: string[]; client: ImapFlow; foundAt: number } | null = null;
  /** The state in which each Junk folder was last found to hold nothing new. */
  private readonly drained = new Map<string, string>();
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
    const lastUid = lastUidOf(cursors, folder, String(uidValidity));
    const state = `${uidValidity} ${uidNext} ${lastUid}`;
    if (uidNext && (uidNext <= lastUid + 1 || this.drained.get(folder) === state)) return [];
    const waiting = await waitingIn(client, await enter(client, folder), folder, cursors);
    if (waiting.length === 0) this.drained.set(folder, state);
    return waiting;
  }

  private async nextBatch(client: ImapFlow, cursors: Cursor[]): Promise<Arrival[]> {
    const junk: Waiting[][] = [];
    for (const folder of await this.junkOf(client))
      junk.push(await this.waitingInJunk(client, folder, cursors));
    const open = await enter(client, this.inbox);
    this.signalled = false;
    const batch = batchOf([await waitingIn(client, open, this.inbox, cursors), ...junk]);
    const downloaded = new Map<Waiting, Arrival>();
    for (const folder of new Set(batch.map(({ cursor }) => cursor.folder))) {
      const mails = batch.filter(({ cursor }) => cursor.folder === folder);
      for (const [mail, arrival] of await download(client, folder, mails)) downloaded.set(mail, arrival);
    }
    // imapflow answers some commands on a dead connection with nothing, which must not pass for an empty folder.
    if (!client.usable) throw new Error('The connection was lost.');
    // The batch ends before a mail that did not come. If it was deleted, the next listing is without it.
    const missing = batch.findIndex((mail) => !downloaded.has(mail));
    if (missing === 0)
      throw new Error(`It lists a mail in ${batch[0]?.cursor.folder} and does not hand it over.`);
    return batch.slice(0, missing < 0 ? undefined : missing).flatMap((mail) => downloaded.get(mail) ?? []);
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
