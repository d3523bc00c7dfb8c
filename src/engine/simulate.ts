import { hashOf } from './random.js';
import type { Game, Ruleset, Seat } from './ruleset.js';
import { selfPlay, type SelfPlay } from './self-play.js';

/** Totals over all games. */
export interface Totals {
  games: number;
  finished: number;
  rounds: number;
  decisions: number;
  waits: number;
  battles: number;
  wins: Record<Seat, number>;
  states: Record<string, number>;
  missions: Record<string, Record<string, number>>;
}

export function noTotals(seats: Seat[]): Totals {
  const wins = Object.fromEntries(seats.map((seat) => [seat, 0]));
  return {
    games: 0,
    finished: 0,
    rounds: 0,
    decisions: 0,
    waits: 0,
    battles: 0,
    wins,
    states: {},
    missions: {},
  };
}

/** The seed of game number `index` of a run. */
export const seedOf = (run: string, index: number): string => hashOf(`${run}:${index}`);

function count(totals: Totals, [what, letter, outcome]: string[]): void {
  if (what === 'battles') totals.battles += 1;
  if (what !== 'missions' || !letter || !outcome) return;
  const mission = (totals.missions[letter] ??= { attempted: 0, completed: 0, failed: 0 });
  mission[outcome] = (mission[outcome] ?? 0) + 1;
}

/** Plays one more game into the totals. A game that throws is counted, but not as finished. */
export function simulateOne<G extends Game>(game: Ruleset<G>, how: SelfPlay<G>, totals: Totals): void {
  totals.games += 1;
  const { referee, waits, decisions, states } = selfPlay(game, how);
  totals.finished += 1;
  totals.rounds += referee.stop.round;
  totals.waits += waits;
  totals.decisions += decisions;
  for (const seat of referee.stop.winners ?? []) totals.wins[seat] = (totals.wins[seat] ?? 0) + 1;
  for (const [name, times] of Object.entries(states))
    totals.states[name] = (totals.states[name] ?? 0) + times;
  for (const entry of referee.journal.entries) {
    if ('event' in entry) for (const path of game.tally(entry.event)) count(totals, path);
  }
}
