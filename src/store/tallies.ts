import type { Knex } from 'knex';
import type { RowBuffer } from './row-buffer.js';
import { CachedTable } from './row-cache.js';

/** Times this far ahead are no sign of a wrong clock, since a mail server's clock differs a little from the judge's. */
const CLOCK_SLACK = 3_600_000;

export interface TallyLimit {
  now: number;
  since: number;
  most: number;
  /** How many to count at once. */
  count?: number;
}

interface Row {
  subject: string;
  kind: string;
  times: string;
}

/** Counts what somebody has done lately, for the limits. A tally is the list of the times at which he did it. */
export class Tallies {
  readonly rows: CachedTable<Row>;

  constructor(
    private readonly db: Knex,
    buffer: RowBuffer,
  ) {
    this.rows = new CachedTable<Row>(buffer, 'tallies', ['subject', 'kind']);
  }

  private async times(subject: string, kind: string): Promise<number[]> {
    const tally = (await this.rows.get([subject])).find((row) => row.kind === kind);
    return JSON.parse(tally?.times ?? '[]') as number[];
  }

  private save(subject: string, kind: string, times: number[]): Promise<void> {
    return this.rows.replace({ subject, kind, times: JSON.stringify(times) });
  }

  /** Gives whether the limit leaves room, and counts if it does. What was counted while the clock ran ahead is dropped. */
  async allow(subject: string, kind: string, { now, since, most, count = 1 }: TallyLimit): Promise<boolean> {
    const recent = (await this.times(subject, kind)).filter(
      (time) => time > since && time <= now + CLOCK_SLACK,
    );
    if (recent.length + count > most) return false;
    await this.save(subject, kind, [...recent, ...Array<number>(count).fill(now)]);
    return true;
  }

  /** Counts one more in a run that lasts until `reset`, and gives the run's length, up to `most + 1`. */
  async lengthen(subject: string, kind: string, most: number, now: number): Promise<number> {
    const run = [...(await this.times(subject, kind)).slice(0, most), now];
    await this.save(subject, kind, run);
    return run.length;
  }

  async reset(subject: string, kinds: string[]): Promise<void> {
    const hasAny = (await this.rows.get([subject])).some(({ kind }) => kinds.includes(kind));
    if (hasAny) await this.db('tallies').where({ subject }).whereIn('kind', kinds).delete();
  }

  /** Deletes the tallies that have counted nothing in a span of time that ends now. */
  async deleteIdle(since: number, now: number): Promise<void> {
    const rows = await this.db('tallies').select<Row[]>();
    for (const { subject, kind, times } of rows) {
      const isInUse = (JSON.parse(times) as number[]).some(
        (time) => time > since && time <= now + CLOCK_SLACK,
      );
      if (!isInUse) await this.db('tallies').where({ subject, kind }).delete();
    }
  }
}
