/**
 * What things promise the Rebel beyond his present score, in victory points. Those of the Star System and Province games
 * began as a regression on games between bots, and those of the Star System game were then tuned by play. The Campaign's
 * follow `steady`'s own estimates.
 */
import { scenario } from '../../data/scenarios.js';
import { levelOf } from '../../rules/board.js';
import type { Board } from '../../rules/state.js';

/** What a thing is worth with one turn to come, and how much more with a long game ahead. */
export type Weight = [soon: number, later: number];

export interface Weights {
  /** With so many turns to come, the game is long. */
  longGame: number;
  /** How far the points for characters and secrets count. */
  sidePoints: number;
  /** A planet that is not in revolt, from patriotic to unrest. */
  loyalty: Weight[];
  /** These count in full at unrest, and less on a calmer planet. A team of four agents counts in full. */
  restless: Record<'pdb' | 'garrison' | 'rebelAgents' | 'imperialAgents', Weight>;
  /** `lead` is the Rebel's lead in strength, from -1 to 1. */
  rebellion: Record<'itself' | 'lead' | 'garrison' | 'pdb', Weight>;
  control: Weight;
  /** The dominoes of a shift by two steps, of a rebellion, and of control. */
  dominoes: Record<'shift' | 'rebellion' | 'control', Weight>;
  /** A side's free characters count by the root of their number. */
  characters: Record<'rebel' | 'imperial', Weight>;
  strength: Record<'rebel' | 'imperial', Weight>;
  /** A captive may yet be freed. */
  captive: Weight;
  /** For wounds that equal a character's Endurance. */
  wounds: Weight;
  ship: Weight;
  /** A character with no ship beside him. */
  stranded: Weight;
  item: Weight;
  camp: Weight;
  forcePoint: Weight;
}

const NONE: Weight = [0, 0];

/** The Eudox Crisis is mostly won on points. */
export const CRISIS: Weights = {
  longGame: 5,
  sidePoints: 1,
  loyalty: [[-0.7, 0.5], NONE, [0.7, 0.7], [1.2, 1.5], [2.3, 0.3]],
  restless: { pdb: NONE, garrison: [-0.3, 0], rebelAgents: [0.9, 0.6], imperialAgents: [-0.5, 0] },
  rebellion: { itself: [3.7, 1.1], lead: [0.5, 0.3], garrison: [-0.6, 0], pdb: [0.3, 0.2] },
  control: [3.4, 0.3],
  dominoes: { shift: NONE, rebellion: NONE, control: NONE },
  characters: { rebel: [0.7, 5.6], imperial: [0.2, 2.8] },
  strength: { rebel: [0.02, 0.04], imperial: [0.01, 0.04] },
  captive: [0.2, 1.4],
  wounds: [0.3, 0.5],
  ship: [0.2, 1.1],
  stranded: [0.2, 0.5],
  item: [0, 0.3],
  camp: [0.6, 1.8],
  forcePoint: [0.01, 0.04],
};

/** The other Star System scenarios are mostly won at once, by control of one more planet. */
export const STAR_SYSTEM: Weights = {
  ...CRISIS,
  sidePoints: 0.5,
  loyalty: [[0, 1], NONE, [0.7, 1.2], [1.4, 1.7], [2.5, 0.5]],
  restless: { pdb: [0.3, 0.4], garrison: [-1, 0], rebelAgents: [1, 0], imperialAgents: [-0.7, 0] },
  rebellion: { itself: [4.8, 0.5], lead: [3.3, -0.4], garrison: [-2, 0.3], pdb: [4, -1.2] },
  control: [5, 1.3],
  characters: { rebel: [0.3, 2.6], imperial: [1.1, 2] },
  strength: { rebel: [0.04, 0.14], imperial: [0.08, 0.16] },
  captive: [0.3, 0.5],
  wounds: [0.2, 0.3],
  camp: [0, 0.9],
};

export const PROVINCE: Weights = {
  ...CRISIS,
  loyalty: [NONE, NONE, [0.2, 0.7], [0.5, 1.8], [1.5, 1.4]],
  restless: { pdb: NONE, garrison: [-0.3, 0], rebelAgents: [0.3, 0], imperialAgents: [-0.3, 0] },
  rebellion: { itself: [1.2, 0.5], lead: [0.6, 0], garrison: [-0.8, 0], pdb: [0.4, 0.2] },
  control: [0.2, 0.6],
  dominoes: { shift: [0.5, 0.6], rebellion: [1.3, 1.3], control: [1.3, 1.3] },
  characters: { rebel: [0.5, 5], imperial: [0.5, 3] },
  strength: { rebel: [0.03, 0.1], imperial: [0.1, 0.12] },
  captive: [0, 0.5],
  camp: [0, 2],
  forcePoint: NONE,
};

export const CAMPAIGN: Weights = {
  longGame: 20,
  sidePoints: 0,
  loyalty: [[-1.2, 0], NONE, [1.4, 0], [3.2, 0], [5.5, 0]],
  restless: PROVINCE.restless,
  rebellion: { itself: [10, 0], lead: [2, 0], garrison: [-2, 0], pdb: [0.5, 0] },
  control: [14, 0],
  dominoes: { shift: [1.5, 0], rebellion: [2.5, 0], control: [2.5, 0] },
  characters: { rebel: [6, 56], imperial: [5, 45] },
  strength: { rebel: [0.4, 0], imperial: [0.4, 0] },
  captive: [0, 2],
  wounds: [0.5, 2],
  ship: [0.5, 3],
  stranded: [0.2, 0],
  item: [0, 2],
  camp: [0, 2.5],
  forcePoint: [0.15, 0],
};

export function weightsFor(board: Board): Weights {
  if (board.campaign) return CAMPAIGN;
  if (levelOf(board).fleets) return PROVINCE;
  return scenario(board.scenario).crisis ? CRISIS : STAR_SYSTEM;
}
