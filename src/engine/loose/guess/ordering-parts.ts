/** Takes out of a line what cannot be the writer's order for now: questions, the past, plans and other seats' moves. */
import { isChat } from '../chat.js';
import { fragmentsOf, type Joint } from '../fragments.js';
import { Mentions } from '../mentions.js';
import type { Question } from '../question.js';
import { NAMES_A_PERSON } from '../read-answer.js';
import { isCourtesy } from '../remarks.js';
import { NEGATIONS, QUESTION_OPENING, TALK, wordSet, wordsOf } from '../words.js';

interface Clause {
  joint: Joint;
  /** With the word or sign that joins it to the clause before. */
  text: string;
  words: string[];
}

/** These words of talk also occur in orders. */
const IN_ORDERS_TOO = wordSet(
  'he she they his their has have ive got any but except without where which who after step second last yet no not nor round',
);
/** With one of these anywhere in it, a sentence gives no order for now. */
const NOT_NOW =
  /\b(?:if|unless|when|whether|either|or|later|tomorrow|tonight|yesterday|already|to follow|(?:next|last|few|every(?: single)?) (?:round|turn|time|game|week|battle|track)s?)\b/i;
/** Nor does one that tells what the writer thinks or expects, or what has happened. */
const OPINION =
  /\b(?:reckon|think\w*|expect\w*|pretty sure|probably|maybe|always|hang on|hold on|lol|regret\w*|spent|cost|came|(?<!ve )got|should have)\b|^\W*(?:poor|ha|wow|gg|oh no|look at)\b/i;
/** "Attacking Riverrun is too risky", "I have 5 power" */
const STATES_FACT =
  /(?<!\bit )\b(?:is|are|looks|seems)\b(?! (?:enough|fine|good|going|all|first|last|highest|lowest))|^\W*(?:\w+ )?(?:has|have|i'?ve)\b/i;
/** A reason may hold a condition that is none of the order's: "so I get my cards back if I lose". */
const PURPOSE = /(?:,? so (?:that )?(?:i|we|he|she|they)|, if i lose)\b[^.!?]*/i;
const PAST = /^(?!routed|starred|wounded|damaged|listed|suggested|need|speed)\w{3,}ed$/;

function clausesOf(text: string): Clause[] {
  const fragments = fragmentsOf(text).filter(
    ({ joint, start }, at) => at === 0 || joint !== 'reason' || !/^(?:to|for|as) /i.test(text.slice(start)),
  );
  return fragments.map(({ joint, from }, at) => {
    const own = text.slice(from, fragments[at + 1]?.from);
    return { joint, text: own, words: wordsOf(own) };
  });
}

function isTalk(question: Question, { joint, text, words }: Clause): boolean {
  if (joint === 'reason' || text.includes('?') || QUESTION_OPENING.test(text) || isCourtesy(text))
    return true;
  if (words.some((word) => (TALK.has(word) && !IN_ORDERS_TOO.has(word)) || PAST.test(word))) return true;
  if (STATES_FACT.test(text) || NAMES_A_PERSON.test(text)) return true;
  const line = new Mentions(text, question);
  // Where seats are what is chosen, one may open the clause, unless it does something to another.
  const { decision, view, ask, saved } = question;
  const choosesSeats = decision.next?.(view, ask, saved, []).pieces.some(({ kind }) => kind === 'house');
  return line.opensWithOtherSeat() && (!choosesSeats || line.placesOfOtherSeats().includes(2));
}

/** A clause that is joined to talk by "and" goes with it. */
function partsWithoutTalk(question: Question, text: string): string[] {
  const sentences = text
    .split(/(?<=[.!?]) /)
    .filter((sentence) => !NOT_NOW.test(sentence) && !OPINION.test(sentence));
  const clauses = clausesOf(sentences.join(' '));
  function without(isLeftOut: (clause: Clause) => boolean): string {
    const kept: Clause[] = [];
    for (const [at, clause] of clauses.entries()) {
      const hangsOnTalk = clause.joint === 'and' && kept.at(-1) !== clauses[at - 1];
      if (!hangsOnTalk && !isLeftOut(clause)) kept.push(clause);
    }
    return kept.map((clause) => clause.text).join('');
  }
  const talk = clauses.filter((clause) => isTalk(question, clause));
  const isGround = (clause: Clause): boolean => clauses[clauses.indexOf(clause) + 1]?.joint === 'so';
  const isDenial = ({ words }: Clause): boolean => words.some((word) => NEGATIONS.has(word));
  return [
    without((clause) => talk.includes(clause) || isGround(clause)),
    without((clause) => talk.includes(clause)),
    without((clause) => talk.includes(clause) || isDenial(clause)),
  ];
}

/** The texts to guess from, the fullest first. */
export function orderingParts(question: Question, text: string): string[] {
  if (isChat(text)) return [];
  const texts = new Set([text, text.replace(PURPOSE, '')]);
  return [...new Set([...texts].flatMap((each) => partsWithoutTalk(question, each)))].filter(Boolean);
}
