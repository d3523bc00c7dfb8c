import type { Knex } from 'knex';
import { insertAll } from './insert-all.js';
import type { RowBuffer } from './row-buffer.js';
import { CachedTable } from './row-cache.js';

export interface StoredCursor {
  folder: string;
  uidValidity: string;
  lastUid: number;
  /** Mails up to `lastUid` that the server has yet to hand over. */
  passed?: number[];
}

export interface SetAside {
  hash: string;
  arrivedAt: number;
  fault: string | null;
}

interface HandledRow {
  hash: string;
  person: string | null;
  arrived_at: number;
  text: string;
}

/** Of a mail's text or a fault, for an operator to read. */
const MOST_KEPT = { text: 100_000, fault: 10_000 };
/** A mail may be larger than a statement that MySQL takes. */
const PIECE_BYTES = 1024 * 1024;

/** What has come in: mails handled, mails that give trouble, and how far each folder is read. */
export class Inbox {
  readonly handled: CachedTable<HandledRow>;

  constructor(
    private readonly db: Knex,
    private readonly buffer: RowBuffer,
  ) {
    this.handled = new CachedTable<HandledRow>(buffer, 'handled_mails', ['hash']);
  }

  async knows(hash: string): Promise<boolean> {
    return (await this.handled.get([hash])).length > 0;
  }

  async remember(hash: string, person: string | null, arrivedAt: number, text: string): Promise<void> {
    await this.handled.insert({
      hash,
      person,
      arrived_at: arrivedAt,
      text: text.slice(0, MOST_KEPT.text),
    });
  }

  /** Erases the sender and text of the mails that arrived before a time. Their keys stay. */
  async clearTextsBefore(time: number): Promise<void> {
    const kept = this.db('handled_mails').where('person', '>', '');
    await kept.where('arrived_at', '<', time).update({ person: null, text: '' });
  }

  async cursors(): Promise<StoredCursor[]> {
    const rows = await this.db('cursors').select<(StoredCursor & { passed: string })[]>(
      'folder',
      'uid_validity as uidValidity',
      'last_uid as lastUid',
      'passed',
    );
    return rows.map((row) => ({ ...row, passed: JSON.parse(row.passed) as number[] }));
  }

  async moveCursor({ folder, uidValidity, lastUid, passed = [] }: StoredCursor): Promise<void> {
    const row = { folder, uid_validity: uidValidity, last_uid: lastUid, passed: JSON.stringify(passed) };
    await this.buffer.write('cursors', row, ['folder']);
  }

  /** How often the judge has failed on a mail, or died of it. */
  async failures(hash: string): Promise<number> {
    return (await this.db('troubled_mails').where({ hash }).pluck<number[]>('attempts'))[0] ?? 0;
  }

  /** Those of these mails on which the judge has failed before. */
  troubled(hashes: string[]): Promise<string[]> {
    return this.db('troubled_mails').whereIn('hash', hashes).pluck<string[]>('hash');
  }

  /** Sets the count, and does not add to it, so that a write whose fate is unknown can be made again. */
  async setFailures(hash: string, attempts: number, arrivedAt: number, fault?: string): Promise<void> {
    if (attempts === 0) return this.clearTrouble(hash);
    const news = { attempts, ...(fault === undefined ? {} : { fault: fault.slice(0, MOST_KEPT.fault) }) };
    await this.db('troubled_mails')
      .insert({ hash, arrived_at: arrivedAt, ...news })
      .onConflict('hash')
      .merge(Object.keys(news));
  }

  async clearTrouble(hash: string): Promise<void> {
    await this.db('troubled_mails').where({ hash }).delete();
  }

  /** False if it was set aside before. */
  async setAside(hash: string, raw: Buffer): Promise<boolean> {
    if ((await this.db('troubled_mails').where({ hash, set_aside: false }).update({ set_aside: true })) === 0)
      return false;
    const pieces = Array.from({ length: Math.floor(raw.length / PIECE_BYTES) + 1 }, (_, number) => ({
      hash,
      number,
      bytes: raw.subarray(number * PIECE_BYTES, (number + 1) * PIECE_BYTES),
    }));
    await insertAll(this.db, 'set_aside_pieces', pieces);
    return true;
  }

  allSetAside(): Promise<SetAside[]> {
    const query = this.db('troubled_mails').where({ set_aside: true }).orderBy('arrived_at');
    return query.select<SetAside[]>('hash', 'arrived_at as arrivedAt', 'fault');
  }

  async rawOf(hash: string): Promise<Buffer | null> {
    const pieces = await this.db('set_aside_pieces')
      .where({ hash })
      .orderBy('number')
      .pluck<Buffer[]>('bytes');
    return pieces.length > 0 ? Buffer.concat(pieces) : null;
  }
}
