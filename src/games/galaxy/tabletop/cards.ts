/** Characters, possessions and missions, as cards. */
import type { Card, CardRow } from '../../../engine/tabletop.js';
import { capitalised } from '../../../language/phrases.js';
import { ATROCITIES } from '../data/campaign.js';
import { RATINGS } from '../data/characters.js';
import { missionName, MISSIONS, type Letter } from '../data/missions.js';
import { nameOf, sideAdjective } from '../data/names.js';
import { placeName } from '../data/places.js';
import { isShip, item, possessionName, ship } from '../data/possessions.js';
import { scenario } from '../data/scenarios.js';
import { enemyOf, type Side } from '../data/sides.js';
import { ratingOf } from '../rules/ratings.js';
import type { Board, Character } from '../rules/state.js';
import { conditionOf } from '../words/pieces-told.js';

export function characterCard(view: Board, who: Character): Card {
  const name = nameOf(who.id);
  if (who.status === 'dead') return { name, marks: [], spent: 'dead' };
  return {
    name,
    marks: RATINGS.map((rating) => ({
      text: capitalised(rating),
      value: String(ratingOf(view, who, rating)),
    })),
    text: `${capitalised(placeName(who.at))}: ${conditionOf(who)}.`,
    place: who.at,
  };
}

export function possessionCard(id: string): Card {
  const name = possessionName(id);
  if (!isShip(id)) return { name, marks: [], text: item(id).does };
  const { maneuver, cannons, passengers } = ship(id);
  const ratings = Object.entries({ Maneuver: maneuver, Cannons: cannons, Places: passengers });
  return { name, marks: ratings.map(([text, value]) => ({ text, value: String(value) })) };
}

export const missionCard = (letter: Letter, side: Side): Card => ({
  name: missionName(letter, side),
  value: letter,
  marks: [],
  text: MISSIONS[letter].does,
});

export function atrocityCard(id: string): Card | undefined {
  const card = ATROCITIES.find((each) => each.id === id);
  return card && { name: card.name, marks: [], text: card.text };
}

export function cardRows(view: Board, side: Side): CardRow[] {
  const team = (of: Side): Character[] => view.characters.filter((who) => who.side === of);
  const rowsOf = (of: Side, whose: string): CardRow[] => [
    { title: `${whose} characters`, cards: team(of).map((who) => characterCard(view, who)) },
    { title: `${whose} possessions`, cards: team(of).flatMap((who) => who.possessions.map(possessionCard)) },
  ];
  const missions = scenario(view.scenario)
    .missions.filter((letter) => side === 'rebel' || !MISSIONS[letter].rebelOnly)
    .map((letter) => missionCard(letter, side));
  return [
    ...rowsOf(side, 'Your'),
    ...rowsOf(enemyOf(side), sideAdjective(enemyOf(side))),
    { title: 'Your missions', cards: missions },
  ].filter(({ cards }) => cards.length > 0);
}
