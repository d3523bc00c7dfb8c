/** Commands that only ask to be shown something. */
import { answerByDefault } from '../../engine/play-on.js';
import { choices, heading, paragraph, table as tableOf, type Block } from '../../language/blocks.js';
import { wording } from '../../reports/wording.js';
import { acceptsMail } from '../accounts/consent.js';
import { openTables, type OpenTable } from '../mails/open-table.js';
import { overallTable } from '../mails/season-sections.js';
import type { OpenMatch } from '../matches/open-match.js';
import { Refused, tableCommandOf } from '../model/command.js';
import { catchUp, publicSeason } from '../season/season.js';
import type { CommandContext, Handlers } from './context.js';

const MOST_RANKED = 10;

function statusJson(context: CommandContext, match: OpenMatch): Block {
  const { referee, inPlay, record } = match;
  const seat = context.seatAt(match);
  const ask = seat !== null && inPlay?.owes(seat) ? inPlay.ask(seat) : null;
  const deadline = ask && record.status === 'running' ? record.clock?.seats[ask.seat]?.deadline : undefined;
  const status = {
    game: match.id,
    ruleset: record.ruleset,
    status: record.status,
    state: match.state,
    round: match.round,
    step: match.step,
    waitingFor: inPlay?.waitingFor ?? [],
    winners: record.winners,
    seat,
    deadline: deadline === undefined ? null : new Date(deadline).toISOString(),
    ask,
    offers:
      ask && inPlay
        ? inPlay
            .decision(ask)
            .offer(inPlay.view(ask.seat), ask)
            .map((answer) => inPlay.written(answer))
        : [],
    default: ask && inPlay ? inPlay.written(answerByDefault(inPlay, ask).lines) : null,
    view: referee?.view(seat ?? 'observer') ?? null,
  };
  return { type: 'verbatim', text: JSON.stringify(status) };
}

function tablesSection(tables: OpenTable[]): Block[] {
  if (tables.length === 0) return wording('list-empty');
  const rows = tables.map(({ id, ruleset, vacancy, pace }) => [id, ruleset, vacancy, pace]);
  return [
    tableOf(['Game', 'Kind', 'Free', 'Deadline'], rows),
    ...wording('list'),
    ...tables.flatMap(({ id, title, offer, rules }) => [
      paragraph(`The game ${id}: ${title}. ${offer} ${rules}`),
      choices([{ lines: [`JOIN ${id}`] }]),
    ]),
  ];
}

export const inquiries: Handlers<'list' | 'status' | 'map'> = {
  async list({ tx, reply: { to } }) {
    // Names are free text, which must not reach a stranger on a forger's word.
    const showsNames = to.account !== null && acceptsMail(to);
    const tables = await openTables(tx, {
      zone: to.account?.preferences.zone ?? null,
      mayGetFreeText: showsNames,
    });
    if (showsNames) await catchUp(tx);
    const standings = showsNames ? await overallTable(await publicSeason(tx.records), MOST_RANKED) : [];
    return [
      heading('Games with a free seat'),
      ...tablesSection(tables),
      ...(standings.length > 0 ? [heading('Standings'), ...standings] : []),
    ];
  },

  async status(context, { json }) {
    const match = await context.visibleMatch();
    context.mention(match, { depth: 'briefing' });
    return json ? [statusJson(context, match)] : '';
  },

  /** If it is alone in its mail, the answer is the public position with no ticket. */
  async map(context) {
    const match = await context.visibleMatch();
    const { reply, mail } = context;
    if (!match.referee) throw new Refused(`${match.id} has not started yet.`);
    const alone = mail.items.every((item) => {
      const type = tableCommandOf(item)?.type;
      return item.is === 'prose' || type === 'game' || (type === 'map' && item.game === match.id);
    });
    if (!alone) {
      context.mention(match, { depth: reply.reports.get(match.id)?.depth ?? 'position' });
      return 'Send MAP in a mail of its own for one that you can pass on.';
    }
    reply.reports.clear();
    reply.publicMapOf = match.id;
    return '';
  },
};
