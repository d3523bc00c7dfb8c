/** Finds where a line names the pieces of an answer, and which of its words need no piece. */
import type { Game, Next, Piece } from '../ruleset.js';
import { bareNumbers, isSingular, oneWordAt, withCounts } from './counts.js';
import { LabelFinder } from './label-finder.js';
import { Fit, indexesIn, labelOf, type Mention } from './likeness.js';
import type { Question } from './question.js';
import { phrasesIn, type Phrases, type Vocabulary } from './vocabulary.js';
import { ANY_VERBS, isFormOf, JOINING, PREPOSITIONS, wordsOf } from './words.js';

/** Pieces of these kinds are ordinary words, which can be inflected. */
const WORD_KINDS = ['verb', 'option', 'pass', 'token', 'promotion', 'mission', 'number'];
const LOCATIONS = ['place', 'planet'];
/** Pieces of these kinds are the writer's own areas. */
const OWN_AREAS = ['area', 'origin'];
const BARRED_AFTER: Record<string, string[]> = {
  from: ['destination', 'token', 'mission', 'option', 'card', 'promotion'],
  to: ['origin'],
};

/** Any question can be declined in these words. */
const DECLINING = phrasesIn(
  'pass, skip, decline, neither, sit tight, stand pat, as they are, not bother, not want, not need, no need, not worth, not interested, do nothing, where they are, where we are, where he is, where she is',
);

export class Mentions {
  readonly words: string[];
  /** The places of the words that name a piece that was on offer somewhere. */
  readonly recognised = new Set<number>();
  readonly vocabulary: Vocabulary<Piece, Next<Game>, Game['order']>;
  /** The places of the decision's own verbs, and of all verbs. */
  readonly ownVerbs: Set<number>;
  readonly verbs: Set<number>;
  /** The places of all the words that any answer accounts for. */
  readonly neutral: Set<number>;
  /** Where the writer's own name opens or signs the line. */
  readonly ownName: number[];
  /** Whether the line has a verb that can be the whole answer. */
  readonly hasLoneVerb: boolean;
  private readonly finder: LabelFinder;
  private readonly contextPhrases: Mention[];
  private readonly offered = new Map<string, Piece>();
  private readonly named = new Map<string, Mention[]>();
  private readonly described = new Map<string, Mention[]>();

  constructor(
    readonly text: string,
    readonly question: Question,
  ) {
    const { game, decision, view, ask, saved } = question;
    const words = (this.words = wordsOf(text));
    this.vocabulary = decision.vocabulary?.(view, ask, saved) ?? { verbs: ask.kind };
    this.finder = new LabelFinder(text, words, [...game.seatNames, ...(game.words.names ?? [])]);
    this.ownVerbs = new Set(this.placesOf(phrasesIn(this.vocabulary.verbs)));
    this.verbs = new Set([...this.ownVerbs, ...this.placesOf(phrasesIn(ANY_VERBS))]);
    const { verbs, alone = phrasesIn(verbs)[0] } = this.vocabulary;
    this.hasLoneVerb = this.placesOf(phrasesIn(alone)).length > 0;
    const contexts = phrasesIn(this.vocabulary.context);
    this.contextPhrases = this.mentionsOf(contexts).filter(({ start, end }) => end > start + 1);
    const context = [...this.placesOf(contexts), ...contexts.flatMap((name) => this.placesOfShortened(name))];
    this.ownName = this.placesOf(this.seatLabels(ask.seat)).filter((at) => at < 2 || at === words.length - 1);
    const joining = [...words.keys()].filter((at) => this.joins(at));
    this.neutral = new Set([...this.verbs, ...context, ...this.ownName, ...joining]);
  }

  private mentionsOf(phrases: string[]): Mention[] {
    return phrases
      .flatMap((phrase) => this.finder.find(phrase, 'inflected'))
      .filter(({ fit }) => fit === Fit.alias);
  }

  /** The places of the words that spell one of the phrases. */
  private placesOf(phrases: string[]): number[] {
    return this.mentionsOf(phrases).flatMap(indexesIn);
  }

  /** The places of the words that describe a chosen piece, without any of the words in `taken`. */
  placesAbout(piece: Piece, chosen: Piece[], taken: ReadonlySet<number>): number[] {
    const phrases = this.vocabulary.about?.(piece, chosen) ?? '';
    const mentions = this.described.get(phrases) ?? this.mentionsOf(phrasesIn(phrases));
    this.described.set(phrases, mentions);
    return mentions.map(indexesIn).flatMap((places) => (places.some((at) => taken.has(at)) ? [] : places));
  }

  /** The places of the words that are short for this text, if it is one of the game's names. */
  private placesOfShortened(name: string): number[] {
    if (!this.isProperName({ id: name, name })) return [];
    return this.finder
      .find(name, 'name')
      .filter((mention) => !this.weighedAgainstOtherNames(mention).isDoubtful)
      .flatMap(indexesIn);
  }

  /** The places of other seats' names. A seat that the writer answers for is part of the context, and does not count. */
  placesOfOtherSeats(): number[] {
    const others = this.question.game.seatNames.filter(({ id }) => id !== this.question.ask.seat);
    const context = this.placesOf(phrasesIn(this.vocabulary.context));
    return this.placesOf(others.flatMap(({ id }) => this.seatLabels(id))).filter(
      (at) => !context.includes(at),
    );
  }

  /** Whether the line opens with another seat's name, as in "Tyrell attacks Lannisport". */
  opensWithOtherSeat(): boolean {
    return this.placesOfOtherSeats().includes(0);
  }

  isVerb(word: string): boolean {
    return phrasesIn(this.vocabulary.verbs).some((verb) => isFormOf(word, verb));
  }

  isProperName({ name }: Piece): boolean {
    return this.finder.hasName(name);
  }

  /** Whether the word spells one of the game's names, or a word of one. */
  isPartOfName(at: number): boolean {
    const word = this.words[at] ?? '';
    return this.finder.bestFit([word]) <= Fit.shortened && word.length > 3;
  }

  /** Whether the word is a name or a number. A short name counts only if it was on offer: "Jin", but not "ran". */
  isDetail(at: number): boolean {
    const word = this.words[at] ?? '';
    const isShortName =
      this.recognised.has(at) &&
      [...this.offered.values()].some(
        ({ kind, name }) => kind === 'character' && labelOf(name).words.includes(word),
      );
    return /\d/.test(word) || this.isPartOfName(at) || isShortName;
  }

  /** Whether the words stand for one of the game's proper names. */
  isName(typed: string[]): boolean {
    return this.finder.isName(typed);
  }

  /** Whether the word is part of the name of a piece that was on offer, and that the path does not take. */
  isInNameOfOther(at: number, path: string[]): boolean {
    const holders = [...this.offered.values()].filter(({ name }) =>
      labelOf(name).words.includes(this.words[at] ?? ''),
    );
    return holders.length > 0 && holders.every(({ id }) => !path.includes(id));
  }

  /** Where the line names the piece. `path` holds the ids of the pieces before it. */
  of(piece: Piece, path: string[]): Mention[] {
    const aliases = this.vocabulary.aliases?.(piece, path) ?? '';
    const key = [piece.kind, piece.id, piece.name, piece.aliases, aliases].join('\n');
    const namings = this.named.get(key) ?? this.namings(piece, aliases);
    this.named.set(key, namings);
    const mentions = [...namings, ...this.ellipses(piece, path), ...this.references(piece, namings)];
    this.offered.set(piece.id, piece);
    for (const at of mentions.flatMap(indexesIn)) this.recognised.add(at);
    return mentions;
  }

  /** Where a bare number stands for the piece, whose name came earlier. */
  private ellipses(piece: Piece, path: string[]): Mention[] {
    const implied = (this.vocabulary.impliedAt?.(piece, this.words) ?? []).map((at) => oneWordAt(at));
    // Only the new clause's origin and destination lie between the two.
    const isCountedAgain = this.vocabulary.counted?.includes(piece.kind ?? '') && path.at(-3) === piece.id;
    return isCountedAgain ? [...implied, ...bareNumbers(this.words)] : implied;
  }

  /** "There" stands for the place that was named last. */
  private references({ kind = '' }: Piece, namings: Mention[]): Mention[] {
    if (!LOCATIONS.includes(kind)) return [];
    const followsDirectly = ({ end, isDoubtful }: Mention, there: number): boolean =>
      !isDoubtful &&
      end <= there &&
      !indexesIn({ start: end, end: there }).some((at) => this.isName(this.words.slice(at, at + 1)));
    return this.words.flatMap((word, at) =>
      word === 'there' && namings.some((naming) => followsDirectly(naming, at)) ? oneWordAt(at) : [],
    );
  }

  private namings(piece: Piece, aliases: Phrases): Mention[] {
    const kind = piece.kind ?? '';
    const style = WORD_KINDS.includes(kind) ? 'inflected' : 'plain';
    const isProper = this.isProperName(piece);
    const own = [
      ...this.finder.find(piece.name, isProper ? 'name' : style),
      ...(piece.aliases ?? []).flatMap((alias) => this.finder.find(alias, style)),
    ];
    const all = [
      ...own.map((mention) =>
        isProper && !this.isOwnAreaInShort(mention, piece) ? this.weighedAgainstOtherNames(mention) : mention,
      ),
      ...this.furtherLabels(piece, aliases)
        .flatMap((label) => this.finder.find(label, style))
        .filter((mention) => kind !== 'area' || !this.standsByName(mention)),
    ];
    const best = all
      .filter((mention) => !this.isBarred(mention, kind))
      .filter((mention) => !this.isCountOfNextWord(mention) && !this.finder.isInsideName(mention))
      .toSorted(
        (a, b) =>
          Number(a.isDoubtful) - Number(b.isDoubtful) || a.fit - b.fit || Number(!b.gap) - Number(!a.gap),
      )
      .filter((a, at, sorted) => sorted.findIndex((b) => a.start === b.start && a.end === b.end) === at);
    // "Jon Kidu" is one mention and not two. But the "M" of "Searoad M 0" need not be part of the name.
    const isInside = (a: Mention, b: Mention): boolean =>
      a !== b && !b.gap && b.start <= a.start && a.end <= b.end && this.hasWholeWords(b, piece);
    const longest = best.filter((a) => !best.some((b) => isInside(a, b)));
    const isCounted = this.vocabulary.counted?.includes(kind);
    if (isCounted) return longest.flatMap((mention) => withCounts(this, mention));
    const isSeveral = Number(/^\d+(?= )/.exec(piece.name)?.[0]) > 1;
    return longest.filter((mention) => !(isSeveral && isSingular(this, mention)));
  }

  private isBarred({ start, end, fit }: Mention, kind: string): boolean {
    const before = this.words[start - 1] ?? '';
    const isDenied = ['no', 'not'].includes(before) && this.neutral.has(start - 1);
    // One of the decision's own words is not short for another: "attack" is not "attacker".
    const isOtherWord = fit > Fit.alias && end === start + 1 && this.ownVerbs.has(start);
    // A bare "pass" is not short for Prince's Pass.
    const isBarePass = kind !== 'pass' && fit > Fit.alias && this.words.join() === 'pass';
    // The "no" of "no assault" does not decline the attack.
    const isInPhrase = (phrase: Mention): boolean =>
      phrase.start <= start && end <= phrase.end && phrase.end - phrase.start > end - start;
    const declinesPart = kind === 'pass' && this.contextPhrases.some(isInPhrase);
    return (
      isDenied || isOtherWord || isBarePass || declinesPart || (BARRED_AFTER[before]?.includes(kind) ?? false)
    );
  }

  private hasWholeWords(mention: Mention, { name }: Piece): boolean {
    const { words } = labelOf(name);
    return mention.fit <= Fit.alias || indexesIn(mention).every((at) => words.includes(this.words[at] ?? ''));
  }

  /** "The ship" may stand for its area, but not in "the ship in Pyke" or "the Pyke ship". */
  private standsByName({ start, end }: Mention): boolean {
    const isPlaced = /^(?:in|at|on|from)$/.test(this.words[end] ?? '');
    return isPlaced || this.isPartOfName(start - 1);
  }

  private furtherLabels(piece: Piece, aliases: Phrases): string[] {
    const declined = phrasesIn(this.vocabulary.declined).flatMap((verb) => [`no ${verb}`, `not ${verb}`]);
    return [
      ...phrasesIn(aliases),
      ...(piece.kind === 'pass' ? [...DECLINING, ...declined] : []),
      ...(piece.id === this.question.ask.seat ? ['me', 'own side'] : []),
    ];
  }

  private seatLabels(seat: string): string[] {
    const named = this.question.game.seatNames.find(({ id }) => id === seat);
    return named ? [named.name, ...(named.aliases ?? [])] : [];
  }

  /** A preposition needs a word after it: "hold on" is not "hold". And "is" needs a verb: "my bid is 2". */
  private joins(at: number): boolean {
    const word = this.words[at] ?? '';
    if (PREPOSITIONS.has(word)) return !/^[,;]?$/.test(this.words[at + 1] ?? '');
    // "First" says only which answer comes first.
    return word === 'is' ? this.verbs.size > 0 : JOINING.has(word) || word === 'first';
  }

  /** In "all militia" and "both patrols", the first word is a count and not the whole team. */
  private isCountOfNextWord({ start, end }: Mention): boolean {
    const isCount = end === start + 1 && /^(?:all|\d+)$/.test(this.words[start] ?? '');
    return (
      isCount && this.vocabulary.counted !== undefined && end < this.words.length && !this.neutral.has(end)
    );
  }

  /** Whoever holds Blackwater Bay means it by "Blackwater". If he holds both, the whole name fits better. */
  private isOwnAreaInShort(mention: Mention, piece: Piece): boolean {
    return OWN_AREAS.includes(piece.kind ?? '') && this.hasWholeWords(mention, piece);
  }

  /** "KL" is King's Landing even where only Karhold is legal. */
  private weighedAgainstOtherNames(mention: Mention): Mention {
    const typed = this.words.slice(mention.start, mention.end);
    const isOutdone = mention.fit > Fit.name && this.finder.bestFit(typed) < mention.fit;
    return isOutdone ? { ...mention, isDoubtful: true } : mention;
  }
}
