/** What follows a battle's result. The edition's data puts these steps in order. */
import type { AftermathStep, House, Units } from '../../data/shape.js';
import type { LossCause } from '../asks.js';
import { battleOf, enemyOf, fightersOf, fightId, sidesOf } from '../board.js';
import { kill, setFighters } from '../card-effects.js';
import { isRefuge, retreats, turnedAway } from '../geography.js';
import { piecesNamed, tollOf } from '../losses.js';
import { lineOf } from '../orders.js';
import { STOP } from '../state-names.js';
import type { Battle } from '../state.js';
import { station, vacate, type Reply, type Steps, type Table } from '../table.js';
import type { Task, TaskOf } from '../tasks.js';
import { piecesOf, sizeOf, typesIn, unitsOf } from '../units.js';
import { concerned } from './marches.js';

const loserOf = (battle: Battle): House => enemyOf(battle, battle.winner ?? '');

/** Asks a side for some of its units in the battle, and says whether any are due. */
function askLosses(table: Table, house: House, count: number, occasion: LossCause): boolean {
  const { state } = table;
  const battle = battleOf(state);
  const toll = tollOf(state, piecesOf(battle.area, fightersOf(state, battle, house)), count);
  if (toll.price > 0)
    table.ask(STOP.casualties, { seat: house, kind: 'disband', occasion, toll, fight: fightId(state) });
  return toll.price > 0;
}

function takeLosses(table: Table, { house, answer }: Reply, cause: LossCause): void {
  const battle = battleOf(table.state);
  kill(table, battle, house, unitsOf(piecesNamed(answer, [], battle.area)), cause);
}

/** The loser's garrison, routed units and siege engines go before any casualty is picked. */
function loseWhatCannotRetreat(table: Table, battle: Battle, house: House): void {
  const { state, edition } = table;
  const { area } = battle;
  const holding = state.areas[area];
  if (house === battle.defender && state.garrisons[area]) {
    delete state.garrisons[area];
    table.emit({ type: 'garrison', house, area });
  }
  if (holding?.house === house && sizeOf(holding.routed) > 0) {
    table.emit({ type: 'lost', house, cause: 'routed', pieces: piecesOf(area, holding.routed) });
    holding.routed = {};
  }
  const fighters = fightersOf(state, battle, house);
  const stuck: Units = {};
  for (const type of typesIn(fighters)) if (!edition.unit(type).retreats) stuck[type] = fighters[type];
  kill(table, battle, house, stuck, 'abandoned');
}

/** An attacker goes back the way it came, unless that area is now an enemy's. */
function goBack({ state }: Table, { attacker, from }: Battle, routed: boolean): Task {
  return { type: 'withdraw', house: attacker, to: isRefuge(state, attacker, from) ? from : null, routed };
}

function leaveField(table: Table, { house, to, routed }: TaskOf<'withdraw'>): void {
  const { state } = table;
  const battle = battleOf(state);
  const units = fightersOf(state, battle, house);
  if (!to) return kill(table, battle, house, units, 'trapped');
  if (sizeOf(units) === 0) return;
  setFighters(state, battle, house, {});
  station(state, house, to, routed ? {} : units, routed ? units : {});
  table.emit({ type: 'retreat', house, from: battle.area, to, units, routed });
}

export const aftermathSteps: Steps<
  AftermathStep | 'casualty' | 'choose-retreat' | 'withdraw' | 'battle-over'
> = {
  'victory-effects': { begin: (table) => table.next({ type: 'effects', timings: ['on-win', 'on-loss'] }) },
  'late-effects': { begin: (table) => table.next({ type: 'effects', timings: ['after-battle'] }) },
  casualties: {
    begin(table) {
      const battle = battleOf(table.state);
      const loser = loserOf(battle);
      loseWhatCannotRetreat(table, battle, loser);
      table.next({ type: 'casualty', house: loser }, { type: 'casualty', house: enemyOf(battle, loser) });
    },
  },
  casualty: {
    begin: (table, { house }) =>
      askLosses(table, house, battleOf(table.state).casualties[house] ?? 0, 'casualties'),
    finish: (table, _, reply) => takeLosses(table, reply, 'casualties'),
  },
  retreat: {
    begin: (table) => table.next({ type: 'effects', timings: ['retreat'] }, { type: 'choose-retreat' }),
  },
  'choose-retreat': {
    begin(table) {
      const { state } = table;
      const battle = battleOf(state);
      const house = loserOf(battle);
      if (sizeOf(fightersOf(state, battle, house)) === 0) return;
      if (battle.retreat) return table.next({ type: 'withdraw', house, to: battle.retreat, routed: true });
      if (house === battle.attacker) return table.next(goBack(table, battle, true));
      const areas = retreats(state, battle, house);
      if (areas.length === 0) return table.next({ type: 'withdraw', house, to: null, routed: true });
      table.ask(STOP.retreat, { seat: house, kind: 'retreat', fight: fightId(state), areas });
    },
    finish(table, _, { house, answer }) {
      const battle = battleOf(table.state);
      const legal = retreats(table.state, battle, house);
      battle.retreat = lineOf(answer, 'retreat').areas.find((area) => legal.includes(area));
      table.next({ type: 'withdraw', house, to: battle.retreat ?? null, routed: true });
    },
  },
  withdraw: {
    begin(table, task) {
      const excess = task.to ? turnedAway(table.state, battleOf(table.state), task.house, task.to) : 0;
      if (!askLosses(table, task.house, excess, 'retreat')) leaveField(table, task);
    },
    finish(table, task, reply) {
      takeLosses(table, reply, 'retreat');
      leaveField(table, task);
    },
  },
  occupy: {
    begin(table) {
      const { state } = table;
      const battle = battleOf(state);
      const { area, attacker, defender, army } = battle;
      const takes = battle.winner === attacker && !battle.denied;
      if (battle.denied) table.next(goBack(table, battle, false));
      if (takes) {
        if (state.areas[area]?.token) table.emit({ type: 'displaced', house: defender, area });
        delete state.areas[area];
        // What was withheld from the defender's march goes with its order.
        delete state.unaided[area];
      }
      if (!takes || sizeOf(army) === 0) {
        vacate(state, area);
        table.noteReversion(defender, area);
        return;
      }
      battle.army = {};
      const order = battle.marchesOn ? battle.march : null;
      state.areas[area] = { house: attacker, units: army, routed: {}, token: false, order };
      table.emit({ type: 'occupied', house: attacker, area });
      const card = battle.cards[attacker];
      if (order && card) table.emit({ type: 'effect', house: attacker, card, deed: { did: 'march-on' } });
    },
  },
  discard: {
    begin(table) {
      const { cards, kept } = battleOf(table.state);
      for (const [house, card] of Object.entries(cards))
        if (card && card !== kept) table.discard(house, [card]);
    },
  },
  'battle-over': {
    begin(table) {
      const { state } = table;
      const battle = battleOf(state);
      table.play.report(concerned(state, battle));
      state.fought.push({ area: battle.area, sides: sidesOf(battle) });
      state.battle = null;
    },
  },
};
