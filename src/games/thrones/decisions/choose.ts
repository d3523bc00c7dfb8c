/** The choice that a Westeros card or a wildling card leaves to a house. */
import { allOf } from '../../../language/phrases.js';
import { editionOf } from '../data/edition.js';
import { cardName, houseName } from '../data/names.js';
import { writeItem } from '../expansions/mother-of-dragons/picks/items.js';
import type { AskOf } from '../rules/asks.js';
import type { OrderOf } from '../rules/orders.js';
import { cardText } from '../words/cards.js';
import { topicWith } from '../words/line-parts.js';
import { pickPiece } from '../words/pieces.js';
import { listed, type Wording } from './define.js';
import { nicknames } from './vocabulary.js';

export const chooseWording: Wording<OrderOf<'choose'>> = {
  verbs: { choose: { topic: 'choose', forms: 'CHOOSE <option>', names: ['options', 'cards'] } },
  write: ({ option, more = [] }, edition) =>
    `CHOOSE ${[option, ...more].map((item) => edition?.data.houseCards[item]?.name ?? writeItem(item)).join(', ')}`,
  explain: ({ option, more = [] }) => `Pick ${allOf([option, ...more].map(writeItem))}.`,
  topic: ({ occasion }) => topicWith('choose', occasion),
};

const PROMPTS: Record<AskOf<'choose'>['does'], string> = {
  event: 'Choose what happens.',
  rise: 'As your reward, choose a track on which you take first place.',
  fall: 'The wildlings have won. Choose the track on which you fall to last place.',
  discard: 'The wildlings have won. Choose a house card to discard.',
  suffer:
    'You bid the least. Choose to lose 2 units, or to fall 2 places on a track where you stand best. ' +
    'If there are several, the holder of the Iron Throne picks among them.',
  demote: 'As the holder of the Iron Throne, choose the track on which it falls 2 places.',
};

const VERBS: Record<AskOf<'choose'>['does'], string> = {
  event: 'have, call, ban, forbid, block',
  rise: 'take, move, go, put, rise, climb, top, first place',
  fall: 'drop, fall, move, go, lose, bottom',
  discard: 'discard, lose, drop, give up, ditch, dump, bin, toss, get rid, throw away, card',
  suffer: 'lose, drop, fall, move, go, down, 2 places',
  demote: 'drop, fall, move, demote, lower, down, 2 places',
};
const OPTION_WORDS: Record<string, string> = {
  'clash-of-kings': 'clash, cok, bid, rebid, auction',
  'game-of-thrones': 'power, collect power, collect power from crowns, collect power from their crowns',
  defense: 'storm of swords, defense order, no defense orders',
  march: 'rains of autumn, +1 march, march*, * march, march +1 orders, no march +1 orders',
  nothing: 'nothing happens, no ban, no effect, leave things as they are',
  supply: 'barrels, recount barrels',
  units: '2 units',
  mustering: 'build',
  calm: 'threat 0, threat to 0, wildlings to 0, reset threat, reset wildlings',
};

export const choose = listed<'choose', OrderOf<'choose'>>(chooseWording, {
  takes: ({ occasion }, order) => order.type === 'choose' && (order.occasion ?? occasion) === occasion,
  answers: (_, { options }) => options.map((option) => ({ type: 'choose', option })),
  pieces: (view, _, { option }) => [pickPiece(view, option)],
  fault: (_, { options }, { option, more }) =>
    options.includes(option) && !more ? null : `You cannot choose ${writeItem(option)} now.`,
  // The last option is the mildest: nothing, the weakest card, or the least of the tracks.
  fallback: (_, { options, does }) => [
    { type: 'choose', option: options.at(does === 'rise' ? 0 : -1) ?? '' },
  ],
  title: (_, { occasion, does }) =>
    `your choice for ${does === 'event' ? cardName(occasion) : 'the wildling card'}`,
  prompt(_, { occasion, does, victim }) {
    if (victim) return `${houseName(victim)} stands equally high on several tracks. ${PROMPTS[does]}`;
    return (does === 'event' ? `${cardName(occasion)} is yours to decide. ` : '') + PROMPTS[does];
  },
  note(view, { occasion }, { option }) {
    const { westerosCards, houseCards } = editionOf(view).data;
    if (houseCards[option]) return cardText(houseCards[option]);
    return westerosCards[westerosCards[occasion]?.choices?.[option] ?? '']?.text;
  },
  vocabulary: (_, { does, victim = '' }) => ({
    verbs: VERBS[does],
    context: `track, me, order, everyone, all, card, ${victim}`,
    aliases: (piece) => OPTION_WORDS[piece.id] ?? nicknames(piece),
  }),
});
