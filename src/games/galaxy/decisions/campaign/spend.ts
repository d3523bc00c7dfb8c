/** What a side buys in the Resource Phase. */
import type { Fork } from '../../../../engine/next.js';
import type { Verdict } from '../../../../engine/ruleset.js';
import { owed } from '../../../../engine/verdicts.js';
import { list, paragraph } from '../../../../language/blocks.js';
import { counted } from '../../../../language/phrases.js';
import { isRefusal, refuse } from '../../../../language/refusal.js';
import type { Side } from '../../data/sides.js';
import type { Galaxy } from '../../game.js';
import { upkeepOf } from '../../rules/campaign/resources.js';
import { legalPlan, tryPlan, type Plan } from '../../rules/operations/plans.js';
import { isPurchase } from '../../rules/operations/purchases.js';
import { addReadyPurchases } from '../../rules/operations/ready-purchases.js';
import type { Order } from '../../rules/orders.js';
import { planetAt } from '../../rules/board.js';
import type { Board } from '../../rules/state.js';
import { decision } from '../builder.js';
import { extended, purchaseBranches } from '../operations/purchase-forks.js';
import { exampleOfEach, marketNotes } from '../operations/purchase-notes.js';
import { placeParts, placeWords } from '../vocabulary.js';

const NOTHING: Order[] = [{ type: 'save' }];

function checkSpending(view: Board, side: Side, answer: Order[]): Verdict {
  const plan = answer.every(isPurchase)
    ? tryPlan(view, side, answer)
    : refuse('Write BUY, RAISE or IMPROVE lines.');
  if (isRefusal(plan)) return plan;
  const left = plan.board.tracks[side];
  return left === 0 || answer.some(({ type }) => type === 'save')
    ? 'complete'
    : owed(`You have ${counted(left, 'force point')} left. Buy more, or say DONE to save them.`, true);
}

function readyMade(view: Board, side: Side): Order[] {
  const lines = addReadyPurchases(legalPlan(view, side, []));
  return lines.length > 0 ? lines : NOTHING;
}

function spendingFork(plan: Plan, lines: Order[]): Fork<Galaxy> {
  const branches = purchaseBranches(plan, (...more) =>
    spendingFork(extended(plan, more), [...lines, ...more]),
  );
  return { branches, answer: plan.earlier.length > 0 ? lines : null };
}

export const spend = decision<'spend'>({
  draft: 'mail',
  title: () => 'your purchases',
  prompt: (view, { seat }, saved) => [
    paragraph(
      'Spend force points, a line for each purchase, and end with DONE. What you do not spend is saved.',
    ),
    list(
      ...marketNotes(legalPlan(view, seat, saved)),
      seat === 'imperial'
        ? `At most 2 elite units, 1 suicide squad and 1 atrocity unit a turn. Your upkeep is ${upkeepOf(view)} a turn.`
        : 'Units and PDB levels reveal your base. From then on you lose if no planet is under your control.',
    ),
  ],
  check: (view, { seat }, answer) => checkSpending(view, seat, answer),
  offer(view, { seat }, saved) {
    const ready = addReadyPurchases(legalPlan(view, seat, saved));
    const examples = exampleOfEach(legalPlan(view, seat, saved)).map((line) => [line]);
    return [...(ready.length > 0 ? [ready] : []), ...examples, saved.length > 0 ? [] : NOTHING];
  },
  stock(view, { seat }, standing) {
    if (!standing) return null;
    return standing.policy === 'pass' ? NOTHING : readyMade(view, seat);
  },
  fallback: (view, { seat }, saved) =>
    saved.length > 0 ? legalPlan(view, seat, saved).earlier : readyMade(view, seat),
  firstFork: (view, { seat }, saved) => spendingFork(legalPlan(view, seat, saved), []),
  vocabulary: (view) => ({
    verbs: 'buy, build, spend, get, add, want, take',
    context: 'unit, PDB, point',
    declined: 'buy, spend',
    aliases: (piece) =>
      piece.kind === 'pass'
        ? 'save all, save everything, save points'
        : (placeWords(piece) ??
          {
            improve: 'upgrade',
            raise: 'PDB up, PDB back up',
            'buy-nothing': 'nothing, not buy, not spend, no purchase',
          }[piece.id]),
    about: (piece) =>
      ({ 'buy-nothing': 'all, everything, anything, points', raise: 'put, back' })[piece.id] ??
      placeParts(piece),
    obvious: ['buy'],
    shared: ['raise', 'improve'],
    counted: ['unit'],
    collectives: [
      {
        nouns: 'PDBs',
        includes: ({ kind, place = '' }) => kind === 'planet' && !planetAt(view, place).pdbUp,
      },
    ],
  }),
});
