/** What a house may build. */
import { withFields } from '../../../engine/with-fields.js';
import { counted, oneOf } from '../../../language/phrases.js';
import { isRefusal, refuse, type Refusal } from '../../../language/refusal.js';
import { editionOf, type Edition } from '../data/edition.js';
import { anyArea, areaName, unitName } from '../data/names.js';
import type { AreaId, House, UnitType } from '../data/shape.js';
import { areaOf, holdingOf, limitOf, occupier, unitsInPlay } from './board.js';
import type { Fault } from './fault.js';
import { roomIn } from './geography.js';
import { linesOf, type Build, type Order } from './orders.js';
import type { Board } from './state.js';
import { addTo, Armies, type Headcount } from './supply.js';
import { promote, station, type RulesContext } from './context.js';
import { unitsOfType } from './units.js';

/** What one castle area builds. */
export interface Levy {
  area: AreaId;
  builds: Build[];
}

/** Where a castle's ships may go: its port, and neighbouring seas with no enemy ship. */
export const watersOf = (board: Board, house: House, castle: AreaId): AreaId[] =>
  areaOf(board, castle).neighbours.filter(
    (id) => areaOf(board, id).kind !== 'land' && (occupier(board, id) ?? house) === house,
  );

export function costOf(board: Board, { unit, count, upgrade }: Build): number {
  const { cost, upgradeCost = cost } = editionOf(board).unit(unit);
  return count * (upgrade ? upgradeCost : cost);
}

const totalCost = (board: Board, builds: readonly Build[]): number =>
  builds.reduce((total, build) => total + costOf(board, build), 0);

function withDestination(board: Board, house: House, area: AreaId, build: Build): Build | Refusal {
  if (build.unit !== 'ship') return build;
  const waters = watersOf(board, house, area);
  const to = build.to ?? (waters.length === 1 ? waters[0] : undefined);
  if (to && waters.includes(to)) return withFields(build, { to });
  const legal =
    waters.length > 0 ? `Its ships can go to ${anyArea(waters)}.` : 'It has no water open to your ships.';
  if (!to) return refuse(`Say where the ship from ${areaName(area)} goes, as in "ship TO <sea>". ${legal}`);
  const beside = areaOf(board, area).neighbours.includes(to) && areaOf(board, to).kind !== 'land';
  const fault = beside ? "holds another house's ships, so it is closed to" : 'is not a water beside';
  return refuse(`${areaName(to)} ${fault} ${areaName(area)}. ${legal}`);
}

/** Gathers an answer's lines by castle, with every ship's destination filled in. */
export function leviesIn(board: Board, house: House, answer: readonly Order[]): Levy[] | Refusal {
  const levies: Levy[] = [];
  for (const { area, builds } of linesOf(answer, 'muster')) {
    if (area === null) continue;
    const placed: Build[] = [];
    for (const build of builds) {
      const result = withDestination(board, house, area, build);
      if (isRefusal(result)) return result;
      placed.push(result);
    }
    const earlier = levies.find((levy) => levy.area === area);
    if (earlier && (earlier.builds.length === 0) !== (builds.length === 0))
      return refuse(`You both muster and pass in ${areaName(area)}. Send just one of the two.`);
    if (earlier) earlier.builds.push(...placed);
    else levies.push({ area, builds: placed });
  }
  return levies;
}

/** Each single thing that a castle might build so many of, legal or not. */
function possibleBuilds(board: Board, house: House, area: AreaId, counts: number[]): Build[] {
  const edition = editionOf(board);
  const builds: Build[] = [];
  for (const unit of edition.unitTypes) {
    const { flies, upgradeCost } = edition.unit(unit);
    if (unit === 'ship') {
      for (const to of watersOf(board, house, area))
        for (const count of counts) builds.push({ unit, count, to });
    } else if (!flies) {
      for (const count of counts) builds.push({ unit, count });
      if (upgradeCost) for (const count of counts) builds.push({ unit, count, upgrade: true });
    }
  }
  return builds;
}

/** By how many the house's units of one type grow. A promotion uses up a footman. */
function growthOf(type: UnitType, builds: readonly Build[]): number {
  let growth = 0;
  for (const { unit, count, upgrade } of builds) {
    if (unit === type) growth += count;
    if (upgrade && type === 'footman') growth -= count;
  }
  return growth;
}

/** Judges one house's musters. It counts the house's units once, so the board must not change meanwhile. */
export class MusterRules {
  private readonly edition: Edition;
  private readonly pieces: { type: UnitType; inPlay: number; limit: number }[];
  private readonly armies: Armies;

  constructor(
    private readonly board: Board,
    private readonly house: House,
  ) {
    const inPlay = unitsInPlay(board, house);
    this.edition = editionOf(board);
    this.pieces = this.edition.unitTypes.map((type) => ({
      type,
      inPlay: inPlay[type] ?? 0,
      limit: limitOf(board, house, type),
    }));
    this.armies = new Armies(board, house);
  }

  /** What is wrong with a whole muster. */
  fault(levies: readonly Levy[]): Fault {
    for (const levy of levies) {
      const fault = this.castleFault(levy);
      if (fault) return fault;
    }
    return this.stockFault(levies) ?? this.roomFault(levies);
  }

  /** The builds that can be added to a castle's levy, beside the other castles' levies, in each of these counts. */
  furtherBuilds(others: readonly Levy[], { area, builds }: Levy, counts: number[] = [1]): Build[] {
    const { board, house } = this;
    const pointsLeft = areaOf(board, area).castle - totalCost(board, builds);
    if (pointsLeft === 0) return [];
    return possibleBuilds(board, house, area, counts).filter(
      (build) =>
        costOf(board, build) <= pointsLeft && !this.fault([...others, { area, builds: [...builds, build] }]),
    );
  }

  canMuster(area: AreaId, others: readonly Levy[] = []): boolean {
    return possibleBuilds(this.board, this.house, area, [1]).some(
      (build) => !this.fault([...others, { area, builds: [build] }]),
    );
  }

  private castleFault({ area, builds }: Levy): Fault {
    const { castle, name } = areaOf(this.board, area);
    const cost = totalCost(this.board, builds);
    if (cost > castle)
      return () => `${name} has ${counted(castle, 'muster point')}, but that muster costs ${cost}.`;
    const flier = builds.find(({ unit }) => this.edition.unit(unit).flies);
    if (flier) return () => `No ${unitName(flier.unit)} is ever mustered.`;
    const holding = this.board.areas[area];
    const footmen = (holding?.units.footman ?? 0) + (holding?.routed.footman ?? 0);
    return footmen + growthOf('footman', builds) < 0
      ? () => `You have too few footmen in ${name} to promote.`
      : null;
  }

  private stockFault(levies: readonly Levy[]): Fault {
    for (const { type, inPlay, limit } of this.pieces) {
      const count = levies.reduce((total, { builds }) => total + growthOf(type, builds), inPlay);
      if (count > limit)
        return () =>
          `That would give you ${count} ${unitName(type, 2)}, but ${limit === this.edition.unit(type).limit ? 'a' : 'your'} house owns only ${limit}.`;
    }
    return null;
  }

  /** New units must fit into their port, and into the house's supply. */
  private roomFault(levies: readonly Levy[]): Fault {
    const arrivals: Headcount[] = [];
    for (const { area, builds } of levies)
      for (const { to = area, count, upgrade } of builds) if (!upgrade) addTo(arrivals, to, count);
    const full = arrivals.find(({ area, count }) => count > roomIn(this.board, area));
    if (full) return () => `${areaName(full.area)} holds at most ${this.edition.rules.portCapacity} ships.`;
    return this.armies.fit(arrivals) ? null : () => `That muster makes ${this.armies.breach(arrivals)}.`;
  }
}

export const canMuster = (board: Board, house: House, area: AreaId): boolean =>
  new MusterRules(board, house).canMuster(area);

/** "a footman or a ship costs 1, ..." */
export function priceList(board: Board): string {
  const edition = editionOf(board);
  const named = (test: (cost: number, upgradeCost?: number) => boolean): string =>
    oneOf(
      edition.unitTypes
        .filter((type) => test(edition.unit(type).cost, edition.unit(type).upgradeCost))
        .map((type) => `a ${unitName(type)}`),
    );
  return `One point buys ${named((cost) => cost === 1)}, or turns a footman into ${named((_, up) => up === 1)}; two buy ${named((cost) => cost === 2)}.`;
}

export function muster(context: RulesContext, house: House, answer: readonly Order[]): Levy[] {
  const levies = leviesIn(context.state, house, answer);
  if (isRefusal(levies)) throw new Error(levies.refused);
  const castles = levies.filter(({ builds }) => builds.length > 0);
  for (const { area, builds } of castles) {
    // New units first, since a footman among them may be the one that is promoted.
    for (const build of builds)
      if (!build.upgrade)
        station(context.state, house, build.to ?? area, unitsOfType(build.unit, build.count));
    for (const { unit, count, upgrade } of builds) {
      for (let made = 0; upgrade && made < count; made++) promote(holdingOf(context.state, area), unit);
    }
  }
  return castles;
}
