// One stream on real SQLite, behind the real Worker, with time, chance, the alarm, sockets and Twitch in the test's hands.
import { env, reset, runInDurableObject } from 'cloudflare:test';
import { vi } from 'vitest';
import { counted, NO_COUNT } from '../../durable-objects/platform/day-count.ts';
import { StreamObject } from '../../durable-objects/stream-object.ts';
import { MARKER_SCOPE, SCOPES } from '../../src/twitch/oauth.ts';
import app from '../../src/worker/index.ts';
import { newStream, user } from './client.ts';
import { seeded } from './random-play.ts';

const START = Date.UTC(2030, 0, 1);
const TWITCH = { TWITCH_CLIENT_ID: 'id', TWITCH_CLIENT_SECRET: 'secret' };

async function settled() {
  for (let i = 0; i < 200; i++) await null;
}

/** One timer at a time, so that what each sets off happens at its own instant. */
async function passTimeTo(at) {
  let there = false;
  setTimeout(() => (there = true), Math.max(0, at - Date.now()));
  while (!there) {
    vi.advanceTimersToNextTimer();
    await settled();
  }
}

/** The platform's side of an object: its storage is real, and its alarm and sockets outlive its memory. */
function platformOn({ storage }) {
  const platform = {
    alarmAt: null,
    sockets: [],
    storage: {
      sql: storage.sql,
      transactionSync: (work) => storage.transactionSync(work),
      setAlarm: (at) => Object.assign(platform, { alarmAt: at }),
      deleteAlarm: () => Object.assign(platform, { alarmAt: null }),
    },
    acceptWebSocket(socket, tags) {
      const page = { tags, texts: [], attachment: null };
      platform.sockets.push(page);
      page.socket = Object.defineProperties(socket, {
        readyState: { value: WebSocket.OPEN },
        send: { value: (text) => page.texts.push(text) },
        serializeAttachment: { value: (attachment) => Object.assign(page, { attachment }) },
        deserializeAttachment: { value: () => page.attachment },
      });
    },
    getWebSockets: (tag) =>
      platform.sockets.filter(({ tags }) => !tag || tags.includes(tag)).map(({ socket }) => socket),
    setWebSocketAutoResponse() {},
    getWebSocketAutoResponseTimestamp: () => new Date(),
  };
  return platform;
}

/** Says yes to everything. The stand-in that refuses, fails and hangs is test/support/twitch. */
function agreeableTwitch(said, delivered) {
  return async (url, { body, headers }) => {
    if (/\.test\/|markers$/.test(url))
      delivered.push({ at: Date.now(), text: `${url} ${headers['webhook-signature']} ${body}` });
    if (url.endsWith('chat/messages')) said.push({ at: Date.now(), text: JSON.parse(body).message });
    const data = url.endsWith('chat/messages') ? [{ is_sent: true }] : [];
    const text = JSON.stringify({
      data,
      access_token: 'a',
      user_id: 'id-boss',
      login: 'boss',
      scopes: [...SCOPES, MARKER_SCOPE],
    });
    return { ok: true, headers: new Headers({ 'Content-Type': 'application/json' }), text: async () => text };
  };
}

async function worldOn(state, ruleset) {
  const platform = platformOn(state);
  const directory = {
    count: NO_COUNT,
    note() {},
    admitGuess: () => true,
    has: () => true,
    spend: async (requests) => (directory.count = counted(directory.count, requests, Date.now())),
  };
  const shared = { ...env, ...TWITCH, DIRECTORY: { getByName: () => directory } };
  const build = () => Object.assign(new StreamObject(state, shared), { ctx: platform });
  let object = build();
  let random = seeded(1);
  let messages = 0;
  const [said, delivered] = [[], []];
  vi.spyOn(crypto, 'getRandomValues').mockImplementation((bytes) => bytes.map(() => random() * 256));
  vi.stubGlobal('fetch', agreeableTwitch(said, delivered));
  const stub = new Proxy(
    {},
    {
      get: (_, method) =>
        method === 'fetch' ? (...request) => object.fetch(new Request(...request)) : object[method]?.bind(object),
    },
  );
  const bindings = { ...shared, STREAMS: { getByName: () => stub } };
  const server = {
    setupKey: env.SETUP_KEY,
    fetch: (path, init) => app.request(`https://peril.test${path}`, init, bindings),
  };
  const stream = await newStream(server, ruleset);
  const world = {
    stream,
    server,
    directory,
    object: stub,
    /** What Peril has said in Twitch's chat. */
    said,
    /** What it has sent to webhooks, and the stream markers that it has made. */
    delivered,
    sql: state.storage.sql,
    get alarmAt() {
      return platform.alarmAt;
    },
    reseed(seed) {
      random = seeded(seed);
    },
    /** An eviction or a crash: the memory goes, and every timer with it. */
    forget() {
      const now = Date.now();
      // This also puts the fake time back to the start.
      vi.clearAllTimers();
      vi.setSystemTime(now);
      object = build();
    },
    /** Time passes with Peril not running. A restart also drops every socket. */
    stall(ms, restart) {
      if (restart) platform.sockets.length = 0;
      if (restart) world.forget();
      vi.setSystemTime(Date.now() + ms);
    },
    /** Lets time pass, and gives how long ago the alarm last rang. */
    async wait(ms) {
      const until = Date.now() + ms;
      let rangAt = Number.NEGATIVE_INFINITY;
      await settled();
      while ((platform.alarmAt ?? Number.POSITIVE_INFINITY) <= until) {
        await passTimeTo(platform.alarmAt);
        platform.alarmAt = null;
        rangAt = Date.now();
        await object.alarm();
        await settled();
      }
      await passTimeTo(until);
      return until - rangAt;
    },
    /** With no key, a watcher's socket. */
    async listen(key, query = '') {
      const headers = { Upgrade: 'websocket', ...(key && { 'Sec-WebSocket-Protocol': `peril, ${key}` }) };
      await server.fetch(`${stream.path}${key ? '' : '/watch'}/socket${query}`, { headers });
      const { texts } = platform.sockets.at(-1);
      const messages = () => texts.map((text) => JSON.parse(text));
      return { texts, messages, view: () => messages().findLast(({ view }) => view).view };
    },
    async playerKey(name) {
      return (await stream.issue({ role: 'player', character: (await stream.card(name)).id })).key;
    },
    async signIn() {
      const { url } = await stream.gm('POST', '/twitch');
      await server.fetch(`/twitch/callback?code=x&state=${new URL(url).searchParams.get('state')}`);
    },
    /** A line in Twitch's chat, as the Worker passes it on. */
    async type(login, line) {
      const chatter = { platform: 'twitch', ...user(login, login === 'boss' ? 'broadcaster' : 'viewer') };
      const message = { id: `m${++messages}`, text: `!peril ${line}`, chatter };
      object.takeTwitchEvent({ kind: 'chat', channelId: 'id-boss', message });
      await settled();
    },
    async redeem(id, input) {
      object.takeTwitchEvent({
        kind: 'redemption',
        channelId: 'id-boss',
        redemption: { id, rewardId: '', viewer: { id: 'id-fan', login: 'fan', name: 'Fan' }, input },
      });
      await settled();
    },
    bot: (login, line) => stream.nightbot(line, { name: login, level: login === 'boss' ? 'owner' : 'everyone' }),
    watch: () => stream.gm('GET', '/watch'),
  };
  return world;
}

/** Every run starts at the same instant with the same chance, so two runs of the same steps are alike to the byte. */
export async function simulate(ruleset, play) {
  // An earlier test's stream would wake into this time, and draw from this chance.
  await reset();
  return runInDurableObject(env.STREAMS.getByName('simulation'), async (_, state) => {
    vi.useFakeTimers({ now: START, toFake: ['Date', 'setTimeout', 'clearTimeout'] });
    try {
      return await play(await worldOn(state, ruleset));
    } finally {
      vi.clearAllTimers();
      vi.useRealTimers();
      vi.restoreAllMocks();
      vi.unstubAllGlobals();
      await state.storage.deleteAll();
    }
  });
}
