import { expect } from 'chai';
import { distanceBetween, ROUTES, SYSTEMS } from '../../../src/games/galaxy/data/systems.js';
import { galaxy } from '../../../src/games/galaxy/index.js';
import { expectSoundPath } from '../../engine/next-property.js';
import { checkPublicPosition, checkWholePosition, corrected } from './every-stop.js';
import { checkEvents, checkOffers, checkViews, conservationCheck, GARBLED } from './soundness.js';
import { mail, play, start, storyFor, textOf, tryStart } from './table.js';

/** Returns a function to call after each move. It tries the offers, the pieces and the positions of each new kind of stop. */
function firstOfEachStop() {
  const seen = new Set();
  return (referee) => {
    const { name, asks } = referee.stop;
    if (seen.has(name) || asks.length === 0) return;
    seen.add(name);
    checkOffers(referee, textOf);
    expectSoundPath(galaxy, { view: referee.view(asks[0].seat), ask: asks[0] }, referee.random('test'));
    checkWholePosition(referee);
    checkPublicPosition(referee);
  };
}

describe('the larger Galaxy games', () => {
  it('are played on 25 systems and 42 routes, by the shortest way', () => {
    expect([SYSTEMS.length, ROUTES.length]).to.eql([25, 42]);
    expect([distanceBetween('varu', 'wex'), distanceBetween('egrix', 'varu')]).to.eql([2, 9]);
  });

  it("keep their pieces and secrets through a random game of The Empire's Backdoor", () => {
    const [conserved, tried] = [conservationCheck(), firstOfEachStop()];
    const afterMove = (referee) => [conserved, tried].forEach((check) => check(referee));
    const { referee } = play('empires-backdoor', 0, { afterMove, atWait: checkViews });
    checkEvents(referee);
    expect(textOf(storyFor(referee, 'rebel'))).not.to.match(GARBLED);
  });

  it("let a ship's holder and its pilot be chosen together, and a third character stay", () => {
    const referee = start(
      {
        side: 'imperial',
        phase: 'movement',
        units: { 'orning-wild': { militia: 1 } },
        characters: {
          'thysa-kymbo': { at: 'orning-wild', possessions: ['imperial-spaceship'] },
          'emperor-coreguya': { at: 'orning-wild' },
          'senator-dermond': { at: 'orning-wild' },
          kogus: { at: 'angoff-urban' },
        },
      },
      { scenario: 'empires-backdoor' },
    );
    const ask = referee.ask('imperial');
    const party = ['character:thysa-kymbo', 'character:emperor-coreguya'];
    const path = ['origin:orning-wild', 'destination:orning-orbit', ...party];
    const { answer } = referee.decision(ask).next(referee.view('imperial'), ask, [], path);
    expect(referee.written(answer ?? [])).to.eql(['MOVE Thysa Kymbo, Emperor Coreguya TO Orning orbit']);
  });

  it('keep their secrets through the last turn of a random Campaign', () => {
    const position = { turn: 20, phase: 'resources' };
    const { referee } = play('galactic-campaign', 0, {
      position,
      afterMove: firstOfEachStop(),
      atWait: checkViews,
    });
    checkEvents(referee);
    expect(referee.stop.winners).to.eql(['imperial']);
  });
});

describe('a Galaxy position within a fight', () => {
  function inFight() {
    const referee = start(
      {
        phase: 'missions',
        base: { planet: 'magro' },
        campaign: { planetSecrets: { aras: { id: 'trap' } } },
        units: { 'trov-urban': { 'elite-army': 1 } },
        characters: { kogus: { at: 'solvia-wild', possessions: ['scanner'] } },
        cards: [74],
      },
      { scenario: 'galactic-campaign' },
    );
    mail(referee, 'rebel', 'ALWAYS ASK FIGHT\nGROUP Kogus: Diplomacy\nDONE');
    expect(referee.sitting.state.fight).to.include({ place: 'solvia-wild' });
    return referee;
  }

  it('shows the public no secret, and starts a game in the same fight', () => {
    const referee = inFight();
    const open = galaxy.storage.publicPosition(referee.sitting.state);
    expect(JSON.stringify(open)).not.to.match(/elite-army|scanner|trap|"planet":"magro"|upcoming/);
    expect(galaxy.storage.stacksDecks(referee.position())).to.equal(true);
    expect(tryStart(open, { scenario: 'galactic-campaign' }).sitting.state.fight).to.eql(
      referee.sitting.state.fight,
    );
  });

  it('keeps the fight and every hidden fact through a correction', () => {
    const referee = inFight();
    const before = referee.sitting.state;
    const { state } = corrected(referee, { planets: { horon: { loyalty: 'dissent' } } });
    expect(state.planets.horon.loyalty).to.equal('dissent');
    for (const field of ['fight', 'units', 'base', 'campaign', 'deck'])
      expect(state[field], field).to.eql(before[field]);
    expect(state.characters[0].possessions).to.eql(['scanner']);
  });

  it('is refused when what is under way no longer fits the board', () => {
    const saved = { ...inFight().position(), characters: {} };
    expect(tryStart(saved, { scenario: 'galactic-campaign' }).refused).to.contain('position.midPhase: ');
  });
});

describe('a Star System position', () => {
  it('loads at each kind of stop, and keeps the secret base through a correction', () => {
    play('eudox-crisis', 0, { afterMove: firstOfEachStop() });
  });
});
