import { buffer } from 'node:stream/consumers';
import { smtpServer } from '../mail/stand-ins.js';
import { until } from '../servers/program.js';
import type { Realm } from '../servers/realm.js';

/** Becomes the realm's SMTP server. It only notes what it accepts and when, so that it costs the cores little. */
export async function sinkOf(realm: Realm, keep = true) {
  const [mails, times]: [Buffer[], number[]] = [[], []];
  const server = await smtpServer({
    onData(stream, _, done) {
      void buffer(stream).then((raw) => {
        if (keep) mails.push(raw);
        times.push(performance.now());
        done();
      });
    },
  });
  realm.leftovers.push(server);
  realm.settings.SMTP_URL = `smtp://127.0.0.1:${server.port}`;
  return {
    mails,
    times,
    /** When it accepted its n-th mail. It waits for as long as mails keep coming. */
    async timeOf(n: number, meanwhile: (accepted: number) => void = () => undefined) {
      for (let seen = times.length; seen < n; seen = times.length) {
        await until(`mail ${seen + 1} of ${n} is sent`, () => times.length > seen, { everyMs: 100 });
        meanwhile(times.length);
      }
      return times[n - 1];
    },
  };
}
