import { expect } from 'chai';
import { pino } from 'pino';
import { galaxy } from '../../src/games/galaxy/index.js';
import { thrones1e } from '../../src/games/thrones/index.js';
import { BotRunner } from '../../src/judge/runtime/bot-runner.js';
import { chanceOf } from '../engine/search-property.js';
import { DAY, TestJudge } from './test-judge.js';

const quick = async ({ view, ask, seed }) => thrones1e.bots.steady.answer(view, ask, chanceOf(seed));
/** An answer that no bot would give, so that it shows where it is played. */
const marked = ({ view, ask }) => thrones1e.decisions[ask.kind].fallback(view, ask, []);

/** Stark among two strong bots, at the first planning. The master does not play. */
async function table(search, rules = 'SET BOTS strong') {
  const hall = await TestJudge.open({ think: search });
  const [master, stark] = [hall.person('master'), hall.person('stark')];
  await master.confirmed(`CREATE winter thrones-1e\nSET PLAYERS 3\n${rules}`);
  await stark.confirmed('JOIN winter AS stark');
  await master.reply('START WITH BOTS');
  const log = pino({}, { write: (line: string) => hall.logged.push(line) });
  const bots = new BotRunner(hall.judge, log);
  const referee = async () => (await hall.table()).referee;
  return { hall, master, stark, bots, referee };
}

/** A search that lasts until the test ends it. */
function slowSearch() {
  const search = { finish: null, began: null, run: null };
  search.began = new Promise<void>((begin) => {
    search.run = (thought, stop) =>
      new Promise((resolve, reject) => {
        search.finish = () => resolve(marked(thought));
        stop?.addEventListener('abort', () => reject(new Error('stopped')));
        begin();
      });
  });
  return search;
}

describe('strong bots in a judge', () => {
  afterEach(TestJudge.closeAll);

  it('answer after the commit, and are waited for meanwhile', async () => {
    const { hall, stark, bots, referee } = await table(quick);
    expect(stark.last.flat)
      .to.include('the bots are strong')
      .and.match(/Lannister \(thinking\)/);
    expect(await bots.step()).to.equal(true);
    expect((await referee()).chair('baratheon').draft).to.include({ ready: true, by: 'bot' });
    expect((await referee()).waitingFor).to.deep.equal(['lannister', 'stark']);
    expect(hall.logged.join()).not.to.match(/failed|refused/);
  });

  it("are given their seat's view and question, and not the game's seed", async () => {
    const thoughts = [];
    const { bots, referee } = await table(async (thought) => thoughts.push(thought) && marked(thought));
    await bots.step();
    const { sitting, game } = await referee();
    expect(thoughts[0].view).to.deep.equal(game.view(sitting.state, 'baratheon'));
    expect(JSON.stringify(thoughts[0])).not.to.include(sitting.chance.seed);
    expect(sitting.chairs.baratheon.draft.lines).to.have.deep.members(marked(thoughts[0]));
  });

  it('hold up no mail while they think', async () => {
    const search = slowSearch();
    const { stark, bots, referee } = await table(search.run);
    const thinking = bots.step();
    await search.began;
    expect((await stark.reply('DEFAULT')).flat).to.include('"DEFAULT"');
    search.finish();
    await thinking;
    expect((await referee()).waitingFor).to.deep.equal(['lannister']);
  });

  const CHANGES = {
    'a rollback': 'ROLLBACK TO STEP 1',
    'a replacement': 'REPLACE Baratheon WITH renly@players.test',
    'a pause': 'PAUSE',
  };
  for (const [change, line] of Object.entries(CHANGES)) {
    it(`play nothing that they thought of before ${change}`, async () => {
      const search = slowSearch();
      const { master, bots, referee } = await table(search.run);
      const thinking = bots.step();
      await search.began;
      expect((await master.insist(line)).flat).to.include(`Done: "${line}"`);
      search.finish();
      await thinking;
      expect((await referee()).chair('baratheon').draft).to.equal(null);
      expect((await referee()).waitingFor).to.include('baratheon');
    });
  }

  it('think again after a restart', async () => {
    const search = slowSearch();
    const { hall, bots, referee } = await table(search.run);
    const stop = new AbortController();
    const thinking = bots.step(stop.signal);
    await search.began;
    stop.abort();
    await thinking;
    expect((await referee()).waitingFor).to.have.length(3);
    hall.judge.config.think = quick;
    await new BotRunner(hall.judge, pino({ level: 'silent' })).runFor(60_000);
    expect((await referee()).waitingFor).to.deep.equal(['stark']);
  });

  it('leave the answer to steady if the search fails or its answer is illegal', async () => {
    const plain = await (await table(quick, '')).referee();
    for (const search of [
      () => Promise.reject(new Error('no memory')),
      async () => [{ type: 'bid', power: 1 }],
    ]) {
      const { bots, referee } = await table(search);
      await bots.runFor(60_000);
      expect((await referee()).sitting.chairs).to.deep.equal(plain.sitting.chairs);
    }
  });

  it("are never late, and leave a player's deadline as it was", async () => {
    const { hall, bots } = await table(quick);
    await hall.pass(3 * DAY);
    await bots.runFor(60_000);
    await hall.pass(0);
    expect(hall.person('stark').last.flat).to.include('You missed a deadline');
    expect(hall.sent.map(({ flat }) => flat).join()).not.to.match(/(Lannister|Baratheon) missed/);
  });

  it('cause no report while the game waits for them alone', async () => {
    const { hall, stark, bots, referee } = await table(quick);
    await bots.runFor(60_000);
    await stark.reply('DEFAULT');
    const before = stark.inbox.length;
    await bots.runFor(60_000);
    await hall.flush();
    expect((await referee()).waitingFor).to.deep.equal(['stark']);
    expect(stark.inbox.slice(before).map(({ asks }) => asks)).to.deep.equal([true]);
  });

  it('play a turn of Galaxy, with its moves and its missions', async () => {
    const kinds = [];
    const think = async (thought) => {
      const { view, ask, seed } = JSON.parse(JSON.stringify(thought));
      kinds.push(ask.kind);
      return galaxy.bots.strong.answer(view, ask, chanceOf(seed));
    };
    const hall = await TestJudge.open({ think });
    await hall
      .person('emperor')
      .confirmed('CREATE winter galaxy\nSET BOTS strong\nJOIN winter AS imperial\nSTART WITH BOTS');
    await hall.person('emperor').reply('DEFAULT');
    await new BotRunner(hall.judge, pino({}, { write: (line: string) => hall.logged.push(line) })).runFor(
      60_000,
    );
    expect(kinds).to.include.members(['move', 'groups']);
    expect((await hall.table()).referee.waitingFor).to.deep.equal(['imperial']);
    expect(hall.logged.join()).not.to.match(/failed|refused/);
  });

  it('give way to steady at once under SET BOTS steady', async () => {
    const { master, bots, referee } = await table(quick);
    await master.reply('make the bots steady');
    expect((await referee()).waitingFor).to.deep.equal(['stark']);
    expect(await bots.step()).to.equal(false);
  });
});
