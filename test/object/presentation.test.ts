import { expect, test } from 'vitest';
import { clientOf, request } from '../support/client.ts';
import { forgetMemory, inside, newStream, worker } from '../support/object.ts';
import { simulate } from '../support/simulation.ts';

const LANDS = 2550;
const lookOf = async (stream) => (await stream.as(stream.keys.overlay, 'GET', '/view')).look;
const soundOf = (bytes) => `data:audio/mpeg;base64,${btoa('x'.repeat(bytes))}`;

test('a new overlay starts in the lower third, undimmed; one stored with no look keeps the centre', async () => {
  const stream = await newStream();
  const second = await stream.issue({ role: 'overlay' });
  for (const key of [stream.keys.overlay, second.key])
    expect((await stream.as(key, 'GET', '/view')).look).toMatchObject({ stage: 'lower', dim: false });
  await inside(stream, (_, state) => {
    state.storage.sql.exec("UPDATE keys SET json = json_remove(json, '$.look')");
  });
  await forgetMemory();
  expect(await lookOf(stream)).toMatchObject({ stage: 'centre', dim: true, anchor: 'bottom', cardDice: false });
});

test('one colour changes alone, and a wrong area, colour or font is refused by name', async () => {
  const stream = await newStream();
  await stream.look({ colours: { plate: '#102030' }, displayFont: ' “Noto Serif” ' });
  await stream.look({ colours: { felt: '#405060' } });
  const refusals = [
    [{ area: { x: 0, y: 0, width: 0.1, height: 1 } }, 'at least 0.2'],
    [{ area: { x: 0.9, y: 0, width: 0.5, height: 1 } }, 'inside the picture'],
    [{ colours: { plate: 'red; x' } }, 'must be a colour'],
    [{ textFont: 'a", url(x)' }, 'one font’s name'],
  ];
  for (const [look, words] of refusals) expect((await stream.look(look)).reply).toContain(words);
  expect(await lookOf(stream)).toMatchObject({
    colours: { plate: '#102030', felt: '#405060' },
    displayFont: 'Noto Serif',
  });
});

test('a sound of 256 KB and a short name travel in the export; a byte more is refused and the old sound stays', async () => {
  const stream = await newStream();
  const upload = (sound) => stream.gm('PUT', '/sounds', { moment: 'death', sound });
  const served = async (one) => worker.fetch((await one.view()).sounds.death);
  await upload(soundOf(10));
  const first = (await stream.view()).sounds.death;
  expect((await upload(soundOf(256 * 1024))).ok).toBe(true);
  expect((await worker.fetch(first)).status).toBe(404);
  expect((await upload(soundOf(256 * 1024 + 1))).reply).toContain('at most 256 KB');
  expect((await upload('<html>')).reply).toContain('must be a sound file');
  await stream.gm('PATCH', '/characters/1-1', { shortName: 'An' });
  const { status, ...file } = await stream.gm('GET', '/export');
  const copy = clientOf(worker, await request(worker, worker.setupKey, 'POST', '/api/streams/import', file));
  expect((await (await served(copy)).arrayBuffer()).byteLength).toBe(256 * 1024);
  expect((await copy.card('Ana')).shortName).toBe('An');
  await upload(null);
  expect((await stream.view()).sounds).toEqual({});
});

test('a player’s page that asks is given the overlay’s own turns, and an undo takes one back', () =>
  simulate('whirlwind', async ({ stream, listen, playerKey }) => {
    await stream.play('add Ana, Bo');
    const key = await playerKey('Bo');
    const [overlay, asked, plain] = [await listen(stream.keys.overlay), await listen(key, '?turns'), await listen(key)];
    await stream.play('Ana');
    const { turn, moments } = overlay.messages().findLast(({ turn }) => turn);
    const turns = () => asked.messages().findLast(({ type }) => type === 'turns').turns;
    expect(turns()).toEqual([{ ...turn, moments }]);
    await stream.play('undo');
    expect(turns()).toEqual([]);
    expect(plain.messages().filter(({ type, moments }) => type !== 'view' || moments.length > 0)).toEqual([]);
  }));

test.each([true, false])(
  'watchers get a moment at its release, and none that was undone (overlay open: %s)',
  (overlaid) =>
    simulate('whirlwind', async ({ stream, listen, wait, forget }) => {
      await stream.configure({ streamDelaySeconds: 20 });
      await stream.play('add Ana, Bo', 'start');
      await wait(30_000);
      if (overlaid) await listen(stream.keys.overlay);
      const watcher = await listen();
      const rollers = () => watcher.messages().flatMap(({ moments }) => moments.map(({ throws }) => throws[0].name));
      await stream.play('Ana rolled 1', 'Bo rolled 2', 'undo');
      forget();
      await wait(LANDS + 20_000 - 1);
      expect(rollers()).toEqual([]);
      await wait(200);
      expect(rollers()).toEqual(['Ana']);
      await wait(60_000);
      expect(rollers()).toEqual(['Ana']);
    }),
);

test('G6 after an undo, a replay shows the latest moment that stands', () =>
  simulate('whirlwind', async ({ stream, listen, forget }) => {
    const overlay = await listen(stream.keys.overlay);
    await stream.play('add Ana, Bo, Cy', 'Ana rolled 1', 'Bo rolled 2', 'away Ana', 'Cy rolled 3');
    const replayed = [];
    for (let i = 0; i < 4; i++) {
      await stream.play('undo');
      forget();
      const { ok } = await stream.gm('POST', '/overlay', { cue: 'replay' });
      replayed.push(ok && overlay.messages().at(-1).moments[0].throws[0].name);
    }
    expect(replayed).toEqual(['Bo', 'Bo', 'Ana', false]);
  }));

test('on a full stage a check does not take a death’s place', () =>
  simulate('whirlwind', async ({ stream, listen }) => {
    await listen(stream.keys.overlay);
    await stream.play('add Ana', 'add Bo', ...Array(35).fill('check Bo fitness'), 'dead Ana', 'check Bo fitness');
    const [{ stage }] = (await listen(stream.keys.overlay)).messages();
    expect([stage.turns.length, stage.turns.at(-1).moments[0].motif]).toEqual([31, 'death']);
  }));
