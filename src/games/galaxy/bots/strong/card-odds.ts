/** The chances of a mission, worked out from the action cards and their events. */
import { LRUCache } from 'lru-cache';
import { CARD_NUMBERS, cardsShowing, sectionOf } from '../../data/action-cards.js';
import { actionEvent, type ActionEvent, type Effect } from '../../data/action-events.js';
import { MISSIONS, type Letter } from '../../data/missions.js';
import { isEnviron } from '../../data/places.js';
import { environ, type Terrain } from '../../data/planets.js';
import type { Side } from '../../data/sides.js';
import { sum } from '../../rules/board.js';

export interface Attempt {
  side: Side;
  place: string;
  letter: Letter;
  bonus: number;
  /** With so many letters the mission is cashed in. */
  enough: number;
  /** A camp meets no events, and a good diplomat no debate. */
  spared: 'all' | 'debate' | null;
}

export interface CardOdds {
  /** The chance of ending with each number of letters, from 0 to `enough`. An aborted mission has none. */
  letters: number[];
  /** The chances that an event aborts it, and that the event is one which names this mission. */
  aborted: number;
  wrecked: number;
  /** How many of the environ's cards it runs for on average. */
  cards: number;
  /** The chance that it is cashed in, weighed by the share of the environ's cards that are then left. */
  early: number;
}

const DECK = CARD_NUMBERS.length;
/** An informer aborts one of the environ's groups, of which there are about this many. */
const USUAL_GROUPS = 2;

const eventsIn = (terrain: Terrain): ActionEvent[] =>
  CARD_NUMBERS.map((card) => actionEvent(sectionOf(card, terrain)[1]));

const effectCounts = new Map<string, number>();

/** How many of the cards bring this effect. */
export function cardsBringing(effect: Effect, terrain: Terrain): number {
  const count =
    effectCounts.get(effect + terrain) ??
    eventsIn(terrain).filter(({ effects }) => effects.includes(effect)).length;
  effectCounts.set(effect + terrain, count);
  return count;
}

/** One more card for each count of letters. The last count is `enough`, and takes no more. */
function draw(counts: number[], hits: number, left: number): number[] {
  const hit = (count: number): number => (count === counts.length - 1 ? 0 : Math.max(0, hits - count) / left);
  return counts.map((chance, count) => chance * (1 - hit(count)) + (counts[count - 1] ?? 0) * hit(count - 1));
}

function workOut({ side, place, letter, bonus, enough, spared }: Attempt): CardOdds {
  const hasCards = isEnviron(place) && !MISSIONS[letter].bonusOnly;
  const { size, terrain } = hasCards ? environ(place) : { size: 0, terrain: 'wild' as const };
  const events = spared === 'all' ? [] : eventsIn(terrain);
  const wrecking = events.filter(
    ({ mission, family }) =>
      mission === letter && family !== spared && (family !== 'cold-feet' || side === 'rebel'),
  );
  const informers = events.filter(({ effects }) => effects.includes('abort-any')).length / USUAL_GROUPS;
  const bans = events.filter(({ family }) => family === 'no-bonus').length;
  const hits = cardsShowing(letter, terrain);
  const odds = { aborted: 0, wrecked: 0, cards: 0, early: 0 };
  let counts = Array.from({ length: enough + 1 }, (_, count) => Number(count === 0));
  for (let drawn = 0; drawn < size; drawn++) {
    const [running, cashed] = [sum(counts.slice(0, -1)), counts[enough] ?? 0];
    const abort = (wrecking.length + informers) / DECK;
    odds.cards += running;
    odds.aborted += running * abort;
    odds.wrecked += (running * wrecking.filter(({ family }) => family !== 'debate').length) / DECK;
    const surviving = counts.map((chance, count) => (count < enough ? chance * (1 - abort) : chance));
    counts = draw(surviving, hits, DECK - drawn);
    odds.early += (((counts[enough] ?? 0) - cashed) * (size - drawn - 1)) / size;
  }
  let withBonus = counts;
  for (let drawn = size; drawn < Math.min(DECK - hits, size + bonus); drawn++)
    withBonus = draw(withBonus, hits, DECK - drawn);
  const allowed = (1 - bans / DECK) ** size;
  const letters = counts.map(
    (chance, count) =>
      (1 - allowed) * chance + allowed * (withBonus[count] ?? 0) + (count === 0 ? odds.aborted : 0),
  );
  return { ...odds, letters };
}

const known = new LRUCache<string, CardOdds>({ max: 5000 });

export function cardOdds(attempt: Attempt): CardOdds {
  const { side, place, letter, bonus, enough, spared } = attempt;
  const key = [side, place, letter, bonus, enough, spared].join();
  const odds = known.get(key) ?? workOut(attempt);
  known.set(key, odds);
  return odds;
}
