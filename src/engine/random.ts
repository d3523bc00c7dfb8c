import { hash } from 'node:crypto';
import sha256 from 'fast-sha256';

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
export const hashOf = (text: string): string => hash('sha256', text);

let keyed: { seed: string; hmac: sha256.HMAC } | undefined;
const digest = Buffer.alloc(sha256.digestLength);

/** A game draws many numbers in a row. Unlike Node's own HMAC, this one takes its key only once for them all. */
function first48Bits(seed: string, message: string): number {
  if (keyed?.seed !== seed) keyed = { seed, hmac: new sha256.HMAC(Buffer.from(seed, 'hex')) };
  keyed.hmac.reset().update(Buffer.from(message)).finish(digest);
  return digest.readUIntBE(0, 6);
}

/** Draw n of a purpose is the first 48 bits of HMAC-SHA256(seed, "purpose:n"), modulo the bound. */
export function randomFor(chance: Chance, purpose: string): Random {
  function below(bound: number): number {
    if (bound < 1) throw new RangeError(`There is nothing to choose from for ${purpose}.`);
    if (bound === 1) return 0;
    const draw = chance.drawn[purpose] ?? 0;
    chance.drawn[purpose] = draw + 1;
    return first48Bits(chance.seed, `${purpose}:${draw}`) % bound;
  }
  return randomBy(below);
}

/** Picks and shuffles by this source of numbers. */
export function randomBy(below: Random['below']): Random {
  return {
    below,
    pick: <Item>(items: readonly Item[]): Item => items[below(items.length)] as Item,
    shuffle<Item>(items: readonly Item[]): Item[] {
      const rest = [...items];
      return items.map(() => rest.splice(below(rest.length), 1)[0] as Item);
    },
  };
}
