/** Marches, support, and neutral forces. */
import { isRefusal } from '../../../../language/refusal.js';
import { entry } from '../../data/edition.js';
import type { AreaId, House } from '../../data/shape.js';
import { fightId, fightOf, sidesOf, turnOrder } from '../board.js';
import { supportBeside } from '../geography.js';
import { afterSettingOut, fightFrom, legsOf, planMarch, setOut, type March } from '../marching.js';
import { linesOf, type Order } from '../orders.js';
import { STOP } from '../state-names.js';
import type { Assault, Board, Fight } from '../state.js';
import { forceOf, type Force } from '../strength.js';
import { station, type Steps, type Table } from '../table.js';
import type { Task } from '../tasks.js';
import { afterTurn, nextTurn } from './action.js';
import { checkVictory } from './control.js';

const supportAreas = (board: Board, area: AreaId, house: House): AreaId[] =>
  supportBeside(board, area).filter((id) => board.areas[id]?.house === house);

/** The houses with a support order that reaches the area, in turn order. */
const supporters = (board: Board, area: AreaId): House[] =>
  turnOrder(board).filter((house) => supportAreas(board, area, house).length > 0);

/** The sides of a fight, and all who may support them. */
export const concerned = (board: Board, fight: Fight): House[] => [
  ...new Set([...sidesOf(fight), ...supporters(board, fight.area)]),
];

/** The side that an answer has one area back: its own line, else the line for all. Undefined if it has neither. */
export function sideFrom(answer: readonly Order[], area: AreaId): House | null | undefined {
  const lines = linesOf(answer, 'support');
  return (lines.find(({ from }) => from === area) ?? lines.find(({ from }) => !from))?.side;
}

/** The assault's strength with the support declared so far, once the peaceful moves are made. */
const assaultForce = (board: Board, assault: Assault): Force =>
  forceOf(afterSettingOut(board, assault.plan), assault, assault.attacker);

/** Nobody is asked for help that is no longer needed, or can no longer be enough. */
function isSettled(board: Board, assault: Assault): boolean {
  const neutral = entry(board.neutrals, assault.area);
  const everyone = Object.fromEntries(supportBeside(board, assault.area).map((id) => [id, assault.attacker]));
  const atBest = { ...assault, support: { ...everyone, ...assault.support } };
  return assaultForce(board, assault).total >= neutral || assaultForce(board, atBest).total < neutral;
}

const askSupport = (house: House): Task => ({ type: 'support', house });

/** Makes all of a march but its attack. */
function depart(table: Table, march: March): void {
  const { state } = table;
  const { house, from, token, peaceful } = march;
  const moves = legsOf(march).map((leg) => ({ ...leg, opposed: leg === march.attack }));
  table.emit({ type: 'march', house, from, moves, token });
  for (const { to } of peaceful) {
    const owner = state.areas[to]?.house ?? house;
    if (owner !== house) table.emit({ type: 'displaced', house: owner, area: to });
  }
  if (token) table.gain(house, -1);
  setOut(state, march);
  delete state.unaided[from];
  const restored = table.noteReversion(house, from);
  if (restored && march.attack && !state.neutrals[march.attack.to]) checkVictory(table, [restored]);
}

function openBattle(table: Table, march: March, fight: Fight, defender: House): void {
  const { state, edition } = table;
  const { area, from, attacker } = fight;
  depart(table, march);
  state.battle = { ...fight, defender, support: {}, cards: {}, fired: [], tides: {}, casualties: {} };
  // A home area that the march gave back may have won the game, with the attackers still on the road.
  if (state.winners) return;
  table.emit({ type: 'battle', area, from, attacker, defender });
  table.play.report(concerned(state, fight));
  table.next(
    ...supporters(state, area).map(askSupport),
    { type: 'cards' },
    { type: 'effects', timings: ['cancel'] },
    { type: 'effects', timings: ['immediate'] },
    ...(state.settings.tides
      ? ([{ type: 'tides' }, { type: 'redraw' }, { type: 'show-tides' }] as const)
      : []),
    { type: 'blade' },
    { type: 'result' },
    ...edition.rules.aftermath.map((type) => ({ type })),
    { type: 'battle-over' },
  );
}

/** Takes the neutral force if the strength is there, and says whether it was. */
function storm(table: Table, assault: Assault, otherwise: 'pending' | 'failed'): boolean {
  const { state } = table;
  const { area, attacker, army, plan } = assault;
  const neutral = entry(state.neutrals, area);
  const force = assaultForce(state, assault);
  const taken = force.total >= neutral;
  if (taken) {
    depart(table, plan);
    delete state.neutrals[area];
    station(state, attacker, area, army);
  }
  table.emit({ type: 'assault', area, neutral, force, result: taken ? 'taken' : otherwise });
  return taken;
}

function openAssault(table: Table, plan: March, fight: Fight): void {
  const { state } = table;
  const assault: Assault = { ...fight, defender: null, plan };
  if (storm(table, assault, 'pending')) return;
  state.assault = assault;
  const others = supporters(state, fight.area).filter((house) => house !== fight.attacker);
  table.play.report(concerned(state, fight));
  table.next(...others.map(askSupport), { type: 'assault' });
}

export const marchSteps: Steps<'marches' | 'support' | 'assault'> = {
  marches: {
    begin(table, { gone }) {
      const seat = nextTurn(table.state, 'march', gone);
      if (seat) table.ask(STOP.marches, { seat, kind: 'march' });
    },
    finish(table, { gone }, { house, answer }) {
      const { state } = table;
      const lines = linesOf(answer, 'march');
      const march = planMarch(state, house, lines[0]?.from ?? '', lines);
      if (isRefusal(march)) throw new Error(march.refused);
      table.next({ type: 'ports' }, { type: 'victory' }, { type: 'marches', gone: afterTurn(gone, house) });
      if (!march.attack) return depart(table, march);
      const fight = fightFrom(state, march, march.attack, 'own');
      if (fight.defender) openBattle(table, march, fight, fight.defender);
      else openAssault(table, march, fight);
    },
  },
  support: {
    begin(table, { house }) {
      const { state } = table;
      if (state.assault && isSettled(state, state.assault)) return;
      const fight = fightId(state);
      table.ask(STOP.support, {
        seat: house,
        kind: 'support',
        fight,
        areas: supportAreas(state, fight.area, house),
      });
    },
    finish(table, _, { house, answer }) {
      const fight = fightOf(table.state);
      for (const area of supportAreas(table.state, fight.area, house)) {
        const side = sideFrom(answer, area) ?? null;
        fight.support[area] = side;
        table.emit({ type: 'support', house, area, side });
      }
    },
  },
  assault: {
    begin(table) {
      const { state } = table;
      const { assault } = state;
      if (!assault) return;
      const { area, from, attacker } = assault;
      state.assault = null;
      state.fought.push({ area, sides: [] });
      table.play.report(concerned(state, assault));
      if (storm(table, assault, 'failed')) return;
      // The march is entered again, so the house has not had its turn.
      state.unaided[from] = [...(state.unaided[from] ?? []), area];
      for (const task of state.tasks) {
        if (task.type === 'marches') task.gone = task.gone.filter((house) => house !== attacker);
      }
    },
  },
};
