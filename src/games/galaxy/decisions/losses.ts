/** Which units a side loses to a battle, a PDB or a raid. */
import { paragraph } from '../../../language/blocks.js';
import { placeName } from '../data/places.js';
import type { Troops } from '../data/scenarios.js';
import type { AskOf } from '../rules/asks.js';
import { best, faceOf, pickUnits, priceOf, sum, troopsOf, unitsAt, unitsOf } from '../rules/board.js';
import type { Order, OrderOf } from '../rules/orders.js';
import { listed } from './builder.js';
import { targetPiece, troopsPiece, unitPiece } from './pieces.js';
import { mixesTypes, troopWords } from './vocabulary.js';

/** A Rebel unit's terrain may be left out. */
function withTerrain(order: Order, { ways, at }: AskOf<'losses'>): Order {
  if (order.type !== 'lose') return order;
  const size = (troops: Troops[]): number => sum(troops.map(({ count }) => count));
  return (
    ways.find(
      (way) =>
        !order.pdb && size(way.units) === size(order.units) && pickUnits(unitsOf(way.units, at), order.units),
    ) ?? order
  );
}

export const losses = listed<'losses'>({
  title: () => 'your losses',
  prompt: (_, { at, raid }) => [
    paragraph(
      raid
        ? `Locals raid ${placeName(at)}. Give up one unit there, or your working PDB.`
        : 'Choose the units that you lose.',
    ),
  ],
  answers: (_, { ways }) => ways,
  normal: withTerrain,
  // The Empire is asked whenever it has two face-down units. Asking only if they differ would tell the Rebel
  // that they do.
  forced(view, { seat, at, ways }) {
    const faceDown = unitsAt(view, seat, at).filter((unit) => faceOf(unit) === 'mobile');
    return ways.length === 1 && faceDown.length <= 1 ? ways : null;
  },
  stock(_, { ways }, standing) {
    const pdbPrice = standing?.policy === 'pdb' ? 0 : Infinity;
    return best(ways, ({ units, pdb }) => -(pdb ? pdbPrice : priceOf(units)));
  },
  pieces(_, { at }, line: OrderOf<'lose'>) {
    return line.pdb ? [targetPiece('pdb', at)] : line.units.map((troops) => troopsPiece(troops, at));
  },
  vocabulary: (view, { seat, at }) => ({
    // Whoever wants a piece wants to keep it.
    contradicts: (pieces, words) => words.includes('want') || mixesTypes(pieces, words),
    verbs:
      'lose, remove, kill, destroy, sacrifice, give up, drop, die, take, take off, can go, can die, they can have',
    context: 'unit, ones, all, others, other 2, rest',
    aliases: troopWords,
    // "Keep the veteran" fits an answer that loses none.
    about: (_, chosen) =>
      troopsOf(unitsAt(view, seat, at))
        .map((troops) => unitPiece(troops, at))
        .filter(({ id }) => !chosen.some((piece) => piece.id.endsWith(id.replace('unit', ''))))
        .map(({ name }) => `keep ${name}`)
        .join(),
    guessed: ['units'],
    opens: [],
  }),
});
