/** The question in whose light lines are read. */
import { isRefusal } from '../../language/refusal.js';
import type { Answer, Decision, Game, Ruleset } from '../ruleset.js';

export interface Question {
  game: Ruleset;
  decision: Decision<Game>;
  view: Game['view'];
  ask: Game['ask'];
  /** The seat's lines so far, from earlier mails and from this one. */
  saved: Answer<Game>;
}

/** How many more steps of search a mail may take. Counting steps bounds the time, and keeps a ruling repeatable. */
export interface Budget {
  steps: number;
}

export const budgetForMail = (): Budget => ({ steps: 3_000 });

/** The orders in these exact lines. Other commands, such as `DONE`, are left out. */
export const ordersInLines = ({ game, ask }: Question, lines: string[]): Answer<Game> =>
  lines.flatMap((line) => {
    const read = game.words.read(line, ask.seat);
    return read.is === 'command' && read.command.type === 'order' ? [read.command.order] : [];
  });

/** Whether the open question refuses those of the orders that are for it. */
export const areRefused = ({ decision, view, ask }: Question, orders: Answer<Game>): boolean =>
  isRefusal(
    decision.check(
      view,
      ask,
      orders.filter((order) => decision.takes(ask, order)),
    ),
  );

/** Whether these orders leave no room for another line, whatever was saved before. */
export const fillsDraft = ({ decision, view, ask }: Question, orders: Answer<Game>): boolean =>
  decision.draft === 'line' && orders.length > 1 && decision.check(view, ask, orders) === 'complete';

/** The question as it stands once these orders are added to its draft. */
export function afterOrders(question: Question, orders: Answer<Game>): Question {
  const { game, decision, view, ask } = question;
  if (!decision.draft || orders.length === 0) return question;
  const replaced = orders.flatMap((order) => game.words.subject(order) ?? []);
  const kept = question.saved.filter((order) => !replaced.includes(game.words.subject(order) ?? ''));
  const saved = [...kept, ...orders];
  return isRefusal(decision.check(view, ask, saved)) ? question : { ...question, saved };
}
