import type { TwitchEnv } from '../src/twitch/app.ts';

/** What a stream's object reads from its environment. */
export interface StreamEnv extends TwitchEnv {
  /** Set by `npm start -- --lan`. */
  LAN_ADDRESS?: string;
}
