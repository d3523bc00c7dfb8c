/** The words in which people give up units. */
import type { Collective, Phrases, Vocabulary } from '../../../engine/loose/vocabulary.js';
import type { Piece } from '../../../engine/ruleset.js';
import { areaName, unitName } from '../data/names.js';
import { UNIT_TYPES, type UnitType } from '../data/shape.js';
import type { AskOf, UnitGroup } from '../rules/asks.js';
import { groupsOnBoard } from '../rules/board.js';
import { legalLosses } from '../rules/losses.js';
import type { Board } from '../rules/state.js';
import { soleAreaOf } from './unit-picking.js';
import { bareCounts, unitWords } from './vocabulary.js';

/** "The footmen in Pyke and Seagard" may be one in each. */
const ONE_UNIT: Record<string, Phrases> = {
  '1-footman': 'footmen in, cheaper, cheapest, weaker, weakest',
  '1-knight': 'knights in',
  '1-ship': 'ships in',
};

const KEEPS_TWO = /\b(?:keep|save|spare) (?:\w+ ){1,2}and (?:\d )?(?:footm|knight|ship|siege|dragon)\w*$/;

const keeping = (unit: UnitType): Phrases =>
  [unitName(unit), unitName(unit, 2)]
    .flatMap((units) => [`keep ${units}`, `save ${units}`, `spare ${units}`])
    .join();

const isOfType = ({ id }: Piece, unit: UnitType): boolean => id.endsWith(unit);

/** "Both footmen" are all that can be lost, wherever they stand. */
function allOfType(pool: UnitGroup[], unit: UnitType): Collective<Piece> {
  const sizeOf = ({ id }: Piece): number =>
    pool.reduce((sum, group) => sum + (group.area === id && group.unit === unit ? group.count : 0), 0);
  return {
    nouns: unitName(unit, 2),
    includes: (piece) => piece.kind === 'area' && sizeOf(piece) > 0,
    sizeOf,
    spell: (piece) => `${sizeOf(piece)} ${unitName(unit)} in ${piece.name}`,
  };
}

export function disbandVocabulary(
  view: Board,
  { seat, toll, fight }: AskOf<'disband'>,
): Vocabulary<Piece, never> {
  const pool = toll?.pieces ?? groupsOnBoard(view, seat);
  const types = UNIT_TYPES.filter((unit) => pool.some((group) => group.unit === unit));
  const soleArea = soleAreaOf(legalLosses(view, seat, toll));
  return {
    verbs:
      'disband, lose, kill, kill off, remove, destroy, sacrifice, give up, drop, die, take, take off, go, discard, scrap, get rid, casualty, can go, can die, they can have, he can have, bye, goodbye, rip, let go, sink',
    // Whoever wants a unit wants to keep it. So does "keep the knight and the footman".
    contradicts: (_, words) => words.includes('want') || KEEPS_TWO.test(words.join(' ')),
    context: `off, ${fight ? areaName(fight.area) : ''}, ${soleArea}`,
    aliases(piece) {
      // Of two types in one area, to keep one is to lose the other.
      const [other, third] = types.filter((unit) => !isOfType(piece, unit));
      const isOnlyOther = piece.kind === 'units' && soleArea && other && !third;
      return [
        unitWords(piece),
        ONE_UNIT[piece.id],
        piece.id.startsWith('1-') ? 'guy' : '',
        isOnlyOther ? keeping(other) : '',
      ].join();
    },
    shared: ['units'],
    about({ kind }, chosen) {
      const total = chosen.reduce((sum, { id }) => sum + (parseInt(id) || 0), 0);
      if (kind === 'area') return String(total);
      return UNIT_TYPES.filter((unit) => !chosen.some((piece) => isOfType(piece, unit)))
        .map(keeping)
        .join();
    },
    impliedAt: bareCounts,
    obvious: ['area'],
    guessed: ['units'],
    opens: ['area'],
    collectives: [
      { nouns: 'one of each', includes: ({ kind, id }) => kind === 'units' && id.startsWith('1-') },
      ...types.map((unit) => allOfType(pool, unit)),
    ],
  };
}
