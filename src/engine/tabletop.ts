/** What a game shows on a seat's page beside its map. All of it is built from the seat's view. */
import type { Block } from '../language/blocks.js';

/** A small picture: a whole `<svg>` element with a `viewBox`, and no `style`. It holds nothing that a user typed. */
export type Icon = string;

export interface Card {
  /** `INFO` with this name explains it. */
  name: string;
  /** Whose it is. */
  emblem?: Icon;
  /** The large number or letter in its corner. */
  value?: string;
  /** Its icons or ratings. An icon stands in for the text, and a value stands beside it. */
  marks: { text: string; icon?: Icon; value?: string }[];
  text?: string;
  /** Why it cannot be used now: "discarded". */
  spent?: string;
  /** The id of the shape on the map where it is. */
  place?: string;
}

/** Cards that lie together, such as a hand. */
export interface CardRow {
  title: string;
  cards: Card[];
}

/** How a piece is shown among the choices. */
export interface Face {
  /** Pieces of one group stand together under these words: "March to". */
  group?: string;
  /** Groups are shown in this order, lowest first, and otherwise as their pieces come. The default is 0. */
  rank?: number;
  /** In place of the piece's name. */
  label?: string;
  icon?: Icon;
  /** What choosing it means or risks, in a few words. */
  note?: string;
  card?: Card;
  /** It only spells another way what the answer says already, and is left out. */
  isRedundant?: boolean;
}

/** Something that a seat has a limited number of. */
export interface Counter {
  /** "2 stars left" */
  text: string;
  icon?: Icon;
  /** If set, the icon and this number are shown in place of the text. */
  count?: number;
}

/** One side of a fight. */
export interface Strength {
  name: string;
  emblem?: Icon;
  total: string;
  /** What the total is made of. */
  detail: string;
}

/** Fights show two sides, the attacker first. */
export interface Contest {
  title: string;
  sides: Strength[];
  note?: string;
}

/** An answer that is being built. `lines` are its whole lines so far, together with the `saved` ones. */
export interface Building<View, Ask, Order, Piece> {
  view: View;
  ask: Ask;
  saved: Order[];
  lines: Order[];
  chosen: Piece[];
  offered: Piece[];
}

/** A question that is still to come, and can be answered now. */
export interface Prospect<Ask, Order> {
  title: string;
  /** As near as it can be known now. Its decision's `next` is walked on the present view. */
  ask: Ask;
  /** Adds to a line what marks it as meant for this question, such as its auction. */
  address?(order: Order): Order;
}

/** Orders that answer no question, of which the player picks one. */
export interface Menu<Order> {
  title: string;
  /** What sending one does. */
  note: string;
  groups: { title: string; orders: Order[] }[];
}

/** The types of a game that a tabletop needs. */
interface Types {
  view: unknown;
  ask: unknown;
  order: unknown;
  standing: unknown;
  event: unknown;
}

export interface Tabletop<
  G extends Types,
  Piece,
  Answering = Building<G['view'], G['ask'], G['order'], Piece>,
> {
  /** What to tap next, in a sentence or two. With null, the page shows the words of the mail's question. */
  prompt(answering: Answering): string | null;
  /** Whether the tables, lists and remarks of the mail's question are still shown beside `prompt`. */
  keepsMailFacts?(answering: Answering): boolean;
  /** What else the player should know, where `prompt` stands in for the mail's question. */
  briefing?(answering: Answering): Block[];
  face(answering: Answering, piece: Piece): Face;
  /** What the seat has left to spend on this answer. */
  counters(answering: Answering): Counter[];
  /** The offered piece that is taken for granted to show the arrow and the strengths of a half-built answer. */
  presumed?(answering: Answering): Piece | undefined;
  /** The fight that these unsent lines would start, or else the one under way. */
  contest?(view: G['view'], seat: string, lines: G['order'][]): Contest | null;
  /** Whether a piece that has a place is chosen from the list alone, so that the map can show something else. */
  isListedOnly?(piece: Piece): boolean;
  /** The ids of the places that the map shows while none is offered. */
  lookAt(view: G['view'], seat: string, ask: G['ask'] | null): string[];
  /** Whether the event is a result that the seat has waited for. It is then also told at the top of the page. */
  isOutcome?(event: G['event'], seat: string): boolean;
  /** The seat's cards, and what is public of the others'. */
  cards(view: G['view'], seat: string): CardRow[];
  /** The cards to keep in view while this question is answered, such as the enemy's hand. */
  cardsFor?(answering: Answering): CardRow[];
  /** Whether the lines say it all, so that `Words.explain` would only repeat them. */
  needsNoReadBack?(answering: Answering): boolean;
  /** `open` is the question that the seat is asked now. No line for a prospect may answer that one. */
  ahead(view: G['view'], seat: string, open: G['ask'] | null): Prospect<G['ask'], G['order']>[];
  /** The orders of `Ruleset.anytime` that the seat can give now. */
  menus?(view: G['view'], seat: string): Menu<G['order']>[];
  /** The standing orders worth offering, each with what it does. */
  standing(view: G['view'], seat: string): { order: G['standing']; does: string }[];
}
