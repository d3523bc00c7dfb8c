/** Builds a game's decisions, so that each has to state only what is particular to it. */
import { choices, paragraph, type Block } from '../language/blocks.js';
import { oneOf } from '../language/phrases.js';
import { refuse } from '../language/refusal.js';
import { forkOf, nextFrom, type Fork } from './next.js';
import type { Answer, Decision, Decisions, Game, Piece, Verdict } from './ruleset.js';
import { owed, RIVALS } from './verdicts.js';

/** More answers than this are shown by example. */
export const FEW = 8;

/**
 * Without `forced`, the player is always asked. Without `fallback`, the default is what `standing` answers for a
 * seat with no standing orders, or else the first answer on offer.
 */
interface CommonRules<G extends Game, A extends G['ask']>
  extends
    Pick<Decision<G, A>, 'takes' | 'title' | 'standing' | 'askable' | 'vocabulary' | 'additions' | 'isNewer'>,
    Partial<Pick<Decision<G, A>, 'forced' | 'fallback'>> {}

/** A question is either a `prompt`, under which the offered answers are listed, or is written whole. */
type Wording<G extends Game, A extends G['ask']> =
  { prompt(view: G['view'], ask: A, saved: Answer<G>): string | Block[] } | Pick<Decision<G, A>, 'question'>;

export type DecisionRules<G extends Game, A extends G['ask']> = CommonRules<G, A> &
  Wording<G, A> &
  Pick<Decision<G, A>, 'draft' | 'check'> & {
    /** Every answer if they are few, else examples. Each is accepted on top of the saved lines. */
    offer(view: G['view'], ask: A, saved: Answer<G>): Answer<G>[];
    /** A remark to stand beside an offered answer. */
    note?(view: G['view'], ask: A, answer: Answer<G>, saved: Answer<G>): string | undefined;
    /** The root of the tree that `next` walks. */
    firstFork(view: G['view'], ask: A, saved: Answer<G>): Fork<G>;
  };

/** A decision whose every answer is one line, and can be listed. It is forced if there is only one. */
export type ListedRules<G extends Game, A extends G['ask'], Line extends G['order']> = CommonRules<G, A> &
  Wording<G, A> & {
    /** Every legal answer. */
    answers(view: G['view'], ask: A): Line[];
    /** The pieces that spell one of the answers, for `next`. */
    pieces(view: G['view'], ask: A, line: Line): Piece[];
    /** What is wrong with a line, or null if it is legal. Without this, just the listed lines are legal. */
    fault?(view: G['view'], ask: A, line: Line): string | null;
    /** Fills in what a line may leave unsaid, before it is checked. */
    normal?(line: Line, ask: A): Line;
    note?(view: G['view'], ask: A, line: Line): string | undefined;
  };

export interface DecisionBuilder<G extends Game> {
  decision<A extends G['ask']>(rules: DecisionRules<G, A>): Decision<G, A>;
  listed<A extends G['ask'], Line extends G['order'] = G['order']>(
    rules: ListedRules<G, A, Line>,
  ): Decision<G, A>;
}

type Write<G extends Game> = (order: G['order'], view: G['view']) => string;

function buildDecision<G extends Game, A extends G['ask']>(
  write: Write<G>,
  rules: DecisionRules<G, A>,
): Decision<G, A> {
  const { draft, askable, takes, title, check, standing } = rules;
  const offer = (view: G['view'], ask: A): Answer<G>[] => rules.offer(view, ask, []);

  function question(view: G['view'], ask: A, saved: Answer<G>): Block[] {
    if ('question' in rules) return rules.question(view, ask, saved);
    const prompt = rules.prompt(view, ask, saved);
    const offered = rules.offer(view, ask, saved).map((answer) => {
      const note = rules.note?.(view, ask, answer, saved);
      return {
        lines: [...answer.map((order) => write(order, view)), ...(draft ? ['DONE'] : [])],
        ...(note && { note }),
      };
    });
    const lead = typeof prompt === 'string' ? [paragraph(prompt)] : prompt;
    return offered.length > 0 ? [...lead, choices(offered)] : lead;
  }

  return {
    ...(draft && { draft }),
    ...(askable && { askable }),
    ...(standing && { standing }),
    ...(rules.vocabulary && { vocabulary: rules.vocabulary }),
    ...(rules.isNewer && { isNewer: rules.isNewer }),
    ...(rules.additions && { additions: rules.additions }),
    takes,
    title,
    check,
    offer,
    question,
    next: nextFrom(rules.firstFork),
    forced: rules.forced ?? (() => null),
    fallback: rules.fallback ?? ((view, ask) => standing?.(view, ask, []) ?? offer(view, ask)[0] ?? []),
  };
}

function buildListed<G extends Game, A extends G['ask'], Line extends G['order']>(
  write: Write<G>,
  rules: ListedRules<G, A, Line>,
): Decision<G, A> {
  const legalLines = (view: G['view'], ask: A): string[] => [
    ...new Set(rules.answers(view, ask).map((line) => write(line, view))),
  ];

  /** Adds the legal lines to a fault, if they are few. */
  function withAdvice(view: G['view'], ask: A, fault: string): string {
    const lines = legalLines(view, ask);
    return lines.length <= FEW ? `${fault} Write ${oneOf(lines)}.` : fault;
  }

  function faultOf(view: G['view'], ask: A, order: G['order']): string | null {
    const line = rules.normal?.(order as Line, ask) ?? (order as Line);
    if (rules.fault) {
      const fault = rules.fault(view, ask, line);
      return fault && withAdvice(view, ask, fault);
    }
    const legal = legalLines(view, ask);
    if (legal.includes(write(line, view))) return null;
    return `That is not one of your choices. Write ${oneOf(legal.map((each) => `"${each}"`))}.`;
  }

  function check(view: G['view'], ask: A, answer: Answer<G>): Verdict {
    if (answer.length === 0) return owed(withAdvice(view, ask, `You still owe ${rules.title(view, ask)}.`));
    if (!answer.every((order) => rules.takes(ask, order)))
      return refuse(
        withAdvice(view, ask, `That does not answer the question, which is ${rules.title(view, ask)}.`),
      );
    if (answer.length > 1 && new Set(answer.map((order) => write(order, view))).size > 1) return RIVALS;
    const fault = faultOf(view, ask, answer[0]);
    return fault ? refuse(fault) : 'complete';
  }

  function onlyAnswer(view: G['view'], ask: A): Answer<G> | null {
    const answers = rules.answers(view, ask);
    const first = answers[0];
    if (first === undefined) return null;
    return answers.every((line) => line === first || write(line, view) === write(first, view))
      ? [first]
      : null;
  }

  return buildDecision<G, A>(write, {
    ...rules,
    check,
    forced: rules.forced ?? onlyAnswer,
    offer: (view, ask) => rules.answers(view, ask).map((line) => [line]),
    note: (view, ask, [line]) => rules.note?.(view, ask, line as Line),
    firstFork: (view, ask) =>
      forkOf(
        rules.answers(view, ask).map((line) => ({ pieces: rules.pieces(view, ask, line), answer: [line] })),
      ),
  });
}

/** @param write gives the line that a player types for an order */
export function decisionBuilder<G extends Game>(write: Write<G>): DecisionBuilder<G> {
  return {
    decision: (rules) => buildDecision(write, rules),
    listed: (rules) => buildListed(write, rules),
  };
}

/** The value of `Ruleset.askable` for a game's table of decisions. */
export const askableKinds = <G extends Game>(decisions: Decisions<G>): string[] =>
  Object.entries<Decision<G>>(decisions).flatMap(([kind, { askable }]) => (askable ? [kind] : []));
