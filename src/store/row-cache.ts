import type { Knex } from 'knex';
import type { RowBuffer } from './row-buffer.js';

/** The rows of one query, by a value that they are looked up by. A transaction asks for each value once. */
export class RowCache<Row> {
  protected readonly known = new Map<string, Row[]>();

  constructor(
    protected readonly buffer: RowBuffer,
    /** Every table that the query reads. */
    readonly tables: string[],
    private readonly fetch: (values: string[]) => PromiseLike<Row[]>,
    protected readonly lookupOf: (row: Row) => string,
  ) {
    buffer.register(this);
  }

  /** The rows for all these values, in at most one query. They must not be changed. */
  async get(values: string[]): Promise<Row[]> {
    const wanted = [...new Set(values)];
    if (!this.buffer.isOn) return this.fetch(wanted);
    const missing = wanted.filter((value) => !this.known.has(value));
    const rows = missing.length > 0 ? await this.fetch(missing) : [];
    for (const value of missing) this.known.set(value, []);
    for (const row of rows) this.known.get(this.lookupOf(row))?.push(row);
    return wanted.flatMap((value) => this.known.get(value) ?? []);
  }

  clear(): void {
    this.known.clear();
  }
}

/** A table whose rows are looked up by the first column of their key, and written through the buffer. */
export class CachedTable<Row extends object> extends RowCache<Row> {
  constructor(
    buffer: RowBuffer,
    private readonly name: string,
    private readonly key: [keyof Row & string, ...(keyof Row & string)[]],
  ) {
    const fetch = (values: string[]): Knex.QueryBuilder => buffer.db(name).whereIn(key[0], values);
    super(buffer, [name], fetch, (row) => String(row[key[0]]));
  }

  private remember(row: Row): void {
    const value = this.lookupOf(row);
    const others = this.known.get(value)?.filter((old) => this.key.some((part) => old[part] !== row[part]));
    if (others) this.known.set(value, [...others, row]);
  }

  /** A table is written either by `insert` or by `replace`. */
  insert(row: Row): Promise<void> {
    this.remember(row);
    return this.buffer.write(this.name, row);
  }

  replace(row: Row): Promise<void> {
    this.remember(row);
    return this.buffer.write(this.name, row, this.key);
  }
}
