/** Counts what reading costs, in parsed tokens, so that a flood of lines can be stopped without a clock. */
let spent = 0;

export function spend(tokens: number): void {
  spent += tokens;
}

export function metered<Result>(read: () => Result): [Result, number] {
  const before = spent;
  return [read(), spent - before];
}
