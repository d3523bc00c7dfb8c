/** Remembers what has been worked out about a question, so that a tap works out only the new point of its tree. */
import { LRUCache } from 'lru-cache';
import { hashOf } from '../../engine/random.js';
import type { Answer, Game, Next } from '../../engine/ruleset.js';

export interface Workings {
  next(path: string[]): Next<Game>;
  byDefault(): Answer<Game>;
}

const MOST_QUESTIONS = 16;
const MOST_POINTS = 1_000;

const questions = new LRUCache<string, Workings>({ max: MOST_QUESTIONS });

/** @param question all that `workings` depends on, as JSON */
export function remembering(question: unknown, workings: Workings): Workings {
  const key = hashOf(JSON.stringify(question));
  const known = questions.get(key);
  if (known) return known;
  const points = new LRUCache<string, Next<Game>, string[]>({
    max: MOST_POINTS,
    memoMethod: (_key, _stale, { context: path }) => workings.next(path),
  });
  let answer: Answer<Game> | undefined;
  const remembered: Workings = {
    next: (path) => points.memo(path.join('\n'), { context: path }),
    byDefault: () => (answer ??= workings.byDefault()),
  };
  questions.set(key, remembered);
  return remembered;
}
