import { m, stopped } from '../../../src/messages/text.ts';
import { hashOf } from '../../../src/protocol/proof.ts';
import { Problem } from '../../../src/protocol/schemas.ts';
import type { ChatView } from '../../../src/protocol/wire.ts';
import { MINUTE } from '../../../src/rules/core/model/limits.ts';
import { type TwitchApp, TwitchError } from '../../../src/twitch/app.ts';
import { authorizeUrl, grant, MARKER_SCOPE, SCOPES, validate } from '../../../src/twitch/oauth.ts';
import { Session, SignedOut } from '../../../src/twitch/session.ts';
import { randomHex } from '../../platform/random.ts';
import type { Document } from '../../storage/document.ts';
import type { TwitchSignIn } from '../../storage/documents.ts';
import type { Store } from '../../storage/store.ts';
import type { ChatListener } from '../source.ts';

export const EVENTS = 'Twitch events';
export const REPLIES = 'Twitch replies';
const SIGN_IN_WITHIN_MS = 15 * MINUTE;

/** Twitch takes a plain http redirect only to the name localhost. */
function redirectOf(origin: string): string {
  return `${origin.replace('127.0.0.1', 'localhost')}/twitch/callback`;
}

/** The broadcaster's sign-in with Twitch, and its tokens. */
export class TwitchAccount {
  readonly #stored: Document<TwitchSignIn | null>;
  #session: Session | undefined;

  constructor(
    private readonly app: TwitchApp | undefined,
    private readonly documents: Pick<Store['documents'], 'twitch' | 'signIn'>,
    private readonly health: ChatListener['health'],
  ) {
    this.#stored = documents.twitch;
  }

  get signIn(): TwitchSignIn | null {
    return this.app ? this.#stored.value : null;
  }

  get view(): ChatView['twitch'] {
    const { login = null, tokens, mayMark = false } = this.signIn ?? {};
    return this.app ? { login, signedIn: !!tokens, mayMark } : null;
  }

  get session(): Session | undefined {
    const { app, signIn } = this;
    if (!app || !signIn?.tokens) return undefined;
    const session: Session =
      this.#session ??
      new Session(app, signIn.userId, signIn.tokens, (tokens) => session === this.#session && this.update({ tokens }));
    this.#session = session;
    return session;
  }

  /** Gives the address to sign in at. */
  begin(streamId: string, origin: string, now: number): string {
    if (!this.app) throw new Problem(400, 'not_set_up', m('twitch.serverOwnerNot'));
    const state = `${streamId}.${randomHex(16)}`;
    this.documents.signIn.set({ hash: hashOf(state), origin, until: now + SIGN_IN_WITHIN_MS });
    return authorizeUrl(this.app, redirectOf(origin), state);
  }

  /** Spends a sign-in's state. Gives the address that it began at, and the way to turn Twitch's code into tokens. */
  resume(state: string, now: number): { origin: string; redeem(code: string): Promise<TwitchSignIn> } {
    const { app } = this;
    const begun = this.documents.signIn.value;
    if (!app || begun?.hash !== hashOf(state) || now > begun.until) {
      throw new Problem(400, 'bad_state', m('twitch.thisSignExpired'));
    }
    this.forgetSignInBegun();
    const { origin } = begun;
    return {
      origin,
      async redeem(code) {
        const granted = await grant(app, { grant_type: 'authorization_code', code, redirect_uri: redirectOf(origin) });
        const { user_id, login, scopes } = await validate(app, granted.access_token);
        if (!SCOPES.every((scope) => scopes.includes(scope))) throw new TwitchError(403, m('twitch.permissionMissing'));
        const tokens = { user: granted.access_token, refresh: granted.refresh_token ?? '', app: '' };
        return {
          userId: user_id,
          login,
          origin,
          tokens,
          mayMark: scopes.includes(MARKER_SCOPE),
          checkedAt: 0,
          checkAt: now,
        };
      },
    };
  }

  forgetSignInBegun(): void {
    this.documents.signIn.set(null);
  }

  replace(signIn: TwitchSignIn | null): void {
    this.#session = undefined;
    this.#stored.set(signIn);
  }

  update(changes: Partial<TwitchSignIn>): void {
    if (this.#stored.value) this.#stored.update(changes);
  }

  /** Tells the GM what went wrong with a call. */
  fail(source: string, error: unknown): void {
    if (!(error instanceof TwitchError)) console.error('A call to Twitch failed', error);
    if (error instanceof SignedOut) {
      this.update({ tokens: null });
      this.health.forget(REPLIES);
      this.health.set(EVENTS, 'failed', m('twitch.twitchSignedPeril'));
    } else {
      const why = error instanceof TwitchError ? error.reason : m('twitch.twitchGaveAnswer');
      this.health.set(source, 'failed', stopped(why));
    }
  }
}
