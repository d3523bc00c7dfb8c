/** Mustering: in every castle area, in one as a reward, or in place of consolidating. */
import { linesToCopy, paragraph, table, type Block } from '../../../language/blocks.js';
import { isRefusal, refuse, type Refusal } from '../../../language/refusal.js';
import { editionOf } from '../data/edition.js';
import { allAreas, anyArea, areaName, unitsName } from '../data/names.js';
import type { AreaId, House, Units } from '../data/shape.js';
import { areaOf, spare } from '../rules/board.js';
import {
  canMuster,
  furtherBuilds,
  leviesIn,
  musterFault,
  priceList,
  watersOf,
  type Levy,
} from '../rules/mustering.js';
import { linesOf, type Order } from '../rules/orders.js';
import type { Board } from '../rules/state.js';
import { consolidationYield } from '../rules/steps/action.js';
import { armyLimits, armySizes } from '../rules/supply.js';
import { plus } from '../rules/units.js';
import { writeOrder } from '../words/write.js';
import { choicesOf, owed, RIVALS, type DecisionOf } from './common.js';

const PASS: Order[] = [{ type: 'muster', area: null, builds: [] }];

export const musterLines = (levies: Levy[]): Order[] => levies.map((levy) => ({ type: 'muster', ...levy }));

/** The answer's levies, if they are legal in these castle areas. */
export function checkedLevies(
  board: Board,
  house: House,
  areas: AreaId[],
  answer: Order[],
): Levy[] | Refusal {
  const stray = linesOf(answer, 'muster').find(({ area }) => area && !areas.includes(area))?.area;
  if (stray)
    return refuse(`You cannot muster in ${areaName(stray)}; you can in ${anyArea(areas) || 'no area'}.`);
  const levies = leviesIn(board, house, answer);
  const fault = isRefusal(levies) ? null : musterFault(board, house, levies);
  return fault ? refuse(fault()) : levies;
}

/** A legal muster that uses what it can of each castle in turn. */
export function sampleMuster(board: Board, house: House, areas: AreaId[]): Order[] {
  const levies: Levy[] = [];
  for (const area of areas) {
    const levy: Levy = { area, builds: [] };
    for (let point = 0; point < areaOf(board, area).castle; point++) {
      const builds = furtherBuilds(board, house, levies, levy);
      const fresh = builds.filter(({ unit }) => unit !== levy.builds[0]?.unit);
      levy.builds.push(...(fresh.length > 0 ? fresh : builds).slice(0, 1));
    }
    levies.push(levy);
  }
  return musterLines(levies);
}

function musterFacts(board: Board, house: House, areas: AreaId[]): Block[] {
  const stock = editionOf(board).unitTypes.reduce<Units>(
    (all, type) => plus(all, { [type]: spare(board, house, type) }),
    {},
  );
  const rows = areas.map((area) => [
    areaName(area),
    String(areaOf(board, area).castle),
    watersOf(board, house, area).map(areaName).join(', '),
  ]);
  return [
    table(['Castle area', 'Points', 'Ships can go to'], rows),
    paragraph(
      `${priceList(board)} In stock you have ${unitsName(stock)}. Supply allows you armies of ` +
        `${armyLimits(board, house).join(', ')}; you have ${armySizes(board, house).join(', ') || 'none'}.`,
    ),
  ];
}

const usable = (board: Board, house: House, areas: AreaId[]): AreaId[] =>
  areas.filter((area) => canMuster(board, house, area));

const offer: DecisionOf<'muster'>['offer'] = (view, { seat, areas, occasion }) => {
  const castles = usable(view, seat, areas);
  const groups = occasion === 'mustering' ? [castles] : castles.map((area) => [area]);
  return [
    ...groups.filter((group) => group.length > 0).map((group) => sampleMuster(view, seat, group)),
    PASS,
  ];
};

export const muster: DecisionOf<'muster'> = {
  draft: 'mail',
  takes: ({ occasion }, order) => order.type === 'muster' && (order.occasion ?? occasion) === occasion,
  check(view, { seat, areas, occasion }, answer) {
    const levies = checkedLevies(view, seat, areas, answer);
    if (isRefusal(levies)) return levies;
    const built = levies.filter(({ builds }) => builds.length > 0).length;
    if (occasion === 'wildlings' && built > 1)
      return refuse('This reward lets you muster in just one castle area.');
    if ((occasion === 'wildlings' && built === 1) || linesOf(answer, 'muster').some(({ area }) => !area))
      return 'complete';
    const open = areas.filter(
      (area) => !levies.some((levy) => levy.area === area) && canMuster(view, seat, area, levies),
    );
    if (open.length === 0) return 'complete';
    return owed(`You can still muster in ${allAreas(open)}. Do so, or write MUSTER PASS or DONE.`, true);
  },
  offer,
  forced: (view, { seat, areas }) => (areas.some((area) => canMuster(view, seat, area)) ? null : PASS),
  fallback: (_view, _ask, saved) => [...saved, ...PASS],
  title: () => 'your muster',
  question(view, ask, saved) {
    const { seat, areas, occasion } = ask;
    const lead =
      occasion === 'mustering'
        ? 'Muster in your castle areas, a line for each. MUSTER <area> PASS skips one, and MUSTER PASS skips the rest.'
        : 'As your reward, you may muster in one castle area. MUSTER PASS declines.';
    return [
      paragraph(lead),
      ...musterFacts(view, seat, usable(view, seat, areas)),
      ...(saved.length > 0 ? [paragraph(`Saved so far: "${saved.map(writeOrder).join('; ')}".`)] : []),
      paragraph('Here is a legal muster to copy and change:'),
      linesToCopy(...(offer(view, ask)[0] ?? []).map(writeOrder)),
    ];
  },
};

const takePower = (area: AreaId): Order[] => [{ type: 'consolidate', area }];

const powerOrMuster: DecisionOf<'consolidate'>['offer'] = (view, { seat, area }) => [
  takePower(area),
  ...(canMuster(view, seat, area) ? [sampleMuster(view, seat, [area])] : []),
];

export const consolidate: DecisionOf<'consolidate'> = {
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
  offer: powerOrMuster,
  forced: (view, { seat, area }) => (canMuster(view, seat, area) ? null : takePower(area)),
  fallback: (_, { area }) => takePower(area),
  title: (_, { area }) => `your starred consolidate order in ${areaName(area)}`,
  question: (view, ask) => [
    paragraph(`Your starred order in ${areaName(ask.area)} earns power, or musters there instead.`),
    ...musterFacts(view, ask.seat, [ask.area]),
    choicesOf(powerOrMuster(view, ask), ([line]) =>
      line?.type === 'muster' ? 'or any other legal muster' : `${consolidationYield(view, ask.area)} power`,
    ),
  ],
};
