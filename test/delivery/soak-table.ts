/** The people of the soak. They know nothing but their mail. */
import type { Random } from '../../src/engine/random.js';
import { answerTo, isVictory } from '../judge/mail-player.js';
import { DAY, HOUSES, rawMail, type Mail } from '../judge/test-judge.js';

/** Every punctual player answers within this time, and the deadline is two days. */
const THINKING = DAY;

export interface Written {
  body: string;
  /** The judge's mails that answer it, by Message-ID. */
  answers: Map<string, Mail>;
}

export interface World {
  now(): number;
  random: Random;
  post(raw: Buffer): void;
  /** Every mail that was written to the judge, by Message-ID. */
  written: Map<string, Written>;
}

export class Player {
  /** The newest mail by its date that is not press. A mail that was put off can come after a newer one. */
  last: Mail | undefined;
  /** A notice may still follow the last report, such as one about press that was blocked. */
  hasLastReport = false;
  private latest: Written | undefined;
  private answerAt: number | null = null;

  constructor(
    private readonly world: World,
    readonly address: string,
  ) {}

  receive(mail: Mail) {
    this.hasLastReport ||= isVictory(mail);
    if (mail.kind !== 'press' && mail.date >= (this.last?.date ?? 0)) this.last = mail;
  }

  /** The judge's answer to the player's latest mail. */
  get answer(): Mail | undefined {
    return [...(this.latest?.answers.values() ?? [])][0];
  }

  get isWaiting() {
    return this.latest !== undefined && !this.answer;
  }

  async write(body: string) {
    const raw = await rawMail(this.address, body, { to: this.last, date: this.world.now() });
    this.latest = { body, answers: new Map() };
    this.world.written.set(/^Message-ID: (.*)/m.exec(raw.toString())[1], this.latest);
    this.world.post(raw);
  }

  /** Answers the newest question after some thought, unless an earlier mail of his is still unanswered. */
  async play(press: () => string) {
    const { now, random } = this.world;
    const isAsked = this.last?.asks && !this.isWaiting && this.last.date >= (this.answer?.date ?? 0);
    if (!isAsked) return void (this.answerAt = null);
    this.answerAt ??= now() + random.below(THINKING);
    if (now() < this.answerAt) return;
    this.answerAt = null;
    await this.write(press() + answerTo(this.last, random));
  }
}

/** One game of three houses, from CREATE to its end. */
export class Table {
  readonly master: Player;
  readonly players: Player[];
  private readonly setUp: [Player, string][];

  /** @param sleeper a house that never answers, which shows that deadlines are enforced */
  constructor(
    world: World,
    readonly name: string,
    readonly sleeper: string | null,
  ) {
    const person = (role: string) => new Player(world, `${role}@${name}.test`);
    this.master = person('master');
    this.players = HOUSES.slice(0, 3).map(person);
    this.setUp = [
      [this.master, `CREATE ${name} thrones-1e\nSET DEADLINE 2 days\nSET GRACE 0 hours`],
      ...this.players.map((player, at): [Player, string] => [player, `JOIN ${name} AS ${HOUSES[at]}`]),
      [this.master, 'START'],
    ];
  }

  get people() {
    return [this.master, ...this.players];
  }

  /** Whether everybody has had the last report. */
  get isOver() {
    return this.people.every(({ hasLastReport }) => hasLastReport);
  }

  get hasStarted() {
    return this.setUp.length === 0 && !this.master.isWaiting;
  }

  async act(press: () => string) {
    const challenged = this.people.find(({ answer }) => answer?.kind === 'challenge');
    if (challenged) return challenged.write('CONFIRM');
    if (this.setUp.length === 0) {
      const awake = this.players.filter(({ address }) => !address.startsWith(`${this.sleeper}@`));
      for (const player of awake) await player.play(press);
    } else if (!this.people.some(({ isWaiting }) => isWaiting)) {
      const [person, body] = this.setUp.shift();
      await person.write(body);
    }
  }
}
