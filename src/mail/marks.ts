/** The marks by which the judge knows its own words when they come back. */

/** A ticket as it stands in a Message-ID, a subject or a first line: 100 bits in Crockford's base 32. */
export const TICKET = /\bRK-[0-9A-HJKMNP-TV-Z]{20}\b/gi;

/** Every mail of the judge starts with this, and then its ticket if it has one. */
export const FIRST_LINE = 'Rookery, the judge.';

/** Every mail of the judge ends with this, so that an answer below unquoted history is still found. */
export const LAST_LINE = 'Here ends the word of the judge.';

export const ticketsIn = (text: string): string[] =>
  (text.match(TICKET) ?? []).map((code) => code.toUpperCase());
