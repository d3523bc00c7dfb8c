import { soundsLikeProse } from './prose.js';

/** The result of reading one line. */
export type Read<Command> =
  | { is: 'command'; command: Command }
  /**
   * It looks like a command and is wrong. `topic` is the decision that it blocks, or the start of its name.
   * `mayBeLoose`: only a game's grammar objects, so the line may yet be read in the light of the question.
   */
  | { is: 'wrong'; reason: string; topic?: string; mayBeLoose?: boolean }
  | { is: 'prose' };

export type Line<Command> = Read<Command> & { text: string };

const JOINING = '(?:and|or|to|then|else|leave|anyway)';
const GOES_ON = new RegExp(`(?:[,&]|->|\\b(?!anyway)${JOINING})$`, 'i');
const CONTINUES = new RegExp(`^(?:[,&]|->|${JOINING}\\b)`, 'i');
const HAS_JOINING = new RegExp(`\\b${JOINING}\\b`, 'i');
/** Mail programs wrap at 60 to 78 columns; a shorter line was ended by its writer. */
const NARROWEST_WRAP = 50;
const MOST_JOINS = 12;
const CONDITION = /^(?:(?:only )?if|unless) (?!.* then )/i;
const COURTESY = /[,;-]? (?:please|pls|thanks|thank you|thx)$/i;
/** "And I send a footman to Karhold" has this many words before its order. */
const LONGEST_LEAD_IN = 3;

/** Some mail apps turn the line breaks of a button's body into spaces, so its commands are separated by this too. */
export const COMMAND_SEPARATOR = ';;';
/** Others write each line break as the text "<BR>". */
const COMMAND_BREAK = new RegExp(`${COMMAND_SEPARATOR}|<br ?/?>`, 'i');

/** Removes a bullet or number, a comment, emphasis and a closing full stop. */
export function tidied(line: string): string {
  return line
    .replace(/#.*/, '')
    .trim()
    .replace(
      /^(?:[-*+\u2022\u00b7\u25e6\u25aa\u2023o]\s+|[\u2022\u00b7]|-(?=\p{L})|\uFFFD\s*(?=\p{L})|\(?\d{1,2}[.)]\s*(?=\p{L})|\(?[a-z]\)\s+)/u,
      '',
    )
    .replace(/^([*_`"]{1,2})(\S.*)\1[.!]?$/, '$2')
    .replace(/(?<![\s.!;])[\s.!;]+$/, '')
    .replace(/\s+/g, ' ')
    .trim();
}

export const isEnd = (line: string): boolean => /^end$/i.test(tidied(line));

/** Whether a line that is no command holds what would be one more move of the command above it. */
function isOtherHalf<Command>(
  line: Line<Command>,
  next: string,
  read: (text: string) => Read<Command>,
): boolean {
  if (line.is !== 'command' || !/\S (?:to|->) \S/i.test(next) || read(next).is !== 'prose') return false;
  const fits = (rest: string): boolean => read(`${line.text} AND ${rest}`).is === 'command';
  const words = next.split(' ');
  const halves = words.slice(0, LONGEST_LEAD_IN + 1).map((_, dropped) => words.slice(dropped).join(' '));
  // A command that takes any words, such as a name, has no other half.
  return halves.some(fits) && !fits('x y z');
}

/** Whether `next` is the rest of the command that `line` began. */
function goesOn<Command>(
  line: Line<Command>,
  next: string,
  wrapped: boolean,
  read: (text: string) => Read<Command>,
): boolean {
  const alone = read(next).is;
  const formOneCommand = (): boolean => read(`${line.text} ${next}`).is === 'command';
  if (CONTINUES.test(next)) return !soundsLikeProse(next);
  // "Winterfell: support," over "Karhold: raid" is a list of two commands, not one.
  if (GOES_ON.test(line.text)) return !line.text.endsWith(',') || alone !== 'command' || formOneCommand();
  if (alone === 'command') return wrapped && line.is !== 'command' && formOneCommand();
  if (!wrapped && line.is === 'command') return false;
  // What follows a long command and holds a joining word is its other half, whether right or wrong.
  const looksLikeRest = wrapped && alone === 'prose' && HAS_JOINING.test(next) && !soundsLikeProse(next);
  return looksLikeRest || formOneCommand();
}

/** Joins an order and the condition on the line above or below it, so that the order never plays without it. */
function conditioned<Command>(
  above: Line<Command>,
  below: Line<Command>,
  read: (text: string) => Read<Command>,
): Line<Command> | null {
  const [condition, order] = above.is === 'command' ? [below, above] : [above, below];
  if (order.is !== 'command' || condition.is === 'command' || !CONDITION.test(condition.text)) return null;
  const text = `${condition.text.replace(/[:,]$/, '')} THEN ${order.text}`;
  const whole = read(text);
  if (whole.is === 'command' && condition === above) return { ...whole, text };
  const leadsOn = condition === above && /[:,]$/.test(above.text);
  const meant = whole.is === 'command' || condition.is === 'wrong' || leadsOn;
  const reason = 'A condition and its order go together: IF <condition> THEN <order>.';
  return meant ? { is: 'wrong', reason, text: `${above.text} ${below.text}` } : null;
}

/** A closing "please" or "thanks" does not make a command prose. */
function readPolitely<Command>(text: string, read: (text: string) => Read<Command>): Read<Command> {
  const bare = COURTESY.test(text) ? read(text.replace(COURTESY, '')) : null;
  return bare && bare.is !== 'prose' ? bare : read(text);
}

/** A tidied line, or one of the commands that share a line. */
interface Piece {
  text: string;
  /** Whether the mail program may have put in the line break before it. */
  wrapped: boolean;
  /** Whether it follows another command on the same line. */
  followsCommand: boolean;
}

function* piecesOf(raw: readonly string[]): Generator<Piece> {
  let above = '';
  for (const source of raw) {
    const texts = source.replace(/#.*/, '').split(COMMAND_BREAK).map(tidied);
    const reach = above.length + 1 + (texts[0]?.split(' ')[0]?.length ?? 0);
    const wrapped = above !== '' && reach >= NARROWEST_WRAP;
    yield* texts.map((text, index) => ({ text, wrapped: wrapped && index === 0, followsCommand: index > 0 }));
    const wasEndedByWriter = source.includes('#') || (texts.length > 1 && texts.at(-1) === '');
    above = wasEndedByWriter ? '' : source.trimEnd();
  }
}

/** A mail that opens "3. I want that sword" is no list, so the number is part of what it says. */
function withOwnNumber(text: string, [first = '']: readonly string[]): string {
  const number = /^\s*(?!1\.)(\d{1,2}\. )/.exec(first)?.[1];
  return number && tidied(first) === text ? number + text : text;
}

/**
 * Reads a mail's lines, up to `END`. A command continues on the next line if a comma or a joining word stands at the
 * break, or if the mail program put the break in.
 */
export function readLines<Command>(
  raw: readonly string[],
  read: (text: string) => Read<Command>,
): Line<Command>[] {
  const lines: Line<Command>[] = [];
  const remembered = new Map<string, Read<Command>>();
  const readOnce = (text: string): Read<Command> => {
    const result = remembered.get(text) ?? readPolitely(text.replace(/ ?,$/, ''), read);
    remembered.set(text, result);
    return result;
  };
  let joins = 0;
  let lastFollowsCommand = false;
  for (const { text, wrapped, followsCommand } of piecesOf(raw)) {
    if (/^end$/i.test(text)) break;
    const last = lines.at(-1);
    // A row of dashes or a smiley says nothing, and must not pass for the rest of a command.
    if (!/[\p{L}\p{N}]|->/u.test(text)) continue;
    // A button's joined body can be wrapped so early in a command that its start alone reads as prose.
    const mayGoOn = last?.is !== 'prose' || (wrapped && lastFollowsCommand);
    lastFollowsCommand = followsCommand;
    if (last && mayGoOn && joins < MOST_JOINS && goesOn(last, text, wrapped, readOnce)) {
      const joined = `${last.text} ${text}`;
      const result = readOnce(joined);
      const reason = `"${text}" reads as the rest of this command, and does not fit it.`;
      lines[lines.length - 1] = {
        ...(result.is === 'prose' ? { is: 'wrong', reason } : result),
        text: joined,
      };
      joins += 1;
    } else if (last && isOtherHalf(last, text, readOnce)) {
      const reason = `"${text}" looks like the rest of the command above it. Write them as one, joined by AND.`;
      lines[lines.length - 1] = { is: 'wrong', reason, text: last.text };
    } else {
      const reading = readOnce(text);
      const line = { ...reading, text: reading.is === 'prose' ? withOwnNumber(text, raw) : text };
      const pair = last && conditioned(last, line, readOnce);
      if (pair) lines[lines.length - 1] = pair;
      else lines.push(line);
      joins = 0;
    }
  }
  return lines;
}
