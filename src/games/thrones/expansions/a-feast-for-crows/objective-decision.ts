/** Which objectives a house keeps at the start, gives up, picks or returns. */
import { phrasesIn } from '../../../../engine/loose/vocabulary.js';
import { walkerOf, type Fork } from '../../../../engine/next.js';
import { owed, verdictOn } from '../../../../engine/verdicts.js';
import { list, paragraph } from '../../../../language/blocks.js';
import { counted, oneOf } from '../../../../language/phrases.js';
import type { CardId, House } from '../../data/shape.js';
import { decision, type Verb, type Wording } from '../../decisions/define.js';
import type { Thrones } from '../../game.js';
import type { AskOf } from '../../rules/asks.js';
import type { OrderOf } from '../../rules/orders.js';
import type { Board } from '../../rules/state.js';
import { topicWith } from '../../words/line-parts.js';
import { optionPiece } from '../../words/pieces.js';
import { OBJECTIVES_HELD } from './data/index.js';
import { objectivesOf, pointsFor } from './objectives.js';
import { objectivesNamed } from './steps.js';
import { objectiveName, objectiveNames, objectiveNote, objectivePiece, objectiveText } from './texts.js';
import type { ObjectiveOccasion } from './types.js';

type Line = OrderOf<'objective'>;
type Question = Pick<AskOf<'objective'>, 'seat' | 'occasion'>;

const DISCARDING =
  'discard, drop, lose, give up, get rid, put back, ditch, dump, bin, toss, throw away, return';

const WORDS: Record<ObjectiveOccasion, { does: string; title: string; prompt: string; verbs: string }> = {
  keep: {
    does: 'Keep',
    title: 'the objectives that you keep',
    prompt: `Keep ${OBJECTIVES_HELD} of these secret objectives. At the end of each round you can score one that you meet.`,
    verbs: 'keep, take, choose, pick, want',
  },
  give: {
    does: 'Give up',
    title: 'the objective that you give up',
    prompt:
      'Shifting Ambitions: name the objective that you give up. All are then shown without their owners, and picked in turn order.',
    verbs: `give, offer, put in, ${DISCARDING}`,
  },
  pick: {
    does: 'Take',
    title: 'your pick of the objectives that were given up',
    prompt: 'Shifting Ambitions: take one of the objectives that were given up. Everybody sees which.',
    verbs: 'take, pick, choose, want, grab',
  },
  return: {
    does: 'Return',
    title: 'the objective that you return',
    prompt: 'New Information: you have drawn an objective. Name the one that you return to the deck.',
    verbs: `give, give back, shuffle, ${DISCARDING}`,
  },
};

const VERB: Verb = {
  topic: 'objective',
  forms: 'OBJECTIVE <name>, or OBJECTIVE <name>, <name>, <name>',
  names: ['objectives'],
  part: 'objectives',
};

export const objectiveWording: Wording<Line> = {
  verbs: { objective: VERB, objectives: VERB },
  write: ({ objectives }) => `OBJECTIVE ${objectives.map(objectiveName).join(', ')}`,
  explain({ objectives, occasion = 'keep' }) {
    const ranked = objectives.map(objectiveName).join(', or failing that ');
    return `${WORDS[occasion].does} ${occasion === 'pick' ? ranked : objectiveNames(objectives)}.`;
  },
  topic: ({ occasion }) => topicWith('objective', occasion),
};

export const naming = (objectives: CardId[]): Line[] => [{ type: 'objective', objectives }];

export const optionsFor = (board: Board, { seat, occasion }: Question): CardId[] =>
  occasion === 'pick' ? (board.ambitions ?? []) : objectivesOf(board, seat);

export const countFor = ({ occasion }: Question): number => (occasion === 'keep' ? OBJECTIVES_HELD : 1);

/** The best to name first: the most points among those that are kept, the fewest among those that go. */
export function preferred(
  board: Board,
  question: Question,
  worth: (house: House, card: CardId) => number,
): CardId[] {
  const sign = question.occasion === 'keep' || question.occasion === 'pick' ? 1 : -1;
  return optionsFor(board, question).toSorted(
    (a, b) => sign * (worth(question.seat, b) - worth(question.seat, a)),
  );
}

/** A pick may name several, of which the first that is left is taken. */
export function objectiveFault(board: Board, question: Question, named: CardId[]): string | null {
  const options = optionsFor(board, question);
  const advice = `You can name ${oneOf(options.map(objectiveName)) || 'none'}.`;
  if (question.occasion === 'pick')
    return named.some((card) => options.includes(card)) ? null : `That is not on offer. ${advice}`;
  const stray = named.find((card) => !options.includes(card));
  if (stray) return `${objectiveName(stray)} is not one of your objectives. ${advice}`;
  const count = countFor(question);
  return named.length === count
    ? null
    : `${WORDS[question.occasion].does} exactly ${counted(count, 'objective')}, named in one mail. You name ${named.length}.`;
}

function objectiveFork(options: CardId[], count: number, chosen: CardId[]): Fork<Thrones> {
  if (chosen.length === count) return { branches: [], answer: naming(chosen) };
  const branches = options.map((card, at) => ({
    piece: objectivePiece(card),
    follow: () => objectiveFork(options.toSpliced(at, 1), count, [...chosen, card]),
  }));
  return { branches, answer: null };
}

const DROP = optionPiece('drop', 'Drop', ...phrasesIn(DISCARDING), 'all but', 'all except');

/** The hand that is kept may be given by the objectives that go. */
function droppingFork(left: CardId[]): Fork<Thrones> {
  if (left.length <= OBJECTIVES_HELD) return { branches: [], answer: naming(left) };
  const branches = left.map((card, at) => ({
    piece: objectivePiece(card),
    follow: () => droppingFork(left.toSpliced(at, 1)),
  }));
  return { branches, answer: null };
}

export const objective = decision<'objective'>(objectiveWording, {
  takes: ({ occasion }, order) => order.type === 'objective' && (order.occasion ?? occasion) === occasion,
  check: (view, ask, answer) =>
    answer.length === 0
      ? owed(`You still owe ${WORDS[ask.occasion].title}.`)
      : verdictOn(objectiveFault(view, ask, objectivesNamed(answer))),
  offer(view, ask) {
    const options = preferred(view, ask, pointsFor);
    return ask.occasion === 'keep'
      ? [naming(options.slice(0, OBJECTIVES_HELD))]
      : options.map((card) => naming([card]));
  },
  firstFork: (view, ask) => objectiveFork(optionsFor(view, ask), countFor(ask), []),
  // The size of a hand is public, so this tells nobody anything.
  forced: (view, ask) =>
    optionsFor(view, ask).length === countFor(ask) ? naming(optionsFor(view, ask)) : null,
  title: (_, { occasion }) => WORDS[occasion].title,
  prompt(view, ask) {
    const { prompt } = WORDS[ask.occasion];
    if (ask.occasion !== 'keep') return prompt;
    const hand = preferred(view, ask, pointsFor).map((card) => objectiveText(ask.seat, card));
    return [paragraph(prompt), list(...hand), paragraph('An example to change:')];
  },
  note(_, { seat, occasion }, answer) {
    const [card] = objectivesNamed(answer);
    return card && occasion !== 'keep' ? objectiveNote(seat, card) : undefined;
  },
  vocabulary(view, ask) {
    const words = { verbs: `${WORDS[ask.occasion].verbs}, objective`, context: 'objective, card' };
    if (ask.occasion !== 'keep') return words;
    const options = preferred(view, ask, pointsFor);
    const keeping = objectiveFork(options, OBJECTIVES_HELD, []);
    const dropping = { piece: DROP, follow: () => droppingFork(options) };
    const firstOnes = options.slice(0, OBJECTIVES_HELD).map(objectivePiece);
    const lastOnes = options.slice(-OBJECTIVES_HELD).map(objectivePiece);
    return {
      ...words,
      about: (piece) => (piece === DROP ? 'keep others, keep rest, keep other 3' : undefined),
      collectives: [
        { nouns: 'first three, first 3, top three, top 3', includes: () => true, among: () => firstOnes },
        { nouns: 'last three, last 3, bottom three, bottom 3', includes: () => true, among: () => lastOnes },
      ],
      next: walkerOf({ ...keeping, branches: [...keeping.branches, dropping] }),
    };
  },
});
