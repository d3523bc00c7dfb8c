/** The decision behind every choice of items. */
import { FEW } from '../../../../../engine/decision-builder.js';
import { ending, walkerOf, type Branch, type Fork } from '../../../../../engine/next.js';
import { owed, RIVALS, verdictOn } from '../../../../../engine/verdicts.js';
import { allOf, oneOf } from '../../../../../language/phrases.js';
import { editionOf } from '../../../data/edition.js';
import { cardName } from '../../../data/names.js';
import { chooseWording } from '../../../decisions/choose.js';
import { decision } from '../../../decisions/define.js';
import { firstOf } from '../../../decisions/unit-picking.js';
import type { Thrones } from '../../../game.js';
import type { AskOf } from '../../../rules/asks.js';
import { houseOf } from '../../../rules/board.js';
import { linesOf, standingOf, type Order } from '../../../rules/orders.js';
import type { Board } from '../../../rules/state.js';
import { passPiece, unitsPiece } from '../../../words/pieces.js';
import { pieceOf, writeItem } from './items.js';
import { pair, unpair, type Choice, type Item } from './rule.js';
import { itemsIn, NOTHING, optionsFor, priceOf, ruleOf, sortOut } from './steps.js';

const NO_CHOICE = passPiece('Do without', 'no', 'decline');
const LETTING_STAND = 'let it stand, let it stay, can stay, leave it, allow it, accept';
const ITEM_WORDS: Record<string, string> = {
  veto: 'yes, put it back',
  revive: 'bring dragon back, bring back dragon, revive dragon, return dragon, resurrect',
};
const EXAMPLES = 3;
const MOST_SEARCHED = 30;

export const choiceIn = (ask: AskOf<'pick'>): Choice => ({ ...ask, house: ask.seat });

export const choosing = ([option = NOTHING, ...more]: Item[]): Order[] => [
  { type: 'choose', option, ...(more.length > 0 && { more }) },
];

/** The chosen items, and then always the first option until none is left. */
export function completed(board: Board, choice: Choice, chosen: Item[]): Item[] {
  const [next] = optionsFor(board, choice, chosen);
  return next ? completed(board, choice, [...chosen, next]) : chosen;
}

/** Every legal choice of at least one item, in every order. */
function* allChoices(board: Board, choice: Choice, chosen: Item[]): Generator<Item[]> {
  const options = optionsFor(board, choice, chosen);
  if (chosen.length > 0 && (options.length === 0 || ruleOf(choice).mayStopEarly)) yield chosen;
  for (const item of options) yield* allChoices(board, choice, [...chosen, item]);
}

const keyOf = (choice: Choice, items: Item[]): string =>
  (ruleOf(choice).ordered ? items : items.toSorted()).join();

/** The different choices, if they are few. Otherwise more than a few of them. */
function someChoices(board: Board, choice: Choice): Item[][] {
  const found = firstOf(allChoices(board, choice, []), MOST_SEARCHED);
  const distinct = new Map(found.toReversed().map((items) => [keyOf(choice, items), items]));
  return found.length < MOST_SEARCHED
    ? found.filter((items) => distinct.get(keyOf(choice, items)) === items)
    : found;
}

export function pickFault(board: Board, choice: Choice, answer: Order[]): string | null {
  const rule = ruleOf(choice);
  const items = itemsIn(answer);
  if (items.length > 0 && linesOf(answer, 'choose').some(({ option }) => option === NOTHING))
    return RIVALS.refused;
  if (items.length === 0 && rule.optional) return null;
  const [price, { power }] = [priceOf(board, choice), houseOf(board, choice.house)];
  if (price > power) return `That costs ${price} power, and you have ${power}. Write CHOOSE nothing.`;
  const { chosen, stray } = sortOut(board, choice, items);
  const options = optionsFor(board, choice, chosen).map(writeItem);
  const advice = options.length > FEW ? `Name one such as ${options[0]}.` : `You can name ${oneOf(options)}.`;
  if (stray[0]) {
    const beside = chosen.length > 0 ? ` as well as ${allOf(chosen.map(writeItem))}` : '';
    return `You cannot choose ${writeItem(stray[0])}${beside}.${options.length > 0 ? ` ${advice}` : ''}`;
  }
  if (options.length === 0 || (chosen.length > 0 && rule.mayStopEarly)) return null;
  return `${chosen.length > 0 ? 'That is not enough: send all of it in one mail' : 'You must choose'}. ${advice}`;
}

/** The most units of one type that a loan hires. */
const MOST_ALIKE = 3;

/** People write "two knights in Pyke" for the same item twice. */
function countedBranches(board: Board, choice: Choice, chosen: Item[]): Branch<Thrones>[] {
  const branches: Branch<Thrones>[] = [];
  const copies = (item: Item, count: number): Item[] => [...chosen, ...Array<Item>(count).fill(item)];
  for (const unit of editionOf(board).unitTypes) {
    let items = optionsFor(board, choice, chosen).filter((item) => item.startsWith(pair(unit, '')));
    for (let count = 2; count <= MOST_ALIKE; count++) {
      items = items.filter((item) => optionsFor(board, choice, copies(item, count - 1)).includes(item));
      const areas = items.map((item) => ({
        piece: pieceOf(board, unpair(item)[1], true),
        follow: () => itemsFork(board, choice, copies(item, count), true),
      }));
      if (areas.length > 0)
        branches.push({ piece: unitsPiece(unit, count), follow: () => ({ branches: areas, answer: null }) });
    }
  }
  return branches;
}

/** An item of two names is two pieces. */
function itemsFork(board: Board, choice: Choice, chosen: Item[], withCounts: boolean = false): Fork<Thrones> {
  const rule = ruleOf(choice);
  const options = optionsFor(board, choice, chosen);
  const after = (item: Item) => (): Fork<Thrones> => itemsFork(board, choice, [...chosen, item], withCounts);
  const branches = [...new Set(options.map((item) => unpair(item)[0]))].map((first): Branch<Thrones> => {
    const seconds = (): Branch<Thrones>[] =>
      options
        .filter((item) => unpair(item)[0] === first)
        .map((item) => ({ piece: pieceOf(board, unpair(item)[1], true), follow: after(item) }));
    return {
      piece: pieceOf(board, first, false),
      follow: options.includes(first) ? after(first) : () => ({ branches: seconds(), answer: null }),
    };
  });
  if (withCounts) branches.push(...countedBranches(board, choice, chosen));
  if (chosen.length > 0)
    return { branches, answer: options.length === 0 || rule.mayStopEarly ? choosing(chosen) : null };
  const none = { piece: NO_CHOICE, follow: () => ending<Thrones>(choosing([])) };
  return { branches: rule.optional ? [...branches, none] : branches, answer: null };
}

/** Every answer if they are few, and otherwise examples that start with different items. */
function offer(board: Board, choice: Choice): { answers: Item[][]; areAll: boolean } {
  const all = someChoices(board, choice);
  const options = optionsFor(board, choice, []);
  const starts = options.filter((_, at) => at % Math.ceil(options.length / EXAMPLES) === 0);
  const areAll = all.length <= FEW;
  const answers = areAll ? all : starts.map((item) => completed(board, choice, [item]));
  return { answers: ruleOf(choice).optional ? [...answers, []] : answers, areAll };
}

function fallback(board: Board, choice: Choice): Order[] {
  const { optional, fillsByDefault } = ruleOf(choice);
  return choosing(optional && !fillsByDefault ? [] : completed(board, choice, []));
}

function hasOneAnswer(board: Board, choice: Choice): boolean {
  if (ruleOf(choice).optional) return optionsFor(board, choice, []).length === 0;
  // The same items are chosen whichever comes first, or there is a choice.
  const ways = optionsFor(board, choice, []).map((item) => completed(board, choice, [item]));
  return new Set(ways.map((items) => keyOf(choice, items))).size === 1;
}

export const pick = decision<'pick'>(chooseWording, {
  takes: ({ occasion }, order) => order.type === 'choose' && (order.occasion ?? occasion) === occasion,
  check: (view, ask, answer) =>
    answer.length === 0
      ? owed(`You still owe ${ruleOf(ask).title(choiceIn(ask))}.`)
      : verdictOn(pickFault(view, choiceIn(ask), answer)),
  offer: (view, ask) => offer(view, choiceIn(ask)).answers.map(choosing),
  firstFork: (view, ask) => itemsFork(view, choiceIn(ask), []),
  forced: (view, ask) => (hasOneAnswer(view, choiceIn(ask)) ? fallback(view, choiceIn(ask)) : null),
  fallback: (view, ask) => fallback(view, choiceIn(ask)),
  standing: (_, { occasion }, orders) =>
    occasion === 'veto' && standingOf(orders, 'veto').length > 0 ? choosing([]) : null,
  title: (_, ask) => ruleOf(ask).title(choiceIn(ask)),
  prompt(view, ask) {
    const choice = choiceIn(ask);
    const price = priceOf(view, choice);
    const cost = price > 0 ? ` That costs ${price} of your ${houseOf(view, ask.seat).power} power.` : '';
    return `${ruleOf(ask).prompt(view, choice)}${cost}${offer(view, choice).areAll ? '' : ' Here are examples to change:'}`;
  },
  vocabulary: (view, ask) => ({
    verbs: `${ruleOf(ask).verbs}, choose, pick`,
    context: `token, loyalty, loyalty token, bid, power, card${ask.card ? `, ${cardName(ask.card)}` : ''}`,
    declined: `${ruleOf(ask).verbs}, pay`,
    aliases({ id, kind }, path) {
      if (id === NO_CHOICE.id) return ask.pick === 'veto' ? LETTING_STAND : 'nobody, no one';
      const isWholeAmount = kind === 'number' && path.length === 0 && Number(id) === ask.count;
      const given = path.reduce((sum, step) => sum + (Number(step) || 0), 0);
      if (kind === 'number' && given > 0 && Number(id) === (ask.count ?? 0) - given) return 'rest, remainder';
      return isWholeAmount
        ? `all, all ${id}, everything, the lot${id === '1' ? ', give' : ''}`
        : ITEM_WORDS[id];
    },
    about: () => (priceOf(view, choiceIn(ask)) > 0 ? `pay, pay ${priceOf(view, choiceIn(ask))}` : undefined),
    // What is moved does not follow "to".
    contradicts: ([first, second], words, [typed = '']) =>
      first?.kind === 'target' &&
      second?.kind === 'destination' &&
      ` ${words.join(' ')} `.includes(` to ${typed} `),
    obvious: ['destination'],
    shared: ['destination'],
    next: walkerOf(itemsFork(view, choiceIn(ask), [], true)),
  }),
});
