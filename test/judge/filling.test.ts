import { expect } from 'chai';
import { siteOf } from '../web/visitor.js';
import { startedGame, TestJudge } from './test-judge.js';

const seating = async (hall, name = 'winter') => {
  const match = await hall.table(name);
  return Object.fromEntries(
    match.present.flatMap((member) => (member.seat ? [[match.accountOf(member).name, member.seat]] : [])),
  );
};

async function withHeldSeat(rules = '') {
  const hall = await TestJudge.open();
  const [master, ned, cat, jon] = ['master', 'ned', 'cat', 'jon'].map((name) => hall.person(name));
  await master.confirmed(
    `CREATE winter\nSET PLAYERS 3\n${rules}\nSEAT Ned Stark <ned@players.test> AS Stark`,
  );
  return { hall, master, ned, cat, jon };
}

describe('filling a table', () => {
  afterEach(TestJudge.closeAll);

  it('holds a seat for its guest alone, and tells the master when the table is full', async () => {
    const { hall, master, ned, cat, jon } = await withHeldSeat();
    expect(ned.last.flat).to.include('the seat of Stark is held for you');
    expect((await cat.confirmed('JOIN winter AS stark')).flat).to.include('You cannot have Stark');
    await cat.confirmed('JOIN winter');
    await jon.confirmed('JOIN winter');
    expect((await hall.person('sam').confirmed('JOIN winter')).flat).to.include('has no free seat');
    expect((await master.reply('START')).flat).to.include('Stark is held for a guest');
    await ned.reply('Yes please');
    expect(master.last.flat).to.include('which is now full').and.include('The table is full');
    await master.reply('START');
    expect(await seating(hall)).to.eql({ ned: 'stark', cat: 'baratheon', jon: 'lannister' });
  });

  it('keeps the seat for a guest who comes after the start, without a password', async () => {
    const { hall, master, ned, cat, jon } = await withHeldSeat('SET PASSWORD wolf');
    await cat.confirmed('JOIN winter PASSWORD wolf');
    await master.reply('START WITH BOTS');
    expect((await jon.confirmed('JOIN winter PASSWORD wolf')).flat).to.include('has no free seat');
    expect((await ned.reply('JOIN winter')).asks).to.equal(true);
    expect(await seating(hall)).to.eql({ ned: 'stark', cat: 'baratheon' });
  });

  it('frees a held seat, and refuses to hold one that is taken or not at the table', async () => {
    const { hall, master, cat } = await withHeldSeat();
    expect((await master.reply('SEAT cat@players.test AS Stark')).flat).to.include('Stark is held already');
    expect((await master.reply('SEAT cat@players.test AS Tyrell')).flat).to.include(
      'Tyrell is not in this game',
    );
    await master.reply('REPLACE Stark WITH OPEN');
    await cat.confirmed('JOIN winter AS stark');
    expect((await master.reply('SEAT jon@players.test AS Stark')).flat).to.include('Stark is not free');
    expect(await seating(hall)).to.eql({ cat: 'stark' });
  });

  for (const typed of [
    'SEAT DECLINE',
    'NO',
    'Hi Cat,\n\nNo thanks!\nNed',
    "Sorry, I can't make it this time",
  ]) {
    it(`frees a held seat when its guest replies ${JSON.stringify(typed)}`, async () => {
      const { hall, master, ned, cat } = await withHeldSeat('SET PASSWORD wolf');
      expect((await ned.reply(typed)).flat).to.include('No seat in winter is held for you now');
      expect(master.last.flat).to.include('The guest for Stark has declined');
      await cat.confirmed('JOIN winter AS stark PASSWORD wolf');
      await ned.reply('Oh, all right. Count me in, Lannister please');
      expect(await seating(hall)).to.eql({ cat: 'stark', ned: 'lannister' });
    });
  }

  it('keeps a held seat for a guest who does not plainly decline, and against anybody else', async () => {
    const { hall, ned, cat } = await withHeldSeat();
    for (const typed of ['No problem', "Can't wait!", 'No?', 'No, not before Friday', 'Thanks'])
      await ned.reply(typed);
    expect((await cat.confirmed('GAME winter\nSEAT DECLINE')).flat).to.include('You have no invitation');
    expect((await hall.table()).record.holds).to.have.length(1);
    await ned.reply('Yes');
    expect((await ned.reply('SEAT DECLINE')).flat).to.include('To leave it, write RESIGN');
  });

  it('opens the seat of a guest who declines after the start', async () => {
    const { hall, master, ned, cat, jon } = await withHeldSeat();
    await cat.confirmed('JOIN winter');
    await master.reply('START WITH BOTS');
    await ned.reply('no');
    await jon.confirmed('JOIN winter');
    expect((await seating(hall)).jon).to.equal('stark');
  });

  it('tells the maker of a game to JOIN it, unless that mail does', async () => {
    const ned = (await TestJudge.open()).person('ned');
    expect((await ned.confirmed('CREATE winter')).flat).to.include('To play in it too');
    expect((await ned.confirmed('CREATE spring\nJOIN spring')).flat).not.to.include('To play in it too');
  });

  it('lists open tables by mail and on the site, with their rules and a line that joins', async () => {
    const { hall, master } = await startedGame();
    await master.reply('REPLACE Lannister WITH OPEN');
    await master.confirmed(
      'CREATE spring thrones-2e\nSET PLAYERS 3\nSET DEADLINE 1 day\nSET QUIET DAYS Sunday\nSEAT ned@players.test AS Stark\nCREATE secret\nSET PASSWORD wolf',
    );
    const [list, page] = [await hall.person('jon').write('LIST'), await siteOf(hall).get('/')];
    for (const text of [list.flat, page.text]) {
      expect(text)
        .to.include('with 2 free seats: Baratheon or Lannister')
        .and.include('Each step has 24 hours; no clock runs on Sundays')
        .and.include('you can take over Lannister');
      expect(text).not.to.match(/secret|ned@/);
    }
    expect(list.text).to.include('  JOIN spring');
    const link = new URL(/mailto:[^"]*spring%20AS%20lannister/.exec(page.html)[0].replaceAll('&amp;', '&'));
    expect(link.pathname).to.equal('judge@judge.test');
    await hall.person('jon').confirmed('', { subject: link.searchParams.get('subject') });
    expect(await seating(hall, 'spring')).to.eql({ jon: 'lannister' });
  });

  it('copies the kind, options and rules of a game that the sender may see', async () => {
    const rules = 'SET ROUNDS 6\nSET GRACE 2h\nSET QUIET DAYS Sunday\nSET PASSWORD wolf';
    const { hall, stark } = await startedGame({ game: 'thrones-2e', rules });
    expect((await hall.person('jon').confirmed('CREATE spy LIKE winter')).flat).to.include(
      'winter is private',
    );
    expect((await stark.insist('CREATE spring LIKE autumn')).flat).to.include(
      'There is no game called autumn',
    );
    await stark.confirmed('CREATE spring LIKE winter\nSET PLAYERS 4\nJOIN spring AS greyjoy');
    const [{ record: model }, { record }] = [await hall.table(), await hall.table('spring')];
    expect(record).to.deep.include({
      ruleset: 'thrones-2e',
      password: model.password,
      options: { rounds: 6, players: 4 },
    });
    expect([record.settings.grace, record.settings.calendar.quietDays.days]).to.eql([7_200_000, [7]]);
  });

  it("keeps a copy in its model's league only for a master of that league", async () => {
    const { hall, master, stark } = await startedGame({ rules: 'SET LEAGUE Spring Cup' });
    await master.confirmed('CREATE second LIKE winter');
    expect((await stark.confirmed('CREATE third LIKE winter')).flat).to.include('It counts for no league');
    const leagues = [
      (await hall.table('second')).record.league?.name,
      (await hall.table('third')).record.league,
    ];
    expect(leagues).to.eql(['Spring Cup', undefined]);
    expect((await stark.write('LIST')).flat).to.include('for the league Spring Cup');
    expect((await hall.person('stranger').write('LIST')).flat).not.to.include('Spring Cup');
  });

  it('invites the same people to a rematch once, with the seats moved on by one', async () => {
    const { hall, houses, stark, lannister, baratheon } = await startedGame({ rules: 'SET DEADLINE 1 day' });
    expect((await stark.reply('REMATCH')).flat).to.include('winter is not over yet');
    for (const house of Object.values(houses)) await house.reply('VOTE DRAW');
    const ending = lannister.last;
    expect((await hall.person('jon').confirmed('GAME winter\nREMATCH')).flat).to.include(
      'Only a player or a master',
    );
    expect((await stark.reply("Let's have a rematch!")).flat).to.include('The rematch is winter-2');
    expect(baratheon.last.flat).to.include('the seat of Lannister is held for you');
    await baratheon.reply("I'm in");
    await lannister.reply('REMATCH', ending);
    await stark.reply('START');
    expect(await seating(hall, 'winter-2')).to.eql({
      baratheon: 'lannister',
      lannister: 'stark',
      stark: 'baratheon',
    });
    expect(stark.last.flat).to.include('Each step has 24 hours');
    expect((await lannister.reply('REMATCH', ending)).flat).to.include('has been made already');
  });
});
