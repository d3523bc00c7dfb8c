import type { Knex } from 'knex';
import { asDocument } from './packing.js';
import type { RowBuffer } from './row-buffer.js';
import { CachedTable } from './row-cache.js';

/** Only a ticket's hash is kept, so the table signs nobody in. */
export interface StoredTicket {
  hash: string;
  person: string;
  matchId: string | null;
  issuedAt: number;
  voided: boolean;
  terms: unknown;
}

interface Row {
  hash: string;
  person: string;
  match_id: string | null;
  issued_at: number;
  voided: number | boolean;
  terms: string;
}

const fromRow = (row: Row): StoredTicket => ({
  hash: row.hash,
  person: row.person,
  matchId: row.match_id,
  issuedAt: row.issued_at,
  voided: Boolean(row.voided),
  terms: JSON.parse(row.terms) as unknown,
});

export class Tickets {
  readonly rows: CachedTable<Row>;

  constructor(
    private readonly db: Knex,
    buffer: RowBuffer,
  ) {
    this.rows = new CachedTable<Row>(buffer, 'tickets', ['hash']);
  }

  async add({ hash, person, matchId, issuedAt, voided, terms }: StoredTicket): Promise<void> {
    const row: Row = {
      hash,
      person,
      match_id: matchId,
      issued_at: issuedAt,
      voided,
      terms: asDocument(terms),
    };
    await this.rows.insert(row);
  }

  async find(hash: string): Promise<StoredTicket | null> {
    const [row] = await this.rows.get([hash]);
    return row ? fromRow(row) : null;
  }

  async ofMatch(matchId: string): Promise<StoredTicket[]> {
    return (await this.db<Row>('tickets').where({ match_id: matchId })).map(fromRow);
  }

  async setTerms(hash: string, terms: unknown): Promise<void> {
    await this.db('tickets')
      .where({ hash })
      .update({ terms: asDocument(terms) });
  }

  /** Drops the held commands of the tickets that were issued before a time. */
  async dropHeldBefore(time: number): Promise<void> {
    const holding = this.db<Row>('tickets')
      .where('issued_at', '<', time)
      .where('terms', 'like', '%"held":{%');
    for (const hash of await holding.pluck('hash')) {
      await this.setTerms(hash, { ...((await this.find(hash))?.terms as object), held: null });
    }
  }

  /** Deletes the tickets that were issued before a time, unless their game's step was still open then. */
  async deleteLapsed(time: number): Promise<void> {
    const laterStep = this.db('steps')
      .where('steps.match_id', this.db.ref('tickets.match_id'))
      .where('steps.opened_at', '>', this.db.ref('tickets.issued_at'))
      .where('steps.opened_at', '<', time);
    const endedMatch = this.db('matches')
      .where('matches.id', this.db.ref('tickets.match_id'))
      .where({ status: 'finished' })
      .where('changed_at', '<', time);
    await this.db('tickets')
      .where('issued_at', '<', time)
      .where((ticket) => void ticket.whereNull('match_id').orWhereExists(laterStep).orWhereExists(endedMatch))
      .delete();
  }

  /** Counts the tickets that were issued after a time as issued `now`, so that they lapse like any other. */
  async clampIssuedAfter(time: number, now: number): Promise<void> {
    await this.db('tickets').where('issued_at', '>', time).update({ issued_at: now });
  }

  async voidOne(hash: string): Promise<void> {
    await this.db('tickets').where({ hash }).update({ voided: true });
  }

  /** Voids these people's play codes for one game, or with null for all games. */
  async voidPlayCodes(persons: string[], matchId: string | null): Promise<void> {
    await this.db('tickets')
      .whereIn('person', persons)
      .where(matchId === null ? {} : { match_id: matchId })
      .where('terms', 'like', '%"playsFrom":%')
      .update({ voided: true });
  }

  async voidAll(persons: string[]): Promise<void> {
    await this.db('tickets').whereIn('person', persons).update({ voided: true });
  }
}
