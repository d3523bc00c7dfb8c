/** Why an order is refused as it arrives, before any decision checks it. Each function gives a reason, or null. */
import { enqueue, otherAnswer, plainAnswer } from '../advance-orders.js';
import type { Answer, Game, Ruleset } from '../ruleset.js';
import type { OrderLine } from '../saved-game.js';
import type { SubmissionRun } from './run.js';
import type { TopicLines } from './topics.js';

const NOT_A_REPLY = 'You are not being asked for that now. To order in advance, reply to the newest report.';

const kindOf = (topic: string): string | undefined => topic.split(':')[0];

export function elseFault<G extends Game>(game: Ruleset<G>, { topic, lines }: TopicLines<G>): string | null {
  const sameKind = otherAnswer(lines.filter(({ type }) => type === 'if')).every(
    (order) => kindOf(game.words.topic(order)) === kindOf(topic),
  );
  return sameKind ? null : 'THEN and ELSE must answer the same kind of decision.';
}

/** The seat's answers that would be played before these lines: its draft, and the advance orders ahead of them. */
export function earlierAnswers<G extends Game>(
  run: SubmissionRun<G>,
  { topic, lines }: TopicLines<G>,
): Answer<G>[] {
  const chair = run.referee.chair(run.seat);
  const queue = enqueue(chair.queue, [...run.unqueued, { topic, lines, relies: {}, done: false }]);
  const place = queue.findIndex((order) => order.topic === topic);
  const ahead = queue.slice(0, place).map((order) => plainAnswer(order.lines));
  return [chair.draft?.lines ?? [], ...ahead].filter((answer) => answer.length > 0);
}

/** Lines under different conditions need not make sense together, so each THEN and each ELSE is reviewed alone. */
function answersToReview<G extends Game>(lines: OrderLine<G>[]): Answer<G>[] {
  if (lines.every((line) => line.type === 'order')) return [plainAnswer(lines)];
  return lines
    .flatMap((line) => [plainAnswer([line]), otherAnswer([line])])
    .filter((answer) => answer.length > 0);
}

function addsToOpenAnswer<G extends Game>({ referee, seat }: SubmissionRun<G>, answer: Answer<G>): boolean {
  const ask = referee.ask(seat);
  return ask !== null && answer.every((order) => referee.decision(ask).additions?.takes(ask, order));
}

/** Why the lines cannot be kept as an advance order. */
export function advanceFault<G extends Game>(run: SubmissionRun<G>, group: TopicLines<G>): string | null {
  const { referee, seat, mail } = run;
  const { advance } = referee.game;
  const view = referee.view(seat);
  const lapsed = advance.lapsed(view, seat, plainAnswer(group.lines));
  if (lapsed) return lapsed;
  if (!mail.seen && !addsToOpenAnswer(run, plainAnswer(group.lines))) return NOT_A_REPLY;
  const earlier = earlierAnswers(run, group);
  for (const answer of answersToReview(group.lines)) {
    const refusal = advance.review(view, seat, answer, earlier);
    if (refusal) return refusal.refused;
  }
  return null;
}
