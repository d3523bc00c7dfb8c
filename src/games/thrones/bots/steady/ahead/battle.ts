/** The whole of a battle, in the mail that answers its opening. */
import type { Random } from '../../../../../engine/random.js';
import { editionOf } from '../../../data/edition.js';
import type { CardId } from '../../../data/shape.js';
import { areaOf, fightOn, handOf, occupier, sidesOf, spare } from '../../../rules/board.js';
import { CARD_EFFECTS, playedBy } from '../../../rules/card-effects.js';
import { refuges } from '../../../rules/geography.js';
import { linesOf } from '../../../rules/orders.js';
import type { Battle } from '../../../rules/state.js';
import { outlookOf } from '../answers.js';
import { effectTarget, refugesRanked, sideToBack } from '../battles.js';
import { pickCard, withOwnSupport } from '../cards.js';
import type { Outlook } from '../outlook.js';
import type { Mail } from './mail.js';

/** Effects that answer the enemy's card, and so cannot be aimed before it is seen. */
const REPLIES = ['force-other-card', 'pay-to-swap-card'];

/** Aims the card's effect as if the house had won. */
function writeEffect(mail: Mail, outlook: Outlook, battle: Battle, card: CardId): void {
  const { view, seat } = mail;
  const { effect } = editionOf(view).card(card);
  if (!effect || REPLIES.includes(effect.id) || battle.fired.includes(card)) return;
  const won = { ...withOwnSupport(view, battle), winner: seat };
  const targets = CARD_EFFECTS[effect.id]?.targets(view, playedBy(won, seat, card)) ?? [];
  if (targets.length > (effect.optional ? 0 : 1))
    mail.add({ type: 'effect', target: effectTarget(outlook, won, card, targets) });
}

export function writeBattle(mail: Mail, random: Random): void {
  const { view, seat } = mail;
  const { battle } = view;
  const fight = fightOn(view);
  if (fight && !sidesOf(fight).includes(seat))
    mail.add({ type: 'support', side: sideToBack(view, seat, fight) });
  if (!battle || !sidesOf(battle).includes(seat)) return;

  const outlook = outlookOf(view, seat);
  let card = linesOf(mail.answer, 'card')[0]?.card ?? battle.cards[seat];
  if (card === undefined) {
    card = pickCard(outlook, battle, handOf(view, seat), random);
    mail.add({ type: 'card', card });
  }
  if (card) writeEffect(mail, outlook, battle, card);
  const areas = seat === battle.defender ? refuges(view, battle, seat) : [];
  if (areas.length > 1) mail.add({ type: 'retreat', areas: refugesRanked(outlook, battle, areas) });
  const { port } = areaOf(view, battle.area);
  if (port && seat === battle.attacker && occupier(view, port) && spare(view, seat, 'ship') > 0)
    mail.add({ type: 'port', port, ships: 1 });
}
