/** Answers that point at what the question showed: "the default", "your example is fine", "the one with the fort". */
import { describedChoice } from './described-choices.js';
import type { Question } from './question.js';
import { blocksShown, choicesShown } from './shown-words.js';
import { phrasesIn } from './vocabulary.js';
import { ORDINALS, wordSet, wordsOf } from './words.js';

const DEFAULT = ['default', 'defaults', 'ready', 'made', 'readymade'];
const EXAMPLE =
  'example examples legal standard sample suggested suggestion listed proposed recommended suggest shown template'.split(
    ' ',
  );
/** The words in which people accept something. */
const ACCEPTING = wordSet(`
  , ; and use go going with take do play keep stick accept copy send same as is are looks look sounds seems works
  work suits good great perfect sensible ok like happy by me for to that this those 1 you your youve give gave have given
  wrote out list yes no changes change unchanged set setup up orders order line lines answer option choice leave nicely in exactly sure
  stands written above below whatever all`);
/** These point at the example without naming it. */
const THE_ONE_SHOWN =
  /^\W*(?:(?:use|take|keep|copy|like|same as|go with) )?(?:your|that|those|this) (?:set|order|orders|list|lines|ranking)\b|\b(?:set|orders?|lines|list|like|as) you (?:gave|wrote|have)\b/i;

const isPass = ([line = '', another]: string[]): boolean => another === undefined && line.endsWith(' PASS');

/** The answers that the question shows as lines to copy. */
export function examplesOf(question: Question): string[][] {
  const blocks = blocksShown(question);
  const toCopy = blocks.flatMap((block) => (block.type === 'lines' ? [block.lines] : []));
  const choices = choicesShown(question).map(({ lines }) => lines);
  // The lines of a draft may be shown in several blocks, as a house's orders and its vassal's are.
  const isOneDraft = question.decision.draft !== undefined && choices.length === 0 && toCopy.length > 0;
  return isOneDraft ? [toCopy.flat()] : [...choices, ...toCopy];
}

/** "The second option", "option 2", "the top line" */
function pickedByPlace(examples: string[][], text: string): string[] | undefined {
  const [, place = '', number] =
    /^\W*(?:(?:i'?ll )?(?:take|use|pick|go with) )?(?:the )?(\w+) (?:option|choice|line|one(?=\W*$))\b|\boption (\d)\b/i.exec(
      text,
    ) ?? [];
  const [word = ''] = wordsOf(place);
  const index =
    new Map([
      ['top', 0],
      ['middle', (examples.length - 1) / 2],
    ]).get(word) ?? ORDINALS.indexOf(word);
  return examples[number ? Number(number) - 1 : index];
}

/** Where the question offers one thing beside its pass, "yes" is that thing. */
function soleOffer(question: Question): string[] | null {
  const { decision, view, ask, saved } = question;
  const kinds = decision.next?.(view, ask, saved, []).pieces.map(({ kind }) => kind) ?? [];
  const [offer, another] = examplesOf(question).filter((lines) => !isPass(lines));
  const isOneOffer = kinds.length === 2 && kinds.includes('pass') && !decision.draft && !another;
  return isOneOffer ? (offer ?? null) : null;
}

/** The exact lines that the text points at, or null if it does not. */
export function shownAnswer(question: Question, text: string): string[] | null {
  if (text.includes('?')) return null;
  if (/^\W*yes(?:,? (?:please|pls|thanks))?\W*$/i.test(text)) return soleOffer(question);
  const words = wordsOf(text.replace(/\b(?:is|are|sounds?|looks?) (?:fine|good|ok|okay)\b/i, ''));
  const ownWords = wordsOf(question.decision.title(question.view, question.ask));
  const { decision, view, ask, saved } = question;
  const verbs = phrasesIn(decision.vocabulary?.(view, ask, saved).verbs).slice(0, 1);
  const isOwn = (word: string): boolean =>
    [...ownWords, ...verbs].includes(word) || ask.kind.startsWith(word);
  // In "the four you suggested", the number only counts what the example has.
  const isCount = (word: string, at: number): boolean => /^\d$/.test(word) && words.includes('you', at);
  const telling = words.filter((word, at) => !ACCEPTING.has(word) && !isOwn(word) && !isCount(word, at));
  const isDenied = words.some((word, at) => word === 'no' && !words[at + 1]?.startsWith('change'));
  if (isDenied || /\byou (?:can|take|use|go|do|play|keep|like)\b/i.test(text)) return null;
  const isOnly = (names: string[]): boolean =>
    telling.length > 0 && telling.every((word) => names.includes(word));
  if (isOnly(DEFAULT) && /default|ready.?made/i.test(text)) return ['DEFAULT'];
  if (isOnly(EXAMPLE) || (telling.length === 0 && THE_ONE_SHOWN.test(text))) {
    const examples = examplesOf(question).filter((lines) => !isPass(lines));
    return examples.length === 1 ? (examples[0] ?? null) : null;
  }
  const picked = telling.length <= 1 ? pickedByPlace(examplesOf(question), text) : undefined;
  const lines = picked ?? describedChoice(question, text)?.lines;
  // To pick one of a draft's lines is not to say that nothing more will follow.
  return lines && lines.length > 1 ? lines.filter((line) => line !== 'DONE') : (lines ?? null);
}
