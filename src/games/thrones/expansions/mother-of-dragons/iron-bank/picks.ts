/** The choices that loans and debts leave to a house. */
import { counted } from '../../../../../language/phrases.js';
import { editionOf, entry } from '../../../data/edition.js';
import { anyArea, cardName, houseName } from '../../../data/names.js';
import type { AreaId, CardId, Deck, House, Units, UnitType } from '../../../data/shape.js';
import type { UnitGroup } from '../../../rules/asks.js';
import { areaOf, controller, groupsOnBoard, holdingOf, houseOf, spare } from '../../../rules/board.js';
import type { RulesContext } from '../../../rules/context.js';
import { roomIn } from '../../../rules/geography.js';
import { cheapestFirst } from '../../../rules/losses.js';
import type { Board, State } from '../../../rules/state.js';
import { fitsSupply, type Changes } from '../../../rules/supply.js';
import { byArea, groupsOf, minus, plus, typesIn, unitsOf } from '../../../rules/units.js';
import { inventory } from '../../../words/line-parts.js';
import { LOANS } from '../data/loans.js';
import { pair, unpair, upTo, type Choice, type Item, type PickRule } from '../picks/rule.js';
import { raise } from '../raise.js';
import { STOPS } from '../stops.js';
import type { Improvement } from '../types.js';

const SPIED_CARDS = ['first', 'second'];

/** The units that items such as "knight IN Pyke" name. */
const unitsIn = (items: Item[]): UnitGroup[] =>
  items.map(unpair).map(([unit, area]) => ({ unit: unit as UnitType, area, count: 1 }));

const merged = (groups: UnitGroup[]): UnitGroup[] =>
  byArea(groups).flatMap(([area, units]) => groupsOf(area, units));

/** The lands that pass the test. The default takes the first, so the house's own come first. */
function lands(board: Board, house: House, test: (area: AreaId) => boolean = () => true): AreaId[] {
  const isOwn = (area: AreaId): number => Number(controller(board, area) === house);
  return editionOf(board)
    .areas.flatMap(({ id, kind }) => (kind === 'land' && test(id) ? [id] : []))
    .sort((a, b) => isOwn(b) - isOwn(a));
}

const plainCastles = (board: Board, house: House): AreaId[] =>
  lands(board, house, (area) => areaOf(board, area).castle === 1);

function improve(context: RulesContext, area: AreaId, change: Improvement): void {
  const { state } = context;
  const now = Object.entries(change).map(
    ([icon, more]) => [icon, areaOf(state, area)[icon as keyof Improvement] + more] as const,
  );
  state.improvements = {
    ...state.improvements,
    [area]: { ...state.improvements?.[area], ...Object.fromEntries(now) },
  };
  context.emit({ type: 'improved', area, change });
}

type Effect = Pick<PickRule, 'options' | 'apply'> & Partial<PickRule>;

const loanText = ({ card = '' }: Choice): string =>
  `You have taken the loan ${cardName(card)}. ${entry(LOANS, card).text}`;

const ofLoan = (rule: Effect): PickRule => ({
  occasion: 'loan',
  stop: STOPS.loanEffect,
  title: ({ card = '' }) => `your choice for ${cardName(card)}`,
  prompt: (_, choice) => loanText(choice),
  verbs: 'put, place, add, improve, upgrade',
  ...rule,
});

const improving = (most: number, change: Improvement): Effect => ({
  options: (board, { house }, chosen) => upTo(most, lands(board, house), chosen),
  apply: (context, _, areas) => areas.forEach((area) => improve(context, area, change)),
});

function hireOptions(board: Board, { house, card = '' }: Choice, chosen: Item[]): Item[] {
  const hired = unitsIn(chosen);
  const changes: Changes = {};
  for (const { area } of hired) changes[area] = (changes[area] ?? 0) + 1;
  const hasRoom = (area: AreaId): boolean => {
    const more = (changes[area] ?? 0) + 1;
    return more <= roomIn(board, area) && fitsSupply(board, house, { ...changes, [area]: more });
  };
  const areas = editionOf(board).areas.filter(({ id }) => controller(board, id) === house && hasRoom(id));
  const taken = unitsOf(hired);
  return typesIn(minus(entry(LOANS, card).units ?? {}, taken))
    .filter((unit) => spare(board, house, unit) > (taken[unit] ?? 0))
    .flatMap((unit) =>
      areas.flatMap(({ id, kind }) => ((kind === 'land') === (unit !== 'ship') ? pair(unit, id) : [])),
    );
}

function victims(board: Board, chosen: Item[]): Item[] {
  const killed = unitsIn(chosen);
  const all = (area: AreaId): Units => plus(holdingOf(board, area).units, holdingOf(board, area).routed);
  return (['knight', 'footman'] as const)
    .filter((unit) => killed.every((one) => one.unit !== unit))
    .flatMap((unit) =>
      Object.keys(board.areas).flatMap((area) =>
        all(area)[unit] && killed.every((one) => one.area !== area) ? pair(unit, area) : [],
      ),
    );
}

/** The cards of a Westeros deck that have not been drawn, top first. */
function undrawn(state: State, deck: Deck): CardId[] {
  const cards = entry(state.decks, deck);
  return cards.slice(0, cards.length - (state.used?.[deck] ?? 0));
}

function restack(context: RulesContext, { house, deck = 'I', seen = [] }: Choice, chosen: Item[]): void {
  const { state } = context;
  const going = (place: string): CardId[] =>
    chosen
      .map(unpair)
      .flatMap(([which, to]) => (to === place ? (seen[SPIED_CARDS.indexOf(which)] ?? []) : []));
  const [top, bottom, cards] = [going('top'), going('bottom'), undrawn(state, deck)];
  state.decks[deck] = [
    ...top,
    ...cards.slice(seen.length),
    ...bottom,
    ...entry(state.decks, deck).slice(cards.length),
  ];
  context.emit({ type: 'spied', house, deck, under: bottom.length });
  context.emit({ type: 'spied', house, deck, under: bottom.length, top, bottom }, [house]);
}

export const BANK_PICKS: Record<string, PickRule> = {
  crown: ofLoan(improving(1, { crowns: 1 })),
  barrels: ofLoan(improving(2, { barrels: 1 })),
  steward: ofLoan({
    ...improving(1, { barrels: 1 }),
    apply(context, { house }, [area = '']) {
      const holder = houseOf(context.state, house);
      const was = holder.supply;
      improve(context, area, { barrels: 1 });
      holder.supply = Math.min(was + 1, context.edition.data.supplyTable.length - 1);
      context.emit({ type: 'supply', house, was, level: holder.supply });
    },
  }),
  strongholds: ofLoan({
    ...improving(2, { castle: 1 }),
    options: (board, { house }, chosen) => upTo(2, plainCastles(board, house), chosen),
    prompt: (board, choice) =>
      `${loanText(choice)} There are castles in ${anyArea(plainCastles(board, choice.house))}.`,
  }),
  raze: ofLoan({
    options(board, { house }, chosen) {
      const castles = plainCastles(board, house).reverse();
      return upTo(
        1,
        ['crown', 'barrel'].flatMap((icon) => castles.map((area) => pair(icon, area))),
        chosen,
      );
    },
    prompt: (board, choice) =>
      `${loanText(choice)} There are castles in ${anyArea(plainCastles(board, choice.house))}.`,
    verbs: 'destroy, burn, raze, put',
    apply(context, _, [item = '']) {
      const [icon, area] = unpair(item);
      improve(context, area, { castle: -1, [`${icon}s`]: 1 });
    },
  }),
  hire: ofLoan({
    optional: true,
    mayStopEarly: true,
    fillsByDefault: true,
    options: hireOptions,
    prompt: (_, choice) =>
      `${loanText(choice)} Your stock and supply limit them, and those that you do not place are lost.`,
    verbs: 'hire, put, place, muster, add',
    apply: (context, { house }, chosen) => raise(context, house, unitsIn(chosen)),
  }),
  assassins: ofLoan({
    optional: true,
    mayStopEarly: true,
    options: (board, _, chosen) => victims(board, chosen),
    verbs: 'kill, destroy, remove, assassinate',
    apply(context, _, chosen) {
      for (const victim of unitsIn(chosen))
        context.destroy(holdingOf(context.state, victim.area).house, [victim], 'card');
    },
  }),
  'spy-deck': ofLoan({
    options: (board, _, chosen) =>
      upTo(
        1,
        editionOf(board).decks.map((deck) => `deck-${deck}`),
        chosen,
      ),
    verbs: 'see, look, look at, spy, spy on',
    apply: (context, { house, card }, [item = '']) =>
      context.schedule({
        type: 'pick',
        pick: 'spy-cards',
        house,
        card,
        deck: item.replace('deck-', '') as Deck,
      }),
  }),
  'spy-cards': ofLoan({
    ordered: true,
    sees: (state, { deck = 'I' }) => undrawn(state, deck).slice(0, SPIED_CARDS.length),
    options: (_, { seen = [] }, chosen) =>
      SPIED_CARDS.slice(0, seen.length)
        .filter((which) => chosen.every((item) => unpair(item)[0] !== which))
        .flatMap((which) => [pair(which, 'top'), pair(which, 'bottom')]),
    prompt: (_, { deck, seen = [] }) =>
      `Only you see deck ${deck}: ${seen.map((card, at) => `the ${SPIED_CARDS[at]} card is ${cardName(card)}`).join(', and ')}. ` +
      'Put each on top or at the bottom. Of two in one place, the one that you name first lies higher.',
    verbs: 'put, leave, keep, move',
    apply: restack,
  }),
  debt: {
    occasion: 'debt',
    stop: STOPS.debt,
    options(board, { debtor = '', count = 0 }, chosen) {
      const isLeft = ({ unit, area, count: present }: UnitGroup): boolean =>
        present > chosen.filter((item) => item === pair(unit, area)).length;
      const left = chosen.length < count ? cheapestFirst(groupsOnBoard(board, debtor)).filter(isLeft) : [];
      return left.map(({ unit, area }) => pair(unit, area));
    },
    title: ({ debtor = '' }) => `the units that ${houseName(debtor)} loses for its debt`,
    prompt: (board, { debtor = '', count = 0 }) =>
      `${houseName(debtor)} cannot pay the Iron Bank, so you kill ${counted(count, 'unit')} of these: ${inventory(groupsOnBoard(board, debtor))}.`,
    verbs: 'kill, destroy, remove, take, sink',
    apply: (context, { debtor = '' }, chosen) => context.destroy(debtor, merged(unitsIn(chosen)), 'debt'),
  },
};
