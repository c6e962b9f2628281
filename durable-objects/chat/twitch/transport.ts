import type { Text } from '../../../src/messages/text.ts';
import type { SourceHealth } from '../../../src/protocol/wire.ts';
import type { Session } from '../../../src/twitch/session.ts';

/** How events stand. Unless that is `ok`, the GM is told the `detail`. */
export interface Reach {
  state: SourceHealth['state'];
  detail?: Text;
  recheckMs: number;
  /** Twitch is posting them, or is about to. */
  sends?: true;
}

/** A way for Twitch's events to get here. */
export interface Transport {
  /** Has Twitch send these types of event. */
  subscribe(session: Session, types: string[]): Promise<Reach>;
  close(session: Session): Promise<void>;
}
