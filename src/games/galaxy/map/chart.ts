/** The chart of a province or of the galaxy: a card for each system, joined by the routes. */
import type { MapPlace } from '../../../engine/ruleset.js';
import { element, rectangle } from '../../../svg/elements.js';
import { at, type Figure, gap, rowFrom } from '../../../svg/figures.js';
import { boxPath, disc, pathThrough, type Point } from '../../../svg/paths.js';
import type { Box } from '../../../svg/places.js';
import { CARD, type Cell, cellsOf, middleOf } from './chart-grid.js';
import { remembered } from './remembered.js';
import type { SceneChart, ScenePlanet, SceneRoute, SceneSystem } from './scene.js';
import { GLOBES, marksOf, pdbSign, standingOf, talliesOf } from './signs.js';
import { type Drawn, FAINT, label, LIGHT, NIGHT, placeIn, RULE, SUN } from './style.js';

/** By province, from the first: the tint of its space, and of its cards' headers. */
const TINTS = [
  ['#2b2340', '#5a4586'],
  ['#10302f', '#1f625f'],
  ['#33222a', '#77404f'],
  ['#14284a', '#2c5193'],
  ['#2c2d1c', '#63622c'],
];
const GLOBE_LEFT = 26;
const ROUTE = '#8e9bc0';
const tintsOf = ({ province }: SceneSystem): string[] => TINTS[province - 1] ?? [];

const box = ({ left, top, width, height }: Box, style: Parameters<typeof rectangle>[4]): string =>
  rectangle(left, top, width, height, style);

const rowOf = (card: Box, index: number): Box => ({
  ...card,
  top: card.top + CARD.header + index * CARD.planet,
  height: CARD.planet,
});

/** A name over a row of signs, or alone in the middle if there are none. */
function namedRow({ left, top, width }: Box, indent: number, name: Figure[], signs: Figure[]): string {
  const [x, room] = [left + indent, width - indent - 4];
  return (
    rowFrom([x, top + (signs.length > 0 ? 19 : 34)], name, room) + rowFrom([x - 2, top + 48], signs, room)
  );
}

function planetRow(planet: ScenePlanet, row: Box): string {
  const { name, pdb, zones } = planet;
  const destroyed = planet.politics === 'destroyed';
  const hasPdb = !destroyed && (pdb.up || pdb.level > 0);
  const signs = [...(hasPdb ? [pdbSign(pdb)] : []), ...talliesOf(zones.flatMap(({ counters }) => counters))];
  const title = [label(name, 24, destroyed ? FAINT : LIGHT, true), gap(3), ...marksOf(planet)];
  return (
    at([row.left + GLOBE_LEFT, row.top + 34], GLOBES[standingOf(planet)].svg) +
    namedRow(row, 52, title, signs)
  );
}

function cardOf(system: SceneSystem, card: Box, here: ScenePlanet[]): Required<Omit<Drawn, 'bottom'>> {
  const { id, name, province, adrift, assigned } = system;
  const inPlay = here.length > 0;
  const middle = card.top + (inPlay ? CARD.header : card.height) / 2;
  const drifting = talliesOf(adrift.flatMap(({ counters }) => counters));
  const svg = [
    box(card, { rx: 8, fill: NIGHT }),
    inPlay ? box({ ...card, height: CARD.header }, { rx: 8, fill: tintsOf(system)[1] }) : '',
    box(card, { rx: 8, fill: 'none', stroke: assigned ? SUN : RULE, 'stroke-width': assigned ? 4 : 2 }),
    rowFrom([card.left + 12, middle], [label(name.toUpperCase(), 22, inPlay ? LIGHT : FAINT, true)]),
    at([card.left + card.width - 20, middle], label(String(province), 22, inPlay ? LIGHT : FAINT).svg),
    ...here.map((planet, index) => planetRow(planet, rowOf(card, index))),
    adrift.length > 0 ? namedRow(rowOf(card, here.length), 52, [label('adrift', 24, FAINT)], drifting) : '',
  ];
  const rows = here.map((planet, index) => placeIn(planet.id ?? '', planet.name, rowOf(card, index)));
  const around = { ...card, top: card.top - 24, height: card.height + 48 };
  return {
    svg: element('g', {}, svg.join('')),
    places: [{ ...placeIn(id, name, around), y: middle }, ...rows],
  };
}

const rememberedCard = remembered(cardOf);

/** The middle of the side, or the corner, by which a card faces another. A route between these passes no third. */
function exitFrom(card: Box, other: Box): Point {
  const [[x, y], [otherX, otherY]] = [middleOf(card), middleOf(other)];
  const reach = (size: number): number => size / 2 - 3;
  return [x + Math.sign(otherX - x) * reach(card.width), y + Math.sign(otherY - y) * reach(card.height)];
}

/** A route runs straight, or to the right of a card that stands in its way. */
function courseOf(from: Box, to: Box, cards: Box[]): Point[] {
  const [upper, lower] = from.top < to.top ? [from, to] : [to, from];
  const inTheWay = cards.find(
    ({ left, top }) => left === from.left && left === to.left && top > upper.top && top < lower.top,
  );
  if (!inTheWay) return [exitFrom(from, to), exitFrom(to, from)];
  const right = from.left + from.width;
  return [
    [right - 20, upper.top + upper.height],
    [right + 28, inTheWay.top],
    [right + 28, inTheWay.top + inTheWay.height],
    [right - 20, lower.top],
  ];
}

export const distanceSign = (distance: number): Figure => ({
  svg:
    element('path', { d: disc(15), fill: NIGHT, stroke: ROUTE, 'stroke-width': 2 }) +
    label(String(distance), 21, LIGHT, true).svg,
  width: 36,
});

function routeOf({ from, to, distance }: SceneRoute, cards: Map<string, Box>): string {
  const [one, other] = [cards.get(from), cards.get(to)];
  if (!one || !other) return '';
  const course = courseOf(one, other, [...cards.values()]);
  const [[x1, y1] = [0, 0], [x2, y2] = [0, 0]] = course.slice(course.length / 2 - 1);
  const line = element('path', { d: pathThrough(course), fill: 'none', stroke: ROUTE, 'stroke-width': 4 });
  return element(
    'g',
    { 'data-route': `${from} ${to}` },
    line + at([(x1 + x2) / 2, (y1 + y2) / 2], distanceSign(distance).svg),
  );
}

function provincesOf(cells: Cell[]): MapPlace[] {
  const numbers = new Set(cells.map(({ system }) => system.province));
  return [...numbers].flatMap((number) => {
    const own = cells.filter(({ system }) => system.province === number);
    const outline = own.map(({ left, top, width, height }) => boxPath(left, top, width, height)).join('');
    return own
      .slice(0, 1)
      .map((cell) => ({ ...placeIn(`province-${number}`, `Province ${number}`, cell), outline }));
  });
}

export function chartOf(
  { systems, routes }: SceneChart,
  planets: ScenePlanet[],
  top: number,
): Required<Drawn> {
  const cells = cellsOf(systems, top);
  const cards = new Map(cells.flatMap(({ system, card }) => (card ? [[system.id, card] as const] : [])));
  const planetsOf = (system: SceneSystem): ScenePlanet[] =>
    planets.filter(({ id = '' }) => system.planets.includes(id));
  const drawn = cells.flatMap(({ system, card }) =>
    card ? rememberedCard(system, card, planetsOf(system)) : [],
  );
  const tinted = systems.every((system) => system.planets.length > 0) ? cells : [];
  return {
    svg: [
      ...tinted.map((cell) => box(cell, { fill: tintsOf(cell.system)[0] })),
      ...routes.map((route) => routeOf(route, cards)),
      ...drawn.map(({ svg }) => svg),
    ].join(''),
    bottom: Math.max(...cells.map((cell) => cell.top + cell.height)),
    places: [...provincesOf(cells), ...drawn.flatMap(({ places }) => places)],
  };
}
