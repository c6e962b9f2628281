import * as z from 'zod';
import type { BotLine } from '../../durable-objects/chat/bots.ts';
import { m } from '../messages/text.ts';
import type { BotAdapter } from './bot-adapter.ts';

/** Fossabot waits 5 s for the whole answer. */
const TIMEOUT_MS = 3000;

const contextSchema = z.object({
  channel: z.object({ provider: z.string(), provider_id: z.string() }),
  // A timer has no message.
  message: z
    .object({
      id: z.string(),
      provider: z.string(),
      user: z.object({
        provider_id: z.string(),
        login: z.string(),
        display_name: z.string(),
        roles: z.array(z.object({ type: z.string() })),
      }),
    })
    .nullable(),
});

async function contextOf(apiUrl: string, token: string): Promise<z.output<typeof contextSchema>> {
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  // The request names these addresses too, but anyone can write a header.
  const ask = async (step: string): Promise<unknown> => {
    const response = await fetch(`${apiUrl}/v2/customapi/${step}/${token}`, { signal });
    const body = await response.json();
    if (!response.ok) throw new Error(`Fossabot answered ${response.status}`);
    return body;
  };
  // A token validates only once, which is what stops a replay.
  await ask('validate');
  return contextSchema.parse(await ask('context'));
}

export const fossabot: BotAdapter = async (query, headers, { env, needsRights }) => {
  const header = (name: string): string => headers.get(`x-fossabot-${name}`)?.slice(0, 200) ?? '';
  const text = query.get('q') ?? '';
  const claimed = {
    platform: header('message-userprovider') || 'twitch',
    id: header('message-userproviderid'),
    login: header('message-userlogin'),
    name: header('message-userdisplayname'),
    role: 'viewer',
  } as const;
  const unvouched: BotLine = { text, chatter: claimed, messageId: header('message-id'), unvouched: true };
  // Fossabot rations its check, and a crowd must not use it up before the GM speaks. No header gives a role.
  const isGuest = claimed.id && header('channelproviderid') && claimed.id !== header('channelproviderid');
  if (!(await needsRights(text, { ...claimed, role: isGuest ? 'moderator' : 'broadcaster' })))
    return { ...unvouched, unchecked: true };
  const token = header('customapitoken');
  const context = /^[\w-][\w.-]*$/.test(token)
    ? await contextOf(env.FOSSABOT_API_URL || 'https://api.fossabot.com', token).catch(() => undefined)
    : undefined;
  if (!context)
    return {
      ...unvouched,
      fault: m('server.fossabotDidNot'),
    };
  if (!context.message) return unvouched;
  const { id, provider, user } = context.message;
  // A custom role can be given any name, so only its type counts.
  const role =
    (['broadcaster', 'moderator'] as const).find((type) => user.roles.some((role) => role.type === type)) ?? 'viewer';
  const chatter = {
    platform: provider,
    id: user.provider_id,
    login: user.login,
    name: user.display_name,
    role,
  } as const;
  return { text, chatter, messageId: id, channel: `${context.channel.provider}:${context.channel.provider_id}` };
};
