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

/** Keeps the good lines. Saved and new lines are checked together, so one mail can swap two areas' orders. */
function mergeByLine<G extends Game>(
  referee: Referee<G>,
  ask: G['ask'],
  saved: Answer<G>,
  fresh: Answer<G>,
): Merged<G> {
  const { words } = referee.game;
  const subjects = fresh.map((order) => words.subject(order));
  const indexes = fresh.map((_, at) => at);
  const areRivals = (a: number, b: number): boolean => subjects[a] !== null && subjects[a] === subjects[b];
  const isRepeated = (at: number): boolean =>
    subjects[at] !== null && subjects.indexOf(subjects[at] ?? null) < at;
  const repeats = indexes.filter(isRepeated);
  const isContradicted = (at: number): boolean =>
    indexes.some((other) => areRivals(at, other) && !isDeepStrictEqual(fresh[at], fresh[other]));
  const faults = indexes.map((at): string | null =>
    repeats.length > 0 && isContradicted(at) ? CONTRADICTION : null,
  );
  // Refusing a line brings back the saved line that it replaced. That may make another new line illegal, so repeat.
  for (;;) {
    const good = indexes.filter((at) => !faults[at] && !repeats.includes(at));
    if (good.length === 0) return { lines: null, faults, isComplete: false };
    const kept = saved.filter((old) => {
      const subject = words.subject(old);
      return subject === null || good.every((at) => subjects[at] !== subject);
    });
    const linesUpTo = (count: number): Answer<G> => [...kept, ...good.slice(0, count).map((at) => fresh[at])];
    const verdictUpTo = (count: number): Verdict =>
      referee.decision(ask).check(referee.view(ask.seat), ask, linesUpTo(count));
    const verdict = verdictUpTo(good.length);
    if (!isRefusal(verdict))
      return { lines: linesUpTo(good.length), faults, isComplete: verdict === 'complete' };
    for (const [place, first] of good.entries()) {
      const sofar = verdictUpTo(place + 1);
      if (!isRefusal(sofar)) continue;
      for (const at of indexes)
        if (fresh[at] === fresh[first] || areRivals(at, first)) faults[at] = sofar.refused;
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
