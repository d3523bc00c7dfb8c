/** A seat's mail, and the record that is kept while its lines are taken. An index is a line's place in the mail. */
import type { Read } from '../../language/lines.js';
import { enqueue } from '../advance-orders.js';
import type { Seen } from '../binding.js';
import type { Referee } from '../referee.js';
import type { Game, Seat } from '../ruleset.js';
import type { AdvanceOrder } from '../saved-game.js';
import type { SeatCommand } from '../seat-lines.js';
import { isFault, type LineResult } from './line-result.js';

export interface Submission<G extends Game> {
  seat: Seat;
  lines: Read<SeatCommand<G>>[];
  /** The report that the mail replies to. With null, the mail can answer only the open question. */
  seen: Seen<G> | null;
  /** Read answers back in plain words. */
  readBack?: boolean;
  /** Take the lines but play nothing, as while the game is paused. */
  hold?: boolean;
  /** Play nothing and save nothing, as under `CHECK`. */
  check?: boolean;
  /** A mail with a later date has already been taken, so this one must overwrite nothing. */
  overtaken?: boolean;
}

export class SubmissionRun<G extends Game> {
  readonly seat: Seat;
  readonly results: LineResult[];
  /** The indexes of the lines that answered the open question. */
  readonly answered: number[] = [];
  /** The mail's advance orders, each with the indexes of its lines. */
  readonly advanceOrders = new Map<AdvanceOrder<G>, number[]>();
  /** The advance orders that are not in the seat's queue yet. They go in together, to keep their order. */
  readonly unqueued: AdvanceOrder<G>[] = [];
  /** The topics of the lines that could not be read. Other lines on those topics are held back. */
  readonly unreadTopics: string[] = [];
  /** `DONE` or `DEFAULT` has ended the answer to the open question, so later orders are advance orders. */
  answerEnded = false;
  private firstFault = Infinity;

  constructor(
    readonly referee: Referee<G>,
    readonly mail: Submission<G>,
  ) {
    this.seat = mail.seat;
    this.results = mail.lines.map(() => ({ is: 'skipped' }));
  }

  record(indexes: number[], result: LineResult): void {
    for (const index of indexes) this.results[index] = { ...result };
    if (isFault(result)) this.firstFault = Math.min(this.firstFault, ...indexes);
  }

  followsFault(index: number): boolean {
    return index > this.firstFault;
  }

  /** Whether the open question accepts or refuses each line on its own, as planning does. */
  takesLinesSingly(): boolean {
    const ask = this.referee.ask(this.seat);
    return ask !== null && this.referee.decision(ask).draft === 'line';
  }

  queueAdvanceOrders(): void {
    if (this.unqueued.length === 0) return;
    const chair = this.referee.chair(this.seat);
    chair.queue = enqueue(chair.queue, this.unqueued.splice(0));
  }
}
