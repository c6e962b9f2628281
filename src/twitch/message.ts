import type { ChatRole, Chatter } from '../chat/roles.ts';

/** A line of Twitch chat, however it arrived. */
export interface ChatMessage {
  id: string;
  text: string;
  chatter: Chatter;
}

/** A lead moderator has a badge of their own and no moderator flag. */
export function roleOf(userId: string, channelId: string, badges: readonly string[]): ChatRole {
  if (userId !== '' && userId === channelId) return 'broadcaster';
  return badges.includes('moderator') || badges.includes('lead_moderator') ? 'moderator' : 'viewer';
}
