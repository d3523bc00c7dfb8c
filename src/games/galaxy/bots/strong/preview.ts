/** A quick judgement of a movement, without dice: the board as if all went well, less what the way may cost. */
import { isRefusal } from '../../../../language/refusal.js';
import { isEnviron, planetOf } from '../../data/places.js';
import type { Side } from '../../data/sides.js';
import {
  freeOf,
  looseAt,
  placesHolding,
  planetAt,
  stillFree,
  strengthOf,
  sum,
  unitsOf,
  unitsOfSide,
  watches,
} from '../../rules/board.js';
import { isContested } from '../../rules/military.js';
import { tryMoves } from '../../rules/movement-orders.js';
import { ordersOf, type MoveOrder, type Order } from '../../rules/orders.js';
import { flightsOf } from '../../rules/ratings.js';
import { crowdedEnviron } from '../../rules/room.js';
import type { Board, Character } from '../../rules/state.js';
import { isOverland, planetsPassed } from '../../rules/trips.js';
import { squadThreat } from '../hazards.js';
import { scanOdds } from '../operations/travel.js';
import type { Evaluation } from './evaluation.js';
import { commanded, worthOfWaiting } from './reckoned.js';

/** The strength that a PDB shoots down on average, by its level. */
const SHOT_DOWN = [0, 1, 3];
/** What such a loss costs beyond the units themselves, since they were wanted where they were going. */
const MISSED = 0.2;

/** What a search would cost this team if it were detected. */
function huntCost(
  { valuation }: Evaluation,
  board: Board,
  side: Side,
  at: string,
  team: Character[],
): number {
  if (!isEnviron(at) || team.length === 0) return 0;
  const { victims, finds } = squadThreat(board, side, at, team);
  return finds * victims * valuation.life(board, side);
}

function flightCost(
  evaluation: Evaluation,
  view: Board,
  side: Side,
  { characters, to, by }: MoveOrder,
): number {
  const { valuation } = evaluation;
  const crew = stillFree(view, characters);
  const [flight] = flightsOf(view, crew);
  if (!flight || (!by && isOverland(flight.holder.at, to))) return 0;
  const scans = planetsPassed(flight.holder.at, to).map((planet) => scanOdds(view, flight, crew, planet));
  const [first = 0, second = 0] = scans.map(({ damaged }) => damaged);
  const destroyed = sum(scans.map((scan) => scan.destroyed)) + first * second;
  const count = freeOf(view, side).length;
  const lives =
    crew.length * (1 + valuation.life(view, side)) - valuation.headcount(side, count, count - crew.length);
  const { ship, stranded } = valuation.weights;
  const seen = crew.some(({ detected }) => detected) ? 0 : (scans.at(-1)?.seen ?? 0);
  return (
    destroyed * lives +
    (first + second) * (valuation.of(ship) + crew.length * valuation.of(stranded)) +
    seen * huntCost(evaluation, view, side, to, crew)
  );
}

function fireCost(
  { valuation }: Evaluation,
  view: Board,
  side: Side,
  { units, from = '', to }: MoveOrder,
): number {
  if (planetOf(from) === planetOf(to)) return 0;
  const guns = planetsPassed(from, to).filter((planet) => watches(view, planet, side));
  const shot = sum(guns.map((planet) => SHOT_DOWN[planetAt(view, planet).pdbLevel] ?? 0));
  return (
    Math.min(shot, strengthOf(unitsOf(units, to))) * (MISSED + valuation.of(valuation.weights.strength[side]))
  );
}

/** The side on turn attacks wherever that beats waiting. */
function battlesWorth(evaluation: Evaluation, board: Board, side: Side): number {
  const fronts = placesHolding(board, unitsOfSide(board, side)).filter(
    (at) => isEnviron(at) && isContested(board, at),
  );
  const worths = fronts.map((at) => {
    const battle = { attacker: side, at, uprising: false };
    return Math.max(
      commanded(evaluation, board, side, battle).worth,
      worthOfWaiting(evaluation, board, side, battle),
    );
  });
  return sum(worths);
}

/** Null if the movement is illegal. */
export function preview(evaluation: Evaluation, view: Board, side: Side, lines: Order[]): number | null {
  const board = tryMoves(view, side, lines);
  if (isRefusal(board) || crowdedEnviron(board, side)) return null;
  if (freeOf(board, side).some(({ at }) => !(planetOf(at) in board.planets))) return null;
  const trips = ordersOf(lines, 'move').map((line) =>
    (line.units.length > 0 ? fireCost : flightCost)(evaluation, view, side, line),
  );
  const hunts = placesHolding(board, freeOf(board, side)).map((at) =>
    huntCost(
      evaluation,
      board,
      side,
      at,
      looseAt(board, side, at).filter(({ detected }) => detected),
    ),
  );
  return (
    evaluation.beforeMissions(board, side) + battlesWorth(evaluation, board, side) - sum(trips) - sum(hunts)
  );
}
