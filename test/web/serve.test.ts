/** `rookery serve` as a process: which pages it opens, where, and how it stops. */
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import { Hono } from 'hono';
import { listen } from '../../src/web/listen.js';
import { Daemon, rookery, type Settings } from '../servers/program.js';
import { scratchFolder, tidyUp } from './visitor.js';

const running: Daemon[] = [];

async function serving(settings: Settings, words: string) {
  const daemon = new Daemon(settings);
  running.push(daemon);
  await daemon.said(words);
  return daemon;
}

async function sandbox(settings: Settings) {
  const daemon = await serving(settings, 'Ctrl+C');
  return { daemon, address: /http:\S+/.exec(daemon.log[0])[0] };
}

function mailSettings() {
  const DATA_DIR = scratchFolder();
  return { DATA_DIR, ADDRESS: 'judge@judge.test', SMTP_URL: `file:${join(DATA_DIR, 'sent')}` };
}

describe('rookery serve', () => {
  afterEach(async () => {
    for (const daemon of running.splice(0)) await daemon.end('SIGKILL');
    await tidyUp();
  });

  it('opens a quiet sandbox with a database of its own, which a restart does not lose', async () => {
    const DATA_DIR = scratchFolder();
    const settings = { DATA_DIR, DATABASE_URL: `sqlite:${join(DATA_DIR, 'real.db')}` };
    const first = await sandbox(settings);
    const body = new URLSearchParams({ game: 'thrones-1e' });
    const { url } = await fetch(`${first.address}players/newcomer/practice`, { method: 'POST', body });
    first.daemon.child.kill('SIGINT');
    expect([await first.daemon.ended, first.daemon.log.length]).to.deep.equal([0, 2]);

    const second = await sandbox(settings);
    const reply = { method: 'POST', body: new URLSearchParams({ text: 'DEFAULT' }) };
    const answer = await fetch(new URL(new URL(url).pathname, second.address), reply);
    expect(await answer.text()).to.include('Done: &quot;DEFAULT&quot;');
    expect(await second.daemon.end('SIGTERM')).to.equal(0);
    expect(existsSync(join(DATA_DIR, 'real.db'))).to.equal(false);
  });

  it('moves a second sandbox to the next free port', async () => {
    const portOfAnother = async () =>
      Number(new URL((await sandbox({ DATA_DIR: scratchFolder() })).address).port);
    const first = await portOfAnother();
    expect(await portOfAnother()).to.be.above(first);
  });

  it('keeps the sandbox on 127.0.0.1, whatever host ROOKERY_HTTP names', async () => {
    const { address } = await sandbox({ DATA_DIR: scratchFolder(), HTTP: '127.0.0.2:0' });
    expect(new URL(address).hostname).to.equal('127.0.0.1');
    expect((await fetch(address)).status).to.equal(200);
  });

  it('names what is missing from a partial set of mail settings, and opens no sandbox', async () => {
    const { DATA_DIR, ADDRESS, SMTP_URL } = mailSettings();
    const partial: [Settings, string][] = [
      [{ ADDRESS }, 'ROOKERY_SMTP_URL'],
      [{ SMTP_URL }, 'ROOKERY_ADDRESS'],
    ];
    for (const [settings, missing] of partial) {
      const { status, out, err } = await rookery(['serve'], { DATA_DIR, ...settings });
      expect([status, out]).to.deep.equal([2, '']);
      expect(err).to.include(missing);
    }
  });

  it('serves the public site, and no sandbox, beside a real judge', async () => {
    const daemon = await serving({ ...mailSettings(), HTTP: '0' }, 'at work');
    const { port } = JSON.parse(daemon.log.find((line) => line.includes('the site is open')));
    const status = async (path: string) => (await fetch(`http://127.0.0.1:${port}${path}`)).status;
    expect(await Promise.all(['/', '/healthz', '/players/newcomer'].map(status))).to.deep.equal([
      200, 200, 404,
    ]);
    expect(await daemon.end('SIGTERM')).to.equal(0);
  });

  it('exits with 2 if the port of ROOKERY_HTTP is taken', async () => {
    const other = await listen(new Hono(), '127.0.0.1', 0);
    const { status, err } = await rookery(['serve'], { ...mailSettings(), HTTP: String(other.port) });
    await other.close();
    expect(status).to.equal(2);
    expect(err).to.include(`port ${other.port} of 127.0.0.1: the port is taken`).and.include('ROOKERY_HTTP');
  });
});
