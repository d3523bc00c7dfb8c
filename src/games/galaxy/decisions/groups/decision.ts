/** Which mission groups a side forms. */
import type { Collective } from '../../../../engine/loose/vocabulary.js';
import { wordsOf } from '../../../../engine/loose/words.js';
import type { Piece, Verdict } from '../../../../engine/ruleset.js';
import { paragraph } from '../../../../language/blocks.js';
import { counted } from '../../../../language/phrases.js';
import { isRefusal, refuse } from '../../../../language/refusal.js';
import { CHARACTERS, isSovereign } from '../../data/characters.js';
import { nameOf } from '../../data/names.js';
import { placeName, planetName, planetOf } from '../../data/places.js';
import type { Side } from '../../data/sides.js';
import { best, character, freeAt, freeOf, rebelTurnsBegun } from '../../rules/board.js';
import { allowsTwoMissions } from '../../rules/campaign/in-force.js';
import { bonusTerms, drawsFrom } from '../../rules/bonus-draws.js';
import { groupFor, mayAssignAt, missionPlaces, tryGroups } from '../../rules/groups.js';
import type { GroupOrder, Order } from '../../rules/orders.js';
import { enduranceLeft } from '../../rules/ratings.js';
import type { Board } from '../../rules/state.js';
import { draftBoard, missionBoard, openLines } from '../../words/mission-board.js';
import { RATINGS_KEY } from '../../words/pieces-told.js';
import { legalPart, passes } from '../answers.js';
import { decision } from '../builder.js';
import { characterPiece } from '../pieces.js';
import { namesFor, partyWords, THE_CHARACTERS, whereabouts } from '../vocabulary.js';
import { groupsFork } from './forks.js';

const MOST_EXAMPLES = 8;

function checkGroups(view: Board, side: Side, answer: Order[]): Verdict {
  const board = tryGroups(view, side, answer);
  if (isRefusal(board)) return board;
  if (passes(answer))
    return board.groups.length === 0
      ? 'complete'
      : refuse('NO MISSIONS and a group do not go together. Delete the group, or say DONE to keep it.');
  return {
    missing: `You have ${counted(board.groups.length, 'group')}. Form more, or say DONE.`,
    doneEnds: true,
  };
}

/** Names the member with most Endurance to carry what Scavenge finds, so that the player need not be asked. */
function withCarrier(board: Board, line: GroupOrder): GroupOrder {
  const carrier =
    line.letter === 'P' &&
    line.members.length > 1 &&
    best(line.members, (id) => enduranceLeft(board, character(board, id)));
  return carrier ? { ...line, target: carrier } : line;
}

/** Rebellion and Diplomacy win games, so they come first. The other missions follow by their bonus draws. */
function promisingLines(board: Board, side: Side, at: string): GroupOrder[] {
  const promise = (line: GroupOrder): number =>
    100 * ('DR'.indexOf(line.letter) + 1) + bonusDrawsOf(board, side, line);
  return openLines(board, side, at).sort((a, b) => promise(b) - promise(a));
}

function bonusDrawsOf(board: Board, side: Side, line: GroupOrder): number {
  const group = groupFor(board, side, line, 0);
  return isRefusal(group) ? 0 : drawsFrom(bonusTerms(board, group));
}

const SOVEREIGN_NAMES = CHARACTERS.filter(({ id }) => isSovereign(id))
  .flatMap(({ id }) => namesFor(id))
  .join();

const MISSION_WORDS: Record<string, string> = {
  'mission:G':
    'get characters, look for characters, look for new characters, recruit characters, recruit new character, gain character, find character',
  'mission:I': 'intel, gather intel, gather info, info, spy',
  'mission:Q': 'interrogate, question',
  'mission:R': 'rebel, revolt, start revolt',
  'mission:D': 'negotiate, diplo, diplomatic',
  'mission:F': 'free, rescue',
  'mission:T': 'subvert',
  'mission:A': 'kill, murder, take out, go after, finish off, hunt down',
  'mission:H': 'steal',
  'mission:P': 'look for possessions, search for possessions',
  'mission:E': 'summon, win over',
};

/** The target of a scavenge is whoever keeps the find. */
const finderWords = ({ kind, name, aliases = [] }: Piece): string | undefined =>
  kind === 'target' ? [name, ...aliases].flatMap((who) => [`${who} keeps`, `${who} gets`]).join() : undefined;

/** In a line that names nobody, a planet stands for the only character who is there: "diplomacy on Jura and Chim". */
function loneCharacterAt(view: Board, side: Side, { kind, place = '' }: Piece, words: string[]): number[] {
  if (kind !== 'character') return [];
  const team = freeOf(view, side);
  const isAlone = team.filter(({ at }) => planetOf(at) === planetOf(place)).length === 1;
  const namesAnybody = team.some(({ id }) => wordsOf(nameOf(id)).some((name) => words.includes(name)));
  const [planet] = wordsOf(planetName(planetOf(place)));
  return isAlone && !namesAnybody ? [...words.keys()].filter((at) => words[at] === planet) : [];
}

/** "Each" asks for a group apiece. Beside several missions it is not clear whom it means. */
function joinsThoseWhoGoApart(pieces: Piece[], words: string[]): boolean {
  if (!words.includes('each') && !words.includes('separately')) return false;
  const missions = new Set(pieces.flatMap(({ kind, id }) => (kind === 'mission' ? id : [])));
  const hasPair = pieces.some(
    ({ kind }, at) => kind === 'characters' || (kind === 'character' && pieces[at + 1]?.kind === kind),
  );
  return hasPair || missions.size > 1;
}

/** "All three groups" are not one group of three. */
const hasTooFewGroups = (pieces: Piece[], words: string[]): boolean =>
  words.some((word) => word === 'groups' || word === 'teams') &&
  pieces.filter(({ kind }) => kind === 'mission').length < 2;

/** The characters of each place count as one group. */
const theGroups = (view: Board, side: Side): Collective<Piece> => ({
  nouns: 'groups, teams, parties',
  includes: ({ kind }) => kind === 'character',
  sizeOf: ({ id, place = '' }) => Number(freeAt(view, side, place).map(characterPiece)[0]?.id === id),
});

export const groups = decision<'groups'>({
  draft: 'line',
  title: () => 'your mission groups',
  prompt: (view, { seat }, saved) => [
    paragraph(
      'Form groups, a line for each, and end with DONE; DONE alone means no missions. Groups in one environ share its cards, so splitting up tries more missions at once. DELETE GROUP <n> undoes one.',
    ),
    ...(missionPlaces(view, seat).some((at) => allowsTwoMissions(view, at))
      ? [paragraph('Where a group may run two missions, write a line for each, with the same members.')]
      : []),
    ...(rebelTurnsBegun(view) === 1
      ? [
          paragraph(
            'An environ draws as many action cards as its size, each with an event and some letters. A mission succeeds when its letter comes up there, or in its bonus draws: extra cards, free of events, that skilled members earn. A Rebel 1-0 is a unit of strength 1; a 2-1 has strength 2 and can fly.',
          ),
        ]
      : []),
    paragraph(RATINGS_KEY),
    ...missionBoard(draftBoard(view, seat, saved), seat),
  ],
  check: (view, { seat }, answer) => checkGroups(view, seat, answer),
  offer(view, { seat }, saved) {
    const board = draftBoard(view, seat, saved);
    const places = missionPlaces(board, seat);
    const each = Math.ceil(MOST_EXAMPLES / places.length);
    return [
      ...places
        .flatMap((at) => promisingLines(board, seat, at).slice(0, each))
        .map((line) => [withCarrier(board, line)]),
      [],
    ];
  },
  note(view, { seat }, [line], saved) {
    if (line?.type !== 'group') return saved.length > 0 ? 'no more groups' : 'no missions';
    return counted(bonusDrawsOf(draftBoard(view, seat, saved), seat, line), 'bonus draw');
  },
  forced: (view, { seat }) =>
    missionPlaces(view, seat).some((at) => mayAssignAt(view, seat, at)) ? null : [],
  fallback: (view, { seat }, saved) => legalPart(saved, (lines) => checkGroups(view, seat, lines)),
  firstFork: (view, { seat }, saved) => groupsFork(view, seat, saved),
  vocabulary: (view, { seat }) => ({
    verbs:
      'group, group 1, group 2, group 3, group 4, mission, send, try, attempt, run, go, put, assign, start, stage, form, use, have, does, set up, team up, build, found, make, perform, stay on, stick with, carry on with, keep doing',
    context:
      'target, against, together, alone, solo, some, each, separately, as 1 group, in 1 group, as group, as team, as bodyguard, as escort, rebel unit, imperial unit, enemy unit, helping him, helping her, helping',
    declined: 'mission, group',
    aliases: (piece) =>
      piece.kind === 'pass'
        ? 'lie low, lying low, lay low, sit tight, sit out, do nothing'
        : (MISSION_WORDS[piece.id] ?? partyWords(view, seat, piece) ?? finderWords(piece)),
    about: (piece) =>
      piece.kind?.startsWith('character')
        ? `${whereabouts(piece)}, where they are, where he is, where she is`
        : {
            target: 'whatever they find, whatever find, what they find, loot, find, item, possession',
            mission: piece.id === 'mission:E' ? SOVEREIGN_NAMES : 'new',
          }[piece.kind ?? ''],
    // "He sits out" is said of one character, and not of the side.
    contradicts: (pieces, words) =>
      words.includes('sits') || joinsThoseWhoGoApart(pieces, words) || hasTooFewGroups(pieces, words),
    obvious: ['target'],
    implied: ['character'],
    impliedAt: (piece, words) => loneCharacterAt(view, seat, piece, words),
    shared: ['mission'],
    collectives: [
      {
        nouns: 'camps',
        includes: ({ kind }) => kind === 'camp',
        spell: ({ place = '' }) => `${placeName(place)} camp`,
      },
      theGroups(view, seat),
      THE_CHARACTERS,
    ],
  }),
});
