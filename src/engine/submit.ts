/** The only way in for what a seat writes. Mail, rule cases and self-play all call `submit`. */
import type { Read } from '../language/lines.js';
import { playOn } from './play-on.js';
import { Referee } from './referee.js';
import type { Game } from './ruleset.js';
import type { SeatCommand } from './seat-lines.js';
import type { LineResult } from './submission/line-result.js';
import type { Submission, SubmissionRun } from './submission/run.js';
import { takeLines } from './submission/take-lines.js';

export { isFault, type LineResult } from './submission/line-result.js';
export type { Submission } from './submission/run.js';

const FELL_DUE: LineResult = {
  is: 'saved',
  note: 'Its decision has come up already. The report below says what happened.',
};

const isCheck = <G extends Game>(line: Read<SeatCommand<G>> | undefined): boolean =>
  line?.is === 'command' && line.command.type === 'check';

/** `CHECK` takes the lines on a copy of the game, which is then thrown away. */
function tryLines<G extends Game>(referee: Referee<G>, mail: Submission<G>): LineResult[] {
  const copy = new Referee(referee.game, structuredClone(referee.sitting));
  const { results } = takeLines(copy, { ...mail, check: true, readBack: true });
  return results.map((result, index) => {
    const wasTaken = result.is === 'done' || result.is === 'saved';
    const changesNothing = result.shown !== undefined || isCheck(mail.lines[index]);
    return wasTaken && !changesNothing ? { ...result, is: 'checked' } : result;
  });
}

/** Once the game has moved, the saved answer has been played, and some advance orders may have fallen due. */
function resultsAfterMoves<G extends Game>(run: SubmissionRun<G>): LineResult[] {
  const { queue } = run.referee.chair(run.seat);
  const fellDue: number[] = [];
  run.advanceOrders.forEach((indexes, order) => {
    if (!queue.includes(order)) fellDue.push(...indexes);
  });
  return run.results.map((result, index) => {
    if (run.answered.includes(index) && result.is === 'saved') return { ...result, is: 'done' };
    return fellDue.includes(index) ? { ...FELL_DUE } : result;
  });
}

/** Takes a seat's lines, plays on as far as the game can go, and gives each line's result. */
export function submit<G extends Game>(referee: Referee<G>, mail: Submission<G>): LineResult[] {
  if (mail.check || mail.lines.some(isCheck)) return tryLines(referee, mail);
  const run = takeLines(referee, mail);
  if (mail.hold) return run.results;

  const movesBefore = referee.journal.moves.length;
  playOn(referee);
  return referee.journal.moves.length > movesBefore ? resultsAfterMoves(run) : run.results;
}
