/** Tells which outlines of a map may lie on top of each other. */
import { LRUCache } from 'lru-cache';

export interface Bounds {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

const EVERYWHERE: Bounds = { left: -Infinity, top: -Infinity, right: Infinity, bottom: Infinity };

function boundsOfRing(ring: string): Bounds {
  const bounds = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  let [x, y] = [0, 0];
  for (const [, command, text = ''] of ring.matchAll(/([Mlhv])([^Mlhv]*)/g)) {
    const numbers = text.match(/-?\d*\.?\d+/g) ?? [];
    for (const [at, number] of numbers.entries()) {
      const isDown = command === 'v' || (command !== 'h' && at % 2 === 1);
      if (isDown) y += Number(number);
      else x += Number(number);
      if (!isDown && command !== 'h') continue;
      [bounds.left, bounds.right] = [Math.min(bounds.left, x), Math.max(bounds.right, x)];
      [bounds.top, bounds.bottom] = [Math.min(bounds.top, y), Math.max(bounds.bottom, y)];
    }
  }
  return bounds;
}

/** A box around each ring. Only rings of straight steps from one point are measured: any other may lie anywhere. */
const boundsOfRings = (outline: string): Bounds[] =>
  outline
    .split(/(?=M)/)
    .map((ring) => (/^M[-\d.]+,[-\d.]+ ?[lhv][-\d., lhv]*Z$/.test(ring) ? boundsOfRing(ring) : EVERYWHERE));

const MOST_OUTLINES = 2_000;
const measured = new LRUCache<string, Bounds[]>({ max: MOST_OUTLINES, memoMethod: boundsOfRings });

export const boundsOf = (outline: string): Bounds[] => measured.memo(outline);

export const overlap = (one: Bounds, other: Bounds): boolean =>
  one.left < other.right && other.left < one.right && one.top < other.bottom && other.top < one.bottom;
