import { expect } from 'chai';
import { cardOdds } from '../../../src/games/galaxy/bots/strong/card-odds.js';
import { SCENARIOS } from '../../../src/games/galaxy/data/scenarios.js';
import { galaxy } from '../../../src/games/galaxy/index.js';
import { checkBlindness, checkSamples, strongAnswer } from '../../engine/search-property.js';
import { withOtherSecrets } from './soundness.js';
import { mail, play, start, tryStart } from './table.js';

const opensPhase = ({ stop }) => ['move', 'react', 'groups'].includes(stop.asks[0]?.kind);
/** One of each level. Between them they have every kind of secret. */
const USUAL = SCENARIOS.filter(({ id }) =>
  ['eudox-crisis', 'empires-backdoor', 'galactic-campaign'].includes(id),
);
const TESTED = process.env.SAMPLE_GAMES ? SCENARIOS : USUAL;

describe('a sampled state of Galaxy', () => {
  for (const { id, level } of TESTED) {
    it(`gives the view that it was made from, in ${id}`, () => {
      const options = { players: 2, scenario: id, lastRound: level.fleets ? 1 : 4 };
      expect(checkSamples(galaxy, options, 1, opensPhase)).to.be.above(4);
    });
  }
});

describe("a mission's odds", () => {
  const attempt = { side: 'rebel', place: 'angoff-urban', bonus: 0, spared: 'all' } as const;

  it('are those of six cards without replacement, for a camp', () => {
    // Four of the 30 cards show D in a city: C(26,6) / C(30,6) for none, and 4 C(26,5) / C(30,6) for one.
    const { letters } = cardOdds({ ...attempt, letter: 'D', enough: 2 });
    expect(letters[0]).to.be.closeTo(230_230 / 593_775, 1e-9);
    expect(letters[1]).to.be.closeTo(263_120 / 593_775, 1e-9);
  });

  it('add up to 1 amid events, which a good diplomat meets less often', () => {
    const [plain, diplomat] = [null, 'debate' as const].map((spared) =>
      cardOdds({ ...attempt, letter: 'D', enough: 2, bonus: 4, spared }),
    );
    expect(plain.letters.reduce((sum, chance) => sum + chance)).to.be.closeTo(1, 1e-9);
    expect(diplomat.aborted).to.be.within(0.01, plain.aborted - 0.01);
  });
});

describe('strong in Galaxy', () => {
  const linesOf = (referee, seat) => referee.written(strongAnswer(referee, seat)).join('\n');

  for (const { id, level } of TESTED) {
    it(`answers alike in games that differ only in what it cannot see, in ${id}`, () => {
      const options = { players: 2, scenario: id, lastRound: level.fleets ? 1 : 2 };
      const kinds = checkBlindness(galaxy, options, withOtherSecrets);
      expect(kinds).to.include.members(level.fleets ? ['groups'] : ['move', 'groups']);
    });
  }

  it('plays a whole game against itself, with lines that a player could send', () => {
    const { referee } = play('flight-to-egrix', 0, { bots: { rebel: 'strong', imperial: 'strong' } });
    expect(referee.stop.winners).to.have.length(1);
  });

  it('starts a rebellion in the last turn, and tries for it in both environs', () => {
    const planets = { charkhan: { loyalty: 'unrest' }, angoff: { loyalty: 'loyal' } };
    const characters = {
      kogus: { at: 'charkhan-air' },
      'frun-sentel': { at: 'charkhan-air' },
      gelba: { at: 'quibron-wild' },
    };
    const referee = start({ turn: 6, planets, characters });
    mail(referee, 'rebel', `${linesOf(referee, 'rebel')}\nDONE`);
    expect(linesOf(referee, 'rebel').match(/Rebellion/g)).to.have.length(2);
  });

  it('lands a unit on a rebellion whose control would lose it the game', () => {
    const referee = tryStart({
      side: 'imperial',
      planets: { angoff: { state: 'rebellion' } },
      units: { 'quibron-wild': { line: 1 } },
      characters: { kogus: { at: 'quibron-wild' }, gelba: { at: 'charkhan-air' } },
    });
    expect(linesOf(referee, 'imperial')).to.match(/1 line FROM Quibron wild TO Angoff urban/);
  });

  it("takes command of a battle in the enemy's turn, when that costs no mission", () => {
    const referee = start({
      side: 'imperial',
      planets: { angoff: { state: 'rebellion' } },
      units: { 'angoff-urban': { line: 3, 'urban 2-1': 4 } },
      characters: { boccanegra: { at: 'angoff-urban' }, gelba: { at: 'charkhan-air' } },
    });
    mail(referee, 'rebel', 'ALWAYS ASK LEADER');
    mail(referee, 'imperial', 'DONE');
    mail(referee, 'imperial', 'ATTACK Angoff urban\nDONE');
    expect(linesOf(referee, 'rebel')).to.equal('LEAD Boccanegra');
  });
});
