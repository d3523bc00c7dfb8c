/** Answers that were sent before their decision fell due. */
import { allOf } from '../language/phrases.js';
import { isRefusal } from '../language/refusal.js';
import type { Referee } from './referee.js';
import type { Answer, Game, Seat } from './ruleset.js';
import type { AdvanceOrder, Draft, OrderLine } from './saved-game.js';
import { mayEnd, reasonOf } from './verdicts.js';

/** "march" and "march:winterfell" overlap. "march:winterfell" and "march:karhold" do not. */
export const topicsOverlap = (a: string, b: string): boolean =>
  `${a}:`.startsWith(`${b}:`) || `${b}:`.startsWith(`${a}:`);

/** The order that the line gives if its condition holds. */
export const plainOrder = <G extends Game>(line: OrderLine<G>): G['order'] =>
  line.type === 'if' ? line.then : line.order;

export const plainAnswer = <G extends Game>(lines: OrderLine<G>[]): Answer<G> => lines.map(plainOrder);

/** The orders that the lines give if no condition holds. */
export const otherAnswer = <G extends Game>(lines: OrderLine<G>[]): Answer<G> =>
  lines.map((line) => (line.type === 'if' ? line.else : line.order)).filter((order) => order !== undefined);

/** The orders that the lines give in the present position. */
export function presentAnswer<G extends Game>(
  referee: Referee<G>,
  seat: Seat,
  lines: OrderLine<G>[],
): Answer<G> {
  const answer: Answer<G> = [];
  for (const line of lines) {
    if (line.type === 'order') answer.push(line.order);
    else if (referee.game.advance.holds(referee.view(seat), seat, line.condition)) answer.push(line.then);
    else if (line.else !== undefined) answer.push(line.else);
  }
  return answer;
}

/** The facts that the lines rely on. Lines with a condition or `ANYWAY` rely on none. */
export function reliedOn<G extends Game>(
  referee: Referee<G>,
  view: G['view'],
  seat: Seat,
  lines: OrderLine<G>[],
): Record<string, string> {
  const waived = lines.some((line) => line.anyway || line.type === 'if');
  return waived ? {} : referee.game.advance.reliesOn(view, seat, plainAnswer(lines));
}

/** A sentence on the facts that the order relies on and that have changed. Null if none has. */
export function changeIn<G extends Game>(
  referee: Referee<G>,
  seat: Seat,
  { lines, relies }: Pick<AdvanceOrder<G>, 'lines' | 'relies'>,
): string | null {
  if (Object.keys(relies).length === 0) return null;
  const now = reliedOn(referee, referee.view(seat), seat, lines);
  const differing = Object.keys({ ...relies, ...now }).filter(
    (fact) => (relies[fact] ?? 'none') !== (now[fact] ?? 'none'),
  );
  // A fact that matters only since another one changed may have been the same all along.
  const compared = differing.filter((fact) => fact in relies && fact in now);
  const changes = (compared.length > 0 ? compared : differing).map(
    (fact) => `${fact} (was ${relies[fact] ?? 'none'}, now ${now[fact] ?? 'none'})`,
  );
  return changes.length > 0 ? `There has been a change in ${allOf(changes)}.` : null;
}

export const writtenAhead = <G extends Game>(referee: Referee<G>, order: AdvanceOrder<G>): string[] =>
  order.lines.map((line) => referee.game.words.write(line));

export function withdraw<G extends Game>(
  referee: Referee<G>,
  seat: Seat,
  order: AdvanceOrder<G>,
  outcome: string,
): void {
  const chair = referee.chair(seat);
  chair.queue = chair.queue.filter((other) => other !== order);
  referee.note(`Your advance order "${writtenAhead(referee, order).join('; ')}" ${outcome}`, [seat]);
}

export function dropLapsed<G extends Game>(referee: Referee<G>, seat: Seat, roundIsOver: boolean): void {
  for (const order of referee.chair(seat).queue) {
    const reason = roundIsOver
      ? 'Its round is over.'
      : referee.game.advance.lapsed(referee.view(seat), seat, plainAnswer(order.lines));
    if (reason) withdraw(referee, seat, order, `lapsed. ${reason}`);
  }
}

const isFor = <G extends Game>(referee: Referee<G>, ask: G['ask'], order: AdvanceOrder<G>): boolean =>
  plainAnswer(order.lines).some((line) => referee.decision(ask).takes(ask, line));

/** Drops the advance order for a question that had only one answer, so that it is not played at a later one. */
export function dropSettled<G extends Game>(referee: Referee<G>, ask: G['ask'], forced: Answer<G>): void {
  for (const order of referee.chair(ask.seat).queue) {
    const same = forced.some((line) => topicsOverlap(referee.game.words.topic(line), order.topic));
    if (same && isFor(referee, ask, order))
      withdraw(referee, ask.seat, order, 'was not needed: there was no choice.');
  }
}

/**
 * The seat's first advance order for the question, as a draft. If that order is set aside, the draft is empty, so
 * that the player is asked and no standing order answers instead.
 */
export function answerAhead<G extends Game>(referee: Referee<G>, ask: G['ask']): Draft<G> | null {
  const { seat } = ask;
  for (const order of referee.chair(seat).queue) {
    if (!isFor(referee, ask, order)) continue;
    const lines = presentAnswer(referee, seat, order.lines);
    if (lines.length === 0) {
      withdraw(referee, seat, order, 'was dropped: its condition does not hold.');
      continue;
    }
    const decision = referee.decision(ask);
    const verdict = decision.check(referee.view(seat), ask, lines);
    const ready = verdict === 'complete' || (mayEnd(verdict) && order.done);
    const shortfall = ready ? null : reasonOf(verdict);
    const mayBeCompleted = decision.draft !== undefined && !isRefusal(verdict);
    const fault = (mayBeCompleted ? null : shortfall) ?? changeIn(referee, seat, order);
    if (fault) {
      withdraw(referee, seat, order, `was set aside. ${fault}`);
      return { lines: [], ready: false, by: 'player' };
    }
    withdraw(
      referee,
      seat,
      order,
      ready ? 'was played.' : `is saved, but is not a whole answer. ${shortfall}`,
    );
    return { lines, ready, by: 'advance' };
  }
  return null;
}

/** The answer, with the seat's advance and standing orders that go with it. See `Additions`. */
export function withAdditions<G extends Game>(
  referee: Referee<G>,
  ask: G['ask'],
  answer: Answer<G>,
): Answer<G> {
  const { seat } = ask;
  const { queue, standing, bot } = referee.chair(seat);
  const decision = referee.decision(ask);
  const { additions } = decision;
  if (!additions || bot) return answer;
  const added = additions.standing(referee.view(seat), ask, standing);
  for (const order of queue) {
    if (!plainAnswer(order.lines).some((line) => additions.takes(ask, line))) continue;
    const lines = presentAnswer(referee, seat, order.lines);
    const verdict = decision.check(referee.view(seat), ask, [...lines, ...answer]);
    if (lines.length === 0) withdraw(referee, seat, order, 'was dropped: its condition does not hold.');
    else if (isRefusal(verdict)) withdraw(referee, seat, order, `was not needed. ${verdict.refused}`);
    else {
      withdraw(referee, seat, order, 'was played.');
      added.push(...lines);
    }
  }
  return [...added, ...answer];
}

/**
 * A change that a seat's own march or raid makes does not set its later orders aside. Call this before the move.
 * After the move, call the function that it returns, which updates the facts that those orders rely on.
 */
export function expectOwnChanges<G extends Game>(
  referee: Referee<G>,
  seat: Seat,
  answer: Answer<G>,
): () => void {
  const { queue } = referee.chair(seat);
  const facts = (order: AdvanceOrder<G>): Record<string, string> =>
    reliedOn(referee, referee.view(seat), seat, order.lines);
  // Only a move that relies on facts counts. Other answers, such as the blade, also set off the enemy's moves.
  const foreseeable = Object.keys(referee.game.advance.reliesOn(referee.view(seat), seat, answer)).length > 0;
  const watched = foreseeable ? queue.map((order) => ({ order, before: facts(order) })) : [];
  return () => {
    for (const { order, before } of watched) {
      const after = facts(order);
      for (const fact of Object.keys({ ...before, ...after })) {
        if (order.relies[fact] !== before[fact]) continue;
        const value = after[fact];
        if (value === undefined) delete order.relies[fact];
        else order.relies[fact] = value;
      }
    }
  };
}

/** Adds a mail's advance orders in the order written. They fill the places of those they replace, then go last. */
export function enqueue<G extends Game>(
  queue: AdvanceOrder<G>[],
  fresh: AdvanceOrder<G>[],
): AdvanceOrder<G>[] {
  const topics = new Set(fresh.map(({ topic }) => topic));
  const waiting = [...fresh];
  return [...queue.flatMap((old) => (topics.has(old.topic) ? waiting.splice(0, 1) : [old])), ...waiting];
}
