/** The questions that a seat can answer on its page: the open one, and those that are still to come. */
import { AnswerWalk } from '../../engine/answer-walk.js';
import { merge } from '../../engine/drafts.js';
import type { Referee } from '../../engine/referee.js';
import type { Answer, Ask, Game, Next, Piece, Seat } from '../../engine/ruleset.js';
import type { Block } from '../../language/blocks.js';
import { remembering, type Workings } from './forks.js';

export interface Question {
  ask: Ask;
  title: string;
  isAhead: boolean;
  /** The answer is in, and can be changed while others still owe theirs. */
  isSealed: boolean;
  /** The answer is made of lines that each stand alone, as the orders of a round do. */
  hasManyLines: boolean;
  /** The lines that the judge holds for this question. */
  held: Answer<Game>;
  /** Those of them that new lines add to. */
  saved: Answer<Game>;
  /** Null if the decision cannot be walked. */
  walk(path: readonly string[]): AnswerWalk | null;
  /** The answer that `DEFAULT` would give. */
  byDefault(): Answer<Game>;
  /** The answer that these lines would make with the saved ones. */
  withSaved(lines: Answer<Game>): Answer<Game>;
  /** The exact lines of the mail that gives this answer. */
  mailFor(answer: Answer<Game>): string[];
  /** The question as a mail puts it. */
  wording(): Block[];
}

type Particulars = Pick<Question, 'title' | 'isAhead' | 'isSealed' | 'held' | 'withSaved'> & {
  address?(order: unknown): unknown;
};

function questionOf(referee: Referee, ask: Ask, { address, ...particulars }: Particulars): Question {
  const [decision, view] = [referee.decision(ask), referee.view(ask.seat)];
  const saved = decision.draft ? particulars.held : [];
  const { next } = decision;
  const asShown = (piece: Piece): Piece =>
    referee.game.tabletop?.isListedOnly?.(piece) ? { ...piece, place: undefined } : piece;
  const shown = (step: Next<Game>): Next<Game> => ({ ...step, pieces: step.pieces.map(asShown) });
  let remembered: Workings | undefined;
  const workings = (): Workings =>
    (remembered ??= remembering([referee.game.id, view, ask, particulars.held], {
      next: (path) => shown(next?.(view, ask, saved, path) ?? { pieces: [], answer: null }),
      byDefault: () => decision.fallback(view, ask, particulars.held),
    }));
  return {
    ...particulars,
    ask,
    saved,
    hasManyLines: decision.draft !== undefined,
    walk: (wanted) => (next ? new AnswerWalk(workings().next, wanted) : null),
    byDefault: () => workings().byDefault(),
    mailFor(answer) {
      const isWhole =
        answer.length > 0 && decision.check(view, ask, particulars.withSaved(answer)) === 'complete';
      return [...referee.written(address ? answer.map(address) : answer), ...(isWhole ? [] : ['DONE'])];
    },
    wording: () => decision.question(view, ask, saved),
  };
}

/** Null if the seat is not asked, or the rules have answered for it. */
export function openQuestion(referee: Referee, seat: Seat): Question | null {
  const [ask, { draft }] = [referee.ask(seat), referee.chair(seat)];
  if (!ask || draft?.by === 'rules') return null;
  const decision = referee.decision(ask);
  const held = draft?.lines ?? [];
  return questionOf(referee, ask, {
    title: decision.title(referee.view(seat), ask),
    isAhead: false,
    isSealed: draft?.ready === true,
    held,
    withSaved(lines) {
      if (!decision.draft) return lines;
      return lines.length > 0 ? (merge(referee, ask, lines, true).lines ?? lines) : held;
    },
  });
}

export function questionsAhead(referee: Referee, seat: Seat): Question[] {
  const prospects = referee.game.tabletop?.ahead(referee.view(seat), seat, referee.ask(seat)) ?? [];
  return prospects.map(({ ask, title, address }) =>
    questionOf(referee, ask, {
      title,
      address,
      isAhead: true,
      isSealed: false,
      held: [],
      withSaved: (lines) => lines,
    }),
  );
}
