/** Finds the words of a line that a reading does not account for. */
import { mentionsIn, type Attempt } from './attempt.js';
import { Fit, indexesIn, type Mention } from './likeness.js';
import type { Mentions } from './mentions.js';
import { hasRole } from './vocabulary.js';
import { isFormOf, PREPOSITIONS, SEPARATORS, wordSet } from './words.js';

/** To name one of these a second time changes nothing: "yes, use it". Naming a unit twice does. */
const REPEATABLE = wordSet('verb option pass house card characters places ship number origin mission target');
/** Pieces of these kinds say what is done, as a verb does. */
const ACTIONS = wordSet('verb pass token promotion mission');

/** In an order, these words add nothing. In other lines they may be all that tells a remark from an answer. */
const INCIDENTAL = wordSet(`
  his her their own this that these those there here ones
  try tries trying attempt attempts does doing goes gets getting takes uses using puts starts begins
  normal plain regular usual ordinary standard trusty mighty brave little lone lonely dear very dead
  guy guys lad lads boys men man chaps fellow aboard together alongside along straight directly immediately quickly
  quietly gladly sadly reluctantly happily boldly safely entirely completely spot whole`);
/** These add nothing beside a verb or before "to". Elsewhere they may stand for a place: "knight home, footman to Pyke". */
const DIRECTIONS = wordSet(
  'up down over out off across back home forward ahead onward onwards around north south east west inland ashore',
);
/** With these verbs a direction makes another verb, which turns the order round: "give up", "back out". */
const PHRASAL = 'give opt back hold stand leave rule count cut sit stay keep'.split(' ');
const OBJECTS = wordSet('him her them me everyone everybody everything all and then');

/** What people add when they do nothing: "everyone stays where they are", "not buying anything". */
const ROUND_A_PASS = wordSet(`
  anything anyone anybody anywhere any either all everyone everybody everything troops units army forces characters
  put home alone be leave leaving keep keeping stay stays staying where as is are out penny thing needed`);

function isIncidental(line: Mentions, at: number, used: ReadonlySet<number>): boolean {
  const [before = '', word = '', after = ''] = [at - 1, at, at + 1].map((place) => line.words[place]);
  if (line.recognised.has(at)) return false;
  if (INCIDENTAL.has(word)) return at > 0 || word !== 'does';
  const isPhrasal = PHRASAL.some((verb) => isFormOf(before, verb));
  const leadsOn = PREPOSITIONS.has(after) || DIRECTIONS.has(after) || after === 'and';
  if (!DIRECTIONS.has(word) || isPhrasal || !leadsOn) return false;
  const followsVerb = line.verbs.has(at - 1) || OBJECTS.has(before) || DIRECTIONS.has(before);
  return followsVerb || after === 'to' || (used.has(at - 1) && line.ownVerbs.size > 0 && word !== 'home');
}

/** In "Pyke and Seagard both raid" and "all three", the word only counts the pieces that are named. */
function isCount(line: Mentions, at: number, { steps }: Attempt): boolean {
  const [word = '', after = ''] = [line.words[at], line.words[at + 1]];
  if (word === 'all' && /^\d+$/.test(after)) return true;
  const before = steps
    .flatMap(({ piece, mention }) => (mention && mention.end <= at ? [{ kind: piece.kind, ...mention }] : []))
    .toSorted((a, b) => b.start - a.start);
  const other = before.findIndex(({ kind }) => kind !== before[0]?.kind);
  const listed = other < 0 ? before.length : other;
  if (listed < 2 || at - (before[0]?.end ?? 0) > 1) return false;
  const isTotal = line.words[at - 1] === 'all' || /\bboth\b/i.test(line.text);
  return word === 'all' || word === 'each' || (isTotal && Number(word) === listed);
}

const standsBeside = (words: string[], at: number, mentions: Mention[]): boolean =>
  mentions.some(
    ({ start }) =>
      !words.slice(Math.min(at, start), Math.max(at, start)).some((word) => SEPARATORS.has(word)),
  );

/** The places of the words that describe the chosen pieces. */
export function describedWords({ steps, used }: Attempt, line: Mentions): number[] {
  const chosen = steps.map(({ piece }) => piece);
  return steps.flatMap(({ piece, floor }) => {
    // The place of one clause does not account for its name in an earlier one.
    const mayStandEarlier =
      !piece.place || hasRole(line.vocabulary, 'floating', piece) || !line.question.decision.draft;
    const places = line
      .placesAbout(piece, chosen, used)
      .filter((at) => mayStandEarlier || at >= floor || !line.recognised.has(at));
    // The star of one order must not account for the word "starred" beside another.
    const clause = mentionsIn(steps.filter((step) => step.floor === floor));
    return piece.kind === 'token' ? places.filter((at) => standsBeside(line.words, at, clause)) : places;
  });
}

/** The places of the words that nothing accounts for. */
export function strayWords(attempt: Attempt, line: Mentions): number[] {
  const { path, steps, used } = attempt;
  const unused = [...line.words.keys()].filter((at) => !used.has(at) && !line.neutral.has(at));
  if (unused.length === 0) return unused;
  const repeats = steps
    .flatMap(({ piece }, at) => (REPEATABLE.has(piece.kind ?? '') ? line.of(piece, path.slice(0, at)) : []))
    .filter(
      ({ fit, isDoubtful, start }) =>
        fit <= Fit.shortened && !isDoubtful && !/\d/.test(line.words[start] ?? ''),
    )
    .flatMap(indexesIn)
    // After an area, a second "nobody" may be the answer for another area.
    .filter((at) => steps.length < 2 || line.words[at] !== line.words[at - 1]);
  const described = describedWords(attempt, line);
  const isOrder =
    line.verbs.size > 0 ||
    mentionsIn(steps).length > 1 ||
    steps.some(({ piece, mention }) => mention && ACTIONS.has(piece.kind ?? ''));
  const isPass = steps.length < 3 && steps.at(-1)?.piece.kind === 'pass';
  // "He stays" is said of one's own unit, but "he doesn't want it" is not.
  const isOwnPiece = (at: number): boolean =>
    /^(?:s?he|they)$/.test(line.words[at] ?? '') && !/\b(?:want|need|bother)/i.test(line.text);
  const isBoth = (at: number): boolean => line.words[at] === '2' && /\b(?:they|we) both\b/i.test(line.text);
  const addsNothing = (at: number): boolean =>
    (isOrder && isIncidental(line, at, used)) ||
    isCount(line, at, attempt) ||
    (isPass && (ROUND_A_PASS.has(line.words[at] ?? '') || isOwnPiece(at) || isBoth(at)));
  return unused.filter((at) => !repeats.includes(at) && !described.includes(at) && !addsNothing(at));
}
