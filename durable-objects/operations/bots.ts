import { fitReply } from '../../src/chat/reply.ts';
import type { Chatter } from '../../src/chat/roles.ts';
import type { Operations } from './operation.ts';

/** What a bot's adapter in the Worker made of its request. */
export interface BotLine {
  text: string;
  chatter: Chatter;
  messageId?: string;
}

/** YouTube drops a longer chat message. */
const YOUTUBE_CHARACTERS = 200;

export const botOperations = {
  bot: {
    roles: ['bot'],
    run({ stream, body, now }, key) {
      const { text, chatter, messageId } = body as BotLine;
      const id = messageId && `${chatter.platform} ${messageId}`;
      const { answer, teaser } = stream.hearing.hear(
        { text, chatter, id: id || undefined, rights: key.rights ?? 'viewer' },
        now,
      );
      stream.reach('chat', now);
      const held = stream.ledger.game.show === 'on' ? teaser : undefined;
      return { reply: fitReply(held ?? answer.reply, chatter.platform === 'youtube' ? YOUTUBE_CHARACTERS : undefined) };
    },
  },
} satisfies Operations;
