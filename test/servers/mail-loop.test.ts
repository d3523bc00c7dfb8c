import { connect, createServer } from 'node:net';
import { expect } from 'chai';
import { ImapFlow } from 'imapflow';
import { type ImapMailbox, openMailbox } from '../../src/mail/in/imap.js';
import type { Arrival, Cursor } from '../../src/mail/in/mailbox.js';
import { readMail } from '../../src/mail/in/read.js';
import { LIMITS } from '../../src/mail/limits.js';
import type { Transport } from '../../src/mail/out/outgoing.js';
import { openTransport } from '../../src/mail/out/transport.js';
import { type Loop, roundTrip } from '../../src/mail/round-trip.js';
import { outgoing, PLAYER, rawMail, SETTINGS } from '../mail/samples.js';
import { failure, keptLog, listening, silentServer } from '../mail/stand-ins.js';
import { type Servers, startServers } from './servers.js';

const FOREVER = 600_000;
const NEVER = new AbortController().signal;
const subjectsOf = (arrivals: Arrival[]) =>
  arrivals.map(({ raw }) => /^Subject: (.*)/m.exec(raw.toString())?.[1]);
const filler = (bytes: number) => `${'a'.repeat(998)}\r\n`.repeat(Math.ceil(bytes / 1000));

describe('mail through Dovecot and Postfix', () => {
  const { log, lines: logged } = keptLog();
  let servers: Servers;
  let transport: Transport;
  let mailbox: ImapMailbox;
  let address: string;
  let cursors: Cursor[];
  let users = 0;

  before(async () => (servers = await startServers(['dovecot', 'postfix'])));
  after(() => servers.close());
  beforeEach(() => {
    address = `judge${(users += 1)}@judge.test`;
    cursors = [];
    mailbox = openMailbox({ url: servers.imapUrl(address), oauth: null, log });
    transport = openTransport({ url: servers.smtpUrl, oauth: null, log });
  });
  afterEach(() => Promise.all([mailbox.close(), transport.close()]));

  async function reopen(url: string, silenceMs?: number) {
    await mailbox.close();
    mailbox = openMailbox({ url, oauth: null, log, silenceMs });
  }

  /** What a person does who opens the judge's mailbox. */
  async function byHand<T>(work: (client: ImapFlow) => Promise<T>): Promise<T> {
    const auth = { user: address, pass: 'secret' };
    const client = new ImapFlow({
      host: '127.0.0.1',
      port: servers.ports.imap,
      secure: false,
      auth,
      logger: false,
    });
    await client.connect();
    return work(client).finally(() => client.logout());
  }

  const put = (folder: string, subjects: string[], body = 'BID 3', date?: Date) =>
    byHand(async (client) => {
      for (const Subject of subjects) await client.append(folder, rawMail(body, { Subject }), [], date);
    });

  async function next(): Promise<Arrival[]> {
    const { arrivals } = await mailbox.fetch(cursors);
    for (const { cursor } of arrivals)
      cursors = [...cursors.filter(({ folder }) => folder !== cursor.folder), cursor];
    return arrivals;
  }

  /** Stands between the mailbox and Dovecot, counts what Dovecot says, and can swallow it. */
  async function tap() {
    const line = { bytes: 0, deaf: new Set<unknown>(), sockets: [] as unknown[] };
    const relay = await listening(
      createServer((near) => {
        const far = connect(servers.ports.imap, '127.0.0.1').on('error', () => near.destroy());
        line.sockets.push(near);
        near.on('close', () => far.destroy()).pipe(far);
        far.on('data', (data) => line.deaf.has(near) || ((line.bytes += data.length), near.write(data)));
      }),
    );
    await reopen(servers.imapUrl(address).replace(/\d+$/, `${relay.port}`), 1_000);
    return { line, close: relay.close };
  }

  describe('the mailbox', () => {
    it('gives the inbox and Junk oldest first, each mail once, and changes nothing', async () => {
      const day = (n: number) => new Date(Date.UTC(2020, 0, n));
      await put('INBOX', ['a'], 'BID 3', day(1));
      await put('Junk', ['b'], 'BID 3', day(2));
      await put('INBOX', ['c'], 'BID 3', day(3));
      const arrivals = await next();
      expect(subjectsOf(arrivals)).to.deep.equal(['a', 'b', 'c']);
      expect(arrivals[1]).to.deep.include({
        arrivedAt: +day(2),
        oversize: null,
        raw: rawMail('BID 3', { Subject: 'b' }),
      });
      expect(await next()).to.deep.equal([]);
      expect(await byHand((client) => client.status('INBOX', { messages: true, unseen: true }))).to.include({
        messages: 2,
        unseen: 2,
      });
      expect(logged.join())
        .to.include('mailbox connected')
        .and.not.match(/secret|BID/);
    });

    it('gives a mail again until its cursor is stored', async () => {
      await put('Junk', ['a']);
      await mailbox.fetch([]);
      expect(subjectsOf(await next())).to.deep.equal(['a']);
    });

    it('finds a spam folder by its name', async () => {
      await byHand((client) => client.mailboxCreate('Spam'));
      await put('Spam', ['a']);
      expect(subjectsOf(await next())).to.deep.equal(['a']);
    });

    it('gives a backlog in batches, over gaps, and then polls for a few bytes', async () => {
      const subjects = Array.from({ length: 420 }, (_, n) => `${n}`);
      await put('INBOX', subjects);
      await byHand(async (client) => client.mailboxOpen('INBOX').then(() => client.messageDelete('1:250')));
      const { line, close } = await tap();
      expect(subjectsOf(await next())).to.deep.equal(subjects.slice(250, 350));
      expect(subjectsOf(await next())).to.deep.equal(subjects.slice(350));
      line.bytes = 0;
      expect(await next()).to.deep.equal([]);
      expect(line.bytes).to.be.within(1, 500);
      await close();
    });

    it('keeps a batch small, and downloads only the headers of an oversize mail', async () => {
      await put('INBOX', ['huge'], filler(LIMITS.mailBytes));
      await put('INBOX', ['a', 'b'], filler(9_000_000));
      const { line, close } = await tap();
      const arrivals = await next();
      expect(subjectsOf(arrivals)).to.deep.equal(['huge', 'a']);
      expect(line.bytes).to.be.below(10_000_000);
      const mail = await readMail(arrivals[0].raw, SETTINGS, arrivals[0].oversize);
      expect([mail.sender?.id, mail.unreadable?.includes('too large')]).to.deep.equal([PLAYER, true]);
      expect(subjectsOf(await next())).to.deep.equal(['b']);
      await close();
    });

    it('starts a folder again when its UIDVALIDITY changes', async () => {
      await byHand((client) => client.mailboxCreate('Games'));
      await reopen(`${servers.imapUrl(address)}/Games`);
      await put('Games', ['a', 'b']);
      const [before] = await next();
      await byHand((client) => client.mailboxDelete('Games').then(() => client.mailboxCreate('Games')));
      await put('Games', ['b']);
      let after = await next();
      // Dovecot does not always tell an open session at once.
      while (after.length === 0) after = await mailbox.wait(100, NEVER).then(next);
      expect(subjectsOf(after)).to.deep.equal(['b']);
      expect(after[0].cursor.uidValidity).not.to.equal(before.cursor.uidValidity);
    });

    it('stops waiting at new mail, also if it came just before, and on abort', async () => {
      await next();
      await Promise.all([
        mailbox.wait(FOREVER, NEVER),
        transport.send(outgoing({ to: address, subject: 'a' })),
      ]);
      expect(subjectsOf(await next())).to.deep.equal(['a']);
      await put('INBOX', ['b']);
      await mailbox.wait(FOREVER, NEVER);
      expect(subjectsOf(await next())).to.deep.equal(['b']);
      await mailbox.wait(FOREVER, AbortSignal.timeout(20));
    });

    it('throws while the server is down, and goes on when it is back', async () => {
      await put('INBOX', ['a']);
      await next();
      const waiting = mailbox.wait(200, NEVER);
      await servers.stop('dovecot');
      await waiting;
      const fault = await failure(next());
      await servers.start('dovecot');
      expect(fault).to.include('refused the connection');
      await put('INBOX', ['b']);
      expect(subjectsOf(await next())).to.deep.equal(['b']);
    });

    it('leaves a connection that fell silent in IDLE', async () => {
      const { line, close } = await tap();
      await next();
      await mailbox.wait(100, NEVER);
      line.deaf = new Set(line.sockets);
      await put('INBOX', ['a']);
      expect(subjectsOf(await next())).to.deep.equal(['a']);
      expect(line.sockets).to.have.length(2);
      await close();
    });

    it('gives up on a server that never speaks', async () => {
      const server = await silentServer();
      await reopen(`imap://a:b@127.0.0.1:${server.port}`, 100);
      expect(await failure(next())).to.include('did not answer in time');
      await server.close();
    });
  });

  describe('the transport', () => {
    it('takes only an unknown recipient as final', async () => {
      const to = (name: string) => transport.send(outgoing({ to: `${name}@players.test` }));
      const [unknown, full, busy, ned] = await Promise.all(['unknown', 'full', 'busy', 'ned'].map(to));
      expect([unknown.result, ned.result]).to.deep.equal(['refused', 'taken']);
      for (const outcome of [full, busy]) expect(outcome).to.include({ result: 'later', scope: 'recipient' });
    });

    it('keeps mail while the server is down, and goes on when it is back', async () => {
      await transport.send(outgoing());
      await servers.stop('postfix');
      // Each of the pool's five connections may break under a mail before the server is seen to be down.
      const outcomes = [];
      for (let tries = 0; tries < 6; tries++) outcomes.push(await transport.send(outgoing()));
      await servers.start('postfix');
      for (const outcome of outcomes) expect(outcome).to.include({ result: 'later' });
      expect(outcomes.at(-1)).to.include({ scope: 'server' });
      expect(await transport.send(outgoing())).to.deep.equal({ result: 'taken' });
    });
  });

  describe('the round trip', () => {
    const findings = (changes: Partial<Loop> = {}) =>
      roundTrip({ address, mailbox, transport, authservId: null, ...changes });
    const faults = async (changes?: Partial<Loop>) =>
      (await findings(changes)).flatMap(({ ok, text }) => (ok ? [] : text)).join('\n');

    it('succeeds without downloading the backlog, and its probe is own mail', async () => {
      await put('INBOX', ['old'], filler(100_000));
      const { line, close } = await tap();
      expect((await findings()).map(({ ok }) => ok)).to.deep.equal([true, true, true, true]);
      expect(line.bytes).to.be.below(20_000);
      expect((await readMail((await next())[1].raw, SETTINGS)).machine).to.deep.equal({ kind: 'own' });
      await close();
    });

    it('names Junk, a probe that goes elsewhere, and an address that does not exist', async () => {
      expect(await faults({ address: address.replace('@', '+Junk@') })).to.include(
        'landed in the Junk folder',
      );
      expect(await faults({ address: PLAYER, timeoutMs: 300 })).to.match(/did not arrive.*ROOKERY_ADDRESS/);
      expect(await faults({ address: 'unknown@players.test' })).to.match(/User unknown.*ROOKERY_ADDRESS/);
    });

    it('names a wrong password and a wrong folder', async () => {
      await reopen(servers.imapUrl(address).replace('secret', 'hunter2'));
      expect(await faults())
        .to.match(/refused the login.*ROOKERY_IMAP_URL/)
        .and.not.include('hunter2');
      await reopen(`${servers.imapUrl(address)}/Nowhere`);
      expect(await faults()).to.match(/no folder "Nowhere".*ROOKERY_IMAP_URL/);
    });

    it('names the authserv id that it saw', async () => {
      const provider: Transport = {
        async send({ headers }) {
          const raw = rawMail('', { 'Authentication-Results': 'mx.provider.test; dmarc=pass', ...headers });
          await byHand((client) => client.append('INBOX', raw));
          return { result: 'taken' };
        },
        close: transport.close,
      };
      expect(await faults({ transport: provider, authservId: 'mx.other.test' })).to.include(
        'ROOKERY_AUTHSERV_ID=mx.provider.test',
      );
      for (const authservId of ['mx.provider.test', 'provider.test'])
        expect(await faults({ transport: provider, authservId })).to.equal('');
    });
  });
});
