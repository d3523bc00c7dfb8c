import type { Knex } from 'knex';
import type { RowBuffer } from './row-buffer.js';
import { RowCache } from './row-cache.js';

/** Why the judge may not write to an address. */
export type StoredRestriction = 'invited' | 'unsubscribed';

export interface StoredAccount {
  id: string;
  name: string;
  preferences: unknown;
  /** Reports go to the first address. A restriction is read with the account, but only `setRestriction` writes it. */
  addresses: { person: string; address: string; restriction?: StoredRestriction }[];
  /** It is read with the account, but only `setStandIn` writes it. */
  standIn?: StoredStandIn;
}

export interface StoredStandIn {
  person: string | null;
  accepted: boolean;
}

interface Joined {
  id: string;
  name: string;
  preferences: string;
  person: string;
  address: string;
  restriction: StoredRestriction | null;
  stand_in: string | null;
  /** Null if the account has no stand-in. */
  accepted: number | boolean | null;
}

const JOINED_TABLES = ['accounts', 'addresses', 'mail_restrictions', 'stand_ins'];

/** One row for each address of the accounts. */
const joined = (accounts: Knex.QueryBuilder): Knex.QueryBuilder =>
  accounts
    .join('addresses', 'addresses.account_id', 'accounts.id')
    .leftJoin('mail_restrictions', 'mail_restrictions.person', 'addresses.person')
    .leftJoin('stand_ins', 'stand_ins.account_id', 'accounts.id')
    .orderBy('addresses.rank')
    .select(
      'accounts.*',
      'addresses.person',
      'addresses.address',
      'restriction',
      'stand_ins.person as stand_in',
      'accepted',
    );

function accountsOf(rows: Joined[]): StoredAccount[] {
  const found = new Map<string, StoredAccount>();
  for (const { id, name, preferences, person, address, restriction, stand_in, accepted } of rows) {
    const account = found.get(id) ?? {
      id,
      name,
      preferences: JSON.parse(preferences) as unknown,
      addresses: [],
      ...(accepted === null ? {} : { standIn: { person: stand_in, accepted: Boolean(accepted) } }),
    };
    account.addresses.push({ person, address, ...(restriction ? { restriction } : {}) });
    found.set(id, account);
  }
  return [...found.values()];
}

export class Accounts {
  readonly byId: RowCache<Joined>;
  /** `asked` is the address by which the account was found. */
  readonly byPerson: RowCache<Joined & { asked: string }>;

  constructor(
    private readonly db: Knex,
    buffer: RowBuffer,
  ) {
    const withIds = (ids: string[]): Knex.QueryBuilder => joined(db('accounts').whereIn('accounts.id', ids));
    const owning = (persons: string[]): Knex.QueryBuilder =>
      joined(db('accounts').join('addresses as own', 'own.account_id', 'accounts.id'))
        .whereIn('own.person', persons)
        .select('own.person as asked');
    this.byId = new RowCache<Joined>(buffer, JOINED_TABLES, withIds, ({ id }) => id);
    this.byPerson = new RowCache<Joined & { asked: string }>(
      buffer,
      JOINED_TABLES,
      owning,
      ({ asked }) => asked,
    );
  }

  async byIds(ids: string[]): Promise<StoredAccount[]> {
    return accountsOf(await this.byId.get(ids));
  }

  async byAddress(person: string): Promise<StoredAccount | null> {
    return accountsOf(await this.byPerson.get([person]))[0] ?? null;
  }

  async ownerOf(person: string): Promise<string | null> {
    return (await this.db('addresses').where({ person }).pluck<string[]>('account_id'))[0] ?? null;
  }

  async save({ id, name, preferences, addresses }: StoredAccount): Promise<void> {
    await this.db('accounts')
      .insert({ id, name, preferences: JSON.stringify(preferences) })
      .onConflict('id')
      .merge();
    await this.db('addresses').where({ account_id: id }).delete();
    await this.db('addresses')
      .insert(addresses.map(({ person, address }, rank) => ({ person, address, rank, account_id: id })))
      .onConflict('person')
      .merge();
  }

  async setStandIn(id: string, standIn: StoredStandIn | undefined): Promise<void> {
    await this.db('stand_ins').where({ account_id: id }).delete();
    if (!standIn) return;
    await this.db('stand_ins').insert({ account_id: id, person: standIn.person, accepted: standIn.accepted });
  }

  /** The ids of the accounts that have named one of these addresses as their stand-in. */
  withStandIn(persons: string[]): Promise<string[]> {
    return this.db('stand_ins').whereIn('person', persons).pluck<string[]>('account_id');
  }

  async restrictionOf(person: string): Promise<StoredRestriction | undefined> {
    return (
      await this.db('mail_restrictions').where({ person }).pluck<StoredRestriction[]>('restriction')
    )[0];
  }

  async setRestriction(persons: string[], restriction: StoredRestriction | undefined): Promise<void> {
    await this.db('mail_restrictions').whereIn('person', persons).delete();
    if (restriction)
      await this.db('mail_restrictions').insert(persons.map((person) => ({ person, restriction })));
  }
}
