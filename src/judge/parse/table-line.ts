/** Reads one account, table or master command. */
import type { Ruleset, Seat } from '../../engine/ruleset.js';
import grammar from '../../language/generated/table.js';
import type { Read } from '../../language/lines.js';
import { misspeltCommand } from '../../language/misspelling.js';
import { namesOf, type Named } from '../../language/names.js';
import { parserFor, syntaxError } from '../../language/parser.js';
import { oneOf, shortened } from '../../language/phrases.js';
import { opensLikeCommand, soundsLikeProse } from '../../language/prose.js';
import { isRefusal, type Refusal } from '../../language/refusal.js';
import { tableTokens } from '../../language/tokens.js';
import { personOf } from '../../mail/address.js';
import { PASSWORD_WORD } from '../../language/passwords.js';
import { Refused, SELECTING, SELECTION, type TableCommand } from '../model/command.js';
import { BOT } from '../model/match.js';
import { durationOf } from '../../language/time.js';
import { correctCommand } from './correct-line.js';
import { daysAway } from './days-away.js';
import { isTalk, nameAfterPreposition } from './season-lines.js';
import { setCommand } from './set-line.js';

/** What the grammar gives where a command's values are still as typed. */
export type Tree =
  | { type: 'register'; from: number }
  | { type: 'create'; game: string; ruleset: string | null; like?: string }
  | { type: 'standin'; words: string[] }
  | { type: 'seat'; words: string[]; seat: string }
  | { type: 'join'; game: string; wishes: string[]; password: string | null }
  | { type: 'observe'; game: string; password: string | null }
  | { type: 'game'; game: string }
  | { type: 'set'; name: string; value: string }
  | { type: 'extend'; by: string }
  | { type: 'away'; days: string }
  | { type: 'press'; to: string[] }
  | Exclude<
      TableCommand,
      {
        type:
          | 'register'
          | 'create'
          | 'join'
          | 'observe'
          | 'game'
          | 'extend'
          | 'away'
          | 'press'
          | 'standin'
          | 'seat';
      }
    >;

export interface LineContext {
  /** The kind of the selected game. */
  game: Ruleset | null;
  games: readonly Ruleset[];
  now: number;
  /** The writer's time zone, in which "tomorrow" is meant. */
  zone: string;
}

const FORMS: Record<string, string> = {
  help: 'HELP [topic]',
  register: 'REGISTER <your name>',
  add: 'ADD ADDRESS <address>',
  remove: 'REMOVE ADDRESS <address>',
  create: 'CREATE <one-word name> [kind of game], or CREATE <name> LIKE <game>',
  rematch: 'REMATCH, or REMATCH AS <name of the new game>',
  seat: 'SEAT <address> AS <seat>, or SEAT DECLINE',
  standin: 'STANDIN and then an address, BOT or OFF',
  join: 'JOIN <game> [AS <seat>, <second choice>] [PASSWORD <word>]',
  observe: 'OBSERVE <game> [PASSWORD <word>]',
  game: 'GAME <name>',
  status: 'STATUS or STATUS JSON',
  history: 'HISTORY [ROUND <n>] [PAGE <n>]',
  vote: 'VOTE and then DRAW, CONCEDE TO <seat>, PAUSE, RESUME, YES or NO',
  away: 'AWAY <first day> TO <last day>, or AWAY OFF',
  set: 'SET <name> <value>',
  invite: 'INVITE <address>, <address>',
  start: 'START or START WITH BOTS',
  extend: 'EXTEND <time>, such as EXTEND 2 days',
  process: 'PROCESS STEP <n>',
  rollback: 'ROLLBACK TO STEP <n>',
  roll: 'ROLLBACK TO STEP <n>',
  replace: 'REPLACE <seat> WITH and then an address, BOT or OPEN',
  record: 'RECORD or RECORD <name>',
  standings: 'STANDINGS or STANDINGS <league>',
  admit: 'ADMIT <address> TO <league>',
  dismiss: 'DISMISS <address> FROM <league>',
  correct: 'CORRECT, with a position attached',
  become: 'BECOME <seat>',
  promote: 'PROMOTE <address>',
  press: 'PRESS TO and then seats, ALL or MASTER',
};
const BARE =
  'list confirm confirmed login logout resign unregister unobserve unsubscribe map position pause resume terminate'.split(
    ' ',
  );
const KEYWORDS = [...Object.keys(FORMS), ...BARE];
const OPENING = new RegExp(`^(${KEYWORDS.join('|')})(?![\\p{L}'])`, 'iu');
/** "Game on!" selects nothing. */
const GAME_TALK = /^game (on|over|time|night|master|plan|changer)$/i;
/** A password, "this Friday" and "7 am" have words that would make any other line a sentence. */
const NOT_PROSE = /password.*|\bthis (?=\w+day|week|month)|(?<=\d) ?am\b/gi;
const A_NAME = /^[Rr]egister:?( \p{Lu}\S*){1,3}$/u;
const GAME_NAME = /^[a-z0-9][a-z0-9_-]{0,23}$/;
const LONGEST_NAME = 60;

export const parseTableLine = parserFor<Tree>(grammar);

function must<Value>(value: Value | Refusal): Value {
  if (isRefusal(value)) throw new Refused(value.refused);
  return value;
}

function checkGameName(name: string): void {
  if (!GAME_NAME.test(name))
    throw new Refused("A game's name is one word of at most 24 letters, digits and hyphens.");
}

function rulesetNamed(typed: string | null, games: readonly Ruleset[]): Ruleset {
  const game = typed === null ? games[0] : games.find(({ id }) => id === typed);
  if (game) return game;
  throw new Refused(
    `A game's name is one word. After it may come its kind: ${oneOf(games.map(({ id }) => id))}.`,
  );
}

function address(typed: string): string {
  const bare = typed.replace(/^<?(mailto:)?|(<mailto:.*)?>?$/g, '');
  if (personOf(bare)) return bare;
  throw new Refused(`"${shortened(typed, 40)}" is not a mail address.`);
}

/** In "Ned <ned@example.org>", only the address counts. */
function oneAddress(words: string[]): string {
  const [first, second] = words.filter((word) => word.includes('@'));
  if (second) throw new Refused('Name just one address.');
  return address(first ?? words.join(' '));
}

function standInCommand(words: string[]): TableCommand {
  const text = words.join(' ').toLowerCase();
  if (/^(?:a )?bot$/.test(text)) return { type: 'standin', by: BOT };
  if (/^(?:off|none|nobody)$/.test(text)) return { type: 'standin', by: null };
  if (text === 'accept' || text === 'yes') return { type: 'standin-accept' };
  if (text === 'decline') return { type: 'standin-decline' };
  if (!text.includes('@')) throw new Refused(`Write ${FORMS.standin}.`);
  return { type: 'standin', by: oneAddress(words) };
}

function seatNamed(typed: string, game: Ruleset | null, others: Named<string>[] = []): Seat {
  if (!game) throw new Refused('Say which game this is for: write GAME and its name on a line above.');
  return must(namesOf('a seat', [...game.seatNames, ...others]).match(typed.replace(/^house /, '')));
}

const BEYOND_SEATS: Named<string>[] = [
  { id: 'all', name: 'ALL', aliases: ['everyone', 'everybody'] },
  { id: 'master', name: 'MASTER', aliases: ['gm', 'game master'] },
];

function checked(tree: Tree, line: string, { game, games, now, zone }: LineContext): TableCommand | null {
  switch (tree.type) {
    case 'correct':
      return must(correctCommand(line, game));
    case 'register': {
      const name = line.slice(tree.from).replace(/^[\s:]+(?:as (?=\S))?/i, '');
      if (name.length > LONGEST_NAME) throw new Refused(`A name has at most ${LONGEST_NAME} characters.`);
      return { type: 'register', name };
    }
    case 'create':
      checkGameName(tree.game);
      if (tree.like !== undefined) checkGameName(tree.like);
      return { type: 'create', ruleset: rulesetNamed(tree.ruleset, games).id, like: tree.like };
    case 'rematch':
      if (tree.name !== null) checkGameName(tree.name);
      return tree;
    case 'standin':
      return standInCommand(tree.words);
    case 'seat':
      return { type: 'seat', address: oneAddress(tree.words), seat: seatNamed(tree.seat, game) };
    case 'game':
    case 'join':
    case 'observe':
      checkGameName(tree.game);
      if (tree.type === 'game') return { type: 'game' };
      if (tree.type === 'observe') return { type: 'observe', password: tree.password };
      return {
        type: 'join',
        wishes: game ? tree.wishes.map((seat) => seatNamed(seat, game)) : [],
        password: tree.password,
      };
    case 'set':
      return must(setCommand(tree.name, tree.value, { game, now, zone }));
    case 'extend':
      return { type: 'extend', by: must(durationOf(tree.by)) };
    case 'away':
      return { type: 'away', ...must(daysAway(tree.days, now, zone)) };
    case 'press':
      return {
        type: 'press',
        to: [...new Set(tree.to.map((seat) => seatNamed(seat, game, BEYOND_SEATS)))],
        text: '',
      };
    case 'vote':
      return tree.what === 'concede' ? { ...tree, seat: seatNamed(tree.seat, game) } : tree;
    case 'become':
      return { ...tree, seat: seatNamed(tree.seat, game) };
    case 'replace': {
      const by = /^(bot|open)$/i.test(tree.by) ? tree.by.toLowerCase() : address(tree.by);
      return { ...tree, seat: seatNamed(tree.seat, game), by };
    }
    case 'invite':
      // In "Ned <ned@example.org>", only the address counts.
      return {
        ...tree,
        addresses: tree.addresses.filter((word) => word.includes('@') || !/<.*@/.test(line)).map(address),
      };
    case 'record':
      return isTalk(line, tree.name) ? null : { ...tree, name: nameAfterPreposition(tree.name) };
    case 'standings':
      return isTalk(line, tree.league) ? null : { ...tree, league: nameAfterPreposition(tree.league) };
    case 'admit':
    case 'dismiss':
    case 'promote':
    case 'add-address':
    case 'remove-address':
      return { ...tree, address: address(tree.address) };
    default:
      return tree;
  }
}

/** Gives a table command's tree, or an error message if the line is a faulty one, or null if it is none. */
export function tableTree(line: string): Tree | string | null {
  const keyword = OPENING.exec(line)?.[1]?.toLowerCase();
  if (!keyword) return null;
  if (/^help\?+$/i.test(line)) return { type: 'help', topic: '' };
  const inCapitals = line.startsWith(keyword.toUpperCase());
  if (!inCapitals && GAME_TALK.test(line)) return null;
  const { trees, stuckAt } = parseTableLine(tableTokens(line));
  const [tree] = trees;
  // Names, passwords and addresses may be any word, so only what stands outside them can make a line prose.
  const wordy =
    tree?.type === 'set'
      ? !/^(password|timezone|league)$/.test(tree.name)
      : !line.includes('@') && !A_NAME.test(line);
  if (!inCapitals && wordy && soundsLikeProse(line.replace(NOT_PROSE, ''))) return null;
  if (tree) return tree;
  if (!opensLikeCommand(line)) return null;
  const form = FORMS[keyword] ?? `${keyword.toUpperCase()} on a line of its own`;
  const mayShowPassword = PASSWORD_WORD.test(line.slice(0, stuckAt?.offset ?? 0));
  return mayShowPassword
    ? `A password is one word, and ends the line. Write ${form}.`
    : syntaxError(stuckAt, form);
}

function readAsTyped(line: string, lineContext: LineContext): Read<TableCommand> {
  const tree = tableTree(line);
  if (tree === null) return { is: 'prose' };
  if (typeof tree === 'string') return { is: 'wrong', reason: tree };
  try {
    const command = checked(tree, line, lineContext);
    return command ? { is: 'command', command } : { is: 'prose' };
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    // "Invite friends and earn points", under a signature, is nobody's command.
    const chatter =
      !opensLikeCommand(line) &&
      ['invite', 'admit', 'dismiss', 'promote', 'extend', 'away', 'seat', 'standin'].includes(tree.type);
    return chatter && !/[@\d]/.test(line) ? { is: 'prose' } : { is: 'wrong', reason: error.message };
  }
}

export function readTableLine(line: string, lineContext: LineContext): Read<TableCommand> {
  const read = readAsTyped(line, lineContext);
  const wrong = (reason: string, keyword: string = ''): Read<TableCommand> => ({
    is: 'wrong',
    reason,
    ...(SELECTING.has(keyword.toLowerCase()) ? { topic: SELECTION } : {}),
  });
  if (read.is === 'wrong') return wrong(read.reason, OPENING.exec(line)?.[1]);
  // Table commands are short and take any word, so only a line in capitals can be told from prose.
  if (read.is === 'command' || !opensLikeCommand(line)) return read;
  const meant = misspeltCommand(line, KEYWORDS, (text) => readAsTyped(text, lineContext));
  return meant ? wrong(meant.reason, meant.command.type) : read;
}
