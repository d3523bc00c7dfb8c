/** The options that compose a game of the second edition. Their layers are put on in the order of this table. */
import type { Preset } from '../../../engine/ruleset.js';
import type { VariantChoice } from '../data/layers.js';
import type { CardId, HouseCard } from '../data/shape.js';
import * as dance from './a-dance-with-dragons/data/index.js';
import * as feast from './a-feast-for-crows/data/index.js';
import * as drafts from './drafts/data.js';
import * as dragons from './mother-of-dragons/data/index.js';

interface VariantOption {
  meaning: string;
  /** The first is the base game's. */
  choices: Record<string, VariantChoice>;
}

export const VARIANT_OPTIONS: Record<string, VariantOption> = {
  setup: {
    meaning: 'the houses, map and rules that are played',
    choices: {
      base: { layers: [] },
      adwd: dance.danceSetup,
      affc: feast.feastSetup,
      'mod-7': dragons.sevenHouses,
      'mod-8': dragons.eightHouses,
    },
  },
  cards: {
    meaning: "the house cards that are played, if not the set-up's own",
    choices: { base: dance.baseCards, adwd: dance.danceCards, both: drafts.bothSets },
  },
  draft: {
    meaning: 'how the houses get their cards',
    choices: {
      none: { layers: [] },
      open: drafts.open,
      thematic: drafts.thematic,
      random: drafts.random,
      blind: drafts.blind,
      perpetual: drafts.perpetual,
      evolution: drafts.evolution,
    },
  },
};

export const PRESETS: Preset[] = [
  { name: 'The base game', options: {} },
  { name: 'A Dance with Dragons', options: { setup: 'adwd' } },
  { name: 'A Feast for Crows', options: { setup: 'affc' } },
  { name: 'Mother of Dragons, 7 houses', options: { setup: 'mod-7' } },
  { name: 'Mother of Dragons, 8 houses', options: { setup: 'mod-8' } },
];

/** Every house card of the expansions. A layer brings a deck into play by `dealt` or `pool`. */
export const EXPANSION_CARDS: Record<CardId, HouseCard> = {
  ...dance.houseCards,
  ...feast.houseCards,
  ...dragons.houseCards,
};
