/** What a battle on the ground can be expected to bring, over all its rolls. */
import { planetOf } from '../../data/places.js';
import { enemyOf, type Side } from '../../data/sides.js';
import { entry, MILITARY } from '../../data/tables.js';
import { UNITS } from '../../data/units.js';
import { battleOddsOf } from '../../rules/battle-odds.js';
import { attachedAt, best, sum, unitsAt } from '../../rules/board.js';
import { betterLeaders, leadershipOf } from '../../rules/leaders.js';
import type { Board, Character } from '../../rules/state.js';
import type { Battle } from '../../rules/tasks.js';
import { meanLoss } from '../attacks.js';
import { troopPayoff } from './payoffs.js';
import { factsOf, type Valuation } from './valuation.js';

/** The chance that a leader falls to the enemy's squad once his troops are gone. */
const OVERRUN = 0.6;

export const bestLeader = (board: Board, side: Side, at: string): Character | undefined =>
  best(betterLeaders(board, side, at), (who) => leadershipOf(board, who));

export const ledBy = (board: Board, leader: Character): Board => ({
  ...board,
  characters: board.characters.map((who) => (who.id === leader.id ? { ...who, withTroops: true } : who)),
});

/** For that side, whichever side attacks. */
export function battleWorth(valuation: Valuation, board: Board, side: Side, battle: Battle): number {
  const { attacker, at, assault } = battle;
  const { column } = battleOddsOf(board, battle);
  const strengths = (of: Side): number[] => unitsAt(board, of, at).map(({ type }) => UNITS[type].strength);
  const lossesOf = (of: Side): number[] =>
    (of === attacker ? MILITARY.attacker : MILITARY.defender).map((row) =>
      meanLoss(strengths(of), [entry(row, column) * (assault ? 2 : 1)]),
    );
  const [taken, dealt] = [lossesOf(side), lossesOf(enemyOf(side))];
  const site = { valuation, board, side, at, facts: factsOf(board, planetOf(at)) };
  const outcomes = taken.flatMap((lost) => dealt.map((destroyed) => troopPayoff(site, destroyed, -lost)));
  const routs = taken.filter((lost) => lost === sum(strengths(side))).length / taken.length;
  const leaders = attachedAt(board, side, at).length;
  return sum(outcomes) / outcomes.length - routs * OVERRUN * leaders * valuation.life(board, side);
}
