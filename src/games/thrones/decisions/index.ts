import type { Decisions } from '../../../engine/ruleset.js';
import type { Thrones } from '../game.js';
import { bid } from './bid.js';
import { blade, redraw } from './blade.js';
import { card, recover } from './card.js';
import { choose, port } from './choose.js';
import { convert, disband } from './disband.js';
import { effect } from './effect.js';
import { march } from './march.js';
import { consolidate, muster } from './muster.js';
import { orders } from './orders.js';
import { raid } from './raid.js';
import { glimpse, raven } from './raven.js';
import { retreat } from './retreat.js';
import { support } from './support.js';
import { ties } from './ties.js';

/** Every kind of question, for both editions. */
export const decisions: Decisions<Thrones> = {
  orders,
  raven,
  glimpse,
  raid,
  march,
  support,
  card,
  redraw,
  blade,
  effect,
  retreat,
  disband,
  bid,
  ties,
  recover,
  muster,
  consolidate,
  port,
  convert,
  choose,
};
