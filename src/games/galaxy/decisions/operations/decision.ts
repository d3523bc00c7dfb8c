/** A side's movement in the larger games: one answer for all three segments, with its purchases. */
import type { Verdict } from '../../../../engine/ruleset.js';
import { owed } from '../../../../engine/verdicts.js';
import { list, paragraph, type Block } from '../../../../language/blocks.js';
import { allOf, counted } from '../../../../language/phrases.js';
import { isRefusal, refuse } from '../../../../language/refusal.js';
import type { Segment } from '../../data/levels.js';
import { isDrift, placeName } from '../../data/places.js';
import { scenario } from '../../data/scenarios.js';
import type { Side } from '../../data/sides.js';
import type { AskOf } from '../../rules/asks.js';
import { freeOf, placesHolding, unitsOfSide } from '../../rules/board.js';
import {
  addLine,
  copyOfPlan,
  legalPlan,
  segmentNow,
  tryPlan,
  type Plan,
} from '../../rules/operations/plans.js';
import { isPurchase } from '../../rules/operations/purchases.js';
import { addReadyPurchases } from '../../rules/operations/ready-purchases.js';
import type { Order } from '../../rules/orders.js';
import type { Board } from '../../rules/state.js';
import { assignmentTold } from '../../words/campaign-story.js';
import { abandonedPrisoners } from '../../words/explain.js';
import { risksOf } from '../../words/voyage-odds.js';
import { writeOrder } from '../../words/write.js';
import { pass, passes } from '../answers.js';
import { decision } from '../builder.js';
import { movingVocabulary } from '../move/vocabulary.js';
import { exampleFleets, exampleFlights } from './examples.js';
import { operationsFork } from './forks.js';
import { marketNotes } from './purchase-notes.js';

/** In the Campaign, points are spent in the Resource Phase and not here. */
const withoutSavings = (view: Board): Board =>
  view.campaign ? { ...view, tracks: { rebel: 0, imperial: 0 } } : view;

const planOf = (view: Board, side: Side, saved: Order[]): Plan =>
  legalPlan(withoutSavings(view), side, saved);

function pointsNote({ board, side, earlier }: Plan): string {
  const points = counted(board.tracks[side], 'force point');
  if (board.tracks[side] === 0) return '';
  return earlier.some(isPurchase)
    ? ` Your last ${points} will be lost.`
    : ` The judge will spend your ${points}.`;
}

function checkOperations(view: Board, side: Side, answer: Order[]): Verdict {
  if (passes(answer) && answer.some(({ type }) => type === 'move'))
    return refuse('STAY means that nothing moves. Leave it out, and end your moves with DONE.');
  const plan = tryPlan(withoutSavings(view), side, answer);
  if (isRefusal(plan)) return plan;
  return passes(answer)
    ? 'complete'
    : owed(`Add more moves, or say DONE.${pointsNote(plan)}${abandonedPrisoners(plan.board, side)}`, true);
}

/** The ready-made purchases, unless the lines have settled what is bought. */
const purchasesAfter = (plan: Plan): Order[] =>
  plan.earlier.some(isPurchase) ? [] : addReadyPurchases(copyOfPlan(plan));

function offerOperations(view: Board, { seat, planned = [] }: AskOf<'move'>, saved: Order[]): Order[][] {
  const plan = planOf(view, seat, saved);
  const suggestions = [saved.length > 0 ? [] : planned, purchasesAfter(plan)].filter(
    (lines) => lines.length > 0,
  );
  return [
    [],
    ...suggestions,
    ...[...exampleFlights(plan).flat(), ...exampleFleets(plan)].map((line) => [line]),
  ];
}

function noteOn(plan: Plan, answer: Order[]): string | undefined {
  const risks = answer.flatMap((line) => {
    const risk = risksOf(plan, line);
    addLine(plan, line);
    return risk ?? [];
  });
  return [...new Set(risks)].join('; ') || undefined;
}

function goalOf(view: Board, side: Side): string {
  const { turns, pointsToWin, campaign } = scenario(view.scenario);
  const aim = campaign
    ? `control of planets worth ${pointsToWin} points within ${turns} turns`
    : `${pointsToWin} victory points after ${turns} turns`;
  return side === 'rebel'
    ? `You need ${aim}. Land characters, shift planets to unrest by Diplomacy, and start rebellions. Then clear the Imperial units off, with the PDB up, to take control.`
    : `The Rebel needs ${aim}. Hunt his characters, garrison restless planets, and keep a unit on each one that rebels, so that he cannot take control.`;
}

const OPENINGS: Record<Segment, string> = {
  movement:
    'Move any of your pieces, a line for each party, and end with DONE. Name who goes and where; the judge finds the way.',
  'character-movement':
    'Your troops have crossed space. Now move your characters, and say which troops land or march. These lines replace your earlier ones. End with DONE.',
  'surface-movement':
    'Say which troops land, or march within their planet. These lines replace your earlier ones. End with DONE.',
};

export function promptOperations(view: Board, { seat }: AskOf<'move'>, saved: Order[]): Block[] {
  const plan = planOf(view, seat, saved);
  const { board } = plan;
  const isFirst = view.turn === 1 && view.campaign?.half !== 2 && segmentNow(plan) === 'movement';
  const drifting = placesHolding(
    board,
    [...unitsOfSide(board, seat), ...freeOf(board, seat)].filter(({ at, moved }) => isDrift(at) && !moved),
  );
  const assignment = seat === 'imperial' && view.campaign?.assignment;
  const notes = [
    isFirst && goalOf(view, seat),
    isFirst &&
      'Characters run missions only in an environ, and only if they are not with troops. Another star system takes a jump. Start a mail with CHECK to see the odds of any move, and write HELP PROVINCE for more.',
    assignment && `You move freely only in ${assignmentTold(assignment)}. INFO Assignments has the rest.`,
    drifting.length > 0 &&
      `Your pieces in ${allOf(drifting.map(placeName))} must move. Unless you say where, they go on to where they were bound.`,
    ...(board.tracks[seat] > 0 ? marketNotes(plan) : []),
    board.tracks[seat] > 0 &&
      'Points cannot be saved. If you buy nothing, the judge spends them as shown below; BUY NOTHING prevents that.',
    saved.length > 0 && `Saved so far: ${saved.map(writeOrder).join('; ')}.`,
  ].filter((note) => typeof note === 'string');
  return [paragraph(OPENINGS[segmentNow(plan)]), ...(notes.length > 0 ? [list(...notes)] : [])];
}

export const operations = decision<'move'>({
  draft: 'mail',
  title: () => 'your moves',
  prompt: promptOperations,
  check: (view, { seat }, answer) => checkOperations(view, seat, answer),
  offer: offerOperations,
  note(view, { seat }, answer, saved) {
    if (answer.length === 0) return saved.length > 0 ? 'no more moves' : 'everybody stays';
    return noteOn(planOf(view, seat, saved), answer);
  },
  // The later segments follow the first answer, unless the player has written ALWAYS ASK MOVE.
  stock(_, { segment, planned = [] }) {
    if (segment === 'movement') return null;
    return planned.length > 0 ? planned : pass('move');
  },
  fallback(view, { seat, planned = [] }, saved) {
    const plan = planOf(view, seat, saved.length > 0 ? saved : planned);
    return [...plan.earlier, ...purchasesAfter(plan)];
  },
  firstFork: (view, { seat }, saved) => operationsFork(planOf(view, seat, saved), []),
  vocabulary: (view, { seat }) => movingVocabulary(view, seat),
});
