import type { Ruleset } from '../engine/ruleset.js';

/** The games that this judge hosts; the first is the default. */
export const games: readonly Ruleset[] = [];
