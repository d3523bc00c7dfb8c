/** Plays one seat's candidate answers forward on sampled states, with `steady` in every seat. */
import { isDeepStrictEqual } from 'node:util';
import { hashOf, randomFor, type Chance } from '../random.js';
import type { Answer, Bot, Decision, Game, Play } from '../ruleset.js';
import { mayEnd } from '../verdicts.js';
import { EvenChance } from './even-chance.js';
import type { Guess, Lookahead, SearchPlan, SearchRules } from './lookahead.js';

export interface Searcher<G extends Game> {
  rules: SearchRules<G>;
  steady: Bot<G>;
  lookahead: Lookahead<G>;
}

/** One sampled state. Every candidate meets the same cards, dice and simultaneous answers in it. */
export interface Sample<G extends Game> {
  /** The state as JSON, which is the quickest form to copy from. */
  state: string;
  number: number;
  seed: string;
  guesses: Guess<G>[];
}

/** A rollout is judged after so many stops, wherever it is. */
const MOST_STOPS = 400;

const ignore = (): void => undefined;

export const decisionOf = <G extends Game>(rules: SearchRules<G>, ask: G['ask']): Decision<G> =>
  rules.decisions[ask.kind as G['ask']['kind']] as Decision<G>;

export class Rollouts<G extends Game> {
  /** How many answers have been played so far. */
  steps = 0;
  private readonly answersBySituation = new Map<string, Answer<G>>();
  private readonly evenChance: EvenChance;

  constructor(
    private readonly searcher: Searcher<G>,
    private readonly view: G['view'],
    private readonly ask: G['ask'],
    private readonly plan: SearchPlan<G>,
    private readonly seed: string,
  ) {
    this.evenChance = new EvenChance(plan.samples, randomFor({ seed, drawn: {} }, 'even chance'));
  }

  /** Null if the question does not come up in the sampled state, as when it names cards of a hidden deck. */
  sample(number: number): Sample<G> | null {
    const name = `${this.seed}:${number}`;
    const { rules } = this.searcher;
    const chance: Chance = { seed: hashOf(`state of ${name}`), drawn: {} };
    const state = rules.sample(this.view, this.ask.seat, randomFor(chance, 'sample'));
    if (state === null) return null;
    const { asks } = rules.stop(state);
    const plain = (ask: unknown): unknown => JSON.parse(JSON.stringify(ask));
    if (!asks.some((ask) => isDeepStrictEqual(plain(ask), plain(this.ask)))) return null;
    const guesses = this.guesses(state, asks, chance);
    return { state: JSON.stringify(state), number, seed: hashOf(name), guesses };
  }

  /** What the answer comes to in one sample. */
  score(answer: Answer<G>, sample: Sample<G>): number {
    const { rules, lookahead } = this.searcher;
    const state = JSON.parse(sample.state) as G['state'];
    const chance: Chance = { seed: sample.seed, drawn: {} };
    const random: Play<G>['random'] = this.plan.spreadsChance
      ? this.evenChance.forSample(sample.number)
      : (purpose) => randomFor(chance, purpose);
    const play: Play<G> = { random, emit: ignore, report: ignore };
    for (let stops = 0; stops < MOST_STOPS; stops++) {
      const { asks, winners } = rules.stop(state);
      const isFirst = stops === 0;
      if (winners || (!isFirst && this.plan.isFarEnough(state))) break;
      const guesses = isFirst ? sample.guesses : this.guesses(state, asks, chance);
      const answers = asks.map((ask) => {
        const guess = guesses.find((each) => each.ask.seat === ask.seat);
        return guess?.answer ?? (isFirst ? answer : this.answer(state, ask, chance, guesses));
      });
      this.steps += answers.length;
      // The rules may keep parts of an answer in the state, and change them later.
      rules.resume(state, JSON.parse(JSON.stringify(answers)) as Answer<G>[], play);
    }
    return lookahead.evaluate(state, this.ask.seat);
  }

  private guesses(state: G['state'], asks: G['ask'][], chance: Chance): Guess<G>[] {
    return asks
      .filter(({ seat }) => seat !== this.ask.seat)
      .map((ask) => ({ ask, answer: this.answer(state, ask, chance, []) }));
  }

  private answer(state: G['state'], ask: G['ask'], chance: Chance, guesses: Guess<G>[]): Answer<G> {
    const { rules, steady, lookahead } = this.searcher;
    const [view, decision] = [rules.view(state, ask.seat), decisionOf(rules, ask)];
    const settled =
      decision.forced(view, ask, false) ?? (guesses.length > 0 && lookahead.counter?.(view, ask, guesses));
    if (settled) return settled;
    const reckoned = ask.seat === this.ask.seat && lookahead.reckon?.(view, ask);
    if (reckoned) return reckoned;
    const situation = lookahead.situation?.(view, ask);
    const earlier = situation && this.answersBySituation.get(situation);
    if (earlier && mayEnd(decision.check(view, ask, earlier))) return earlier;
    const answer = steady.answer(view, ask, randomFor(chance, `bot:${ask.seat}`));
    if (situation) this.answersBySituation.set(situation, structuredClone(answer));
    return answer;
  }
}
