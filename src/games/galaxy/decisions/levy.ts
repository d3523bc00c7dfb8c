/** Which troops a rebellion or a sovereign raises. */
import { paragraph } from '../../../language/blocks.js';
import { counted } from '../../../language/phrases.js';
import { placeName } from '../data/places.js';
import type { Troops } from '../data/scenarios.js';
import { UNITS } from '../data/units.js';
import type { AskOf } from '../rules/asks.js';
import { best, roomAt, strengthOf, sum, unitsOf } from '../rules/board.js';
import type { OrderOf } from '../rules/orders.js';
import type { Board } from '../rules/state.js';
import { listed } from './builder.js';
import { troopsPiece } from './pieces.js';
import { mixesTypes, troopWords, whereabouts } from './vocabulary.js';

/** The strength of the units that find room at once counts most. The strength of all the units breaks a tie. */
function levyWorth(view: Board, { seat, at }: AskOf<'levy'>, troops: Troops[]): number {
  const units = unitsOf(troops, at).sort((a, b) => UNITS[b.type].cost - UNITS[a.type].cost);
  return 100 * strengthOf(units.slice(0, Math.max(0, roomAt(view, seat, at)))) + strengthOf(units);
}

export const levy = listed<'levy'>({
  title: (_, { at }) => `the troops that rise in ${placeName(at)}`,
  prompt: (view, { seat, at, points }) => [
    paragraph(
      `${placeName(at)} raises troops worth ${points}, and has room for ${counted(roomAt(view, seat, at), 'unit')}. Any others wait until there is room.`,
    ),
  ],
  answers: (_, { ways }) => ways.map((units) => ({ type: 'levy', units })),
  stock(view, ask, standing) {
    const mobiles = (troops: Troops[]): number =>
      sum(troops.map(({ type, count }) => (UNITS[type].mobile ? count : 0)));
    const units = best(ask.ways, (troops) =>
      standing?.policy === 'mobile' ? mobiles(troops) : levyWorth(view, ask, troops),
    );
    return units && { type: 'levy', units };
  },
  pieces(_, { at }, { units }: OrderOf<'levy'>) {
    return units.map((troops) => troopsPiece(troops, at));
  },
  vocabulary: (_, { at }) => ({
    verbs: 'levy, raise, take, give, recruit',
    context: `${whereabouts({ place: at })}, unit, troop, all, as, big, rest`,
    contradicts: mixesTypes,
    aliases: troopWords,
    guessed: ['units'],
    opens: [],
    collectives: [{ nouns: 'one of each', includes: ({ id }) => id.startsWith('units:1:') }],
  }),
});
