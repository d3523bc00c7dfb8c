/** Where a side places its forces at set-up, and where the Rebel hides his base. */
import type { Collective, Vocabulary } from '../../../engine/loose/vocabulary.js';
import { lazyWalkerOf, type Fork } from '../../../engine/next.js';
import type { Next, Piece, Verdict } from '../../../engine/ruleset.js';
import { owed } from '../../../engine/verdicts.js';
import { paragraph } from '../../../language/blocks.js';
import { allOf, oneOf } from '../../../language/phrases.js';
import { nameOf, troopsName } from '../data/names.js';
import { placeName, SPACE } from '../data/places.js';
import { scenario } from '../data/scenarios.js';
import type { Side } from '../data/sides.js';
import type { Galaxy } from '../game.js';
import type { AskOf } from '../rules/asks.js';
import { idsOf, trialCopyOf, troopsOf, unitsAt } from '../rules/board.js';
import { stillToMuster } from '../rules/muster/placement.js';
import type { Order, OrderOf } from '../rules/orders.js';
import { completeDeployment, deploy, homeEnvirons, needsBase, undeployed } from '../rules/set-up.js';
import type { Board } from '../rules/state.js';
import { legalPart } from './answers.js';
import { decision } from './builder.js';
import { candidateBranches, continuing, DEAD_END, type Candidate } from './forks.js';
import { characterPiece, everyonePiece, placePiece, planetPiece, unitPiece, wordPiece } from './pieces.js';
import { placeParts, placeWords, teamWords, THE_CHARACTERS, unitWords } from './vocabulary.js';

export function stillToDeploy(board: Board, side: Side): string[] {
  if (scenario(board.scenario).setUp) return stillToMuster(board, side);
  const units = homeEnvirons(board, side).length > 0 ? unitsAt(board, side, SPACE) : [];
  return [
    ...idsOf(undeployed(board, side)).map(nameOf),
    ...troopsOf(units).map((each) => troopsName([each])),
    ...(needsBase(board, side) ? ['your secret BASE'] : []),
  ];
}

function checkDeployment(view: Board, { seat }: AskOf<'deploy'>, answer: Order[]): Verdict {
  const board = trialCopyOf(view);
  const fault = deploy(board, seat, answer);
  if (fault) return fault;
  const left = stillToDeploy(board, seat);
  return left.length === 0
    ? 'complete'
    : owed(`You have yet to place ${allOf(left)}. DEFAULT places the rest.`);
}

function defaultDeployment(view: Board, ask: AskOf<'deploy'>, saved: Order[]): Order[] {
  const whole = (lines: Order[]): Order[] => completeDeployment(view, ask.seat, lines);
  return whole(legalPart(saved, (lines) => checkDeployment(view, ask, whole(lines))));
}

const OWN_TERRAIN = wordPiece('option', 'own terrain', 'own environ', 'matching terrain', 'matching environ');

/** The lines that put each Rebel unit that is left in the environ of its type. */
const unitLines = (view: Board, side: Side, lines: Order[]): Order[] =>
  completeDeployment(view, side, lines)
    .slice(lines.length)
    .flatMap((line) => (line.type === 'place' && line.units.length > 0 ? { ...line, characters: [] } : []));

/**
 * A PLACE line is spelled as its environ, then each unit or the whole team of characters.
 * @param hasShortcut whether to offer "own terrain", which spells an answer a second way
 */
function deploymentFork(
  view: Board,
  ask: AskOf<'deploy'>,
  saved: Order[],
  lines: Order[],
  hasShortcut: boolean = false,
): Fork<Galaxy> {
  const { seat } = ask;
  const board = trialCopyOf(view);
  if (deploy(board, seat, [...saved, ...lines])) return DEAD_END;
  const isLegal = (order: Order): boolean => deploy(trialCopyOf(board), seat, [order]) === null;
  const afterLine = (order: Order): Fork<Galaxy> =>
    deploymentFork(view, ask, saved, [...lines, order], hasShortcut);
  const [kinds, team] = [troopsOf(unitsAt(board, seat, SPACE)), idsOf(undeployed(board, seat))];

  function additionsTo(line: OrderOf<'place'>): { piece: Piece; order: OrderOf<'place'> }[] {
    const additions = kinds.map((kind) => ({
      piece: unitPiece(kind, line.at),
      order: { ...line, units: troopsOf([...line.units, { ...kind, count: 1 }]) },
    }));
    if (team.length === 0 || line.characters.length > 0) return additions;
    // The characters start together, so any one name means them all.
    const everyone = everyonePiece(line.at);
    const names = team.flatMap((id) => [nameOf(id), ...(characterPiece({ id, at: line.at }).aliases ?? [])]);
    const piece = { ...everyone, aliases: [...(everyone.aliases ?? []), ...names] };
    return [...additions, { piece, order: { ...line, characters: team } }];
  }

  function lineFork(line: OrderOf<'place'>, whole: boolean): Fork<Galaxy> {
    const branches = additionsTo(line)
      .filter(({ order }) => isLegal(order))
      .map(({ piece, order }) => ({ piece, follow: () => lineFork(order, true) }));
    return continuing(branches, whole ? afterLine(line) : null);
  }

  const last = lines.at(-1);
  const environs = homeEnvirons(board, seat)
    .filter((at) => last?.type !== 'place' || last.at !== at)
    .map((at): OrderOf<'place'> => ({ type: 'place', at, characters: [], units: [] }))
    .filter((line) => additionsTo(line).some(({ order }) => isLegal(order)))
    .map((line) => ({ piece: placePiece('place', line.at), follow: () => lineFork(line, false) }));
  const bases = (needsBase(board, seat) ? Object.keys(board.planets) : []).map((planet): Candidate => ({
    pieces: [planetPiece(planet)],
    order: { type: 'base', planet },
  }));
  const byTerrain = {
    piece: OWN_TERRAIN,
    follow: () =>
      deploymentFork(view, ask, saved, [...lines, ...unitLines(view, seat, [...saved, ...lines])]),
  };
  const shortcuts =
    hasShortcut && kinds.length > 0 && kinds.every(({ terrain }) => terrain) ? [byTerrain] : [];
  return {
    branches: [...environs, ...candidateBranches(bases, isLegal, afterLine), ...shortcuts],
    answer: stillToDeploy(board, seat).length === 0 ? lines : null,
    unfinished: lines,
  };
}

const EVERYTHING: Collective<Piece> = {
  nouns: 'everything else, everyone else, everybody else, everything, the lot',
  includes: ({ kind }) => kind === 'unit' || kind === 'characters',
  spell: ({ kind, name }) => (kind === 'unit' ? `all ${name}` : name),
};

const allUnits = (view: Board, side: Side): Collective<Piece> => ({
  nouns: 'units, troops',
  includes: ({ kind }) => kind === 'unit',
  sizeOf: ({ id }) => unitsAt(view, side, SPACE).filter((unit) => unitPiece(unit, SPACE).id === id).length,
  spell: ({ name }) => `all ${name}`,
});

function deploymentVocabulary(
  view: Board,
  ask: AskOf<'deploy'>,
  saved: Order[],
): Vocabulary<Piece, Next<Galaxy>> {
  const { seat } = ask;
  return {
    verbs: 'place, put, deploy, start, set up, station, go, base, hide',
    context: 'secret, planet, last, remaining, including, incl',
    aliases: (piece) => teamWords(piece) ?? unitWords(piece) ?? placeWords(piece),
    about: (piece) =>
      piece.kind === 'characters'
        ? String(undeployed(view, seat).length)
        : (placeParts(piece) ?? (piece === OWN_TERRAIN ? 'each, unit, units, troops' : undefined)),
    guessed: ['characters'],
    counted: ['unit'],
    collectives: [THE_CHARACTERS, EVERYTHING, allUnits(view, seat)],
    next: lazyWalkerOf(() => deploymentFork(view, ask, saved, [], true)),
  };
}

export const deployment = decision<'deploy'>({
  draft: 'mail',
  title: (view, { seat }) => (needsBase(view, seat) ? 'the planet of your secret base' : 'your deployment'),
  prompt: (view, { seat }) => [
    paragraph(
      needsBase(view, seat)
        ? 'Pick the planet of your secret base. You can buy units there, which reveals it.'
        : `Deploy ${allOf(stillToDeploy(view, seat))} in ${oneOf(homeEnvirons(view, seat).map(placeName))}. Your characters start together, and an environ holds as many units as its size.${seat === 'rebel' ? ' Each unit goes to an environ of its own type.' : ''} This example is the same in every game, so vary it to keep your units a secret:`,
    ),
  ],
  check: checkDeployment,
  offer: (view, ask, saved) =>
    needsBase(view, ask.seat)
      ? Object.keys(view.planets).map((planet) => [{ type: 'base', planet }])
      : [completeDeployment(view, ask.seat, saved).slice(saved.length)],
  fallback: defaultDeployment,
  firstFork: (view, ask, saved) => deploymentFork(view, ask, saved, []),
  vocabulary: deploymentVocabulary,
});
