import { callTwitch, type TwitchApp, TwitchError } from './app.ts';
import { grant, type Validation, validate } from './oauth.ts';

export interface Tokens {
  user: string;
  refresh: string;
  /** Webhooks can only be managed with the application's own token. */
  app: string;
}

type Holder = 'user' | 'app';

/** The user's tokens are dead, and only signing in again will mend that. */
export class SignedOut extends TwitchError {}

/** Calls Helix for one broadcaster, and renews a token when Twitch turns it down. */
export class Session {
  readonly #renewals: Partial<Record<Holder, Promise<void>>> = {};

  constructor(
    readonly app: TwitchApp,
    readonly userId: string,
    private tokens: Tokens,
    private readonly keep: (tokens: Tokens) => void,
  ) {}

  helix<T>(holder: Holder, method: string, path: string, body?: object): Promise<T> {
    return this.#withToken(holder, (token) =>
      callTwitch(`${this.app.apiUrl}/helix/${path}`, {
        method,
        headers: {
          Authorization: `Bearer ${token}`,
          'Client-Id': this.app.clientId,
          'Content-Type': 'application/json',
        },
        body: JSON.stringify(body),
      }),
    );
  }

  validate(): Promise<Validation> {
    return this.#withToken('user', (token) => validate(this.app, token));
  }

  async #withToken<T>(holder: Holder, call: (token: string) => Promise<T>): Promise<T> {
    const first = this.tokens[holder];
    try {
      if (first) return await call(first);
    } catch (error) {
      if (!(error instanceof TwitchError) || error.status !== 401) throw error;
    }
    // One renewal at a time: a second would spend a refresh token that the first has just replaced.
    if (this.tokens[holder] === first) {
      this.#renewals[holder] ??= this.#renew(holder).finally(() => delete this.#renewals[holder]);
      await this.#renewals[holder];
    }
    return call(this.tokens[holder]).catch((error) => {
      throw holder === 'user' && error.status === 401 ? new SignedOut(401, error.reason) : error;
    });
  }

  async #renew(holder: Holder): Promise<void> {
    const fields: Record<string, string> =
      holder === 'app'
        ? { grant_type: 'client_credentials' }
        : { grant_type: 'refresh_token', refresh_token: this.tokens.refresh };
    const { access_token, refresh_token } = await grant(this.app, fields).catch((error) => {
      throw holder === 'user' && [400, 401].includes(error.status) ? new SignedOut(error.status, error.reason) : error;
    });
    this.tokens = {
      ...this.tokens,
      [holder]: access_token,
      ...(holder === 'user' && refresh_token && { refresh: refresh_token }),
    };
    this.keep(this.tokens);
  }
}
