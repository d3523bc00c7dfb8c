/** A battle, from its cards to its result. */
import { copies, editionOf, entry } from '../../data/edition.js';
import type { House, Timing } from '../../data/shape.js';
import { adjustmentsIn } from '../adjustments.js';
import { battleOf, bladeSide, enemyOf, fightId, handOf, sidesOf } from '../board.js';
import { otherCards, playedBy } from '../card-effects.js';
import { effectMeant, EFFECTS } from '../effects.js';
import type { CardResult } from '../events.js';
import { lineOf, linesOf } from '../orders.js';
import { FURTHER_STOP, STOP } from '../state-names.js';
import type { Battle, Board } from '../state.js';
import {
  bladeDecides,
  boostOf,
  declinedBy,
  effectOf,
  forceOf,
  gapIn,
  setTotalOf,
  winnerOf,
} from '../strength.js';
import type { Reply, Steps, RulesContext } from '../context.js';
import type { Task, TaskOf } from '../tasks.js';

/** The combatant that can still use the blade. */
export function bladeBearer(board: Board, battle: Battle): House | null {
  const house = battle.winner ? null : bladeSide(board, battle);
  return house && !setTotalOf(board, battle, house) ? house : null;
}

function declineSupport(context: RulesContext, { house, answer }: Reply): void {
  const battle = battleOf(context.state);
  const lines = linesOf(answer, 'decline');
  if (lines.length === 0) return;
  const areas = [...new Set(lines.flatMap((line) => declinedBy(context.state, battle, house, line)))];
  for (const area of areas) battle.support[area] = null;
  if (areas.length > 0) context.emit({ type: 'declined', house, areas });
}

/** The step for a timing that not every game's cards have. */
export const effectTasks = (board: Board, timing: Timing): Task[] =>
  editionOf(board).timings.has(timing) ? [{ type: 'effects', timings: [timing] }] : [];

function showCards(context: RulesContext, _: unknown, ...replies: Reply[]): void {
  for (const reply of replies) declineSupport(context, reply);
  const cards = Object.fromEntries(replies.map(({ house, answer }) => [house, lineOf(answer, 'card').card]));
  Object.assign(battleOf(context.state).cards, cards);
  context.emit({ type: 'cards', cards });
}

function isDue(battle: Battle, house: House, timing: Timing): boolean {
  if (timing === 'on-win') return battle.winner === house;
  return timing !== 'on-loss' || battle.winner !== house;
}

function targetsOf({ state }: RulesContext, task: TaskOf<'effect'>): string[] {
  const { house, card } = task;
  const effect = entry(EFFECTS, effectMeant(state, task).id);
  return effect.targets(state, { ...playedBy(battleOf(state), house, card), decks: state.decks });
}

function useEffect(context: RulesContext, task: TaskOf<'effect'>, target: string): void {
  const { house, card } = task;
  const tell = (deed: CardResult): void => context.emit({ type: 'effect', house, card, deed });
  if (target === 'pass')
    return tell({ did: effectMeant(context.state, task).enemyDecides ? 'stand' : 'decline' });
  const effect = entry(EFFECTS, effectMeant(context.state, task).id);
  effect.apply(context, playedBy(battleOf(context.state), house, card), target, tell);
}

/** The whole deck is shuffled for each battle, so a draw is any card that is not out. */
function drawTide(context: RulesContext, house: House): void {
  const { state, edition, play } = context;
  const counts = Object.fromEntries(Object.entries(edition.data.tides).map(([id, { count }]) => [id, count]));
  for (const out of Object.values(state.drawn)) counts[out] = entry(counts, out) - 1;
  const tide = state.decks.tides.shift() ?? play.random('tides').pick(copies(counts));
  state.drawn[house] = tide;
  context.emit({ type: 'tide', house, tide, secret: true }, [house]);
}

function askBlade(context: RulesContext, kind: 'blade' | 'redraw'): void {
  const seat = bladeBearer(context.state, battleOf(context.state));
  if (seat)
    context.ask(kind === 'blade' ? STOP.blade : FURTHER_STOP.tides, {
      seat,
      kind,
      fight: fightId(context.state),
    });
}

function useBlade(context: RulesContext, _: unknown, { house, answer }: Reply): void {
  const line = lineOf(answer, 'blade');
  const isInVain = line.ifItWins && !bladeDecides(context.state, battleOf(context.state), house);
  const use = isInVain ? 'no' : line.use;
  context.emit({ type: 'blade', house, use });
  if (use !== 'no') context.state.bladeUsed = true;
  if (use === 'yes') battleOf(context.state).blade = house;
  if (use === 'redraw') drawTide(context, house);
}

type BattleTask =
  'cards' | 'new-card' | 'effects' | 'effect' | 'tides' | 'redraw' | 'show-tides' | 'blade' | 'result';

export const battleSteps: Steps<BattleTask> = {
  cards: {
    begin(context) {
      const { state } = context;
      const fight = fightId(state);
      const sides = sidesOf(battleOf(state));
      context.ask(
        STOP.cards,
        ...sides.map((seat) => ({ seat, kind: 'card', fight, cards: handOf(state, seat) }) as const),
      );
    },
    finish: showCards,
  },
  'new-card': {
    begin(context, { house }) {
      const cards = otherCards(context.state, battleOf(context.state), house);
      if (cards.length === 0) return context.emit({ type: 'cards', cards: { [house]: null } });
      context.ask(FURTHER_STOP.earlyEffects, {
        seat: house,
        kind: 'card',
        fight: fightId(context.state),
        cards,
      });
    },
    finish: showCards,
  },
  effects: {
    // One effect at a time, since each may change the other card.
    begin(context, task) {
      const { state, edition } = context;
      const battle = battleOf(state);
      for (const house of state.tracks[edition.rules.effectOrder]) {
        const card = battle.cards[house];
        if (!card || !effectOf(state, battle, house)) continue;
        const { effect, secondEffect } = edition.card(card);
        for (const each of [effect, secondEffect]) {
          if (!each || !task.timings.includes(each.timing) || !isDue(battle, house, each.timing)) continue;
          const second = each === secondEffect;
          const mark = second ? `${card}/second` : card;
          if (battle.fired.includes(mark)) continue;
          battle.fired.push(mark);
          return context.schedule({ type: 'effect', house, card, ...(second && { second }) }, task);
        }
      }
    },
  },
  effect: {
    begin(context, task) {
      const { house, card, second } = task;
      const { optional, enemyDecides } = effectMeant(context.state, task);
      const targets = targetsOf(context, task);
      const [first] = targets;
      if (first === undefined) return;
      if (targets.length === 1 && !optional && !enemyDecides) return useEffect(context, task, first);
      const stop = battleOf(context.state).winner ? STOP.lateEffects : FURTHER_STOP.earlyEffects;
      const seat = enemyDecides ? enemyOf(battleOf(context.state), house) : house;
      const fight = fightId(context.state);
      const details = { ...(second && { second }), ...(enemyDecides && { ofEnemy: true }) };
      context.ask(stop, { seat, kind: 'effect', fight, card, ...details, targets });
    },
    finish(context, task, { answer }) {
      const { target } = lineOf(answer, 'effect');
      useEffect(context, task, target === 'yes' ? (targetsOf(context, task)[0] ?? target) : target);
    },
  },
  tides: {
    begin: (context) => sidesOf(battleOf(context.state)).forEach((house) => drawTide(context, house)),
  },
  redraw: { begin: (context) => askBlade(context, 'redraw'), finish: useBlade },
  'show-tides': {
    begin(context) {
      const { state } = context;
      battleOf(state).tides = state.drawn;
      for (const [house, tide] of Object.entries(state.drawn))
        context.emit({ type: 'tide', house, tide, secret: false });
      state.drawn = {};
      state.decks.tides = [];
    },
  },
  blade: { begin: (context) => askBlade(context, 'blade'), finish: useBlade },
  result: {
    begin(context) {
      const { state } = context;
      const battle = battleOf(state);
      const { area } = battle;
      if (battle.winner) return context.emit({ type: 'result', area, winner: battle.winner, forces: [] });
      const winner = winnerOf(state, battle);
      const forces = sidesOf(battle).map((house) => forceOf(state, battle, house));
      battle.winner = winner;
      if (context.edition.isVariant) battle.gap = gapIn(state, battle);
      for (const { house, forts } of forces) {
        const { swords, skulls } = forceOf(state, battle, enemyOf(battle, house));
        const slain = house === winner ? 0 : Math.max(0, swords - forts);
        battle.casualties[house] = boostOf(state, battle, house).noCasualties ? 0 : slain + skulls;
      }
      context.emit({ type: 'result', area, winner, forces, adjustments: adjustmentsIn(state, battle) });
    },
  },
};
