import { m } from '../../../src/messages/text.ts';
import { hashOf } from '../../../src/protocol/proof.ts';
import type { Settings } from '../../../src/protocol/settings.ts';
import { HOUR, MINUTE } from '../../../src/rules/core/model/limits.ts';
import { CHAT, webhookSecret } from '../../../src/twitch/eventsub.ts';
import type { Session } from '../../../src/twitch/session.ts';
import { repair } from '../../../src/twitch/subscriptions.ts';
import type { Current } from '../../storage/document.ts';
import type { TwitchAccount } from './account.ts';
import type { Reach, Transport } from './transport.ts';

export function wordsOf({ prefix, shortForms }: Settings): string {
  return [prefix, ...Object.values(shortForms)].filter(Boolean).join(' ');
}

/** Twitch posts to the Worker. That needs an https address, and an application with a secret. */
export class WebhookTransport implements Transport {
  readonly #path: string;

  constructor(
    private readonly streamId: string,
    private readonly account: Pick<TwitchAccount, 'signIn'>,
    private readonly settings: Current<Settings>,
  ) {
    this.#path = `/twitch/eventsub/${streamId}`;
  }

  async subscribe(session: Session, types: string[]): Promise<Reach> {
    const origin = this.account.signIn?.origin ?? '';
    const secret = webhookSecret(session.app, this.streamId);
    const callback = `${origin}${this.#path}?k=${hashOf(secret).slice(0, 8)}`;
    // The callback carries the stream's command words, so that the Worker can drop all other chat by itself.
    const words = new URLSearchParams({ w: wordsOf(this.settings.value) });
    const wanted = types.map((type) => ({ type, callback: type === CHAT ? `${callback}&${words}` : callback }));
    const state = await repair(session, this.#path, wanted, secret).catch((error) => {
      if (error.status !== 400 || origin.startsWith('https:')) throw error;
      return 'local' as const;
    });
    const reaches: Record<typeof state, Reach> = {
      live: { state: 'ok', recheckMs: HOUR, sends: true },
      pending: { state: 'idle', detail: m('twitch.waitingTwitchConfirm'), recheckMs: 15_000, sends: true },
      local: { state: 'idle', detail: m('twitch.twitchSendsEvents'), recheckMs: HOUR },
      unreachable: { state: 'failed', detail: m('twitch.twitchCannotReach', { origin }), recheckMs: 15 * MINUTE },
    };
    return reaches[state];
  }

  async close(session: Session): Promise<void> {
    await repair(session, this.#path, [], '');
  }
}
