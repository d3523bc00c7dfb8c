/** Freedom in the Galaxy: the Star System and Province games, and the Galactic Campaign. */
import { randomBot } from '../../engine/random-bot.js';
import type { Option, Options, Ruleset, RulesetVariant, Stop } from '../../engine/ruleset.js';
import { strongBot } from '../../engine/search/strong-bot.js';
import type { SearchRules } from '../../engine/search/lookahead.js';
import { namesOf } from '../../language/names.js';
import { capitalised } from '../../language/phrases.js';
import { isRefusal } from '../../language/refusal.js';
import { steady } from './bots/steady.js';
import { lookaheadFrom } from './bots/strong/index.js';
import { DEFAULT_SCENARIO, scenario, SCENARIOS } from './data/scenarios.js';
import { sideName } from './data/names.js';
import { SIDES, type Side } from './data/sides.js';
import { advance } from './advance-orders.js';
import { decisions } from './decisions/index.js';
import type { Galaxy } from './game.js';
import { draw, placesOf } from './map/draw.js';
import { previewOf } from './map/preview.js';
import { sceneOf } from './map/build-scene.js';
import { corrections } from './position/correct.js';
import { startingState } from './position/load.js';
import { storage } from './position/storage.js';
import type { Kind } from './rules/asks.js';
import type { Event } from './rules/events.js';
import { answer, runOn } from './rules/flow.js';
import type { State } from './rules/state.js';
import { askSeen, viewOf } from './rules/view.js';
import { sample } from './sample.js';
import { tabletop } from './tabletop/index.js';
import { starSystemWords, words, wordsWith } from './words/index.js';
import { lexiconOf } from './words/lexicon.js';

const STATES: Record<Kind, string> = {
  deploy: 'set-up',
  move: 'movement',
  fire: 'movement pdb fire',
  react: 'reaction',
  attack: 'military combat',
  losses: 'military losses',
  levy: 'raise troops',
  search: 'search',
  engage: 'character combat attack',
  fight: 'character combat defend',
  wounds: 'assign wounds',
  item: 'use possession',
  groups: 'mission assign groups',
  resolve: 'mission choose environ',
  draw: 'mission draw cards',
  result: 'mission choose result',
  victim: 'mission choose victim',
  leader: 'military choose leader',
  intercept: 'movement interception',
  space: 'space combat',
  repair: 'repairs',
  domino: 'domino effect',
  pick: 'choose planets',
  assign: 'strategic assignments',
  tax: 'taxes',
  spend: 'purchases',
  atrocity: 'atrocity',
};

const options: Record<string, Option> = {
  scenario: {
    help: `SET SCENARIO ${SCENARIOS.map(({ id }) => id).join('|')}: which game is played (${DEFAULT_SCENARIO})`,
    parse: namesOf('a scenario', SCENARIOS, { anyWord: true }).match,
  },
  rules: {
    help: 'SET RULES standard|published: whether Sabotage, Gather Information and Stop Rebellion follow the printed cards (standard)',
    parse: namesOf('a set of rules', [
      { id: 'standard', name: 'standard', aliases: ['default', 'document'] },
      { id: 'published', name: 'published' },
    ]).match,
  },
};

/** The phase in which a late player is not waited for again: a player-turn, or the stage before it. */
function stageOf({ phase, active, campaign }: State): string {
  if (phase === 'set-up' || phase === 'resources') return phase;
  return `${active} turn${campaign ? ` ${campaign.half}` : ''}`;
}

function stop(state: State): Stop<Galaxy> {
  const { ask, turn, phase, winner } = state;
  if (!ask)
    return { name: 'game over', round: turn, phase: 'over', asks: [], winners: winner ? [winner] : [] };
  return {
    name: STATES[ask.kind],
    round: turn,
    phase: stageOf(state),
    asks: [askSeen(ask)],
    main: ask.kind === 'move' && phase === 'movement',
  };
}

/** A mission that was called off counts as failed. */
function tally(event: Event): string[][] {
  if (event.type === 'battle' || event.type === 'fight') return [['battles']];
  if (event.type === 'environ') return event.groups.map(({ letter }) => ['missions', letter, 'attempted']);
  return event.type === 'mission'
    ? [['missions', event.letter, event.status === 'completed' ? 'completed' : 'failed']]
    : [];
}

const variants = new Map<string, Partial<RulesetVariant<Galaxy>>>();

/** A larger scenario has the names of its own planets. They are indexed on first use. */
function variant(given: Options): Partial<RulesetVariant<Galaxy>> {
  const played = scenario(String(given.scenario ?? DEFAULT_SCENARIO));
  const known = variants.get(played.id) ?? {
    words: played.level.fleets ? wordsWith(lexiconOf([played])) : starSystemWords,
  };
  variants.set(played.id, known);
  return known;
}

const rules: SearchRules<Galaxy> = {
  stop,
  resume: (state, [orders = []], play) => answer({ state, play }, orders),
  view: viewOf,
  sample,
  decisions,
};

export const galaxy: Ruleset<Galaxy> = {
  id: 'galaxy',
  title: 'Freedom in the Galaxy',
  roundName: 'turn',
  seatNames: [
    { id: 'rebel', name: 'Rebel', aliases: ['Rebels'] },
    { id: 'imperial', name: 'Imperial', aliases: ['Empire'] },
  ],
  winnerName: (seat) => capitalised(sideName(seat as Side)),
  tableSizes: [2],
  seats: () => [...SIDES],
  options,
  presets: SCENARIOS.map(({ id, name }) => ({ name, options: { scenario: id } })),
  variant,
  states: Object.values(STATES),
  start(given, play, position) {
    const state = startingState(given, play, position);
    if (!isRefusal(state)) runOn({ state, play });
    return state;
  },
  ...rules,
  bots: { random: randomBot(decisions), steady, strong: strongBot(rules, steady, lookaheadFrom) },
  words,
  advance,
  storage,
  corrections,
  picture: { scene: sceneOf, draw, places: placesOf, preview: previewOf },
  tabletop,
  tally,
};
