import { isUtf8 } from 'node:buffer';

/** Windows-1252 from 0x80 to 0x9F. Latin-1 has controls there, and some Node releases decode them as such. */
const WINDOWS = '€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008dŽ\u008f\u0090‘’“”•–—˜™š›œ\u009džŸ';
const UTF8_SEQUENCE = /[\xc2-\xdf][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{2}|[\xf0-\xf4][\x80-\xbf]{3}/g;
/** Punctuation, arrows and no-break spaces whose UTF-8 was once read as Windows-1252: "â€™". */
const TWICE_ENCODED = new RegExp(`â[€†ˆ][${WINDOWS}\\xa0-\\xbf]|Â\\xa0`, 'g');
const ESCAPE_TO_JAPANESE = '\x1b$B';

const fromWindows = (text: string): string =>
  text.replace(/[\x80-\x9f]/g, (sign) => WINDOWS.charAt(sign.charCodeAt(0) - 0x80));

const byteOf = (sign: string): number => (sign > '\xff' ? WINDOWS.indexOf(sign) + 0x80 : sign.charCodeAt(0));

/** The character whose UTF-8 bytes were each read as a character. */
function fromUtf8(signs: string): string {
  let code = byteOf(signs.charAt(0)) & (0x7f >> signs.length);
  for (const sign of signs.slice(1)) code = (code << 6) | (byteOf(sign) & 0x3f);
  return code > 0x10ffff || code < 0x80 || (code & ~0x7ff) === 0xd800 ? '\ufffd' : String.fromCodePoint(code);
}

/** By the byte order mark, or else by the zero bytes that Latin letters have in UTF-16. */
function wideEncoding(bytes: Buffer): string | null {
  const [a, b, c, d] = bytes;
  if ((a === 0xff && b === 0xfe) || (a && b === 0 && c && d === 0)) return 'utf-16le';
  if ((a === 0xfe && b === 0xff) || (a === 0 && b && c === 0 && d)) return 'utf-16be';
  return null;
}

function decodedAs(label: string, bytes: Buffer): string | null {
  try {
    return new TextDecoder(label).decode(bytes);
  } catch {
    return null;
  }
}

const fromUtf7 = (text: string): string =>
  text.replace(/\+([A-Za-z0-9+/]*)-?/g, (whole, digits: string) => {
    const units = Buffer.from(digits, 'base64');
    if (units.length < 2) return digits ? whole : '+';
    return units
      .subarray(0, units.length & ~1)
      .swap16()
      .toString('utf16le');
  });

function decoded(bytes: Buffer, label: string): string {
  const certain = wideEncoding(bytes) ?? (bytes.includes(ESCAPE_TO_JAPANESE) ? 'iso-2022-jp' : null);
  if (certain) return decodedAs(certain, bytes) ?? '';
  if (label.endsWith('utf-7')) return fromUtf7(bytes.toString('latin1'));
  // Text in another charset is next to never valid UTF-8, so the bytes count for more than the label.
  if (isUtf8(bytes)) return bytes.toString('utf8');
  const labelled = /^$|utf|ascii/.test(label) ? null : decodedAs(label, bytes);
  return labelled ?? bytes.toString('latin1').replace(UTF8_SEQUENCE, fromUtf8);
}

/** Text from bytes whose charset may be missing or wrong. What is not UTF-8 and has no label is Windows-1252. */
export function decodeText(bytes: Buffer, charset = ''): string {
  const text = fromWindows(decoded(bytes, charset.trim().toLowerCase()));
  return text.replace(TWICE_ENCODED, fromUtf8).replace(/^\ufeff/, '');
}
