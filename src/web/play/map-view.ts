/** What the template of the map is given: the drawing, and what a tap on each of its places does. */
import type { MapPlace, Piece } from '../../engine/ruleset.js';
import { linkTo, progressOf, type Address } from './address.js';
import type { Answering } from './answering.js';
import type { Drawing } from './drawings.js';
import { boundsOf, overlap, type Bounds } from './overlaps.js';

interface Tap {
  /** `offered` lights up. `chosen` is in the line being built. `given` has a line of one choice, which a tap makes anew. */
  state: 'offered' | 'chosen' | 'given' | 'idle';
  href: string | null;
}

/** Of the pieces in a place, the one that a tap there means: the only one, or the place itself. */
function meantBy({ id, name }: MapPlace, pieces: Piece[]): Piece | undefined {
  const here = pieces.filter(({ place }) => place === id);
  return here.length === 1 ? here[0] : here.find((piece) => piece.name === name);
}

function tapOn(place: MapPlace, { walk, question }: Answering, address: Address): Tap {
  const progress = progressOf(address);
  const to = (path: string[]): string => linkTo({ ...progress, path });
  const { path, chosen, parts, here, undone } = walk;
  const offered = meantBy(place, here.pieces);
  if (offered) return { state: 'offered', href: to(walk.pathWith(offered)) };
  if (here.pieces.some((piece) => piece.place === place.id))
    return { state: 'offered', href: linkTo({ ...progress, only: place.id }) };

  const isAmong = (pieces: Piece[]): boolean => pieces.some((piece) => piece.place === place.id);
  if (isAmong(chosen.slice(parts.at(-1)?.end ?? 0))) return { state: 'chosen', href: to(path) };
  const given = parts.find(({ start, end }) => chosen[start]?.place === place.id && end - start <= 2);
  if (given && question.hasManyLines) {
    const again = path.slice(given.start, given.start + 1);
    return { state: 'given', href: to([...walk.without(given), ...again]) };
  }
  if (isAmong(chosen) && !question.hasManyLines) return { state: 'chosen', href: to(path) };
  const instead = undone && meantBy(place, walk.alternatives);
  return { state: 'idle', href: instead ? to(walk.pathWith(instead, undone)) : null };
}

interface MapRequest {
  answering: Answering | null;
  address: Address;
  /** The page's script asks. It finds by itself the address that explains a place. */
  hasScript: boolean;
  /** The places to show while none is lit. */
  lookAt: string[];
}

/** The lights are cut to the outlines of the places that stand out, and of the idle ones that lie on top of those. */
function withLights<Place extends MapPlace & Tap>(places: Place[]): (Place & { shapesLight: boolean })[] {
  const beneath: Bounds[] = [];
  const covers = ({ outline }: Place): boolean =>
    beneath.length > 0 && boundsOf(outline).some((own) => beneath.some((other) => overlap(own, other)));
  return places.map((place) => {
    if (place.state !== 'idle') beneath.push(...boundsOf(place.outline));
    return { ...place, shapesLight: place.state !== 'idle' || covers(place) };
  });
}

export function mapView(drawing: Drawing, { answering, address, hasScript, lookAt }: MapRequest): object {
  const explaining = (about: string): string | null =>
    hasScript ? null : linkTo({ ...address, sent: undefined, about });
  const places = drawing.places.map((place) => {
    const { state, href }: Tap = answering ? tapOn(place, answering, address) : { state: 'idle', href: null };
    return { ...place, state, href: href ?? explaining(place.name) };
  });
  const [x, y, width, height] = drawing.viewBox.split(' ');
  const lit = places.filter(({ state }) => state === 'offered' || state === 'chosen');
  return {
    ...drawing,
    box: { x, y, width, height },
    places: withLights(places),
    isVeiled: places.some(({ state }) => state === 'offered'),
    focus: (lit.length > 0 ? lit.map(({ id }) => id) : lookAt).join(' '),
  };
}
