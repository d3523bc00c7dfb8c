import type { Ruleset } from '../../engine/ruleset.js';
import type { SavedGame } from '../../engine/saved-game.js';
import type { Records } from '../../store/records.js';
import { Accounts } from '../accounts/accounts.js';
import type { Recipient } from '../model/account.js';
import type { JudgeConfig } from '../model/config.js';
import type { Match } from '../model/match.js';
import { MatchLog } from './log.js';
import { OpenMatch } from './open-match.js';
import { membersForm, saveMatch, type StoredForm } from './save-match.js';

interface Opened {
  match: OpenMatch;
  log: MatchLog;
  /** How the match stood in the database. */
  stored: StoredForm;
}

/** Everything that one database transaction works on: one time, and one copy of each account and match. */
export class Transaction {
  readonly now: number;
  readonly games: readonly Ruleset[];
  readonly accounts: Accounts;
  /** How many moves have been played in this transaction, over all games. */
  movesPlayed = 0;
  private readonly opened = new Map<string, Opened>();
  private readonly unknownNames = new Set<string>();

  constructor(
    readonly config: JudgeConfig,
    readonly records: Records,
  ) {
    this.now = config.clock();
    this.games = config.games;
    this.accounts = new Accounts(records);
  }

  get openMatches(): OpenMatch[] {
    return [...this.opened.values()].map(({ match }) => match);
  }

  isAdmin(to: Recipient): boolean {
    return [to, ...(to.account?.addresses ?? [])].some(({ person }) => this.config.admins.includes(person));
  }

  /** Opens a match, or gives null if there is none of that name. */
  async match(id: string): Promise<OpenMatch | null> {
    const known = this.opened.get(id);
    if (known || this.unknownNames.has(id)) return known?.match ?? null;
    const stored = await this.records.matches.find(id);
    if (!stored) {
      this.unknownNames.add(id);
      return null;
    }
    const saved = JSON.parse(stored.sitting ?? 'null') as SavedGame | null;
    return this.open(JSON.parse(stored.record) as Match, saved, stored);
  }

  /** Opens the unfinished matches in which an account has a part. */
  async matchesOf(account: string | null): Promise<OpenMatch[]> {
    const matches: OpenMatch[] = [];
    for (const id of account === null ? [] : await this.records.matches.unfinishedOf(account)) {
      matches.push((await this.match(id)) as OpenMatch);
    }
    return matches;
  }

  /** Stores a match that is new to this judge. It is stored at once, so that the next command's queries find it. */
  async addMatch(record: Match, saved: SavedGame | null): Promise<OpenMatch> {
    await this.records.matches.insert(record.id, record.ruleset, record.createdBy);
    const stored = { record: JSON.stringify(record), sitting: saved && JSON.stringify(saved) };
    const match = await this.open(record, saved, { ...stored, changedAt: this.now });
    await saveMatch(this.records, match, null);
    return match;
  }

  private async open(
    record: Match,
    saved: SavedGame | null,
    row: Omit<StoredForm, 'members'>,
  ): Promise<OpenMatch> {
    const game = this.games.find(({ id }) => id === record.ruleset);
    if (!game)
      throw new Error(`Game ${record.id} is of kind ${record.ruleset}, which this judge does not host.`);
    await this.accounts.loadWithStandIns(record.members.map(({ account }) => account));
    const stored = { ...row, members: membersForm(record) };
    const match = new OpenMatch(game, record, saved, this.now, this.accounts);
    this.opened.set(record.id, { match, log: new MatchLog(this.records, match), stored });
    return match;
  }

  logOf(match: OpenMatch): MatchLog {
    return (this.opened.get(match.id) as Opened).log;
  }

  /** Stores every match that has changed, with what was added to its log. */
  async saveMatches(): Promise<void> {
    for (const { match, log, stored } of this.opened.values()) {
      await log.save();
      await saveMatch(this.records, match, stored);
    }
  }

  /** Gives whether a limit of `most` in the time `within` leaves room for `count` more, and counts them if it does. */
  allow(subject: string, kind: string, most: number, within: number, count: number = 1): Promise<boolean> {
    return this.records.tallies.allow(subject, kind, {
      now: this.now,
      since: this.now - within,
      most,
      count,
    });
  }
}
