/** What makes a position impossible. Each fault begins with the path of its field. */
import { editionOf, type Edition } from '../data/edition.js';
import { areaName, houseName, unitName } from '../data/names.js';
import { TRACKS, type AreaId, type House, type Setup } from '../data/shape.js';
import { partsOf } from '../expansions/parts.js';
import {
  controller,
  handOf,
  headcount,
  houseOf,
  limitOf,
  poolOf,
  setupOf,
  unitsInPlay,
} from '../rules/board.js';
import { roomIn } from '../rules/geography.js';
import { ordersOf, tokensFault } from '../rules/placing.js';
import type { Holding, State } from '../rules/state.js';
import { fitsSupply, supplyBreach } from '../rules/supply.js';
import { sizeOf, typesIn } from '../rules/units.js';
import { fightFaults } from './fight.js';
import type { Position } from './schema.js';

type Faults = Generator<string>;

export function deckFault({ data }: Edition, { decks = {} }: Position): string | null {
  const contents: Record<string, Record<string, number>> = {
    ...data.decks,
    wildlings: Object.fromEntries(Object.keys(data.wildlings.cards).map((card) => [card, 1])),
    tides: Object.fromEntries(Object.entries(data.tides).map(([card, { count }]) => [card, count])),
  };
  for (const [deck, top] of Object.entries(decks)) {
    // An expansion's own deck has one of each card.
    const most = (card: string): number => (contents[deck] ? (contents[deck][card] ?? 0) : 1);
    const extra = top.find((card) => top.filter((other) => other === card).length > most(card));
    if (extra) return `decks.${deck}: the deck has only ${most(extra)} of ${extra}.`;
  }
  return null;
}

/** The house whose garrison starts in the area. Some set-ups have garrisons outside the homes. */
export const garrisonHolder = (edition: Edition, setup: Setup, area: AreaId): House | undefined =>
  edition.area(area).home ?? setup.areas[area]?.house;

function* areaFaults(board: State, id: AreaId, holding: Holding): Faults {
  const { name, kind } = editionOf(board).area(id);
  const path = `areas.${id}`;
  if (setupOf(board).closed.includes(id)) yield `${path}: ${name} is closed at this table.`;
  for (const field of ['units', 'routed'] as const) {
    for (const type of typesIn(holding[field])) {
      if ((type === 'ship') === (kind === 'land'))
        yield `${path}.${field}.${type}: a ${unitName(type)} cannot be ${kind === 'land' ? 'on land' : 'on water'}.`;
    }
  }
  if (holding.token && kind !== 'land') yield `${path}.token: a power token lies only on land.`;
  // The defender's order lies there until the battle ends, even if a card has killed its last unit.
  if (holding.order && headcount(holding) === 0 && board.battle?.area !== id)
    yield `${path}.order: an order needs units.`;
  if (holding.order && board.phase !== 'action' && !board.tasks.some(({ type }) => type === 'action'))
    yield `${path}.order: orders lie on the board only in the action phase, and at the raven's turn.`;
  if (sizeOf(holding.routed) > 0 && board.phase !== 'action')
    yield `${path}.routed: units are routed only in the action phase.`;
  if (roomIn(board, id) < 0)
    yield `${path}.units.ship: a port holds at most ${editionOf(board).rules.portCapacity} ships.`;
  if (controller(board, id) !== holding.house && !board.tasks.some(({ type }) => type === 'ports'))
    yield `${path}.house: ships lie in a port only while their house holds its land.`;
  if (board.neutrals[id])
    yield `neutrals.${id}: ${houseName(holding.house)} holds ${name}, so no neutral force can.`;
}

function* houseFaults(board: State, house: House): Faults {
  const edition = editionOf(board);
  const { cards, discards } = houseOf(board, house);
  const own = Object.keys(board.areas).filter((id) => board.areas[id]?.house === house);
  const inPlay = unitsInPlay(board, house);
  for (const type of edition.unitTypes) {
    if ((inPlay[type] ?? 0) <= limitOf(board, house, type)) continue;
    const last = own.findLast((id) => board.areas[id]?.units[type]);
    const path = last ? `areas.${last}.units.${type}` : 'areas';
    yield `${path}: that makes ${inPlay[type]} ${houseName(house)} ${unitName(type, 2)}, and a house owns ${limitOf(board, house, type)}.`;
  }
  if (poolOf(board, house) < 0)
    yield `houses.${house}.power: with those on the board, that is more than a house's ${edition.data.powerTokens} tokens.`;
  if (new Set(discards).size < discards.length) yield `houses.${house}.discards: names a card twice.`;
  if (discards.some((card) => !cards.includes(card)))
    yield `houses.${house}.discards: names a card that is not among its cards.`;
  const allCards = Object.values(board.houses).flatMap((each) => each.cards);
  if (cards.some((card) => allCards.indexOf(card) !== allCards.lastIndexOf(card)))
    yield `houses.${house}.cards: a card can be held only once.`;
  if (cards.length > 0 && handOf(board, house).length === 0)
    yield `houses.${house}.discards: a house always has a card in hand.`;
  const [task] = board.tasks;
  const trimsNow = (task?.type === 'supply' || task?.type === 'trim') && task.house === house;
  if (!trimsNow && !fitsSupply(board, house))
    yield `houses.${house}.supply: ${houseName(house)} has ${supplyBreach(board, house)}.`;
  // Stars are not counted: a house may have lost its place at court since it gave its orders.
  const orders = ordersOf(board, house);
  for (const [at, { area }] of orders.entries()) {
    const fault = tokensFault(board, house, orders.slice(0, at + 1));
    if (fault) yield `areas.${area}.order: ${fault}`;
  }
}

function* faults(board: State): Faults {
  const edition = editionOf(board);
  const { houses, closed } = setupOf(board);
  const { step } = edition.data.wildlings;
  if (board.wildlings % step !== 0) yield `wildlings: the threat moves in steps of ${step}.`;
  for (const track of TRACKS) {
    const ranked = board.tracks[track];
    if (ranked.length !== houses.length || new Set(ranked).size !== houses.length)
      yield `tracks.${track}: must name each of ${houses.join(', ')} once.`;
  }
  for (const [id, holding] of Object.entries(board.areas)) yield* areaFaults(board, id, holding);
  for (const id of Object.keys(board.neutrals)) {
    const { kind } = edition.area(id);
    if (kind !== 'land' || closed.includes(id) || controller(board, id))
      yield `neutrals.${id}: a neutral force stands only on open land that no house holds.`;
  }
  for (const id of Object.keys(board.garrisons)) {
    const setup = setupOf(board);
    if (!setup.garrisons[id] || controller(board, id) !== garrisonHolder(edition, setup, id))
      yield `garrisons.${id}: ${areaName(id)} can have a garrison only if it starts with one, and its house still holds it.`;
  }
  yield* fightFaults(board);
  for (const part of partsOf(edition)) yield* part.faults?.(board) ?? [];
  for (const house of houses) yield* houseFaults(board, house);
}

export function impossibility(board: State): string | null {
  for (const fault of faults(board)) return fault;
  return null;
}
