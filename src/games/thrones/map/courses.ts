/** Finds each arrow a way from inside one area to inside another, as clear as can be of all that stands there. */
import { MAP_HEIGHT, MAP_WIDTH, type Point } from './chart.js';
import { type Region, roomIn } from './continent.js';
import { besideMiddle, between, distance } from './outlines.js';
import type { Placed } from './shelves.js';

export interface End {
  region: Region;
  contents: Placed[];
}

const GRID = 11;
/** How far from its area's seat an arrow may start or end, in steps of the grid. */
const REACH = { across: 8, down: 5 };
const CLEAR_OF_BORDER = 9;
const SHORTEST = 62;
const ENDS_TRIED = 10;
const BENDS = [0.12, -0.12, 0.3, -0.3];
const CELL = 6;

export function curve(from: Point, to: Point, bend: number, step = 4): Point[] {
  const pull = besideMiddle(from, to, bend);
  const steps = Math.max(1, Math.ceil(distance(from, to) / step));
  return Array.from({ length: steps + 1 }, (_, index) =>
    between(between(from, pull, index / steps), between(pull, to, index / steps), index / steps),
  );
}

const interiors = new WeakMap<Region, Point[]>();

/** The points of a grid that lie well inside an area. */
function interiorOf(region: Region): Point[] {
  const known = interiors.get(region);
  if (known) return known;
  const [seatX, seatY] = region.seat;
  const points: Point[] = [];
  for (let row = -REACH.down; row <= REACH.down; row += 1) {
    const y = seatY + row * GRID;
    const [left, right] = roomIn(region, y - CLEAR_OF_BORDER, 2 * CLEAR_OF_BORDER) ?? [Infinity, -Infinity];
    for (let column = -REACH.across; column <= REACH.across; column += 1) {
      const x = seatX + column * GRID;
      if (x - left > CLEAR_OF_BORDER && right - x > CLEAR_OF_BORDER) points.push([x, y]);
    }
  }
  interiors.set(region, points);
  return points;
}

const cellAt = (x: number, y: number): number => Math.round(y / CELL) * 1000 + Math.round(x / CELL);

/** Serves one map: it remembers the arrows that it has laid, and keeps later ones off them. */
export class Pathfinder {
  private readonly taken = new Set<number>();

  constructor(areas: End[]) {
    for (const { middle, figure, scale, height } of areas.flatMap(({ contents }) => contents))
      this.take(middle, (figure.width * scale) / 2 + 3, height / 2 + 2);
  }

  between(from: End, to: End): Point[] {
    let best = { cost: Infinity, tail: from.region.seat, tip: to.region.seat, bend: 0 };
    const tips = this.ends(to.region, from.region.seat, 100);
    for (const [tail, tailCost] of this.ends(from.region, to.region.seat, 25)) {
      for (const [tip, tipCost] of tips) {
        const least = tailCost + tipCost + 4 * Math.max(0, SHORTEST - distance(tail, tip));
        for (const bend of BENDS) {
          if (least >= best.cost) break;
          const hidden = curve(tail, tip, bend, 10).filter((point) => this.hides(point)).length;
          const cost = least + 20 * hidden + 60 * Math.abs(bend);
          if (cost < best.cost) best = { cost, tail, tip, bend };
        }
      }
    }
    const course = curve(best.tail, best.tip, best.bend);
    for (const point of course) this.take(point, CELL, CELL);
    return course;
  }

  /** Good places for an end, with their costs: in the open, near the seat, and on the side of the other end. */
  private ends(region: Region, other: Point, costIfHidden: number): [Point, number][] {
    const costed = interiorOf(region).map((point): [Point, number] => {
      const [x, y] = point;
      const around = [cellAt(x, y), cellAt(x - 7, y), cellAt(x + 7, y), cellAt(x, y - 7), cellAt(x, y + 7)];
      const hidden = around.filter((cell) => this.taken.has(cell)).length / around.length;
      return [
        point,
        costIfHidden * hidden + 0.5 * distance(point, other) + 0.55 * distance(point, region.seat),
      ];
    });
    // The best places crowd together, so take them from all round the seat.
    const bySide = new Map<number, [Point, number]>();
    for (const end of costed.sort((one, two) => one[1] - two[1])) {
      const [[x, y]] = end;
      const side = Math.round(Math.atan2(y - region.seat[1], x - region.seat[0]) * 3);
      if (!bySide.has(side)) bySide.set(side, end);
    }
    return [...bySide.values()].slice(0, ENDS_TRIED);
  }

  private hides([x, y]: Point): boolean {
    return Math.min(x, y, MAP_WIDTH - x, MAP_HEIGHT - y) < CELL || this.taken.has(cellAt(x, y));
  }

  private take([x, y]: Point, halfWidth: number, halfHeight: number): void {
    for (let down = -halfHeight; down <= halfHeight; down += CELL)
      for (let across = -halfWidth; across <= halfWidth; across += CELL)
        this.taken.add(cellAt(x + across, y + down));
  }
}
