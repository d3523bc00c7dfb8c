import { closeSync, mkdirSync, openSync } from 'node:fs';
import type { Socket } from 'node:net';
import { dirname } from 'node:path';
import type { Database, Statement } from 'better-sqlite3';
import knex, { type Knex } from 'knex';
import type { Connection } from 'mysql2';

const BUSY_MS = 20_000;
/** SQLite's own default. The driver's 16 MB would hold pages that the system has cached already. */
const CACHE_KB = 2_000;
const quiet = (): void => undefined;
/** Knex would otherwise put a failed query's values, which may be secrets, into its errors and onto stdout. */
const DISCREET = {
  compileSqlOnError: false,
  log: { warn: quiet, error: quiet, deprecate: quiet, debug: quiet },
};

export const isMysql = (db: Knex): boolean => (db.client as Knex.Client).driverName === 'mysql2';

const MOST_STATEMENTS = 500;

/** Knex has SQLite compile every query anew, which costs more than running most of them. */
function reuseStatements(connection: Database): void {
  const compile = connection.prepare.bind(connection);
  const statements = new Map<string, Statement>();
  const prepare = (sql: string): Statement => {
    if (statements.size >= MOST_STATEMENTS) statements.clear();
    // A pragma may take effect as it is compiled.
    const statement = (!/^pragma/i.test(sql) && statements.get(sql)) || compile(sql);
    statements.set(sql, statement);
    return statement;
  };
  Object.assign(connection, { prepare });
}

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
      connection.pragma(`cache_size = -${CACHE_KB}`);
      reuseStatements(connection);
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

/** The server drops a connection that is idle this long, and with it the transaction of a machine that has died. */
const IDLE_SECONDS = 10;
/** A server that owes an answer for this long has vanished. It gives up waiting for a lock after 50 s. */
const SILENCE_MS = 120_000;

const LOOPBACK = /^(?:localhost|127(?:\.\d+){3}|\[::1\])$/;

function mysql(uri: string): Knex {
  // MySQL logs nobody in without TLS or its public key. Fetching that key is safe only where nobody is in between.
  const key = LOOPBACK.test(new URL(uri).hostname) ? { allowPublicKeyRetrieval: true } : {};
  const afterCreate = (
    connection: Connection & { stream: Socket },
    done: (error?: unknown) => void,
  ): void => {
    connection.stream.setTimeout(SILENCE_MS, () => connection.stream.destroy());
    connection.query(`set session wait_timeout = ${IDLE_SECONDS}`, (error) => done(error));
  };
  return knex({
    ...DISCREET,
    client: 'mysql2',
    connection: { uri, charset: 'utf8mb4', ...key } as Knex.MySql2ConnectionConfig,
    pool: { min: 0, max: 4, idleTimeoutMillis: (IDLE_SECONDS / 2) * 1000, afterCreate },
    acquireConnectionTimeout: BUSY_MS,
  });
}

/** `sqlite:PATH` or `mysql://…`; mysql2 reads further options, such as `ssl`, from the URL's query. */
export const connect = (url: string): Knex =>
  url.startsWith('sqlite:') ? sqlite(url.slice('sqlite:'.length).replace(/^\/\/(?=\/)/, '')) : mysql(url);

const OUTAGE_CODES =
  /^(ECONN|EPIPE|ETIMEDOUT|EHOSTUNREACH|ENETUNREACH|ENOTFOUND|EAI_AGAIN|PROTOCOL_|SQLITE_(BUSY|LOCKED|FULL|IOERR|CANTOPEN|READONLY)|ER_(LOCK_|SERVER_SHUTDOWN|CON_COUNT|QUERY_INTERRUPTED|CONNECTION_KILLED|CLIENT_INTERACTION|NET_(READ|ERROR|WRITE)|TOO_MANY_USER|READ_ONLY|DISK_FULL|RECORD_FILE_FULL|OPTION_PREVENTS))/;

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
