/**
 * Guesses at a line that no reading accounts for. The guess rests on the line's names and numbers, and passes over
 * the words that the reader does not know. It is only ever offered.
 */
import type { Game } from '../ruleset.js';
import { clauseCost, COST, mentionsIn, sharingCost, type Attempt } from './attempt.js';
import { isContradicted, type Candidate, type Ending } from './candidate.js';
import { withCollectives } from './collectives.js';
import { finishingIn } from './finishing.js';
import { Fit } from './likeness.js';
import { Mentions } from './mentions.js';
import { orderingParts } from './ordering-parts.js';
import { withGroupsNamed } from './namesakes.js';
import { afterOrders, ordersInLines, type Budget, type Question } from './question.js';
import { distinctReadings, MOST_WORDS, readAnswer } from './read-answer.js';
import { MOST_READINGS, TALKING, type Doubtful, type Reading } from './reading.js';
import { RoughMentions, turnsRound } from './rough-mentions.js';
import { Search } from './search.js';
import { strayWords } from './strays.js';
import { isEveryday, NEGATIONS, wordsOf } from './words.js';

const MOST_IGNORED = 2;
const MOST_GUESSES = 3;
const REPEATS = /\b(?:(?:the )?same(?: for)?|so does|likewise|ditto|(?:there )?(?:too|as well)$)/i;
const OWN_ORDER = /\b(?:i'?ll|i will|we'?ll|let'?s|please|enough)\b/i;

const hintsOf = ({ steps, path }: Attempt, line: RoughMentions): Set<number> =>
  new Set(steps.flatMap(({ piece }, at) => line.hintsAt(piece, path.slice(0, at))));

/** A line that opens with a name which the answer does not have tells what somebody else does. */
const namesOtherSide = ({ used, steps }: Attempt, line: RoughMentions): boolean =>
  line.isName(line.words.slice(0, 1)) &&
  !used.has(0) &&
  !line.neutral.has(0) &&
  steps.at(-1)?.piece.kind !== 'pass';

/** Null if the answer ignores too much of the line, or a word that would turn it round. */
function guessFrom(line: RoughMentions, attempt: Attempt, { answer }: Ending): Candidate | null {
  const isOneClause = attempt.floor === 0;
  const named = mentionsIn(isOneClause ? attempt.steps : attempt.clause);
  const isOrder = named.length > 0 || (isOneClause && line.ownVerbs.size > 0);
  if (!isOrder || isContradicted(attempt, line)) return null;
  const hints = hintsOf(attempt, line);
  const strays = strayWords(attempt, line).flatMap((at) => (hints.has(at) ? [] : (line.words[at] ?? '')));
  // "I won't attack Riverrun" leaves the other marches open.
  const deniesOnlyPart = strays.length > 0 && line.words.some((word) => NEGATIONS.has(word));
  if (
    strays.some(turnsRound) ||
    deniesOnlyPart ||
    namesOtherSide(attempt, line) ||
    strays.length > Math.min(MOST_IGNORED, attempt.used.size + line.ownVerbs.size)
  )
    return null;
  const cost =
    attempt.cost +
    clauseCost(attempt, line.words, !isOneClause) +
    sharingCost(attempt, line) +
    strays.length * COST.strayWord;
  return cost === Infinity ? null : { ...attempt, answer, strays, described: [], cost, isDoubtful: true };
}

/** One name or hint in a long sentence is more likely talk than an order. */
function isWellFounded(candidate: Candidate, exact: Mentions, line: RoughMentions): boolean {
  const read = new Set([...candidate.used, ...hintsOf(candidate, line), ...exact.ownVerbs]);
  const unknown = [...line.words.keys()].filter(
    (at) => !read.has(at) && !exact.neutral.has(at) && !isEveryday(line.words[at] ?? ''),
  );
  const isOnlyHinted = mentionsIn(candidate.steps).every(({ fit }) => fit >= Fit.misspelt);
  return unknown.length + Number(isOnlyHinted) <= 2 * (read.size + Number(OWN_ORDER.test(line.text)));
}

function bestGuesses(question: Question, text: string, budget: Budget): Reading {
  const { length } = wordsOf(text);
  if (length === 0 || length > MOST_WORDS || budget.steps <= 0) return TALKING;
  budget.steps -= 2 * length;
  const exact = new Mentions(text, question);
  new Search(question, exact, budget).run();
  const line = new RoughMentions(exact, question);
  const rivals = new Search(question, line, budget, (attempt, ending) =>
    guessFrom(line, attempt, ending),
  ).run();
  const support = (candidate: Candidate): number =>
    new Set([...candidate.used, ...hintsOf(candidate, line)]).size;
  const most = Math.max(...rivals.map(support));
  const best = rivals.filter((each) => support(each) === most && isWellFounded(each, exact, line));
  const readings = distinctReadings(question, line, best);
  if (readings.length === 0 || readings.length > MOST_GUESSES) return TALKING;
  return { is: 'doubtful', readings, strays: best[0]?.strays.length ?? 0 };
}

function guessAtWords(question: Question, text: string, budget: Budget): Reading {
  for (const parts of orderingParts(question, text)) {
    for (const spelling of new Set([withGroupsNamed(question, parts, budget), parts])) {
      const reading = bestGuesses(question, spelling, budget);
      if (reading.is === 'doubtful') return reading;
    }
  }
  return TALKING;
}

/** Where the other parts of a draft are read, an order that names nothing is likely for all that is left. */
function guessForRest(question: Question, text: string, budget: Budget): Reading {
  const [order = ''] = orderingParts(question, text);
  const rest = withCollectives(question, 'the rest', budget);
  return order && rest !== 'the rest' ? bestGuesses(question, `${rest} ${order}`, budget) : TALKING;
}

/** "Barca too" and "same for Gelba" repeat the end of the order before them: its destination or its order. */
function guessAsRepeated(
  question: Question,
  text: string,
  order: Game['order'] | undefined,
  budget: Budget,
): Reading {
  if (order === undefined || !REPEATS.test(text)) return TALKING;
  const [ending] =
    /(?: TO| IN|:) (?!.*(?: TO |: )).*/.exec(question.game.words.write({ type: 'order', order })) ?? [];
  return ending ? guessAtWords(question, text.replace(REPEATS, ' ') + ending, budget) : TALKING;
}

/** The reading with a guess for each run of words that it left unread. Null if no such guess is found. */
function completed(
  asked: Question,
  line: string,
  { readings, unread = [] }: Doubtful,
  budget: Budget,
): Doubtful | null {
  const [lines = [], rival] = readings;
  if (rival || !asked.decision.draft) return null;
  const ending = lines.filter((each) => ordersInLines(asked, [each]).length === 0);
  let question = afterOrders({ ...asked, saved: [] }, ordersInLines(asked, lines));
  const left = unread.filter((text) => {
    const [clauseBefore = ''] = /[^.,;]+(?=[.,;] [^.,;]*$)/.exec(line.slice(0, line.indexOf(text))) ?? [];
    const repeated = REPEATS.test(text) ? readAnswer(asked, clauseBefore, budget) : TALKING;
    const last = repeated.is === 'sure' ? repeated.found?.answer.at(-1) : question.saved.at(-1);
    const guesses = [
      guessAsRepeated(question, text, last, budget),
      guessAtWords(question, text, budget),
      guessForRest(question, text, budget),
    ];
    const [only] = guesses.flatMap((each) =>
      each.is === 'doubtful' && each.strays === 0 && each.readings.length === 1 ? each.readings : [],
    );
    const before = question;
    question = afterOrders(question, ordersInLines(question, only ?? []));
    return question === before;
  });
  if (left.length === unread.length) return null;
  const written = question.saved.map((order) => asked.game.words.write({ type: 'order', order }));
  return { is: 'doubtful', readings: [[...written, ...ending]], strays: left.length, unread: left };
}

/** The guess, if it adds to a reading that was found. One that differs from them all is offered beside them. */
function improved(found: Doubtful, guessed: Doubtful): Reading {
  const [lines = [], rival] = guessed.readings;
  if (guessed.strays > 0 || rival) return TALKING;
  const words = wordsOf(lines.join(' '));
  const isInGuess = (reading: string[]): boolean =>
    wordsOf(reading.join(' ')).every((word) => words.includes(word));
  if (found.readings.some(isInGuess)) return guessed;
  return found.readings.length < MOST_READINGS ? { ...found, readings: [...found.readings, lines] } : TALKING;
}

/**
 * The guess's `strays` counts the names and numbers that it leaves out.
 * @param found what the reader made of the line, unless it took it for talk
 */
export function guess(question: Question, text: string, found: Reading | undefined, budget: Budget): Reading {
  const finishing = question.decision.draft ? finishingIn(text) : null;
  const partly = found?.is === 'doubtful' ? completed(question, text, found, budget) : null;
  if (partly?.strays === 0) return partly;
  const repeated =
    found?.is === 'doubtful' ? TALKING : guessAsRepeated(question, text, question.saved.at(-1), budget);
  const whole =
    repeated.is === 'doubtful' ? repeated : guessAtWords(question, finishing?.rest ?? text, budget);
  if (whole.is !== 'doubtful') return partly ?? TALKING;
  const ending = finishing ? [finishing.command] : [];
  const ended = { ...whole, readings: whole.readings.map((lines) => [...lines, ...ending]) };
  if (found?.is !== 'doubtful') return ended;
  const better = improved(partly ?? found, ended);
  return better.is === 'talk' ? (partly ?? better) : better;
}
