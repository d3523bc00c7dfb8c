/** What a game gives the search. */
import type { Random } from '../random.js';
import type { Answer, Game, Ruleset, Seat } from '../ruleset.js';

/** The part of a ruleset that the search plays on. */
export type SearchRules<G extends Game> = Required<
  Pick<Ruleset<G>, 'stop' | 'resume' | 'view' | 'sample' | 'decisions'>
>;

/** What another seat is expected to answer at the same stop. */
export interface Guess<G extends Game> {
  ask: G['ask'];
  answer: Answer<G>;
}

/** How one question is searched. */
export interface SearchPlan<G extends Game> {
  /** How many answers may be played in all its rollouts together, at the usual effort. With 0, `reckon` decides. */
  steps: number;
  /** On how many sampled states two answers are compared. */
  samples: number;
  /** By how much an answer must be better on average, so that noise does not pass for a gain. */
  margin: number;
  /** The samples share out the faces of each die between them, so that a few can stand for many. */
  spreadsChance?: boolean;
  /** No answer is built by chance, because nearly all that `Decision.next` can reach are senseless. */
  triesIdeasOnly?: boolean;
  /** Whether a rollout has gone far enough to be judged. */
  isFarEnough(state: G['state']): boolean;
}

export interface Lookahead<G extends Game> {
  /** Null leaves the question to `steady`. */
  plan(view: G['view'], ask: G['ask']): SearchPlan<G> | null;
  /** How good a sampled state is for the seat. Higher is better, and the game may be over. */
  evaluate(state: G['state'], seat: Seat): number;
  /** The seat's answer by a reckoning of the odds. It takes the place of `steady`'s, in rollouts too, unless it is null. */
  reckon?(view: G['view'], ask: G['ask']): Answer<G> | null;
  /** A quick answer to what the others are expected to send. With null, `steady` answers. */
  counter?(view: G['view'], ask: G['ask'], guesses: Guess<G>[]): Answer<G> | null;
  /** Answers to try ahead of those from `Decision.next`. Repeated and illegal ones are skipped. `usual` is the answer that the search starts from. */
  ideas?(
    view: G['view'],
    ask: G['ask'],
    guesses: Guess<G>[],
    random: Random,
    usual: Answer<G>,
  ): Iterable<Answer<G>>;
  /**
   * The facts that mostly decide `steady`'s answer. Where they come up again in a search, its earlier answer is
   * played if it is legal. With null, it is always asked.
   */
  situation?(view: G['view'], ask: G['ask']): string | null;
}
