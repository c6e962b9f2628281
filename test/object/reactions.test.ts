import { expect, test, vi } from 'vitest';
import { KeyedViews } from '../../durable-objects/delivery/views.ts';
import { simulate } from '../support/simulation.ts';

/** A death then brings one line in chat, and two deliveries: the webhook and a stream marker. */
async function connected(world) {
  await world.signIn();
  await world.stream.configure({ streamDelaySeconds: 0 });
  await world.stream.gm('POST', '/webhooks', { kind: 'json', url: 'https://hook.test/' });
  await world.stream.play('add Ana');
  return world.listen(world.stream.keys.overlay);
}

test('a death that is typed in chat with no delay is said once', () =>
  simulate('whirlwind', async (world) => {
    await connected(world);
    await world.type('boss', 'dead Ana');
    await world.wait(60_000);
    expect(world.said.map(({ text }) => text)).toEqual(['🎲 Ana is dead.']);
  }));

test('a view that throws costs no answer, reply or webhook', () =>
  simulate('whirlwind', async (world) => {
    await connected(world);
    vi.spyOn(console, 'error').mockImplementation(() => {});
    vi.spyOn(KeyedViews.prototype, 'overlay').mockImplementation(() => expect.unreachable());
    expect((await world.stream.chat('dead Ana')).ok).toBe(true);
    await world.wait(60_000);
    expect([world.said.length, world.delivered.length]).toEqual([1, 2]);
  }));

test.each(['outbox', 'deliveries'])(
  'a change whose %s cannot be stored did not happen, and can be given again',
  (name) =>
    simulate('whirlwind', async (world) => {
      const { stream, sql } = world;
      const overlay = await connected(world);
      vi.spyOn(console, 'error').mockImplementation(() => {});
      sql.exec(
        `CREATE TRIGGER full BEFORE INSERT ON documents WHEN new.name = '${name}' BEGIN SELECT RAISE(ABORT, 'No'); END`,
      );
      expect((await stream.chat('dead Ana', { id: 'once' })).status).toBe(503);
      await world.wait(60_000);
      expect([(await stream.card('Ana')).status, overlay.texts.length, world.said, world.delivered]).toEqual([
        'active',
        1,
        [],
        [],
      ]);
      sql.exec('DROP TRIGGER full');
      await stream.chat('dead Ana', { id: 'once' });
      await world.wait(60_000);
      expect([world.said.length, world.delivered.length]).toEqual([1, 2]);
    }),
);

test('a wake reads no undo point, and undo then reaches back through all of them', () =>
  simulate('custom', async ({ stream, sql, forget }) => {
    await stream.play('add Ana');
    const tables = [];
    for (let i = 0; i < 50; i++) {
      tables.push((await stream.gm('GET', '/table')).table);
      await stream.gm('PUT', '/table', { dice: 'd2', rows: [{ from: 1, to: 2, name: `Wound ${i % 20}` }] });
      if (i % 7 === 0) forget();
    }
    forget();
    const exec = vi.spyOn(sql, 'exec');
    await stream.play('roll d6');
    expect(exec.mock.calls.filter(([query]) => /SELECT json FROM undo_points WHERE/.test(query))).toEqual([]);
    for (const table of tables.reverse()) {
      await stream.play('undo');
      expect((await stream.gm('GET', '/table')).table).toEqual(table);
    }
  }));
