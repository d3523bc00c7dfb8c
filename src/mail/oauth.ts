import { MailFault } from './faults.js';
import { BadSetting, isLoopback } from './server.js';

/** OAuth2 access tokens, shared by IMAP and SMTP. */
export interface AccessTokens {
  /** A token that is not about to expire. Throws if none can be had. */
  current(): Promise<string>;
  /** A server refused this token, so `current` gets a new one. */
  refused(token: string): void;
}

export interface OAuthSettings {
  tokenUrl: string;
  clientId: string;
  /** A public client has none. */
  clientSecret?: string | null;
  refreshToken: string;
  /** Told of a refresh token that replaces the last, so that it can outlive the process. */
  onRotate?: (refreshToken: string) => void;
  now?: () => number;
}

const TIMEOUT_MS = 30_000;
const USUAL_LIFE_SECONDS = 3_600;
/** A token is replaced once this share of its life has passed. */
const USED_LIFE = 0.8;

type Grant = Partial<Record<'access_token' | 'refresh_token' | 'expires_in' | 'error', unknown>>;

async function requestGrant(settings: OAuthSettings, refreshToken: string): Promise<Grant> {
  const body = new URLSearchParams({
    grant_type: 'refresh_token',
    refresh_token: refreshToken,
    client_id: settings.clientId,
    ...(settings.clientSecret ? { client_secret: settings.clientSecret } : {}),
  });
  // A redirect would carry the secrets to wherever it points.
  const request = {
    method: 'POST',
    body,
    redirect: 'error',
    signal: AbortSignal.timeout(TIMEOUT_MS),
  } as const;
  const response = await fetch(settings.tokenUrl, request).catch((error: Error) => {
    const cause = error.cause instanceof Error ? error.cause.message : error.message;
    throw new MailFault(
      `The OAuth2 token server cannot be reached (${cause}). Check ROOKERY_OAUTH_TOKEN_URL.`,
    );
  });
  const grant = ((await response.json().catch(() => null)) ?? {}) as Grant;
  if (response.ok && typeof grant.access_token === 'string' && grant.access_token) return grant;
  const code = typeof grant.error === 'string' && /^[a-z_]{1,40}$/.test(grant.error) ? grant.error : null;
  const remedy =
    code === 'invalid_grant'
      ? 'ROOKERY_OAUTH_REFRESH_TOKEN is wrong, expired or revoked: get a new one'
      : code?.endsWith('_client')
        ? 'Check ROOKERY_OAUTH_CLIENT_ID and ROOKERY_OAUTH_CLIENT_SECRET'
        : 'Check ROOKERY_OAUTH_TOKEN_URL';
  throw new MailFault(
    `The OAuth2 token server gave no token (${code ?? `HTTP ${response.status}`}). ${remedy}.`,
  );
}

/** Trades a refresh token for access tokens (RFC 6749, section 6). Throws `BadSetting` for a URL without TLS. */
export function refreshingTokens(settings: OAuthSettings): AccessTokens {
  const url = URL.canParse(settings.tokenUrl) ? new URL(settings.tokenUrl) : null;
  const safe = url?.protocol === 'https:' || (url?.protocol === 'http:' && isLoopback(url.hostname));
  if (!safe || url.username || url.password)
    throw new BadSetting('ROOKERY_OAUTH_TOKEN_URL must be an https:// URL with no user or password in it.');
  const now = settings.now ?? Date.now;
  let { refreshToken } = settings;
  let held: { token: string; staleAt: number } | null = null;
  let refreshing: Promise<string> | null = null;

  async function refresh(): Promise<string> {
    const asked = now();
    const grant = await requestGrant(settings, refreshToken);
    const life = Number(grant.expires_in) > 0 ? Number(grant.expires_in) : USUAL_LIFE_SECONDS;
    const token = String(grant.access_token);
    held = { token, staleAt: asked + life * 1000 * USED_LIFE };
    if (
      typeof grant.refresh_token === 'string' &&
      grant.refresh_token &&
      grant.refresh_token !== refreshToken
    ) {
      refreshToken = grant.refresh_token;
      settings.onRotate?.(refreshToken);
    }
    return token;
  }

  return {
    current(): Promise<string> {
      if (held && now() < held.staleAt) return Promise.resolve(held.token);
      // One request at a time: a rotating refresh token works only once.
      refreshing ??= refresh().finally(() => (refreshing = null));
      return refreshing;
    },
    refused(token): void {
      if (held?.token === token) held = null;
    },
  };
}
