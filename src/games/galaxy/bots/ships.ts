/** Where the steady Rebel's ships start in the larger games, and who flies them. */
import { isRefusal } from '../../../language/refusal.js';
import { isSovereign } from '../data/characters.js';
import { isEnviron, planetOf } from '../data/places.js';
import type { Side } from '../data/sides.js';
import type { AskOf } from '../rules/asks.js';
import { best, freeAt, freeOf, levelOf, planetAt, watches } from '../rules/board.js';
import { tryGroups } from '../rules/groups.js';
import { partyOf, unplaced } from '../rules/muster/placement.js';
import type { Order } from '../rules/orders.js';
import { flightsOf, ratingOf, shipOf } from '../rules/ratings.js';
import type { Board } from '../rules/state.js';

/** Where they may, all ships but the clumsiest start on a Rebel planet, so that they take off unscanned. */
export function shipPlacings(view: Board, { seat, base }: AskOf<'deploy'>): Order[] {
  if (seat !== 'rebel' || base) return [];
  return flightsOf(view, unplaced(view, seat))
    .slice(0, -1)
    .flatMap(({ holder }): Order[] => {
      const places = partyOf(view, holder)?.places ?? [];
      const at = places.find((each) => planetAt(view, planetOf(each)).politics === 'rebel');
      const isSafer =
        at !== undefined && places.some((each) => isEnviron(each) && watches(view, planetOf(each), seat));
      return isSafer ? [{ type: 'place', at, characters: [holder.id], units: [] }] : [];
    });
}

/** A Rebel ship is flown by its holder, so it goes to the best navigator of his stack who has none. */
function handOvers(view: Board): Order[] {
  const takers = new Set<string>();
  return freeOf(view, 'rebel').flatMap((holder): Order[] => {
    const item = shipOf(holder);
    if (!item) return [];
    const mates = freeAt(view, 'rebel', holder.at).filter(
      (who) =>
        who.withTroops === holder.withTroops && !shipOf(who) && !isSovereign(who.id) && !takers.has(who.id),
    );
    const pilot = best([holder, ...mates], (who) => ratingOf(view, who, 'navigation')) ?? holder;
    takers.add(pilot.id);
    return pilot === holder ? [] : [{ type: 'give', item, to: pilot.id }];
  });
}

/** The side's mission groups, after any ships have changed hands. */
export function withHandOvers(view: Board, side: Side, groups: Order[]): Order[] {
  const gifts = side === 'rebel' && levelOf(view).fleets ? handOvers(view) : [];
  const isLegal = gifts.length > 0 && !isRefusal(tryGroups(view, side, [...gifts, ...groups]));
  return isLegal ? [...gifts, ...groups] : groups;
}
