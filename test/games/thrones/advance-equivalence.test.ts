/** When an answer is sent makes no difference to the game: only what it says. */
import { expect } from 'chai';
import { playOn } from '../../../src/engine/play-on.js';
import { hashOf } from '../../../src/engine/random.js';
import { Referee } from '../../../src/engine/referee.js';
import { selfPlay } from '../../../src/engine/self-play.js';
import { isFault } from '../../../src/engine/submit.js';
import { thrones1e, thrones2e } from '../../../src/games/thrones/index.js';
import { mail } from './table.js';

/** Set it higher for a longer search. */
const SEEDS = Number(process.env.ROOKERY_TEST_SEEDS ?? 1);

const TABLES = [
  [thrones1e, { players: 5, rounds: 6 }],
  [thrones1e, { players: 3, rounds: 6 }],
  [thrones2e, { players: 6, rounds: 5 }],
  [thrones2e, { players: 4, rounds: 6, tides: 'on' }],
];

/** Plays a game, and keeps each move with the questions that it answered. */
function record(game, options, seed, bot, advance) {
  const seats = game.seats(options.players);
  const stops = [];
  const { referee, waits } = selfPlay(game, {
    options,
    seed,
    bots: Object.fromEntries(seats.map((seat) => [seat, bot])),
    advance: advance ? seats : [],
    afterMove: ({ stop }) => stops.push(structuredClone(stop)),
  });
  const script = referee.journal.moves.map((answers, at) => ({ ...stops[at], answers }));
  return { referee, waits, script };
}

const answerOf = ({ asks, answers }, seat) => answers[asks.findIndex((ask) => ask.seat === seat)];

/** Plays the script again by mail. Whoever is asked gives the recorded answer; `atWait` may write before that. */
function replay({ referee: { game, sitting }, script }, atWait = () => undefined) {
  const referee = Referee.start(game, { options: sitting.options, seed: sitting.chance.seed });
  playOn(referee);
  let waits = 0;
  for (; !referee.stop.winners; waits++) {
    const at = referee.journal.moves.length;
    expect(referee.stop.asks, `the questions of move ${at}`).to.deep.equal(script[at].asks);
    atWait(referee, at);
    for (const seat of referee.waitingFor) {
      const text = [...referee.written(answerOf(script[at], seat)), 'DONE'].join('\n');
      expect(mail(referee, seat, text, { readBack: false }).filter(isFault), text).to.deep.equal([]);
    }
  }
  return { referee, waits };
}

/** Sends each of the seat's later answers of this round that can only be taken for its own question. */
function sendEarly(referee, seat, script, at, anyway) {
  const { words, advance } = referee.game;
  const earlier = [];
  mail(referee, seat, 'CLEAR');
  for (const move of script.slice(at).filter(({ round }) => round === referee.stop.round)) {
    const ask = move.asks.find((each) => each.seat === seat);
    if (!ask) continue;
    const named = {
      ...(ask.fight && { battle: ask.fight.area }),
      ...(ask.auction && { auction: ask.auction }),
    };
    const lines = answerOf(move, seat).map((order) =>
      words.write({ type: 'order', order: { ...order, ...named }, anyway }),
    );
    const orders = lines.map((line) =>
      advance.pin(referee.view(seat), seat, words.read(line, seat).command.order),
    );
    const topic = orders[0] && words.topic(orders[0]);
    const takes = (question) => orders.some((order) => referee.decision(question).takes(question, order));
    const inTurn = earlier.every((other) => (other.sent ? other.topic !== topic : !takes(other.ask)));
    const sent =
      move !== script[at] &&
      takes(ask) &&
      inTurn &&
      !mail(referee, seat, [...lines, 'DONE'].join('\n'), { readBack: false }).some(isFault);
    earlier.push({ ask, topic, sent });
  }
}

function expectSameGame({ referee: one }, { referee: other }) {
  const story = ({ journal }) => journal.entries.filter((entry) => 'event' in entry);
  expect(one.sitting.state).to.deep.equal(other.sitting.state);
  expect(story(one)).to.deep.equal(story(other));
}

describe('A Game of Thrones, ordered ahead or asked', () => {
  for (const [game, options] of TABLES) {
    for (let n = 0; n < SEEDS; n++) {
      const name = `${game.id} with ${options.players} houses, seed ${n}`;
      const seed = hashOf(name);

      it(`ends the same when advance and standing orders are given only on asking: ${name}`, () => {
        const ahead = record(game, options, seed, 'steady', true);
        const asked = replay(ahead);
        expectSameGame(asked, ahead);
        expect(ahead.waits).to.be.below(asked.waits / 2);
      });

      for (const [bot, anyway] of [
        ['random', true],
        ['random', false],
        ['steady', true],
      ]) {
        it(`ends the same when ${bot}'s answers are sent early${anyway ? ' ANYWAY' : ''}: ${name}`, () => {
          const asked = record(game, options, seed, bot, false);
          const early = replay(asked, (referee, at) => {
            for (const seat of referee.seats) sendEarly(referee, seat, asked.script, at, anyway);
          });
          expectSameGame(early, asked);
          expect(early.waits).to.be.below(asked.waits * 0.8);
        });
      }
    }
  }
});
