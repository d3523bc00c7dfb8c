/**
 * The decision loop. For each question it tries a forced answer, an advance order, a standing order and a bot, in
 * that order. Only then is the player asked.
 */
import { answerAhead, dropLapsed, dropSettled, expectOwnChanges, withAdditions } from './advance-orders.js';
import { copyJson } from './copy-json.js';
import type { Referee } from './referee.js';
import type { Answer, Bot, Game, Ruleset } from './ruleset.js';
import type { Draft, SeatState } from './saved-game.js';
import { isThinking } from './thoughts.js';
import { mayEnd } from './verdicts.js';
import { ownerOnly } from './lateness.js';

/** Far more moves than a whole game has. The limit keeps a bug in the rules from hanging the judge. */
const MOST_MOVES = 200_000;

/** The bot that fills empty seats and stands in for late players. */
export const bestBot = <G extends Game>(game: Ruleset<G>): string =>
  'steady' in game.bots ? 'steady' : 'random';

export const botOf = <G extends Game>(game: Ruleset<G>, kind: string): Bot<G> =>
  game.bots[kind] ?? game.bots.random;

function legalDraft<G extends Game>(
  referee: Referee<G>,
  ask: G['ask'],
  lines: Answer<G> | null | undefined,
  by: Draft<G>['by'],
): Draft<G> | null {
  if (!lines) return null;
  const verdict = referee.decision(ask).check(referee.view(ask.seat), ask, lines);
  return mayEnd(verdict) ? { lines, ready: true, by } : null;
}

export function answerStanding<G extends Game>(referee: Referee<G>, ask: G['ask']): Draft<G> | null {
  const lines = referee
    .decision(ask)
    .standing?.(referee.view(ask.seat), ask, referee.chair(ask.seat).standing);
  return legalDraft(referee, ask, lines, 'standing');
}

export function answerByDefault<G extends Game>(referee: Referee<G>, ask: G['ask']): Draft<G> {
  const saved = referee.chair(ask.seat).draft?.lines ?? [];
  return {
    lines: referee.decision(ask).fallback(referee.view(ask.seat), ask, saved),
    ready: true,
    by: 'default',
  };
}

/** The default answers instead if the player has saved lines, which it keeps, or if the bot's answer is illegal. */
export function answerByBot<G extends Game>(
  referee: Referee<G>,
  ask: G['ask'],
  kind: string | null,
): Draft<G> {
  const { seat } = ask;
  if (kind === null || referee.chair(seat).draft?.lines.length) return answerByDefault(referee, ask);
  const lines = botOf(referee.game, kind).answer(referee.view(seat), ask, referee.random(`bot:${seat}`));
  return legalDraft(referee, ask, lines, 'bot') ?? answerByDefault(referee, ask);
}

function answerUnasked<G extends Game>(referee: Referee<G>, ask: G['ask']): Draft<G> | null {
  const chair = referee.chair(ask.seat);
  const forced = referee.decision(ask).forced(referee.view(ask.seat), ask, chair.insists.includes(ask.kind));
  if (!forced) return answerAhead(referee, ask) ?? (chair.bot ? null : answerStanding(referee, ask));
  dropSettled(referee, ask, forced);
  return { lines: forced, ready: true, by: 'rules' };
}

function answerForTheAbsent<G extends Game>(referee: Referee<G>): void {
  for (const ask of referee.stop.asks) {
    const chair = referee.chair(ask.seat);
    if (chair.draft?.ready || !(chair.bot ?? chair.absent) || isThinking(referee, ask.seat)) continue;
    chair.draft = answerByBot(referee, ask, chair.bot ?? chair.absent?.bot ?? null);
    if (chair.bot) continue;
    const lines = referee.written(chair.draft.lines).join('; ') || 'nothing';
    const reader = chair.absent?.standsIn ? ownerOnly(ask.seat) : ask.seat;
    referee.note(`Played for you in your absence: ${lines}.`, [reader]);
  }
}

/** A stop that is not yet opened has no answers, except those that a correction has left standing. */
function answerWithoutAsking<G extends Game>(referee: Referee<G>): void {
  if (!referee.sitting.opened)
    for (const ask of referee.stop.asks) referee.chair(ask.seat).draft ??= answerUnasked(referee, ask);
  answerForTheAbsent(referee);
}

/** Makes the present stop a step, and plays nothing even if every answer is in. */
export function openStop<G extends Game>(referee: Referee<G>): void {
  const { sitting, stop } = referee;
  answerWithoutAsking(referee);
  Object.assign(sitting, { step: sitting.step + 1, opened: true, held: sitting.held && stop.main === true });
}

const isFirstOfItsValue = (value: string, at: number, all: string[]): boolean => all.indexOf(value) === at;

function playAnswers<G extends Game>(referee: Referee<G>): void {
  const { sitting, stop } = referee;
  let acceptOwnChanges = (): void => undefined;
  const answers = stop.asks.map((ask) => {
    const chair = referee.chair(ask.seat);
    const { lines = [], by } = chair.draft ?? {};
    if (!chair.bot) {
      const topics = lines.map((line) => referee.game.words.topic(line)).filter(isFirstOfItsValue);
      chair.passed.push({ step: sitting.step, ask: copyJson(ask), topics });
    }
    if (stop.asks.length === 1 && chair.queue.length > 0 && (by === 'player' || by === 'advance')) {
      acceptOwnChanges = expectOwnChanges(referee, ask.seat, lines);
    }
    chair.draft = null;
    return withAdditions(referee, ask, lines);
  });
  referee.move(answers);
  acceptOwnChanges();
  sitting.opened = false;
  const newRound = referee.stop.round !== stop.round;
  for (const seat in sitting.chairs) {
    const chair = sitting.chairs[seat] as SeatState<G>;
    if (newRound) chair.passed = [];
    const isNewPhase = newRound || chair.absent?.phase !== referee.stop.phase;
    if (isNewPhase && !chair.absent?.standsIn) chair.absent = null;
    dropLapsed(referee, seat, newRound);
  }
}

/**
 * Plays until a person must be asked, or the game is over.
 * @param lastRound a later round's first stop becomes a step although nobody is asked, and is left unopened
 */
export function playOn<G extends Game>(referee: Referee<G>, lastRound: number = Infinity): void {
  const { sitting } = referee;
  for (let moves = 0; moves < MOST_MOVES; moves++) {
    const { main, winners, round } = referee.stop;
    if (round > lastRound && !winners) return void (sitting.step += 1);
    answerWithoutAsking(referee);
    const waits = referee.waitingFor.length > 0;
    if (!sitting.opened) sitting.held = waits && sitting.holdsMainSteps && main === true;
    if (waits || sitting.held || winners) {
      if (!sitting.opened) sitting.step += 1;
      sitting.opened = true;
      return;
    }
    playAnswers(referee);
  }
  throw new Error(`The game does not come to a stop in "${referee.stop.name}".`);
}
