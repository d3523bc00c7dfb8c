/** Resolving one raid order. */
import { paragraph } from '../../../language/blocks.js';
import { allOf, counted, oneOf } from '../../../language/phrases.js';
import { refuse } from '../../../language/refusal.js';
import { anyArea, areaName, houseName, tokenName } from '../data/names.js';
import type { AreaId, House } from '../data/shape.js';
import { areaOf, holdingOf, orderedAreas } from '../rules/board.js';
import { mostRaidTargets, raidableKinds, raidReach, raidTargets } from '../rules/geography.js';
import { linesOf, type Order, type OrderOf } from '../rules/orders.js';
import type { Board } from '../rules/state.js';
import { choicesOf, owed, RIVALS, verdictOn, type DecisionOf } from './common.js';

const raidOn = (from: AreaId, ...targets: AreaId[]): OrderOf<'raid'> => ({ type: 'raid', from, targets });

/** Every use of one raid order, the pass last. */
export function raidsFrom(board: Board, from: AreaId): OrderOf<'raid'>[] {
  const targets = raidTargets(board, from);
  const pairs = targets.flatMap((first, at) =>
    targets.slice(at + 1).map((second) => raidOn(from, first, second)),
  );
  return [
    ...(mostRaidTargets(board, from) > 1 ? pairs : []),
    ...targets.map((to) => raidOn(from, to)),
    raidOn(from),
  ];
}

export function outOfRaidReach(board: Board, from: AreaId, to: AreaId): string | null {
  if (raidReach(board, from).includes(to)) return null;
  const [origin, target] = [areaOf(board, from), areaOf(board, to)];
  return origin.neighbours.includes(to)
    ? `A raid from ${origin.kind === 'land' ? 'land' : 'a port'} cannot reach ${target.name}`
    : `${target.name} does not border ${origin.name}`;
}

export const orderLabel = (board: Board, area: AreaId): string => {
  const { house, order } = holdingOf(board, area);
  return `${houseName(house)}'s ${tokenName(order)}`;
};

function raidFault(board: Board, house: House, lines: OrderOf<'raid'>[], from: AreaId): string | null {
  const own = orderedAreas(board, house, 'raid');
  if (!own.includes(from))
    return `You have no raid order in ${areaName(from)}; you can raid from ${anyArea(own)}.`;
  const targets = [...new Set(lines.flatMap((line) => line.targets))];
  if (targets.length > 0 && lines.some((line) => line.targets.length === 0)) return RIVALS.refused;
  const legal = raidTargets(board, from);
  const advice = legal.length > 0 ? `you can raid ${anyArea(legal)}` : `write RAID ${areaName(from)} PASS`;
  const wrong = targets.find((to) => !legal.includes(to));
  if (wrong) {
    const kinds = oneOf(raidableKinds(board, from));
    return `${outOfRaidReach(board, from, wrong) ?? `${areaName(wrong)} has no enemy ${kinds} order`}; ${advice}.`;
  }
  const most = mostRaidTargets(board, from);
  return targets.length > most ? `This raid takes at most ${counted(most, 'target')}; ${advice}.` : null;
}

const offer: DecisionOf<'raid'>['offer'] = (view, { seat }) =>
  orderedAreas(view, seat, 'raid').flatMap((from) => raidsFrom(view, from).map((line) => [line]));

const pass = (board: Board, house: House): Order[] =>
  orderedAreas(board, house, 'raid')
    .slice(0, 1)
    .map((from) => raidOn(from));

export const raid: DecisionOf<'raid'> = {
  takes: (_, order) => order.type === 'raid',
  check(view, { seat }, answer) {
    const lines = linesOf(answer, 'raid');
    const from = lines[0]?.from;
    if (!from) return owed('You still owe a raid: RAID <area> TO <area>, or RAID <area> PASS.');
    if (lines.some((line) => line.from !== from)) return refuse('Raids are resolved one at a time.');
    return verdictOn(raidFault(view, seat, lines, from));
  },
  offer,
  forced: (view, { seat }) =>
    orderedAreas(view, seat, 'raid').every((from) => raidTargets(view, from).length === 0)
      ? pass(view, seat)
      : null,
  fallback: (view, { seat }) => pass(view, seat),
  title: () => 'your raid',
  question: (view, ask) => [
    paragraph(
      orderedAreas(view, ask.seat, 'raid').length > 1
        ? 'Resolve one of your raids. Send a line for each, and the others are played in your later turns.'
        : 'Resolve your raid.',
    ),
    choicesOf(offer(view, ask), (answer) => {
      const orders = linesOf(answer, 'raid').flatMap(({ targets }) =>
        targets.map((to) => orderLabel(view, to)),
      );
      return orders.length > 0 ? `removes ${allOf(orders)}` : undefined;
    }),
  ],
};
