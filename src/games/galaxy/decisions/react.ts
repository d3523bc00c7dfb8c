/** The reaction to the enemy's Movement. */
import type { Verdict } from '../../../engine/ruleset.js';
import { owed, RIVALS } from '../../../engine/verdicts.js';
import { paragraph } from '../../../language/blocks.js';
import { isRefusal } from '../../../language/refusal.js';
import { SPACE } from '../data/places.js';
import type { Side } from '../data/sides.js';
import { levelOf, strengthOf, unitsOf } from '../rules/board.js';
import { ordersOf, type MoveOrder, type Order } from '../rules/orders.js';
import { reactionsFor, tryReactions } from '../rules/reaction.js';
import type { Board } from '../rules/state.js';
import { pass, passes } from './answers.js';
import { hosting } from './builder.js';
import { lineByLine, passCandidate, type Candidate } from './forks.js';
import { characterPiece, placePiece, unitPiece, wordPiece } from './pieces.js';
import { movingVocabulary } from './move/vocabulary.js';

const MOST_EXAMPLES = 8;
const BY_SHIP = wordPiece('option', 'by ship', 'ship', 'fly');

function checkReactions(view: Board, side: Side, answer: Order[]): Verdict {
  const lines = ordersOf(answer, 'react');
  if (passes(answer) && lines.length > 0) return RIVALS;
  const board = tryReactions(view, side, lines);
  if (isRefusal(board)) return board;
  return answer.length > 0 ? 'complete' : owed('Write a REACT line, or REACT PASS.', true);
}

/** A line is spelled as its origin, its destination, and a unit, a character, or a unit and then its leader. */
function candidatesAfter(view: Board, side: Side, lines: Order[]): Candidate[] {
  const board = tryReactions(view, side, ordersOf(lines, 'react'));
  const reactions = (isRefusal(board) ? [] : reactionsFor(board, side)).map((order) => {
    const { from = SPACE, to, units, characters, byShip } = order;
    const pieces = [
      placePiece('origin', from),
      placePiece('destination', to),
      ...units.map((unit) => unitPiece(unit, from)),
      ...characters.map((id) => characterPiece({ id, at: from })),
      ...(byShip ? [BY_SHIP] : []),
    ];
    return { pieces, order };
  });
  return [...reactions, passCandidate('react', 'no reaction', 'stay')];
}

/** Sends the strongest unit that can reach each environ. */
export function strongestReactions(view: Board, side: Side): Order[] {
  const strength = ({ units }: Pick<MoveOrder, 'units'>): number => strengthOf(unitsOf(units, SPACE));
  const candidates = reactionsFor(view, side)
    .filter(({ characters }) => characters.length === 0)
    .sort((a, b) => strength(b) - strength(a));
  const chosen = candidates.reduce<typeof candidates>(
    (lines, line) => (isRefusal(tryReactions(view, side, [...lines, line])) ? lines : [...lines, line]),
    [],
  );
  return chosen.length > 0 ? chosen : pass('react');
}

export const react = hosting<'react'>({
  title: () => 'your reaction',
  prompt: (view) => [
    paragraph(
      `You may react into each environ that holds enemy units or detected enemy characters. Send one character, one unit, or one unit with its leader, from elsewhere on that planet${levelOf(view).fleets ? ' or from its orbit' : ''}.`,
    ),
  ],
  check: (view, { seat }, answer) => checkReactions(view, seat, answer),
  offer: (view, { seat }) => [
    pass('react'),
    ...reactionsFor(view, seat)
      .slice(0, MOST_EXAMPLES)
      .map((order) => [order]),
  ],
  stock: (view, { seat }, standing) =>
    standing?.policy === 'react' ? strongestReactions(view, seat) : pass('react'),
  firstFork: (view, { seat }) =>
    lineByLine(
      (lines) => candidatesAfter(view, seat, lines),
      (answer) => checkReactions(view, seat, answer),
    ),
  vocabulary(view, { seat }) {
    const words = movingVocabulary(view, seat);
    return {
      ...words,
      verbs: `react, reinforce, ${words.verbs}`,
      context: `${words.context}, after him, after her, after them`,
      declined: 'react, move',
      obvious: ['origin', 'destination'],
      guessed: [],
      shared: [],
    };
  },
});
