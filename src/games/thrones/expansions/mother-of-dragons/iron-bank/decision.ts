/** Which loan a house buys with its Iron Bank order. */
import { oneOf } from '../../../../../language/phrases.js';
import { entry } from '../../../data/edition.js';
import { anyArea, areaName, cardName } from '../../../data/names.js';
import type { House } from '../../../data/shape.js';
import { consolidateWording } from '../../../decisions/consolidate.js';
import { listed, type Wording } from '../../../decisions/define.js';
import { houseOf } from '../../../rules/board.js';
import type { OrderOf } from '../../../rules/orders.js';
import type { Board } from '../../../rules/state.js';
import { consolidationYield, plainConsolidations } from '../../../rules/task-handlers/action.js';
import { areaPiece, cardPiece, optionPiece, passPiece } from '../../../words/pieces.js';
import { LOANS } from '../data/loans.js';
import { affordable, firstAffordable, offersTo } from './steps.js';

type Line = OrderOf<'loan' | 'consolidate'>;

export const loanWording: Wording<OrderOf<'loan'>> = {
  verbs: {
    loan: {
      topic: 'loan',
      forms: 'LOAN <name>, LOAN <name> OR <name>, LOAN LATER or LOAN PASS',
      names: ['loans'],
      part: 'iron-bank',
    },
  },
  write: ({ loans, later }) => `LOAN ${loans.map(cardName).join(' OR ') || (later ? 'LATER' : 'PASS')}`,
  explain({ loans, later }) {
    if (later) return 'Resolve your consolidate orders before your Iron Bank order.';
    return `Take ${loans.map(cardName).join(', or failing that ') || 'no loan'} from the Iron Bank.`;
  },
  topic: ({ later }) => (later ? 'loan:later' : 'loan:now'),
};

const write = (line: Line): string =>
  line.type === 'loan' ? loanWording.write(line) : consolidateWording.write(line);

const PASS: Line = { type: 'loan', loans: [] };
const NO_LOAN = passPiece('No loan', 'no');
const LATER = optionPiece('later', 'Consolidate first', 'later', 'last');

function loanFault(board: Board, house: House, line: Line): string | null {
  const others = plainConsolidations(board, house);
  if (line.type === 'consolidate')
    return others.includes(line.area) ? null : `You have no consolidate order in ${areaName(line.area)}.`;
  if (line.later) return others.length > 0 ? null : 'You have no consolidate order left.';
  if (line.loans.length === 0 || firstAffordable(board, house, line.loans)) return null;
  const dear = offersTo(board, house).find(({ loan }) => line.loans.includes(loan));
  if (!dear) return `The bank does not offer ${oneOf(line.loans.map(cardName))} now.`;
  return `${cardName(dear.loan)} costs ${dear.price} power, and you have ${houseOf(board, house).power}.`;
}

/** With one consolidate order, to resolve that first is to put the loan off. */
function soleConsolidation(board: Board, house: House): string {
  const [only, another] = plainConsolidations(board, house);
  return only && !another ? areaName(only) : '';
}

export const loan = listed<'loan', Line>(
  { write },
  {
    takes: (_, order) => order.type === 'loan' || order.type === 'consolidate',
    answers(view, { seat }) {
      const others = plainConsolidations(view, seat);
      return [
        ...affordable(view, seat).map((offer): Line => ({ type: 'loan', loans: [offer.loan] })),
        ...(others.length > 0 ? [{ ...PASS, later: true }] : []),
        ...(others.length > 1 ? others.map((area): Line => ({ type: 'consolidate', area })) : []),
        PASS,
      ];
    },
    pieces(_view, _ask, line) {
      if (line.type === 'consolidate') return [areaPiece(line.area)];
      return line.loans.length > 0
        ? line.loans.map((card) => ({ ...cardPiece(card), kind: 'loan', place: card }))
        : [line.later ? LATER : NO_LOAN];
    },
    fault: (view, { seat }, line) => loanFault(view, seat, line),
    fallback: () => [PASS],
    title: () => 'your Iron Bank order',
    prompt(view, { seat }) {
      const { power } = houseOf(view, seat);
      const dear = offersTo(view, seat).filter(({ price }) => price > power);
      const others = plainConsolidations(view, seat);
      return [
        `You have ${power} power, and may buy one loan. Each costs 1 power in every later round, and cannot be repaid.`,
        ...dear.map((offer) => `${cardName(offer.loan)} would cost ${offer.price}.`),
        ...(others.length > 0
          ? [`You may first consolidate in ${anyArea(others)}, but a rival may buy meanwhile.`]
          : []),
      ].join(' ');
    },
    note(view, { seat }, line) {
      if (line.type === 'consolidate') return `first take ${consolidationYield(view, line.area)} power there`;
      if (line.later) return 'first resolve all your consolidate orders';
      const offer = firstAffordable(view, seat, line.loans);
      return offer && `${offer.price} power. ${entry(LOANS, offer.loan).text}`;
    },
    vocabulary: (view, { seat }) => ({
      verbs: 'loan, buy, take, borrow, get, hire, purchase',
      context: 'bank, iron bank, card',
      aliases: (piece) => (piece === LATER ? 'consolidate, not yet' : undefined),
      about(piece) {
        const putOff = 'ask me, ask me later, ask me after';
        if (piece.kind === 'area') return `${putOff}, consolidate, collect, power`;
        return piece === LATER ? `${putOff}, ${soleConsolidation(view, seat)}` : undefined;
      },
      declined: 'loan, buy, borrow',
    }),
  },
);
