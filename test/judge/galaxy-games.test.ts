import { expect } from 'chai';
import { verifyGame } from '../../src/judge/matches/verify.js';
import { GARBLED } from '../games/galaxy/soundness.js';
import { isVictory, playByMail } from './mail-player.js';
import { TestJudge } from './test-judge.js';

async function started(scenario) {
  const hall = await TestJudge.open({});
  const master = hall.person('master');
  await master.confirmed(`CREATE winter galaxy\nSET SCENARIO ${scenario}`);
  const players = ['rebel', 'imperial'].map((side) => [side, hall.person(side)]);
  for (const [side, person] of players) await person.confirmed(`JOIN winter AS ${side}`);
  await master.reply('START');
  return { hall, players: players.map(([, person]) => person) };
}

async function expectSound(hall) {
  expect(await hall.judge.transaction(async (tx) => verifyGame(tx, await tx.match('winter')))).to.eql([]);
  for (const { text, html } of hall.sent) {
    expect(text).not.to.match(GARBLED);
    expect(text.split('\n').filter((line) => line.length > 72)).to.eql([]);
    expect(html.length).to.be.below(100_000);
  }
}

describe('the larger Galaxy games by mail, between players who only copy lines', function () {
  this.timeout(180_000);
  afterEach(() => TestJudge.closeAll());

  it("plays The Empire's Backdoor to its end", async () => {
    const { hall, players } = await started('empires-backdoor');
    await playByMail(hall, players, 'backdoor');
    expect(players.every(({ last }) => isVictory(last))).to.equal(true);
    await expectSound(hall);
  });

  it('plays the set-up and a whole game-turn of the Campaign', async () => {
    const { hall, players } = await started('galactic-campaign');
    await playByMail(hall, players, 'campaign', ({ text }) => text.includes('Turn 2 of 20'));
    const setUp = players[1].inbox.find(({ flat }) => flat.includes('Set up your forces'));
    expect(setUp.flat.match(/PLACE Redjac/g), 'the ready-made set-up stands once').to.have.length(1);
    expect((await hall.table()).referee.position().turn).to.equal(2);
    await expectSound(hall);
  });
});
