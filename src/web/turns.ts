import { setImmediate as nextTurn } from 'node:timers/promises';
import { HTTPException } from 'hono/http-exception';

/** Does one piece of work at a time, in the order asked. */
export class Turns {
  private waiting = 0;
  private last: Promise<unknown> = Promise.resolve();

  /** @param most how many pieces may wait or be in hand; a further one ends its request with 503 */
  constructor(private readonly most: number = Infinity) {}

  async take<Result>(work: () => Promise<Result>): Promise<Result> {
    if (this.waiting >= this.most)
      throw new HTTPException(503, { message: 'The site is busy. Try again in a moment.' });
    this.waiting += 1;
    const result = this.last.then(work).finally(() => (this.waiting -= 1));
    // SQLite never waits, so the judge's sockets and timers get their turn only here.
    this.last = result.catch(() => undefined).then(() => nextTurn());
    return result;
  }
}
