import { expect } from 'chai';
import { Layers } from '../../src/web/play/layers.js';
import { boundsOf } from '../../src/web/play/overlaps.js';

describe("the layers of a seat's page", () => {
  const row = (top: number, name: string) => `<g transform="translate(0 ${top})"><text>${name}</text></g>`;
  const before = `<rect/>${row(0, 'Quibron')}${row(9, 'Angoff')}${row(18, 'Charkhan')}`;
  const after = `<rect/>${row(0, 'Quibron')}${row(9, 'Angoff 2')}${row(27, 'Charkhan')}`;

  it('sends only what is new, and the attributes of what has moved', () => {
    const layers = new Layers();
    const first = layers.of('winter rebel', [], 'drawing', before);
    expect(first.markup).to.equal(before);
    expect(layers.of('winter rebel', [first.key], 'drawing', after).markup).to.equal(
      `<g data-kept="0 1"></g>${row(9, 'Angoff 2')}<g transform="translate(0 27)" data-kept="3"></g>`,
    );
  });

  it("sends the whole layer for a key that is another seat's, or forgotten", () => {
    const layers = new Layers();
    const { key } = layers.of('winter rebel', [], 'drawing', before);
    expect(layers.of('winter imperial', [key], 'drawing', after).markup).to.equal(after);
    expect(new Layers().of('winter rebel', [key], 'drawing', after).markup).to.equal(after);
  });

  it('measures each ring of an outline, and takes a curve to lie anywhere', () => {
    expect(boundsOf('M10,20h30v5.5h-30ZM0,0l4,-2 -6,9Z')).to.deep.equal([
      { left: 10, top: 20, right: 40, bottom: 25.5 },
      { left: -2, top: -2, right: 4, bottom: 7 },
    ]);
    expect(boundsOf('M0,0a5,5 0 1 0 10,0Z')[0].right).to.equal(Infinity);
  });
});
