/** A side's Movement: the question, the examples under it, and the default. */
import { lazyWalkerOf } from '../../../../engine/next.js';
import type { Verdict } from '../../../../engine/ruleset.js';
import { mayEnd } from '../../../../engine/verdicts.js';
import { list, paragraph, type Block } from '../../../../language/blocks.js';
import { counted, oneOf } from '../../../../language/phrases.js';
import { isRefusal } from '../../../../language/refusal.js';
import { isSovereign } from '../../data/characters.js';
import { environsOf, placeName, planetName, planetOf, SPACE } from '../../data/places.js';
import { scenario } from '../../data/scenarios.js';
import type { Side } from '../../data/sides.js';
import { FOR_SALE, UNITS } from '../../data/units.js';
import type { AskOf } from '../../rules/asks.js';
import { freeOf, idsOf, placesIn, troopsOf, unitsAt } from '../../rules/board.js';
import {
  forcedLanding,
  purchasePlaces,
  raisablePlanets,
  reinforcementPlaces,
  tryMoves,
} from '../../rules/movement-orders.js';
import { usesFor } from '../../rules/free-actions.js';
import type { MoveOrder, Order } from '../../rules/orders.js';
import type { Board } from '../../rules/state.js';
import { tripRisk } from '../../words/explain.js';
import { writeOrder } from '../../words/write.js';
import { legalPart } from '../answers.js';
import { decision } from '../builder.js';
import { canMove, checkMoves, hasMore } from './check.js';
import { movementFork } from './forks.js';
import { movingVocabulary } from './vocabulary.js';

const MOST_EXAMPLES = 8;

/**
 * Lines that send all the unattached characters, or all the mobile units, from one place to another. Some may
 * be illegal.
 */
export function wholeMoves(board: Board, side: Side): MoveOrder[] {
  const places = placesIn(board);
  return [SPACE, ...places].flatMap((from) => {
    const characters = idsOf(
      freeOf(board, side).filter(
        ({ id, at, moved, withTroops }) => at === from && !moved && !withTroops && !isSovereign(id),
      ),
    );
    const units = troopsOf(
      unitsAt(board, side, from).filter((unit) => canMove(unit) && UNITS[unit.type].mobile),
    );
    return places.flatMap((to): MoveOrder[] => {
      const hop = planetOf(to) === planetOf(from) && environsOf(planetOf(to)).includes(to) && { by: 'ship' };
      const walk: MoveOrder = { type: 'move', characters, units: [], to };
      const people = characters.length > 0 ? [walk, ...(hop ? [{ ...walk, ...hop }] : [])] : [];
      return to === from
        ? []
        : [
            ...people,
            ...(units.length > 0 ? [{ type: 'move' as const, characters: [], units, from, to }] : []),
          ];
    });
  });
}

/** Examples of every line but MOVE that the side could write now. */
function preparations(board: Board, side: Side): Order[] {
  const cheapest = FOR_SALE[side].at(-1) ?? 'militia';
  const characters = freeOf(board, side).filter(({ at }) => unitsAt(board, side, at).length > 0);
  return [
    ...raisablePlanets(board, side).map((planet): Order => ({ type: 'raise', planet })),
    ...(side === 'imperial' && board.reinforcements > 0 ? reinforcementPlaces(board) : []).map(
      (at): Order => ({ type: 'reinforce', at }),
    ),
    ...purchasePlaces(board, side).map((at): Order => ({
      type: 'buy',
      units: [{ type: cheapest, count: 1 }],
      at,
    })),
    ...freeOf(board, side).flatMap((who) => usesFor(board, who)),
    ...characters.map(({ id, withTroops }): Order => ({
      type: withTroops ? 'detach' : 'attach',
      characters: [id],
    })),
  ];
}

function afterMoves(view: Board, side: Side, saved: Order[]): Board {
  const board = tryMoves(view, side, saved);
  return isRefusal(board) ? view : board;
}

function offerMoves(view: Board, { seat }: AskOf<'move'>, saved: Order[]): Order[][] {
  const board = afterMoves(view, seat, saved);
  const legal = (lines: Order[]): boolean => mayEnd(checkMoves(view, seat, [...saved, ...lines]));
  const trips = wholeMoves(board, seat).filter((order) => legal([order]));
  const people = trips.filter(({ units }) => units.length === 0).slice(0, MOST_EXAMPLES - 2);
  const troops = trips.filter(({ units }) => units.length > 0).slice(0, 2);
  const others = preparations(board, seat).filter(
    (order, index, all) => all.findIndex(({ type }) => type === order.type) === index && legal([order]),
  );
  const mustChooseLanding = forcedLanding(board, seat) !== null && people.length > 0;
  const staying = legal([]) && !mustChooseLanding ? [[]] : [];
  return [...staying, ...[...people, ...troops, ...others].map((order) => [order])];
}

function goalOf(view: Board, side: Side): string {
  const { turns, pointsToWin } = scenario(view.scenario);
  const points = `${pointsToWin} victory points after ${turns} turns`;
  return side === 'rebel'
    ? `You need ${points}. Shift planets to unrest by Diplomacy or a Coup, then start rebellions, worth 6 each. HELP galaxy says more.`
    : `Keep the Rebel below ${points}: hunt his characters and garrison restless planets. HELP galaxy says more.`;
}

export function promptMoves(view: Board, { seat }: AskOf<'move'>, saved: Order[]): Block[] {
  const board = afterMoves(view, seat, saved);
  const landing = forcedLanding(board, seat);
  const prices = FOR_SALE[seat].map((type) => `${type} ${UNITS[type].cost}`).join(', ');
  const raisable = raisablePlanets(board, seat).filter(
    (planet) => !isRefusal(tryMoves(view, seat, [...saved, { type: 'raise', planet }])),
  );
  const notes = [
    view.turn === 1 && goalOf(view, seat),
    view.turn === 1 &&
      'A PDB is a planetary defence base. It rolls to detect or damage enemy ships, whose evasion is better the higher it is, and it fires on troops.',
    landing && `You must land now. Unless you say where, it will be in ${placeName(landing.to)}.`,
    seat === 'imperial' &&
      board.reinforcements > 0 &&
      `You have ${counted(board.reinforcements, 'reinforcement')} to place with REINFORCE <environ>; otherwise the judge picks the environ.`,
    raisable.length > 0 && `You may RAISE the PDB of ${oneOf(raisable.map(planetName))}.`,
    purchasePlaces(board, seat).length > 0 &&
      `You have ${counted(board.tracks[seat], 'force point')} to BUY units with (${prices}).`,
    saved.length > 0 && `Saved so far: ${saved.map(writeOrder).join('; ')}.`,
  ].filter((note) => typeof note === 'string');
  return [
    paragraph('Move any of your pieces, a line for each party, and end with DONE. Each piece moves once.'),
    ...(notes.length > 0 ? [list(...notes)] : []),
  ];
}

export const move = decision<'move'>({
  draft: 'mail',
  title: () => 'your moves',
  prompt: promptMoves,
  check: (view, { seat }, answer) => checkMoves(view, seat, answer),
  offer: offerMoves,
  note(view, { seat }, [order], saved) {
    if (!order) return saved.length > 0 ? 'no more moves' : 'everybody stays';
    return order.type === 'move' ? tripRisk(afterMoves(view, seat, saved), seat, order) : undefined;
  },
  forced: (view, { seat }) => (hasMore(view, seat) ? null : []),
  fallback(view, { seat }, saved) {
    const check = (lines: Order[]): Verdict => checkMoves(view, seat, lines);
    const kept = legalPart(saved, check);
    const landing = forcedLanding(afterMoves(view, seat, kept), seat);
    return landing ? legalPart([...kept, landing], check) : kept;
  },
  firstFork: (view, { seat }, saved) => movementFork(view, seat, saved),
  vocabulary(view, { seat }, saved) {
    const mustLand = forcedLanding(afterMoves(view, seat, saved), seat) !== null;
    const words = movingVocabulary(view, seat);
    return {
      ...words,
      obvious: [...(words.obvious ?? []), ...(mustLand ? ['characters'] : [])],
      next: lazyWalkerOf(() => movementFork(view, seat, saved, true)),
    };
  },
});
