import type { Knex } from 'knex';

/** One statement may insert at most 500 rows on SQLite, as Knex writes it, and at most 16 MB on MySQL. */
const AT_ONCE = { rows: 200, characters: 1024 * 1024 };

const sizeOf = (row: object): number =>
  Object.values(row).reduce((sum: number, value) => sum + ((value as string | null)?.length ?? 0), 0);

/** With a `key`, a row replaces the one that has the same values in those columns. */
export async function insertAll(
  db: Knex,
  table: string,
  rows: readonly object[],
  key?: string[],
): Promise<void> {
  let [from, size] = [0, 0];
  for (const [at, row] of rows.entries()) {
    size += sizeOf(row);
    const next = rows[at + 1];
    if (next && at + 1 - from < AT_ONCE.rows && size + sizeOf(next) <= AT_ONCE.characters) continue;
    const insert = db(table).insert(rows.slice(from, at + 1));
    // To set the key again would have the database check every row that refers to it.
    const others = Object.keys(row).filter((column) => !key?.includes(column));
    await (key ? insert.onConflict(key).merge(others) : insert);
    [from, size] = [at + 1, 0];
  }
}
