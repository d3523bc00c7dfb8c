/** The script of a seat's page. It follows the page's own links and forms without a reload, and knows no rule. */
import { MapViewport } from './map.js';
import { layerKeys, pageElement, showTimeLeft, toast, update } from './update.js';

const POLL_MS = 5_000;
const SLOW_MS = 250;
const OFFLINE = 'The judge cannot be reached. Try again; nothing is played twice.';

document.documentElement.classList.add('has-script');
const svg = document.querySelector<SVGSVGElement>('svg#map');
const map = svg?.parentElement && new MapViewport(svg.parentElement, svg);

/** Only the answer to the newest request is shown. */
let newest = 0;
let isWaiting = false;
let slowTimer = 0;

/** The page is dimmed only once an answer is slow, since that has it painted anew. */
function setWaiting(waits: boolean): void {
  isWaiting = waits;
  const { classList } = document.documentElement;
  clearTimeout(slowTimer);
  if (waits) slowTimer = window.setTimeout(() => classList.add('is-slow'), SLOW_MS);
  else classList.remove('is-slow');
}

/** Null if a newer request has been made meanwhile, or nothing has changed. */
async function load(url: string, init: RequestInit = {}): Promise<{ url: string; page: Document } | null> {
  const number = ++newest;
  const response = await fetch(url, { ...init, headers: { ...init.headers, 'Rookery-Layers': layerKeys() } });
  const html = await response.text();
  if (number !== newest || response.status === 204) return null;
  const page = new DOMParser().parseFromString(html, 'text/html');
  if (pageElement(page)) return { url: response.url, page };
  throw new Error(page.querySelector('main p')?.textContent ?? OFFLINE, { cause: response.status });
}

function show(page: Document): void {
  update(page);
  map?.update();
  showTimeLeft();
}

/** What tells one view of the page from another. */
const looks = (): Record<'tab' | 'answer' | 'about', string> => ({
  tab: document.querySelector('#tabs [aria-current]')?.textContent ?? '',
  answer: document.getElementById('tray')?.dataset.key ?? '',
  about: document.getElementById('about')?.textContent ?? '',
});

/** Scrolls the question away if the choices need the room, but never the map that they are made on. */
function showChoices(): void {
  const edge = (selector: string, side: 'top' | 'bottom'): number =>
    scrollY + (document.querySelector(selector)?.getBoundingClientRect()[side] ?? 0);
  const frame = document.getElementById('map-frame');
  const mustShowMap = frame && getComputedStyle(frame).position !== 'fixed' && !frame.closest('.small-map');
  const furthest = edge(mustShowMap ? '#map-frame' : '#tray', 'top');
  const top = Math.min(furthest, Math.max(scrollY, edge('#answer', 'bottom') - innerHeight));
  scrollTo({ top });
}

/** Takes the eye, and the keyboard's focus, to what a tap has changed. */
function attend(before: ReturnType<typeof looks>, wasSent: boolean): void {
  const now = looks();
  const focusOn = (id: string): void => document.getElementById(id)?.focus({ preventScroll: true });
  const say = document.querySelector('#press form');
  if (now.about !== '' && now.about !== before.about) return focusOn('about');
  if (say && !document.getElementById('receipt')) return say.scrollIntoView({ block: 'end' });
  if (wasSent || now.tab !== before.tab) scrollTo(0, 0);
  else if (now.answer !== before.answer) showChoices();
  else return;
  focusOn(document.getElementById('prompt') ? 'prompt' : 'main');
}

async function go(url: string, form?: HTMLFormElement, body?: URLSearchParams): Promise<void> {
  setWaiting(true);
  const number = newest + 1;
  try {
    const loaded = await load(url, body && { method: 'POST', body });
    if (!loaded) return;
    const before = looks();
    toast('');
    // If the text has failed, the page brings it back beside the reason.
    for (const field of Array.from(form?.querySelectorAll('textarea') ?? [])) field.value = '';
    if (body) document.getElementById('receipt')?.remove();
    if (loaded.url !== location.href) history.pushState(null, '', loaded.url);
    show(loaded.page);
    attend(before, body !== undefined);
  } catch (error) {
    toast(error instanceof Error && error.cause ? error.message : OFFLINE);
  } finally {
    if (number === newest) setWaiting(false);
  }
}

/** Asks whether the game has changed. The address holds the half-built answer, so nothing of it is lost. */
async function poll(): Promise<void> {
  if (document.hidden || isWaiting) return;
  const headers = { 'Rookery-Stamp': pageElement()?.dataset.stamp ?? '' };
  const loaded = await load(location.href, { headers }).catch(() => null);
  if (loaded) {
    show(loaded.page);
    toast(pageElement()?.dataset.change ?? '');
  }
  showTimeLeft();
}

const closest = ({ target }: Event, selector: string): Element | null =>
  target instanceof Element ? target.closest(selector) : null;

/** The link that explains the place on the map at which the event happened. */
function explanationAt(event: Event): string | undefined {
  const about = closest(event, '#taps [data-name]')?.getAttribute('data-name');
  return about ? `${svg?.dataset.here}&${new URLSearchParams({ about }).toString()}` : undefined;
}

document.addEventListener('click', (event) => {
  const href = closest(event, 'a')?.getAttribute('href') ?? explanationAt(event);
  if (!href?.startsWith('?') || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  void go(href);
});

// A tap on a lit place chooses it. Holding it, or a right click, explains it.
svg?.addEventListener('contextmenu', (event) => {
  const href = explanationAt(event);
  if (!href) return;
  event.preventDefault();
  void go(href);
});

let isSending = false;

document.addEventListener('submit', (event) => {
  const form = event.target as HTMLFormElement;
  const fields = new URLSearchParams(new FormData(form, event.submitter) as unknown as string[][]);
  event.preventDefault();
  if (form.method === 'get') return void go(`?${fields.toString()}`);
  if (isSending) return;
  isSending = true;
  void go(form.action, form, fields).finally(() => (isSending = false));
});

document.addEventListener('keydown', ({ key }) => {
  if (key === 'Escape') document.getElementById('close-about')?.click();
});
addEventListener('popstate', () => void go(location.href));
document.addEventListener('visibilitychange', () => void poll());
setInterval(() => void poll(), POLL_MS);
showTimeLeft();
