/** SQLite through libsql, which ships its binaries and so needs no compiler and no install script. */
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import type { Knex } from 'knex';
// @ts-expect-error Knex has no types for its dialects.
import untypedClient from 'knex/lib/dialects/better-sqlite3/index.js';
import type Libsql from 'libsql';
import { LRUCache } from 'lru-cache';

interface Query {
  response?: unknown;
}

/** The methods of Knex's better-sqlite3 client that are replaced here. Knex has no types for them. */
interface BetterSqliteClient {
  connectionSettings: { filename: string };
  _query(connection: Connection, query: Query): Promise<Query>;
}

const require = createRequire(import.meta.url);
const BetterSqliteClient = untypedClient as new () => BetterSqliteClient;

/** How long a write waits for another process's transaction. */
const BUSY_MS = 20_000;
const PRAGMAS = [
  `busy_timeout = ${BUSY_MS}`,
  'journal_mode = WAL',
  'synchronous = FULL',
  'foreign_keys = ON',
];

const CACHED_SQL_CHARACTERS = 100_000;
/** These statements are not cached: a cached one keeps stale columns, and a pragma may act only when it is compiled. */
const CHANGES_SCHEMA = /^\s*(?:create|alter|drop|pragma)\b/i;

/** SQLite's primary result codes for a fault of the disk or of a lock. */
const OUTAGES = { PERM: 3, BUSY: 5, LOCKED: 6, READONLY: 8, IOERR: 10, FULL: 13, CANTOPEN: 14, PROTOCOL: 15 };

/** libsql has no name for some extended result codes. The low byte of their number is the primary code. */
function hasCode(error: unknown, name: keyof typeof OUTAGES): boolean {
  const { code, rawCode } = (error ?? {}) as { code?: unknown; rawCode?: number };
  return String(code).startsWith(`SQLITE_${name}`) || Number(rawCode) % 256 === OUTAGES[name];
}

export const isSqliteOutage = (error: unknown): boolean =>
  Object.keys(OUTAGES).some((name) => hasCode(error, name as keyof typeof OUTAGES));

function openFile(Database: typeof Libsql, filename: string): Libsql.Database {
  try {
    return new Database(filename);
  } catch (cause) {
    // libsql gives this one error no code.
    throw Object.assign(new Error(`${filename} cannot be opened.`, { cause }), { code: 'SQLITE_CANTOPEN' });
  }
}

/** libsql returns a blob as an ArrayBuffer. The store expects a Buffer, as mysql2 gives it. */
function convertBlobs(rows: Record<string, unknown>[]): void {
  for (const row of rows) {
    for (const column in row) {
      const value = row[column];
      if (value instanceof ArrayBuffer) row[column] = Buffer.from(value);
    }
  }
}

/** What Knex needs of a connection. Compiling a query costs more than running it, so statements are kept. */
class Connection {
  /** libsql cannot reset a statement that timed out on a lock, and its connection can then commit nothing. */
  isStuck = false;

  private readonly statements = new LRUCache<string, Libsql.Statement>({
    maxSize: CACHED_SQL_CHARACTERS,
    sizeCalculation: (_, sql) => sql.length,
    memoMethod: (sql) => this.database.prepare(sql),
  });

  constructor(private readonly database: Libsql.Database) {
    for (const pragma of PRAGMAS) database.exec(`pragma ${pragma}`);
  }

  prepare(sql: string): Libsql.Statement {
    if (!CHANGES_SCHEMA.test(sql)) return this.statements.memo(sql);
    this.statements.clear();
    return this.database.prepare(sql);
  }

  /** libsql really closes only once its statements are collected, so the log is folded into the file here. */
  close(): void {
    try {
      this.database.exec('pragma busy_timeout = 0; pragma wal_checkpoint(truncate)');
    } finally {
      this.database.close();
    }
  }
}

class LibsqlClient extends BetterSqliteClient {
  _driver(): typeof Libsql {
    return require('libsql') as typeof Libsql;
  }

  async acquireRawConnection(): Promise<Connection> {
    return new Connection(openFile(this._driver(), this.connectionSettings.filename));
  }

  validateConnection(connection: Connection): boolean {
    return !connection.isStuck;
  }

  override async _query(connection: Connection, query: Query): Promise<Query> {
    try {
      await super._query(connection, query);
    } catch (error) {
      if (hasCode(error, 'BUSY')) connection.isStuck = true;
      throw error;
    }
    if (Array.isArray(query.response)) convertBlobs(query.response as Record<string, unknown>[]);
    return query;
  }
}

/** The database holds every secret, so only its owner may read a new one. */
export function createSqliteFile(filename: string): void {
  if (filename === ':memory:' || existsSync(filename)) return;
  mkdirSync(dirname(filename), { recursive: true });
  writeFileSync(filename, '', { flag: 'a', mode: 0o600 });
}

export const sqliteConfig = (filename: string): Knex.Config => ({
  client: LibsqlClient as unknown as typeof Knex.Client,
  connection: { filename },
  useNullAsDefault: true,
  pool: { min: 1, max: 1 },
});
