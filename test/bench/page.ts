/** What a visit to a seat's page costs, and how fast it answers a tap, in Chromium on loopback. */
import type { Hono } from 'hono';
import { browse } from '../browser/chromium.js';
import { Thumb, TOUCH_PHONE } from '../browser/thumb.js';
import { TestJudge } from '../judge/test-judge.js';
import { pathOf, tableWithPages } from '../web/tapper.js';
import { silent } from '../web/visitor.js';
import { median, type Figure } from './figures.js';

interface Table {
  game: string;
  seat: string;
  rules?: string;
}

const CAMPAIGN = { game: 'galaxy', seat: 'imperial', rules: 'SET SCENARIO galactic-campaign' };
const VISITS: Record<string, Table> = {
  'thrones-2e': { game: 'thrones-2e', seat: 'lannister' },
  'mod-8': { game: 'thrones-2e', seat: 'lannister', rules: 'SET SETUP mod-8' },
  galaxy: { game: 'galaxy', seat: 'rebel' },
  'galactic-campaign': { ...CAMPAIGN, seat: 'rebel' },
};
const ANSWERS = 8;
const LONG_ANSWER_TAPS = 40;

/** Runs in the page. It notes the time from each tap until the page has been changed and laid out. */
const STOPWATCH = `
  window.taps = [];
  addEventListener('click', () => (window.tappedAt = performance.now()), true);
  const push = history.pushState.bind(history);
  history.pushState = (...address) => {
    push(...address);
    queueMicrotask(() => taps.push((document.body.offsetHeight, performance.now() - tappedAt)));
  };`;

const BYTES_SO_FAR = `performance.getEntries().reduce((sum, { transferSize = 0 }) => sum + transferSize, 0)`;

interface Measured {
  opening: number;
  bytes: number;
  taps: number[];
  sends: number[];
}

type Play = (thumb: Thumb, measured: Measured) => Promise<void>;

const shortAnswers: Play = async (thumb, measured) => {
  for (let answers = 0; answers < ANSWERS; answers++) {
    await thumb.finishAnswer();
    const times: number[] = await thumb.page.evaluate('taps.splice(0)');
    measured.sends.push(times.pop());
    measured.taps.push(...times);
    measured.bytes ||= await thumb.page.evaluate(BYTES_SO_FAR);
  }
};

/** Takes the first choice as long as there is one, and sends only when there is none. */
const longAnswer: Play = async (thumb, measured) => {
  while (measured.taps.length < LONG_ANSWER_TAPS) {
    const hasChoice = (await thumb.page.locator('#answer a').count()) > 0;
    await (hasChoice ? thumb.on('#answer a') : thumb.send());
    const times: number[] = await thumb.page.evaluate('taps.splice(0)');
    (hasChoice ? measured.taps : measured.sends).push(...times);
  }
  measured.bytes = await thumb.page.evaluate(BYTES_SO_FAR);
};

const built = (file: string) => import(`../../dist/src/${file}.js`);

/** The site as it is shipped. The loader of the tests names each function as it is made, which slows drawing. */
async function builtSite({ judge, store }: TestJudge): Promise<Hono> {
  const [{ games }, { Judge }, { siteApp }] = await Promise.all(
    ['cli/games', 'judge/runtime/judge', 'web/site'].map(built),
  );
  return siteApp(new Judge({ ...judge.config, games }, store, silent), new Map(), silent);
}

async function visit({ game, seat, rules }: Table, play: Play): Promise<Measured> {
  const { hall, people } = await tableWithPages(game, [seat], { rules });
  const measured: Measured = { opening: 0, bytes: 0, taps: [], sends: [] };
  await browse(
    await builtSite(hall),
    TOUCH_PHONE,
    async (page) => {
      await page.evaluate('document.fonts.ready');
      await page.evaluate(STOPWATCH);
      measured.opening = await page.evaluate(BYTES_SO_FAR);
      await play(new Thumb(page, true), measured);
    },
    pathOf(people[0]),
  );
  await TestJudge.closeAll();
  return measured;
}

const figuresOf = (name: string, visited: string, { opening, bytes, taps, sends }: Measured): Figure[] => [
  {
    what: `${name}: the median of ${taps.length} taps`,
    value: median(taps),
    unit: 'ms',
    baseline: {
      what: `the median of ${sends.length} sends, with the bots' play`,
      value: median(sends),
      unit: 'ms',
    },
    goal: 'under 100 ms',
    holds: median(taps) < 100,
  },
  {
    what: `${name}: a first visit with ${visited}`,
    value: bytes / 1000,
    unit: 'KB',
    baseline: { what: 'opening the page', value: opening / 1000, unit: 'KB' },
    goal: 'under 300 KB',
    holds: bytes < 300_000,
  },
];

export async function page(): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const [name, table] of Object.entries(VISITS))
    figures.push(...figuresOf(name, 'one whole answer', await visit(table, shortAnswers)));
  const long = await visit(CAMPAIGN, longAnswer);
  return [...figures, ...figuresOf('a long Campaign move', `${LONG_ANSWER_TAPS} taps`, long)];
}
