/** Finds orders that a player typed into the quoted mail, where they are never played. */
import { hash } from 'node:crypto';
import type { Ruleset, Seat } from '../../engine/ruleset.js';
import type { Block } from '../../language/blocks.js';
import { metered } from '../../language/effort.js';
import { readLines, tidied, type Read } from '../../language/lines.js';
import { FIRST_LINE, LAST_LINE } from '../../mail/marks.js';
import type { TicketTerms } from '../model/ticket.js';

const MOST_QUOTED_LINES = 400;
/** The search stops after this many parsed tokens. A quoted report takes a fraction of that. */
const MOST_EFFORT = 1_000;
const DIGEST_LENGTH = 4;
const SEAL_LENGTH = 12;
/** The judge's sentences quote orders too, and wrapping can leave one on a line of its own. */
const IN_A_SENTENCE = /"|[.;]\s*$/;

const isAttribution = (line: string): boolean => line.endsWith(':') && line.includes('@');

/** A row of a table has three or more columns. */
const isTableRow = (line: string): boolean => (line.match(/\S {2,}(?=[^\s#])/g)?.length ?? 0) >= 2;
/** An order need not start with a keyword if it is as short as "defense +1 in The Shivering Sea". */
const MOST_BARE_WORDS = 7;

/** Parsing all the judge's own sentences would cost more than the rest of the mail. */
function mayBeOrder(line: string, { words: { keywords } }: Ruleset): boolean {
  const words = line.toLowerCase().split(' ');
  return words.length <= MOST_BARE_WORDS || (keywords?.includes(words[0] ?? '') ?? true);
}

const digestOf = (line: string): string =>
  hash('sha1', line.toLowerCase().replace(/[^a-z0-9+*-]/g, ''), 'base64url').slice(0, DIGEST_LENGTH);

/** The judge keeps no sent mail, so a ticket keeps this digest of the lines that its mail offered. */
export function offeredIn(blocks: Block[]): string {
  const lines = blocks.flatMap((block) => {
    if (block.type === 'choices') return block.choices.flatMap((choice) => choice.lines);
    if (block.type === 'heading') return [block.text];
    return block.type === 'lines' ? block.lines : [];
  });
  return [...new Set(lines.map((line) => digestOf(tidied(line))))].join('');
}

/** A digest of a mail's whole text that no quoting or wrapping changes. */
export const textDigest = (text: string): string =>
  hash('sha1', text.replace(/\s+/g, ''), 'base64url').slice(0, SEAL_LENGTH);

/** Gives the quote down to the judge's last line, without the judge's own mail if that has come back unchanged. */
function linesToSearch(quoted: string[], seal: string | undefined): string[] {
  const start = quoted.findIndex((line) => line.startsWith(FIRST_LINE));
  const end = quoted.findIndex((line) => line.includes(LAST_LINE));
  if (end < 0) return quoted;
  const untouched = start >= 0 && textDigest(quoted.slice(start, end + 1).join('')) === seal;
  const lines = quoted.slice(0, untouched ? start : end);
  // Mostly only the mail program's "… wrote:" is left, which is not worth parsing.
  return lines.every((line) => line === '' || isAttribution(line)) ? [] : lines;
}

export function ordersInQuote(
  quoted: string[],
  { offered, seal }: Pick<TicketTerms, 'offered' | 'seal'>,
  game: Ruleset,
  seat: Seat,
): string[] {
  const known = new Set(offered.match(new RegExp(`.{${DIGEST_LENGTH}}`, 'g')));
  let effort = 0;
  const isOwn = (line: string): Read<boolean> => {
    if (effort > MOST_EFFORT || !mayBeOrder(line, game)) return { is: 'prose' };
    if (known.has(digestOf(line))) return { is: 'command', command: false };
    const [read, tokens] = metered(() => game.words.read(line, seat));
    effort += tokens;
    return read.is === 'command' ? { is: 'command', command: read.command.type !== 'query' } : read;
  };
  const lines = linesToSearch(quoted, seal)
    .slice(0, MOST_QUOTED_LINES)
    .filter((line) => !IN_A_SENTENCE.test(line) && !isTableRow(line));
  return readLines(lines, isOwn).flatMap((line) =>
    line.is === 'command' && line.command ? [line.text] : [],
  );
}
