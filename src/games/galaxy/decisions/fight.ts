/** Who fights in each exchange of a fight between characters, and whether they try to get away. */
import { forkOf, type Fork } from '../../../engine/next.js';
import type { Piece, Verdict } from '../../../engine/ruleset.js';
import { RIVALS } from '../../../engine/verdicts.js';
import { paragraph } from '../../../language/blocks.js';
import { counted, oneOf } from '../../../language/phrases.js';
import { refuse } from '../../../language/refusal.js';
import { nameOf, namesOf } from '../data/names.js';
import type { Galaxy, Standing } from '../game.js';
import { idsOf, stillFree } from '../rules/board.js';
import {
  defenceOf,
  fightersFor,
  engulfsAll,
  fightOf,
  isDuel,
  isMental,
  mayBreakOff,
  roundOdds,
} from '../rules/fight-odds.js';
import type { FightOrder, Order } from '../rules/orders.js';
import { holderOf } from '../rules/ratings.js';
import type { Board } from '../rules/state.js';
import { fightOdds } from '../words/explain.js';
import { onlyLine } from './answers.js';
import { hosting } from './builder.js';
import { BREAK_OFF, COVER, fightVocabulary } from './fight-words.js';
import { canComplete, continuing } from './forks.js';
import { characterPiece, everyonePiece, possessionPiece } from './pieces.js';

function checkFight(view: Board, answer: Order[]): Verdict {
  const order = onlyLine(answer);
  if (order?.type !== 'fight')
    return answer.length > 0 ? RIVALS : refuse('Write FIGHT ALL, or FIGHT and the names of those who do.');
  const fight = fightOf(view);
  if (order.fighters.some((id) => !fight.defenders.includes(id)))
    return refuse(`Name only characters who are in this fight: ${namesOf(fight.defenders)}.`);
  const [fighters, defenders] = [fightersFor(view, order.fighters), stillFree(view, fight.defenders)];
  const fit = defenders.filter((who) => defenceOf(view, [who]) > 0);
  if (isDuel(fight) && fighters.length > 1) return refuse('This is a duel of minds. Name one character.');
  if (!isDuel(fight) && fit.length > 0 && !fit.some((who) => fighters.includes(who)))
    return refuse(`A fighter must have Combat above 0: ${oneOf(idsOf(fit).map(nameOf))}.`);
  if (engulfsAll(fight) && fighters.length < defenders.length)
    return refuse('Nobody can stand back from this. Write FIGHT ALL.');
  if (order.breakOff && !mayBreakOff(fight))
    return refuse('Nobody can break off in this exchange. Write FIGHT and who fights.');
  if (order.breakOff === 'cover' && (fighters.length === defenders.length || isDuel(fight)))
    return refuse('AND COVER needs somebody who stands back. Name fewer fighters, or leave it out.');
  return order.blade && (isMental(fight) || !holderOf(fighters, 'assassins-blade'))
    ? refuse("No fighter can use the Assassin's Blade here. Leave out USING.")
    : 'complete';
}

function fightOrders(view: Board): Order[][] {
  const { defenders } = fightOf(view);
  const teams = [[], ...(defenders.length > 1 ? defenders.map((id) => [id]) : [])];
  const orders = teams.flatMap((fighters): FightOrder[] => [
    { type: 'fight', fighters },
    { type: 'fight', fighters, breakOff: fighters.length > 0 ? 'cover' : 'all' },
    ...(fighters.length > 0 ? [] : [{ type: 'fight' as const, fighters, blade: true }]),
  ]);
  return orders.map((order) => [order]).filter((answer) => checkFight(view, answer) === 'complete');
}

function stockFight(view: Board, standing?: Standing): Order[] {
  const order: FightOrder = { type: 'fight', fighters: [] };
  const { attack, defence } = roundOdds(view, order);
  // Only a break-off ends a fight with what cannot be killed, and it would leave a held friend to die.
  const { force, held } = fightOf(view);
  const usual = (force?.endurance === null && -Infinity) || (held && Infinity) || 1;
  const threshold = { stand: Infinity, flee: -Infinity }[standing?.policy ?? ''] ?? standing?.at ?? usual;
  return [
    mayBreakOff(fightOf(view)) && attack - defence >= threshold ? { ...order, breakOff: 'all' } : order,
  ];
}

const BLADE = possessionPiece('using', 'assassins-blade');

const isLegal = (view: Board, order: Order): boolean => checkFight(view, [order]) === 'complete';

/** These fighters may break off or cover the others, and may then use the blade. */
function optionsFork(view: Board, fighters: string[]): Fork<Galaxy> {
  const order: FightOrder = { type: 'fight', fighters };
  const ways: [Piece[], FightOrder][] = [
    [[], order],
    [[BREAK_OFF], { ...order, breakOff: 'all' }],
    [[COVER], { ...order, breakOff: 'cover' }],
  ];
  const answers = ways.flatMap(([pieces, line]) => [
    { pieces, answer: [line] },
    { pieces: [...pieces, BLADE], answer: [{ ...line, blade: true }] },
  ]);
  return forkOf<Galaxy>(answers.filter(({ answer }) => checkFight(view, answer) === 'complete'));
}

/** A line is spelled as "everyone" or each fighter, and then its options. */
function fightersFork(view: Board, chosen: string[]): Fork<Galaxy> {
  const { defenders, place } = fightOf(view);
  const others = defenders.filter((id) => !chosen.includes(id));
  // All that a choice of fighters can lack is one who is fit to fight.
  const leadsToAnswer = (fighters: string[]): boolean =>
    engulfsAll(fightOf(view)) ||
    canComplete(fighters, others, 1, (team) => isLegal(view, { type: 'fight', fighters: team }));
  const branches = others
    .filter((id) => leadsToAnswer([...chosen, id]))
    .map((id) => ({
      piece: characterPiece({ id, at: place }),
      follow: () => fightersFork(view, [...chosen, id]),
    }));
  if (chosen.length > 0) return continuing(branches, optionsFork(view, chosen));
  return continuing(
    [{ piece: everyonePiece(place), follow: () => optionsFork(view, []) }, ...branches],
    null,
  );
}

export const fight = hosting<'fight'>({
  title: () => 'who fights in this exchange',
  prompt(view) {
    const { round, force, attackers, defenders } = fightOf(view);
    const foe = force ? `${force.name} (${counted(force.wounds, 'wound')} so far)` : namesOf(attackers);
    return [
      paragraph(
        `Exchange ${round}: ${foe} against ${namesOf(defenders)}. Those who stand back cannot be hurt, and AND COVER lets them try to slip away. If a break-off fails, the odds shift one column against you.`,
      ),
    ];
  },
  check: (view, _, answer) => checkFight(view, answer),
  offer: fightOrders,
  note: (view, _, [order]) => (order?.type === 'fight' ? fightOdds(view, order) : undefined),
  forced(view) {
    const cornered = fightOf(view).defenders.length === 1 && !mayBreakOff(fightOf(view));
    return cornered && fightOrders(view).length === 1 ? stockFight(view) : null;
  },
  stock: (view, _, standing) => stockFight(view, standing),
  firstFork: (view) => fightersFork(view, []),
  vocabulary: fightVocabulary,
});
