/** What each card's text does to a fight's arithmetic, found by weighing the fight with the text and without it. */
import { concatMap } from '../../../engine/concat-map.js';
import { withFields } from '../../../engine/with-fields.js';
import { editionOf } from '../data/edition.js';
import type { CardId, House } from '../data/shape.js';
import { sidesOf } from './board.js';
import type { Board, Fight } from './state.js';
import { effectOf, forceOf, isBattle } from './strength.js';

const TERMS = ['units', 'order', 'support', 'cardStrength', 'swords', 'forts'] as const;

/** Because of `card`, this term of the house's force is `now`, and not `was`. */
export interface Adjustment {
  card: CardId;
  house: House;
  term: (typeof TERMS)[number];
  was: number;
  now: number;
}

export function adjustmentsIn(board: Board, fight: Fight): Adjustment[] {
  const madeBy = (card: CardId, otherBoard: Board, otherFight: Fight): Adjustment[] =>
    concatMap(sidesOf(fight), (house) => {
      const [was, now] = [forceOf(otherBoard, otherFight, house), forceOf(board, fight, house)];
      const changed = TERMS.filter((term) => was[term] !== now[term]);
      return changed.map((term) => ({ card, house, term, was: was[term], now: now[term] }));
    });
  const byWesterosCards = board.inForce
    .filter((card) => editionOf(board).westerosCard(card).idleInSupport)
    .flatMap((card) => madeBy(card, { ...board, inForce: board.inForce.filter((id) => id !== card) }, fight));
  if (!isBattle(fight)) return byWesterosCards;
  const byHouseCards = concatMap(sidesOf(fight), (house) => {
    const card = fight.cards[house];
    const changesTheSum = card && effectOf(board, fight, house)?.timing === 'strength';
    return changesTheSum ? madeBy(card, board, withFields(fight, { voided: card })) : [];
  });
  return [...byWesterosCards, ...byHouseCards];
}
