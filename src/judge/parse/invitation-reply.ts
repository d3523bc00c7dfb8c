/** Reads "I'm in! Lannister please", in answer to an invitation, as the JOIN that it means; likewise a refusal, and a stand-in's answer. */
import type { Seat } from '../../engine/ruleset.js';
import { gameTokens } from '../../language/tokens.js';
import type { OpenMatch } from '../matches/open-match.js';

/** The answer stands at the top. Further down, a "not" belongs to a footer and a house's name to a signature. */
const OPENING_LINES = 4;
const ACCEPTS =
  /\b(?:im in|i am in|count me in|deal me in|sign me up|yes|yeah|yep|sure|ok|okay|accept|accepted|join|play|love to|gladly|absolutely)\b/;
const DECLINES_OR_HEDGES =
  /\b(?:no|not|nope|decline|never|cant(?! wait)|cannot|wont|dont|sorry|afraid|unfortunately|pass|busy|maybe|perhaps|might|later|next|but|except|unless|only)\b/;
/** The other words that a plain acceptance is made of. */
const FILLER = new Set(
  `i im am in id ill me count deal sign up yes yeah yep sure ok okay accept accepted join play love like want would will
   to gladly absolutely happy glad great please pls thanks thank you for invite invitation hi hello as take be have give
   prefer house or and else otherwise then if possible free taken first second choice is my with can could may game`.split(
    /\s+/,
  ),
);

const wordsOf = (text: string): string[] =>
  gameTokens(text).flatMap(({ type, text: word }) => (type === 'word' || type === 'number' ? word : []));

function seatCalled(word: string, { game }: OpenMatch): Seat | undefined {
  const isCalled = (name: string): boolean => [word, word.replace(/s$/, '')].includes(name.toLowerCase());
  return game.seatNames.find(({ id, aliases = [] }) => [id, ...aliases].some(isCalled))?.id;
}

/** The seats that a sentence asks for, or null if it is no acceptance. */
function wishesIn(sentence: string, match: OpenMatch): Seat[] | null {
  const words = wordsOf(sentence.replace(match.id, ''));
  const isRealQuestion = sentence.endsWith('?') && !/\b(?:can|could|may) i\b/i.test(sentence);
  const isPlain = words.every((word) => FILLER.has(word) || seatCalled(word, match));
  const wishes = words.flatMap((word) => seatCalled(word, match) ?? []);
  const accepts = wishes.length > 0 || ACCEPTS.test(words.join(' '));
  return isPlain && accepts && !isRealQuestion ? wishes : null;
}

/** Gives the mail's lines, with one JOIN in place of those that accept the invitation. */
export function withAcceptanceAsJoin(lines: string[], match: OpenMatch): string[] {
  const opening = lines.filter((line) => line.trim() !== '').slice(0, OPENING_LINES);
  const isInDoubt = opening.some((line) => DECLINES_OR_HEDGES.test(wordsOf(line).join(' ')));
  if (isInDoubt || lines.some((line) => /^\W*(?:join|observe|game|create)\b/i.test(line))) return lines;
  const wishesOf = (line: string): Seat[][] =>
    line.split(/(?<=[.!?])\s+/).flatMap((sentence) => {
      const wishes = wishesIn(sentence.trim(), match);
      return wishes ? [wishes] : [];
    });
  const accepting = opening.filter((line) => wishesOf(line).length > 0);
  if (accepting.length === 0) return lines;
  const wishes = [...new Set(accepting.flatMap(wishesOf).flat())];
  const join = `JOIN ${match.id}${wishes.length > 0 ? ` AS ${wishes.join(', ')}` : ''}`;
  return [join, '', ...lines.filter((line) => !accepting.includes(line))];
}

/** The place of the first line that is neither empty nor a greeting. */
const answerAt = (lines: string[]): number =>
  lines.findIndex((line) => line.trim() !== '' && !/^(?:hi|hello|hey|dear)\b\W*\w*\W*$/i.test(line));

const REFUSAL =
  /\b(?:no|nope|not this time|(?:i )?decline|count me out|(?:i )?(?:cant|cannot)(?: play| make it)?)\b/g;
const COURTESY = /\b(?:sorry|thanks|thank you|but|this time)\b/g;

/** Gives the lines of a reply to an invitation, with the exact command in place of a plain no. */
export function withRefusalAsDecline(lines: string[]): string[] {
  const at = answerAt(lines);
  const text = wordsOf(lines[at] ?? '').join(' ');
  const rest = text.replace(REFUSAL, '');
  const isPlainNo = rest !== text && rest.replace(COURTESY, '').trim() === '' && !lines[at]?.includes('?');
  return isPlainNo ? lines.with(at, 'SEAT DECLINE') : lines;
}

const AGREES =
  /^(?:confirm|confirmed|agreed|of course|no problem|no worries|will do|happy to|i will|i can|i do)\b/;
const REFUSES = /^(?:sorry )?(?:no|nope|decline|i decline|i cant|cant|i cannot)\b/;
const STAND_IN_WORDS = new Set(
  'confirm confirmed agreed of course no problem worries do it stand standin help cover'.split(' '),
);

/** Gives the lines of a reply to a request for a stand-in, with the exact command in place of a plain yes or no. */
export function withAnswerAsStandIn(lines: string[]): string[] {
  const at = answerAt(lines);
  const words = wordsOf(lines[at] ?? '');
  const text = words.join(' ');
  const isPlain =
    words.every((word) => FILLER.has(word) || STAND_IN_WORDS.has(word)) && !lines[at]?.includes('?');
  const agrees = AGREES.test(text) || (ACCEPTS.test(text) && !REFUSES.test(text));
  if (isPlain && agrees) return lines.with(at, 'STANDIN ACCEPT');
  return REFUSES.test(text) && !AGREES.test(text) ? lines.with(at, 'STANDIN DECLINE') : lines;
}
