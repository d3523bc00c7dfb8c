/** Orders, and the messenger raven. */
import type { AreaId, TokenId } from '../../data/shape.js';
import { holderOf, holdingOf, occupiedBy, turnOrder } from '../board.js';
import { lineOf, linesOf } from '../orders.js';
import { STOP } from '../state-names.js';
import type { Steps } from '../table.js';

export const planningSteps: Steps<'planning' | 'orders' | 'raven' | 'glimpse'> = {
  planning: {
    begin(table) {
      table.state.phase = 'planning';
      table.play.report('all');
      table.next({ type: 'orders' }, { type: 'raven' }, { type: 'action' });
    },
  },
  orders: {
    begin(table) {
      const houses = turnOrder(table.state).filter((house) => occupiedBy(table.state, house).length > 0);
      table.ask(STOP.orders, ...houses.map((seat) => ({ seat, kind: 'orders' }) as const));
    },
    finish(table, _, ...replies) {
      for (const { house, answer } of replies) {
        const orders: Record<AreaId, TokenId> = {};
        // In the board's order: the order of a house's lines is no part of its answer.
        for (const area of occupiedBy(table.state, house)) {
          const token = linesOf(answer, 'place').find((line) => line.area === area)?.token ?? null;
          holdingOf(table.state, area).order = token;
          if (token) orders[area] = token;
        }
        table.emit({ type: 'orders', house, orders });
      }
      table.play.report('all');
    },
  },
  raven: {
    begin: (table) => table.ask(STOP.raven, { seat: holderOf(table.state, 'kings-court'), kind: 'raven' }),
    finish(table, _, { house, answer }) {
      const [swap] = linesOf(answer, 'swap');
      if (swap) {
        const { area, token } = swap;
        const holding = holdingOf(table.state, area);
        table.emit({ type: 'swap', house, area, was: holding.order ?? token, token });
        holding.order = token;
        return;
      }
      const { action } = lineOf(answer, 'raven');
      table.emit({ type: 'raven', house, action });
      if (action === 'look') table.next({ type: 'glimpse' });
    },
  },
  glimpse: {
    begin(table) {
      const [card = ''] = table.state.decks.wildlings;
      const house = holderOf(table.state, 'kings-court');
      table.state.glimpse = { house, card, place: 'top' };
      table.emit({ type: 'glimpse', card }, [house]);
      table.ask(STOP.raven, { seat: house, kind: 'glimpse', card });
    },
    finish(table, _, { house, answer }) {
      const { decks, glimpse } = table.state;
      const { action } = lineOf(answer, 'raven');
      table.emit({ type: 'raven', house, action });
      if (action !== 'bottom' || !glimpse) return;
      decks.wildlings = [...decks.wildlings.slice(1), glimpse.card];
      glimpse.place = 'bottom';
    },
  },
};
