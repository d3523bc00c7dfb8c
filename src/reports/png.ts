/** Renders a game's picture for mail. Rastering and compressing are done off the main thread. */
import { createHash } from 'node:crypto';
import { createRequire } from 'node:module';
import { packageFile } from './package-file.js';
import { paletted } from './palette.js';
import { pngFile } from './png-file.js';

const MOST_BYTES = 250 * 1024;
const MOST_REMEMBERED = 32;
const FAMILY = 'DejaVu Sans';
const FONTS = ['DejaVuSans.ttf', 'DejaVuSans-Bold.ttf'];
/** Tried in turn until the picture is small enough. A map fits at the first. */
const COLOURS = [256, 64, 16];

/** By the hash of the SVG, least recently wanted first. */
const renderings = new Map<string, Promise<Buffer>>();

interface Raster {
  pixels: Buffer;
  width: number;
  height: number;
}

async function rasterOf(svg: string): Promise<Raster> {
  // Most commands draw nothing, and should not wait for the library to load.
  const { renderAsync } = await import('@resvg/resvg-js');
  const { resolve } = createRequire(import.meta.url);
  // The small fonts of scripts/fonts.mjs come first, and the whole ones have the letters that those lack.
  const fontFiles = [
    ...FONTS.map((file) => packageFile(`dist/fonts/${file}`)),
    ...FONTS.map((file) => resolve(`dejavu-fonts-ttf/ttf/${file}`)),
  ];
  const { pixels, width, height } = await renderAsync(svg, {
    background: 'white',
    logLevel: 'off',
    font: { loadSystemFonts: false, fontFiles, defaultFontFamily: FAMILY, sansSerifFamily: FAMILY },
  });
  return { pixels, width, height };
}

/** One picture is rastered at a time, while the one before it is compressed. */
let easel: Promise<unknown> = Promise.resolve();

async function rendered(svg: string): Promise<Buffer> {
  const raster = easel.then(() => rasterOf(svg));
  easel = raster.then(
    () => undefined,
    () => undefined,
  );
  const { pixels, width, height } = await raster;
  for (const colours of COLOURS) {
    const png = await pngFile(paletted(pixels, colours), width);
    if (png.length <= MOST_BYTES) return png;
  }
  throw new Error(`A picture of ${width} by ${height} pixels has too much detail for ${MOST_BYTES} bytes.`);
}

/** Callers with the same SVG share one rendering and one buffer, which they must not change. */
export function asPng(svg: string): Promise<Buffer> {
  const hash = createHash('sha256').update(svg).digest('base64');
  const rendering =
    renderings.get(hash) ??
    rendered(svg).catch((error: unknown) => {
      renderings.delete(hash);
      throw error;
    });
  renderings.delete(hash);
  renderings.set(hash, rendering);
  const [oldest] = renderings.keys();
  if (oldest && renderings.size > MOST_REMEMBERED) renderings.delete(oldest);
  return rendering;
}
