/** What follows when land changes hands: its port changes hands too, and the game may be won. */
import { editionOf } from '../../data/edition.js';
import type { AreaId, House, TieBreak } from '../../data/shape.js';
import {
  castleHolders,
  castlesOf,
  controller,
  goalOf,
  headcount,
  houseOf,
  isVassal,
  landsOf,
  playersInTurn,
  rankOf,
  scoreOf,
  spare,
  turnOrder,
} from '../board.js';
import { lineOf } from '../orders.js';
import { FURTHER_STOP } from '../state-names.js';
import type { Board } from '../state.js';
import { fitsSupply } from '../supply.js';
import { station, tasksAt, type RulesContext, type Steps } from '../context.js';
import type { Task } from '../tasks.js';
import { groupsOf } from '../units.js';

type Measure = (board: Board, house: House) => number;

const TIE_BREAKS: Record<TieBreak, Measure> = {
  'land-areas': (board, house) => landsOf(board, house).length,
  'land-areas-at-goal': (board, house) =>
    scoreOf(board, house) >= goalOf(board, house) ? landsOf(board, house).length : 0,
  'supply-level': (board, house) => houseOf(board, house).supply,
  'available-power': (board, house) => houseOf(board, house).power,
  'iron-throne': (board, house) => -rankOf(board, 'iron-throne', house),
};

/** The players by their scores and then the edition's tie-breaks, best first. Those that stay level share a group. */
export function rankHouses(board: Board, houses: House[] = playersInTurn(board)): House[][] {
  const measures = [scoreOf, ...editionOf(board).rules.tieBreaks.map((name) => TIE_BREAKS[name])];
  const split = (group: House[], measure: Measure): House[][] =>
    [...new Set(group.map((house) => measure(board, house)))]
      .sort((a, b) => b - a)
      .map((value) => group.filter((house) => measure(board, house) === value));
  return measures.reduce((groups, measure) => groups.flatMap((group) => split(group, measure)), [houses]);
}

export function endGame(context: RulesContext, contenders: House[], early: boolean): void {
  const { state } = context;
  const [winners = []] = rankHouses(state, contenders);
  state.winners = winners;
  state.tasks = [];
  const players = playersInTurn(state);
  const castles = Object.fromEntries(players.map((house) => [house, castlesOf(state, house).length]));
  const scorers = players.filter((house) => houseOf(state, house).points !== undefined);
  const points = Object.fromEntries(scorers.map((house) => [house, scoreOf(state, house)]));
  context.emit({ type: 'over', winners, castles, ...(scorers.length > 0 && { points }), early });
  context.play.report('all');
}

/** Ends the game if one of these houses has reached its goal. A vassal cannot win. */
export function checkVictory(context: RulesContext, houses: House[]): void {
  const { state } = context;
  const holders = castleHolders(state);
  const victors = houses.filter(
    (house) => !isVassal(state, house) && scoreOf(state, house, holders) >= goalOf(state, house),
  );
  if (victors.length > 0) endGame(context, victors, true);
}

/** The ships in a port are lost with its land. The land's new holder, if there is one, may replace them. */
export function handOverPort(context: RulesContext, port: AreaId): void {
  const { state } = context;
  const holding = state.areas[port];
  const house = holding ? controller(state, port) : null;
  if (!holding || holding.house === house) return;
  const ships = headcount(holding);
  delete state.areas[port];
  context.emit({
    type: 'lost',
    house: holding.house,
    cause: 'port',
    pieces: groupsOf(port, { ship: ships }),
  });
  if (house) context.schedule({ type: 'port', port, house, ships });
}

/** What is checked wherever land may have changed hands. */
export const controlTasks = (board: Board): Task[] => [
  ...tasksAt(board, 'control'),
  { type: 'ports' },
  { type: 'victory' },
];

export const controlSteps: Steps<'ports' | 'port' | 'victory'> = {
  ports: {
    begin(context) {
      for (const { id: port } of context.edition.ports.toReversed()) handOverPort(context, port);
    },
  },
  port: {
    begin(context, { port, house, ships }) {
      const { state } = context;
      // A game that is won does not wait for a port.
      checkVictory(context, turnOrder(state));
      let most = Math.min(ships, spare(state, house, 'ship'));
      while (most > 0 && !fitsSupply(state, house, { [port]: most })) most -= 1;
      if (!state.winners) context.ask(FURTHER_STOP.port, { seat: house, kind: 'port', port, most });
    },
    finish(context, { port }, { house, answer }) {
      const { ships } = lineOf(answer, 'port');
      if (ships > 0) station(context.state, house, port, { ship: ships });
      context.emit({ type: 'port', house, port, ships });
    },
  },
  victory: { begin: (context) => checkVictory(context, turnOrder(context.state)) },
};
