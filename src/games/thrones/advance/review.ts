/** Refuses an advance order that cannot become legal. What may still change is checked when the order falls due. */
import { RIVALS } from '../../../engine/verdicts.js';
import { counted } from '../../../language/phrases.js';
import { isRefusal, refuse, type Refusal } from '../../../language/refusal.js';
import { editionOf } from '../data/edition.js';
import { anyArea, areaName, cardName, houseName, pickName } from '../data/names.js';
import type { AreaId, House } from '../data/shape.js';
import { notOwnCard, unclearCard } from '../decisions/card.js';
import { declineFault } from '../decisions/decline.js';
import { lossFault } from '../decisions/disband.js';
import { checkedLevies } from '../decisions/muster.js';
import { placingIn } from '../decisions/orders.js';
import { outOfRaidReach } from '../decisions/raid.js';
import { sidesFor } from '../decisions/support.js';
import { pickFault } from '../decisions/unit-picking.js';
import { objectiveAheadFault } from '../expansions/a-feast-for-crows/advance.js';
import { handFault } from '../expansions/a-feast-for-crows/score-decision.js';
import {
  isPickOccasion,
  loanFault,
  pickAheadFault,
  vassalFault,
} from '../expansions/mother-of-dragons/advance.js';
import { familyOrders } from '../expansions/mother-of-dragons/vassals/orders.js';
import {
  areaOf,
  castlesOf,
  groupsOnBoard,
  holderOf,
  houseOf,
  isVassal,
  occupier,
  orderedAreas,
  possibleHand,
  seatOf,
} from '../rules/board.js';
import { mostRaidTargets, raidReach, reachFrom, supportBeside } from '../rules/geography.js';
import { groupsNamed } from '../rules/losses.js';
import { legsIn, reachFault, unstatedLeaveFault } from '../rules/marching.js';
import { costOf, leviesIn, MusterRules } from '../rules/mustering.js';
import { linesOf, type Order, type OrderOf } from '../rules/orders.js';
import { listOf, placedBy, placingFault, tokensFault } from '../rules/placing.js';
import type { View } from '../rules/state.js';
import { sum } from '../rules/units.js';
import { writeOrder } from '../words/write.js';
import { afterMarches } from './after-marches.js';
import {
  auctionsIn,
  comingMusterAreas,
  expects,
  ordersShown,
  prospectsOf,
  resupplied,
  tracksMayChange,
} from './prospects.js';

function marchFault(
  view: View,
  house: House,
  from: AreaId,
  answer: Order[],
  earlier: Order[][],
): string | null {
  // A muster may yet change the units.
  if (view.phase === 'westeros') return null;
  const lines = linesOf(answer, 'march');
  const faults = [afterMarches(view, house, earlier), view].map((board) => {
    const holding = board.areas[from];
    if (!holding || occupier(board, from) !== house) return `You have no units in ${areaName(from)}.`;
    const legs = legsIn(from, holding.units, lines);
    if (isRefusal(legs)) return legs.refused;
    return (
      reachFault(board, house, from, legs) ??
      (lines.some(({ leave }) => leave) ? null : unstatedLeaveFault(board, house, from, legs))
    );
  });
  // An earlier march may be set aside, so a line that is sound without it stands too.
  return faults.every(Boolean) ? (faults[0] ?? null) : null;
}

function ordersFault(view: View, seat: House, answer: Order[]): string | null {
  const prospects = prospectsOf(view, seat);
  // Which vassals the house commands is not known until they are picked.
  const isUnpicked = (area: AreaId): boolean =>
    isVassal(view, occupier(view, area) ?? '') &&
    (view.phase === 'westeros' || !view.vassals?.[occupier(view, area) ?? '']);
  const lines = linesOf(answer, 'place').filter(({ area }) => !isUnpicked(area));
  // An auction may yet bring stars, and a muster new areas.
  if (tracksMayChange(view, prospects) || expects(prospects, 'mustering'))
    return tokensFault(view, seat, listOf(placingIn(lines)));
  const verdict = familyOrders.check(view, { seat, kind: 'orders' }, lines);
  return isRefusal(verdict) ? verdict.refused : null;
}

function ravenFault(view: View, { action }: OrderOf<'raven'>, earlier: Order[][]): string | null {
  if (action === 'pass') return null;
  if (!editionOf(view).rules.ravenLooks) return 'This edition has no wildling cards to look at.';
  const looks = action === 'look' || linesOf(earlier.flat(), 'raven').some((line) => line.action === 'look');
  return looks ? null : 'Look at the wildling card first, with RAVEN LOOK.';
}

const MOVES_TRACKS = ['demote-on-track', 'climb-one-place'];

function bladeFault(view: View, seat: House, { use }: OrderOf<'blade'>): string | null {
  if (use === 'redraw' && !view.settings.tides) return 'This game is played without Tides of Battle.';
  if (view.bladeUsed) return 'The blade is spent for this round.';
  const cards = Object.values(editionOf(view).data.houseCards);
  const mayPassOn =
    view.phase === 'westeros' || cards.some(({ effect }) => MOVES_TRACKS.includes(effect?.id ?? ''));
  return mayPassOn || holderOf(view, 'fiefdoms') === seatOf(view, seat) ? null : 'You do not hold the blade.';
}

function raidFault(view: View, { from }: OrderOf<'raid'>, answer: Order[]): string | null {
  const targets = [...new Set(linesOf(answer, 'raid').flatMap((line) => line.targets))];
  const beyond = targets.map((to) => outOfRaidReach(view, from, to)).find(Boolean);
  if (beyond) return `${beyond}; the raid can reach ${anyArea(raidReach(view, from)) || 'no area'}.`;
  const starred = editionOf(view).token('raid-star').special === 'two-targets' ? 2 : 1;
  const most = view.phase === 'action' ? mostRaidTargets(view, from) : starred;
  return targets.length > most ? `This raid takes at most ${counted(most, 'target')}.` : null;
}

/** A bid is never lowered to fit, so the house's earlier bids must leave enough power for it. */
function bidFault(
  view: View,
  house: House,
  { power, auction }: OrderOf<'bid'>,
  earlier: Order[][],
): string | null {
  const prospects = prospectsOf(view, house);
  const auctions = auctionsIn(prospects, 'bid');
  const before = auctions.slice(0, auction ? auctions.indexOf(auction) : 0);
  const pledged = sum(
    linesOf(earlier.flat(), 'bid').map((bid) =>
      bid.auction && before.includes(bid.auction) ? bid.power : 0,
    ),
  );
  const mayGain = auction === 'wildlings' && expects(prospects, 'crowns');
  const most = mayGain ? editionOf(view).data.powerTokens : houseOf(view, house).power - pledged;
  if (power <= most) return null;
  return `You will have ${mayGain ? 'at most ' : ''}${most} power${pledged ? ' after your earlier bids' : ''}, so bid no more than that.`;
}

/** Whether a starred order's muster is too big even if every army that may still march has made room for it. */
function roomFault(view: View, house: House, answer: Order[]): string | null {
  const levies = leviesIn(view, house, answer);
  if (isRefusal(levies)) return null;
  const marching = view.phase === 'action' ? orderedAreas(view, house, 'march') : Object.keys(view.areas);
  const stays = (area: AreaId): boolean =>
    !marching.includes(area) || levies.some((levy) => levy.area === area);
  const areas = Object.fromEntries(Object.entries(view.areas).filter(([area]) => stays(area)));
  // A footman may yet march in to be promoted.
  const recruits = levies.map(({ area, builds }) => ({
    area,
    builds: builds.filter(({ upgrade }) => !upgrade),
  }));
  return new MusterRules({ ...view, areas, battle: null }, house).fault(recruits)?.() ?? null;
}

function musterFault(
  view: View,
  house: House,
  { occasion }: OrderOf<'muster'>,
  answer: Order[],
): string | null {
  const prospects = prospectsOf(view, house);
  const castles = occasion === 'mustering' ? comingMusterAreas(view, house) : castlesOf(view, house);
  // Losses and marches before the muster may make room for it.
  if (
    occasion === 'mustering' &&
    !expects(
      prospects.slice(
        0,
        prospects.findIndex(({ what }) => what === 'mustering'),
      ),
      'wildlings',
    )
  ) {
    const levies = checkedLevies(view, house, castles, answer);
    return isRefusal(levies) ? levies.refused : null;
  }
  for (const { area, builds } of linesOf(answer, 'muster')) {
    if (!area) continue;
    if (!castles.includes(area))
      return `You cannot muster in ${areaName(area)}; you can in ${anyArea(castles) || 'no area'}.`;
    const [cost, points] = [sum(builds.map((build) => costOf(view, build))), areaOf(view, area).castle];
    if (cost > points)
      return `${areaName(area)} has ${counted(points, 'muster point')}, but that muster costs ${cost}.`;
  }
  return occasion === 'consolidate' ? roomFault(view, house, answer) : null;
}

function disbandFault(
  view: View,
  seat: House,
  { occasion }: OrderOf<'disband'>,
  answer: Order[],
): string | null {
  const prospects = prospectsOf(view, seat);
  if (occasion === 'battle' || expects(prospects, 'mustering')) return null;
  const pieces = groupsOnBoard(view, seat);
  if (occasion === 'supply' && prospects[0]?.what === 'supply')
    return lossFault(resupplied(view, seat), { seat, kind: 'disband', occasion, toll: null }, answer);
  return pickFault(groupsNamed(answer, pieces), pieces);
}

function supportFault(
  view: View,
  seat: House,
  { side, from, battle, only }: OrderOf<'support'>,
): string | null {
  if (side && !view.houses[side]) return `${houseName(side)} is not in this game.`;
  if (side && only && !sidesFor(view, seat).includes(side))
    return `You cannot back ${houseName(side)} in this battle. You can back ${sidesFor(view, seat).map(houseName).join(' or ')}.`;
  if (!battle || view.phase !== 'action') return null;
  const own = supportBeside(view, battle).filter(
    (area) => view.areas[area]?.house === seat && area === (from ?? area),
  );
  return own.length > 0
    ? null
    : `You have no support order${from ? ` in ${areaName(from)}` : ''} that reaches ${areaName(battle)}.`;
}

/** Once all support is declared, a line must name some of it. */
function declineAheadFault(view: View, seat: House, lines: OrderOf<'decline'>[]): string | null {
  const isDeclared = view.agenda[0]?.type === 'cards';
  const faults = lines.map((line) => {
    const { supporter, only } = line;
    if (supporter && !view.houses[supporter]) return `${houseName(supporter)} is not in this game.`;
    return only && isDeclared ? declineFault(view, seat, line) : null;
  });
  return faults.find(Boolean) ?? null;
}

function retreatFault(view: View, seat: House, { areas, battle, only }: OrderOf<'retreat'>): string | null {
  if (!battle) return null;
  if (only && view.battle?.attacker === seat)
    return 'A beaten attacker has no choice: it goes back the way it came.';
  const onLand = (area: AreaId): boolean => areaOf(view, area).kind === 'land';
  const reach = reachFrom(view, seat, battle);
  const possible = (area: AreaId): boolean =>
    only ? reach.includes(area) : onLand(area) === onLand(battle) && area !== battle;
  return areas.some(possible)
    ? null
    : `Your units cannot reach ${anyArea(areas)} from ${areaName(battle)}; they can reach ${anyArea(reach)}.`;
}

function lineFault(
  view: View,
  seat: House,
  order: Order,
  answer: Order[],
  earlier: Order[][],
): string | null {
  const edition = editionOf(view);
  switch (order.type) {
    case 'place':
      return ordersFault(view, seat, answer);
    case 'swap':
      return ordersShown(view)
        ? placingFault(view, seat, listOf({ ...placedBy(view, seat), [order.area]: order.token }))
        : null;
    case 'raven':
      return ravenFault(view, order, earlier);
    case 'raid':
      return raidFault(view, order, answer);
    case 'march':
      return marchFault(view, seat, order.from, answer, earlier);
    case 'support':
      return (
        linesOf(answer, 'support')
          .map((line) => supportFault(view, seat, line))
          .find(Boolean) ?? null
      );
    case 'decline':
      return declineAheadFault(view, seat, linesOf(answer, 'decline'));
    case 'card': {
      const spent = order.only && !possibleHand(view, seat).includes(order.card);
      return (
        unclearCard(view, order) ??
        notOwnCard(view, seat, order.card) ??
        (spent ? `${cardName(order.card)} is discarded.` : null)
      );
    }
    case 'recover':
      return order.card && notOwnCard(view, seat, order.card);
    case 'blade':
      return bladeFault(view, seat, order);
    case 'retreat':
      return retreatFault(view, seat, order);
    case 'bid':
      return bidFault(view, seat, order, earlier);
    case 'muster':
      return musterFault(view, seat, order, answer);
    case 'disband':
      return disbandFault(view, seat, order, answer);
    case 'objective':
      return objectiveAheadFault(view, seat, order, answer);
    case 'score':
      return handFault(view, seat, answer);
    case 'vassal':
      return vassalFault(view, linesOf(answer, 'vassal'));
    case 'loan':
      return loanFault(view, order);
    case 'choose': {
      if (isPickOccasion(order.occasion)) return pickAheadFault(view, seat, answer);
      const { choices } = edition.data.westerosCards[order.occasion ?? ''] ?? {};
      const isEvent =
        order.option === 'nothing' ||
        Object.values(edition.data.westerosCards).some((card) => card.choices?.[order.option]);
      return isEvent === Boolean(choices) ? null : `You have no choice of ${pickName(order.option)} to come.`;
    }
    default:
      return null;
  }
}

/** The kinds of line of which one answer may have several. */
const SEVERAL = [
  'place',
  'raid',
  'march',
  'support',
  'decline',
  'disband',
  'ties',
  'muster',
  'convert',
  'vassal',
  'draft',
  'objective',
  'score',
];

export function review(view: View, seat: House, answer: Order[], earlier: Order[][]): Refusal | null {
  const [order] = answer;
  if (!order) return null;
  const mayBeSeveral =
    SEVERAL.includes(order.type) || (order.type === 'choose' && isPickOccasion(order.occasion));
  if (!mayBeSeveral && new Set(answer.map((line) => writeOrder(line, editionOf(view)))).size > 1)
    return RIVALS;
  const fault = lineFault(view, seat, order, answer, earlier);
  return fault ? refuse(fault) : null;
}
