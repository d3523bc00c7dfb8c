/**
 * A march, a piece at a time: the origin, a destination, its units, further destinations with theirs, and then
 * whether to leave power. If no units follow the first destination, the whole army goes there.
 */
import { ending, type Branch, type Fork } from '../../../engine/next.js';
import type { AreaId, House, Units, UnitType } from '../data/shape.js';
import type { Thrones } from '../game.js';
import { holdingOf, isVassal, orderedAreas } from '../rules/board.js';
import { farthestReach } from '../rules/geography.js';
import { countOf, leaveFault, marchers, MarchRules } from '../rules/marching.js';
import type { Move, OrderOf } from '../rules/orders.js';
import type { Board, Leg } from '../rules/state.js';
import { minus, plus, sizeOf, typesIn, unitsOfType } from '../rules/units.js';
import { destinationPiece, optionPiece, originPiece, passPiece, unitsPiece } from '../words/pieces.js';
import { stayingPiece, restPiece } from './march-words.js';

const STAY = passPiece('Stay', 'hold', 'stay put');
const LEAVE_POWER = optionPiece(
  'leave-power',
  'Leave power',
  'leave a token',
  'leave a power token',
  'token',
);
const LEAVE_NOTHING = optionPiece('leave-nothing', 'Leave nothing', 'no token', 'no power', 'abandon');

/** The marches from one area. The last leg of a half-built march is the one that may still get units. */
class MarchesFrom {
  private readonly army: Units;
  private readonly types: UnitType[];
  private readonly reach: AreaId[];
  private readonly rules: MarchRules;

  constructor(
    private readonly board: Board,
    private readonly house: House,
    private readonly from: AreaId,
    private readonly hasShortcuts: boolean,
  ) {
    this.army = holdingOf(board, from).units;
    this.types = typesIn(this.army);
    this.rules = new MarchRules(board, house, from);
    this.reach = sizeOf(this.army) > 0 ? farthestReach(board, house, from, this.rules.reach) : [];
  }

  firstFork(): Fork<Thrones> {
    const destinations = this.reach
      .filter((to) => this.isLegal([{ to, units: this.army }]) || this.canGoOn([{ to, units: {} }]))
      .map((to) => ({ piece: destinationPiece(to), follow: () => this.afterFirstDestination(to) }));
    const stay = { piece: STAY, follow: () => ending<Thrones>([this.line([])]) };
    return { branches: [...destinations, stay], answer: null };
  }

  private afterFirstDestination(to: AreaId): Fork<Thrones> {
    const wholeArmy = this.endings([{ to, units: this.army }], [{ to, units: null }]);
    const some = [...this.unitBranches([{ to, units: {} }]), ...this.stayingBranches(to)];
    return { branches: [...some, ...wholeArmy.branches], answer: wholeArmy.answer };
  }

  private stayingBranches(to: AreaId): Branch<Thrones>[] {
    const branches: Branch<Thrones>[] = [];
    for (const type of this.hasShortcuts ? this.types : []) {
      for (let count = 1; count <= (this.army[type] ?? 0); count++) {
        const legs = [{ to, units: minus(this.army, unitsOfType(type, count)) }];
        if (countOf(legs) > 0 && this.isLegal(legs))
          branches.push({
            piece: stayingPiece(type, count, this.from),
            follow: () => this.endings(legs, legs),
          });
      }
    }
    return branches;
  }

  private afterUnits(legs: Leg[]): Fork<Thrones> {
    const destinations = this.withFurtherDestination(legs, this.reach)
      .filter((longer) => this.canGoOn(longer))
      .map((longer) => ({
        piece: destinationPiece(longer.at(-1)?.to ?? ''),
        follow: () => ({
          branches: [...this.unitBranches(longer), ...this.restBranches(longer)],
          answer: null,
        }),
      }));
    const { branches, answer } = this.endings(legs, legs);
    return { branches: [...this.unitBranches(legs), ...destinations, ...branches], answer };
  }

  private unitBranches(legs: Leg[]): Branch<Thrones>[] {
    return this.withFurtherUnits(legs)
      .filter((step) => this.canFinish(step.legs))
      .map((step) => ({ piece: step.piece, follow: () => this.afterUnits(step.legs) }));
  }

  private restBranches(legs: Leg[]): Branch<Thrones>[] {
    const all = legs.with(-1, { to: legs.at(-1)?.to ?? '', units: minus(this.army, marchers(legs)) });
    return this.hasShortcuts && this.isLegal(all)
      ? [{ piece: restPiece(sizeOf(all.at(-1)?.units ?? {})), follow: () => this.endings(all, all) }]
      : [];
  }

  /** The ways to end a march with these legs. What to leave is offered only where it is a choice. */
  private endings(legs: Leg[], moves: Move[]): Fork<Thrones> {
    if (!this.isLegal(legs)) return { branches: [], answer: null };
    const allows = (leave?: 'power'): boolean => !leaveFault(this.board, this.house, this.from, legs, leave);
    const leaving = [
      { piece: LEAVE_POWER, follow: () => ending<Thrones>([this.line(moves, 'power')]) },
      { piece: LEAVE_NOTHING, follow: () => ending<Thrones>([this.line(moves, 'nothing')]) },
    ];
    return {
      branches: allows('power') && !isVassal(this.board, this.house) ? leaving : [],
      answer: allows() ? [this.line(moves)] : null,
    };
  }

  /** Each way to add units to the last leg, of a type that it does not have yet. */
  private withFurtherUnits(legs: Leg[]): { piece: Branch<Thrones>['piece']; legs: Leg[] }[] {
    const last = legs.at(-1);
    if (!last) return [];
    const steps = [];
    for (const type of this.types) {
      if (last.units[type]) continue;
      const left = legs.reduce((count, { units }) => count - (units[type] ?? 0), this.army[type] ?? 0);
      for (let count = 1; count <= left; count++) {
        const more = unitsOfType(type, count);
        const longer = legs.with(-1, {
          to: last.to,
          units: sizeOf(last.units) > 0 ? plus(last.units, more) : more,
        });
        steps.push({ piece: unitsPiece(type, count), legs: longer });
      }
    }
    return steps;
  }

  private withFurtherDestination(legs: Leg[], among: AreaId[]): Leg[][] {
    if (countOf(legs) === sizeOf(this.army)) return [];
    return among.filter((to) => legs.every((leg) => leg.to !== to)).map((to) => [...legs, { to, units: {} }]);
  }

  /** Whether some units can join the last leg on the way to a legal march. */
  private canGoOn(legs: Leg[]): boolean {
    return this.withFurtherUnits(legs).some((step) => this.canFinish(step.legs));
  }

  /** A half-built march may be illegal until more units move, for supply or against a neutral force. */
  private canFinish(legs: Leg[]): boolean {
    if (this.isLegal(legs)) return true;
    const helpful = this.rules.whereMoreUnitsMayHelp(legs);
    if (helpful.length === 0) return false;
    return (
      this.canGoOn(legs) || this.withFurtherDestination(legs, helpful).some((longer) => this.canGoOn(longer))
    );
  }

  private isLegal(legs: Leg[]): boolean {
    return !this.rules.fault(legs);
  }

  private line(moves: Move[], leave?: 'power' | 'nothing'): OrderOf<'march'> {
    const { from } = this;
    return leave ? { type: 'march', from, moves, leave } : { type: 'march', from, moves };
  }
}

/** @param hasShortcuts whether to offer "the rest" and "all but a footman", which spell an answer a second way */
export const firstMarchFork = (board: Board, house: House, hasShortcuts: boolean = false): Fork<Thrones> => ({
  branches: orderedAreas(board, house, 'march').map((from) => ({
    piece: originPiece(from),
    follow: () => new MarchesFrom(board, house, from, hasShortcuts).firstFork(),
  })),
  answer: null,
});
