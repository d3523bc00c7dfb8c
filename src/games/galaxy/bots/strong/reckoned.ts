/** The answers that `strong` works out from the odds. Rollouts would need too many cards and dice to tell them apart. */
import { isRefusal } from '../../../../language/refusal.js';
import { planetOf } from '../../data/places.js';
import { enemyOf, type Side } from '../../data/sides.js';
import { pass } from '../../decisions/answers.js';
import { openFronts } from '../../decisions/attack.js';
import type { Ask, AskOf } from '../../rules/asks.js';
import { canAssault } from '../../rules/battle-odds.js';
import { best, idsOf, levelOf, strengthOf, unitsAt, unitsOf } from '../../rules/board.js';
import { groupOf, tryGroups } from '../../rules/groups.js';
import type { Order } from '../../rules/orders.js';
import type { Board, Character } from '../../rules/state.js';
import type { Battle } from '../../rules/tasks.js';
import { groupWith, lineFor } from '../assignments.js';
import { exchangeOf } from '../attacks.js';
import { withHandOvers } from '../ships.js';
import { battleWorth, bestLeader, ledBy } from './battles.js';
import type { Evaluation } from './evaluation.js';
import { changeTo, troopPayoff } from './payoffs.js';
import { factsOf } from './valuation.js';

/** What is lost if a leader leaves a group whose mission is still to come or under way. */
const DESERTION = 0.5;
/** What a working PDB is worth for the ships and troops that it stops. */
const PDB_GUARD = 0.3;
/** An attack must be expected to gain this much. */
const LEAST_GAIN = 0.2;

/** A line that the rules refuse is left out. */
function groups(evaluation: Evaluation, view: Board, side: Side): Order[] {
  const lines = evaluation
    .missions(view)
    .flatMap(({ ventures }) => ventures)
    .map(({ at, letter, members }) => lineFor(view, groupWith(view, side, at, letter, idsOf(members))));
  const legal = lines.reduce<Order[]>(
    (kept, line) => (isRefusal(tryGroups(view, side, [...kept, line])) ? kept : [...kept, line]),
    [],
  );
  return withHandOvers(view, side, legal);
}

/** A leader runs no mission, which costs nothing in the enemy's turn. */
function missedBy(evaluation: Evaluation, board: Board, leader: Character): number {
  if (leader.side !== board.active) return 0;
  if (board.phase === 'missions') return groupOf(board, leader.id)?.status === 'pending' ? DESERTION : 0;
  const worth = (each: Board): number => evaluation.missionsOn(each, planetOf(leader.at)).worth;
  return worth(board) - worth(ledBy(board, leader));
}

/** A battle's worth to a side, with its best leader in command if that pays. */
export function commanded(
  evaluation: Evaluation,
  board: Board,
  side: Side,
  battle: Battle,
): { worth: number; leader?: Character } {
  const unled = battleWorth(evaluation.valuation, board, side, battle);
  const leader = bestLeader(board, side, battle.at);
  if (!leader) return { worth: unled };
  const led = battleWorth(evaluation.valuation, ledBy(board, leader), side, battle);
  const worth = led > unled ? led - missedBy(evaluation, board, leader) : led;
  return worth > unled ? { worth, leader } : { worth: unled };
}

/** What the side can expect if it does not attack: the enemy then may, if he is yet to be asked and the odds suit him. */
export function worthOfWaiting(
  evaluation: Evaluation,
  board: Board,
  side: Side,
  { at, uprising }: Battle,
): number {
  const reply = { attacker: enemyOf(side), at, uprising };
  const isAttacked = side === board.active && !uprising && exchangeOf(board, reply) > 0;
  return isAttacked ? commanded(evaluation, board, side, reply).worth : 0;
}

function attacks(evaluation: Evaluation, view: Board, ask: AskOf<'attack'>): Order[] {
  const { seat, uprising } = ask;
  const worthOf = (battle: Battle): number => commanded(evaluation, view, seat, battle).worth;
  const lines = openFronts(view, ask).flatMap((at): Order[] => {
    const plain: Battle = { attacker: seat, at, uprising };
    const battle =
      best([plain, ...(canAssault(view, plain) ? [{ ...plain, assault: true }] : [])], worthOf) ?? plain;
    if (worthOf(battle) <= worthOfWaiting(evaluation, view, seat, plain) + LEAST_GAIN) return [];
    return [{ type: 'attack', at, ...(battle.assault && { assault: true }) }];
  });
  return lines.length > 0 ? lines : pass('attack');
}

/** A view does not say who attacks, so it is taken to be the stronger side. */
function leaders(evaluation: Evaluation, view: Board, { seat, places }: AskOf<'leader'>): Order[] {
  const characters = places.flatMap((at) => {
    const sides = [view.active, enemyOf(view.active)];
    const attacker = best(sides, (side) => strengthOf(unitsAt(view, side, at))) ?? seat;
    const battle = { attacker, at, uprising: view.phase === 'missions' };
    return commanded(evaluation, view, seat, battle).leader?.id ?? [];
  });
  return characters.length > 0 ? [{ type: 'lead', characters }] : pass('leader');
}

/** The locals take a unit or the PDB. The Rebel needs that PDB to win control, so the Empire may be glad to lose it. */
function raidLoss(
  { valuation }: Evaluation,
  view: Board,
  { seat, at, ways }: AskOf<'losses'>,
): Order[] | null {
  const site = { valuation, board: view, side: seat, at, facts: factsOf(view, planetOf(at)) };
  const way = best(ways, ({ units, pdb }) =>
    pdb
      ? changeTo(site, { pdbUp: false }) - PDB_GUARD
      : troopPayoff(site, 0, -strengthOf(unitsOf(units, at))),
  );
  return way ? [way] : null;
}

export function isReckoned(view: Board, ask: Ask): boolean {
  if (ask.kind === 'groups' || ask.kind === 'attack' || ask.kind === 'leader') return true;
  if (levelOf(view).fleets) return false;
  return (ask.kind === 'losses' && ask.raid) || (ask.kind === 'engage' && ask.seat === 'imperial');
}

/** Null for any other question. */
export function reckoned(evaluation: Evaluation, view: Board, ask: Ask): Order[] | null {
  if (!isReckoned(view, ask)) return null;
  switch (ask.kind) {
    case 'groups':
      return groups(evaluation, view, ask.seat);
    case 'attack':
      return attacks(evaluation, view, ask);
    case 'leader':
      return leaders(evaluation, view, ask);
    case 'losses':
      return raidLoss(evaluation, view, ask);
    case 'engage':
      // The Empire shoots to kill, since its captives are mostly freed again.
      return [{ type: 'engage', capture: false, ...(ask.by.length > 1 && { by: 'units' }) }];
    default:
      return null;
  }
}
