/** Builds, one unit at a time, whatever adds most for its cost. */
import type { AreaId, Units } from '../../data/shape.js';
import { musterLines } from '../../decisions/muster-next.js';
import { areaOf } from '../../rules/board.js';
import { costOf, MusterRules, type Levy } from '../../rules/mustering.js';
import type { Build, Order } from '../../rules/orders.js';
import { consolidationYield } from '../../rules/task-handlers/action.js';
import { station } from '../../rules/context.js';
import { plus, sizeOf, sum } from '../../rules/units.js';
import { Outlook } from './outlook.js';
import { best } from './ranking.js';
import { powerWorth, unitsWorth } from './worth.js';

/** A unit that joins an army uses up supply, which a promotion does not. */
const SUPPLY_COST = 0.8;

const added = ({ unit, upgrade }: Build): Units => (upgrade ? { [unit]: 1, footman: -1 } : { [unit]: 1 });

function buildGain(outlook: Outlook, castle: AreaId, build: Build): number {
  const { board } = outlook;
  const area = build.to ?? castle;
  const present = outlook.unitsIn(area);
  const supplyCost = !build.upgrade && sizeOf(present) > 0 ? SUPPLY_COST : 0;
  // Castles are taken by land, so a second ship in the same water is worth less than a soldier.
  const spareShip =
    build.unit === 'ship' && (supplyCost > 0 || areaOf(board, area).kind === 'port') ? 0.7 : 0;
  const gain = outlook.gainWith(area, plus(present, added(build)));
  return (gain - supplyCost - spareShip) / costOf(board, build);
}

/** @param fixed what other castles build; @param closed waters to keep out of */
export function levy(outlook: Outlook, castles: AreaId[], fixed: Levy[] = [], closed: AreaId[] = []): Levy[] {
  const { board, house, shown } = outlook;
  const levies = castles.map((area): Levy => ({ area, builds: [] }));
  const trial = new Outlook(board, house, shown);
  const rules = new MusterRules(board, house);
  for (;;) {
    const options = levies.flatMap((own) => {
      if (pointsSpent(outlook, [own]) === areaOf(board, own.area).castle) return [];
      const others = [...fixed, ...levies.filter((other) => other !== own)];
      const builds = rules.furtherBuilds(others, own).filter(({ to }) => !to || !closed.includes(to));
      return builds.map((build) => ({ own, build }));
    });
    const pick = best(options, ({ own, build }) => buildGain(trial, own.area, build));
    if (!pick) return levies.filter(({ builds }) => builds.length > 0);
    const { own, build } = pick;
    own.builds.push(build);
    station(trial.board, house, build.to ?? own.area, added(build));
  }
}

const THE_REST: Order = { type: 'muster', area: null, builds: [] };

export const musterEverywhere = (outlook: Outlook, castles: AreaId[]): Order[] => [
  ...musterLines(levy(outlook, castles)),
  THE_REST,
];

const pointsSpent = ({ board }: Outlook, levies: Levy[]): number =>
  sum(levies.flatMap(({ builds }) => builds.map((build) => costOf(board, build))));

export function musterInOne(outlook: Outlook, castles: AreaId[]): Order[] {
  const options = castles.map((area) => levy(outlook, [area]));
  return [...musterLines(best(options, (levies) => pointsSpent(outlook, levies)) ?? []), THE_REST];
}

export function musterOrPower(outlook: Outlook, area: AreaId): Order[] {
  const { board, house } = outlook;
  const levies = levy(outlook, [area]);
  const troops = unitsWorth(board, { footman: pointsSpent(outlook, levies) });
  return troops > consolidationYield(board, area) * powerWorth(board, house)
    ? musterLines(levies)
    : [{ type: 'consolidate', area }];
}
