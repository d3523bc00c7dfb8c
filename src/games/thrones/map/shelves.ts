/** Where things stand in an area: on level shelves around its seat, each as wide as the outline allows. */
import type { Point } from './chart.js';
import { continentOf, oncePerEdition, type Region, roomIn } from './continent.js';
import { at, type Figure, lettering, spread, widthOf } from './svg.js';

export interface Shelf {
  /** Where a row would like its middle to be. */
  middle: Point;
  left: number;
  right: number;
  height: number;
}

export interface Placed {
  figure: Figure;
  middle: Point;
  scale: number;
  height: number;
}

export interface Furnished extends Region {
  name: Placed[];
  /** For what is printed in the area, and its order. */
  emblems: Shelf;
  forces: Shelf;
}

const HEIGHTS = { name: 19, emblems: 25, forces: 34 };
const MARGIN = 5;
const NAME_SIZE = 16;
/** A name that would have to shrink below this share of its size takes two lines instead. */
const LEAST_NAME_SCALE = 0.86;

/** A row of figures slides along its shelf to fit, and shrinks if it must. */
export function placedOn({ middle: [x, y], left, right, height }: Shelf, figures: Figure[]): Placed[] {
  const scale = Math.min(1, (right - left) / widthOf(figures));
  const half = (widthOf(figures) * scale) / 2;
  const middle = Math.min(Math.max(x, left + half), right - half);
  return spread(figures).map(([figure, offset]) => ({
    figure,
    middle: [middle + offset * scale, y],
    scale,
    height,
  }));
}

function shelfAt(region: Region, top: number, height: number): Shelf {
  const room = roomIn(region, top, height);
  if (!room) throw new Error(`The seat of ${region.area.id} is too near its border.`);
  const margin = region.area.kind === 'port' ? MARGIN / 2 : MARGIN;
  return {
    middle: [region.seat[0], top + height / 2],
    left: room[0] + margin,
    right: room[1] - margin,
    height,
  };
}

const widest = (lines: Figure[]): number => Math.max(...lines.map(({ width }) => width));

/** The name on one line, and on two that are as equal as they can be. */
function waysToWrite({ name, kind }: Region['area']): [Figure[], Figure[]] {
  if (kind === 'port') return [[], []];
  const [colour, halo] = kind === 'sea' ? ['#0f2f49', '#a3cbde'] : [undefined, '#fbf5e480'];
  const written = (words: string[]): Figure => {
    const { svg, width } = lettering(words.join(' '), NAME_SIZE, colour, halo);
    // Lifted, so that the tails of y and g stay on the shelf.
    return { svg: at([0, -1.3], svg), width };
  };
  const words = name.replace(/^The (?=.* of )/, '').split(' ');
  const broken = words
    .slice(1)
    .map((_, index) => [words.slice(0, index + 1), words.slice(index + 1)].map(written));
  const whole = [written(words)];
  return [whole, broken.reduce((best, lines) => (widest(lines) < widest(best) ? lines : best), whole)];
}

function stacked(region: Region, lines: Figure[]): Furnished {
  let top = region.seat[1] - (lines.length * HEIGHTS.name + HEIGHTS.emblems + HEIGHTS.forces) / 2;
  const next = (height: number): Shelf => {
    top += height;
    return shelfAt(region, top - height, height);
  };
  const placed = lines.flatMap((line) => placedOn(next(HEIGHTS.name), [line]));
  const name = placed.map((line) => ({ ...line, scale: Math.min(...placed.map(({ scale }) => scale)) }));
  // Nothing is printed in a sea, so its ships lie right under its name.
  return region.area.kind === 'sea'
    ? { ...region, name, forces: next(HEIGHTS.forces), emblems: next(HEIGHTS.emblems) }
    : { ...region, name, emblems: next(HEIGHTS.emblems), forces: next(HEIGHTS.forces) };
}

function furnished(region: Region): Furnished {
  const [whole, broken] = waysToWrite(region.area);
  const onOneLine = stacked(region, whole);
  return onOneLine.name.every(({ scale }) => scale >= LEAST_NAME_SCALE) ? onOneLine : stacked(region, broken);
}

export const furnishedAreasOf = oncePerEdition((edition) => continentOf(edition).regions.map(furnished));
