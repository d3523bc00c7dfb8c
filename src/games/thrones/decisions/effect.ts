/** Whether a house card's effect is used, and on what. */
import type { Piece } from '../../../engine/ruleset.js';
import { editionOf } from '../data/edition.js';
import { areaName, cardName, pickName } from '../data/names.js';
import { deckCardIn, type CardId } from '../data/shape.js';
import type { AskOf } from '../rules/asks.js';
import { effectMeant, EFFECTS } from '../rules/effects.js';
import { isForFight, type OrderOf } from '../rules/orders.js';
import type { View } from '../rules/state.js';
import { cardText, effectText } from '../words/cards.js';
import { inWhichFight, topicWith, writeIn } from '../words/line-parts.js';
import { fightAsItStands } from '../words/odds.js';
import {
  deckPiece,
  numberPiece,
  optionPiece,
  passPiece,
  pickPiece,
  westerosCardPiece,
} from '../words/pieces.js';
import { listed, type Wording } from './define.js';
import { orderLabel } from './raid.js';
import { battleWords, enemiesOf, holderWords, nicknames, orderThere } from './vocabulary.js';

const namesTarget = ({ target }: OrderOf<'effect'>): boolean => target !== 'yes' && target !== 'pass';

function onTarget(target: string): string {
  if (/^\d+$/.test(target)) return ` for ${target} power`;
  return pickName(target) === target ? ` (${target})` : ` on ${pickName(target)}`;
}

export const effectWording: Wording<OrderOf<'effect'>> = {
  verbs: {
    effect: {
      topic: 'effect',
      forms: 'EFFECT <area, card or track>, EFFECT YES or EFFECT PASS',
      names: ['targets'],
    },
  },
  write: (line, edition) =>
    `EFFECT ${namesTarget(line) ? (edition?.data.houseCards[line.target]?.name ?? pickName(line.target)) : line.target.toUpperCase()}${writeIn(line.battle)}`,
  explain(line) {
    if (line.ofEnemy)
      return `${line.target === 'pass' ? 'Pay nothing' : 'Pay'} to stop the enemy's card ${inWhichFight(line)}.`;
    const use = line.target === 'pass' ? 'Do without' : 'Use';
    return `${use} your card's effect${namesTarget(line) ? onTarget(line.target) : ''} ${inWhichFight(line)}.`;
  },
  topic: ({ battle, ofEnemy }) => topicWith(ofEnemy ? 'effect:enemy' : 'effect', battle),
};

const USE = optionPiece('yes', 'Use the effect', 'use', 'use it');
const DECLINE = passPiece('Do without', 'no', 'decline');

function targetPieces(view: View, target: string): Piece[] {
  const inDeck = deckCardIn(target);
  if (inDeck) return [deckPiece(inDeck.deck), westerosCardPiece(inDeck.card)];
  return [/^\d+$/.test(target) ? numberPiece(Number(target)) : pickPiece(view, target)];
}

function isOptional(view: View, ask: AskOf<'effect'>): boolean {
  const { optional, enemyDecides = false } = effectMeant(view, ask);
  return optional || enemyDecides;
}

/** The ways to say that things stay as they are. */
const keepingWords = (card: CardId): string =>
  [
    'leave',
    'can stay',
    ...['can keep', 'he can keep', 'she can keep', 'they can keep', 'let him keep', 'let them keep'],
    'no point',
    'keep power',
    'let him choose',
    'let them choose',
    ...cardName(card)
      .split(' ')
      .flatMap((name) => [`stick with ${name}`, `stay with ${name}`, `keep ${name}`]),
  ].join();

/** The ways to say yes to an effect that has nothing to aim at, by what it does. */
const USING_WORDS: Record<string, string> = {
  'force-other-card': 'send back, another card, pick again, choose again, bounce',
  'return-self': 'take back, get back, choose back, want back, back to hand, back in hand, return',
  'enemy-may-bribe': 'bribe, buy off',
};

/** The words in which people speak of one effect only. */
const EFFECT_WORDS: Record<string, string> = {
  'promote-footman': 'footman, to knight',
  'promote-footman-army-only': 'footman, to knight',
  'shift-threat': 'threat, wildlings, wildling, by 2',
  'buy-back-card': 'buy, buy back, get back, pay, recover',
  'kill-footman-anywhere': 'footman',
  'copy-discard': 'copy, pay',
  'pay-for-strength': 'pay, spend, add, power, 2',
  'climb-one-place': 'climb, rise, swap, up, me',
  'stack-westeros-deck': 'put, stack, top, on top, next',
};

const cardsPlayed = (view: View): string =>
  Object.values(view.battle?.cards ?? {})
    .flatMap((card) => (card ? [cardName(card), ...cardName(card).split(' ')] : []))
    .join();

export function effectPlayed(view: View, ask: AskOf<'effect'>): string {
  const meant = effectMeant(view, ask);
  const text = effectText({ ...editionOf(view).card(ask.card), effect: meant });
  return `${meant.enemyDecides ? 'Your enemy' : 'You'} played ${cardName(ask.card)}. ${text}`;
}

export const effect = listed<'effect', OrderOf<'effect'>>(effectWording, {
  takes: ({ fight, ofEnemy = false }, order) =>
    order.type === 'effect' && (order.ofEnemy ?? ofEnemy) === ofEnemy && isForFight(order, fight),
  answers: (view, ask) =>
    [...(isOptional(view, ask) ? ['pass'] : []), ...ask.targets].map((target) => ({
      type: 'effect',
      target,
    })),
  pieces(view, _, line) {
    if (namesTarget(line)) return targetPieces(view, line.target);
    return [line.target === 'yes' ? USE : DECLINE];
  },
  fault(view, ask, { target }) {
    const name = cardName(ask.card);
    if (target === 'pass') return isOptional(view, ask) ? null : `${name} must be used.`;
    if (target === 'yes') return ask.targets.length === 1 ? null : `Say what ${name} is used on.`;
    return ask.targets.includes(target) ? null : `${name} cannot be used on ${pickName(target)} now.`;
  },
  title: (_, { card, fight }) => `the effect of ${cardName(card)} in ${areaName(fight.area)}`,
  prompt: (view, ask) =>
    `${view.battle?.winner ? '' : `${fightAsItStands(view)} `}${effectPlayed(view, ask)}`,
  note(view, ask, line) {
    const [{ card }, { target }] = [ask, line];
    const { houseCards } = editionOf(view).data;
    const remark = namesTarget(line) && EFFECTS[effectMeant(view, ask).id]?.note?.(view, target);
    if (remark) return remark;
    if (houseCards[target]) return cardText(houseCards[target]);
    return houseCards[card]?.effect?.id.startsWith('remove') && view.areas[target]
      ? orderLabel(view, target)
      : undefined;
  },
  vocabulary(view, ask) {
    const { seat, card, targets } = ask;
    const { id: effectId } = effectMeant(view, ask);
    return {
      verbs:
        'effect, ability, use, remove, discard, take, target, cancel, kill, destroy, drop, move, return, upgrade, get rid, knock out, strip, dump, bin, bye, goodbye, swap, switch, pay, pay 2, send, push, knock, add, put, take off, go',
      context: [
        battleWords(view, seat),
        ...enemiesOf(view, seat),
        cardName(card),
        ...cardName(card).split(' '),
        'order, card, back, track, bottom, off, power, discards, hand',
        EFFECT_WORDS[effectId] ?? '',
      ].join(),
      obvious: ['deck'],
      declined: 'effect, ability, use, discard, remove, swap, change, pay, spend, kill, take, upgrade',
      aliases: (piece) =>
        targets.length === 1 && piece.id === targets[0]
          ? `yes, sure, use, do it, go for it, go ahead, pay, spend, ${orderThere(view, piece) ?? USING_WORDS[effectId] ?? ''}`
          : (nicknames(piece) ?? (piece.kind === 'pass' ? keepingWords(card) : orderThere(view, piece))),
      about: (piece) =>
        piece.kind === 'pass' || piece === USE
          ? `${cardsPlayed(view)}, all his cards, his cards, their cards, in play`
          : holderWords(view, piece),
    };
  },
});
