import { DurableObject } from 'cloudflare:workers';
import { Problem, parseJson } from '../src/protocol/schemas.ts';
import { CALL_VERSION, type Call, type Result } from './api/endpoint.ts';
import { OUTDATED, perform } from './api/index.ts';
import { bearerOf, SocketHandler } from './delivery/socket-handler.ts';
import type { Env } from './env.ts';
import { found } from './storage/create.ts';
import { exportStream } from './storage/export.ts';
import { importStream } from './storage/import.ts';
import { formatOf, migrate } from './storage/migrations.ts';
import { Store } from './storage/store.ts';
import { Stream } from './stream.ts';

const RETRY_MS = 5000;

export const NO_STREAM = new Problem(404, 'unknown_stream', 'There is no such stream here. Check the link.');

/** The platform's side of one stream. It may lose its memory at any time. */
export class StreamObject extends DurableObject<Env> {
  #awake: { stream: Stream; doorway: SocketHandler } | undefined;

  get #parts(): { stream: Stream; doorway: SocketHandler } {
    if (!this.#awake) {
      const { storage } = this.ctx;
      if (formatOf(storage.sql) === 0) throw NO_STREAM;
      migrate(storage);
      if (!new Store(storage).read('identity')) throw NO_STREAM;
      const stream = new Stream(this.ctx, this.env);
      this.#awake = { stream, doorway: new SocketHandler(stream) };
    }
    return this.#awake;
  }

  async call(call: Call): Promise<Result> {
    try {
      if (call.v !== CALL_VERSION) throw OUTDATED;
      if (call.op === 'create') {
        const created = found(this.ctx.storage, call.params.id ?? '', call.origin, parseJson(call.body), Date.now());
        return { status: 201, json: JSON.stringify(created) };
      }
      const result = await perform(this.#parts.stream, call);
      if (call.op === 'delete') await this.#wipe();
      return result;
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      return { status: error.status, json: JSON.stringify(error) };
    }
  }

  /** What a call cannot carry: a socket, or a file of any length. */
  override async fetch(request: Request): Promise<Response> {
    const { pathname } = new URL(request.url);
    const now = Date.now();
    try {
      if (request.method === 'POST') {
        const created = await importStream(this.ctx.storage, pathname.slice(1), request);
        this.#parts.stream.aimAlarm();
        return Response.json(created, { status: 201 });
      }
      const { stream, doorway } = this.#parts;
      if (!pathname.endsWith('/export')) return doorway.connect(request, now);
      stream.keys.admit(bearerOf(request), ['gm'], now);
      stream.settle(now);
      return exportStream(stream, now);
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      return Response.json(error, { status: error.status });
    }
  }

  override async alarm(): Promise<void> {
    try {
      const { stream } = this.#parts;
      stream.alarm.fired();
      stream.settle(Date.now());
      // Not awaited: a slow Twitch must not hold up the next alarm, which may be a coin.
      if ((stream.twitch.wakeAt ?? Number.POSITIVE_INFINITY) <= Date.now()) void stream.twitch.check();
      stream.aimAlarm();
    } catch (error) {
      // An import that never finished.
      if (error === NO_STREAM) return this.#wipe();
      // The platform gives up on an alarm that throws six times, and a dying clock must not be left hanging.
      console.error('The alarm failed, and will be tried again', error);
      await this.ctx.storage.setAlarm(Date.now() + RETRY_MS);
    }
  }

  override webSocketMessage(socket: WebSocket, message: string | ArrayBuffer): void {
    this.#parts.doorway.receive(socket, message, Date.now());
  }

  override webSocketClose(socket: WebSocket): void {
    // At this compatibility date the close handshake is ours to finish.
    socket.close();
    if (this.#awake || formatOf(this.ctx.storage.sql) > 0) this.#parts.doorway.left(socket, Date.now());
  }

  async #wipe(): Promise<void> {
    this.#awake?.stream.close();
    await this.ctx.storage.deleteAlarm();
    await this.ctx.storage.deleteAll();
    this.#awake = undefined;
  }
}
