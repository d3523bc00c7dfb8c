/** Whether a PDB fires on passing troops. */
import { paragraph } from '../../../language/blocks.js';
import { troopsName } from '../data/names.js';
import { planetName, SPACE } from '../data/places.js';
import { troopsOf, unitsAt } from '../rules/board.js';
import { pass } from './answers.js';
import { listed } from './builder.js';
import { passPiece, wordPiece } from './pieces.js';

export const fire = listed<'fire'>({
  title: (_, { planet }) => `whether ${planetName(planet)}'s PDB fires`,
  prompt: (view, { planet }) => [
    paragraph(
      `Enemy troops (${troopsName(troopsOf(unitsAt(view, view.active, SPACE)))}) are passing ${planetName(planet)}'s PDB. It may fire${view.voyage ? '' : ', at the risk of being knocked down'}.`,
    ),
  ],
  answers: () => [{ type: 'fire' }, ...pass('fire')],
  stock: (_view, _ask, standing) => (standing?.policy === 'pass' ? pass('fire')[0] : { type: 'fire' }),
  pieces: (_, { planet }, { type }) => [
    type === 'fire'
      ? { ...wordPiece('verb', 'fire', 'yes', 'shoot'), place: planet }
      : passPiece('hold fire', 'hold'),
  ],
  vocabulary: () => ({
    verbs: 'PDB',
    declined: 'fire, shoot',
    aliases: ({ id }) =>
      id === 'fire'
        ? 'open fire, fire away, fire at will'
        : 'let them pass, let them through, let them by, let them go, let it pass, let it go',
  }),
});
