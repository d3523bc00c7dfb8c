/** Carries out a mail's commands in the order written. */
import type { Fate } from '../../engine/submit.js';
import type { Outcome } from '../letters/receipt.js';
import { accountCommands } from './account.js';
import { Refused, seatCommandOf, tableCommandOf, type Item, type TableCommand } from './command.js';
import type { Errand, Handlers, Said } from './errand.js';
import { historyCommand } from './history.js';
import { inquiries } from './inquiries.js';
import { joiningCommands } from './joining.js';
import { masterCommands } from './master.js';
import { playLines } from './play.js';
import { pressCommands } from './press.js';
import { welcomeBack } from './seats.js';
import { settingCommands } from './settings.js';
import { startCommand } from './start.js';
import { countVotes, voteCommand } from './votes.js';

type Type = TableCommand['type'];

const HANDLERS: Handlers<Type> = {
  ...accountCommands,
  ...joiningCommands,
  ...settingCommands,
  ...startCommand,
  ...masterCommands,
  ...voteCommand,
  ...pressCommands,
  ...inquiries,
  ...historyCommand,
  confirm() {
    throw new Refused(
      'Nothing is waiting for that. CONFIRM works once, in a reply to the mail that asks for it, within 48 hours.',
    );
  },
};

/** These only show something, so they run last and also under `CHECK`. */
const INQUIRIES = new Set<Type>(['help', 'list', 'status', 'map', 'history', 'login']);
const MOST_INQUIRIES = 10;
/** Lines below one of these that fails were meant for a game or seat that the sender does not have. */
const SELECTING = new Set<Type>(['create', 'join', 'observe', 'game', 'become']);
/** The game lines above one of these are played first. */
const MOVING = new Set<Type>([
  ...SELECTING,
  'start',
  'process',
  'rollback',
  'replace',
  'terminate',
  'resume',
  'resign',
  'unregister',
]);

async function obey(errand: Errand, item: Item, command: TableCommand): Promise<Fate> {
  errand.selected = item.game;
  try {
    const handler = HANDLERS[command.type] as (errand: Errand, command: TableCommand) => Said | Promise<Said>;
    const said = await handler(errand, command);
    return typeof said === 'string' ? { is: 'done', note: said } : { is: 'done', shown: said };
  } catch (error) {
    if (error instanceof Refused) return { is: 'refused', note: error.message };
    throw error;
  }
}

/** Any command from a player shows that he is there. */
async function markPresent(errand: Errand, games: Set<string>): Promise<void> {
  for (const name of games) {
    const table = await errand.desk.table(name);
    const member = table && errand.member(table);
    if (table && member) welcomeBack(table, member);
  }
}

export async function runItems(errand: Errand): Promise<Outcome[]> {
  const { items } = errand.papers;
  const check = items.some((item) => seatCommandOf(item)?.type === 'check');
  const games = new Set(items.flatMap(({ is, game }) => (is !== 'prose' && game !== null ? game : [])));
  if (!check) await markPresent(errand, games);

  const fates = new Map<Item, Fate>();
  const closed = new Set<string | null>();
  const batch: Item[] = [];
  const playBatch = async (): Promise<void> => {
    const lines = batch.splice(0);
    if (!lines[0]) return;
    errand.selected = lines[0].game;
    const played = await playLines(errand, lines, check);
    lines.forEach((item, at) => fates.set(item, played[at] as Fate));
    // A wrong line also blocks the game lines below the next selection.
    if (lines.some(({ is }) => is === 'wrong')) closed.add(lines[0].game);
  };

  for (const item of items) {
    const command = tableCommandOf(item);
    if (item.is === 'prose' || (command && INQUIRIES.has(command.type))) continue;
    const selects =
      item.is === 'wrong'
        ? /^(create|join|observe|game|become)\b/i.test(item.text)
        : SELECTING.has(command?.type ?? 'help');
    if (selects || item.game !== batch[0]?.game || (command && MOVING.has(command.type))) await playBatch();
    if (item.is === 'wrong' && (selects || closed.has(item.game)))
      fates.set(item, { is: 'not understood', note: item.reason });
    else if (closed.has(item.game) && (item.game !== null || !command)) {
      fates.set(item, { is: 'blocked', note: 'Held back because of the error above. Send it again.' });
    } else if (!command) batch.push(item);
    else if (check && command.type !== 'game' && command.type !== 'become')
      fates.set(item, { is: 'checked' });
    else fates.set(item, await obey(errand, item, command));
    if (selects && !['done', 'checked'].includes(fates.get(item)?.is ?? '')) closed.add(item.game);
  }
  await playBatch();
  for (const name of games) {
    const table = await errand.desk.table(name);
    if (table) await countVotes(errand.desk, table);
  }
  const answered = new Set<string>();
  for (const item of items) {
    const command = tableCommandOf(item);
    if (!command || !INQUIRIES.has(command.type)) continue;
    const inquiry = JSON.stringify([item.game, command]);
    const tooMany: Fate = {
      is: 'refused',
      note: `One mail can ask for ${MOST_INQUIRIES} things to be shown.`,
    };
    if (answered.has(inquiry)) fates.set(item, { is: 'done' });
    else
      fates.set(
        item,
        answered.add(inquiry).size > MOST_INQUIRIES ? tooMany : await obey(errand, item, command),
      );
  }
  return items.map((item) => ({ ...(fates.get(item) ?? { is: 'skipped' }), text: item.text }));
}
