/** The position in a mail: all of it, or what has changed since its reader last saw it. */
import { hashOf } from '../../engine/random.js';
import type { PositionPart, Reader } from '../../engine/ruleset.js';
import type { Entry } from '../../engine/saved-game.js';
import { heading, type Block } from '../../language/blocks.js';
import type { MailContent, PictureBlock } from '../../reports/mail-content.js';
import type { OpenMatch } from '../matches/open-match.js';
import { MAP_ID, type MapScene } from '../model/mail.js';
import type { Shown } from '../model/match.js';
import { eventsOf } from './story.js';

export interface Position {
  blocks: MailContent['blocks'];
  picture: MapScene | null;
  /** What the reader has seen once he has this mail. */
  shown: Shown | undefined;
}

export interface PositionRequest {
  reader: Reader;
  /** The log since the last report to all, from which the map takes its arrows. Null if no map is wanted. */
  recent: Entry[] | null;
  /** What earlier mails have shown the reader. Without it, he is shown everything. */
  known?: Shown;
}

const DIGEST_LENGTH = 8;

const digestOf = (value: unknown): string => hashOf(JSON.stringify(value)).slice(0, DIGEST_LENGTH);

function rowsOf(block: Block): unknown[] {
  if (block.type === 'table') return block.rows;
  return block.type === 'list' ? block.items : [];
}

function digestsOf({ blocks, byRow }: PositionPart): string[] {
  return byRow ? blocks.flatMap(rowsOf).map(digestOf) : [digestOf(blocks)];
}

function withNewRows(block: Block, seen: string[]): Block {
  const isNew = (row: unknown): boolean => !seen.includes(digestOf(row));
  if (block.type === 'table') return { ...block, rows: block.rows.filter(isNew) };
  return block.type === 'list' ? { ...block, items: block.items.filter(isNew) } : block;
}

/** What the reader is to be shown of one part. */
function dueOf(
  part: PositionPart,
  digests: string[],
  known: Shown | undefined,
  isNewPhase: boolean,
): Block[] {
  const { name, blocks, repeated, byRow } = part;
  const seen = known?.parts[name];
  if (!seen || repeated === 'always' || (repeated === 'each phase' && isNewPhase)) return blocks;
  if (digests.every((digest) => seen.includes(digest))) return [];
  return byRow && !isNewPhase ? blocks.map((block) => withNewRows(block, seen)) : blocks;
}

export function position(match: OpenMatch, { reader, recent, known }: PositionRequest): Position {
  const { game, referee, inPlay } = match;
  if (!referee) return { blocks: [], picture: null, shown: known };
  const view = referee.view(reader);
  const phase = inPlay ? `${match.round} ${referee.stop.phase}` : 'over';
  const isNewPhase = phase !== known?.phase;
  const parts = game.words.positionParts(view, reader);
  const digests = Object.fromEntries(parts.map((part) => [part.name, digestsOf(part)]));
  const due = parts.map((part) => ({
    ...part,
    blocks: dueOf(part, digests[part.name] ?? [], known, isNewPhase),
  }));
  const shown: Shown = { ...known, phase, parts: digests };

  // The picture goes with the map summary. One that has only lost its arrows shows nothing new.
  const hasSummary = due.some(({ repeated, blocks }) => repeated === 'each phase' && blocks.length > 0);
  let picture: MapScene | null = null;
  if (game.picture && recent && hasSummary) {
    shown.picture = digestOf(game.picture.scene(view, []));
    if (shown.picture !== known?.picture)
      picture = { ruleset: game.id, scene: game.picture.scene(view, eventsOf(recent, reader)) };
  }
  const alt = `The map of ${match.id} in round ${match.round}. STATUS gives the same in words.`;
  const map: PictureBlock[] = picture ? [{ type: 'picture', src: `cid:${MAP_ID}`, alt }] : [];
  const blocks = [...map, ...due.flatMap((part) => part.blocks)];
  const title = isNewPhase ? 'The position' : 'The position, where it has changed';
  return { blocks: blocks.length > 0 ? [heading(title), ...blocks] : [], picture, shown };
}
