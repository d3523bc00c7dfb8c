/** Which fleets and PDBs a side attacks from orbit. */
import type { Piece, Verdict } from '../../../../engine/ruleset.js';
import { owed, RIVALS } from '../../../../engine/verdicts.js';
import { paragraph } from '../../../../language/blocks.js';
import { oneOf } from '../../../../language/phrases.js';
import { refuse } from '../../../../language/refusal.js';
import { isOrbit, planetName, planetOf } from '../../data/places.js';
import { MILITARY } from '../../data/tables.js';
import type { AskOf } from '../../rules/asks.js';
import { battleOddsOf, siegeOdds } from '../../rules/battle-odds.js';
import { inRevolt } from '../../rules/board.js';
import { ordersOf, type Order, type OrderOf } from '../../rules/orders.js';
import type { Board } from '../../rules/state.js';
import type { Battle } from '../../rules/tasks.js';
import { attackOdds } from '../../words/explain.js';
import { writeOrder } from '../../words/write.js';
import { pass, passes } from '../answers.js';
import { attackCandidates, attackFault, ATTACK_VOCABULARY } from '../attack.js';
import { decision } from '../builder.js';
import { lineByLine, passCandidate, type Candidate } from '../forks.js';
import { placeParts } from '../vocabulary.js';

type Ask = AskOf<'space'>;
type Line = OrderOf<'attack'>;

const GOOD_ODDS = MILITARY.odds.indexOf('2-1');

const battleOf = ({ seat, compulsory }: Ask, { at, assault }: Line): Battle => ({
  attacker: seat,
  at,
  uprising: false,
  assault,
  ...(compulsory && { kind: 'interception' }),
});

const targetsOf = ({ fleets, bases }: Ask): Line[] => [
  ...fleets.map((at): Line => ({ type: 'attack', at })),
  ...bases.map((at): Line => ({ type: 'attack', at, pdb: true })),
];

function checkSpaceAttacks(view: Board, ask: Ask, answer: Order[]): Verdict {
  const lines = ordersOf(answer, 'attack');
  if (passes(answer) && lines.length > 0) return RIVALS;
  const isTarget = ({ at, pdb }: Line): boolean => (pdb ? ask.bases : ask.fleets).includes(at);
  if (!lines.every(isTarget) || new Set(lines.map(({ at }) => at)).size < lines.length)
    return refuse(
      `You can make one attack in each orbit: ${oneOf([...targetsOf(ask), ...pass('space')].map(writeOrder))}.`,
    );
  if (lines.some(({ pdb, assault }) => pdb && assault))
    return refuse('There is no determined assault on a PDB.');
  const fault = lines.map((line) => attackFault(view, battleOf(ask, line))).find(Boolean);
  return fault ?? (answer.length > 0 ? 'complete' : owed('Write an ATTACK line, or ATTACK PASS.', true));
}

const isLegal = (view: Board, ask: Ask, lines: Order[]): boolean =>
  checkSpaceAttacks(view, ask, lines) === 'complete';

/** Each fleet, or else each PDB, against which the odds are 2-1 or better. */
export function promisingAttacks(view: Board, ask: Ask): Order[] {
  const lines: Order[] = [];
  // The Rebel needs the PDB of a planet in revolt to be up.
  const isNeeded = ({ pdb, at }: Line): boolean =>
    Boolean(pdb) && ask.seat === 'rebel' && inRevolt(view, planetOf(at));
  for (const line of targetsOf(ask).filter((each) => !isNeeded(each))) {
    const { column } = line.pdb
      ? siegeOdds(view, ask.seat, line.at)
      : battleOddsOf(view, battleOf(ask, line));
    if (column >= GOOD_ODDS && isLegal(view, ask, [...lines, line])) lines.push(line);
  }
  return lines.length > 0 ? lines : pass('space');
}

function siegeCandidate(order: Line): Candidate {
  const planet = planetOf(order.at);
  return {
    pieces: [
      {
        id: `pdb:${planet}`,
        kind: 'place',
        name: `${planetName(planet)} PDB`,
        aliases: ['PDB'],
        place: planet,
      },
    ],
    order,
  };
}

const nounsFor = ({ id }: Piece): string[] =>
  id.startsWith('pdb:') ? ['PDB', 'defence base', 'base'] : ['fleet', 'ships'];

/** A target is named by its planet, with or without what is attacked there: "the fleet at Jura". */
function targetWords(piece: Piece): string {
  const { place = '' } = piece;
  const planet = planetName(isOrbit(place) ? planetOf(place) : place);
  const located = nounsFor(piece).flatMap((noun) =>
    ['at', 'on', 'over'].map((word) => `${noun} ${word} ${planet}`),
  );
  return [planet, ...located].join();
}

export const space = decision<'space'>({
  title: () => 'your attacks in orbit',
  prompt: (_, { compulsory }) => [
    paragraph(
      compulsory
        ? 'Your interceptors must attack. Add WITH ASSAULT to shift two columns against you and double both losses. ATTACK PASS makes the usual attack.'
        : 'In each orbit your fleet may attack the enemy fleet, or else the PDB. Write a line for each attack.',
    ),
  ],
  check: checkSpaceAttacks,
  offer(view, ask) {
    const assaults = ask.fleets.map((at): Line => ({ type: 'attack', at, assault: true }));
    const lines = [...(ask.compulsory ? [] : targetsOf(ask)), ...assaults];
    return [...lines.map((line) => [line]).filter((answer) => isLegal(view, ask, answer)), pass('space')];
  },
  note: (view, ask, [line]) =>
    line?.type === 'attack' ? attackOdds(view, ask.seat, line, battleOf(ask, line)) : undefined,
  stock(view, ask, standing) {
    if (ask.compulsory || standing?.policy === 'pass') return pass('space');
    return standing || ask.seat !== view.active ? promisingAttacks(view, ask) : null;
  },
  fallback: (view, ask) => (ask.compulsory ? pass('space') : promisingAttacks(view, ask)),
  firstFork(view, ask) {
    const sieges = targetsOf(ask)
      .filter(({ pdb }) => pdb)
      .map(siegeCandidate);
    const candidates = [
      ...attackCandidates(ask.fleets),
      ...sieges,
      passCandidate('space', ask.compulsory ? 'the usual attack' : 'no attack', 'hold'),
    ];
    return lineByLine(
      () => candidates,
      (answer) => checkSpaceAttacks(view, ask, answer),
    );
  },
  vocabulary: () => ({
    ...ATTACK_VOCABULARY,
    verbs: `${ATTACK_VOCABULARY.verbs}, bombard, blast, bomb, shoot, fire, engage, take out, knock out`,
    context:
      'rebels, empire, imperials, enemy, unit, everything, orbit, go all in, no assault, not assault, normal attack',
    aliases: (piece) => (piece.kind === 'place' ? targetWords(piece) : 'hold, hold off, hold fire'),
    about: (piece) => `${placeParts(piece) ?? ''}, ${piece.kind === 'place' ? nounsFor(piece).join() : ''}`,
    // Among several attacks, "the PDB" must say which.
    contradicts: (_, __, typed) => typed.length > 1 && typed.includes('pdb'),
    collectives: [
      { nouns: 'PDBs, defence bases', includes: ({ id }) => id.startsWith('pdb:') },
      ...(ATTACK_VOCABULARY.collectives ?? []),
    ],
  }),
});
