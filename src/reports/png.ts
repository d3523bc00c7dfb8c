/** Renders a game's picture for mail. The work is done by native libraries, off the main thread. */
import { createHash } from 'node:crypto';
import { createRequire } from 'node:module';

const MOST_BYTES = 250 * 1024;
const MOST_REMEMBERED = 32;
const FAMILY = 'DejaVu Sans';
const FONTS = ['DejaVuSans.ttf', 'DejaVuSans-Bold.ttf'];
/** Tried in turn until the picture is small enough. A map fits at the first. */
const ECONOMIES = [
  { colours: 256, quality: 100, scale: 1 },
  { colours: 256, quality: 70, scale: 1 },
  { colours: 256, quality: 30, scale: 1 },
  { colours: 16, scale: 1 },
  { colours: 16, scale: 0.7 },
  { colours: 16, scale: 0.45 },
];

/** By the hash of the SVG, least recently wanted first. */
const renderings = new Map<string, Promise<Buffer>>();

interface Raster {
  pixels: Buffer;
  width: number;
  height: number;
}

async function rasterOf(svg: string): Promise<Raster> {
  // Most commands draw nothing, and should not wait for the libraries to load.
  const { renderAsync } = await import('@resvg/resvg-js');
  const { resolve } = createRequire(import.meta.url);
  const fontFiles = FONTS.map((file) => resolve(`dejavu-fonts-ttf/ttf/${file}`));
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
  const [{ pixels, width, height }, { default: sharp }] = await Promise.all([raster, import('sharp')]);
  // Its cache would keep the pixels.
  sharp.cache(false);
  for (const { scale, ...palette } of ECONOMIES) {
    const png = await sharp(pixels, { raw: { width, height, channels: 4 } })
      .resize(Math.ceil(width * scale))
      .png({ palette: true, ...palette, dither: 0, effort: 1, compressionLevel: 6 })
      .toBuffer();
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
