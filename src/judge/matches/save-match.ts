import type { Referee } from '../../engine/referee.js';
import type { StoredMatch, StoredMember } from '../../store/matches.js';
import type { Records } from '../../store/records.js';
import { isPresent, type Match } from '../model/match.js';
import { dueAt } from './clock.js';
import type { OpenMatch } from './open-match.js';
import { saveResult } from './result.js';

/** A match as the database has it, in a form that is cheap to compare. */
export interface StoredForm extends Pick<StoredMatch, 'record' | 'sitting' | 'changedAt'> {
  members: string;
}

function memberRows({ members, winners, password }: Match): StoredMember[] {
  const hasPublicWinner = winners.length > 0 && password === null;
  return members.filter(isPresent).map(({ account, seat }) => ({
    accountId: account,
    seat,
    won: hasPublicWinner && seat !== null ? winners.includes(seat) : null,
  }));
}

export const membersForm = (record: Match): string => JSON.stringify(memberRows(record));

/** Brings the game's relational tables, such as `units` and `houses`, up to date. */
async function saveBoard(
  records: Records,
  match: OpenMatch,
  referee: Referee,
  isNew: boolean,
): Promise<void> {
  const { game, record } = match;
  const tables = game.storage.rows?.(referee.sitting.state);
  if (!tables) return;
  if (isNew || Object.keys(record.digests).length === 0) {
    await records.boards.writeStatic(game.variantKey ?? game.id, game.storage.staticRows?.() ?? {});
  }
  for (const row of tables.games ?? []) row.state = match.state;
  const players = Object.fromEntries(referee.seats.map((seat) => [seat, match.owner(seat)?.account ?? null]));
  record.digests = await records.boards.write(match.id, tables, players, isNew ? {} : record.digests);
}

/** Stores what differs from `before`. A match that is new to the database has no `before`. */
export async function saveMatch(
  records: Records,
  match: OpenMatch,
  before: StoredForm | null,
): Promise<void> {
  const { record, referee, batch } = match;
  const sitting = referee && JSON.stringify(referee.sitting);
  if (before?.sitting === sitting && before.record === JSON.stringify(record)) return;

  const membersChanged = membersForm(record) !== before?.members;
  if (membersChanged) await records.matches.setMembers(match.id, memberRows(record));
  const boardMayDiffer = membersChanged || batch.entries.length + batch.moves.length > 0;
  if (referee && boardMayDiffer) await saveBoard(records, match, referee, before === null);

  const isPublic = record.password === null;
  await records.matches.update(match.id, {
    status: record.status,
    // A time from the future stays, because the next tick finds by it the matches whose clocks need correcting.
    changedAt: Math.max(match.now, before?.changedAt ?? 0),
    isPublic: isPublic && referee !== null,
    hasRoom: isPublic && match.freeSeats > 0,
    dueAt: dueAt(match),
    record: JSON.stringify(record),
    sitting,
  });
  await saveResult(records, match);
}
