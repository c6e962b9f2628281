import { expect, test } from 'vitest';
import { user } from '../support/client.ts';
import { eventually, forgetMemory, listen, newStream, stored } from '../support/object.ts';

const vote = (stream, login, line) => stream.chat(line, { user: user(login) });
const tally = async (stream) => (await stream.view()).polls.map(({ votes }) => votes);

test('at a crisis each chatter has one vote, which advises and never decides', async () => {
  const stream = await newStream();
  const overlay = await listen(stream, stream.keys.overlay);
  expect((await vote(stream, 'a', 'vote dying')).ok).toBe(false);
  await stream.play('Ana Bo rolled 6 6');
  const votes = [
    ['a', 'vote dying'],
    ['a', 'vote marked'],
    ['b', 'vote marked'],
    ['c', 'VOTE Mark'],
    ['a', 'vote marked Bo'],
    ['d', 'dying'],
  ];
  const counted = [];
  for (const [login, line] of votes) counted.push((await vote(stream, login, line)).ok);
  expect(counted).toEqual([true, false, true, true, true, false]);
  await eventually(() =>
    expect(overlay.messages.at(-1)).toMatchObject({
      type: 'tally',
      polls: [
        { name: 'Ana', votes: [1, 2] },
        { name: 'Bo', votes: [0, 1] },
      ],
    }),
  );
  expect(await stream.state()).toMatchObject({ seq: 2, party: [{ crisis: true }, { crisis: true }, {}] });
  await stream.play('marked Ana', 'undo');
  expect(await tally(stream)).toEqual([
    [1, 2],
    [0, 1],
  ]);
});

test('calls on the coin are saved in a batch, outlast a hibernation, and go on stage with the coin', async () => {
  const stream = await newStream();
  await stream.play('Ana rolled 6', 'dying Ana');
  await Promise.all(['heads', 'tails', 'tails'].map((call, i) => vote(stream, `fan${i}`, call)));
  await eventually(async () =>
    expect(
      JSON.parse((await stored(stream)).documents.find(({ name }) => name === 'crowd').json).votes['coin 1-1 3'].tails,
    ).toHaveLength(2),
  );
  await forgetMemory();
  expect((await vote(stream, 'fan0', 'tails')).reply).toContain('had your say');
  const overlay = await listen(stream, stream.keys.overlay);
  await stream.play('flip Ana');
  await eventually(() => expect(overlay.messages.at(-1).moments[0].called).toEqual({ heads: 1, tails: 2 }));
  expect((await vote(stream, 'late', 'tails')).ok).toBe(false);
});

test('the GM can turn off each kind of vote, and the watch page', async () => {
  const stream = await newStream();
  const watcher = await listen(stream);
  await stream.play('Ana Bo rolled 6 6', 'dying Bo');
  expect((await stream.chat('watch')).reply).toContain(stream.links.watch);
  await stream.configure({ crisisVotes: false, coinCalls: false, watchPage: false });
  expect([
    (await vote(stream, 'a', 'vote dying')).ok,
    (await vote(stream, 'a', 'heads')).ok,
    (await stream.chat('watch')).ok,
    await tally(stream),
  ]).toEqual([false, false, false, []]);
  for (const route of ['/watch', '/watch/log', '/watch/rolls'])
    expect((await stream.gm('GET', route)).status).toBe(404);
  await eventually(() => expect(watcher.closed).toBe(4401));
});

test('the watch page counts each face, marks the log, and remembers how the fallen died', async () => {
  const stream = await newStream();
  await stream.play(
    'roll 100d6',
    'Ana rolled 6',
    'dying Ana',
    'flip Ana rolled tails',
    'remove Ana',
    'dead Bo',
    'undo',
  );
  await stream.gm('POST', '/commands', { verb: 'correct', args: { who: '1-3', changes: { status: 'dead' } } });
  const { faces, fallen, recent } = await stream.gm('GET', '/watch');
  expect([Object.keys(faces), faces.d6.reduce((sum, count) => sum + count)]).toEqual([['d6'], 100]);
  expect(fallen.map(({ how }) => how)).toEqual([
    'Cy is dead, by the GM’s ruling.',
    'The coin shows tails: Ana is dead.',
  ]);
  expect(recent).toMatchObject([{ cause: 'correction' }, {}, { undone: true }, {}, { tableDice: true }, {}]);
});

test('on air, the watch page’s log, rolls, faces and fallen all wait, and so do votes', async () => {
  const stream = await newStream();
  await stream.configure({ streamDelaySeconds: 120 });
  await stream.play('start');
  const seen = () => Promise.all(['/watch', '/watch/log', '/watch/rolls'].map((route) => stream.gm('GET', route)));
  const before = await seen();
  await stream.play('Ana', 'Bo rolled 6', 'dead Cy');
  expect([await seen(), (await vote(stream, 'a', 'vote dying')).ok]).toEqual([before, false]);
});

test('ending a show gives its recap, and the next opens with a “last time” card', async () => {
  const stream = await newStream();
  expect((await stream.gm('GET', '/recap')).status).toBe(404);
  await stream.play(
    'dead Cy',
    'start',
    'add *Star*',
    'Ana rolled 6',
    'dying Ana',
    'dead Bo',
    'undo',
    'flip Ana rolled heads',
    'dead *Star*',
    'end',
  );
  const { moments, markdown, summary } = await stream.gm('GET', '/recap');
  expect([summary, moments.map(({ text }) => text.slice(0, 13))]).toEqual([
    '1 minute, 2 rolls, 4 big moments.',
    ['Ana is dying,', 'The coin show', 'Ana is marked', '*Star* is dea'],
  ]);
  expect(markdown).toContain('\\*Star\\* is dead.');
  const overlay = await listen(stream, stream.keys.overlay);
  await stream.play('start');
  await eventually(() =>
    expect(overlay.messages.at(-1).moments[0].lines.map(({ label }) => label)).toEqual([
      '*Star* is dead.',
      'Ana is marked for death.',
    ]),
  );
});

test('a viewer is told of a command from other rules in a sentence that reads', async () => {
  expect((await vote(await newStream(), 'fan', 'wander')).reply).toBe(
    'There is no such thing in Whirlwind. Try help: !peril help',
  );
});

test('a viewer who types the choice itself is told how to vote', async () => {
  const stream = await newStream();
  await stream.play('Ana rolled 6');
  expect((await vote(stream, 'fan', 'dying')).reply).toContain('vote dying');
});

test('a rehearsal’s vote is answered and not counted', async () => {
  const stream = await newStream();
  await stream.play('Ana rolled 6');
  const { reply } = await stream.chat('vote dying', { user: user('fan'), rehearsal: true });
  expect([reply, await tally(stream)]).toEqual([expect.stringContaining('would count'), [[0, 0]]]);
});

test('the command and the short forms cannot share a word', async () => {
  const stream = await newStream();
  for (const clash of [{ prefix: '!ROLL' }, { shortForms: { party: '!injury' } }])
    expect((await stream.configure(clash)).reply).toContain('would mean two things');
  expect((await stream.configure({ prefix: '!roll', shortForms: { roll: '' } })).ok).toBe(true);
});
