import { LRUCache } from 'lru-cache';

/** Several times the planets of the galaxy. */
const MOST_PARTS = 256;

/** Draws a part only once for the same plain data. From one tap to the next, most of the galaxy stays as it is. */
export function remembered<Data extends unknown[], Part extends object>(
  draw: (...data: Data) => Part,
): (...data: Data) => Part {
  const parts = new LRUCache<string, Part>({ max: MOST_PARTS });
  return (...data) => {
    const key = JSON.stringify(data);
    const part = parts.get(key) ?? draw(...data);
    parts.set(key, part);
    return part;
  };
}
