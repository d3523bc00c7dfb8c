/** Who tries to repair each damaged ship and broken item. */
import type { Verdict } from '../../../engine/ruleset.js';
import { owed, RIVALS } from '../../../engine/verdicts.js';
import { paragraph } from '../../../language/blocks.js';
import { isShip } from '../data/possessions.js';
import type { Side } from '../data/sides.js';
import { isUnitType } from '../data/units.js';
import { character } from '../rules/board.js';
import { ordersOf, type Order } from '../rules/orders.js';
import { markOf, repairFault, repairsFor, type Repair } from '../rules/repairs.js';
import type { Board } from '../rules/state.js';
import { pass, passes } from './answers.js';
import { decision } from './builder.js';
import { lineByLine, passCandidate, type Candidate } from './forks.js';
import { characterPiece, possessionPiece, unitPiece } from './pieces.js';

const MOST_EXAMPLES = 6;

function checkRepairs(view: Board, side: Side, answer: Order[]): Verdict {
  const lines = ordersOf(answer, 'repair');
  if (passes(answer) && lines.length > 0) return RIVALS;
  return (
    repairFault(view, side, lines) ??
    (answer.length > 0 ? 'complete' : owed('Write a REPAIR line, or REPAIR PASS.', true))
  );
}

function likeliestRepairs(view: Board, side: Side): Order[] {
  const lines: Repair[] = [];
  for (const line of repairsFor(view, side)) if (!repairFault(view, side, [...lines, line])) lines.push(line);
  return lines.length > 0 ? lines : pass('repair');
}

function candidateOf(view: Board, order: Repair): Candidate {
  const { item, by, at = '' } = order;
  const repairer = isUnitType(by)
    ? { ...unitPiece({ type: by }, at), id: `unit:${by}:${at}` }
    : characterPiece(character(view, by));
  return { pieces: [possessionPiece('possession', item), repairer], order };
}

export const repair = decision<'repair'>({
  title: () => 'your repairs',
  prompt: () => [
    paragraph(
      'Write a line for each damaged ship or broken item. Each repairer has one try, and will not heal this turn.',
    ),
  ],
  check: (view, { seat }, answer) => checkRepairs(view, seat, answer),
  offer: (view, { seat }) => [
    ...repairsFor(view, seat)
      .slice(0, MOST_EXAMPLES)
      .map((line) => [line]),
    pass('repair'),
  ],
  note: (view, _, [line]) =>
    line?.type === 'repair' ? `succeeds on ${markOf(view, line)} or less` : undefined,
  stock: (view, { seat }, standing) =>
    standing?.policy === 'pass' ? pass('repair') : likeliestRepairs(view, seat),
  firstFork(view, { seat }) {
    const candidates = [
      ...repairsFor(view, seat).map((line) => candidateOf(view, line)),
      passCandidate('repair', 'no repairs'),
    ];
    return lineByLine(
      () => candidates,
      (answer) => checkRepairs(view, seat, answer),
    );
  },
  vocabulary: () => ({
    verbs: 'repair, fix, mend, try',
    context: 'by',
    declined: 'repair, fix',
    aliases: ({ kind, id }) => {
      if (kind === 'pass') return 'leave, leave broken, leave damaged';
      return kind === 'possession' && isShip(id.replace('possession:', '')) ? 'ship, spaceship' : undefined;
    },
    obvious: ['possession', 'character', 'unit'],
    collectives: [{ nouns: 'ships', includes: ({ kind }) => kind === 'possession', isEverything: true }],
  }),
});
