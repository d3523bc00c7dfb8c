/** Orders, and the messenger raven. */
import type { AreaId, House, TokenId } from '../../data/shape.js';
import { familyOf, headcount, holderOf, holdingsOn, playersInTurn } from '../board.js';
import { lineOf, linesOf } from '../orders.js';
import { layOrders, ordersOf } from '../placing.js';
import { STOP } from '../state-names.js';
import { tasksAt, type Steps } from '../context.js';

export const planningSteps: Steps<'planning' | 'orders' | 'raven' | 'glimpse'> = {
  planning: {
    begin(context) {
      context.state.phase = 'planning';
      context.play.report('all');
      context.schedule(
        ...tasksAt(context.state, 'before-orders'),
        { type: 'orders' },
        { type: 'raven' },
        { type: 'action' },
      );
    },
  },
  orders: {
    begin(context) {
      const { state } = context;
      const holdings = holdingsOn(state);
      const hasUnits = (house: House): boolean =>
        holdings.some((holding) => holding.house === house && headcount(holding) > 0);
      const seats = playersInTurn(state).filter((seat) => familyOf(state, seat).some(hasUnits));
      context.ask(STOP.orders, ...seats.map((seat) => ({ seat, kind: 'orders' }) as const));
    },
    finish(context, _, ...replies) {
      const { state } = context;
      for (const { house: seat, answer } of replies) {
        const lines = linesOf(answer, 'place');
        for (const house of familyOf(state, seat)) {
          layOrders(state, house, lines);
          // Areas are taken in the board's order, so that the order of a house's lines makes no difference.
          const orders: Record<AreaId, TokenId> = {};
          for (const { area, token } of ordersOf(state, house)) if (token) orders[area] = token;
          context.emit({ type: 'orders', house, orders });
        }
      }
      context.play.report('all');
    },
  },
  raven: {
    begin: (context) =>
      context.ask(STOP.raven, { seat: holderOf(context.state, 'kings-court'), kind: 'raven' }),
    finish(context, _, { house, answer }) {
      const [swap] = linesOf(answer, 'swap');
      if (swap) {
        const { area, token } = swap;
        const placed = ordersOf(context.state, house);
        const was = placed.find((order) => order.area === area)?.token ?? token;
        context.emit({ type: 'swap', house, area, was, token });
        layOrders(context.state, house, [...placed, swap]);
        context.play.report('all');
        return;
      }
      const { action } = lineOf(answer, 'raven');
      context.emit({ type: 'raven', house, action });
      if (action === 'look') context.schedule({ type: 'glimpse' });
    },
  },
  glimpse: {
    begin(context) {
      const [card = ''] = context.state.decks.wildlings;
      const house = holderOf(context.state, 'kings-court');
      context.state.glimpse = { house, card, place: 'top' };
      context.emit({ type: 'glimpse', card }, [house]);
      context.ask(STOP.raven, { seat: house, kind: 'glimpse', card });
    },
    finish(context, _, { house, answer }) {
      const { decks, glimpse } = context.state;
      const { action } = lineOf(answer, 'raven');
      context.emit({ type: 'raven', house, action });
      if (action !== 'bottom' || !glimpse) return;
      decks.wildlings = [...decks.wildlings.slice(1), glimpse.card];
      glimpse.place = 'bottom';
    },
  },
};
