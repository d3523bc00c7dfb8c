/** A Game of Thrones: The Board Game, in both editions. */
import { askableKinds } from '../../engine/decision-builder.js';
import { randomBot } from '../../engine/random-bot.js';
import type { Ruleset, RulesetVariant } from '../../engine/ruleset.js';
import { strongBot } from '../../engine/search/strong-bot.js';
import { isRefusal } from '../../language/refusal.js';
import { advance } from './advance/index.js';
import { steady } from './bots/steady/index.js';
import { lookahead } from './bots/strong/index.js';
import { firstEdition, seatsAt, secondEdition, variantOf, type Edition } from './data/edition.js';
import { decisions } from './decisions/index.js';
import { gifts } from './expansions/mother-of-dragons/gifts.js';
import { PRESETS } from './expansions/variants.js';
import type { Thrones } from './game.js';
import { drawMap } from './map/draw.js';
import { placesOf } from './map/places.js';
import { conflictIn, optionsOf, variantIn } from './options.js';
import { correctionsOf } from './position/correct.js';
import { startingState } from './position/load.js';
import { rows, staticRows } from './position/rows.js';
import { positionDifferences, positionOf, publicPosition, stacksDecks } from './position/save.js';
import { previewOf } from './preview.js';
import { playersOf } from './rules/board.js';
import { open, resume, stateNames, stopOf } from './rules/flow.js';
import { rankHouses } from './rules/task-handlers/control.js';
import { FORMAT, upgrade } from './rules/upgrade.js';
import { viewOf } from './rules/view.js';
import { sample } from './sample.js';
import { sceneOf } from './scene.js';
import { tabletop } from './tabletop/index.js';
import { wordsOf } from './words/index.js';
import { seatNames } from './words/lexicon.js';

/** At even odds the random bot would leave half its areas without an order, and seldom fight. */
const RANDOM_PIECE_WEIGHT = 10;

const rules = { stop: stopOf, resume, view: viewOf, sample, decisions };
const strong = strongBot(rules, steady, () => lookahead);

/** What differs from one variant to the next. */
function rulesetVariant(edition: Edition): RulesetVariant<Thrones> {
  return {
    variantKey: edition.key,
    seatNames: seatNames(edition),
    tableSizes: Object.keys(edition.data.setups).map(Number),
    seats: (players, wanted = []) => seatsAt(edition.setup(players), wanted),
    options: optionsOf(edition),
    states: stateNames(edition),
    words: wordsOf(edition),
    storage: {
      format: FORMAT,
      upgrade,
      position: positionOf,
      publicPosition,
      differences: positionDifferences,
      stacksDecks: (position) => stacksDecks(edition, position),
      rows,
      staticRows: () => staticRows(edition),
    },
    corrections: correctionsOf(edition),
  };
}

function rulesetOf(base: Edition): Ruleset<Thrones> {
  const { id, title } = base.data;
  const variants = new Map<Edition, RulesetVariant<Thrones>>();
  return {
    id,
    title,
    ...rulesetVariant(base),
    variant(options) {
      const edition = variantOf(base, variantIn(base, options));
      if (edition.isVariant && !variants.has(edition)) variants.set(edition, rulesetVariant(edition));
      return variants.get(edition) ?? null;
    },
    conflict: (options) => conflictIn(base, options),
    seatsOf: playersOf,
    askable: askableKinds(decisions),
    start(options, play, position) {
      const state = startingState(variantOf(base, variantIn(base, options)), options, play, position);
      if (!isRefusal(state)) open(state, play);
      return state;
    },
    ...rules,
    bots: { random: randomBot(decisions, RANDOM_PIECE_WEIGHT), steady, strong },
    advance,
    anytime: gifts,
    ranking: rankHouses,
    picture: { scene: sceneOf, draw: drawMap, places: placesOf, preview: previewOf },
    tabletop,
    tally: (event) => (event.type === 'battle' ? [['battles']] : []),
  };
}

export const thrones1e = rulesetOf(firstEdition);
export const thrones2e: Ruleset<Thrones> = { ...rulesetOf(secondEdition), presets: PRESETS };
