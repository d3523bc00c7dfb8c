/** Groups a mail's orders by the decision that they answer. */
import { plainOrder } from '../advance-orders.js';
import { pinned, wouldOverwrite } from '../binding.js';
import type { Game } from '../ruleset.js';
import type { OrderLine } from '../saved-game.js';
import { isOrderLine } from '../seat-lines.js';
import { OUTDATED } from './line-result.js';
import type { SubmissionRun } from './run.js';

/** A mail's lines for one decision. They are one answer, wherever they stand in the mail. */
export interface TopicLines<G extends Game> {
  topic: string;
  lines: OrderLine<G>[];
  indexes: number[];
}

/** An order that would overwrite a newer mail's is recorded as outdated, and joins no group. */
export function groupByTopic<G extends Game>(run: SubmissionRun<G>): TopicLines<G>[] {
  const { referee, seat, mail } = run;
  const seen = mail.seen?.view ?? referee.view(seat);
  const groups: TopicLines<G>[] = [];
  mail.lines.forEach((read, index) => {
    if (read.is !== 'command' || !isOrderLine(read.command)) return;
    const line = pinned(referee, seat, seen, read.command);
    const order = plainOrder(line);
    if (mail.overtaken && wouldOverwrite(referee, seat, order)) return run.record([index], OUTDATED);
    const topic = referee.game.words.topic(order);
    const group = groups.find((earlier) => earlier.topic === topic);
    if (!group) return void groups.push({ topic, lines: [line], indexes: [index] });
    group.lines.push(line);
    group.indexes.push(index);
  });
  return groups;
}
