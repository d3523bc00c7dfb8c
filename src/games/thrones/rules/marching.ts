/** Which marches are legal, and what they leave on the board. */
import { concatMap } from '../../../engine/concat-map.js';
import { withFields } from '../../../engine/with-fields.js';
import { isRefusal, refuse, type Refusal } from '../../../language/refusal.js';
import { editionOf } from '../data/edition.js';
import { allAreas, anyArea, areaName, houseName, unitsName } from '../data/names.js';
import type { AreaId, House, Units } from '../data/shape.js';
import {
  areaOf,
  areKin,
  controller,
  defenderOf,
  headcount,
  holdingOf,
  houseOf,
  isVassal,
  poolOf,
  setupOf,
} from './board.js';
import { allFly, barsMarch, canFly, farthestReach, marchReach, roomIn, supportBeside } from './geography.js';
import type { Fault } from './fault.js';
import type { OrderOf } from './orders.js';
import type { Board, Fight, Leg, March } from './state.js';
import { forceOf } from './strength.js';
import { Armies, type Headcount } from './supply.js';
import { station, vacate } from './context.js';
import { includes, minus, plus, sizeOf } from './units.js';

export const legsOf = ({ peaceful, attack }: March): Leg[] => (attack ? [...peaceful, attack] : peaceful);
export const marchers = (legs: Leg[]): Units =>
  legs.slice(1).reduce<Units>((all, { units }) => plus(all, units), legs[0]?.units ?? {});

export const countOf = (legs: Leg[]): number => legs.reduce((count, { units }) => count + sizeOf(units), 0);

export const isOpposed = (board: Board, house: House, area: AreaId): boolean =>
  board.neutrals[area] !== undefined || defenderOf(board, area, house) !== null;

/**
 * Removes the order and the marching units, and makes the peaceful moves. It replaces holdings and never changes
 * one, so it is safe on a shallow copy of the board.
 */
export function setOut(board: Board, march: March): void {
  const { house, from, peaceful, token } = march;
  const origin = holdingOf(board, from);
  const units = minus(origin.units, marchers(legsOf(march)));
  board.areas[from] = withFields(origin, { units, order: null, token: origin.token || token });
  vacate(board, from);
  for (const leg of peaceful) station(board, house, leg.to, leg.units);
}

export function afterSettingOut(board: Board, march: March): Board {
  const after = { ...board, areas: { ...board.areas } };
  setOut(after, march);
  return after;
}

/** The fight that a march would begin, with the attacker backed by its family's support or by all there is. */
export function fightFrom(board: Board, march: March, { to, units }: Leg, backing: 'own' | 'all'): Fight {
  const { house, from } = march;
  const backers = supportBeside(board, to).filter(
    (id) => backing === 'all' || areKin(board, holdingOf(board, id).house, house),
  );
  const support: Fight['support'] = {};
  for (const id of backers) support[id] = house;
  return {
    area: to,
    from,
    attacker: house,
    defender: defenderOf(board, to, house),
    army: units,
    march: holdingOf(board, from).order ?? 'march-0',
    support,
  };
}

function unreachable(board: Board, house: House, from: AreaId, to: AreaId, reach: AreaId[]): string {
  const [origin, target] = [areaOf(board, from), areaOf(board, to)];
  const fault = (): string => {
    if (to === from)
      return `The units are in ${origin.name} already, and those that you do not move stay there`;
    if (setupOf(board).closed.includes(to)) return `${target.name} is closed at this table`;
    if (origin.kind === 'land' && target.kind !== 'land') return `Only ships can enter ${target.name}`;
    if (origin.kind !== 'land' && target.kind === 'land') return `Ships cannot enter ${target.name}`;
    if (barsMarch(board, house, to) && controller(board, to) === house)
      return 'A vassal cannot march into a port';
    if (barsMarch(board, house, to))
      return `${houseName(controller(board, to) ?? '')} holds ${target.name}, and is of your family`;
    if (farthestReach(board, house, from).includes(to))
      return `Only dragons can fly from ${origin.name} to ${target.name}`;
    if (origin.neighbours.includes(to)) return `${target.name} is not your port`;
    return `${target.name} does not border ${origin.name}${origin.kind === 'land' ? ', and no ships of yours link them' : ''}`;
  };
  return `${fault()}; ${reach.length > 0 ? `you can reach ${anyArea(reach)}` : 'you can only pass'}.`;
}

/** Joins the lines of one march. It looks only at the marchers, so it serves advance orders too. */
export function legsIn(from: AreaId, standing: Units, lines: OrderOf<'march'>[]): Leg[] | Refusal {
  const moves = concatMap(lines, (line) => line.moves);
  if (moves.length > 0 && lines.some((line) => line.moves.length === 0))
    return refuse(`You both march and pass from ${areaName(from)}. Send just one of the two.`);
  if (lines.some(({ leave }) => leave === 'power') && lines.some(({ leave }) => leave === 'nothing'))
    return refuse('You say both LEAVE POWER and LEAVE NOTHING. Send just one of the two.');
  const all: Leg[] = [];
  for (const { to, units } of moves) {
    const earlier = all.find((leg) => leg.to === to);
    const joined = units ? plus(earlier?.units ?? {}, units) : standing;
    if (earlier) earlier.units = joined;
    else all.push({ to, units: joined });
  }
  if (
    moves.some(({ units }) => units === null) &&
    moves.some(({ to, units }) => units || to !== moves[0]?.to)
  )
    return refuse(
      `A line that names no units moves them all. To split the army, name the units for each area.`,
    );
  if (all.length > 0 && sizeOf(standing) === 0)
    return refuse(`Routed units cannot march. Write MARCH ${areaName(from)} PASS.`);
  if (includes(standing, marchers(all))) return all;
  return refuse(
    `You move ${unitsName(marchers(all))}, but ${areaName(from)} has ${unitsName(standing)} able to march.`,
  );
}

/** Whether the last unit leaves a land area that has no power token. */
function abandons(board: Board, from: AreaId, legs: Leg[]): boolean {
  const origin = holdingOf(board, from);
  return areaOf(board, from).kind === 'land' && !origin.token && headcount(origin) === countOf(legs);
}

const isFlight = (board: Board, house: House, from: AreaId, { to, units }: Leg): boolean =>
  to !== from && areaOf(board, to).kind === 'land' && allFly(board, units) && !barsMarch(board, house, to);

/** A vassal that empties a land other than its home always leaves a token, and pays nothing. */
const leavesFreeToken = (board: Board, house: House, from: AreaId, legs: Leg[]): boolean =>
  abandons(board, from, legs) && areaOf(board, from).home !== house && poolOf(board, house) > 0;

/**
 * So that no castle area is lost by oversight, a march that empties one must say what it leaves, if the house has
 * power.
 */
export function unstatedLeaveFault(board: Board, house: House, from: AreaId, legs: Leg[]): string | null {
  const { name, castle, home, port } = areaOf(board, from);
  if (!castle || home === house || houseOf(board, house).power === 0 || !abandons(board, from, legs))
    return null;
  const reverts =
    home && home in board.houses
      ? ` Without a token it goes back to ${houseName(home)}, and a beaten attacker cannot return to it.`
      : '';
  const sinks = port && board.areas[port] ? ' Your ships in its port are lost with it.' : '';
  return `That empties ${name}, a castle area. End the line with LEAVE POWER to keep it, or with LEAVE NOTHING.${reverts}${sinks}`;
}

function tokenFault(board: Board, house: House, from: AreaId, legs: Leg[]): string | null {
  const { name, kind } = areaOf(board, from);
  if (kind !== 'land') return 'A power token can be left only on land. Drop LEAVE POWER.';
  if (holdingOf(board, from).token) return `${name} has your power token already. Drop LEAVE POWER.`;
  if (!abandons(board, from, legs))
    return `Units stay in ${name}, so it needs no power token. Drop LEAVE POWER.`;
  return houseOf(board, house).power > 0 ? null : 'You have no power in hand to leave. Write LEAVE NOTHING.';
}

/** What is wrong with what a march says, or fails to say, about leaving a power token. */
export function leaveFault(
  board: Board,
  house: House,
  from: AreaId,
  legs: Leg[],
  leave: OrderOf<'march'>['leave'],
): string | null {
  if (isVassal(board, house)) return null;
  if (leave === 'power') return tokenFault(board, house, from, legs);
  return leave === 'nothing' ? null : unstatedLeaveFault(board, house, from, legs);
}

/** A leg that brings more ships to a port than it has room for. */
const overfilled = (board: Board, legs: Leg[]): Leg | undefined =>
  legs.find(({ to, units }) => sizeOf(units) > roomIn(board, to));

const changesBy = (from: AreaId, leaving: number, legs: Leg[]): Headcount[] => [
  { area: from, count: 0 - leaving },
  ...legs.map(({ to, units }) => ({ area: to, count: sizeOf(units) })),
];

function neutralFault(board: Board, march: March): Fault {
  const { attack, from, house, peaceful } = march;
  const neutral = attack && board.neutrals[attack.to];
  if (!attack || !neutral) return null;
  const unaided = board.unaided[from]?.includes(attack.to);
  const fight = fightFrom(board, march, attack, unaided ? 'own' : 'all');
  const changesSupport = from in fight.support || peaceful.some(({ to }) => to in fight.support);
  const { total } = forceOf(changesSupport ? afterSettingOut(board, march) : board, fight, house);
  if (total >= neutral) return null;
  const help = unaided ? 'without the support that was withheld' : 'with all the support beside it';
  return () =>
    `The neutral force in ${areaName(attack.to)} has strength ${neutral}, and you bring ${total} ${help}. You need at least ${neutral}.`;
}

/** Judges the marches from one area. It works out their reach and supply once, so the board must not change meanwhile. */
export class MarchRules {
  /** Where all the units may march. */
  readonly reach: AreaId[];
  private readonly armies: Armies;

  constructor(
    private readonly board: Board,
    private readonly house: House,
    private readonly from: AreaId,
  ) {
    this.reach = marchReach(board, house, from);
    this.armies = new Armies(board, house);
  }

  /** What is wrong with legs that `legsIn` has accepted, whatever the march leaves behind. */
  fault(legs: Leg[]): Fault {
    const { board, house, from } = this;
    const stray = this.strayLeg(legs);
    if (stray) return () => unreachable(board, house, from, stray.to, this.reach);
    const full = overfilled(board, legs);
    if (full) return () => `${areaName(full.to)} holds at most ${editionOf(board).rules.portCapacity} ships.`;
    const attacks = legs.filter(({ to }) => isOpposed(board, house, to));
    if (attacks.length > 1)
      return () =>
        `One march may attack only one area, and ${allAreas(attacks.map(({ to }) => to))} are each defended.`;
    const changes = changesBy(from, countOf(legs), legs);
    if (!this.armies.fit(changes)) return () => `That march makes ${this.armies.breach(changes)}.`;
    const attack = attacks[0];
    if (!attack) return null;
    const peaceful = legs.filter((leg) => leg !== attack);
    return neutralFault(board, { house, from, peaceful, attack, token: false });
  }

  strayLeg(legs: Leg[]): Leg | undefined {
    return legs.find(
      (leg) => !this.reach.includes(leg.to) && !isFlight(this.board, this.house, this.from, leg),
    );
  }

  /**
   * Where the unmoved units would have to go to make an illegal march legal. The list is empty if nothing can
   * help. This only shortens the search for legal marches: `fault` judges each one.
   */
  whereMoreUnitsMayHelp(legs: Leg[]): AreaId[] {
    const { board, house, from } = this;
    const army = holdingOf(board, from).units;
    if (countOf(legs) === sizeOf(army) || overfilled(board, legs)) return [];
    const [attack, secondAttack] = legs.filter(({ to }) => isOpposed(board, house, to));
    // Supply is at its easiest if the unmoved units join no army at all.
    if (secondAttack || !this.armies.fit(changesBy(from, sizeOf(army), legs))) return [];
    if (this.strayLeg(legs)) return [];

    const unmoved = minus(army, marchers(legs));
    const reach = canFly(board, unmoved) ? farthestReach(board, house, from) : this.reach;
    const peaceful = legs.filter((leg) => leg !== attack);
    const fallsShortWith = (more: Units): boolean => {
      const stronger = attack ? { to: attack.to, units: plus(attack.units, more) } : null;
      return neutralFault(board, { house, from, peaceful, attack: stronger, token: false }) !== null;
    };
    if (!attack || !fallsShortWith({})) return reach;
    // A unit adds no more strength by supporting an attack than by joining it.
    if (fallsShortWith(unmoved)) return [];
    return [attack.to, ...supportBeside(board, attack.to).filter((area) => reach.includes(area))];
  }
}

export function reachFault(board: Board, house: House, from: AreaId, legs: Leg[]): string | null {
  const rules = new MarchRules(board, house, from);
  const stray = rules.strayLeg(legs);
  return stray ? unreachable(board, house, from, stray.to, rules.reach) : null;
}

type MarchLines = OrderOf<'march'>[];

const leaveIn = (lines: MarchLines): OrderOf<'march'>['leave'] => lines.find((line) => line.leave)?.leave;

function marchOf(board: Board, house: House, from: AreaId, legs: Leg[], lines: MarchLines): March {
  const attack = legs.find(({ to }) => isOpposed(board, house, to)) ?? null;
  const token = isVassal(board, house)
    ? leavesFreeToken(board, house, from, legs)
    : leaveIn(lines) === 'power';
  return { house, from, peaceful: legs.filter((leg) => leg !== attack), attack, token };
}

/** The march of lines that `planMarch` has accepted. */
export function acceptedMarch(board: Board, house: House, from: AreaId, lines: MarchLines): March {
  const legs = legsIn(from, holdingOf(board, from).units, lines);
  if (isRefusal(legs)) throw new Error(legs.refused);
  return marchOf(board, house, from, legs, lines);
}

/** The march that the lines describe, from an area with the house's march order. */
export function planMarch(board: Board, house: House, from: AreaId, lines: MarchLines): March | Refusal {
  const legs = legsIn(from, holdingOf(board, from).units, lines);
  if (isRefusal(legs)) return legs;
  const fault =
    new MarchRules(board, house, from).fault(legs)?.() ??
    leaveFault(board, house, from, legs, leaveIn(lines));
  return fault ? refuse(fault) : marchOf(board, house, from, legs, lines);
}
