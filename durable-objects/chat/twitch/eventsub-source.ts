import { m } from '../../../src/messages/text.ts';
import type { Settings } from '../../../src/protocol/settings.ts';
import { MINUTE } from '../../../src/rules/core/model/limits.ts';
import { CHAT, NOTICES, OFFLINE, REDEMPTION, type TwitchEvent } from '../../../src/twitch/eventsub.ts';
import type { TwitchGift } from '../../../src/twitch/gifts.ts';
import { revoke } from '../../../src/twitch/oauth.ts';
import type { Executor } from '../../game/executor.ts';
import type { Boons } from '../../gifts/boons.ts';
import { earliest } from '../../platform/alarm.ts';
import type { Current } from '../../storage/document.ts';
import type { TwitchSignIn } from '../../storage/documents.ts';
import { type ChatListener, type ChatSource, NO_ALLOWANCE } from '../source.ts';
import { EVENTS, REPLIES, type TwitchAccount } from './account.ts';
import type { Rewards } from './rewards.ts';
import type { SocketTransport } from './socket-transport.ts';
import type { Reach, Transport } from './transport.ts';
import { wordsOf } from './webhook-transport.ts';

const RETRY_MS = 5 * MINUTE;
/** The GM opening their page is the moment to find out that Twitch has stopped. */
const STALE_MS = 10 * MINUTE;

interface Parts {
  webhook: Transport;
  socket: SocketTransport;
  account: TwitchAccount;
  rewards: Rewards;
  boons: Pick<Boons, 'has'>;
  listener: ChatListener;
  settings: Current<Settings>;
  executor: Pick<Executor, 'wentOffAir'>;
}

/** Twitch with a sign-in: its events, and the checks that keep them coming. */
export class EventSubSource implements ChatSource {
  /** Checks and disconnections take turns, or a check could subscribe again behind a disconnection's back. */
  #busy: Promise<void> = Promise.resolve();

  constructor(private readonly parts: Parts) {}

  get wakeAt(): number | null {
    return earliest([this.#checkAt, this.parts.socket.wakeAt]);
  }

  hears(kind: TwitchGift['kind']): boolean {
    const { account, socket } = this.parts;
    const type = kind === 'bits' ? CHAT : NOTICES;
    if (!this.#types.includes(type)) return false;
    return (
      !!account.session && (account.signIn?.clientId ? socket.carries(type) : !!account.signIn?.posted?.includes(type))
    );
  }

  settle(now: number): void {
    this.parts.socket.settle(now);
    if ((this.#checkAt ?? Number.POSITIVE_INFINITY) <= now) void this.check();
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
    account.update({ checkedAt: Date.now(), checkAt: Date.now() + RETRY_MS });
    return this.#inTurn(() => this.#check().catch((error) => account.fail(EVENTS, error)));
  }

  receive(event: TwitchEvent, now: number): void {
    const { account, listener, rewards, executor } = this.parts;
    if (event.channelId !== account.signIn?.userId) return;
    if ('gift' in event && event.gift) listener.gifted(EVENTS, event.gift, now);
    if (event.kind === 'chat') listener.heard(EVENTS, event.message, now);
    if (event.kind === 'offline') executor.wentOffAir(`offline ${event.id}`, now);
    if (event.kind === 'redemption') rewards.redeemed(event.redemption, now);
    if (event.kind === 'revocation' && account.session) {
      account.update({ posted: [] });
      const why = event.reason.replaceAll('_', ' ');
      listener.health.set(EVENTS, 'failed', m('twitch.twitchStoppedSending', { why }));
      void this.check();
    }
  }

  async signedIn(signIn: TwitchSignIn): Promise<void> {
    const { account, socket } = this.parts;
    const { signIn: was } = account;
    if (was?.userId !== signIn.userId || was.clientId !== signIn.clientId) await this.disconnect();
    // Its subscriptions were made with the old tokens.
    await socket.close();
    account.replace(signIn);
    await this.check();
  }

  disconnect(): Promise<void> {
    return this.#inTurn(() => this.#disconnect());
  }

  get #checkAt(): number | null {
    const { signIn } = this.parts.account;
    return signIn?.tokens ? signIn.checkAt : null;
  }

  get #types(): string[] {
    const { listener, boons, rewards } = this.parts;
    const wanted = {
      [CHAT]: listener.allowance.allowsChat,
      [OFFLINE]: true,
      [REDEMPTION]: rewards.anyOn,
      [NOTICES]: boons.has('subs', 'raid'),
    };
    return Object.entries(wanted).flatMap(([type, on]) => (on ? type : []));
  }

  get #transport(): Transport {
    return this.parts.account.signIn?.clientId ? this.parts.socket : this.parts.webhook;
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
        () => this.#transport.close(session),
        () => revoke(session.app, account.signIn?.tokens?.user ?? ''),
      ];
      for (const step of steps) await step().catch(() => {});
    }
    account.replace(null);
    await this.parts.socket.close();
    rewards.forget();
    for (const source of [EVENTS, REPLIES]) listener.health.forget(source);
  }

  async #check(): Promise<void> {
    const { account, rewards, listener } = this.parts;
    const { session } = account;
    if (!session) return;
    const { login } = await session.validate();
    const { allowsChat } = listener.allowance;
    const subscribe = (): Promise<Reach> => this.#transport.subscribe(session, this.#types);
    // A new socket cannot wait for the rewards.
    if (this.#transport === this.parts.socket) await subscribe();
    await rewards.offerAll();
    const { state, detail, recheckMs, sends } = await subscribe();
    account.update({ login, checkAt: Date.now() + recheckMs, posted: sends ? this.#types : [] });
    if (state === 'ok' && !allowsChat) listener.health.set(EVENTS, 'idle', NO_ALLOWANCE);
    else listener.health.set(EVENTS, state, detail ?? m('twitch.connectedTo', { login }));
    await rewards.catchUp();
  }
}
