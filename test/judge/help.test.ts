import { expect } from 'chai';
import { thrones2e } from '../../src/games/thrones/index.js';
import { rulesetFor } from '../../src/engine/options.js';
import { TestJudge } from './test-judge.js';

async function askerAfter(lines: string) {
  const ned = (await TestJudge.open()).person('ned');
  await ned.confirmed(lines);
  return async (topic: string) => (await ned.reply(`HELP ${topic}`)).flat;
}

describe('HELP', () => {
  afterEach(TestJudge.closeAll);

  it('finds a page by a command, a setting or a word on it, also outside a game', async () => {
    const help = await askerAfter('REGISTER Ned');
    for (const [topic, words] of Object.entries({
      vote: 'VOTE DRAW',
      away: 'AWAY OFF',
      start: 'SET SEATS random',
      deadline: 'SET DEADLINE 2 days',
      bots: 'SET BOTS strong',
      league: 'SET LEAGUE',
      page: 'by tapping',
      options: 'SET SCENARIO flight-to-egrix',
      setup: 'SET SETUP base|adwd|affc|mod-7|mod-8',
      vassals: 'Mother of Dragons',
      drafts: 'SET DRAFT',
      'mother of dragons': 'mod-8',
    }))
      expect(await help(topic), topic)
        .to.include(words)
        .and.not.include('There is no page');
    expect(await help('xyzzy')).to.include('There is no page');
  });

  it("tells of the selected game's own set-up", async () => {
    const help = await askerAfter('CREATE winter thrones-2e\nSET SETUP affc');
    for (const topic of ['thrones-2e', 'thrones'])
      expect(await help(topic), topic)
        .to.include('objectives')
        .and.not.include('Whoever takes enough castle areas');
    expect(await help('options'))
      .to.include('SET DRAFT')
      .and.not.include('SET SCENARIO');
  });

  it('lists every set-up with its table sizes', () => {
    const { rows } = thrones2e.words.help.expansions.find(({ type }) => type === 'table');
    expect(thrones2e.options.setup.help).to.include(` ${rows.map(([setup]) => setup).join('|')}:`);
    for (const [setup, players] of rows) {
      const sizes = rulesetFor(thrones2e, { setup }).tableSizes;
      expect([...new Set([Math.min(...sizes), Math.max(...sizes)])].join(' to '), setup).to.equal(players);
    }
  });
});
