// Nameplates, the show's art, and what the log keeps for the edit.
import { expect, test } from 'vitest';
import { BLACK, WHITE } from '../support/art.ts';
import { clientOf, request } from '../support/client.ts';
import { newStream, stored, worker } from '../support/object.ts';
import { simulate } from '../support/simulation.ts';

async function copyOf(stream) {
  const { status, ...file } = await stream.gm('GET', '/export');
  return clientOf(worker, await request(worker, worker.setupKey, 'POST', '/api/streams/import', file));
}

async function served(address) {
  const response = await worker.fetch(address);
  const bytes = String.fromCharCode(...new Uint8Array(await response.arrayBuffer()));
  return `data:${response.headers.get('Content-Type')};base64,${btoa(bytes)}`;
}

test('a nameplate, each portrait and the art travel in the export, and a picture that is replaced is not kept', async () => {
  const stream = await newStream();
  const change = (json) => stream.gm('PATCH', '/characters/1-1', json);
  await change({ line: ' Dwarf  cleric ', performer: 'Maya', pronouns: 'she/her', portraits: { dead: WHITE } });
  await change({ performer: null, portrait: WHITE, portraits: { dying: WHITE, dead: BLACK } });
  await change({ portraits: { dying: null } });
  for (const picture of [WHITE, BLACK]) await stream.gm('PUT', '/art', { slot: 'logo', picture });
  expect((await stored(stream)).portraits).toHaveLength(3);

  const { party, art } = await (await copyOf(stream)).view();
  const { line, performer, pronouns, portrait, portraits } = party[0];
  expect([line, performer, pronouns, Object.keys(portraits)]).toEqual(['Dwarf cleric', undefined, 'she/her', ['dead']]);
  expect(await Promise.all([portrait, portraits.dead, art.logo].map(served))).toEqual([WHITE, BLACK, BLACK]);
});

test('art that could carry a script is refused, and the old art stays', async () => {
  const stream = await newStream();
  await stream.gm('PUT', '/art', { slot: 'cardFrame', picture: BLACK });
  const svg = `data:image/svg+xml;base64,${btoa('<svg onload="x()"/>')}`;
  expect((await stream.gm('PUT', '/art', { slot: 'cardFrame', picture: svg })).reply).toContain('PNG');
  expect(await served((await stream.view()).art.cardFrame)).toBe(BLACK);
});

test('any entry that stands is played again as it first was, changing nothing; one that was undone is not', () =>
  simulate('whirlwind', async ({ stream, listen, forget }) => {
    const overlay = await listen(stream.keys.overlay);
    await stream.play('add Ana, Bo', 'Ana rolled 2', 'dead Bo', 'Ana rolled 1', 'undo');
    const [first] = overlay.messages().filter(({ moments }) => moments?.length);
    forget();
    const replay = (entry) => stream.gm('POST', '/overlay', { cue: 'replay', entry });
    const replays = () => overlay.messages().flatMap(({ type, moments }) => (type === 'replay' ? [moments] : []));
    for (const entry of [1, 4, 99]) expect((await replay(entry)).code).toBe('not_now');
    await replay(2);
    await replay();
    expect(replays()).toEqual([first.moments, [expect.objectContaining({ motif: 'death' })]]);
    const { lines } = await stream.gm('GET', '/log');
    expect(lines.map(({ replayable }) => !!replayable)).toEqual([false, true, true, true, false]);
  }));

test('an episode with a roll ends on a card, and its markers are timed, apart, and without what was undone', () =>
  simulate('whirlwind', async ({ stream, listen, wait }) => {
    const overlay = await listen(stream.keys.overlay);
    await stream.play('add Ana, Bo', 'start');
    await wait(75_000);
    await stream.play('roll Ana d20 A|B rolled 7', 'dead Bo', 'Ana rolled 1', 'undo', 'pause');
    await stream.play('end');
    const staged = overlay.messages().flatMap(({ moments = [] }) => moments);
    expect(staged.at(-1)).toMatchObject({ motif: 'finale', verdict: { label: 'End of episode 1' } });
    const lines = (await stream.gm('GET', '/episodes/1/markers')).edl.split('\r\n');
    expect(lines).toEqual([
      'TITLE: Episode 1',
      'FCM: NON-DROP FRAME',
      '',
      '001  001      V     C        01:01:15:00 01:01:15:01 01:01:15:00 01:01:15:01  ',
      expect.stringMatching(/^ \|C:ResolveColorBlue \|M:Ana rolls [^|]*A\/B[^|]* \|D:1$/),
      '',
      '002  001      V     C        01:01:15:01 01:01:15:02 01:01:15:01 01:01:15:02  ',
      ' |C:ResolveColorRed |M:Bo is dead. |D:1',
      '',
      '',
    ]);
  }));
