// Chat bots and buttons: callers that can only fetch a URL.
import { fitReply } from '../../src/chat/reply.ts';
import type { Chatter } from '../../src/chat/roles.ts';
import { SECOND } from '../../src/rules/core/limits.ts';
import type { StoredKey } from '../storage/store.ts';
import type { Stream } from '../stream.ts';
import type { Operations } from './endpoint.ts';

/** What a bot's adapter in the Worker made of its request. */
export interface BotLine {
  text: string;
  chatter: Chatter;
  messageId?: string | undefined;
  /** The bot cannot say who spoke, so they get a viewer's rights. */
  unvouched?: boolean;
  /** What the GM should know is wrong. */
  fault?: string;
  /** The channel that a verified request came from. */
  channel?: string;
}

export type BotCall = { bot: string } & (BotLine | { refused: string });

/** YouTube drops a longer chat message. */
const YOUTUBE_CHARACTERS = 200;
const DOUBLE_PRESS_MS = 2 * SECOND;

const lastPresses = new WeakMap<StoredKey, { at: number; reply: string; ok: boolean }>();

/** Any Fossabot channel can make a valid token, so a key holds to the first channel that uses it. */
function isOwnChannel(stream: Stream, key: StoredKey, channel: string): boolean {
  if (key.channel === undefined) stream.keys.save({ ...key, channel });
  return (key.channel ?? channel) === channel;
}

export const botOperations = {
  bot: {
    roles: ['bot'],
    shutOut: (stream) =>
      stream.health.set('A bot', 'failed', 'A bot is calling with a wrong or revoked key. Copy its text again.', true),
    run({ stream, body, now }, key) {
      const call = body as BotCall;
      const { health } = stream;
      const refused =
        'refused' in call
          ? call.refused
          : call.channel &&
            !isOwnChannel(stream, key, call.channel) &&
            'This key belongs to another channel. Make a new bot key on the GM page.';
      if (refused || 'refused' in call) {
        health.heard({
          at: now,
          source: call.bot,
          name: 'Someone',
          role: 'viewer',
          text: '',
          ok: false,
          code: 'not_allowed',
          reply: refused || '',
        });
        return { reply: fitReply(refused || '') };
      }
      const { bot, text, chatter, messageId, unvouched, fault } = call;
      health.forget('A bot');
      health.set(bot, fault ? 'failed' : 'ok', fault ?? 'Working.', true);
      const { answer, teaser } = stream.switchboard.hear(
        { source: bot, text, chatter, messageId, rights: unvouched ? 'viewer' : (key.rights ?? 'viewer') },
        now,
      );
      const held = stream.ledger.game.show === 'on' ? teaser : undefined;
      return { reply: fitReply(held ?? answer.reply, chatter.platform === 'youtube' ? YOUTUBE_CHARACTERS : undefined) };
    },
  },
  press: {
    roles: ['button'],
    run({ stream, now }, key) {
      const last = lastPresses.get(key);
      if (last && now - last.at < DOUBLE_PRESS_MS) return { ok: last.ok, reply: last.reply };
      const text = key.command ?? '';
      const { ok, reply, code } = stream.hearing.answer(
        { text, rights: 'rehearsal' },
        { name: key.name, gm: true, plays: [] },
        now,
      ).answer;
      lastPresses.set(key, { at: now, ok, reply });
      stream.health.heard({ at: now, source: 'Button', name: key.name, role: 'gm', text, ok, code, reply });
      return { ok, reply, code };
    },
  },
} satisfies Operations;
