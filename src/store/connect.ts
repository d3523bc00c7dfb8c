import { closeSync, mkdirSync, openSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Database } from 'better-sqlite3';
import knex, { type Knex } from 'knex';

const BUSY_MS = 20_000;
const quiet = (): void => undefined;
/** Knex would otherwise put a failed query's values, which may be secrets, into its errors and onto stdout. */
const DISCREET = {
  compileSqlOnError: false,
  log: { warn: quiet, error: quiet, deprecate: quiet, debug: quiet },
};

export const isMysql = (db: Knex): boolean => (db.client as Knex.Client).driverName === 'mysql2';

function sqlite(filename: string): Knex {
  if (filename !== ':memory:') {
    mkdirSync(dirname(filename), { recursive: true });
    closeSync(openSync(filename, 'a', 0o600));
  }
  const afterCreate = (connection: Database, done: (error?: unknown) => void): void => {
    try {
      connection.pragma(`busy_timeout = ${BUSY_MS}`);
      connection.pragma('journal_mode = WAL');
      connection.pragma('synchronous = FULL');
      connection.pragma('foreign_keys = ON');
      done();
    } catch (error) {
      done(error);
    }
  };
  const pool = { min: 1, max: 1, afterCreate };
  return knex({
    ...DISCREET,
    client: 'better-sqlite3',
    connection: { filename },
    useNullAsDefault: true,
    pool,
  });
}

/** `sqlite:PATH` or `mysql://…`; mysql2 reads further options, such as `ssl`, from the URL's query. */
export function connect(url: string): Knex {
  if (url.startsWith('sqlite:')) return sqlite(url.slice('sqlite:'.length).replace(/^\/\/(?=\/)/, ''));
  const connection = { uri: url, charset: 'utf8mb4', enableKeepAlive: true } as Knex.MySql2ConnectionConfig;
  return knex({
    ...DISCREET,
    client: 'mysql2',
    connection,
    pool: { min: 0, max: 4 },
    acquireConnectionTimeout: BUSY_MS,
  });
}

const OUTAGE_CODES =
  /^(ECONN|EPIPE|ETIMEDOUT|EHOSTUNREACH|ENETUNREACH|ENOTFOUND|EAI_AGAIN|PROTOCOL_|SQLITE_(BUSY|LOCKED|FULL|IOERR|CANTOPEN|READONLY)|ER_(LOCK_|SERVER_SHUTDOWN|CON_COUNT|QUERY_INTERRUPTED|CONNECTION_KILLED|DISK_FULL|RECORD_FILE_FULL|OPTION_PREVENTS))/;

/** Whether the database failed, rather than what was asked of it. */
export function isOutage(error: unknown): boolean {
  const { code, fatal, name, message } = (error ?? {}) as Record<string, unknown>;
  return (
    fatal === true ||
    name === 'KnexTimeoutError' ||
    OUTAGE_CODES.test(String(code)) ||
    /connection is in closed state|Connection was killed|Transaction query already complete/.test(
      String(message),
    )
  );
}
