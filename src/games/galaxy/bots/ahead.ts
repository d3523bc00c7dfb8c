/** What the steady bot orders in advance. */
import type { Held } from '../../../engine/ruleset.js';
import { isRefusal } from '../../../language/refusal.js';
import { isEnviron } from '../data/places.js';
import type { Side } from '../data/sides.js';
import type { Galaxy } from '../game.js';
import { levelOf, placesHolding } from '../rules/board.js';
import { isContested } from '../rules/military.js';
import type { Order } from '../rules/orders.js';
import type { Board, View } from '../rules/state.js';
import { tryAnyMoves } from '../rules/trials.js';
import { writeOrder } from '../words/write.js';
import { steadyGroups } from './assignments.js';
import { steadyAttacks } from './attacks.js';
import { withHandOvers } from './ships.js';

/** A jump that drifts spoils the groups that were sent ahead, so the environs are resolved by a standing order. */
const STANDING = ['ALWAYS RESOLVE ALL'];

const answerLines = (orders: Order[]): string[] =>
  orders.length > 0 ? [...orders.map(writeOrder), 'DONE'] : [];

function attacksOn(board: Board, seat: Side): Order[] {
  const places = placesHolding(board, board.units).filter((at) => isEnviron(at) && isContested(board, at));
  return places.length > 0 ? steadyAttacks(board, { kind: 'attack', seat, places, uprising: false }) : [];
}

/** With its moves it sends the attacks and missions that it would choose if all went well. */
export function ahead(view: View, _seat: string, { answering, standing }: Held<Galaxy>): string[] {
  if (answering?.ask.kind !== 'move') return [];
  const { seat } = answering.ask;
  const board = tryAnyMoves(view, seat, answering.answer);
  if (isRefusal(board)) return [];
  const moved = { ...board, groups: [] };
  const missions = answerLines(withHandOvers(moved, seat, steadyGroups(moved, seat)));
  if (!levelOf(view).fleets) return missions.length > 0 ? [...missions, 'RESOLVE ALL'] : [];
  return [...answerLines(attacksOn(board, seat)), ...missions, ...(standing.length > 0 ? [] : STANDING)];
}
