/** Runs a game's tasks from one stop to the next. */
import type { Play, Stop } from '../../../engine/ruleset.js';
import { runTasks, type TaskRules } from '../../../engine/task-runner.js';
import type { Edition } from '../data/edition.js';
import { TRACKS } from '../data/shape.js';
import { feastSteps } from '../expansions/a-feast-for-crows/steps.js';
import { draftSteps } from '../expansions/drafts/steps.js';
import { dragonsSteps } from '../expansions/mother-of-dragons/steps.js';
import type { Thrones } from '../game.js';
import type { Order } from './orders.js';
import { auctionStop, choiceStop, FURTHER_STOP, GAME_OVER, STOP, tiesStop } from './state-names.js';
import type { State } from './state.js';
import { actionSteps } from './task-handlers/action.js';
import { aftermathSteps } from './task-handlers/aftermath.js';
import { auctionSteps } from './task-handlers/auctions.js';
import { battleSteps } from './task-handlers/battle.js';
import { controlSteps } from './task-handlers/control.js';
import { wildlingEffectSteps } from './task-handlers/wildling-effects.js';
import { marchSteps } from './task-handlers/marches.js';
import { planningSteps } from './task-handlers/planning.js';
import { westerosSteps } from './task-handlers/westeros.js';
import { wildlingSteps } from './task-handlers/wildlings.js';
import { RulesContext, type Step, type Steps } from './context.js';
import type { Task } from './tasks.js';

const STEPS: Steps<Task['type']> = {
  ...westerosSteps,
  ...auctionSteps,
  ...wildlingSteps,
  ...wildlingEffectSteps,
  ...planningSteps,
  ...actionSteps,
  ...marchSteps,
  ...battleSteps,
  ...aftermathSteps,
  ...controlSteps,
  ...dragonsSteps,
  ...feastSteps,
  ...draftSteps,
};

export const TASK_TYPES = Object.keys(STEPS) as Task['type'][];

const stepOf = (task: Task): Step<Task['type']> => STEPS[task.type] as Step<Task['type']>;

const TASK_RULES: TaskRules<RulesContext, Task> = {
  isWaiting: ({ state }) => state.stop !== null,
  perform(context, task) {
    stepOf(task).begin(context, task);
    // A task that asks a question stays first in line, so that `resume` can finish it with the answers.
    if (context.state.stop) context.schedule(task);
  },
};

/** Plays a new game up to its first stop. */
export function open(state: State, play: Play<Thrones>): void {
  const context = new RulesContext(state, play);
  context.emit({ type: 'round', round: state.round, rounds: state.settings.rounds });
  if (state.turnedUp.length > 0)
    context.emit({ type: 'westeros', cards: state.turnedUp, reshuffled: [], threat: state.wildlings });
  runTasks(context, TASK_RULES);
}

/** Plays a state that has no open question up to its next stop. */
export function runOn(state: State, play: Play<Thrones>): void {
  runTasks(new RulesContext(state, play), TASK_RULES);
}

export function resume(state: State, answers: Order[][], play: Play<Thrones>): void {
  const replies = (state.stop?.asks ?? []).map(({ seat, house = seat }, at) => ({
    house,
    answer: answers[at] ?? [],
  }));
  const first = replies.shift();
  const task = state.tasks.shift();
  if (!first || !task) throw new Error('The game is over.');
  const context = new RulesContext(state, play);
  state.stop = null;
  stepOf(task).finish?.(context, task, first, ...replies);
  runTasks(context, TASK_RULES);
}

export function stopOf({ stop, round, phase, winners, tasks }: State): Stop<Thrones> {
  if (!stop) return { name: GAME_OVER, round, phase, asks: [], winners: winners ?? [] };
  // Whoever is late for a draft is still waited for in the first planning phase.
  const isBeforePlay = phase === 'planning' && tasks.at(-1)?.type === 'planning';
  return {
    name: stop.name,
    round,
    phase: isBeforePlay ? 'setup' : phase,
    asks: stop.asks,
    main: stop.name === STOP.orders,
  };
}

/** Every stop that the edition's cards, tokens and map can bring about. */
export function stateNames({ data, ports }: Edition): string[] {
  const asksEarly = Object.values(data.houseCards).some(
    ({ effect }) => effect?.timing === 'cancel' && effect.optional,
  );
  const musters = Object.values(data.tokens).some(({ special }) => special === 'may-muster-here');
  return [
    ...Object.values(STOP),
    ...TRACKS.flatMap((track) => [auctionStop(track), tiesStop(track)]),
    ...Object.entries(data.westerosCards).flatMap(([id, { choices }]) => (choices ? [choiceStop(id)] : [])),
    ...(asksEarly ? [FURTHER_STOP.earlyEffects] : []),
    ...(Object.keys(data.tides).length > 0 ? [FURTHER_STOP.tides] : []),
    ...(ports.length > 0 ? [FURTHER_STOP.port] : []),
    ...(musters ? [FURTHER_STOP.consolidate] : []),
    ...(data.states ?? []),
  ];
}
