import { hashOf } from '../../../src/protocol/proof.ts';
import { Problem } from '../../../src/protocol/schemas.ts';
import { HOUR, MINUTE } from '../../../src/rules/core/limits.ts';
import { type TwitchApp, TwitchError, twitchAppOf } from '../../../src/twitch/app.ts';
import { CHAT, OFFLINE, REDEMPTION, webhookSecret } from '../../../src/twitch/eventsub.ts';
import { authorizeUrl, grant, revoke, SCOPES, validate } from '../../../src/twitch/oauth.ts';
import { Outbox, type Saying, type Sent } from '../../../src/twitch/outbox.ts';
import { Session, SignedOut, type Tokens } from '../../../src/twitch/session.ts';
import { repair, type Wanted } from '../../../src/twitch/subscriptions.ts';
import { randomHex } from '../../random.ts';
import type { Stream } from '../../stream.ts';

export const EVENTS = 'Twitch events';
const REPLIES = 'Twitch replies';
const SIGN_IN_WITHIN_MS = 15 * MINUTE;
const RECHECK_MS = { live: HOUR, pending: 15_000, unreachable: 15 * MINUTE, failed: 5 * MINUTE };

export interface TwitchAccount {
  userId: string;
  login: string;
  /** The address that Twitch posts to. */
  origin: string;
  /** Null once Twitch has signed Peril out. */
  tokens: Tokens | null;
  checkedAt: number;
  checkAt: number;
}

/** Twitch takes a plain http redirect only to the name localhost. */
function redirectOf(origin: string): string {
  return `${origin.replace('127.0.0.1', 'localhost')}/twitch/callback`;
}

/** The broadcaster's sign-in with Twitch, and everything that must be kept alive with it. */
export class TwitchLink {
  readonly app: TwitchApp | undefined;
  readonly #outbox: Outbox;
  #account: TwitchAccount | null;
  #session: Session | undefined;
  #checking: Promise<void> = Promise.resolve();

  constructor(private readonly stream: Stream) {
    this.app = twitchAppOf(stream.env);
    this.#account = stream.store.read('twitch') ?? null;
    this.#outbox = new Outbox({
      send: (message, parent) => this.#send(message, parent),
      report: (fault) =>
        fault ? this.fail(REPLIES, fault) : stream.health.set(REPLIES, 'ok', 'Replies are reaching chat.'),
    });
  }

  get account(): TwitchAccount | null {
    return this.app ? this.#account : null;
  }

  get session(): Session | undefined {
    const { app, account } = this;
    if (!app || !account?.tokens) return undefined;
    const session: Session =
      this.#session ??
      new Session(app, account.userId, account.tokens, (tokens) => session === this.#session && this.#keep({ tokens }));
    this.#session = session;
    return session;
  }

  get canSpeak(): boolean {
    return !!this.account?.tokens;
  }

  get wakeAt(): number | null {
    return this.account?.tokens ? this.account.checkAt : null;
  }

  say(saying: Saying): void {
    if (this.canSpeak) this.#outbox.add(saying);
  }

  unsay(entry: number): void {
    this.#outbox.cancel(entry);
  }

  beginSignIn(origin: string, now: number): string {
    if (!this.app)
      throw new Problem(400, 'not_set_up', 'The server’s owner has not set TWITCH_CLIENT_ID and TWITCH_CLIENT_SECRET.');
    const state = `${this.stream.id}.${randomHex(16)}`;
    this.stream.store.write('signIn', { hash: hashOf(state), origin, until: now + SIGN_IN_WITHIN_MS });
    return authorizeUrl(this.app, redirectOf(origin), state);
  }

  /** With no code, the broadcaster said no. Gives the address that the sign-in began at, where the GM's key is kept. */
  async finishSignIn(state: string, code: string | undefined, now: number): Promise<string> {
    const { app, stream } = this;
    const begun = stream.store.read('signIn');
    if (!app || begun?.hash !== hashOf(state) || now > begun.until) {
      throw new Problem(
        400,
        'bad_state',
        'This sign-in has expired, or was not started here. Press Connect with Twitch on the GM page again.',
      );
    }
    stream.store.write('signIn', null);
    const { origin } = begun;
    if (!code) return origin;
    try {
      const granted = await grant(app, {
        grant_type: 'authorization_code',
        code,
        redirect_uri: redirectOf(origin),
      });
      const { user_id, login, scopes } = await validate(app, granted.access_token);
      if (!SCOPES.every((scope) => scopes.includes(scope)))
        throw new TwitchError(403, 'Twitch did not give every permission. Connect again');
      if (this.#account?.userId !== user_id) await this.disconnect();
      this.#session = undefined;
      this.#account = {
        userId: user_id,
        login,
        origin,
        tokens: { user: granted.access_token, refresh: granted.refresh_token ?? '', app: '' },
        checkedAt: 0,
        checkAt: now,
      };
      await this.check();
    } catch (error) {
      this.fail(EVENTS, error);
    }
    return origin;
  }

  async disconnect(): Promise<void> {
    const { session, stream } = this;
    await this.#checking;
    if (session) {
      // Whatever Twitch says, the tokens are forgotten here.
      const steps = [
        () => stream.rewards.closeAll(),
        () => repair(session, this.#path, [], ''),
        () => revoke(session.app, this.#account?.tokens?.user ?? ''),
      ];
      for (const step of steps) await step().catch(() => {});
    }
    this.#outbox.cancel();
    this.#session = undefined;
    this.#account = null;
    stream.store.write('twitch', null);
    stream.rewards.forget();
    for (const source of [EVENTS, REPLIES]) stream.health.forget(source);
  }

  /** Twitch requires a validation every hour, and a webhook that was down has missed its own revocation. */
  check(): Promise<void> {
    if (!this.canSpeak) return Promise.resolve();
    // Moved on first, so that the alarm does not start a second check while this one waits for Twitch.
    this.#keep({ checkedAt: Date.now(), checkAt: Date.now() + RECHECK_MS.failed });
    this.#checking = this.#checking.then(() => this.#check().catch((error) => this.fail(EVENTS, error)));
    return this.#checking;
  }

  fail(source: string, error: unknown): void {
    if (!(error instanceof TwitchError)) console.error('A call to Twitch failed', error);
    if (error instanceof SignedOut) {
      this.#keep({ tokens: null });
      this.stream.health.forget(REPLIES);
      this.stream.health.set(EVENTS, 'failed', 'Twitch has signed Peril out. Connect with Twitch again.');
    } else {
      this.stream.health.set(
        source,
        'failed',
        `${error instanceof TwitchError ? error.message : 'Twitch gave an answer that Peril cannot read'}.`,
      );
    }
  }

  get #path(): string {
    return `/twitch/eventsub/${this.stream.id}`;
  }

  async #check(): Promise<void> {
    const { session, account, stream } = this;
    if (!session || !account) return;
    const { login } = await session.validate();
    await stream.rewards.settleUp();
    const secret = webhookSecret(session.app, stream.id);
    const callback = `${account.origin}${this.#path}?k=${hashOf(secret).slice(0, 8)}`;
    // The callback carries the stream's command words, so that the Worker can drop all other chat by itself.
    const words = [stream.settings.prefix, ...Object.values(stream.settings.shortForms)].filter(Boolean).join(' ');
    const wanted: Wanted[] = [
      { type: CHAT, callback: `${callback}&${new URLSearchParams({ w: words })}` },
      { type: OFFLINE, callback },
      ...(stream.rewards.anyOn ? [{ type: REDEMPTION, callback }] : []),
    ];
    const state = await repair(session, this.#path, wanted, secret).catch((error) => {
      if (error.status !== 400 || account.origin.startsWith('https:')) throw error;
      return 'local' as const;
    });
    this.#keep({ login, checkAt: Date.now() + RECHECK_MS[state === 'local' ? 'live' : state] });
    if (state === 'live') stream.health.set(EVENTS, 'ok', `Connected to ${login}.`);
    else if (state === 'pending') stream.health.set(EVENTS, 'idle', 'Waiting for Twitch to confirm.');
    else if (state === 'local')
      stream.health.set(
        EVENTS,
        'idle',
        'Twitch sends events only to an https address. Type your channel’s name above, and replies still work.',
      );
    else stream.health.set(EVENTS, 'failed', `Twitch cannot reach ${account.origin}. Peril will keep trying.`);
  }

  async #send(message: string, parent: string | undefined): Promise<Sent> {
    const { session } = this;
    if (!session) return { is_sent: false };
    const body = {
      broadcaster_id: session.userId,
      sender_id: session.userId,
      message,
      reply_parent_message_id: parent,
    };
    return (await session.helix<{ data: Sent[] }>('user', 'POST', 'chat/messages', body)).data[0] ?? { is_sent: false };
  }

  #keep(changes: Partial<TwitchAccount>): void {
    if (!this.#account) return;
    this.#account = { ...this.#account, ...changes };
    this.stream.store.write('twitch', this.#account);
    this.stream.aimAlarm();
  }
}
