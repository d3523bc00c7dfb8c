/** In which order the environs with mission groups are resolved. */
import { phrasesIn } from '../../../engine/loose/vocabulary.js';
import type { Piece, Verdict } from '../../../engine/ruleset.js';
import { RIVALS } from '../../../engine/verdicts.js';
import { paragraph } from '../../../language/blocks.js';
import { counted, oneOf } from '../../../language/phrases.js';
import { refuse } from '../../../language/refusal.js';
import { isEnviron, isOrbit, placeName } from '../data/places.js';
import { environ } from '../data/planets.js';
import { missionName } from '../data/missions.js';
import { resolutionOrder } from '../rules/missions.js';
import { ordersOf, type Order } from '../rules/orders.js';
import { groupsTable } from '../words/mission-board.js';
import { decision } from './builder.js';
import { lineByLine, type Candidate } from './forks.js';
import { placePiece, wordPiece } from './pieces.js';
import { membersOf, whereabouts } from './vocabulary.js';

const RESOLVE_ALL: Order[] = [{ type: 'resolve', at: 'all' }];

function checkResolution(places: string[], answer: Order[]): Verdict {
  const lines = ordersOf(answer, 'resolve');
  const legal = `Write RESOLVE ALL, or RESOLVE with ${oneOf(places.map(placeName))}.`;
  if (lines.length === 0 || lines.some((line) => resolutionOrder(places, [line]).length === 0))
    return refuse(`${lines.length > 0 ? 'No mission is pending there. ' : ''}${legal}`);
  if (lines.some((line) => lines.some(({ at, draw }) => at === line.at && draw !== line.draw))) return RIVALS;
  const overdrawn = lines.find(
    ({ at, draw }) => places.includes(at) && draw !== undefined && (isOrbit(at) || draw > environ(at).size),
  );
  if (!overdrawn) return 'complete';
  return refuse(
    isOrbit(overdrawn.at)
      ? 'An orbit has only bonus draws. Leave out DRAW.'
      : `${placeName(overdrawn.at)} allows at most DRAW ${environ(overdrawn.at).size}.`,
  );
}

const ALL: Piece = {
  id: 'all',
  kind: 'places',
  name: 'all',
  aliases: ['resolve all', 'everything', 'any order'],
};

/** A line is spelled as a place that no earlier line covers, or "all", and then perhaps a number of cards. */
function candidatesAfter(places: string[], lines: Order[]): Candidate[] {
  const covered = resolutionOrder(places, lines).map(({ at }) => at);
  const left = places.filter((at) => !covered.includes(at));
  if (left.length === 0) return [];
  const mostCards = Math.max(0, ...left.filter(isEnviron).map((at) => environ(at).size));
  const limits = Array.from({ length: mostCards + 1 }, (_, draw) => draw);
  return ['all', ...left].flatMap((at): Candidate[] => {
    const piece = at === 'all' ? ALL : placePiece('place', at);
    const limited = limits.map((draw): Candidate => ({
      pieces: [piece, wordPiece('option', `draw ${draw}`, counted(draw, 'card'))],
      order: { type: 'resolve', at, draw },
    }));
    return [{ pieces: [piece], order: { type: 'resolve', at } }, ...limited];
  });
}

export const resolve = decision<'resolve'>({
  title: () => 'the order of your environs',
  prompt: (view) => [
    groupsTable(view.groups),
    paragraph(
      'Say which environ is resolved next, or all of them. Adding DRAW <n> stops after n cards, and gives up the bonus draws.',
    ),
  ],
  check: (_, { places }, answer) => checkResolution(places, answer),
  offer: (_, { places }) => [RESOLVE_ALL, ...places.map((at): Order[] => [{ type: 'resolve', at }])],
  stock: (_, { places }, standing) => (standing || places.length === 1 ? RESOLVE_ALL : null),
  firstFork: (_, { places }) =>
    lineByLine(
      (lines) => candidatesAfter(places, lines),
      (answer) => checkResolution(places, answer),
    ),
  vocabulary: (view) => ({
    verbs: 'resolve, start, begin, run, play, go ahead',
    context: 'mission, environ',
    aliases(piece, path) {
      if (piece === ALL) return 'rest, all of them';
      const limit = /^draw-(\d+)$/.exec(piece.id)?.[1];
      if (limit) return `stop after ${limit}, stop after ${limit} card, stop at ${limit}, max ${limit}`;
      const mayBeFirst = piece.kind === 'place' && path.length === 0;
      const first = mayBeFirst
        ? phrasesIn(whereabouts(piece)).map((name) => `${name} first, ${name} next`)
        : [];
      return [...first, ...membersOf(view.groups.filter(({ place }) => place === piece.place))].join();
    },
    about: (piece) =>
      [
        whereabouts(piece),
        ...view.groups.flatMap(({ place, letter, side }) =>
          place === piece.place ? missionName(letter, side) : [],
        ),
      ].join(),
  }),
});
