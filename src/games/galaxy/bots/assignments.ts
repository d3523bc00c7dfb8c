/** How the steady bot shares its characters among the missions of one place. */
import { isRefusal } from '../../../language/refusal.js';
import { isSovereign } from '../data/characters.js';
import { LETTERS, MISSIONS, type Letter } from '../data/missions.js';
import { isShip, item } from '../data/possessions.js';
import type { Side } from '../data/sides.js';
import { best, character, freeAt, idsOf, levelOf, stillFree, sum } from '../rules/board.js';
import { missionPlaces, newGroup, tryGroups, workingCamps } from '../rules/groups.js';
import type { GroupOrder, Order } from '../rules/orders.js';
import { targetsFor } from '../rules/mission-targets.js';
import { awaitsUnrest, barredBecause } from '../rules/preconditions.js';
import { enduranceLeft, flightsOf, ratingOf } from '../rules/ratings.js';
import type { Board, Character, Group } from '../rules/state.js';
import { turnsLeft } from './prizes.js';
import { missionWorth } from './worth.js';

/** A second member is worth a little even if he adds no bonus draw, because a lone character loses fights. */
const COMPANY = 0.25;
const LEAST_GAIN = 0.05;

interface Assignment {
  group: Group;
  worth: number;
}

/** A turn without a mission heals all wounds, which pays in the larger games. */
const needsRest = (board: Board, who: Character): boolean =>
  levelOf(board).fleets && turnsLeft(board) > 0 && who.wounds > 0 && enduranceLeft(board, who) <= 2;

export function mayLead(board: Board, who: Character, letter: Letter): boolean {
  if (isSovereign(who.id) || (who.withTroops && letter !== 'Q')) return false;
  if (letter === 'J') return flightsOf(board, [who]).some(({ navigation }) => navigation >= 2);
  return letter !== 'C' || ratingOf(board, who, 'intelligence') >= 2;
}

export function groupWith(board: Board, side: Side, at: string, letter: Letter, members: string[]): Group {
  const using = stillFree(board, members)
    .flatMap(({ possessions }) => possessions)
    .filter((id) => !isShip(id) && item(id).draws?.missions.includes(letter));
  const group = newGroup(side, at, { type: 'group', members, letter, using }, 0);
  return letter === 'A' || letter === 'Q' ? { ...group, target: targetsFor(board, group)[0] ?? null } : group;
}

/** Assigns one character at a time, always the character and mission that add most worth. */
export function assignmentsAt(board: Board, side: Side, at: string): Assignment[] {
  const open = LETTERS.filter((letter) => !barredBecause(board, side, at, letter));
  const plan = new Map<Letter, Assignment>();
  const idle = new Set(freeAt(board, side, at).filter((who) => !needsRest(board, who)));
  const option = (letter: Letter, members: string[]): Assignment => {
    const group = groupWith(board, side, at, letter, members);
    return { group, worth: missionWorth(board, group) };
  };
  const gain = ({ group, worth }: Assignment): number =>
    worth - (plan.get(group.letter)?.worth ?? 0) + (plan.has(group.letter) ? COMPANY : 0);
  // A mission that is too dangerous for one character may be safe for all who are left.
  function escorted(options: Assignment[]): Assignment[] {
    const team = idsOf([...idle].filter(({ withTroops }) => !withTroops));
    if (!levelOf(board).fleets || team.length < 2) return [];
    const letters = new Set(options.map(({ group }) => group.letter));
    return [...letters]
      .filter((letter) => letter !== 'Q' && !plan.has(letter))
      .map((letter) => option(letter, team));
  }
  while (idle.size > 0) {
    const early =
      !open.includes('R') &&
      awaitsUnrest(
        board,
        side,
        at,
        [...plan.values()].map(({ group }) => group),
      );
    const options = [...open, ...(early ? ['R' as const] : [])].flatMap((letter) => {
      const members = plan.get(letter)?.group.members;
      const able = [...idle].filter((who) =>
        members ? letter !== 'Q' && !who.withTroops : mayLead(board, who, letter),
      );
      return able.map((who) => option(letter, [...(members ?? []), who.id]));
    });
    // In a tie the weaker diplomat goes, so that the better one stays free for Diplomacy.
    const chosen = best(
      options,
      (each) =>
        gain(each) - 0.01 * ratingOf(board, character(board, each.group.members.at(-1) ?? ''), 'diplomacy'),
    );
    const next = chosen && gain(chosen) > LEAST_GAIN ? chosen : best(escorted(options), gain);
    if (!next || gain(next) <= LEAST_GAIN) break;
    plan.set(next.group.letter, next);
    for (const who of stillFree(board, next.group.members)) idle.delete(who);
  }
  const forCamp = workingCamps(board, side).includes(at)
    ? open.filter((letter) => MISSIONS[letter].camp && !plan.has(letter))
    : [];
  const camp = best(
    forCamp.map((letter) => option(letter, [])),
    ({ worth }) => worth,
  );
  return [...plan.values(), ...(camp ? [camp] : [])];
}

export const worthAt = (board: Board, side: Side, at: string): number =>
  sum(assignmentsAt(board, side, at).map(({ worth }) => worth));

export function lineFor(board: Board, { members, place, letter, target, using, side }: Group): GroupOrder {
  // A prisoner is worth more alive, so only one who can bear it is tortured.
  const torture =
    letter === 'Q' && side === 'imperial' && enduranceLeft(board, character(board, target ?? '')) >= 5;
  return {
    type: 'group',
    members,
    letter,
    ...(members.length === 0 && { camp: place }),
    ...(target && { target }),
    ...(using.length > 0 && { using }),
    ...(torture && { torture }),
  };
}

/** A line that the rules refuse, such as one that takes the last guard, is left out. */
export function steadyGroups(view: Board, side: Side): Order[] {
  const lines = missionPlaces(view, side).flatMap((at) =>
    assignmentsAt(view, side, at).map(({ group }) => lineFor(view, group)),
  );
  return lines.reduce<Order[]>(
    (kept, line) => (isRefusal(tryGroups(view, side, [...kept, line])) ? kept : [...kept, line]),
    [],
  );
}
