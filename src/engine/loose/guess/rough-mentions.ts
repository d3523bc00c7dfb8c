/** A line as a guess sees it: unknown words are passed over, and one word of a piece's description hints at the piece. */
import type { Piece } from '../../ruleset.js';
import { Fit, labelOf, type Mention } from '../likeness.js';
import { Mentions } from '../mentions.js';
import type { Question } from '../question.js';
import { isInQuestion, singular, textsAbout } from '../shown-words.js';
import { phrasesIn } from '../vocabulary.js';
import { EXCLUDING, isEveryday, NEGATIONS, SPARING, wordSet, wordsOf } from '../words.js';

/** With these words people say that they leave things as they are. */
const DECLINING = wordSet('leave keep stay hold alone nothing none nobody sit spare');
const MOST_HINTS = 3;

/** Whether an order means something else, or the opposite, with this word beside it. */
export const turnsRound = (word: string): boolean =>
  SPARING.has(word) || EXCLUDING.has(word) || NEGATIONS.has(word);

export class RoughMentions extends Mentions {
  private readonly hints = new Map<string, number[]>();

  /** @param exact the same line, once it has been searched word for word */
  constructor(
    private readonly exact: Mentions,
    question: Question,
  ) {
    super(exact.text, question);
    for (const at of this.words.keys()) if (!this.mayChangeAnswer(at)) this.neutral.add(at);
  }

  /** Whether an answer that ignores the word is less likely to be the one that is meant. */
  private mayChangeAnswer(at: number): boolean {
    const word = this.words[at] ?? '';
    const isDetail = this.exact.recognised.has(at) || /\d/.test(word) || this.isPartOfName(at);
    return isDetail || turnsRound(word);
  }

  /** The places of the words that occur in the piece's names, or in what the question says of it. */
  hintsAt(piece: Piece, path: string[]): number[] {
    const known = this.hints.get(piece.id);
    if (known) return known;
    const isPass = piece.kind === 'pass' || piece.id === 'nothing';
    const described = this.question.decision.draft && piece.place ? new Set() : this.wordsFor(piece, path);
    const hints = this.words.flatMap((word, at) => {
      const declines = DECLINING.has(singular(word)) || (NEGATIONS.has(word) && this.isDeclinable(at + 1));
      const describes = described.has(singular(word)) && !isEveryday(word) && !this.exact.neutral.has(at);
      return (isPass && declines) || describes ? at : [];
    });
    this.hints.set(piece.id, hints);
    return hints;
  }

  /** Whether "no" before this word can decline the question: "no attack", "no knight". */
  private isDeclinable(at: number): boolean {
    return (
      this.exact.ownVerbs.size > 0 ||
      (this.words.length === 2 && isInQuestion(this.question, this.words[at] ?? ''))
    );
  }

  private wordsFor(piece: Piece, path: string[]): Set<string> {
    const notes =
      piece.kind === 'origin' || this.question.decision.draft
        ? []
        : textsAbout(this.question, piece.name).flatMap(wordsOf);
    const aliases = [...(piece.aliases ?? []), ...phrasesIn(this.vocabulary.aliases?.(piece, path))];
    const labels = this.isProperName(piece) ? [] : [piece.name, ...aliases];
    // "Decline the special point" does not describe a line that asks for that point.
    const positive = labels
      .map((label) => labelOf(label).words)
      .filter((words) => !words.some((word) => turnsRound(word) || word === 'decline'));
    return new Set([...notes, ...positive.flat()].map(singular));
  }

  override of(piece: Piece, path: string[]): Mention[] {
    const named = super.of(piece, path);
    if (named.length > 0) return named;
    return this.hintsAt(piece, path)
      .slice(0, MOST_HINTS)
      .map((start) => ({ start, end: start + 1, fit: Fit.hinted, isDoubtful: true, times: 1 }));
  }
}
