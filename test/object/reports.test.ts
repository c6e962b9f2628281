// Rolls and sheets from another program.
import { expect, test } from 'vitest';
import { seeded } from '../support/random-play.ts';
import { runs } from '../support/runs.ts';
import { simulate } from '../support/simulation.ts';

const d20 = (face, more) => ({ dice: [{ sides: 20, face }], total: face, ...more });

function withTool(ruleset, lines, play) {
  return simulate(ruleset, async (world) => {
    await world.stream.play('add Ana, Bo', ...lines);
    const { key } = await world.stream.issue({ role: 'tool', name: 'Foundry' });
    let ids = 0;
    const tell = (route, report) => world.stream.as(key, 'POST', route, { id: ++ids, ...report });
    const log = async () => (await world.stream.gm('GET', '/log')).lines.map(({ text }) => text);
    await play({ ...world, tell, log, overlay: await world.listen(world.stream.keys.overlay) });
  });
}

test('a roll is shown once, on its own faces, as its character’s and as made elsewhere', () =>
  withTool('whirlwind', [], async ({ tell, log, overlay, forget }) => {
    const roll = {
      id: 'a',
      character: 'ana vell',
      label: '<b>Stealth',
      total: 21,
      dice: [
        { sides: 20, face: 3, dropped: true },
        { sides: 20, face: 16 },
      ],
    };
    await tell('/rolls', roll);
    forget();
    expect(await tell('/rolls', roll)).toMatchObject({ status: 200, ok: true });
    await tell('/rolls', d20(4, { character: 'A guard' }));
    expect((await log()).slice(0, -1)).toEqual([
      'A guard rolls 4. (Rolled elsewhere.)',
      'Ana rolls (3), 16 + 5 = 21 (<b>Stealth). (Rolled elsewhere.)',
    ]);
    expect(overlay.messages().find(({ moments }) => moments?.length).moments).toMatchObject([
      { elsewhere: true, throws: [{ character: '1-1', dice: roll.dice }] },
    ]);
    for (const bad of [d20(21), d20(1.5), { dice: [], total: 1 }, d20(1, { id: undefined })])
      expect((await tell('/rolls', bad)).status).toBe(400);
  }));

test('only a tool’s routes answer another origin', () =>
  withTool('whirlwind', [], async ({ server, stream }) => {
    const allowed = async (route, method) =>
      (await server.fetch(stream.path + route, { method, headers: { Origin: 'https://foundry.test' } })).headers.get(
        'Access-Control-Allow-Origin',
      );
    const routes = ['/rolls', '/sheets', '/gifts', '/commands', '/chat', '/state', '/watch/rolls'];
    for (const method of ['OPTIONS', 'POST'])
      expect(await Promise.all(routes.map((route) => allowed(route, method)))).toEqual([
        '*',
        '*',
        '*',
        null,
        null,
        null,
        null,
      ]);
  }));

test('in fifth edition, a sheet’s hit points and its death saves are followed, each once', () =>
  withTool('death-saves', ['foe Orc 15'], async ({ tell, stream, log }) => {
    await tell('/sheets', {
      character: 'Ana',
      hp: 0,
      maxHp: 30,
      counters: { exhaustion: 1 },
      conditions: { Prone: true },
    });
    await tell('/sheets', { character: 'Orc', hp: 4, maxHp: 15 });
    const { length } = await log();
    for (const character of ['Orc', 'Nobody']) await tell('/sheets', { character, hp: 4 });
    expect((await log()).length).toBe(length);
    for (const [id, face] of [
      ['a', 9],
      ['a', 9],
      ['b', 4],
    ])
      await tell('/rolls', d20(face, { id, character: 'Ana', save: true, total: face + 1 }));
    expect(await stream.state()).toMatchObject({
      party: [{ status: 'dying', successes: 1, failures: 1, exhaustion: 1, conditions: [{ name: 'Prone' }] }, {}],
      foes: [{ hp: 4 }],
    });
    for (const id of ['c', 'd', 'd']) await tell('/rolls', d20(15, { id, character: 'Ana', save: true }));
    expect((await log())[0]).toContain('Ana is stable');
  }));

test('in Pathfinder, a recovery check counts, and the sheet that then agrees changes nothing', () =>
  withTool('pathfinder-2e', ['set Ana maxhp 20'], async ({ tell, stream }) => {
    await tell('/sheets', { character: 'Ana', hp: 0 });
    await tell('/sheets', { character: 'Ana', counters: { dying: 2 } });
    await tell('/rolls', d20(15, { character: 'Ana', save: true }));
    const { seq } = await stream.state();
    await tell('/sheets', { character: 'Ana', counters: { dying: 1 } });
    expect(await stream.state()).toMatchObject({ seq, party: [{ counters: { dying: { value: 1 } } }, {}] });
  }));

test('past 300 reports a minute, a tool is told to slow down', () =>
  withTool('whirlwind', [], async ({ tell }) => {
    for (let i = 0; i < 300; i++) await tell('/sheets', { character: 'Nobody' });
    expect((await tell('/rolls', d20(1))).status).toBe(429);
  }));

test('however ordinary rolls crowd, each is shown somewhere, and none keeps a death save waiting over two seconds', async () => {
  let asides = 0;
  for (let seed = 0; seed < runs(4, 60); seed++)
    await withTool('death-saves', ['down Ana'], async ({ tell, stream, overlay, wait }) => {
      const random = seeded(seed);
      await wait(10_000);
      const count = 1 + Math.floor(random() * 12);
      for (let total = 0; total < count; total++) {
        await tell('/rolls', d20(7, { total }));
        await wait(Math.floor(random() * random() * 5000));
      }
      await stream.play('Ana rolled 12');
      const messages = overlay.messages();
      const { turn, stage, now } = messages.findLast(({ moments }) => moments?.length);
      expect((turn ?? stage.turns.at(-1)).startsAt - now).toBeLessThanOrEqual(2000);
      const shown = messages.flatMap(({ roll, turn, moments }) => roll ?? (turn ? moments[0].throws : []));
      expect(new Set(shown.map(({ verdict }) => verdict.label).filter((label) => /^\d+$/.test(label))).size).toBe(
        count,
      );
      asides += messages.filter(({ roll }) => roll).length;
    });
  expect(asides).toBeGreaterThan(3);
});
