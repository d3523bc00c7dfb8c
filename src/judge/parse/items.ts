/** Parses a whole mail before anything is played: line by line, by the table's grammar and then the selected game's. */
import { rulesetFor } from '../../engine/options.js';
import type { Options, Ruleset } from '../../engine/ruleset.js';
import { readControl, readSeatLine } from '../../engine/seat-lines.js';
import { readLines, tidied, type Read } from '../../language/lines.js';
import { metered } from '../../language/effort.js';
import { opensPress } from '../../language/press.js';
import { isRefusal } from '../../language/refusal.js';
import { LIMITS } from '../../mail/limits.js';
import { SELECTING, type Command, type Item } from '../model/command.js';
import type { Transaction } from '../matches/transaction.js';
import type { TicketTerms } from '../model/ticket.js';
import { isHelpAnAnswer } from './help-as-answer.js';
import { exactTableLine } from './loose-table.js';
import { withPasswordLines } from './password-lines.js';
import { withPressBlocks } from './press-blocks.js';
import { readPress } from './read-press.js';
import { selectionOf, type Selection } from './selection.js';
import { readTableLine, tableTree } from './table-line.js';

const NO_GAME =
  'Say which game this is for: reply to its newest report, or write GAME and its name on a line above.';

function readLine(line: string, selection: Selection): Read<Command> {
  const { game, games, seat, name } = selection;
  // Blocks have been cut out, so this is a sentence.
  if (opensPress(line)) return { is: 'prose' };
  const askable = games.flatMap((each) => each.askable ?? []);
  const control = readControl(line, askable);
  if (control.is !== 'prose')
    return control.is === 'command' ? { is: 'command', command: { seat: control.command } } : control;
  const asTable = readTableLine(line, selection);
  if (asTable.is === 'command' && asTable.command.type === 'resign' && selection.became) {
    return { is: 'wrong', reason: 'A master cannot resign for a seat. Write REPLACE <seat> WITH OPEN.' };
  }
  const help = asTable.is === 'command' && asTable.command.type === 'help' ? asTable.command : null;
  if (help && isHelpAnAnswer(line, help.topic, selection)) return { is: 'prose' };
  if (asTable.is === 'command') return { is: 'command', command: { table: asTable.command } };
  if (game) {
    const read = readSeatLine(game, line, seat);
    if (read.is === 'command') return { is: 'command', command: { seat: read.command } };
    return read.is === 'prose' || (asTable.is === 'wrong' && tableTree(line) !== null) ? asTable : read;
  }
  const isInquiry = games.some(({ words }) => /^info\b/i.test(line) && words.read(line, null).is !== 'prose');
  if (isInquiry) return readLine(line.replace(/^info\W*/i, 'HELP ').replace(/\?+$/, ''), selection);
  const isGameLine =
    asTable.is === 'prose' && games.some(({ words }) => words.read(line, null).is === 'command');
  return isGameLine ? { is: 'wrong', reason: name ? `There is no game called ${name}.` : NO_GAME } : asTable;
}

/** Reading stops after this many parsed tokens. That leaves room for the most commands, or for 400 lines of prose. */
const MOST_EFFORT = 2_500;
const EFFORT_A_LINE = 6;
/** Further down in a mail, a table command must be exact. */
const MOST_LOOSE_LINES = 100;

class TooMany extends Error {}

/** What the mail answers, as far as that changes how its lines are read. */
export type Answered = Pick<TicketTerms, 'pressBy' | 'invitedTo' | 'standInFor'>;

/** A line below one this long that ends in mid-sentence may be the rest of that sentence. */
const WRAPPED_LINE = /^.{50,}[^.!?:]$/;

/** The options that the mail sets. Its seats and table sizes are read by the set-up that it chooses. */
function optionsIn(lines: readonly string[], game: Ruleset): Options {
  const options: Options = {};
  for (const line of lines) {
    const [, name = '', text = ''] =
      /^set (\w+):? (?:to |= )?(\S+?)[.!]?$/i.exec(tidied(line).toLowerCase()) ?? [];
    const value = Object.hasOwn(game.options, name) ? game.options[name]?.parse(text) : undefined;
    if (value !== undefined && !isRefusal(value)) options[name] = value;
  }
  return options;
}

async function readAll(
  tx: Transaction,
  lines: readonly string[],
  account: string | null,
  first: string | null,
  answered: Answered,
): Promise<Item[]> {
  const { games } = tx;
  const created = new Map<string, { ruleset?: Ruleset; options?: Options }>();
  const select = async (name: string | null): Promise<Selection> => {
    const found = await selectionOf(tx, name, account);
    const match = name === null ? null : await tx.match(name);
    const ruleset = match?.ruleset ?? created.get(name ?? '')?.ruleset;
    const options = match?.record.options ?? created.get(name ?? '')?.options;
    if (!ruleset || match?.referee) return found;
    return {
      ...found,
      game: rulesetFor(ruleset, { ...options, ...optionsIn(lines, ruleset) }),
    };
  };
  let selection = await select(first);
  const items: Item[] = [];
  const run: string[] = [];
  let [effort, selections] = [0, 0];
  const withinEffort = (read: () => Read<Command>): Read<Command> => {
    const [result, tokens] = metered(read);
    if ((effort += tokens + EFFORT_A_LINE) > MOST_EFFORT) throw new TooMany();
    return result;
  };
  const endRun = (): void => {
    const read = readLines(run.splice(0), (line) => withinEffort(() => readLine(line, selection)));
    items.push(...read.map((line) => ({ ...line, game: selection.name })));
  };

  const parts = withPressBlocks(lines, games);
  // In a reply to press, "please pause" is said to another player.
  const exactly = async (typed: string, above: unknown): Promise<string> => {
    const mayBeLoose = !answered.pressBy && !(typeof above === 'string' && WRAPPED_LINE.test(above));
    return (
      (mayBeLoose ? await exactTableLine(tx, typed, selection, answered.invitedTo ?? null) : null) ?? typed
    );
  };

  for (const [at, part] of parts.entries()) {
    if (typeof part !== 'string') {
      endRun();
      items.push({
        ...withinEffort(() => readPress(part, selection)),
        text: part.opening,
        game: selection.name,
      });
      // A block that was never closed swallows the lines below it, but must not turn a trial into a move.
      if (!part.closed && part.lines.some((line) => /^check$/i.test(line))) run.push('CHECK');
      continue;
    }
    // "JOIN winter AS stark," may go on below, and selects all the same.
    const exact = at < MOST_LOOSE_LINES ? await exactly(part, parts[at - 1]) : part;
    const line = tidied(exact).replace(/,$/, '');
    const selects = SELECTING.has(/^[a-z]+/i.exec(line)?.[0].toLowerCase() ?? '');
    if (selects && ++selections > LIMITS.commands) throw new TooMany();
    const tree = selects ? tableTree(line) : null;
    if (tree !== null) endRun();
    // What follows a selection that cannot be read must not fall to the game or seat before it.
    if (typeof tree === 'string') selection = await select(null);
    else if (tree && 'game' in tree) {
      const name = tree.game.slice(0, 32);
      if (tree.type === 'create') {
        const kind = games.find(({ id }) => id === (tree.ruleset ?? id));
        const model = tree.like === undefined ? null : await tx.match(tree.like.slice(0, 32));
        created.set(name, { ruleset: model?.ruleset ?? kind, options: model?.record.options });
      }
      selection = await select(name);
    } else if (tree?.type === 'become') {
      const read = readTableLine(line, selection);
      const seat = read.is === 'command' && read.command.type === 'become' ? read.command.seat : null;
      selection = seat ? { ...selection, seat, became: true } : selection;
    }
    run.push(exact);
  }
  endRun();
  if (items.filter(({ is }) => is !== 'prose').length > LIMITS.commands) throw new TooMany();
  return items;
}

/** @param first the game that is selected when the mail begins */
export async function readItems(
  tx: Transaction,
  lines: readonly string[],
  account: string | null,
  first: string | null,
  answered: Answered = {},
): Promise<Item[]> {
  try {
    return await withPasswordLines(tx, await readAll(tx, lines, account, first, answered), account);
  } catch (error) {
    if (!(error instanceof TooMany)) throw error;
    const reason = `It has more than ${LIMITS.commands} commands, or too much text outside press, so nothing was played. Send less at a time, close long press with END PRESS, and write END above any other long text.`;
    return [{ is: 'wrong', reason, text: 'your mail', game: first }];
  }
}
