/** The Westeros phase, but for its auctions and the wildlings. */
import { DECKS, TRACKS, type CardId, type Deck, type House, type WesterosCard } from '../../data/shape.js';
import {
  barrelLevel,
  castlesOf,
  holderOf,
  houseOf,
  landsOf,
  occupier,
  piecesOnBoard,
  turnOrder,
} from '../board.js';
import { blockaded } from '../geography.js';
import { piecesNamed } from '../losses.js';
import { muster } from '../mustering.js';
import { lineOf } from '../orders.js';
import { choiceStop, STOP } from '../state-names.js';
import { fitsSupply } from '../supply.js';
import type { Steps, Table } from '../table.js';
import type { Task } from '../tasks.js';
import { sum } from '../units.js';

/** Turns up a deck's top card and puts it underneath. Winter is Coming has the whole deck shuffled instead. */
function turnUp({ state, edition, play }: Table, deck: Deck, reshuffled: Set<Deck>): CardId {
  for (;;) {
    const [card = '', ...rest] = state.decks[deck];
    state.decks[deck] = [...rest, card];
    if (edition.westerosCard(card).effect !== 'reshuffle') return card;
    // Sorted first, so that the new order owes nothing to the old one.
    state.decks[deck] = play.random(`deck-${deck}`).shuffle(state.decks[deck].toSorted());
    reshuffled.add(deck);
  }
}

function collectPower(table: Table): void {
  const { state, edition } = table;
  const income = (house: House): number =>
    sum(landsOf(state, house).map(({ crowns }) => crowns)) +
    edition.ports.filter(({ id }) => occupier(state, id) === house && !blockaded(state, id, house)).length;
  const gains = Object.fromEntries(
    turnOrder(state).map((house) => [house, table.gain(house, income(house))]),
  );
  table.emit({ type: 'power', cause: 'crowns', gains });
}

const EFFECTS: Record<WesterosCard['effect'], (table: Table, card: CardId) => void> = {
  none: () => undefined,
  reshuffle: () => undefined,
  supply: (table) =>
    table.next(...turnOrder(table.state).map((house) => ({ type: 'supply', house }) as const)),
  muster: (table) =>
    table.next(
      ...turnOrder(table.state).map((house) => ({ type: 'muster', house, occasion: 'mustering' }) as const),
    ),
  'bid-tracks': (table) => table.next(...TRACKS.map((track) => ({ type: 'auction', track }) as const)),
  'collect-power': collectPower,
  'wildling-attack': (table) => table.next({ type: 'wildlings' }),
  choice: (table, card) => table.next({ type: 'choice', card }),
  restriction(table, card) {
    if (!table.state.inForce.includes(card)) table.state.inForce.push(card);
    table.emit({ type: 'restriction', card, text: table.edition.westerosCard(card).text });
  },
};

/** The rest of a Westeros phase in which these cards are still to resolve. */
export const cardTasks = (cards: CardId[]): Task[] => [
  ...cards.map((card): Task => ({ type: 'westeros-card', card })),
  { type: 'planning' },
];

export const westerosSteps: Steps<'westeros' | 'westeros-card' | 'choice' | 'supply' | 'trim' | 'muster'> = {
  westeros: {
    begin(table) {
      const { state, edition } = table;
      const { step, most, attackAtMost } = edition.data.wildlings;
      const reshuffled = new Set<Deck>();
      const cards = DECKS.map((deck) => turnUp(table, deck, reshuffled));
      const icons = cards.filter((card) => edition.westerosCard(card).icon).length;
      state.phase = 'westeros';
      state.turnedUp = cards;
      state.wildlings = Math.min(most, state.wildlings + icons * step);
      table.emit({ type: 'westeros', cards, reshuffled: [...reshuffled], threat: state.wildlings });
      table.play.report('all');
      table.next(...cardTasks(cards));
      if (attackAtMost && state.wildlings === most) table.next({ type: 'wildlings' });
    },
  },
  'westeros-card': {
    begin: (table, { card }) => EFFECTS[table.edition.westerosCard(card).effect](table, card),
  },
  choice: {
    begin(table, { card }) {
      const { chooser = 'iron-throne', choices = {} } = table.edition.westerosCard(card);
      const options = [...Object.keys(choices), 'nothing'];
      const seat = holderOf(table.state, chooser);
      table.ask(choiceStop(card), { seat, kind: 'choose', occasion: card, options, does: 'event' });
    },
    finish(table, { card }, { house, answer }) {
      const played = table.edition.westerosCard(card).choices?.[lineOf(answer, 'choose').option] ?? null;
      table.emit({ type: 'chose', house, card, played });
      if (!played) return;
      table.next({ type: 'westeros-card', card: played });
      table.play.report('all');
    },
  },
  supply: {
    begin(table, { house }) {
      const holder = houseOf(table.state, house);
      const was = holder.supply;
      holder.supply = barrelLevel(table.state, house);
      table.emit({ type: 'supply', house, was, level: holder.supply });
      table.next({ type: 'trim', house, occasion: 'supply' });
    },
  },
  trim: {
    begin(table, { house, occasion }) {
      if (fitsSupply(table.state, house)) return;
      const stop = occasion === 'supply' ? STOP.supply : STOP.defeat;
      table.ask(stop, { seat: house, kind: 'disband', occasion, toll: null });
    },
    finish: (table, _, { house, answer }) =>
      table.destroy(house, piecesNamed(answer, piecesOnBoard(table.state, house)), 'supply'),
  },
  muster: {
    begin(table, { house, occasion }) {
      const stop = occasion === 'mustering' ? STOP.muster : STOP.victory;
      table.ask(stop, { seat: house, kind: 'muster', occasion, areas: castlesOf(table.state, house) });
    },
    finish: (table, _, { house, answer }) =>
      table.emit({ type: 'mustered', house, castles: muster(table, house, answer) }),
  },
};
