/** The Westeros phase, apart from its auctions and the wildlings. */
import { withFields } from '../../../../engine/with-fields.js';
import { entry } from '../../data/edition.js';
import { TRACKS, type CardId, type Deck, type House, type WesterosCard } from '../../data/shape.js';
import {
  groupsOnBoard,
  holderOf,
  houseOf,
  landsOf,
  musterAreas,
  occupier,
  playersInTurn,
  supplyAfter,
  turnOrder,
} from '../board.js';
import { blockaded } from '../geography.js';
import { groupsNamed } from '../losses.js';
import { muster } from '../mustering.js';
import { lineOf } from '../orders.js';
import { choiceStop, FURTHER_STOP, STOP } from '../state-names.js';
import type { Board } from '../state.js';
import { fitsSupply } from '../supply.js';
import { tasksAt, type RulesContext, type Steps } from '../context.js';
import type { Task } from '../tasks.js';
import { sum } from '../units.js';

/** Turns up a deck's top card and puts it underneath. Winter is Coming has the whole deck shuffled instead. */
function turnUp({ state, edition, play }: RulesContext, deck: Deck, reshuffled: Set<Deck>): CardId {
  for (;;) {
    const [card = '', ...rest] = entry(state.decks, deck);
    state.decks[deck] = [...rest, card];
    // A deck that has been drawn to its end starts again.
    if (state.used) state.used[deck] = ((state.used[deck] ?? 0) + 1) % (rest.length + 1);
    if (edition.westerosCard(card).effect !== 'reshuffle') return card;
    // The deck is sorted first, so that its new order depends only on the seed.
    state.decks[deck] = play.random(`deck-${deck}`).shuffle([...rest, card].sort());
    if (state.used) state.used[deck] = 0;
    reshuffled.add(deck);
  }
}

function collectPower(context: RulesContext): void {
  const { state, edition } = context;
  const income = (house: House): number =>
    sum(landsOf(state, house).map(({ crowns }) => crowns)) +
    edition.ports.filter(({ id }) => occupier(state, id) === house && !blockaded(state, id, house)).length;
  const gains = Object.fromEntries(
    playersInTurn(state).map((house) => [house, context.gain(house, income(house))]),
  );
  context.emit({ type: 'power', cause: 'crowns', gains });
}

const EFFECTS: Record<WesterosCard['effect'], (context: RulesContext, card: CardId) => void> = {
  none: () => undefined,
  reshuffle: () => undefined,
  supply(context, card) {
    const { supplyChange: change } = context.edition.westerosCard(card);
    context.schedule(
      ...turnOrder(context.state).map((house): Task => ({
        type: 'supply',
        house,
        ...(change && { change }),
      })),
    );
  },
  muster(context, card) {
    const { noStrongholds } = context.edition.westerosCard(card);
    const task = { type: 'muster', occasion: 'mustering', ...(noStrongholds && { noStrongholds }) } as const;
    context.schedule(...turnOrder(context.state).map((house) => withFields(task, { house })));
  },
  'bid-tracks': (context) =>
    context.schedule(...TRACKS.map((track) => ({ type: 'auction', track }) as const)),
  'collect-power': collectPower,
  'wildling-attack': (context) => context.schedule({ type: 'wildlings' }),
  choice: (context, card) => context.schedule({ type: 'choice', card }),
  task: (context, card) => context.schedule({ type: context.edition.westerosCard(card).task, card } as Task),
  restriction(context, card) {
    if (!context.state.inForce.includes(card)) context.state.inForce.push(card);
    context.emit({ type: 'restriction', card, text: context.edition.westerosCard(card).text });
  },
};

/** The rest of a Westeros phase in which these cards are still to resolve. */
export const cardTasks = (board: Board, cards: CardId[]): Task[] => [
  ...cards.map((card): Task => ({ type: 'westeros-card', card })),
  ...tasksAt(board, 'westeros-end'),
  { type: 'planning' },
];

export const westerosSteps: Steps<
  'westeros' | 'turn-up' | 'westeros-card' | 'choice' | 'supply' | 'trim' | 'muster'
> = {
  westeros: {
    begin(context) {
      Object.assign(context.state, { phase: 'westeros', turnedUp: [] } satisfies Partial<Board>);
      context.schedule(...tasksAt(context.state, 'before-westeros-cards'), { type: 'turn-up' });
    },
  },
  'turn-up': {
    begin(context) {
      const { state, edition } = context;
      const { step, most, attackAtMost } = edition.data.wildlings;
      const reshuffled = new Set<Deck>();
      const cards = edition.decks.map((deck) => turnUp(context, deck, reshuffled));
      const icons = cards.filter((card) => edition.westerosCard(card).icon).length;
      state.turnedUp = cards;
      state.wildlings = Math.min(most, state.wildlings + icons * step);
      context.emit({ type: 'westeros', cards, reshuffled: [...reshuffled], threat: state.wildlings });
      context.play.report('all');
      context.schedule(...cardTasks(state, cards));
      if (attackAtMost && state.wildlings === most) context.schedule({ type: 'wildlings' });
    },
  },
  'westeros-card': {
    begin: (context, { card }) => EFFECTS[context.edition.westerosCard(card).effect](context, card),
  },
  choice: {
    begin(context, { card }) {
      const { chooser = 'iron-throne' } = context.edition.westerosCard(card);
      const options = context.edition.optionsOf(card);
      const seat = holderOf(context.state, chooser);
      context.ask(choiceStop(card), { seat, kind: 'choose', occasion: card, options, does: 'event' });
    },
    finish(context, { card }, { house, answer }) {
      const played = context.edition.westerosCard(card).choices?.[lineOf(answer, 'choose').option] ?? null;
      context.emit({ type: 'chose', house, card, played });
      if (!played) return;
      context.schedule({ type: 'westeros-card', card: played });
      context.play.report('all', 'interim');
    },
  },
  supply: {
    begin(context, { house, change }) {
      const holder = houseOf(context.state, house);
      const was = holder.supply;
      holder.supply = supplyAfter(context.state, house, change);
      context.emit({ type: 'supply', house, was, level: holder.supply });
      context.schedule({ type: 'trim', house, occasion: 'supply' });
    },
  },
  trim: {
    begin(context, { house, occasion }) {
      if (fitsSupply(context.state, house)) return;
      const recount = context.state.phase === 'action' ? FURTHER_STOP.supply : STOP.supply;
      const stop = occasion === 'supply' ? recount : STOP.defeat;
      context.ask(stop, { seat: house, kind: 'disband', occasion, toll: null });
    },
    finish: (context, _, { house, answer }) =>
      context.destroy(house, groupsNamed(answer, groupsOnBoard(context.state, house)), 'supply'),
  },
  muster: {
    begin(context, { house, occasion, noStrongholds }) {
      const stop = occasion === 'mustering' ? STOP.muster : STOP.victory;
      context.ask(stop, {
        seat: house,
        kind: 'muster',
        occasion,
        areas: musterAreas(context.state, house, noStrongholds),
      });
    },
    finish: (context, _, { house, answer }) =>
      context.emit({ type: 'mustered', house, castles: muster(context, house, answer) }),
  },
};
