/** Tells whether the words round an order leave it as it is. Where they may not, the order is only offered. */
import type { Piece } from '../ruleset.js';
import type { Joint } from './fragments.js';
import { labelOf, type Mention } from './likeness.js';
import { Mentions } from './mentions.js';
import type { Question } from './question.js';
import type { Found } from './reading.js';
import { noteOn, singular } from './shown-words.js';
import { HEDGES, isEveryday, QUESTION_OPENING, wordsOf } from './words.js';

/** Words of a line that belong to no order. */
export interface Remark {
  text: string;
  /** How it hangs on the order. */
  joint: Joint;
  leadsIn: boolean;
  /** An exclamation mark stands before it. */
  followsOutcry: boolean;
  /** It ends in a colon, and so may hold for all that follows. */
  isCaption: boolean;
}

const anyOf = (...patterns: string[]): RegExp => new RegExp(`\\b(?:${patterns.join('|')})\\b`, 'i');

const COURTESY = anyOf(
  '(?:hi|hello|hey|dear|morning|evening|afternoon)(?: \\w+)?',
  "sorry (?:for|about) [\\w' ]{1,30}|(?:sorry|thanks|thank you|cheers|ta|regards|best)(?:,? \\w+)?$",
  "(?:yes,? )?(?:i know )?(?:it'?s )?\\d+ (?:v|vs|against) \\d+",
  '(?:going|go) for (?:the )?(?:win|castle(?: number)? \\w+)|split(?: them| the (?:\\w+ )?(?:two|three|pair|group|team)(?: on \\w+(?: \\w+)?)?)?(?: up(?: on \\w+)?)?(?=\\W*$)|split up the [\\w ]{1,20}$|nothing to lose|good (?:luck|game)(?: \\w+)?|gg|no preference|last (?:turn|round|chance)(?=,? so|$)|why not|wish me luck|fingers crossed|nothing personal|here goes(?: nothing)?|see you(?: \\w+)?',
);
/** The order may be a condition's, a joke, somebody else's, or advice to somebody else. */
const CASTS_DOUBT = anyOf(
  'if|unless|when|whenever|once|until|provided|assuming|depend\\w*|either(?! way)|or|otherwise|except|instead|though|although|however',
  'maybe|perhaps|probably|possibly|unsure|undecided|deciding|wonder\\w*|consider\\w*|thinking|imagine|suppose|hypothetical\\w*|example|theory',
  'feels?|tough|cancel (?:the|that|it|my)|typo|kidding|joking|jk|joke|sarcas\\w*|ignore|disregard|never ?mind|scratch|forget|wait|hold on|hang on|mean|meant|psych',
  "you|your|yours|you'?re|you'?ll|you'?d|u|ur|says?|said|told|tells?|wrote|reads?|quote|i did|suggest\\w*|advi[cs]e\\w*|tip|hint|rumou?r|heard|asked|asks|wants",
  'plans?|planning|ideas?|options?|guess\\w*|predict\\w*|bet|offer|propos\\w*|note|reminder|draft|test\\w*|dream\\w*',
);
const OTHER_TIME = anyOf(
  'next|later|tomorrow|tonight|soon|eventually|someday|future|earlier|ago|yesterday|previous\\w*|usually|normally|always',
  'last (?:round|turn|time|game|battle|week|year)|other game|(?:round|turn) \\d+',
);
const NEGATION = anyOf("no|not|never|nope|nah|\\w+n't|dont|wont|cant|leave [\\w' ]+ alone");
/** With a negation, these take an order back. */
const OF_THE_ORDER = anyOf(
  'really|serious\\w*|sure|certain|yet|final|decided|ready|happening|chance|way|that|this(?! one)|do it',
);
/** A remark that judges what stands before it, as in "attack Riverrun, bold move" or "that was my mistake". */
const LOOKS_BACK =
  /^\W*(?:(?:that|which|it|this)(?:'?d\b| (?:was|would|could|might|sounds|seems|looks)\b)|(?:what an?|such an?|how|wow|nice|bold|brave|bad|good|great|clever|well played|ouch|typical|classic|of all|really)\b)/i;
const THIRD_PERSON = anyOf("he|she|they|he'?s|she'?s|they'?re");
const WHAT_FOLLOWS = /^(?:(?:he|she|it) (?!has|is|was|needs|deserves)\w+s|(?:i|we|they) (?:lose|die|win))\b/i;
const PART_OF_AN_ARMY = anyOf(
  'leav(?:e|ing)|keep\\w*|stay\\w*|guard\\w*|behind|home|half|only|some|split\\w*',
);
const FIRST_PERSON = /^\W*(?:i|we|i'?(?:ll|m|ve|d)|we'?(?:ll|re|ve))\b/i;
/** A whole statement has one of these. Without one, the words may be a part of the order that was not understood. */
const STATEMENT = anyOf("i|we|he|she|they|it|is|are|was|will|has|have|lets?|can|\\w+'(?:ll|m|ve|d|re|s)");
/** Says what the order leaves out, as it would without these words. */
const STAYING =
  /^(?:(?:the|my|all) )*(?:troops|units|characters|army|ships|others?|other \w+|rest|one|two) (?:can |will )?(?:stay|remain|hold|stand back)/i;
const MOVERS = ['unit', 'units', 'character', 'characters'];
const KEEPING = anyOf('keep|keeping|save|saving');
/** After a bare name, a remark that opens so gives the reason for choosing it. Others may only muse on it. */
const GIVES_REASON =
  /^\W*(?:(?:i|we) (?:really )?(?:want|need|like|hope)|(?:i'?m )?(?:saving|keeping|hoping)|might as well|why not|in case|just in case|no (?:contest|choice|question|doubt)|not much (?:of a )?choice|(?:i )?don'?t (?:mind|want to lose)|can'?t (?:afford|risk|let))\b|\b(?:should|ought to|will do|is mine|can pay)\b/i;
/** The writer tells how things stand with him. */
const GROUND =
  /^\W*(?:i|we)(?:'?m| am|'re| are| need| promised| swore| agreed|'?ve| have| can'?t)\b|^\W*(?:bad odds|too risky)\W*$/i;
/** Such an opening sets a scene, or speaks to somebody: "with luck", "worst case", "mark my words". */
const SETS_SCENE =
  /^\W*(?:with|without|in|given|after|by|come|at (?:some|best|worst))\b|\b(?:case|day|ideally|hopefully|my words|me|us)\b/i;
/** Pieces of these kinds have everyday names, such as "nothing" and "keep". */
const EVERYDAY_KINDS = ['pass', 'verb', 'option'];
/** At the end of a line, the name of such a piece may be a signature. */
const SIGNING_KINDS = ['card', 'house', 'character', 'number'];

export const withoutCourtesy = (text: string): string =>
  text.replace(/[\s.!,]+$/, '').replace(new RegExp(COURTESY, 'gi'), '');

export const isCourtesy = (text: string): boolean => wordsOf(withoutCourtesy(text)).length === 0;

/** Whether the order after this remark is not the writer's own for now. */
function framesOrder({ text, joint }: Remark, line: Mentions, order: string, found: Found): boolean {
  const isAboutOthers = THIRD_PERSON.test(text) || line.opensWithOtherSeat();
  const isOwnOrder = FIRST_PERSON.test(order);
  const isGround = KEEPING.test(text) || (joint === 'so' && !/\b(?:next|later)\b/i.test(text));
  if (OTHER_TIME.test(text) && !isGround && !(isOwnOrder && joint === 'sentence')) return true;
  const isStatement = KEEPING.test(text) || STATEMENT.test(text) || NEGATION.test(text);
  const isAddress = line.placesOfOtherSeats().length > 0 || !text.trim().includes(' ');
  const standsAlone =
    joint !== 'comma' || isStatement || !(SETS_SCENE.test(text.replace(/for me/i, '')) || isAddress);
  if (!standsAlone) return true;
  if (isOwnOrder || (joint === 'and' && /^\W*(?:i|we)'?ll\b/i.test(text))) return false;
  if (isAboutOthers && joint !== 'so' && !found.hasVerb) return true;
  const opensInflected = /^\W*\w+(?:ing|s)\b/i.test(order) && line.isVerb(wordsOf(order)[0] ?? '');
  if (joint === 'sentence') return opensInflected && isAboutOthers;
  return opensInflected || joint === 'and';
}

function takesOrderBack({ text, joint }: Remark, line: Mentions, order: string, { chosen }: Found): boolean {
  // "Attack Riverrun and I am dead" and "I play Robb, he plays Tywin" suppose the order.
  const supposesOrder =
    (joint === 'and' && !NEGATION.test(text) && !KEEPING.test(text)) ||
    (joint === 'comma' && WHAT_FOLLOWS.test(text) && chosen.at(-1)?.kind !== 'pass');
  if (supposesOrder || joint === 'but' || LOOKS_BACK.test(text) || /\bactually\b/i.test(text)) return true;
  if (
    OTHER_TIME.test(text) &&
    !(joint === 'reason' && KEEPING.test(order)) &&
    (!/\b(?:i|we|saving|keeping)\b/i.test(text) || /\bdo (?:it|that|so)\b/i.test(text))
  )
    return true;
  if (/^\W*(?:(?:no\W+)?the other|plus)\b/i.test(text)) return true;
  const isShortDenial = line.words.length < 2;
  return NEGATION.test(text) && (isShortDenial || OF_THE_ORDER.test(text));
}

/** Whether the remark speaks of a piece that the answer could have had. To rule one out changes nothing. */
function namesRival(
  { text, leadsIn }: Remark,
  line: Mentions,
  { chosen, passedOver, isClosed, isDraft }: Found,
): boolean {
  const isNamed = ({ piece, path }: { piece: Piece; path: string[] }): boolean =>
    line
      .of(piece, path)
      .some(
        ({ start, end }) => piece.kind === 'house' || end > start + 1 || !isEveryday(line.words[start] ?? ''),
      );
  const rivals = passedOver.filter(isNamed).map(({ piece }) => piece);
  const isEverydayKind = ({ kind = '' }: Piece): boolean => EVERYDAY_KINDS.includes(kind);
  const isRuledOut = (piece: Piece): boolean =>
    (NEGATION.test(text) || (isClosed && KEEPING.test(text))) &&
    (isEverydayKind(piece) || chosen.some(({ kind }) => kind === piece.kind));
  const mayBeSlight = isClosed || leadsIn;
  // A remark that opens with another choice orders it, however everyday the word is: "no swap, show the card".
  const opensRemark = (rival: Piece): boolean =>
    passedOver.some(
      ({ piece, path }) => piece === rival && line.of(piece, path).some(({ start }) => start === 0),
    );
  const isSlight = (piece: Piece): boolean =>
    mayBeSlight && isEverydayKind(piece) && ((leadsIn && !isDraft) || !opensRemark(piece));
  // "I want that sword" names a track, but a track is no rival to a bid.
  const isStatement = STATEMENT.test(text) || /^\w+ing\b/i.test(text);
  const isBeside = (piece: Piece): boolean =>
    isClosed &&
    isStatement &&
    !isEverydayKind(piece) &&
    chosen.at(-1)?.kind === 'number' &&
    piece.kind !== 'number';
  return rivals.some((piece) => !isRuledOut(piece) && !isSlight(piece) && !isBeside(piece));
}

/** "Not Mitrith", "no cover" and "leave the wild alone" say no more than the answer does without them. */
function rulesOutRival(line: Mentions, { chosen, passedOver }: Found): boolean {
  const { words } = line;
  const isLeftAlone = words[0] === 'leave' && words.at(-1) === 'alone';
  const isRest = ({ start, end, isDoubtful }: Mention): boolean =>
    start === 1 && end === words.length - Number(isLeftAlone) && !isDoubtful;
  const mayGoUnsaid = ({ kind }: Piece): boolean =>
    // "2, no 3" corrects the answer, where "2, not 3" confirms it.
    kind === 'option' || (words[0] !== 'no' && chosen.some((piece) => piece.kind === kind));
  if (!isLeftAlone && words[0] !== 'no' && words[0] !== 'not') return false;
  if (chosen.some((piece) => line.of(piece, []).length > 0)) return false;
  return passedOver.some(({ piece, path }) => mayGoUnsaid(piece) && line.of(piece, path).some(isRest));
}

/** Whether the remark may be a further part of the order, in words that the reader does not know. */
function mayGoOnOrder({ text, joint }: Remark, line: Mentions, { passedOver, isClosed }: Found): boolean {
  const hasDetail = line.words.some((word, at) => /\d/.test(word) || line.isPartOfName(at));
  const isPlace =
    joint === 'reason' &&
    ((line.words.length < 3 && (line.words[0] === 'to' || hasDetail)) || line.isPartOfName(1));
  // A bare "Seagard after" may be the answer for a later turn.
  const isBarePlace =
    joint !== 'reason' &&
    line.isPartOfName(0) &&
    !/\b(?:is|are|was|will)\b/i.test(text) &&
    line.words.length < 4;
  if (isBarePlace) return true;
  if (isClosed) return isPlace && line.words[0] === 'to' && hasDetail;
  if (isPlace) return true;
  if (joint === 'reason') return false;
  const labelWords = passedOver
    .filter(({ piece }) => !line.isProperName(piece))
    .flatMap(({ piece }) => labelOf(piece.name).words);
  const soundsLikeOrder = line.words.some(
    (word, at) =>
      line.ownVerbs.has(at) || /\d/.test(word) || (labelWords.includes(word) && !isEveryday(word)),
  );
  if ((FIRST_PERSON.test(text) && OTHER_TIME.test(text)) || line.words[0] === 'no') return false;
  if (/^(?:he|she) (?:can take it|needs|deserves|has|is)\b/i.test(text) && !/\d/.test(text)) return false;
  return (
    soundsLikeOrder ||
    PART_OF_AN_ARMY.test(text) ||
    (joint !== 'sentence' && !STATEMENT.test(text) && !NEGATION.test(text))
  );
}

/** "Round 5 orders for Stark" only repeats the question's title. */
function isHeading({ decision, view, ask }: Question, { words }: Mentions): boolean {
  const title = wordsOf(`${decision.title(view, ask)} ${ask.seat}`);
  return words.length > 1 && words.every((word) => title.includes(word));
}

/** In "Garlan, 2 swords", the remark only repeats the note that is shown beside that answer. */
function repeatsNote(question: Question, { words }: Mentions, { answer, isClosed }: Found): boolean {
  const note = wordsOf(noteOn(question, answer)).map(singular);
  return isClosed && words.length > 1 && words.every((word) => note.includes(singular(word)));
}

/** Whether a remark before the order may be an order too, in words that the reader does not know. */
function mayBeAnotherOrder(line: Mentions, { isDraft, isClosed }: Found): boolean {
  if (NEGATION.test(line.text)) return false;
  // "Search with both" asks for more than the "units first" that follows it.
  if (!isDraft)
    return !isClosed && line.ownVerbs.has(0) && line.words.some((word) => /^(?:\d|all)$/.test(word));
  const opensWithName =
    line.isPartOfName(0) && !line.opensWithOtherSeat() && !line.words.slice(0, 4).includes('is');
  return (
    ((line.ownVerbs.has(0) || (line.ownVerbs.has(1) && !STATEMENT.test(line.text)) || opensWithName) &&
      line.words.length > 2) ||
    /\d/.test(line.text) ||
    line.words.includes('*')
  );
}

/** A bare name or "yes" beside other words may be part of them. It is an answer if it comes first and says it all. */
function leavesBareAnswer(
  { text, joint, leadsIn, followsOutcry }: Remark,
  { chosen, isClosed }: Found,
): boolean {
  const kind = chosen.at(-1)?.kind ?? '';
  const mayBeSignature = SIGNING_KINDS.includes(kind) && !(kind === 'number' && GIVES_REASON.test(text));
  if (!leadsIn && joint === 'so') return isClosed && kind !== 'house' && /\b(?:i|my|we|our)\b/i.test(text);
  if (leadsIn) return joint === 'so' || (joint === 'sentence' && isClosed && !mayBeSignature);
  if (joint === 'reason')
    return /^(?:because|since|cos|as|before|in case|to (?!the)\w+ \w+|for (?:the|his|her))\b/i.test(text);
  // A house's name before other words is mostly whom they are said to, and "Two knights!" is a complaint.
  const isOutcry = followsOutcry && !EVERYDAY_KINDS.includes(kind);
  return (
    isClosed && kind !== 'house' && !isOutcry && (GIVES_REASON.test(text) || EVERYDAY_KINDS.includes(kind))
  );
}

/** "I promised to leave Kingswood alone" gives the reason for a pass. It names an area, but orders nothing. */
function explainsPass({ text, words, verbs }: Mentions, { chosen, isTerse }: Found): boolean {
  const isPass = chosen.at(-1)?.kind === 'pass' && !isTerse;
  const mayOrder = verbs.size > 0 || words.some((word) => HEDGES.has(word) && word !== 'id');
  return isPass && !mayOrder && GROUND.test(text) && !OTHER_TIME.test(text);
}

export function isHarmless(question: Question, remark: Remark, order: string, found: Found): boolean {
  const isOutburst =
    remark.leadsIn && !found.isTerse && /\d|\w \w/.test(remark.text) && !QUESTION_OPENING.test(remark.text);
  if (remark.text.includes('?') && !isOutburst) return false;
  const text = withoutCourtesy(remark.text);
  const line = new Mentions(text, question);
  const rest = { ...remark, text };
  if (!remark.leadsIn && /\bhmm+\b/i.test(text)) return false;
  // In "Sorry, Greyjoy" the name is whom it is said to.
  if (line.words.length === 0) return !(remark.leadsIn && found.isTerse && remark.joint === 'comma');
  // "Probably losing anyway, so …" is in no doubt about the order.
  const isOwnNext = remark.joint === 'sentence' && THIRD_PERSON.test(text) && FIRST_PERSON.test(order);
  const mayHedge = remark.leadsIn && (remark.joint === 'so' || isOwnNext);
  if (CASTS_DOUBT.test(mayHedge ? text.replace(/probably|maybe/i, '') : text)) return false;
  if (!remark.leadsIn && remark.joint === 'comma' && QUESTION_OPENING.test(text)) return false;
  if (rulesOutRival(line, found) || (remark.leadsIn && isHeading(question, line))) return true;
  if (!remark.leadsIn && repeatsNote(question, line, found)) return true;
  if (remark.isCaption && !found.isClosed && line.neutral.size < line.words.length) return false;
  // What "the rest" is depends on the names in the remark.
  if (/\b(?:rest|others?|else)\b/i.test(order) && line.words.some((_, at) => line.isPartOfName(at)))
    return false;
  if (explainsPass(line, found) && remark.joint !== 'but' && remark.joint !== 'and') return true;
  // Before a march, it may be the pass of another.
  if (STAYING.test(text))
    return (!remark.leadsIn || found.isDraft) && found.chosen.some(({ kind = '' }) => MOVERS.includes(kind));
  const isGround = remark.joint === 'so' && FIRST_PERSON.test(order) && !found.isDraft;
  const isOutweighed = remark.leadsIn && (found.isClosed || isGround) && STATEMENT.test(text);
  if (!isOutweighed && namesRival(rest, line, found)) return false;
  if (found.isTerse && !leavesBareAnswer(rest, found)) return false;
  // "Copy that, but Pyke raids" changes something that was not understood.
  if (remark.leadsIn && remark.joint === 'but' && found.isDraft && !STATEMENT.test(text)) return false;
  if (remark.leadsIn && mayBeAnotherOrder(line, found)) return false;
  if (remark.leadsIn) return !framesOrder(rest, line, order, found);
  return !takesOrderBack(rest, line, order, found) && !mayGoOnOrder(rest, line, found);
}
