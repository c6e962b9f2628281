// V5.
import { describe, expect, test } from 'vitest';
import { ruleSets } from '../../src/rules/registry.ts';
import { HEADS, MINUTE, story, TAILS } from '../support/story.ts';
import { TABLES } from '../support/tables.ts';

function table(ruleset, ...lines) {
  const t = Object.assign(story(ruleset, 'add Ana, Bo'), { tables: TABLES });
  for (const line of lines) t.play(line);
  return t;
}

const verbsOf = ({ moves }) => moves.map(({ verb }) => verb);
const motifsOf = ({ moments }) => moments.map(({ motif = 'coin' }) => motif);

describe.each(ruleSets.map(({ id }) => id).slice(1))('in %s', (ruleset) => {
  test('a token rerolls a table, even if it is granted after the roll, and the first injury never was', () => {
    const t = table(ruleset, 'Ana on fire rolled 3');
    const [burn] = t.card('Ana').injuries;
    expect(t.refused('reroll Ana')).toBe('Ana has no second chance to spend.');
    t.play('grant Ana');
    const { entry } = t.play('reroll', [1], t.player('Ana'));
    expect([t.kinds('Ana'), entry.revisions[0].withdrew]).toEqual([[], [burn.id]]);
    t.refused('reroll Ana');
  });

  test('the reroll lapses when something happens to them, and not when it happens to another', () => {
    const t = table(ruleset, 'grant Ana', 'Ana on fire rolled 3', 'Bo on fire rolled 3', 'rest 1d Bo');
    expect(verbsOf({ moves: t.moves().characters[t.id('Ana')] })).toContain('reroll');
    t.play('rest 1d Ana');
    expect(t.refused('reroll Ana')).toContain('nothing to reroll');
  });

  test('a roll that would kill a holder waits, and nothing else befalls them meanwhile', () => {
    const t = table(ruleset, 'grant Ana', 'condition Ana prone');
    const rolled = t.play('Ana Bo on fire +3', [6, 6]);
    expect([motifsOf(rolled), rolled.entry.facts.map(({ name, kind }) => `${name} ${kind}`)]).toEqual([
      ['roll', 'death', 'second-chance'],
      ['Bo died'],
    ]);
    expect(t.card('Ana')).toMatchObject({ status: 'active', state: { label: 'Spend it?' }, conditions: [{}] });
    expect(t.moves(t.player('Ana')).prompts.map(verbsOf)).toEqual([['reroll', 'accept']]);
    expect(t.refused('Ana on fire')).toContain('must choose first');
    t.play('start');
    t.play('end');
    expect(motifsOf(t.play('accept', [], t.player('Ana')))).toEqual(['death']);
    t.play('undo');
    expect(t.play('reroll Ana', [1]).reply).toContain('1 + 3 = 4');
    expect([t.card('Ana').status, t.kinds('Ana'), t.moves().prompts]).toEqual(['active', ['Burn'], []]);
  });
});

test('the coin at 0:00 waits with its clock stopped, and is flipped again', () => {
  const t = table('custom', 'grant Ana', 'Ana rolled 1');
  expect(t.wait(10 * MINUTE, [TAILS]).map(motifsOf)).toEqual([['coin', 'second-chance']]);
  expect(t.wait(60 * MINUTE)).toEqual([]);
  t.play('reroll Ana', [HEADS]);
  expect(t.card('Ana')).toMatchObject({ status: 'resting', tokens: 0, remainingMs: 60 * MINUTE });
});

test('a death save is made again on the same terms, and a second fatal roll needs a second token', () => {
  const t = table('death-saves', 'down Ana', 'Ana rolled 1', 'grant Ana', 'grant Ana');
  t.play('Ana adv +2', [3, 4]);
  expect(t.card('Ana')).toMatchObject({ status: 'dying', failures: 2, tokens: 2 });
  expect(motifsOf(t.play('reroll Ana', [1, 7]))).toEqual(['news', 'roll', 'second-chance']);
  t.play('accept Ana');
  expect(t.card('Ana')).toMatchObject({ status: 'dead', failures: 3, tokens: 1 });
  t.play('undo');
  t.play('reroll Ana', [1, 2]);
  expect(t.card('Ana')).toMatchObject({ status: 'dead', tokens: 0 });
});

test('a death that no roll of theirs brought does not wait', () => {
  const t = table('death-saves', 'grant Ana', 'down Ana', 'Ana rolled 1', 'hit Ana');
  expect(t.card('Ana').status).toBe('dead');
});

test('a secret save is rerolled under its cup, and cups that a fatal save lifted stay up', () => {
  const t = table('death-saves', 'down Ana', 'grant Ana', 'grant Ana');
  t.options({ secretSaves: true });
  const faces = () => t.character('Ana').sheet.hidden.map(({ face }) => face);
  t.play('Ana', [15]);
  expect(t.play('reroll Ana', [1]).reply).not.toMatch(/\d/);
  expect(faces()).toEqual([1]);
  expect(motifsOf(t.play('Ana', [2]))).toEqual(['secret', 'reveal', 'second-chance']);
  t.play('reroll Ana', [12]);
  expect([faces(), t.character('Ana').sheet.failures]).toEqual([[12], 2]);
});

test('in Pathfinder the token is the hero point, which can also reroll a recovery check on the brink', () => {
  const t = table('pathfinder-2e', 'set Ana maxhp 9', 'set Ana wounded 2', 'down Ana', 'grant Ana');
  t.play('Ana', [5]);
  expect(verbsOf(t.moves(t.player('Ana')).prompts[0])).toEqual(['heroic', 'succumb', 'reroll']);
  t.play('reroll Ana', [15]);
  expect(t.card('Ana')).toMatchObject({ tokens: 0, counters: { hero: { value: 0 }, dying: { value: 2 } } });
});

test('a move that a player chose is rolled again, and cannot be swapped for another', () => {
  const t = table('daggerheart', 'set Ana maxhp 6', 'down Ana', 'grant Ana');
  t.play('risk Ana', [2, 9]);
  expect(t.refused('avoid Ana')).toContain('must choose first');
  t.play('reroll Ana', [7, 7]);
  expect(t.card('Ana')).toMatchObject({ status: 'active', hp: 6, tokens: 0 });
});

test('tokens go with a change of rules, or are named as lost', () => {
  const t = table('custom', 'grant Ana');
  expect(t.send('ruleset', { to: 'whirlwind' }).reply).toContain('Ana: Rerolls 1');
  t.send('ruleset', { to: 'cairn', confirm: true });
  expect(t.card('Ana').tokens).toBe(1);
});

test('an episode’s end takes an open reroll, and reopening gives it back', () => {
  const t = table('old-school', 'start', 'grant Ana', 'Ana major rolled 1', 'end');
  t.refused('reroll Ana');
  t.play('reopen');
  t.play('reroll Ana', [6]);
  expect(t.card('Ana').injuries).toMatchObject([{ severity: 'major' }]);
});

test('neither a round, nor help, nor a small correction gets round a fate that waits', () => {
  const [fifth, borg] = [
    table('death-saves', 'down Ana', 'Ana rolled 1', 'grant Ana', 'Ana rolled 2'),
    table(
      'mork-borg',
      'set Ana maxhp 9',
      'grant Ana',
      'down Ana',
      'Ana rolled 1 1 3',
      'Ana on fire +3 rolled 6',
      'round',
    ),
  ];
  expect([fifth.refused('stabilize Ana'), fifth.correct('Ana', { tokens: 2 }).reply]).toEqual(
    Array(2).fill(expect.stringContaining('must choose first')),
  );
  expect([fifth, borg].map((t) => t.card('Ana').state.label)).toEqual(['Spend it?', 'Spend it?']);
  expect([fifth.correct('Ana', { status: 'active' }).ok, fifth.moves().prompts]).toEqual([true, []]);
});

test('a dying clock stands still while the choice waits', () => {
  const t = table('custom', 'grant Ana', 'Ana rolled 1', 'Ana on fire +3 rolled 6');
  t.wait(15 * MINUTE);
  t.play('reroll Ana', [1]);
  expect(t.card('Ana').remainingMs).toBe(10 * MINUTE);
});

test('a condition that runs out in a skip stays ended for one whose fatal coin waits', () => {
  const t = table('custom', 'Ana rolled 1', 'grant Ana', 'condition Ana blessed 15m');
  t.play('skip 20m', [TAILS]);
  expect([t.character('Ana').chance.fate.motif, t.character('Ana').conditions]).toEqual(['death', []]);
});
