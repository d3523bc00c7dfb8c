/** Brings the page up to date in place, so that the map, the scrolling and whatever is being typed stay as they are. */
import { Idiomorph } from 'idiomorph';

export const pageElement = (root: Document = document): HTMLElement | null => root.getElementById('page');

const layersIn = (root: Document): HTMLElement[] => Array.from(root.querySelectorAll('[data-layer]'));

export const layerKeys = (): string =>
  layersIn(document)
    .map(({ dataset }) => dataset.layer)
    .join(' ');

/** These belong to the player: what he has opened, where he has moved the map, and what he has typed. */
function isHis(attribute: string, element: Element): boolean {
  if (attribute === 'open') return true;
  if (attribute === 'viewBox') return element.id === 'map';
  return attribute === 'value' && element.matches('input[type=search]');
}

function takeAttributes(element: Element, from: Element): void {
  for (const name of element.getAttributeNames()) if (!from.hasAttribute(name)) element.removeAttribute(name);
  for (const { name, value } of Array.from(from.attributes))
    if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}

/** The old children that a sent element stands for, or else itself. See `changesFrom` in play/layers.ts. */
function standsFor(sent: Element, old: Element[]): Element[] {
  const [first, last] = sent.getAttribute('data-kept')?.split(' ').map(Number) ?? [];
  if (first === undefined) return [sent];
  const kept = old.slice(first, (last ?? first) + 1);
  sent.removeAttribute('data-kept');
  if (last === undefined) for (const element of kept) takeAttributes(element, sent);
  return kept;
}

function patch(layer: HTMLElement, changes: HTMLElement): HTMLElement {
  takeAttributes(layer, changes);
  const old = Array.from(layer.children);
  const wanted = Array.from(changes.children).flatMap((sent) => standsFor(sent, old));
  const kept = new Set(wanted);
  for (const element of old) if (!kept.has(element)) element.remove();
  let next = layer.firstElementChild;
  for (const element of wanted) {
    if (element === next) next = next.nextElementSibling;
    else layer.insertBefore(element, next);
  }
  return layer;
}

export function update(fresh: Document): void {
  const [old, page] = [pageElement(), pageElement(fresh)];
  if (!old || !page) return;
  document.title = fresh.title;
  const patched = new Set<Node>();
  for (const changes of layersIn(fresh)) {
    const layer = document.getElementById(changes.id);
    if (layer) patched.add(patch(layer, changes));
  }
  void Idiomorph.morph(old, page, {
    callbacks: {
      beforeNodeMorphed: (node) =>
        !patched.has(node) && !(node instanceof HTMLTextAreaElement && node.value !== ''),
      beforeAttributeUpdated: (attribute, element) => !isHis(attribute, element),
    },
  });
}

const HOUR = 3_600_000;

export function showTimeLeft(): void {
  const time = document.getElementById('time-left');
  const left = Number(time?.dataset.deadline) - Date.now();
  if (!time || left <= 0) return;
  const format = new Intl.RelativeTimeFormat('en');
  let text = format.format(Math.floor(left / HOUR), 'hour');
  if (left >= 72 * HOUR) text = format.format(Math.floor(left / (24 * HOUR)), 'day');
  if (left < HOUR) text = format.format(Math.ceil((60 * left) / HOUR), 'minute');
  time.textContent = ` (${text})`;
}

const TOAST_MS = 6_000;
let toastTimer = 0;

export function toast(text: string): void {
  const element = document.getElementById('toast');
  if (!element) return;
  element.textContent = text;
  clearTimeout(toastTimer);
  toastTimer = window.setTimeout(() => (element.textContent = ''), TOAST_MS);
}
