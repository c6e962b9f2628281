import { DurableObject } from 'cloudflare:workers';
import type { Chatter } from '../src/chat/roles.ts';
import { ENGLISH } from '../src/messages/render.ts';
import { attempt, NO_STREAM, type Result } from '../src/protocol/http.ts';
import type { NewStream } from '../src/protocol/schemas.ts';
import type { Answer, Created, KeyRole } from '../src/protocol/wire.ts';
import type { TwitchEvent } from '../src/twitch/eventsub.ts';
import { streamApi } from './api/index.ts';
import type { BotCall } from './chat/bots.ts';
import type { Listing } from './directory-object.ts';
import type { StreamEnv } from './env.ts';
import { indexLog } from './history/indexer.ts';
import type { DayCount } from './platform/day-count.ts';
import { formatOf, MIGRATIONS, migrate } from './storage/migrations.ts';
import type { StoredKey } from './storage/records.ts';
import { Store } from './storage/store.ts';
import { createStream, gmLink } from './transfer/create.ts';
import { importStream } from './transfer/import.ts';
import { type Parts, wire } from './wiring.ts';

const RETRY_MS = 5000;

/** Where the Worker posts a file to import, with the new stream's id after it. No outside request is passed to it. */
export const IMPORT_PATH = '/import/';

export type Summary = Listing & { ruleset: string };

function summaryOf({ identity: { value }, settings, ledger }: Parts): Summary {
  return { id: value.id, createdAt: value.createdAt, name: settings.value.name, ruleset: ledger.game.table.ruleset };
}

function noStream(): never {
  throw NO_STREAM;
}

/** Only a caller who is let in can make the object settle anything. */
function admitted({ keys, alarm }: Parts, secret: string, role: KeyRole, now: number): StoredKey {
  const key = keys.admit(secret, [role], now);
  alarm.settle(now);
  return key;
}

/** The platform's side of one stream. It may lose its memory at any time. */
export class StreamObject extends DurableObject<StreamEnv> {
  #awake: Parts | undefined;

  /** Undefined if this object holds no stream. */
  get #found(): Parts | undefined {
    const { storage } = this.ctx;
    if (this.#awake) return this.#awake;
    const format = formatOf(storage.sql);
    if (format === 0) return undefined;
    const upgraded = format !== MIGRATIONS.length && migrate(storage);
    const store = new Store(storage);
    const { identity, indexed, factsFiled } = store.documents;
    if (!identity.value.id) return undefined;
    if (!factsFiled.value)
      store.transaction(() => [
        ...indexLog(store, store.snapshot.shows, indexed.value ? store.episodes.all() : undefined),
      ]);
    this.#awake = wire(this.ctx, this.env, store, () => this.#wipe());
    if (upgraded) this.#awake.alarm.restart(Date.now());
    return this.#awake;
  }

  /** Every call from the platform comes through here: it is counted, and afterwards the alarm is aimed. */
  async #enter<T>(
    work: (parts: Parts, now: number) => T | Promise<T>,
    otherwise: () => T | Promise<T> = noStream,
  ): Promise<T> {
    const parts = this.#found;
    if (!parts) return otherwise();
    try {
      parts.freeDay.spend(1, Date.now());
      return await work(parts, Date.now());
    } finally {
      parts.alarm.aim();
    }
  }

  #call<T>(work: (parts: Parts, now: number) => T | Promise<T>): Promise<Result<T>> {
    return attempt(
      () => this.#enter(work),
      () => this.#awake && { language: this.#awake.settings.value.language },
    );
  }

  /** For news that needs no answer, and means nothing if there is no stream. */
  #notify(work: (parts: Parts, now: number) => void): Promise<void> {
    return this.#enter(work, () => {});
  }

  /** The stream's own routes, and a file of any length to import. */
  override fetch(request: Request): Promise<Response> {
    return this.#enter(
      (parts) => streamApi.fetch(request, parts),
      () => this.#import(request),
    );
  }

  create(id: string, origin: string, wanted: NewStream): Promise<Result<Created>> {
    return attempt(() => createStream(this.ctx.storage, id, origin, wanted, Date.now()));
  }

  summary(): Promise<Result<Summary>> {
    return this.#call(summaryOf);
  }

  /** Sets the alarm afresh. Null if this object holds no stream. */
  rescan(): Promise<Summary | null> {
    return this.#enter<Summary | null>(
      (parts, now) => {
        parts.alarm.restart(now);
        return summaryOf(parts);
      },
      () => null,
    );
  }

  /** A new GM key. The Worker has checked the setup key. */
  recover(origin: string): Promise<Result<{ key: string; link: string }>> {
    return this.#call(({ keys, identity, settings }, now) => {
      const key = keys.recover(now, settings.value);
      return { key, link: gmLink(origin, identity.value.id, key) };
    });
  }

  answerBot(secret: string, call: BotCall): Promise<Result<string>> {
    return this.#call((parts, now) => parts.bots.reply(admitted(parts, secret, 'bot', now), call, now));
  }

  needsRights(secret: string, text: string, chatter: Chatter): Promise<Result<boolean>> {
    return this.#call(({ keys, commands }, now) =>
      commands.needsRights(text, chatter, keys.admit(secret, ['bot'], now).rights ?? 'viewer'),
    );
  }

  pressButton(secret: string): Promise<Result<Answer>> {
    return this.#call((parts, now) => parts.buttons.press(admitted(parts, secret, 'button', now), now));
  }

  /** Gives the address that the sign-in began at. */
  finishSignIn(state: string, code: string | undefined, address: string): Promise<Result<string>> {
    return this.#call(({ strangers, signIn }, now) => {
      strangers.admit('read', address, now);
      return signIn.finishRedirect(state, code, now);
    });
  }

  /** The Worker has checked Twitch's signature. */
  takeTwitchEvent(event: TwitchEvent): Promise<void> {
    return this.#notify(({ alarm, twitch }, now) => {
      alarm.settle(now);
      twitch.receive(event, now);
    });
  }

  /** Lines that the Worker dropped by itself. */
  countChatter(lines: number): Promise<void> {
    return this.#notify(({ freeDay }, now) => freeDay.spend(lines, now));
  }

  planChanged(count: DayCount): Promise<void> {
    return this.#notify(({ freeDay }, now) => freeDay.learn(count, now));
  }

  override async alarm(): Promise<void> {
    try {
      // With no stream, this is an import that never finished.
      await this.#enter(
        ({ alarm }, now) => alarm.restart(now),
        () => this.#wipe(),
      );
    } catch (error) {
      // The platform gives up on an alarm that throws six times, and a dying clock must not be left hanging.
      console.error('The alarm failed, and will be tried again', error);
      await this.ctx.storage.setAlarm(Date.now() + RETRY_MS);
    }
  }

  override webSocketMessage(socket: WebSocket, message: string | ArrayBuffer): Promise<void> {
    return this.#notify(({ socketHandler }, now) => socketHandler.receive(socket, message, now));
  }

  override webSocketClose(socket: WebSocket): Promise<void> {
    // At this compatibility date the close handshake is ours to finish.
    socket.close();
    return this.#notify(({ socketHandler }) => socketHandler.left(socket));
  }

  async #import(request: Request): Promise<Response> {
    const { pathname } = new URL(request.url);
    if (!pathname.startsWith(IMPORT_PATH))
      return Response.json(NO_STREAM.answerIn(ENGLISH), { status: NO_STREAM.status });
    const result = await attempt(() => importStream(this.ctx.storage, pathname.slice(IMPORT_PATH.length), request));
    await this.rescan();
    return Response.json(result);
  }

  async #wipe(): Promise<void> {
    await this.ctx.storage.deleteAlarm();
    await this.ctx.storage.deleteAll();
    this.#awake = undefined;
  }
}
