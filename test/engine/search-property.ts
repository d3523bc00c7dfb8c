/** What every game's `sample` and `strong` must do, checked along whole games. */
import assert from 'node:assert/strict';
import { playOn } from '../../src/engine/play-on.js';
import { hashOf, randomFor } from '../../src/engine/random.js';
import { Referee, type Start } from '../../src/engine/referee.js';
import { thoughtOf } from '../../src/engine/thoughts.js';
import { mayEnd } from '../../src/engine/verdicts.js';

/** `SAMPLE_GAMES` plays more and longer games at each table. */
const GAMES = Number(process.env.SAMPLE_GAMES ?? 1);
const LITTLE_EFFORT = 0.15;

const json = (value) => JSON.parse(JSON.stringify(value));
export const chanceOf = (name: string) => randomFor({ seed: hashOf(name), drawn: {} }, 'test');

/** Calls `check` at every nth stop of some games, in which the two plain bots share the seats. */
function atStops(game, { lastRound = Infinity, ...options }, nth: number, check: (referee: Referee) => void) {
  for (let number = 0; number < GAMES; number++) {
    const referee = Referee.start(game, { options, seed: hashOf(`sample ${number}`) } as Start) as Referee;
    referee.seats.forEach((seat, at) => (referee.chair(seat).bot = (at + number) % 2 ? 'random' : 'steady'));
    let stops = number;
    referee.afterMove = () => void (stops++ % nth === 0 && check(referee));
    referee.afterMove(referee);
    playOn(referee, lastRound * GAMES);
  }
}

/** The readers take turns, and whoever is asked is always among them. Gives how many samples were checked. */
export function checkSamples(game, options, nth = 1, mustSample: (referee: Referee) => boolean = () => true) {
  let checked = 0;
  atStops(game, options, GAMES > 1 ? 1 : nth, (referee) => {
    const readers = [...referee.seats, 'observer'];
    for (const reader of [referee.stop.asks[0]?.seat ?? 'observer', readers[checked % readers.length]]) {
      const view = json(referee.view(reader));
      const sample = game.sample(referee.view(reader), reader, chanceOf(`draw ${checked}`));
      if (sample === null && !mustSample(referee)) return;
      const where = `for ${reader} in "${referee.stop.name}"`;
      assert.deepEqual({ where, view: json(game.view(sample, reader)) }, { where, view });
      assert.deepEqual(json(referee.view(reader)), view);
      assert.equal(game.stop(sample).name, referee.stop.name);
    }
    checked += 1;
  });
  return checked;
}

/** What `strong` answers for a seat, by the way that a judge asks it. */
export function strongAnswer({ game, sitting }: Referee, seat: string, state = sitting.state) {
  const chairs = { ...sitting.chairs, [seat]: { ...sitting.chairs[seat], bot: 'steady', draft: null } };
  const thought = thoughtOf(new Referee(game, { ...sitting, state, chairs, hasStrongBots: true }), seat);
  return thought && game.bots.strong.answer(thought.view, thought.ask, chanceOf(thought.seed), LITTLE_EFFORT);
}

/**
 * The first searched question of each kind is also put in a twin of the game, in which all that the seat cannot see
 * is different. The answer must be legal, and the same. Gives the kinds that came up.
 */
export function checkBlindness(
  game,
  options,
  twinOf = (state, seat) => game.sample(game.view(state, seat), seat, chanceOf('twin')),
) {
  const kinds = new Set<string>();
  atStops(game, options, 1, (referee) => {
    const [ask] = referee.stop.asks;
    if (!ask || kinds.has(ask.kind) || !game.bots.strong.searches(referee.view(ask.seat), ask)) return;
    kinds.add(ask.kind);
    const before = json(referee.sitting.state);
    const twin = twinOf(referee.sitting.state, ask.seat);
    assert.notDeepEqual(json(twin), before);
    const answer = strongAnswer(referee, ask.seat);
    assert.ok(mayEnd(referee.decision(ask).check(referee.view(ask.seat), ask, answer)));
    assert.deepEqual(json(strongAnswer(referee, ask.seat, twin)), json(answer));
    assert.deepEqual(json(referee.sitting.state), before);
  });
  return [...kinds];
}
