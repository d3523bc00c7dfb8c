/** Takes a mail's lines from top to bottom. It saves answers, and plays none. */
import type { Referee } from '../referee.js';
import type { Game } from '../ruleset.js';
import { isOrderLine } from '../seat-lines.js';
import { isFault } from './line-result.js';
import { SubmissionRun, type Submission } from './run.js';
import { takeCommand } from './take-command.js';
import { takeOrders } from './take-orders.js';
import { groupByTopic } from './topics.js';

function recordUnreadLines<G extends Game>(run: SubmissionRun<G>): void {
  run.mail.lines.forEach((line, index) => {
    if (line.is !== 'wrong') return;
    run.record([index], { is: 'not understood', note: line.reason });
    if (line.topic) run.unreadTopics.push(line.topic);
  });
}

export function takeLines<G extends Game>(referee: Referee<G>, mail: Submission<G>): SubmissionRun<G> {
  const run = new SubmissionRun(referee, mail);
  recordUnreadLines(run);
  // The groups are in the order of their first lines.
  const groups = groupByTopic(run);
  mail.lines.forEach((line, index) => {
    const group = groups[0]?.indexes[0] === index ? groups.shift() : undefined;
    if (group) takeOrders(run, group);
    else if (line.is === 'command' && !isOrderLine(line.command)) takeCommand(run, line.command, index);
  });
  run.queueAdvanceOrders();

  // The good lines of a mail with an error are saved, but the game waits for the player to mend the rest.
  const { draft } = referee.chair(mail.seat);
  const isPartlyTaken = run.answered.length > 0 && run.takesLinesSingly() && run.results.some(isFault);
  if (draft && isPartlyTaken) draft.ready = false;
  return run;
}
