/** The judge's own tables. Documents are JSON text and times are epoch milliseconds, alike on every engine. */
import type { Knex } from 'knex';
import { createTables } from './create-tables.js';

const matchId = (table: Knex.CreateTableBuilder): Knex.ReferencingColumnBuilder =>
  table.string('match_id', 32).notNullable().references('matches.id');

export async function up(db: Knex): Promise<void> {
  await createTables(db, {
    turnstile(table) {
      table.integer('id').primary();
    },
    static_digests(table) {
      table.string('ruleset', 32).primary();
      table.string('digest', 32).notNullable();
    },
    accounts(table) {
      table.string('id', 32).primary();
      table.string('name', 100).notNullable();
      table.text('preferences').notNullable();
    },
    addresses(table) {
      table.string('person', 254).primary();
      table.string('account_id', 32).notNullable().references('accounts.id').index();
      table.string('address', 254).notNullable();
      table.integer('rank').notNullable();
    },
    matches(table) {
      table.string('id', 32).primary();
      table.string('ruleset', 32).notNullable();
      table.string('status', 16).notNullable();
      table.string('created_by', 32).notNullable().references('accounts.id').index();
      table.bigInteger('changed_at').notNullable();
      table.boolean('is_public').notNullable();
      table.boolean('has_room').notNullable();
      table.bigInteger('due_at').index();
      table.text('record', 'mediumtext').notNullable();
      table.text('sitting', 'mediumtext');
      table.index(['has_room', 'changed_at']);
      table.index(['is_public', 'changed_at']);
    },
    members(table) {
      matchId(table);
      table.string('account_id', 32).notNullable().references('accounts.id').index();
      table.string('seat', 32);
      table.boolean('won');
      table.primary(['match_id', 'account_id']);
    },
    steps(table) {
      matchId(table);
      table.integer('step').notNullable();
      table.bigInteger('opened_at').notNullable();
      table.specificType('snapshot', 'mediumblob').notNullable();
      table.primary(['match_id', 'step']);
    },
    chapters(table) {
      matchId(table);
      table.integer('number').notNullable();
      table.specificType('content', 'mediumblob').notNullable();
      table.primary(['match_id', 'number']);
    },
    tickets(table) {
      table.string('hash', 64).primary();
      table.string('person', 254).notNullable().index();
      table.string('match_id', 32).index();
      table.bigInteger('issued_at').notNullable();
      table.boolean('voided').notNullable();
      table.text('terms', 'mediumtext').notNullable();
    },
    tallies(table) {
      table.string('subject', 254).notNullable();
      table.string('kind', 64).notNullable();
      table.text('times', 'mediumtext').notNullable();
      table.primary(['subject', 'kind']);
    },
    handled_mails(table) {
      table.string('hash', 64).primary();
      table.string('person', 254).index();
      table.bigInteger('arrived_at').notNullable();
      table.text('text', 'mediumtext').notNullable();
    },
    troubled_mails(table) {
      table.string('hash', 64).primary();
      table.integer('attempts').notNullable();
      table.bigInteger('arrived_at').notNullable();
      table.text('fault');
      table.boolean('set_aside').notNullable().defaultTo(false);
    },
    set_aside_pieces(table) {
      table.string('hash', 64).notNullable().references('troubled_mails.hash').onDelete('cascade');
      table.integer('number').notNullable();
      table.specificType('bytes', 'mediumblob').notNullable();
      table.primary(['hash', 'number']);
    },
    cursors(table) {
      table.string('folder', 254).primary();
      table.string('uid_validity', 32).notNullable();
      table.bigInteger('last_uid').notNullable();
      table.text('passed').notNullable();
    },
    outbox(table) {
      table.bigIncrements('id');
      table.string('reference', 100).notNullable();
      table.string('recipient', 254).notNullable();
      table.integer('priority').notNullable();
      table.integer('attempts').notNullable();
      table.bigInteger('next_try_at').notNullable();
      table.bigInteger('leased_until').notNullable();
      table.bigInteger('sent_at');
      table.text('content', 'mediumtext');
      table.index(['sent_at', 'id']);
    },
    questions(table) {
      matchId(table);
      table.string('seat', 32).notNullable();
      table.bigInteger('outbox_id').unsigned().notNullable();
      table.primary(['match_id', 'seat']);
    },
  });
}
