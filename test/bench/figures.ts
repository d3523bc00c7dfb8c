/** One measured figure, beside its baseline and its goal. */
export interface Figure {
  what: string;
  value: number;
  unit: string;
  baseline: { what: string; value: number; unit: string };
  goal: string;
  holds: boolean;
}

/** Says what the benchmark is doing. */
export type Progress = (doing: string) => void;

export const median = (values: number[]) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

export async function timed(work: () => Promise<unknown>) {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

/** Median milliseconds of two kinds of work, done in turn so that noise falls on both alike. */
export async function inTurn(times: number, ...works: ((turn: number) => Promise<number>)[]) {
  const samples = works.map((): number[] => []);
  for (let turn = 0; turn < times; turn++)
    for (const [at, work] of works.entries()) samples[at].push(await work(turn));
  return samples.map(median);
}

export function atMostTimes(most: number, what: string, against: string, [value, base]: number[]): Figure {
  const baseline = { what: against, value: base, unit: 'ms' };
  return { what, value, unit: 'ms', baseline, goal: `at most ${most} times`, holds: value <= base * most };
}
