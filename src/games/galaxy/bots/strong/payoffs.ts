/** What a mission's letters bring its side, apart from shifts and rebellions. */
import type { Letter } from '../../data/missions.js';
import { isEnviron } from '../../data/places.js';
import { environ } from '../../data/planets.js';
import { enemyOf, type Side } from '../../data/sides.js';
import { UNITS } from '../../data/units.js';
import { captivesAt, freeOf, unitsAt } from '../../rules/board.js';
import { peacemakerAt } from '../../rules/preconditions.js';
import type { Board } from '../../rules/state.js';
import { signOf, UNREST, type PlanetFacts, type Valuation } from './valuation.js';

export interface Site {
  valuation: Valuation;
  board: Board;
  side: Side;
  at: string;
  facts: PlanetFacts;
}

/** For one letter, and for two where they bring more. */
export type Payoff = [number] | [number, number];

/** In the Campaign a secret scores nothing, but it narrows the search for the base or shows a planet secret. */
const CAMPAIGN_SECRET = 0.5;
const PEACEMAKER = 3;

export const changeTo = ({ valuation, side, facts }: Site, change: Partial<PlanetFacts>): number =>
  signOf(side) * (valuation.planet({ ...facts, ...change }) - valuation.planet(facts));

/** The enemy loses so much strength on the planet, and the side gains so much. */
export function troopPayoff(site: Site, destroyed: number, gained: number): number {
  const { valuation, side, facts } = site;
  const enemy = enemyOf(side);
  const strength = { ...facts.strength };
  strength[side] += gained;
  strength[enemy] = Math.max(0, strength[enemy] - destroyed);
  const { strength: weights } = valuation.weights;
  return (
    changeTo(site, { strength }) +
    destroyed * valuation.of(weights[enemy]) +
    gained * valuation.of(weights[side])
  );
}

function sabotage(site: Site, turnsUnits: boolean): Payoff {
  const foes = unitsAt(site.board, enemyOf(site.side), site.at).map(({ type }) => UNITS[type]);
  const hasWeak = foes.some(({ mobile }) => !mobile);
  const strongest = Math.max(0, ...foes.map(({ strength }) => strength));
  return [
    hasWeak ? troopPayoff(site, 1, Number(turnsUnits)) : 0,
    strongest && troopPayoff(site, strongest, Math.min(2, strongest) * Number(turnsUnits)),
  ];
}

function recruit({ valuation, board, side }: Site): number {
  const count = freeOf(board, side).length;
  return valuation.headcount(side, count, count + 1);
}

function rescue(site: Site): number {
  const { valuation, board, side, at } = site;
  if (captivesAt(board, side, at).length === 0) return 0;
  return valuation.points('captive') - valuation.of(valuation.weights.captive) + recruit(site);
}

function secret({ valuation, board, side }: Site): number {
  if (board.campaign) return CAMPAIGN_SECRET;
  return board.secrets[side] === 0 ? valuation.points('secret') : 0;
}

function sovereign(site: Site): Payoff {
  const { board, side, at, facts } = site;
  const loyalty = Math.max(0, Math.min(UNREST, facts.loyalty + signOf(side)));
  const comes =
    changeTo(site, { loyalty }) + troopPayoff(site, 0, environ(at).resources / 2) + recruit(site) / 2;
  return board.sovereigns.some((each) => each.at === at && each.allegiance === side) ? [comes] : [0, comes];
}

/** What a failed Summon Sovereign costs. */
export const setback = (site: Site): number =>
  -changeTo(site, { loyalty: Math.max(0, Math.min(UNREST, site.facts.loyalty - signOf(site.side))) });

/** Missions that shift loyalty, or start or stop a rebellion, depend on each other. They are not listed here. */
export const PAYOFFS: Partial<Record<Letter, (site: Site) => Payoff>> = {
  S: (site) => sabotage(site, false),
  T: (site) => sabotage(site, true),
  G: (site) => [recruit(site)],
  P: ({ valuation }) => [valuation.of(valuation.weights.item)],
  B: ({ valuation, at }) => [
    isEnviron(at) ? (valuation.of(valuation.weights.camp) * environ(at).size) / 4 : 0,
  ],
  I: (site) => [0, secret(site)],
  Q: (site) => [secret(site)],
  F: (site) => [rescue(site)],
  A: ({ valuation, board, side, at }) => {
    const hasVictim = freeOf(board, enemyOf(side)).some((who) => who.at === at && who.detected);
    return [hasVictim ? valuation.life(board, enemyOf(side)) : 0];
  },
  E: sovereign,
  J: (site) => [
    rescue(site),
    Math.max(rescue(site), peacemakerAt(site.board, site.side, site.at) ? PEACEMAKER : 0),
  ],
  H: ({ valuation, board, side }) => {
    const stolen = (most: number): number =>
      2 * valuation.of(valuation.weights.forcePoint) * Math.min(most, board.tracks[enemyOf(side)]);
    return [stolen(2), stolen(8)];
  },
};
