/** The points that the Rebel can expect at the end, judged as the present player-turn closes. */
import { environsOf, isEnviron, planetOf } from '../../data/places.js';
import { LOYALTIES } from '../../data/planets.js';
import { scenario } from '../../data/scenarios.js';
import type { Side } from '../../data/sides.js';
import { entry } from '../../data/tables.js';
import { UNITS } from '../../data/units.js';
import { freeOf, levelOf, planetAt, planetsUnder, sum, unitsOfSide } from '../../rules/board.js';
import { printedRating, shipOf } from '../../rules/ratings.js';
import type { Board, Character, Politics } from '../../rules/state.js';
import { rankOf, scoreBesidePlanets, total } from '../../rules/victory.js';
import { prizeOf, turnsLeft } from '../prizes.js';
import { weightsFor, type Weight, type Weights } from './weights.js';

/** All that a planet's worth depends on. */
export interface PlanetFacts {
  id: string;
  politics: Politics;
  /** From 0 for patriotic to `UNREST`. */
  loyalty: number;
  pdbUp: boolean;
  strength: Record<Side, number>;
  agents: Record<Side, number>;
}

export const UNREST = 4;
/** How near each loyalty is to a rebellion. */
const RESTLESSNESS = [0, 0, 0.25, 0.6, 1];
/** A garrison of this strength counts in full, and so do this many agents. */
const [FULL_GARRISON, FULL_TEAM] = [8, 4];
/** A unit that cannot leave its planet counts for this much away from the planet's own worth. */
const IMMOBILE = 0.3;
/** What a sudden win is worth. */
export const VICTORY = 10;

/** Turns a worth for the Rebel into one for this side. */
export const signOf = (side: Side): number => (side === 'rebel' ? 1 : -1);

export function factsOf(board: Board, id: string): PlanetFacts {
  const { politics, loyalty, pdbUp } = planetAt(board, id);
  const environs = environsOf(id);
  const strength = { rebel: 0, imperial: 0 };
  const agents = { rebel: 0, imperial: 0 };
  for (const { type, at } of board.units)
    if (environs.includes(at)) strength[UNITS[type].side] += UNITS[type].strength;
  for (const { side, status, at } of board.characters)
    if (status === 'free' && environs.includes(at)) agents[side] += 1;
  return { id, politics, loyalty: LOYALTIES.indexOf(loyalty), pdbUp, strength, agents };
}

/** The planets whose control would win the game for the Rebel. */
function decisivePlanets(board: Board): string[] {
  const win = scenario(board.scenario).suddenWins.find((each) => each.by === 'planets');
  const held = planetsUnder(board, 'rebel');
  if (!win || held.length + 1 < win.count) return [];
  return Object.keys(board.planets).filter(
    (id) => !held.includes(id) && win.including.every((needed) => needed === id || held.includes(needed)),
  );
}

export class Valuation {
  readonly weights: Weights;
  private readonly decisive: string[];
  /** How far the two parts of a weight count. */
  private readonly soon: number;
  private readonly later: number;

  /** @param opening any board of the player-turn */
  constructor(private readonly opening: Board) {
    this.weights = weightsFor(opening);
    this.decisive = decisivePlanets(opening);
    const turns = turnsLeft(opening) + (opening.campaign?.half === 1 ? 0.5 : 0);
    this.soon = Math.min(1, Math.ceil(turns));
    this.later = Math.min(1, turns / this.weights.longGame);
  }

  of([soon, later]: Weight): number {
    return soon * this.soon + later * this.later;
  }

  /** What it is worth to score for a death, a captive or a secret. */
  points(what: 'killed' | 'captive' | 'secret'): number {
    return this.weights.sidePoints * (levelOf(this.opening).scoring?.[what] ?? 0);
  }

  private pointsFor({ id, politics, loyalty }: PlanetFacts): number {
    const points = levelOf(this.opening).scoring?.planets;
    if (!points) return politics === 'rebel' ? rankOf(id) : 0;
    const isInRevolt = politics === 'rebel' || politics === 'rebellion';
    return points[isInRevolt ? politics : entry(LOYALTIES, loyalty)] ?? 0;
  }

  private calmPromise({ loyalty, pdbUp, strength, agents }: PlanetFacts): number {
    const { restless } = this.weights;
    const circumstances =
      this.of(restless.pdb) * Number(pdbUp) +
      this.of(restless.garrison) * Math.min(1.5, strength.imperial / FULL_GARRISON) +
      this.of(restless.rebelAgents) * Math.min(1, agents.rebel / FULL_TEAM) +
      this.of(restless.imperialAgents) * Math.min(1, agents.imperial / FULL_TEAM);
    return this.of(entry(this.weights.loyalty, loyalty)) + entry(RESTLESSNESS, loyalty) * circumstances;
  }

  private rebellionPromise({ pdbUp, strength: { rebel, imperial } }: PlanetFacts): number {
    // After the Rebel's last turn, a rebellion can still pass to his control.
    const of = (weight: Weight): number =>
      this.soon === 0 && this.opening.active === 'rebel' ? weight[0] / 2 : this.of(weight);
    const { itself, lead, garrison, pdb } = this.weights.rebellion;
    return (
      of(itself) +
      (of(lead) * (rebel - imperial)) / (rebel + imperial + 2) +
      of(garrison) * Math.min(1, imperial / FULL_GARRISON) +
      of(pdb) * Number(pdbUp)
    );
  }

  planet(facts: PlanetFacts): number {
    const { id, politics, pdbUp, strength } = facts;
    if (politics === 'destroyed') return 0;
    const prize = prizeOf(this.opening, id);
    const isAboutToFall =
      politics === 'rebellion' && pdbUp && strength.imperial === 0 && this.opening.active === 'imperial';
    if (isAboutToFall)
      return this.planet({ ...facts, politics: 'rebel' }) + this.of(this.weights.dominoes.control);
    if (politics === 'rebel')
      return (
        this.pointsFor(facts) +
        prize * this.of(this.weights.control) +
        (this.decisive.includes(id) ? VICTORY : 0)
      );
    const promise = politics === 'rebellion' ? this.rebellionPromise(facts) : this.calmPromise(facts);
    return this.pointsFor(facts) + prize * promise;
  }

  /** What a side gains if its free characters go from one number to another. */
  headcount(side: Side, from: number, to: number): number {
    return this.of(this.weights.characters[side]) * (Math.sqrt(Math.max(0, to)) - Math.sqrt(from));
  }

  /** What the death of one of its characters costs a side. */
  life(board: Board, side: Side): number {
    const count = Math.max(1, freeOf(board, side).length);
    return this.points('killed') + this.headcount(side, count - 1, count);
  }

  woundsOf({ id, wounds }: Character): number {
    return wounds && (this.of(this.weights.wounds) * wounds) / printedRating(id, 'endurance');
  }

  private means(board: Board, side: Side): number {
    const { weights } = this;
    const free = freeOf(board, side);
    const berths = free.filter(shipOf).map(({ at }) => (isEnviron(at) ? planetOf(at) : at));
    const stranded = free.filter(({ at }) => isEnviron(at) && !berths.includes(planetOf(at)));
    const items = sum(free.map(({ possessions }) => possessions.length)) - berths.length;
    const captives = board.characters.filter((who) => who.side === side && who.status === 'captive');
    const strength = sum(
      unitsOfSide(board, side).map(({ type }) => UNITS[type].strength * (UNITS[type].mobile ? 1 : IMMOBILE)),
    );
    return (
      this.headcount(side, 0, free.length) -
      sum(free.map((who) => this.woundsOf(who))) +
      this.of(weights.ship) * Math.sqrt(berths.length) -
      this.of(weights.stranded) * stranded.length +
      this.of(weights.item) * items +
      this.of(weights.captive) * captives.length +
      this.of(weights.strength[side]) * strength +
      this.of(weights.forcePoint) * board.tracks[side]
    );
  }

  /** All but the planets. */
  forces(board: Board): number {
    return (
      this.weights.sidePoints * total(scoreBesidePlanets(board)) +
      this.means(board, 'rebel') -
      this.means(board, 'imperial') +
      this.of(this.weights.camp) * Object.keys(board.camps).length
    );
  }
}
