import { expect } from 'chai';
import { CARD_NUMBERS, cardsShowing, sectionOf } from '../../../src/games/galaxy/data/action-cards.js';
import { ACTION_EVENTS } from '../../../src/games/galaxy/data/action-events.js';
import { LETTERS } from '../../../src/games/galaxy/data/missions.js';
import { runOn } from '../../../src/games/galaxy/rules/flow.js';
import { mail, start } from './table.js';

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

  // These two are printed only for wild environs, and none of those has a coup rating in the three scenarios.
  const FALLOUT = [
    [69, 3, 'neutral', 'free'],
    [69, 4, 'loyal', 'free'],
    [69, 5, 'loyal', 'captive'],
    [76, 4, 'neutral', 'free'],
    [76, 5, 'loyal', 'free'],
    [76, 6, 'loyal', 'captive'],
  ];
  for (const [card, die, loyalty, status] of FALLOUT) {
    it(`wrecks a coup with the wild section of card ${card} and a roll of ${die}`, () => {
      const characters = { kogus: { at: 'angoff-urban' }, tourag: { at: 'quibron-wild' } };
      const referee = start({
        phase: 'missions',
        units: { 'angoff-urban': { patrol: 1 } },
        characters,
        cards: [76],
        dice: [die],
      });
      mail(referee, 'rebel', 'ALWAYS ASK DRAW\nGROUP Kogus: Coup\nDONE');
      const { state } = referee.sitting;
      const event = ACTION_EVENTS.find(({ id }) => id === sectionOf(card, 'wild')[1]);
      state.tasks.push(
        ...event.effects.map((effect) => ({ do: 'effect', effect, event: event.id, group: 1 })).reverse(),
      );
      state.ask = null;
      runOn({ state, play: referee.journal.play(referee.sitting.chance) });
      expect([
        state.groups[0].status,
        state.planets.angoff.loyalty,
        state.characters[0].status,
      ]).to.deep.equal(['aborted', loyalty, status]);
    });
  }
});
