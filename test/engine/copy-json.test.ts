import { expect } from 'chai';
import fc from 'fast-check';
import { copyJson } from '../../src/engine/copy-json.js';

describe('copyJson', () => {
  it('gives what writing and parsing the JSON gives', () => {
    const key = fc.constantFrom('house', 'units', 'area', '0');
    const values = [fc.boolean(), fc.double(), fc.string(), fc.constantFrom(undefined, null, -0, Infinity)];
    const data = fc.object({ key, values });
    const copiesAlike = (value) =>
      void expect(copyJson(value)).to.deep.equal(JSON.parse(JSON.stringify(value)));
    fc.assert(fc.property(data, copiesAlike), { seed: 1, numRuns: 300 });
  });

  it('shares nothing with the original', () => {
    const original = { moves: [{ units: { knight: 1 } }] };
    const copy = copyJson(original);
    original.moves[0].units.knight = 2;
    original.moves.push({ units: { knight: 3 } });
    expect(copy).to.deep.equal({ moves: [{ units: { knight: 1 } }] });
  });
});
