/** Judges the boards of one player-turn, with the missions that the side on turn has yet to run. */
import { planetOf } from '../../data/places.js';
import type { Side } from '../../data/sides.js';
import { sideOf, sum } from '../../rules/board.js';
import { missionPlaces } from '../../rules/groups.js';
import type { Board, State } from '../../rules/state.js';
import { turnsLeft } from '../prizes.js';
import { planMissions, type MissionPlan } from './missions.js';
import { factsOf, signOf, Valuation, VICTORY, type PlanetFacts } from './valuation.js';

/** What mostly decides a planet's missions. */
function situationOn(board: Board, facts: PlanetFacts): string {
  const { id, politics, loyalty, pdbUp, strength } = facts;
  const isHere = ({ at }: { at: string }): boolean => planetOf(at) === id;
  const characters = board.characters
    .filter((who) => who.status !== 'dead' && isHere(who))
    .map((who) => {
      const isOwn = who.side === board.active;
      const marks = isOwn ? [who.wounds, who.withTroops, who.wounds > 0 && who.busy] : [who.detected];
      return [who.id, who.at, who.status, ...marks].join();
    });
  const foes = board.units
    .filter((unit) => isHere(unit) && sideOf(unit) !== board.active)
    .map(({ type, at }) => type + at);
  return [id, politics, loyalty, pdbUp, strength[board.active], ...characters, ...foes.sort()].join();
}

export class Evaluation {
  readonly valuation: Valuation;
  private readonly plans = new Map<string, MissionPlan>();

  constructor(private readonly opening: Board) {
    this.valuation = new Valuation(opening);
  }

  /** The best missions of the side on turn. They are the costly part, so they are remembered. */
  missionsOn(board: Board, planet: string): MissionPlan {
    const facts = factsOf(board, planet);
    const key = situationOn(board, facts);
    const plan = this.plans.get(key) ?? planMissions(this.valuation, board, board.active, facts);
    this.plans.set(key, plan);
    return plan;
  }

  missions(board: Board): MissionPlan[] {
    const planets = new Set(missionPlaces(board, board.active).map(planetOf));
    return [...planets].map((planet) => this.missionsOn(board, planet));
  }

  private standing(board: Board): number {
    const { valuation } = this;
    const planets = Object.keys(board.planets).map((id) => valuation.planet(factsOf(board, id)));
    return sum(planets) + valuation.forces(board);
  }

  /** A board whose missions are still to come. */
  beforeMissions(board: Board, side: Side): number {
    const missions = signOf(board.active) * sum(this.missions(board).map(({ worth }) => worth));
    return signOf(side) * (this.standing(board) + missions);
  }

  ofState(state: State, side: Side): number {
    if (state.ask?.kind === 'groups') return this.beforeMissions(state, side);
    const suddenWin = state.winner && turnsLeft(this.opening) > 0 ? signOf(state.winner) * VICTORY : 0;
    return signOf(side) * (this.standing(state) + suddenWin);
  }
}
