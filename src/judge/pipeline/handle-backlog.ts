/** Mails that are already waiting share one commit. Each has a savepoint, so that a faulty one undoes only itself. */
import { setImmediate as nextTurn } from 'node:timers/promises';
import { hashOf } from '../../engine/random.js';
import { isOutage } from '../../store/connect.js';
import type { MailKeys } from '../../store/records.js';
import type { Store } from '../../store/store.js';
import type { JudgeConfig } from '../model/config.js';
import type { Delivery, ReceivedMail } from '../model/received-mail.js';
import type { Handling } from '../model/results.js';
import { applyMail } from './handle-mail.js';
import { read } from './read.js';

/** Other work waits for the database while a transaction is open, so no further mail is begun after this long. */
const LONGEST_COMMIT_MS = 250;

/** Reads the mails up to the first that cannot be read. */
async function readable(config: JudgeConfig, deliveries: Delivery[]): Promise<[Delivery, ReceivedMail][]> {
  const mails: [Delivery, ReceivedMail][] = [];
  for (const delivery of deliveries) {
    const mail = await read(config, delivery).catch(() => null);
    if (!mail) break;
    mails.push([delivery, mail]);
    await nextTurn();
  }
  return mails;
}

const keysOf = (mails: ReceivedMail[]): MailKeys => ({
  keys: mails.map(({ key }) => key),
  ticketHashes: mails.flatMap(({ ticket }) => (ticket === null ? [] : hashOf(ticket))),
  senders: mails.flatMap(({ sender }) => sender?.id ?? []),
});

/**
 * Applies the mails in order, and stops before one that fails or when the time is up. Gives what became of those
 * that are committed. Throws, with nothing committed, if the database is away or refuses a row that was left to the end.
 */
export async function handleBacklog(
  config: JudgeConfig,
  store: Store,
  deliveries: Delivery[],
): Promise<[Handling, ReceivedMail][]> {
  const mails = await readable(config, deliveries);
  return store.transaction(async (records) => {
    const began = performance.now();
    await records.readAhead(keysOf(mails.map(([, mail]) => mail)));
    const handled: [Handling, ReceivedMail][] = [];
    for (const [delivery, mail] of mails) {
      const undo = records.buffer.savepoint();
      try {
        handled.push([await applyMail(config, records, delivery, mail), mail]);
      } catch (error) {
        if (isOutage(error)) throw error;
        await undo();
        break;
      }
      if (performance.now() - began > LONGEST_COMMIT_MS) break;
      // A mail seldom waits for the database, and the earlier answers must go on leaving meanwhile.
      await nextTurn();
    }
    return handled;
  });
}
