/** What a seat's page shows of the game beside the map. */
import type { Piece } from '../../../engine/ruleset.js';
import type { Counter, Prospect, Tabletop } from '../../../engine/tabletop.js';
import { allOf, counted } from '../../../language/phrases.js';
import { advance } from '../advance-orders.js';
import type { Side } from '../data/sides.js';
import { stillToDeploy } from '../decisions/deploy.js';
import type { Galaxy } from '../game.js';
import type { Ask } from '../rules/asks.js';
import { upkeepOf } from '../rules/campaign/resources.js';
import { freeOf, levelOf } from '../rules/board.js';
import type { Order } from '../rules/orders.js';
import type { Board, View } from '../rules/state.js';
import { scoreOf, total } from '../rules/victory.js';
import { PHRASES } from '../words/standing-orders.js';
import { boardOf, type Answering } from './answering.js';
import { cardRows } from './cards.js';
import { face } from './faces.js';
import { briefing, prompt } from './prompts.js';
import { REWORDED } from './reworded.js';

const LATER = {
  move: 'your next moves',
  groups: 'your mission groups, where your characters stand now',
} as const;
const STANDING_OFFERS = ['RESOLVE ALL', 'BREAK OFF', 'FIGHT', 'REACT', 'ATTACK'];

function counters(answering: Answering): Counter[] {
  const { ask } = answering;
  const board = boardOf(answering);
  const unplaced = ask.kind === 'deploy' && !ask.base ? stillToDeploy(board, ask.seat) : [];
  if (unplaced.length > 0) return [{ text: `Still to place: ${allOf(unplaced)}` }];
  if (ask.kind === 'tax')
    return [
      {
        text: `You have ${counted(board.tracks.imperial, 'force point')}, and owe ${upkeepOf(board)} in upkeep`,
      },
    ];
  if (ask.kind !== 'move' && ask.kind !== 'spend') return [];
  const points = board.tracks[ask.seat];
  return [
    ...(points > 0 ? [{ text: `Force points left: ${points}` }] : []),
    { text: `Rebel victory points: ${total(scoreOf(board))}` },
  ];
}

function ahead(view: View, side: Side, open: Ask | null): Prospect<Ask, Order>[] {
  if (view.phase === 'set-up') return [];
  return (['move', 'groups'] as const)
    .filter((kind) => open?.kind !== kind && open?.kind !== 'move')
    .filter((kind) => !advance.lapsed(view, side, [{ type: 'pass', of: kind }]))
    .map((kind) => ({
      title: LATER[kind],
      ask: {
        seat: side,
        kind,
        ...(kind === 'move' && levelOf(view).fleets && { segment: 'movement' as const }),
      },
    }));
}

function lookAt(view: Board, side: Side, ask: Ask | null): string[] {
  if (ask && 'at' in ask) return [ask.at];
  if (ask && 'planet' in ask) return [ask.planet];
  if (ask?.kind === 'tax') return ask.planets;
  if (ask?.kind === 'atrocity') return ask.targets;
  if (ask?.kind === 'assign') return Object.keys(view.planets);
  if (ask?.kind === 'item') return freeOf(view, side).flatMap(({ id, at }) => (id === ask.holder ? at : []));
  const place = view.fight?.place ?? view.drawing?.place;
  return place ? [place] : freeOf(view, side).map(({ at }) => at);
}

export const tabletop: Tabletop<Galaxy, Piece> = {
  prompt,
  keepsMailFacts: ({ ask }) => ask.kind in REWORDED,
  briefing,
  face,
  counters,
  isOutcome: (event, seat) => event.type === 'mission' && event.side === seat,
  needsNoReadBack: ({ ask }) => !['move', 'groups', 'attack', 'fight'].includes(ask.kind),
  lookAt: (view, seat, ask) => lookAt(view, seat as Side, ask),
  cards: (view, seat) => cardRows(view, seat as Side),
  ahead: (view, seat, open) => ahead(view, seat as Side, open),
  standing: () =>
    PHRASES.filter(({ words }) => STANDING_OFFERS.includes(words)).map(({ kind, policy, does }) => ({
      order: { kind, policy },
      does,
    })),
};
