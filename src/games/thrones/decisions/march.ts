/** Resolving one march order. */
import { walkerOf } from '../../../engine/next.js';
import { owed } from '../../../engine/verdicts.js';
import { linesToCopy, paragraph, table, type Block } from '../../../language/blocks.js';
import { isRefusal, refuse } from '../../../language/refusal.js';
import { allAreas, anyArea, areaName, tokenName, unitsName } from '../data/names.js';
import type { AreaId, House } from '../data/shape.js';
import { hasOrderIn, holdingOf, isVassal, occupier, orderedAreas } from '../rules/board.js';
import { farthestReach, marchReach } from '../rules/geography.js';
import { canMarch } from '../rules/march-search.js';
import { isOpposed, legsOf, planMarch, unstatedLeaveFault } from '../rules/marching.js';
import { linesOf, type Move, type Order, type OrderOf } from '../rules/orders.js';
import type { Board, View } from '../rules/state.js';
import { minus, sizeOf, typesIn } from '../rules/units.js';
import { areaRow } from '../words/areas.js';
import { writeUnits } from '../words/line-parts.js';
import { oddsOf } from '../words/odds.js';
import { choicesOf, decision, type Wording } from './define.js';
import { firstMarchFork } from './march-next.js';
import { marchVocabulary } from './march-words.js';
import { withPassForAll } from './pass-all.js';

function writeMoves(moves: Move[]): string {
  const legs = moves.map(
    ({ to, units }) => `${units ? `${writeUnits(units).join(', ')} ` : ''}TO ${areaName(to)}`,
  );
  return moves.length === 0 ? ' PASS' : `${moves[0]?.units ? ':' : ''} ${legs.join(' AND ')}`;
}

function explainMarch(view: View, seat: House, from: string, lines: OrderOf<'march'>[]): string {
  const moves = lines.flatMap((line) => line.moves);
  if (moves.length === 0) return `Stay in ${areaName(from)}, and spend the order.`;
  const march = occupier(view, from) === seat ? planMarch(view, seat, from, lines) : null;
  const plan = isRefusal(march) ? null : march;
  const legs = (plan ? legsOf(plan) : moves).map(
    ({ to, units }) => `${units ? unitsName(units) : 'all units'} to ${areaName(to)}`,
  );
  const token = lines.some(({ leave }) => leave === 'power') ? ', leaving a power token' : '';
  const odds = plan?.attack ? ` The attack on ${areaName(plan.attack.to)} is ${oddsOf(view, plan)}.` : '';
  const warning = isRefusal(march)
    ? ` On the board as it stands now, that is not legal. ${march.refused}`
    : '';
  return `Move from ${areaName(from)}: ${legs.join('; ')}${token}.${odds}${warning}`;
}

export const marchWording: Wording<OrderOf<'march'>> = {
  verbs: {
    march: {
      topic: 'march',
      forms:
        'MARCH <area> TO <area>, MARCH <area>: <units> TO <area> AND <units> TO <area>, or MARCH <area> PASS; to place the order, "<area>: march 0"',
      names: ['areas'],
    },
  },
  write: ({ from, moves, leave }) =>
    `MARCH ${areaName(from)}${writeMoves(moves)}${leave ? ` LEAVE ${leave.toUpperCase()}` : ''}`,
  explain(line, view, seat, answer) {
    const sameMarch = linesOf(answer, 'march').filter(({ from }) => from === line.from);
    return line === sameMarch[0] ? explainMarch(view, seat, line.from, sameMarch) : null;
  },
  topic: ({ from }) => `march:${from}`,
};

const passFrom = (from: AreaId): OrderOf<'march'> => ({ type: 'march', from, moves: [] });

/** A list of the one line for these moves, or an empty list if they are illegal. It leaves power in a castle area. */
function ifLegal(board: Board, house: House, from: AreaId, moves: Move[]): OrderOf<'march'>[] {
  const { units } = holdingOf(board, from);
  const legs = moves.map((move) => ({ to: move.to, units: move.units ?? units }));
  const keeps = unstatedLeaveFault(board, house, from, legs) !== null;
  const line: OrderOf<'march'> = { type: 'march', from, moves, ...(keeps ? { leave: 'power' } : {}) };
  return isRefusal(planMarch(board, house, from, [line])) ? [] : [line];
}

/** For each area within reach, the whole army's march there, or failing that a single unit's. */
export function marchesFrom(board: Board, house: House, from: AreaId): OrderOf<'march'>[] {
  const [last] = typesIn(holdingOf(board, from).units).slice(-1);
  return marchReach(board, house, from).flatMap((to) => {
    const whole = ifLegal(board, house, from, [{ to, units: null }]);
    return whole.length > 0 || !last ? whole : ifLegal(board, house, from, [{ to, units: { [last]: 1 } }]);
  });
}

/** One example of a march that names its units. */
function split(board: Board, house: House, from: AreaId): OrderOf<'march'>[] {
  const { units } = holdingOf(board, from);
  const [type] = typesIn(units);
  const [first, second] = marchReach(board, house, from).filter((to) => !isOpposed(board, house, to));
  if (!type || !first || sizeOf(units) < 2) return [];
  const one = { to: first, units: { [type]: 1 } };
  const both = second
    ? ifLegal(board, house, from, [one, { to: second, units: minus(units, one.units) }])
    : [];
  return both.length > 0 ? both : ifLegal(board, house, from, [one]);
}

/** Dragons reach every land, so only their flights to loyalty tokens are listed. */
function flights(board: Board, house: House, from: AreaId): OrderOf<'march'>[] {
  const { dragon } = holdingOf(board, from).units;
  const lands = dragon ? farthestReach(board, house, from).filter((to) => board.loyalty?.[to]) : [];
  return lands.flatMap((to) => ifLegal(board, house, from, [{ to, units: { dragon } }]));
}

function marchQuestion(board: Board, house: House, from: AreaId): Block[] {
  const { units, order } = holdingOf(board, from);
  const note = (answer: Order[]): string | undefined => {
    const march = planMarch(board, house, from, linesOf(answer, 'march'));
    return isRefusal(march) ? undefined : (oddsOf(board, march) ?? undefined);
  };
  const flown = flights(board, house, from).map((line) => [line]);
  const splits = split(board, house, from).map((line) => marchWording.write(line));
  return [
    paragraph(`From ${areaName(from)} you can move ${unitsName(units)}, with ${tokenName(order)}:`),
    table(
      ['Within reach', 'Has', 'Held by'],
      marchReach(board, house, from).map((to) => areaRow(board, to)),
    ),
    choicesOf(
      marchWording,
      [...marchesFrom(board, house, from), passFrom(from)].map((line) => [line]),
      note,
    ),
    ...(units.dragon
      ? [
          paragraph('Dragons may also fly to any other land, if you name them.'),
          ...(flown.length > 0 ? [choicesOf(marchWording, flown, note)] : []),
        ]
      : []),
    ...(splits.length > 0
      ? [paragraph('To move only some, or to split them, name the units:'), linesToCopy(...splits)]
      : []),
  ];
}

const pass = (board: Board, house: House): Order[] =>
  orderedAreas(board, house, 'march').slice(0, 1).map(passFrom);

export const march = decision<'march'>(marchWording, {
  takes: (_, order) => order.type === 'march',
  check(view, { seat }, answer) {
    const lines = linesOf(answer, 'march');
    const from = lines[0]?.from;
    const own = (): string => anyArea(orderedAreas(view, seat, 'march'));
    if (!from) return owed(`You still owe a march from ${own()}. To stay, write MARCH <area> PASS.`);
    if (lines.some((line) => line.from !== from)) return refuse('Marches are resolved one at a time.');
    if (!hasOrderIn(view, seat, from, 'march'))
      return refuse(`You have no march order in ${areaName(from)}; you can march from ${own()}.`);
    const plan = planMarch(view, seat, from, lines);
    return isRefusal(plan) ? plan : 'complete';
  },
  offer: (view, { seat }) =>
    orderedAreas(view, seat, 'march').flatMap((from) =>
      [...marchesFrom(view, seat, from), ...split(view, seat, from), passFrom(from)].map((line) => [line]),
    ),
  firstFork: (view, { seat }) => firstMarchFork(view, seat),
  forced: (view, { seat }) =>
    orderedAreas(view, seat, 'march').some((from) => canMarch(view, seat, from)) ? null : pass(view, seat),
  fallback: (view, { seat }) => pass(view, seat),
  title: (view, { seat }) => `your march from ${anyArea(orderedAreas(view, seat, 'march'))}`,
  question(view, { seat }) {
    const areas = orderedAreas(view, seat, 'march');
    const lead =
      areas.length > 1
        ? `Resolve one of your marches, in ${allAreas(areas)}. Send a line for each, and they are played in that order, one a turn.`
        : 'Resolve your march.';
    const leaving = isVassal(view, seat)
      ? 'A vassal that empties a land leaves a power token there, for nothing.'
      : 'When the last unit leaves a land area, LEAVE POWER keeps it for 1 power, and LEAVE NOTHING does not.';
    return [paragraph(`${lead} ${leaving}`), ...areas.flatMap((from) => marchQuestion(view, seat, from))];
  },
  vocabulary: (view, { seat }) => ({
    ...marchVocabulary(view, seat),
    next: walkerOf(
      withPassForAll(
        firstMarchFork(view, seat, true),
        'march',
        orderedAreas(view, seat, 'march').map(passFrom),
      ),
    ),
  }),
});
