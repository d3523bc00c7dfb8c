/** The discarded house card that the highest bidder against the wildlings may take back. */
import { editionOf } from '../data/edition.js';
import { cardName, cardNameIn } from '../data/names.js';
import { houseOf } from '../rules/board.js';
import type { OrderOf } from '../rules/orders.js';
import { cardText } from '../words/cards.js';
import { cardPieceIn, passPiece } from '../words/pieces.js';
import { notOwnCard } from './card.js';
import { listed, type Wording } from './define.js';
import { nicknames } from './vocabulary.js';

export const recoverWording: Wording<OrderOf<'recover'>> = {
  verbs: { recover: { topic: 'recover', forms: 'RECOVER <card> or RECOVER PASS', names: ['cards'] } },
  write: ({ card }, edition) => `RECOVER ${card ? cardNameIn(edition, card) : 'PASS'}`,
  explain: ({ card }) => `Take ${card ? cardName(card) : 'no card'} back.`,
  topic: () => 'recover',
};

const NO_CARD = passPiece('No card');

export const recover = listed<'recover', OrderOf<'recover'>>(recoverWording, {
  takes: (_, order) => order.type === 'recover',
  answers: (view, { seat }) =>
    [null, ...houseOf(view, seat).discards].map((id) => ({ type: 'recover', card: id })),
  pieces: (view, _ask, { card }) => [card ? cardPieceIn(view, card) : NO_CARD],
  fault: (view, { seat }, line) =>
    line.card === null || houseOf(view, seat).discards.includes(line.card)
      ? null
      : (notOwnCard(view, seat, line.card) ?? `${cardName(line.card)} is in your hand already.`),
  title: () => 'the house card that you take back',
  prompt: () => "You gave the most to the Night's Watch, and may take one discarded house card back.",
  note: (view, _, line) => (line.card ? cardText(editionOf(view).card(line.card)) : undefined),
  vocabulary: (view, { seat }) => ({
    verbs: 'recover, take, get, bring, return, give, retrieve, pick up, have',
    context: 'back, card, hand, discard, discards, discard pile',
    declined: 'recover',
    aliases(piece) {
      if (piece.kind === 'pass') return 'no, leave';
      const isOnlyCard = houseOf(view, seat).discards.length === 1;
      return `${nicknames(piece) ?? ''}, ${isOnlyCard ? 'yes, take him, take her' : ''}`;
    },
  }),
});
