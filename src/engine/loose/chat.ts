/** The signs of a line that is said to the table, or puts its answer off. Nothing is offered for such a line. */
import { QUESTION_OPENING } from './words.js';

const SIGNS = [
  // The writer has yet to decide.
  '(?:torn|decide|deciding|difference|choose) between|sleep on it|before i decide|not (?:done|sure|ready|decided)|open to (?:bribes|offers)|we.?ll see',
  'will (?:answer|reply|sort|decide|send|bid|do it)|back (?:home )?(?:at|around|by) \\d',
  // He bargains, or foretells.
  'make me an offer|worth to you|(?:have|has) both|i bet|bound to|only just',
  // He asks, without a question mark.
  ", (?:what.?s|(?:what|how|why|where) (?:is|are|do|does|did|come)|is that|am i)|^do (?!it|that|the)[\\w' ]+ (?:count|cancel|fight|work)",
];
const CHAT = new RegExp(`(?:^|\\b|(?=,))(?:${SIGNS.join('|')})\\b`, 'i');

export const isChat = (text: string): boolean => QUESTION_OPENING.test(text) || CHAT.test(text);

const OTHER_TIME =
  /\b(?:(?<!as )always \w+s (?:with|first)|regret\w*|should have|(?:it|and) got|still came)\b/i;

/** Whether the line tells of a habit, or of how an earlier answer turned out. */
export const tellsOfOtherTime = (text: string): boolean => OTHER_TIME.test(text);
