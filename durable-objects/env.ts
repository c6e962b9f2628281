import type { TwitchEnv } from '../src/twitch/app.ts';
import type { DirectoryObject } from './directory-object.ts';
import type { StreamObject } from './stream-object.ts';

export interface Env extends TwitchEnv {
  FOSSABOT_API_URL?: string;
  STREAMS: DurableObjectNamespace<StreamObject>;
  DIRECTORY: DurableObjectNamespace<DirectoryObject>;
  SETUP_KEY?: string;
  /** Set by `npm start -- --lan`. */
  LAN_ADDRESS?: string;
}
