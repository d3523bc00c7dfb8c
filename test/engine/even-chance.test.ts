import { expect } from 'chai';
import { EvenChance } from '../../src/engine/search/even-chance.js';
import { chanceOf } from './search-property.js';

describe("chance that is spread over a search's samples", () => {
  const rolls = (chance: EvenChance, sample: number) => {
    const random = chance.forSample(sample);
    return Array.from({ length: 5 }, () => random('dice').below(6) + 1);
  };

  it('shows each face of each die once in six samples, and not in step with the other dice', () => {
    const chance = new EvenChance(6, chanceOf('even'));
    const samples = [0, 1, 2, 3, 4, 5].map((sample) => rolls(chance, sample));
    const dice = samples[0].map((_, die) => samples.map((faces) => faces[die]));
    for (const faces of dice) expect(faces).to.have.members([1, 2, 3, 4, 5, 6]);
    expect(new Set(dice.map(String)).size).to.be.above(1);
  });

  it('gives every rollout of a sample the same dice', () => {
    const chance = new EvenChance(6, chanceOf('even'));
    expect(rolls(chance, 2)).to.deep.equal(rolls(chance, 2));
  });
});
