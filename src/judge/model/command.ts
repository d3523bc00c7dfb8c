/** Parsed commands, with their names and values checked. They are plain JSON, so that a ticket can hold them. */
import type { Options, Seat } from '../../engine/ruleset.js';
import type { SeatCommand } from '../../engine/seat-lines.js';
import type { Read } from '../../language/lines.js';
import type { League, Power, PressPointer } from './match.js';

/** Who wrote a piece of press: his seat or "master", and his index among the match's members. */
export interface Author {
  party: string;
  member: number;
  /** His press was for the master of an anonymous game, whose reply must not give away which seat he plays. */
  wroteToMaster?: boolean;
}

export type Vote = { what: 'draw' | 'pause' | 'resume' | 'yes' | 'no' } | { what: 'concede'; seat: Seat };

type Bare<Type> = Type extends string ? { type: Type } : never;

export type TableCommand =
  | Power
  | Bare<
      | 'list'
      | 'confirm'
      | 'login'
      | 'logout'
      | 'resign'
      | 'unregister'
      | 'unobserve'
      | 'unsubscribe'
      | 'map'
      | 'position'
      | 'back'
      | 'game'
      | 'seat-decline'
      | 'standin-accept'
      | 'standin-decline'
    >
  | { type: 'help'; topic: string }
  | { type: 'register'; name: string }
  | { type: 'add-address'; address: string }
  | { type: 'remove-address'; address: string }
  /** The second half of ADD ADDRESS, which the new address confirms. The grammar has no line for it. */
  | { type: 'adopt'; account: string }
  | { type: 'timezone'; zone: string }
  | { type: 'format'; format: 'text' | 'html' }
  | { type: 'away'; from: string; to: string }
  | { type: 'receipts'; receipts: 'all' | 'problems' }
  /** `by` is an address, "bot", or null for nobody. */
  | { type: 'standin'; by: string | null }
  /** `like` names the game whose kind and settings are copied. */
  | { type: 'create'; ruleset: string; like?: string }
  | { type: 'rematch'; name: string | null }
  | { type: 'seat'; address: string; seat: Seat }
  | { type: 'join'; wishes: Seat[]; password: string | null }
  | { type: 'observe'; password: string | null }
  | { type: 'status'; json: boolean }
  | { type: 'history'; round: number | null; page?: number }
  | ({ type: 'vote' } & Vote)
  | { type: 'option'; name: string; value: Options[string] }
  | { type: 'record'; name: string | null }
  | { type: 'standings'; league: string | null }
  | { type: 'league'; league: League | null }
  | { type: 'admit'; address: string; league: string | null }
  | { type: 'dismiss'; address: string; league: string | null }
  | { type: 'password'; password: string | null }
  | { type: 'invite'; addresses: string[] }
  | { type: 'start'; bots: boolean }
  | { type: 'become'; seat: Seat }
  /** `line` is in the game's own spelling. Without one, the position is attached. */
  | { type: 'correct'; line: string | null }
  /** `to` holds seats, or "all" or "master". Press is open-ended if it has no END PRESS. */
  | { type: 'press'; to: string[]; text: string; isOpenEnded?: boolean }
  | { type: 'announce'; text: string; isOpenEnded?: boolean }
  /** A plain reply to press. After "ALL:", `toAllOf` is that press, or null if its ticket does not point to it. */
  | { type: 'reply'; to: Author; text: string; toAllOf?: PressPointer | null };

export type CommandOf<Type extends TableCommand['type']> = Extract<TableCommand, { type: Type }>;

/** These commands select a game or a seat. If one fails, the lines below it must not run for another. */
export const SELECTING = new Set<string>(['create', 'join', 'observe', 'game', 'become']);
/** The topic of a wrong line that was meant as a selecting command. */
export const SELECTION = 'selection';

export type Command = { table: TableCommand } | { seat: SeatCommand };

/** One line of a mail, or one block of press, with the game that was selected for it. */
export type Item = Read<Command> & { text: string; game: string | null };

export const tableCommandOf = (item: Item): TableCommand | null =>
  item.is === 'command' && 'table' in item.command ? item.command.table : null;

export const seatCommandOf = (item: Item): SeatCommand | null =>
  item.is === 'command' && 'seat' in item.command ? item.command.seat : null;

/** `CHECK` turns its whole mail into a trial, in which nothing is played or saved. */
export const isCheck = (item: Item): boolean => seatCommandOf(item)?.type === 'check';

/** A mail after parsing. A ticket stores it while it waits for `CONFIRM`, so its fields keep their names. */
export interface ParsedMail {
  items: Item[];
  /** The attached position, for `START` or `CORRECT`. */
  files: { name: string; text: string }[];
  /** Set if the attachments give no single position: a sentence that says why. */
  attachmentFault?: string;
  date: number | null;
  arrivedAt: number;
  /** How each game stood in the judge's mail that this one answers. */
  answers: GameAsTold[];
  /** The mail answers one that the judge has no record of, so nobody knows which question it means. */
  answersUnknownMail?: boolean;
  /** Its lines may be read in the light of the question. Not so if it is not signed in, or replies to press. */
  readsLoosely?: boolean;
  /** The account whose request for a stand-in the mail answers. */
  standInFor?: string;
  /** The game whose invitation the mail answers. */
  invitedTo?: string;
  /** Set when the mail is held: the step that each game had reached by then. */
  stepsThen: Record<string, number>;
}

/** How a game stood when a mail told of it. */
export interface GameAsTold {
  game: string;
  step: number;
  /** How many mails with orders the recipient had sent. */
  heard: number;
  /** How many of the table's votes had ended. */
  motionsOver: number;
  /** The log batch after which the mail's story began. If the mail is lost, the story is told again from there. */
  readFrom?: number;
}

/** A command throws this before it has changed anything. The message is for the command's sender. */
export class Refused extends Error {}
