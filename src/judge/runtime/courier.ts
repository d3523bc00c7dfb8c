/** Sends the outbox. Each mail goes at least once, and a repeat has the same Message-ID. */
import type { Logger } from 'pino';
import { DAY } from '../../language/time.js';
import type { Transport } from '../../mail/out/outgoing.js';
import { isOutage } from '../../store/connect.js';
import type { QueuedMail } from '../../store/outbox.js';
import type { Records } from '../../store/records.js';
import type { OutboxMail } from '../model/mail.js';
import { currentFailures, deleteLapsedFailures, describeFailure, type Cause } from '../pipeline/failures.js';
import { reportUndelivered } from '../pipeline/handle-bounce.js';
import { reportFailure, reportRefusedMail } from '../pipeline/report-failure.js';
import type { Judge } from './judge.js';
import { faultOf } from './loggable-error.js';
import { claimBatch, claimProbe } from './quota.js';
import { outcomeOf, type Attempt, type RefusedMail, type BatchOutcome } from './retry-policy.js';
import { SendRound } from './send-round.js';

const SERVER_CAUSES: Cause[] = ['server-unavailable', 'mail-refused'];

export interface SendSummary {
  sent: number;
  /** Since when and why the mail server takes nothing, if so. */
  outage: string | null;
}

interface Recorded extends BatchOutcome {
  /** The hopeless mails that stay in the outbox, because a seat's clock waits for them. */
  kept: RefusedMail[];
}

/** Stores what became of a batch, and ends the failures that it disproves. */
async function record(
  { outbox, failures }: Records,
  batch: QueuedMail[],
  attempts: Attempt[],
  now: number,
): Promise<Recorded> {
  const stalled = await outbox.stalledRecipients();
  const verdict = outcomeOf(attempts, stalled, now);
  const { sent, putOff, hopeless } = verdict;
  // Giving up on a question starts the seat's clock. That is fair only if his mailbox does not exist.
  const kept: RefusedMail[] = [];
  for (const refused of hopeless)
    if (!refused.noMailbox && (await outbox.holdsClock(refused.mail.id))) kept.push(refused);
  const givenUp = hopeless.filter((refused) => !kept.includes(refused));

  const settled = [...sent, ...givenUp.map(({ mail }) => mail)].map(({ id }) => id);
  await outbox.release(batch.map(({ id }) => id).filter((id) => !settled.includes(id)));
  await outbox.settle(settled, now);
  for (const { retry } of [...putOff, ...kept]) await outbox.putOff(retry);
  const mayHaveStalled = stalled.length + putOff.length + kept.length > 0;
  if (mayHaveStalled && sent.length > 0) await outbox.resumeStalled(now);

  const serverAnswered = sent.length + putOff.length + hopeless.length > 0;
  const nothingIsStalled = !mayHaveStalled || (await outbox.stalledRecipients()).length === 0;
  await failures.clear([
    ...(serverAnswered ? ['server-unavailable'] : []),
    ...(nothingIsStalled ? ['mail-refused'] : []),
  ]);
  return { ...verdict, kept };
}

export class Courier {
  constructor(
    private readonly judge: Judge,
    private readonly transport: Transport,
    private readonly log: Logger,
  ) {}

  private async claim(except: string[]): Promise<QueuedMail[]> {
    const { store, config } = this.judge;
    const now = config.clock();
    if (!(await store.records.outbox.anyReady(now))) return [];
    return store.transaction(({ outbox }) => claimBatch(outbox, config.sendPerDay, except, now));
  }

  /** While the account is refused, each round tries at least one mail, so that its recovery is seen at once. */
  private async probe(): Promise<QueuedMail[]> {
    const { store, config } = this.judge;
    const failures = await store.records.failures.all();
    if (!failures.some(({ cause }) => cause === 'mail-refused')) return [];
    return store.transaction(({ outbox }) => claimProbe(outbox, config.sendPerDay, config.clock()));
  }

  /** This has its own transaction, so that a game that cannot be opened does not stop the outbox. */
  private async reportHopeless({ mail, scope, reason }: RefusedMail, isKept: boolean): Promise<void> {
    const content = mail.content as OutboxMail;
    const fault = scope === 'recipient' ? 'mailbox' : 'content';
    this.log.warn({ mail: mail.id, reason }, isKept ? 'a question is refused' : 'a mail is given up');
    try {
      await this.judge.notify(async (tx) => {
        if (!isKept) await reportUndelivered(tx, content, fault);
        return fault === 'content' ? reportRefusedMail(tx, mail.recipient, reason, isKept) : [];
      });
    } catch (error) {
      if (isOutage(error)) throw error;
      this.log.error({ mail: mail.id, fault: faultOf(error) }, 'a refusal could not be reported');
    }
  }

  private async report({ putOff, hopeless, kept, failure }: Recorded): Promise<void> {
    for (const { mail, reason } of putOff) this.log.warn({ mail: mail.id, reason }, 'a mail is put off');
    for (const refused of hopeless) await this.reportHopeless(refused, kept.includes(refused));
    if (!failure) return;
    const { cause, reason, since } = failure;
    await this.judge.notify((tx) => reportFailure(tx, cause, reason, { since }));
  }

  /** The quota is too small if a mail other than press has waited for it for a whole day. */
  private async checkQuota(): Promise<void> {
    const { store, config } = this.judge;
    const { outbox, failures } = store.records;
    const now = config.clock();
    const oldest = config.sendPerDay === null ? null : ((await outbox.oldestUntried()) as OutboxMail | null);
    const isOverdue = oldest !== null && now - oldest.date > DAY;
    if (!isOverdue || (await outbox.spentToday(now)) < (config.sendPerDay ?? Infinity)) {
      await failures.clear(['quota-too-small']);
      return;
    }
    const detail = `ROOKERY_SEND_PER_DAY is ${config.sendPerDay}. Mails in the outbox: ${await outbox.waiting()}.`;
    await this.judge.notify((tx) => reportFailure(tx, 'quota-too-small', detail, { since: oldest.date }));
  }

  /** Gives what became of the batch, and the next one. */
  private async sendBatch(round: SendRound, batch: QueuedMail[]): Promise<[Recorded, QueuedMail[]]> {
    const { store, config } = this.judge;
    const attempts = await round.offerAll(batch);
    // With no refusal to report in between, one commit both settles this batch and claims the next.
    const goesStraightOn = !round.isOver && attempts.every(({ result }) => result.result === 'taken');
    const [recorded, claimed] = await store.transaction(
      async (records): Promise<[Recorded, QueuedMail[]]> => {
        const now = config.clock();
        const outcome = await record(records, batch, attempts, now);
        if (!goesStraightOn) return [outcome, []];
        return [outcome, await claimBatch(records.outbox, config.sendPerDay, round.skippedRecipients, now)];
      },
    );
    await this.report(recorded);
    return [recorded, goesStraightOn || round.isOver ? claimed : await this.claim(round.skippedRecipients)];
  }

  /** Sends whatever is due, within the day's quota. Throws only if the database fails. */
  async send(stop?: AbortSignal): Promise<SendSummary> {
    const { store, config } = this.judge;
    if (await store.records.outbox.isEmpty()) return { sent: 0, outage: null };
    const round = new SendRound(config, this.transport, this.log, stop);
    let sent = 0;
    let batch = await this.claim([]);
    if (batch.length === 0) batch = await this.probe();
    while (batch.length > 0) {
      const [recorded, next] = await this.sendBatch(round, batch);
      sent += recorded.sent.length;
      batch = next;
    }
    const isAllWell = config.sendPerDay === null && (await store.records.failures.all()).length === 0;
    if (isAllWell) return { sent, outage: null };
    await this.checkQuota();
    await deleteLapsedFailures(store.records, config.clock());
    const failures = await currentFailures(store.records, config.clock());
    const failure = failures.find(({ cause }) => SERVER_CAUSES.includes(cause));
    return { sent, outage: failure ? describeFailure(failure) : null };
  }
}
