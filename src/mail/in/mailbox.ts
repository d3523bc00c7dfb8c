/** How far a folder has been read. It is stored in the same transaction as the mail. */
export interface Cursor {
  folder: string;
  uidValidity: string;
  lastUid: number;
}

export interface Arrival {
  /** The whole message; only its headers if `oversize` is set. */
  raw: Buffer;
  /** The size in bytes of a mail too large to download. */
  oversize: number | null;
  /** When the server took it, in epoch milliseconds. */
  arrivedAt: number;
  /** The cursor to store once this mail is handled. */
  cursor: Cursor;
}

export interface Mailbox {
  /**
   * The next mails past the cursors, from the inbox and the Junk folder, oldest first. Empty only when both are
   * read to their end. Connects if need be, and throws if the server cannot be reached.
   */
  fetch(cursors: Cursor[]): Promise<Arrival[]>;
  /** Resolves when new mail is signalled, after `ms`, or on abort, whichever is first. Never throws. */
  wait(ms: number, signal: AbortSignal): Promise<void>;
  close(): Promise<void>;
}
