/** The two editions' data, indexed for look-up. */
import first from './first-edition.json' with { type: 'json' };
import second from './second-edition.json' with { type: 'json' };
import {
  UNIT_TYPES,
  type AreaFacts,
  type AreaId,
  type CardId,
  type EditionData,
  type House,
  type HouseCard,
  type Setup,
  type Token,
  type TokenId,
  type UnitFacts,
  type UnitType,
  type WesterosCard,
} from './shape.js';

export interface Area extends AreaFacts {
  id: AreaId;
  castle: number;
  barrels: number;
  crowns: number;
  neighbours: AreaId[];
  /** The port of a land area. */
  port?: AreaId;
}

/** Looks up an id that has been checked already; a miss is a fault in the program. */
export function entry<Value>(table: Partial<Record<string, Value>>, id: string): Value {
  const value = table[id];
  if (value === undefined) throw new Error(`Unknown id "${id}".`);
  return value;
}

/** One item for each copy: { a: 2 } is a, a. */
export const copies = <Id extends string>(counts: Partial<Record<Id, number>>): Id[] =>
  (Object.keys(counts) as Id[]).flatMap((id) => Array<Id>(counts[id] ?? 0).fill(id));

export class Edition {
  readonly areas: Area[];
  readonly ports: Area[];
  readonly homes: Area[];
  readonly unitTypes: UnitType[];
  readonly tokenIds: TokenId[];
  private readonly areaById: Record<AreaId, Area> = {};
  private readonly cardsByHouse: Record<House, CardId[]> = {};

  constructor(readonly data: EditionData) {
    for (const [id, facts] of Object.entries(data.areas)) {
      this.areaById[id] = { id, castle: 0, barrels: 0, crowns: 0, ...facts, neighbours: [] };
    }
    for (const [id, others] of Object.entries(data.borders)) {
      this.area(id).neighbours.push(...others);
      for (const other of others) this.area(other).neighbours.push(id);
    }
    this.areas = Object.values(this.areaById);
    this.ports = this.areas.filter(({ kind }) => kind === 'port');
    this.homes = this.areas.filter(({ home }) => home);
    for (const { id, land } of this.ports) if (land) this.area(land).port = id;
    for (const [id, { house }] of Object.entries(data.houseCards)) (this.cardsByHouse[house] ??= []).push(id);
    this.unitTypes = UNIT_TYPES.filter((type) => data.units[type]);
    this.tokenIds = Object.keys(data.tokens);
  }

  get rules(): EditionData['rules'] {
    return this.data.rules;
  }

  area(id: AreaId): Area {
    return entry(this.areaById, id);
  }

  unit(type: UnitType): UnitFacts {
    return entry(this.data.units, type);
  }

  token(id: TokenId): Token {
    return entry(this.data.tokens, id);
  }

  card(id: CardId): HouseCard {
    return entry(this.data.houseCards, id);
  }

  /** A house's seven cards, strongest first. */
  cardsOf(house: House): CardId[] {
    return entry(this.cardsByHouse, house);
  }

  westerosCard(id: CardId): WesterosCard {
    return entry(this.data.westerosCards, id);
  }

  setup(players: number): Setup {
    return entry(this.data.setups, String(players));
  }
}

// JSON imports widen every literal type; test/games/thrones/data.test.ts checks what the casts assume.
export const firstEdition = new Edition(first as unknown as EditionData);
export const secondEdition = new Edition(second as unknown as EditionData);
export const editions = [firstEdition, secondEdition];

const byId = Object.fromEntries(editions.map((edition) => [edition.data.id, edition]));

export const editionOf = ({ edition }: { edition: string }): Edition => entry(byId, edition);
