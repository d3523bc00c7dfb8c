/** What one seat's page may show: that seat's view, its own orders, and what its reports tell. */
import type { Referee } from '../../engine/referee.js';
import type { Ruleset, Seat } from '../../engine/ruleset.js';
import type { Entry } from '../../engine/saved-game.js';
import type { Block } from '../../language/blocks.js';
import { capitalised } from '../../language/phrases.js';
import { gameAsTold } from '../mails/game-as-told.js';
import { deadlineText, ending } from '../mails/headline.js';
import { owedTitle } from '../mails/seat-sections.js';
import { eventsOf, mainNews } from '../mails/story.js';
import { openVote, seedSection, tableSection, waitingText } from '../mails/table-sections.js';
import type { Press } from '../model/match.js';
import type { PageMark } from '../model/page-form.js';
import type { PlayAccess } from '../pipeline/play-access.js';
import type { GameHistory, RoundStory } from '../public/game-history.js';
import { conversationsOf, type Conversation } from './conversations.js';
import { heldOrders, type HeldOrder } from './held-orders.js';
import { openQuestion, questionsAhead, type Question } from './questions.js';

interface Past {
  history: GameHistory;
  /** What has happened since the seat was last asked. */
  recent: Entry[];
  /** All the game's press, whoever may read it. */
  press: Press[];
}

export interface Heading {
  title: string;
  /** By when, or who is waited for. */
  text: string;
  owes: boolean;
  deadline: number | null;
}

export class SeatPage {
  readonly game: Ruleset;
  readonly seat: Seat;
  readonly view: unknown;
  readonly history: GameHistory;
  readonly conversations: Conversation[];
  /** The open question, also if its answer is in and may still be changed. */
  readonly question: Question | null;
  readonly story: RoundStory[];
  readonly #access: PlayAccess;
  readonly #referee: Referee;
  readonly #recent: Entry[];

  constructor(access: PlayAccess, referee: Referee, { history, recent, press }: Past) {
    const { match, member, seat } = access;
    [this.#access, this.#referee, this.#recent] = [access, referee, recent];
    [this.game, this.seat, this.view, this.history] = [match.game, seat, referee.view(seat), history];
    this.conversations = conversationsOf(match, member, seat, press);
    this.story = history.story(recent);
    this.question = match.inPlay && openQuestion(referee, seat);
  }

  /** The address that the page's link was mailed to. */
  get person(): string {
    return this.#access.ticket.person;
  }

  get table(): { id: string; seatName: string; round: number; step: number; isOver: boolean } {
    const { match } = this.#access;
    const { id, round, step, inPlay } = match;
    return { id, seatName: match.seatName(this.seat), round, step, isOver: !inPlay };
  }

  get mark(): PageMark {
    const { match, member } = this.#access;
    const { step, heard, motionsOver } = gameAsTold(match, member);
    return { step, heard, motionsOver, forms: member.forms ?? 0 };
  }

  get heading(): Heading {
    const { match, account } = this.#access;
    const { zone } = account.preferences;
    const idle = { owes: false, deadline: null };
    if (!match.inPlay) return { title: ending(match), text: '', ...idle };
    const owed = owedTitle(this.#referee, this.seat);
    if (owed === null) {
      const title = this.question?.isSealed ? 'Your answer is in' : 'You owe nothing now';
      return { title, text: waitingText(match, this.#referee, zone), ...idle };
    }
    const title = capitalised(owed);
    if (match.record.status === 'paused')
      return { title, text: 'The game is paused. Your answer is kept until it resumes.', ...idle };
    const deadline = match.record.clock?.seats[this.seat]?.deadline ?? null;
    return { title, text: `Your move${deadlineText(match, this.seat, zone)}`, owes: true, deadline };
  }

  /** The names of the seats that the step is still open for. */
  get waitingFor(): string[] {
    const { match } = this.#access;
    return (match.inPlay?.waitingFor ?? []).map((seat) => match.seatName(seat));
  }

  /** A bot or the default answers for the seat until its player writes. */
  get isAbsent(): boolean {
    const chair = this.#access.match.inPlay?.chair(this.seat);
    return Boolean(chair?.bot ?? chair?.absent);
  }

  get allowsPress(): boolean {
    return this.#access.match.record.settings.press !== 'none';
  }

  /** The seat has said `WAIT`. */
  get holdsStepOpen(): boolean {
    return this.#access.match.inPlay?.chair(this.seat).waiting === true;
  }

  /** The lines that `DEFAULT` would play, or null if nothing is owed. */
  get defaultLines(): string[] | null {
    return this.question?.isSealed === false ? this.#referee.written(this.question.byDefault()) : null;
  }

  get ahead(): Question[] {
    return this.#access.match.inPlay ? questionsAhead(this.#referee, this.seat) : [];
  }

  get held(): HeldOrder[] {
    return this.#access.match.inPlay ? heldOrders(this.#referee, this.seat) : [];
  }

  get vote(): Block[] {
    return openVote(this.#access.match, this.seat);
  }

  get news(): string | null {
    const news = mainNews(this.game, this.#recent, this.seat);
    return news && capitalised(news);
  }

  get recentEvents(): unknown[] {
    return eventsOf(this.#recent, this.seat);
  }

  /** Who plays, under which rules, and the seed's hash. */
  get particulars(): Block[] {
    const { match } = this.#access;
    return [...tableSection(match), ...seedSection(match, this.#referee)];
  }
}
