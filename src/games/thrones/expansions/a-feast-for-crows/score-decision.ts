/** What a house scores at the end of a round. */
import { forkOf, type Spelled } from '../../../../engine/next.js';
import { owed, RIVALS, verdictOn } from '../../../../engine/verdicts.js';
import { list, paragraph } from '../../../../language/blocks.js';
import { counted } from '../../../../language/phrases.js';
import type { CardId, House } from '../../data/shape.js';
import { decision, type Wording } from '../../decisions/define.js';
import type { Thrones } from '../../game.js';
import { scoreOf } from '../../rules/board.js';
import { linesOf, standingOf, type Order, type OrderOf } from '../../rules/orders.js';
import type { Board } from '../../rules/state.js';
import { optionPiece, passPiece } from '../../words/pieces.js';
import {
  mayScore,
  meetsSpecial,
  objectiveCount,
  objectiveOf,
  objectivesOf,
  pointsFor,
  scorable,
} from './objectives.js';
import { objectivesNamed, takesSpecial } from './steps.js';
import { demandOf, objectiveName, objectivePiece, objectiveText, specialText } from './texts.js';

type Score = OrderOf<'score'>;

export const scoreWording: Wording<Score> = {
  verbs: {
    score: {
      topic: 'score',
      forms: 'SCORE <objective>, SCORE <objective> OR <objective>, or SCORE PASS',
      names: ['objectives'],
      part: 'objectives',
    },
  },
  write({ objectives, special }) {
    const names = [...(special ? ['SPECIAL'] : []), objectives.map(objectiveName).join(' OR ')].filter(
      Boolean,
    );
    return `SCORE ${names.join(', ') || 'PASS'}${special === false ? ' WITHOUT SPECIAL' : ''}`;
  },
  explain({ objectives, special }) {
    if (special && objectives.length === 0) return 'Score your special objective.';
    const secret = objectives.map(objectiveName).join(', or failing that ') || 'no secret objective';
    return `Score ${secret}, and ${special === false ? 'decline' : 'take'} any point for your special one.`;
  },
  topic: () => 'score',
};

export const scoring = (objectives: CardId[], withSpecial: boolean = true): Score[] => [
  { type: 'score', objectives, ...(!withSpecial && { special: false }) },
];

/** The objective that is worth most, or failing that the next. One that is worth nothing is kept. */
const scoringBest = (board: Board, house: House): Score[] =>
  scoring(scorable(board, house).filter((card) => pointsFor(house, card) > 0));

/** What is wrong with the lines on any board. */
export function handFault(board: Board, house: House, answer: Order[]): string | null {
  const lines = linesOf(answer, 'score');
  const secretAnswers = lines.filter(({ objectives, special }) => objectives.length > 0 || !special);
  const isSpecialDisputed = lines.some(({ special }) => special) && !takesSpecial(answer);
  if (new Set(secretAnswers.map(({ objectives }) => objectives.join())).size > 1 || isSpecialDisputed)
    return `${RIVALS.refused} Only one secret objective can be scored in a round.`;
  const stray = objectivesNamed(answer).find((card) => !objectivesOf(board, house).includes(card));
  return stray ? `${objectiveName(stray)} is not one of your objectives.` : null;
}

function boardFault(board: Board, house: House, answer: Order[]): string | null {
  if (linesOf(answer, 'score').some(({ special }) => special) && !meetsSpecial(board, house))
    return `You do not meet your special objective, which is to ${specialText(house)}.`;
  const named = objectivesNamed(answer);
  if (named.length === 0 || named.some((card) => mayScore(board, house, card, takesSpecial(answer))))
    return null;
  return named
    .map((card) => `You do not meet ${objectiveName(card)}, which is to ${demandOf(card)}.`)
    .join(' ');
}

function standingOn(board: Board, house: House, card: CardId): string {
  if (!mayScore(board, house, card)) return 'not met';
  return objectiveOf(card).condition.test === 'sole-fewest-points'
    ? 'depends on what the others score'
    : 'met';
}

const NOTHING = passPiece('No secret objective');
const NO_SPECIAL = optionPiece(
  'without-special',
  'Decline the special point',
  'without special',
  'no special',
);

function spelled(board: Board, house: House, withSpecial: boolean): Spelled<Thrones>[] {
  const before = withSpecial ? [] : [NO_SPECIAL];
  return [
    ...scorable(board, house, withSpecial).map((card) => ({
      pieces: [...before, objectivePiece(card)],
      answer: scoring([card], withSpecial),
    })),
    { pieces: [...before, NOTHING], answer: scoring([], withSpecial) },
  ];
}

export const score = decision<'score'>(scoreWording, {
  takes: (_, order) => order.type === 'score',
  check: (view, { seat }, answer) =>
    answer.length === 0
      ? owed('You still owe your scoring: SCORE <objective>, or SCORE PASS.')
      : verdictOn(handFault(view, seat, answer) ?? boardFault(view, seat, answer)),
  offer(view, { seat }) {
    const met = scorable(view, seat);
    const metWithoutSpecial = scorable(view, seat, false).filter((card) => !met.includes(card));
    return [
      ...met.map((card) => scoring([card])),
      ...metWithoutSpecial.map((card) => scoring([card], false)),
      scoring([]),
    ];
  },
  firstFork: (view, { seat }) =>
    forkOf([...spelled(view, seat, true), ...(meetsSpecial(view, seat) ? spelled(view, seat, false) : [])]),
  forced: (view, { seat }) => (objectiveCount(view, seat) === 0 ? scoring([]) : null),
  fallback: (view, { seat }) => scoringBest(view, seat),
  standing: (view, { seat }, orders) =>
    standingOf(orders, 'score').length > 0 ? scoringBest(view, seat) : null,
  title: () => 'the objective that you score',
  prompt(view, { seat }) {
    const special = meetsSpecial(view, seat)
      ? 'You meet your special objective, and get its point unless you end your line with WITHOUT SPECIAL.'
      : 'You do not meet your special objective.';
    const hand = objectivesOf(view, seat).map(
      (card) => `${objectiveText(seat, card)} (${standingOn(view, seat, card)})`,
    );
    return [
      paragraph(`The round is over, and you have ${counted(scoreOf(view, seat), 'point')}. ${special}`),
      list(...hand),
      paragraph(
        'You may score one secret objective. Everybody is asked, so that nobody learns who can. With ALWAYS SCORE BEST you score your best one unasked.',
      ),
    ];
  },
  note(_, { seat }, answer) {
    const [card] = objectivesNamed(answer);
    return card && counted(pointsFor(seat, card), 'point');
  },
  vocabulary: () => ({
    verbs: 'score, claim, reveal, show, play, take, complete',
    context:
      'and special, with special, objective, secret, point, round, secret 1, 1 ive met, 1 i met, 1 thats met',
    alone: 'score, claim, take point, take points, yes',
    aliases: ({ id }) =>
      ({
        [NO_SPECIAL.id]: 'not want special, not take special, decline special, skip special',
        [NOTHING.id]: 'no secret, no secret ones',
      })[id],
    obvious: ['objective'],
    declined: 'score, score anything, claim, reveal',
  }),
});
