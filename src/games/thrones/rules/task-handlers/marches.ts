/** Marches, support, and neutral forces. */
import { withFields } from '../../../../engine/with-fields.js';
import { editionOf, entry } from '../../data/edition.js';
import type { AreaId, House } from '../../data/shape.js';
import { adjustmentsIn } from '../adjustments.js';
import { controller, fightId, fightOf, sidesOf, turnOrder } from '../board.js';
import { supportBeside } from '../geography.js';
import { acceptedMarch, afterSettingOut, fightFrom, legsOf, setOut } from '../marching.js';
import { linesOf, type Order } from '../orders.js';
import { STOP } from '../state-names.js';
import type { Assault, Board, Fight, March } from '../state.js';
import { forceOf, type Force } from '../strength.js';
import { station, tasksAt, type RulesContext, type Steps } from '../context.js';
import type { Task } from '../tasks.js';
import { afterTurn, nextTurn } from './action.js';
import { effectTasks } from './battle.js';
import { checkVictory, controlTasks, handOverPort } from './control.js';

const supportAreas = (board: Board, area: AreaId, house: House): AreaId[] =>
  supportBeside(board, area).filter((id) => board.areas[id]?.house === house);

/** The houses with a support order that reaches the area, in turn order. */
function supporters(board: Board, area: AreaId): House[] {
  const houses = supportBeside(board, area).map((id) => board.areas[id]?.house);
  return turnOrder(board).filter((house) => houses.includes(house));
}

/** The sides of a fight, and all who may support them. */
export const concerned = (board: Board, fight: Fight): House[] => [
  ...new Set([...sidesOf(fight), ...supporters(board, fight.area)]),
];

/**
 * The side that one area supports, by the answer's line for that area or else its line without FROM. Undefined if
 * there is neither.
 */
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
function depart(context: RulesContext, march: March): void {
  const { state } = context;
  const { house, from, token, peaceful } = march;
  const moves = legsOf(march).map((leg) => ({ to: leg.to, units: leg.units, opposed: leg === march.attack }));
  context.emit({ type: 'march', house, from, moves, token });
  for (const { to } of peaceful) {
    const owner = state.areas[to]?.house ?? house;
    if (owner !== house) context.emit({ type: 'displaced', house: owner, area: to });
  }
  if (token) context.gain(house, -1);
  setOut(state, march);
  delete state.unaided[from];
  // A land that is left to nobody loses its port's ships before any battle, even if the attackers come back.
  const { port } = context.edition.area(from);
  if (port && !controller(state, from)) handOverPort(context, port);
  const restored = context.noteReversion(house, from);
  if (restored && march.attack && !state.neutrals[march.attack.to]) checkVictory(context, [restored]);
}

/** What every battle goes through, once support is declared. */
export const battleTasks = (board: Board): Task[] => [
  ...tasksAt(board, 'before-house-cards'),
  { type: 'cards' },
  { type: 'effects', timings: ['cancel'] },
  { type: 'effects', timings: ['immediate'] },
  ...effectTasks(board, 'before-totals'),
  ...(board.settings.tides ? ([{ type: 'tides' }, { type: 'redraw' }, { type: 'show-tides' }] as const) : []),
  { type: 'blade' },
  { type: 'result' },
  ...tasksAt(board, 'battle-decided'),
  ...editionOf(board).rules.aftermath.map((type) => ({ type })),
  { type: 'battle-over' },
];

function openBattle(context: RulesContext, march: March, fight: Fight, defender: House): void {
  const { state } = context;
  const { area, from, attacker } = fight;
  depart(context, march);
  state.battle = withFields(fight, {
    defender,
    support: {},
    cards: {},
    fired: [],
    tides: {},
    casualties: {},
  });
  // The march may have given a home area back to its house, and so ended the game before the battle.
  if (state.winners) return;
  context.emit({ type: 'battle', area, from, attacker, defender });
  context.report(concerned(state, fight));
  context.schedule(...supporters(state, area).map(askSupport), ...battleTasks(state));
}

/** Takes the neutral force if the strength is there, and says whether it was. */
function tryToTake(context: RulesContext, assault: Assault, otherwise: 'pending' | 'failed'): boolean {
  const { state } = context;
  const { area, attacker, army, plan } = assault;
  const neutral = entry(state.neutrals, area);
  const force = assaultForce(state, assault);
  const adjustments = adjustmentsIn(afterSettingOut(state, plan), assault);
  const taken = force.total >= neutral;
  if (taken) {
    depart(context, plan);
    delete state.neutrals[area];
    station(state, attacker, area, army);
  }
  context.emit({ type: 'assault', area, neutral, force, result: taken ? 'taken' : otherwise, adjustments });
  return taken;
}

function openAssault(context: RulesContext, plan: March, fight: Fight): void {
  const { state } = context;
  const assault: Assault = withFields(fight, { defender: null, plan });
  if (tryToTake(context, assault, 'pending')) return;
  state.assault = assault;
  const others = supporters(state, fight.area).filter((house) => house !== fight.attacker);
  context.report(concerned(state, fight));
  context.schedule(...others.map(askSupport), { type: 'assault' });
}

export const marchSteps: Steps<'marches' | 'support' | 'assault'> = {
  marches: {
    begin(context, { gone }) {
      const seat = nextTurn(context.state, 'march', gone);
      if (seat) context.ask(STOP.marches, { seat, kind: 'march' });
    },
    finish(context, { gone }, { house, answer }) {
      const { state } = context;
      const lines = linesOf(answer, 'march');
      const march = acceptedMarch(state, house, lines[0]?.from ?? '', lines);
      context.schedule(...tasksAt(state, 'march-end'), ...controlTasks(state), {
        type: 'marches',
        gone: afterTurn(gone, house),
      });
      if (!march.attack) return depart(context, march);
      const fight = fightFrom(state, march, march.attack, 'own');
      if (fight.defender) openBattle(context, march, fight, fight.defender);
      else openAssault(context, march, fight);
    },
  },
  support: {
    begin(context, { house }) {
      const { state } = context;
      if (state.assault && isSettled(state, state.assault)) return;
      const fight = fightId(state);
      context.ask(STOP.support, {
        seat: house,
        kind: 'support',
        fight,
        areas: supportAreas(state, fight.area, house),
      });
    },
    finish(context, _, { house, answer }) {
      const fight = fightOf(context.state);
      for (const area of supportAreas(context.state, fight.area, house)) {
        const side = sideFrom(answer, area) ?? null;
        fight.support[area] = side;
        context.emit({ type: 'support', house, area, side });
      }
    },
  },
  assault: {
    begin(context) {
      const { state } = context;
      const { assault } = state;
      if (!assault) return;
      const { area, from, attacker } = assault;
      state.assault = null;
      state.fought.push({ area, sides: [] });
      context.report(concerned(state, assault));
      if (tryToTake(context, assault, 'failed')) return;
      // The march is entered again, so the house has not had its turn.
      state.unaided[from] = [...(state.unaided[from] ?? []), area];
      for (const task of state.tasks) {
        if (task.type === 'marches') task.gone = task.gone.filter((house) => house !== attacker);
      }
    },
  },
};
