import { deflateRawSync, inflateRawSync } from 'node:zlib';

/** MySQL hangs up on a statement over 16 MB, which would look like an endless outage. Escaping may double a document. */
const MOST_BYTES = 7 * 1024 * 1024;

export function storable<Content extends string | Buffer>(content: Content): Content {
  if (content.length * 3 <= MOST_BYTES || Buffer.byteLength(content) <= MOST_BYTES) return content;
  throw new Error(`A document of ${Buffer.byteLength(content)} bytes is too large to store.`);
}

export const asDocument = (value: unknown): string => storable(JSON.stringify(value));

export const pack = (value: unknown): Buffer => storable(deflateRawSync(JSON.stringify(value)));

export const unpack = (packed: Buffer): unknown => JSON.parse(inflateRawSync(packed).toString());
