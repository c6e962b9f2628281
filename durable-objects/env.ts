import { Host } from '../src/protocol/host.ts';
import type { TwitchEnv } from '../src/twitch/app.ts';
import type { DirectoryObject } from './directory-object.ts';

/** What a stream's object reads from its environment. */
export interface StreamEnv extends TwitchEnv {
  /** Set by `npm start -- --lan`. */
  LAN_ADDRESS?: string;
  /** These two are set on a local server. */
  HOST?: Fetcher;
  STARTED_AT?: number;
  DIRECTORY: DurableObjectNamespace<DirectoryObject>;
}

export function hostOf({ HOST }: StreamEnv): Host | undefined {
  return HOST && new Host(HOST);
}

export function directoryOf({ DIRECTORY }: StreamEnv): DurableObjectStub<DirectoryObject> {
  return DIRECTORY.getByName('directory');
}
