import { DurableObject } from 'cloudflare:workers';
import { Problem, parseJson } from '../src/protocol/schemas.ts';
import { Doorway } from './doorway.ts';
import type { Env } from './env.ts';
import { found } from './founding.ts';
import { OUTDATED, perform } from './operations/index.ts';
import { CALL_VERSION, type Call, type Result } from './operations/operation.ts';
import { formatOf, migrate } from './store/migrations.ts';
import { Store } from './store/store.ts';
import { Stream } from './stream.ts';

const RETRY_MS = 5000;

export const NO_STREAM = new Problem(404, 'unknown_stream', 'There is no such stream here. Check the link.');

/** The platform's side of one stream. It may lose its memory at any time. */
export class StreamObject extends DurableObject<Env> {
  #awake: { stream: Stream; doorway: Doorway } | undefined;

  get #parts(): { stream: Stream; doorway: Doorway } {
    if (!this.#awake) {
      const { storage } = this.ctx;
      if (formatOf(storage.sql) === 0) throw NO_STREAM;
      migrate(storage);
      if (!new Store(storage).read('identity')) throw NO_STREAM;
      const stream = new Stream(this.ctx, this.env);
      this.#awake = { stream, doorway: new Doorway(stream) };
    }
    return this.#awake;
  }

  async call(call: Call): Promise<Result> {
    try {
      if (call.v !== CALL_VERSION) throw OUTDATED;
      if (call.op !== 'create') return await perform(this.#parts.stream, call);
      const created = found(this.ctx.storage, call.params.id ?? '', call.origin, parseJson(call.body), Date.now());
      return { status: 201, json: JSON.stringify(created) };
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      return { status: error.status, json: JSON.stringify(error) };
    }
  }

  override async fetch(request: Request): Promise<Response> {
    try {
      return this.#parts.doorway.connect(request, Date.now());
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
      stream.aimAlarm();
    } catch (error) {
      if (error === NO_STREAM) return;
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
    if (formatOf(this.ctx.storage.sql) > 0) this.#parts.doorway.left(socket, Date.now());
  }
}
