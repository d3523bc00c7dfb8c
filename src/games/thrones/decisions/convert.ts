/** The footmen that a wildling card makes knights, or the knights that it makes footmen. */
import { FEW } from '../../../engine/decision-builder.js';
import { ending } from '../../../engine/next.js';
import { owed, RIVALS } from '../../../engine/verdicts.js';
import { paragraph } from '../../../language/blocks.js';
import { counted } from '../../../language/phrases.js';
import { refuse } from '../../../language/refusal.js';
import { areaName, unitsName } from '../data/names.js';
import type { Thrones } from '../game.js';
import type { AskOf, UnitGroup } from '../rules/asks.js';
import { groupsNamed, payments, valueOf } from '../rules/losses.js';
import { linesOf, type OrderOf } from '../rules/orders.js';
import type { View } from '../rules/state.js';
import { writeCount, writeIn } from '../words/line-parts.js';
import { passPiece } from '../words/pieces.js';
import { decision, type Wording } from './define.js';
import { firstOf, onlyAnswer, pickBranches, pickFault, soleAreaOf, waysToPick } from './unit-picking.js';
import { unitWords } from './vocabulary.js';

type Convert = OrderOf<'convert'>;

export const convertWording: Wording<Convert> = {
  verbs: {
    upgrade: { topic: 'convert', forms: 'UPGRADE footman IN <area>, or UPGRADE PASS' },
    downgrade: { topic: 'convert', forms: 'DOWNGRADE knight IN <area>' },
  },
  write({ to, count, area }) {
    if (count === 0) return 'UPGRADE PASS';
    const what =
      to === 'knight'
        ? `UPGRADE ${writeCount('footman', count)}`
        : `DOWNGRADE ${writeCount('knight', count)}`;
    return what + writeIn(area);
  },
  explain({ to, count, area }) {
    const what =
      to === 'knight' ? `Promote ${unitsName({ footman: count })}` : `Demote ${unitsName({ knight: count })}`;
    return `${what}${area ? ` in ${areaName(area)}` : ''}.`;
  },
  topic: ({ to }) => `convert:${to}`,
};

const PROMOTE_NONE = passPiece('Promote none');

export const converting = (to: 'knight' | 'footman', pieces: UnitGroup[]): Convert[] =>
  pieces.length > 0
    ? pieces.map(({ area, count }) => ({ type: 'convert', to, count, area }))
    : [{ type: 'convert', to, count: 0 }];

/** A house may promote fewer footmen than the card allows, but must demote all the knights that it demands. */
const fewest = ({ to, toll }: AskOf<'convert'>): number => (to === 'knight' ? 0 : toll.price);

/** Every legal pick, the largest first. */
function* picks(view: View, ask: AskOf<'convert'>): Generator<UnitGroup[]> {
  for (let price = ask.toll.price; price >= fewest(ask); price--)
    yield* payments(view, { ...ask.toll, price });
}

const conversions = (view: View, ask: AskOf<'convert'>, most: number): Convert[][] =>
  firstOf(picks(view, ask), most).map((groups) => converting(ask.to, groups));

function conversionDemand({ to, toll: { price } }: AskOf<'convert'>): string {
  if (to === 'knight')
    return `You may make knights of up to ${counted(price, 'footman', 'footmen')}; UPGRADE PASS makes none.`;
  return `You must turn ${counted(price, 'knight')} into ${price === 1 ? 'a footman' : 'footmen'}.`;
}

export const convert = decision<'convert'>(convertWording, {
  takes: ({ to }, order) => order.type === 'convert' && order.to === to,
  check(view, ask, answer) {
    const { toll } = ask;
    if (answer.length === 0) return owed(conversionDemand(ask));
    const named = groupsNamed(answer, toll.pieces);
    if (named.length > 0 && linesOf(answer, 'convert').some(({ count }) => count === 0)) return RIVALS;
    const count = valueOf(view, toll, named);
    const fault = pickFault(named, toll.pieces);
    if (fault) return refuse(fault);
    if (count >= fewest(ask) && count <= toll.price) return 'complete';
    return refuse(`${conversionDemand(ask)} You named ${count}.`);
  },
  offer: (view, ask) => conversions(view, ask, FEW),
  firstFork(view, ask) {
    const branches = pickBranches([...picks(view, ask)], (groups) => converting(ask.to, groups));
    const none = { piece: PROMOTE_NONE, follow: () => ending<Thrones>(converting(ask.to, [])) };
    return { branches: fewest(ask) === 0 ? [...branches, none] : branches, answer: null };
  },
  forced: (view, ask) => onlyAnswer(conversions(view, ask, 2)),
  fallback: (view, ask) => (ask.to === 'knight' ? converting(ask.to, []) : conversions(view, ask, 1).flat()),
  title: (_, { to }) => (to === 'knight' ? 'the footmen that you promote' : 'the knights that you demote'),
  question: (view, ask) => [
    paragraph(conversionDemand(ask)),
    ...waysToPick(convertWording, conversions(view, ask, FEW + 1), ask.toll.pieces),
  ],
  vocabulary: (view, ask) => ({
    verbs:
      ask.to === 'knight'
        ? 'upgrade, promote, knight, turn, convert, yes'
        : 'downgrade, demote, turn, convert, replace, lose',
    alone: ask.to === 'knight' ? 'upgrade, promote, yes' : 'downgrade',
    context: `${ask.to === 'knight' ? 'to knight' : 'to footman, to footmen, with footmen'}, guy, ${soleAreaOf(picks(view, ask))}`,
    declined: 'upgrade, promote, promotion',
    aliases: (piece) =>
      piece.kind === 'units'
        ? `${unitWords(piece)}, ${parseInt(piece.id)}`
        : 'no, leave as footman, keep as footman, stay footman, leave him as footman, keep him as footman, leave them',
    obvious: ['area', 'units'],
    opens: ['area'],
    collectives: [{ nouns: 'footmen, knights', includes: ({ kind }) => kind === 'area', isEverything: true }],
  }),
});
