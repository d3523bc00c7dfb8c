/** The Valyrian steel blade: it adds a point of strength, or draws a new Tides of Battle card. */
import { areaName } from '../data/names.js';
import type { House } from '../data/shape.js';
import { battleOf } from '../rules/board.js';
import { isForFight, standingOf, type OrderOf } from '../rules/orders.js';
import type { View } from '../rules/state.js';
import { bladeDecides, gapMatters } from '../rules/strength.js';
import { tideText } from '../words/cards.js';
import { inWhichFight, topicWith, writeIn } from '../words/line-parts.js';
import { fightAsItStands } from '../words/odds.js';
import { optionPiece, passPiece } from '../words/pieces.js';
import { listed, type Wording } from './define.js';
import { battleWords } from './vocabulary.js';

const USES = {
  yes: 'Use the blade if it wins the battle',
  no: 'Leave the blade unspent',
  redraw: 'Spend the blade on a new Tides of Battle card',
};

export const bladeWording: Wording<OrderOf<'blade'>> = {
  verbs: { blade: { topic: 'blade', forms: 'BLADE YES or BLADE NO' } },
  write: (line) => `BLADE ${line.use.toUpperCase()}${writeIn(line.battle)}`,
  explain(line) {
    const keepsCard = line.occasion && line.use === 'no';
    return `${keepsCard ? 'Keep your Tides of Battle card' : USES[line.use]}, ${inWhichFight(line)}.`;
  },
  topic: ({ occasion, battle }) => topicWith(occasion ?? 'blade', battle),
};

const USE_BLADE = optionPiece('yes', 'Use the blade', 'use', 'use it');
const KEEP_BLADE = passPiece('Keep the blade', 'no', 'keep', 'keep it', 'save it');
const REDRAW = optionPiece('redraw', 'Draw another card', 'yes', 'draw', 'draw again');
const KEEP_CARD = passPiece('Keep the card', 'no', 'keep', 'keep it');

const BLADE_NAMES = 'blade, sword, valyrian, steel, vsb';

const use = (how: OrderOf<'blade'>['use']): OrderOf<'blade'> => ({ type: 'blade', use: how });

const wins = (view: View, seat: House): boolean => bladeDecides(view, battleOf(view), seat);

export const blade = listed<'blade', OrderOf<'blade'>>(bladeWording, {
  takes: ({ fight }, order) => order.type === 'blade' && !order.occasion && isForFight(order, fight),
  answers: () => [use('yes'), use('no')],
  pieces: (_view, _ask, line) => [line.use === 'yes' ? USE_BLADE : KEEP_BLADE],
  fault: (_view, _ask, line) =>
    line.use === 'redraw' ? 'There is no Tides of Battle card to redraw now.' : null,
  forced: (view, { seat }) => (wins(view, seat) || gapMatters(view, battleOf(view)) ? null : [use('no')]),
  fallback: (view, { seat }) => [use(wins(view, seat) ? 'yes' : 'no')],
  standing: (view, { seat }, orders) =>
    standingOf(orders, 'blade').map((order) => [use(order.use && wins(view, seat) ? 'yes' : 'no')])[0] ??
    null,
  title: (_, { fight }) => `your use of the blade in ${areaName(fight.area)}`,
  prompt: (view) =>
    `${fightAsItStands(view)} The blade adds 1, once a round. Do you use it? ALWAYS BLADE YES would spend it whenever it wins.`,
  note(view, { seat }, line) {
    if (wins(view, seat)) return line.use === 'yes' ? 'you win' : 'you lose, and keep the blade for later';
    return line.use === 'yes' ? 'the winner is the same, but the gap between the totals changes' : undefined;
  },
  vocabulary: (view, { seat }) => ({
    verbs: BLADE_NAMES,
    guessed: [USE_BLADE.id],
    context: battleWords(view, seat),
    declined: 'blade, sword, use, spend, need',
    aliases: ({ id }) =>
      id === 'yes'
        ? 'yes, y, sure, vsb, spend, swing, play blade, do it, go for it, go ahead, +1, add +1, add 1'
        : 'n, hold, hold on to, hang on to, leave it, save for later, keep for later, take loss, let him have, let them have, let him win, accept loss, accept defeat, not now, no need, sheathed',
  }),
});

export const redraw = listed<'redraw', OrderOf<'blade'>>(bladeWording, {
  // BLADE YES waits for the question that follows the reveal.
  takes: ({ fight }, order) => order.type === 'blade' && order.use !== 'yes' && isForFight(order, fight),
  answers: () => [use('no'), use('redraw')],
  pieces: (_view, _ask, line) => [line.use === 'redraw' ? REDRAW : KEEP_CARD],
  fault: () => null,
  // Either standing order keeps the card: one saves the blade for its +1, the other never spends it.
  standing: (_view, _ask, orders) => (standingOf(orders, 'blade').length > 0 ? [use('no')] : null),
  title: (_, { fight }) => `your Tides of Battle card in ${areaName(fight.area)}`,
  prompt: (view) =>
    `${fightAsItStands(view)} Your Tides of Battle card is ${tideText(view.tide ?? '')}. You may spend the blade to draw another.`,
  note: (_view, _ask, line) => (line.use === 'no' ? 'keep the card; the blade may still add 1' : undefined),
  vocabulary: (view, { seat }) => ({
    verbs: `${BLADE_NAMES}, use, keep, stick`,
    context: `${battleWords(view, seat)}, tide, card, skull, spend, 0, +0, +1, +2, +3`,
    declined: 'blade, redraw, use, draw',
    contradicts: (pieces, words) => words.includes('keep') && pieces.some(({ id }) => id === 'redraw'),
    aliases: ({ id }) =>
      id === 'redraw'
        ? 'redraw, reroll, another, new, new one, use blade, draw, draw again, new 1, another 1, new card, swap, try again'
        : 'stick, stick with, keep this, keep that, stand, stay',
  }),
});
