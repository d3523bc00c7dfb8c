import type { Knex } from 'knex';

/** Counts what somebody has done lately, for the limits. */
export class Tallies {
  constructor(private readonly db: Knex) {}

  /** Counts one more and says true, unless there have been `most` since `since`. */
  async allow(
    subject: string,
    kind: string,
    { now, since, most }: { now: number; since: number; most: number },
  ): Promise<boolean> {
    const row = await this.db('tallies')
      .where({ subject, kind })
      .first<{ times: string } | undefined>('times');
    const recent = (JSON.parse(row?.times ?? '[]') as number[]).filter((time) => time > since);
    if (recent.length >= most) return false;
    const times = JSON.stringify([...recent, now]);
    if (row) await this.db('tallies').where({ subject, kind }).update({ times });
    else await this.db('tallies').insert({ subject, kind, times });
    return true;
  }

  /** Counts one more in a run that lasts until `reset`, and gives the run's length, up to `most + 1`. */
  async lengthen(subject: string, kind: string, most: number): Promise<number> {
    const row = await this.db('tallies')
      .where({ subject, kind })
      .first<{ times: string } | undefined>('times');
    const run = [...(JSON.parse(row?.times ?? '[]') as number[]).slice(0, most), 0];
    await this.db('tallies')
      .insert({ subject, kind, times: JSON.stringify(run) })
      .onConflict(['subject', 'kind'])
      .merge();
    return run.length;
  }

  async reset(subject: string, kinds: string[]): Promise<void> {
    await this.db('tallies').where({ subject }).whereIn('kind', kinds).delete();
  }
}
