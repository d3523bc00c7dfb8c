/** Writes the tables that show a game's board to an operator's queries. The game supplies the rows. */
import { hash } from 'node:crypto';
import type { Knex } from 'knex';
import { insertAll } from './insert-all.js';
import type { RowBuffer } from './row-buffer.js';

type Row = Record<string, string | number | boolean | null>;
export type Rows = Record<string, Row[]>;

/** A digest of each table's rows, as last written. */
export type Digests = Record<string, string>;

const digest = (rows: Row[]): string => hash('sha1', JSON.stringify(rows), 'base64url').slice(0, 16);

/** Other tables refer to these, so their rows are updated by key and never deleted. */
const PARENT_KEYS: Record<string, string[]> = { games: ['id'], houses: ['game_id', 'house_id'] };

export class Boards {
  constructor(
    private readonly db: Knex,
    private readonly buffer: RowBuffer,
  ) {}

  /** Rewrites the tables whose rows have changed. `players` has the account in each seat. */
  async write(
    id: string,
    tables: Rows,
    players: Record<string, string | null>,
    written: Digests,
  ): Promise<Digests> {
    const digests: Digests = {};
    for (const [table, plain] of Object.entries(tables)) {
      const rows = plain.map((row): Row => {
        if (table === 'games') return { id, ...row };
        return {
          game_id: id,
          ...row,
          ...(table === 'houses' ? { player_id: players[String(row.house_id)] ?? null } : {}),
        };
      });
      digests[table] = digest(rows);
      if (digests[table] === written[table]) continue;
      const key = PARENT_KEYS[table];
      if (key) for (const row of rows) await this.buffer.write(table, row, key);
      else {
        await this.buffer.flush(Object.keys(PARENT_KEYS));
        await this.db(table).where({ game_id: id }).delete();
        await insertAll(this.db, table, rows);
      }
    }
    return digests;
  }

  /** Updates the tables of areas and cards from a game's data. If nothing has changed, it costs one query. */
  async writeStatic(ruleset: string, tables: Rows): Promise<void> {
    const mark = { ruleset, digest: digest(Object.values(tables).flat()) };
    if (await this.db('static_digests').where(mark).first()) return;
    for (const [table, rows] of Object.entries(tables)) {
      if (rows[0] && 'id' in rows[0]) await this.db(table).insert(rows).onConflict(['edition', 'id']).merge();
      else {
        await this.db(table).where({ edition: ruleset }).delete();
        await insertAll(this.db, table, rows);
      }
    }
    await this.db('static_digests').insert(mark).onConflict('ruleset').merge();
  }
}
