/** Writes instructions as the lines that read back to them, and says which decision a line belongs to. */
import type { Instruction } from '../../../engine/ruleset.js';
import { areaName, auctionName, cardName, houseName, pickName, tokenName, unitName } from '../data/names.js';
import type { AreaId, House, Units, UnitType } from '../data/shape.js';
import type { Thrones } from '../game.js';
import type { Auction } from '../rules/asks.js';
import type { Build, Clause, Move, Order, Standing } from '../rules/orders.js';
import { typesIn } from '../rules/units.js';

const group = (unit: UnitType, count: number, adjective: string = ''): string =>
  `${count === 1 ? '' : `${count} `}${adjective}${unitName(unit, count)}`;
const groups = (units: Units, adjective: string = ''): string[] =>
  typesIn(units).map((unit) => group(unit, units[unit] ?? 0, adjective));

const inArea = (area: AreaId | undefined): string => (area ? ` IN ${areaName(area)}` : '');
const forAuction = (auction: Auction | undefined): string =>
  auction ? ` FOR ${auctionName(auction).replace("'", '').toUpperCase()}` : '';
const sideName = (side: House | null): string => (side ? houseName(side) : 'NONE');

function writeMoves(moves: Move[]): string {
  const legs = moves.map(
    ({ to, units }) => `${units ? `${groups(units).join(', ')} ` : ''}TO ${areaName(to)}`,
  );
  return moves.length === 0 ? ' PASS' : `${moves[0]?.units ? ':' : ''} ${legs.join(' AND ')}`;
}

function writeBuild({ unit, count, upgrade, to }: Build): string {
  if (upgrade) return `${group('footman', count)} TO ${unitName(unit, count)}`;
  return `${group(unit, count)}${to ? ` TO ${areaName(to)}` : ''}`;
}

export function writeOrder(order: Order): string {
  switch (order.type) {
    case 'place':
      return `${areaName(order.area)}: ${tokenName(order.token)}`;
    case 'swap':
      return `RAVEN ${areaName(order.area)}: ${tokenName(order.token)}`;
    case 'raven':
      return `RAVEN ${order.action.toUpperCase()}`;
    case 'raid': {
      const targets = order.targets.map(areaName).join(' AND ');
      return `RAID ${areaName(order.from)} ${targets ? `TO ${targets}` : 'PASS'}`;
    }
    case 'march':
      return `MARCH ${areaName(order.from)}${writeMoves(order.moves)}${order.leave ? ` LEAVE ${order.leave.toUpperCase()}` : ''}`;
    case 'support':
      return `SUPPORT ${sideName(order.side)}${order.from ? ` FROM ${areaName(order.from)}` : ''}${inArea(order.battle)}`;
    case 'card':
      return `CARD ${cardName(order.card)}${inArea(order.battle)}`;
    case 'blade':
      return `BLADE ${order.use.toUpperCase()}${inArea(order.battle)}`;
    case 'effect': {
      const { target } = order;
      return `EFFECT ${target === 'yes' || target === 'pass' ? target.toUpperCase() : pickName(target)}${inArea(order.battle)}`;
    }
    case 'retreat':
      return `RETREAT ${order.areas.map(areaName).join(' OR ')}${inArea(order.battle)}`;
    case 'disband':
      return `DISBAND ${[...groups(order.units), ...groups(order.routed, 'routed ')].join(', ')}${inArea(order.area)}`;
    case 'bid':
      return `BID ${order.power}${forAuction(order.auction)}`;
    case 'ties':
      return `TIES ${order.end ? `${order.end.toUpperCase()} ` : ''}${order.houses.map(houseName).join(', ')}${forAuction(order.auction)}`;
    case 'recover':
      return `RECOVER ${order.card ? cardName(order.card) : 'PASS'}`;
    case 'muster': {
      const builds = order.builds.map(writeBuild).join(', ');
      return `MUSTER${order.area ? ` ${areaName(order.area)}` : ''}${builds ? `: ${builds}` : ' PASS'}`;
    }
    case 'consolidate':
      return `CONSOLIDATE ${areaName(order.area)}`;
    case 'port':
      return `PORT ${areaName(order.port).replace('Port of ', '')} TAKE ${order.ships}`;
    case 'convert':
      if (order.count === 0) return 'UPGRADE PASS';
      return order.to === 'knight'
        ? `UPGRADE ${group('footman', order.count)}${inArea(order.area)}`
        : `DOWNGRADE ${group('knight', order.count)}${inArea(order.area)}`;
    case 'choose':
      return `CHOOSE ${pickName(order.option)}`;
  }
}

function writeClause(clause: Clause): string {
  const area = areaName(clause.area);
  if (clause.test === 'holds')
    return `${houseName(clause.house)} ${clause.not ? 'DOES NOT HOLD' : 'HOLDS'} ${area}`;
  const test = clause.test.toUpperCase();
  if ('units' in clause) return `${clause.not ? 'NOT ' : ''}${area} HAS AT ${test} ${clause.units} UNITS`;
  return `${area} IS ${clause.not ? 'NOT ' : ''}${test}`;
}

function writeStanding(standing: Standing): string {
  switch (standing.type) {
    case 'support':
      return `SUPPORT ${sideName(standing.side)}${standing.against ? ` AGAINST ${houseName(standing.against)}` : ''}`;
    case 'blade':
      return `BLADE ${standing.use ? 'YES' : 'NO'}`;
    case 'disband':
      return 'DISBAND CHEAPEST';
    case 'raven':
      return 'RAVEN PASS';
    case 'ties':
      return `TIES ${standing.houses.map(houseName).join(', ')}`;
  }
}

export function write(instruction: Instruction<Thrones>): string {
  if (instruction.type === 'query') return instruction.query;
  if (instruction.type === 'always') return `ALWAYS ${writeStanding(instruction.standing)}`;
  const anyway = instruction.anyway ? ' ANYWAY' : '';
  if (instruction.type === 'order') return writeOrder(instruction.order) + anyway;
  const otherwise = instruction.else ? ` ELSE ${writeOrder(instruction.else)}` : '';
  return `IF ${instruction.condition.map(writeClause).join(' AND ')} THEN ${writeOrder(instruction.then)}${otherwise}${anyway}`;
}

const detailed = (kind: string, detail: string | undefined): string => (detail ? `${kind}:${detail}` : kind);

export function topic(order: Order): string {
  switch (order.type) {
    case 'place':
      return 'orders';
    case 'swap':
      return 'raven:use';
    case 'raven':
      return order.action === 'top' || order.action === 'bottom' ? 'raven:glimpse' : 'raven:use';
    case 'raid':
    case 'march':
      return `${order.type}:${order.from}`;
    case 'support':
    case 'card':
    case 'effect':
    case 'retreat':
      return detailed(order.type, order.battle);
    case 'blade':
      return detailed(order.occasion ?? 'blade', order.battle);
    case 'disband':
      return detailed('disband', order.battle ?? order.occasion);
    case 'bid':
    case 'ties':
      return detailed(order.type, order.auction);
    case 'consolidate':
      return 'muster:consolidate';
    case 'muster':
    case 'choose':
      return detailed(order.type, order.occasion);
    case 'port':
      return `port:${order.port}`;
    case 'convert':
      return `convert:${order.to}`;
    case 'recover':
      return 'recover';
  }
}

export function subject(order: Order): string | null {
  if (order.type === 'place' || order.type === 'muster') return order.area ?? 'the rest';
  return order.type === 'support' ? (order.from ?? 'the rest') : null;
}

/** Whether CLEAR <area> withdraws the line: it is given for that area, or for a battle there. */
export function concerns(order: Order, area: AreaId): boolean {
  const fields: Record<string, unknown> = { ...order };
  return ['area', 'from', 'battle', 'port'].some((field) => fields[field] === area);
}
