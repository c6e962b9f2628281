import type { DirectoryObject } from './directory-object.ts';
import type { StreamObject } from './stream-object.ts';

export interface Env {
  STREAMS: DurableObjectNamespace<StreamObject>;
  DIRECTORY: DurableObjectNamespace<DirectoryObject>;
  SETUP_KEY?: string;
  /** Set by `npm start -- --lan`. */
  LAN_ADDRESS?: string;
}
