/** The Rebel's score, and the ways in which a game ends. */
import { CHARACTERS, isSovereign } from '../data/characters.js';
import type { Scoring } from '../data/levels.js';
import { planetName } from '../data/places.js';
import { planetNamed } from '../data/planets.js';
import type { SuddenWin } from '../data/scenario-types.js';
import { scenario } from '../data/scenarios.js';
import type { Side } from '../data/sides.js';
import { provinceOf } from '../data/systems.js';
import { controllerOf, inRevolt, levelOf, planetAt, planetsUnder, sum, unitsOfSide } from './board.js';
import { tell, type RulesContext } from './context.js';
import type { Term } from './events.js';
import type { Board, Character } from './state.js';

export const total = (terms: Term[]): number => sum(terms.map(([, amount]) => amount));

/** A planet scores only once: for Rebel control, or else for rebellion, or else for its loyalty. */
function worthOf(board: Board, { planets }: Scoring, planet: string): Term {
  const { politics, loyalty } = planetAt(board, planet);
  const name = planetName(planet);
  if (politics === 'rebel') return [`${name} under Rebel control`, planets.rebel ?? 0];
  if (politics === 'rebellion') return [`${name} in rebellion`, planets.rebellion ?? 0];
  return [`${name} ${loyalty === 'unrest' ? 'in unrest' : loyalty}`, planets[loyalty] ?? 0];
}

/** What a planet under Rebel control is worth in the Campaign. */
export function rankOf(planet: string): number {
  const { seat, homeworldOf } = planetNamed(planet);
  if (seat) return provinceOf(planet) === 1 ? 5 : 4;
  return homeworldOf ? 3 : 1;
}

const charactersOf = (board: Board, side: Side): Character[] =>
  board.characters.filter((who) => who.side === side && !isSovereign(who.id));

/** The Rebel's points for characters, secrets and the Peacemaker. The Campaign has none. */
export function scoreBesidePlanets(board: Board): Term[] {
  const { scoring } = levelOf(board);
  if (!scoring) return [];
  const count = (side: Side, status: Character['status']): number =>
    charactersOf(board, side).filter((who) => who.status === status).length;
  const peacemakerLost =
    scenario(board.scenario).crisis && !board.units.some(({ type }) => type === 'peacemaker');
  return [
    ['Imperials killed', scoring.killed * count('imperial', 'dead')],
    ['Imperials captive', scoring.captive * count('imperial', 'captive')],
    ['Rebels killed', -scoring.killed * count('rebel', 'dead')],
    ['Rebels captive', -scoring.captive * count('rebel', 'captive')],
    ['a secret learned', scoring.secret * Math.min(1, board.secrets.rebel)],
    ['a secret lost', -scoring.secret * Math.min(1, board.secrets.imperial)],
    ['the Peacemaker destroyed', peacemakerLost ? 3 : 0],
  ];
}

/** The Rebel's victory points, as they stand. */
export function scoreOf(board: Board): Term[] {
  const { scoring } = levelOf(board);
  if (!scoring) return planetsUnder(board, 'rebel').map((planet) => [planetName(planet), rankOf(planet)]);
  const planets = Object.keys(board.planets).map((planet) => worthOf(board, scoring, planet));
  return [...planets, ...scoreBesidePlanets(board)].filter(([, points]) => points !== 0);
}

const rebelsOut = (board: Board): number =>
  charactersOf(board, 'rebel').filter(({ status }) => status !== 'free').length;

/** In the Star System game a planet that is overrun does not count. In the larger games it does. */
const heldPlanets = (board: Board): string[] =>
  planetsUnder(board, 'rebel').filter(
    (planet) => levelOf(board).fleets || controllerOf(board, planet) === 'rebel',
  );

function isMet(board: Board, win: SuddenWin): boolean {
  const planets = Object.keys(board.planets);
  switch (win.by) {
    case 'planets':
      return (
        heldPlanets(board).length >= win.count &&
        win.including.every((planet) => heldPlanets(board).includes(planet))
      );
    case 'points':
      return total(scoreOf(board)) >= scenario(board.scenario).pointsToWin;
    case 'crushing':
      return (
        rebelsOut(board) >= (win.count === 'all' ? charactersOf(board, 'rebel').length : win.count) &&
        planets.every((planet) => controllerOf(board, planet) === 'imperial')
      );
    case 'no-revolt':
      return (
        board.turn >= win.fromTurn &&
        !planets.some((planet) => inRevolt(board, planet)) &&
        unitsOfSide(board, 'rebel').length === 0
      );
    case 'no-characters':
      return rebelsOut(board) === CHARACTERS.filter(({ side }) => side === 'rebel').length;
    case 'base':
      return board.base.revealed && planetsUnder(board, 'rebel').length === 0;
  }
}

export const winnerBy = ({ by }: SuddenWin): Side =>
  by === 'planets' || by === 'points' ? 'rebel' : 'imperial';

/** With no sudden win, the points decide. */
export function endGame(context: RulesContext, win?: SuddenWin): void {
  const score = scoreOf(context.state);
  const needed = scenario(context.state.scenario).pointsToWin;
  const onPoints = total(score) >= needed ? 'rebel' : 'imperial';
  const winner = win ? winnerBy(win) : onPoints;
  Object.assign(context.state, { winner, tasks: [], ask: null, drawing: null, plan: [] });
  for (const group of context.state.groups.filter(({ status }) => status === 'pending'))
    group.status = 'aborted';
  tell(context, { type: 'over', winner, sudden: win !== undefined, score, needed, ...(win && { win }) });
  context.play.report('all');
}

/** Ends the game if a sudden win is met. Some are `checked` only after an Imperial player-turn. */
export function testVictory(context: RulesContext, isCheck: boolean): void {
  const { state } = context;
  const win = scenario(state.scenario).suddenWins.find(
    (each) => (isCheck || !each.checked) && isMet(state, each),
  );
  if (win) endGame(context, win);
}
