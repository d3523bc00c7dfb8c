import type { Reader, Ruleset } from '../../engine/ruleset.js';
import { mayRead, type Entry } from '../../engine/sitting.js';
import { list, type Block } from '../../language/blocks.js';

/** The entries that a reader may see, in words. */
export const storyOf = (game: Ruleset, entries: Entry[], reader: Reader): Block[] =>
  entries
    .filter(({ to }) => mayRead(to, reader))
    .flatMap((entry) => ('note' in entry ? [list(entry.note)] : game.words.tell(entry.event, reader)));

export const eventsOf = (entries: Entry[], reader: Reader): unknown[] =>
  entries.flatMap((entry) => ('event' in entry && mayRead(entry.to, reader) ? [entry.event] : []));
