import { expect, test } from 'vitest';
import { ANA_DYING, CY_MARKED, HEADS, MINUTE, TAILS, whirlwind } from '../support/story.ts';

test.each(['fitness', 'dexterity', 'charisma', 'learning', 'awareness'].map((kind, i) => [i + 1, kind]))(
  'W1 a %i injures %s',
  (face, kind) => {
    const t = whirlwind();
    expect(t.play('Ana', [face]).entry.facts).toMatchObject([{ kind: 'hurt', who: t.id('Ana'), begins: kind }]);
    expect(t.card('Ana')).toMatchObject({ injuries: [{ kind }], crisis: false });
  },
);

test('W2 an injury costs 2 on that attribute alone, and takes a note', () => {
  const t = whirlwind('Ana rolled 1');
  t.play('note a cracked rib', [], t.player('Ana'));
  expect(t.card('Ana').injuries).toMatchObject([{ kind: 'fitness', note: 'a cracked rib' }]);
  expect(t.play('check Ana fitness', [4, 4]).reply).toContain('= 6');
  expect(t.play('check Ana learning', [4, 4]).reply).toContain('= 8');
});

test('W3 a 6 or a repeat is a crisis, which kills nobody and adds no injury', () => {
  const t = whirlwind('Ana Bo rolled 6 2', 'Bo rolled 2');
  expect(t.card('Ana')).toMatchObject({ status: 'active', crisis: true, injuries: [] });
  expect(t.card('Bo')).toMatchObject({ crisis: true, injuries: [{ kind: 'dexterity' }] });
});

test('W3 a crisis waits, shows the wait, and bars everything else', () => {
  const t = whirlwind('Ana rolled 6');
  t.wait(90 * MINUTE);
  expect(t.moves().prompts[0]).toMatchObject({ label: 'Ana must choose', waitedMs: 90 * MINUTE });
  for (const line of ['Ana', 'check Ana fitness', 'challenge Ana 1 Bo 2', 'sacrifice Ana', 'refresh Ana'])
    expect(t.refused(line)).toContain('crisis');
  t.play('marked Ana');
  expect(t.card('Ana')).toMatchObject({ status: 'active', crisis: false, marked: true });
});

test('W4 the marked choose between a reroll and dying, or are dying at once', () => {
  const t = whirlwind(...CY_MARKED, 'Cy rolled 6');
  expect(t.moves().prompts[0].moves.map(({ verb }) => verb)).toEqual(['dying', 'reroll']);
  expect(t.refused('marked Cy')).toContain('already marked');
  t.play('reroll Cy', [6]);
  expect(t.card('Cy')).toMatchObject({ status: 'dying', crisis: false });
  expect(whirlwind(...CY_MARKED, 'set Cy ap 0', 'Cy rolled 6').card('Cy').status).toBe('dying');
});

test('W5 a reroll costs a point, replaces the first result entirely, and stands', () => {
  const t = whirlwind('Ana rolled 1');
  t.play('reroll Ana', [1]);
  expect(t.card('Ana')).toMatchObject({ adventurePoints: 2, crisis: false, injuries: [{ kind: 'fitness' }] });
  expect(t.refused('reroll Ana')).toContain('nothing to reroll');
  t.play('Ana', [1]);
  t.play('reroll Ana', [4]);
  expect([t.kinds('Ana'), t.card('Ana').crisis]).toEqual([['fitness', 'learning'], false]);
  expect(whirlwind('set Ana ap 0', 'Ana rolled 1').refused('reroll Ana')).toContain('no adventure point');
});

test.each([['check Ana learning rolled 6 6'], ['heal Ana fitness'], ['refresh Ana'], ['challenge dc 5 Bo 9']])(
  'W5 the offer lapses with %s',
  (line) => {
    expect(whirlwind('Ana rolled 1', line).refused('reroll Ana')).toContain('nothing to reroll');
  },
);

test('W5 the GM is warned who would lose an offer, and a marked character who loses one is dying', () => {
  const t = whirlwind(...CY_MARKED, 'Cy rolled 6', 'Bo rolled 1');
  expect(t.moves().table[0].warning).toBe('A new challenge ends the reroll on offer to Bo and Cy. Cy would be dying.');
  t.play('challenge dc 9');
  expect(t.card('Cy').status).toBe('dying');
});

test('W6 each of the dying has their own clock, cannot act, and can be given time', () => {
  const t = whirlwind(...ANA_DYING, 'set dying 5m');
  t.wait(MINUTE);
  for (const line of ['Bo rolled 6', 'dying Bo', 'extend Ana 30s']) t.play(line);
  expect([t.card('Ana').remainingMs, t.card('Bo').remainingMs]).toEqual([9.5 * MINUTE, 5 * MINUTE]);
  for (const line of ['Ana', 'check Ana fitness', 'challenge Ana 1', 'sacrifice Ana'])
    expect(t.refused(line)).toContain('is dying');
});

test('W7 the stabilized rest unmarked, and nobody stabilizes themself', () => {
  const t = whirlwind(...ANA_DYING);
  expect(t.refused('stabilize Ana', t.player('Ana'))).toContain('Only the GM');
  t.play('stabilize Ana');
  expect(t.card('Ana')).toMatchObject({ status: 'resting', marked: false, remainingMs: 60 * MINUTE });
});

test('W8 tails kills; heads rests and marks, and one already marked still lives', () => {
  const t = whirlwind(...ANA_DYING, 'Bo rolled 6', 'dying Bo', ...CY_MARKED, 'Cy rolled 6', 'dying Cy');
  t.wait(10 * MINUTE, [TAILS, HEADS, HEADS]);
  expect(['Ana', 'Bo', 'Cy'].map(t.card)).toMatchObject([
    { status: 'dead' },
    { status: 'resting', marked: true },
    { status: 'resting', marked: true },
  ]);
});

test('W8 the coin can wait at 0:00 for the GM, who may stabilize or flip', () => {
  const t = whirlwind(...ANA_DYING);
  t.options({ coinWaits: true });
  t.wait(30 * MINUTE);
  expect(t.card('Ana')).toMatchObject({ status: 'dying', remainingMs: 0 });
  t.play('stabilize Ana');
  t.play('undo');
  t.play('flip Ana rolled tails');
  expect(t.card('Ana').status).toBe('dead');
});

test('W9 rest lasts an hour, and clears and restores nothing', () => {
  const t = whirlwind('Ana rolled 1', 'reroll Ana rolled 2', ...ANA_DYING, 'stabilize Ana');
  expect(t.refused('check Ana fitness')).toContain('is resting');
  t.wait(60 * MINUTE);
  expect(t.card('Ana')).toMatchObject({ status: 'active', adventurePoints: 2, injuries: [{ kind: 'dexterity' }] });
  expect(whirlwind(...ANA_DYING, 'stabilize Ana', 'rested Ana').card('Ana').status).toBe('active');
});

test('W9 dying again starts afresh, and only the new deadline counts', () => {
  const t = whirlwind(...ANA_DYING);
  t.wait(4 * MINUTE);
  for (const line of ['stabilize Ana', ...ANA_DYING]) t.play(line);
  expect(t.wait(9 * MINUTE)).toEqual([]);
  t.wait(MINUTE, [HEADS]);
  expect(t.card('Ana').remainingMs).toBe(60 * MINUTE);
});

test('W10 the marked spend points but gain none, and check without penalty', () => {
  const t = whirlwind(...CY_MARKED, 'Cy rolled 1', 'reroll Cy rolled 2', 'set Cy maxap 9');
  for (const line of ['grant Cy', 'set Cy ap 3', 'refresh Cy']) expect(t.refused(line)).toContain('marked');
  expect(t.play('check Cy fitness', [3, 3]).reply).toContain('= 6');
  expect(t.card('Cy').adventurePoints).toBe(2);
});

test('W11 a refresh clears and fills, ends a rest, and says whom it passed over', () => {
  const t = whirlwind(
    'add Di, Ed',
    'Bo Cy rolled 1 1',
    'set Bo ap 0',
    'Bo rolled 6',
    'dying Bo',
    'stabilize Bo',
    ...CY_MARKED,
    ...ANA_DYING,
    'Di rolled 6',
  );
  expect(t.play('refresh').reply).toBe(
    'Refreshed Bo and Ed. Passed over: Ana (dying), Cy (marked) and Di (in a crisis).',
  );
  expect(t.card('Bo')).toMatchObject({ status: 'active', adventurePoints: 3, injuries: [], remainingMs: null });
  expect(t.kinds('Cy')).toEqual(['fitness']);
});

test('W12 the GM heals one injury, of the marked too', () => {
  const t = whirlwind(...CY_MARKED, 'Cy rolled 1', 'Cy rolled 2');
  expect(t.refused('heal Cy')).toContain('fitness or dexterity');
  t.play('heal Cy dex');
  expect(t.kinds('Cy')).toEqual(['fitness']);
});

test('the odds of a crisis are shown before a roll, and before a reroll', () => {
  const t = whirlwind('Ana rolled 1', 'Ana rolled 2');
  expect(
    t
      .moves()
      .characters[t.id('Ana')].slice(0, 2)
      .map(({ hint }) => hint),
  ).toEqual(['3 in 6 crisis', '1 AP · 2 in 6 crisis']);
  expect(t.play('Ana', [3]).moments[0].throws[0].deadly).toEqual([0, 1, 5]);
});

test('G7 the dying cannot be corrected into a crisis, unless their status changes too', () => {
  const t = whirlwind(...ANA_DYING);
  expect(t.correct('Ana', { crisis: true }).reply).toContain('cannot be in a crisis');
  t.correct('Ana', { status: 'active', crisis: true });
  expect(t.card('Ana').crisis).toBe(true);
});

test('W5 a reroll is not offered in the next episode, unless a crisis still hangs on it', () => {
  const t = whirlwind('start', 'Ana Bo rolled 1 6', 'end', 'start');
  expect(t.refused('reroll Ana')).toContain('nothing to reroll');
  expect(t.play('reroll Bo', [2]).reply).toContain('dexterity injured');
});
