// How each chat bot says who spoke. Only Fossabot can prove it: for the others, the key in the URL is what is trusted.

import type { BotLine } from '../../durable-objects/chat/bots.ts';
import type { ChatRole } from '../chat/roles.ts';
import type { BotAdapter } from './bot-adapter.ts';
import { fossabot } from './fossabot.ts';

/** A bot sends a variable that it cannot fill as it stands. Taken for an id, that would make everyone one person. */
function filled(query: URLSearchParams, name: string): string {
  const value = query.get(name)?.slice(0, 200) ?? '';
  return /[$%{<]|^(0|unknown|undefined|null)$/i.test(value) ? '' : value;
}

function textOf(query: URLSearchParams, ...blanks: string[]): string {
  const text = query.get('q') ?? '';
  return blanks.includes(text.trim()) ? '' : text;
}

function lineOf(query: URLSearchParams, role: ChatRole, ...blanks: string[]): BotLine {
  const user = filled(query, 'user');
  const platform = filled(query, 'platform').toLowerCase() || 'twitch';
  return {
    text: textOf(query, ...blanks),
    chatter: { platform, id: filled(query, 'id'), login: user, name: user, role },
  };
}

function roleBy(query: URLSearchParams, ownerId: string | null): ChatRole {
  if (ownerId && ownerId === filled(query, 'id')) return 'broadcaster';
  return query.get('mod')?.toLowerCase() === 'true' ? 'moderator' : 'viewer';
}

const nightbot: BotAdapter = (query, headers) => {
  // A timer sends no user, and so gets a viewer's rights.
  const user = new URLSearchParams(headers.get('Nightbot-User') ?? '');
  const level = user.get('userLevel');
  const role = level === 'owner' ? 'broadcaster' : level === 'moderator' ? 'moderator' : 'viewer';
  const platform = filled(user, 'provider').toLowerCase() || 'twitch';
  return {
    text: textOf(query),
    chatter: {
      platform,
      id: filled(user, 'providerId'),
      login: filled(user, 'name'),
      name: user.get('displayName') ?? '',
      role,
    },
  };
};

const streamelements: BotAdapter = (query) => {
  // Its own pages give the broadcaster's level as both 1500 and 2000.
  const level = Number(query.get('level'));
  return {
    ...lineOf(query, level >= 1500 ? 'broadcaster' : level >= 500 ? 'moderator' : 'viewer', '-'),
    messageId: filled(query, 'mid'),
  };
};

const streamerbot: BotAdapter = (query) => ({
  ...lineOf(query, roleBy(query, query.get('owner')), '%rawInputUrlEncoded%'),
  messageId: filled(query, 'mid'),
});

const mixitup: BotAdapter = (query, headers) => {
  const onYouTube = filled(query, 'platform').toLowerCase() === 'youtube';
  if (onYouTube) query.set('id', filled(query, 'yt'));
  // These headers name the streamer, not the viewer.
  return lineOf(query, roleBy(query, headers.get(onYouTube ? 'YouTube-UserID' : 'Twitch-UserID')), '$allargs');
};

/** It gives no id or role, and may not encode the viewer's text, so nothing but the name is read. */
const cloudbot: BotAdapter = (query) => {
  const user = filled(query, 'user');
  return {
    text: textOf(query, '{1}', '{1:}'),
    chatter: { platform: 'twitch', id: '', login: user, name: user, role: 'viewer' },
    unvouched: true,
  };
};

/** By the name in the URL: the name to show, and the adapter. */
export const BOTS = new Map<string, [string, BotAdapter]>([
  ['nightbot', ['Nightbot', nightbot]],
  ['streamelements', ['StreamElements', streamelements]],
  ['fossabot', ['Fossabot', fossabot]],
  ['streamerbot', ['Streamer.bot', streamerbot]],
  ['mixitup', ['Mix It Up', mixitup]],
  ['cloudbot', ['Cloudbot', cloudbot]],
]);
