import type { Random } from '../../../engine/random.js';
import type { Bot } from '../../../engine/ruleset.js';
import { RATINGS } from '../data/characters.js';
import { planetOf } from '../data/places.js';
import { environ } from '../data/planets.js';
import { enemyOf, type Side } from '../data/sides.js';
import { isUnitType, UNITS } from '../data/units.js';
import { pass } from '../decisions/answers.js';
import { searches } from '../decisions/search.js';
import { decisionOn } from '../decisions/index.js';
import { cashable, cashing } from '../decisions/draw.js';
import { strongestReactions } from '../decisions/react.js';
import type { Galaxy } from '../game.js';
import { drawingOf, runningGroups } from '../rules/action-events.js';
import type { Ask, Search } from '../rules/asks.js';
import { best, captivesAt, character, levelOf, looseAt, loyaltyTo, sum, unitsAt } from '../rules/board.js';
import type { Order } from '../rules/orders.js';
import { enduranceLeft, printedRating, totalRating } from '../rules/ratings.js';
import { completeDeployment } from '../rules/set-up.js';
import type { Board, Group, View } from '../rules/state.js';
import { ahead } from './ahead.js';
import { steadyGroups } from './assignments.js';
import { steadyAttacks, steadySpaceAttacks } from './attacks.js';
import { steadyMoves } from './moves.js';
import { steadyOperations } from './operations/index.js';
import { steadySpending } from './operations/purchases.js';
import { shipPlacings, withHandOvers } from './ships.js';

/** Prefers planets near unrest and environs with few units. A random term keeps the enemy from predicting it. */
function deployment(view: Board, side: Side, random: Random): Order[] {
  return completeDeployment(view, side, [], (places, board) =>
    best(
      places,
      (at) => loyaltyTo(board, 'rebel', planetOf(at)) - unitsAt(board, side, at).length + random.below(3),
    ),
  );
}

function outmatches(view: Board, side: Side, { at, by }: Search): boolean {
  const combat = (of: Side): number => totalRating(view, looseAt(view, of, at), 'combat');
  return by === 'units' || combat(side) >= combat(enemyOf(side)) + 2;
}

/**
 * Cashes in once the letters would shift loyalty to the end of its track. A coup with two letters cashes in
 * before an event can abort it.
 */
function shouldCash(view: Board, group: Group): boolean {
  const { letter, letters, side, place } = group;
  if (letter !== 'D' && letter !== 'C') return false;
  const waiting = runningGroups(view).length > 1 || drawingOf(view).drawn < environ(place).size;
  return loyaltyTo(view, side, planetOf(place)) + letters >= 2 || (letter === 'C' && letters >= 2 && waiting);
}

const talent = (id: string): number => sum(RATINGS.map((rating) => printedRating(id, rating)));

function resultWorth(view: Board, target: string, found: string | null): number {
  if (target === 'pdb') return 0;
  if (isUnitType(target)) return UNITS[target].cost;
  return found ? enduranceLeft(view, character(view, target)) : talent(target);
}

function answer(view: View, ask: Ask, random: Random): Order[] {
  const { seat } = ask;
  switch (ask.kind) {
    case 'deploy':
      return levelOf(view).fleets
        ? decisionOn(ask).fallback(view, ask, shipPlacings(view, ask))
        : deployment(view, seat, random);
    case 'move':
      if (!ask.segment) return steadyMoves(view, seat);
      return ask.segment === 'movement' ? steadyOperations(view, seat) : (ask.planned ?? []);
    case 'spend':
      return steadySpending(view, seat);
    case 'groups':
      return withHandOvers(view, seat, steadyGroups(view, seat));
    case 'react': {
      const lines = strongestReactions(view, seat).filter(
        (line) =>
          line.type === 'react' &&
          captivesAt(view, enemyOf(seat), line.from ?? '').length === 0 &&
          unitsAt(view, enemyOf(seat), line.from ?? '').length === 0,
      );
      return lines.length > 0 ? lines : pass('react');
    }
    case 'attack':
      return steadyAttacks(view, ask);
    case 'space':
      return steadySpaceAttacks(view, ask);
    case 'search':
      return searches(
        ask,
        ask.hunts.filter((hunt) => outmatches(view, seat, hunt)),
      );
    case 'draw':
      return cashing(cashable(view).filter((group) => shouldCash(view, group)));
    case 'result': {
      const outcome = best(
        ask.outcomes,
        ({ target, lesser }) => resultWorth(view, target, ask.found) - Number(lesser ?? false),
      );
      return outcome ? [{ type: 'choose', ...outcome }] : [];
    }
    case 'victim':
      return [{ type: 'sacrifice', character: best(ask.among, (id) => -talent(id)) ?? '' }];
    default:
      return decisionOn(ask).fallback(view, ask, []);
  }
}

export const steady: Bot<Galaxy> = { answer, ahead };
