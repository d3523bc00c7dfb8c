/** The rows under a chart: one for each planet, with who is in its orbit and in each of its environs. */
import { element, rectangle } from '../../../svg/elements.js';
import { at, type Figure, gap, rowFrom, widthOf, wrapped } from '../../../svg/figures.js';
import { type Box, type NamedBox, placeOfBox } from '../../../svg/places.js';
import { remembered } from './remembered.js';
import type { ScenePlanet, SceneSystem, SceneZone } from './scene.js';
import { GLOBES, standingOf } from './signs.js';
import {
  BOX,
  counter,
  type Drawn,
  FAINT,
  label,
  LIGHT,
  MARGIN,
  RULE,
  TERRAIN_COLOURS,
  WIDTH,
} from './style.js';

/** The planet's name stands to the left of this, its zones to the right. */
const ZONES_LEFT = 290;
const ROOM = WIDTH - MARGIN - ZONES_LEFT;
const FONT_SIZE = 24;
const LINE_HEIGHT = 48;
const CAPTION_HEIGHT = 28;
const GAP = 8;
const INDENT = 18;

/** A zone's name and counters, in as many lines as they need. */
interface Block {
  zone: SceneZone;
  lines: Figure[][];
  width: number;
}

/** A row, or a part of one, drawn from the row's own top. */
interface Row {
  svg: string;
  bottom: number;
  boxes: NamedBox[];
}

const zoneName = ({ name, terrain }: SceneZone): string => name ?? terrain;

function blockOf(zone: SceneZone): Block {
  const title = label(zoneName(zone), FONT_SIZE, TERRAIN_COLOURS[zone.terrain], true);
  const size = zone.size ? [gap(GAP), label(String(zone.size), FONT_SIZE, FAINT)] : [];
  const spaced = zone.counters
    .map((each) => counter(each, FONT_SIZE))
    .map((each) => ({ ...each, width: each.width + GAP }));
  const lines = wrapped([title, ...size, gap(GAP), ...spaced], ROOM - INDENT - GAP);
  return { zone, lines, width: Math.max(...lines.map(widthOf)) + INDENT + GAP };
}

function blockAt({ zone, lines }: Block, { left, top, width, height }: Box): string {
  return [
    rectangle(left, top, width, height, { rx: 6, fill: BOX }),
    rectangle(left, top, 8, height, { fill: TERRAIN_COLOURS[zone.terrain] }),
    ...lines.map((line, index) => rowFrom([left + INDENT, top + 6 + LINE_HEIGHT * (index + 0.5)], line)),
  ].join('');
}

/** Zones share a line as far as they fit, and are widened to fill it. The empty ones go together if that saves a line. */
function zonesAt(zones: SceneZone[], owner: string, top: number): Row {
  const blocks = zones.map(blockOf).map((block) => ({ ...block, width: block.width + GAP }));
  const drawn = { svg: '', bottom: top, boxes: [] as NamedBox[] };
  const emptyFirst = blocks.toSorted(
    (one, other) => Math.sign(one.zone.counters.length) - Math.sign(other.zone.counters.length),
  );
  const [inOrder, packed] = [wrapped(blocks, ROOM + GAP), wrapped(emptyFirst, ROOM + GAP)];
  for (const line of packed.length < inOrder.length ? packed : inOrder) {
    const spare = (ROOM + GAP - widthOf(line)) / line.length;
    const height = 12 + LINE_HEIGHT * Math.max(...line.map(({ lines }) => lines.length));
    let left = ZONES_LEFT;
    for (const block of line) {
      const box = { left, top: drawn.bottom, width: Math.round(block.width + spare - GAP), height };
      const id = block.zone.id ?? '';
      drawn.svg += blockAt(block, box);
      drawn.boxes.push({ ...box, id, name: `${owner} ${zoneName(block.zone)}` });
      left += box.width + GAP;
    }
    drawn.bottom += height + GAP;
  }
  return drawn;
}

function rowOf(name: string, sign: Figure, captions: string[], zones: SceneZone[]): Row {
  const [x, room] = [MARGIN + 50, ZONES_LEFT - MARGIN - 58];
  const drawn = zonesAt(zones, name, 10);
  const svg = [
    rectangle(MARGIN, 0, WIDTH - 2 * MARGIN, 2, { fill: RULE }),
    at([MARGIN + 20, 30], sign.svg),
    rowFrom([x, 28], [label(name, 28, LIGHT, true)], room),
    ...captions.map((words, index) =>
      rowFrom([MARGIN, 64 + CAPTION_HEIGHT * index], [label(words, 22, FAINT)], room + 50),
    ),
  ];
  const bottom = Math.max(drawn.bottom, 54 + CAPTION_HEIGHT * captions.length);
  return { svg: svg.join('') + drawn.svg, bottom, boxes: drawn.boxes };
}

/** A row is moved as a whole, so a seat's page can keep it when one above it grows. */
const movedTo = (top: number, { svg, bottom, boxes }: Row): Required<Drawn> => ({
  svg: element('g', { transform: `translate(0 ${top})` }, svg),
  bottom: top + bottom,
  places: boxes.map((box) => placeOfBox({ ...box, top: top + box.top })),
});

function captionsOf(planet: ScenePlanet): string[] {
  const { pdb, politics, notes = [] } = planet;
  if (politics === 'destroyed') return ['destroyed'];
  return [`${standingOf(planet)}, PDB ${pdb.level}${pdb.up ? '' : ' down'}`, ...notes];
}

function planetRow(planet: ScenePlanet): Row {
  const { id = '', name, zones } = planet;
  const row = rowOf(name, GLOBES[standingOf(planet)], captionsOf(planet), zones);
  const own = { id, name, left: 0, top: 0, width: ZONES_LEFT - GAP, height: row.bottom };
  return { ...row, boxes: [own, ...row.boxes] };
}

const rememberedRow = remembered(planetRow);

export const planetEntry = (planet: ScenePlanet, top: number): Required<Drawn> =>
  movedTo(top, rememberedRow(planet));

export const driftEntry = ({ name, adrift }: SceneSystem, top: number): Required<Drawn> =>
  movedTo(top, rowOf(name, gap(0), ['between the planets'], adrift));
