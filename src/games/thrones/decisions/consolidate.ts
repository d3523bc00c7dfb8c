/** The second edition's starred consolidate order, which earns power or musters in its castle area. */
import { ending } from '../../../engine/next.js';
import { owed, RIVALS } from '../../../engine/verdicts.js';
import { paragraph } from '../../../language/blocks.js';
import { isRefusal, refuse } from '../../../language/refusal.js';
import { areaName } from '../data/names.js';
import type { AreaId } from '../data/shape.js';
import { canMuster, MusterRules } from '../rules/mustering.js';
import { linesOf, type Order, type OrderOf } from '../rules/orders.js';
import { consolidationYield } from '../rules/task-handlers/action.js';
import { optionPiece } from '../words/pieces.js';
import { decision, type Wording } from './define.js';
import { castleBranches, MUSTER_VOCABULARY } from './muster-next.js';
import { checkedLevies, musterFacts, musterWording, sampleMuster } from './muster.js';

export const consolidateWording: Wording<OrderOf<'consolidate'>> = {
  verbs: {
    consolidate: { forms: 'CONSOLIDATE <area>; to place the order, "<area>: consolidate"', names: ['areas'] },
  },
  write: ({ area }) => `CONSOLIDATE ${areaName(area)}`,
  explain: ({ area }) => `Take the power in ${areaName(area)}, and muster no units.`,
  topic: () => 'muster:consolidate',
};

const write = (line: OrderOf<'consolidate' | 'muster'>): string =>
  line.type === 'muster' ? musterWording.write(line) : consolidateWording.write(line);

const TAKE_POWER = optionPiece('power', 'Take the power', 'consolidate', 'CP');

const takePower = (area: AreaId): Order[] => [{ type: 'consolidate', area }];

export const consolidate = decision<'consolidate'>(
  { write },
  {
    takes: (_, order) =>
      order.type === 'consolidate' ||
      (order.type === 'muster' && (order.occasion ?? 'consolidate') === 'consolidate'),
    check(view, { seat, area }, answer) {
      const name = areaName(area);
      if (answer.length === 0)
        return owed(`Write CONSOLIDATE ${name} for the power, or MUSTER ${name}: <units>.`);
      const levies = checkedLevies(view, seat, [area], answer);
      if (isRefusal(levies)) return levies;
      const plain = linesOf(answer, 'consolidate');
      if (plain.some((line) => line.area !== area))
        return refuse(`Only the starred order in ${name} leaves you a choice. Write CONSOLIDATE ${name}.`);
      return plain.length > 0 && levies.some(({ builds }) => builds.length > 0) ? RIVALS : 'complete';
    },
    offer: (view, { seat, area }) => [
      takePower(area),
      ...(canMuster(view, seat, area) ? [sampleMuster(view, seat, [area])] : []),
    ],
    firstFork: (board, { seat, area }) => ({
      branches: [
        { piece: TAKE_POWER, follow: () => ending(takePower(area)) },
        ...castleBranches(
          { rules: new MusterRules(board, seat), castlesAfter: () => [area], saved: [], mayPass: false },
          [],
        ),
      ],
      answer: null,
    }),
    forced: (view, { seat, area }) => (canMuster(view, seat, area) ? null : takePower(area)),
    fallback: (_, { area }) => takePower(area),
    title: (_, { area }) => `your starred consolidate order in ${areaName(area)}`,
    prompt: (view, ask) => [
      paragraph(`Your starred order in ${areaName(ask.area)} earns power, or musters there instead.`),
      ...musterFacts(view, ask.seat, [ask.area]),
    ],
    note: (view, { area }, [line]) =>
      line?.type === 'muster' ? 'or any other legal muster' : `${consolidationYield(view, area)} power`,
    vocabulary: (_, { area }) => ({
      ...MUSTER_VOCABULARY,
      context: `${MUSTER_VOCABULARY.context}, ${areaName(area)}, instead of power`,
      aliases: (piece, path) =>
        piece === TAKE_POWER
          ? 'power, token, collect, no muster, 1 power, 2 power, 3 power'
          : MUSTER_VOCABULARY.aliases?.(piece, path),
    }),
  },
);
