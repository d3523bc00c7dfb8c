import { indexed } from './indexed.js';

export const TERRAINS = ['urban', 'wild', 'subterranean', 'liquid', 'air', 'fire'] as const;
export type Terrain = (typeof TERRAINS)[number];

/** From the Empire's end of the track to the Rebel's. */
export const LOYALTIES = ['patriotic', 'loyal', 'neutral', 'dissent', 'unrest'] as const;
export type Loyalty = (typeof LOYALTIES)[number];

export interface Environ {
  id: string;
  planet: string;
  terrain: Terrain;
  size: number;
  resources: number;
  /** The mob that the irate-locals event raises. */
  locals: { name: string; strength: number; endurance: number; firefight: boolean };
  creature?: string;
  coupRating?: number;
}

export const PLANETS: { id: string; name: string }[] = [
  { id: 'quibron', name: 'Quibron' },
  { id: 'angoff', name: 'Angoff' },
  { id: 'charkhan', name: 'Charkhan' },
  { id: 'horon', name: 'Horon' },
  { id: 'solvia', name: 'Solvia' },
  { id: 'cercis', name: 'Cercis' },
  { id: 'aras', name: 'Aras' },
  { id: 'capilax', name: 'Capilax' },
  { id: 'adrax', name: 'Adrax' },
];

export const ENVIRONS: Environ[] = [
  {
    id: 'quibron-wild',
    planet: 'quibron',
    terrain: 'wild',
    size: 4,
    resources: 6,
    locals: { name: 'Saurians', strength: 5, endurance: 4, firefight: true },
    creature: 'snow-giants',
  },
  {
    id: 'angoff-urban',
    planet: 'angoff',
    terrain: 'urban',
    size: 6,
    resources: 9,
    locals: { name: 'Yesters', strength: 6, endurance: 2, firefight: true },
    creature: 'laboroid',
    coupRating: 3,
  },
  {
    id: 'charkhan-air',
    planet: 'charkhan',
    terrain: 'air',
    size: 5,
    resources: 7,
    locals: { name: 'Yesters', strength: 6, endurance: 4, firefight: true },
    creature: 'drants',
  },
  {
    id: 'charkhan-wild',
    planet: 'charkhan',
    terrain: 'wild',
    size: 3,
    resources: 5,
    locals: { name: 'Charkhans', strength: 5, endurance: 4, firefight: true },
  },
  {
    id: 'horon-liquid',
    planet: 'horon',
    terrain: 'liquid',
    size: 6,
    resources: 10,
    locals: { name: 'Henones', strength: 6, endurance: 6, firefight: true },
    creature: 'snorkas',
  },
  {
    id: 'solvia-urban',
    planet: 'solvia',
    terrain: 'urban',
    size: 4,
    resources: 7,
    locals: { name: 'Susperans', strength: 4, endurance: 4, firefight: true },
    creature: 'telebots',
    coupRating: 2,
  },
  {
    id: 'solvia-subterranean',
    planet: 'solvia',
    terrain: 'subterranean',
    size: 3,
    resources: 3,
    locals: { name: 'Piorads', strength: 6, endurance: 6, firefight: true },
  },
  {
    id: 'solvia-wild',
    planet: 'solvia',
    terrain: 'wild',
    size: 5,
    resources: 3,
    locals: { name: 'Thoks', strength: 6, endurance: 5, firefight: false },
    creature: 'gadhars',
  },
  {
    id: 'cercis-subterranean',
    planet: 'cercis',
    terrain: 'subterranean',
    size: 4,
    resources: 4,
    locals: { name: 'Piorads', strength: 6, endurance: 6, firefight: true },
    creature: 'kinsog',
  },
  {
    id: 'cercis-wild',
    planet: 'cercis',
    terrain: 'wild',
    size: 3,
    resources: 5,
    locals: { name: 'Illias', strength: 4, endurance: 4, firefight: true },
  },
  {
    id: 'aras-urban',
    planet: 'aras',
    terrain: 'urban',
    size: 4,
    resources: 9,
    locals: { name: 'Segundens', strength: 6, endurance: 4, firefight: true },
    creature: 'chardireeds',
  },
  {
    id: 'capilax-fire',
    planet: 'capilax',
    terrain: 'fire',
    size: 4,
    resources: 3,
    locals: { name: 'Xanthons', strength: 8, endurance: 6, firefight: true },
    creature: 'onflam',
  },
  {
    id: 'adrax-subterranean',
    planet: 'adrax',
    terrain: 'subterranean',
    size: 2,
    resources: 4,
    locals: { name: 'Rhones', strength: 4, endurance: 4, firefight: true },
    coupRating: 2,
  },
  {
    id: 'adrax-wild',
    planet: 'adrax',
    terrain: 'wild',
    size: 3,
    resources: 5,
    locals: { name: 'Rhones', strength: 4, endurance: 4, firefight: true },
    creature: 'thinagig',
  },
];

export const planetNamed = indexed('planet', PLANETS);
export const environ = indexed('environ', ENVIRONS);
