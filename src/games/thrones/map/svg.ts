/** The few pieces of SVG that the whole map is written in. */
import type { Point } from './chart.js';

export const INK = '#211a14';
export const PAPER = '#fbf5e4';
export const GOLD = '#f0c443';
export const BLOOD = '#c4161c';

/** A small picture, drawn around the origin, and the width that it needs. */
export interface Figure {
  svg: string;
  width: number;
}

export const rounded = (value: number): number => Math.round(value * 10) / 10;

export const pathThrough = (line: readonly Point[]): string =>
  `M${line.map(([x, y]) => `${rounded(x)},${rounded(y)}`).join(' ')}`;

export const shape = (path: string, fill: string, stroke = INK, width = 1.3): string =>
  `<path d="${path}" fill="${fill}" stroke="${stroke}" stroke-width="${width}"/>`;

export const line = (path: string, colour: string, width: number, dashes = 'none'): string =>
  `<path d="${path}" fill="none" stroke="${colour}" stroke-width="${width}" stroke-dasharray="${dashes}"/>`;

export const disc = (radius: number): string =>
  `M${-radius},0a${radius},${radius} 0 1 0 ${2 * radius},0a${radius},${radius} 0 1 0 ${-2 * radius},0Z`;

export const plate = ([x, y]: Point, width: number, height: number, fill: string, stroke = INK): string =>
  `<rect x="${x}" y="${y}" width="${width}" height="${height}" rx="6" fill="${fill}" stroke="${stroke}" stroke-width="1.3"/>`;

/** A star with points at the outer radius and notches at the inner. */
export function starPath(points: number, outer: number, inner: number): string {
  const corners = Array.from({ length: 2 * points }, (_, index): Point => {
    const radius = index % 2 === 0 ? outer : inner;
    const angle = (Math.PI * index) / points;
    return [radius * Math.sin(angle), -radius * Math.cos(angle)];
  });
  return `${pathThrough(corners)}Z`;
}

export const at = ([x, y]: Point, svg: string, scale = 1): string =>
  `<g transform="translate(${rounded(x)} ${rounded(y)}) scale(${Math.floor(scale * 100) / 100})">${svg}</g>`;

export const widthOf = (figures: readonly Figure[]): number =>
  figures.reduce((sum, { width }) => sum + width, 0);

/** Each figure with its middle's distance from the middle of the row. */
export function spread(figures: readonly Figure[]): [Figure, number][] {
  let edge = -widthOf(figures) / 2;
  return figures.map((figure) => {
    edge += figure.width;
    return [figure, edge - figure.width / 2];
  });
}

export const sideBySide = (figures: readonly Figure[]): Figure => ({
  svg: spread(figures)
    .map(([{ svg }, x]) => at([x, 0], svg))
    .join(''),
  width: widthOf(figures),
});

export const gap = (width: number): Figure => ({ svg: '', width });

/** A row that starts at a point, made smaller if it is wider than its room. */
export function rowFrom([x, y]: Point, figures: readonly Figure[], room = Infinity): string {
  const { svg, width } = sideBySide(figures);
  const scale = Math.min(1, room / width);
  return at([x + (width * scale) / 2, y], svg, scale);
}

/** The advance of each character of DejaVu Sans Bold from the space to the tilde, in hundredths of its size. */
const ADVANCES = [
  35, 46, 52, 84, 70, 100, 87, 31, 46, 46, 52, 84, 38, 42, 38, 37, 70, 70, 70, 70, 70, 70, 70, 70, 70, 70, 40,
  40, 84, 84, 84, 58, 100, 77, 76, 73, 83, 68, 68, 82, 84, 37, 37, 77, 64, 100, 84, 85, 73, 85, 77, 72, 68,
  81, 77, 110, 77, 72, 73, 46, 37, 46, 84, 50, 50, 67, 72, 59, 72, 68, 44, 72, 71, 34, 34, 67, 34, 104, 71,
  69, 72, 72, 49, 60, 48, 71, 65, 92, 65, 65, 58, 71, 37, 71, 84,
];

/** Bold text. A halo keeps it legible where an arrow passes beneath. */
export function lettering(text: string | number, size: number, colour = INK, halo?: string): Figure {
  const letters = [...String(text).replace(/[\p{C}\p{Z}]+/gu, ' ')];
  const advance = letters.reduce((sum, letter) => sum + (ADVANCES[letter.charCodeAt(0) - 32] ?? 100), 0);
  const escaped = letters.join('').replace(/[&<>]/g, (letter) => `&#${letter.charCodeAt(0)};`);
  const stroke = halo ? ` stroke="${halo}" stroke-width="3" paint-order="stroke"` : '';
  return {
    svg: `<text y="${rounded(size * 0.35)}" font-size="${size}" fill="${colour}"${stroke}>${escaped}</text>`,
    width: (advance * size) / 100 + (halo ? 3 : 0),
  };
}
