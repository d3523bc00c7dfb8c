import type { MiddlewareHandler } from 'hono';

const LOOPBACK = /^(?:127\.0\.0\.1|localhost)(?::\d{1,5})?$/i;

/**
 * The sandbox has no sign-in, so a page from elsewhere must not reach it through its user's browser: neither by a
 * form or a link, nor by pointing a name of its own at 127.0.0.1.
 */
export const ownOriginOnly: MiddlewareHandler = async (c, next) => {
  const { host, origin } = new URL(c.req.url);
  const referrer = c.req.header('Referer');
  const isOwn =
    [host, c.req.header('Host') ?? host].every((name) => LOOPBACK.test(name)) &&
    (c.req.header('Origin') ?? origin) === origin &&
    (referrer === undefined || `${referrer}/`.startsWith(`${origin}/`)) &&
    ['none', 'same-origin'].includes(c.req.header('Sec-Fetch-Site') ?? 'none');
  if (isOwn) return next();
  return c.text('The sandbox answers only its own pages. Type its address into the address bar.\n', 403);
};
