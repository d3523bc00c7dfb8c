/** Whom a house's support orders back in a fight. */
import { ending, type Fork } from '../../../engine/next.js';
import { owed, RIVALS } from '../../../engine/verdicts.js';
import { paragraph } from '../../../language/blocks.js';
import { oneOf } from '../../../language/phrases.js';
import { refuse } from '../../../language/refusal.js';
import { editionOf } from '../data/edition.js';
import { allAreas, anyArea, areaName, houseName } from '../data/names.js';
import type { AreaId, House } from '../data/shape.js';
import type { Thrones } from '../game.js';
import type { AskOf } from '../rules/asks.js';
import { areKin, fightOf, handOf, sidesOf } from '../rules/board.js';
import { REWARD_NO_SUPPORT } from '../rules/boosts.js';
import { isForFight, linesOf, standingOf, type Order, type OrderOf } from '../rules/orders.js';
import type { Board } from '../rules/state.js';
import { sideFrom } from '../rules/task-handlers/marches.js';
import { inWhichFight, topicWith, writeIn } from '../words/line-parts.js';
import { fightAsItStands, totalWith } from '../words/odds.js';
import { housePiece, originPiece, passPiece } from '../words/pieces.js';
import { choicesOf, decision, type Wording } from './define.js';

type Support = OrderOf<'support'>;

export const writeSide = (side: House | null): string => (side ? houseName(side) : 'NONE');

export const supportWording: Wording<Support> = {
  verbs: {
    support: {
      topic: 'support',
      forms: 'SUPPORT <house> or SUPPORT NONE; to place the order, "<area>: support"',
      names: ['houses', 'areas'],
    },
  },
  write: ({ side, from, battle }) =>
    `SUPPORT ${writeSide(side)}${from ? ` FROM ${areaName(from)}` : ''}${writeIn(battle)}`,
  explain(line) {
    const from = line.from ? ` from ${areaName(line.from)}` : '';
    return `Back ${line.side ? houseName(line.side) : 'nobody'}${from} ${inWhichFight(line)}.`;
  },
  topic: ({ battle }) => topicWith('support', battle),
  subject: ({ from }) => from ?? 'the rest',
};

const NOBODY = passPiece('Nobody', 'no one', 'neither', 'no support');

const backing = (side: House | null): Support[] => [{ type: 'support', side }];

const ownSide = (board: Board, house: House): House | null =>
  sidesOf(fightOf(board)).find((side) => areKin(board, side, house)) ?? null;

/** A house cannot back the side that fights its own units, or those of its family. */
export function sidesFor(board: Board, house: House): House[] {
  const sides = sidesOf(fightOf(board));
  const own = ownSide(board, house);
  return own ? [own] : sides;
}

const offer = (board: Board, { seat }: AskOf<'support'>): Support[][] =>
  [...sidesFor(board, seat), null].map(backing);

const undeclared = (areas: AreaId[], answer: Order[]): AreaId[] =>
  areas.filter((area) => sideFrom(answer, area) === undefined);

/** A side alone is for all the areas not named yet. An area and then a side is for that area only. */
function supportFork(board: Board, ask: AskOf<'support'>, saved: Order[], lines: Support[]): Fork<Thrones> {
  const sides = [...sidesFor(board, ask.seat), null];
  const sideBranches = (after: (side: House | null) => Fork<Thrones>): Fork<Thrones>['branches'] =>
    sides.map((side) => ({ piece: side ? housePiece(side) : NOBODY, follow: () => after(side) }));
  const unnamed = undeclared(ask.areas, lines);
  if (unnamed.length === 0) return ending(lines);
  const forOneArea = (from: AreaId): Fork<Thrones> => ({
    branches: sideBranches((side) =>
      supportFork(board, ask, saved, [...lines, { type: 'support', side, from }]),
    ),
    answer: null,
  });
  const areas = ask.areas.length > 1 ? unnamed : [];
  return {
    branches: [
      ...sideBranches((side) => ending([...lines, ...backing(side)])),
      ...areas.map((from) => ({ piece: originPiece(from), follow: () => forOneArea(from) })),
    ],
    answer: undeclared(unnamed, saved).length === 0 ? lines : null,
    unfinished: lines,
  };
}

const fights = (board: Board, house: House): boolean => sidesOf(fightOf(board)).includes(house);

export const gainsByNoSupport = (board: Board, house: House): boolean =>
  handOf(board, house).some((card) =>
    REWARD_NO_SUPPORT.includes(editionOf(board).card(card).effect?.id ?? ''),
  );

/** With hidden hands, being asked would show the hand. The house can still decline its support with its card. */
export const isAskedOwnSupport = (board: Board, house: House): boolean =>
  !editionOf(board).rules.hiddenHands && gainsByNoSupport(board, house);

/** A side in the battle supports itself in these words: "my ships support my footman". */
const OWN_FORCES = ['support', 'supports', 'support own', 'help', 'help own', 'back']
  .flatMap((verb) =>
    ['footman', 'footmen', 'knight', 'knights', 'guys', 'men', 'army', 'troops', 'side'].map(
      (own) => `${verb} ${own}`,
    ),
  )
  .join();

export const support = decision<'support'>(supportWording, {
  draft: 'mail',
  takes: ({ fight }, order) => order.type === 'support' && isForFight(order, fight),
  check(view, { seat, areas, fight }, answer) {
    const lines = linesOf(answer, 'support');
    const sides = sidesFor(view, seat);
    const advice = `Write ${oneOf([...sides.map((side) => `SUPPORT ${houseName(side)}`), 'SUPPORT NONE'])}.`;
    for (const { side, from } of lines) {
      if (lines.some((other) => other.from === from && other.side !== side)) return RIVALS;
      if (from && !areas.includes(from))
        return refuse(
          `You have no support order in ${areaName(from)} that reaches ${areaName(fight.area)}; you can support from ${anyArea(areas)}.`,
        );
      if (side === null || sides.includes(side)) continue;
      const fault = fights(view, side)
        ? `fights your ${fights(view, seat) ? 'own units' : 'family'}`
        : `is not fighting in ${areaName(fight.area)}`;
      return refuse(`${houseName(side)} ${fault}. ${advice}`);
    }
    const open = undeclared(areas, answer);
    return open.length > 0 ? owed(`You still owe the support from ${allAreas(open)}. ${advice}`) : 'complete';
  },
  offer,
  firstFork: (view, ask, saved) => supportFork(view, ask, saved, []),
  askable: true,
  forced(view, { seat }, insisted) {
    const side = ownSide(view, seat);
    return side && !insisted && !isAskedOwnSupport(view, side) ? backing(side) : null;
  },
  fallback(view, { seat }, saved) {
    const coversTheRest = linesOf(saved, 'support').some(({ from }) => !from);
    const side = ownSide(view, seat);
    return coversTheRest ? saved : [...saved, ...backing(side)];
  },
  standing(view, { seat }, orders) {
    const sides = sidesOf(fightOf(view));
    const fitting = standingOf(orders, 'support').filter(
      ({ side, against }) =>
        (side ? sidesFor(view, seat).includes(side) : !ownSide(view, seat)) &&
        (!against || sides.includes(against)),
    );
    // The most specific standing order counts. If two are equally specific and disagree, the player is asked.
    const closeness = ({ side, against }: (typeof fitting)[number]): number =>
      (against ? 2 : 0) + (side ? 1 : 0);
    const best = fitting.filter((order) => closeness(order) === Math.max(...fitting.map(closeness)));
    const [side, ...others] = new Set(best.map((order) => order.side));
    return side === undefined || others.length > 0 ? null : backing(side);
  },
  title: (_, { fight }) => `your support in ${areaName(fight.area)}`,
  question(view, ask) {
    const { areas } = ask;
    const split =
      areas.length > 1 ? ' To decide area by area, send a line for each that ends FROM <area>.' : '';
    return [
      paragraph(`${fightAsItStands(view)} Whom do you support from ${allAreas(areas)}?${split}`),
      choicesOf(supportWording, offer(view, ask), (answer) => {
        const side = linesOf(answer, 'support')[0]?.side;
        return side ? `brings it to ${totalWith(view, side, areas)}` : undefined;
      }),
    ];
  },
  vocabulary(view, { seat, areas, fight }) {
    const [attacker, defender] = sidesOf(fightOf(view));
    const nobody =
      'no, neutral, stay neutral, stay out, sit out, stay clear, not get involved, not take sides, not pick sides, sit this one out, abstain, neither side, no support for anyone, let them fight, keep out';
    return {
      verbs:
        'support, back, help, side with, aid, assist, lend, give, throw, go to, stand with, supp, sup, behind, with, yes',
      // A side in the battle supports itself, unless it says otherwise.
      ...([attacker, defender].includes(seat) && { obvious: [seat], alone: 'support, yes, add' }),
      context:
        [fight.area, ...(areas.length === 1 ? areas : [])].map(areaName).join() +
        ', battle, fight, behind, ship, fleet, army, troops, attack, defense, defend, add, side, full, all, both',
      declined: 'support, support anyone, support anybody, support either, help, help anyone',
      aliases({ id }) {
        if (id === 'pass') return nobody;
        return `${id}s, ${id}s get, ${id === attacker ? 'attacker, attack' : 'defender, defense, defend'}, ${id === seat ? OWN_FORCES : ''}`;
      },
      // To attack a house is not to support it, and a bare "attack" is a cheer.
      contradicts: (_, words, [typed]) =>
        words.join() === 'attack' ||
        words.some((word, at) => word === 'attack' && words[at + 1] === typed?.split(' ')[0]),
      about({ kind, id }) {
        if (kind !== 'house') return undefined;
        const strength = totalWith(view, id as House, areas) - totalWith(view, id as House, []);
        return `against ${id === attacker ? defender : attacker}, ${strength}`;
      },
    };
  },
});
