import type { Knex } from 'knex';

/** SQLite takes at most 500 rows in one statement of Knex's. */
const ROWS_AT_ONCE = 200;

export async function insertAll(db: Knex, table: string, rows: readonly object[]): Promise<void> {
  for (let at = 0; at < rows.length; at += ROWS_AT_ONCE)
    await db(table).insert(rows.slice(at, at + ROWS_AT_ONCE));
}
