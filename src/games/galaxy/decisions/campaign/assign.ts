/** The order of the Empire's strategic assignments. */
import { ending, type Fork } from '../../../../engine/next.js';
import { owed } from '../../../../engine/verdicts.js';
import { paragraph } from '../../../../language/blocks.js';
import { refuse } from '../../../../language/refusal.js';
import { provincesOf } from '../../data/campaign.js';
import type { Galaxy } from '../../game.js';
import type { AskOf } from '../../rules/asks.js';
import { cardsAfter } from '../../rules/campaign/assignments.js';
import { optionsIn, type Order } from '../../rules/orders.js';
import { decision } from '../builder.js';
import { wordPiece } from '../pieces.js';

const SHUFFLED = wordPiece('option', 'any order', 'any', 'random', 'shuffle');

const assigning = (options: string[]): Order[] => [{ type: 'assign', options }];

const adviceOn = ({ cards, count }: AskOf<'assign'>): string =>
  `Name up to ${count} of these, first to last: ${cards.toSorted().join(', ')}.`;

function assignFork(ask: AskOf<'assign'>, named: string[]): Fork<Galaxy> {
  const left = named.length < ask.count ? [...new Set(cardsAfter(ask.cards, named))].sort() : [];
  const branches = left.map((card) => ({
    piece: {
      id: `assignment:${card}`,
      kind: 'assignment',
      name: card,
      aliases: [provincesOf(card).join(' and ')],
    },
    follow: () => assignFork(ask, [...named, card]),
  }));
  if (named.length > 0) return { branches, answer: assigning(named) };
  return { branches: [{ piece: SHUFFLED, follow: () => ending(assigning([])) }, ...branches], answer: null };
}

export const assign = decision<'assign'>({
  title: () => 'the order of your strategic assignments',
  prompt: (_, ask) => [
    paragraph(
      `Each turn one card names the two provinces in which you can move freely. Stack the next ${ask.count} now, in secret. ${adviceOn(ask)} Those that you leave out follow at random.`,
    ),
  ],
  check(_, ask, answer) {
    const named = optionsIn(answer);
    if (answer.length === 0) return owed(adviceOn(ask));
    return named.length <= ask.count && cardsAfter(ask.cards, named) ? 'complete' : refuse(adviceOn(ask));
  },
  offer: (_, { cards }) => [assigning([]), assigning([...new Set(cards)].sort().slice(0, 3))],
  firstFork: (_, ask) => assignFork(ask, []),
  vocabulary: () => ({
    verbs: 'assign, stack, order, start, play, put',
    context:
      'card, province, on top, followed by, rest random, rest can be random, after them, rest at random, rest any order, rest in any order, shuffle rest, next, last',
    aliases: ({ kind, name }) => (kind === 'assignment' ? `${name}s` : undefined),
    // In "both 1-2s", the first word stands for the second copy.
    impliedAt: ({ name }, words) =>
      [...words.keys()].filter((at) =>
        [`2${name}s`, `2${name}cards`].includes(words.slice(at, at + 4).join('')),
      ),
  }),
});
