import { DurableObject } from 'cloudflare:workers';
import type { Chatter } from '../src/chat/roles.ts';
import { attempt, NO_STREAM, type Result } from '../src/protocol/http.ts';
import type { NewStream } from '../src/protocol/schemas.ts';
import type { Answer, Created } from '../src/protocol/wire.ts';
import type { TwitchEvent } from '../src/twitch/eventsub.ts';
import { streamApi } from './api/index.ts';
import type { BotCall } from './chat/bots.ts';
import type { Listing } from './directory-object.ts';
import type { StreamEnv } from './env.ts';
import { indexLog } from './history/indexer.ts';
import type { DayCount } from './platform/day-count.ts';
import { formatOf, migrate } from './storage/migrations.ts';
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

/** The platform's side of one stream. It may lose its memory at any time. */
export class StreamObject extends DurableObject<StreamEnv> {
  #awake: Parts | undefined;

  /** Undefined if this object holds no stream. */
  get #found(): Parts | undefined {
    const { storage } = this.ctx;
    if (this.#awake || formatOf(storage.sql) === 0) return this.#awake;
    const upgraded = migrate(storage);
    const store = new Store(storage);
    if (!store.read('identity')) return undefined;
    if (!store.read('factsFiled'))
      store.transaction(() => [
        ...indexLog(store, store.snapshot.shows, store.read('indexed') && store.episodes.all()),
      ]);
    this.#awake = wire(this.ctx, this.env, store, () => this.#wipe());
    if (upgraded) this.#awake.alarm.restart(Date.now());
    return this.#awake;
  }

  /** Each call from the platform comes through here once, and is counted. */
  #called(): Parts | undefined {
    const parts = this.#found;
    parts?.freeDay.spend(1, Date.now());
    return parts;
  }

  get #parts(): Parts {
    const parts = this.#called();
    if (!parts) throw NO_STREAM;
    return parts;
  }

  /** The stream's own routes, and a file of any length to import. */
  override fetch(request: Request): Response | Promise<Response> {
    const parts = this.#called();
    if (parts) return streamApi.fetch(request, parts);
    const { pathname } = new URL(request.url);
    if (!pathname.startsWith(IMPORT_PATH)) return Response.json(NO_STREAM, { status: NO_STREAM.status });
    return attempt(async () => {
      const created = await importStream(this.ctx.storage, pathname.slice(IMPORT_PATH.length), request);
      this.#parts.alarm.restart(Date.now());
      return created;
    }).then((result) => Response.json(result));
  }

  create(id: string, origin: string, wanted: NewStream): Promise<Result<Created>> {
    return attempt(() => createStream(this.ctx.storage, id, origin, wanted, Date.now()));
  }

  summary(): Promise<Result<Summary>> {
    return attempt(() => summaryOf(this.#parts));
  }

  /** Sets the alarm afresh. Null if this object holds no stream. */
  rescan(): Summary | null {
    const parts = this.#found;
    parts?.alarm.restart(Date.now());
    return parts ? summaryOf(parts) : null;
  }

  /** A new GM key. The Worker has checked the setup key. */
  recover(origin: string): Promise<Result<{ key: string; link: string }>> {
    return attempt(() => {
      const { keys, identity, shutOut } = this.#parts;
      const { secret, revoked } = keys.recover(Date.now());
      shutOut(revoked ? [revoked] : []);
      return { key: secret, link: gmLink(origin, identity.value.id, secret) };
    });
  }

  answerBot(key: string, call: BotCall): Promise<Result<string>> {
    return attempt(() => this.#parts.bots.reply(key, call, Date.now()));
  }

  needsRights(secret: string, text: string, chatter: Chatter): Promise<Result<boolean>> {
    return attempt(() => {
      const { keys, commands } = this.#parts;
      return commands.needsRights(text, chatter, keys.admit(secret, ['bot'], Date.now()).rights ?? 'viewer');
    });
  }

  pressButton(secret: string): Promise<Result<Answer>> {
    return attempt(() => {
      const { keys, alarm, buttons } = this.#parts;
      const now = Date.now();
      const key = keys.admit(secret, ['button'], now);
      alarm.settle(now);
      return buttons.press(key, now);
    });
  }

  /** Gives the address that the sign-in began at. */
  finishSignIn(state: string, code: string | undefined, address: string): Promise<Result<string>> {
    return attempt(() => {
      const { strangers, twitch } = this.#parts;
      strangers.admit('read', address, Date.now());
      return twitch.finishSignIn(state, code, Date.now());
    });
  }

  /** The Worker has checked Twitch's signature. */
  takeTwitchEvent(event: TwitchEvent): void {
    const now = Date.now();
    const parts = this.#called();
    parts?.alarm.settle(now);
    parts?.twitch.receive(event, now);
  }

  /** Lines that the Worker dropped by itself. */
  countChatter(lines: number): void {
    this.#called()?.freeDay.spend(lines, Date.now());
  }

  planChanged(count: DayCount): void {
    this.#called()?.freeDay.learn(count, Date.now());
  }

  override async alarm(): Promise<void> {
    try {
      const parts = this.#called();
      // With no stream, this is an import that never finished.
      await (parts ? parts.alarm.restart(Date.now()) : this.#wipe());
    } catch (error) {
      // The platform gives up on an alarm that throws six times, and a dying clock must not be left hanging.
      console.error('The alarm failed, and will be tried again', error);
      await this.ctx.storage.setAlarm(Date.now() + RETRY_MS);
    }
  }

  override webSocketMessage(socket: WebSocket, message: string | ArrayBuffer): void {
    this.#called()?.socketHandler.receive(socket, message, Date.now());
  }

  override webSocketClose(socket: WebSocket): void {
    // At this compatibility date the close handshake is ours to finish.
    socket.close();
    this.#called()?.socketHandler.left(socket);
  }

  async #wipe(): Promise<void> {
    await this.ctx.storage.deleteAlarm();
    await this.ctx.storage.deleteAll();
    this.#awake = undefined;
  }
}
