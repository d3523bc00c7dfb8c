/** The large parts of a page that change little from tap to tap. A browser that has one is sent only how it differs. */
import { LRUCache } from 'lru-cache';
import { hashOf } from '../../engine/random.js';

/** An element directly inside a layer. */
interface Child {
  markup: string;
  name: string;
  opening: string;
  /** A child with the same content can stand in for it, once it has been given its attributes. */
  content: string;
}

/** What a template puts in a layer's `data-layer`, and inside the layer. */
export interface Layer {
  key: string;
  markup: string;
}

const MOST_CHARACTERS = 8_000_000;

/** Every element must be closed, so HTML such as `<br>` cannot stand in a layer. */
function childrenOf(markup: string): Child[] {
  const children: Child[] = [];
  let [depth, start, opening] = [0, 0, ''];
  for (const { 0: tag, index } of markup.matchAll(/<[^>]*>/g)) {
    if (depth === 0) [start, opening] = [index, tag];
    if (tag.startsWith('</')) depth -= 1;
    else if (!tag.endsWith('/>')) depth += 1;
    if (depth > 0) continue;
    const whole = markup.slice(start, index + tag.length);
    const [name = ''] = /\w+/.exec(opening) ?? [];
    children.push({ markup: whole, name, opening, content: whole.slice(opening.length) || whole });
  }
  return children;
}

/**
 * A run of old children becomes `<g data-kept="first last">`. An old child that needs other attributes becomes an
 * empty element that has them, and `data-kept="index"`.
 */
function changesFrom(old: Child[], children: Child[]): string {
  const unused = new Map<string, number[]>();
  for (const [at, { content }] of old.entries()) unused.set(content, [...(unused.get(content) ?? []), at]);
  const written: (string | [number, number])[] = [];
  for (const { markup, name, opening, content } of children) {
    const at = unused.get(content)?.shift();
    const run = written.at(-1);
    if (at === undefined) written.push(markup);
    else if (old[at]?.opening !== opening)
      written.push(`${opening.slice(0, -1)} data-kept="${at}"></${name}>`);
    else if (Array.isArray(run) && run[1] === at - 1) run[1] = at;
    else written.push([at, at]);
  }
  return written
    .map((part) => (Array.isArray(part) ? `<g data-kept="${part.join(' ')}"></g>` : part))
    .join('');
}

export class Layers {
  private readonly sent = new LRUCache<string, Child[]>({
    maxSize: MOST_CHARACTERS,
    sizeCalculation: (children) => children.reduce((sum, { markup }) => sum + markup.length, 1),
  });

  /**
   * @param viewer a game and a seat. A layer shows unsent orders, so no other viewer may learn that it exists.
   * @param held the keys of the layers that the browser has
   */
  of(viewer: string, held: string[], id: string, markup: string): Layer {
    const key = `${id}.${hashOf(markup).slice(0, 12)}`;
    const old = this.sent.get(`${viewer} ${held.find((each) => each.startsWith(`${id}.`))}`);
    const children = this.sent.get(`${viewer} ${key}`) ?? childrenOf(markup);
    this.sent.set(`${viewer} ${key}`, children);
    return { key, markup: old ? changesFrom(old, children) : markup };
  }
}
