/** Whether to use a possession at the moment when it can help. */
import { paragraph } from '../../../language/blocks.js';
import { nameOf } from '../data/names.js';
import { possessionName, thePossession } from '../data/possessions.js';
import type { ItemUse } from '../rules/asks.js';
import { listed } from './builder.js';
import { wordPiece } from './pieces.js';

const ITEM_USES: Record<ItemUse, string> = {
  hide: 'add 4 to hiding from this search; it breaks on 3 or more',
  mob: "halve the mob's strength; it breaks on 3 or more",
  heal: 'heal the whole stack; it breaks on 6',
  bribe: 'cancel the Imperial Gather Information here; the gems are then gone',
  strike: 'add 3 Combat to this exchange; the blade is then gone',
};

export const item = listed<'item'>({
  title: (_, ask) => `your decision whether to use ${thePossession(ask.item)}`,
  prompt: (_, ask) => [
    paragraph(`${nameOf(ask.holder)} can use ${thePossession(ask.item)} to ${ITEM_USES[ask.use]}.`),
  ],
  answers: (_, ask) => [
    { type: 'spend', item: ask.item },
    { type: 'keep', item: ask.item },
  ],
  isNewer: ({ use }) => use === 'strike',
  stock: (_, ask, standing) => ({
    type: (standing ? standing.policy === 'spend' : !['bribe', 'strike'].includes(ask.use))
      ? 'spend'
      : 'keep',
    item: ask.item,
  }),
  pieces: (_, ask, { type }) => [
    type === 'spend'
      ? wordPiece('verb', 'spend', 'use', 'yes', `use ${possessionName(ask.item)}`)
      : wordPiece('verb', 'keep', 'save', 'no', 'pass', `keep ${possessionName(ask.item)}`),
  ],
  vocabulary: (_, ask) => ({
    verbs: 'item',
    // "Use the gems" is also a line for the next Movement.
    mistakenTopics: ['move'],
    context: `${possessionName(ask.item).replaceAll(' ', ',')}, kit, medkit, heal, heal everyone`,
    aliases: ({ id }) =>
      id === 'keep' ? 'not use, not spend, save for later, hold on to, hang on to' : 'sure',
  }),
});
