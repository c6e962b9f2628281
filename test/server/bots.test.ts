import { expect, onTestFinished, test } from 'vitest';
import { botRecipes } from '../../src/control/gm/set-up/bot-recipes.ts';
import { eventually, live } from '../support/live.ts';

const world = live();

/** Calls Peril as the bot would after filling in the very text that the GM page gives. */
async function viaBot(
  stream,
  bot,
  { login, role, text, key = stream.keys.bot, channel = 'boss', id = `id-${login}`, token, query = '' },
) {
  const words = encodeURIComponent(text);
  const mod = role === 'viewer' ? 'False' : 'True';
  const variables = {
    '$(querystring)': words,
    '$(channel.provider)': 'twitch',
    '$(sender.twitchid)': id,
    '$(queryescape $(sender.name))': login,
    '$(sender.level)': { broadcaster: 1500, moderator: 1000, viewer: 400 }[role],
    '$(msgid)': crypto.randomUUID(),
    '$(queryescape ${1:|-})': words.replaceAll('%20', '+') || '-',
    '%userType%': 'twitch',
    '%userId%': id,
    '%userName%': login,
    '%isModerator%': mod,
    '%broadcastUserId%': 'id-boss',
    '%msgId%': crypto.randomUUID(),
    '%rawInputUrlEncoded%': words,
    $streamingplatform: 'Twitch',
    $usertwitchid: id,
    $username: login,
    $userismod: mod,
    $allargs: words,
    '{user.name}': login,
    '{1:}': text || '{1:}',
  };
  const filled = Object.entries(variables).reduce(
    (all, [name, value]) => all.split(name).join(value),
    botRecipes()[bot].text(`${world.peril.origin}/bot/${stream.id}/${key}/${bot}?${query}`),
  );
  const response = await fetch(filled.replace(/^(?:\$\(\w+ |\{readapi\.)(.*).$/, '$1'), {
    headers: {
      'Nightbot-User': `name=${login}&displayName=${login}&provider=twitch&providerId=${id}&userLevel=${{ broadcaster: 'owner', moderator: 'moderator', viewer: 'admin' }[role]}`,
      'Twitch-UserID': 'id-boss',
      'x-fossabot-message-userlogin': login,
      'x-fossabot-message-userproviderid': id,
      'x-fossabot-channelproviderid': `id-${channel}`,
      'x-fossabot-customapitoken':
        token ??
        world.twitch.fossabot.token(channel, login, [
          { name: 'broadcaster', type: role === 'viewer' ? 'custom' : role },
        ]),
    },
  });
  expect([
    response.status,
    response.headers.get('Content-Type').toLowerCase(),
    response.headers.get('Cache-Control'),
  ]).toEqual([200, 'text/plain; charset=utf-8', 'no-store']);
  return response.text();
}

const BOSS = { login: 'boss', role: 'broadcaster' };

test.each(Object.keys(botRecipes()).filter((bot) => bot !== 'cloudbot'))(
  '%s carries the broadcaster’s, a player’s and a viewer’s lines with their own rights',
  async (bot) => {
    const { stream, overlay } = await world.show();
    await stream.play('link Bo @bo', 'Bo rolled 6');
    expect(await viaBot(stream, bot, { ...BOSS, text: 'Ana Cy rolled 1 2' })).toMatch(
      /^🎲 Ana rolls 1: fitness injured\. Cy rolls 2/,
    );
    await eventually(() => expect(overlay.moments().at(-1).throws[0].dice).toEqual([{ sides: 6, face: 1 }]));
    expect(await viaBot(stream, bot, { login: 'bo', role: 'viewer', text: 'marked' })).toBe(
      '🎲 Bo is marked for death.',
    );
    expect(await viaBot(stream, bot, { login: 'fan', role: 'viewer', text: '' })).toMatch(/^🎲 For fun, fan rolls/);
    expect(await viaBot(stream, bot, { login: 'mod', role: 'moderator', text: 'pause' })).toContain('Only the GM');
    await stream.configure({ moderatorsAreGms: true });
    expect(await viaBot(stream, bot, { login: 'fan', role: 'viewer', text: 'pause' })).toContain('Only the GM');
    expect(await viaBot(stream, bot, { login: 'mod', role: 'moderator', text: 'pause' })).toContain('paused');
  },
);

test('Cloudbot always gets a viewer’s rights, whatever is smuggled into its request', async () => {
  const { stream } = await world.show();
  expect(await viaBot(stream, 'cloudbot', { ...BOSS, text: '' })).toMatch(/^🎲 For fun, boss rolls/);
  expect(await viaBot(stream, 'cloudbot', { ...BOSS, text: 'pause&level=2000&mod=True&id=id-boss' })).toContain(
    'Only the GM',
  );
  expect(await viaBot(stream, 'cloudbot', { ...BOSS, text: 'pause&user=other' })).toContain('names a parameter twice');
});

test('a variable that a bot could not fill is nobody’s id', async () => {
  const { stream } = await world.show();
  await stream.play('link Bo @bo', 'Bo rolled 6');
  for (const login of ['bo', 'other'])
    expect(
      await viaBot(stream, 'mixitup', { login, role: 'viewer', id: '$usertwitchid', text: 'marked Bo' }),
    ).toContain('Only the GM or');
});

test('Mix It Up knows the streamer on YouTube by their YouTube id', async () => {
  const { stream } = await world.show();
  const pauseAs = async (id) => {
    const query = `platform=YouTube&id=$usertwitchid&yt=${id}&user=boss&mod=False&q=pause`;
    const headers = { 'YouTube-UserID': 'UCboss' };
    await world.peril.fetch(`/bot/${stream.id}/${stream.keys.bot}/mixitup?${query}`, { headers });
    return (await stream.state()).paused;
  };
  expect([await pauseAs('UCfan'), await pauseAs('UCboss')]).toEqual([false, true]);
});

test('Fossabot’s token is checked: a replay, an invention and another channel’s all fail', async () => {
  const { stream, source } = await world.show();
  const token = world.twitch.fossabot.token('boss', 'boss', [{ type: 'broadcaster' }]);
  expect(await viaBot(stream, 'fossabot', { ...BOSS, text: 'pause', token })).toContain('paused');
  for (const bad of [token, 'invented', '../../oauth2/validate'])
    expect(await viaBot(stream, 'fossabot', { ...BOSS, text: 'resume', token: bad })).toContain('Only the GM');
  expect((await source('Fossabot')).state).toBe('failed');
  expect(await viaBot(stream, 'fossabot', { ...BOSS, login: 'another', text: 'resume', channel: 'another' })).toContain(
    'another channel',
  );
});

test('Fossabot’s rationed check is kept for the table: viewers’ lines and questions use none of it', async () => {
  const { stream, source } = await world.show();
  const { fossabot } = world.twitch;
  onTestFinished(() => Object.assign(fossabot, { checksLeft: Number.POSITIVE_INFINITY }));
  fossabot.checksLeft = 1;
  for (const text of ['', 'vote dying', 'pause'])
    await viaBot(stream, 'fossabot', { login: 'fan', role: 'viewer', text });
  await viaBot(stream, 'fossabot', { ...BOSS, text: 'status' });
  expect(await viaBot(stream, 'fossabot', { ...BOSS, text: 'pause' })).toContain('paused');
  expect(await viaBot(stream, 'fossabot', { ...BOSS, text: 'resume' })).toContain('Only the GM');
  await viaBot(stream, 'fossabot', { login: 'fan', role: 'viewer', text: 'status' });
  expect((await source('Fossabot')).state).toBe('failed');
});

test('StreamElements’ name for a player need not be their login, once any source has given their id', async () => {
  const { stream } = await world.show();
  await stream.play('link Bo @bo', 'Bo rolled 6');
  await stream.nightbot('status', { name: 'bo', level: 'everyone' });
  expect(
    await viaBot(stream, 'streamelements', {
      login: encodeURIComponent('ボー'),
      id: 'id-bo',
      role: 'viewer',
      text: 'marked',
    }),
  ).toContain('Bo is marked');
});

test('a capped key ignores the role that its bot reports, a stranger’s wrong key leaves no mark, and a revoked one is reported', async () => {
  const { stream, source } = await world.show();
  const { id, key } = await stream.issue({ role: 'bot', rights: 'player' });
  expect(await stream.nightbot('pause', { key })).toContain('Only the GM');
  expect(await stream.nightbot('pause', { key: 'wrong' })).toMatch(/^🎲 This bot’s link to Peril is wrong or shut out/);
  expect((await stream.view()).chat.sources).toMatchObject([{ name: 'Nightbot', state: 'ok' }]);
  await stream.gm('DELETE', `/keys/${id}`);
  expect(await source('Nightbot')).toMatchObject({ state: 'idle', detail: expect.stringContaining('no longer works') });
});

test('a reply repeats nothing that a viewer typed, and no variable that a GM did', async () => {
  const { stream } = await world.show();
  for (const text of ['roll /ban everyone', 'status ”rude” words'])
    expect(await stream.nightbot(text, { name: 'fan', level: 'everyone' })).not.toMatch(/ban|rude/);
  expect(await stream.nightbot('add $(eval 1) %x% {y}')).toBe('🎲 Added ＄(eval 1) ％x％ (y) to the party.');
  expect(await stream.nightbot('', { name: 'fan', level: 'everyone', displayName: '!ban' })).toMatch(
    /^🎲 For fun, !ban/,
  );
});

test('a bot that cannot vouch for the GM does not swallow the same line from one that can', async () => {
  const { stream } = await world.show();
  expect(await viaBot(stream, 'cloudbot', { ...BOSS, text: 'pause' })).toContain('Only the GM');
  expect(await stream.nightbot('pause')).toContain('The clock is paused');
  expect(await viaBot(stream, 'streamelements', { ...BOSS, text: 'PAUSE' })).toContain('The clock is paused');
  expect(await stream.nightbot('pause')).toContain('already paused');
});

test('a viewer who votes through Cloudbot, which gives no id, and is also heard with one, has one vote', async () => {
  const { stream } = await world.show();
  await stream.play('Ana rolled 6');
  await viaBot(stream, 'cloudbot', { login: 'Fan', role: 'viewer', text: 'vote dying' });
  await stream.nightbot('vote marked', { name: 'fan', level: 'everyone' });
  expect((await stream.view()).polls[0].votes).toEqual([1, 0]);
});

test('a button gives its one command, once for a double press, and never for a link preview', async () => {
  const { stream, seq } = await world.show();
  expect((await stream.issue({ role: 'button', command: 'stabilize Zed' })).reply).toContain('Nobody in the party');
  const { key } = await stream.issue({ role: 'button', command: '!peril skip 1s' });
  const press = (init) => world.peril.fetch(`/button/${stream.id}/${key}?q=undo`, init);
  const previews = [
    { 'User-Agent': 'Mozilla/5.0 (compatible; Discordbot/2.0)' },
    { 'User-Agent': 'Slackbot-LinkExpanding 1.0' },
    { Accept: 'text/html' },
    { 'Sec-Purpose': 'prefetch' },
  ];
  for (const init of [{ method: 'HEAD' }, ...previews.map((headers) => ({ headers }))])
    expect((await press(init)).status).toBe(200);
  expect(await seq()).toBe(1);
  const answers = await Promise.all(
    [press(), press({ method: 'POST' })].map(async (response) => (await response).json()),
  );
  expect([answers.map(({ reply }) => reply), await seq()]).toEqual([['Skipped 1 second.', 'Skipped 1 second.'], 2]);
});

test.each(Object.keys(botRecipes()))('%s carries !roll and !party, with a + that is encoded or not', async (bot) => {
  const { stream } = await world.show();
  await stream.configure({ chatterCooldownSeconds: 0 });
  const fan = (query, text) => viaBot(stream, bot, { login: 'fan', role: 'viewer', query, text });
  expect([
    await fan('as=roll&', '1d20+5'),
    await fan('as=roll&', ''),
    await fan('as=party&', ''),
    await fan('', 'roll d6 + 1'),
  ]).toEqual(
    [/rolls 1d20\+5: \d+ \+ 5 = /, /rolls d20: /, /^🎲 Ana: unhurt/, /rolls d6\+1: /].map((words) =>
      expect.stringMatching(words),
    ),
  );
});

test('a bot that has been shut out has viewers tell the streamer', async () => {
  const { stream } = await world.show();
  await stream.gm('POST', '/keys/replace');
  expect(await stream.nightbot('status')).toContain('Please tell the streamer');
});
