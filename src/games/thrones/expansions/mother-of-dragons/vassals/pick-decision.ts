/** Which vassals a player commands for the round. */
import { ending, type Fork } from '../../../../../engine/next.js';
import { owed, RIVALS, verdictOn } from '../../../../../engine/verdicts.js';
import { counted, oneOf } from '../../../../../language/phrases.js';
import { allAreas, allHouses, houseName } from '../../../data/names.js';
import type { House } from '../../../data/shape.js';
import { decision, type Wording } from '../../../decisions/define.js';
import type { Thrones } from '../../../game.js';
import type { AskOf } from '../../../rules/asks.js';
import { isVassal, occupiedBy, seatOf } from '../../../rules/board.js';
import { linesOf, type Order, type OrderOf } from '../../../rules/orders.js';
import type { Board } from '../../../rules/state.js';
import { housePiece, passPiece } from '../../../words/pieces.js';
import { freeVassals, vassalsNamed } from './steps.js';

export const vassalWording: Wording<OrderOf<'vassal'>> = {
  verbs: {
    vassal: {
      topic: 'vassal',
      forms: 'VASSAL <house>, VASSAL <house> OR <house>, or VASSAL PASS',
      names: ['houses'],
      part: 'vassals',
    },
  },
  write: ({ houses, ranked }) => `VASSAL ${houses.map(houseName).join(ranked ? ' OR ' : ', ') || 'PASS'}`,
  explain: ({ houses, ranked }) =>
    `Command ${(ranked ? houses.map(houseName).join(', or failing that ') : allHouses(houses)) || 'no vassal'}.`,
  topic: () => 'vassal',
};

const NO_VASSAL = passPiece('No vassal');

const taking = (houses: House[]): Order[] => [{ type: 'vassal', houses }];

function pickFault(board: Board, { most, all }: AskOf<'vassals'>, answer: Order[]): string | null {
  const lines = linesOf(answer, 'vassal');
  const [free, named] = [freeVassals(board), vassalsNamed(board, answer)];
  const advice = `You can take ${oneOf(free.map(houseName))}.`;
  const passes = lines.some(({ houses }) => houses.length === 0);
  if (passes && named.length > 0) return RIVALS.refused;
  const wrong = named.find((house) => !free.includes(house));
  if (wrong && !isVassal(board, wrong)) return `${houseName(wrong)} is played, and is no vassal. ${advice}`;
  if (wrong) return `${houseName(seatOf(board, wrong))} commands ${houseName(wrong)} already. ${advice}`;
  if (!passes && named.length === 0) return `None of those is a free vassal. ${advice}`;
  if (named.length > most) return `You may take at most ${counted(most, 'vassal')}.`;
  return all && named.length < free.length ? `As the last player, you must take ${allHouses(free)}.` : null;
}

function pickFork(board: Board, ask: AskOf<'vassals'>, chosen: House[]): Fork<Thrones> {
  const open = chosen.length < ask.most ? freeVassals(board).filter((house) => !chosen.includes(house)) : [];
  const branches = open.map((house) => ({
    piece: housePiece(house),
    follow: () => pickFork(board, ask, [...chosen, house]),
  }));
  if (chosen.length > 0) return { branches, answer: ask.all && open.length > 0 ? null : taking(chosen) };
  const none = { piece: NO_VASSAL, follow: () => ending<Thrones>(taking([])) };
  return { branches: ask.all ? branches : [...branches, none], answer: null };
}

export const vassals = decision<'vassals'>(vassalWording, {
  takes: (_, order) => order.type === 'vassal',
  check: (view, ask, answer) =>
    answer.length === 0
      ? owed('You still owe your pick: VASSAL <house>, or VASSAL PASS.')
      : verdictOn(pickFault(view, ask, answer)),
  offer: (view, { all }) =>
    (all ? [freeVassals(view)] : [...freeVassals(view).map((house) => [house]), []]).map(taking),
  firstFork: (view, ask) => pickFork(view, ask, []),
  forced: (view, { all }) => (all ? taking(freeVassals(view)) : null),
  fallback: (view, { all }) => taking(all ? freeVassals(view) : []),
  title: () => 'your pick of vassals',
  prompt: (_, { most }) =>
    `You may command ${most === 1 ? 'one vassal' : `up to ${most} vassals, named in one line,`} until the next planning phase. ` +
    'You give it two orders, and gain 1 power for each battle that it wins. You and it cannot attack each other. ' +
    'The last player must take those that are left.',
  note(view, _, answer) {
    const [house] = vassalsNamed(view, answer);
    return house && (allAreas(occupiedBy(view, house)) || 'no units');
  },
  vocabulary: () => ({
    verbs: 'vassal, take, command, pick, claim, have, control, want, yes',
    alone: 'yes',
    obvious: ['house'],
    context: 'as vassal, round',
    declined: 'vassal, take, command',
  }),
});
