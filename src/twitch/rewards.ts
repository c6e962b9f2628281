import { unless } from './app.ts';
import { type Redemption, redemptionSchema } from './eventsub.ts';
import type { Session } from './session.ts';

const PATH = 'channel_points/custom_rewards';

interface Rewards {
  data: { id: string; title: string }[];
}

/** Makes or updates the reward, and gives its id. */
export async function offerReward(
  session: Session,
  knownId: string | undefined,
  {
    title,
    cost,
    on,
    asksName = true,
    prompt,
  }: { prompt: string; title: string; cost: number; on: boolean; asksName?: boolean },
): Promise<string> {
  const channel = `broadcaster_id=${session.userId}`;
  const { data } = await session.helix<Rewards>('user', 'GET', `${PATH}?${channel}&only_manageable_rewards=true`);
  const existing = data.find(({ id }) => id === knownId) ?? data.find((reward) => reward.title === title);

  const terms = {
    cost,
    prompt: asksName ? prompt : '',
    is_enabled: on,
    is_user_input_required: asksName,
    should_redemptions_skip_request_queue: false,
  };
  if (existing) {
    await session.helix('user', 'PATCH', `${PATH}?${channel}&id=${existing.id}`, terms);
    return existing.id;
  }
  if (!on) return '';

  return (await session.helix<Rewards>('user', 'POST', `${PATH}?${channel}`, { ...terms, title })).data[0]?.id ?? '';
}

const MOST_PAGES = 20;

/** Those that nobody has answered, oldest first. */
export async function openRedemptions(session: Session, rewardId: string): Promise<Redemption[]> {
  const found: Redemption[] = [];
  let cursor: string | undefined = '';
  for (let page = 0; cursor !== undefined && page < MOST_PAGES; page++) {
    const query: URLSearchParams = new URLSearchParams({
      ...{ broadcaster_id: session.userId, reward_id: rewardId, status: 'UNFULFILLED', first: '50' },
      ...(cursor && { after: cursor }),
    });
    const { data, pagination } = await session.helix<{ data: unknown[]; pagination?: { cursor?: string } }>(
      'user',
      'GET',
      `${PATH}/redemptions?${query}`,
    );
    found.push(...data.flatMap((one) => redemptionSchema.safeParse(one).data ?? []));
    cursor = pagination?.cursor || undefined;
  }
  return found;
}

export async function settleRedemption(session: Session, rewardId: string, id: string, refund: boolean): Promise<void> {
  const query = new URLSearchParams({ broadcaster_id: session.userId, reward_id: rewardId, id });
  await session
    .helix('user', 'PATCH', `${PATH}/redemptions?${query}`, { status: refund ? 'CANCELED' : 'FULFILLED' })
    // It has been settled already, perhaps by hand in Twitch's own queue.
    .catch(unless(404));
}
