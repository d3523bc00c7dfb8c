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

/** Visits each run of pixels of one colour. */
function eachRun(colours: Int32Array, visit: (colour: number, from: number, to: number) => void): void {
  for (let from = 0, to = 0; from < colours.length; from = to) {
    const colour = colours[from] ?? 0;
    while (to < colours.length && colours[to] === colour) to += 1;
    visit(colour, from, to);
  }
}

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
      const distance = (shade.red - red) ** 2 + (shade.green - green) ** 2 + (shade.blue - blue) ** 2;
      if (distance < shade.distance) Object.assign(shade, { entry, distance });
      if (shade.distance * shade.pixels <= worst) continue;
      worst = shade.distance * shade.pixels;
      next = shade;
    }
  }
  return chosen;
}

/** @param rgba four bytes a pixel, at an offset that is a multiple of four */
export function paletted(rgba: Uint8Array, most: number): Paletted {
  const colours = new Int32Array(rgba.buffer, rgba.byteOffset, rgba.length / 4);
  const shades = new Map<number, Shade>();
  eachRun(colours, (colour, from, to) => {
    const known = shades.get(colour);
    if (known) known.pixels += to - from;
    else {
      const [red = 0, green = 0, blue = 0] = rgba.subarray(4 * from, 4 * from + 3);
      shades.set(colour, { red, green, blue, pixels: to - from, entry: 0, distance: Infinity });
    }
  });
  const chosen = choose([...shades.values()], most);
  const entries = new Uint8Array(colours.length);
  eachRun(colours, (colour, from, to) => {
    const entry = shades.get(colour)?.entry ?? 0;
    for (let at = from; at < to; at += 1) entries[at] = entry;
  });
  return { palette: Uint8Array.from(chosen.flatMap(({ red, green, blue }) => [red, green, blue])), entries };
}
