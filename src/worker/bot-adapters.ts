// How each chat bot says who spoke. None of them signs its request: the key in the URL is what is trusted.
import type { BotLine } from '../../durable-objects/operations/bots.ts';
import type { ChatRole } from '../chat/roles.ts';

export type BotAdapter = (query: URLSearchParams, headers: Headers) => BotLine;

const NIGHTBOT_ROLES: Record<string, ChatRole> = { owner: 'broadcaster', moderator: 'moderator' };

const nightbot: BotAdapter = (query, headers) => {
  // A timer sends no user, and so gets a viewer's rights.
  const user = new URLSearchParams(headers.get('Nightbot-User') ?? '');
  return {
    text: query.get('q') ?? '',
    chatter: {
      platform: user.get('provider')?.toLowerCase() ?? 'twitch',
      id: user.get('providerId') ?? '',
      login: user.get('name') ?? '',
      name: user.get('displayName') ?? '',
      role: NIGHTBOT_ROLES[user.get('userLevel') ?? ''] ?? 'viewer',
    },
  };
};

export const BOT_ADAPTERS: Map<string, BotAdapter> = new Map(Object.entries({ nightbot }));
