import { describe, expect, test } from 'vitest';
import { checkTable, examineTable } from '../../src/rules/core/dice/injury-table.ts';
import { ruleSets, rulesOf } from '../../src/rules/registry.ts';
import { rendered } from '../support/render.ts';
import { MINUTE, story, TAILS } from '../support/story.ts';
import { TABLES } from '../support/tables.ts';

const playing = (ruleset) => Object.assign(story(ruleset, 'add Ana, Bo'), { tables: TABLES });

describe.each(ruleSets.map(({ id }) => id))('in %s', (ruleset) => {
  test('C5 a table’s injury is carried, and heals by rest or by heal', () => {
    const t = playing(ruleset);
    t.play('Ana on fire', [3]);
    t.play('Ana Bo on fal', [1, 1]);
    expect([t.kinds('Ana'), t.kinds('Bo')]).toEqual([['Burn', 'Bruise'], ['Bruise']]);
    t.play('rest 2d');
    expect(t.kinds('Ana')).toContain('Burn');
    t.play('rest 1d');
    t.play('heal Bo bruise');
    expect([t.kinds('Ana'), t.kinds('Bo')]).toEqual([['Bruise'], []]);
  });

  test('C5 a dying row means what dying means there, and a dead row kills', () => {
    const t = playing(ruleset);
    t.play('Ana on fire +3', [4]);
    t.play('Bo on fire +3 rolled 6');
    expect([t.card('Ana').status, t.card('Bo').status]).toEqual(['dying', 'dead']);
    // The games that are data have their own tests of this.
    if (rulesOf(t.game.table).definition) return;
    if (ruleset === 'death-saves') t.play('Ana', [10]);
    else t.wait(10 * MINUTE, [TAILS]);
    expect(t.card('Ana')).toMatchObject(ruleset === 'death-saves' ? { successes: 1 } : { status: 'dead' });
  });
});

test('C5 a title that is unknown, or could be two, is refused with the titles', () => {
  const t = playing('whirlwind');
  expect(t.refused('Ana on ice')).toContain('Fire or Falling');
  expect(t.refused('Ana on f')).toContain('could be Fire or Falling');
  expect(t.refused('Ana on fire', t.player('Ana'))).toContain('Only the GM');
  expect(story('whirlwind', 'add Ana').refused('Ana on fire')).toContain('no tables yet');
});

test('C6 a total beyond either end takes the nearest row, and a table can add one for each injury', () => {
  const t = playing('whirlwind');
  expect(t.play('Ana on fire -20', [6]).reply).toContain('Singed');
  t.play('Ana on falling', [2]);
  t.play('Ana on falling', [2]);
  expect(t.kinds('Ana')).toEqual(['Bruise', 'Break']);
  expect(t.play('Ana on fire +99', [1]).reply).toContain('Ash');
});

test('C6 only a table with a modifier may have rows beyond its dice, and every fault is given with its row', () => {
  const rows = [1, 3, 7].map((from) => ({ from, name: `Row ${from}` }));
  expect(rendered(examineTable({ dice: 'd3', rows })).faults.map(({ row }) => row)).toEqual([1, 2]);
  expect(rendered(examineTable({ dice: 'd3', rows, modifier: true })).faults.map(({ row }) => row)).toEqual([1]);
});

test('C7 a row leads on to another table, three deep at most', () => {
  const t = playing('whirlwind');
  const { moments, reply } = t.play('Ana on fire', [6, 4, 4]);
  expect(moments.map(({ title }) => title)).toEqual(['Fire', 'Falling', 'Falling']);
  expect(reply).toContain('at most 3 tables deep');
});

test('C7 days of rest that are dice are rolled when the injury is taken', () => {
  const t = playing('old-school');
  t.play('Ana on fire', [5, 3]);
  expect(t.card('Ana').injuries).toMatchObject([{ kind: 'Blister', restDaysLeft: 21 }]);
});

test('a long table plays as a reel whose last row but one is the result', () => {
  const t = playing('whirlwind');
  t.tables = [
    checkTable({
      title: 'Long',
      dice: 'd12',
      rows: Array.from({ length: 12 }, (_, i) => ({ from: i + 1, name: `Row ${i + 1}` })),
    }),
  ];
  const [{ outcomes, throws }] = t.play('Ana on long', [12]).moments;
  expect(outcomes).toBeUndefined();
  expect(throws[0].reel.slice(-3).map(({ label }) => label)).toEqual(['Row 11', 'Row 12', 'Row 1']);
});

test('C6 the log spells out a table’s modifier', () => {
  const t = story('whirlwind', 'add Ana');
  t.tables = [
    { title: 'Cuts', dice: 'd6', rows: [{ from: 1, to: 6, name: 'Cut', effect: '', outcome: 'injury', restDays: 2 }] },
  ];
  expect(t.play('Ana on cuts +3', [2]).reply).toContain('Ana rolls 2 + 3 = 5: Cut');
});

test('G10 the form for days of rest does not count one who sits out among everyone', () => {
  const t = story('old-school', 'add Ana, Bo', 'away Bo');
  expect(t.moves().table.find(({ verb }) => verb === 'rest').among).toEqual([t.id('Ana')]);
});
