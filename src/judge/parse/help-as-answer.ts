/** "Help the defender" opens as the HELP command does, and is an answer where support is asked. */
import { isSureOrder } from '../../engine/loose/sure-order.js';
import { phrasesIn } from '../../engine/loose/vocabulary.js';
import { pageOn } from './help-pages.js';
import type { Selection } from './selection.js';

/** Whether a HELP line answers the writer's open question. One that names a page stays a request for that page. */
export function isHelpAnAnswer(
  line: string,
  topic: string,
  { referee, seat, game, games }: Selection,
): boolean {
  const ask = seat === null ? null : referee?.ask(seat);
  if (!referee || !ask) return false;
  const { verbs } = referee.decision(ask).vocabulary?.(referee.view(ask.seat), ask, []) ?? {};
  if (!phrasesIn(verbs).includes('help')) return false;
  const asksForPage = pageOn(topic, games, game ?? undefined) !== undefined;
  return !asksForPage && isSureOrder(referee, ask.seat, line);
}
