// The built Peril inside a meter that counts what Cloudflare would bill, and can evict an object on demand.
import peril, { DirectoryObject as Directory, StreamObject as Stream } from '../../dist/worker/index.js';

const meter = { workerRequests: 0, objectRequests: 0, alarms: 0, rowsWritten: 0, rowsRead: 0 };

function wrap(owner, name, count) {
  const original = owner[name].bind(owner);
  owner[name] = (...args) => {
    const result = original(...args);
    count(result);
    return result;
  };
}

export class StreamObject extends Stream {
  cursors = [];

  constructor(state, env) {
    super(state, env);
    wrap(state.storage.sql, 'exec', (cursor) => this.cursors.push(cursor));
    for (const name of ['setAlarm', 'deleteAlarm']) wrap(state.storage, name, () => meter.rowsWritten++);
  }

  summary() {
    meter.objectRequests++;
    return super.summary();
  }

  fetch(request) {
    meter.objectRequests++;
    return super.fetch(request);
  }

  alarm() {
    meter.objectRequests++;
    meter.alarms++;
    return super.alarm();
  }

  evict() {
    this.ctx.abort('Evicted by the benchmark');
  }

  /** A cursor can be read only inside its own object. */
  tally() {
    for (const { rowsWritten, rowsRead } of this.cursors.splice(0)) {
      meter.rowsWritten += rowsWritten;
      meter.rowsRead += rowsRead;
    }
    return meter;
  }
}

export class DirectoryObject extends Directory {
  has(id) {
    meter.objectRequests++;
    return super.has(id);
  }
}

export default {
  async fetch(request, env, context) {
    const [, , tool, id] = new URL(request.url).pathname.split('/');
    if (tool === 'meter') return Response.json(await env.STREAMS.getByName(id).tally());
    if (tool === 'evict')
      return Response.json(
        await env.STREAMS.getByName(id)
          .evict()
          .catch(() => ({})),
      );
    meter.workerRequests++;
    return peril.fetch(request, env, context);
  },
};
