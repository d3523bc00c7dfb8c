import type { Knex } from 'knex';

export interface StoredCursor {
  folder: string;
  uidValidity: string;
  lastUid: number;
}

export interface SetAside {
  hash: string;
  arrivedAt: number;
  fault: string | null;
}

/** What has come in: mails handled, mails that give trouble, and how far each folder is read. */
export class Inbox {
  constructor(private readonly db: Knex) {}

  async knows(hash: string): Promise<boolean> {
    return (await this.db('handled_mails').where({ hash }).first<unknown>('hash')) !== undefined;
  }

  async remember(hash: string, person: string | null, arrivedAt: number, text: string): Promise<void> {
    await this.db('handled_mails').insert({ hash, person, arrived_at: arrivedAt, text });
  }

  cursors(): Promise<StoredCursor[]> {
    return this.db('cursors').select<StoredCursor[]>(
      'folder',
      'uid_validity as uidValidity',
      'last_uid as lastUid',
    );
  }

  async moveCursor({ folder, uidValidity, lastUid }: StoredCursor): Promise<void> {
    await this.db('cursors')
      .insert({ folder, uid_validity: uidValidity, last_uid: lastUid })
      .onConflict('folder')
      .merge();
  }

  /** Counts an attempt before it is made, since the judge may die of it. Gives the attempts made before. */
  async attempt(hash: string, arrivedAt: number): Promise<number> {
    const row = await this.db('troubled_mails')
      .where({ hash })
      .first<{ attempts: number } | undefined>('attempts');
    if (row) await this.db('troubled_mails').where({ hash }).increment('attempts');
    else await this.db('troubled_mails').insert({ hash, attempts: 1, arrived_at: arrivedAt });
    return row?.attempts ?? 0;
  }

  async takeBackAttempt(hash: string): Promise<void> {
    await this.db('troubled_mails').where({ hash }).decrement('attempts');
  }

  async clearTrouble(hash: string): Promise<void> {
    await this.db('troubled_mails').where({ hash }).delete();
  }

  async noteFault(hash: string, fault: string): Promise<void> {
    await this.db('troubled_mails').where({ hash }).update({ fault });
  }

  /** False if it was set aside before. */
  async setAside(hash: string, raw: Buffer): Promise<boolean> {
    return (await this.db('troubled_mails').where({ hash }).whereNull('raw').update({ raw })) > 0;
  }

  allSetAside(): Promise<SetAside[]> {
    const query = this.db('troubled_mails').whereNotNull('raw').orderBy('arrived_at');
    return query.select<SetAside[]>('hash', 'arrived_at as arrivedAt', 'fault');
  }

  async rawOf(hash: string): Promise<Buffer | null> {
    return (await this.db('troubled_mails').where({ hash }).pluck<(Buffer | null)[]>('raw'))[0] ?? null;
  }
}
