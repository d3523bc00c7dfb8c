/** What the rules work with while a game advances: its state, and the basic changes to it. */
import type { Audience, Play } from '../../../engine/ruleset.js';
import { schedule } from '../../../engine/task-runner.js';
import { withFields } from '../../../engine/with-fields.js';
import { editionOf, type Edition } from '../data/edition.js';
import type { AreaId, CardId, House, Moment, Track, Units, UnitType } from '../data/shape.js';
import type { Thrones } from '../game.js';
import type { Ask, UnitGroup } from './asks.js';
import {
  controller,
  handOf,
  headcount,
  holdingOf,
  houseOf,
  isVassal,
  poolOf,
  seatOf,
  setupOf,
} from './board.js';
import type { CauseOfLoss, Event } from './events.js';
import type { Order } from './orders.js';
import type { StateName } from './state-names.js';
import type { Board, Holding, State } from './state.js';
import type { Task, TaskOf } from './tasks.js';
import { byArea, minus, plus, typesIn } from './units.js';

/** One house's checked answer. */
export interface Reply {
  house: House;
  answer: Order[];
}

export interface Step<Type extends Task['type']> {
  /** Does the task, or asks for what it needs. If it asks, a position that is loaded there has it begin again. */
  begin(context: RulesContext, task: TaskOf<Type>): void;
  /** Finishes it with the answers, of which there is at least one. */
  finish?(context: RulesContext, task: TaskOf<Type>, ...replies: [Reply, ...Reply[]]): void;
}

export type Steps<Type extends Task['type']> = { [Each in Type]: Step<Each> };

/** Puts units down, in place of another house's power token if need be. */
export function station(board: Board, house: House, area: AreaId, units: Units, routed: Units = {}): void {
  const old = board.areas[area];
  board.areas[area] =
    old?.house === house
      ? withFields(old, { units: plus(old.units, units), routed: plus(old.routed, routed) })
      : { house, units, routed, token: false, order: null };
}

/** Turns one footman into another unit: a standing one if there is one, else a routed one, which stays routed. */
export function promote(holding: Holding, into: UnitType): void {
  const group = holding.units.footman ? 'units' : 'routed';
  holding[group] = plus(holding[group], { footman: -1, [into]: 1 });
}

/** An area without units has no order, and without a power token it has no holding. */
export function vacate(board: Board, area: AreaId): void {
  const holding = board.areas[area];
  if (!holding || headcount(holding) > 0) return;
  if (holding.token) board.areas[area] = withFields(holding, { order: null });
  else delete board.areas[area];
}

/** Standing units are lost before routed ones. */
function splitLosses(holding: Holding, lost: Units): [standing: Units, routed: Units] {
  const routed: Units = {};
  for (const type of typesIn(lost))
    routed[type] = Math.max(0, (lost[type] ?? 0) - (holding.units[type] ?? 0));
  return [minus(lost, routed), routed];
}

/** What the expansions in force do at this moment. */
export const tasksAt = (board: Board, moment: Moment): Task[] =>
  editionOf(board).data.moments?.[moment]?.map((type) => ({ type }) as Task) ?? [];

export class RulesContext {
  readonly edition: Edition;

  constructor(
    readonly state: State,
    readonly play: Play<Thrones>,
  ) {
    this.edition = editionOf(state);
  }

  emit(event: Event, to: Audience = 'all'): void {
    this.play.emit(event, this.seatsOf(to));
  }

  /** Has a report sent at the next stop. */
  report(to: Audience): void {
    this.play.report(this.seatsOf(to));
  }

  /** What concerns a vassal is told to its commander. */
  private seatsOf(houses: Audience): Audience {
    return houses === 'all' ? houses : [...new Set(houses.map((house) => seatOf(this.state, house)))];
  }

  /** These tasks are done next, in the order given. */
  schedule(...tasks: Task[]): void {
    schedule(this.state, ...tasks);
  }

  /** Each question's `seat` is the house that it concerns. A vassal's question goes to its commander. */
  ask(name: StateName, ...questions: Ask[]): void {
    const asks = questions.map((ask): Ask => {
      const seat = seatOf(this.state, ask.seat);
      return seat === ask.seat ? ask : { ...ask, seat, house: ask.seat };
    });
    if (asks.length > 0) this.state.stop = { name, asks };
  }

  /** Gives power, as far as the house's pool has it. A negative amount takes power, as far as the house has it. */
  gain(house: House, amount: number): number {
    if (isVassal(this.state, house)) return 0;
    const holder = houseOf(this.state, house);
    const offered = amount > 0 ? Math.min(amount, poolOf(this.state, house)) : amount;
    const change = Math.max(0 - holder.power, offered);
    holder.power += change;
    return change;
  }

  /** Takes units off the board, and says so if a home area reverts. */
  destroy(house: House, pieces: UnitGroup[], cause: CauseOfLoss): void {
    if (pieces.length > 0) this.emit({ type: 'lost', house, cause, pieces });
    for (const [area, units] of byArea(pieces)) {
      const holding = holdingOf(this.state, area);
      const [standing, routed] = splitLosses(holding, units);
      holding.units = minus(holding.units, standing);
      holding.routed = minus(holding.routed, routed);
      vacate(this.state, area);
      this.noteReversion(house, area);
    }
  }

  /** Reports that a home area goes back to its house because the occupier has left, and returns that house. */
  noteReversion(leaver: House, area: AreaId): House | null {
    const house = this.edition.area(area).home ? controller(this.state, area) : null;
    if (!house || house === leaver) return null;
    this.emit({ type: 'reverted', house, area });
    return house;
  }

  /** Discards the cards. A house that discards its last card takes the others back. */
  discard(house: House, cards: CardId[]): void {
    const holder = houseOf(this.state, house);
    if (isVassal(this.state, house)) {
      // A vassal has no discards: all the cards that it drew go back to their deck.
      holder.cards = [];
      return;
    }
    const before = holder.discards;
    holder.discards = [...before, ...cards];
    if (handOf(this.state, house).length === 0) this.refresh(house, before);
  }

  /** The card leaves the game. A house whose hand that empties takes its discards back. */
  exile(house: House, card: CardId): void {
    const holder = houseOf(this.state, house);
    holder.cards = holder.cards.filter((other) => other !== card);
    holder.discards = holder.discards.filter((other) => other !== card);
    holder.exiled = [...(holder.exiled ?? []), card];
    this.emit({ type: 'exiled', house, card });
    if (handOf(this.state, house).length === 0) this.refresh(house, holder.discards);
  }

  private refresh(house: House, cards: CardId[]): void {
    if (this.edition.rules.newHands) this.schedule({ type: 'refresh', house, cards });
    else this.recover(house, cards);
  }

  recover(house: House, cards: CardId[]): void {
    const holder = houseOf(this.state, house);
    holder.discards = holder.discards.filter((card) => !cards.includes(card));
    this.emit({ type: 'recovered', house, cards });
  }

  setThreat(threat: number): void {
    this.state.wildlings = threat;
    this.emit({ type: 'threat', threat });
  }

  /** Marches go round by place. The places that have had their turn stay served, whoever comes to stand in them. */
  private keepPlaceInMarches(turnOrder: House[]): void {
    for (const task of this.state.tasks) {
      if (task.type !== 'marches') continue;
      const lastServed = this.state.tracks['iron-throne'].findLastIndex((house) => task.gone.includes(house));
      task.gone = turnOrder.slice(0, lastServed + 1);
    }
  }

  /** Moves a house to a place on a track (0 is first), or to the last that it can have. */
  rank(track: Track, house: House, place: number): void {
    const { alwaysLast } = setupOf(this.state);
    if (house === alwaysLast) return;
    const others = this.state.tracks[track].filter((other) => other !== house);
    const houses = others.toSpliced(Math.min(place, others.length - (alwaysLast ? 1 : 0)), 0, house);
    if (track === 'iron-throne') this.keepPlaceInMarches(houses);
    this.state.tracks[track] = houses;
    this.emit({ type: 'track', track, houses });
  }
}
