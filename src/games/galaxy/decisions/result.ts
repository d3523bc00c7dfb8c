/** What a successful mission acts on, or who takes what it has found. */
import { paragraph } from '../../../language/blocks.js';
import { counted } from '../../../language/phrases.js';
import { missionName, MISSIONS } from '../data/missions.js';
import { placeName } from '../data/places.js';
import { isShip, item, thePossession } from '../data/possessions.js';
import { isUnitType } from '../data/units.js';
import type { AskOf, Outcome } from '../rules/asks.js';
import { backOf, groupNumbered } from '../rules/board.js';
import type { Order, OrderOf } from '../rules/orders.js';
import type { Board } from '../rules/state.js';
import { onlyLine } from './answers.js';
import { listed } from './builder.js';
import { targetPiece, wordPiece } from './pieces.js';

const LESSER = wordPiece('option', 'with 1 letter', 'one letter');

const choice = (outcome: Outcome): Order => ({ type: 'choose', ...outcome });

/** The result that needs no question: the only one that uses all the letters, or else the group's TARGET. */
function plainResult(view: Board, { group, outcomes }: AskOf<'result'>): Order | undefined {
  const full = outcomes.filter(({ lesser }) => !lesser);
  const wanted = groupNumbered(view, group).target;
  // A unit that was named face down may have been exposed since.
  const named = full.filter(
    ({ target }) => target === wanted || (isUnitType(target) && backOf(target) === wanted),
  );
  return onlyLine((full.length === 1 ? full : named).map(choice));
}

export const result = listed<'result'>({
  title: (view, { group, seat }) => `the result of ${missionName(groupNumbered(view, group).letter, seat)}`,
  prompt(view, { group, seat, found }) {
    const { letter, letters, place } = groupNumbered(view, group);
    if (found)
      return [
        paragraph(
          `Your group has found ${thePossession(found)}. ${isShip(found) ? 'It is a ship.' : item(found).does} Who takes it?`,
        ),
      ];
    return [
      paragraph(
        `${missionName(letter, seat)} in ${placeName(place)} has succeeded with ${counted(letters, 'letter')}. ${MISSIONS[letter].does} Choose its target.`,
      ),
    ];
  },
  answers: (_, { outcomes }) => outcomes.map(choice),
  stock: plainResult,
  pieces(view, { group }, { target, lesser }: OrderOf<'choose'>) {
    return [targetPiece(target, groupNumbered(view, group).place), ...(lesser ? [LESSER] : [])];
  },
  vocabulary: () => ({
    verbs:
      'target, take, give, hit, destroy, sabotage, subvert, turn, flip, free, rescue, get out, carry, keep, go, knock out, take out, take down, put down, down, blow up, kill, remove, can have, can take, can carry',
    context: 'both letters, use both letters',
    // "Give the rifle to Bridne" is also a line for forming groups.
    mistakenTopics: ['groups'],
  }),
});
