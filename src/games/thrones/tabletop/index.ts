/** What a seat's page shows of the game beside the map. */
import type { Piece } from '../../../engine/ruleset.js';
import type { Tabletop } from '../../../engine/tabletop.js';
import type { House } from '../data/shape.js';
import { asHouse } from '../expansions/mother-of-dragons/vassals/commanding.js';
import type { Thrones } from '../game.js';
import type { Ask } from '../rules/asks.js';
import { fightOn, occupiedBy } from '../rules/board.js';
import type { View } from '../rules/state.js';
import { ahead, standing } from './ahead.js';
import type { Answering } from './answering.js';
import { cardRows, cardsFor } from './cards.js';
import { contest } from './contest.js';
import { counters } from './counters.js';
import { face } from './faces.js';
import { giftMenus } from './gifts.js';
import { briefing, prompt } from './prompts.js';

const PLAIN_LINES: Ask['kind'][] = ['orders', 'raven', 'march', 'bid', 'choose'];

/** A vassal's question is shown as the vassal would see it. */
const forHouse = (answering: Answering): Answering => ({ ...answering, ask: asHouse(answering.ask) });

function lookAt(view: View, seat: House, ask: Ask | null): string[] {
  if (ask && 'auction' in ask) return [ask.auction];
  if (ask?.kind === 'port') return [ask.port];
  const fight = fightOn(view);
  return fight ? [fight.area] : occupiedBy(view, seat);
}

export const tabletop: Tabletop<Thrones, Piece> = {
  prompt: (answering) => prompt(forHouse(answering)),
  briefing: (answering) => briefing(forHouse(answering)),
  keepsMailFacts: ({ ask }) => ask.kind === 'effect',
  face: (answering, piece) => face(forHouse(answering), piece),
  counters: (answering) => counters(forHouse(answering)),
  contest,
  lookAt,
  isListedOnly: ({ kind }) => kind === 'house' || kind === 'loan',
  cards: cardRows,
  cardsFor: (answering) => cardsFor(forHouse(answering)),
  ahead,
  standing,
  menus: giftMenus,
  presumed: ({ offered }) => offered.find(({ id }) => id === 'leave-nothing'),
  needsNoReadBack: ({ ask }) => 'fight' in ask || PLAIN_LINES.includes(ask.kind),
};
