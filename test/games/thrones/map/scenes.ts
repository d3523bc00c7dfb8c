import { firstEdition, secondEdition } from '../../../../src/games/thrones/data/edition.js';

export const EDITIONS = { first: firstEdition, second: secondEdition };

export function setUp(edition, players = edition === 'first' ? 5 : 6) {
  const { data } = EDITIONS[edition];
  const setup = data.setups[players];
  const areas = structuredClone(setup.areas);
  for (const [id, garrison] of Object.entries(setup.garrisons)) areas[id].garrison = garrison;
  for (const [id, neutral] of Object.entries(setup.neutrals)) areas[id] = { neutral };
  const held = (house) => ({ supply: setup.supply[house], power: setup.power, castles: 1 });
  return {
    edition,
    round: 1,
    rounds: 10,
    phase: 'planning',
    areas,
    closed: setup.closed,
    battle: null,
    arrows: [],
    tracks: setup.tracks,
    stars: setup.stars,
    bladeUsed: false,
    houses: Object.fromEntries(setup.houses.map((house) => [house, held(house)])),
    castlesToWin: setup.castlesToWin,
    wildlings: 2,
    bans: [],
  };
}

/** Every area with as much as it can hold, and the widest pieces and order at that. */
export function crowded(edition) {
  const full = ({ kind, home }) => ({
    house: 'martell',
    order: 'march-star',
    ...{
      land: { units: { knight: 2 }, routed: { footman: 2 }, token: true, garrison: home ? 2 : undefined },
      sea: { units: { ship: 3 }, routed: { ship: 1 } },
      port: { units: { ship: 3 } },
    }[kind],
  });
  const areas = Object.fromEntries(EDITIONS[edition].areas.map((area) => [area.id, full(area)]));
  return { ...setUp(edition), areas };
}
