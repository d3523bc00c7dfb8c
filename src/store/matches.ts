import type { Knex } from 'knex';
import { insertAll } from './insert-all.js';
import { pack, storable, unpack } from './packing.js';
import type { RowBuffer } from './row-buffer.js';
import { CachedTable } from './row-cache.js';

/** A game of any kind: two JSON documents, and the columns by which it is found. */
export interface StoredMatch {
  status: string;
  changedAt: number;
  isPublic: boolean;
  hasRoom: boolean;
  dueAt: number | null;
  record: string;
  /** Null until the game has started. */
  sitting: string | null;
}

export interface StoredMember {
  accountId: string;
  seat: string | null;
  /** For operators' queries. Null unless a public game has ended with a winner. */
  won: boolean | null;
}

export interface StoredStep {
  step: number;
  openedAt: number;
  snapshot: unknown;
}

/** The `dueAt` of a match that can be played on at once. Each tick takes one such match. */
export const PLAY_IS_PENDING = -1;
/** The `dueAt` of a match in which a bot has a search to do. Its deadlines are looked at again after that. */
export const BOT_IS_THINKING = -2;

interface Row {
  id: string;
  changed_at: number;
  record: string;
  sitting: string | null;
  [column: string]: unknown;
}

const columns = (
  match: StoredMatch,
): Pick<Row, 'changed_at' | 'record' | 'sitting'> & Record<string, unknown> => ({
  status: match.status,
  changed_at: match.changedAt,
  is_public: match.isPublic,
  has_room: match.hasRoom,
  due_at: match.dueAt,
  record: storable(match.record),
  sitting: match.sitting && storable(match.sitting),
});

export class Matches {
  readonly rows: CachedTable<Row>;

  constructor(
    private readonly db: Knex,
    private readonly buffer: RowBuffer,
  ) {
    this.rows = new CachedTable<Row>(buffer, 'matches', ['id']);
  }

  async find(id: string): Promise<Pick<StoredMatch, 'record' | 'sitting' | 'changedAt'> | null> {
    const [row] = await this.rows.get([id]);
    return row ? { record: row.record, sitting: row.sitting, changedAt: row.changed_at } : null;
  }

  /** Reserves a name. `update` must follow in the same transaction. */
  async insert(id: string, ruleset: string, createdBy: string): Promise<void> {
    const blank = { status: 'forming', changedAt: 0, isPublic: false, hasRoom: false, dueAt: null };
    const row = columns({ ...blank, record: 'null', sitting: null });
    await this.db('matches').insert({ id, ruleset, created_by: createdBy, ...row });
  }

  async update(id: string, match: StoredMatch): Promise<void> {
    const [row] = await this.rows.get([id]);
    await this.rows.replace({ ...row, id, ...columns(match) });
  }

  async setMembers(id: string, members: StoredMember[]): Promise<void> {
    await this.db('members').where({ match_id: id }).delete();
    const rows = members.map(({ accountId, seat, won }) => ({
      match_id: id,
      account_id: accountId,
      seat,
      won,
    }));
    await insertAll(this.db, 'members', rows);
  }

  accountsIn(ids: string[]): Promise<string[]> {
    return this.db('members').whereIn('match_id', ids).pluck<string[]>('account_id');
  }

  unfinishedOf(accountId: string): Promise<string[]> {
    return this.db('members')
      .join('matches', 'matches.id', 'members.match_id')
      .where({ account_id: accountId })
      .whereNot({ status: 'finished' })
      .orderBy('id')
      .pluck<string[]>('id');
  }

  async unfinishedCreatedBy(accountId: string): Promise<number> {
    return (
      await this.db('matches').where({ created_by: accountId }).whereNot({ status: 'finished' }).pluck('id')
    ).length;
  }

  /** The games of these kinds with a free seat, the liveliest first. */
  withRoom(rulesets: string[], most: number): Promise<string[]> {
    return this.db('matches')
      .where({ has_room: true })
      .whereIn('ruleset', rulesets)
      .orderBy('changed_at', 'desc')
      .limit(most)
      .pluck<string[]>('id');
  }

  /** The matches with a reminder or deadline that is due, and then at most one whose play is pending. */
  async due(now: number): Promise<string[]> {
    const rows = await this.db('matches')
      .whereBetween('due_at', [PLAY_IS_PENDING, now])
      .orderBy('due_at')
      .select<{ id: string; due_at: number }[]>('id', 'due_at');
    const timed = rows.filter((row) => row.due_at !== PLAY_IS_PENDING);
    const pending = rows.filter((row) => row.due_at === PLAY_IS_PENDING);
    return [...timed, ...pending.slice(0, 1)].map(({ id }) => id);
  }

  /** Of the matches in which a bot is thinking and that have changed since that time, the one that has waited longest. */
  async nextThinking(changedSince: number): Promise<string | null> {
    const [id = null] = await this.db('matches')
      .where({ due_at: BOT_IS_THINKING })
      .where('changed_at', '>=', changedSince)
      .orderBy(['changed_at', 'id'])
      .limit(1)
      .pluck<string[]>('id');
    return id;
  }

  /** For a match that has nothing to think about after all. */
  async stopThinking(id: string, dueAt: number | null): Promise<void> {
    await this.db('matches').where({ id, due_at: BOT_IS_THINKING }).update({ due_at: dueAt });
  }

  async postpone(id: string, now: number, until: number): Promise<void> {
    await this.db('matches').where({ id }).update({ due_at: until, changed_at: now });
  }

  changedAfter(time: number): Promise<{ id: string; changedAt: number }[]> {
    return this.db('matches')
      .where('changed_at', '>', time)
      .select<{ id: string; changedAt: number }[]>('id', 'changed_at as changedAt');
  }

  /** Sets the match's own times that lie in the future to `now`. */
  async clampTimes(id: string, now: number): Promise<void> {
    await this.db('matches').where({ id }).update({ changed_at: now });
    await this.db('matches').where({ id }).where('due_at', '>', now).update({ due_at: now });
    await this.db('steps').where({ match_id: id }).where('opened_at', '>', now).update({ opened_at: now });
  }

  async addStep(id: string, { step, openedAt, snapshot }: StoredStep): Promise<void> {
    await this.buffer.write('steps', { match_id: id, step, opened_at: openedAt, snapshot: pack(snapshot) });
  }

  async step(id: string, step: number): Promise<StoredStep | null> {
    const row = await this.db('steps')
      .where({ match_id: id, step })
      .first<{ opened_at: number; snapshot: Buffer } | undefined>('opened_at', 'snapshot');
    return row ? { step, openedAt: row.opened_at, snapshot: unpack(row.snapshot) } : null;
  }

  async addLogBatch(id: string, number: number, content: unknown): Promise<void> {
    await this.buffer.write('chapters', { match_id: id, number, content: pack(content) });
  }

  /** Log batches are numbered from 1 without gaps. This gives the ones after `after`. */
  async logBatches(id: string, after: number = 0): Promise<unknown[]> {
    const query = this.db('chapters').where({ match_id: id }).where('number', '>', after).orderBy('number');
    return (await query.pluck<Buffer[]>('content')).map(unpack);
  }
}
