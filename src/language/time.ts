import { LRUCache } from 'lru-cache';
import { DateTime } from 'luxon';
import { timeNamed } from './chrono.js';
import { counted, shortened } from './phrases.js';
import { refuse, type Refusal } from './refusal.js';

export const SECOND = 1_000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

export const WEEKDAYS = ['Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday', 'Sunday'];

const LONGEST = 90 * DAY;
const UNITS: [RegExp, number][] = [
  [/^(m|mins?|minutes?)$/, MINUTE],
  [/^(h|hrs?|hours?)$/, HOUR],
  [/^(d|days?)$/, DAY],
  [/^(w|weeks?)$/, 7 * DAY],
];

/** A month from this day has 30 days. */
const FIRST_OF_APRIL = Date.UTC(2001, 3, 1);

/** "36h", "1 day 12 hours". NaN for any other form. */
function inFigures(text: string): number {
  const part = /(\d+(?:\.\d+)?)\s*([a-z]+)\s*/g;
  if (text === '' || text.replace(part, '') !== '') return NaN;
  return [...text.matchAll(part)].reduce(
    (sum, [, count, unit = '']) =>
      sum + Number(count) * (UNITS.find(([name]) => name.test(unit))?.[1] ?? NaN),
    0,
  );
}

/** "two days", "half an hour". NaN for any other form, and for "a few days", which names no length. */
function inWords(text: string): number {
  if (/\b(?:few|several)\b/.test(text)) return NaN;
  const end = timeNamed(`in ${text}`, FIRST_OF_APRIL)?.date().getTime() ?? NaN;
  return end - FIRST_OF_APRIL >= MINUTE ? end - FIRST_OF_APRIL : NaN;
}

/** "36h", "two days", "1 day 12 hours", "none". A bare number is refused, since it could be hours or days. */
export function durationOf(typed: string): number | Refusal {
  const text = typed
    .toLowerCase()
    .replace(/\b(?:an?|one) (\w+) and a half\b/, '1.5 $1')
    .replace(/\banother (?=day|hour|week)/, 'a ')
    .replace(/\b(by|to|for|and|deadline|another|more|extra)\b/g, '')
    .replace(/\s+/g, ' ')
    .trim()
    .slice(0, 60);
  if (/^(none|off|0)$/.test(text)) return 0;
  const exact = inFigures(text.replace(/\b(an?|one)\b/g, '1'));
  const total = Number.isNaN(exact) ? inWords(text) : exact;
  if (Number.isNaN(total)) {
    return refuse(
      `"${shortened(typed, 30)}" is not a length of time. Write one like 36 hours, 2 days or 90m.`,
    );
  }
  return total > LONGEST ? refuse(`The longest time is ${durationText(LONGEST)}.`) : Math.round(total);
}

export function durationText(ms: number): string {
  if (ms === 0) return 'none';
  if (ms % DAY === 0 && ms > 2 * DAY) return counted(ms / DAY, 'day');
  return ms % HOUR === 0 ? counted(ms / HOUR, 'hour') : counted(Math.round(ms / MINUTE), 'minute');
}

/** A deadline stands in every mail of its step, and Luxon is slow to write it. */
const timeTexts = new LRUCache<string, string>({ max: 200 });

/** Luxon has the names of en-US built in; any other locale costs a call to Intl for each word. */
export function timeText(time: number, zone: string): string {
  const key = `${time} ${zone}`;
  const text =
    timeTexts.get(key) ??
    DateTime.fromMillis(time, { zone, locale: 'en-US' }).toFormat('ccc d LLL yyyy, HH:mm');
  timeTexts.set(key, text);
  return `${text} ${zone}`;
}

export const dayText = (time: number, zone: string): string =>
  DateTime.fromMillis(time, { zone, locale: 'en-US' }).toFormat('ccc d LLL yyyy');

export const hourText = (time: number, zone: string): string =>
  DateTime.fromMillis(time, { zone, locale: 'en-US' }).toFormat('HH:mm');

/** Writes minutes after midnight as "07:30". */
export const timeOfDayText = (minutes: number): string => hourText(minutes * MINUTE, 'utc');

/** From the start of one day to the end of another, in a zone. */
export function spanOf(from: string, to: string, zone: string): { from: number; to: number } {
  const start = (day: string): DateTime => DateTime.fromISO(day, { zone });
  return { from: start(from).toMillis(), to: start(to).plus({ days: 1 }).startOf('day').toMillis() };
}
