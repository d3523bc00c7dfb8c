/** Writes a PNG with a palette (RFC 2083). The libraries that can do so compress in JavaScript, four times as slowly. */
import { crc32, deflateSync } from 'node:zlib';
import type { Paletted } from './palette.js';

const SIGNATURE = Buffer.from('\x89PNG\r\n\x1a\n', 'latin1');
/** Eight bits a pixel, with a palette; the one compression and filter method; not interlaced. */
const LAYOUT = Uint8Array.of(8, 3, 0, 0, 0);

function fourBytes(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}

function chunk(type: string, ...data: Uint8Array[]): Buffer[] {
  const body = Buffer.concat([Buffer.from(type), ...data]);
  return [fourBytes(body.length - type.length), body, fourBytes(crc32(body))];
}

export function pngFile({ palette, entries }: Paletted, width: number): Buffer {
  const height = entries.length / width;
  // Each row starts with its filter: 0, none.
  const rows = Buffer.alloc(entries.length + height);
  for (let row = 0; row < height; row += 1)
    rows.set(entries.subarray(row * width, (row + 1) * width), row * (width + 1) + 1);
  return Buffer.concat([
    SIGNATURE,
    ...chunk('IHDR', fourBytes(width), fourBytes(height), LAYOUT),
    ...chunk('PLTE', palette),
    ...chunk('IDAT', deflateSync(rows)),
    ...chunk('IEND'),
  ]);
}
