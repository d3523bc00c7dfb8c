/** Draws a scene: one star system, or the chart of many with a ledger of planets under it. */
import type { MapPlace } from '../../../engine/ruleset.js';
import { element, rectangle } from '../../../svg/elements.js';
import { at, rowFrom } from '../../../svg/figures.js';
import { SPACE } from '../data/places.js';
import { chartArrows } from './chart-arrows.js';
import { chartOf } from './chart.js';
import { chartKey, counterKey } from './keys.js';
import { driftEntry, planetEntry } from './ledger.js';
import type { Scene, SceneChart } from './scene.js';
import { countersFrom, gutterArrow, PANEL, planetRow } from './star-system.js';
import { type Drawn, FAINT, label, LIGHT, MARGIN, NIGHT, placeIn, SUN, text, WIDTH } from './style.js';

/** Draws one part of the picture from a y downwards. */
type Part = (top: number) => Drawn;

const ROOM = WIDTH - 2 * MARGIN;

function header({ title, standing, notes = [], inSpace }: Scene): Drawn {
  const star = [
    { r: 124, opacity: 0.12 },
    { r: 96, opacity: 0.25 },
    { r: 70, opacity: 1 },
  ].map((glow) => element('circle', { cx: WIDTH - 40, cy: 0, fill: SUN, ...glow }));
  const lines = [
    rowFrom([MARGIN, 43], [label(title, 44, LIGHT, true)], ROOM - 120),
    rowFrom([MARGIN, 94], [label(standing, 30, SUN)], ROOM - 100),
    ...notes.map((note, index) => rowFrom([MARGIN, 138 + 38 * index], [label(note, 27, LIGHT)], ROOM)),
  ];
  const top = 130 + 38 * notes.length;
  const waiting = countersFrom(inSpace, PANEL, top + 4);
  const caption = text(PANEL / 2, top + 35, 'In space', { size: 30, fill: FAINT, anchor: 'middle' });
  const bottom = inSpace.length > 0 ? waiting.bottom + 10 : top;
  const space = placeIn(SPACE, 'Space', { left: 0, top: 0, width: WIDTH, height: bottom });
  return {
    svg: [...star, ...lines, inSpace.length > 0 ? caption + waiting.svg : ''].join(''),
    bottom,
    places: [{ ...space, y: bottom - 30 }],
  };
}

function chartParts(scene: Scene, chart: SceneChart): Part[] {
  const { planets } = scene;
  const listed = planets.filter(({ unlisted }) => !unlisted);
  const caption: Part = (top) => ({
    svg: at([WIDTH / 2, top + 18], label('Where there are characters, Rebels or a revolt', 28, SUN).svg),
    bottom: top + 50,
  });
  const entries = chart.systems.flatMap((system): Part[] => [
    ...listed
      .filter(({ id = '' }) => system.planets.includes(id))
      .map((planet) => (top: number) => planetEntry(planet, top)),
    ...(system.adrift.length > 0 ? [(top: number): Drawn => driftEntry(system, top)] : []),
  ]);
  return [
    (top) => chartOf(chart, planets, top),
    (top) => chartKey(scene, top),
    ...(entries.length > 0 && listed.length < planets.length ? [caption] : []),
    ...entries,
  ];
}

/** A planet that is both on the chart and in the ledger is one place with two outlines. */
function joined(places: MapPlace[]): MapPlace[] {
  const byId = new Map<string, MapPlace>();
  for (const place of places) {
    const first = byId.get(place.id);
    byId.set(place.id, first ? { ...first, outline: first.outline + place.outline } : place);
  }
  return [...byId.values()];
}

function layOut(scene: Scene): Required<Drawn> {
  const body = scene.chart
    ? chartParts(scene, scene.chart)
    : scene.planets.map((planet) => (top: number) => planetRow(planet, top));
  const parts = [header(scene)];
  for (const part of [...body, counterKey]) parts.push(part(parts.at(-1)?.bottom ?? 0));
  return {
    svg: parts.map(({ svg }) => svg).join(''),
    bottom: parts.at(-1)?.bottom ?? 0,
    places: joined(parts.flatMap(({ places = [] }) => places)),
  };
}

const layouts = new WeakMap<Scene, Required<Drawn>>();

/** A seat's page asks for the drawing and for the places of one scene. */
function layoutOf(scene: Scene): Required<Drawn> {
  const layout = layouts.get(scene) ?? layOut(scene);
  layouts.set(scene, layout);
  return layout;
}

export const placesOf = (scene: Scene): MapPlace[] => layoutOf(scene).places;

export function draw(scene: Scene): string {
  const { svg, bottom: height, places } = layoutOf(scene);
  const arrows = scene.chart
    ? chartArrows(scene, places)
    : (scene.arrows ?? []).map((arrow, index) => gutterArrow(arrow, places, index));
  const marks = places
    .filter(({ id }) => scene.marked?.includes(id))
    .map(({ outline }) => element('path', { d: outline, fill: 'none', stroke: LIGHT, 'stroke-width': 6 }));
  const frame = {
    xmlns: 'http://www.w3.org/2000/svg',
    width: WIDTH,
    height,
    viewBox: `0 0 ${WIDTH} ${height}`,
    'data-palette': scene.chart && 'fine',
    'font-family': 'DejaVu Sans',
  };
  return element(
    'svg',
    frame,
    rectangle(0, 0, WIDTH, height, { fill: NIGHT }) + [svg, ...marks, ...arrows].join(''),
  );
}
