/** A battle, from its cards to its result. */
import { copies, entry } from '../../data/edition.js';
import type { House, Timing } from '../../data/shape.js';
import { battleOf, enemyOf, fightId, handOf, holderOf, sidesOf } from '../board.js';
import { CARD_EFFECTS, otherCards, playedBy } from '../card-effects.js';
import type { Deed } from '../events.js';
import { lineOf } from '../orders.js';
import { FURTHER_STOP, STOP } from '../state-names.js';
import type { Battle, Board } from '../state.js';
import { boostOf, effectOf, forceOf, winnerOf } from '../strength.js';
import type { Reply, Steps, Table } from '../table.js';
import type { TaskOf } from '../tasks.js';

/** The combatant that can still use the blade. */
export function bladeBearer(board: Board, battle: Battle): House | null {
  const house = holderOf(board, 'fiefdoms');
  return !board.bladeUsed && !battle.winner && sidesOf(battle).includes(house) ? house : null;
}

function showCards(table: Table, _: unknown, ...replies: Reply[]): void {
  const cards = Object.fromEntries(replies.map(({ house, answer }) => [house, lineOf(answer, 'card').card]));
  Object.assign(battleOf(table.state).cards, cards);
  table.emit({ type: 'cards', cards });
}

function isDue(battle: Battle, house: House, timing: Timing): boolean {
  if (timing === 'on-win') return battle.winner === house;
  return timing !== 'on-loss' || battle.winner !== house;
}

function targetsOf({ state, edition }: Table, { house, card }: TaskOf<'effect'>): string[] {
  const effect = entry(CARD_EFFECTS, edition.card(card).effect?.id ?? '');
  return effect.targets(state, playedBy(battleOf(state), house, card));
}

function useEffect(table: Table, { house, card }: TaskOf<'effect'>, target: string): void {
  const tell = (deed: Deed): void => table.emit({ type: 'effect', house, card, deed });
  if (target === 'pass') return tell({ did: 'decline' });
  const effect = entry(CARD_EFFECTS, table.edition.card(card).effect?.id ?? '');
  effect.apply(table, playedBy(battleOf(table.state), house, card), target, tell);
}

/** The whole deck is shuffled for each battle, so a draw is any card that is not out. */
function drawTide(table: Table, house: House): void {
  const { state, edition, play } = table;
  const counts = Object.fromEntries(Object.entries(edition.data.tides).map(([id, { count }]) => [id, count]));
  for (const out of Object.values(state.drawn)) counts[out] = entry(counts, out) - 1;
  const tide = state.decks.tides.shift() ?? play.random('tides').pick(copies(counts));
  state.drawn[house] = tide;
  table.emit({ type: 'tide', house, tide, secret: true }, [house]);
}

function askBlade(table: Table, kind: 'blade' | 'redraw'): void {
  const seat = bladeBearer(table.state, battleOf(table.state));
  if (seat)
    table.ask(kind === 'blade' ? STOP.blade : FURTHER_STOP.tides, {
      seat,
      kind,
      fight: fightId(table.state),
    });
}

function useBlade(table: Table, _: unknown, { house, answer }: Reply): void {
  const { use } = lineOf(answer, 'blade');
  table.emit({ type: 'blade', house, use });
  if (use !== 'no') table.state.bladeUsed = true;
  if (use === 'yes') battleOf(table.state).blade = house;
  if (use === 'redraw') drawTide(table, house);
}

type BattleTask =
  'cards' | 'new-card' | 'effects' | 'effect' | 'tides' | 'redraw' | 'show-tides' | 'blade' | 'result';

export const battleSteps: Steps<BattleTask> = {
  cards: {
    begin(table) {
      const { state } = table;
      const fight = fightId(state);
      const sides = sidesOf(battleOf(state));
      table.ask(
        STOP.cards,
        ...sides.map((seat) => ({ seat, kind: 'card', fight, cards: handOf(state, seat) }) as const),
      );
    },
    finish: showCards,
  },
  'new-card': {
    begin(table, { house }) {
      const cards = otherCards(table.state, battleOf(table.state), house);
      if (cards.length === 0) return table.emit({ type: 'cards', cards: { [house]: null } });
      table.ask(FURTHER_STOP.earlyEffects, { seat: house, kind: 'card', fight: fightId(table.state), cards });
    },
    finish: showCards,
  },
  effects: {
    // One effect at a time, since each may change the other card.
    begin(table, task) {
      const { state, edition } = table;
      const battle = battleOf(state);
      for (const house of state.tracks[edition.rules.effectOrder]) {
        const card = battle.cards[house];
        const timing = effectOf(state, battle, house)?.timing;
        if (!card || !timing || !task.timings.includes(timing)) continue;
        if (battle.fired.includes(card) || !isDue(battle, house, timing)) continue;
        battle.fired.push(card);
        return table.next({ type: 'effect', house, card }, task);
      }
    },
  },
  effect: {
    begin(table, task) {
      const { house, card } = task;
      const targets = targetsOf(table, task);
      const [first] = targets;
      if (first === undefined) return;
      if (targets.length === 1 && !table.edition.card(card).effect?.optional)
        return useEffect(table, task, first);
      const stop = battleOf(table.state).winner ? STOP.lateEffects : FURTHER_STOP.earlyEffects;
      table.ask(stop, { seat: house, kind: 'effect', fight: fightId(table.state), card, targets });
    },
    finish(table, task, { answer }) {
      const { target } = lineOf(answer, 'effect');
      useEffect(table, task, target === 'yes' ? (targetsOf(table, task)[0] ?? target) : target);
    },
  },
  tides: { begin: (table) => sidesOf(battleOf(table.state)).forEach((house) => drawTide(table, house)) },
  redraw: { begin: (table) => askBlade(table, 'redraw'), finish: useBlade },
  'show-tides': {
    begin(table) {
      const { state } = table;
      battleOf(state).tides = state.drawn;
      for (const [house, tide] of Object.entries(state.drawn))
        table.emit({ type: 'tide', house, tide, secret: false });
      state.drawn = {};
      state.decks.tides = [];
    },
  },
  blade: { begin: (table) => askBlade(table, 'blade'), finish: useBlade },
  result: {
    begin(table) {
      const { state } = table;
      const battle = battleOf(state);
      const { area } = battle;
      if (battle.winner) return table.emit({ type: 'result', area, winner: battle.winner, forces: [] });
      const winner = winnerOf(state, battle);
      const forces = sidesOf(battle).map((house) => forceOf(state, battle, house));
      battle.winner = winner;
      for (const { house, forts } of forces) {
        const { swords, skulls } = forceOf(state, battle, enemyOf(battle, house));
        const slain = house === winner ? 0 : Math.max(0, swords - forts);
        battle.casualties[house] = boostOf(state, battle, house).noCasualties ? 0 : slain + skulls;
      }
      table.emit({ type: 'result', area, winner, forces });
    },
  },
};
