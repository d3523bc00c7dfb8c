/** The daemon as a process, between Dovecot and an SMTP server. */
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { setTimeout as sleep } from 'node:timers/promises';
import { hashOf } from '../../src/engine/random.js';
import { chanceOf } from '../judge/mail-player.js';
import { Daemon } from '../servers/program.js';
import { type Engine, ENGINES, Realm } from '../servers/realm.js';
import type { Servers } from '../servers/servers.js';
import { type Figure, median, type Progress } from './figures.js';
import { allOrders, fillMailbox, ordersFor, realmWith, type Season, seasonOf } from './season.js';
import { sinkOf } from './sink.js';

const GAMES = 200;
const RUNS = 3;
/** Four receipts, and then five reports. */
const MAILS_OUT_A_GAME = 9;
const BARE_LOOP = fileURLToPath(new URL('bare-loop.mjs', import.meta.url));

/** Who works: the judge with the season's games, or the bare loop. */
type Worker = 'text' | 'html' | 'bare';

async function setOut(season: Season, servers: Servers, engine: Engine, worker: Worker, keep = true) {
  const realm = await (worker === 'bare'
    ? Realm.open(servers, engine)
    : realmWith(season, servers, engine, worker));
  const sink = await sinkOf(realm, keep);
  const start = async () => {
    const daemon = new Daemon(realm.settings, worker === 'bare' ? [BARE_LOOP] : []);
    realm.daemons.push(daemon);
    await daemon.said('at work');
    return daemon;
  };
  return { realm, sink, start };
}

async function expectResolved(realm: Realm, games: number, mails: Buffer[]) {
  const resolved = await realm.count('steps', { step: 2 });
  const refusal = mails.find((raw) => / - (Refused|Not understood): /.test(raw.toString('latin1')));
  if (resolved !== games || refusal)
    throw new Error(`${resolved} of ${games} games resolved.\n${refusal ?? ''}`);
}

/** From the moment at which the worker is ready to the last acceptance. */
async function workOff(servers: Servers, engine: Engine, worker: Worker, progress: Progress) {
  const season = await seasonOf(GAMES, servers, progress);
  const { realm, sink, start } = await setOut(season, servers, engine, worker);
  try {
    await fillMailbox(realm, (await allOrders(season)).flat());
    await start();
    const [began, owed] = [performance.now(), GAMES * MAILS_OUT_A_GAME];
    const ended = await sink.timeOf(owed, (sent) =>
      progress(`${engine}, ${worker}: ${sent} of ${owed} mails sent`),
    );
    if (worker !== 'bare') await expectResolved(realm, GAMES, sink.mails);
    return { seconds: (ended - began) / 1000, mails: sink.mails };
  } finally {
    await realm.close();
  }
}

export async function backlog(servers: Servers, progress: Progress): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const engine of ENGINES) {
    const rates = { text: [] as number[], bare: [] as number[] };
    for (let run = 0; run < RUNS; run++)
      for (const worker of ['text', 'bare'] as const)
        rates[worker].push((GAMES * 5) / (await workOff(servers, engine, worker, progress)).seconds);
    const [value, bare, unit] = [median(rates.text), median(rates.bare), 'mails/s'];
    figures.push({
      what: `A backlog of 1,000 order sets on ${engine}`,
      value,
      unit,
      baseline: { what: 'the bare loop', value: bare, unit },
      goal: 'at least 0.5 times',
      holds: value >= bare / 2,
    });
  }
  return figures;
}

export async function maps(servers: Servers, progress: Progress): Promise<Figure[]> {
  const { seconds, mails } = await workOff(servers, 'SQLite', 'html', progress);
  const pictures = mails.flatMap(
    (raw) => /image\/png.*?\r\n\r\n([^-]+)/s.exec(raw.toString('latin1'))?.[1] ?? [],
  );
  const value = new Set(pictures.map(hashOf)).size / seconds;
  const baseline = { what: 'mails that carry them', value: pictures.length / seconds, unit: 'mails/s' };
  return [
    {
      what: 'The same with maps, each counted once',
      value,
      unit: 'maps/s',
      baseline,
      goal: 'at least 4',
      holds: value >= 4,
    },
  ];
}

async function answerTimes(servers: Servers, worker: Worker, progress: Progress) {
  const season = await seasonOf(GAMES, servers, progress);
  const games = (await allOrders(season)).slice(0, 15);
  const { realm, sink, start } = await setOut(season, servers, 'SQLite', worker);
  const [random, times] = [chanceOf('arrivals'), [] as number[]];
  await start();
  await realm.inMailbox(async (client) => {
    for (const [game, orders] of games.entries()) {
      progress(`${worker}: game ${game + 1} of ${games.length}`);
      for (const raw of orders.slice(0, 4)) await client.append('INBOX', raw);
      await sink.timeOf(game * MAILS_OUT_A_GAME + 4);
      // The last order may come at any moment between two polls.
      await sleep(random.below(100));
      const arrived = performance.now();
      await client.append('INBOX', orders[4]);
      times.push((await sink.timeOf((game + 1) * MAILS_OUT_A_GAME)) - arrived);
    }
  });
  if (worker !== 'bare') await expectResolved(realm, games.length, sink.mails);
  await realm.close();
  return times;
}

export async function latency(servers: Servers, progress: Progress): Promise<Figure[]> {
  const [judge, bare] = [
    await answerTimes(servers, 'html', progress),
    await answerTimes(servers, 'bare', progress),
  ];
  return Object.entries({ median, slowest: (times: number[]) => Math.max(...times) }).map(
    ([which, pick]) => ({
      what: `From the last order to five reports with the map, ${which}`,
      value: pick(judge),
      unit: 'ms',
      baseline: { what: 'the bare loop', value: pick(bare), unit: 'ms' },
      goal: 'under 1,000',
      holds: pick(judge) < 1000,
    }),
  );
}

const residentMb = (pid: number) =>
  Number(/VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1]) / 1024;

/** In each game four houses change their orders again and again; the hundredth mail resolves it, with a map. */
export async function memory(servers: Servers, progress: Progress): Promise<Figure[]> {
  const season = await seasonOf(GAMES, servers, progress);
  const [random, mails] = [chanceOf('changes'), [] as Buffer[]];
  for (const questions of season.questions) {
    progress(`writing mail ${mails.length} of ${GAMES * 100}`);
    for (let n = 0; n < 100; n++) mails.push(await ordersFor(questions[n < 99 ? n % 4 : 4], random));
  }
  const { realm, sink, start } = await setOut(season, servers, 'SQLite', 'html', false);
  await fillMailbox(realm, mails);
  const { child } = await start();
  const [owed, peaks] = [mails.length + GAMES * 4, [0, 0, 0, 0]];
  await sink.timeOf(owed, (sent) => {
    const quarter = Math.min(3, Math.floor((4 * sent) / owed));
    peaks[quarter] = Math.max(peaks[quarter], residentMb(child.pid));
    progress(`${sent} of ${owed} mails sent; ${residentMb(child.pid).toFixed(0)} MB`);
  });
  await expectResolved(realm, GAMES, []);
  await realm.close();
  const [value, early] = [Math.max(...peaks), Math.max(peaks[0], peaks[1])];
  return [
    {
      what: 'Peak memory over 20,000 mails',
      value,
      unit: 'MB',
      baseline: { what: 'over the first 10,000', value: early, unit: 'MB' },
      goal: 'under 250, and at most 1.1 times',
      holds: value < 250 && value <= early * 1.1,
    },
  ];
}
