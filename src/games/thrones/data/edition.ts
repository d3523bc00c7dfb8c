/** The data of an edition, or of one of its variants, indexed for look-up. */
import { EXPANSION_CARDS, VARIANT_OPTIONS } from '../expansions/variants.js';
import first from './first-edition.json' with { type: 'json' };
import { isDealt, layered, type Variant } from './layers.js';
import second from './second-edition.json' with { type: 'json' };
import {
  UNIT_TYPES,
  type AreaFacts,
  type AreaId,
  type CardId,
  type Deck,
  type EditionData,
  type House,
  type HouseCard,
  type Setup,
  type Timing,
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

function unknown(id: string): never {
  throw new Error(`Unknown id "${id}".`);
}

/** Looks up an id that has been checked already; a miss is a fault in the program. */
export function entry<Value>(table: Partial<Record<string, Value>>, id: string): Value {
  const value = table[id];
  return value === undefined ? unknown(id) : value;
}

// The rules read areas and tokens all the time, which is quickest if all have the same fields in the same order.
function areaFrom(id: AreaId, facts: AreaFacts): Area {
  const { name, kind, castle = 0, barrels = 0, crowns = 0, home, land, sea, points } = facts;
  const area = {
    id,
    name,
    kind,
    castle,
    barrels,
    crowns,
    home,
    land,
    sea,
    points,
    port: undefined,
    neighbours: [],
  };
  return area satisfies Record<keyof Area, unknown>;
}

function tokenFrom(token: Token): Token {
  const { kind, bonus, star, count, special, only, copyOf, bannedWith, turns, resolvedBy } = token;
  const filled = { kind, bonus, star, count, special, only, copyOf, bannedWith, turns, resolvedBy };
  return filled satisfies Record<keyof Token, unknown>;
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
  readonly decks: Deck[];
  /** The timings that its house cards have. */
  readonly timings: Set<Timing>;
  private readonly areaById = new Map<AreaId, Area>();
  private readonly tokenById: Map<TokenId, Token>;
  private readonly cardsByHouse: Record<House, CardId[]> = {};

  /** @param key the edition's id, followed by the values of its variant: "thrones-2e/mod-8" */
  constructor(
    readonly data: EditionData,
    readonly key: string = data.id,
  ) {
    for (const [id, facts] of Object.entries(data.areas)) this.areaById.set(id, areaFrom(id, facts));
    this.tokenById = new Map(Object.entries(data.tokens).map(([id, token]) => [id, tokenFrom(token)]));
    for (const [id, others] of Object.entries(data.borders)) {
      this.area(id).neighbours.push(...others);
      for (const other of others) this.area(other).neighbours.push(id);
    }
    this.areas = [...this.areaById.values()];
    this.ports = this.areas.filter(({ kind }) => kind === 'port');
    this.homes = this.areas.filter(({ home }) => home);
    for (const { id, land } of this.ports) if (land) this.area(land).port = id;
    for (const [id, card] of Object.entries(data.houseCards))
      if (isDealt(data, card)) (this.cardsByHouse[card.house] ??= []).push(id);
    this.unitTypes = UNIT_TYPES.filter((type) => data.units[type]);
    this.tokenIds = Object.keys(data.tokens);
    this.decks = Object.keys(data.decks) as Deck[];
    const effects = Object.values(data.houseCards).flatMap((card) => [card.effect, card.secondEffect]);
    this.timings = new Set(effects.flatMap((effect) => effect?.timing ?? []));
  }

  /** A base game's state has no field that its first release lacked, so that stored games equal their replay. */
  get isVariant(): boolean {
    return this.key !== this.data.id;
  }

  /** How many copies of each card a Westeros deck has. */
  deck(name: Deck): Record<CardId, number> {
    return entry(this.data.decks, name);
  }

  get rules(): EditionData['rules'] {
    return this.data.rules;
  }

  area(id: AreaId): Area {
    return this.areaById.get(id) ?? unknown(id);
  }

  unit(type: UnitType): UnitFacts {
    return entry(this.data.units, type);
  }

  token(id: TokenId): Token {
    return this.tokenById.get(id) ?? unknown(id);
  }

  card(id: CardId): HouseCard {
    return entry(this.data.houseCards, id);
  }

  /** The seven cards that a house starts with, strongest first. */
  cardsOf(house: House): CardId[] {
    return entry(this.cardsByHouse, house);
  }

  westerosCard(id: CardId): WesterosCard {
    return entry(this.data.westerosCards, id);
  }

  /** What a Westeros card's chooser may pick. */
  optionsOf(card: CardId): string[] {
    const { choices = {}, mustChoose } = this.westerosCard(card);
    return [...Object.keys(choices), ...(mustChoose ? [] : ['nothing'])];
  }

  setup(players: number): Setup {
    return this.data.setups[players] ?? unknown(String(players));
  }
}

// JSON imports widen every literal type; test/games/thrones/data.test.ts checks what the casts assume.
export const firstEdition = new Edition(first as unknown as EditionData);
export const secondEdition = new Edition(second as unknown as EditionData);
export const editions = [firstEdition, secondEdition];

function byId(id: string): Edition {
  if (id === secondEdition.key) return secondEdition;
  return id === firstEdition.key ? firstEdition : unknown(id);
}

const composed = new Map<string, Edition>();

/** The edition with the layers of each of the variant's values. */
export function variantOf(base: Edition, variant: Variant | undefined): Edition {
  if (!variant) return base;
  const values = Object.entries(VARIANT_OPTIONS).flatMap(([name, { choices }]) => {
    const value = variant[name];
    return value === undefined ? [] : [{ value, choice: entry(choices, value) }];
  });
  const key = [base.data.id, ...values.map(({ value }) => value)].join('/');
  const chosen = values.map(({ choice }) => choice);
  const edition = composed.get(key) ?? new Edition(layered(base.data, chosen, variant, EXPANSION_CARDS), key);
  composed.set(key, edition);
  return edition;
}

/** Nearly every rule asks for the edition, so a game's variant is looked up only once. */
const byVariant = new WeakMap<Variant, Edition>();

export function editionOf({
  edition,
  settings,
}: {
  edition: string;
  settings?: { variant?: Variant };
}): Edition {
  const variant = settings?.variant;
  if (!variant) return byId(edition);
  let found = byVariant.get(variant);
  if (!found) byVariant.set(variant, (found = variantOf(byId(edition), variant)));
  return found;
}

/** The houses that are played: those that must be, then the wanted ones, then the usual ones, but none that is barred. */
export function seatsAt(setup: Setup, wanted: House[], barred: House[] = []): House[] {
  const { houses, seats = houses, mustBePlayed = [] } = setup;
  const inTurn = [...new Set([...mustBePlayed, ...wanted, ...seats, ...houses])];
  const played = inTurn
    .filter((house) => houses.includes(house) && !barred.includes(house))
    .slice(0, seats.length);
  return houses.filter((house) => played.includes(house));
}
