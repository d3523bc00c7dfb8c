/** One `strong` among `steady`, in each seat in turn, beside `steady` in that seat on the same seeds. */
import assert from 'node:assert/strict';
import { optionsFrom, rulesetFor } from '../../src/engine/options.js';
import { playOn } from '../../src/engine/play-on.js';
import { Referee } from '../../src/engine/referee.js';
import { selfPlay } from '../../src/engine/self-play.js';
import { seedOf } from '../../src/engine/simulate.js';
import { mayEnd } from '../../src/engine/verdicts.js';
import { galaxy } from '../../src/games/galaxy/index.js';
import { thrones1e, thrones2e } from '../../src/games/thrones/index.js';
import { median, type Figure, type Progress } from './figures.js';

const GALAXY_GAMES = {
  'eudox-crisis': 330,
  'flight-to-egrix': 200,
  'varu-powderkeg': 240,
  'empires-backdoor': 60,
  'orlog-besieged': 30,
  'galactic-campaign': 12,
};
export const TABLES = {
  '2e': { game: thrones2e, given: {}, games: 300, least: 40 },
  '1e': { game: thrones1e, given: {}, games: 40 },
  'mod-8': { game: thrones2e, given: { setup: 'mod-8' }, games: 32 },
  ...Object.fromEntries(
    Object.entries(GALAXY_GAMES).map(([scenario, games]) => [
      scenario,
      { game: galaxy, given: { scenario }, games, run: 'galaxy bench' },
    ]),
  ),
};
const MOST_SECONDS_A_GAME = 20;

function processorMs() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** `simulate` gives Galaxy's stock answers, such as no leader and no reaction, without asking a bot. A judge asks it. */
function playAsJudge(game, how): Referee {
  const referee = Referee.start(game, how) as Referee;
  playOn(referee);
  return referee;
}

/** Game number `index` of a table, once with each bot in the seat whose turn it is. */
export function playPair(name: string, index: number) {
  const { game, given, run = 'bench' } = TABLES[name];
  const options = optionsFrom(game, given) as { players: number };
  const seats = rulesetFor(game, options).seats(options.players);
  const seat = seats[index % seats.length];
  const searchMs: number[] = [];
  const timed = {
    answer(view, ask, random) {
      const began = processorMs();
      const answer = game.bots.strong.answer(view, ask, random);
      if (game.bots.strong.searches(view, ask)) searchMs.push(Math.round(processorMs() - began));
      if (game === galaxy)
        assert.ok(mayEnd(game.decisions[ask.kind].check(view, ask, answer)), `an illegal ${ask.kind}`);
      return answer;
    },
  };
  const wins = (bot: string) => {
    const bots = Object.fromEntries(seats.map((each) => [each, each === seat ? bot : 'steady']));
    const how = { options, seed: seedOf(run, index), bots };
    const withTimed = { ...game, bots: { ...game.bots, timed } };
    const referee = game === galaxy ? playAsJudge(withTimed, how) : selfPlay(withTimed, how).referee;
    return referee.stop.winners.includes(seat);
  };
  const began = processorMs();
  const strong = wins('timed');
  const gameMs = processorMs() - began;
  return { seat, strong, steady: wins('steady'), gameMs, searchMs };
}

type Pair = ReturnType<typeof playPair>;

/** Wilson's 95% interval, in per cent. */
function interval(share: number, games: number) {
  const pull = 1.96 ** 2 / games;
  const margin = Math.sqrt(pull * share * (1 - share) + pull ** 2 / 4);
  return [-margin, margin].map((side) => Math.round((100 * (share + pull / 2 + side)) / (1 + pull)));
}

function shareOfWins(what: string, pairs: Pair[], least?: number): Figure {
  const [strong, steady] = ['strong', 'steady'].map(
    (bot) => (100 * pairs.filter((pair) => pair[bot]).length) / pairs.length,
  );
  const [low, high] = interval(strong / 100, pairs.length);
  return {
    what: `${what}: strong's wins in ${pairs.length} games (95% interval ${low} to ${high})`,
    value: strong,
    unit: '%',
    baseline: { what: 'steady in the same seats', value: steady, unit: '%' },
    goal: least ? `at least ${least}%` : 'more than steady',
    holds: least ? strong >= least : strong > steady,
  };
}

export function figuresOf(name: string, pairs: Pair[]): Figure[] {
  const seats = [...new Set(pairs.map(({ seat }) => seat))];
  // A few games in one seat say nothing.
  const hasSeatFigures = pairs.length / seats.length >= 30;
  const searches = pairs.flatMap(({ searchMs }) => searchMs);
  const gameMs = pairs.reduce((sum, pair) => sum + pair.gameMs, 0) / pairs.length;
  return [
    shareOfWins(name, pairs, TABLES[name].least),
    ...(hasSeatFigures ? seats : []).map((seat) =>
      shareOfWins(
        `${name}, ${seat}`,
        pairs.filter((pair) => pair.seat === seat),
      ),
    ),
    {
      what: `${name}: processor time for a searched decision (median of ${searches.length}; the longest took ${Math.max(...searches)} ms)`,
      value: median(searches),
      unit: 'ms',
      baseline: { what: 'a whole game', value: gameMs / 1000, unit: 's' },
      goal: `at most ${MOST_SECONDS_A_GAME} s a game`,
      holds: gameMs <= MOST_SECONDS_A_GAME * 1000,
    },
  ];
}

/** `STRONG="1e eudox-crisis"` plays only those tables. */
export function strong(_: unknown, progress: Progress): Figure[] {
  return (process.env.STRONG?.split(' ') ?? Object.keys(TABLES)).flatMap((name) => {
    const { games } = TABLES[name];
    const pairs = Array.from({ length: games }, (_, index) => {
      progress(`${name}, game ${index + 1} of ${games}`);
      return playPair(name, index);
    });
    return figuresOf(name, pairs);
  });
}
