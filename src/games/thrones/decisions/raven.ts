/** The messenger raven: its holder swaps one order, or looks at the top wildling card. */
import { phrasesIn } from '../../../engine/loose/vocabulary.js';
import { paragraph } from '../../../language/blocks.js';
import { editionOf, entry } from '../data/edition.js';
import { anyArea, areaName, cardName, tokenName } from '../data/names.js';
import type { House, TokenId } from '../data/shape.js';
import { standingOf, type OrderOf } from '../rules/orders.js';
import { OrderStock, without } from '../rules/order-stock.js';
import { ordersOf, placedBy, placingFault } from '../rules/placing.js';
import type { View } from '../rules/state.js';
import { areaPiece, optionPiece, passPiece, tokenPiece } from '../words/pieces.js';
import { wildlingCardText } from '../words/wildling-effects.js';
import { choicesOf, listed, type Wording } from './define.js';
import { stockOf } from './orders.js';
import { bareStrengths, forcesIn, orderWords, tokenWords } from './vocabulary.js';

const ACTIONS = {
  pass: 'Leave the raven unused.',
  look: 'Look at the top wildling card.',
  top: 'Leave the wildling card on top.',
  bottom: 'Put the wildling card underneath.',
};

const placesCard = (line: OrderOf<'raven' | 'swap'>): boolean =>
  line.type === 'raven' && (line.action === 'top' || line.action === 'bottom');

export const ravenWording: Wording<OrderOf<'raven' | 'swap'>> = {
  verbs: { raven: { topic: 'raven', forms: 'RAVEN <area>: <order>, or RAVEN PASS', names: ['areas'] } },
  write: (line) =>
    line.type === 'swap'
      ? `RAVEN ${areaName(line.area)}: ${tokenName(line.token)}`
      : `RAVEN ${line.action.toUpperCase()}`,
  explain: (line) =>
    line.type === 'swap'
      ? `Swap the order in ${areaName(line.area)} for [${tokenName(line.token)}].`
      : ACTIONS[line.action],
  topic: (line) => (placesCard(line) ? 'raven:glimpse' : 'raven:use'),
};

const ACTION_PIECES = {
  pass: passPiece('Keep your orders', 'no', 'no swap', 'no change'),
  look: optionPiece('look', 'Look at the wildling card', 'peek'),
  top: optionPiece('top', 'Leave it on top', 'on top', 'leave it'),
  bottom: optionPiece('bottom', 'Put it underneath', 'underneath', 'under', 'bury'),
};

const ACTION_WORDS: Record<string, string> = {
  pass: 'keep, keep orders, keep them, no changes, leave orders, leave them, as is, as they are, not bother, leave everything as is, happy with orders, orders stand',
  look: 'look, look at, peek at, take a look, have a look, take a peek, see wildling, see top, see card, show, show top, view, check wildlings, check wildling',
  top: 'top, keep, stay, leave there, put back, where it is',
  bottom: 'bottom, beneath, below, bury',
};
/** An area may be named by the order that it loses: "swap my raid for a support". */
const swapWords = (token: TokenId | null | undefined): string =>
  phrasesIn(orderWords(token))
    .flatMap((order) => ['swap', 'change', 'replace'].map((verb) => `${verb} ${order}`))
    .join();
/** The order that goes may be named by its strength alone: "march +1 instead of -1". */
const replacedWords = (token: TokenId | null | undefined): string =>
  token ? `${orderWords(token)}, from ${tokenName(token).split(' ').at(-1)}` : '';
const WILDLING_CARD = 'wildling, card, deck, pile';

const PASS: OrderOf<'raven'> = { type: 'raven', action: 'pass' };

const NOTES: Partial<Record<OrderOf<'raven'>['action'], string>> = {
  pass: 'keep your orders; ALWAYS RAVEN PASS does so every round',
  look: 'see the top wildling card',
};

const withoutSwap = (view: View): OrderOf<'raven'>[] =>
  editionOf(view).rules.ravenLooks ? [PASS, { type: 'raven', action: 'look' }] : [PASS];

function swaps(view: View, house: House): OrderOf<'swap'>[] {
  const stock = new OrderStock(view, house);
  const placed = ordersOf(view, house);
  const lines: OrderOf<'swap'>[] = [];
  for (const { area, token: was } of placed) {
    for (const token of was ? stock.tokensFor(placed, area) : [])
      if (token !== was) lines.push({ type: 'swap', area, token });
  }
  return lines;
}

export const raven = listed<'raven', OrderOf<'raven' | 'swap'>>(ravenWording, {
  takes: (_, order) => order.type === 'swap' || (order.type === 'raven' && !placesCard(order)),
  answers: (view, { seat }) => [...withoutSwap(view), ...swaps(view, seat)],
  pieces: (_view, _ask, line) =>
    line.type === 'swap' ? [areaPiece(line.area), tokenPiece(line.token)] : [ACTION_PIECES[line.action]],
  fault(view, { seat }, line) {
    if (line.type === 'raven')
      return withoutSwap(view).some(({ action }) => action === line.action)
        ? null
        : 'This edition has no wildling cards to look at. Swap an order, or write RAVEN PASS.';
    const { area, token } = line;
    const placed = ordersOf(view, seat);
    const was = placed.find((order) => order.area === area)?.token;
    const ordered = placed.filter((order) => order.token).map((order) => order.area);
    if (!was) return `You have no order in ${areaName(area)}. You can swap the one in ${anyArea(ordered)}.`;
    if (was === token)
      return `${areaName(area)} has ${tokenName(token)} already. To keep it, write RAVEN PASS.`;
    return placingFault(view, seat, [...without(placed, area), { area, token }]);
  },
  forced: (view, { seat }) => (withoutSwap(view).length > 1 || swaps(view, seat).length > 0 ? null : [PASS]),
  standing: (_view, _ask, orders) => (standingOf(orders, 'raven').length > 0 ? [PASS] : null),
  title: () => 'your use of the messenger raven',
  question(view, { seat }) {
    const all = swaps(view, seat);
    // There is one example for each area, and they name different tokens.
    const examples = [...new Set(all.map(({ area }) => area))].flatMap((area, at) => {
      const own = all.filter((swap) => swap.area === area);
      return own.slice(at % own.length).slice(0, 1);
    });
    const stock = stockOf(view, seat, placedBy(view, seat));
    return [
      paragraph(
        `You hold the raven, and may swap one of your orders for an unused token. ${stock} Send one line:`,
      ),
      choicesOf(
        ravenWording,
        [...withoutSwap(view), ...examples].map((line) => [line]),
        ([line]) => (line?.type === 'raven' ? NOTES[line.action] : 'or any other token that is left'),
      ),
    ];
  },
  vocabulary: (view, { seat }) => ({
    verbs: 'raven, use, swap, switch, replace, turn, put',
    context: 'order, token, messenger',
    impliedAt: bareStrengths,
    declined: 'raven, use, swap, change, need',
    aliases: (piece) =>
      tokenWords(piece) ??
      ACTION_WORDS[piece.id] ??
      `${swapWords(placedBy(view, seat)[piece.id])}, ${piece.place ? forcesIn(view, piece.place) : ''}`,
    about: ({ id }) => (id === 'look' ? `${WILDLING_CARD}, top` : replacedWords(placedBy(view, seat)[id])),
  }),
});

export const glimpse = listed<'glimpse', OrderOf<'raven'>>(ravenWording, {
  takes: (_, order) => order.type === 'raven' && placesCard(order),
  answers: () => [
    { type: 'raven', action: 'top' },
    { type: 'raven', action: 'bottom' },
  ],
  pieces: (_view, _ask, { action }) => [ACTION_PIECES[action]],
  fault: () => null,
  title: () => 'the place of the wildling card that you saw',
  prompt: (view, { card }) =>
    `The top wildling card is ${cardName(card)}. ${wildlingCardText(entry(editionOf(view).data.wildlings.cards, card))} Leave it on top, or put it underneath?`,
  vocabulary: () => ({
    verbs: 'raven, put, leave, place, send, move, go, stick',
    context: `${WILDLING_CARD}, back, that, this`,
    aliases: ({ id }) => ACTION_WORDS[id],
  }),
});
