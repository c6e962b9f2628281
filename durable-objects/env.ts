import { Host } from '../src/protocol/host.ts';
import type { TwitchEnv } from '../src/twitch/app.ts';
import type { DirectoryObject } from './directory-object.ts';

/** What a stream's object reads from its environment. */
export interface StreamEnv extends TwitchEnv {
  /** Set while a local server lets its network in. */
  LAN_ADDRESS?: string;
  /** These three are set on a local server. */
  HOST?: Fetcher;
  HOST_KEY?: string;
  STARTED_AT?: number;
  DIRECTORY: DurableObjectNamespace<DirectoryObject>;
}

export function hostOf({ HOST, HOST_KEY = '' }: StreamEnv): Host | undefined {
  return HOST && new Host(HOST, HOST_KEY);
}

export function directoryOf({ DIRECTORY }: StreamEnv): DurableObjectStub<DirectoryObject> {
  return DIRECTORY.getByName('directory');
}
