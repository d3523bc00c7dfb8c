import { expect } from 'chai';
import { BEFORE_A_BATTLE, BEFORE_A_CLASH } from './positions.js';
import { startedGame, TestJudge } from './test-judge.js';

const saved = async (hall, seat = 'stark') => {
  const { referee } = await hall.table();
  return referee.written(referee.chair(seat).draft?.lines ?? []);
};

describe("answers in a player's own words, by mail", () => {
  afterEach(TestJudge.closeAll);

  it('plays a sure reading, and reads it back as the exact line', async () => {
    const { hall, stark } = await startedGame({ position: BEFORE_A_CLASH });
    const receipt = await stark.reply('Hi,\n\ntwo please\n\nCheers,\nNed\nExt. 3');
    expect(receipt.flat).to.include('Saved: "two please". Read as "BID 2".');
    expect(receipt.flat).not.to.match(/holds no command|found no command/i);
    expect([receipt.asks, await saved(hall)]).to.eql([false, ['BID 2 FOR IRON THRONE']]);
  });

  it('offers a doubtful reading, and plays it on YES with the lines that it held back', async () => {
    const { hall, stark } = await startedGame({ position: BEFORE_A_BATTLE });
    const offer = await stark.reply('attack seagrd from moat cailin, leave nothing\nCARD Robb');
    expect(offer.flat).to.include(
      'Did you mean "MARCH Moat Cailin TO Seagard LEAVE NOTHING; CARD Robb Stark"?',
    );
    expect((await hall.table()).referee.waitingFor).to.eql(['stark']);
    await stark.reply('Yes please');
    expect([(await hall.table()).referee.waitingFor, await saved(hall)]).to.eql([
      ['lannister'],
      ['CARD Robb Stark'],
    ]);
  });

  it('takes "help the defender" for support where that is asked, and HELP with a topic for HELP', async () => {
    const position = JSON.stringify({
      round: 2,
      phase: 'action',
      areas: {
        'stoney-sept': { house: 'baratheon', units: { knight: 1, footman: 1 }, order: 'march-0' },
        riverrun: { house: 'lannister', units: { footman: 1 } },
        seagard: { house: 'stark', units: { footman: 1 }, order: 'support' },
      },
    });
    const { hall, baratheon, stark } = await startedGame({ position });
    await baratheon.reply('MARCH Stoney Sept TO Riverrun');
    expect((await stark.reply('help support')).flat).to.include('For more, write HELP');
    expect((await stark.reply('help the Lannisters')).flat).to.include('Its home is Lannisport');
    expect((await hall.table()).referee.waitingFor).to.eql(['stark']);
    expect((await stark.reply('help the defender')).flat).to.include('Read as "SUPPORT Lannister"');
    expect((await stark.reply('help the defender')).flat).to.include('There is no page on that');
  });

  it('says which words an offer leaves out', async () => {
    const { stark } = await startedGame({ position: BEFORE_A_BATTLE });
    const offer = await stark.reply('attack seagard from moat cailin, leave nothing. Half of them only');
    expect(offer.flat).to.include(
      'could not read "Half of them only". Did you mean "MARCH Moat Cailin TO Seagard',
    );
  });

  it('takes a letter, and no YES, where there are two readings', async () => {
    const { hall, stark } = await startedGame({ position: BEFORE_A_CLASH });
    expect((await stark.reply('2 or 3')).flat).to.include('(A) "BID 2" or (B) "BID 3"');
    await stark.reply('yes');
    expect(await saved(hall)).to.eql([]);
    await stark.reply('b');
    expect(await saved(hall)).to.eql(['BID 3 FOR IRON THRONE']);
  });

  it('plays no offer that the player has since replaced or answered', async () => {
    const { hall, stark } = await startedGame({ position: BEFORE_A_CLASH });
    const first = await stark.reply('maybe 2');
    const second = await stark.reply('maybe 4');
    expect((await stark.reply('yes', first)).flat).to.include('newer offer');
    await stark.reply('BID 1');
    await stark.reply('yes', second);
    expect(await saved(hall)).to.eql(['BID 1 FOR IRON THRONE']);
  });

  it('moves neither a YES nor a bare answer to the next auction', async () => {
    const { hall, stark, lannister, baratheon } = await startedGame({ position: BEFORE_A_CLASH });
    await stark.reply('1');
    const offer = await stark.reply('maybe 4');
    await lannister.reply('2');
    await baratheon.reply('3');
    expect((await stark.reply('yes', offer)).flat).to.include('has passed');
    expect((await stark.reply('4', offer)).flat).to.include('has passed');
    expect([(await hall.table()).referee.ask('stark').auction, await saved(hall)]).to.eql(['fiefdoms', []]);
  });

  it('plays nothing on a YES that answers both the offer and the question, in different ways', async () => {
    const position = `
round: 2
phase: action
tracks: { iron-throne: [stark, lannister, baratheon], fiefdoms: [stark, lannister, baratheon] }
areas:
  moat-cailin: { house: stark, units: { footman: 1 }, order: march-0 }
  seagard: { house: lannister, units: { footman: 1 } }
`;
    const { hall, stark, lannister } = await startedGame({ position });
    await stark.reply('MARCH Moat Cailin TO Seagard LEAVE NOTHING\nCARD Catelyn');
    await lannister.reply('CARD Kevan');
    expect((await stark.reply('maybe save it')).flat).to.include('Reply with the letter A to play that.');
    expect((await stark.reply('yes')).flat).to.include('"BLADE NO", as offered, or "BLADE YES"');
    expect((await hall.table()).referee.ask('stark').kind).to.equal('blade');
    await stark.reply('A');
    expect((await hall.table()).referee.ask('stark')?.kind).not.to.equal('blade');
  });

  it('holds back an exact answer that a later line puts right, and offers the correction alone', async () => {
    const { hall, stark } = await startedGame({ position: BEFORE_A_CLASH });
    expect((await stark.reply('BID 4\n\ntypo, 3')).flat).to.include('Did you mean "BID 3"?');
    expect(await saved(hall)).to.eql([]);
    await stark.reply('yes');
    expect(await saved(hall)).to.eql(['BID 3 FOR IRON THRONE']);
  });

  it('plays an exact answer above a postscript that corrects nothing', async () => {
    const { hall, stark } = await startedGame({ position: BEFORE_A_CLASH });
    await stark.reply('BID 4\n\nPS 3 of us are away on Friday');
    expect(await saved(hall)).to.eql(['BID 4 FOR IRON THRONE']);
  });

  it('only offers under SET STRICT ON', async () => {
    const { hall, stark } = await startedGame({ position: BEFORE_A_CLASH });
    await stark.reply('SET STRICT ON');
    expect((await stark.reply('2')).flat).to.include('Did you mean "BID 2"?');
    expect(await saved(hall)).to.eql([]);
    await stark.reply('YES');
    expect(await saved(hall)).to.eql(['BID 2 FOR IRON THRONE']);
    await stark.reply('SET STRICT OFF');
    await stark.reply('3');
    expect(await saved(hall)).to.eql(['BID 3 FOR IRON THRONE']);
  });

  it('keeps no offer under CHECK', async () => {
    const { hall, stark } = await startedGame({ position: BEFORE_A_CLASH });
    expect((await stark.reply('2\nCHECK')).flat).to.include('Checked: "2". Read as "BID 2"');
    await stark.reply('maybe 2\nCHECK');
    await stark.reply('yes');
    expect(await saved(hall)).to.eql([]);
  });

  it('keeps answering a player whose mails are all doubtful', async () => {
    const { stark } = await startedGame({ position: BEFORE_A_CLASH });
    for (const bid of [0, 1, 2, 3, 4])
      expect((await stark.reply(`maybe ${bid}`)).flat).to.include(`"BID ${bid}"`);
  });

  it('reads nothing in a mail that is not signed in, even once it is confirmed', async () => {
    const { hall, stark } = await startedGame({ position: BEFORE_A_CLASH });
    const challenge = await stark.write('SET ASK SUPPORT ON\nbid 2 please, all on the throne\n3');
    expect(challenge.flat).not.to.match(/Read as|Did you mean/);
    await stark.reply('CONFIRM', challenge);
    expect(await saved(hall)).to.eql([]);
  });
});
