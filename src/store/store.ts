import { statSync } from 'node:fs';
import type { Knex } from 'knex';
import { backUp, restore, type Progress } from './backup.js';
import { connect, isMysql, sqliteFileOf } from './connect.js';
import { isMigrated, migrate } from './migrate.js';
import { mysqlLock, type Lock } from './mysql-lock.js';
import { Records } from './records.js';

const MIGRATION_WAIT_SECONDS = 120;

/** The first statement of a transaction. It takes a write lock, so that only one transaction runs at a time. */
const takeTurn = (db: Knex): Knex.Raw =>
  db.raw(
    isMysql(db)
      ? 'insert into turnstile values (1) on duplicate key update id = 1'
      : 'delete from turnstile where 0',
  );

async function migrateAlone(db: Knex): Promise<void> {
  if (!isMysql(db)) {
    return db.transaction(async (alone) => {
      // This write takes SQLite's lock before the migration reads anything.
      await alone.raw('pragma user_version = 1');
      await migrate(alone);
    });
  }
  const lock = await mysqlLock(db, 'rookery-migration', MIGRATION_WAIT_SECONDS);
  if (!lock) throw new Error('Another process is still migrating the database.');
  try {
    await migrate(db);
  } finally {
    await lock.release();
  }
}

export class Store {
  /** For use outside a transaction. SQLite has one connection, so inside one it would wait for ever. */
  readonly records: Records;

  private migrated = false;

  private constructor(private readonly db: Knex) {
    this.records = new Records(db);
  }

  /**
   * Connects and migrates.
   * @param mayWait says whether to return the store in spite of this failure. `lead` then migrates it later.
   */
  static async open(url: string, mayWait: (error: unknown) => boolean = () => false): Promise<Store> {
    const store = new Store(connect(url));
    try {
      await store.migrate();
    } catch (error) {
      if (mayWait(error)) return store;
      await store.close();
      throw error;
    }
    return store;
  }

  /** Like `open`, but returns null and writes nothing where no judge has a database yet. */
  static async openExisting(url: string): Promise<Store | null> {
    const file = sqliteFileOf(url);
    if (file !== null && !statSync(file, { throwIfNoEntry: false })?.size) return null;
    const store = new Store(connect(url));
    try {
      if (await store.db.schema.hasTable('turnstile')) await store.migrate();
    } finally {
      if (!store.migrated) await store.close();
    }
    return store.migrated ? store : null;
  }

  private async migrate(): Promise<void> {
    if (!this.migrated && !(await isMigrated(this.db))) await migrateAlone(this.db);
    this.migrated = true;
  }

  /** All of the work is committed, or none. */
  transaction<Result>(work: (records: Records) => Promise<Result>): Promise<Result> {
    return this.db.transaction(async (db) => {
      await takeTurn(db);
      const records = new Records(db);
      const result = await work(records);
      await records.buffer.flush();
      return result;
    });
  }

  /** Takes the right to work as the daemon. Null while another daemon has it, which only MySQL can tell. */
  async lead(): Promise<Lock | null> {
    await this.migrate();
    if (isMysql(this.db)) return mysqlLock(this.db, 'rookery-daemon', 1);
    return { lost: new AbortController().signal, release: () => Promise.resolve() };
  }

  backUp(file: string, progress?: Progress): Promise<void> {
    return backUp(this.db, file, progress);
  }

  restore(file: string, progress?: Progress): Promise<void> {
    return restore(this.db, file, progress);
  }

  close(): Promise<void> {
    return this.db.destroy();
  }
}
