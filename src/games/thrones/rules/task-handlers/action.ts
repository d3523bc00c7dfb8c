/** The action phase apart from marches: raids, consolidation and the clean-up. */
import { concatMap } from '../../../../engine/concat-map.js';
import type { AreaId, House, OrderKind } from '../../data/shape.js';
import {
  headcount,
  areaOf,
  holdingOf,
  holdingsOn,
  housesOrderedTo,
  orderedAreas,
  orderIn,
  playersInTurn,
} from '../board.js';
import type { Hit } from '../events.js';
import { blockaded } from '../geography.js';
import { muster } from '../mustering.js';
import { linesOf } from '../orders.js';
import { FURTHER_STOP, STOP } from '../state-names.js';
import type { Board } from '../state.js';
import { tasksAt, type Reply, type RulesContext, type Steps } from '../context.js';
import type { Task, TaskOf } from '../tasks.js';
import { plus, sizeOf } from '../units.js';
import { endGame } from './control.js';

/** The house that resolves an order of this kind next. Houses go in turn order, one order each, until none is left. */
export function nextTurn(board: Board, kind: OrderKind, gone: House[]): House | undefined {
  const waiting = housesOrderedTo(board, kind);
  return waiting.find((house) => !gone.includes(house)) ?? waiting[0];
}

export const afterTurn = (gone: House[], house: House): House[] =>
  gone.includes(house) ? [house] : [...gone, house];

export function consolidationYield(board: Board, area: AreaId): number {
  const { kind, crowns } = areaOf(board, area);
  return kind === 'sea' || blockaded(board, area, holdingOf(board, area).house) ? 0 : 1 + crowns;
}

export const mayMusterWithOrder = (board: Board, area: AreaId): boolean =>
  orderIn(board, area)?.special === 'may-muster-here' && areaOf(board, area).castle > 0;

/** The house's consolidate orders, without the other orders that take their turns. */
export const plainConsolidations = (board: Board, house: House): AreaId[] =>
  orderedAreas(board, house, 'consolidate').filter((area) => !orderIn(board, area)?.resolvedBy);

/** What the order's house would miss if a loan killed one unit there before its turn. */
const powerAtRisk = (board: Board, area: AreaId): number =>
  headcount(board.areas[area]) === 1 ? consolidationYield(board, area) : 0;

/**
 * The order that may muster goes first, since houses compete for empty seas. Ports follow, before any is blockaded,
 * and then the areas with most power at risk.
 */
function nextConsolidation(board: Board, ordered: AreaId[]): AreaId {
  const areas = board.loans
    ? ordered.toSorted((a, b) => powerAtRisk(board, b) - powerAtRisk(board, a))
    : ordered;
  const port = areas.find((area) => areaOf(board, area).kind === 'port');
  return areas.find((area) => mayMusterWithOrder(board, area)) ?? port ?? areas[0] ?? '';
}

type Progress = Omit<TaskOf<'consolidate'>, 'type'>;

export function consolidate(context: RulesContext, task: Progress, area: AreaId, earns: boolean): void {
  const holding = holdingOf(context.state, area);
  const { house } = holding;
  const gains = Object.assign({}, task.gains);
  if (earns)
    gains[house] = (gains[house] ?? 0) + context.gain(house, consolidationYield(context.state, area));
  holding.order = null;
  context.schedule({ type: 'consolidate', gone: afterTurn(task.gone, house), gains });
}

/** Resolves the house's next consolidate order, or asks what it is to do. */
export function beginConsolidation(
  context: RulesContext,
  task: Progress,
  seat: House,
  areas: AreaId[] = plainConsolidations(context.state, seat),
): void {
  const area = nextConsolidation(context.state, areas);
  if (!mayMusterWithOrder(context.state, area)) return consolidate(context, task, area, true);
  context.ask(FURTHER_STOP.consolidate, { seat, kind: 'consolidate', area });
}

export function finishConsolidation(context: RulesContext, task: Progress, { house, answer }: Reply): void {
  const castles = muster(context, house, answer);
  if (castles.length > 0) context.emit({ type: 'mustered', house, castles });
  const area =
    linesOf(answer, 'consolidate')[0]?.area ??
    nextConsolidation(context.state, plainConsolidations(context.state, house));
  consolidate(context, task, area, castles.length === 0);
}

export const actionTasks = (board: Board): Task[] => [
  { type: 'raids', gone: [] },
  { type: 'marches', gone: [] },
  { type: 'consolidate', gone: [], gains: {} },
  ...tasksAt(board, 'round-end'),
  { type: 'clean-up' },
];

/** Removes the orders that are left, and stands routed units up. */
export function clearOrders(state: Board): void {
  for (const holding of holdingsOn(state)) {
    if (sizeOf(holding.routed) > 0) {
      holding.units = plus(holding.units, holding.routed);
      holding.routed = {};
    }
    holding.order = null;
    if ('stays' in holding) delete holding.stays;
  }
}

export const actionSteps: Steps<'action' | 'raids' | 'consolidate' | 'clean-up'> = {
  action: {
    begin(context) {
      context.state.phase = 'action';
      context.play.report('all', 'interim');
      context.schedule(...actionTasks(context.state));
    },
  },
  raids: {
    begin(context, { gone }) {
      const seat = nextTurn(context.state, 'raid', gone);
      if (seat) context.ask(STOP.raids, { seat, kind: 'raid' });
    },
    finish(context, { gone }, { house, answer }) {
      const { state, edition } = context;
      const lines = linesOf(answer, 'raid');
      const from = lines[0]?.from ?? '';
      let gained = 0;
      const hits = [...new Set(concatMap(lines, ({ targets }) => targets))].map((area): Hit => {
        const victim = holdingOf(state, area);
        const pillaged = orderIn(state, area)?.kind === 'consolidate';
        const lost = pillaged ? 0 - context.gain(victim.house, 0 - edition.rules.raidedPower) : 0;
        const hit = { area, house: victim.house, token: victim.order ?? '', lost };
        if (pillaged) gained += context.gain(house, 1);
        victim.order = null;
        return hit;
      });
      const stays = hits.length === 0 && orderIn(state, from)?.kind !== 'raid';
      if (stays) holdingOf(state, from).stays = true;
      else holdingOf(state, from).order = null;
      context.emit({ type: 'raid', house, from, hits, gained, ...(stays && { stays }) });
      context.schedule({ type: 'raids', gone: afterTurn(gone, house) });
    },
  },
  consolidate: {
    begin(context, task) {
      const seat = nextTurn(context.state, 'consolidate', task.gone);
      if (!seat) return context.emit({ type: 'power', cause: 'consolidate', gains: task.gains });
      const areas = orderedAreas(context.state, seat, 'consolidate');
      const type = areas.map((area) => orderIn(context.state, area)?.resolvedBy).find(Boolean);
      if (type) context.schedule({ ...task, type, house: seat } as Task);
      else beginConsolidation(context, task, seat, areas);
    },
    finish: finishConsolidation,
  },
  'clean-up': {
    begin(context) {
      const { state } = context;
      clearOrders(state);
      state.bladeUsed = false;
      state.inForce = [];
      state.fought = [];
      state.unaided = {};
      if (state.round >= state.settings.rounds) return endGame(context, playersInTurn(state), false);
      state.round += 1;
      context.emit({ type: 'round', round: state.round, rounds: state.settings.rounds });
      context.schedule(...tasksAt(state, 'round-start'), { type: 'westeros' });
    },
  },
};
