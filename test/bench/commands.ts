/** `rookery deliver`, as a whole process. */
import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import type { Servers } from '../servers/servers.js';
import { atMostTimes, type Figure, inTurn, type Progress, timed } from './figures.js';
import { allOrders, realmWith, seasonOf } from './season.js';

const LIBRARIES = ['nodemailer', 'imapflow', 'mailparser', 'knex', 'mysql2', 'libsql'];

export async function deliver(servers: Servers, progress: Progress): Promise<Figure[]> {
  const season = await seasonOf(100, servers, progress);
  const orders = (await allOrders(season)).map(([first]) => first);
  const realm = await realmWith(season, servers, 'SQLite');
  const imports = ['--input-type=module', '-e', LIBRARIES.map((name) => `import '${name}';`).join('')];
  const cwd = fileURLToPath(new URL('.', import.meta.url));
  const deliverOne = async (turn: number) => {
    progress(`run ${turn + 1}`);
    const { status, err } = await realm.run(['deliver'], {}, orders[turn]);
    if (status !== 0 || !err.includes('"answered"')) throw new Error(err);
  };
  const times = await inTurn(
    21,
    (turn) => timed(() => deliverOne(turn)),
    () => timed(() => promisify(execFile)(process.execPath, imports, { cwd, env: {} })),
  );
  if ((await realm.count('outbox', { sent_at: null })) > 0) throw new Error('A receipt was not sent.');
  await realm.close();
  return [atMostTimes(1.5, 'rookery deliver of one order', 'importing the libraries', times)];
}
