/** Raids, marches and the starred consolidate order, each planned on the board that the earlier ones leave. */
import { isRefusal } from '../../../../../language/refusal.js';
import type { AreaId } from '../../../data/shape.js';
import { areaOf, headcount, occupier, orderedAreas, orderIn } from '../../../rules/board.js';
import { raidTargets, supportBeside } from '../../../rules/geography.js';
import { planMarch, type March } from '../../../rules/marching.js';
import { linesOf, type Clause, type OrderOf } from '../../../rules/orders.js';
import { mayMusterWithOrder } from '../../../rules/steps/action.js';
import { station } from '../../../rules/table.js';
import { sizeOf } from '../../../rules/units.js';
import { outlookOf } from '../answers.js';
import { bestMarch, nextMarch, suppose, type Plan } from '../marches.js';
import { musterOrPower } from '../mustering.js';
import type { Outlook } from '../outlook.js';
import { lay } from '../planning.js';
import { nextRaid } from '../raids.js';
import { plain, type Line, type Mail } from './mail.js';

function supposeRaid(outlook: Outlook, { from, targets }: OrderOf<'raid'>): void {
  for (const area of [from, ...targets]) lay(outlook, area, null);
}

/** The board once this mail's answer is played, and the house's attack under way has succeeded. */
function afterAnswer({ view, seat, answer }: Mail): Outlook {
  const outlook = outlookOf(view, seat);
  const { board } = outlook;
  const { battle, assault } = view;
  if (battle?.attacker === seat && sizeOf(battle.army) > 0) {
    station(board, seat, battle.area, battle.army);
    board.battle = null;
  }
  if (assault?.attacker === seat) suppose(outlook, assault.plan);
  for (const { area, token } of linesOf(answer, 'swap')) lay(outlook, area, token);
  for (const raid of linesOf(answer, 'raid')) supposeRaid(outlook, raid);
  for (const line of linesOf(answer, 'march')) {
    const march = planMarch(board, seat, line.from, [line]);
    if (!isRefusal(march)) suppose(outlook, march);
  }
  return outlook;
}

const isRaidable = ({ board, house }: Outlook, area: AreaId): boolean =>
  areaOf(board, area).neighbours.some(
    (id) =>
      orderIn(board, id)?.kind === 'raid' &&
      occupier(board, id) !== house &&
      raidTargets(board, id).includes(area),
  );

/**
 * What must still be true for the march to be wise: its ways are free, and its attack meets no more than it
 * counted on. Null where no condition can say that, because a raid may yet cut its support.
 */
function conditionFor(outlook: Outlook, { peaceful, attack }: March): Clause[] | null {
  const { board, house } = outlook;
  const noStronger = (area: AreaId): Clause => ({ test: 'most', area, units: headcount(board.areas[area]) });
  const ways = peaceful.map(({ to }): Clause => ({ test: occupier(board, to) ? 'mine' : 'empty', area: to }));
  if (!attack) return ways;
  const backers = supportBeside(board, attack.to);
  const isOwn = (area: AreaId): boolean => occupier(board, area) === house;
  if (backers.some((area) => isOwn(area) && isRaidable(outlook, area))) return null;
  const flanks = backers.map((area): Clause => (isOwn(area) ? { test: 'mine', area } : noStronger(area)));
  return [...ways, noStronger(attack.to), ...flanks];
}

/** A second plan for each area that a rival may march into first, so that exactly one line can hold. */
function secondPlans(outlook: Outlook, { from, peaceful, attack }: March, condition: Clause[]): Line[] {
  const contested = condition.filter(
    ({ area }) =>
      [...peaceful, attack].some((leg) => leg?.to === area) &&
      outlook.threats(area).some(({ marching }) => marching),
  );
  return contested.flatMap((clause, at): Line[] => {
    const { line, march } = bestMarch(outlook, from, { barred: clause.area });
    const own = conditionFor(outlook, march);
    if (!own) return [];
    const clauses = [{ ...clause, not: true }, ...contested.slice(0, at), ...own];
    const distinct = new Map(clauses.map((each) => [JSON.stringify(each), each]));
    return [{ type: 'if', condition: [...distinct.values()], then: line }];
  });
}

function marchLines(outlook: Outlook, { line, march }: Plan): Line[] {
  if (line.moves.length === 0) return [{ type: 'order', order: line, anyway: true }];
  const condition = conditionFor(outlook, march);
  if (!condition) return [plain(line)];
  return [{ type: 'if', condition, then: line }, ...secondPlans(outlook, march, condition)];
}

export function writeAction(mail: Mail): void {
  const outlook = afterAnswer(mail);
  const { board, house } = outlook;
  for (let raid = nextRaid(outlook); raid; raid = nextRaid(outlook)) {
    mail.add(raid);
    supposeRaid(outlook, raid);
  }
  for (let plan = nextMarch(outlook); plan; plan = nextMarch(outlook)) {
    mail.addLines(marchLines(outlook, plan));
    suppose(outlook, plan.march);
  }
  for (const area of orderedAreas(board, house, 'consolidate'))
    if (mayMusterWithOrder(board, area)) mail.add(...musterOrPower(outlook, area));
}
