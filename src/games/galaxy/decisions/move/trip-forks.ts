/** Spells a MOVE line: its origin, its destination, each traveller, and then any BY or LEAVE SHIP. */
import type { Branch, Fork } from '../../../../engine/next.js';
import type { Piece } from '../../../../engine/ruleset.js';
import { isSovereign } from '../../data/characters.js';
import type { Side } from '../../data/sides.js';
import type { Troops } from '../../data/units.js';
import type { Galaxy } from '../../game.js';
import { idsOf, sum, troopsOf } from '../../rules/board.js';
import type { MoveOrder, Order } from '../../rules/orders.js';
import { shipOf } from '../../rules/ratings.js';
import type { Character } from '../../rules/state.js';
import { canComplete, continuing } from '../forks.js';
import {
  characterPiece,
  everyonePiece,
  fleetPiece,
  placePiece,
  possessionPiece,
  unitPiece,
  wordPiece,
} from '../pieces.js';

/** A character, or one unit of a kind. */
type Traveller = Character | Troops;

const LEAVE_SHIP = wordPiece('option', 'leave ship', 'abandon ship', 'leave the ship behind');

const isCharacter = (traveller: Traveller): traveller is Character => 'id' in traveller;
const isUnit = (traveller: Traveller): traveller is Troops => !isCharacter(traveller);

/** Who can go where, by the rules of one level. */
export interface Traffic {
  side: Side;
  origins: string[];
  /** Whoever might set out from there. */
  travellersAt(from: string): Traveller[];
  destinationsFrom(from: string): string[];
  /** Destinations of one likeness are all open or all closed, so only one of them is tried. */
  likenessOf?(from: string, to: string): string;
  isLegal(line: MoveOrder): boolean;
  /** How many travellers a party from there may lack, and still be offered. */
  mostMissingAt(from: string): number;
  /** The units that one piece stands for. */
  fleetAt?(from: string, to: string): Troops[];
  /** Legal variants of a legal line. */
  lastOptions?(from: string, line: MoveOrder): { piece: Piece; line: MoveOrder }[];
  afterLine(order: Order): Fork<Galaxy>;
}

interface Route {
  traffic: Traffic;
  from: string;
  to: string;
  travellers: Traveller[];
}

/** FROM is needed only where no character shows the origin. */
function lineFor({ from, to }: Route, party: Traveller[]): MoveOrder {
  const characters = idsOf(party.filter(isCharacter));
  return {
    type: 'move',
    characters,
    units: troopsOf(party.filter(isUnit)),
    ...(characters.length === 0 && { from }),
    to,
  };
}

const isLegal = ({ traffic }: Route, line: MoveOrder): boolean => traffic.isLegal(line);

const shipsOf = (party: Traveller[]): string[] => [
  ...new Set(party.filter(isCharacter).flatMap((who) => shipOf(who) ?? [])),
];

/** Whether just these travellers can go, in some ship or other, if need be leaving a ship behind. */
function canGo(route: Route, party: Traveller[]): boolean {
  if (party.length === 0) return false;
  const line = { ...lineFor(route, party), leaveShip: true };
  return isLegal(route, line) || shipsOf(party).some((by) => isLegal(route, { ...line, by }));
}

const othersThan = ({ travellers }: Route, party: Traveller[]): Traveller[] =>
  travellers.filter((each) => isUnit(each) || !party.includes(each));

const leadsToLine = (route: Route, party: Traveller[]): boolean =>
  canComplete(
    party,
    othersThan(route, party),
    Math.max(route.traffic.mostMissingAt(route.from), 1 - party.length),
    (fuller) => canGo(route, fuller),
  );

/** The line as it stands if it is legal, or else LEAVE SHIP if that would make it so. */
function lineEnd(route: Route, line: MoveOrder): Fork<Galaxy> {
  const { traffic, from } = route;
  if (isLegal(route, line)) {
    const options = traffic.lastOptions?.(from, line) ?? [];
    return continuing(
      options.map((option) => ({ piece: option.piece, follow: () => traffic.afterLine(option.line) })),
      traffic.afterLine(line),
    );
  }
  const leaving = { ...line, leaveShip: true };
  return continuing(
    isLegal(route, leaving) ? [{ piece: LEAVE_SHIP, follow: () => traffic.afterLine(leaving) }] : [],
    null,
  );
}

function shipBranches(route: Route, party: Traveller[], line: MoveOrder): Branch<Galaxy>[] {
  return shipsOf(party)
    .filter((by) => isLegal(route, { ...line, by, leaveShip: true }))
    .map((by) => {
      const piece = possessionPiece('ship', by);
      const aliases = [...(piece.aliases ?? []), 'by ship', 'ship', 'fly'];
      return { piece: { ...piece, aliases }, follow: () => lineEnd(route, { ...line, by }) };
    });
}

function partyFork(route: Route, party: Traveller[]): Fork<Galaxy> {
  const others = othersThan(route, party);
  const additions = others.map((each) => ({
    piece: isCharacter(each) ? characterPiece(each) : unitPiece(each, route.from),
    added: [each],
  }));
  const team = others
    .filter(isCharacter)
    .filter(({ id, side }) => side === route.traffic.side && !isSovereign(id));
  if (team.length > 0 && !party.some(isCharacter))
    additions.unshift({ piece: everyonePiece(route.from), added: team });
  const fleet = party.some(isUnit) ? [] : (route.traffic.fleetAt?.(route.from, route.to) ?? []);
  if (sum(fleet.map(({ count }) => count)) > 1)
    additions.unshift({ piece: fleetPiece(route.from), added: fleet });
  const branches = additions
    .filter(({ added }) => leadsToLine(route, [...party, ...added]))
    .map(({ piece, added }) => ({ piece, follow: () => partyFork(route, [...party, ...added]) }));
  if (party.length === 0) return continuing(branches, null);
  const line = lineFor(route, party);
  return continuing([...branches, ...shipBranches(route, party, line)], lineEnd(route, line));
}

export function tripBranches(traffic: Traffic): Branch<Galaxy>[] {
  return traffic.origins.flatMap((from) => {
    const travellers = traffic.travellersAt(from);
    const routeTo = (to: string): Route => ({ traffic, from, to, travellers });
    const tried = new Map<string, boolean>();
    function isOpen(to: string): boolean {
      const likeness = traffic.likenessOf?.(from, to) ?? to;
      const open = tried.get(likeness) ?? (to !== from && leadsToLine(routeTo(to), []));
      tried.set(likeness, open);
      return open;
    }
    const places = travellers.length > 0 ? traffic.destinationsFrom(from) : [];
    const destinations = (): Branch<Galaxy>[] =>
      places
        .filter(isOpen)
        .map((to) => ({ piece: placePiece('destination', to), follow: () => partyFork(routeTo(to), []) }));
    return places.some(isOpen)
      ? [{ piece: placePiece('origin', from), follow: () => continuing(destinations(), null) }]
      : [];
  });
}
