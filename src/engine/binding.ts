/** An order answers the report that the player replied to. If that question has closed, the order is refused. */
import { topicsOverlap } from './advance-orders.js';
import type { Referee } from './referee.js';
import type { Answer, Game, Seat } from './ruleset.js';
import type { OrderLine, PassedQuestion } from './saved-game.js';

/** The game as it stood in the report that a mail replies to. */
export interface Seen<G extends Game = Game> {
  step: number;
  round: number;
  view: G['view'];
  /** The question that the report put to its reader. */
  ask?: G['ask'] | null;
}

export const seenNow = <G extends Game>(referee: Referee<G>, seat: Seat): Seen<G> => ({
  step: referee.sitting.step,
  round: referee.stop.round,
  view: referee.view(seat),
  ask: referee.ask(seat),
});

/** The line, with what it leaves unsaid filled in from the view that its author saw. See `Advance.pin`. */
export function pinned<G extends Game>(
  referee: Referee<G>,
  seat: Seat,
  view: G['view'],
  line: OrderLine<G>,
): OrderLine<G> {
  const pin = (order: G['order']): G['order'] => referee.game.advance.pin(view, seat, order);
  if (line.type === 'order') {
    const order = pin(line.order);
    return order === line.order ? line : { ...line, order };
  }
  return { ...line, then: pin(line.then), ...(line.else === undefined ? {} : { else: pin(line.else) }) };
}

/** The reason to refuse a reply to another round's report, or null. */
export function ofAnotherRound<G extends Game>(referee: Referee<G>, seen: Seen<G> | null): string | null {
  if (!seen || seen.round === referee.stop.round) return null;
  return `You answered a mail of round ${seen.round}, and this is round ${referee.stop.round}. Reply to the newest report.`;
}

/**
 * The reason to refuse an answer whose question has closed since its author's report, or null. Without `answer`,
 * any question of the seat's counts.
 */
export function alreadyPassed<G extends Game>(
  referee: Referee<G>,
  seat: Seat,
  seen: Seen<G> | null,
  answer?: Answer<G>,
): string | null {
  if (!seen) return null;
  const { words } = referee.game;
  function wasMeant({ ask, topics }: PassedQuestion<G>, order: G['order']): boolean {
    const sameTopic = topics.length === 0 || topics.some((topic) => topicsOverlap(topic, words.topic(order)));
    return sameTopic && referee.decision(ask).takes(ask, order);
  }
  const over = referee
    .chair(seat)
    .passed.some(
      (question) =>
        question.step >= seen.step && (!answer || answer.some((order) => wasMeant(question, order))),
    );
  const tooOld = ofAnotherRound(referee, seen);
  if (tooOld || !over) return tooOld;
  return `That decision has passed since the mail that you answered (step ${seen.step}). Reply to the newest report.`;
}

/** Whether the line would take the place of one that the seat has saved or sent ahead. */
export function wouldOverwrite<G extends Game>(referee: Referee<G>, seat: Seat, order: G['order']): boolean {
  const { words } = referee.game;
  const [ask, { draft, queue }] = [referee.ask(seat), referee.chair(seat)];
  if (queue.some(({ topic }) => topic === words.topic(order))) return true;
  if (!ask || !draft?.lines.length || !referee.decision(ask).takes(ask, order)) return false;
  return (
    !referee.decision(ask).draft || draft.lines.some((saved) => words.subject(saved) === words.subject(order))
  );
}
