import { expect, test } from 'vitest';
import { ANA_DYING, CY_MARKED, HEADS, MINUTE, story, TAILS, VIEWER, whirlwind } from '../support/story.ts';
import { TABLES } from '../support/tables.ts';

test('G1 the dead take no part in anything', () => {
  const t = whirlwind('dead Ana');
  for (const line of [
    'Ana',
    'check Ana fitness',
    'challenge Ana 3 Bo 4',
    'ask Ana',
    'stabilize Ana',
    'heal Ana',
    'dead Ana',
    'set Ana ap 1',
  ]) {
    expect(t.refused(line)).toContain('Ana is dead');
  }
  expect(t.play('all', [1, 2]).dice.map(({ who }) => who)).toEqual(['Bo', 'Cy']);
  t.play('refresh');
  expect(t.card('Ana').status).toBe('dead');
});

test('G2 a paused clock holds a countdown, and runs on from there', () => {
  const t = whirlwind(...ANA_DYING);
  t.wait(MINUTE);
  t.play('pause');
  expect(t.wait(60 * MINUTE)).toEqual([]);
  expect(t.card('Ana').remainingMs).toBe(9 * MINUTE);
  t.play('resume');
  t.wait(9 * MINUTE - 1);
  expect(t.card('Ana').remainingMs).toBe(1);
  t.wait(1, [TAILS]);
  expect(t.card('Ana').status).toBe('dead');
});

test('G2 a skip settles a deadline while the clock is paused, and leaves it paused', () => {
  const t = whirlwind(...ANA_DYING, 'pause');
  t.play('skip 10m', [TAILS]);
  expect([t.card('Ana').status, t.game.clock.paused]).toEqual(['dead', true]);
});

test('G3 a skip takes each deadline at its own moment', () => {
  const t = whirlwind(...ANA_DYING);
  t.play('skip 69m', [HEADS]);
  expect(t.card('Ana')).toMatchObject({ status: 'resting', remainingMs: MINUTE });
  t.play('undo');
  t.play('skip 70m', [HEADS]);
  expect(t.card('Ana')).toMatchObject({ status: 'active', marked: true });
});

test('G3 a late wake settles deadlines in the order that they fell', () => {
  const t = whirlwind('Bo rolled 6', 'dying Bo');
  t.wait(MINUTE);
  for (const line of ANA_DYING) t.play(line);
  const settled = t.wait(65 * MINUTE, [HEADS, TAILS]);
  expect(settled.map(({ entry }) => entry.label)).toEqual(['Bo’s coin', 'Ana’s coin']);
  expect(t.card('Bo').remainingMs).toBe(4 * MINUTE);
});

test('G4 table dice stand in for a roll, and are shown and logged as such', () => {
  const t = whirlwind();
  const { moments, reply, tableDice } = t.play('Ana Bo rolled 3 5');
  expect([t.kinds('Ana'), t.kinds('Bo'), tableDice, moments[0].tableDice]).toEqual([
    ['charisma'],
    ['awareness'],
    true,
    true,
  ]);
  expect(reply).toContain('Table dice');
});

test('G4 a wrong count, an impossible face, or a player’s table dice are refused', () => {
  const t = whirlwind(...ANA_DYING, 'ask Bo');
  expect(t.refused('Bo Cy rolled 3')).toContain('d6 for Cy is missing');
  expect(t.refused('Bo rolled 3 4')).toContain('takes 1 die');
  expect(t.refused('Bo rolled 7')).toContain('cannot show 7');
  expect(t.refused('Bo rolled 0')).toContain('cannot show 0');
  expect(t.refused('Bo rolled heads')).toContain('cannot show heads');
  expect(t.refused('flip Ana rolled 1')).toContain('heads or tails');
  expect(t.refused('pause rolled 1')).toContain('no dice');
  expect(t.refused('Bo rolled 1', t.player('Bo'))).toContain('Only the GM');
});

test('G5 a refusal says why and what to do, and the half-done part is dropped', () => {
  const t = whirlwind('Cy rolled 6');
  expect(t.refused('Ana Cy')).toBe('Cy is in a crisis, and must choose first: dying or marked.');
  expect(t.refused('add Di, Bo')).toContain('already has Bo');
  expect(t.refused('pause', VIEWER)).toContain('Try help: !peril help');
});

test('G6 undo goes back more than 20 changes, one at a time', () => {
  const t = whirlwind();
  const tables = [];
  for (let i = 1; i <= 25; i++) {
    tables.push(t.game.table);
    t.play(`set Ana fitness ${i}`);
  }
  for (const table of tables.reverse()) {
    t.play('undo');
    expect(t.game.table).toEqual(table);
  }
});

test('G6 undo passes over a pause and a resume, and does not wind a running clock back', () => {
  const t = whirlwind(...ANA_DYING, 'Bo rolled 1', 'pause', 'resume');
  t.wait(MINUTE);
  t.play('undo');
  expect([t.kinds('Bo'), t.card('Ana').remainingMs, t.game.clock.paused]).toEqual([[], 9 * MINUTE, false]);
});

test('G6 undoing the clock’s coin pauses at 0:00, so that it does not fire again', () => {
  const t = whirlwind(...ANA_DYING);
  t.wait(12 * MINUTE, [TAILS]);
  t.play('undo');
  expect(t.wait(MINUTE)).toEqual([]);
  expect([t.card('Ana').status, t.card('Ana').remainingMs, t.game.clock.paused]).toEqual(['dying', 0, true]);
  t.play('stabilize Ana');
  expect(t.card('Ana').status).toBe('resting');
});

test('G6 a skip with its outcomes is one change, and undoing it pauses where it began', () => {
  const t = whirlwind(...ANA_DYING);
  t.wait(MINUTE);
  t.play('skip 2h', [HEADS]);
  t.play('undo');
  expect(t.card('Ana')).toMatchObject({ status: 'dying', marked: false, remainingMs: 9 * MINUTE });
  expect(t.game.clock.paused).toBe(true);
});

test('G6 undoing a stabilizing after the old deadline goes back to the time that was left', () => {
  const t = whirlwind(...ANA_DYING);
  t.wait(8 * MINUTE);
  t.play('stabilize Ana');
  t.wait(5 * MINUTE);
  t.play('undo');
  expect([t.card('Ana').remainingMs, t.game.clock.paused]).toEqual([2 * MINUTE, true]);
});

test('G6 an undo button is refused once something newer has happened', () => {
  const t = whirlwind('Ana rolled 1');
  const target = t.game.undo.at(-1).n;
  t.play('Bo rolled 2');
  expect(t.send('undo', { target })).toMatchObject({ code: 'stale', reply: expect.stringContaining('Peril for Bo') });
});

test('G7 a correction can change anything, even the mark and death, and is logged as one', () => {
  const t = whirlwind(...CY_MARKED, 'dead Cy');
  const { entry } = t.correct('Cy', { name: 'Cyra', status: 'dying', marked: false, learningInjured: true, ap: 1 });
  expect(entry.cause).toBe('correction');
  expect(t.card('Cyra')).toMatchObject({
    status: 'dying',
    remainingMs: 10 * MINUTE,
    marked: false,
    adventurePoints: 1,
    injuries: [{ kind: 'learning' }],
  });
  expect(t.correct('Cyra', { luck: 1 }).reply).toContain('no “luck”');
});

test('G8 a change of rule set needs confirming, and keeps names and links', () => {
  const t = whirlwind('link Ana @ana_plays', ...ANA_DYING);
  expect(t.send('ruleset', { to: 'old-school' }).reply).toContain('Confirm');
  t.send('ruleset', { to: 'old-school', confirm: true });
  expect(t.character('Ana')).toMatchObject({
    status: 'active',
    countdown: null,
    player: { login: 'ana_plays' },
    sheet: { level: 1 },
  });
  t.play('undo');
  expect([t.game.table.ruleset, t.card('Ana').status]).toEqual(['whirlwind', 'dying']);
});

test.each(['break', 'end'])('G8 G9 %s pauses the clock, and the next start takes up where it stopped', (line) => {
  expect(story('whirlwind').game.clock.paused).toBe(false);
  const t = whirlwind('start', ...ANA_DYING, line);
  t.wait(7 * 24 * 60 * MINUTE);
  t.play('start');
  t.wait(MINUTE);
  expect(t.card('Ana').remainingMs).toBe(9 * MINUTE);
});

test('G10 one who sits out keeps their state, and is left out of all and of gathering', () => {
  const t = whirlwind('Ana rolled 1', 'away Ana');
  expect(t.play('all', [2, 2]).dice.map(({ who }) => who)).toEqual(['Bo', 'Cy']);
  t.play('challenge dc 2');
  t.play('check Bo fitness', [3, 3]);
  expect(t.play('check Cy fitness', [3, 3]).reply).toContain('challenge is won');
  t.play('back Ana');
  expect(t.kinds('Ana')).toEqual(['fitness']);
});

test('G11 a newer failure replaces a failed check, but not an unwon challenge', () => {
  const t = whirlwind('check Ana fitness dc 9 rolled 1 1', 'check Bo fitness dc 9 rolled 1 1');
  expect(t.play('go', [1]).dice).toMatchObject([{ who: 'Bo' }]);
  t.play('challenge Ana 3 Cy 4');
  expect(t.refused('challenge Ana 5 Cy 6')).toContain('still open');
  expect(t.refused('check Cy fitness dc 9')).toContain('still open');
});

test('seq rises with a change, and not with a plain roll', () => {
  const t = whirlwind();
  t.play('roll 2d6', [1, 2]);
  expect(t.game.seq).toBe(1);
  for (const line of ['pause', 'skip 1s', 'resume', 'undo']) t.play(line);
  expect(t.game.seq).toBe(5);
});

test('a player acts for their own character, and rolls only when called', () => {
  const t = whirlwind();
  const ana = t.player('Ana');
  expect(t.refused('Ana', ana)).toContain('Wait until the GM calls');
  expect(t.try('', [], ana)).toMatchObject({ kind: 'fun' });
  t.play('ask Ana');
  expect(t.try('')).toMatchObject({ kind: 'fun' });
  t.play('', [6], ana);
  expect(t.refused('marked Ana', t.player('Bo'))).toContain('Ana’s player');
  t.play('marked', [], ana);
  expect(t.card('Ana')).toMatchObject({ marked: true, asked: false });
});

test('limits: 12 characters, 40 letters a name, 140 a note, 1 second to 24 hours', () => {
  const t = story('whirlwind', `add ${[...'ABCDEFGHIJK'].map((letter) => `${letter}x`).join(',')}`);
  expect(t.refused(`add ${'語'.repeat(41)}`)).toContain('40 characters');
  t.play(`add ${'𠮷'.repeat(40)}`);
  expect(t.refused('add Zed')).toContain('12 characters');
  t.play('Ax rolled 1');
  t.play(`note Ax ${'n'.repeat(140)}`);
  expect(t.refused(`note Ax ${'n'.repeat(141)}`)).toContain('140 characters');
  for (const length of ['1s', '24h']) t.play(`set dying ${length}`);
  for (const length of ['0s', '24h 1s']) expect(t.refused(`set rest ${length}`)).toContain('1 second to 24 hours');
});

test('characters who are added together can each have their own scores, which their cards show', () => {
  const t = story('whirlwind');
  t.send('add', { names: ['Ana', 'Bo'], each: { 0: { fitness: 2 }, 1: { fitness: -1 } } });
  expect(['Ana', 'Bo'].map((name) => t.card(name).scores[0].value)).toEqual(['+2', '−1']);
});

test('G8 the question before a change of rule set lists all that will go, and no secret number', () => {
  const t = story(
    'death-saves',
    'add Ana, Bo, Cy',
    'set Ana maxhp 30',
    'hit Ana 18',
    'set Ana exhaustion 2',
    'dead Bo',
  );
  t.tables = TABLES;
  t.play('Ana on fire rolled 3');
  const question = () => t.send('ruleset', { to: 'whirlwind' }).reply;
  expect(question()).toContain(
    ' Ana: Max hit points 30 · Hit points 12 · Exhaustion 2 · Burn, 3 days. Bo: Dead. Confirm',
  );
  t.options({ hpShown: 'nothing' });
  expect(question()).toMatch(
    /Ana: Max hit points · Hit points · .+ Your options: Hit points that others see: nothing\./,
  );
  const other = whirlwind('set Ana fitness 2', ...CY_MARKED, 'Bo rolled 1', 'challenge dc 9 Ana 3 Bo 4');
  expect(other.send('ruleset', { to: 'custom' }).reply).toContain(
    'Ana: Fitness 2. Bo: Fitness injured. Cy: Marked. What is waiting: Challenge lost at DC 9.',
  );
});
