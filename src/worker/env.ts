import type { StreamEnv } from '../../durable-objects/env.ts';
import type { StreamObject } from '../../durable-objects/stream-object.ts';
import type { Speaking } from '../protocol/http.ts';

export interface Env extends StreamEnv {
  STREAMS: DurableObjectNamespace<StreamObject>;
  SETUP_KEY?: string;
  FOSSABOT_API_URL?: string;
}

export type App = { Bindings: Env } & Speaking;
