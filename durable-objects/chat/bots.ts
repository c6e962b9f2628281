import { fitReply } from '../../src/chat/reply.ts';
import type { Chatter } from '../../src/chat/roles.ts';
import { type Locale, render } from '../../src/messages/render.ts';
import { m, type Text } from '../../src/messages/text.ts';
import type { Keys } from '../access/keys.ts';
import type { Current } from '../storage/document.ts';
import type { StoredKey } from '../storage/records.ts';
import type { Health } from './health.ts';
import type { ChatIntake } from './intake.ts';

/** What a bot's adapter in the Worker made of its request. */
export interface BotLine {
  text: string;
  chatter: Chatter;
  messageId?: string | undefined;
  /** The bot cannot say who spoke, so they get a viewer's rights. */
  unvouched?: boolean;
  /** The bot's check was not tried, so this line says nothing of whether it works. */
  unchecked?: boolean;
  /** What the GM should know is wrong. */
  fault?: Text;
  /** The channel that a verified request came from. */
  channel?: string;
}

export type BotCall = { bot: string } & (BotLine | { refused: Text });

/** YouTube drops a longer chat message. */
const YOUTUBE_CHARACTERS = 200;

interface Parts {
  keys: Pick<Keys, 'save'>;
  intake: ChatIntake;
  health: Health;
  settings: Current<Locale>;
}

/** Chat bots, which fetch a URL for each line and must have their reply at once. */
export class Bots {
  constructor(private readonly parts: Parts) {}

  reply(key: StoredKey, call: BotCall, now: number): string {
    const { intake, health } = this.parts;
    if ('refused' in call) return this.#refuse(call.bot, call.refused, now);
    const { bot, text, chatter, messageId, unvouched, unchecked, fault, channel } = call;
    if (channel && !this.#isOwnChannel(key, channel)) return this.#refuse(bot, m('chat.botOfOtherChannel'), now);
    if (!unchecked || !health.hasFailed(bot)) health.botCalled(bot, key.id, fault);
    const rights = unvouched ? 'viewer' : (key.rights ?? 'viewer');
    const reply = intake.fromBot({ source: bot, text, chatter, messageId, rights }, now);
    return fitReply(reply, this.parts.settings.value, chatter.platform === 'youtube' ? YOUTUBE_CHARACTERS : undefined);
  }

  #refuse(source: string, why: Text, at: number): string {
    const reply = render(why, this.parts.settings.value);
    const line = {
      at,
      source,
      name: render(m('chat.someone'), this.parts.settings.value),
      role: 'viewer',
      text: '',
    } as const;
    this.parts.health.heard({ ...line, ok: false, code: 'not_allowed', reply });
    return fitReply(reply, this.parts.settings.value);
  }

  /** Any Fossabot channel can make a valid token, so a key holds to the first channel that uses it. */
  #isOwnChannel(key: StoredKey, channel: string): boolean {
    if (key.channel === undefined) this.parts.keys.save({ ...key, channel });
    return (key.channel ?? channel) === channel;
  }
}
