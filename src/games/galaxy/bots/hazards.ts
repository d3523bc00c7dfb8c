/** How many characters a team can expect to lose to creatures, mobs and squads. */
import { LRUCache } from 'lru-cache';
import { creature } from '../data/creatures.js';
import { planetOf } from '../data/places.js';
import { environ } from '../data/planets.js';
import { enemyOf, type Side } from '../data/sides.js';
import { CHARACTER_COMBAT, columnFor, entry, SQUAD } from '../data/tables.js';
import { controllerOf, inRevolt, strengthOf, sum, unitsAt } from '../rules/board.js';
import { enduranceLeft, totalRating } from '../rules/ratings.js';
import { searchOdds } from '../rules/search.js';
import type { Board, Character } from '../rules/state.js';

/** About how many of the 30 action cards bring each danger. */
const CARDS = { creature: 3.7, robots: 2.7, mob: 1.3, patrol: 0.7, search: 2.3 };
/** A fight is followed for this many rounds. */
const ROUNDS = 4;
/** The chance that a squad takes a prisoner in a round. */
const CAPTURE = 0.25;

interface Foe {
  strength: number;
  endurance: number | null;
  firefight?: boolean;
  captures?: boolean;
}

const meanOf = (chart: number[][], column: number): number => sum(chart.map((row) => entry(row, column))) / 6;

/** The foe is taken to suffer average wounds. `spare` is how many wounds the team bears before anybody falls. */
function fallChance(foe: Foe, combat: number, spare: number, dealt: number, round: number): number {
  if (spare < 0) return 1;
  if (round === ROUNDS || dealt >= (foe.endurance ?? Infinity)) return 0;
  const lead = Math.round(foe.strength - dealt) - Math.max(0, combat);
  const usual = columnFor(CHARACTER_COMBAT.differential, lead) - (foe.captures ? 2 : 0);
  const flees = lead > 0 || foe.endurance === null;
  const stays = flees ? 1 - entry(CHARACTER_COMBAT.fightersEscape, usual) / 6 : 1;
  const [column, scale] = [usual + Number(flees), foe.firefight ? 2 : 1];
  const hurt = foe.endurance === null ? 0 : dealt + scale * meanOf(CHARACTER_COMBAT.attacker, column);
  const outcomes = CHARACTER_COMBAT.defender.map((row) => {
    const wounds = scale * entry(row, column);
    return fallChance(foe, combat - wounds, spare - wounds, hurt, round + 1);
  });
  const taken = foe.captures ? CAPTURE : 0;
  return stays * (taken + ((1 - taken) * sum(outcomes)) / 6);
}

const fallChances = new LRUCache<string, number>({ max: 20_000 });

export function victimsOf(board: Board, team: Character[], foe: Foe): number {
  const combat = totalRating(board, team, 'combat');
  const spare = sum(team.map((who) => enduranceLeft(board, who) - 1));
  const key = [foe.strength, foe.endurance, foe.firefight, foe.captures, combat, spare].join();
  const chance = fallChances.get(key) ?? fallChance(foe, combat, spare, 0, 0);
  fallChances.set(key, chance);
  return chance * Math.sqrt(team.length);
}

/** What the enemy's units in an environ do to a team that they meet, and the chance that a search finds it. */
export function squadThreat(
  board: Board,
  side: Side,
  at: string,
  team: Character[],
): { victims: number; finds: number } {
  const hunters = unitsAt(board, enemyOf(side), at);
  if (hunters.length === 0 || team.length === 0) return { victims: 0, finds: 0 };
  const column = columnFor(SQUAD.military, strengthOf(hunters));
  const [strength, endurance] = [entry(SQUAD.strength, column), entry(SQUAD.endurance, column)];
  return {
    victims: victimsOf(board, team, { strength, endurance, firefight: true, captures: true }),
    finds: searchOdds(board, enemyOf(side), { at, by: 'units' }, team).finds / 6,
  };
}

/** The losses that a group can expect from one turn's action cards. */
export function missionVictims(board: Board, side: Side, at: string, team: Character[]): number {
  const { size, locals, creature: native } = environ(at);
  const planet = planetOf(at);
  const isHostile = controllerOf(board, planet) === enemyOf(side);
  const robots = isHostile ? CARDS.robots * victimsOf(board, team, creature('two-sentry-robots')) * 0.7 : 0;
  const beasts = native ? CARDS.creature * victimsOf(board, team, creature(native)) : robots;
  const mobs = side === 'rebel' && inRevolt(board, planet) ? 0 : CARDS.mob * victimsOf(board, team, locals);
  const { victims, finds } = squadThreat(board, side, at, team);
  const squads = victims * (CARDS.search * finds + (isHostile ? CARDS.patrol : 0));
  return (size / 30) * (beasts + mobs + squads);
}
