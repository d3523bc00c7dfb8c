/** Which planets a domino shifts. */
import type { Piece } from '../../../engine/ruleset.js';
import { paragraph } from '../../../language/blocks.js';
import { planetName } from '../data/places.js';
import type { AskOf } from '../rules/asks.js';
import { loyaltyTo } from '../rules/board.js';
import type { Order } from '../rules/orders.js';
import { fullestChoice } from '../rules/quotas.js';
import type { Board } from '../rules/state.js';
import { rankOf } from '../rules/victory.js';
import { sparkTold } from '../words/fleet-story.js';
import { pass } from './answers.js';
import { decision } from './builder.js';
import { checkChoice, choiceFork, choiceTold, choosing } from './choices.js';

/** Both sides care most for the planets that are nearest to revolt, and then for those of highest rank. */
export const stakeOf = (view: Board, planet: string): number =>
  10 * loyaltyTo(view, 'rebel', planet) + rankOf(planet);

const fullDomino = (view: Board, ask: AskOf<'domino'>): Order[] =>
  choosing(
    ask,
    fullestChoice(ask, (planet) => stakeOf(view, planet)),
  );

const isPlanet = ({ kind }: Piece): boolean => kind === 'planet';

/** To leave a planet as it is declines the domino only if no other can shift. */
function solePlanet(ask: AskOf<'domino'>): string | undefined {
  const [only, another] = choiceFork(ask).branches.filter(({ piece }) => isPlanet(piece));
  return another ? undefined : only?.piece.name;
}

export const domino = decision<'domino'>({
  title: (_, { planet }) => `the domino from ${planetName(planet)}`,
  prompt: (_, ask) => [
    paragraph(
      `After ${sparkTold(ask.spark, ask.planet)} you may shift these one step your way: ${choiceTold(ask)}.${ask.spark === 'control' ? ' Those at unrest rebel, in the order named.' : ''}`,
    ),
  ],
  check: (_, ask, answer) => checkChoice(ask, answer),
  offer: (view, ask) => [fullDomino(view, ask), pass('domino')],
  stock: (view, ask, standing) => (standing?.policy === 'pass' ? pass('domino') : fullDomino(view, ask)),
  firstFork: (_, ask) => choiceFork(ask),
  vocabulary: (_, ask) => ({
    verbs: 'shift, move, push, take, pick, choose, flip',
    context: 'planet, domino, way, in that order',
    declined: 'shift, domino',
    aliases: ({ kind }) => (kind === 'pass' ? 'leave, leave as is, leave alone' : undefined),
    about: ({ kind }) => (kind === 'pass' ? solePlanet(ask) : undefined),
    implied: ['planet'],
    collectives: [
      { nouns: 'planets', includes: isPlanet, isEverything: true },
      { nouns: 'them', includes: isPlanet },
    ],
  }),
});
