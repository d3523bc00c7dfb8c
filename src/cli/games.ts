import type { Ruleset } from '../engine/ruleset.js';
import { galaxy } from '../games/galaxy/index.js';
import { thrones1e, thrones2e } from '../games/thrones/index.js';

/** The games that this judge hosts; the first is the default. */
export const games: readonly Ruleset[] = [thrones1e, thrones2e, galaxy];
