/** Where a side searches for enemy characters, and with what. */
import type { Verdict } from '../../../engine/ruleset.js';
import { owed, RIVALS } from '../../../engine/verdicts.js';
import { paragraph } from '../../../language/blocks.js';
import { oneOf } from '../../../language/phrases.js';
import { refuse } from '../../../language/refusal.js';
import { enemyOf } from '../data/sides.js';
import type { AskOf, Search } from '../rules/asks.js';
import { ordersOf, type Order } from '../rules/orders.js';
import { searchesAt } from '../rules/search.js';
import { freeOf } from '../rules/board.js';
import type { Board } from '../rules/state.js';
import { writeOrder } from '../words/write.js';
import { pass, passes } from './answers.js';
import { hosting } from './builder.js';
import { lineByLine, passCandidate } from './forks.js';
import { placePiece, searchersPiece } from './pieces.js';
import { namesFor, placeParts } from './vocabulary.js';

const searchLine = (hunt: Search): Order => ({ type: 'search', ...hunt });

/** An event allows one search; the Search Phase allows them all. */
export function searches({ group }: AskOf<'search'>, hunts: Search[]): Order[] {
  if (hunts.length === 0) return pass('search');
  return (group === null ? hunts : hunts.slice(0, 1)).map(searchLine);
}

/** Characters who have just left their troops can search too. */
const huntsOn = (board: Board, { hunts }: AskOf<'search'>): Search[] =>
  [...new Set(hunts.map(({ at }) => at))].flatMap((at) => searchesAt(board, at));

function checkSearches(board: Board, ask: AskOf<'search'>, answer: Order[]): Verdict {
  const lines = ordersOf(answer, 'search').map(writeOrder);
  const legal = huntsOn(board, ask).map(searchLine).map(writeOrder);
  const passesAndSearches = passes(answer) && lines.length > 0;
  const searchesGroupTwice = ask.group !== null && lines.length > 1;
  if (passesAndSearches || searchesGroupTwice) return RIVALS;
  if (lines.some((line) => !legal.includes(line)) || new Set(lines).size < lines.length)
    return refuse(
      `That search is not possible, or is written twice. Write ${oneOf([...legal, 'SEARCH PASS'])}.`,
    );
  return answer.length > 0 ? 'complete' : owed('Write a SEARCH line, or SEARCH PASS.', true);
}

export const search = hosting<'search'>({
  title: () => 'your searches',
  prompt: (_, { group }) => [
    paragraph(
      group === null
        ? 'You may search for the detected characters: in each environ once with units and once with characters, in the order written. Characters who search are detected. DETACH first, to search with one who is with troops.'
        : 'You may search once for a group that is on a mission.',
    ),
  ],
  check: checkSearches,
  offer: (_, ask) => [
    ...ask.hunts.map((hunt) => [searchLine(hunt)]),
    ...(ask.group === null && ask.hunts.length > 1 ? [searches(ask, ask.hunts)] : []),
    pass('search'),
  ],
  stock: (_, ask, { policy } = { kind: 'search', policy: 'units' }) =>
    searches(
      ask,
      ask.hunts.filter(({ by }) => policy === 'all' || policy === by),
    ),
  firstFork(view, ask) {
    const candidates = huntsOn(view, ask).map((hunt) => ({
      pieces: [placePiece('place', hunt.at), searchersPiece(hunt.by)],
      order: searchLine(hunt),
    }));
    return lineByLine(
      () => [...candidates, passCandidate('search', 'no search')],
      (answer) => checkSearches(view, ask, answer),
    );
  },
  vocabulary: (view, { seat }) => ({
    verbs: 'search, hunt, look, go looking, go, find, track down, sweep, use, send, yes',
    alone: 'search, yes',
    context: freeOf(view, enemyOf(seat))
      .flatMap(({ id }) => namesFor(id))
      .join(),
    declined: 'search',
    about: (piece, chosen) =>
      placeParts(piece) ??
      (new Set(chosen.filter(({ kind }) => kind === 'searchers').map(({ id }) => id)).size > 1
        ? 'both'
        : undefined),
    aliases: ({ id }) =>
      ({
        'with:characters': [
          'guys, people, team',
          ...freeOf(view, seat).flatMap(({ id }) => namesFor(id)),
        ].join(),
        'with:units': 'unit, line, line unit, patrol, patrols, militia, garrison, soldiers',
      })[id],
    obvious: ['place', 'searchers'],
  }),
});
