/** What one reader may see of a game. */
import type { Reader } from '../../../engine/ruleset.js';
import { editionOf } from '../data/edition.js';
import type { House } from '../data/shape.js';
import { partsOf } from '../expansions/parts.js';
import { familyOf, houseOf, isVassal, seatOf } from './board.js';
import type { HouseState, State, View } from './state.js';

function houseView(state: State, house: House, reader: Reader): HouseState {
  const { power, supply, discards, cards, points, exiled } = houseOf(state, house);
  const shown: HouseState = { power, supply, discards, cards: discards };
  if (points !== undefined) shown.points = points;
  if (exiled) shown.exiled = exiled;
  const isSecret = editionOf(state).rules.hiddenHands || isVassal(state, house);
  if (isSecret && seatOf(state, house) !== reader) shown.hidden = cards.length - discards.length;
  else shown.cards = cards;
  return shown;
}

export function viewOf(state: State, reader: Reader): View {
  const parts = partsOf(editionOf(state));
  const houses: View['houses'] = {};
  for (const house in state.houses) {
    const shown = houseView(state, house, reader);
    for (const part of parts) Object.assign(shown, part.houseView?.(state, house, reader));
    houses[house] = shown;
  }
  const view: View = {
    edition: state.edition,
    settings: state.settings,
    round: state.round,
    phase: state.phase,
    wildlings: state.wildlings,
    tracks: state.tracks,
    houses,
    areas: state.areas,
    neutrals: state.neutrals,
    garrisons: state.garrisons,
    turnedUp: state.turnedUp,
    inForce: state.inForce,
    bladeUsed: state.bladeUsed,
    battle: state.battle,
    assault: state.assault,
    fought: state.fought,
    unaided: state.unaided,
    winners: state.winners,
    agenda: state.tasks,
    glimpse: state.glimpse?.house === reader ? state.glimpse : null,
    tide:
      familyOf(state, reader)
        .map((house) => state.drawn[house])
        .find(Boolean) ?? null,
  };
  if (state.used) view.used = state.used;
  for (const part of parts) Object.assign(view, part.view?.(state, reader));
  return view;
}
