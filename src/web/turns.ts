/** Does one piece of work at a time, in the order asked. */
export class Turns {
  /** Pieces that wait or are in hand. */
  length = 0;
  private last: Promise<unknown> = Promise.resolve();

  take<Result>(work: () => Promise<Result>): Promise<Result> {
    this.length += 1;
    const result = this.last.then(work).finally(() => (this.length -= 1));
    this.last = result.catch(() => undefined);
    return result;
  }
}
