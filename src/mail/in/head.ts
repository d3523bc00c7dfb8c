import libmime from 'libmime';
import { parseAddressHeader } from 'mailparser';
import { personOf } from '../address.js';
import { LIMITS } from '../limits.js';
import type { Sender } from './incoming.js';
import { oneLine } from './typography.js';

interface Field {
  value: string;
  /** Its place among all the headers, counted from the top. */
  position: number;
}

/** A mail's headers, unfolded and in order. They are read first, because a mail past a limit needs an answer too. */
export class Head {
  private readonly byName = new Map<string, Field[]>();
  private count = 0;
  /** Whether the headers go on past their limit. */
  readonly tooLong: boolean;
  /** Whether the headers hold nothing but printable ASCII and white space. */
  readonly isPlain: boolean;
  readonly body: Buffer;

  constructor(raw: Buffer, decode = (headers: Buffer): string => headers.toString()) {
    const top = raw.toString('latin1', 0, LIMITS.headerBytes + 4);
    const start = /^(?:\xef\xbb\xbf)?[\r\n]*/.exec(top)?.[0].length ?? 0;
    const gap = /\n\r{0,2}\n|\r\r(?!\n)/.exec(top.slice(start));
    const end = gap ? start + gap.index : top.length;
    this.tooLong = end > LIMITS.headerBytes;
    this.isPlain = !/[^\t\r\n -~]/.test(top.slice(start, end));
    this.body = raw.subarray(end + (gap?.[0].length ?? 0));
    const lines = decode(raw.subarray(start, end)).split(gap?.[0] === '\r\r' ? /\r(?![ \t])/ : /\n(?![ \t])/);
    for (const line of lines) {
      const [label, name] = /^([!-9;-~]{1,100})[ \t]{0,10}:/.exec(line) ?? [];
      if (label && name) this.add(name.toLowerCase(), line.slice(label.length));
      // The mbox line that procmail and Postfix put first holds the envelope's sender.
      else if (line.startsWith('From MAILER-DAEMON ')) this.add('return-path', '<>');
    }
  }

  private add(name: string, folded: string): void {
    const fields = this.fields(name);
    fields.push({ value: folded.replace(/[\r\n]/g, '').trim(), position: this.count++ });
    this.byName.set(name, fields);
  }

  fields(name: string): Field[] {
    return this.byName.get(name) ?? [];
  }

  all(name: string): string[] {
    return this.fields(name).map(({ value }) => value);
  }

  /** The value of the topmost header of that name, or "". */
  first(name: string): string {
    return this.fields(name)[0]?.value ?? '';
  }

  has(name: string): boolean {
    return this.byName.has(name);
  }
}

const LONGEST_FIELD = 998;
const LONGEST_NAME = 100;

/** The sender, or null unless there is exactly one. Of two senders, the provider may have checked the other. */
export function senderOf(head: Head): Sender | null {
  const [from, second] = head.all('from');
  if (!from || second !== undefined || from.length > LONGEST_FIELD) return null;
  const entries = parseAddressHeader(from).value;
  // An unquoted "Stark, Ned <ned@…>" parses as a bare name and an address.
  const [only, other] = entries.filter((entry) => entry.address || entry.group);
  const address = only?.address;
  const id = address && !other && hasOneAddress(from) ? personOf(address) : null;
  if (!id || !address) return null;
  const name = entries
    .map((entry) => entry.name)
    .filter(Boolean)
    .join(', ');
  return { id, address, name: oneLine(name).slice(0, LONGEST_NAME) };
}

const hasOneAddress = (from: string): boolean => withoutComments(from).split('<').length <= 2;

interface Piece {
  kind: 'plain' | 'comment' | 'quoted';
  text: string;
}

/** Splits a structured header into its plain text, its (comments) and its "quoted strings". */
export function headerPieces(value: string): Piece[] {
  let piece: Piece = { kind: 'plain', text: '' };
  const pieces = [piece];
  let depth = 0;
  const begin = (kind: Piece['kind']): void => void pieces.push((piece = { kind, text: '' }));
  for (const [text] of value.matchAll(/\\.?|[()"]|[^\\()"]+/gs)) {
    if (text === '"' && depth === 0) begin(piece.kind === 'quoted' ? 'plain' : 'quoted');
    else if (text === '(' && piece.kind !== 'quoted') {
      depth += 1;
      begin('comment');
    } else if (text === ')' && depth > 0) {
      depth -= 1;
      begin(depth > 0 ? 'comment' : 'plain');
    } else piece.text += text;
  }
  return pieces;
}

/** A structured header without its comments and quoted strings, which hold text of the sender's choice. */
export const withoutComments = (value: string): string =>
  headerPieces(value)
    .filter(({ kind }) => kind === 'plain')
    .map(({ text }) => text)
    .join('');

const LONGEST_ENCODED_SUBJECT = 4_000;

export const subjectOf = (head: Head): string =>
  oneLine(libmime.decodeWords(head.first('subject').slice(0, LONGEST_ENCODED_SUBJECT))).slice(
    0,
    LONGEST_FIELD,
  );

export function messageIdOf(head: Head): string | null {
  const value = head.first('message-id').slice(0, LONGEST_FIELD);
  const id = /<([!-;=?-~]{1,900})>/.exec(value)?.[1] ?? /^[!-;=?-~]{1,900}$/.exec(value)?.[0];
  return id ? `<${id}>` : null;
}

const ZONED_DATE =
  /^(?:(?:[a-z]{3,9},? ?)?\d\d? [a-z]{3,9} \d{2,4} |\d{4}-\d\d-\d\d[t ])\d\d?:\d\d(?::\d\d(?:\.\d+)?)? ?(?:[+-]\d\d:?\d\d|gmt|utc?|z|[ecmp][sd]t)$/i;

/** A date without a time zone gives null, because a guess could put the mail before the one that it corrects. */
export function dateOf(head: Head): number | null {
  const value = oneLine(withoutComments(head.first('date').slice(0, LONGEST_FIELD)));
  const time = ZONED_DATE.test(value) ? Date.parse(value) : NaN;
  return Number.isNaN(time) ? null : time;
}
