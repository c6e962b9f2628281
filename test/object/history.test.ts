import fc from 'fast-check';
import { expect, test } from 'vitest';
import { clientOf, request, user } from '../support/client.ts';
import { worker } from '../support/object.ts';
import { LINES, OPENING, pick, randomLine, seeded } from '../support/random-play.ts';
import { runs } from '../support/runs.ts';
import { simulate } from '../support/simulation.ts';
import { addTables } from '../support/tables.ts';

const IDS = { Ana: '1-1', Bo: '1-2', Cy: '1-3' };

function campaign(name, play, ruleset = 'whirlwind') {
  test(name, () =>
    simulate(ruleset, async (world) => {
      const { stream } = world;
      await stream.play('add Ana, Bo, Cy');
      const get = (route) => stream.gm('GET', route);
      await play({
        ...world,
        get,
        play: stream.play,
        told: async (route = '/recap') => (await get(route)).moments.map(({ text }) => text),
        fallen: async () => (await get('/fallen')).fallen.map(({ name }) => name),
        correct: (name, changes) =>
          stream.gm('POST', '/commands', { verb: 'correct', args: { who: IDS[name], changes } }),
        says: async (login, line) => (await stream.chat(line, { user: user(login) })).reply,
      });
    }),
  );
}

campaign(
  'G14 episodes are numbered, titled and kept, and a stray Start and End replaces nothing',
  async ({ stream, play, get, told }) => {
    await play('start', 'dead Ana', 'end', 'start', 'dead Bo', 'undo');
    expect((await stream.chat('end')).reply).toContain('not kept');
    expect(await told()).toEqual(['Ana is dead.']);
    await play('start', 'chapter The bridge falls');
    await stream.gm('PATCH', '/episodes/1', { title: ' The Ford ' });
    expect((await get('/episodes')).episodes).toMatchObject([
      { number: 1, title: 'The Ford', endedAt: expect.any(Number) },
      { number: 2, title: '', endedAt: null },
    ]);
    expect([await told('/episodes/1/recap'), await told('/episodes/2/recap')]).toEqual([
      ['Ana is dead.'],
      ['The bridge falls'],
    ]);
    for (const wrong of ['3', 'x', '1.5']) expect((await get(`/episodes/${wrong}/recap`)).status).toBe(404);
  },
);

campaign(
  'G14 a reopened episode keeps its start, and Start soon after an End offers that',
  async ({ stream, play, get, wait }) => {
    expect((await stream.chat('reopen')).reply).toContain('No episode has ended');
    await play('start', 'dead Ana', 'end');
    await wait(90_000);
    expect((await stream.chat('start')).reply).toContain('Use reopen to carry on episode 1');
    await play('reopen', 'dead Bo');
    expect((await stream.chat('reopen')).ok).toBe(false);
    await play('end');
    expect([(await get('/episodes')).episodes.length, (await get('/recap')).chapters]).toEqual([
      1,
      '0:00 The show begins. Ana is dead\n1:30 Bo is dead',
    ]);
    await wait(31 * 60_000);
    expect((await stream.chat('start')).reply).not.toContain('reopen');
  },
);

campaign(
  'G12 a death that is corrected or undone never happened, even after the End',
  async ({ play, get, told, fallen, correct }) => {
    await play('start', 'Ana rolled 6', 'marked Ana', 'dead Cy', 'dead Bo', 'end', 'undo');
    await correct('Cy', { status: 'active' });
    await correct('Ana', { marked: false });
    const { lastTime, party } = await get('/recap');
    expect([await told(), await fallen(), lastTime, party.join()]).toEqual([
      [],
      [],
      [],
      expect.not.stringMatching(/dead|marked/),
    ]);
    await play('undo', 'undo');
    expect([await told(), await fallen(), (await get('/recap')).party[2]]).toEqual([
      ['Ana is marked for death.', 'Cy is dead.'],
      ['Cy'],
      'Cy: dead',
    ]);
  },
);

campaign(
  'G12 a revival keeps injuries and the mark, is told with the death, and lasts through a removal',
  async ({ stream, play, get, told, fallen, correct }) => {
    await play('start', 'Ana rolled 1', 'Ana rolled 6', 'marked Ana', 'dead Ana', 'end', 'revive Ana');
    expect(await stream.card('Ana')).toMatchObject({ status: 'active', marked: true, injuries: [{ kind: 'fitness' }] });
    await correct('Ana', { name: 'Anna' });
    await play('remove Anna');
    expect([(await told()).at(-1), (await get('/recap')).lastTime, await fallen()]).toEqual([
      'Anna is dead. Anna was later brought back.',
      ['Anna died, and was brought back.'],
      [],
    ]);
    expect((await stream.chat('revive Bo')).reply).toContain('Bo is not dead');
  },
);

for (const ruleset of Object.keys(LINES))
  campaign(
    `G12 revive has a button and a moment of its own (${ruleset})`,
    async ({ stream, play, listen }) => {
      await play('dead Ana');
      const overlay = await listen(stream.keys.overlay);
      const move = (await stream.view()).moves.characters['1-1'].find(({ verb }) => verb === 'revive');
      await stream.gm('POST', '/commands', move);
      expect(overlay.messages().at(-1)).toMatchObject({
        moments: [{ motif: 'revival' }],
        view: { party: [{ status: 'active' }, {}, {}] },
      });
    },
    ruleset,
  );

campaign('the “last time” card can be edited, and put back', async ({ stream, play, get, listen }) => {
  await play('start', 'dead Ana', 'end');
  await stream.gm('PATCH', '/episodes/1', { lastTime: ['Ana is dead.', 'The map was stolen.'] });
  const overlay = await listen(stream.keys.overlay);
  await play('start');
  expect(overlay.messages().at(-1).moments[0].lines).toMatchObject([
    { icon: 'skull' },
    { label: 'The map was stolen.' },
  ]);
  await stream.gm('PATCH', '/episodes/1', { lastTime: null });
  expect((await get('/recap')).lastTime).toEqual(['Ana is dead.']);
});

campaign(
  'a character’s page tells their own part by episode, with their luck; the log filters alike',
  async ({ play, get }) => {
    await play(
      'start',
      'Bo Ana rolled 6 2',
      'note Ana a cut',
      'marked Bo',
      'end',
      'heal Ana',
      'start',
      'Ana rolled 6',
      'Cy rolled 1',
      'Cy rolled 2',
      'undo',
    );
    const { lines, luck } = await get('/characters/1-1/history');
    expect(lines.map(({ when, text }) => `${when} | ${text}`)).toEqual([
      'Episode 2 | Ana rolls 6: death, a crisis.',
      'After episode 1 | Healed Ana’s dexterity.',
      'Episode 1 | Noted on Ana’s dexterity: a cut',
      'Episode 1 | Ana rolls 2: dexterity injured.',
      'Before the first episode | Ana joins the party.',
    ]);
    expect([luck, (await get('/characters/1-3/history')).luck.risks]).toEqual([
      { risks: 2, expected: 2 / 6, bad: 1 },
      1,
    ]);
    expect((await get('/recap')).injuries.length).toBe(2);
    const numbers = async (query) => (await get(`/log?${query}`)).lines.map(({ n }) => n);
    expect([await numbers('episode=1'), await numbers('episode=1&character=1-2')]).toEqual([
      [6, 5, 4, 3, 2],
      [5, 3],
    ]);
    expect((await get('/log?character=1-1&limit=2')).older).toBe(7);
  },
);

campaign(
  'a call is scored at the release, though it came after the coin; undo and a correction take the points back',
  async ({ stream, play, get, wait, says, correct, forget }) => {
    await stream.configure({ streamDelaySeconds: 20 });
    await play('start', 'Ana rolled 6');
    await wait(30_000);
    await says('ivy', 'vote dying');
    await play('dying Ana');
    await wait(30_000);
    await says('ivy', 'heads');
    await play('flip Ana rolled tails');
    await says('max', 'dies');
    expect(await says('max', 'top')).toContain('Nobody');
    await wait(3000);
    forget();
    await wait(30_000);
    expect([await says('ivy', 'top'), await says('ivy', 'score')]).toEqual([
      'Right calls: 1. max, 1 of 1.',
      'Right calls for ivy, 0 of 1. That is place 2.',
    ]);
    expect((await get('/episodes/1/recap')).votes.map(({ text }) => text)).toEqual([
      'Chat’s advice to Ana: 1 dying and 0 marked.',
      'Chat’s call on Ana: 1 heads and 1 tails.',
    ]);
    const leaders = async () => {
      await wait(30_000);
      return (await get('/watch')).leaders;
    };
    await correct('Ana', { status: 'active' });
    expect(await leaders()).toEqual([]);
    await play('undo', 'undo', 'stabilize Ana');
    expect(await leaders()).toEqual([{ name: 'ivy', right: 1, calls: 1 }]);
  },
);

campaign(
  'chat calls a death save’s end too, and the GM can remove a chatter or clear the board',
  async ({ stream, play, get, says, wait }) => {
    await play('down Ana');
    for (const login of ['ivy', 'max']) expect(await says(login, 'lives')).toBe('Counted: lives for Ana.');
    await play('heal Ana');
    expect((await stream.gm('DELETE', '/leaderboard/@IVY')).ok).toBe(true);
    expect((await get('/watch')).leaders).toEqual([{ name: 'max', right: 1, calls: 1 }]);
    await stream.gm('DELETE', '/leaderboard');
    await play('undo');
    await wait(5000);
    expect([(await get('/watch')).leaders, await says('max', 'score')]).toEqual([
      [],
      expect.stringContaining('no call'),
    ]);
  },
  'death-saves',
);

test('an export always brings the same episodes, recaps, pages and open calls, and the fallen are always the dead', async () => {
  const routes = ['/episodes', '/recap', '/episodes/1/recap', '/fallen', '/characters/1-1/history'];
  const read = async (stream) => [
    ...(await Promise.all(routes.map((route) => stream.gm('GET', route)))),
    (await stream.view()).polls,
    (await stream.view()).leaders,
  ];
  const check = async (seed) => {
    const random = seeded(seed);
    const ruleset = pick(random, Object.keys(LINES));
    const { file, shown } = await simulate(ruleset, async ({ stream, wait }) => {
      await stream.play(OPENING, 'start');
      for (let i = 0; i < 60; i++) {
        const line =
          random() < 0.2
            ? pick(random, ['dead Ana', 'dead Bo', 'end', 'Ana rolled 6', 'Ana rolled 1'])
            : randomLine(random, ruleset);
        await stream.chat(line);
        await stream.chat(pick(random, ['lives', 'dies']), { user: user(`fan${i % 4}`) });
        if (random() < 0.1)
          await stream.gm('POST', '/commands', {
            verb: 'correct',
            args: { who: '1-1', changes: { status: pick(random, ['active', 'dead']) } },
          });
        await wait(1000);
        const [{ party }, { fallen }] = [await stream.state(), await stream.gm('GET', '/fallen')];
        for (const { id, status } of party)
          expect(fallen.some(({ character }) => character === id)).toBe(status === 'dead');
      }
      await stream.chat('end');
      await wait(60_000);
      const { status, ...file } = await stream.gm('GET', '/export');
      return { file, shown: await read(stream) };
    });
    expect(
      await read(clientOf(worker, await request(worker, worker.setupKey, 'POST', '/api/streams/import', file))),
    ).toEqual(shown);
  };
  await fc.assert(fc.asyncProperty(fc.noShrink(fc.integer()), check), { seed: 20261226, numRuns: runs(4, 100) });
});

campaign(
  'G12 a correction takes back only what it changes, and writes no later state into an old episode',
  async ({ play, get, correct }) => {
    await play(
      'start',
      'Ana rolled 1',
      'reroll Ana rolled 2',
      'Bo rolled 3',
      'end',
      'start',
      'dead Ana',
      'dead Bo',
      'end',
    );
    const parties = async () => [(await get('/episodes/1/recap')).party, (await get('/recap')).party].map(String);
    const before = (await parties()).map((party) => party.replace('Ana', 'Anna'));
    await correct('Ana', { name: 'Anna' });
    expect([(await get('/episodes/1/recap')).injuries.length, await parties()]).toEqual([3, before]);
    await correct('Bo', { status: 'active' });
    expect(await parties()).toEqual([before[0], expect.not.stringContaining('Bo: dead')]);
  },
);

test('a right call outlasts the lifting of the mark, and after an import an undo still takes it back', async () => {
  const file = await simulate('whirlwind', async ({ stream, wait }) => {
    await stream.play('add Ana', 'Ana rolled 6', 'dying Ana');
    await stream.chat('heads', { user: user('ivy') });
    await stream.play('flip Ana rolled heads');
    await stream.gm('POST', '/commands', { verb: 'correct', args: { who: '1-1', changes: { marked: false } } });
    await wait(10_000);
    const { status, ...file } = await stream.gm('GET', '/export');
    return file;
  });
  const copy = clientOf(worker, await request(worker, worker.setupKey, 'POST', '/api/streams/import', file));
  expect((await copy.view()).leaders).toEqual([{ name: 'ivy', right: 1, calls: 1 }]);
  await copy.play('undo', 'undo');
  expect((await copy.view()).leaders).toEqual([]);
});

const lastTime = async (get) => (await get('/recap')).lastTime;
const story = async (get, who) => (await get(`/characters/${IDS[who]}/history`)).lines.map(({ text }) => text);

campaign(
  'a death that is corrected takes the fall with it, from the card on air too',
  async ({ play, correct, listen, stream }) => {
    await play('start', 'Cy rolled 6', 'dying Cy', 'flip Cy rolled tails');
    await correct('Cy', { status: 'active' });
    await play('end');
    const overlay = await listen(stream.keys.overlay);
    await play('start');
    expect(overlay.messages().at(-1)).toMatchObject({ view: { show: 'on' }, moments: [] });
  },
);

campaign(
  'a fatal blow that is corrected leaves no death in the story',
  async ({ play, get, correct }) => {
    await play('down Ana', 'hit Ana crit', 'hit Ana');
    expect((await story(get, 'Ana'))[0]).toContain('is dead');
    await correct('Ana', { status: 'active' });
    expect((await story(get, 'Ana')).join()).not.toContain('dead');
  },
  'death-saves',
);

campaign('“last time” tells of the latest fall, and of a coin after the End', async ({ play, get }) => {
  const fall = ['Ana rolled 6', 'dying Ana'];
  await play('start', ...fall, 'stabilize Ana', 'rested Ana', ...fall, 'end');
  expect(await lastTime(get)).toEqual([expect.stringContaining('Ana is dying')]);
  await play('flip Ana rolled tails');
  expect(await lastTime(get)).toEqual([expect.stringMatching(/tails.*Ana/)]);
});

campaign(
  'an undo reaches the party at the end of every episode since',
  async ({ play, get }) => {
    await play('start', 'dead Ana', 'end', 'start', 'down Bo', 'end', 'undo', 'undo');
    for (const route of ['/recap', '/episodes/1/recap'])
      expect((await get(route)).party).toEqual(['Ana: unhurt', 'Bo: unhurt', 'Cy: unhurt']);
  },
  'death-saves',
);

campaign(
  'a story has the injury from a second table, and secret saves once they are revealed',
  async ({ stream, play, get }) => {
    const row = { from: 1, to: 2 };
    await addTables(stream, [
      { title: 'First', dice: 'd2', rows: [{ ...row, name: 'Something worse', next: 'Second' }] },
      { title: 'Second', dice: 'd2', rows: [{ ...row, name: 'Lost ear' }] },
    ]);
    await stream.gm('POST', '/commands', { verb: 'options', args: { changes: { secretSaves: true } } });
    await play('Ana on first', 'down Ana', 'Ana rolled 12', 'heal Ana');
    expect((await story(get, 'Ana')).join('\n')).toMatch(/secret save was 12[\s\S]*Lost ear[\s\S]*Something worse/);
  },
  'death-saves',
);

campaign(
  'Peril’s own line leaves an edited “last time” card when it is corrected',
  async ({ stream, play, get, correct }) => {
    await play('start', 'dead Ana', 'end');
    await stream.gm('PATCH', '/episodes/1', { lastTime: [...(await lastTime(get)), 'The map was stolen.'] });
    await correct('Ana', { status: 'active' });
    expect(await lastTime(get)).toEqual(['The map was stolen.']);
  },
);

campaign(
  'rolls count in the episode that threw them, though they are revealed in the next',
  async ({ stream, play, get }) => {
    await stream.gm('POST', '/commands', { verb: 'options', args: { changes: { secretSaves: true } } });
    await play(
      'start',
      'down Ana',
      'Ana rolled 12',
      'roll d6',
      'roll d6',
      'roll d6',
      'end',
      'start',
      'heal Ana',
      'end',
    );
    const summaries = [(await get('/episodes/1/recap')).summary, (await get('/recap')).summary];
    expect(summaries).toEqual([expect.stringContaining('4 rolls'), expect.stringContaining(' 0 rolls')]);
  },
  'death-saves',
);

campaign(
  'the fallen follow a corrected name, and one who left alive still has a story',
  async ({ play, get, correct }) => {
    await play('dead Ana', 'remove Bo');
    await correct('Ana', { name: 'Anna' });
    expect(await get('/fallen')).toMatchObject({
      fallen: [{ name: 'Anna', how: 'Anna is dead.' }],
      departed: [{ character: IDS.Bo, name: 'Bo' }],
    });
    expect(await story(get, 'Bo')).toEqual(['Bo leaves the party.', 'Bo joins the party.']);
  },
);

campaign('a note reaches every page as it was typed', async ({ stream, play, get }) => {
  const note = 'ledge (safe) gave way. Use rope (go), or help.';
  await play('Ana rolled 1', `note Ana ${note}`);
  const [[result], [line]] = [(await stream.view()).results, (await get('/watch/log')).lines];
  for (const shown of [result.plain ?? result.text, line.plain ?? line.text, (await story(get, 'Ana'))[0]])
    expect(shown).toContain(note);
});
