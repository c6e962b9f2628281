// The two ways to sign in with Twitch: by a redirect, to the server's own application, and by a code, to a public one.

import { m, stopped } from '../../../src/messages/text.ts';
import type { Reply } from '../../../src/protocol/answers.ts';
import { hashOf } from '../../../src/protocol/proof.ts';
import { Problem } from '../../../src/protocol/schemas.ts';
import type { ChatView } from '../../../src/protocol/wire.ts';
import { MINUTE, SECOND } from '../../../src/rules/core/model/limits.ts';
import { refusal } from '../../../src/rules/core/model/refusal.ts';
import { publicApp, type TwitchApp, type TwitchEnv, TwitchError, twitchAppOf } from '../../../src/twitch/app.ts';
import {
  askForCode,
  authorizeUrl,
  type Grant,
  grant,
  grantByCode,
  MARKER_SCOPE,
  SCOPES,
  USER_SCOPES,
  validate,
} from '../../../src/twitch/oauth.ts';
import type { Scheduled } from '../../platform/alarm.ts';
import { randomHex } from '../../platform/random.ts';
import type { CodeSignIn, TwitchSignIn } from '../../storage/documents.ts';
import type { Store } from '../../storage/store.ts';
import type { ChatListener } from '../source.ts';
import { EVENTS, type TwitchAccount } from './account.ts';

const SIGN_IN_WITHIN_MS = 15 * MINUTE;
const SLOW_DOWN_MS = 5 * SECOND;
/** Longer than a call can hang, so that two polls never spend one code. */
const POLL_WITHIN_MS = 20 * SECOND;

interface Parts {
  env: TwitchEnv;
  documents: Pick<Store['documents'], 'signIn' | 'codeSignIn' | 'twitchClientId'>;
  account: Pick<TwitchAccount, 'fail'>;
  listener: Pick<ChatListener, 'health' | 'background'>;
  signedIn(signIn: TwitchSignIn): Promise<void>;
}

/** Twitch takes a plain http redirect only to the name localhost. */
function redirectOf(origin: string): string {
  return `${origin.replace('127.0.0.1', 'localhost')}/twitch/callback`;
}

export class SignIn implements Scheduled {
  constructor(private readonly parts: Parts) {}

  get view(): ChatView['signIn'] {
    const { env, documents } = this.parts;
    const begun = documents.codeSignIn.value;
    return {
      byRedirect: !!twitchAppOf(env),
      clientId: documents.twitchClientId.value || (env.TWITCH_PUBLIC_CLIENT_ID?.trim() ?? ''),
      waiting: begun && { code: begun.code, url: begun.url },
    };
  }

  get wakeAt(): number | null {
    return this.parts.documents.codeSignIn.value?.pollAt ?? null;
  }

  /** Gives the address to sign in at. */
  beginRedirect(streamId: string, origin: string, now: number): string {
    const app = twitchAppOf(this.parts.env);
    if (!app) throw new Problem(400, 'not_set_up', m('twitch.serverOwnerNot'));
    const state = `${streamId}.${randomHex(16)}`;
    this.forget();
    this.parts.documents.signIn.set({ hash: hashOf(state), origin, until: now + SIGN_IN_WITHIN_MS });
    return authorizeUrl(app, redirectOf(origin), state);
  }

  /** With no code, the broadcaster said no. Gives the address that the sign-in began at, where the GM's key is kept. */
  async finishRedirect(state: string, code: string | undefined, now: number): Promise<string> {
    const app = twitchAppOf(this.parts.env);
    const begun = this.parts.documents.signIn.value;
    if (!app || begun?.hash !== hashOf(state) || now > begun.until)
      throw new Problem(400, 'bad_state', m('twitch.thisSignExpired'));
    this.forget();
    const { origin } = begun;
    if (code)
      await grant(app, { grant_type: 'authorization_code', code, redirect_uri: redirectOf(origin) })
        .then((granted) => this.#finish(app, granted, origin))
        .catch((error) => this.parts.account.fail(EVENTS, error));
    return origin;
  }

  async beginCode(given: string | undefined): Promise<Reply> {
    const { env, documents, listener } = this.parts;
    const clientId = given ?? this.view.clientId;
    if (!clientId) throw new Problem(400, 'not_set_up', m('twitch.needsClientId'));
    try {
      const asked = await askForCode(publicApp(env, clientId));
      const [now, everyMs] = [Date.now(), Math.max(1, asked.interval) * SECOND];
      this.forget();
      if (given) documents.twitchClientId.set(given);
      documents.codeSignIn.set({
        ...{ clientId, deviceCode: asked.device_code, code: asked.user_code, url: asked.verification_uri },
        ...{ everyMs, pollAt: now + everyMs, until: now + asked.expires_in * SECOND },
      });
      listener.health.set(EVENTS, 'idle', m('twitch.waitingTwitchConfirm'));
      return { ok: true, reply: m('twitch.enterCode', { code: asked.user_code }) };
    } catch (error) {
      if (!(error instanceof TwitchError)) throw error;
      const unknown = error.status >= 400 && error.status < 429;
      return refusal('not_now', unknown ? m('twitch.badClientId') : stopped(error.reason));
    }
  }

  settle(now: number): void {
    const { documents, listener } = this.parts;
    const begun = documents.codeSignIn.value;
    if (!begun || now < begun.pollAt) return;
    documents.codeSignIn.set({ ...begun, pollAt: now + POLL_WITHIN_MS });
    listener.background.after(this.#poll(begun));
  }

  /** Gives up any sign-in that has begun. */
  forget(): void {
    for (const begun of [this.parts.documents.signIn, this.parts.documents.codeSignIn])
      if (begun.value) begun.set(null);
  }

  async #poll(begun: CodeSignIn): Promise<void> {
    const { env, documents, account, listener } = this.parts;
    const app = publicApp(env, begun.clientId);
    const answer = await grantByCode(app, begun.deviceCode).catch((error: TwitchError) => error);
    if (documents.codeSignIn.value?.deviceCode !== begun.deviceCode) return;
    if (!(answer instanceof Error)) {
      this.forget();
      return this.#finish(app, answer, '').catch((error) => account.fail(EVENTS, error));
    }
    const { status, code } = answer;
    const everyMs = begun.everyMs + (code === 'slow_down' ? SLOW_DOWN_MS : 0);
    const waits = status !== 400 || code === 'authorization_pending' || code === 'slow_down';
    if (waits && Date.now() < begun.until)
      return documents.codeSignIn.set({ ...begun, everyMs, pollAt: Date.now() + everyMs });
    this.forget();
    listener.health.set(EVENTS, 'failed', m('twitch.codeExpired'));
  }

  async #finish(app: TwitchApp, granted: Grant, origin: string): Promise<void> {
    const { user_id: userId, login, scopes } = await validate(app, granted.access_token);
    if (!(app.clientSecret ? SCOPES : USER_SCOPES).every((scope) => scopes.includes(scope)))
      throw new TwitchError(403, m('twitch.permissionMissing'));
    await this.parts.signedIn({
      ...{ userId, login, origin, mayMark: scopes.includes(MARKER_SCOPE), checkedAt: 0, checkAt: Date.now() },
      tokens: { user: granted.access_token, refresh: granted.refresh_token ?? '', app: '' },
      ...(!app.clientSecret && { clientId: app.clientId }),
    });
  }
}
