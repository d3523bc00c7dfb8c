import { ImapFlow } from 'imapflow';
import { failureOf, isRefusedLogin } from '../faults.js';
import type { AccessTokens } from '../oauth.js';
import type { Server } from '../server.js';

const LOGOUT_MS = 1_000;

/** One IMAP connection at a time, made when it is needed and dropped at the first fault. */
export class Connection {
  /** The OAuth2 token last used. */
  token: string | null = null;
  private client: ImapFlow | null = null;

  constructor(
    private readonly server: Server,
    private readonly oauth: AccessTokens | null,
    private readonly silenceMs: number,
    private readonly onNewMail: () => void,
  ) {}

  get live(): ImapFlow | null {
    return this.client?.usable ? this.client : null;
  }

  /** Runs `work` on a logged-in client. A fault, or a server that falls silent, closes the connection. */
  async use<T>(work: (client: ImapFlow) => Promise<T>): Promise<T> {
    const kept = this.live;
    try {
      if (kept) return await this.watched(kept, () => work(kept));
    } catch {
      // Servers and routers drop idle connections without a word, so a kept one gets a second try on a new one.
    }
    const client = await this.connect();
    return this.watched(client, () => work(client));
  }

  private async connect(): Promise<ImapFlow> {
    try {
      return await this.logIn();
    } catch (error) {
      if (!this.oauth || !this.token || !isRefusedLogin(failureOf(error))) throw error;
      this.oauth.refused(this.token);
      return this.logIn();
    }
  }

  private async logIn(): Promise<ImapFlow> {
    const { host, port, tls, user, password } = this.server;
    this.token = this.oauth ? await this.oauth.current() : null;
    const client = new ImapFlow({
      host,
      port,
      secure: tls === 'implicit',
      ...(tls === 'implicit' ? {} : { doSTARTTLS: tls === 'starttls' }),
      tls: { rejectUnauthorized: true },
      auth: this.token ? { user, accessToken: this.token } : { user, pass: password },
      // Its log holds mail and commands.
      logger: false,
      disableAutoIdle: true,
      // The watch on silence counts bytes, and inflating would hide them.
      disableCompression: true,
      connectionTimeout: this.silenceMs,
      greetingTimeout: this.silenceMs,
    });
    // An error also fails the command in hand, or leaves the client unusable for the next.
    client.on('error', () => client.close());
    client.on('exists', this.onNewMail);
    this.client?.close();
    this.client = client;
    await this.watched(client, () => client.connect());
    return client;
  }

  private async watched<T>(client: ImapFlow, work: () => Promise<T>): Promise<T> {
    let watch: NodeJS.Timeout | undefined;
    const silence = new Promise<never>((_, reject) => {
      let heard = client.stats().received;
      watch = setInterval(() => {
        const { received } = client.stats();
        if (received === heard) reject(new Error('Timed out'));
        heard = received;
      }, this.silenceMs);
    });
    try {
      return await Promise.race([work(), silence]);
    } catch (error) {
      client.close();
      throw error;
    } finally {
      clearInterval(watch);
    }
  }

  async close(): Promise<void> {
    const { client, live } = this;
    this.client = null;
    const impatience = setTimeout(() => client?.close(), LOGOUT_MS);
    await live?.logout().catch(() => undefined);
    clearTimeout(impatience);
    client?.close();
  }
}
