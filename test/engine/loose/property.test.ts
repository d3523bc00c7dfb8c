import { expect } from 'chai';
import { games } from '../../../src/cli/games.js';
import { interpret, readerFor } from '../../../src/engine/loose/interpret.js';
import { readLine } from '../../../src/engine/loose/read-line.js';
import { phrasesIn } from '../../../src/engine/loose/vocabulary.js';
import { optionsFrom } from '../../../src/engine/options.js';
import { hashOf, randomFor } from '../../../src/engine/random.js';
import { selfPlay } from '../../../src/engine/self-play.js';
import { isRefusal } from '../../../src/language/refusal.js';
import { mailOf, situation } from './situation.js';

const QUESTIONS_OF_A_KIND = 3;
const LINES_A_QUESTION = 5;
const NOISE = ['please', 'to', 'from', 'and', 'with', ',', '2', 'the', 'maybe', 'not', 'all', 'banana'];
const REMARKS = ['. No', ', not', '. Leave', ', so I keep', '. Same for', ' but', ', with the', '. Both'];

/** The names of a random path's pieces, with some verbs and noise, and now and then out of order. */
function randomLine({ decision, view, ask, saved }, random) {
  const path = [];
  const words = [random.pick(['', ...phrasesIn(decision.vocabulary(view, ask, saved).verbs)])];
  for (;;) {
    const { pieces, answer } = decision.next(view, ask, saved, path);
    const piece = path.length < 8 && random.pick(answer ? [...pieces, null, null] : pieces);
    if (!piece) break;
    path.push(piece.id);
    words.push(random.pick([piece.name, piece.name, random.pick([piece.name, ...(piece.aliases ?? [])])]));
    if (random.pick([true, false, false, false, false, false])) words.push(random.pick(NOISE));
  }
  return (random.pick([true, false, false]) ? random.shuffle(words) : words).join(' ').trim();
}

/** Such a line with a remark that names a piece, as people add to their orders. */
function withRemark(question, random) {
  const remark = randomLine(question, random).split(' ').slice(-2).join(' ');
  return `${randomLine(question, random)}${random.pick(REMARKS)} ${remark}`;
}

/** A random short answer, and the plain names of its pieces in their order. */
function plainLine({ decision, view, ask, saved }, random) {
  const chosen = [];
  for (;;) {
    const path = chosen.map(({ id }) => id);
    const { pieces, answer, unfinished } = decision.next(view, ask, saved, path);
    const lines = answer ?? unfinished;
    if (pieces.length === 0 || (lines?.length && random.below(2) === 0)) {
      const words = chosen.map(({ kind, name }) => (kind === 'destination' ? `to ${name}` : name));
      return { typed: words.join(' '), lines: lines ?? [] };
    }
    chosen.push(random.pick(pieces));
  }
}

/** The lines parse, are written back unchanged, and are legal for the open question. */
function expectLegal({ game, decision, view, ask, saved }, lines, typed) {
  const commands = lines.map((line) => game.words.read(line, ask.seat).command);
  expect(
    commands.map((command) => command && game.words.write(command)),
    typed,
  ).to.eql(lines);
  const answer = commands
    .map(({ order }) => (decision.takes(ask, order) ? order : game.advance.pin(view, ask.seat, order)))
    .filter((order) => decision.takes(ask, order));
  if (answer.length === 0) return;
  const verdict = decision.check(view, ask, [...saved, ...answer]);
  expect(isRefusal(verdict), `${typed}: ${lines}: ${verdict.refused}`).to.equal(false);
  if (!decision.draft) expect(verdict, `${typed}: ${lines}`).to.equal('complete');
}

describe('whatever the reader plays or offers', () => {
  for (const game of games) {
    it(`is legal in ${game.id}, and reads back as itself`, () => {
      const random = randomFor({ seed: hashOf('reader'), drawn: {} }, game.id);
      const asked = {};
      const misread = [];
      const counts = { sure: 0, doubtful: 0, unclear: 0, talk: 0 };
      function tryQuestion(referee, { seat, kind }) {
        asked[kind] = (asked[kind] ?? 0) + 1;
        for (let tried = 0; tried < LINES_A_QUESTION && asked[kind] <= QUESTIONS_OF_A_KIND; tried++) {
          const reader = readerFor(referee, seat);
          const typed = randomLine(reader.question, random);
          if (game.words.read(typed, seat).is === 'command') continue;
          const reading = readLine(reader, typed);
          counts[reading.is] += 1;
          for (const lines of reading.is === 'sure' ? [reading.lines] : (reading.readings ?? []))
            expectLegal(reader.question, lines, typed);

          const sentence = withRemark(reader.question, random);
          for (const { reading: each } of interpret(referee, mailOf(referee, seat, sentence)))
            for (const lines of each.is === 'sure' ? [each.lines] : (each.readings ?? []))
              expectLegal(
                reader.question,
                lines.filter((line) => line !== 'DONE'),
                sentence,
              );

          const plain = plainLine(reader.question, random);
          const again = readLine(readerFor(referee, seat), plain.typed);
          if (
            again.is === 'sure' &&
            again.found &&
            again.lines.toSorted().join() !== referee.written(plain.lines).sort().join()
          )
            misread.push(`${plain.typed}: ${again.lines} / ${referee.written(plain.lines)}`);
        }
      }
      selfPlay(game, {
        options: optionsFrom(game, {}),
        seed: hashOf(game.id),
        afterMove: (referee) => referee.stop.asks.forEach((ask) => tryQuestion(referee, ask)),
      });
      expect(misread).to.eql([]);
      expect(counts.sure, JSON.stringify(counts)).to.be.above(25);
    });
  }
});

describe('the effort of reading', () => {
  it('plays nothing from a line that would multiply if each "each" were spelled out', () => {
    const referee = situation({
      game: 'thrones-2e',
      players: 6,
      position: {
        round: 2,
        phase: 'action',
        areas: {
          pyke: { house: 'greyjoy', units: { knight: 2 }, order: 'march-0' },
          'ironmans-bay': { house: 'greyjoy', units: { ship: 1 } },
        },
      },
    });
    const line = 'knight each to Seagard and Riverrun and '.repeat(9);
    const meanings = interpret(referee, mailOf(referee, 'greyjoy', line));
    expect(meanings.filter(({ reading }) => reading.is === 'sure')).to.eql([]);
  });

  it('stops growing with the length of a mail, and nothing is then sure', () => {
    const referee = situation({ game: 'thrones-2e', players: 6 });
    const { orders } = referee.game.decisions;
    let calls = 0;
    const next = (...args) => (calls++, orders.next(...args));
    referee.decision = () => ({ ...orders, next });
    const line = 'wf wh ss raid support cp m0 def and '.repeat(5);
    const meanings = interpret(referee, mailOf(referee, 'stark', `wf m0\n${`${line}\n`.repeat(300)}`));
    expect(calls).to.be.within(1, 3_000);
    expect(meanings[0].reading.is).to.equal('doubtful');
  });
});
