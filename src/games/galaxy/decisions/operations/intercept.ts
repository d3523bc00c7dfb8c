/** Whether a fleet intercepts the troops that pass through its orbit, and with what. */
import { ending, type Branch, type Fork } from '../../../../engine/next.js';
import type { Verdict } from '../../../../engine/ruleset.js';
import { owed, RIVALS } from '../../../../engine/verdicts.js';
import { paragraph } from '../../../../language/blocks.js';
import { isRefusal } from '../../../../language/refusal.js';
import { placeName } from '../../data/places.js';
import type { Galaxy } from '../../game.js';
import type { AskOf } from '../../rules/asks.js';
import { fleetAt, freeAt, spaceStrengthOf, troopsOf } from '../../rules/board.js';
import { interceptorsOf } from '../../rules/operations/interception.js';
import { convoyOf } from '../../rules/operations/voyages.js';
import type { Order, OrderOf } from '../../rules/orders.js';
import type { Board } from '../../rules/state.js';
import { party } from '../../words/phrases.js';
import { onlyLine, pass } from '../answers.js';
import { decision } from '../builder.js';
import { characterPiece, fleetPiece, passPiece, unitPiece } from '../pieces.js';

type Ask = AskOf<'intercept'>;
type Line = OrderOf<'intercept'>;

const WHOLE_FLEET: Line = { type: 'intercept', characters: [], units: [] };

function checkInterception(view: Board, { seat, at }: Ask, answer: Order[]): Verdict {
  const line = onlyLine(answer);
  if (!line)
    return answer.length > 0
      ? RIVALS
      : owed('Write INTERCEPT ALL, INTERCEPT and some units, or INTERCEPT PASS.');
  const interceptors = line.type === 'intercept' && interceptorsOf(view, seat, at, line);
  return isRefusal(interceptors) ? interceptors : 'complete';
}

const isLegal = (view: Board, ask: Ask, line: Line): boolean =>
  checkInterception(view, ask, [line]) === 'complete';

/** A line is spelled as each unit, and then any characters. */
function additions(view: Board, ask: Ask, line: Line): Branch<Galaxy>[] {
  const { seat, at } = ask;
  const units = troopsOf(fleetAt(view, seat, at)).map((kind) => ({
    piece: unitPiece(kind, at),
    longer: { ...line, units: troopsOf([...line.units, { ...kind, count: 1 }]) },
  }));
  const characters = freeAt(view, seat, at)
    .filter(({ id }) => line.units.length > 0 && !line.characters.includes(id))
    .map((who) => ({
      piece: characterPiece(who),
      longer: { ...line, characters: [...line.characters, who.id] },
    }));
  return [...units, ...characters]
    .filter(({ longer }) => isLegal(view, ask, longer))
    .map(({ piece, longer }) => ({
      piece,
      follow: (): Fork<Galaxy> => ({ branches: additions(view, ask, longer), answer: [longer] }),
    }));
}

export const intercept = decision<'intercept'>({
  title: (_, { at }) => `whether you intercept in ${placeName(at)}`,
  prompt(view, { seat, at }) {
    const convoy = convoyOf(view);
    const strength = `${convoy.some(({ type }) => type === 'mobile') ? 'about ' : ''}${spaceStrengthOf(convoy)}`;
    return [
      paragraph(
        `${party(view.voyage?.characters ?? [], troopsOf(convoy))}, of space strength ${strength}, would pass ${placeName(at)}, where you have ${spaceStrengthOf(fleetAt(view, seat, at))}. Units that intercept stop them, and must then attack them.`,
      ),
    ];
  },
  check: checkInterception,
  offer: (view, ask) => [...(isLegal(view, ask, WHOLE_FLEET) ? [[WHOLE_FLEET]] : []), pass('intercept')],
  stock(view, ask, standing) {
    const times = { intercept: 0, pass: Infinity }[standing?.policy ?? ''] ?? standing?.at ?? 1;
    const isStrongEnough =
      spaceStrengthOf(fleetAt(view, ask.seat, ask.at)) >= times * spaceStrengthOf(convoyOf(view));
    return isStrongEnough && isLegal(view, ask, WHOLE_FLEET) ? [WHOLE_FLEET] : pass('intercept');
  },
  firstFork(view, ask) {
    const whole = isLegal(view, ask, WHOLE_FLEET)
      ? [{ piece: fleetPiece(ask.at), follow: () => ending<Galaxy>([WHOLE_FLEET]) }]
      : [];
    const declining = {
      piece: passPiece('let them pass', 'let them through'),
      follow: () => ending<Galaxy>(pass('intercept')),
    };
    return { branches: [...whole, ...additions(view, ask, WHOLE_FLEET), declining], answer: null };
  },
  vocabulary: () => ({
    verbs: 'intercept, stop, catch, block, use, send, yes',
    alone: 'intercept, yes',
    context: 'unit, there',
    declined: 'intercept',
    aliases: ({ kind }) =>
      ({
        fleet: 'all, everything, with both',
        pass: 'let it go, let him go, let him go by, let them go by, let it go by, let it go past, let it through, let it by, let it pass, let them pass, let them by, let them go, let them through',
      })[kind ?? ''],
    obvious: ['fleet'],
    counted: ['unit'],
  }),
});
