/** How each piece of an answer looks among the choices. */
import type { Piece } from '../../../engine/ruleset.js';
import type { Face } from '../../../engine/tabletop.js';
import { allOf, counted } from '../../../language/phrases.js';
import { provincesOf } from '../data/campaign.js';
import { LETTERS } from '../data/missions.js';
import { namesOf, troopsName } from '../data/names.js';
import { isPlace, placeName, planetOf } from '../data/places.js';
import { enemyOf, type Side } from '../data/sides.js';
import { isUnitType, UNITS } from '../data/units.js';
import { READY_MADE, troopsPiece } from '../decisions/pieces.js';
import { bonusTerms, drawsFrom } from '../rules/bonus-draws.js';
import { findCharacter, freeAt, idsOf, troopsOf, unitsAt } from '../rules/board.js';
import { taxYield } from '../rules/campaign/resources.js';
import { newGroup } from '../rules/groups.js';
import { forcedLanding } from '../rules/movement-orders.js';
import type { Board } from '../rules/state.js';
import { attackOdds, tripRisk } from '../words/explain.js';
import { boardOf, gathered, offers, thingOf, ungroupedAt, type Answering } from './answering.js';
import { atrocityCard, characterCard, missionCard, possessionCard } from './cards.js';

const VERB_NOTES: Record<string, string> = {
  attach: 'a character leads the troops where he is',
  detach: 'a character leaves his troops, and can hide',
  raise: "put a planet's defence base up",
  reinforce: 'place a unit that is due',
  improve: 'add a level to a defence base',
  buy: 'units, for force points',
  use: 'a possession',
  give: 'hand a possession on',
  draw: 'another card',
  cash: 'end a mission with the letters that it has; the others go on',
  stop: 'end all missions here, with no bonus draws',
};

const TAX_NOTES: Record<string, string> = {
  full: 'shifts toward unrest, and from there into rebellion',
  half: 'shifts nothing',
  none: 'shifts back toward where it began',
};

function forcesAt(board: Board, side: Side, at: string): string {
  const [people, units] = [freeAt(board, side, at), unitsAt(board, side, at)];
  const forces = [
    people.length > 0 && counted(people.length, 'character'),
    units.length > 0 && troopsName(troopsOf(units)),
  ];
  return forces.filter(Boolean).join(', ');
}

function placeNote(answering: Answering, at: string): string {
  const { view, ask } = answering;
  if (ask.kind === 'attack')
    return attackOdds(view, ask.seat, { type: 'attack', at }, { uprising: ask.uprising });
  const board = boardOf(answering);
  const planet = isPlace(at) ? planetOf(at) : at;
  const loyalty = board.planets[planet]?.loyalty;
  const enemies = forcesAt(board, enemyOf(answering.ask.seat), at);
  return [loyalty, enemies && `enemy: ${enemies}`].filter(Boolean).join('; ');
}

/** In a Star System game, the note starts with the risk that all the origin's characters would run together. */
function destinationFace(answering: Answering, { place: to = '' }: Piece): Face {
  const { ask, chosen } = answering;
  const board = boardOf(answering);
  const team = freeAt(board, ask.seat, chosen.at(-1)?.place ?? '').filter(({ moved }) => !moved);
  const hasRisk = ask.kind === 'move' && !ask.segment && team.length > 0;
  const risk = hasRisk && tripRisk(board, ask.seat, { type: 'move', characters: idsOf(team), units: [], to });
  return { note: [risk, placeNote(answering, to)].filter(Boolean).join('; ') };
}

/** Where a line may end and the next begin, the heading says which of the two a piece does. */
function memberGroup(answering: Answering): string | undefined {
  const { ask, chosen } = answering;
  const isGathering = ['character', 'characters', 'unit'].includes(chosen.at(-1)?.kind ?? '');
  if (ask.kind === 'move') return isGathering ? 'Take along' : undefined;
  if (ask.kind !== 'groups') return undefined;
  if (isGathering && offers(answering, 'mission')) return 'Or add to the group';
  return chosen.length > 0 && chosen.at(-1)?.kind !== 'possession' ? 'Start another group with' : undefined;
}

function characterFace(answering: Answering, piece: Piece): Face {
  const board = boardOf(answering);
  const who = findCharacter(board, thingOf(piece));
  const card = who && characterCard(board, who);
  const isMissionTarget = piece.kind === 'target' && answering.ask.kind === 'groups';
  const label = isUnitType(thingOf(piece)) ? `One ${piece.name} unit` : undefined;
  return isMissionTarget
    ? { card, label, group: 'Its target', rank: -2 }
    : { card, label, group: memberGroup(answering) };
}

function unitFace(answering: Answering, piece: Piece): Face {
  const type = thingOf(piece);
  const isBuying =
    answering.chosen.findLast(({ kind }) => kind === 'verb' || kind === 'origin')?.id === 'buy';
  const price = isBuying && isUnitType(type) ? `, costs ${UNITS[type].cost}` : '';
  return {
    label: `One ${piece.name} unit`,
    note: isUnitType(type)
      ? `strength ${UNITS[type].strength}, in space ${UNITS[type].space}${price}`
      : undefined,
    group: isBuying ? 'Buy' : memberGroup(answering),
    rank: -1,
  };
}

function everyoneFace(answering: Answering, { place = '' }: Piece): Face {
  const { ask } = answering;
  if (ask.kind === 'deploy') return { label: 'Your characters', note: 'they start together', rank: -1 };
  if (ask.kind === 'fight') return { rank: -1 };
  const people = namesOf(idsOf(ungroupedAt(answering, place)));
  return { group: memberGroup(answering), label: `Everyone in ${placeName(place)}`, note: people, rank: -1 };
}

function missionFace(answering: Answering, piece: Piece): Face {
  const { view, ask } = answering;
  const letter = LETTERS.find((each) => each === thingOf(piece));
  if (!letter) return {};
  const card = missionCard(letter, ask.seat);
  if (ask.kind !== 'groups') return { card };
  const members = gathered(answering);
  const group = newGroup(
    ask.seat,
    members[0]?.at ?? '',
    { type: 'group', members: idsOf(members), letter },
    0,
  );
  const draws = members.length > 0 ? drawsFrom(bonusTerms(view, group)) : 0;
  return { card: { ...card, marks: [{ text: counted(draws, 'bonus draw') }] }, group: 'Mission', rank: -1 };
}

/** Where these units leave only one way to go on, the note names the rest of it. */
function troopsFace({ ask, chosen }: Answering, piece: Piece): Face {
  const written = ({ name }: Piece): string => name.replace(/^\d+/, '$& ×');
  if (ask.kind !== 'levy' && ask.kind !== 'losses') return { label: written(piece) };
  const begun = [...chosen, piece];
  const [way = [], ...others] = ask.ways
    .map((each) => ('units' in each ? each.units : each).map((troops) => troopsPiece(troops, ask.at)))
    .filter((pieces) => begun.every(({ id }, at) => pieces[at]?.id === id));
  const rest =
    others.length > 0 ? 'others that you choose next' : allOf(way.slice(begun.length).map(written));
  return { label: written(piece), note: rest ? `and ${rest}` : undefined };
}

function planetFace(answering: Answering, { place: planet = '' }: Piece): Face {
  const note = placeNote(answering, planet);
  if (answering.ask.kind !== 'tax') return { note };
  return { note: `${note}; full ${taxYield(planet, 'full')}, half ${taxYield(planet, 'half')}` };
}

function optionFace({ ask }: Answering, { id, name }: Piece): Face {
  if (id === READY_MADE.id) return { note: 'the judge suggests it all, and you see it before you send' };
  if (ask.kind === 'tax') return { note: TAX_NOTES[id] };
  const count = Number(/\d+$/.exec(name)?.[0]);
  if (ask.kind === 'resolve')
    return { group: 'Or stop early, with no bonus draws', label: `After ${counted(count, 'card')}` };
  if (ask.kind !== 'groups') return {};
  return {
    group: 'For this group, if you like',
    rank: -1,
    note: count
      ? `stop drawing and take the result once its letter has come up ${count === 1 ? 'once' : `${count} times`}`
      : undefined,
  };
}

function verbFace({ ask }: Answering, { id }: Piece): Face {
  const note = VERB_NOTES[id];
  return ask.kind === 'move' || ask.kind === 'groups' ? { group: 'Or', note, rank: 2 } : { note };
}

function passFace(answering: Answering, piece: Piece): Face {
  const { view, ask } = answering;
  const landing = ask.kind === 'move' && !ask.segment ? forcedLanding(view, ask.seat) : null;
  const isBesideCards = offers(answering, 'character', 'possession', 'origin', 'atrocity');
  return {
    ...verbFace(answering, piece),
    ...(isBesideCards && { group: 'Or', rank: 2 }),
    ...(landing && { label: `Just land in ${placeName(landing.to)}` }),
  };
}

const FACES: Record<string, (answering: Answering, piece: Piece) => Face> = {
  origin: (answering, { place = '' }) => ({
    group: answering.lines.length > 0 ? 'Then move from' : 'Move from',
    note: forcesAt(boardOf(answering), answering.ask.seat, place),
    rank: 1,
  }),
  destination: destinationFace,
  place: (answering, { place = '' }) => ({
    group: offers(answering, 'unit', 'characters') ? 'Or go on to' : undefined,
    note: placeNote(answering, place),
  }),
  character: characterFace,
  characters: everyoneFace,
  target: characterFace,
  unit: unitFace,
  units: troopsFace,
  planet: planetFace,
  planets: ({ lines }) => (lines.length === 0 ? { label: 'All planets alike' } : {}),
  places: () => ({ label: 'All of them' }),
  assignment: (_, piece) => ({ label: `Provinces ${allOf(provincesOf(thingOf(piece)).map(String))}` }),
  atrocity: (_, piece) => ({ card: atrocityCard(thingOf(piece)) }),
  mission: missionFace,
  possession: (_, piece) => ({ card: possessionCard(thingOf(piece)) }),
  ship: (_, piece) => ({ card: possessionCard(thingOf(piece)), group: 'By ship' }),
  using: (_, piece) => ({ card: possessionCard(thingOf(piece)), group: 'Using' }),
  option: optionFace,
  verb: verbFace,
  pass: passFace,
};

export const face = (answering: Answering, piece: Piece): Face =>
  FACES[piece.kind ?? '']?.(answering, piece) ?? {};
