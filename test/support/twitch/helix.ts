// Sending chat, and channel points.
export function helixStandIn(app, identity) {
  const helix = {
    said: [],
    markers: [],
    rewards: [],
    settled: new Map(),
    redemptions: [],
    /** Channels that are neither affiliates nor partners. */
    barred: new Set(),
    /** Answers to give, in turn, in place of the real ones: `[channel, path, answer]`. */
    faults: [],
    saidIn: (channel) => helix.said.filter((one) => one.channel === channel).map(({ message }) => message),
  };
  const needs = (scope) => (c, next) => {
    const fault = helix.faults.findIndex(([login, path]) => login === c.get('login') && c.req.path.endsWith(path));
    if (fault >= 0) return helix.faults.splice(fault, 1)[0][2](c);
    return identity.scopes.get(c.get('login'))?.includes(scope) ? next() : c.json({ message: 'Missing scope' }, 401);
  };
  app.post('/helix/chat/messages', needs('user:write:chat'), async (c) => {
    const { sender_id, broadcaster_id, message, reply_parent_message_id: parent, for_source_only } = await c.req.json();
    const channel = c.get('login');
    if (sender_id !== `id-${channel}` || !broadcaster_id || parent === 'deleted' || for_source_only !== undefined)
      return c.json({ message: 'Bad request' }, 400);
    if (message.length > 500) return c.json({ message: 'Too long' }, 422);
    const recent = helix.said.filter((one) => one.channel === channel && Date.now() - one.at < 30_000);
    if (recent.at(-1)?.message === message)
      return c.json({ data: [{ is_sent: false, drop_reason: { code: 'msg_duplicate', message: 'A duplicate' } }] });
    helix.said.push({ channel, message, parent, at: Date.now(), inWindow: recent.length + 1 });
    return c.json({ data: [{ message_id: crypto.randomUUID(), is_sent: true }] });
  });
  app.post('/helix/streams/markers', needs('channel:manage:broadcast'), async (c) => {
    const { user_id, description } = await c.req.json();
    if (user_id !== `id-${c.get('login')}` || description.length > 140) return c.json({ message: 'Bad request' }, 400);
    helix.markers.push({ channel: c.get('login'), description });
    return c.json({ data: [{ id: '1', description }] });
  });
  const PATH = '/helix/channel_points/custom_rewards';
  app.use(`${PATH}/*`, needs('channel:manage:redemptions'));
  app.use(`${PATH}/*`, (c, next) =>
    helix.barred.has(c.get('login'))
      ? c.json({ message: 'The broadcaster is not a partner or affiliate' }, 403)
      : next(),
  );
  const rewardsOf = (c) => helix.rewards.filter(({ channel }) => `id-${channel}` === c.req.query('broadcaster_id'));
  app.get(PATH, (c) => c.json({ data: rewardsOf(c) }));
  app.post(PATH, async (c) => {
    const reward = { id: crypto.randomUUID(), channel: c.get('login'), ...(await c.req.json()) };
    if (
      reward.title.length > 45 ||
      typeof reward.prompt !== 'string' ||
      reward.prompt.length > 200 ||
      rewardsOf(c).some(({ title }) => title === reward.title)
    )
      return c.json({ message: 'Bad reward' }, 400);
    helix.rewards.push(reward);
    return c.json({ data: [reward] });
  });
  app.patch(PATH, async (c) =>
    c.json({
      data: [
        Object.assign(
          rewardsOf(c).find(({ id }) => id === c.req.query('id')),
          await c.req.json(),
        ),
      ],
    }),
  );
  app.get(`${PATH}/redemptions`, (c) => {
    const { reward_id, status, after = '0' } = c.req.query();
    if (status !== 'UNFULFILLED') return c.json({ message: 'Missing status' }, 400);
    const open = helix.redemptions.filter(({ id, reward }) => reward.id === reward_id && !helix.settled.has(id));
    const next = Number(after) + 1;
    return c.json({ data: open.slice(next - 1, next), pagination: next < open.length ? { cursor: String(next) } : {} });
  });
  app.patch(`${PATH}/redemptions`, async (c) => {
    const { id, reward_id } = c.req.query();
    const { status } = await c.req.json();
    if (!rewardsOf(c).some((reward) => reward.id === reward_id))
      return c.json({ message: 'Not this client’s reward' }, 403);
    if (!['FULFILLED', 'CANCELED'].includes(status)) return c.json({ message: 'Bad status' }, 400);
    if (helix.settled.has(id)) return c.json({ message: 'Not found' }, 404);
    helix.settled.set(id, status);
    return c.json({ data: [{ id, status }] });
  });
  return helix;
}
