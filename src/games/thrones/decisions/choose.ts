/** The plain choices: of a Westeros card, of a wildling card, and of a captured port's ships. */
import { counted } from '../../../language/phrases.js';
import { editionOf } from '../data/edition.js';
import { areaName, cardName, pickName } from '../data/names.js';
import type { AskOf } from '../rules/asks.js';
import type { OrderOf } from '../rules/orders.js';
import { cardText } from '../words/cards.js';
import { listed } from './common.js';

const PROMPTS: Record<AskOf<'choose'>['does'], string> = {
  event: 'Choose what happens.',
  rise: 'As your reward, choose a track on which you take first place.',
  fall: 'The wildlings have won. Choose the track on which you fall to last place.',
  discard: 'The wildlings have won. Choose a house card to discard.',
  suffer: 'You bid the least. Choose to lose 2 units, or to fall 2 places on a track where you stand best.',
};

export const choose = listed<'choose', OrderOf<'choose'>>({
  takes: ({ occasion }, order) => order.type === 'choose' && (order.occasion ?? occasion) === occasion,
  answers: (_, { options }) => options.map((option) => ({ type: 'choose', option })),
  fault: (_, { options }, { option }) =>
    options.includes(option) ? null : `You cannot choose ${pickName(option)} now.`,
  // The last option is the mildest: nothing, the weakest card, or the least of the tracks.
  fallback: (_, { options, does }) => [
    { type: 'choose', option: options.at(does === 'rise' ? 0 : -1) ?? '' },
  ],
  title: (_, { occasion, does }) =>
    `your choice for ${does === 'event' ? cardName(occasion) : 'the wildling card'}`,
  prompt: (_, { occasion, does }) =>
    (does === 'event' ? `${cardName(occasion)} is yours to decide. ` : '') + PROMPTS[does],
  note(view, { occasion }, { option }) {
    const { westerosCards, houseCards } = editionOf(view).data;
    if (houseCards[option]) return cardText(houseCards[option]);
    return westerosCards[westerosCards[occasion]?.choices?.[option] ?? '']?.text;
  },
});

export const port = listed<'port', OrderOf<'port'>>({
  takes: (ask, order) => order.type === 'port' && order.port === ask.port,
  answers: (_, ask) =>
    Array.from({ length: ask.most + 1 }, (_, fewer) => ({
      type: 'port',
      port: ask.port,
      ships: ask.most - fewer,
    })),
  fault: (_, { most }, { ships }) =>
    ships > most ? `The ships that lay there, your stock and your supply allow at most ${most}.` : null,
  title: (_, ask) => `the ships that you take in the ${areaName(ask.port)}`,
  prompt: (_, ask) =>
    `The ${areaName(ask.port)} is yours. You may put up to ${counted(ask.most, 'ship')} of your own there.`,
});
