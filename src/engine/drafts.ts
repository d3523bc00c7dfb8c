/** Adds a mail's lines to a seat's answer to the open question. */
import { isDeepStrictEqual } from 'node:util';
import { isRefusal } from '../language/refusal.js';
import type { Referee } from './referee.js';
import type { Answer, Game, Verdict } from './ruleset.js';
import { mayEnd, reasonOf } from './verdicts.js';

export interface Merged<G extends Game> {
  /** The draft's lines afterwards; null if nothing was taken. */
  lines: Answer<G> | null;
  /** For each new line, why it was refused, or null. */
  faults: (string | null)[];
  /** Whether the draft's lines are a whole answer. */
  isComplete: boolean;
}

const CONTRADICTION = 'This mail gives two different orders for the same thing. Send just one.';

/** One of the mail's lines. Lines of one subject, such as an area, replace each other. */
interface FreshLine<G extends Game> {
  order: G['order'];
  subject: string | null;
  fault: string | null;
}

const isAbout = <G extends Game>(line: FreshLine<G>, subject: string | null): boolean =>
  subject !== null && line.subject === subject;

/** Keeps the good lines. Saved and new lines are checked together, so one mail can swap two areas' orders. */
function mergeByLine<G extends Game>(
  referee: Referee<G>,
  ask: G['ask'],
  saved: Answer<G>,
  fresh: Answer<G>,
): Merged<G> {
  const { words } = referee.game;
  const lines = fresh.map((order): FreshLine<G> => ({ order, subject: words.subject(order), fault: null }));
  for (const line of lines) {
    const contradicts = (other: FreshLine<G>): boolean =>
      other !== line && isAbout(other, line.subject) && !isDeepStrictEqual(other.order, line.order);
    if (lines.some(contradicts)) line.fault = CONTRADICTION;
  }
  const distinct = lines.filter(
    (line) => (lines.find((other) => isAbout(other, line.subject)) ?? line) === line,
  );
  const faults = (): Merged<G>['faults'] => lines.map(({ fault }) => fault);
  const check = (answer: Answer<G>): Verdict =>
    referee.decision(ask).check(referee.view(ask.seat), ask, answer);

  // Refusing a line brings back the saved line that it replaced. That may make another new line illegal, so repeat.
  for (;;) {
    const good = distinct.filter(({ fault }) => !fault);
    if (good.length === 0) return { lines: null, faults: faults(), isComplete: false };
    const answer = saved.filter((old) => !good.some((line) => isAbout(line, words.subject(old))));
    const whole = [...answer, ...good.map(({ order }) => order)];
    const verdict = check(whole);
    if (!isRefusal(verdict)) return { lines: whole, faults: faults(), isComplete: verdict === 'complete' };
    // The first line that makes the answer illegal is refused, with its repeats.
    for (const line of good) {
      answer.push(line.order);
      const soFar = check(answer);
      if (!isRefusal(soFar)) continue;
      for (const other of lines)
        if (other === line || isAbout(other, line.subject)) other.fault = soFar.refused;
      break;
    }
  }
}

/** @param done whether the mail says `DONE`, which ends an answer that leaves something out */
export function merge<G extends Game>(
  referee: Referee<G>,
  ask: G['ask'],
  fresh: Answer<G>,
  done: boolean,
): Merged<G> {
  const { words } = referee.game;
  const decision = referee.decision(ask);
  const saved = decision.draft ? (referee.chair(ask.seat).draft?.lines ?? []) : [];
  if (decision.draft === 'line') return mergeByLine(referee, ask, saved, fresh);

  const isReplaced = (old: G['order']): boolean =>
    fresh.some((order) => words.subject(order) === (words.subject(old) ?? ''));
  const lines = [...saved.filter((old) => !isReplaced(old)), ...fresh];
  const verdict = decision.check(referee.view(ask.seat), ask, lines);
  const mayBeCompleted = decision.draft !== undefined && !isRefusal(verdict);
  if (verdict === 'complete' || mayBeCompleted || (done && mayEnd(verdict)))
    return { lines, faults: fresh.map(() => null), isComplete: verdict === 'complete' };
  return { lines: null, faults: fresh.map(() => reasonOf(verdict)), isComplete: false };
}
