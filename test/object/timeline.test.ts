import { expect, test, vi } from 'vitest';
import { ruleSets } from '../../src/rules/registry.ts';
import { simulate } from '../support/simulation.ts';

const HEARD = '🎲 Heard. The answer waits for the dice, so watch the stream!';
/** From a lone roll's start until its die lands, and until it leaves the stage. */
const [LANDS, ROLL] = [2550, 5150];

/** A Whirlwind show on air, with all that the opening lines did long since seen. */
function onAir(name, { delay = 20, lines = [] }, play) {
  test(name, () =>
    simulate('whirlwind', async (world) => {
      const { stream } = world;
      await stream.configure({ streamDelaySeconds: delay });
      await stream.play('add Ana, Bo, Cy', 'link Ana @ana', 'start', ...lines);
      await world.wait(delay * 1000 + 5000);
      const overlay = await world.listen(stream.keys.overlay);
      const injuries = async () => (await world.watch()).party[0].injuries.length;
      const motifs = () =>
        overlay.messages().flatMap(({ moments = [] }) => moments.map(({ motif, kind }) => motif ?? kind));
      await play({ ...world, world, overlay, injuries, motifs });
    }),
  );
}

onAir(
  'a bot says nothing of a held die, whether the next command is obeyed or not',
  { lines: ['ask Ana'] },
  async ({ bot, wait, overlay }) => {
    expect(await bot('ana', '')).toBe('🎲 Ana is rolling. Watch the stream!');
    for (const line of ['note ow', 'marked', 'check fitness', 'reroll', ''])
      expect(await bot('ana', line), line).toBe(HEARD);
    expect(await bot('boss', 'refresh')).toBe(HEARD);
    expect([await bot('ana', 'pause'), await bot('ana', 'marked Bo'), await bot('boss', 'Zed')]).toEqual([
      expect.stringContaining('Only the GM can'),
      expect.stringContaining('Only the GM or Bo’s player'),
      expect.stringContaining('Nobody in the party is called'),
    ]);
    const notes = () => overlay.messages().filter(({ type }) => type === 'note');
    expect(notes()).toEqual([]);
    await wait(60_000);
    expect(notes()[0]).toMatchObject({ to: 'ana', answer: { reply: expect.stringContaining('Ana') } });
    expect(await bot('boss', 'pause')).toBe('🎲 The clock is paused.');
  },
);

onAir(
  'a vote counts while the audience sees its poll, though the player has escaped',
  { lines: ['Ana rolled 6'] },
  async ({ stream, bot, wait }) => {
    await stream.play('reroll Ana rolled 1');
    expect(await bot('fan', 'vote dying')).toBe('🎲 Counted: dying for Ana.');
    await wait(LANDS + 20_000);
    expect(await bot('late', 'vote dying')).toContain('No such vote is open');
  },
);

onAir(
  'a result is held to its time through a restart, and the alarm alone releases it',
  { delay: 120 },
  async ({ stream, wait, forget, listen, injuries }) => {
    const watcher = await listen();
    await stream.play('Ana rolled 1');
    forget();
    await wait(LANDS + 120_000 - 1);
    expect(await injuries()).toBe(0);
    forget();
    await wait(200);
    expect(watcher.view().party[0].injuries.length).toBe(1);
  },
);

onAir('a result is held during a break too', { lines: ['break'] }, async ({ stream, bot, wait, injuries }) => {
  expect(await bot('boss', 'Ana rolled 1')).toBe('🎲 Ana is rolling. Watch the stream!');
  await stream.play('end');
  await wait(LANDS + 20_000 - 1);
  expect(await injuries()).toBe(0);
  await wait(1);
  expect(await injuries()).toBe(1);
});

onAir(
  'a roll behind a replay waits its turn, for the overlay, the player and chat',
  { delay: 0, lines: ['Cy rolled 2'] },
  async ({ stream, bot, wait, overlay, playerKey, listen }) => {
    const player = await listen(await playerKey('Bo'));
    await stream.gm('POST', '/overlay', { cue: 'replay' });
    await wait(1000);
    await stream.play('Bo rolled 6');
    const [replay, roll] = overlay.messages().slice(-2);
    expect([replay.type, roll.turn.startsAt - replay.turn.startsAt]).toEqual(['replay', ROLL]);
    await wait(ROLL - 1000 + LANDS - 1);
    expect([await bot('ana', 'status Bo'), player.view()]).toMatchObject([
      '🎲 Bo: unhurt, AP 3/3.',
      { rolling: true, party: [{}, { crisis: false }, {}] },
    ]);
    await wait(100);
    expect([await bot('ana', 'status Bo'), player.view().rolling]).toEqual(['🎲 Bo: crisis, AP 3/3.', false]);
  },
);

onAir(
  'an overlay that connects in mid-roll is given the same turn, and the party from before it',
  {},
  async ({ stream, wait, overlay, listen }) => {
    await stream.play('Ana rolled 1');
    await wait(1000);
    const [{ view, moments, stage }] = (await listen(stream.keys.overlay)).messages();
    const { turn, moments: thrown } = overlay.messages().at(-1);
    expect([view, stage.view, stage.turns[0].view].map(({ party }) => party[0].injuries.length)).toEqual([1, 0, 1]);
    expect([moments, stage.turns]).toMatchObject([[], [{ ...turn, moments: thrown }]]);
  },
);

const BO_DYING = { delay: 0, lines: ['Bo rolled 6', 'dying Bo', 'skip 8m 52s'] };

onAir(
  'the last minute is announced once, by the alarm, through a restart',
  BO_DYING,
  async ({ wait, forget, motifs }) => {
    forget();
    await wait(4000);
    forget();
    await wait(30_000);
    expect(motifs()).toEqual(['last-minute']);
  },
);

for (const lines of [['flip Bo rolled tails'], ['Ana rolled 1', 'stabilize Bo'], ['pause'], ['skip 10s']]) {
  onAir(
    `at 1:03, “${lines.join(', ')}” means that no last minute is announced`,
    BO_DYING,
    async ({ stream, wait, motifs }) => {
      await stream.play(...lines);
      await wait(30_000);
      expect(motifs()).not.toContain('last-minute');
    },
  );
}

onAir(
  'a warning that is waiting its turn leaves the queue once it is untrue',
  BO_DYING,
  async ({ stream, wait, overlay, motifs }) => {
    await stream.play('Ana rolled 1');
    await wait(3500);
    expect(motifs()).toEqual(['roll', 'last-minute']);
    await stream.play('stabilize Bo');
    expect(
      overlay
        .messages()
        .at(-1)
        .stage.turns.map(({ moments }) => moments[0].motif),
    ).toEqual(['roll', 'stabilized']);
  },
);

onAir(
  'G6 an undone roll leaves the stage, what waited moves up, and nobody is shown its result',
  {},
  async ({ stream, wait, overlay, playerKey, listen, signIn, type, said }) => {
    await signIn();
    const pages = [await listen(await playerKey('Ana')), await listen()];
    await type('boss', 'Ana rolled 6');
    for (let i = 0; i < 2; i++) await stream.gm('POST', '/overlay', { cue: 'demo' });
    await wait(800);
    await stream.play('undo');
    const { stage, now } = overlay.messages().at(-1);
    expect(stage.turns.map(({ startsAt, moments }) => [startsAt - now, moments[0].throws[0].dice[0].sides])).toEqual([
      [0, 6],
      [ROLL, 6],
    ]);
    await wait(60_000);
    const views = [stage, ...pages.flatMap((page) => page.messages())].map(({ view }) => view);
    expect([views.filter(({ party }) => party[0].crisis), said]).toEqual([[], []]);
    expect(pages[1].view().recent.at(1)).toMatchObject({ undone: true });
  },
);

onAir(
  'G6 undo brings a poll’s votes back, and the same question asked again starts from none',
  { delay: 0, lines: ['Ana rolled 6'] },
  async ({ stream, bot, wait, forget }) => {
    const votes = async () => (await stream.view()).polls.map(({ votes }) => votes);
    for (const [i, word] of ['dying', 'dying', 'marked'].entries()) await bot(`fan${i}`, `vote ${word}`);
    await stream.play('marked Ana');
    await wait(10_000);
    forget();
    await stream.play('undo');
    expect([await votes(), await bot('fan0', 'vote marked')]).toEqual([[[2, 1]], '🎲 You have had your say on Ana.']);
    await stream.play('dying Ana', 'stabilize Ana', 'Ana rolled 6');
    expect(await votes()).toEqual([[0, 0]]);
  },
);

onAir('a viewer’s cooldown outlasts a hibernation', {}, async ({ stream, bot, wait, forget }) => {
  await stream.configure({ chatterCooldownSeconds: 600 });
  await bot('fan', '');
  await wait(10_000);
  forget();
  expect(await bot('fan', '')).toContain('Roll again in 9 minutes 50 seconds');
});

onAir('one whose arrival is held is not yet in the party', {}, async ({ stream, bot }) => {
  await stream.play('add Gus');
  expect(await bot('fan', 'status Gus')).toBe('🎲 That character is not in the party. The party is Ana, Bo and Cy.');
});

onAir(
  'a reply and a death are said in chat at their release, through a restart',
  {},
  async ({ stream, signIn, type, wait, forget, said }) => {
    await signIn();
    const start = Date.now();
    await type('boss', 'Ana rolled 1');
    await stream.play('dead Bo');
    forget();
    await wait(60_000);
    expect(said).toEqual([
      { at: start + LANDS + 20_000, text: '🎲 Ana rolls 1: fitness injured. (Table dice.)' },
      { at: start + ROLL + 20_000, text: '🎲 Bo is dead.' },
    ]);
  },
);

onAir(
  'Twitch’s 20 messages in 30 seconds hold through a hibernation',
  { delay: 0 },
  async ({ signIn, type, wait, forget, said }) => {
    await signIn();
    for (let i = 1; i <= 24; i++) {
      await type('boss', `skip ${i}s`);
      if (i === 20) await wait(10_000).then(forget);
    }
    await wait(60_000);
    expect([said.length, said[20].at - said[0].at]).toEqual([24, 30_000]);
  },
);

onAir(
  'a player’s flood is paced by every route, and leaves a death within undo’s reach',
  { delay: 0, lines: ['Ana rolled 1', 'dead Cy'] },
  async ({ stream, bot, type, signIn, wait, forget, playerKey }) => {
    await signIn();
    const key = await playerKey('Ana');
    const byPage = (note) => stream.as(key, 'POST', '/commands', { verb: 'note', args: { who: '1-1', note } });
    for (let i = 0; i < 100; i++) {
      await [() => bot('ana', `note ${i}`), () => type('ana', `note ${i}`), () => byPage(`${i}`)][i % 3]();
      await wait(60);
      if (i === 50) forget();
    }
    expect([(await byPage('more')).status, await bot('ana', 'note more')]).toEqual([
      429,
      expect.stringContaining('The limit is'),
    ]);
    await stream.play(...Array(21).fill('undo'));
    expect((await stream.card('Cy')).status).toBe('active');
    await wait(15_000);
    expect((await byPage('later')).ok).toBe(true);
  },
);

onAir(
  'a flood of rolls keeps the timeline short, ends on its last roll, and is all released',
  {},
  async ({ stream, wait, overlay, sql, watch }) => {
    for (let i = 0; i < 60; i++) await stream.play('check Ana fitness', 'away Bo', 'back Bo');
    await stream.play('check Ana learning');
    const { turn, now } = overlay.messages().at(-1);
    expect(turn.startsAt - now).toBeLessThan(75_000);
    expect(sql.exec('SELECT * FROM timeline').toArray().length).toBeLessThan(100);
    expect((await stream.gm('POST', '/overlay', { cue: 'demo' })).reply).toContain('long queue');
    await wait(turn.startsAt - now + 20_000);
    const { entries } = await stream.view();
    expect((await watch()).entries).toBeLessThan(entries);
    await wait(LANDS);
    expect([(await watch()).entries, sql.exec('SELECT * FROM timeline').toArray()]).toEqual([entries, []]);
  },
);

onAir(
  'the one alarm follows the earliest thing due, and is cleared when nothing is',
  { delay: 0, lines: ['Bo rolled 6', 'dying Bo', 'end', 'resume'] },
  async ({ world, stream, wait }) => {
    const deadline = Date.now() + (await stream.card('Bo')).remainingMs;
    await stream.play('extend Bo 1m');
    expect(world.alarmAt).toBe(deadline);
    await wait(deadline - Date.now());
    expect([world.alarmAt, (await stream.card('Bo')).status]).toEqual([deadline + 60_000, 'dying']);
    await stream.play('pause');
    expect(world.alarmAt).toBe(null);
  },
);

onAir(
  'a rule that fails at a deadline pauses the clock, and undo and export still work',
  BO_DYING,
  async ({ stream, wait }) => {
    vi.spyOn(console, 'error').mockImplementation(() => {});
    vi.spyOn(ruleSets[0].dying, 'timeUp').mockImplementation(() => {
      throw new Error('A slip in a rule');
    });
    await wait(120_000);
    expect(await stream.state()).toMatchObject({ paused: true, party: [{}, { status: 'dying', remainingMs: 0 }, {}] });
    expect((await stream.gm('GET', '/export')).log.at(-1).text).toContain('the clock is paused');
    await stream.play('undo', 'undo');
    expect((await stream.card('Bo')).crisis).toBe(true);
  },
);

onAir(
  'a crowd that copies the GM behind an undo does not crowd out the table’s reply',
  { delay: 60 },
  async ({ stream, signIn, type, wait, said }) => {
    await signIn();
    await type('boss', 'Ana rolled 1');
    await stream.play('away Cy', 'undo');
    for (let i = 0; i < 120; i++) await type(`fan${i}`, 'Ana');
    await wait(200_000);
    expect([said.length, said[0].text]).toEqual([9, expect.stringContaining('Ana rolls 1')]);
  },
);

onAir('channel points are not refunded for what a held die did', {}, async ({ stream, signIn, redeem }) => {
  await signIn();
  await stream.gm('PUT', '/rewards/peril', { on: true, cost: 1 });
  await stream.play('Ana rolled 6');
  await redeem('r1', 'Ana');
  expect((await stream.view()).chat.redemptions).toMatchObject([{ label: 'Send Ana to peril?' }]);
});

onAir('a plain roll is held, but does not hush the bot', {}, async ({ bot }) => {
  for (let i = 0; i < 2; i++) expect(await bot('ana', 'roll d20')).toBe('🎲 Ana is rolling. Watch the stream!');
  expect(await bot('boss', 'pause')).toBe('🎲 The clock is paused.');
});

onAir(
  'a hushed answer from a chat that Peril cannot speak in follows on the overlay, unless it is undone',
  {},
  async ({ stream, signIn, wait, overlay }) => {
    await signIn();
    for (const after of ['undo', 'pause']) {
      await stream.play('Ana rolled 6');
      expect(await stream.nightbot(`refresh Ana`, { provider: 'youtube' })).toBe(HEARD);
      await stream.play(after);
      await wait(60_000);
    }
    expect(overlay.messages().filter(({ type }) => type === 'note')).toMatchObject([{ answer: { ok: false } }]);
  },
);

onAir(
  'a player’s page that tries again gets the first answer, though the die has landed',
  { lines: ['Ana rolled 1'] },
  async ({ stream, playerKey, wait }) => {
    const key = await playerKey('Ana');
    const note = () => stream.as(key, 'POST', '/commands', { id: 'n', verb: 'note', args: { who: '1-1', note: 'ow' } });
    await stream.play('Ana rolled 2');
    const first = await note();
    await wait(10_000);
    expect([first.reply, await note()]).toEqual(['That was done. Wait for the dice to land, and look again.', first]);
  },
);

onAir(
  'three players together cannot empty undo',
  { delay: 0, lines: ['link Bo @bo', 'link Cy @cy', 'add Di', 'dead Di'] },
  async ({ stream, bot }) => {
    for (let i = 0; i < 60; i++) await bot(['ana', 'bo', 'cy'][i % 3], 'check fitness');
    await stream.play(...Array(41).fill('undo'));
    expect((await stream.card('Di')).status).toBe('active');
  },
);
