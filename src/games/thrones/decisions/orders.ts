/** Planning: a house gives an order to each area where it has units. */
import type { Collective } from '../../../engine/loose/vocabulary.js';
import type { Fork } from '../../../engine/next.js';
import type { Piece } from '../../../engine/ruleset.js';
import { owed } from '../../../engine/verdicts.js';
import { linesToCopy, paragraph, table } from '../../../language/blocks.js';
import { allOf, counted } from '../../../language/phrases.js';
import { refuse } from '../../../language/refusal.js';
import { editionOf } from '../data/edition.js';
import { allAreas, anyArea, areaName, tokenName, unitName, unitsName } from '../data/names.js';
import { UNIT_TYPES, type AreaId, type House, type TokenId } from '../data/shape.js';
import type { Thrones } from '../game.js';
import { areaOf, headcount, holdingOf, occupiedBy, starsOf } from '../rules/board.js';
import { linesOf, type Order, type OrderOf } from '../rules/orders.js';
import { ordersIn, OrderStock, without, type Placed } from '../rules/order-stock.js';
import { listOf, placingFault, placingOf, starredAreas, stockLeft, type Placing } from '../rules/placing.js';
import type { View } from '../rules/state.js';
import { areaPiece, passPiece, tokenPiece } from '../words/pieces.js';
import { bansInForce } from '../words/position.js';
import { decision, type Verb, type Wording } from './define.js';
import { bareStrengths, forcesIn, orderWords, ownAreaWords, plainName, tokenWords } from './vocabulary.js';

type Place = OrderOf<'place'>;

/** A line that places an order starts with its area, so it has no word of its own in `verbs`. */
export const PLACING: Verb = {
  topic: 'orders',
  forms:
    '"<area>: <order>", one area a line, with march -1, march 0, march +1, defense +1, defense +2, support, support +1, raid, raid*, consolidate, consolidate* or none',
  names: ['areas'],
};

export const placeWording: Wording<Place> = {
  verbs: {},
  write: ({ area, token }) => `${areaName(area)}: ${tokenName(token)}`,
  explain: ({ area, token }) =>
    `${token ? `Put [${tokenName(token)}] on` : 'Give no order in'} ${areaName(area)}.`,
  topic: () => 'orders',
  subject: ({ area }) => area,
};

const NO_ORDER = passPiece('No order');

/** The tokens that the default places, in order of preference. */
const CAUTIOUS: TokenId[] = [
  'defense-star',
  'defense',
  'support-star',
  'support',
  'consolidate',
  'consolidate-star',
];
const PURPOSES =
  'March moves and attacks; defense adds strength at home; support lends it next door; raid removes an order next door; ' +
  'consolidate earns power.';

export const placingIn = (answer: readonly Order[]): Placing => placingOf(linesOf(answer, 'place'));

/** An area, its token, and then the next area. To choose an area that has a saved order replaces that order. */
export function ordersFork(view: View, house: House, saved: Order[]): Fork<Thrones> {
  const stock = new OrderStock(view, house);
  const due = stock.owed();

  function tokenFork(others: Placed[], lines: Place[], area: AreaId, unnamed: AreaId[]): Fork<Thrones> {
    const tokens: (TokenId | null)[] = stock.tokensFor(others, area);
    const mayGoWithout = due === 0 || stock.reaches(due, [...others, { area, token: null }]);
    if (mayGoWithout) tokens.push(null);
    const branches = tokens.map((token) => ({
      piece: token ? tokenPiece(token) : NO_ORDER,
      follow: () =>
        areaFork([...others, { area, token }], [...lines, { type: 'place', area, token }], unnamed),
    }));
    return { branches, answer: null };
  }

  function areaFork(placed: Placed[], lines: Place[], unnamed: AreaId[]): Fork<Thrones> {
    const branches = unnamed.map((area) => ({
      piece: areaPiece(area),
      follow: () =>
        tokenFork(
          without(placed, area),
          lines,
          area,
          unnamed.filter((other) => other !== area),
        ),
    }));
    return { branches, answer: ordersIn(placed) >= due ? lines : null, unfinished: lines };
  }
  return areaFork(listOf(placingIn(saved)), [], stock.areas);
}

/** Gives each area with no line the first token of its wish list that is left, or any token if it must have one. */
function completed(view: View, house: House, saved: Order[], wishes: (area: AreaId) => TokenId[]): Place[] {
  const placing = placingIn(saved);
  const stock = new OrderStock(view, house);
  const due = stock.owed();
  for (const area of stock.areas.filter((id) => !(id in placing))) {
    const placed = listOf(placing);
    const left = stock.tokensFor(placed, area);
    const any = ordersIn(placed) < due ? left[0] : undefined;
    placing[area] = wishes(area).find((token) => left.includes(token)) ?? any ?? null;
  }
  return stock.areas.map((area) => ({ type: 'place', area, token: placing[area] ?? null }));
}

/** A set that does no harm if it is sent as it stands: the largest army may march, fleets support, the rest earn. */
function example(view: View, house: House, saved: Order[]): Place[] {
  const size = (area: AreaId): number => headcount(view.areas[area]);
  const [largest] = occupiedBy(view, house)
    .filter((area) => areaOf(view, area).kind === 'land')
    .sort((a, b) => size(b) - size(a));
  return completed(view, house, saved, (area) => {
    if (area === largest) return ['march-0', 'march-minus-1'];
    return areaOf(view, area).kind === 'sea'
      ? ['support', 'defense', 'raid', ...CAUTIOUS]
      : ['consolidate', 'defense', 'support', ...CAUTIOUS];
  });
}

/** The tokens that are left, and how many stars. */
export function stockOf(view: View, house: House, placing: Placing): string {
  const stock = stockLeft(view, house, placing);
  const left = (starred: boolean): string =>
    allOf(
      stock
        .filter(({ star, anywhere }) => star === starred && anywhere > 0)
        .map(({ face, anywhere }) => `${tokenName(face)}${anywhere > 1 ? ' (two)' : ''}`),
    );
  const atSea = allOf(stock.flatMap(({ face, water }) => (water > 0 ? tokenName(face) : [])));
  const stars = starsOf(view, house);
  const free = stars - starredAreas(view, placing).length;
  const allowance =
    stars === 0 ? 'no starred order' : `${counted(stars, 'starred order')}, and have ${free} left`;
  return `Plain tokens left: ${left(false) || 'none'}.${atSea && ` For seas and ports you also have ${atSea}.`} You may place ${allowance}${left(true) && `, out of ${left(true)}`}.`;
}

/** "Support", whatever its strength. */
const orderIn = (line: Order): string | undefined =>
  line.type === 'place' ? line.token?.split('-')[0] : undefined;

function collectivesOf(view: View, seat: House, saved: Order[]): Collective<Piece>[] {
  const areas = (nouns: string, fits: (area: AreaId) => boolean): Collective<Piece> => ({
    nouns,
    includes: ({ kind, id }) => kind === 'area' && occupiedBy(view, seat).includes(id) && fits(id),
    isAnswered: ({ id }) => id in placingIn(saved),
  });
  const ofKind = (nouns: string, ...kinds: string[]): Collective<Piece> =>
    areas(nouns, (area) => kinds.includes(areaOf(view, area).kind));
  return [
    ofKind('seas, sea areas, sea zones, at sea', 'sea'),
    ofKind('ships, fleets, boats', 'sea', 'port'),
    ofKind('ports', 'port'),
    ofKind('lands, land areas, on land, armies', 'land'),
    areas('castles', (area) => Boolean(areaOf(view, area).castle)),
    areas('bays', (area) => /\bBay\b/.test(areaName(area))),
    areas(
      'lone footmen, single footmen',
      (area) => unitsName(holdingOf(view, area).units) === unitsName({ footman: 1 }),
    ),
    ...UNIT_TYPES.filter((unit) => unit !== 'ship').map((unit) =>
      areas(unitName(unit, 2), (area) => Boolean(holdingOf(view, area).units[unit])),
    ),
    { ...areas('areas, area, regions, region, territories', () => true), isEverything: true },
  ];
}

export const orders = decision<'orders'>(placeWording, {
  draft: 'line',
  takes: (_, order) => order.type === 'place',
  check(view, { seat }, answer) {
    const stock = new OrderStock(view, seat);
    const lines = linesOf(answer, 'place');
    const placed: Placed[] = [];
    for (const { area, token } of lines) {
      if (!stock.areas.includes(area))
        return refuse(
          `You have no units in ${areaName(area)}. You can give orders in ${anyArea(stock.areas) || 'no area of your own'}.`,
        );
      if (lines.findLast((line) => line.area === area)?.token !== token)
        return refuse(`${areaName(area)} can take only one order. Send just one.`);
      if (!placed.some((earlier) => earlier.area === area)) placed.push({ area, token });
    }
    const fault = placingFault(view, seat, placed);
    if (fault) return refuse(fault);
    if (ordersIn(placed) === stock.areas.length) return 'complete';
    const due = stock.owed();
    if (!stock.reaches(due, placed))
      return refuse(
        `Every area with units needs an order while you have a token for it: you must place ${due}.`,
      );
    const open = stock.areas.filter((area) => !placed.some((each) => each.area === area));
    if (open.length === 0) return 'complete';
    const mayStop = ordersIn(placed) >= due;
    return owed(`No order yet in ${allAreas(open)}.${mayStop ? ' Write DONE to do without.' : ''}`, mayStop);
  },
  offer: (view, { seat }) => [example(view, seat, [])],
  firstFork: (view, { seat }, saved) => ordersFork(view, seat, saved),
  fallback: (view, { seat }, saved) => completed(view, seat, saved, () => CAUTIOUS),
  title: (view) => `your orders for round ${view.round}`,
  question(view, { seat }, saved) {
    const placing = placingIn(saved);
    const savedOrder = (area: AreaId): string =>
      area in placing ? `[${tokenName(placing[area] ?? null)}]` : '';
    const rows = occupiedBy(view, seat).map((area) => [
      areaName(area),
      unitsName(holdingOf(view, area).units),
      ...(saved.length > 0 ? [savedOrder(area)] : []),
    ]);
    const rule = editionOf(view).rules.mustOrder
      ? 'Every area needs one.'
      : 'Write "none" for an area that gets none.';
    return [
      paragraph(
        [`Give an order to each area where you have units. ${rule}`, PURPOSES, ...bansInForce(view)].join(
          ' ',
        ),
      ),
      table(['Area', 'Units', ...(saved.length > 0 ? ['Saved order'] : [])], rows),
      paragraph(`${stockOf(view, seat, placing)} Here is a legal set to copy and change:`),
      linesToCopy(...example(view, seat, saved).map((line) => placeWording.write(line))),
    ];
  },
  vocabulary: (view, { seat }, saved) => ({
    verbs: 'order, put, place, give, set, swap, switch, replace, use, play, get, take, go, stick, assign',
    context: [
      'token, army, troops, units, plain, normal, regular, ordinary, basic, out, muster, vassal',
      ...Object.keys(view.vassals ?? {}).filter((house) => view.vassals?.[house as House] === seat),
    ].join(),
    aliases(piece) {
      if (!piece.place) return tokenWords(piece);
      // "The ship" is the writer's own, and not a vassal's.
      return view.areas[piece.place]?.house === seat ? ownAreaWords(view, seat, piece.place) : undefined;
    },
    about: ({ id, kind }) =>
      kind === 'token'
        ? plainName(id as TokenId)
        : `${orderWords(placingIn(saved)[id])}, ${kind === 'area' ? forcesIn(view, id) : ''}`,
    impliedAt: bareStrengths,
    areAlike: (a, b) => orderIn(a) === orderIn(b),
    shared: ['token', 'pass'],
    ...(new OrderStock(view, seat).areas.length === 1 && { obvious: ['area'] }),
    collectives: collectivesOf(view, seat, saved),
  }),
});
