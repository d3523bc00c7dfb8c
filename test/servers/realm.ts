/** One judge among real servers: an address, a database and players of its own. */
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import { ImapFlow } from 'imapflow';
import type { Knex } from 'knex';
import { createTransport, type Transporter } from 'nodemailer';
import { hashOf } from '../../src/engine/random.js';
import { connect } from '../../src/store/connect.js';
import { Correspondent } from './correspondent.js';
import { Daemon, rookery, type Settings, until } from './program.js';
import { type Servers, startServers } from './servers.js';

export const ENGINES = ['SQLite', 'MariaDB'] as const;
export type Engine = (typeof ENGINES)[number];

let serial = 0;

export class Realm {
  readonly name = `judge${++serial}`;
  readonly address: string;
  readonly daemons: Daemon[] = [];
  readonly people: Correspondent[] = [];
  readonly folder: string;
  readonly settings: Settings;
  readonly smtp: Transporter;
  /** Whatever else must end with the test. */
  readonly leftovers: { close(): unknown }[] = [];
  /** How long its people wait for a mail, if not the usual time. */
  patienceMs?: number;
  private connection: Knex;

  constructor(
    readonly servers: Servers,
    readonly engine: Engine,
    address?: string,
  ) {
    this.address = address ?? `${this.name}@judge.test`;
    this.folder = join(servers.folder, this.name);
    mkdirSync(this.folder);
    this.smtp = createTransport({ pool: true, host: '127.0.0.1', port: servers.ports.smtp });
    this.settings = {
      ADDRESS: this.address,
      IMAP_URL: servers.imapUrl(this.address),
      SMTP_URL: servers.smtpUrl,
      DATABASE_URL:
        engine === 'SQLite' ? `sqlite:${this.folder}/rookery.db` : `${servers.databaseUrl}${serial}`,
      DATA_DIR: this.folder,
      POLL_SECONDS: '0.05',
      MAILS_PER_HOUR: '10000',
      LOG_LEVEL: 'debug',
    };
  }

  /** Its database is empty, and not yet migrated. */
  static async open(servers: Servers, engine: Engine) {
    const realm = new Realm(servers, engine);
    if (engine === 'SQLite') return realm;
    const server = connect(servers.databaseUrl);
    await server.raw('create database ??', [realm.name]).finally(() => server.destroy());
    return realm;
  }

  /** For the test's own queries. */
  get db() {
    return (this.connection ??= connect(this.settings.DATABASE_URL));
  }

  person(name: string) {
    const person = new Correspondent(this, `${name}.${this.name}@players.test`);
    this.people.push(person);
    return person;
  }

  launch(changes: Settings = {}, nodeFlags: string[] = []) {
    this.daemons.push(new Daemon({ ...this.settings, ...changes }, nodeFlags));
    return this.daemons.at(-1);
  }

  async serve(changes?: Settings) {
    const daemon = this.launch(changes);
    await daemon.said('at work');
    return daemon;
  }

  run(args: string[], changes: Settings = {}, input?: Buffer | string) {
    return rookery(args, { ...this.settings, ...changes }, input);
  }

  /** The output of a command that must succeed. */
  async output(...args: string[]) {
    const { status, out, err } = await this.run(args);
    expect(status, `${args.join(' ')}: ${out}${err}`).to.equal(0);
    return out;
  }

  async show(game = 'winter') {
    return JSON.parse(await this.output('show', game, '--json'));
  }

  /** What a person does who opens the judge's mailbox. */
  async inMailbox<T>(work: (client: ImapFlow) => Promise<T>) {
    const auth = { user: this.address, pass: 'secret' };
    const { imap: port } = this.servers.ports;
    const client = new ImapFlow({ host: '127.0.0.1', port, secure: false, auth, logger: false });
    await client.connect();
    return work(client).finally(() => client.logout());
  }

  async count(table: string, where: object = {}) {
    return Number((await this.db(table).where(where).count({ n: '*' }))[0].n);
  }

  /** Every mail was taken once and answered once, all that the judge wrote has come, and a repeat is the same mail. */
  async expectNothingLostOrDoubled() {
    const written = this.people.flatMap((person) => person.written);
    await until('every mail is taken', async () => (await this.count('handled_mails')) >= written.length);
    const owed: string[] = await this.db('outbox').pluck('reference');
    const arrived = async () =>
      (await Promise.all(this.people.map((person) => person.read())))
        .flat()
        .filter(({ from }) => from === this.address);
    await until('every owed mail has come', async () => {
      const references = new Set((await arrived()).map(({ messageId }) => hashOf(messageId).slice(0, 16)));
      return owed.every((reference) => references.has(reference));
    });
    const mails = await arrived();
    expect(await this.count('handled_mails')).to.equal(written.length);
    expect(new Set(mails.map(({ messageId }) => messageId)).size).to.equal(owed.length);
    expect(new Set(mails.map(({ messageId, text }) => messageId + text)).size).to.equal(owed.length);
    for (const id of written) {
      const answers = mails.filter(({ inReplyTo }) => inReplyTo === id);
      expect(new Set(answers.map(({ messageId }) => messageId)).size, `answers to ${id}`).to.equal(1);
    }
    expect(await this.db('troubled_mails')).to.deep.equal([]);
    for (const game of await this.db('matches').pluck('id')) await this.output('verify', game);
  }

  async close() {
    for (const person of this.people) person.leave();
    await Promise.all(this.daemons.map((daemon) => daemon.end('SIGKILL')));
    await Promise.all([this.connection?.destroy(), ...this.leftovers.map((thing) => thing.close())]);
    this.smtp.close();
  }
}

/** Gives a suite real servers, and a way to open realms that end with each test. MYSQL puts MySQL in MariaDB's place. */
export function amongServers() {
  const open: Realm[] = [];
  const world = {
    servers: undefined as Servers,
    database: process.env.MYSQL ? ('mysql' as const) : ('mariadb' as const),
    /** Has a realm end with the test. */
    keep(realm: Realm) {
      open.push(realm);
      return realm;
    },
    async realm(engine: Engine): Promise<Realm> {
      return world.keep(await Realm.open(world.servers, engine));
    },
  };
  before(async () => (world.servers = await startServers(['dovecot', 'postfix', world.database])));
  afterEach(async function () {
    for (const realm of open.splice(0)) {
      if (this.currentTest.isFailed())
        for (const { log } of realm.daemons.slice(-1)) console.error(log.slice(-15).join('\n'));
      await realm.close();
    }
  });
  after(() => world.servers?.close());
  return world;
}
