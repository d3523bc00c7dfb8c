/**
 * The bot that looks ahead. It starts from `steady`'s answer, and takes another in its place whenever that comes out
 * better on the same sampled states. It is given a view and a source of chance, and never a state.
 */
import { hashOf, randomFor, type Random } from '../random.js';
import type { Answer, Bot, Game } from '../ruleset.js';
import { mayEnd } from '../verdicts.js';
import { variation, type Question } from './candidates.js';
import type { Lookahead, SearchPlan, SearchRules } from './lookahead.js';
import { decisionOf, Rollouts, type Sample, type Searcher } from './rollouts.js';

/** After so many repeated or illegal candidates in a row, there are taken to be no others. */
const MOST_MISSES = 25;
const SEED_RANGE = 2 ** 48;

/** The order of an answer's lines is ignored. */
const keyOf = (answer: unknown[]): string =>
  answer
    .map((line) => JSON.stringify(line))
    .sort()
    .join();

class Search<G extends Game> {
  private readonly rollouts: Rollouts<G>;
  private readonly samples: Sample<G>[];
  private readonly random: Random;
  private readonly tried = new Set<string>();
  private best: Answer<G>;
  /** The best answer's score in each sample, as far as it has been needed. */
  private bestScores: number[] = [];

  constructor(
    private readonly searcher: Searcher<G>,
    private readonly question: Question<G>,
    private readonly plan: SearchPlan<G>,
    seed: string,
  ) {
    const { view, ask } = question;
    this.random = randomFor({ seed, drawn: {} }, 'candidates');
    this.rollouts = new Rollouts(searcher, view, ask, plan, seed);
    this.samples = Array.from({ length: plan.samples }, (_, at) => this.rollouts.sample(at) ?? []).flat();
    this.best = searcher.lookahead.reckon?.(view, ask) ?? searcher.steady.answer(view, ask, this.random);
    this.tried.add(keyOf(this.best));
  }

  run(): Answer<G> {
    let misses = 0;
    for (const candidate of this.candidates()) {
      if (this.rollouts.steps >= this.plan.steps || misses >= MOST_MISSES) break;
      if (candidate && this.isNewAndLegal(candidate)) {
        misses = 0;
        this.challenge(candidate);
      } else misses += 1;
    }
    return this.best;
  }

  private *candidates(): Iterable<Answer<G> | null> {
    const { view, ask } = this.question;
    const [sample] = this.samples;
    if (!sample) return;
    yield* this.searcher.lookahead.ideas?.(view, ask, sample.guesses, this.random, this.best) ?? [];
    while (!this.plan.triesIdeasOnly) yield variation(this.question, this.best, this.random);
  }

  private isNewAndLegal(answer: Answer<G>): boolean {
    const { decision, view, ask } = this.question;
    const key = keyOf(answer);
    if (this.tried.has(key)) return false;
    this.tried.add(key);
    return mayEnd(decision.check(view, ask, answer));
  }

  /** A candidate is dropped once it is behind on a third of the samples or more. */
  private challenge(candidate: Answer<G>): void {
    const { rollouts, samples, plan } = this;
    const scores: number[] = [];
    let lead = 0;
    for (const [at, sample] of samples.entries()) {
      const score = rollouts.score(candidate, sample);
      scores.push(score);
      lead += score - (this.bestScores[at] ??= rollouts.score(this.best, sample));
      if (lead <= 0 && scores.length * 3 >= samples.length) return;
    }
    if (lead <= plan.margin * samples.length) return;
    this.best = candidate;
    this.bestScores = scores;
  }
}

/** @param lookaheadFrom is called anew for each question, so that what it remembers lasts for one search */
export function strongBot<G extends Game>(
  rules: SearchRules<G>,
  steady: Bot<G>,
  lookaheadFrom: (view: G['view']) => Lookahead<G>,
): Bot<G> {
  return {
    searches: (view, ask) => lookaheadFrom(view).plan(view, ask) !== null,
    answer(view, ask, random, effort = 1) {
      const lookahead = lookaheadFrom(view);
      const usual = lookahead.plan(view, ask);
      if (!usual) return steady.answer(view, ask, random);
      // More effort goes in equal parts to more candidates and to more samples for each.
      const samples = Math.ceil(usual.samples * Math.sqrt(effort));
      const plan = { ...usual, steps: usual.steps * effort, samples };
      const question = { decision: decisionOf(rules, ask), view, ask };
      const seed = hashOf(String(random.below(SEED_RANGE)));
      return new Search({ rules, steady, lookahead }, question, plan, seed).run();
    },
  };
}
