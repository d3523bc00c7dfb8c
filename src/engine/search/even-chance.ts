/** Chance that is spread evenly over a search's samples. Over six of them, the first die shows each face once. */
import { randomBy, type Random } from '../random.js';

const FINENESS = 2 ** 24;

export class EvenChance {
  /** For each purpose and each of its draws, a number from 0 to 1 for every sample. */
  private readonly fractions = new Map<string, number[][]>();

  constructor(
    private readonly samples: number,
    private readonly source: Random,
  ) {}

  private spread(): number[] {
    const offset = this.source.below(FINENESS) / FINENESS;
    return this.source.shuffle(Array.from({ length: this.samples }, (_, at) => (at + offset) / this.samples));
  }

  /** The chance of one rollout. Every rollout of a sample draws the same numbers. */
  forSample(sample: number): (purpose: string) => Random {
    const drawn: Record<string, number> = {};
    return (purpose) =>
      randomBy((bound) => {
        const draws = this.fractions.get(purpose) ?? [];
        this.fractions.set(purpose, draws);
        const draw = drawn[purpose] ?? 0;
        drawn[purpose] = draw + 1;
        return Math.floor(((draws[draw] ??= this.spread())[sample] ?? 0) * bound);
      });
  }
}
