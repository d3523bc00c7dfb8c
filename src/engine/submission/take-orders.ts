/** Takes a mail's lines for one decision, as the answer to the open question or as an advance order. */
import {
  changeIn,
  otherAnswer,
  plainAnswer,
  presentAnswer,
  reliedOn,
  topicsOverlap,
} from '../advance-orders.js';
import { alreadyPassed } from '../binding.js';
import { merge } from '../drafts.js';
import type { Answer, Game } from '../ruleset.js';
import type { AdvanceOrder } from '../saved-game.js';
import { BLOCKED, type LineResult } from './line-result.js';
import { advanceFault, earlierAnswers, elseFault } from './order-faults.js';
import type { SubmissionRun } from './run.js';
import { takeAnytime } from './take-anytime.js';
import type { TopicLines } from './topics.js';

const IDLE: LineResult = { is: 'done', note: 'The condition does not hold, so this line does nothing.' };

/** Whether the open question has another answer already: from this mail, or from an earlier one during a pause. */
function hasOtherAnswer<G extends Game>(
  { referee, seat, answered }: SubmissionRun<G>,
  topic: string,
): boolean {
  if (answered.length > 0) return true;
  const isAskedAlone = referee.stop.asks.length === 1;
  const saved = referee.chair(seat).draft?.lines[0];
  return isAskedAlone && saved !== undefined && !topicsOverlap(referee.game.words.topic(saved), topic);
}

/** The open question, if the lines answer it. A second march does not: it waits for the seat's next turn. */
function questionFor<G extends Game>(run: SubmissionRun<G>, group: TopicLines<G>): G['ask'] | null {
  const ask = run.referee.ask(run.seat);
  if (!ask || run.answerEnded) return null;
  const decision = run.referee.decision(ask);
  if (!plainAnswer(group.lines).every((order) => decision.takes(ask, order))) return null;
  return decision.draft || !hasOtherAnswer(run, group.topic) ? ask : null;
}

const isBlocked = <G extends Game>(run: SubmissionRun<G>, { topic, indexes }: TopicLines<G>): boolean =>
  indexes.some((index) => run.followsFault(index)) ||
  run.unreadTopics.some((unread) => topicsOverlap(unread, topic));

function isFollowedByDone<G extends Game>({ mail }: SubmissionRun<G>, { indexes }: TopicLines<G>): boolean {
  const lastDone = mail.lines.findLastIndex((line) => line.is === 'command' && line.command.type === 'done');
  return lastDone >= (indexes[0] ?? 0);
}

/** Writes the answer in plain words beside the last of its lines. */
function readBack<G extends Game>(
  run: SubmissionRun<G>,
  indexes: number[],
  answer: Answer<G>,
  earlier: Answer<G>[] = [],
): void {
  const { referee, seat, mail, results } = run;
  const last = results[indexes.at(-1) ?? -1];
  if (last && mail.readBack)
    last.note = referee.game.words.explain(referee.view(seat), seat, answer, earlier);
}

function saveAnswer<G extends Game>(
  run: SubmissionRun<G>,
  ask: G['ask'],
  group: TopicLines<G>,
  done: boolean,
): void {
  const { referee, seat } = run;
  const orders: Answer<G> = [];
  const active: number[] = [];
  group.lines.forEach((line, at) => {
    const index = group.indexes[at] as number;
    const order = presentAnswer(referee, seat, [line])[0];
    if (order === undefined) return run.record([index], IDLE);
    orders.push(order);
    active.push(index);
  });
  if (active.length === 0) return;

  const { lines, faults, isComplete } = merge(referee, ask, orders, done);
  active.forEach((index, at) => {
    const fault = faults[at];
    run.record([index], fault ? { is: 'refused', note: fault } : { is: 'saved' });
  });
  if (!lines) return;

  const chair = referee.chair(seat);
  chair.draft = { lines, ready: isComplete, by: 'player' };
  chair.queue = chair.queue.filter(({ topic }) => topic !== group.topic);
  const accepted = active.filter((_, at) => !faults[at]);
  run.answered.push(...accepted);
  if (run.mail.check) readBack(run, accepted, lines);
}

function saveAdvanceOrder<G extends Game>(
  run: SubmissionRun<G>,
  order: AdvanceOrder<G>,
  indexes: number[],
): void {
  const earlier = earlierAnswers(run, { ...order, indexes });
  run.unqueued.push(order);
  run.advanceOrders.set(order, indexes);
  run.record(indexes, { is: 'saved' });
  readBack(run, indexes, plainAnswer(order.lines), earlier);
}

export function takeOrders<G extends Game>(run: SubmissionRun<G>, group: TopicLines<G>): void {
  const { referee, seat } = run;
  const { seen } = run.mail;
  const { topic, lines, indexes } = group;
  const isAnytime = (order: G['order']): boolean => Boolean(referee.game.anytime?.author(order));
  const answer = plainAnswer(lines);
  if (answer.every(isAnytime) && otherAnswer(lines).every(isAnytime)) return takeAnytime(run, group);
  const ask = questionFor(run, group);
  const standsAlone = ask !== null && run.takesLinesSingly();
  if (isBlocked(run, group) && !standsAlone) return run.record(indexes, BLOCKED);

  // The position can differ from the author's if the order is for later, or replies to an older report.
  const positionMayDiffer = seen !== null && (!ask || seen.step < referee.sitting.step);
  const relies = positionMayDiffer ? reliedOn(referee, seen.view, seat, lines) : {};
  const order: AdvanceOrder<G> = { topic, lines, relies, done: isFollowedByDone(run, group) };
  const change = positionMayDiffer ? changeIn(referee, seat, order) : null;
  const fault =
    alreadyPassed(referee, seat, seen, answer) ??
    elseFault(referee.game, group) ??
    (ask ? null : advanceFault(run, group)) ??
    (change && `${change} Look at the position, and send it again if you still want it.`);

  if (fault) run.record(indexes, { is: 'refused', note: fault });
  else if (ask) saveAnswer(run, ask, group, order.done);
  else saveAdvanceOrder(run, order, indexes);
}
