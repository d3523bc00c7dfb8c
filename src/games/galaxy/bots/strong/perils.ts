/** How many characters a group can expect to lose to each action card that is drawn. */
import { CARD_NUMBERS } from '../../data/action-cards.js';
import { creature } from '../../data/creatures.js';
import { planetOf } from '../../data/places.js';
import { environ } from '../../data/planets.js';
import { enemyOf, type Side } from '../../data/sides.js';
import { controllerOf, inRevolt } from '../../rules/board.js';
import type { Board, Character } from '../../rules/state.js';
import { squadThreat, victimsOf } from '../hazards.js';
import { cardsBringing } from './card-odds.js';

/** Only the first creature of an environ attacks, and bad weather may have ended the searches. */
const COUNTING = { creatures: 0.8, searches: 0.8 };

export function victimsPerCard(board: Board, side: Side, at: string, team: Character[]): number {
  const { terrain, locals, creature: native } = environ(at);
  const planet = planetOf(at);
  const isHostile = controllerOf(board, planet) === enemyOf(side);
  const cards = (effect: Parameters<typeof cardsBringing>[0]): number => cardsBringing(effect, terrain);
  const met = (id: string): number => victimsOf(board, team, creature(id));
  const robots = (): number =>
    isHostile
      ? cards('creature-or-robot') * met('sentry-robot') +
        cards('creature-or-robots') * met('two-sentry-robots')
      : 0;
  const beasts = native
    ? (cards('creature') + cards('creature-or-robot') + cards('creature-or-robots')) * met(native)
    : robots();
  const mobs =
    side === 'rebel' && inRevolt(board, planet) ? 0 : cards('locals') * victimsOf(board, team, locals);
  const { victims, finds } = squadThreat(board, side, at, team);
  const squads = victims * (COUNTING.searches * cards('search') * finds + (isHostile ? cards('patrol') : 0));
  return (COUNTING.creatures * beasts + mobs + squads) / CARD_NUMBERS.length;
}
