/**
 * The tree of `next` for mission groups. A GROUP line is spelled as each member or the camp, its mission, and
 * then any options.
 */
import { ending, type Branch, type Fork } from '../../../../engine/next.js';
import type { Piece } from '../../../../engine/ruleset.js';
import { isRefusal } from '../../../../language/refusal.js';
import { MISSIONS, type Letter } from '../../data/missions.js';
import { namesOf } from '../../data/names.js';
import { placeName, planetName, planetOf } from '../../data/places.js';
import { environ } from '../../data/planets.js';
import type { Side } from '../../data/sides.js';
import type { Galaxy } from '../../game.js';
import { freeAt, idsOf, stillFree } from '../../rules/board.js';
import {
  groupFor,
  groupOf,
  hasSpareMission,
  joinFault,
  missionPlaces,
  newGroup,
  openMissions,
  tryGroups,
  workingCamps,
} from '../../rules/groups.js';
import { ordersOf, type GroupOrder, type Order } from '../../rules/orders.js';
import { lettersAtMost, targetsFor } from '../../rules/mission-targets.js';
import type { Board, Character } from '../../rules/state.js';
import { pass, passes } from '../answers.js';
import { canComplete, candidateBranches, continuing, DEAD_END, type Candidate } from '../forks.js';
import { useCandidates } from '../free-actions.js';
import {
  characterPiece,
  everyonePiece,
  missionPiece,
  passPiece,
  possessionPiece,
  targetPiece,
  wordPiece,
} from '../pieces.js';

/** The most that a group can lack is a ship's holder and a pilot. */
const MOST_MISSING = 2;
const GIVE = wordPiece('verb', 'give', 'hand');
const TORTURE = wordPiece('option', 'with torture', 'torture');
const NO_MISSIONS = passPiece('no missions');

/** A place where groups are being formed. */
interface Site {
  board: Board;
  side: Side;
  at: string;
  /** The missions that are open here. */
  letters: Letter[];
  /** The characters here who are in no group. */
  idle: Character[];
  afterLine(order: Order): Fork<Galaxy>;
}

const isLegal = ({ board, side }: Site, line: GroupOrder): boolean =>
  !isRefusal(groupFor(board, side, line, 0));

const targetsOf = ({ board, side, at }: Site, line: GroupOrder): string[] =>
  targetsFor(board, newGroup(side, at, line, 0));

/** Whether the line is legal, or lacks only its TARGET. */
const canFinish = (site: Site, line: GroupOrder): boolean =>
  isLegal(site, line) || targetsOf(site, line).some((target) => isLegal(site, { ...line, target }));

/** A higher count than the last of these would never end the mission early. */
function cashCounts({ board, side, at }: Site, line: GroupOrder): number[] {
  if (!MISSIONS[line.letter].gathers) return [];
  // Free Prisoners can use more letters if an event adds captives.
  const useful = line.letter === 'F' ? Infinity : lettersAtMost(board, newGroup(side, at, line, 0));
  const most = Math.min(useful, environ(at).size + 1);
  return Array.from({ length: most }, (_, index) => index + 1);
}

/** The line with one more option, for each option that it does not have yet. */
function withOptions(site: Site, line: GroupOrder): { piece: Piece; order: GroupOrder }[] {
  const { using = [] } = line;
  const held = stillFree(site.board, line.members).flatMap(({ possessions }) => possessions);
  return [
    ...(line.target ? [] : targetsOf(site, line)).map((target) => ({
      piece: targetPiece(target, site.at),
      order: { ...line, target },
    })),
    ...held
      .filter((id) => !using.includes(id))
      .map((id) => ({ piece: possessionPiece('using', id), order: { ...line, using: [...using, id] } })),
    ...(line.cashAt ? [] : cashCounts(site, line)).map((cashAt) => ({
      piece: wordPiece('option', `cash at ${cashAt}`, `stop at ${cashAt}`),
      order: { ...line, cashAt },
    })),
    ...(line.torture ? [] : [{ piece: TORTURE, order: { ...line, torture: true } }]),
  ];
}

function optionsFork(site: Site, line: GroupOrder): Fork<Galaxy> {
  const branches = withOptions(site, line)
    .filter(({ order }) => canFinish(site, order))
    .map(({ piece, order }) => ({ piece, follow: () => optionsFork(site, order) }));
  return continuing(branches, isLegal(site, line) ? site.afterLine(line) : null);
}

function missionBranches(site: Site, who: Pick<GroupOrder, 'members' | 'camp'>): Branch<Galaxy>[] {
  return site.letters
    .map((letter): GroupOrder => ({ type: 'group', ...who, letter }))
    .filter((line) => canFinish(site, line))
    .map((line) => ({ piece: missionPiece(line.letter, site.side), follow: () => optionsFork(site, line) }));
}

/** Whether these members can try any mission, if need be with others. */
function leadsToLine(site: Site, members: Character[]): boolean {
  return site.letters.some((letter) => {
    const mayJoin = (who: Character): boolean => !joinFault(site.board, site.at, who, letter);
    if (!members.every(mayJoin)) return false;
    const others = site.idle.filter((who) => !members.includes(who) && mayJoin(who));
    return canComplete(members, others, MOST_MISSING, (team) =>
      canFinish(site, { type: 'group', members: idsOf(team), letter }),
    );
  });
}

function memberBranches(site: Site, members: Character[]): Branch<Galaxy>[] {
  const additions = site.idle
    .filter((who) => !members.includes(who))
    .map((who) => ({ piece: characterPiece(who), team: [...members, who] }));
  const unattached = site.idle.filter(({ withTroops }) => !withTroops);
  if (members.length === 0 && unattached.length > 1)
    additions.push({ piece: everyonePiece(site.at), team: unattached });
  return additions
    .filter(({ team }) => leadsToLine(site, team))
    .map(({ piece, team }) => ({
      piece,
      follow: () =>
        continuing([...memberBranches(site, team), ...missionBranches(site, { members: idsOf(team) })], null),
    }));
}

function campBranches(site: Site): Branch<Galaxy>[] {
  const { board, side, at } = site;
  const missions = workingCamps(board, side).includes(at)
    ? missionBranches(site, { members: [], camp: at })
    : [];
  if (missions.length === 0) return [];
  const planet = planetName(planetOf(at));
  const aliases = [
    'camp',
    `${placeName(at)} camp`,
    `${planet} camp`,
    `camp on ${planet}`,
    `camp at ${planet}`,
  ];
  const piece = { id: `camp:${at}`, kind: 'camp', name: `camp in ${placeName(at)}`, aliases, place: at };
  return [{ piece, follow: () => continuing(missions, null) }];
}

/** Where a group may run two missions, it is offered again as a whole. */
function secondMissionBranches(site: Site): Branch<Galaxy>[] {
  const { board, at } = site;
  return board.groups
    .filter((group) => group.place === at && hasSpareMission(board, group))
    .flatMap(({ number, members }) => {
      const missions = missionBranches(site, { members });
      const piece = {
        id: `group:${number}`,
        kind: 'characters',
        name: `${namesOf(members)} again`,
        place: at,
      };
      return missions.length > 0 ? [{ piece, follow: () => continuing(missions, null) }] : [];
    });
}

/** Each possession is handed on at most once, which is enough to share them out in any way. */
function giveCandidates({ at, idle }: Site, lines: Order[]): Candidate[] {
  const given = ordersOf(lines, 'give').map(({ item }) => item);
  return idle.flatMap((giver) =>
    giver.possessions
      .filter((item) => !given.includes(item))
      .flatMap((item) =>
        idle
          .filter((taker) => taker !== giver)
          .map((taker): Candidate => ({
            pieces: [GIVE, { ...possessionPiece('possession', item), place: at }, characterPiece(taker)],
            order: { type: 'give', item, to: taker.id },
          })),
      ),
  );
}

/** Only groups from earlier mails are offered for deleting. A group on the path is undone by going back. */
function deleteCandidates(board: Board, saved: Order[]): Candidate[] {
  const savedGroups = ordersOf(saved, 'group').length;
  return board.groups
    .filter(({ number }) => number <= savedGroups)
    .map(({ number, place }) => ({
      pieces: [{ ...wordPiece('verb', `delete group ${number}`, `cancel group ${number}`), place }],
      order: { type: 'delete', group: number },
    }));
}

export function groupsFork(view: Board, side: Side, saved: Order[], lines: Order[] = []): Fork<Galaxy> {
  const all = [...saved, ...lines];
  const board = tryGroups(view, side, all);
  if (isRefusal(board)) return DEAD_END;
  if (passes(all)) return ending(lines);
  const afterLine = (order: Order): Fork<Galaxy> => groupsFork(view, side, saved, [...lines, order]);
  const sites = missionPlaces(board, side).map((at): Site => {
    const idle = freeAt(board, side, at).filter(({ id }) => !groupOf(board, id));
    const isStaffed =
      idle.length > 0 ||
      at in board.camps ||
      board.groups.some((group) => group.place === at && hasSpareMission(board, group));
    return { board, side, at, idle, letters: isStaffed ? openMissions(board, side, at) : [], afterLine };
  });
  const others = [
    ...sites.flatMap((site) => giveCandidates(site, lines)),
    ...deleteCandidates(board, saved),
    ...useCandidates(board, side),
  ];
  const branches = [
    ...sites.flatMap((site) => [
      ...memberBranches(site, []),
      ...campBranches(site),
      ...secondMissionBranches(site),
    ]),
    ...candidateBranches(others, (order) => !isRefusal(tryGroups(view, side, [...all, order])), afterLine),
  ];
  if (all.length > 0) return { branches, answer: lines };
  return {
    branches: [...branches, { piece: NO_MISSIONS, follow: () => ending(pass('groups')) }],
    answer: null,
  };
}
