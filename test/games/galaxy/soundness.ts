/** What must hold at every stop of a Province game or a Campaign. The tests and the benchmark both use it. */
import assert from 'node:assert/strict';
import { mayEnd } from '../../../src/engine/verdicts.js';
import { ASSIGNMENTS, PLANET_SECRETS } from '../../../src/games/galaxy/data/campaign.js';
import { isEnviron, SPACE } from '../../../src/games/galaxy/data/places.js';
import { environ } from '../../../src/games/galaxy/data/planets.js';
import { isCompanion, isShip } from '../../../src/games/galaxy/data/possessions.js';
import {
  countersOf,
  isAtrocityUnit,
  isMobile,
  isRegular,
  UNITS,
} from '../../../src/games/galaxy/data/units.js';
import { galaxy } from '../../../src/games/galaxy/index.js';
import { troopsOf } from '../../../src/games/galaxy/rules/board.js';
import { POSSIBLE_BASES } from '../../../src/games/galaxy/rules/campaign/base.js';
import { mayRead } from '../../../src/engine/saved-game.js';

export const LARGER = ['empires-backdoor', 'orlog-besieged', 'galactic-campaign'];
export const GARBLED = /undefined|NaN|\bnull\b|\[object|Infinity/;

const HIDDEN_TYPES = ['patrol', 'line', 'veteran', 'elite-army', 'elite-navy', 'suicide-squad'];

/** By how many units an event changes the number in play. */
function unitsAdded({ type, how, units, notFor }) {
  if (notFor || !['arrived', 'entered', 'lost'].includes(type) || how === 'waiting') return 0;
  const count = units.reduce((sum, each) => sum + each.count, 0);
  return type === 'lost' ? -count : count;
}

function checkPieces(state) {
  const rebelThings = [
    ...state.characters.filter(({ side }) => side === 'rebel').flatMap(({ possessions }) => possessions),
    ...state.moored.filter(({ side }) => side === 'rebel').map(({ ship }) => ship),
    ...state.deck,
  ];
  assert.equal(new Set(rebelThings).size, rebelThings.length, 'each possession exists once');
  const people = [...state.characters, ...state.sovereigns].map(({ id }) => id);
  assert.equal(new Set(people).size, people.length, 'each character exists once');
  for (const who of state.characters)
    for (const kind of [isShip, isCompanion]) assert.ok(who.possessions.filter(kind).length <= 1, who.id);
  // An unpaid elite becomes a veteran even if no such counter is free.
  for (const kind of troopsOf([...state.units, ...state.waiting]))
    assert.ok(
      kind.count <= countersOf(kind) || (kind.type === 'veteran' && state.campaign),
      `counters of ${kind.type}`,
    );
  assert.ok(
    state.tracks.rebel >= 0 &&
      state.tracks.rebel <= 199 &&
      state.tracks.imperial >= 0 &&
      state.tracks.imperial <= 99,
  );
  if (!state.campaign) return;
  const secrets = Object.values(state.campaign.planetSecrets).map(({ id }) => id);
  assert.deepEqual(secrets.sort(), PLANET_SECRETS.map(({ id }) => id).sort());
  assert.ok(!state.campaign.ruledOut.includes(state.base.planet));
}

/** Between phases nothing is in flight, every environ has room for its units, and every 1-0 in space a carrier. */
function checkAtRest(state) {
  assert.deepEqual([state.voyage, state.fight, state.underway, state.plan], [null, null, false, []]);
  const stacks = new Map();
  for (const unit of state.units) {
    assert.ok(unit.at !== SPACE && !unit.moved && !unit.locked && !unit.halted, JSON.stringify(unit));
    const key = `${UNITS[unit.type].side} ${unit.at}`;
    stacks.set(key, [...(stacks.get(key) ?? []), unit]);
  }
  for (const [key, units] of stacks) {
    const [{ at }] = units;
    if (isEnviron(at)) {
      assert.ok(units.filter(({ type }) => type !== 'suicide-squad').length <= environ(at).size, key);
      assert.ok(!units.some(isAtrocityUnit), key);
    } else assert.ok(units.filter((unit) => !isMobile(unit)).length <= units.filter(isRegular).length, key);
  }
  for (const who of state.characters) assert.ok(who.status === 'dead' || who.at !== SPACE, who.id);
}

/** The state with other secrets, of which this reader knows nothing. */
export function withOtherSecrets(state, reader) {
  const other = { ...state, campaign: state.campaign && { ...state.campaign } };
  if (reader !== 'imperial') {
    const disguise = (unit) =>
      HIDDEN_TYPES.includes(unit.type) && !unit.shown
        ? { ...unit, type: HIDDEN_TYPES.at(HIDDEN_TYPES.indexOf(unit.type) - 1) }
        : unit;
    other.units = state.units.map(disguise).reverse();
    other.waiting = state.waiting.map(disguise);
  }
  if (reader !== 'imperial' && state.campaign) {
    const { planetSecrets, upcoming, spied } = state.campaign;
    const hidden = Object.keys(planetSecrets).filter((planet) => !planetSecrets[planet].revealed);
    other.campaign.planetSecrets = {
      ...planetSecrets,
      ...Object.fromEntries(hidden.map((planet, at) => [planet, planetSecrets[hidden.at(at - 1)]])),
    };
    other.campaign.upcoming = upcoming.map((card, at) =>
      at === 0 && spied && reader === 'rebel' ? card : ASSIGNMENTS.find((each) => each !== card),
    );
  }
  if (reader !== 'rebel') {
    const seen = (who) => who.possessions.filter((id) => who.side === 'imperial' || state.known.includes(id));
    other.characters = state.characters.map((who) => ({ ...who, possessions: seen(who) }));
    other.deck = state.deck.slice(1);
    if (state.base.planet && !state.base.revealed)
      other.base = { ...state.base, planet: POSSIBLE_BASES.find((id) => id !== state.base.planet) };
  }
  return other;
}

export function checkViews({ sitting: { state } }) {
  for (const reader of ['rebel', 'imperial', 'observer'])
    assert.equal(
      JSON.stringify(galaxy.view(withOtherSecrets(state, reader), reader)),
      JSON.stringify(galaxy.view(state, reader)),
      reader,
    );
}

/** Only these events may name a face-down unit to the Rebel: its strength is used, or it is exposed. */
const SHOWING = ['battle', 'siege', 'jump', 'shown', 'repair'];

export function checkEvents({ journal }) {
  let [isExposed, isBaseKnown] = [false, false];
  for (const { to, event } of journal.entries.filter((entry) => entry.event)) {
    isExposed ||= event.remark === 'units-exposed';
    isBaseKnown ||= event.news === 'revealed';
    const text = JSON.stringify(event);
    if (mayRead(to, 'rebel') && !isExposed && !SHOWING.includes(event.type))
      assert.ok(!HIDDEN_TYPES.some((type) => text.includes(`"type":"${type}"`)), text);
    if (mayRead(to, 'imperial') && !isBaseKnown) assert.ok(event.news !== 'chosen', text);
  }
}

/** Returns a function to call after each move. The units in play must be those that the events account for. */
export function conservationCheck() {
  let [read, inPlay] = [0, 0];
  return ({ sitting: { state }, journal }) => {
    for (const { event } of journal.entries.slice(read)) if (event) inPlay += unitsAdded(event);
    read = journal.entries.length;
    assert.equal(state.units.length, inPlay, 'units in play');
    checkPieces(state);
    if (state.ask?.kind === 'groups' || (state.ask?.kind === 'move' && state.phase === 'movement'))
      checkAtRest(state);
  };
}

/** Every answer that the judge offers or gives by itself is legal, and reads back as it was written. */
export function checkOffers(referee, textOf) {
  const { words } = referee.game;
  for (const ask of referee.stop.asks) {
    const [decision, view] = [referee.decision(ask), referee.view(ask.seat)];
    const given = [
      decision.forced(view, ask, false),
      decision.standing(view, ask, []),
      decision.fallback(view, ask, []),
    ];
    const offered = decision.offer(view, ask);
    assert.ok(offered.length > 0, ask.kind);
    for (const answer of [...given.filter(Boolean), ...offered]) {
      const verdict = decision.check(view, ask, answer);
      assert.ok(mayEnd(verdict), `${referee.written(answer).join('; ')}: ${JSON.stringify(verdict)}`);
      for (const line of referee.written(answer)) {
        const read = words.read(line, ask.seat);
        assert.equal(read.is === 'command' && words.write(read.command), line, read.reason);
      }
    }
    const said = [
      textOf(decision.question(view, ask, [])),
      decision.title(view, ask),
      words.explain(view, ask.seat, offered[0]),
    ];
    assert.doesNotMatch(said.join('\n'), GARBLED);
  }
}

export const waitsPerTurn = ({ waits, referee }) =>
  waits / referee.journal.entries.filter(({ event }) => event?.type === 'turn').length;
