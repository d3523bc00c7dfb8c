/** Whether to draw another action card, cash missions in, or stop. */
import { forkOf, type Fork } from '../../../engine/next.js';
import { RIVALS } from '../../../engine/verdicts.js';
import { paragraph } from '../../../language/blocks.js';
import { oneOf } from '../../../language/phrases.js';
import { refuse } from '../../../language/refusal.js';
import { missionName, MISSIONS } from '../data/missions.js';
import { placeName } from '../data/places.js';
import { environ } from '../data/planets.js';
import type { Galaxy, Standing } from '../game.js';
import { drawingOf, runningGroups } from '../rules/action-events.js';
import { ordersOf, type Order } from '../rules/orders.js';
import type { Board, Group } from '../rules/state.js';
import { groupsTable } from '../words/mission-board.js';
import { hosting } from './builder.js';
import { continuing } from './forks.js';
import { missionPiece, wordPiece } from './pieces.js';
import { membersOf } from './vocabulary.js';

const STOCK_CASH = 2;

export const cashable = (view: Board): Group[] =>
  runningGroups(view).filter(({ letter, letters }) => MISSIONS[letter].gathers && letters > 0);
export const cashing = (ready: Group[]): Order[] => [
  ready.length > 0 ? { type: 'cash', letters: ready.map(({ letter }) => letter) } : { type: 'draw' },
];

/** Free Prisoners runs on until it has a letter for every captive, and then ends by itself. */
const cashAt = (group: Group, standing?: Standing): number =>
  group.cashAt ?? standing?.at ?? (group.letter === 'F' ? Infinity : STOCK_CASH);

const DRAW = wordPiece('verb', 'draw', 'draw on', 'go on', 'continue', 'another card', 'yes');
const STOP = wordPiece('verb', 'stop', 'stop drawing', 'enough');
const CASH = wordPiece('verb', 'cash', 'cash in');

function cashFork(view: Board, chosen: Group[]): Fork<Galaxy> {
  const branches = cashable(view)
    .filter((group) => !chosen.includes(group))
    .map((group) => ({
      piece: { ...missionPiece(group.letter, group.side), place: group.place },
      follow: () => cashFork(view, [...chosen, group]),
    }));
  return { branches, answer: chosen.length > 0 ? cashing(chosen) : null };
}

export const draw = hosting<'draw'>({
  title: () => 'your decision whether to draw another card',
  prompt(view) {
    const { place, drawn } = drawingOf(view);
    return [
      groupsTable(view.groups.filter((group) => group.place === place)),
      paragraph(
        `${drawn} of ${environ(place).size} cards are drawn in ${placeName(place)}. DRAW draws another. CASH ends a mission with the letters that it has, and the others go on. STOP ends them all, with no bonus draws.`,
      ),
    ];
  },
  check(view, _, answer) {
    const ready = cashable(view);
    const lines = ['DRAW', 'STOP', ...ready.map(({ letter, side }) => `CASH ${missionName(letter, side)}`)];
    const cashesTooSoon = ordersOf(answer, 'cash').some(({ letters }) =>
      letters.some((letter) => !ready.some((group) => group.letter === letter)),
    );
    const advice = `Write ${oneOf(lines)}.`;
    if (answer.length === 0) return refuse(advice);
    if (cashesTooSoon)
      return refuse(`You can cash in only a running mission that has gathered a letter. ${advice}`);
    return ordersOf(answer, 'draw').length > 0 && ordersOf(answer, 'stop').length > 0 ? RIVALS : 'complete';
  },
  offer: (view) => [cashing([]), ...cashable(view).map((group) => cashing([group])), [{ type: 'stop' }]],
  stock: (view, _, standing) =>
    cashing(cashable(view).filter((group) => group.letters >= cashAt(group, standing))),
  firstFork(view) {
    const plain = forkOf<Galaxy>([
      { pieces: [DRAW], answer: [{ type: 'draw' }] },
      { pieces: [STOP], answer: [{ type: 'stop' }] },
    ]);
    return continuing(
      cashable(view).length > 0 ? [{ piece: CASH, follow: () => cashFork(view, []) }] : [],
      plain,
    );
  },
  vocabulary: (view) => ({
    verbs: 'take',
    context:
      'card, last card, mission, letter, 1 letter, 2 letters, here, there, others carry on, others go on, others continue',
    aliases: ({ id }) =>
      ({
        draw: 'yes, continue, go on, next card, keep going, keep drawing, carry on, another, 1 more, 1 more card, hit me',
        stop: 'no, no more, not draw, enough, end, end them, end them all, stop there, stop here, quit',
        cash: 'cash out, cash in, bank',
      })[id],
    about: ({ id }) => membersOf(cashable(view).filter(({ letter }) => id === `mission:${letter}`)).join(),
    obvious: ['mission'],
  }),
});
