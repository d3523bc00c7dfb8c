/** Maps as they stand inside a page. */
import { LRUCache } from 'lru-cache';
import { hashOf } from '../../engine/random.js';
import type { Game, MapPlace, Picture } from '../../engine/ruleset.js';

export interface Drawing {
  viewBox: string;
  /** The attributes that its `<svg>` hands down, such as the font. */
  attributes: string;
  /** What stands inside that. */
  markup: string;
  places: MapPlace[];
}

const MOST_CACHED = 64;

function drawingOf(picture: Picture<Game>, scene: unknown): Drawing {
  const whole = picture.draw(scene);
  const [opening = '', attributes = '', viewBox = ''] =
    /^<svg([^>]* viewBox="([^"]+)"[^>]*)>/.exec(whole) ?? [];
  return {
    viewBox,
    attributes: attributes.replace(/ (?:xmlns|width|height|viewBox)="[^"]*"/g, ''),
    markup: whole.slice(opening.length, whole.lastIndexOf('</svg>')),
    places: picture.places?.(scene) ?? [],
  };
}

export class Drawings {
  private readonly cached = new LRUCache<string, Drawing>({ max: MOST_CACHED });

  /** @param viewer a game and a seat. A drawing shows unsent orders, so no other viewer may learn that it exists. */
  of(viewer: string, picture: Picture<Game>, scene: unknown): Drawing {
    const key = hashOf(JSON.stringify([viewer, scene]));
    const drawing = this.cached.get(key) ?? drawingOf(picture, scene);
    this.cached.set(key, drawing);
    return drawing;
  }
}
