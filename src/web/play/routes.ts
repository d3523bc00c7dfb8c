/** The routes of a seat's page. It knows a game only through `SeatPage`. */
import type { Context, Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { LRUCache } from 'lru-cache';
import { hashOf } from '../../engine/random.js';
import type { Judge } from '../../judge/runtime/judge.js';
import type { SeatPage } from '../../judge/seat/seat-page.js';
import { SeatPages } from '../../judge/seat/seat-pages.js';
import { paragraph } from '../../language/blocks.js';
import { errorPage, page, PLAY_PATH } from '../pages.js';
import { Queue } from '../queue.js';
import { addressFrom, linkTo, type Address } from './address.js';
import { changeSince, stampOf } from './changes.js';
import { Drawings } from './drawings.js';
import { ownFormsOnly, sentIn } from './forms.js';
import { Layers } from './layers.js';
import { pageView, type Receipt } from './page-view.js';

export interface PlayOptions {
  /** Gives the sandbox's links, which stand above the page. */
  frame?(page: SeatPage): Promise<object>;
}

const PAGE = `${PLAY_PATH}/:code`;
const MOST_WAITING = 64;
const MOST_FORM_BYTES = 256 * 1024;
const MOST_RECEIPT_CHARACTERS = 8_000_000;

const deadLink = (c: Context): Response =>
  errorPage(
    c,
    404,
    'This link plays no seat',
    'It is mistyped, too old, or was made void. Use the link in your newest report, or write STATUS to the judge to get a new one.',
  );

const addressOf = (c: Context): Address => addressFrom(new URL(c.req.url).searchParams);

export function addPlayPages(app: Hono, judge: Judge, { frame }: PlayOptions = {}): void {
  const pages = new SeatPages(judge.config, judge.store.records);
  const caches = { drawings: new Drawings(), layers: new Layers() };
  const queue = new Queue(MOST_WAITING);
  /** A receipt is shown by the page that its form leads to. It is found only with the code that the form was sent to. */
  const receipts = new LRUCache<string, Receipt>({
    maxSize: MOST_RECEIPT_CHARACTERS,
    sizeCalculation: (receipt) => JSON.stringify(receipt).length,
  });
  const receiptKey = (code: string, sent: string): string => hashOf(`${code} ${sent}`);

  async function show(c: Context): Promise<Response> {
    const [code = '', address] = [c.req.param('code'), addressOf(c)];
    const seatPage = await pages.open(code);
    if (!seatPage) return deadLink(c);
    const stamp = c.req.header('Rookery-Stamp');
    if (stamp === stampOf(seatPage)) return c.body(null, 204);
    const receipt = address.sent ? receipts.get(receiptKey(code, address.sent)) : undefined;
    const held = c.req.header('Rookery-Layers')?.split(' ');
    return page(c, 'play/page', {
      ...(await pageView(seatPage, caches, { address, receipt, held })),
      change: stamp === undefined ? null : changeSince(stamp, seatPage),
      frame: await frame?.(seatPage),
    });
  }

  async function take(c: Context, fields: URLSearchParams): Promise<Response> {
    const code = c.req.param('code') ?? '';
    const { form, from, typed } = sentIn(fields);
    const refusal = async (reason: string): ReturnType<Judge['takeForm']> =>
      (await pages.open(code)) && { key: hashOf(reason + typed), is: 'failed', blocks: [paragraph(reason)] };
    const receipt = await (typeof form === 'string' ? refusal(form) : judge.takeForm({ ...form, code }));
    if (!receipt) return deadLink(c);
    const sent = receipt.key.slice(0, 12);
    const key = receiptKey(code, sent);
    // The second of two taps on one button leads to what became of the first.
    if (receipt.is !== 'repeat' || !receipts.has(key)) receipts.set(key, { ...receipt, from, typed });
    const keepsPlace = from !== 'answer' || receipt.is === 'failed';
    return c.redirect(`${PLAY_PATH}/${code}${linkTo({ ...(keepsPlace && addressOf(c)), sent })}`, 303);
  }

  app.get(PAGE, (c) => queue.run(() => show(c)));
  app.post(
    PAGE,
    ownFormsOnly(() => judge.config.site),
    bodyLimit({
      maxSize: MOST_FORM_BYTES,
      onError: (c) => errorPage(c, 413, 'Not sent', 'That is too long, so nothing was played. Shorten it.'),
    }),
    async (c) => {
      const fields = new URLSearchParams(await c.req.text());
      return queue.run(() => take(c, fields));
    },
  );
}
