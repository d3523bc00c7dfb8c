/** What a wildling attack does to one house: a table of fates, and the steps that ask for their choices. */
import { TRACKS, type Fate, type House, type Track } from '../../data/shape.js';
import type { AskOf, Toll } from '../asks.js';
import {
  castlesOf,
  handOf,
  headcount,
  holdingOf,
  houseOf,
  piecesOnBoard,
  rankOf,
  spare,
  turnOrder,
} from '../board.js';
import { piecesNamed, tollOf } from '../losses.js';
import { lineOf } from '../orders.js';
import { STOP } from '../state-names.js';
import type { Board } from '../state.js';
import type { Steps, Table } from '../table.js';
import type { TaskOf } from '../tasks.js';
import { plus, unitsOf } from '../units.js';
import { checkVictory } from './control.js';

type FateOf<Name extends Fate['fate']> = Fate & { fate: Name };

interface FateRule<Name extends Fate['fate']> {
  /** The choice that it leaves the house. With no options, nothing happens. */
  choice?(board: Board, house: House, fate: FateOf<Name>): Pick<AskOf<'choose'>, 'options' | 'does'>;
  befall(table: Table, house: House, fate: FateOf<Name>, given: { bid: number; option: string }): void;
}

const LAST = Infinity;

function discard(table: Table, house: House, cards: string[]): void {
  table.emit({ type: 'discarded', house, cards });
  table.discard(house, cards);
}

function settle(table: Table, house: House, amount: number): void {
  table.emit({ type: 'power', cause: 'wildlings', gains: { [house]: table.gain(house, amount) } });
}

function bestTracks(board: Board, house: House): Track[] {
  const best = Math.min(...TRACKS.map((track) => rankOf(board, track, house)));
  return TRACKS.filter((track) => rankOf(board, track, house) === best);
}

const FATES: { [Name in Fate['fate']]: FateRule<Name> } = {
  nothing: { befall: () => undefined },
  lose: {
    befall: (table, house, { count, inPoints = false, inOneCastle = false }) =>
      table.next({ type: 'toll', house, count, inPoints, inOneCastle }),
  },
  'lose-or-fall': {
    choice: (board, house) => ({ options: ['units', ...bestTracks(board, house)], does: 'suffer' }),
    befall(table, house, { count, places }, { option }) {
      if (option === 'units') return table.next({ type: 'toll', house, count });
      table.rank(option as Track, house, rankOf(table.state, option as Track, house) + places);
    },
  },
  'second-attack': {
    befall: (table, house, { strength }) => table.next({ type: 'wildlings', strength, excused: house }),
  },
  downgrade: {
    befall(table, house, { count }) {
      const hit = Math.min(count, unitsOf(piecesOnBoard(table.state, house)).knight ?? 0);
      const replaced = Math.min(hit, spare(table.state, house, 'footman'));
      table.next(
        { type: 'convert', house, to: 'footman', count: replaced },
        { type: 'toll', house, count: hit - replaced, only: 'knight' },
      );
    },
  },
  upgrade: {
    befall: (table, house, { count }) =>
      table.next({
        type: 'convert',
        house,
        to: 'knight',
        count: Math.min(count, spare(table.state, house, 'knight')),
      }),
  },
  supply: {
    befall(table, house, { change }) {
      const holder = houseOf(table.state, house);
      const was = holder.supply;
      holder.supply = Math.max(0, Math.min(was + change, table.edition.data.supplyTable.length - 1));
      table.emit({ type: 'supply', house, was, level: holder.supply });
      table.next({ type: 'trim', house, occasion: 'wildlings' });
    },
  },
  'discard-strongest': {
    befall(table, house) {
      const hand = handOf(table.state, house);
      const strength = (card: string): number => table.edition.card(card).strength;
      const strongest = hand.filter((card) => strength(card) === Math.max(...hand.map(strength)));
      if (hand.length > 1) discard(table, house, strongest);
    },
  },
  'discard-one': {
    choice(board, house) {
      const hand = handOf(board, house);
      return { options: hand.length > 1 ? hand : [], does: 'discard' };
    },
    befall: (table, house, _, { option }) => discard(table, house, [option]),
  },
  recover: { befall: (table, house) => table.next({ type: 'recover', house }) },
  'recover-all': { befall: (table, house) => table.recover(house, houseOf(table.state, house).discards) },
  'fall-on-all': { befall: (table, house) => TRACKS.forEach((track) => table.rank(track, house, LAST)) },
  'fall-on-one': {
    choice: (_board, _house, { tracks }) => ({ options: tracks, does: 'fall' }),
    befall: (table, house, _, { option }) => table.rank(option as Track, house, LAST),
  },
  rise: {
    choice: () => ({ options: [...TRACKS], does: 'rise' }),
    befall: (table, house, _, { option }) => table.rank(option as Track, house, 0),
  },
  muster: { befall: (table, house) => table.next({ type: 'muster', house, occasion: 'wildlings' }) },
  pay: { befall: (table, house, { count }) => settle(table, house, -count) },
  refund: { befall: (table, house, _, { bid }) => settle(table, house, bid) },
};

const ruleOf = (fate: Fate): FateRule<Fate['fate']> => FATES[fate.fate];

function tollFor(board: Board, { house, count, inPoints, inOneCastle, only }: TaskOf<'toll'>): Toll {
  const pieces = piecesOnBoard(board, house).filter(({ unit }) => unit === (only ?? unit));
  const castles = inOneCastle
    ? castlesOf(board, house).filter((id) => headcount(board.areas[id]) >= count)
    : [];
  if (castles.length === 0)
    return tollOf(board, pieces, count, inPoints === true && board.settings.losses === 'points');
  return { pieces: pieces.filter(({ area }) => castles.includes(area)), price: count, inOneArea: true };
}

function convertible(board: Board, { house, to, count }: TaskOf<'convert'>): Toll {
  const from = to === 'knight' ? 'footman' : 'knight';
  return tollFor(board, { type: 'toll', house, count, only: from });
}

export const fateSteps: Steps<'fate' | 'toll' | 'convert' | 'recover'> = {
  fate: {
    begin(table, { house, fate, bid }) {
      const choice = ruleOf(fate).choice?.(table.state, house, fate);
      if (!choice) return ruleOf(fate).befall(table, house, fate, { bid, option: '' });
      if (choice.options.length === 0) return;
      const stop = choice.does === 'rise' ? STOP.victory : STOP.defeat;
      table.ask(stop, { seat: house, kind: 'choose', occasion: 'wildlings', ...choice });
    },
    finish: (table, { fate, bid }, { house, answer }) =>
      ruleOf(fate).befall(table, house, fate, { bid, option: lineOf(answer, 'choose').option }),
  },
  toll: {
    begin(table, task) {
      const toll = tollFor(table.state, task);
      if (toll.price > 0)
        table.ask(STOP.defeat, { seat: task.house, kind: 'disband', occasion: 'wildlings', toll });
    },
    finish(table, task, { house, answer }) {
      table.destroy(house, piecesNamed(answer, tollFor(table.state, task).pieces), 'wildlings');
      // A home area that reverts may win the game, before the next house pays.
      checkVictory(table, turnOrder(table.state));
    },
  },
  convert: {
    begin(table, task) {
      const { house, to } = task;
      const toll = convertible(table.state, task);
      const stop = to === 'knight' ? STOP.victory : STOP.defeat;
      if (toll.price > 0) table.ask(stop, { seat: house, kind: 'convert', to, toll });
    },
    finish(table, task, { house, answer }) {
      const pieces = piecesNamed(answer, convertible(table.state, task).pieces);
      for (const { area, unit, count } of pieces) {
        const holding = holdingOf(table.state, area);
        holding.units = plus(holding.units, { [unit]: -count, [task.to]: count });
      }
      table.emit({ type: 'converted', house, to: task.to, pieces });
    },
  },
  recover: {
    begin: (table, { house }) => table.ask(STOP.victory, { seat: house, kind: 'recover' }),
    finish(table, _, { house, answer }) {
      const { card } = lineOf(answer, 'recover');
      table.recover(house, card ? [card] : []);
    },
  },
};
