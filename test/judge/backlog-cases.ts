/** What must hold of mails that share a commit, on any database. */
import { expect } from 'chai';
import { games } from '../../src/cli/games.js';
import { isMysql } from '../../src/store/connect.js';
import { type Person, rawMail, START, startedGame, TestJudge } from './test-judge.js';

const FIRST_TAKEN_ALONE = 20;

const mailOf = async ({ address, last }: Person, body: string) => ({
  raw: await rawMail(address, body, { to: last && { ...last, text: '' }, date: START }),
});

/** A judge that fails while it writes the answer to a starred raid, when the mail has already changed the database. */
async function tableOn(database: string) {
  const [thrones] = games;
  const write = (instruction) => {
    const line = thrones.words.write(instruction);
    if (line.includes('raid*')) throw new Error('A fault');
    return line;
  };
  const faulty = { ...thrones, picture: undefined, words: { ...thrones.words, write } };
  const table = await startedGame({ games: [faulty], database });
  const { judge } = table.hall;
  const repeated = await mailOf(table.master, 'LIST');
  for (let count = 0; count < FIRST_TAKEN_ALONE; count++) await judge.takeSome([repeated]);
  await table.hall.flush();
  return table;
}

/** Gives how many mails each commit took. */
async function workOff({ judge }: TestJudge, mails: { raw: Buffer }[]) {
  const taken: number[] = [];
  for (const waiting = [...mails]; waiting.length > 0; waiting.splice(0, taken.at(-1)))
    taken.push(await judge.takeSome(waiting));
  return taken;
}

/** Stark's mail stands between the others, and the first comes a second time. */
async function expectOnlyStarksMailUndone(table: Awaited<ReturnType<typeof tableOn>>, poison: string) {
  const { hall, stark, lannister, baratheon } = table;
  const first = await mailOf(lannister, 'Lannisport: support\nStoney Sept: support');
  await workOff(hall, [
    first,
    await mailOf(stark, poison),
    await mailOf(baratheon, 'Dragonstone: support'),
    await mailOf(lannister, 'Lannisport: defense +1'),
    first,
  ]);

  const match = await hall.table();
  const saved = (seat) => match.referee.written(match.referee.chair(seat).draft?.lines ?? []);
  expect(saved('lannister')).to.have.members(['Lannisport: defense +1', 'Stoney Sept: support']);
  expect([saved('stark'), saved('baratheon')]).to.eql([[], ['Dragonstone: support']]);
  expect(match.accountOf(match.holder('stark')).preferences.zone).to.equal('UTC');
  expect(await hall.store.records.inbox.allSetAside()).to.have.length(1);
  const answers = await hall.flush();
  expect(answers.map(({ to }) => to)).to.have.members(
    [lannister, stark, baratheon, lannister].map(({ address }) => address),
  );
  const earliest = answers.find(({ to }) => to === lannister.address);
  expect((await lannister.reply('The Golden Sound: support', earliest)).flat).to.contain('Saved: ');
}

/** @param newDatabase gives the URL of an empty database */
export function backlogCases(newDatabase: () => string | Promise<string>) {
  afterEach(TestJudge.closeAll);

  it('undoes only a faulty mail in the middle', async () => {
    const table = await tableOn(await newDatabase());
    await expectOnlyStarksMailUndone(table, 'SET TIMEZONE Asia/Tokyo\nWinterfell: raid*');
  });

  it('keeps the rows of earlier mails that a faulty mail has had written', async () => {
    const table = await tableOn(await newDatabase());
    // Voiding tickets has the earlier mail's ticket written first.
    await expectOnlyStarksMailUndone(table, 'LOGOUT\nWinterfell: raid*');
  });

  it('undoes only the mail whose row the database refuses', async () => {
    const table = await tableOn(await newDatabase());
    const { db } = table.hall.store.records.buffer;
    const refusal = isMysql(db)
      ? "if new.text like '%Tokyo%' then signal sqlstate '45000'; end if"
      : "when new.text like '%Tokyo%' begin select raise(abort, 'refused'); end";
    await db.raw(`create trigger poison before insert on handled_mails for each row ${refusal}`);
    await expectOnlyStarksMailUndone(table, 'SET TIMEZONE Asia/Tokyo\nWinterfell: support');
  });

  it('answers mails that depend on each other as it would one by one', async () => {
    const answersTo = async (areTogether: boolean) => {
      const { hall, master, stark, lannister, baratheon } = await tableOn(await newDatabase());
      const script: [Person, string][] = [
        [stark, 'SET TIMEZONE Asia/Tokyo'],
        [stark, 'Winterfell: support'],
        [lannister, 'PRESS TO Stark: Peace?'],
        ...Array(4).fill([hall.person('robot'), 'Your case is open.']),
        [baratheon, 'DEFAULT'],
        [baratheon, 'LOGOUT'],
        [baratheon, 'STATUS'],
        [master, 'PAUSE'],
        [lannister, 'DEFAULT'],
        [master, 'RESUME'],
        [stark, 'DEFAULT'],
        [master, 'HISTORY'],
        [lannister, 'STATUS'],
      ];
      const mails = await Promise.all(script.map(([person, body]) => mailOf(person, body)));
      if (areTogether) expect((await workOff(hall, mails)).length).to.be.below(mails.length);
      else for (const mail of mails) await hall.judge.take(mail);
      expect((await hall.table()).step).to.equal(2);
      return (await hall.flush()).map(({ to, text }) => `${to} ${text.replace(/RK-\w+/g, '')}`).sort();
    };
    expect(await answersTo(true)).to.eql(await answersTo(false));
  });
}
