import type { Answer, Game, Piece } from '../ruleset.js';

/** How the search came to an answer. */
export interface Found {
  answer: Answer<Game>;
  chosen: Piece[];
  /** The other pieces that were on offer, each with the path to its fork. */
  passedOver: { piece: Piece; path: string[] }[];
  /** Nothing can be added to the answer, and it leaves nothing unsaid. */
  isClosed: boolean;
  /** Other parts of the line may add to it or change it, as they may in a draft. */
  isDraft: boolean;
  /** The text is one name, number or word such as "yes", with no verb. */
  isTerse: boolean;
  /** It has a verb, or names several pieces. */
  hasVerb: boolean;
}

export type Sure = Extract<Reading, { is: 'sure' }>;
export type Doubtful = Extract<Reading, { is: 'doubtful' }>;

/** What the reader makes of a line. Each reading is a list of exact lines. */
export type Reading =
  /** `isBareName`: the line is only a name or a number, as a signature is. */
  | { is: 'sure'; lines: string[]; isBareName?: boolean; found?: Found }
  /**
   * `strays`: how many of its words nothing accounts for. `unread`: the parts of the line that it leaves out.
   * `isCorrection`: it stands in place of the mail's earlier answer.
   */
  | {
      is: 'doubtful';
      readings: string[][];
      strays: number;
      unread?: string[];
      isBareName?: boolean;
      isCorrection?: boolean;
    }
  /** It is put as an order, but no legal answer fits it, or too many do. */
  | { is: 'unclear' }
  /** `namesPiece`: it speaks of something that an answer could hold. `hasVerb`: it has a verb of the decision's. */
  | { is: 'talk'; namesPiece?: boolean; hasVerb?: boolean };

/** The reading of the lines from `first` to `last`. */
export interface Passage {
  first: number;
  last: number;
  reading: Reading;
}

export const TALKING: Reading = { is: 'talk' };

/** More readings than this are not offered. */
export const MOST_READINGS = 6;

export const doubted = (reading: Reading, strays: number = 0): Reading =>
  reading.is === 'sure'
    ? { is: 'doubtful', readings: [reading.lines], strays, isBareName: reading.isBareName }
    : reading;
