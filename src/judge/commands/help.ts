/** `HELP`. */
import { heading, paragraph } from '../../language/blocks.js';
import { firstPage, pageOn, TOPICS } from '../parse/help-pages.js';
import { OWN_PHRASES } from '../mails/phrases.js';
import type { Handlers } from './context.js';

export const helpCommand: Handlers<'help'> = {
  async help({ tx, selected }, { topic }) {
    const game = selected === null ? undefined : (await tx.match(selected))?.game;
    const page = pageOn(topic, tx.games, game);
    const topics = [
      ...TOPICS,
      'options',
      ...tx.games.map(({ id }) => id),
      ...Object.keys((game ?? tx.games[0])?.words.help ?? {}).slice(1),
    ];
    return [
      heading(OWN_PHRASES.manual),
      ...(page ?? [paragraph('There is no page on that, so here is the first.'), ...firstPage(tx.games)]),
      paragraph(
        `For more, write HELP and one of: ${topics.join(', ')}; or the name of a command, card, area, order or rule.`,
      ),
    ];
  },
};
