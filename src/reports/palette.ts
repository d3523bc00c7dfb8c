/**
 * Reduces an opaque picture to a palette. A map is a few flat colours and their blurred edges, so this looks at each
 * colour once. libimagequant looks at each pixel, and takes four times as long and 25 MB for it.
 */

export interface Paletted {
  /** Red, green and blue of each entry. */
  palette: Uint8Array;
  /** An entry for each pixel. */
  entries: Uint8Array;
}

interface Shade {
  red: number;
  green: number;
  blue: number;
  pixels: number;
  /** The nearest entry so far, and the square of the distance to it. */
  entry: number;
  distance: number;
}

const squared = (value: number): number => value * value;
const BEYOND_ALL = 3 * squared(256);

/** The commonest shade, and then each time the one that is worst served: most pixels, furthest from any entry. */
function choose(shades: Shade[], most: number): Shade[] {
  const chosen: Shade[] = [];
  let [next] = shades.sort((a, b) => b.pixels - a.pixels);
  while (next && chosen.length < most) {
    const { red, green, blue } = next;
    const entry = chosen.push(next) - 1;
    let worst = 0;
    next = undefined;
    for (const shade of shades) {
      const distance = squared(shade.red - red) + squared(shade.green - green) + squared(shade.blue - blue);
      if (distance < shade.distance) {
        shade.entry = entry;
        shade.distance = distance;
      }
      if (shade.distance * shade.pixels <= worst) continue;
      worst = shade.distance * shade.pixels;
      next = shade;
    }
  }
  return chosen;
}

/** Where the run of one colour ends that starts at `from`. */
function endOfRun(colours: Int32Array, from: number): number {
  const colour = colours[from];
  let to = from + 1;
  while (to < colours.length && colours[to] === colour) to += 1;
  return to;
}

function shadesOf(rgba: Uint8Array, colours: Int32Array): Map<number | undefined, Shade> {
  const shades = new Map<number | undefined, Shade>();
  for (let from = 0, to; from < colours.length; from = to) {
    to = endOfRun(colours, from);
    const known = shades.get(colours[from]);
    if (known) known.pixels += to - from;
    else {
      const [red = 0, green = 0, blue = 0] = rgba.subarray(4 * from, 4 * from + 3);
      shades.set(colours[from], { red, green, blue, pixels: to - from, entry: 0, distance: BEYOND_ALL });
    }
  }
  return shades;
}

/** @param rgba four bytes a pixel, at an offset that is a multiple of four */
export function paletted(rgba: Uint8Array, most: number): Paletted {
  const colours = new Int32Array(rgba.buffer, rgba.byteOffset, rgba.length / 4);
  const shades = shadesOf(rgba, colours);
  const chosen = choose([...shades.values()], most);
  const entries = new Uint8Array(colours.length);
  for (let at = 0; at < colours.length;) {
    const entry = shades.get(colours[at])?.entry ?? 0;
    for (const to = endOfRun(colours, at); at < to; at += 1) entries[at] = entry;
  }
  return { palette: Uint8Array.from(chosen.flatMap(({ red, green, blue }) => [red, green, blue])), entries };
}
