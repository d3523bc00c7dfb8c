import { createHash, createHmac } from 'node:crypto';

export interface Random {
  /** A whole number from 0 to `bound - 1`, each as likely. */
  below(bound: number): number;
  pick<Item>(items: readonly Item[]): Item;
  /** A shuffled copy. */
  shuffle<Item>(items: readonly Item[]): Item[];
}

/** A game's secret seed (64 hex digits), and how many numbers each purpose has drawn from it. */
export interface Chance {
  seed: string;
  drawn: Record<string, number>;
}

/** SHA-256 of the text as it is printed, so that `printf SEED | sha256sum` checks it. */
export const hashOf = (text: string): string => createHash('sha256').update(text).digest('hex');

let lastKey = { seed: '', bytes: Buffer.alloc(0) };

/** A game draws many numbers in a row, so its seed is decoded only once. */
function keyOf(seed: string): Buffer {
  if (lastKey.seed !== seed) lastKey = { seed, bytes: Buffer.from(seed, 'hex') };
  return lastKey.bytes;
}

/** Draw n of a purpose is the first 48 bits of HMAC-SHA256(seed, "purpose:n"), modulo the bound. */
export function randomFor(chance: Chance, purpose: string): Random {
  function below(bound: number): number {
    if (bound < 1) throw new RangeError(`There is nothing to choose from for ${purpose}.`);
    if (bound === 1) return 0;
    const draw = chance.drawn[purpose] ?? 0;
    chance.drawn[purpose] = draw + 1;
    // A digest is quicker to make as text than as a buffer.
    const digest = createHmac('sha256', keyOf(chance.seed)).update(`${purpose}:${draw}`).digest('hex');
    return parseInt(digest.slice(0, 12), 16) % bound;
  }
  return {
    below,
    pick: <Item>(items: readonly Item[]): Item => items[below(items.length)] as Item,
    shuffle<Item>(items: readonly Item[]): Item[] {
      const rest = [...items];
      return items.map(() => rest.splice(below(rest.length), 1)[0] as Item);
    },
  };
}
