// Channel points. Only a reward that this application made can be refunded by it.
import { m } from '../messages/text.ts';
import { TwitchError } from './app.ts';
import type { Session } from './session.ts';

const PATH = 'channel_points/custom_rewards';

interface Rewards {
  data: { id: string; title: string }[];
}

/** Makes or updates the reward, and gives its id. */
export async function offerReward(
  session: Session,
  knownId: string | undefined,
  title: string,
  cost: number,
  on: boolean,
): Promise<string> {
  const channel = `broadcaster_id=${session.userId}`;
  const { data } = await session.helix<Rewards>('user', 'GET', `${PATH}?${channel}&only_manageable_rewards=true`);
  const existing = data.find(({ id }) => id === knownId) ?? data.find((reward) => reward.title === title);
  const terms = { cost, is_enabled: on, is_user_input_required: true, should_redemptions_skip_request_queue: false };
  if (existing) {
    await session.helix('user', 'PATCH', `${PATH}?${channel}&id=${existing.id}`, terms);
    return existing.id;
  }
  if (!on) return '';
  const prompt = m('twitch.typeCharacterName');
  return (
    (await session.helix<Rewards>('user', 'POST', `${PATH}?${channel}`, { ...terms, title, prompt })).data[0]?.id ?? ''
  );
}

export async function settleRedemption(session: Session, rewardId: string, id: string, refund: boolean): Promise<void> {
  const query = new URLSearchParams({ broadcaster_id: session.userId, reward_id: rewardId, id });
  await session
    .helix('user', 'PATCH', `${PATH}/redemptions?${query}`, { status: refund ? 'CANCELED' : 'FULFILLED' })
    .catch((error) => {
      // It has been settled already, perhaps by hand in Twitch's own queue.
      if (!(error instanceof TwitchError) || error.status !== 404) throw error;
    });
}
