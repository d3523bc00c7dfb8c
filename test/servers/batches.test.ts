/** Mails that share a commit. test/judge/backlog.test.ts has the faulty mails on SQLite. */
import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from 'chai';
import { hashOf } from '../../src/engine/random.js';
import { verifyGame } from '../../src/judge/matches/verify.js';
import { fillMailbox, ordersFor, realmWith, seasonOf } from '../bench/season.js';
import { sinkOf } from '../bench/sink.js';
import { backlogCases } from '../judge/backlog-cases.js';
import { chanceOf } from '../judge/mail-player.js';
import { TestJudge } from '../judge/test-judge.js';
import { until } from './program.js';
import { amongServers, ENGINES } from './realm.js';

const GAMES = 40;
/** Four houses send their orders four times, and then the fifth resolves the game. */
const MAILS_A_GAME = 17;
const KILLS = 6;
const FIRST_TAKEN_ALONE = 20;

const header = (raw: Buffer, name: string) =>
  new RegExp(`^${name}:\\s+(\\S+)`, 'mi').exec(raw.toString('latin1'))?.[1];

describe('batches of mail', function () {
  this.timeout(300_000);
  const world = amongServers();

  describe(`on ${world.database}`, () =>
    backlogCases(async () => (await world.realm('MariaDB')).settings.DATABASE_URL));

  for (const engine of ENGINES) {
    const name = engine === 'SQLite' ? engine : world.database;
    it(`lose and double nothing when the daemon is killed within them, on ${name}`, async () => {
      const random = chanceOf(`kills within batches on ${engine}`);
      const season = await seasonOf(GAMES, world.servers, () => undefined);
      const mails: Buffer[] = [];
      for (const questions of season.questions)
        for (let n = 1; n <= MAILS_A_GAME; n++)
          mails.push(await ordersFor(questions[n < MAILS_A_GAME ? n % 4 : 4], random));
      const realm = world.keep(await realmWith(season, world.servers, engine));
      const sink = await sinkOf(realm);
      const [handledBefore, sentBefore] = [await realm.count('handled_mails'), await realm.count('outbox')];
      const handled = async () => (await realm.count('handled_mails')) - handledBefore;
      await fillMailbox(realm, mails);

      for (let kill = 0; kill < KILLS; kill++) {
        const daemon = realm.launch();
        // A batch is logged when it is committed, so the second one is now under way.
        await daemon.said('mail handled', FIRST_TAKEN_ALONE + 1);
        await sleep(random.below(80));
        expect(await daemon.end('SIGKILL')).to.equal('SIGKILL');
      }
      expect(await handled(), 'mails taken before the last kill').to.be.below(mails.length);
      await realm.serve();
      await until('every mail is taken', async () => (await handled()) >= mails.length);
      await until('every mail is sent', async () => (await realm.count('outbox', { sent_at: null })) === 0);

      // A mail that was being sent comes again, as the same mail.
      const answers = new Map(sink.mails.map((raw) => [header(raw, 'Message-ID'), raw]));
      const owed = (await realm.db('outbox').orderBy('id').pluck('reference')).slice(sentBefore);
      expect([...answers.keys()].map((id) => hashOf(id).slice(0, 16))).to.have.members(owed);
      expect(owed).to.have.length(mails.length + GAMES * 4);
      const answered = [...answers.values()].flatMap((raw) => header(raw, 'In-Reply-To') ?? []);
      expect(answered).to.have.members(mails.map((raw) => header(raw, 'Message-ID')));
      expect(await handled()).to.equal(mails.length);
      expect(await realm.count('troubled_mails')).to.equal(0);
      expect(await realm.count('steps', { step: 2 })).to.equal(GAMES);

      const { judge } = await TestJudge.open({ database: realm.settings.DATABASE_URL });
      for (const game of await realm.db('matches').pluck('id'))
        expect(await judge.transaction(async (tx) => verifyGame(tx, await tx.match(game)))).to.eql([]);
      await TestJudge.closeAll();
    });
  }
});
