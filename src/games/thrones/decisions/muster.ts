/** Mustering: in every castle area, or in one as a reward for beating the wildlings. */
import { ending, walkerOf, type Fork } from '../../../engine/next.js';
import { owed } from '../../../engine/verdicts.js';
import { linesToCopy, paragraph, table, type Block } from '../../../language/blocks.js';
import { isRefusal, refuse, type Refusal } from '../../../language/refusal.js';
import { editionOf } from '../data/edition.js';
import { allAreas, anyArea, areaName, unitName, unitsName } from '../data/names.js';
import type { AreaId, House, Units } from '../data/shape.js';
import type { Thrones } from '../game.js';
import type { AskOf, MusterOccasion } from '../rules/asks.js';
import { areaOf, spare } from '../rules/board.js';
import { leviesIn, MusterRules, priceList, watersOf, type Levy } from '../rules/mustering.js';
import { linesOf, type Build, type Order, type OrderOf } from '../rules/orders.js';
import type { Board } from '../rules/state.js';
import { armyLimits, armySizes } from '../rules/supply.js';
import { plus } from '../rules/units.js';
import { topicWith, writeCount } from '../words/line-parts.js';
import { passPiece } from '../words/pieces.js';
import { buildsText } from '../words/tell.js';
import { decision, type Wording } from './define.js';
import { castleBranches, MUSTER_VOCABULARY, musterLines } from './muster-next.js';

type Muster = OrderOf<'muster'>;

function writeBuild({ unit, count, upgrade, to }: Build): string {
  if (upgrade) return `${writeCount('footman', count)} TO ${unitName(unit, count)}`;
  return `${writeCount(unit, count)}${to ? ` TO ${areaName(to)}` : ''}`;
}

export const musterWording: Wording<Muster> = {
  verbs: {
    muster: {
      topic: 'muster',
      forms: 'MUSTER <area>: footman, ship TO <sea>; MUSTER <area>: footman TO knight; or MUSTER <area> PASS',
      names: ['areas'],
    },
  },
  write({ area, builds }) {
    const what = builds.length > 0 ? `: ${builds.map(writeBuild).join(', ')}` : ' PASS';
    return `MUSTER${area ? ` ${areaName(area)}` : ''}${what}`;
  },
  explain: ({ area, builds }) =>
    `Raise ${buildsText(builds) || 'no units'} in ${area ? areaName(area) : 'any other castle area'}.`,
  topic: ({ occasion }) => topicWith('muster', occasion),
  subject: ({ area }) => area ?? 'the rest',
};

const PASS: Muster[] = [{ type: 'muster', area: null, builds: [] }];
const MUSTER_NOTHING = passPiece('Muster nothing');

/** The answer's levies, if they are legal in these castle areas. */
export function checkedLevies(
  board: Board,
  house: House,
  areas: AreaId[],
  answer: Order[],
  rules: MusterRules = new MusterRules(board, house),
): Levy[] | Refusal {
  const stray = linesOf(answer, 'muster').find(({ area }) => area && !areas.includes(area))?.area;
  if (stray)
    return refuse(`You cannot muster in ${areaName(stray)}; you can in ${anyArea(areas) || 'no area'}.`);
  const levies = leviesIn(board, house, answer);
  const fault = isRefusal(levies) ? null : rules.fault(levies);
  return fault ? refuse(fault()) : levies;
}

/** A legal muster that uses what it can of each castle in turn. */
export function sampleMuster(board: Board, house: House, areas: AreaId[]): Muster[] {
  const rules = new MusterRules(board, house);
  const levies: Levy[] = [];
  for (const area of areas) {
    const levy: Levy = { area, builds: [] };
    for (let point = 0; point < areaOf(board, area).castle; point++) {
      const builds = rules.furtherBuilds(levies, levy);
      const fresh = builds.filter(({ unit }) => unit !== levy.builds[0]?.unit);
      levy.builds.push(...(fresh.length > 0 ? fresh : builds).slice(0, 1));
    }
    levies.push(levy);
  }
  return musterLines(levies);
}

export function musterFacts(board: Board, house: House, areas: AreaId[]): Block[] {
  const stock = editionOf(board)
    .unitTypes.filter((type) => !editionOf(board).unit(type).flies)
    .reduce<Units>((all, type) => plus(all, { [type]: spare(board, house, type) }), {});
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

function usable(board: Board, house: House, areas: AreaId[]): AreaId[] {
  const rules = new MusterRules(board, house);
  return areas.filter((area) => rules.canMuster(area));
}

function offer(view: Board, { seat, areas, occasion }: AskOf<'muster'>): Muster[][] {
  const castles = usable(view, seat, areas);
  const groups = occasion === 'mustering' ? [castles] : castles.map((area) => [area]);
  return [
    ...groups.filter((group) => group.length > 0).map((group) => sampleMuster(view, seat, group)),
    PASS,
  ];
}

const building = (levies: Levy[]): Levy[] => levies.filter(({ builds }) => builds.length > 0);

/** The reward for beating the wildlings is a muster in one castle area. */
const mostCastles = ({ occasion }: AskOf<'muster'>): number => (occasion === 'wildlings' ? 1 : Infinity);

function firstFork(
  board: Board,
  ask: AskOf<'muster'>,
  savedLines: Order[],
  namesIdle: boolean = false,
): Fork<Thrones> {
  const levies = leviesIn(board, ask.seat, savedLines);
  const saved = isRefusal(levies) ? [] : levies;
  function castlesAfter(chosen: Levy[]): AreaId[] {
    const kept = saved.filter(({ area }) => chosen.every((levy) => levy.area !== area));
    const inUse = building([...kept, ...chosen]).map(({ area }) => area);
    return inUse.length < mostCastles(ask) ? ask.areas : inUse;
  }
  const castles = castleBranches(
    { rules: new MusterRules(board, ask.seat), castlesAfter, saved, mayPass: true, namesIdle },
    [],
  );
  return { branches: [...castles, { piece: MUSTER_NOTHING, follow: () => ending(PASS) }], answer: null };
}

const LEADS: Record<MusterOccasion, string> = {
  mustering:
    'Muster in your castle areas, a line for each. MUSTER <area> PASS skips one, and MUSTER PASS skips the rest.',
  wildlings: 'As your reward, you may muster in one castle area. MUSTER PASS declines.',
  consolidate: 'The order in this castle area may muster there. MUSTER PASS declines.',
};

export const muster = decision<'muster'>(musterWording, {
  draft: 'mail',
  takes: ({ occasion }, order) => order.type === 'muster' && (order.occasion ?? occasion) === occasion,
  check(view, ask, answer) {
    const { seat, areas } = ask;
    const rules = new MusterRules(view, seat);
    const levies = checkedLevies(view, seat, areas, answer, rules);
    if (isRefusal(levies)) return levies;
    const castles = building(levies).length;
    if (castles > mostCastles(ask)) return refuse('This reward lets you muster in just one castle area.');
    const passesTheRest = linesOf(answer, 'muster').some(({ area }) => !area);
    if (castles === mostCastles(ask) || passesTheRest) return 'complete';
    const open = areas.filter(
      (area) => !levies.some((levy) => levy.area === area) && rules.canMuster(area, levies),
    );
    if (open.length === 0) return 'complete';
    return owed(`You can still muster in ${allAreas(open)}. Do so, or write MUSTER PASS or DONE.`, true);
  },
  offer,
  firstFork,
  forced(view, { seat, areas }) {
    const rules = new MusterRules(view, seat);
    return areas.some((area) => rules.canMuster(area)) ? null : PASS;
  },
  fallback: (_view, _ask, saved) => [...saved, ...PASS],
  title: () => 'your muster',
  question(view, ask, saved) {
    const { seat, areas, occasion } = ask;
    return [
      paragraph(LEADS[occasion]),
      ...musterFacts(view, seat, usable(view, seat, areas)),
      ...(saved.length > 0
        ? [
            paragraph(
              `Saved so far: "${linesOf(saved, 'muster')
                .map((line) => musterWording.write(line))
                .join('; ')}".`,
            ),
          ]
        : []),
      paragraph('Here is a legal muster to copy and change:'),
      linesToCopy(...(offer(view, ask)[0] ?? []).map((line) => musterWording.write(line))),
    ];
  },
  vocabulary: (view, ask, saved) => ({
    ...MUSTER_VOCABULARY,
    next: walkerOf(firstFork(view, ask, saved, true)),
    collectives: [
      {
        nouns: 'footmen',
        includes: ({ kind, id }) => kind === 'area' && Boolean(view.areas[id]?.units.footman),
      },
      {
        nouns: 'castles, castle, areas, area',
        includes: ({ kind }) => kind === 'area',
        isAnswered: ({ id }) => linesOf(saved, 'muster').some(({ area }) => area === id),
        isEverything: true,
      },
    ],
  }),
});
