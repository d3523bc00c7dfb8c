/** Which questions `strong` searches, and how far. */
import type { Lookahead, SearchPlan } from '../../../../engine/search/lookahead.js';
import type { Side } from '../../data/sides.js';
import type { Galaxy } from '../../game.js';
import type { Ask } from '../../rules/asks.js';
import { levelOf } from '../../rules/board.js';
import type { State, View } from '../../rules/state.js';
import { Evaluation } from './evaluation.js';
import { ideas } from './ideas.js';
import { isReckoned, reckoned } from './reckoned.js';

/** A rollout ends where the missions begin. Their cards would swamp any difference, so they are judged by their odds. */
function plan(view: View, ask: Ask): SearchPlan<Galaxy> | null {
  const isFarEnough = (state: State): boolean => state.ask?.kind === 'groups' || state.active !== view.active;
  if (isReckoned(view, ask)) return { steps: 0, samples: 0, margin: 0, isFarEnough };
  // A move of the larger games pays off only after several turns, which is further than the evaluation sees.
  const isPlayedForward = (ask.kind === 'move' || ask.kind === 'react') && !levelOf(view).fleets;
  if (!isPlayedForward) return null;
  return { steps: 120, samples: 6, margin: 0.05, spreadsChance: true, triesIdeasOnly: true, isFarEnough };
}

export function lookaheadFrom(opening: View): Lookahead<Galaxy> {
  const evaluation = new Evaluation(opening);
  return {
    plan,
    evaluate: (state, seat) => evaluation.ofState(state, seat as Side),
    reckon: (view, ask) => reckoned(evaluation, view, ask),
    ideas: (view, ask, _guesses, _random, usual) => ideas(evaluation, view, ask, usual),
  };
}
