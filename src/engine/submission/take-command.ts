/** Takes a line that is not an order: a query, a standing order, or one of the engine's own words. */
import { isRefusal, refuse, type Refusal } from '../../language/refusal.js';
import { alreadyPassed, ofAnotherRound } from '../binding.js';
import {
  clearSaved,
  finishAnswer,
  holdOpen,
  keepStanding,
  setAsk,
  strictnessText,
  takeDefault,
} from '../controls.js';
import type { Game } from '../ruleset.js';
import type { SeatCommand } from '../seat-lines.js';
import { BLOCKED, OUTDATED, type LineResult } from './line-result.js';
import type { SubmissionRun } from './run.js';

type Command<G extends Game> = Exclude<SeatCommand<G>, { type: 'order' | 'if' }>;

/** These play nothing and overwrite no order, so they are obeyed even after an error or in an outdated mail. */
const HARMLESS = ['check', 'wait', 'ask', 'strict'];

function answerQuery<G extends Game>({ referee, seat }: SubmissionRun<G>, query: G['query']): LineResult {
  const saved = referee.chair(seat).draft?.lines ?? [];
  const shown = referee.game.words.show?.(referee.view(seat), seat, query, saved);
  return isRefusal(shown) ? { is: 'refused', note: shown.refused } : { is: 'done', shown: shown ?? [] };
}

/** `DONE`, `WAIT` and `DEFAULT` are for the question that their author saw, and never for a later one. */
function refusalIfPassed<G extends Game>({
  referee,
  seat,
  mail,
  answered,
}: SubmissionRun<G>): Refusal | null {
  const reason = answered.length > 0 ? null : alreadyPassed(referee, seat, mail.seen);
  return reason ? refuse(reason) : null;
}

function clear<G extends Game>(run: SubmissionRun<G>, what: string): string | Refusal {
  const { referee, seat, mail } = run;
  // CLEAR also withdraws the advance orders that stand above it in this mail.
  run.queueAdvanceOrders();
  const tooLate = what === 'always' ? null : ofAnotherRound(referee, mail.seen);
  return tooLate ? refuse(tooLate) : clearSaved(referee, seat, what);
}

function done<G extends Game>(run: SubmissionRun<G>): string | Refusal {
  // After nothing but advance orders, DONE ends those and leaves the open question alone.
  const endsAdvanceOrders = run.advanceOrders.size > 0 && run.answered.length === 0 && !run.answerEnded;
  if (endsAdvanceOrders) return '';
  run.answerEnded = true;
  return refusalIfPassed(run) ?? finishAnswer(run.referee, run.seat);
}

/** Gives a sentence on what was done, which may be empty, or a refusal. */
function obey<G extends Game>(
  run: SubmissionRun<G>,
  command: Exclude<Command<G>, { type: 'query' }>,
): string | Refusal {
  const { referee, seat } = run;
  switch (command.type) {
    case 'check':
      return '';
    case 'ask':
      return setAsk(referee, seat, command.kind, command.on);
    case 'strict':
      return strictnessText(command.on);
    case 'always':
      return keepStanding(referee, seat, command.standing);
    case 'wait':
      return refusalIfPassed(run) ?? holdOpen(referee, seat);
    case 'default':
      run.answerEnded = true;
      return refusalIfPassed(run) ?? takeDefault(referee, seat);
    case 'clear':
      return clear(run, command.what);
    case 'done':
      return done(run);
  }
}

function resultOf<G extends Game>(run: SubmissionRun<G>, command: Command<G>, index: number): LineResult {
  if (command.type === 'query') return answerQuery(run, command.query);
  const isHarmless = HARMLESS.includes(command.type);
  if (run.followsFault(index) && !isHarmless) return BLOCKED;
  if (run.mail.overtaken && !isHarmless) return OUTDATED;
  const outcome = obey(run, command);
  if (isRefusal(outcome)) return { is: 'refused', note: outcome.refused };
  const is = command.type === 'always' ? 'saved' : 'done';
  return outcome ? { is, note: outcome } : { is };
}

export function takeCommand<G extends Game>(run: SubmissionRun<G>, command: Command<G>, index: number): void {
  run.record([index], resultOf(run, command, index));
}
