import { expect } from 'chai';
import fc from 'fast-check';
import sharp from 'sharp';
import { paletted } from '../../src/reports/palette.js';
import { pngFile } from '../../src/reports/png-file.js';

const opaque = (colours) => Uint8Array.from(colours.flatMap((colour) => [...colour, 255]));
const shown = async (colours, most, width) => [
  ...(await sharp(pngFile(paletted(opaque(colours), most), width))
    .raw()
    .toBuffer()),
];

describe('a picture with a palette', () => {
  it('reads back exactly when its colours fit', async () => {
    const byte = fc.integer({ min: 0, max: 255 });
    const row = fc.array(fc.tuple(byte, byte, byte), { minLength: 16, maxLength: 16 });
    await fc.assert(
      fc.asyncProperty(fc.array(row, { minLength: 1, maxLength: 16, size: 'max' }), async (rows) => {
        expect(await shown(rows.flat(), 256, 16)).to.eql(rows.flat(2));
      }),
      { seed: 9, numRuns: 30 },
    );
  });

  it('keeps wide flat colours exact, and gives an edge the nearest of them', async () => {
    const [sea, land, shore] = [
      [141, 187, 211],
      [211, 198, 163],
      [200, 196, 170],
    ];
    const [seas, lands] = [Array(50).fill(sea), Array(50).fill(land)];
    expect(await shown([shore, ...seas, ...lands], 2, 101)).to.eql([land, ...seas, ...lands].flat());
  });
});
