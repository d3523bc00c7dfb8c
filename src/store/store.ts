import type { Knex } from 'knex';
import { backUp, restore, type Meter } from './backup.js';
import { connect, isMysql } from './connect.js';
import { isMigrated, migrate } from './migrate.js';
import { mysqlLock, type Lock } from './mysql-lock.js';
import { Records } from './records.js';

const MIGRATION_WAIT_SECONDS = 120;

/** The first statement of a transaction. It is a write, so the transactions of all processes take turns. */
const takeTurn = (db: Knex): Knex.Raw =>
  db.raw(
    isMysql(db)
      ? 'insert into turnstile values (1) on duplicate key update id = 1'
      : 'delete from turnstile where 0',
  );

async function migrateAlone(db: Knex): Promise<void> {
  if (!isMysql(db)) {
    return db.transaction(async (alone) => {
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
  /** For reading outside a transaction. On SQLite, using it inside one would wait for ever. */
  readonly records: Records;

  private migrated = false;

  private constructor(private readonly db: Knex) {
    this.records = new Records(db);
  }

  /**
   * Connects and migrates.
   * @param mayWait says of a failure whether the store is wanted all the same; `lead` then migrates it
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

  private async migrate(): Promise<void> {
    if (!this.migrated && !(await isMigrated(this.db))) await migrateAlone(this.db);
    this.migrated = true;
  }

  /** All of the work is committed, or none. */
  transaction<Result>(work: (records: Records) => Promise<Result>): Promise<Result> {
    return this.db.transaction(async (db) => {
      await takeTurn(db);
      return work(new Records(db));
    });
  }

  /** The right to work as the daemon, or null while another has it. SQLite has no stand-by. */
  async lead(): Promise<Lock | null> {
    await this.migrate();
    if (isMysql(this.db)) return mysqlLock(this.db, 'rookery-daemon', 1);
    return { lost: new AbortController().signal, release: () => Promise.resolve() };
  }

  backUp(file: string, meter?: Meter): Promise<void> {
    return backUp(this.db, file, meter);
  }

  restore(file: string, meter?: Meter): Promise<void> {
    return restore(this.db, file, meter);
  }

  close(): Promise<void> {
    return this.db.destroy();
  }
}
