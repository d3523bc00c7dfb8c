/** What follows when land changes hands: its port, and perhaps the game. */
import type { House, TieBreak } from '../../data/shape.js';
import { castlesOf, controller, headcount, houseOf, landsOf, rankOf, spare, turnOrder } from '../board.js';
import { lineOf } from '../orders.js';
import { FURTHER_STOP } from '../state-names.js';
import type { Board } from '../state.js';
import { fitsSupply } from '../supply.js';
import { station, type Steps, type Table } from '../table.js';
import { piecesOf } from '../units.js';

type Measure = (board: Board, house: House) => number;

const castleCount: Measure = (board, house) => castlesOf(board, house).length;

const TIE_BREAKS: Record<TieBreak, Measure> = {
  'land-areas': (board, house) => landsOf(board, house).length,
  'supply-level': (board, house) => houseOf(board, house).supply,
  'available-power': (board, house) => houseOf(board, house).power,
  'iron-throne': (board, house) => -rankOf(board, 'iron-throne', house),
};

export function endGame(table: Table, contenders: House[], early: boolean): void {
  const { state, edition } = table;
  let winners = contenders;
  for (const measure of [castleCount, ...edition.rules.tieBreaks.map((name) => TIE_BREAKS[name])]) {
    const best = Math.max(...winners.map((house) => measure(state, house)));
    winners = winners.filter((house) => measure(state, house) === best);
  }
  state.winners = winners;
  state.tasks = [];
  const castles = Object.fromEntries(turnOrder(state).map((house) => [house, castleCount(state, house)]));
  table.emit({ type: 'over', winners, castles, early });
  table.play.report('all');
}

/** Ends the game if one of these houses holds enough castle areas. */
export function checkVictory(table: Table, houses: House[]): void {
  const victors = houses.filter((house) => castleCount(table.state, house) >= table.state.settings.castles);
  if (victors.length > 0) endGame(table, victors, true);
}

export const controlSteps: Steps<'ports' | 'port' | 'victory'> = {
  ports: {
    begin(table) {
      const { state, edition } = table;
      for (const { id: port } of edition.ports.toReversed()) {
        const holding = state.areas[port];
        const house = holding ? controller(state, port) : null;
        if (!holding || holding.house === house) continue;
        const ships = headcount(holding);
        delete state.areas[port];
        table.emit({
          type: 'lost',
          house: holding.house,
          cause: 'port',
          pieces: piecesOf(port, { ship: ships }),
        });
        if (house) table.next({ type: 'port', port, house, ships });
      }
    },
  },
  port: {
    begin(table, { port, house, ships }) {
      const { state } = table;
      // A game that is won does not wait for a port.
      checkVictory(table, turnOrder(state));
      let most = Math.min(ships, spare(state, house, 'ship'));
      while (most > 0 && !fitsSupply(state, house, { [port]: most })) most -= 1;
      if (!state.winners) table.ask(FURTHER_STOP.port, { seat: house, kind: 'port', port, most });
    },
    finish(table, { port }, { house, answer }) {
      const { ships } = lineOf(answer, 'port');
      if (ships > 0) station(table.state, house, port, { ship: ships });
      table.emit({ type: 'port', house, port, ships });
    },
  },
  victory: { begin: (table) => checkVictory(table, turnOrder(table.state)) },
};
