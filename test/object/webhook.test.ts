import { env, listDurableObjectIds } from 'cloudflare:test';
import { expect, test } from 'vitest';
import { isSigned, webhookSecret } from '../../src/twitch/eventsub.ts';
import app from '../../src/worker/index.ts';

const bytes = (text) => new TextEncoder().encode(text);
const TWITCH = { TWITCH_CLIENT_ID: 'id', TWITCH_CLIENT_SECRET: 'secret' };

async function signed(secret, body, timestamp = new Date().toISOString()) {
  const key = await crypto.subtle.importKey('raw', bytes(secret), { name: 'HMAC', hash: 'SHA-256' }, false, ['sign']);
  const mac = new Uint8Array(await crypto.subtle.sign('HMAC', key, bytes(`m${timestamp}${body}`)));
  const signature = `sha256=${[...mac].map((byte) => byte.toString(16).padStart(2, '0')).join('')}`;
  return new Headers({
    'Twitch-Eventsub-Message-Id': 'm',
    'Twitch-Eventsub-Message-Timestamp': timestamp,
    'Twitch-Eventsub-Message-Signature': signature,
  });
}

async function post(text, size, id = 'm', more = {}) {
  const event = {
    message_id: id,
    message: { text },
    chatter_user_id: '1',
    chatter_user_login: 'a',
    chatter_user_name: 'A',
  };
  const body = JSON.stringify({
    subscription: { type: 'channel.chat.message', status: 'enabled', condition: { broadcaster_user_id: '2' } },
    event,
  }).padEnd(size);
  const headers = await signed(webhookSecret({ clientSecret: 'secret' }, 'aaaaaaaaaaaa'), body);
  return (
    await app.request(
      '/twitch/eventsub/aaaaaaaaaaaa?w=!peril+!roll',
      { method: 'POST', headers, body },
      { ...env, ...TWITCH, ...more },
    )
  ).status;
}

test('a signature covers the id, the time and the body', async () => {
  const headers = await signed('0123456789abcdef', '{}');
  expect([
    isSigned('0123456789abcdef', headers, bytes('{}')),
    isSigned('0123456789abcdef', headers, bytes('{ }')),
  ]).toEqual([true, false]);
  for (const name of ['Twitch-Eventsub-Message-Id', 'Twitch-Eventsub-Message-Timestamp']) {
    const changed = new Headers(headers);
    changed.append(name, 'x');
    expect(isSigned('0123456789abcdef', changed, bytes('{}')), name).toBe(false);
  }
});

test('a webhook for a line that is no command leaves the object asleep', async () => {
  const before = (await listDurableObjectIds(env.STREAMS)).length;
  for (const text of ['hello', '!lurk', 'try !peril']) expect(await post(text)).toBe(204);
  expect((await listDurableObjectIds(env.STREAMS)).length).toBe(before);
  await post('@Bo !ROLL d6');
  expect((await listDurableObjectIds(env.STREAMS)).length).toBe(before + 1);
});

test('limits: 256 KB a webhook', async () => {
  expect([await post('hello', 262_144), await post('hello', 262_145)]).toEqual([204, 413]);
});

test('chatter is counted by a sample of it', async () => {
  const samples = [];
  const STREAMS = { getByName: () => ({ countChatter: async (lines) => samples.push(lines) }) };
  for (let n = 0; n < 960; n++) await post('hello', 0, `line ${n}`, { STREAMS });
  expect(samples.length).toBeLessThan(50);
  expect(Math.abs(samples.reduce((all, lines) => all + lines, 0) - 960)).toBeLessThan(300);
});
