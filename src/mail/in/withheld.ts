import type { Waiting } from './folder.js';

const TRIES = 3;
const REST_MS = 60_000;

const keyOf = ({ folder, uidValidity, uid }: Waiting): string => `${uidValidity} ${uid} ${folder}`;

/** Mails that the server lists and does not hand over. Each is asked for alone, and after three tries only now and then. */
export class Withheld {
  private readonly suspects = new Map<string, { tries: number; at: number }>();

  isSuspect(mail: Waiting): boolean {
    return this.suspects.has(keyOf(mail));
  }

  /** Whether the mails behind it go first for now. */
  isResting(mail: Waiting): boolean {
    const { tries = 0, at = 0 } = this.suspects.get(keyOf(mail)) ?? {};
    return tries >= TRIES && Date.now() - at < REST_MS;
  }

  /** A download of several mails does not say which one it failed on, so only a lone mail uses up a try. */
  failed(mails: Waiting[]): void {
    for (const key of mails.map(keyOf)) {
      const tries = (this.suspects.get(key)?.tries ?? 0) + (mails.length === 1 ? 1 : 0);
      this.suspects.set(key, { tries, at: Date.now() });
    }
  }

  came(mail: Waiting): void {
    this.suspects.delete(keyOf(mail));
  }
}
