// What Peril needs of a chat service that it connects to by itself. A bot calls Peril instead, and needs none of this.

import type { Chatter } from '../../src/chat/roles.ts';
import { m } from '../../src/messages/text.ts';
import type { Settings } from '../../src/protocol/settings.ts';
import type { TwitchGift } from '../../src/twitch/gifts.ts';
import type { FreeDay } from '../access/free-day.ts';
import type { Scheduled } from '../platform/alarm.ts';
import type { Background } from '../platform/background.ts';
import type { Health } from './health.ts';

export const NO_ALLOWANCE = m('chat.notListeningUntil');

/** Evictions and deploys close a socket without a word, so the alarm looks in this often. */
export const LOOK_IN_EVERY_MS = 30_000;

export interface ChatMessage {
  id: string;
  text: string;
  chatter: Chatter;
}

/** What a source is given: somewhere to bring its lines, and to report its health. */
export interface ChatListener {
  /** Any line at all, which may be mere chatter. `source` is its name on the GM page. */
  heard(source: string, message: ChatMessage, now: number): void;
  gifted(source: string, gift: TwitchGift, now: number): void;
  health: Pick<Health, 'set' | 'forget' | 'hasFailed'>;
  allowance: Pick<FreeDay, 'allowsChat' | 'spend'>;
  background: Background;
}

export interface ChatSource extends Scheduled {
  /** Whether such a gift, made now, would reach Peril. */
  hears(kind: TwitchGift['kind']): boolean;
  /** Proves the connection now, as the GM has asked. */
  check(now: number): Promise<void>;
  settingsChanged(was: Settings, now: number): void;
  allowanceChanged(now: number): void;
  /** Lets go of the service for good. */
  disconnect(): Promise<void>;
}
