import { m } from '../../../src/messages/text.ts';
import { hashOf } from '../../../src/protocol/proof.ts';
import type { Settings } from '../../../src/protocol/settings.ts';
import { HOUR, MINUTE } from '../../../src/rules/core/model/limits.ts';
import { CHAT, OFFLINE, REDEMPTION, type TwitchEvent, webhookSecret } from '../../../src/twitch/eventsub.ts';
import { revoke } from '../../../src/twitch/oauth.ts';
import { repair, type Wanted } from '../../../src/twitch/subscriptions.ts';
import type { Executor } from '../../game/executor.ts';
import type { Current } from '../../storage/document.ts';
import { type ChatListener, type ChatSource, NO_ALLOWANCE } from '../source.ts';
import { EVENTS, REPLIES, type TwitchAccount } from './account.ts';
import type { Rewards } from './rewards.ts';

const RECHECK_MS = { live: HOUR, pending: 15_000, unreachable: 15 * MINUTE, failed: 5 * MINUTE };
/** The GM opening their page is the moment to find out that Twitch has stopped. */
const STALE_MS = 10 * MINUTE;

interface Parts {
  streamId: string;
  account: TwitchAccount;
  rewards: Rewards;
  listener: ChatListener;
  settings: Current<Settings>;
  executor: Pick<Executor, 'wentOffAir'>;
}

function wordsOf({ prefix, shortForms }: Settings): string {
  return [prefix, ...Object.values(shortForms)].filter(Boolean).join(' ');
}

/** Twitch with a sign-in: its webhook's events, the subscriptions behind them, and speaking in chat. */
export class EventSubSource implements ChatSource {
  /** Checks and disconnections take turns, or a check could subscribe again behind a disconnection's back. */
  #busy: Promise<void> = Promise.resolve();

  constructor(private readonly parts: Parts) {}

  get wakeAt(): number | null {
    const { signIn } = this.parts.account;
    return signIn?.tokens ? signIn.checkAt : null;
  }

  settle(now: number): void {
    if ((this.wakeAt ?? Number.POSITIVE_INFINITY) <= now) void this.check();
  }

  settingsChanged(was: Settings): void {
    if (wordsOf(this.parts.settings.value) !== wordsOf(was)) void this.check();
  }

  allowanceChanged(): void {
    void this.check();
  }

  checkIfStale(now: number): void {
    if (now - (this.parts.account.signIn?.checkedAt ?? now) > STALE_MS) void this.check();
  }

  /** Twitch requires a validation every hour, and a webhook that was down has missed its own revocation. */
  check(): Promise<void> {
    const { account } = this.parts;
    if (!account.session) return Promise.resolve();
    // Moved on first, so that the alarm does not start a second check while this one waits for Twitch.
    account.update({ checkedAt: Date.now(), checkAt: Date.now() + RECHECK_MS.failed });
    return this.#inTurn(() => this.#check().catch((error) => account.fail(EVENTS, error)));
  }

  receive(event: TwitchEvent, now: number): void {
    const { account, listener, rewards, executor } = this.parts;
    if (event.channelId !== account.signIn?.userId) return;
    if (event.kind === 'chat') listener.heard(EVENTS, event.message, now);
    if (event.kind === 'offline') executor.wentOffAir(`offline ${event.id}`, now);
    if (event.kind === 'redemption') rewards.redeemed(event.redemption, now);
    if (event.kind === 'revocation' && account.session) {
      const why = event.reason.replaceAll('_', ' ');
      listener.health.set(EVENTS, 'failed', m('twitch.twitchStoppedSending', { why }));
      void this.check();
    }
  }

  /** With no code, the broadcaster said no. Gives the address that the sign-in began at, where the GM's key is kept. */
  async finishSignIn(state: string, code: string | undefined, now: number): Promise<string> {
    const { account } = this.parts;
    const { origin, redeem } = account.resume(state, now);
    if (!code) return origin;
    try {
      const signIn = await redeem(code);
      if (account.signIn?.userId !== signIn.userId) await this.disconnect();
      account.replace(signIn);
      await this.check();
    } catch (error) {
      account.fail(EVENTS, error);
    }
    return origin;
  }

  disconnect(): Promise<void> {
    this.parts.account.forgetSignInBegun();
    return this.#inTurn(() => this.#disconnect());
  }

  #inTurn(work: () => Promise<void>): Promise<void> {
    this.#busy = this.#busy.then(work, work);
    this.parts.listener.background.after(this.#busy);
    return this.#busy;
  }

  async #disconnect(): Promise<void> {
    const { account, rewards, listener } = this.parts;
    const { session } = account;
    if (session) {
      // Whatever Twitch says, the tokens are forgotten here.
      const steps = [
        () => rewards.closeAll(),
        () => repair(session, this.#path, [], ''),
        () => revoke(session.app, account.signIn?.tokens?.user ?? ''),
      ];
      for (const step of steps) await step().catch(() => {});
    }
    account.replace(null);
    rewards.forget();
    for (const source of [EVENTS, REPLIES]) listener.health.forget(source);
  }

  get #path(): string {
    return `/twitch/eventsub/${this.parts.streamId}`;
  }

  async #check(): Promise<void> {
    const { account, rewards, settings, streamId, listener } = this.parts;
    const { session, signIn } = account;
    if (!session || !signIn) return;
    const { login } = await session.validate();
    await rewards.settleUp();
    const secret = webhookSecret(session.app, streamId);
    const callback = `${signIn.origin}${this.#path}?k=${hashOf(secret).slice(0, 8)}`;
    const { allowsChat } = listener.allowance;
    // The callback carries the stream's command words, so that the Worker can drop all other chat by itself.
    const chat = { type: CHAT, callback: `${callback}&${new URLSearchParams({ w: wordsOf(settings.value) })}` };
    const wanted: Wanted[] = [
      ...(allowsChat ? [chat] : []),
      { type: OFFLINE, callback },
      ...(rewards.anyOn ? [{ type: REDEMPTION, callback }] : []),
    ];
    const state = await repair(session, this.#path, wanted, secret).catch((error) => {
      if (error.status !== 400 || signIn.origin.startsWith('https:')) throw error;
      return 'local' as const;
    });
    account.update({ login, checkAt: Date.now() + RECHECK_MS[state === 'local' ? 'live' : state] });
    const reports = {
      live: allowsChat ? (['ok', m('twitch.connectedTo', { login })] as const) : (['idle', NO_ALLOWANCE] as const),
      pending: ['idle', m('twitch.waitingTwitchConfirm')],
      local: ['idle', m('twitch.twitchSendsEvents')],
      unreachable: ['failed', m('twitch.twitchCannotReach', { origin: signIn.origin })],
    } as const;
    const [health, detail] = reports[state];
    listener.health.set(EVENTS, health, detail);
  }
}
