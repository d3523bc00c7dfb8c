/** Ties a line to the auction, battle or event that its author's report showed. */
import { withFields } from '../../../engine/with-fields.js';
import { editionOf } from '../data/edition.js';
import type { AreaId, House } from '../data/shape.js';
import { battleAreas } from '../decisions/disband.js';
import { pinObjective } from '../expansions/a-feast-for-crows/advance.js';
import { pickOccasion } from '../expansions/mother-of-dragons/advance.js';
import type { Auction } from '../rules/asks.js';
import { fightOn, houseOf, possibleHand, sidesOf } from '../rules/board.js';
import { effectMeant } from '../rules/effects.js';
import type { InFight, Order, OrderOf } from '../rules/orders.js';
import type { View } from '../rules/state.js';
import {
  auctionsIn,
  choicesFor,
  expects,
  isAsked,
  isRecounting,
  mustTrim,
  owesWildlings,
  prospectsOf,
} from './prospects.js';

/** The fight under way, unless the line names another. With no fight under way, the next one. */
function fightMeant(seen: View, named: AreaId | undefined): InFight {
  const fight = fightOn(seen);
  const since = seen.fought.length;
  if (fight && (named ?? fight.area) === fight.area) return { battle: fight.area, since, only: true };
  return named ? { battle: named, since } : { since };
}

/** Of several cards that a name fits, the one in the writer's hand, or else among its discards. */
function cardMeant(seen: View, seat: House, order: OrderOf<'card'>): OrderOf<'card'> {
  if (!order.alike) return order;
  const { alike, ...line } = order;
  const inHand = alike.filter((card) => possibleHand(seen, seat).includes(card));
  const discarded = alike.find((card) => houseOf(seen, seat).discards.includes(card));
  return { ...line, card: inHand[0] ?? discarded ?? line.card, ...(inHand.length > 1 && { alike: inHand }) };
}

function pinLosses(seen: View, seat: House, order: OrderOf<'disband'>): Order {
  if (seen.phase === 'westeros' || isRecounting(seen)) {
    const toSupply = !owesWildlings(seen, seat) && mustTrim(seen, seat, prospectsOf(seen, seat));
    return { ...order, occasion: toSupply ? 'supply' : 'wildlings' };
  }
  const fighting = seen.battle !== null && sidesOf(seen.battle).includes(seat);
  const here =
    isAsked(seen, seat, 'casualty', 'withdraw') || (fighting && battleAreas(seen).includes(order.area));
  return { ...order, occasion: 'battle', ...fightMeant(seen, here ? undefined : order.area) };
}

/** With Tides of Battle, NO and REDRAW answer the first of the blade's two questions while that is to come. */
function pinBlade(seen: View, order: OrderOf<'blade'>): Order {
  const fight = fightMeant(seen, order.battle);
  const redrawToCome =
    seen.settings.tides && (!fight.only || seen.agenda.some(({ type }) => type === 'redraw'));
  // Only an expansion's card has the blade offered where it does not win.
  const isSentAhead = order.use === 'yes' && editionOf(seen).isVariant && seen.agenda[0]?.type !== 'blade';
  return {
    ...order,
    ...fight,
    ...(redrawToCome && order.use !== 'yes' ? { occasion: 'redraw' } : {}),
    ...(isSentAhead && { ifItWins: true }),
  };
}

/** Only a reply to the question about the enemy's card answers it, so a line for the house's own card never pays Bronn. */
function pinEffect(seen: View, seat: House, order: OrderOf<'effect'>): Order {
  const line = { ...order, ...fightMeant(seen, order.battle) };
  if (!seen.vassals) return line;
  const [task] = seen.agenda;
  const isAskedToPay = task?.type === 'effect' && task.house !== seat && effectMeant(seen, task).enemyDecides;
  const fitsPayment = /^(yes|pass|\d+)$/.test(order.target);
  return { ...line, ofEnemy: Boolean(isAskedToPay && line.only && fitsPayment) };
}

/** The auction whose ties are being settled now, if any. */
function openTies({ agenda: [task] }: View): Auction | undefined {
  if (task?.type === 'ranking') return task.track;
  return task?.type === 'outcome' ? 'wildlings' : undefined;
}

function pinTies(seen: View, seat: House, order: OrderOf<'ties'>): Order {
  const open = openTies(seen);
  const next = (): Auction | undefined =>
    order.end ? 'wildlings' : auctionsIn(prospectsOf(seen, seat), 'ties')[0];
  const auction = order.auction ?? open ?? next();
  const line = auction ? withFields(order, { auction }) : order;
  return auction === open ? line : withFields(line, { blind: true });
}

function musterOccasion(seen: View, seat: House): string {
  const [task] = seen.agenda;
  if (seen.phase !== 'westeros') return 'consolidate';
  if (task?.type === 'muster' && task.house === seat) return task.occasion;
  return expects(prospectsOf(seen, seat), 'mustering') ? 'mustering' : 'wildlings';
}

/** The first of the house's choices that has this option. If none has, the open choice, which will refuse it. */
function choiceOccasion(seen: View, seat: House, option: string): string {
  const [task] = seen.agenda;
  const cards = choicesFor(seen, seat, prospectsOf(seen, seat));
  const isOpen = (card: string): boolean => task?.type === 'choice' && task.card === card;
  // "Nothing" in reply to a card that forbids it is refused, and not kept for a later card.
  const fitting = cards.find(
    (card) => editionOf(seen).optionsOf(card).includes(option) || (option === 'nothing' && isOpen(card)),
  );
  return fitting ?? (task?.type === 'choice' && cards.includes(task.card) ? task.card : 'wildlings');
}

export function pin(seen: View, seat: House, order: Order): Order {
  switch (order.type) {
    case 'support':
    case 'decline':
    case 'retreat':
      return withFields(order, fightMeant(seen, order.battle));
    case 'effect':
      return pinEffect(seen, seat, order);
    case 'card':
      return withFields(cardMeant(seen, seat, order), fightMeant(seen, order.battle));
    case 'objective':
      return pinObjective(seen, seat, order);
    case 'blade':
      return pinBlade(seen, order);
    case 'disband':
      return pinLosses(seen, seat, order);
    case 'bid': {
      const auction = order.auction ?? auctionsIn(prospectsOf(seen, seat), 'bid')[0];
      return auction ? withFields(order, { auction }) : order;
    }
    case 'ties':
      return pinTies(seen, seat, order);
    case 'muster':
      return withFields(order, { occasion: musterOccasion(seen, seat) });
    case 'choose': {
      const hasEventChoice = choicesFor(seen, seat, prospectsOf(seen, seat)).length > 0;
      const occasion =
        pickOccasion(seen, seat, order, hasEventChoice) ?? choiceOccasion(seen, seat, order.option);
      return withFields(order, { occasion });
    }
    case 'give':
      return { ...order, from: seat };
    default:
      return order;
  }
}
