import { unless } from './app.ts';
import type { Session } from './session.ts';

export interface Wanted {
  type: string;
  callback: string;
}

interface Subscription {
  id: string;
  type: string;
  status: string;
  transport: { callback?: string };
}

const PATH = 'eventsub/subscriptions';
const PENDING = 'webhook_callback_verification_pending';
const MOST_PAGES = 20;

async function list(session: Session): Promise<Subscription[]> {
  // A page can be empty, or repeat an item.
  const found = new Map<string, Subscription>();
  let cursor: string | undefined = '';
  for (let page = 0; cursor !== undefined && page < MOST_PAGES; page++) {
    const query: URLSearchParams = new URLSearchParams({ user_id: session.userId, ...(cursor && { after: cursor }) });
    const { data, pagination } = await session.helix<{ data: Subscription[]; pagination?: { cursor?: string } }>(
      'app',
      'GET',
      `${PATH}?${query}`,
    );
    for (const subscription of data) found.set(subscription.id, subscription);
    cursor = pagination?.cursor || undefined;
  }
  return [...found.values()];
}

/** A webhook is the application's, and a socket the user's. One that Twitch has already is no fault. */
export async function subscribe(session: Session, type: string, transport: Record<string, string>): Promise<void> {
  const { userId } = session;
  const condition = { broadcaster_user_id: userId, ...(type.startsWith('channel.chat.') && { user_id: userId }) };
  const holder = transport.method === 'webhook' ? 'app' : 'user';
  await session.helix(holder, 'POST', PATH, { type, version: '1', condition, transport }).catch(unless(409));
}

/**
 * Makes Twitch's subscriptions for one stream, those whose callback has `path`, match what is wanted.
 * Gives whether all of them are live, and whether Twitch had failed to reach one.
 */
export async function repair(
  session: Session,
  path: string,
  wanted: Wanted[],
  secret: string,
): Promise<'live' | 'pending' | 'unreachable'> {
  const ours = (await list(session)).filter(({ transport }) => transport.callback?.includes(path));
  const sound = wanted.map(({ type, callback }) =>
    ours.find(
      (one) => one.type === type && one.transport.callback === callback && ['enabled', PENDING].includes(one.status),
    ),
  );
  // The stale go first: Twitch allows only three alike, and a second live one would send every event twice.
  for (const { id } of ours.filter((one) => !sound.includes(one)))
    await session.helix('app', 'DELETE', `${PATH}?id=${encodeURIComponent(id)}`).catch(unless(404));
  for (const { type, callback } of wanted.filter((_, i) => !sound[i])) {
    // The callback names its secret, so one that Twitch already has is the one that is wanted.
    await subscribe(session, type, { method: 'webhook', callback, secret });
  }
  if (sound.every((one) => one?.status === 'enabled')) return 'live';
  return ours.some(({ status }) => status === 'webhook_callback_verification_failed') ? 'unreachable' : 'pending';
}
