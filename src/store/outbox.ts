import type { Knex } from 'knex';
import { asDocument } from './packing.js';

export interface Queued {
  id: number;
  recipient: string;
  attempts: number;
  content: unknown;
}

export interface Claim {
  now: number;
  until: number;
  most: number;
  /** Under a quota the urgent mails go first; otherwise all go in the order written. */
  byPriority: boolean;
}

export class Outbox {
  constructor(private readonly db: Knex) {}

  /** `reference` names the mail once its content is gone. */
  async add(reference: string, recipient: string, priority: number, content: unknown): Promise<number> {
    const fresh = { attempts: 0, next_try_at: 0, leased_until: 0, content: asDocument(content) };
    const [id] = await this.db('outbox').insert({ reference, recipient, priority, ...fresh });
    return Number(id);
  }

  private ready(now: number): Knex.QueryBuilder {
    return this.db('outbox')
      .whereNull('sent_at')
      .where('next_try_at', '<=', now)
      .where('leased_until', '<=', now);
  }

  async anyReady(now: number): Promise<boolean> {
    return (await this.ready(now).first<unknown>('id')) !== undefined;
  }

  /** Takes mails to send, so that no other process sends them meanwhile. */
  async claim({ now, until, most, byPriority }: Claim): Promise<Queued[]> {
    const rows = await this.ready(now)
      .orderBy(byPriority ? ['priority', 'id'] : ['id'])
      .limit(most)
      .select<(Queued & { content: string })[]>('id', 'recipient', 'attempts', 'content');
    await this.db('outbox')
      .whereIn(
        'id',
        rows.map(({ id }) => id),
      )
      .update({ leased_until: until });
    return rows.map((row) => ({ ...row, content: JSON.parse(row.content) as unknown }));
  }

  /** The server took these, or refused them for good. */
  async settle(ids: number[], now: number): Promise<void> {
    await this.db('outbox').whereIn('id', ids).update({ sent_at: now, content: null });
  }

  async retryAt(id: number, time: number): Promise<void> {
    await this.db('outbox')
      .where({ id })
      .update({ next_try_at: time, leased_until: 0, attempts: this.db.raw('attempts + 1') });
  }

  async release(ids: number[]): Promise<void> {
    await this.db('outbox').whereIn('id', ids).update({ leased_until: 0 });
  }

  /** For a daemon that starts: whatever its dead forerunner had in hand is free again. */
  async releaseAll(): Promise<void> {
    await this.db('outbox').whereNull('sent_at').update({ leased_until: 0, next_try_at: 0 });
  }

  private async count(query: Knex.QueryBuilder): Promise<number> {
    return Number((await query.count({ n: '*' }).first<{ n: number }>()).n);
  }

  /** Mails sent since then, and those that some process has in hand. */
  async spentSince(since: number, now: number): Promise<number> {
    const inHand = this.db('outbox').whereNull('sent_at').where('leased_until', '>', now);
    return (await this.count(this.db('outbox').where('sent_at', '>', since))) + (await this.count(inHand));
  }

  waiting(): Promise<number> {
    return this.count(this.db('outbox').whereNull('sent_at'));
  }

  /** Notes which mail carries a seat's question, since its clock starts when that mail has left. */
  async carriesQuestion(outboxId: number, matchId: string, seat: string): Promise<void> {
    const row = { match_id: matchId, seat, outbox_id: outboxId };
    await this.db('questions').insert(row).onConflict(['match_id', 'seat']).merge();
  }

  /** When each seat's latest question left; null for one that has not. */
  async questionsSent(matchId: string): Promise<Record<string, number | null>> {
    const rows = await this.db('questions')
      .join('outbox', 'outbox.id', 'questions.outbox_id')
      .where({ match_id: matchId })
      .select<{ seat: string; sent_at: number | null }[]>('seat', 'sent_at');
    return Object.fromEntries(rows.map((row) => [row.seat, row.sent_at]));
  }
}
