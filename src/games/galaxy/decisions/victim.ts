/** Who is put to death after a failed coup. */
import { paragraph } from '../../../language/blocks.js';
import { character } from '../rules/board.js';
import type { OrderOf } from '../rules/orders.js';
import { listed } from './builder.js';
import { characterPiece } from './pieces.js';

export const victim = listed<'victim'>({
  title: () => 'who dies for the failed coup',
  prompt: () => [paragraph('One member of the group is put to death. You choose who.')],
  answers: (_, { among }) => among.toSorted().map((id) => ({ type: 'sacrifice', character: id })),
  pieces(view, _, line: OrderOf<'sacrifice'>) {
    return [characterPiece(character(view, line.character))];
  },
  vocabulary: () => ({
    // Whoever wants a piece wants to keep it.
    contradicts: (_, words) => words.includes('want'),
    verbs: 'sacrifice, kill, lose, die, give up, execute, take, can go, can die, they can have',
  }),
});
