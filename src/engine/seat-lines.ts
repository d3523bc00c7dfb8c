/** Reads what a seat may write to a game: the engine's own few words, and the game's lines. */
import grammar from '../language/generated/controls.js';
import { readLines, type Line, type Read } from '../language/lines.js';
import { misspeltCommand } from '../language/misspelling.js';
import { parserFor, syntaxError } from '../language/parser.js';
import { opensLikeCommand, soundsLikeProse } from '../language/prose.js';
import { gameTokens } from '../language/tokens.js';
import type { Game, Instruction, Ruleset, Seat } from './ruleset.js';

export type Control =
  | { type: 'done' | 'wait' | 'default' | 'check' }
  | { type: 'clear'; what: string }
  | { type: 'ask'; kind: string; on: boolean };

export type SeatCommand<G extends Game = Game> = Control | Instruction<G>;

const parse = parserFor<Control>(grammar);
const OPENING = /^(done|wait|defaults?|clear|set ask)\b/i;
/** To take a line for `CHECK` wrongly costs a mail; to miss one plays what was only a trial. */
const MEANS_CHECK = [
  /^(?:just |please )?check(?: (?:only|this|these|it|first|(?:my |the )?(?:orders?|moves?|lines?)))*\W*$/i,
  /^(?:CHECK\b|(?:CHEK|CHCEK|CHEKC|CHECKK|CEHCK|CHECH|CHEC)\W*$)/,
];
const MEANS_WAIT = /^(?:please )?(?:wait|wiat)(?: for me)?$/i;
const FORMS: Record<string, string> = {
  clear: 'CLEAR, CLEAR <area>, CLEAR BIDS or CLEAR ALWAYS',
  'set ask': 'SET ASK SUPPORT ON or SET ASK SUPPORT OFF',
};

export function readControl(line: string): Read<Control> {
  if (MEANS_CHECK.some((form) => form.test(line))) return { is: 'command', command: { type: 'check' } };
  if (MEANS_WAIT.test(line)) return { is: 'command', command: { type: 'wait' } };
  const opening = OPENING.exec(line)?.[1]?.toLowerCase();
  if (!opening || soundsLikeProse(line)) return { is: 'prose' };
  const { trees, stuckAt } = parse(gameTokens(line));
  if (trees[0]) return { is: 'command', command: trees[0] };
  if (!opensLikeCommand(line) && opening !== 'set ask') return { is: 'prose' };
  return {
    is: 'wrong',
    reason: syntaxError(stuckAt, FORMS[opening] ?? `${opening.toUpperCase()} on a line of its own`),
  };
}

export function readSeatLine<G extends Game>(
  game: Ruleset<G>,
  line: string,
  seat: Seat | null,
): Read<SeatCommand<G>> {
  const control = readControl(line);
  if (control.is !== 'prose') return control;
  const read = (text: string): Read<Instruction<G>> => game.words.read(text, seat);
  const asTyped = read(line);
  const meant = asTyped.is === 'prose' ? misspeltCommand(line, game.words.keywords ?? [], read) : null;
  if (!meant) return asTyped;
  const order = meant.command.type === 'order' ? meant.command.order : undefined;
  return {
    is: 'wrong',
    reason: meant.reason,
    ...(order === undefined ? {} : { topic: game.words.topic(order) }),
  };
}

export const readSeatMail = <G extends Game>(
  game: Ruleset<G>,
  text: string,
  seat: Seat,
): Line<SeatCommand<G>>[] => readLines(text.split('\n'), (line) => readSeatLine(game, line, seat));
