/** Whether the Empire commits an atrocity, and which. */
import { paragraph } from '../../../../language/blocks.js';
import { atrocity as atrocityCard } from '../../data/campaign.js';
import { orbitOf } from '../../data/places.js';
import { isAtrocityUnit } from '../../data/units.js';
import { unitsAt, unitsOn } from '../../rules/board.js';
import { atrocitiesAt } from '../../rules/campaign/atrocities.js';
import type { Board } from '../../rules/state.js';
import { pass } from '../answers.js';
import { listed } from '../builder.js';
import { optionPiece, passPiece } from '../pieces.js';

/** With no Rebel unit to hit and no atrocity unit at hand, an atrocity would only stir up the Empire's own planet. */
const isTempting = (view: Board, planet: string): boolean =>
  unitsOn(view, 'rebel', planet).length > 0 ||
  unitsAt(view, 'imperial', orbitOf(planet)).some(isAtrocityUnit);

export const atrocity = listed<'atrocity'>({
  title: () => 'whether you commit an atrocity',
  prompt: () => [paragraph('An action card lets you commit one atrocity, where you have the means.')],
  answers: (view, { targets }) => [
    ...pass('atrocity'),
    ...targets.flatMap((planet) => atrocitiesAt(view, planet)),
  ],
  note: (_view, _ask, line) => (line.type === 'commit' ? atrocityCard(line.atrocity).text : undefined),
  // Whether there is a choice can depend on a face-down unit.
  forced: () => null,
  stock: (view, { targets }, standing) =>
    standing || !targets.some((planet) => isTempting(view, planet)) ? pass('atrocity')[0] : undefined,
  pieces(_view, _ask, line) {
    if (line.type !== 'commit') return [passPiece('no atrocity', 'spare them')];
    return [
      { id: `atrocity:${line.atrocity}`, kind: 'atrocity', name: atrocityCard(line.atrocity).name },
      optionPiece(line.at),
    ];
  },
  vocabulary: () => ({
    verbs: 'commit, use, launch, order',
    context: 'atrocity, planet, war crimes',
    declined: 'commit, atrocity, war crimes',
    aliases: ({ id }) =>
      ({
        'atrocity:strafing': 'strafe',
        'atrocity:destruction': 'destroy, blow up',
        'atrocity:hypnosis': 'hypnotise, hypnotize',
        'atrocity:chemicals': 'gas, poison',
      })[id],
    obvious: ['planet', 'place'],
  }),
});
