import { expect } from 'chai';
import { fuzzGrammar } from '../fuzz/grammar.js';

describe('the grammars, on spoiled commands', () => {
  it('neither crash nor read a line in two ways', async () => {
    const faults = [];
    for (let seed = 0; seed < 500; seed++)
      await fuzzGrammar(seed).catch((error) => faults.push(`${seed}: ${error.stack}`));
    expect(faults).to.eql([]);
  });
});
