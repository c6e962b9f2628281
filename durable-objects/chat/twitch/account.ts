import { m, stopped } from '../../../src/messages/text.ts';
import type { ChatView } from '../../../src/protocol/wire.ts';
import { publicApp, type TwitchApp, type TwitchEnv, TwitchError, twitchAppOf } from '../../../src/twitch/app.ts';
import { Session, SignedOut } from '../../../src/twitch/session.ts';
import type { Document } from '../../storage/document.ts';
import type { TwitchSignIn } from '../../storage/documents.ts';
import type { ChatListener } from '../source.ts';

export const EVENTS = 'Twitch events';
export const REPLIES = 'Twitch replies';

/** The broadcaster's sign-in with Twitch, and its tokens. */
export class TwitchAccount {
  #session: Session | undefined;

  constructor(
    private readonly env: TwitchEnv,
    private readonly stored: Document<TwitchSignIn | null>,
    private readonly health: ChatListener['health'],
  ) {}

  get #app(): TwitchApp | undefined {
    const clientId = this.stored.value?.clientId;
    return clientId ? publicApp(this.env, clientId) : twitchAppOf(this.env);
  }

  get signIn(): TwitchSignIn | null {
    return this.#app ? this.stored.value : null;
  }

  get view(): ChatView['twitch'] {
    const { login = null, tokens, mayMark = false } = this.signIn ?? {};
    return this.#app ? { login, signedIn: !!tokens, mayMark } : null;
  }

  get session(): Session | undefined {
    const [app, signIn] = [this.#app, this.signIn];
    if (!app || !signIn?.tokens) return undefined;
    const session: Session =
      this.#session ??
      new Session(app, signIn.userId, signIn.tokens, (tokens) => session === this.#session && this.update({ tokens }));
    this.#session = session;
    return session;
  }

  replace(signIn: TwitchSignIn | null): void {
    this.#session = undefined;
    this.stored.set(signIn);
  }

  update(changes: Partial<TwitchSignIn>): void {
    if (this.stored.value) this.stored.update(changes);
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
