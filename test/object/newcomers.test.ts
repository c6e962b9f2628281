import { expect, test } from 'vitest';
import { user } from '../support/client.ts';
import { simulate } from '../support/simulation.ts';

function inChat(name, play) {
  test(name, () =>
    simulate('whirlwind', async (world) => {
      const { stream } = world;
      await stream.play('add Partridge, Mira');
      await stream.configure({ prefix: '!doom', chatterCooldownSeconds: 0 });
      const says = async (login, line) =>
        (await stream.gm('POST', '/chat', { text: `!doom ${line}`, user: login ? user(login) : undefined })).reply;
      await play({ ...world, says, gm: (line) => says('', line) });
    }),
  );
}

inChat('a viewer’s first guesses are understood, or answered with something to type', async ({ says }) => {
  for (const [line, reply] of [
    ['party', /^Partridge: unhurt/],
    ['d20', /^For fun, sam rolls d20: \d+\.$/],
    ['2d6+3', /^For fun, sam rolls 2d6\+3: /],
    ['commands', /^Peril rolls this party’s injuries/],
    ['hello', /^Peril has no such command\. Try help: !doom help$/],
    ['Mira', /^Only the GM .+ Try help: !doom help$/],
    ['', /^For fun, sam rolls \d: .+ “Mortal peril” roll, and yours harms nobody\.$/],
    ['top', /call it with !doom lives or !doom dies/],
  ])
    expect(await says('sam', line)).toMatch(reply);
});

inChat(
  'help offers a viewer only what works just now, and its examples name the party',
  async ({ stream, says, gm, wait }) => {
    for (const line of ['Partridge Mira rolled 6 6', 'dying Partridge', 'dying Mira']) await gm(line);
    await wait(1000);
    for (const on of [true, false]) {
      await stream.configure({ funRolls: on, watchPage: on });
      const lines = [...(await says('sam', 'help')).matchAll(/!doom (?:alone|(.+?))(?=, or| or | ·|$)/g)].map(
        ([, line = '']) => line,
      );
      expect(lines).toEqual(['heads Partridge', 'tails Partridge', 'status', ...(on ? ['', 'roll 2d6', 'watch'] : [])]);
      for (const [i, line] of lines.entries())
        expect(await stream.gm('POST', '/chat', { text: `!doom ${line}`, user: user(`${on}${i}`) })).toMatchObject({
          ok: true,
        });
    }
    expect([await gm('help'), await gm('extend')]).toEqual([
      expect.stringContaining('as in !doom Partridge.'),
      expect.stringContaining('extend Partridge 1m'),
    ]);
  },
);

inChat('callers with as many right share a place in top', async ({ says, gm, wait }) => {
  for (const line of ['Mira rolled 6', 'dying Mira']) await gm(line);
  for (const login of ['ivy', 'max']) await says(login, 'lives');
  await gm('stabilize Mira');
  await wait(1000);
  expect(await says('sam', 'top')).toBe('Right calls: 1. ivy, 1 of 1 · 1. max, 1 of 1.');
});

inChat('a ready-made button is listed among the commands heard by its label', async ({ stream, server }) => {
  const { keys } = await stream.gm('POST', '/keys/set', { role: 'button' });
  await server.fetch(`/button/${stream.id}/${keys.find(({ name }) => name === 'Undo').key}`, { method: 'POST' });
  expect((await stream.view()).chat.lines[0].text).toBe('Undo');
});

inChat('a name that the rows and the overlay show works in a command', async ({ stream }) => {
  await stream.configure({ prefix: '!peril' });
  await stream.play('add Brother Aldous the Unwashed, Brother Aldous the Younger', 'Younger rolled 1');
  const { id } = await stream.card('Brother Aldous the Unwashed');
  await stream.gm('PATCH', `/characters/${id}`, { shortName: 'Stinky' });
  await stream.play('dead Stinky');
  expect((await stream.state()).party.slice(-2)).toMatchObject([
    { status: 'dead' },
    { injuries: [{ kind: 'fitness' }] },
  ]);
});
