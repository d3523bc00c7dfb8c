import { Courier } from '../judge/courier.js';
import { runDaemon, type Health } from '../judge/daemon.js';
import { Judge } from '../judge/judge.js';
import { openMailbox } from '../mail/in/imap.js';
import { readSettings, type Settings } from './settings.js';
import { logFor, officeFor, openStore, postFor, tokensFor } from './wiring.js';

/** Aborts on the first SIGTERM or SIGINT, so that the mail in hand is finished. A second one kills. */
function untilStopped(): AbortSignal {
  const stop = new AbortController();
  for (const name of ['SIGTERM', 'SIGINT']) process.once(name, () => stop.abort());
  return stop.signal;
}

async function serveMail(settings: Settings, signal: AbortSignal): Promise<void> {
  const log = logFor(settings);
  const oauth = tokensFor(settings, log);
  const post = postFor(settings, oauth, log);
  const mailbox = settings.imapUrl === null ? null : openMailbox({ url: settings.imapUrl, oauth, log });
  if (!mailbox) log.warn('ROOKERY_IMAP_URL is not set, so mail comes only through "rookery deliver"');
  const store = await openStore(settings);
  const judge = new Judge(officeFor(settings), store, log);
  const courier = new Courier(judge.office, store, post, log);
  const health: Health = new Set();
  try {
    await runDaemon({ judge, courier, mailbox, pollMs: settings.pollSeconds * 1000, log, health }, signal);
  } finally {
    await Promise.allSettled([mailbox?.close(), post.close(), store.close()]);
    log.info('stopped');
  }
}

export async function serve(): Promise<void> {
  await serveMail(readSettings(), untilStopped());
}
