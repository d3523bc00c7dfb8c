/** Usage: npm run bench -- [--json] [ROW…]. It needs root, for the servers. docs/performance.md has the methods. */
import { startServers } from '../servers/servers.js';
import { growth, rounds, scale } from './ageing.js';
import { deliver } from './commands.js';
import { engine } from './engine.js';
import type { Figure } from './figures.js';
import { galaxy } from './galaxy.js';
import { mails } from './mails.js';
import { page } from './page.js';
import { reports } from './reports.js';
import { setups } from './setups.js';
import { soak } from './soak.js';
import { steady } from './steady.js';
import { strong } from './strong.js';
import { backlog, latency, maps, memory } from './throughput.js';

const ROWS = {
  backlog,
  maps,
  engine,
  latency,
  scale,
  rounds,
  memory,
  growth,
  deliver,
  soak,
  reports,
  page,
  mails,
  setups,
  galaxy,
  steady,
  strong,
};

const amount = ({ value, unit }: Figure['baseline']) => `${Number(value.toPrecision(3))} ${unit}`;

function asText({ baseline, goal, holds, ...figure }: Figure) {
  const times = figure.unit === baseline.unit ? ` (${(figure.value / baseline.value).toFixed(2)} times)` : '';
  const verdict = holds ? 'ok  ' : 'MISS';
  return `${verdict}  ${figure.what}: ${amount(figure)}\n      ${baseline.what}: ${amount(baseline)}${times}; goal: ${goal}`;
}

function show(status: string) {
  if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${status}`);
}

const json = process.argv.includes('--json');
const named = process.argv.slice(2).filter((word) => word !== '--json');
const unknown = named.find((name) => !Object.hasOwn(ROWS, name));
if (unknown) {
  console.error(`There is no row "${unknown}". The rows are ${Object.keys(ROWS).join(', ')}.`);
  process.exit(2);
}

show('starting the servers');
const servers = await startServers(['dovecot', 'postfix', 'mariadb']);
process.once('SIGINT', () => void servers.close().finally(() => process.exit(130)));
const figures: (Figure & { row: string })[] = [];
try {
  for (const row of named.length > 0 ? named : Object.keys(ROWS)) {
    const measured: Figure[] = await ROWS[row](servers, (doing: string) => show(`${row}: ${doing}`));
    show('');
    if (!json) console.log(measured.map(asText).join('\n'));
    figures.push(...measured.map((figure) => ({ row, ...figure })));
  }
  if (json) console.log(JSON.stringify(figures, null, 2));
} catch (error) {
  console.error(error);
  process.exitCode = 1;
}
await servers.close();
process.exit();
