/**
 * Saves a transaction its round trips. Rows that it has read are remembered, and rows that it writes wait, to be
 * written together. No query can tell: the rows that wait for a table are written before any statement that names it.
 * Outside a transaction nothing is remembered and nothing waits.
 */
import type { Knex } from 'knex';
import { insertAll } from './insert-all.js';

/** The rows that wait for one table. Without a `key` they are inserted; with one they replace what is there. */
interface Waiting {
  key: string[] | undefined;
  rows: Map<string | number, object>;
}

/** What Knex's client is given to run. Knex has no type for it. */
interface Statement {
  sql: string;
  method: string;
}

interface Cache {
  /** The tables from which its rows are read. */
  tables: string[];
  clear(): void;
}

const onlyReads = ({ method }: Statement): boolean => ['select', 'first', 'pluck'].includes(method);

/** Both dialects put a table's name in backticks. */
const names = ({ sql }: Statement, table: string): boolean => sql.includes(`\`${table}\``);

export class RowBuffer {
  readonly isOn: boolean;
  private readonly caches: Cache[] = [];
  private waiting = new Map<string, Waiting>();
  private isFlushing = false;
  /** A savepoint has been asked for, and nothing has been written since. */
  private isSavepointDue = false;

  constructor(readonly db: Knex) {
    this.isOn = db.isTransaction === true;
    if (this.isOn) this.watchStatements();
  }

  /** Each transaction has a client of its own, through which all its statements pass. */
  private watchStatements(): void {
    const client = this.db.client as {
      query(connection: unknown, statement: Statement | string): Promise<unknown>;
    };
    const run = client.query.bind(client);
    client.query = async (connection, statement): Promise<unknown> => {
      // The commit and the rollback come as plain text.
      if (typeof statement === 'string') return run(connection, statement);
      if (!this.isFlushing) await this.prepareFor(statement);
      if (this.isSavepointDue && !onlyReads(statement)) {
        this.isSavepointDue = false;
        await run(connection, 'savepoint mark');
      }
      return run(connection, statement);
    };
  }

  private async prepareFor(statement: Statement): Promise<void> {
    await this.flush([...this.waiting.keys()].filter((table) => names(statement, table)));
    if (onlyReads(statement)) return;
    for (const cache of this.caches) if (cache.tables.some((table) => names(statement, table))) cache.clear();
  }

  /** Has the cache cleared whenever a statement changes one of its tables. */
  register(cache: Cache): void {
    this.caches.push(cache);
  }

  /** Inserts a row. With a `key`, which must be the same for all rows of a table, it replaces the row of that key. */
  async write<Row extends object>(table: string, row: Row, key?: (keyof Row & string)[]): Promise<void> {
    if (!this.isOn) return insertAll(this.db, table, [row], key);
    const waiting: Waiting = this.waiting.get(table) ?? { key, rows: new Map() };
    waiting.rows.set(key ? JSON.stringify(key.map((column) => row[column])) : waiting.rows.size, row);
    this.waiting.set(table, waiting);
  }

  /** Writes the rows that wait. A statement that depends on a table through a foreign key alone must ask for this. */
  async flush(tables: string[] = [...this.waiting.keys()]): Promise<void> {
    for (const table of tables.filter((name) => this.waiting.has(name))) {
      const { key, rows } = this.waiting.get(table) as Waiting;
      this.waiting.delete(table);
      this.isFlushing = true;
      await insertAll(this.db, table, [...rows.values()], key).finally(() => (this.isFlushing = false));
    }
  }

  /**
   * Marks this point of the transaction, and gives the function that undoes all that is written after it. The database
   * is told only before the next statement that writes, so a mail whose rows all wait costs no round trip.
   */
  savepoint(): () => Promise<void> {
    this.isSavepointDue = true;
    // The rollback also undoes earlier rows that were written only after the mark, so those must wait again.
    const waiting = [...this.waiting].map(([table, { key, rows }]): [string, Waiting] => [
      table,
      { key, rows: new Map(rows) },
    ]);
    return async () => {
      if (!this.isSavepointDue) await this.db.raw('rollback to savepoint mark');
      this.waiting = new Map(waiting);
      for (const cache of this.caches) cache.clear();
    };
  }
}
