import type { Decision, Decisions } from '../../../engine/ruleset.js';
import type { Galaxy } from '../game.js';
import type { Ask } from '../rules/asks.js';
import { engage, fight, item, search, victim, wounds } from './fights.js';
import { draw, groups, resolve, result } from './missions.js';
import { deployment, move, react } from './movement.js';
import { attack, fire, levy, losses } from './troops.js';

export const decisions: Decisions<Galaxy> = {
  deploy: deployment,
  move,
  react,
  fire,
  attack,
  losses,
  search,
  engage,
  fight,
  wounds,
  item,
  groups,
  resolve,
  draw,
  result,
  victim,
  levy,
};

export const decisionOn = (ask: Ask): Decision<Galaxy> => decisions[ask.kind] as Decision<Galaxy>;
