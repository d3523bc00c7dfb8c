/** Bots play a whole game in memory, through `submit`, as mail does. */
import type { Read } from '../language/lines.js';
import { isRefusal } from '../language/refusal.js';
import { plainAnswer } from './advance-orders.js';
import { seenNow } from './binding.js';
import { botOf, playOn } from './play-on.js';
import { Referee, type Start } from './referee.js';
import type { Game, Ruleset, Seat } from './ruleset.js';
import { readSeatMail, type SeatCommand } from './seat-lines.js';
import { mayRead } from './saved-game.js';
import { isFault, submit } from './submit.js';

export interface SelfPlay<G extends Game> extends Omit<Start, 'bots'> {
  /** The kind of bot in each seat; `random` where none is named. */
  bots?: Record<Seat, string>;
  /** The seats that also order in advance. */
  advance?: readonly Seat[];
  /** Called at the start and after every move, also a forced one. */
  afterMove?: (referee: Referee<G>) => void;
  /** Called at each stop for answers, before anybody writes. */
  atWait?: (referee: Referee<G>) => void;
}

export interface Played<G extends Game> {
  referee: Referee<G>;
  /** Stops for answers, however many seats were asked at once. */
  waits: number;
  /** Answers played, whoever or whatever gave them. */
  decisions: number;
  /** How often each state was reached. */
  states: Record<string, number>;
}

const MOST_WAITS = 20_000;

/** Submits one bot's mail at one stop: its answer if it owes one, and under `advance` its advance orders. */
function write<G extends Game>(referee: Referee<G>, seat: Seat, { bots, advance }: SelfPlay<G>): void {
  const bot = botOf(referee.game, bots?.[seat] ?? 'random');
  const view = referee.view(seat);
  const ask = referee.owes(seat) ? referee.ask(seat) : null;
  const answering = ask && { ask, answer: bot.answer(view, ask, referee.random(`bot:${seat}`)) };
  const chair = referee.chair(seat);
  // A bot gives a whole answer, so any lines that an advance order left in the draft are dropped.
  if (answering) chair.draft = null;

  let lines: Read<SeatCommand<G>>[];
  let text = '';
  if (advance?.includes(seat)) {
    const held = {
      answering,
      queued: chair.queue.map((order) => plainAnswer(order.lines)),
      standing: chair.standing,
    };
    const ahead = bot.ahead?.(view, seat, held, referee.random(`bot-ahead:${seat}`)) ?? [];
    text = [...(answering ? [...referee.written(answering.answer), 'DONE'] : []), ...ahead].join('\n');
    lines = readSeatMail(referee.game, text, seat);
  } else {
    lines = (answering?.answer ?? []).map((order) => ({ is: 'command', command: { type: 'order', order } }));
    lines.push({ is: 'command', command: { type: 'done' } });
  }
  const results = submit(referee, { seat, lines, seen: seenNow(referee, seat) });
  const fault = results.find((result) => isFault(result) || result.is === 'skipped');
  if (!fault) return;
  const written = text || referee.written(answering?.answer ?? []).join('\n');
  throw new Error(`A line of ${seat}'s was ${fault.is} in "${referee.stop.name}": ${fault.note}\n${written}`);
}

/** Throws if a bot's line is refused, the rules throw, or the game does not end. */
export function selfPlay<G extends Game>(game: Ruleset<G>, how: SelfPlay<G>): Played<G> {
  const referee = Referee.start(game, { options: how.options, seed: how.seed, position: how.position });
  if (isRefusal(referee)) throw new Error(referee.refused);
  const states: Record<string, number> = {};
  referee.afterMove = (): void => {
    if (!referee.stop.winners) states[referee.stop.name] = (states[referee.stop.name] ?? 0) + 1;
    how.afterMove?.(referee);
  };
  referee.afterMove(referee);
  playOn(referee);

  let waits = 0;
  let lastWriter: Seat | undefined;
  while (!referee.stop.winners) {
    if (++waits > MOST_WAITS) throw new Error(`The game does not end; it is in "${referee.stop.name}".`);
    how.atWait?.(referee);
    // Every seat that would get a mail at this stop replies to it. Those that owe no answer write first.
    const asked = referee.waitingFor;
    const reports = [...referee.journal.reportTo.splice(0), ...referee.journal.interimTo.splice(0)];
    const mailed = (seat: Seat): boolean => seat === lastWriter || reports.some((to) => mayRead(to, seat));
    const invited = (how.advance ?? []).filter((seat) => !asked.includes(seat) && mailed(seat));
    for (const seat of [...invited, ...asked]) write(referee, seat, how);
    lastWriter = asked.at(-1);
  }
  return {
    referee,
    waits,
    states,
    decisions: referee.journal.moves.reduce((sum, move) => sum + move.length, 0),
  };
}
