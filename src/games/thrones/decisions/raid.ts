/** Resolving one raid order. */
import { concatMap } from '../../../engine/concat-map.js';
import { forkOf, walkerOf, type Spelled } from '../../../engine/next.js';
import { owed, RIVALS, verdictOn } from '../../../engine/verdicts.js';
import { allOf, counted, oneOf } from '../../../language/phrases.js';
import { refuse } from '../../../language/refusal.js';
import { allAreas, anyArea, areaName, houseName, tokenName } from '../data/names.js';
import type { AreaId, House } from '../data/shape.js';
import type { Thrones } from '../game.js';
import { occupier, areaOf, hasOrderIn, holdingOf, isVassal, orderedAreas } from '../rules/board.js';
import { mostRaidTargets, raidableKinds, raidReach, raidTargets } from '../rules/geography.js';
import { linesOf, type Order, type OrderOf } from '../rules/orders.js';
import type { Board } from '../rules/state.js';
import { originPiece, passPiece, targetPiece } from '../words/pieces.js';
import { decision, type Wording } from './define.js';
import { withPassForAll } from './pass-all.js';
import { forcesIn, holderWords, orderThere } from './vocabulary.js';

export const raidWording: Wording<OrderOf<'raid'>> = {
  verbs: {
    raid: {
      topic: 'raid',
      forms: 'RAID <area> TO <area> or RAID <area> PASS; to place the order, "<area>: raid"',
      names: ['areas'],
    },
  },
  write: ({ from, targets }) =>
    `RAID ${areaName(from)} ${targets.length > 0 ? `TO ${targets.map(areaName).join(' AND ')}` : 'PASS'}`,
  explain: ({ from, targets }) =>
    `Spend the raid in ${areaName(from)} on ${targets.length > 0 ? `the order in ${allAreas(targets)}` : 'no target'}.`,
  topic: ({ from }) => `raid:${from}`,
};

const NO_TARGET = passPiece('No target');

const raidOn = (from: AreaId, ...targets: AreaId[]): OrderOf<'raid'> => ({ type: 'raid', from, targets });

/** Every use of one raid order, the pass last. */
export function raidsFrom(board: Board, from: AreaId): OrderOf<'raid'>[] {
  const targets = raidTargets(board, from);
  const pairs = (): OrderOf<'raid'>[] =>
    targets.flatMap((first, at) => targets.slice(at + 1).map((second) => raidOn(from, first, second)));
  return [
    ...(mostRaidTargets(board, from) > 1 ? pairs() : []),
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
  if (!hasOrderIn(board, house, from, 'raid'))
    return `You have no raid order in ${areaName(from)}; you can raid from ${anyArea(orderedAreas(board, house, 'raid'))}.`;
  const targets = [...new Set(concatMap(lines, (line) => line.targets))];
  if (targets.length > 0 && lines.some((line) => line.targets.length === 0)) return RIVALS.refused;
  const legal = raidTargets(board, from);
  const advice = (): string =>
    legal.length > 0 ? `you can raid ${anyArea(legal)}` : `write RAID ${areaName(from)} PASS`;
  const wrong = targets.find((to) => !legal.includes(to));
  if (wrong) {
    const kinds = oneOf(raidableKinds(board, from).map((kind) => kind.replace('-', ' ')));
    return `${outOfRaidReach(board, from, wrong) ?? `${areaName(wrong)} has no enemy ${kinds} order`}; ${advice()}.`;
  }
  const most = mostRaidTargets(board, from);
  return targets.length > most ? `This raid takes at most ${counted(most, 'target')}; ${advice()}.` : null;
}

const allRaids = (board: Board, house: House): OrderOf<'raid'>[] =>
  concatMap(orderedAreas(board, house, 'raid'), (from) => raidsFrom(board, from));

/** To leave a house alone is to pass only if the raid can hit no other. */
function soleVictim(board: Board, house: House, from: string | undefined): string | undefined {
  const raids = allRaids(board, house).filter((raid) => raid.from === from);
  const [victim, another] = new Set(
    raids.flatMap(({ targets }) => targets.map((area) => occupier(board, area))),
  );
  return victim && !another ? victim : undefined;
}

/** The origin, and then the targets in either order. */
function spellings({ from, targets }: OrderOf<'raid'>): Spelled<Thrones>[] {
  if (targets.length === 0) return [{ pieces: [originPiece(from), NO_TARGET], answer: [raidOn(from)] }];
  return [targets, targets.toReversed()].map((areas) => ({
    pieces: [originPiece(from), ...areas.map(targetPiece)],
    answer: [raidOn(from, ...areas)],
  }));
}

const passFromFirst = (areas: AreaId[]): Order[] => areas.slice(0, 1).map((from) => raidOn(from));

export const raid = decision<'raid'>(raidWording, {
  takes: (_, order) => order.type === 'raid',
  check(view, { seat }, answer) {
    const lines = linesOf(answer, 'raid');
    const from = lines[0]?.from;
    if (!from) return owed('You still owe a raid: RAID <area> TO <area>, or RAID <area> PASS.');
    if (lines.some((line) => line.from !== from)) return refuse('Raids are resolved one at a time.');
    return verdictOn(raidFault(view, seat, lines, from));
  },
  offer: (view, { seat }) => allRaids(view, seat).map((line) => [line]),
  firstFork: (view, { seat }) => forkOf(concatMap(allRaids(view, seat), spellings)),
  forced(view, { seat }) {
    const areas = orderedAreas(view, seat, 'raid');
    return areas.every((from) => raidTargets(view, from).length === 0) ? passFromFirst(areas) : null;
  },
  fallback: (view, { seat }) => passFromFirst(orderedAreas(view, seat, 'raid')),
  title: (view, { seat }) => `your raid from ${anyArea(orderedAreas(view, seat, 'raid'))}`,
  prompt(view, { seat }) {
    if (isVassal(view, seat))
      return 'The order may raid now, and is then spent. If it passes, it stays as support +1.';
    return orderedAreas(view, seat, 'raid').length > 1
      ? 'Resolve one of your raids. Send a line for each, and the others are played in your later turns.'
      : 'Resolve your raid.';
  },
  note(view, _, answer) {
    const orders = linesOf(answer, 'raid').flatMap(({ targets }) =>
      targets.map((to) => orderLabel(view, to)),
    );
    return orders.length > 0 ? `removes ${allOf(orders)}` : undefined;
  },
  vocabulary: (view, { seat }) => ({
    verbs:
      'raid, hit, remove, pillage, cancel, target, take out, use, burn, attack, get rid, knock out, take off, kill, clear, strip, go after, yes',
    alone: 'raid, pillage, take out, knock out',
    context: 'order, token, ship, off, other 1',
    declined: 'raid, raid anyone, raid anything',
    aliases(piece) {
      if (piece.kind === 'pass') return 'nobody, no one, discard, waste, not use, leave alone, leave be';
      return piece.kind === 'origin' ? forcesIn(view, piece.id) : orderThere(view, piece);
    },
    about(piece, [origin]) {
      if (piece.kind === 'pass') return soleVictim(view, seat, origin?.id);
      return piece.kind === 'target' ? holderWords(view, piece) : undefined;
    },
    obvious: ['origin', 'target'],
    next: walkerOf(
      withPassForAll(
        forkOf(allRaids(view, seat).flatMap(spellings)),
        'raid',
        orderedAreas(view, seat, 'raid').map((from) => raidOn(from)),
      ),
    ),
  }),
});
