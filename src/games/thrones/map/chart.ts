/** The form in which the continent is written down. */

export type Point = readonly [x: number, y: number];

/**
 * The line between two areas, as points: "455,72 462,105". An area's outline is its borders laid end to end, so
 * borders that meet must end in the very same point. A river parts two areas that the rules keep apart.
 */
export type Border = readonly [one: string, other: string, points: string, river?: 'river'];

export interface Chart {
  borders: readonly Border[];
  /** The middle of each area's name and pieces. A port is a harbour drawn around this point, across the coast. */
  seats: Readonly<Record<string, Point>>;
}

/** The far side of a border that runs along the edge of the map. */
export const EDGE = 'edge';
/** Land that is drawn, but is no area. */
export const BEYOND = 'beyond-the-wall';

export const MAP_WIDTH = 1080;
export const MAP_HEIGHT = 1440;
