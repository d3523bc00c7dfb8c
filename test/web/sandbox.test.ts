import { expect } from 'chai';
import { simpleParser } from 'mailparser';
import { games } from '../../src/cli/games.js';
import { LIMITS } from '../../src/mail/limits.js';
import { DAY } from '../judge/test-judge.js';
import { openSandbox, ORIGIN, tidyUp, type Page, type Visitor } from './visitor.js';

const ME = '/players/newcomer';

const practise = (visitor: Visitor, game = 'thrones-1e', more = {}) =>
  visitor.post(`${ME}/practice`, { game, ...more });
const buttons = (page: Page, kind: string) => page.all('button').filter((button) => button.class === kind);
const bar = (page: Page) =>
  page.all('a').flatMap((link) => (link.class === 'player' ? link.text.trim() : []));

describe('the sandbox', () => {
  afterEach(tidyUp);

  for (const { id } of games) {
    it(`starts a game of ${id} by one button, and takes an answer to its first question`, async () => {
      const { visitor } = await openSandbox({ pictures: true });
      const button = (await visitor.get('/')).all('button').find(({ value }) => value === id);
      const report = await practise(visitor, button.value);
      expect(report.text).to.include('Your move').and.include('Done: "START WITH BOTS"');

      const map = await visitor.app.request(ORIGIN + report.all('img').at(-1).src);
      expect(Buffer.from(await map.arrayBuffer()).toString('latin1', 1, 4)).to.equal('PNG');
      expect((await visitor.post(report.path, { text: 'DEFAULT' })).text).to.include('Done: "DEFAULT"');
    });
  }

  it('offers strong bots, and has them answer', async () => {
    const { sandbox, visitor } = await openSandbox();
    const report = await practise(visitor, 'thrones-1e', { bots: 'strong' });
    expect(report.text).to.include('(thinking)');
    while (await sandbox.think());
    expect((await visitor.post(report.path, { text: 'STATUS' })).text).not.to.include('(thinking)');
  });

  it('links to the file that POSITION attaches', async () => {
    const { visitor } = await openSandbox();
    const answer = await visitor.post((await practise(visitor)).path, { text: 'POSITION' });
    expect((await visitor.get(answer.link('.yaml'))).html).to.include('game: thrones-1e');
  });

  it('shows the mails that the button sent', async () => {
    const { visitor } = await openSandbox();
    await practise(visitor, 'thrones-2e', { 'seat-thrones-2e': 'martell' });
    expect((await visitor.get(`${ME}/mail/1`)).text).to.include('CREATE practice-1 thrones-2e');
    expect((await visitor.get(`${ME}/mail/4`)).text).to.include('Your move, Martell');
  });

  it('offers the expansions and scenarios, each with its own seats', async () => {
    const { visitor } = await openSandbox();
    expect((await visitor.get('/')).text)
      .to.include('The Galactic Campaign')
      .and.include('Targaryen');
    const feast = { 'preset-thrones-2e': 'A Feast for Crows' };
    expect(
      (await practise(visitor, 'thrones-2e', { ...feast, 'seat-thrones-2e': 'martell' })).text,
    ).to.include('A Feast for Crows does not have that seat');
    expect((await practise(visitor, 'thrones-2e', { ...feast, 'seat-thrones-2e': 'arryn' })).text)
      .to.include('Your move, Arryn')
      .and.include('OBJECTIVE');
    expect((await practise(visitor, 'galaxy', { 'preset-galaxy': 'The Eudox Crisis' })).text).to.include(
      'Capilax',
    );
  });

  it('announces no example on a page, which shows none', async () => {
    const { visitor } = await openSandbox();
    const page = await practise(visitor, 'thrones-2e', {
      by: 'page',
      'preset-thrones-2e': 'A Feast for Crows',
    });
    expect(page.text).to.include('Keep 3 of these').and.not.include('An example');
  });

  it('sends a reply as a mail program does', async () => {
    const { visitor } = await openSandbox();
    const report = await practise(visitor);
    const answer = await visitor.post(report.path, { text: 'STATUS' });
    const source = async (path: string) => simpleParser((await visitor.get(`${path}/source`)).html);
    const [asked, sent, answered] = await Promise.all(
      [report.path, answer.link('What you sent'), answer.path].map(source),
    );
    expect(sent.inReplyTo).to.equal(asked.messageId);
    expect(sent.references).to.deep.equal([...asked.references, asked.messageId]);
    expect(sent.subject).to.equal(`Re: ${asked.subject}`);
    expect(sent.text).to.match(/^STATUS\n\nOn .* wrote:\n> Rookery, the judge\./);
    expect(answered.inReplyTo).to.equal(sent.messageId);
  });

  it('copies lines into the reply below what was typed, and sends nothing yet', async () => {
    const { visitor, mailboxes } = await openSandbox();
    const report = await practise(visitor, 'thrones-1e', { 'seat-thrones-1e': 'greyjoy' });
    const [copy, ...others] = buttons(report, 'copy');
    expect(others.map(({ value }) => value).join()).not.to.match(/[0-9a-f]{64}/);
    const draft = await visitor.post(copy.formaction, { text: '# mine', lines: copy.value });
    expect(draft.all('textarea')[0].text)
      .to.match(/^# mine\n/)
      .and.include('Ironman&#39;s Bay: ');
    expect(mailboxes.mails(mailboxes.player('newcomer'))).to.have.length(4);
  });

  it('turns each mailto button into one that sends its line', async () => {
    const { visitor } = await openSandbox();
    const challenge = await visitor.post((await practise(visitor)).path, { text: 'TERMINATE' });
    expect(challenge.html).not.to.include('mailto:');
    const [{ value }] = buttons(challenge, 'choice');
    expect(value).to.equal('CONFIRM');
    expect((await visitor.post(challenge.path, { text: '', choice: value })).text).to.include(
      'The game is over',
    );
  });

  it("leads to a report's question, and to its game whatever the port", async () => {
    const { visitor } = await openSandbox();
    const report = await practise(visitor);
    expect(report.all('a').map(({ href }) => href)).to.include.members(['#question', '/games/practice-1']);
    expect(report.all('h2').find(({ id }) => id === 'question').text).to.equal('Your orders for round 1');
  });

  it('switches to the text part', async () => {
    const { visitor } = await openSandbox();
    const text = await visitor.get((await practise(visitor)).link('Text part'));
    expect(text.all('pre')[0].text).to.match(/^Rookery, the judge\. Ticket RK-/);
    expect(text.link('HTML part')).to.equal(`${ME}/mail/4`);
  });

  it('starts practice games past the limits on unsigned mail and on unfinished games', async () => {
    const { visitor } = await openSandbox();
    for (let n = 1; n <= LIMITS.gamesPerCreator + 2; n++)
      expect((await practise(visitor)).all('title')[0].text).to.include(
        `[practice-${n}] Round 1: your orders`,
      );
    expect(bar(await visitor.get('/'))).to.deep.equal(['Newcomer to move', 'Newcomer again to move']);
  });

  it('starts two games for two clicks at once', async () => {
    const { visitor } = await openSandbox();
    const reports = await Promise.all([practise(visitor), practise(visitor)]);
    expect(reports.map((report) => report.all('h1')[0].text)).to.have.members([
      '[practice-1] Round 1: your orders',
      '[practice-2] Round 1: your orders',
    ]);
  });

  it('makes one mail, or one game, of a form that is sent twice', async () => {
    const { visitor, sandbox, mailboxes } = await openSandbox();
    const onceOf = (page: Page) => page.all('input').find(({ name }) => name === 'once').value;
    const start = { once: onceOf(await visitor.get('/')) };
    const [report] = await Promise.all([1, 2].map(() => practise(visitor, 'thrones-1e', start)));
    expect(await sandbox.judge.store.records.matches.find('practice-2')).to.equal(null);
    for (let n = 0; n < 2; n++) await visitor.post(report.path, { text: 'DEFAULT', once: onceOf(report) });
    const sent = mailboxes.mails(mailboxes.player('newcomer')).filter(({ typed }) => typed === 'DEFAULT');
    expect(sent).to.have.length(1);
  });

  it("plays what was typed before a button's DONE", async () => {
    const { visitor } = await openSandbox();
    const text = 'MOVE EVERYONE TO Angoff urban';
    const receipt = await visitor.post((await practise(visitor, 'galaxy')).path, { text, choice: 'DONE' });
    expect(receipt.text).to.include(`Done: "${text}"`);
  });

  it('starts no game for more people than it has seats', async () => {
    const { visitor, sandbox } = await openSandbox();
    for (const name of ['Arya', 'Bran']) await visitor.post('/players', { name });
    const form = [
      ['game', 'galaxy'],
      ['with', 'arya'],
      ['with', 'bran'],
    ];
    const page = await visitor.post(`${ME}/practice`, form as never);
    expect([page.status, page.text.includes('has 2 seats')]).to.deep.equal([422, true]);
    expect(await sandbox.judge.store.records.matches.find('practice-1')).to.equal(null);
  });

  it('leads from the first page to Watch, and from there to the inbox', async () => {
    const { visitor } = await openSandbox();
    const watch = await visitor.get((await visitor.get('/')).link('Watch'));
    expect((await visitor.get(watch.link('inbox'))).path).to.equal(ME);
  });

  it('shows who has unread mail and who owes a move', async () => {
    const { visitor } = await openSandbox();
    expect((await visitor.post('/players', { name: 'Ásha Greyjoy' })).path).to.equal('/players/asha-greyjoy');
    const report = await practise(visitor, 'thrones-1e', { with: 'asha-greyjoy' });
    expect(bar(report)).to.deep.equal(['Newcomer to move', 'Ásha Greyjoy to move 1 unread']);

    const hers = await visitor.get(report.link('Ásha'));
    expect(hers.text).to.include('Your move, Lannister');
    const receipt = await visitor.post(hers.path, { text: 'DEFAULT' });
    expect(bar(receipt)).to.deep.equal(['Newcomer to move', 'Ásha Greyjoy']);
  });

  it('opens a mailbox for whomever the judge writes to', async () => {
    const { visitor } = await openSandbox();
    const receipt = await visitor.post(`${ME}/write`, { text: 'CREATE winter\nINVITE arya@example.org' });
    expect(bar(receipt)).to.deep.equal(['Newcomer', 'arya 1 unread']);
  });

  it('runs deadlines', async () => {
    const { visitor, sandbox, clock } = await openSandbox();
    await visitor.post(`${ME}/write`, {
      text: 'CREATE winter\nSET DEADLINE 1 day\nJOIN winter\nSTART WITH BOTS',
    });
    clock.now += 0.9 * DAY;
    await sandbox.tick();
    expect((await visitor.get(ME)).text).to.include('(reminder)');
    clock.now += DAY;
    await sandbox.tick();
    expect((await sandbox.judge.transaction((tx) => tx.match('winter'))).step).to.be.above(1);
  });

  it('says so when the judge has fallen silent', async () => {
    const { visitor } = await openSandbox();
    let page: Page;
    for (let n = 0; n <= LIMITS.emptyMailsInARow; n++)
      page = await visitor.post(`${ME}/write`, { text: 'Hello?' });
    expect(page.text).to.include('The judge has fallen silent');
  });

  it('pages the inbox, newest first', async () => {
    const { visitor } = await openSandbox();
    for (let n = 1; n <= 16; n++) await visitor.post(`${ME}/write`, { subject: `Raven ${n}.`, text: 'LIST' });
    const first = await visitor.get(ME);
    expect(first.text).to.include('Raven 16.').and.include('Raven 2.').and.not.include('Raven 1.');
    expect((await visitor.get(ME + first.link('Older'))).text).to.include('Raven 1.');
  });

  it('refuses bad input with its reason, and changes nothing', async () => {
    const { visitor, mailboxes } = await openSandbox();
    const report = await practise(visitor);
    const refusals: [string, Record<string, string>, number, string][] = [
      ['/players', { name: ' ' }, 422, 'from 1 to 40 characters'],
      ['/players', { name: 'x'.repeat(41) }, 422, 'from 1 to 40 characters'],
      ['/players', { name: 'Newcomer' }, 422, 'of that name already'],
      [`${ME}/write`, {}, 422, 'The mail is empty'],
      [report.path, { text: ' \r\n' }, 422, 'The mail is empty'],
      [report.path, { text: 'x'.repeat(2 ** 20) }, 413, 'more than a megabyte'],
      [`${ME}/mail/1`, { text: 'HELP' }, 422, 'not to your own'],
      [`${ME}/practice`, { game: 'chess' }, 404, 'no such kind of game'],
      ['/players/nobody/write', { text: 'HELP' }, 404, 'no such player'],
    ];
    for (const [path, form, status, reason] of refusals) {
      const page = await visitor.post(path, form);
      expect([page.status, page.text.includes(reason)], reason).to.deep.equal([status, true]);
    }
    expect(mailboxes.players().map((player) => mailboxes.mails(player).length)).to.deep.equal([4]);
    for (const path of ['/mail/0', '/mail/5', '/mail/2/map.png', '?page=2', '?page=x', '%2F..%2F..'])
      expect((await visitor.get(ME + path)).status, path).to.equal(404);
  });

  describe('against pages from elsewhere', () => {
    const FOREIGN: Record<string, string>[] = [
      { Origin: 'https://elsewhere.example' },
      { Origin: 'http://127.0.0.1:7666' },
      { Origin: 'null' },
      { Referer: 'http://127.0.0.1:76650/' },
      { 'Sec-Fetch-Site': 'cross-site' },
      { 'Sec-Fetch-Site': 'same-site' },
      { Host: 'elsewhere.example:7665' },
      { Host: 'localhost.elsewhere.example' },
    ];

    it('refuses other origins and host names, also on POST', async () => {
      const { visitor, mailboxes } = await openSandbox();
      for (const headers of FOREIGN) {
        const pages = [
          await visitor.get('/', { headers }),
          await visitor.post('/players', { name: 'Eve' }, headers),
        ];
        expect(
          pages.map(({ status }) => status),
          JSON.stringify(headers),
        ).to.deep.equal([403, 403]);
      }
      const rebound = 'http://elsewhere.example:7665';
      expect(
        (await visitor.post(`${rebound}/players`, { name: 'Eve' }, { Origin: rebound })).status,
      ).to.equal(403);
      expect(mailboxes.players()).to.have.length(1);
    });

    it('answers under both names of this machine, and allows no script or frame', async () => {
      const { visitor } = await openSandbox();
      for (const origin of [ORIGIN, 'http://localhost:7665']) {
        const headers = { Origin: origin, Referer: `${origin}/players`, 'Sec-Fetch-Site': 'same-origin' };
        const { status, response } = await visitor.get(`${origin}/`, { headers });
        expect(status).to.equal(200);
        expect(response.headers.get('Content-Security-Policy'))
          .to.include("default-src 'none'")
          .and.include("frame-ancestors 'none'")
          .and.not.include('script');
      }
    });
  });
});
