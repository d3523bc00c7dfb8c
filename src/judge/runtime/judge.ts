import { createHash } from 'node:crypto';
import type { Logger } from 'pino';
import { DAY, HOUR, MINUTE } from '../../language/time.js';
import { LIMITS } from '../../mail/limits.js';
import { wording } from '../../reports/wording.js';
import { isOutage } from '../../store/connect.js';
import type { Store } from '../../store/store.js';
import { runClock } from '../commands/deadlines.js';
import { correctClocks } from '../matches/clock-correction.js';
import type { OpenMatch } from '../matches/open-match.js';
import { prune } from '../matches/prune.js';
import { saveResult } from '../matches/result.js';
import type { Transaction } from '../matches/transaction.js';
import type { JudgeConfig } from '../model/config.js';
import type { PageForm, PageReceipt } from '../model/page-form.js';
import type { Delivery } from '../model/received-mail.js';
import type { Handling, Notice } from '../model/results.js';
import { adminNotices, handleEvent } from '../pipeline/handle-event.js';
import { handleBacklog } from '../pipeline/handle-backlog.js';
import { handleForm } from '../pipeline/handle-form.js';
import { handleMail } from '../pipeline/handle-mail.js';
import { read } from '../pipeline/read.js';
import { setAsideNotices, shortKey } from '../pipeline/set-aside.js';
import { faultOf } from './loggable-error.js';

/** The clocks of two machines that share a database may differ by this much without either being wrong. */
const CLOCK_SLACK = 5 * MINUTE;

const MAILS_PER_COMMIT = 20;

const hashOf = ({ raw }: Delivery): string => createHash('sha256').update(raw).digest('hex');

/** Takes mail and runs the deadlines. The mail that it writes waits in the outbox, from which `Courier` sends it. */
export class Judge {
  /**
   * Until one new mail has succeeded, each attempt is recorded before it is made, so that a crash counts as a failure.
   * Later mails save that commit. If one of them crashes the judge, it is the first mail after the restart.
   */
  private countsAttemptsFirst = true;
  /** If the database failed during an attempt, that attempt is on record although the mail was not at fault. */
  private miscounted: { hash: string; failures: number } | null = null;
  /** A mail that crashed the judge is among the first after the restart. They go one by one, so that it is found. */
  private mailsToTakeAlone = MAILS_PER_COMMIT;
  private prunedAt = -Infinity;
  private correctedAt = -Infinity;

  constructor(
    readonly config: JudgeConfig,
    readonly store: Store,
    private readonly log: Logger,
  ) {}

  /** Runs work in one transaction, together with the mails that its changes to games cause. */
  async transaction<Result>(work: (tx: Transaction) => Promise<Result>): Promise<Result> {
    const { result } = await handleEvent(this.config, this.store, async (tx) => ({
      result: await work(tx),
      notices: [],
    }));
    return result;
  }

  /** Like `transaction`, for work that gives notices to be mailed. */
  async notify(work: (tx: Transaction) => Promise<Notice[]>): Promise<void> {
    await handleEvent(this.config, this.store, async (tx) => ({ notices: await work(tx) }));
  }

  private async apply(delivery: Delivery, hash: string, hasAttemptsOnRecord: boolean): Promise<Handling> {
    const troubleKey = hasAttemptsOnRecord ? hash : undefined;
    const [handling, { sender }] = await handleMail(this.config, this.store, { ...delivery, troubleKey });
    if (handling !== 'repeat') this.countsAttemptsFirst = false;
    this.log.info({ mail: shortKey(hash), from: sender?.id, handling }, 'mail handled');
    return handling;
  }

  private async setAside({ raw, cursor }: Delivery, hash: string): Promise<void> {
    const head = await read(this.config, { raw, oversize: raw.length }).catch(() => null);
    await this.notify(async (tx) => {
      if (cursor) await tx.records.inbox.moveCursor(cursor);
      return (await tx.records.inbox.setAside(hash, raw)) ? setAsideNotices(tx, head, hash) : [];
    });
    this.log.error({ mail: shortKey(hash) }, 'mail set aside');
  }

  /** Applies a mail exactly once, or sets it aside after three failures. Throws only if the database is away. */
  async take(delivery: Delivery): Promise<Handling | 'set aside'> {
    const hash = hashOf(delivery);
    const { inbox } = this.store.records;
    const arrivedAt = delivery.arrivedAt ?? this.config.clock();
    const miscounted = this.miscounted?.hash === hash ? this.miscounted : null;
    let failures = miscounted?.failures ?? (await inbox.failures(hash));
    this.miscounted = null;
    try {
      while (failures < LIMITS.attempts) {
        if (this.countsAttemptsFirst) await inbox.setFailures(hash, failures + 1, arrivedAt);
        try {
          return await this.apply(
            delivery,
            hash,
            this.countsAttemptsFirst || failures > 0 || miscounted !== null,
          );
        } catch (error) {
          if (isOutage(error)) throw error;
          this.log.error({ mail: shortKey(hash), fault: faultOf(error) }, 'mail failed');
          const fault = error instanceof Error ? (error.stack ?? error.message) : String(error);
          await inbox.setFailures(hash, failures + 1, arrivedAt, fault);
          failures += 1;
        }
      }
    } catch (error) {
      await inbox.setFailures(hash, failures, arrivedAt).catch(() => (this.miscounted = { hash, failures }));
      throw error;
    }
    await this.setAside(delivery, hash);
    return 'set aside';
  }

  /** Applies as many of the mails, from the first on, as can share a commit. Gives how many that was. */
  private async takeTogether(deliveries: Delivery[]): Promise<number> {
    const hashes = deliveries.map(hashOf);
    const troubled = await this.store.records.inbox.troubled(hashes);
    if (troubled.length > 0) return 0;
    const handled = await handleBacklog(this.config, this.store, deliveries).catch((error: unknown) => {
      if (isOutage(error)) throw error;
      // The mails' rows are written together, so it is not known whose was refused.
      this.log.warn({ fault: faultOf(error) }, 'a batch failed; its mails are taken one by one');
      this.mailsToTakeAlone = deliveries.length;
      return [];
    });
    for (const [at, [handling, { sender }]] of handled.entries())
      this.log.info({ mail: shortKey(hashes[at] ?? ''), from: sender?.id, handling }, 'mail handled');
    return handled.length;
  }

  /** Like `take`, for one or more of the waiting mails, from the first on. Gives how many it took. */
  async takeSome(waiting: Delivery[]): Promise<number> {
    const [first, second] = waiting;
    if (!first) return 0;
    const mayShare = second && this.mailsToTakeAlone <= 0 && !this.countsAttemptsFirst && !this.miscounted;
    const taken = mayShare ? await this.takeTogether(waiting.slice(0, MAILS_PER_COMMIT)) : 0;
    if (taken > 0) return taken;
    await this.take(first);
    this.mailsToTakeAlone -= 1;
    return 1;
  }

  /** Applies what a player sends from his seat's page, exactly once. Null if its code is dead. */
  async takeForm(form: PageForm): Promise<PageReceipt | null> {
    const receipt = await handleForm(this.config, this.store, form);
    if (receipt) this.log.info({ form: shortKey(receipt.key), handling: receipt.is }, 'form handled');
    return receipt;
  }

  /** Runs a mail that was set aside. Throws if it fails again, and then it stays set aside. */
  async retry(hash: string, arrivedAt: number): Promise<Handling> {
    const raw = await this.store.records.inbox.rawOf(hash);
    if (!raw) throw new Error(`No mail ${shortKey(hash)} is set aside.`);
    return this.apply({ raw, arrivedAt }, hash, true);
  }

  /** A game on which the work fails is put off for an hour, and holds up no other. */
  async inOwnTransaction(
    id: string,
    work: (tx: Transaction, match: OpenMatch) => Promise<void> | void,
  ): Promise<void> {
    try {
      await this.transaction(async (tx) => work(tx, (await tx.match(id)) as OpenMatch));
    } catch (error) {
      if (isOutage(error)) throw error;
      this.log.error({ game: id, fault: faultOf(error) }, 'a deadline failed');
      await this.notify(async (tx) => {
        await tx.records.matches.postpone(id, tx.now, tx.now + HOUR);
        const isFirstToday = await tx.allow(id, 'failed deadline', 1, DAY);
        return isFirstToday
          ? adminNotices(tx, 'Rookery: a game is stuck', wording('stuck', { game: id }))
          : [];
      });
    }
  }

  /** Mends the games that were changed while the judge's clock was set too far ahead. */
  private async correctClocks(now: number): Promise<void> {
    for (const { id, changedAt } of await this.store.records.matches.changedAfter(now + CLOCK_SLACK)) {
      await this.inOwnTransaction(id, (_, match) => correctClocks(match, changedAt - now));
      await this.store.transaction(({ matches }) => matches.clampTimes(id, now));
    }
    this.correctedAt = now;
  }

  /** Games that an older release finished have no stored result, and the site only reads. */
  private async addEarlierResults(): Promise<void> {
    for (const id of await this.store.records.results.missing(this.config.games.map((game) => game.id)))
      await this.inOwnTransaction(id, (tx, match) => saveResult(tx.records, match));
  }

  /**
   * Runs the reminders and deadlines that are due, and once an hour deletes what has lapsed. Gives how many games were due.
   * @param readUpTo every mail that arrived before this has been taken
   */
  async tick(readUpTo: number = this.config.clock()): Promise<number> {
    const now = this.config.clock();
    if (Math.abs(now - this.correctedAt) >= MINUTE) await this.correctClocks(now);
    const due = await this.store.records.matches.due(readUpTo);
    for (const id of due) await this.inOwnTransaction(id, (tx, match) => runClock(tx, match, readUpTo));
    if (Math.abs(now - this.prunedAt) >= HOUR) {
      await this.store.transaction((records) => prune(records, now, Math.min(readUpTo, now)));
      await this.addEarlierResults();
      this.prunedAt = now;
    }
    return due.length;
  }
}
