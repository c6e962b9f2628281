import { expect, test } from 'vitest';
import { clientOf, request } from '../support/client.ts';
import { forgetMemory, newStream, worker } from '../support/object.ts';
import { simulate } from '../support/simulation.ts';

const shipped = async (id) => (await request(worker, '', 'GET', `/api/rulesets/${id}`)).definition;

test('a game is read, checked with nothing saved, played, and outlasts a restart and an export', async () => {
  const stream = await newStream('dragonbane');
  await stream.play('set Ana con 15', 'down Ana', 'Ana rolled 15');
  const { definition, revision } = await stream.gm('GET', '/rules');
  definition.name = 'Our <b>Dragonbane</b>';
  definition.moves[1].bands[2].when = 'die <= con - 5';
  const checked = await stream.gm('POST', '/rules/check', { definition, suppose: { con: 15 } });
  expect([checked.faults, checked.odds[1].bands.map(({ percent }) => percent)]).toEqual([[], [5, 5, 45, 45]]);
  expect((await stream.gm('GET', '/rules')).revision).toBe(revision);
  expect(await stream.gm('PUT', '/rules', { definition, revision })).toMatchObject({ status: 200, ok: true });
  expect(await stream.gm('PUT', '/rules', { definition, revision })).toMatchObject({ ok: false, code: 'stale' });
  const { status, ...file } = await stream.gm('GET', '/export');
  const copy = clientOf(worker, await request(worker, worker.setupKey, 'POST', '/api/streams/import', file));
  await forgetMemory();
  for (const one of [stream, copy]) {
    await one.play('Ana rolled 15');
    expect((await one.card('Ana')).counters).toMatchObject({ successes: { value: 1 }, failures: { value: 1 } });
    expect((await one.gm('GET', '/rules')).definition).toEqual(definition);
    expect((await one.gm('GET', '/log')).lines[2].text).toContain('Success');
  }
});

test('a faulty game is refused where it is wrong, and only the GM may give one', async () => {
  const stream = await newStream();
  const definition = await shipped('cairn');
  const faulty = { ...definition, counters: [] };
  expect((await stream.gm('GET', '/rules')).status).toBe(404);
  expect(await stream.gm('PUT', '/rules', { definition: faulty })).toMatchObject({
    status: 400,
    field: { path: 'moves.0.bands.0.effects.0.counter' },
  });
  expect((await stream.gm('POST', '/rules/check', { definition: 7 })).faults.length).toBe(1);
  const { key } = await stream.issue({ role: 'player', character: '1-1' });
  expect((await stream.as(key, 'PUT', '/rules', { definition })).status).toBe(403);
  expect((await stream.as(key, 'POST', '/commands', { verb: 'define', args: { definition } })).code).toBe(
    'not_allowed',
  );
  await stream.gm('PUT', '/rules', { definition });
  expect(await stream.state()).toMatchObject({ ruleset: 'cairn', party: { length: 3 } });
});

test('the JSON Schema is served, and names a definition’s fields', async () => {
  const schema = await request(worker, '', 'GET', '/api/rulesets/schema.json');
  expect(schema).toMatchObject({ additionalProperties: false, required: ['format', 'name', 'counters', 'moves'] });
});

test('a loop at a deadline pauses the clock, says why, and changes nobody', () =>
  simulate('whirlwind', async ({ stream, wait }) => {
    const move = (id, on, effect, when) => ({ id, label: id, on, when, bands: [{ effects: [effect] }] });
    const set = (value) => ({ do: 'set', counter: 'luck', value });
    const moves = [
      move('wind', 'command', { do: 'countdown', value: 1, unit: 'minutes', move: 'ring' }),
      move('ring', 'run', set(1)),
      move('one', 'change', set(2), 'luck == 1'),
      move('two', 'change', set(1), 'luck == 2'),
    ];
    await stream.gm('PUT', '/rules', {
      definition: { format: 1, name: 'Ours', counters: [{ id: 'luck', label: 'Luck', show: 'always' }], moves },
    });
    await stream.play('add Ana', 'wind Ana');
    await wait(61_000);
    expect(await stream.view()).toMatchObject({
      pausedBecause: expect.stringContaining('loop'),
      party: [{ counters: { luck: { value: 0 } } }],
    });
  }));
