import { ending, type Fork } from '../../../engine/next.js';
import type { Thrones } from '../game.js';
import type { Order } from '../rules/orders.js';

/** Adds a branch, for the reader, that passes with every one of a house's raids or marches, if it has several. */
export function withPassForAll(fork: Fork<Thrones>, order: 'raid' | 'march', passes: Order[]): Fork<Thrones> {
  if (passes.length < 2) return fork;
  const orders = order === 'raid' ? 'raids' : 'marches';
  const verbs = [
    'pass',
    'pass on',
    'pass with',
    'skip',
    'burn',
    'not use',
    `not ${order === 'raid' ? 'raid' : 'move'}`,
    `not ${order} with`,
    'not move with',
    `no ${order} from`,
  ];
  const aliases = [
    ...verbs.flatMap((verb) =>
      ['both', 'all', 'either', 'any', 'all 3', 'everywhere'].map((all) => `${verb} ${all}`),
    ),
    ...['both', 'all'].flatMap((all) => ['pass', 'stay', `${orders} pass`].map((verb) => `${all} ${verb}`)),
    `no ${orders}`,
    `${order} nobody`,
    'neither',
    'nobody moves',
    'everyone stays',
  ];
  const piece = { id: 'pass-all', name: `Pass all ${orders}`, aliases, kind: 'option' };
  return { ...fork, branches: [...fork.branches, { piece, follow: () => ending(passes) }] };
}
