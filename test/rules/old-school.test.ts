import { expect, test } from 'vitest';
import { MINUTE, story } from '../support/story.ts';

const party = (...lines) => story('old-school', 'add Ana, Bo', ...lines);
const suggested = (t) => t.game.table.scene.suggestion?.severity ?? null;
const days = (t, name = 'Ana') => t.card(name).injuries.map(({ restDaysLeft }) => restDaysLeft);

test.each([
  [1, 'head'],
  [2, 'spine'],
  [4, 'leg'],
  [5, 'painful'],
  [6, 'cosmetic'],
])('O1 a %i is a %s injury, minor unless said', (face, kind) => {
  const t = party();
  t.play('Ana', [face]);
  t.play('Ana major', [face]);
  expect(t.card('Ana').injuries).toMatchObject([
    { kind, severity: 'minor' },
    { kind, severity: 'major' },
  ]);
});

test('O2 the referee confirms or waves off a suggestion, or picks an injury outright', () => {
  const t = party('hit Ana 9');
  expect(t.kinds('Ana')).toEqual([]);
  t.play('safe');
  expect(t.refused('go')).toContain('No injury is suggested');
  expect(t.play('hit Ana 1').reply).toContain('No guideline applies');
  t.play('Ana leg permanent');
  expect(t.card('Ana').injuries).toMatchObject([{ kind: 'leg', severity: 'permanent' }]);
});

test.each([
  ['onMaximum', 'hit Ana 2 of d2'],
  ['onHeavyHit', 'hit Ana 4'],
  ['onDown', 'hit Ana 1 down'],
  ['onAttack', 'attack Ana'],
  ['onTrap', 'trap Ana'],
])('O2 the guideline %s can be turned off', (option, line) => {
  const t = party();
  t.options({ [option]: false });
  expect(t.play(line).reply).toContain('is turned off');
  expect(suggested(t)).toBe(null);
});

test.each([
  ['O3', 'hit Ana 9 of 1d8+1', 'minor'],
  ['O3', 'hit Ana 8 of 1d8 + 1', null],
  ['O3', 'hit Ana 11 of 2D6-1', 'minor'],
  ['O4', 'hit Ana 12', null],
  ['O4', 'hit Ana 13', 'minor'],
  ['O5', 'hit Ana 1 down', 'major'],
  ['O5', 'hit Ana 20 of d20 down', 'major'],
  ['O6', 'attack Ana', 'minor'],
  ['O6', 'attack Ana deadly', 'major'],
  ['O7', 'trap Ana', 'minor'],
  ['O7', 'trap Ana deadly', 'major'],
])('%s at level 4, “%s” suggests %s', (_, line, severity) => {
  const t = party('set Ana level 4', line);
  expect(suggested(t)).toBe(severity);
  if (severity) t.play('go', [4]);
  expect(t.card('Ana').injuries.map((injury) => injury.severity)).toEqual(severity ? [severity] : []);
});

test('O3 damage that the dice could not deal is questioned', () => {
  expect(party().refused('hit Ana 9 of d8')).toContain('at most 8');
});

test('G11 a newer suggestion replaces the open one', () => {
  const t = party('trap Ana deadly', 'trap Bo', 'go rolled 1');
  expect([t.kinds('Ana'), t.card('Bo').injuries[0].severity]).toEqual([[], 'minor']);
});

test('a called player rolls at the suggested severity, and cannot choose their own', () => {
  const t = party('trap Ana deadly', 'ask Ana');
  expect(t.refused('Ana minor cosmetic', t.player('Ana'))).toContain('Only the referee');
  t.play('', [4], t.player('Ana'));
  expect([t.card('Ana').injuries[0].severity, suggested(t)]).toEqual(['major', null]);
});

test.each([
  ['O8', 'head', 'No memorizing spells, no concentrating'],
  ['O11', 'leg', 'Needs a crutch; moves 30′ (10′) at most'],
  ['O13', 'cosmetic', 'Plain to see, and no worse'],
])('%s a %s injury’s card gives its effect, severity and days', (_, kind, effect) => {
  expect(party(`Ana ${kind}`).card('Ana').badges).toMatchObject([
    { label: expect.stringContaining('minor, 3 days'), detail: effect },
  ]);
});

test('O9 a strain passes at the save number; a failure is helpless until any rest, and the injury stays', () => {
  const t = party('Ana spine major');
  expect(t.refused('strain Bo')).toContain('no spine injury');
  t.play('strain Ana', [14]);
  expect(t.card('Ana').helpless).toBe(false);
  for (const rest of ['rested Ana', 'rest 1d']) {
    t.play('strain Ana', [13]);
    expect(t.card('Ana').helpless).toBe(true);
    t.play(rest);
    expect([t.card('Ana').helpless, t.kinds('Ana')]).toEqual([false, ['spine']]);
  }
});

test.each([
  [3, 'sword'],
  [4, 'shield'],
])('O10 a second die of %i is the %s arm, thrown in a moment of its own', (face, side) => {
  const t = party();
  expect(t.play('Ana', [3, face]).moments.map(({ throws }) => throws[0].dice[0].face)).toEqual([3, face]);
  t.play('Bo arm', [face]);
  expect([t.card('Ana').injuries[0].side, t.card('Bo').injuries[0].side]).toEqual([side, side]);
});

test('O12 pain raises the chance of monsters once, however many cry out', () => {
  const t = party();
  expect(t.play('wander', [2]).reply).toContain('1-in-6, rolls 2: all is quiet');
  t.play('all painful');
  expect(t.play('wander', [2]).reply).toContain('2-in-6, rolls 2: wandering monsters');
  t.options({ wanderChance: 2, painChance: 3 });
  expect(t.play('wander', [6]).reply).toContain('5-in-6');
});

test('O14 O15 minor heals in 3 days and major in 21', () => {
  const t = party('Ana leg', 'Ana head major', 'rest 2d');
  expect(days(t)).toEqual([1, 19]);
  t.play('rest 1 day');
  t.play('rest 2w');
  expect(days(t)).toEqual([4]);
  t.play('rest 4d');
  expect(days(t)).toEqual([]);
});

test('O14 O15 one casting cures one injury: the worst that it can, oldest first', () => {
  const t = party('Ana leg', 'Ana head major', 'Ana spine', 'Ana painful major', 'cure Ana light');
  expect(t.kinds('Ana')).toEqual(['head', 'spine', 'painful']);
  expect(t.refused('cure Ana light head')).toContain('cannot heal');
  t.play('cure Ana serious');
  expect(t.kinds('Ana')).toEqual(['spine', 'painful']);
  t.play('cure Ana serious spine');
  expect(t.kinds('Ana')).toEqual(['painful']);
});

test('O16 only a correction takes a permanent injury away', () => {
  const t = party('Ana leg permanent', 'rest 100w');
  expect(days(t)).toEqual([null]);
  expect(t.refused('cure Ana serious')).toContain('No cure heals');
  t.correct('Ana', { [`${t.card('Ana').injuries[0].id} removed`]: true });
  expect(days(t)).toEqual([]);
});

test.each(['rest 21d', 'cure Ana serious'])(
  'O17 a permanent head injury heals with “%s”, and leaves a change to write in',
  (line) => {
    const t = party('Ana head permanent');
    expect(t.card('Ana').changed).toBe(false);
    t.play(line);
    expect(t.moves().prompts).toMatchObject([{ label: 'Ana has changed' }]);
    t.play('changed now chaotic', [], t.player('Ana'));
    expect(t.card('Ana')).toMatchObject({ injuries: [], changed: true, change: 'now chaotic' });
  },
);

test('O18 only the referee’s days count, for those named, from when each injury was taken', () => {
  const t = party('Ana leg', 'Bo leg', 'rest 2d Ana', 'Ana leg', 'skip 24h');
  t.wait(10_000 * MINUTE);
  expect([days(t), days(t, 'Bo'), t.card('Ana').status]).toEqual([[1, 3], [3], 'active']);
});

test('limits: 30 injuries', () => {
  const t = party(...Array(30).fill('Ana leg'));
  expect(t.refused('Ana leg')).toContain('30 injuries');
});

test('O2 naming only the one for whom an injury is suggested confirms it', () => {
  const t = party('trap Ana deadly', 'Ana rolled 4');
  expect([t.card('Ana').injuries[0].severity, suggested(t)]).toEqual(['major', null]);
});

test('O4 adding a character from chat asks for their level', () => {
  expect(party().play('add Cy').reply).toContain('set Cy level 3');
});

test('O2 O5 Injure on the card settles the suggestion, and starts from its severity', () => {
  const t = party('trap Ana deadly');
  const { verb, args } = t.moves().characters[t.id('Ana')].find(({ label }) => label === 'Injure');
  t.send(verb, args, [4]);
  expect([t.card('Ana').injuries, suggested(t)]).toMatchObject([[{ severity: 'major' }], null]);
});
