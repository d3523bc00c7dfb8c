/** Where a side attacks with its military units. */
import type { Vocabulary } from '../../../engine/loose/vocabulary.js';
import type { Next, Piece, Verdict } from '../../../engine/ruleset.js';
import { owed, RIVALS } from '../../../engine/verdicts.js';
import { paragraph } from '../../../language/blocks.js';
import { oneOf } from '../../../language/phrases.js';
import { refuse, type Refusal } from '../../../language/refusal.js';
import { placeName } from '../data/places.js';
import type { Galaxy } from '../game.js';
import type { AskOf } from '../rules/asks.js';
import { armyIn, canAssault, canAttack } from '../rules/battle-odds.js';
import type { Board } from '../rules/state.js';
import type { Battle } from '../rules/tasks.js';
import { ordersOf, type Order } from '../rules/orders.js';
import { attackOdds } from '../words/explain.js';
import { pass, passes } from './answers.js';
import { hosting } from './builder.js';
import { lineByLine, passCandidate, type Candidate } from './forks.js';
import { placePiece, wordPiece } from './pieces.js';
import { enemyWords, placeParts, placeWords } from './vocabulary.js';

const ASSAULT = wordPiece('option', 'with assault', 'assault', 'determined assault', 'all out');

export function attackFault(view: Board, battle: Battle): Refusal | null {
  if (!canAttack(armyIn(view, battle, battle.attacker)))
    return refuse('A suicide squad cannot attack by itself.');
  return battle.assault && !canAssault(view, battle)
    ? refuse(
        'A determined assault belongs to the larger games, and needs every unit to have strength 3 or more.',
      )
    : null;
}

/** A line is spelled as its place, and then perhaps as an assault. */
export const attackCandidates = (places: string[]): Candidate[] =>
  places.flatMap((at): Candidate[] => [
    { pieces: [placePiece('place', at)], order: { type: 'attack', at } },
    { pieces: [placePiece('place', at), ASSAULT], order: { type: 'attack', at, assault: true } },
  ]);

/** The environs in which the side has units that can attack. */
export const openFronts = (view: Board, { seat, places, uprising }: AskOf<'attack'>): string[] =>
  places.filter((at) => !attackFault(view, { attacker: seat, at, uprising }));

function checkAttacks(view: Board, { seat, places, uprising }: AskOf<'attack'>, answer: Order[]): Verdict {
  const chosen = ordersOf(answer, 'attack').map(({ at }) => at);
  if (passes(answer) && chosen.length > 0) return RIVALS;
  if (chosen.some((at) => !places.includes(at)) || new Set(chosen).size < chosen.length)
    return refuse(`You can attack once in ${oneOf(places.map(placeName))}, or write ATTACK PASS.`);
  const fault = ordersOf(answer, 'attack')
    .map(({ at, assault }) => attackFault(view, { attacker: seat, at, uprising, assault }))
    .find(Boolean);
  return fault ?? (answer.length > 0 ? 'complete' : owed('Write an ATTACK line, or ATTACK PASS.', true));
}

const attacks = (places: string[]): Order[] => places.map((at) => ({ type: 'attack', at }));

export const ATTACK_VOCABULARY: Vocabulary<Piece, Next<Galaxy>> = {
  verbs: 'attack, hit, fight, strike, assault, yes, go in, send in, go for it, go ahead',
  alone: 'attack, hit them, yes, go for it, go ahead',
  context:
    'rebels, empire, imperials, enemy, troops, unit, everything, no assault, not assault, normal attack',
  declined: 'attack, fight',
  aliases: (piece) =>
    piece.kind === 'pass'
      ? 'not at those odds, not at these odds, hold, hold fire, hold off, hold back, stand down'
      : placeWords(piece),
  obvious: ['place'],
  collectives: [{ nouns: 'environs, places', includes: ({ kind }) => kind === 'place', isEverything: true }],
};

export const attack = hosting<'attack'>({
  title: () => 'your decision whether to attack',
  prompt: (_, { uprising }) => [
    paragraph(
      `${uprising ? 'The planet has risen, and your units there may attack at once.' : 'Your units face the enemy.'} Write a line for each environ in which you attack.`,
    ),
  ],
  check: checkAttacks,
  offer(view, ask) {
    const fronts = openFronts(view, ask);
    const assaults = fronts
      .map((at): Order[] => [{ type: 'attack', at, assault: true }])
      .filter((answer) => checkAttacks(view, ask, answer) === 'complete');
    return [
      ...fronts.map((at) => attacks([at])),
      ...(fronts.length > 1 ? [attacks(fronts)] : []),
      ...assaults,
      pass('attack'),
    ];
  },
  note: (view, { seat, uprising }, [order, second]) =>
    order?.type === 'attack' && !second ? attackOdds(view, seat, order, { uprising }) : undefined,
  stock(view, ask, standing) {
    if (standing?.policy === 'attack') return attacks(openFronts(view, ask));
    return standing || (ask.seat !== view.active && !ask.uprising) ? pass('attack') : null;
  },
  fallback: () => pass('attack'),
  firstFork: (view, ask) =>
    lineByLine(
      () => [...attackCandidates(ask.places), passCandidate('attack', 'no attack', 'hold')],
      (answer) => checkAttacks(view, ask, answer),
    ),
  vocabulary: (view, { seat }) => ({
    ...ATTACK_VOCABULARY,
    about: (piece) => `${enemyWords(view, seat, piece)}, ${placeParts(piece) ?? ''}`,
  }),
});
