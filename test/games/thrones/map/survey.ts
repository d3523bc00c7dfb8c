/** Measures a drawn map in pixels, knowing nothing of how it was laid out. */
import { createRequire } from 'node:module';
import { Resvg } from '@resvg/resvg-js';

const font = {
  loadSystemFonts: false,
  fontFiles: [createRequire(import.meta.url).resolve('dejavu-fonts-ttf/ttf/DejaVuSans-Bold.ttf')],
};

/** Renders a part of a map with the map's own font and line style. */
function rendered(map, body, viewBox, options) {
  const style = map.match(/<svg [^>]*?( font-family[^>]*)>/)[1];
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${viewBox}"${style}>${body}</svg>`;
  const { pixels, width, height } = new Resvg(svg, { font, ...options }).render();
  return { pixels, width, height };
}

/** Which area each pixel belongs to. A river belongs to none. */
export function territoriesOf(map) {
  const ids = [undefined];
  const body = [...map.matchAll(/<path data-area="([^"]+)"[^>]*>|<g data-rivers.*?<\/g>/g)].map(
    ([tag, id]) => {
      const shade = id ? ids.push(id) - 1 : 0;
      return tag.replace(/(fill|stroke)="(?!none)[^"]*"/g, `$1="rgb(${shade},0,0)"`);
    },
  );
  const viewBox = map.match(/viewBox="([^"]*)"/)[1];
  const { pixels, width, height } = rendered(map, body.join(''), viewBox, { shapeRendering: 1 });
  const areaAt = (x, y) =>
    x >= 0 && x < width ? ids[pixels[4 * (Math.floor(y) * width + Math.floor(x))]] : undefined;
  return { areaAt, width, height };
}

export const pair = (one, other) => [one, other].sort().join(' / ');

/** For each two areas that touch, along how many pixels. */
export function bordersOf({ areaAt, width, height }) {
  const lengths = {};
  for (let y = 0; y < height; y += 1) {
    for (let x = 0; x < width; x += 1) {
      const here = areaAt(x, y);
      for (const next of [areaAt(x + 1, y), areaAt(x, y + 1)])
        if (here && next && here !== next) lengths[pair(here, next)] = (lengths[pair(here, next)] ?? 0) + 1;
    }
  }
  return lengths;
}

const inks = new Map();

/** The box around every pixel that a figure darkens, text included. */
function inkOf(map, figure) {
  if (inks.has(figure)) return inks.get(figure);
  const zoom = { fitTo: { mode: 'zoom', value: 2 } };
  const { pixels, width } = rendered(map, figure, '-150 -30 300 60', zoom);
  const ink = { left: Infinity, right: -Infinity, top: Infinity, bottom: -Infinity };
  for (let index = 0; index < pixels.length / 4; index += 1) {
    if (pixels[4 * index + 3] < 160) continue;
    const [x, y] = [(index % width) / 2 - 150, Math.floor(index / width) / 2 - 30];
    [ink.left, ink.right] = [Math.min(ink.left, x), Math.max(ink.right, x + 0.5)];
    [ink.top, ink.bottom] = [Math.min(ink.top, y), Math.max(ink.bottom, y + 0.5)];
  }
  inks.set(figure, ink);
  return ink;
}

/** Every label and piece, with the area that it claims to be in and the box that it covers. */
export function piecesOf(map) {
  const placed =
    /^<g data-in="([^"]+)"><g transform="translate\((\S+) (\S+)\) scale\((\S+)\)">(.*)<\/g><\/g>$/gm;
  return [...map.matchAll(placed)].map(([, area, x, y, scale, figure]) => {
    const { left, right, top, bottom } = inkOf(map, figure);
    const [across, down] = [x, y].map((origin) => (offset) => Number(origin) + offset * scale);
    const box = { left: across(left), right: across(right), top: down(top), bottom: down(bottom) };
    return { area, figure, scale: Number(scale), text: figure.replace(/<[^>]*>/g, ''), ...box };
  });
}
