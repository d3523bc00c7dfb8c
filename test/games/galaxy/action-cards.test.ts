import { expect } from 'chai';
import { playCase } from '../../../src/engine/cases.js';
import { CARD_NUMBERS, cardsShowing, sectionOf } from '../../../src/games/galaxy/data/action-cards.js';
import { ACTION_EVENTS } from '../../../src/games/galaxy/data/action-events.js';
import { LETTERS } from '../../../src/games/galaxy/data/missions.js';
import { environ } from '../../../src/games/galaxy/data/planets.js';
import { galaxy } from '../../../src/games/galaxy/index.js';

const SECTIONS = ['urban', 'air', 'wild'];

describe('galaxy action cards', () => {
  it('show each letter as often as the printed deck does', () => {
    const counts = LETTERS.map(
      (letter) => letter + SECTIONS.map((terrain) => cardsShowing(letter, terrain)).join(''),
    );
    expect(counts.join(' ')).to.equal(
      'S555 R455 D433 P445 G544 I433 F565 A211 B345 T222 C554 E333 J333 H333 Q333',
    );
  });

  it('number thirty, and use every event', () => {
    const events = CARD_NUMBERS.flatMap((card) => SECTIONS.map((terrain) => sectionOf(card, terrain)[1]));
    expect(events).to.have.length(90);
    expect([...new Set(events)]).to.have.members(ACTION_EVENTS.map(({ id }) => id));
  });

  // These events are printed only for wild environs, and none in the three scenarios has a coup rating.
  // No position can reach them, so Charkhan wild borrows a rating while their rule cases are played.
  describe('in a wild environ with a coup rating', () => {
    before(() => (environ('charkhan-wild').coupRating = 1));
    after(() => delete environ('charkhan-wild').coupRating);

    const FALLOUT = [
      [69, [1, 2, 3], 'neutral', 'free'],
      [69, [4], 'loyal', 'free'],
      [69, [5, 6], 'loyal', 'captive'],
      [76, [1, 2, 3, 4], 'neutral', 'free'],
      [76, [5], 'loyal', 'free'],
      [76, [6], 'loyal', 'captive'],
    ];
    for (const [card, dice, loyalty, status] of FALLOUT)
      for (const die of dice)
        it(`card ${card} wrecks a coup, and a ${die} leaves the planet ${loyalty} and the group ${status}`, () => {
          const result = playCase([galaxy], {
            game: 'galaxy',
            position: {
              phase: 'missions',
              planets: { charkhan: { loyalty: 'neutral' } },
              units: { 'charkhan-wild': { militia: 1 } },
              characters: { kogus: { at: 'charkhan-wild' }, tourag: { at: 'quibron-wild' } },
              cards: [74, card],
              dice: [die],
            },
            play: [{ rebel: 'GROUP Kogus: Coup\nDONE' }],
            expect: {
              missions: { 'charkhan-wild': { C: { status: 'aborted', letters: 1 } } },
              planets: { charkhan: { loyalty } },
              characters: { kogus: { status, detected: true }, tourag: { status: 'free', detected: false } },
              dice: [],
            },
          });
          expect(result.differences).to.deep.equal([]);
        });
  });
});
