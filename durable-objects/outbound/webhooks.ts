// The addresses that the GM has given. They are secrets: no view and no export holds one.

import { type Locale, render, rendered } from '../../src/messages/render.ts';
import { m } from '../../src/messages/text.ts';
import type { Reply } from '../../src/protocol/answers.ts';
import { Problem } from '../../src/protocol/schemas.ts';
import type { WebhookView } from '../../src/protocol/wire.ts';
import type { Background } from '../platform/background.ts';
import { randomHex } from '../platform/random.ts';
import type { Current, Document } from '../storage/document.ts';
import type { OutboundEvent, Webhook } from '../storage/documents.ts';
import type { Destination } from './event-queue.ts';
import { ENDED } from './events.ts';
import { type Attempt, attempt, newSecret } from './webhook-requests.ts';

const MOST_WEBHOOKS = 8;
/** A test must be answered before the page gives up on it. Standard Webhooks asks for 15 seconds. */
const PATIENCE_MS = { test: 6000, delivery: 15_000 };
const POSTED = ['coin', 'death', 'revived', ENDED];

/** Even a host's first label can be a secret. */
export function maskOf({ url }: Webhook): string {
  const { hostname } = new URL(url);
  const labels = /^[\d.]+$/.test(hostname) ? [hostname] : hostname.split('.');
  return `${labels.length > 2 ? '…' : ''}${labels.slice(-2).join('.')}/…`;
}

/** A coin and the death that it brings are one sentence. */
function forDiscord(events: OutboundEvent[]): OutboundEvent[] {
  const posted = events.filter(({ type, kept = true }) => kept && POSTED.includes(type));
  return posted.filter(({ text }, i) => posted.findIndex((other) => other.text === text) === i);
}

export class Webhooks {
  constructor(
    private readonly stored: Document<Webhook[]>,
    private readonly settings: Current<Locale>,
    private readonly background: Background,
  ) {}

  get destinations(): Destination[] {
    return this.stored.value
      .filter(({ stopped }) => !stopped)
      .map((webhook) => ({
        id: webhook.id,
        wanted: (events) => (webhook.kind === 'discord' ? forDiscord(events) : events),
        send: async (event) => {
          const { ok, retryMs } = await this.#send(webhook, event, PATIENCE_MS.delivery);
          if (!ok && retryMs === undefined) this.background.run(() => this.#lose(webhook.id, 1));
          return retryMs;
        },
        lost: (count) => this.#lose(webhook.id, count),
      }));
  }

  views(waitingFor: (id: string) => number): WebhookView[] {
    return this.stored.value.map((webhook) => {
      const { id, kind, health, lost = 0 } = webhook;
      return {
        id,
        kind,
        health: rendered(health, this.settings.value),
        lost,
        masked: maskOf(webhook),
        waiting: waitingFor(id),
      };
    });
  }

  add(kind: Webhook['kind'], url: string, by: string): Webhook {
    const all = this.stored.value;
    if (all.length >= MOST_WEBHOOKS)
      throw new Problem(400, 'over_limit', m('server.limitAddresses', { most: MOST_WEBHOOKS }));
    if (all.some((other) => other.url === url && other.kind === kind))
      throw new Problem(400, 'bad_request', m('server.perilAlreadySends'));
    const webhook = { id: randomHex(6), kind, url, secret: newSecret(), by, health: null };
    this.stored.set([...all, webhook]);
    return webhook;
  }

  remove(id: string): void {
    const gone = this.#require(id);
    this.stored.set(this.stored.value.filter((webhook) => webhook !== gone));
  }

  /** Whoever held a leaked link may have added an address of their own. Gives those that go. */
  keepOnlyThoseBy(keyId: string): Webhook[] {
    const all = this.stored.value;
    this.stored.set(all.filter(({ by }) => by === keyId));
    return all.filter(({ by }) => by !== keyId);
  }

  async test(id: string): Promise<Reply> {
    const event = {
      id: `msg_test_${randomHex(8)}`,
      type: 'test',
      text: render(m('server.thisTestFrom'), this.settings.value),
      timestamp: new Date().toISOString(),
    };
    const { ok, detail } = await this.#send(this.#require(id), event, PATIENCE_MS.test);
    if (ok) this.background.run(() => this.#update(id, { lost: 0 }));
    return ok ? { ok, reply: m('server.theTestArrived') } : { ok, code: 'not_delivered', reply: detail };
  }

  async #send(webhook: Webhook, event: OutboundEvent, patienceMs: number): Promise<Attempt> {
    const result = await attempt(webhook, event, patienceMs);
    const health = { ok: result.ok, detail: result.detail, at: Date.now() };
    // The stream may have been deleted meanwhile.
    this.background.run(() => this.#update(webhook.id, { health, stopped: result.gone }));
    return result;
  }

  #lose(id: string, count: number): void {
    this.#update(id, { lost: (this.stored.value.find((one) => one.id === id)?.lost ?? 0) + count });
  }

  #update(id: string, changes: Partial<Webhook>): void {
    this.stored.set(this.stored.value.map((one) => (one.id === id ? { ...one, ...changes } : one)));
  }

  #require(id: string): Webhook {
    const webhook = this.stored.value.find((one) => one.id === id);
    if (!webhook) throw new Problem(404, 'not_found', m('server.noSuchAddress'));
    return webhook;
  }
}
