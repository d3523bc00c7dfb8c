/** A commander gives its vassals' orders together with its own. */
import { nextFrom, type Branch, type Fork } from '../../../../../engine/next.js';
import { mayEnd, owed, reasonOf } from '../../../../../engine/verdicts.js';
import type { Verdict } from '../../../../../engine/ruleset.js';
import { linesToCopy, paragraph, table, type Block } from '../../../../../language/blocks.js';
import { allOf, counted } from '../../../../../language/phrases.js';
import { isRefusal, refuse } from '../../../../../language/refusal.js';
import { areaName, houseName, tokenName, unitsName } from '../../../data/names.js';
import type { AreaId, House, TokenId } from '../../../data/shape.js';
import type { DecisionOf } from '../../../decisions/define.js';
import { orders, ordersFork, placeWording, placingIn } from '../../../decisions/orders.js';
import type { Thrones } from '../../../game.js';
import type { AskOf } from '../../../rules/asks.js';
import {
  areaOf,
  familyOf,
  headcount,
  holdingOf,
  isVassal,
  occupiedBy,
  occupier,
  seatOf,
} from '../../../rules/board.js';
import type { Order, OrderOf } from '../../../rules/orders.js';
import { ordersIn, OrderStock } from '../../../rules/order-stock.js';
import { listOf, placingFault, tokensFor, tokensLeft } from '../../../rules/placing.js';
import type { View } from '../../../rules/state.js';
import { areaPiece, passPiece, tokenPiece } from '../../../words/pieces.js';

/** The vassal's token that a player means by the name of one of its halves. */
const HALVES: Record<TokenId, TokenId> = {
  defense: 'vassal-defense-muster',
  raid: 'vassal-raid-support',
  support: 'vassal-raid-support',
  'support-star': 'vassal-raid-support',
};

/** The tokens that the default gives a vassal. */
const CAUTIOUS: TokenId[] = ['vassal-defense-muster', 'vassal-defense'];
const NO_ORDER = passPiece('No order');

export function withVassalToken(view: View, line: OrderOf<'place'>): OrderOf<'place'> {
  const half = isVassal(view, occupier(view, line.area) ?? '') && HALVES[line.token ?? ''];
  return half ? { ...line, token: half } : line;
}

const vassalsOf = (view: View, seat: House): House[] =>
  familyOf(view, seat).filter((house) => house !== seat && occupiedBy(view, house).length > 0);

/** The lines for one house of the family. A line for any other area counts as the commander's own. */
function linesFor(view: View, house: House, lines: Order[]): Order[] {
  const seat = seatOf(view, house);
  const vassals = vassalsOf(view, seat);
  const owner = (area: AreaId): House => vassals.find((each) => each === occupier(view, area)) ?? seat;
  return lines.filter((line) => line.type === 'place' && owner(line.area) === house);
}

function vassalVerdict(view: View, house: House, lines: Order[]): Verdict {
  const placing = placingIn(lines);
  const twice = lines.find((line) => line.type === 'place' && placing[line.area] !== line.token);
  if (twice?.type === 'place')
    return refuse(`${areaName(twice.area)} can take only one order. Send just one.`);
  const placed = listOf(placing);
  const fault = placingFault(view, house, placed);
  if (fault) return refuse(fault);
  const left = new OrderStock(view, house).most(placed) - ordersIn(placed);
  return left > 0
    ? owed(`${houseName(house)} can take ${counted(left, 'more order')}, or write DONE.`, true)
    : 'complete';
}

function check(view: View, ask: AskOf<'orders'>, answer: Order[]): Verdict {
  const verdicts = [
    orders.check(view, ask, linesFor(view, ask.seat, answer)),
    ...vassalsOf(view, ask.seat).map((house) => vassalVerdict(view, house, linesFor(view, house, answer))),
  ];
  const open = verdicts.filter((verdict) => verdict !== 'complete');
  if (open.length === 0) return 'complete';
  return open.find(isRefusal) ?? owed(open.map(reasonOf).join(' '), open.every(mayEnd));
}

/** The saved lines, and a defense at home and with the largest army as far as the vassal can take them. */
function cautious(view: View, house: House, saved: Order[]): OrderOf<'place'>[] {
  const placing = placingIn(linesFor(view, house, saved));
  const weight = (area: AreaId): number => 2 * areaOf(view, area).castle + headcount(view.areas[area]);
  for (const area of occupiedBy(view, house).sort((a, b) => weight(b) - weight(a))) {
    const token =
      area in placing
        ? undefined
        : CAUTIOUS.find((each) => tokensFor(view, house, placing, area).includes(each));
    if (token) placing[area] = token;
  }
  return Object.entries(placing).map(([area, token]) => ({ type: 'place', area, token }));
}

/** The commander's own tree of answers, with its vassals' areas beside its own at each fork. */
function familyFork(
  view: View,
  seat: House,
  saved: Order[],
  own: Fork<Thrones>,
  lines: Order[],
): Fork<Thrones> {
  const branchesOf = (house: House): Branch<Thrones>[] => {
    const placing = placingIn(linesFor(view, house, [...saved, ...lines]));
    return occupiedBy(view, house).flatMap((area) => {
      const tokens = area in placingIn(lines) ? [] : tokensFor(view, house, placing, area);
      const branches = [...tokens, ...(placing[area] ? [null] : [])].map((token) => ({
        piece: token ? tokenPiece(token) : NO_ORDER,
        follow: () => familyFork(view, seat, saved, own, [...lines, { type: 'place', area, token }]),
      }));
      return tokens.length > 0 ? { piece: areaPiece(area), follow: () => ({ branches, answer: null }) } : [];
    });
  };
  const ownBranches = own.branches.map(({ piece, follow }) => ({
    piece,
    follow: (): Fork<Thrones> => ({
      branches: follow().branches.map((token) => ({
        piece: token.piece,
        follow: () => familyFork(view, seat, saved, token.follow(), lines),
      })),
      answer: null,
    }),
  }));
  return {
    branches: [...ownBranches, ...vassalsOf(view, seat).flatMap(branchesOf)],
    answer: own.answer && [...own.answer, ...lines],
    unfinished: [...(own.unfinished ?? []), ...lines],
  };
}

function vassalTable(view: View, house: House, saved: Order[]): Block[] {
  const placing = placingIn(linesFor(view, house, saved));
  const hasSaved = Object.keys(placing).length > 0;
  const rows = occupiedBy(view, house).map((area) => [
    areaName(area),
    unitsName(holdingOf(view, area).units),
    ...(hasSaved ? [placing[area] ? `[${tokenName(placing[area])}]` : ''] : []),
  ]);
  const tokens = allOf(tokensLeft(view, house, {}).map(tokenName));
  return [
    paragraph(`In the same mail, give your vassal ${houseName(house)} up to two orders, out of ${tokens}.`),
    table(['Area', 'Units', ...(hasSaved ? ['Saved order'] : [])], rows),
  ];
}

function question(view: View, ask: AskOf<'orders'>, saved: Order[]): Block[] {
  const vassals = vassalsOf(view, ask.seat);
  const own = orders.question(view, ask, linesFor(view, ask.seat, saved));
  const [intro, example] = [own.slice(0, -2), own.slice(-2)];
  const more = vassals
    .flatMap((house) => cautious(view, house, saved))
    .map((line) => placeWording.write(line));
  return [
    ...intro,
    ...vassals.flatMap((house) => vassalTable(view, house, saved)),
    ...example.map((block) => (block.type === 'lines' ? linesToCopy(...block.lines, ...more) : block)),
  ];
}

const withCautious = (view: View, seat: House, own: Order[], saved: Order[]): Order[] => [
  ...own,
  ...vassalsOf(view, seat).flatMap((house) => cautious(view, house, saved)),
];

export const familyOrders: DecisionOf<'orders'> = {
  ...orders,
  check,
  question,
  offer: (view, ask) => orders.offer(view, ask).map((own) => withCautious(view, ask.seat, own, [])),
  fallback: (view, ask, saved) =>
    withCautious(view, ask.seat, orders.fallback(view, ask, linesFor(view, ask.seat, saved)), saved),
  next: nextFrom<Thrones, AskOf<'orders'>>((view, { seat }, saved) => {
    const own = ordersFork(view, seat, linesFor(view, seat, saved));
    return vassalsOf(view, seat).length > 0 ? familyFork(view, seat, saved, own, []) : own;
  }),
};
