import type { Knex } from 'knex';
import { isMysql } from './connect.js';
import { insertAll } from './insert-all.js';
import { asDocument } from './packing.js';
import type { RowBuffer } from './row-buffer.js';

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;

/** Press has the last priority. Lower numbers are more urgent. */
export const PRESS_PRIORITY = 3;
/** A claimed mail is reserved for this long. After that, another process may take its claimer for dead. */
const LEASE = 10 * MINUTE;
/** No mail is put off for longer. */
export const LONGEST_DELAY = 60 * MINUTE;
/** Two processes' clocks may differ by this much. A time further ahead was stored while a clock was wrong. */
const CLOCK_SKEW = MINUTE;
const KEEP_SENT = 7 * DAY;

export interface QueuedMail {
  id: number;
  recipient: string;
  priority: number;
  /** How often it was refused. */
  attempts: number;
  /** How often other mail went while this one was refused, and when that first happened. */
  strikes: number;
  firstStrikeAt: number | null;
  /** Set while it is refused and no mail has gone since, so that the fault may be the account's. */
  stalledSince: number | null;
  content: unknown;
}

export interface Retry extends Pick<QueuedMail, 'id' | 'strikes' | 'firstStrikeAt' | 'stalledSince'> {
  at: number;
}

export interface StalledRecipient {
  recipient: string;
  since: number;
}

export interface Selection {
  /** A `stalled` mail is taken even before its next try is due. */
  which: 'all' | 'all but press' | 'press' | 'stalled';
  most: number;
  /** Recipients whose mail is left out. */
  except: string[];
}

export interface NewMail {
  /** Names the mail once its content is gone. */
  reference: string;
  recipient: string;
  priority: number;
  content: unknown;
  /** The seats whose question it holds. A seat's clock starts when that mail has left. */
  questions: { game: string; seat: string }[];
}

/** The mails that wait to be sent, and a row without content for each one that has left. */
export class Outbox {
  constructor(
    private readonly db: Knex,
    private readonly buffer: RowBuffer,
  ) {}

  async add({ content, questions, ...mail }: NewMail): Promise<void> {
    const row = { ...mail, attempts: 0, next_try_at: 0, leased_until: 0, content: asDocument(content) };
    if (questions.length === 0) return this.buffer.write('outbox', row);
    // Its id is needed, so this row cannot wait.
    const [id] = await this.db('outbox').insert(row);
    for (const { game, seat } of questions)
      await this.buffer.write('questions', { match_id: game, seat, outbox_id: id }, ['match_id', 'seat']);
  }

  private unsent(): Knex.QueryBuilder {
    return this.db('outbox').whereNull('sent_at');
  }

  private unclaimed(now: number): Knex.QueryBuilder {
    return this.unsent().whereNotBetween('leased_until', [now + 1, now + LEASE + CLOCK_SKEW]);
  }

  private ready(now: number): Knex.QueryBuilder {
    return this.unclaimed(now).whereNotBetween('next_try_at', [now + 1, now + LONGEST_DELAY + CLOCK_SKEW]);
  }

  async isEmpty(): Promise<boolean> {
    return (await this.unsent().first<unknown>('id')) === undefined;
  }

  async anyReady(now: number): Promise<boolean> {
    return (await this.ready(now).first<unknown>('id')) !== undefined;
  }

  private selected(which: Selection['which'], now: number): Knex.QueryBuilder {
    switch (which) {
      case 'all':
        return this.ready(now).orderBy('id');
      case 'all but press':
        return this.ready(now).where('priority', '<', PRESS_PRIORITY).orderBy(['priority', 'id']);
      case 'press':
        return this.ready(now).where('priority', '>=', PRESS_PRIORITY).orderBy('id');
      case 'stalled':
        return this.unclaimed(now).whereNotNull('stalled_since').orderBy(['attempts', 'id']);
    }
  }

  /** Reserves mails to send, so that no other process sends them meanwhile. */
  async claim({ which, most, except }: Selection, now: number): Promise<QueuedMail[]> {
    if (most <= 0) return [];
    const rows = await this.selected(which, now)
      .whereNotIn('recipient', except)
      .limit(most)
      .select<(QueuedMail & { content: string })[]>(
        ...['id', 'recipient', 'priority', 'attempts', 'strikes', 'content'],
        ...['first_strike_at as firstStrikeAt', 'stalled_since as stalledSince'],
      );
    await this.update(
      rows.map(({ id }) => id),
      { leased_until: now + LEASE },
    );
    return rows.map((row) => ({ ...row, content: JSON.parse(row.content) as unknown }));
  }

  private async update(ids: number[], values: object): Promise<void> {
    if (ids.length > 0) await this.db('outbox').whereIn('id', ids).update(values);
  }

  /** The server took these mails, or the judge gave up on them. */
  async settle(ids: number[], now: number): Promise<void> {
    const settled = { sent_at: now, leased_until: 0, content: null };
    if (isMysql(this.db)) return this.update(ids, settled);
    // SQLite frees a page when its rows are deleted, but not when they shrink, so the rows are written anew.
    const rows = await this.db('outbox').whereIn('id', ids).select<object[]>();
    await this.db('outbox').whereIn('id', ids).delete();
    await insertAll(
      this.db,
      'outbox',
      rows.map((row) => ({ ...row, ...settled })),
    );
  }

  putOff({ id, at, strikes, firstStrikeAt, stalledSince }: Retry): Promise<void> {
    return this.update([id], {
      next_try_at: at,
      leased_until: 0,
      attempts: this.db.raw('attempts + 1'),
      strikes,
      first_strike_at: firstStrikeAt,
      stalled_since: stalledSince,
    });
  }

  release(ids: number[]): Promise<void> {
    return this.update(ids, { leased_until: 0 });
  }

  /** For a daemon that starts: every mail is due at once, also those that the previous one had claimed. */
  async releaseAll(): Promise<void> {
    await this.unsent().update({ leased_until: 0, next_try_at: 0 });
  }

  stalledRecipients(): Promise<StalledRecipient[]> {
    return this.unsent()
      .whereNotNull('stalled_since')
      .groupBy('recipient')
      .select('recipient')
      .min({ since: 'stalled_since' }) as Promise<StalledRecipient[]>;
  }

  /** Another mail was sent, so the account works. A failure is counted against each stalled mail, which is retried at once. */
  async resumeStalled(now: number): Promise<void> {
    await this.unsent()
      .whereNotNull('stalled_since')
      .update({
        stalled_since: null,
        next_try_at: 0,
        strikes: this.db.raw('strikes + 1'),
        first_strike_at: this.db.raw('coalesce(first_strike_at, ?)', [now]),
      });
  }

  private async count(query: Knex.QueryBuilder): Promise<number> {
    return Number((await query.count({ n: '*' }).first<{ n: number }>()).n);
  }

  /** How much of the daily quota is spent: the mails sent in the last 24 hours, and those being sent. */
  async spentToday(now: number): Promise<number> {
    const sent = this.db('outbox').whereBetween('sent_at', [now - DAY + 1, now + CLOCK_SKEW]);
    const claimed = this.unsent().whereBetween('leased_until', [now + 1, now + LEASE + CLOCK_SKEW]);
    return (await this.count(sent)) + (await this.count(claimed));
  }

  waiting(): Promise<number> {
    return this.count(this.unsent());
  }

  /** The content of the oldest mail that is not press and has never been tried. */
  async oldestUntried(): Promise<unknown> {
    const row = await this.unsent()
      .where({ attempts: 0 })
      .where('priority', '<', PRESS_PRIORITY)
      .orderBy('id')
      .first<{ content: string } | undefined>('content');
    return row ? JSON.parse(row.content) : null;
  }

  /** Deletes the rows of mails sent over a week ago or in the future, except each seat's latest question. */
  async prune(now: number): Promise<void> {
    for (const [comparison, time] of [
      ['<', now - KEEP_SENT],
      ['>', now + CLOCK_SKEW],
    ] as const) {
      await this.db('outbox')
        .where('sent_at', comparison, time)
        .whereNotIn('id', this.db('questions').select('outbox_id'))
        .delete();
    }
  }

  /** Whether the mail is a seat's latest question, in a game that is not over. */
  async holdsClock(id: number): Promise<boolean> {
    const questions = this.db('questions')
      .join('matches', 'matches.id', 'questions.match_id')
      .where({ outbox_id: id })
      .whereNot({ status: 'finished' });
    return (await this.count(questions)) > 0;
  }

  /** When each seat's latest question left, but never later than `now`; null for one that has not left. */
  async questionsSent(matchId: string, now: number): Promise<Record<string, number | null>> {
    const rows = await this.db('questions')
      .join('outbox', 'outbox.id', 'questions.outbox_id')
      .where({ match_id: matchId })
      .select<{ seat: string; sentAt: number | null }[]>('seat', 'sent_at as sentAt');
    return Object.fromEntries(
      rows.map(({ seat, sentAt }) => [seat, sentAt === null ? null : Math.min(sentAt, now)]),
    );
  }
}
