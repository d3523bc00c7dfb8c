import { indexed } from './indexed.js';
import { LETTERS, type Letter } from './missions.js';
import type { Loyalty, Terrain } from './planets.js';
import type { Side } from './sides.js';
import type { UnitType } from './units.js';

export interface Troops {
  type: UnitType;
  count: number;
  /** Rebel units belong to a type of environ. */
  terrain?: Terrain;
}

export interface Forces {
  /** The first holds the ship. */
  characters: string[];
  ship: string;
  units: Troops[];
}

/** The rules that The Eudox Crisis borrows from the larger games: orbits, tracks, a base and a sovereign. */
export interface Crisis {
  tracks: Record<Side, number>;
  income: number;
  peacemaker: string;
  prisoner: { id: string; at: string };
  sovereign: { id: string; at: string };
}

export interface Scenario {
  id: string;
  name: string;
  system: string;
  turns: number;
  pointsToWin: number;
  planets: Record<string, { loyalty: Loyalty; pdb: number; rebel?: boolean }>;
  forces: Record<Side, Forces>;
  missions: readonly Letter[];
  /** When the Empire gets a line unit. */
  reinforcements?: 'each-rebellion' | 'even-turns';
  /** The Rebel wins at once by controlling this many planets, among them `including`. */
  rebelWin: { planets: number; including?: string };
  /** The Empire wins at once by controlling every planet, with this many Rebel characters dead or captive. */
  imperialWin: number | 'all';
  crisis?: Crisis;
}

const STAR_SYSTEM_MISSIONS = LETTERS.filter((letter) => !'EJHQ'.includes(letter));

export const SCENARIOS: Scenario[] = [
  {
    id: 'flight-to-egrix',
    name: 'Flight to Egrix',
    system: 'Egrix',
    turns: 6,
    pointsToWin: 12,
    planets: {
      quibron: { loyalty: 'loyal', pdb: 1 },
      angoff: { loyalty: 'neutral', pdb: 2 },
      charkhan: { loyalty: 'patriotic', pdb: 0 },
    },
    forces: {
      rebel: {
        characters: ['boccanegra', 'doctor-sontag', 'frun-sentel'],
        ship: 'planetary-privateer',
        units: [],
      },
      imperial: {
        characters: ['vans-ka-tie-a', 'jon-kidu'],
        ship: 'imperial-spaceship',
        units: [
          { type: 'line', count: 1 },
          { type: 'patrol', count: 3 },
          { type: 'militia', count: 3 },
        ],
      },
    },
    missions: STAR_SYSTEM_MISSIONS,
    reinforcements: 'each-rebellion',
    rebelWin: { planets: 1 },
    imperialWin: 'all',
  },
  {
    id: 'varu-powderkeg',
    name: 'The Varu Powderkeg',
    system: 'Varu',
    turns: 7,
    pointsToWin: 20,
    planets: {
      horon: { loyalty: 'neutral', pdb: 1 },
      solvia: { loyalty: 'dissent', pdb: 2 },
      cercis: { loyalty: 'unrest', pdb: 1, rebel: true },
    },
    forces: {
      rebel: {
        characters: ['rayner-derban', 'vudot-vodot', 'zina-adora', 'kogus'],
        ship: 'star-cruiser',
        units: [
          { type: '2-1', terrain: 'subterranean', count: 1 },
          { type: '2-1', terrain: 'wild', count: 2 },
        ],
      },
      imperial: {
        characters: ['redjac', 'gelba'],
        ship: 'redjacs-spaceship',
        units: [
          { type: 'line', count: 3 },
          { type: 'militia', count: 3 },
        ],
      },
    },
    missions: STAR_SYSTEM_MISSIONS,
    reinforcements: 'even-turns',
    rebelWin: { planets: 2, including: 'cercis' },
    imperialWin: 3,
  },
  {
    id: 'eudox-crisis',
    name: 'The Eudox Crisis',
    system: 'Eudox',
    turns: 8,
    pointsToWin: 3,
    planets: {
      aras: { loyalty: 'neutral', pdb: 1 },
      capilax: { loyalty: 'dissent', pdb: 1 },
      adrax: { loyalty: 'loyal', pdb: 0 },
    },
    forces: {
      rebel: {
        characters: ['boccanegra', 'zina-adora', 'doctor-sontag', 'frun-sentel'],
        ship: 'planetary-privateer',
        units: [],
      },
      imperial: {
        characters: ['vans-ka-tie-a', 'jon-kidu', 'senator-dermond'],
        ship: 'imperial-spaceship',
        units: [
          { type: 'line', count: 2 },
          { type: 'patrol', count: 2 },
          { type: 'militia', count: 4 },
        ],
      },
    },
    missions: LETTERS,
    rebelWin: { planets: 2 },
    imperialWin: 'all',
    crisis: {
      tracks: { rebel: 4, imperial: 8 },
      income: 2,
      peacemaker: 'capilax-orbit',
      prisoner: { id: 'adam-starlight', at: 'aras-urban' },
      sovereign: { id: 'tensok-phi', at: 'aras-urban' },
    },
  },
];

export const DEFAULT_SCENARIO = 'flight-to-egrix';
export const scenario = indexed('scenario', SCENARIOS);
