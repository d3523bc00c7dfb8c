/** What the sandbox and the public site share: templates, the style sheet, headers and error pages. */
import { readFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { Eta } from 'eta';
import { Hono, type Context, type MiddlewareHandler } from 'hono';
import { except } from 'hono/combine';
import { compress } from 'hono/compress';
import { etag } from 'hono/etag';
import { HTTPException } from 'hono/http-exception';
import { secureHeaders } from 'hono/secure-headers';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import { getMimeType } from 'hono/utils/mime';
import type { Logger } from 'pino';
import { faultOf } from '../judge/runtime/loggable-error.js';
import { packageFile } from '../reports/package-file.js';
import { templateText } from '../reports/templates.js';
import { isOutage } from '../store/connect.js';

const eta = new Eta({ autoEscape: true, cache: true });
eta.resolvePath = (name) => `web/${name}.eta`;
eta.readFile = templateText;

/** Fills in a template of templates/web/. */
export const fragment = (name: string, data: object): string => eta.render(name, data);

export const page = (c: Context, name: string, data: object, status: ContentfulStatusCode = 200): Response =>
  c.html(fragment(name, data), status);

export const errorPage = (c: Context, status: ContentfulStatusCode, title: string, text: string): Response =>
  page(c, 'trouble', { title, text }, status);

/** Ends the request with 404 if there is no such thing. */
export function found<Thing>(thing: Thing | null | undefined, what: string): Thing {
  if (thing === null || thing === undefined)
    throw new HTTPException(404, { message: `There is no such ${what}.` });
  return thing;
}

/** A route parameter that takes a whole number from 1. */
export const numberParameter = (name: string): string => `:${name}{[1-9][0-9]{0,8}}`;

/** `?page=`, from 1. Null if it is no such number. */
export function pageNumber(c: Context): number | null {
  const typed = c.req.query('page') ?? '1';
  return /^[1-9]\d{0,5}$/.test(typed) ? Number(typed) : null;
}

export const png = (c: Context, picture: Buffer): Response =>
  c.body(new Uint8Array(picture), 200, { 'Content-Type': 'image/png' });

interface Policy {
  /** The pages that show a mail. Its HTML is styled by attributes, and its reply box has a script. */
  mailPath?: string;
  /** Sees every request before anything is served. */
  gate?: MiddlewareHandler;
}

/** Each is served under its own name. Those in dist/web/ are made by the build. */
const ASSETS = [
  ...['style.css', 'icon.svg', 'play/play.css'].map((name) => `templates/web/${name}`),
  ...['play.js', 'caret.js', 'DejaVuSans.woff2', 'DejaVuSans-Bold.woff2'].map((name) => `dist/web/${name}`),
];

/** A seat's page stands below this path, under its secret code. */
export const PLAY_PATH = '/play';

const [NONE, SELF] = [["'none'"], ["'self'"]];

function headersFor(sources: Record<string, string[]>, referrerPolicy: string): MiddlewareHandler {
  return secureHeaders({
    contentSecurityPolicy: {
      defaultSrc: NONE,
      imgSrc: SELF,
      styleSrc: SELF,
      ...sources,
      formAction: SELF,
      baseUri: NONE,
      frameAncestors: NONE,
    },
    referrerPolicy,
    strictTransportSecurity: false,
    xFrameOptions: 'DENY',
  });
}

const cacheControl =
  (rule: string): MiddlewareHandler =>
  async (c, next) => {
    c.header('Cache-Control', rule);
    await next();
  };

export function newApp(log: Logger, { mailPath, gate }: Policy = {}): Hono {
  const app = new Hono({ strict: false });
  const secret = `${PLAY_PATH}/*`;
  app.use(compress());
  app.use(secret, headersFor({ scriptSrc: SELF, connectSrc: SELF, fontSrc: SELF }, 'no-referrer'));
  // Under no-referrer a browser sends "Origin: null" with the sandbox's own forms.
  const forMail = headersFor({ styleSrcAttr: ["'unsafe-inline'"], scriptSrc: SELF }, 'same-origin');
  if (mailPath) app.use(mailPath, forMail);
  app.use(except([secret, mailPath ?? secret], headersFor({}, 'same-origin')));
  if (gate) app.use(gate);
  app.use(secret, cacheControl('no-store'));
  // A browser asks each time, since a game may have been made private; the ETag spares it the download.
  app.use(except(secret, etag(), cacheControl('private, no-cache')));
  // A browser fetches the icon whenever the address changes, and on a seat's page each tap changes it.
  app.use('/icon.svg', cacheControl('max-age=86400'));
  for (const file of ASSETS) {
    app.get(`/${basename(file)}`, async (c) =>
      c.body(new Uint8Array(await readFile(packageFile(file))), 200, {
        'Content-Type': getMimeType(file) ?? '',
      }),
    );
  }
  app.notFound((c) => errorPage(c, 404, 'Not found', 'There is nothing at this address.'));
  app.onError((error, c) => {
    if (error instanceof HTTPException)
      return errorPage(c, error.status, error.status === 404 ? 'Not found' : 'Not now', error.message);
    log.error({ fault: faultOf(error) }, 'a page failed');
    return isOutage(error)
      ? errorPage(c, 503, 'The database is away', 'Try again in a minute.')
      : errorPage(c, 500, 'This page failed', "The fault is in the judge's log.");
  });
  return app;
}
