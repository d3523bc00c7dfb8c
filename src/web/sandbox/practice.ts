/** A practice game, set up by the mails that a person would write. */
import { largestTable, rulesetFor } from '../../engine/options.js';
import type { Options, Ruleset, Seat } from '../../engine/ruleset.js';
import type { Named } from '../../language/names.js';
import { LIMITS } from '../../mail/limits.js';
import type { Filed, Player } from './mailboxes.js';
import type { Sandbox } from './sandbox.js';

export interface Practice {
  ruleset: string;
  options?: Options;
  player: Player;
  seat: Seat | null;
  /** Other players of the sandbox who join. Bots take the seats that are left. */
  company: Player[];
  hasStrongBots?: boolean;
}

/** A practice game has the largest table that its options allow. */
export function practiceSeats(ruleset: Ruleset, options: Options = {}): Named<Seat>[] {
  const game = rulesetFor(ruleset, options);
  return game.seats(largestTable(game)).flatMap((seat) => game.seatNames.filter(({ id }) => id === seat));
}

/** The judge limits one master's unfinished games. Past the limit, a further player named "… again" is the master. */
async function masterFor({ judge, mailboxes }: Sandbox, player: Player): Promise<Player> {
  const { accounts, matches } = judge.store.records;
  const namesakes = mailboxes.players().filter(({ name }) => name === `${player.name} again`);
  for (const candidate of [player, ...namesakes]) {
    const account = await accounts.ownerOf(candidate.address);
    if (account === null || (await matches.unfinishedCreatedBy(account)) < LIMITS.gamesPerCreator)
      return candidate;
  }
  return mailboxes.addPlayer(`${player.name} again`);
}

async function freeName({ judge }: Sandbox): Promise<string> {
  for (let n = 1; ; n++)
    if (!(await judge.store.records.matches.find(`practice-${n}`))) return `practice-${n}`;
}

/** Gives the master and his first report. Calls must not overlap, or two games would take the same name. */
export async function startPractice(
  sandbox: Sandbox,
  { ruleset, options = {}, player, seat, company, hasStrongBots }: Practice,
): Promise<{ master: Player; report: Filed }> {
  const { mailboxes } = sandbox;
  const master = await masterFor(sandbox, player);
  const name = await freeName(sandbox);
  const subject = 'A practice game';
  // A practice game that is left for a week should be found as it was left.
  const lines = [
    `CREATE ${name} ${ruleset}`,
    ...Object.entries(options).map(([option, value]) => `SET ${option.toUpperCase()} ${value}`),
    'SET LATE wait',
    ...(hasStrongBots ? ['SET BOTS strong'] : []),
    `JOIN ${name}${seat ? ` AS ${seat}` : ''}`,
  ];
  const forming = await sandbox.write(master, { subject, text: lines.join('\n') });
  for (const guest of company.filter(({ id }) => id !== master.id))
    await sandbox.write(guest, { subject, text: `JOIN ${name}` });
  const report = await sandbox.write(master, { answers: forming, text: 'START WITH BOTS' });
  for (const reader of [master, ...company]) {
    const setUp = mailboxes.mails(reader).filter(({ game, kind }) => game === name && kind !== 'report');
    for (const mail of setUp) mailboxes.markRead(reader, mail);
  }
  return { master, report };
}
