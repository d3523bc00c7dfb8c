/** The eleven tables of a first-edition game, held against what `show --json` prints. */
import { expect } from 'chai';
import type { Realm } from './realm.js';

type Units = Record<string, number>;
interface Area {
  house: string;
  units?: Units;
  routed?: Units;
}

const pieces = (house: string, area: string, units: Units = {}, routed = 0) =>
  Object.entries(units).flatMap(([type, count]) => Array(count).fill(`${house} ${area} ${type} ${routed}`));

export async function expectTablesToAgree(realm: Realm, game: string) {
  const { state, position } = await realm.show(game);
  const { db } = realm;
  const rows = (table: string) => db(table).where({ game_id: game });
  const areas = Object.entries<Area>(position.areas);

  expect(await db('games').where({ id: game }).first()).to.include({
    state,
    turn: position.round,
    wildling_position: position.wildlings,
  });

  const houses = await rows('houses')
    .join('accounts', 'accounts.id', 'player_id')
    .select('houses.*', 'accounts.name');
  expect(houses.map(({ house_id }) => house_id)).to.have.members(Object.keys(position.houses));
  const cards = await rows('house_cards').join('house_card_statics', 'card_id', 'id');
  for (const row of houses) {
    const house = row.house_id;
    const { power, supply, discards = [] } = position.houses[house];
    const rank = (track: string) => position.tracks[track].indexOf(house) + 1;
    expect(row).to.include({
      name: `Lord ${house}`,
      power_tokens: power,
      supply,
      iron_throne_position: rank('iron-throne'),
      fiefdoms_position: rank('fiefdoms'),
      kings_court_position: rank('kings-court'),
    });
    const hand = cards.filter((card) => card.house === house);
    expect(hand).to.have.length(7);
    expect(hand.filter(({ played }) => played).map(({ card_id }) => card_id)).to.have.members(discards);
  }

  const { battle } = position;
  const units = await rows('units');
  expect(units.map((row) => `${row.house_id} ${row.area_id} ${row.unit_type} ${row.routed}`)).to.have.members(
    [
      ...areas.flatMap(([id, area]) => [
        ...pieces(area.house, id, area.units),
        ...pieces(area.house, id, area.routed, 1),
      ]),
      ...(battle ? pieces(battle.attacker, battle.area, battle.units) : []),
    ],
  );

  const map = await db('areas').where({ edition: 'thrones-1e' });
  const isLand = (area: string) => map.find(({ id }) => id === area).terrain === 'land';
  const controls = (await rows('area_controls')).map((row) => `${row.house_id} ${row.area_id}`);
  expect(controls).to.include.members(
    areas.flatMap(([id, { house }]) => (isLand(id) ? `${house} ${id}` : [])),
  );

  const neutrals = (await rows('neutral_forces')).map((row) => [row.area_id, row.strength]);
  expect(Object.fromEntries(neutrals)).to.deep.equal(position.neutrals);

  const decks = await rows('westeros_cards')
    .join('westeros_card_statics', 'card_id', 'id')
    .orderBy('deck_position');
  for (const [at, deck] of ['I', 'II', 'III'].entries()) {
    const order = decks.filter((card) => card.deck === at + 1).map(({ id }) => id.replace(/^I+-|-\d+$/g, ''));
    expect(order).to.have.length(10).and.to.deep.equal(position.decks[deck]);
  }

  const borders = (await db('adjacencies')).map((row) => `${row.area_id} ${row.neighbour_id}`);
  expect(borders).to.include('winterfell moat-cailin').and.not.include('winterfell riverrun');
  expect(borders.map((pair) => pair.split(' ').reverse().join(' '))).to.have.members(borders);
}
