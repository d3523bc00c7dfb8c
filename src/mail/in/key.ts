/**
 * A mail's key, by which a second delivery is recognised. Keys are stored, so nothing here may ever give another
 * result: an upgraded judge would play old mail again. test/mail/in/key.test.ts holds the released keys.
 */
import { createHash } from 'node:crypto';
import { decodeBuffer } from 'encoding-sniffer';
import { Head, senderOf } from './head.js';
import type { Sender } from './incoming.js';
import type { Part } from './mime.js';

const FIELDS = ['message-id', 'date', 'subject', 'in-reply-to'];
const ESCAPE_TO_JAPANESE = '\x1b$B';
const UTF8_SEQUENCE = /[\xc2-\xdf][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{2}|[\xf0-\xf4][\x80-\xbf]{3}/g;
/** The character for each byte in Windows-1252. */
const WINDOWS = decodeBuffer(Buffer.from([...Array(256).keys()]), { userEncoding: 'windows-1252' });
/** Punctuation whose UTF-8 was read as Windows-1252, such as "â€™". */
const TWICE_ENCODED = new RegExp(`â[€†ˆ][${WINDOWS.slice(0x80, 0xc0)}]|Â\\xa0`, 'g');

/** The character whose UTF-8 bytes are given as one character each. Unlike a real decoder, it takes overlong forms. */
function characterOf(sequence: string): string {
  const [first = 0, ...rest] = [...sequence].map((sign) =>
    sign > '\xff' ? WINDOWS.indexOf(sign) : sign.charCodeAt(0),
  );
  const code = rest.reduce((bits, byte) => (bits << 6) | (byte & 0x3f), first & (0x7f >> sequence.length));
  const isSurrogate = code >= 0xd800 && code <= 0xdfff;
  return code < 0x80 || code > 0x10ffff || isSurrogate ? '\ufffd' : String.fromCodePoint(code);
}

/** How the key spells raw non-ASCII bytes in headers. This is part of the stored format, and nobody reads the result. */
function keySpelling(headers: Buffer): string {
  const text = headers.includes(ESCAPE_TO_JAPANESE)
    ? new TextDecoder('iso-2022-jp').decode(headers)
    : headers.toString('latin1').replace(UTF8_SEQUENCE, characterOf);
  return text
    .replace(/[\x80-\x9f]/g, (sign) => WINDOWS.charAt(sign.charCodeAt(0)))
    .replace(TWICE_ENCODED, characterOf);
}

/** @param read the headers and their sender as already read. Plain headers have only one spelling, so those will do. */
export function keyOf(raw: Buffer, parts: Part[], read: { head: Head; sender: Sender | null }): string {
  const head = read.head.isPlain ? read.head : new Head(raw, keySpelling);
  const sender = read.head.isPlain ? read.sender : senderOf(head);
  const from = sender?.id ?? head.first('from');
  const fields = FIELDS.map((name) => head.first(name).replace(/\s/g, ''));
  const hash = createHash('sha256').update(JSON.stringify([from, ...fields]));
  // A pipe and a mailbox hand over the same mail with different line ends.
  for (const { bytes } of parts) hash.update(`\0${bytes.toString('latin1').replaceAll('\r', '').trimEnd()}`);
  return hash.digest('hex');
}
