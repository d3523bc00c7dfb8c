import type { Knex } from 'knex';
import { Accounts } from './accounts.js';
import { Boards } from './boards.js';
import { SiteQueries } from './site-queries.js';
import { Failures } from './failures.js';
import { Inbox } from './inbox.js';
import { Leagues } from './leagues.js';
import { Matches } from './matches.js';
import { OAuthTokens } from './oauth-tokens.js';
import { Outbox } from './outbox.js';
import { Results } from './results.js';
import { RowBuffer } from './row-buffer.js';
import { Tallies } from './tallies.js';
import { Tickets } from './tickets.js';

/** What some mails are known by before they are handled. */
export interface MailKeys {
  keys: string[];
  ticketHashes: string[];
  senders: string[];
}

/** Everything that is stored, as seen through one transaction or none. */
export class Records {
  readonly buffer: RowBuffer;
  readonly accounts: Accounts;
  readonly boards: Boards;
  readonly siteQueries: SiteQueries;
  readonly failures: Failures;
  readonly inbox: Inbox;
  readonly leagues: Leagues;
  readonly matches: Matches;
  readonly oauthTokens: OAuthTokens;
  readonly outbox: Outbox;
  readonly results: Results;
  readonly tallies: Tallies;
  readonly tickets: Tickets;

  constructor(private readonly db: Knex) {
    this.buffer = new RowBuffer(db);
    this.accounts = new Accounts(db, this.buffer);
    this.boards = new Boards(db, this.buffer);
    this.siteQueries = new SiteQueries(db);
    this.failures = new Failures(db);
    this.inbox = new Inbox(db, this.buffer);
    this.leagues = new Leagues(db);
    this.matches = new Matches(db, this.buffer);
    this.oauthTokens = new OAuthTokens(db);
    this.outbox = new Outbox(db, this.buffer);
    this.results = new Results(db);
    this.tallies = new Tallies(db, this.buffer);
    this.tickets = new Tickets(db, this.buffer);
  }

  /** Reads the rows that these mails will most likely need, with one query for each kind. */
  async readAhead({ keys, ticketHashes, senders }: MailKeys): Promise<void> {
    await this.inbox.handled.get(keys);
    await this.tallies.rows.get(senders);
    await this.accounts.byPerson.get(senders);
    const games = (await this.tickets.rows.get(ticketHashes)).flatMap((ticket) => ticket.match_id ?? []);
    if (games.length === 0) return;
    await this.matches.rows.get(games);
    await this.accounts.byId.get(await this.matches.accountsIn(games));
  }

  /** Deletes the mail that is still waiting to go to these addresses. */
  async dropUnsentMail(addresses: string[]): Promise<void> {
    await this.db('outbox').whereNull('sent_at').whereIn('recipient', addresses).delete();
  }

  /** Erases the addresses of somebody who leaves for good, and what he wrote, from the mail records. */
  async forget(addresses: { person: string; address: string }[]): Promise<void> {
    const persons = addresses.map(({ person }) => person);
    await this.db('tickets').whereIn('person', persons).delete();
    await this.db('stand_ins').whereIn('person', persons).delete();
    await this.db('handled_mails').whereIn('person', persons).update({ person: null, text: '' });
    const sent = this.db('outbox').whereNotNull('sent_at');
    await sent
      .whereIn(
        'recipient',
        addresses.map(({ address }) => address),
      )
      .update({ recipient: '' });
  }
}
