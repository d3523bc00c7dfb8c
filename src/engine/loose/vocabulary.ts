/** What a decision tells the reader, beside the pieces of its answers. */

/** Words or phrases, separated by commas: "play, use, go with". Verbs also count in their -s and -ing forms. */
export type Phrases = string;

/** Things that one word can stand for, as "both seas" or "the rest" does. */
export interface Collective<Piece> {
  /** What people call them. */
  nouns: Phrases;
  /** Picks them among the pieces that can come first or second. */
  includes(piece: Piece): boolean;
  /** The pieces to pick among, if they come later in a path than that. */
  among?(): Piece[];
  /** Whether "the rest" leaves this one out, because the saved lines have it. */
  isAnswered?(piece: Piece): boolean;
  /** Whether the line's words leave this one out, as "everybody to Jura" leaves out those who are there. */
  isExempt?(piece: Piece, words: string[]): boolean;
  /** How many of the things a member stands for, if not one. */
  sizeOf?(piece: Piece): number;
  /** How a member is written out, if not by its name alone. */
  spell?(piece: Piece): string;
  /** They are all that "both", "all" or "the rest" can mean without a noun. */
  isEverything?: boolean;
}

export interface Vocabulary<Piece, Next, Order = never> {
  /** The verbs in which people give this order. */
  verbs: Phrases;
  /** The verbs that can be the whole answer, if all its pieces are obvious. By default, the first of `verbs`. */
  alone?: Phrases;
  /** Other words that fit every answer, such as the area of the battle. */
  context?: Phrases;
  /** The verbs that mean the pass piece after "no" or "not". */
  declined?: Phrases;
  /** More names for a piece. `path` holds the ids of the pieces before it. */
  aliases?(piece: Piece, path: string[]): Phrases | undefined;
  /** Words that may describe a chosen piece, but do not choose it: the house that holds an area. */
  about?(piece: Piece, chosen: Piece[]): Phrases | undefined;
  collectives?: Collective<Piece>[];
  /** Kinds of piece, or ids of pieces, that may be left out. The reading is sure if only one of them fits. */
  obvious?: string[];
  /**
   * The later pieces that would show an obvious one to be meant, as those who stand in a place show the origin. If the
   * line names such a piece, the others of its kind are not tried. That keeps the search short on a large map.
   */
  shownBy?(piece: Piece): Piece[] | undefined;
  /** Kinds of piece that open an answer, and that a line may leave out if it names none of them. */
  implied?: string[];
  /** Kinds of piece that the reader offers to fill in if they are left out. */
  guessed?: string[];
  /** Kinds of piece that open a clause, such as one leg of a march. By default, the kinds that open the answer. */
  opens?: string[];
  /** Kinds of piece that belong to no clause, and may stand anywhere in the line. */
  floating?: string[];
  /** Kinds of piece that neighbouring clauses may share: the order in "defend Pyke and Seagard". */
  shared?: string[];
  /** Kinds of piece that a number repeats: "2 militia". */
  counted?: string[];
  /** Whether people who name these pieces often mean something else, so that the reading is only offered. */
  misleads?(pieces: Piece[]): boolean;
  /**
   * Whether the line's words rule out an answer that has these pieces: "each" rules out one group for all.
   * `typed` holds what was typed for each piece.
   */
  contradicts?(pieces: Piece[], words: string[], typed: string[]): boolean;
  /** The places of the words that stand for a piece only because of the words before them. */
  impliedAt?(piece: Piece, words: string[]): number[];
  /** The topics of exact orders for later that people also write, and more often, as an answer to this question. */
  mistakenTopics?: string[];
  /** Where two spellings of an answer do the same, gives one of them for both. They are then no rivals. */
  plainForm?(answer: Order[]): Order[];
  /** Whether two lines give the same order, apart from its strength. */
  areAlike?(a: Order, b: Order): boolean;
  /** Stands in for `Decision.next`, where one line may also answer the questions that follow. */
  next?(path: string[]): Next;
}

export type Role = 'obvious' | 'implied' | 'guessed' | 'floating' | 'shared';

export const hasRole = (
  vocabulary: Partial<Record<Role, string[]>>,
  role: Role,
  { id, kind }: { id: string; kind?: string },
): boolean => vocabulary[role]?.some((each) => each === kind || each === id) ?? false;

export const phrasesIn = (phrases: Phrases = ''): string[] =>
  phrases.split(',').flatMap((phrase) => phrase.trim() || []);
