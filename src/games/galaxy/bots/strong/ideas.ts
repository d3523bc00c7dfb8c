/** The movements and reactions that are worth playing forward. */
import { pass } from '../../decisions/answers.js';
import type { Ask } from '../../rules/asks.js';
import type { Order } from '../../rules/orders.js';
import { reactionsFor } from '../../rules/reaction.js';
import type { Board } from '../../rules/state.js';
import { changesFor } from './changes.js';
import type { Evaluation } from './evaluation.js';
import { preview } from './preview.js';

interface Previewed {
  lines: Order[];
  worth: number;
}

/** A change must gain this much in its preview to be built on. */
const LEAST_GAIN = 0.2;

/** Improves the movement one party at a time, by its preview. Gives all that it has seen, the best first. */
function movements(evaluation: Evaluation, view: Board, { seat }: Ask, usual: Order[]): Order[][] {
  const seen = new Map<string, Previewed>();
  function previewed(lines: Order[]): Previewed {
    const key = JSON.stringify(lines);
    const known = seen.get(key) ?? { lines, worth: preview(evaluation, view, seat, lines) ?? -Infinity };
    seen.set(key, known);
    return known;
  }
  let best = previewed(usual);
  for (const changes of changesFor(view, seat))
    for (const changed of changes(best.lines).map(previewed))
      if (changed.worth > best.worth + LEAST_GAIN) best = changed;
  const ranked = [...seen.values()]
    .filter(({ worth }) => worth > -Infinity)
    .sort((a, b) => b.worth - a.worth);
  // Movements with the same preview mostly differ in nothing that matters.
  const distinct = ranked.filter(
    ({ worth }, index) => worth !== best.worth && worth !== ranked[index - 1]?.worth,
  );
  return [best, ...distinct].map(({ lines }) => lines);
}

function reactions(view: Board, { seat }: Ask, usual: Order[]): Order[][] {
  const changed = reactionsFor(view, seat)
    .filter(({ units, characters }) => units.length + characters.length === 1)
    .map((line) => [...usual.filter((other) => other.type === 'react' && other.to !== line.to), line]);
  return [pass('react'), ...changed];
}

export function ideas(evaluation: Evaluation, view: Board, ask: Ask, usual: Order[]): Order[][] {
  return ask.kind === 'move' ? movements(evaluation, view, ask, usual) : reactions(view, ask, usual);
}
