/**
 * A muster, a piece at a time: a castle area, what it builds, and then the next castle area. Ships are followed by
 * the water that they go to. Castle areas come in any order, since a promotion in one can free the footman that
 * another builds.
 */
import type { Phrases, Vocabulary } from '../../../engine/loose/vocabulary.js';
import type { Branch, Fork } from '../../../engine/next.js';
import type { Piece } from '../../../engine/ruleset.js';
import { unitName } from '../data/names.js';
import type { AreaId } from '../data/shape.js';
import type { Thrones } from '../game.js';
import type { Levy, MusterRules } from '../rules/mustering.js';
import type { Build, OrderOf } from '../rules/orders.js';
import { areaPiece, destinationPiece, passPiece, unitsPiece } from '../words/pieces.js';
import { bareCounts, unitWords } from './vocabulary.js';

/** No castle area has more than two points, and nothing costs less than one. */
const COUNTS = [1, 2];
const BUILD_NOTHING = passPiece('Nothing here');

export const musterLines = (levies: Levy[]): OrderOf<'muster'>[] =>
  levies.map(({ area, builds }) => ({ type: 'muster', area, builds }));

export interface MusterChoice {
  rules: MusterRules;
  /** The castle areas that may follow these levies. */
  castlesAfter(levies: Levy[]): AreaId[];
  /** The levies of earlier mails. Choosing one's castle area again replaces it. */
  saved: Levy[];
  /** Whether a castle area may be named only to build nothing there. */
  mayPass: boolean;
  /** Whether that holds even for one that can build nothing more, as people write it. */
  namesIdle?: boolean;
}

function buildPiece({ unit, count, upgrade }: Build): Piece {
  const built = unitsPiece(unit, count);
  if (!upgrade) return built;
  const into = unitName(unit, count);
  const footmen = unitsPiece('footman', count);
  return {
    id: `${footmen.id}-to-${unit}`,
    name: `${footmen.name} to ${into}`,
    aliases: [
      `${count === 1 ? 'footman' : 'both footmen'} to ${into}`,
      ...(count === 1 ? [`upgrade to ${into}`] : []),
    ],
    kind: 'promotion',
  };
}

/** The levies that stand beside one castle area's: those chosen before it, and the saved ones that are left. */
function beside({ saved }: MusterChoice, chosen: Levy[], castle: AreaId): Levy[] {
  const isReplaced = ({ area }: Levy): boolean =>
    area === castle || chosen.some((levy) => levy.area === area);
  return [...saved.filter((levy) => !isReplaced(levy)), ...chosen];
}

function buildBranches(choice: MusterChoice, chosen: Levy[], levy: Levy): Branch<Thrones>[] {
  const builds = choice.rules.furtherBuilds(beside(choice, chosen, levy.area), levy, COUNTS);
  const after = (build: Build): Fork<Thrones> => {
    const longer = { area: levy.area, builds: [...levy.builds, build] };
    const { branches, answer } = afterCastle(choice, [...chosen, longer]);
    return { branches: [...buildBranches(choice, chosen, longer), ...branches], answer };
  };
  const onLand = builds
    .filter(({ to }) => !to)
    .map((build) => ({ piece: buildPiece(build), follow: () => after(build) }));
  const ships: Branch<Thrones>[] = [];
  for (const count of COUNTS) {
    const waters = builds
      .filter((build) => build.to && build.count === count)
      .map((build) => ({ piece: destinationPiece(build.to ?? ''), follow: () => after(build) }));
    if (waters.length > 0)
      ships.push({ piece: unitsPiece('ship', count), follow: () => ({ branches: waters, answer: null }) });
  }
  return [...onLand, ...ships];
}

function inCastle(choice: MusterChoice, chosen: Levy[], area: AreaId): Fork<Thrones> {
  const levy: Levy = { area, builds: [] };
  const branches = buildBranches(choice, chosen, levy);
  // To withdraw a saved promotion is illegal if another castle area has built the footman that it freed.
  const mayPass = choice.mayPass && !choice.rules.fault(beside(choice, chosen, area));
  if (mayPass) branches.push({ piece: BUILD_NOTHING, follow: () => afterCastle(choice, [...chosen, levy]) });
  return { branches, answer: null };
}

/** A branch for each castle area that is not chosen yet and can still build. */
export const castleBranches = (choice: MusterChoice, chosen: Levy[]): Branch<Thrones>[] =>
  choice
    .castlesAfter(chosen)
    .filter((area) => chosen.every((levy) => levy.area !== area))
    .filter((area) => choice.namesIdle || choice.rules.canMuster(area, beside(choice, chosen, area)))
    .map((area) => ({ piece: areaPiece(area), follow: () => inCastle(choice, chosen, area) }));

const afterCastle = (choice: MusterChoice, chosen: Levy[]): Fork<Thrones> => ({
  branches: castleBranches(choice, chosen),
  answer: musterLines(chosen),
});

function promotionWords({ id }: Piece): Phrases {
  const [count, into] = [parseInt(id), id.replace(/.*-to-/, '')];
  const footmen = count === 1 ? ['footman', '1 footman', 'fm', 'foot', 'guy'] : ['footmen', '2 footmen', '2'];
  const verbs = ['upgrade', 'promote'];
  const bare = into === 'knight' ? verbs.flatMap((verb) => footmen.map((who) => `${verb} ${who}`)) : [];
  const targets = into === 'knight' ? ['knight', 'kn'] : ['siege engine', 'siege', 'se', 'siege tower'];
  const whole = targets.flatMap((unit) => [
    ...footmen.flatMap((who) => [
      `${who} to ${unit}`,
      `${who} to ${count} ${unit}`,
      `${who} become ${unit}`,
      `make ${who} ${unit}`,
    ]),
    ...(count === 1
      ? [`f to ${unit[0]}`, ...verbs.flatMap((verb) => [`${verb} to ${unit}`, `${verb} him to ${unit}`])]
      : []),
  ]);
  return [...bare, ...whole, ...(count === 1 && into === 'knight' ? [...verbs, 'knight guy'] : [])].join();
}

/** "Knights in Pyke and Seagard" may be one in each. */
const ONE_EACH: Record<string, Phrases> = {
  '1-footman': 'footmen',
  '1-knight': 'knights',
  '1-siege-engine': 'siege engines',
};

export const MUSTER_VOCABULARY: Vocabulary<Piece, never> = {
  verbs:
    'muster, build, recruit, raise, add, put, place, buy, get, take, train, turn, go, launch, spawn, drop, hire, levy, stick, use, spend',
  context: 'new, more, another, extra, each',
  declined: 'muster, build',
  aliases: (piece) =>
    piece.kind === 'promotion'
      ? promotionWords(piece)
      : `${unitWords(piece) ?? ''}, ${ONE_EACH[piece.id] ?? ''}`,
  about: ({ kind, name }) =>
    kind === 'promotion' ? `upgrade, promote, ${name.replace(/.* to /, 'to ')}` : undefined,
  impliedAt: bareCounts,
  // "Seagard: nothing" is also a planning order.
  mistakenTopics: ['orders'],
  obvious: ['area', 'destination'],
  opens: ['area'],
  shared: ['units', 'promotion', 'pass'],
};
