import { setTimeout as sleep } from 'node:timers/promises';
import { Webhook } from 'standardwebhooks';
import { expect, onTestFinished, test } from 'vitest';
import { newStream } from '../support/client.ts';
import { eventually, live } from '../support/live.ts';
import { answer, hang, startReceiver } from '../support/receiver.ts';

const world = live();

async function hooked(kind, ...answers) {
  const [stream, receiver] = [await newStream(world.peril), await startReceiver(...answers)];
  onTestFinished(receiver.stop);
  await stream.play('add Ana, Bo, Cy');
  const { id, secret, status } = await stream.gm('POST', '/webhooks', { kind, url: ` <${receiver.url}>\n` });
  expect(status).toBe(201);
  const { requests } = receiver;
  const got = (count) => eventually(() => expect(requests.length).toBe(count), 60_000);
  const health = async () => (await stream.view()).webhooks[0];
  return { stream, id, secret, requests, got, health };
}

test('a JSON webhook is told of each big moment in order, signed as Standard Webhooks says', async () => {
  const { stream, secret, requests, got } = await hooked('json');
  await stream.configure({ streamDelaySeconds: 0 });
  await stream.play('start', 'Ana rolled 6', 'dying Ana', 'flip Ana rolled tails', 'revive Ana', 'end');
  await got(6);
  const told = requests.map(({ body, headers }) => new Webhook(secret).verify(body, headers));
  expect(told.map(({ type, character }) => `${type} ${character}`)).toEqual([
    'episode.started undefined',
    'dying Ana',
    'coin Ana',
    'death Ana',
    'revived Ana',
    'episode.ended undefined',
  ]);
  expect(Math.abs(Date.parse(told[0].timestamp) - requests[0].at)).toBeLessThan(60_000);
  expect([new Set(told.map(({ id }) => id)).size, told[5].text]).toEqual([6, expect.stringContaining('Ana is dead')]);
});

test('Discord gets deaths and the recap after the release, with no mention or Markdown, and nothing undone or corrected first', async () => {
  const { stream, requests, got } = await hooked('discord');
  await stream.configure({ streamDelaySeconds: 3 });
  await stream.play('start', 'add **Di** @everyone https://x.test', 'dead Bo', 'undo', 'dead Cy');
  await stream.gm('POST', '/commands', { verb: 'correct', args: { who: '1-3', changes: { status: 'active' } } });
  const before = Date.now();
  await stream.play('dead **Di**', 'end');
  await got(2);
  const [{ json, url, headers, at }, recap] = requests;
  expect(json).toMatchObject({
    content: '\\*\\*Di\\*\\* \\@everyone https\\://x.test is dead.',
    allowed_mentions: { parse: [] },
  });
  expect([url === '/api/v10/webhooks/1/the-token?wait=true', headers['user-agent'], at - before >= 3000]).toEqual([
    true,
    expect.stringMatching(/^DiscordBot \(.+, .+\)/),
    true,
  ]);
  expect(recap.json.content).toMatch(/^# The Ashen Road[\s\S]*1 big moment/);
});

test('a refusal, a rate limit and a hang are each tried again under one id, and no roll waits for them', async () => {
  const { stream, requests, got, health } = await hooked('json', hang, answer(500, 'the private body'));
  const limited = await hooked('discord', answer(429, '{"retry_after":3.5}'));
  await Promise.all([stream, limited.stream].map((one) => one.play('dead Ana')));
  await got(1);
  await stream.play('Bo rolled 1');
  expect([requests.length, (await health()).health]).toEqual([1, null]);
  await eventually(async () => expect((await health()).health?.detail).toBe('It answered with error 500.'));
  await Promise.all([got(3), limited.got(2)]);
  expect(new Set(requests.map(({ headers, body }) => headers['webhook-id'] + body)).size).toBe(1);
  expect(limited.requests[1].at - limited.requests[0].at).toBeGreaterThanOrEqual(3500);
  await eventually(async () => expect(await health()).toMatchObject({ health: { ok: true }, waiting: 0 }));
});

test('a delivery that a crash cuts short is sent again with the same id', async () => {
  const { stream, requests, got } = await hooked('json', hang);
  await stream.play('dead Ana');
  await got(1);
  await world.peril.kill();
  await world.peril.start();
  await got(2);
  expect(requests[1].body).toBe(requests[0].body);
});

test('a redirect is not followed, a deleted channel is left alone, and no address, secret or answer is ever shown', async () => {
  const elsewhere = await startReceiver();
  onTestFinished(elsewhere.stop);
  const { stream, id, secret, requests } = await hooked(
    'discord',
    answer(307, '', { Location: elsewhere.url }),
    answer(404, 'the private body'),
  );
  const tests = [];
  for (const _ of [1, 2]) tests.push(await stream.gm('POST', `/webhooks/${id}/test`));
  expect(tests.map(({ reply }) => reply)).toEqual([
    expect.stringContaining('does not follow'),
    expect.stringContaining('deleted'),
  ]);
  await stream.play('dead Ana');
  await sleep(1000);
  expect([requests.length, elsewhere.requests.length]).toEqual([2, 0]);
  const shown = await Promise.all(['/view', '/webhooks', '/export'].map((route) => stream.gm('GET', route)));
  for (const hidden of ['the-token', secret, 'private body'])
    expect(JSON.stringify([shown, tests])).not.toContain(hidden);
});

test('a queue is bounded and names its losses, deaths get its last places, an address must be whole, and another device’s addresses go when it is shut out', async () => {
  const { stream, health } = await hooked('json', hang, hang, hang);
  await stream.play('start');
  for (let i = 0; i < 102; i++) await stream.play('chapter A turn');
  expect(await health()).toMatchObject({ waiting: 100, lost: 3 });
  for (let i = 0; i < 26; i++) await stream.play('dead Ana', 'revive Ana');
  expect(await health()).toMatchObject({ waiting: 150, lost: 5 });
  for (const url of ['discord.com/api', 'ftp://a.test/b', 'http://a:b@c.test/'])
    expect((await stream.gm('POST', '/webhooks', { kind: 'json', url })).reply).toContain('must be a whole address');
  const { key } = await stream.issue({ role: 'gm' });
  expect((await stream.as(key, 'POST', '/keys/replace')).replaced).toContainEqual({
    role: 'webhook',
    name: '127.0.0.1/…',
  });
  expect((await stream.as(key, 'GET', '/webhooks')).webhooks).toEqual([]);
});

test('Retry-After is kept to on a 503 and as a date, and a test that works sends what is waiting', async () => {
  const later = new Date(Date.now() + 600_000).toUTCString();
  for (const refusal of [answer(503, '', { 'Retry-After': '600' }), answer(429, '', { 'Retry-After': later })]) {
    const { stream, id, requests, got } = await hooked('json', refusal);
    await stream.play('dead Ana');
    await got(1);
    await sleep(3000);
    expect(requests.length).toBe(1);
    await stream.gm('POST', `/webhooks/${id}/test`);
    await got(3);
    expect(requests[2].body).toBe(requests[0].body);
  }
});

test('an endless answer from Discord is not waited for, and a forum channel is explained', async () => {
  const endless = (response) => response.writeHead(429).write(' '.repeat(8192));
  let cutOff = Number.NaN;
  const { stream, id, requests } = await hooked(
    'discord',
    (response) => endless(response.on('close', () => (cutOff = Date.now()))),
    answer(400, '{"code":220001}'),
  );
  const test = async () => (await stream.gm('POST', `/webhooks/${id}/test`)).reply;
  expect([await test(), await test()]).toEqual([
    expect.stringContaining('slow down'),
    expect.stringContaining('text channel'),
  ]);
  // A reader of the whole body would have held on until the test's own 6 seconds were up.
  await eventually(() => expect(cutOff - requests[0].at).toBeLessThan(5900));
});
