/** How a topic of `HELP` finds its page. */
import type { Ruleset } from '../../engine/ruleset.js';
import { list, paragraph, type Block } from '../../language/blocks.js';
import { oneOf } from '../../language/phrases.js';
import { wording } from '../../reports/wording.js';

/** Each has its text in templates/wording/. */
export const TOPICS = ['account', 'playing', 'press', 'master', 'club', 'season', 'tickets'];
const CLUB_WORDS = /^(?:quiet\b.*|stand[ -]?ins?|anonymous|rematch|seat)$/;
const OPTION_WORDS = /^(?:options?|settings?|set ?up)$/;
/** A shorter word stands on nearly every page. */
const SHORTEST_SEARCH = 4;

export const firstPage = (games: readonly Ruleset[]): Block[] =>
  wording('help', { kinds: oneOf(games.map(({ id }) => id)) });

const topicPage = (topic: string): Block[] => wording(`help-${topic}`);

const optionsPage = (games: readonly Ruleset[]): Block[] => [
  ...wording('help-options'),
  ...games.flatMap(({ title, options }) => [
    paragraph(`In ${title}:`),
    list(...Object.values(options).map(({ help }) => help)),
  ]),
];

/** @param games in the order in which they are searched */
function gamePage(topic: string, games: readonly Ruleset[]): Block[] | undefined {
  const named = games.find(({ id }) => id.startsWith(topic));
  if (named) return Object.values(named.words.help)[0];
  return games.find(({ words }) => Object.hasOwn(words.help, topic))?.words.help[topic];
}

/** The page that has the command or the setting among its lines to copy. */
function commandPage(topic: string): Block[] | undefined {
  const openings = [`${topic} `, `set ${topic} `];
  const isCommand = (line: string): boolean =>
    openings.some((opening) => `${line.toLowerCase()} `.startsWith(opening));
  return TOPICS.map(topicPage).find((page) =>
    page.some((block) => block.type === 'lines' && block.lines.some(isCommand)),
  );
}

/** What INFO says of the name. HELP needs no sign-in, so it is told from the printed game and never from a view. */
function infoPage(topic: string, { words }: Ruleset): Block[] | undefined {
  const read = words.read(`INFO ${topic}`, null);
  const query = read.is === 'command' && read.command.type === 'query' ? read.command.query : undefined;
  const shown = query === undefined ? undefined : words.show?.(null, 'observer', query, []);
  return Array.isArray(shown) ? shown : undefined;
}

/** The selected game's page, or else the page of each game that has the name. */
function infoPages(
  topic: string,
  games: readonly Ruleset[],
  selected: Ruleset | undefined,
): Block[] | undefined {
  const own = selected && infoPage(topic, selected);
  if (own) return own;
  const pages = games.flatMap((game) => {
    const page = infoPage(topic, game);
    return page ? [paragraph(`In ${game.title}:`), ...page] : [];
  });
  return pages.length > 0 ? pages : undefined;
}

/** The first page that has the words in one of its paragraphs. */
function pageThatMentions(topic: string, games: readonly Ruleset[]): Block[] | undefined {
  if (topic.length < SHORTEST_SEARCH) return undefined;
  const mentions = (block: Block): boolean =>
    block.type === 'paragraph' &&
    ` ${block.text.toLowerCase().replace(/[.,:;()]/g, '')}`.includes(` ${topic}`);
  const gamePages = games.flatMap(({ words }) => Object.values(words.help));
  return [firstPage(games), ...TOPICS.map(topicPage), ...gamePages].find((page) => page.some(mentions));
}

export function pageOn(
  topic: string,
  games: readonly Ruleset[],
  selected: Ruleset | undefined,
): Block[] | undefined {
  if (topic === '') return firstPage(games);
  if (CLUB_WORDS.test(topic)) return topicPage('club');
  if (TOPICS.includes(topic)) return topicPage(topic);
  if (OPTION_WORDS.test(topic)) return optionsPage(selected ? [selected] : games);
  // The selected game comes first, because its pages are those of its own set-up.
  const ownFirst = selected ? [selected, ...games] : games;
  return (
    gamePage(topic, ownFirst) ??
    commandPage(topic) ??
    infoPages(topic, games, selected) ??
    pageThatMentions(topic, ownFirst)
  );
}
