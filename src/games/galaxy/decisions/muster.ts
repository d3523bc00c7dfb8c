/** The set-up of the larger games, in which units are bought as they are placed. */
import { ending, type Branch, type Fork } from '../../../engine/next.js';
import type { Piece, Verdict } from '../../../engine/ruleset.js';
import { mayEnd, owed } from '../../../engine/verdicts.js';
import { list, paragraph, type Block } from '../../../language/blocks.js';
import { allOf, counted } from '../../../language/phrases.js';
import { isRefusal } from '../../../language/refusal.js';
import { nameOf, namesOf } from '../data/names.js';
import { environsOf, isOrbit, planetName } from '../data/places.js';
import { ship, thePossession } from '../data/possessions.js';
import type { Side } from '../data/sides.js';
import { provinceOf } from '../data/systems.js';
import type { Galaxy } from '../game.js';
import type { AskOf } from '../rules/asks.js';
import { character, freeOf, idsOf, placesIn, sum, trialCopyOf, troopsOf } from '../rules/board.js';
import { accountsOf, canAddPdb, canAddUnit, setUpOf, type Account } from '../rules/muster/accounts.js';
import {
  campsDue,
  companionsOf,
  musterLine,
  partyOf,
  placesTold,
  startFault,
  stillToMuster,
  tryMuster,
  unplaced,
} from '../rules/muster/placement.js';
import { readyMuster } from '../rules/muster/ready-made.js';
import type { Order, OrderOf } from '../rules/orders.js';
import { shipOf } from '../rules/ratings.js';
import type { Board } from '../rules/state.js';
import { legalPart } from './answers.js';
import { decision } from './builder.js';
import { candidateBranches, continuing, DEAD_END, type Candidate } from './forks.js';
import { characterPiece, placePiece, planetPiece, READY_MADE, unitPiece, wordPiece } from './pieces.js';
import { PDB_VERBS } from './operations/purchase-forks.js';
import { priceList } from './operations/purchase-notes.js';
import { namesFor, placeParts, placeWords, THE_CHARACTERS } from './vocabulary.js';

type Ask = AskOf<'deploy'>;
type Placing = OrderOf<'place'>;

const CAMP = wordPiece('verb', 'camp');

function checkMuster(view: Board, side: Side, answer: Order[]): Verdict {
  const board = tryMuster(view, side, answer);
  if (isRefusal(board)) return board;
  const left = stillToMuster(board, side);
  if (left.length > 0) return owed(`You have yet to place ${allOf(left)}. DEFAULT places the rest.`);
  const points = sum(accountsOf(board, side).map((account) => account.points));
  return points === 0
    ? 'complete'
    : owed(
        `You have ${counted(points, 'force point')} left. DEFAULT spends them, and DONE gives them up.`,
        true,
      );
}

function boardAfter(view: Board, side: Side, saved: Order[]): Board {
  const board = tryMuster(view, side, saved);
  return isRefusal(board) ? view : board;
}

const theRest = (view: Board, { seat, variant = 0 }: Ask, saved: Order[]): Order[] =>
  readyMuster(boardAfter(view, seat, saved), seat, variant);

function accountTold({ budget, planets, points, pdbPoints, elites, suicideSquads }: Account): string {
  const province = `province ${provinceOf(planets[0] ?? '')}`;
  const area =
    budget.places.length > 1 ? 'the environs and orbits of your planets' : placesTold(budget.places);
  const caps = [
    elites > 0 && counted(elites, 'elite unit'),
    suicideSquads > 0 && counted(suicideSquads, 'suicide squad'),
    pdbPoints > 0 && `${pdbPoints} points for PDBs`,
  ];
  const limits = caps.filter((cap) => typeof cap === 'string');
  return `${counted(points, 'force point')} for ${budget.garrisons ? province : area}${limits.length > 0 ? `, with at most ${allOf(limits)}` : ''}.`;
}

/** Nobody can start in orbit without a berth. */
const shipsTold = (board: Board, side: Side): string[] =>
  freeOf(board, side).flatMap((who) => {
    const id = shipOf(who);
    return id
      ? [
          `${nameOf(who.id)} flies ${thePossession(id)}, which holds ${ship(id).passengers}, companions included.`,
        ]
      : [];
  });

export function promptMuster(view: Board, { seat }: Ask, saved: Order[]): Block[] {
  const board = boardAfter(view, seat, saved);
  const { parties, apart } = setUpOf(board, seat);
  const accounts = accountsOf(board, seat);
  const teams = parties.flatMap((party) => {
    const members = idsOf(unplaced(board, seat).filter((who) => partyOf(board, who) === party));
    return members.length > 0
      ? [
          `${namesOf(members)}: ${party.together && members.length > 1 ? 'together ' : ''}in ${placesTold(party.places)}.`,
        ]
      : [];
  });
  const notes = [
    ...teams,
    ...(parties.some(({ places }) => places.some(isOrbit)) ? shipsTold(board, seat) : []),
    apart && teams.length > 0 && `${namesOf(apart.characters)} each need a different ${apart.by}.`,
    campsDue(board, seat).length > 0 &&
      `A CAMP in one environ each of ${allOf(campsDue(board, seat).map(planetName))}.`,
    ...accounts.map(accountTold),
    accounts.some(({ budget }) => budget.garrisons) &&
      'Every planet needs a unit. RAISE puts a PDB up for 1, and IMPROVE adds a level for 3.',
    accounts[0] &&
      `Units, with their strengths on the ground and in space: ${priceList(accounts[0].budget.types)}.`,
  ];
  return [
    paragraph(
      'Set up your forces. The one word DEFAULT gives you a sound set-up, the one below. Or send lines of your own, and then DEFAULT to fill in the rest.',
    ),
    list(...notes.filter((note) => typeof note === 'string')),
  ];
}

interface Site {
  board: Board;
  side: Side;
  accounts: Account[];
}

/** Each character or unit that can be placed there next. They are made one at a time, because mostly the first is enough. */
function* additionsAt(
  { board, side, accounts }: Site,
  at: string,
): Generator<{ piece: Piece; order: Placing }> {
  const line: Placing = { type: 'place', at, characters: [], units: [] };
  for (const type of accounts.find(({ budget }) => budget.places.includes(at))?.budget.types.toReversed() ??
    [])
    if (canAddUnit(board, side, accounts, type, at))
      yield { piece: unitPiece({ type }, at), order: { ...line, units: [{ type, count: 1 }] } };
  for (const who of unplaced(board, side))
    if (partyOf(board, who)?.places.includes(at) && !startFault(board, who, at))
      yield {
        piece: characterPiece({ id: who.id, at }),
        order: { ...line, characters: idsOf(companionsOf(board, who)) },
      };
}

function otherCandidates({ board, side, accounts }: Site): Candidate[] {
  const camps = campsDue(board, side).flatMap(environsOf);
  const planets = accounts.flatMap((account) => (account.pdbPoints > 0 ? account.planets : []));
  return [
    ...camps.map((at): Candidate => ({
      pieces: [CAMP, placePiece('place', at)],
      order: { type: 'camp', at },
    })),
    ...(['raise', 'improve'] as const).flatMap((type) =>
      planets.map((planet) => ({ pieces: [PDB_VERBS[type], planetPiece(planet)], order: { type, planet } })),
    ),
  ];
}

/** A line that goes on in the same place joins the last one. */
function withLine(lines: Order[], order: Order): Order[] {
  const last = lines.at(-1);
  if (order.type !== 'place' || last?.type !== 'place' || last.at !== order.at) return [...lines, order];
  const joined = {
    ...last,
    characters: [...last.characters, ...order.characters],
    units: troopsOf([...last.units, ...order.units]),
  };
  return [...lines.slice(0, -1), joined];
}

/** A PLACE line is spelled as its place, and then each unit or character. */
function musterFork(board: Board, ask: Ask, lines: Order[]): Fork<Galaxy> {
  const { seat, variant = 0 } = ask;
  const site = { board, side: seat, accounts: accountsOf(board, seat) };
  function afterLine(order: Order): Fork<Galaxy> {
    const after = trialCopyOf(board);
    musterLine(after, seat, order);
    return musterFork(after, ask, withLine(lines, order));
  }
  const additions = (at: string): Branch<Galaxy>[] =>
    [...additionsAt(site, at)].map(({ piece, order }) => ({ piece, follow: () => afterLine(order) }));
  const last = lines.at(-1);
  const open = last?.type === 'place' ? last.at : null;
  const places = placesIn(board)
    .filter((at) => at !== open && !additionsAt(site, at).next().done)
    .map((at) => ({ piece: placePiece('place', at), follow: () => continuing(additions(at), null) }));
  const isLegal = (order: Order): boolean =>
    (order.type !== 'raise' && order.type !== 'improve') ||
    canAddPdb(board, site.accounts, order.type, order.planet);
  const branches = [
    ...(open ? additions(open) : []),
    ...places,
    ...candidateBranches(otherCandidates(site), isLegal, afterLine),
  ];
  const readyMade = {
    piece: READY_MADE,
    follow: () => ending<Galaxy>([...lines, ...readyMuster(board, seat, variant)]),
  };
  return {
    branches: branches.length > 0 ? [readyMade, ...branches] : [],
    answer: stillToMuster(board, seat).length === 0 ? lines : null,
    unfinished: lines,
  };
}

/** One name places a whole party, and the others may be named too. */
function companionWords(board: Board, { id, kind }: Piece): string {
  const companions =
    kind === 'character' ? companionsOf(board, character(board, id.replace('character:', ''))) : [];
  return companions.flatMap(({ id }) => namesFor(id)).join();
}

export const muster = decision<'deploy'>({
  draft: 'mail',
  title: () => 'your deployment',
  prompt: promptMuster,
  check: (view, { seat }, answer) => checkMuster(view, seat, answer),
  offer: (view, ask, saved) =>
    [theRest(view, ask, saved)].filter((rest) => mayEnd(checkMuster(view, ask.seat, [...saved, ...rest]))),
  fallback(view, ask, saved) {
    const whole = (lines: Order[]): Order[] => [...lines, ...theRest(view, ask, lines)];
    return whole(legalPart(saved, (lines) => checkMuster(view, ask.seat, whole(lines))));
  },
  firstFork(view, ask, saved) {
    const board = tryMuster(view, ask.seat, saved);
    return isRefusal(board) ? DEAD_END : musterFork(board, ask, []);
  },
  vocabulary: (view) => ({
    verbs: 'place, put, deploy, start, set up, station, go, buy, use',
    context: 'unit, planet, group, team, party',
    aliases: placeWords,
    about: (piece) => placeParts(piece) ?? companionWords(view, piece),
    counted: ['unit'],
    collectives: [THE_CHARACTERS],
  }),
});
