/** `DONE`, `WAIT`, `DEFAULT`, `ALWAYS`, `CLEAR` and `SET ASK`. Each gives a sentence on what it did, or a refusal. */
import { counted, oneOf } from '../language/phrases.js';
import { isRefusal, refuse, type Refusal } from '../language/refusal.js';
import { plainAnswer } from './advance-orders.js';
import { answerByDefault, answerStanding } from './play-on.js';
import type { Referee } from './referee.js';
import type { Game, Seat } from './ruleset.js';

const NOTHING_ASKED = 'You are not being asked for anything just now.';

export function finishAnswer<G extends Game>(referee: Referee<G>, seat: Seat): string | Refusal {
  const ask = referee.ask(seat);
  if (!ask) return refuse(NOTHING_ASKED);
  const chair = referee.chair(seat);
  if (!chair.draft?.ready) {
    const lines = chair.draft?.lines ?? [];
    const verdict = referee.decision(ask).check(referee.view(seat), ask, lines);
    if (isRefusal(verdict)) return verdict;
    if (verdict !== 'complete' && !verdict.doneEnds) return refuse(verdict.missing);
    chair.draft = { lines, ready: true, by: 'player' };
  }
  chair.waiting = false;
  return '';
}

export function holdOpen<G extends Game>(referee: Referee<G>, seat: Seat): string | Refusal {
  if (!referee.ask(seat)) return refuse(NOTHING_ASKED);
  if (referee.stop.asks.length < 2)
    return refuse('Only you are asked, so the game waits for your answer anyway.');
  referee.chair(seat).waiting = true;
  return 'The step stays open until its deadline, or until you write DONE.';
}

export function takeDefault<G extends Game>(referee: Referee<G>, seat: Seat): string | Refusal {
  const [ask, chair] = [referee.ask(seat), referee.chair(seat)];
  if (!ask) return refuse(NOTHING_ASKED);
  if (chair.draft?.ready) return 'Your answer is already in, and stands. Write CLEAR first to drop it.';
  chair.draft = answerByDefault(referee, ask);
  return `That is: ${referee.written(chair.draft.lines).join('; ') || 'nothing'}.`;
}

export function keepStanding<G extends Game>(
  referee: Referee<G>,
  seat: Seat,
  standing: G['standing'],
): string {
  const { advance } = referee.game;
  const [ask, chair] = [referee.ask(seat), referee.chair(seat)];
  const topic = advance.standingTopic(standing);
  chair.standing = [...chair.standing.filter((old) => advance.standingTopic(old) !== topic), standing];
  const hasBegunAnswer = chair.draft !== null && (chair.draft.ready || chair.draft.lines.length > 0);
  if (ask && !hasBegunAnswer) chair.draft = answerStanding(referee, ask) ?? chair.draft;
  return 'It stands until you replace it or write CLEAR ALWAYS.';
}

export function clearSaved<G extends Game>(referee: Referee<G>, seat: Seat, what: string): string | Refusal {
  const chair = referee.chair(seat);
  if (what === 'always') return `Withdrew ${counted(chair.standing.splice(0).length, 'standing order')}.`;
  const named = what === '' || what === 'all' ? (): boolean => true : referee.game.words.clears(what);
  if (isRefusal(named)) return named;

  const drafted = chair.draft?.by === 'rules' ? [] : (chair.draft?.lines ?? []);
  const kept = drafted.filter((order) => !named(order));
  let count = drafted.length - kept.length;
  if (count > 0) {
    const ask = referee.ask(seat);
    chair.draft = { lines: ask && referee.decision(ask).draft ? kept : [], ready: false, by: 'player' };
  } else if (what === '' && chair.draft?.by !== 'rules') chair.draft = null;
  // If one line of an advance order is withdrawn, all its lines are.
  const withdrawn = chair.queue.filter(({ lines }) => plainAnswer(lines).some(named));
  chair.queue = chair.queue.filter((order) => !withdrawn.includes(order));
  count += withdrawn.flatMap(({ lines }) => lines).length;
  return count > 0 ? `Withdrew ${counted(count, 'line')}.` : 'There was nothing to withdraw.';
}

export function setAsk<G extends Game>(
  referee: Referee<G>,
  seat: Seat,
  kind: string,
  on: boolean,
): string | Refusal {
  const { askable = [] } = referee.game;
  if (!askable.includes(kind)) {
    const forms = askable.map((word) => `SET ASK ${word.toUpperCase()}`);
    return refuse(forms.length > 0 ? `This game knows only ${oneOf(forms)}.` : 'This game has no SET ASK.');
  }
  const chair = referee.chair(seat);
  chair.insists = [...chair.insists.filter((other) => other !== kind), ...(on ? [kind] : [])];
  return on ? 'You will be asked.' : 'The judge settles it when there is only one sensible answer.';
}

/** `SET STRICT` is its writer's wish for all his games, so whoever hands in his mails keeps it. */
export const strictnessText = (on: boolean): string =>
  on
    ? 'Only exact lines are played at once. The judge offers its reading of any other, and waits for your YES.'
    : 'The judge plays a line whose meaning is sure, and tells you how it read it.';
