import type { Knex } from 'knex';
import { insertAll } from './insert-all.js';
import { asDocument, pack, unpack } from './packing.js';

/** A game of any kind: two documents, and the columns by which it is found. */
export interface StoredMatch {
  status: string;
  changedAt: number;
  isPublic: boolean;
  hasRoom: boolean;
  dueAt: number | null;
  record: unknown;
  sitting: unknown;
}

export interface StoredMember {
  accountId: string;
  seat: string | null;
  /** Null until the game counts for the standings. */
  won: boolean | null;
}

export interface StoredStep {
  step: number;
  openedAt: number;
  snapshot: unknown;
}

const columns = (match: StoredMatch): Record<string, unknown> => ({
  status: match.status,
  changed_at: match.changedAt,
  is_public: match.isPublic,
  has_room: match.hasRoom,
  due_at: match.dueAt,
  record: asDocument(match.record),
  sitting: match.sitting === null ? null : asDocument(match.sitting),
});

export class Matches {
  constructor(private readonly db: Knex) {}

  async find(id: string): Promise<{ record: unknown; sitting: unknown } | null> {
    const row = await this.db('matches')
      .where({ id })
      .first<{ record: string; sitting: string | null } | undefined>('record', 'sitting');
    return row
      ? { record: JSON.parse(row.record) as unknown, sitting: JSON.parse(row.sitting ?? 'null') as unknown }
      : null;
  }

  /** Reserves a name. `update` must follow in the same transaction. */
  async insert(id: string, ruleset: string, createdBy: string): Promise<void> {
    const blank = { status: 'forming', changedAt: 0, isPublic: false, hasRoom: false, dueAt: null };
    const row = columns({ ...blank, record: null, sitting: null });
    await this.db('matches').insert({ id, ruleset, created_by: createdBy, ...row });
  }

  async update(id: string, match: StoredMatch): Promise<void> {
    await this.db('matches').where({ id }).update(columns(match));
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

  /** The games with a free seat, the liveliest first. */
  withRoom(most: number): Promise<string[]> {
    return this.db('matches')
      .where({ has_room: true })
      .orderBy('changed_at', 'desc')
      .limit(most)
      .pluck<string[]>('id');
  }

  due(now: number): Promise<string[]> {
    return this.db('matches').where('due_at', '<=', now).orderBy('due_at').pluck<string[]>('id');
  }

  async postpone(id: string, until: number): Promise<void> {
    await this.db('matches').where({ id }).update({ due_at: until });
  }

  async addStep(id: string, { step, openedAt, snapshot }: StoredStep): Promise<void> {
    await this.db('steps').insert({ match_id: id, step, opened_at: openedAt, snapshot: pack(snapshot) });
  }

  async step(id: string, step: number): Promise<StoredStep | null> {
    const row = await this.db('steps')
      .where({ match_id: id, step })
      .first<{ opened_at: number; snapshot: Buffer } | undefined>('opened_at', 'snapshot');
    return row ? { step, openedAt: row.opened_at, snapshot: unpack(row.snapshot) } : null;
  }

  async addChapter(id: string, number: number, content: unknown): Promise<void> {
    await this.db('chapters').insert({ match_id: id, number, content: pack(content) });
  }

  /** Chapters are numbered from 1 without gaps; these are the ones after `after`. */
  async chapters(id: string, after: number = 0): Promise<unknown[]> {
    const query = this.db('chapters').where({ match_id: id }).where('number', '>', after).orderBy('number');
    return (await query.pluck<Buffer[]>('content')).map(unpack);
  }
}
