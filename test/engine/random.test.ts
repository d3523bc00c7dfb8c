import { createHmac } from 'node:crypto';
import { expect } from 'chai';
import { hashOf, randomFor } from '../../src/engine/random.js';

const seed = hashOf('a seed');
const stream = (purpose: string, chance = { seed, drawn: {} }) => randomFor(chance, purpose);

describe('chance', () => {
  it('draws as the manual says', () => {
    const byHand = (n) =>
      parseInt(
        createHmac('sha256', Buffer.from(seed, 'hex')).update(`dice:${n}`).digest('hex').slice(0, 12),
        16,
      ) % 6;
    const dice = stream('dice');
    expect([0, 1, 2, 3].map(() => dice.below(6))).to.eql([0, 1, 2, 3].map(byHand));
  });

  it("keeps one purpose's draws apart from another's, also across a restart", () => {
    const chance = { seed, drawn: {} };
    const first = stream('deck', chance).below(1e9);
    stream('bot:stark', chance).below(1e9);
    const second = stream('deck', JSON.parse(JSON.stringify(chance))).below(1e9);
    const undisturbed = stream('deck');
    expect([first, second]).to.eql([undisturbed.below(1e9), undisturbed.below(1e9)]);
  });

  it('gives each of two games its own draws when they take turns', () => {
    const chances = [seed, hashOf('another seed')].map((each) => ({ seed: each, drawn: {} }));
    for (const n of [0, 1, 2]) {
      for (const chance of chances) {
        const digest = createHmac('sha256', Buffer.from(chance.seed, 'hex')).update(`dice:${n}`).digest();
        expect(randomFor(chance, 'dice').below(2 ** 48)).to.equal(digest.readUIntBE(0, 6));
      }
    }
  });

  it('shuffles into every order about as often', () => {
    const [random, counts] = [stream('deck'), {}];
    for (let n = 0; n < 6000; n++) {
      const order = random.shuffle([1, 2, 3]).join('');
      counts[order] = (counts[order] ?? 0) + 1;
    }
    expect(Object.keys(counts)).to.have.length(6);
    for (const count of Object.values(counts)) expect(count).to.be.within(880, 1120);
  });
});
