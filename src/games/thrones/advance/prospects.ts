/** What may still be asked in this Westeros phase, read off the public agenda. */
import { concatMap } from '../../../engine/concat-map.js';
import { editionOf } from '../data/edition.js';
import { TRACKS, type AreaId, type CardId, type WildlingEffect, type House } from '../data/shape.js';
import type { Auction } from '../rules/asks.js';
import { holderOf, houseOf, musterAreas, supplyAfter } from '../rules/board.js';
import type { Board, View } from '../rules/state.js';
import { fitsSupply } from '../rules/supply.js';
import type { Task } from '../rules/tasks.js';

export type Prospect =
  | { what: 'bid' | 'ties'; auction: Auction }
  | { what: 'choice'; card: CardId }
  /** Without `change`, the level is counted afresh. */
  | { what: 'supply'; change?: number }
  | { what: 'mustering'; noStrongholds?: boolean }
  /** `wildlings` is whatever an attack's outcome may ask. */
  | { what: 'crowns' | 'wildlings' };

const auction = (of: Auction): Prospect[] => [
  { what: 'bid', auction: of },
  { what: 'ties', auction: of },
];
const ATTACK: Prospect[] = [...auction('wildlings'), { what: 'wildlings' }];

function ofCard(board: Board, card: CardId): Prospect[] {
  const { effect, choices = {}, supplyChange, noStrongholds } = editionOf(board).westerosCard(card);
  switch (effect) {
    case 'supply':
      return [{ what: 'supply', change: supplyChange }];
    case 'muster':
      return [{ what: 'mustering', noStrongholds }];
    case 'collect-power':
      return [{ what: 'crowns' }];
    case 'bid-tracks':
      return concatMap(TRACKS, auction);
    case 'wildling-attack':
      return ATTACK;
    case 'choice':
      return [
        { what: 'choice', card },
        ...concatMap(Object.values(choices), (played) => ofCard(board, played)),
      ];
    default:
      return [];
  }
}

function ofTask(board: Board, house: House, task: Task): Prospect[] {
  if ('house' in task && task.house !== house) return [];
  switch (task.type) {
    case 'westeros-card':
    case 'choice':
      return ofCard(board, task.card);
    case 'supply':
      return [{ what: 'supply', change: task.change }];
    case 'trim':
      return [task.occasion === 'supply' ? { what: 'supply', change: 0 } : { what: 'wildlings' }];
    case 'muster':
      return [{ what: task.occasion, noStrongholds: task.noStrongholds }];
    case 'auction':
      return auction(task.track);
    case 'ranking':
      return [{ what: 'ties', auction: task.track }];
    case 'wildlings':
      return task.excused === house ? [{ what: 'ties', auction: 'wildlings' }] : ATTACK;
    case 'outcome':
      return ATTACK.slice(1);
    case 'fate':
    case 'tied-fall':
    case 'toll':
    case 'convert':
    case 'recover':
      return [{ what: 'wildlings' }];
    default:
      return [];
  }
}

/** Whether armies are being trimmed at the end of the round. */
export const isRecounting = ({ phase, agenda }: View): boolean =>
  phase === 'action' && agenda[0]?.type === 'trim';

/** What the house may still be asked, in order, starting with the open question. */
export const prospectsOf = (view: View, house: House): Prospect[] =>
  view.phase === 'westeros' || isRecounting(view)
    ? concatMap(view.agenda, (task) => ofTask(view, house, task))
    : [];

export const expects = (prospects: Prospect[], what: Prospect['what']): boolean =>
  prospects.some((prospect) => prospect.what === what);

export const auctionsIn = (prospects: Prospect[], what: 'bid' | 'ties'): Auction[] =>
  concatMap(prospects, (prospect) => (prospect.what === what ? [prospect.auction] : []));

/** Whether the tracks may change before the phase is over, so that any house may come to hold a token. */
export const tracksMayChange = (board: Board, prospects: Prospect[]): boolean =>
  auctionsIn(prospects, 'ties').some((of) => of !== 'wildlings') ||
  (expects(prospects, 'wildlings') && wildlingsMayCause(board, 'rise'));

/** Whether any outcome of a wildling attack has this effect. */
export function wildlingsMayCause(board: Board, name: WildlingEffect['fate']): boolean {
  const { always, cards } = editionOf(board).data.wildlings;
  return (always ? [always] : Object.values(cards)).some(({ lowest, others, highest }) =>
    [lowest, others, highest].some(({ fate }) => fate === name),
  );
}

/** The choices of Westeros cards that are, or may become, the house's to make. */
export const choicesFor = (board: Board, house: House, prospects: Prospect[]): CardId[] =>
  concatMap(prospects, (prospect) => {
    if (prospect.what !== 'choice') return [];
    const { chooser = 'iron-throne' } = editionOf(board).westerosCard(prospect.card);
    return holderOf(board, chooser) === house ||
      tracksMayChange(board, prospects.slice(0, prospects.indexOf(prospect)))
      ? [prospect.card]
      : [];
  });

function comingSupply(view: View, house: House): number {
  const [change] = prospectsOf(view, house).flatMap((each) => (each.what === 'supply' ? [each.change] : []));
  return supplyAfter(view, house, change);
}

/** Where the house can build at the muster that a Westeros card is to bring. */
export function comingMusterAreas(view: View, house: House): AreaId[] {
  const isLimited = prospectsOf(view, house).some((each) => each.what === 'mustering' && each.noStrongholds);
  return musterAreas(view, house, isLimited);
}

/** The board once the house has the supply level that is to come, or this one. */
export const resupplied = (
  board: View,
  house: House,
  supply: number = comingSupply(board, house),
): Board => ({
  ...board,
  houses: { ...board.houses, [house]: { ...houseOf(board, house), supply } },
});

export const mustTrim = (board: View, house: House, prospects: Prospect[]): boolean =>
  expects(prospects, 'supply') && !fitsSupply(resupplied(board, house), house);

/** Whether an attack that the Watch has lost is still to take units from the house. */
export const owesWildlings = (view: View, house: House): boolean =>
  view.agenda.some((task) => {
    if (!('house' in task) || task.house !== house) return false;
    if (task.type === 'toll') return task.count > 0;
    if (task.type === 'trim') return task.occasion === 'wildlings';
    if (task.type !== 'fate') return false;
    const { fate } = task;
    if (fate.fate !== 'supply') return fate.fate === 'lose' || fate.fate === 'lose-or-fall';
    const level = Math.max(0, houseOf(view, house).supply + fate.change);
    return !fitsSupply(resupplied(view, house, level), house);
  });

/** Whether the orders are on the board, face up. */
export const ordersShown = (view: View): boolean =>
  view.phase === 'action' ||
  (view.phase === 'planning' && !view.agenda.some(({ type }) => type === 'orders'));

/** Whether a task of this type is the house's open question. */
export function isAsked({ agenda: [task] }: View, house: House, ...types: Task['type'][]): boolean {
  return task !== undefined && types.includes(task.type) && 'house' in task && task.house === house;
}
