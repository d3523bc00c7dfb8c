/** How a side shares wounds among its characters. */
import { NUMBERS } from '../../../engine/loose/words.js';
import { ending, type Fork } from '../../../engine/next.js';
import { paragraph } from '../../../language/blocks.js';
import { allOf, counted } from '../../../language/phrases.js';
import { refuse } from '../../../language/refusal.js';
import { nameOf } from '../data/names.js';
import type { Galaxy } from '../game.js';
import type { AskOf } from '../rules/asks.js';
import { best, stillFree, sum } from '../rules/board.js';
import { woundsToKill } from '../rules/character-changes.js';
import { ordersOf, type Order } from '../rules/orders.js';
import { enduranceLeft, holderOf, printedRating } from '../rules/ratings.js';
import type { Board, Character } from '../rules/state.js';
import { writeOrder } from '../words/write.js';
import { decision } from './builder.js';
import { characterPiece, possessionPiece } from './pieces.js';

const woundsDue = (view: Board, { wounds, among }: AskOf<'wounds'>): number =>
  Math.min(wounds, sum(stillFree(view, among).map((who) => woundsToKill(view, who))));

/** Deals the wounds one by one, each to whoever scores highest. Ties go by id. */
function dealWounds(
  view: Board,
  ask: AskOf<'wounds'>,
  score: (who: Character, left: number) => number,
): Order[] {
  const named: string[] = [];
  const taken = (who: Character): number => named.filter((id) => id === who.id).length;
  const among = stillFree(view, ask.among.toSorted());
  for (let due = woundsDue(view, ask); due > 0; due--) {
    const victim = best(
      among.filter((who) => taken(who) < woundsToKill(view, who)),
      (who) => score(who, enduranceLeft(view, who) - taken(who)),
    );
    if (victim) named.push(victim.id);
  }
  return [{ type: 'wound', characters: named.sort() }];
}

const toStrongest = (view: Board, ask: AskOf<'wounds'>): Order[] => dealWounds(view, ask, (_, left) => left);

/** `named` has a character once for each wound. Nobody takes more wounds than would kill him. */
const canTake = (view: Board, who: Character, named: string[]): boolean =>
  named.filter((id) => id === who.id).length <= woundsToKill(view, who);

/** The owner of Norrocks, which can take any one wound of a fight. That wound counts among his. */
const guardedOf = (view: Board, { among }: AskOf<'wounds'>): Character | undefined =>
  view.fight ? holderOf(stillFree(view, among), 'norrocks') : undefined;

/** The same answer, with one of its owner's wounds on Norrocks. */
function onNorrocks(named: string[], owner: string): Order[] {
  return [{ type: 'wound', characters: named.toSpliced(named.indexOf(owner), 1), norrocks: true }];
}

/** A character is chosen once for each wound that he takes. */
function woundsFork(view: Board, ask: AskOf<'wounds'>, named: string[]): Fork<Galaxy> {
  if (named.length === woundsDue(view, ask)) {
    const characters = named.toSorted((a, b) => named.indexOf(a) - named.indexOf(b));
    const owner = guardedOf(view, ask)?.id ?? '';
    const shielding = {
      piece: possessionPiece('using', 'norrocks'),
      follow: () => ending<Galaxy>(onNorrocks(characters, owner)),
    };
    return { branches: named.includes(owner) ? [shielding] : [], answer: [{ type: 'wound', characters }] };
  }
  const branches = stillFree(view, ask.among)
    .filter((who) => canTake(view, who, [...named, who.id]))
    .map((who) => ({ piece: characterPiece(who), follow: () => woundsFork(view, ask, [...named, who.id]) }));
  return { branches, answer: null };
}

const MOST_EACH = 3;

export const wounds = decision<'wounds'>({
  title: () => 'who takes the wounds',
  prompt: (view, ask) => [
    paragraph(
      `Share ${counted(woundsDue(view, ask), 'wound')} among ${allOf(stillFree(view, ask.among).map((who) => `${nameOf(who.id)} (${enduranceLeft(view, who)} Endurance left)`))}.`,
    ),
  ],
  check(view, ask, answer) {
    const lines = ordersOf(answer, 'wound');
    const guarded = lines.filter(({ norrocks }) => norrocks).map(() => guardedOf(view, ask)?.id ?? '');
    const named = [...lines.flatMap(({ characters }) => characters), ...guarded];
    const among = stillFree(view, ask.among);
    const fits = (id: string): boolean => among.some((who) => who.id === id && canTake(view, who, named));
    if (guarded.length <= 1 && named.length === woundsDue(view, ask) && named.every(fits)) return 'complete';
    return refuse(
      `Share exactly ${counted(woundsDue(view, ask), 'wound')} among ${allOf(among.map((who) => `${nameOf(who.id)} (at most ${woundsToKill(view, who)})`))}.`,
    );
  },
  offer(view, ask) {
    const ways = [
      toStrongest(view, ask),
      ...ask.among.map((id) => dealWounds(view, ask, (who, left) => (who.id === id ? Infinity : left))),
    ];
    const owner = guardedOf(view, ask)?.id ?? '';
    const shares = ways
      .flatMap((way) => ordersOf(way, 'wound'))
      .find(({ characters }) => characters.includes(owner));
    if (shares) ways.push(onNorrocks(shares.characters, owner));
    return [...new Map(ways.map((way) => [way.map(writeOrder).join(), way])).values()];
  },
  forced(view, ask) {
    const among = stillFree(view, ask.among);
    const isAlone = among.length === 1 && !(guardedOf(view, ask) && view.known.includes('norrocks'));
    return isAlone || ask.wounds >= sum(among.map((who) => woundsToKill(view, who)))
      ? toStrongest(view, ask)
      : null;
  },
  stock: (view, ask, standing) =>
    standing?.policy === 'weakest'
      ? dealWounds(view, ask, (who, left) => (left > 1 ? 100 : 0) - printedRating(who.id, 'combat'))
      : toStrongest(view, ask),
  firstFork: (view, ask) => woundsFork(view, ask, []),
  vocabulary: () => ({
    verbs: 'wound, take, hit, give, put, damage, go, can take, absorb, soak',
    alone: '1 each, split, share',
    context: '1 each, split, share, between',
    contradicts: (pieces, words) => words.includes('each') && new Set(pieces.map(({ id }) => id)).size < 2,
    guessed: ['character'],
    counted: ['character'],
    collectives: NUMBERS.slice(1, MOST_EACH + 1).map((word, below) => ({
      nouns: `${word} each, ${below + 1} each`,
      includes: ({ kind }) => kind === 'character',
      spell: ({ name }) => `${below + 1} on ${name}`,
    })),
  }),
});
