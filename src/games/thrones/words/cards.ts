/** Cards in a few words. */
import { counted } from '../../../language/phrases.js';
import { editionOf, entry, secondEdition } from '../data/edition.js';
import { cardName } from '../data/names.js';
import type { CardId, HouseCard } from '../data/shape.js';
import type { Board } from '../rules/state.js';

const iconsOf = ({
  swords,
  forts,
  skulls = 0,
}: {
  swords: number;
  forts: number;
  skulls?: number;
}): string[] =>
  Object.entries({ sword: swords, fort: forts, skull: skulls }).flatMap(([icon, count]) =>
    count ? [counted(count, icon)] : [],
  );

/** "strength 3, 2 forts" */
export const cardText = (card: HouseCard): string =>
  [`strength ${card.strength}`, ...iconsOf(card)].join(', ') + (card.effect ? `. ${card.effect.text}` : '');

/** "Eddard Stark 3, Robb Stark 2" */
export const handText = (board: Board, cards: readonly CardId[]): string =>
  cards.map((card) => `${cardName(card)} ${editionOf(board).card(card).strength}`).join(', ');

/** "+1 with 1 sword" */
export function tideText(id: string): string {
  const tide = entry(secondEdition.data.tides, id);
  return [`+${tide.strength}`, ...iconsOf(tide)].join(' with ');
}
