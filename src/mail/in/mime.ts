import mailsplit, { type MimeNode, type SplitterChunk } from '@zone-eu/mailsplit';
import { decodeBuffer } from 'encoding-sniffer';
import libmime from 'libmime';
import { LIMITS } from '../limits.js';
import type { Head } from './head.js';
import { unreadable } from './unreadable.js';

/** A leaf of the MIME tree. An attached mail is one leaf. */
export interface Part {
  /** Its place in the tree, such as "1.2". */
  id: string;
  /** Such as "text/plain". */
  type: string;
  /** Those of its Content-Type, such as `charset`. */
  parameters: Record<string, string | undefined>;
  disposition: string;
  /** Its file name, or "". */
  name: string;
  /** Its content with the transfer encoding undone. It is empty for pictures, sound and film. */
  bytes: Buffer;
}

/** A leaf as the splitter gives it, still in its transfer encoding. */
interface Leaf {
  node: Omit<MimeNode, `_${string}`>;
  chunks: Buffer[];
}

const CONTENT_FIELDS = ['content-type', 'content-transfer-encoding', 'content-disposition'];
const LONGEST_FIELD = 4_000;
/** Lines of base64, which make up a large mail, are longer than this. */
const SHORT_LINE = 40;

export const isMedia = (type: string): boolean => /^(?:image|audio|video)\//.test(type);

/** The text of a part, or of its first bytes. */
export function textOf({ type, bytes, parameters }: Part, most = Infinity): string {
  // Only HTML may name its charset in a <meta> tag. Other text needs no more than its byte order mark.
  const maxBytes = type === 'text/html' ? 1024 : 3;
  const options = { transportLayerEncodingLabel: parameters.charset, defaultEncoding: 'utf-8', maxBytes };
  try {
    return decodeBuffer(bytes.subarray(0, most), options);
  } catch {
    // The Encoding Standard bars a few charsets, such as ISO-2022-KR, and makes one U+FFFD of the whole text.
    return '\ufffd';
  }
}

/** The splitter's work goes by the line, so a flood of short lines is refused before it starts. */
function checkLineCount(body: Buffer): void {
  // The text may be there twice, as plain text and as HTML.
  const most = 2 * LIMITS.linesWithHistory;
  let short = 0;
  for (let start = 0, end = body.indexOf(10); end >= 0; start = end + 1, end = body.indexOf(10, start)) {
    if (end - start < SHORT_LINE && (short += 1) > most) throw unreadable.linesWithHistory();
  }
}

function refusalFor({ message }: Error): Error {
  if (/child nodes/i.test(message)) return unreadable.parts();
  return /header size/i.test(message) ? unreadable.headers() : unreadable.broken();
}

async function leavesOf(head: Head): Promise<Leaf[]> {
  const splitter = new mailsplit.Splitter({
    ignoreEmbedded: true,
    maxChildNodes: LIMITS.parts + 1,
    maxHeadSize: LIMITS.headerBytes,
  });
  const fields = CONTENT_FIELDS.filter((name) => head.has(name)).map(
    (name) => `${name}: ${head.first(name).slice(0, LONGEST_FIELD)}\r\n`,
  );
  splitter.write(Buffer.from(`mime-version: 1.0\r\n${fields.join('')}\r\n`));
  // Without a boundary the splitter need not go through the lines. A comment could hide the word.
  const mayHaveParts = /boundary|\(/i.test(head.first('content-type'));
  splitter.end(mayHaveParts ? head.body : undefined);
  const leaves: Leaf[] = [];
  try {
    for await (const chunk of splitter as AsyncIterable<SplitterChunk>) {
      if (chunk.type === 'node' && !chunk.multipart) leaves.push({ node: chunk, chunks: [] });
      const leaf = leaves.at(-1);
      if (chunk.type === 'body' && chunk.node === leaf?.node) leaf.chunks.push(chunk.value);
    }
  } catch (error) {
    throw refusalFor(error as Error);
  }
  if (!mayHaveParts) leaves[0]?.chunks.push(head.body);
  return leaves;
}

/** Many mail programs call every attachment application/octet-stream, and only its name tells what it is. */
function typeOf({ contentType, filename }: Leaf['node']): string {
  if (contentType === 'application/octet-stream' && filename) return libmime.detectMimeType(filename);
  return contentType && contentType.includes('/') ? contentType : 'text/plain';
}

/** `buffer` of node:stream/consumers would go by way of a Blob, which costs more than the decoding. */
const decoded = async ({ node, chunks }: Leaf): Promise<Buffer> =>
  Buffer.concat(await node.getDecoder().end(Buffer.concat(chunks)).toArray());

async function partOf(leaf: Leaf): Promise<Part> {
  const { node } = leaf;
  const type = typeOf(node);
  const declared = node.headers ? node.headers.getFirst('content-type') : '';
  return {
    id: (node.partNr || []).filter((step) => typeof step === 'number').join('.') || '1',
    type,
    parameters: libmime.parseHeaderValue(declared, { stripComments: true }).params,
    disposition: node.disposition || 'inline',
    name: node.filename || '',
    bytes: isMedia(type) ? Buffer.alloc(0) : await decoded(leaf),
  };
}

/** The mail's parts, in order. Throws `Unreadable`. */
export async function partsOf(head: Head): Promise<Part[]> {
  checkLineCount(head.body);
  const leaves = await leavesOf(head);
  if (leaves.length === 0 && /\S/.test(head.body.toString('latin1', 0, 1000))) throw unreadable.broken();
  return Promise.all(leaves.map(partOf));
}
