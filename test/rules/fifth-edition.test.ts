import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { newSheet } from '../../src/rules/death-saves/model.ts';
import { STARTER } from '../../src/rules/death-saves/starter-table.ts';
import { failuresIn, oddsOf, termsOf, throwSave } from '../../src/rules/death-saves/throws.ts';
import { MINUTE, story } from '../support/story.ts';
import { TABLES } from '../support/tables.ts';

function table(options, ...lines) {
  const t = story('death-saves', 'add Ana, Bo');
  if (options) t.options(options);
  for (const line of lines) t.play(line);
  return t;
}
const tracked = (...lines) => table(null, 'set Ana maxhp 30', ...lines);
const down = (...lines) => table(null, 'down Ana', ...lines);
const health = (t) => ['status', 'hp', 'tempHp'].map((key) => t.card('Ana')[key]);
const tally = (t) => ['status', 'successes', 'failures'].map((key) => t.card('Ana')[key]);
const hint = (t, actor) => t.moves(actor).prompts[0].moves[0].hint;
const suggestions = (t) => t.moves().prompts.filter(({ icon }) => icon === 'wound');

describe('hit points', () => {
  test('D7 temporary hit points come off first for the stable too, who have Damage and Heal where others do', () => {
    const stable = () =>
      table(null, 'set Ana maxhp 22', 'set Bo maxhp 22', 'down Ana', 'stabilize Ana rolled 2', 'set Ana temp 10');
    const t = stable();
    const buttons = (name) =>
      t.moves().characters[t.id(name)].flatMap(({ main, label, tone }) => (main ? [label, tone] : []));
    expect(buttons('Ana')).toEqual(buttons('Bo'));
    t.play('hit Ana 25');
    const killed = stable();
    killed.play('hit Ana 32');
    expect([health(t), killed.card('Ana').status]).toEqual([['dying', 0, 0], 'dead']);
  });

  test.each(['heal Ana +3', 'heal Ana 3 hp', 'heal Ana for 3', 'heal Ana 3 hit points'])('D8 “%s” heals 3', (line) => {
    expect(health(tracked('hit Ana for 10 hp', line))).toEqual(['active', 23, 0]);
  });

  test('D6 a character has none until a maximum is set, and then starts full', () => {
    const t = table();
    expect(t.card('Ana')).toMatchObject({ hp: null, maxHp: null, tempHp: 0, exhaustion: 0 });
    for (const line of ['hit Ana 14', 'set Ana hp 3', 'set Ana temp 3']) expect(t.refused(line)).toContain('maxhp');
    t.play('set Ana maxhp 30');
    expect(t.card('Ana')).toMatchObject({ hp: 30, maxHp: 30 });
    expect(t.refused('set Ana hp 31')).toContain('maximum');
    expect(health(tracked('hit Ana 5', 'set Ana maxhp 40'))).toEqual(['active', 25, 0]);
    expect(health(tracked('set Ana maxhp 12'))).toEqual(['active', 12, 0]);
    expect(health(tracked('set Ana maxhp 0'))).toEqual(['active', null, 0]);
    expect(health(down('set Ana maxhp 30'))).toEqual(['dying', 0, 0]);
  });

  test.each([
    [['hit Ana 14'], ['active', 16, 0]],
    [
      ['set Ana temp 5', 'hit Ana 3'],
      ['active', 30, 2],
    ],
    [
      ['set Ana temp 5', 'hit Ana 14'],
      ['active', 21, 0],
    ],
    [['hit Ana 30'], ['dying', 0, 0]],
    [['hit Ana 59'], ['dying', 0, 0]],
    [['hit Ana 60'], ['dead', 0, 0]],
    [
      ['set Ana temp 5', 'hit Ana 64'],
      ['dying', 0, 0],
    ],
    [['set Ana hp 0'], ['dying', 0, 0]],
    [
      ['down Ana', 'hit Ana 30'],
      ['dead', 0, 0],
    ],
  ])('D7 %j leaves %j', (lines, expected) => expect(health(tracked(...lines))).toEqual(expected));

  test('D7 the blow that drops them is no failure, and one at 0 is', () => {
    expect(tally(tracked('hit Ana 40 crit'))).toEqual(['dying', 0, 0]);
    expect(tally(tracked('down Ana', 'hit Ana 29 crit'))).toEqual(['dying', 0, 2]);
    expect(tally(down('hit Ana 900'))).toEqual(['dying', 0, 1]);
  });

  test.each(['hit Ana 14', 'hit ana for 14', 'HIT Ana 14 damage', 'hit Ana 14 fire', 'hit Ana slash 14 crit'])(
    'D7 “%s” takes 14',
    (line) => expect(tracked(line).card('Ana').hp).toBe(16),
  );

  test.each(['hit Ana', 'hit Ana -3', 'hit Ana 0', 'hit Ana 14 crti', 'hit Ana 3 4', 'heal Ana', 'heal Ana -3'])(
    'D7 “%s” is refused',
    (line) => expect(tracked().try(line).ok).toBe(false),
  );

  test('D8 healing stops at the maximum, and a 20, waking and a revival give 1', () => {
    expect(health(tracked('hit Ana 5', 'heal Ana 7'))).toEqual(['active', 30, 0]);
    expect(health(tracked('hit Ana 45', 'heal Ana 7'))).toEqual(['active', 7, 0]);
    expect(health(tracked('down Ana', 'Ana rolled 20'))).toEqual(['active', 1, 0]);
    expect(health(tracked('dead Ana', 'revive Ana'))).toEqual(['active', 1, 0]);
    const t = tracked('down Ana', 'Ana rolled 10', 'Ana rolled 10', 'Ana rolled 10 1');
    expect(health(t)).toEqual(['resting', 0, 0]);
    t.wait(60 * MINUTE);
    expect(health(t)).toEqual(['active', 1, 0]);
  });

  test('D9 temporary hit points do not add up, are not healed, and wake nobody', () => {
    expect(health(tracked('set Ana temp 5', 'set Ana temp 8', 'hit Ana 3', 'heal Ana 9'))).toEqual(['active', 30, 5]);
    expect(health(tracked('down Ana', 'set Ana temp 5'))).toEqual(['dying', 0, 5]);
  });

  test('players keep their own only once the GM allows it', () => {
    const t = tracked('set Bo maxhp 9');
    const ana = t.player('Ana');
    expect(t.try('hit Ana 3', [], ana).code).toBe('not_allowed');
    expect(t.moves(ana).characters[t.id('Ana')]).toEqual([]);
    t.options({ playersHp: true });
    for (const line of ['hit 9', 'heal 2', 'set temp 4']) t.play(line, [], ana);
    expect(health(t)).toEqual(['active', 23, 4]);
    expect(t.try('hit Bo 3', [], ana).code).toBe('not_allowed');
  });

  test('G7 a correction writes hit points, and refuses those that the status contradicts', () => {
    const t = tracked();
    expect(t.correct('Ana', { hp: 0 }).ok).toBe(false);
    t.correct('Ana', { status: 'dying' });
    expect(health(t)).toEqual(['dying', 0, 0]);
    t.correct('Ana', { status: 'active', hp: 12 });
    expect(health(t)).toEqual(['active', 12, 0]);
  });
});

describe('saves', () => {
  test.each([
    ['Ana adv rolled 4 12', ['dying', 1, 0]],
    ['Ana dis rolled 4 12', ['dying', 0, 1]],
    ['Ana adv dis rolled 12', ['dying', 1, 0]],
    ['Ana +2 rolled 8', ['dying', 1, 0]],
    ['Ana +1d4 rolled 8 1', ['dying', 0, 1]],
    ['Ana + 1d4 + 1 rolled 8 1', ['dying', 1, 0]],
    ['Ana -d4 rolled 12 3', ['dying', 0, 1]],
    ['Ana adv +2 +1d4 rolled 1 5 3', ['dying', 1, 0]],
    ['Ana +15 rolled 1', ['dying', 0, 2]],
    ['Ana +5 rolled 15', ['dying', 1, 0]],
    ['Ana -15 rolled 20', ['active', 0, 0]],
    ['Ana dis rolled 20 19', ['dying', 1, 0]],
  ])('D10 “%s” leaves them %j', (line, expected) => expect(tally(down(line))).toEqual(expected));

  test('D10 the d20s are drawn first, then the standing bonus, the one for this save, and the hours', () => {
    const t = down('Ana rolled 10', 'Ana rolled 10', 'set Ana saves adv +1d6 +1');
    const { dice, reply, moments } = t.play('Ana +1d8', [3, 5, 2, 2, 4]);
    expect(dice.map(({ sides }) => sides)).toEqual([20, 20, 6, 8, 4]);
    expect(reply).toContain('Ana rolls (3) 5 + 2 + 2 + 1 = 10');
    expect(moments[0].throws[0].dice).toHaveLength(4);
    expect(moments[0].throws[0].verdict.detail).toContain('5 + 2 + 2 + 1 = 10');
  });

  test.each(['Ana 15', 'Ana +2 bless', 'Ana +1d4!', 'Ana +9d4', 'Ana +1d100'])('D10 “%s” is refused', (line) =>
    expect(down().try(line).ok).toBe(false),
  );

  test('D10 the odds on the button, and the deadly faces, follow from the bonuses', () => {
    expect(hint(down())).toBe('55% to succeed');
    expect(hint(down('set Ana saves adv'))).toBe('80% to succeed');
    expect(hint(down('set Ana saves +1d4', 'set Ana saves'))).toBe('55% to succeed');
    const t = down('hit Ana crit', 'set Ana saves +1d4');
    expect(hint(t)).toBe('68% · a failure kills');
    const [{ outcomes, throws }] = t.play('Ana', [7, 3]).moments;
    expect(outcomes.map(({ faces }) => faces)).toEqual(['1', '2–5', '6–8', '9–19', '20']);
    expect(throws[0]).toMatchObject({ outcome: 2, deadly: [0, 1], dice: [{ deadly: [1, 2, 3, 4, 5] }, {}] });
  });

  test('D10 the odds are always the share of all throws that do not fail', () => {
    const bonus = fc.constantFrom('', '+3', '-12', '+1d4', '-1d4+1d6', '+1d8-2');
    fc.assert(
      fc.property(fc.boolean(), fc.boolean(), bonus, fc.integer({ min: 2, max: 20 }), (adv, dis, bonus, saveDc) => {
        const terms = termsOf(newSheet(), { saveDc, exhaustion2014: false }, { adv, dis, bonus });
        const all = [...(terms.edge ? [20, 20] : [20]), ...terms.bonus.dice].reduce(
          (n, sides) => n * Math.abs(sides),
          1,
        );
        let passed = 0;
        for (let way = 0; way < all; way++) {
          let left = way;
          const roll = (sides) => {
            const face = (left % sides) + 1;
            left = Math.floor(left / sides);
            return face;
          };
          passed += Number(failuresIn(throwSave(terms, roll)) === 0);
        }
        expect(oddsOf(terms)).toBeCloseTo(passed / all, 9);
      }),
      { seed: 16, numRuns: 12 },
    );
  });

  test('a character called Dis, Temp or Long Tom can be added, and rolls by name', () => {
    const t = table(null, 'add Dis, Temp, Long Tom', 'down Ana', 'down Dis', 'down Long Tom');
    expect(t.play('Ana Dis', [10, 10]).reply).toContain('Dis rolls');
    expect(t.play('Long Tom', [10]).reply).toContain('Long Tom rolls');
  });

  test('D11 each level of exhaustion takes 2 from a save, and the sixth kills', () => {
    expect(tally(down('set Ana exhaustion 2', 'Ana rolled 13'))).toEqual(['dying', 0, 1]);
    expect(tally(down('set Ana exhaustion 2', 'Ana rolled 14'))).toEqual(['dying', 1, 0]);
    expect(tracked('set Ana exhaustion 6').card('Ana').status).toBe('dead');
    expect(tracked('set Ana exhaustion 6', 'revive Ana').card('Ana').exhaustion).toBe(5);
    expect(tracked().refused('set Ana exhaustion 7')).toContain('0 to 6');
  });

  test('D11 by the 2014 rules, level 3 is disadvantage and level 4 halves the maximum', () => {
    const t = table({ exhaustion2014: true }, 'set Ana maxhp 31', 'set Ana exhaustion 4');
    expect(t.card('Ana')).toMatchObject({ hp: 15, maxHp: 15 });
    t.play('longrest');
    expect(t.card('Ana')).toMatchObject({ hp: 31, exhaustion: 3 });
    t.play('down Ana');
    t.play('Ana rolled 10 18');
    expect(tally(t)).toEqual(['dying', 1, 0]);
  });

  test('D11 a long rest fills hit points, clears temporary ones, removes a level, and passes over those at 0', () => {
    const lines = ['hit Ana 9', 'set Ana temp 4', 'set Ana exhaustion 2', 'set Bo exhaustion 1', 'down Bo'];
    const t = tracked(...lines, 'long rest');
    expect(t.card('Ana')).toMatchObject({ hp: 30, tempHp: 0, exhaustion: 1 });
    expect(t.card('Bo')).toMatchObject({ status: 'dying', exhaustion: 1 });
    expect(t.refused('longrest Bo')).toContain('0 hit points');
  });

  test('D14 the number to reach can be changed', () => {
    const t = table({ saveDc: 15 }, 'down Ana', 'Ana rolled 14', 'Ana rolled 15');
    expect([...tally(t), hint(t)]).toEqual(['dying', 1, 1, '30% · a 1 kills']);
  });

  test('D14 failures can last until a long rest', () => {
    const t = table({ failuresLast: true }, 'down Ana', 'Ana rolled 12', 'Ana rolled 1', 'heal Ana', 'down Ana');
    expect(tally(t)).toEqual(['dying', 0, 2]);
    for (const line of ['heal Ana', 'longrest', 'down Ana']) t.play(line);
    expect(tally(t)).toEqual(['dying', 0, 0]);
  });

  test('a save from a player’s sheet counts only if the GM allows it, and as the sheet totalled it', () => {
    const t = down('set Ana exhaustion 3');
    const give = () => t.send('sheet save', { who: t.id('Ana'), bonus: '+1' }, [], t.player('Ana'), [9]);
    expect(give().code).toBe('not_allowed');
    t.options({ sheetSaves: true, secretSaves: true });
    expect(give().reply).toContain('secret');
    t.options({ secretSaves: false });
    expect(give().tableDice).toBe(true);
    expect(tally(t)).toEqual(['dying', 1, 0]);
  });
});

describe('lingering injuries', () => {
  test.each([
    ['injuryAtZero', ['hit Ana 29 crit'], 'hit Ana 1'],
    ['injuryOnCrit', ['hit Ana 3'], 'hit Ana 3 crit'],
    ['injuryOnCrit', [], 'hit Bo crit'],
    ['injuryOnBadSave', ['down Ana', 'Ana rolled 6'], 'Ana rolled 5'],
  ])('D12 %s suggests none after %j, and one after “%s”', (option, before, line) => {
    const t = table({ [option]: true }, 'set Ana maxhp 30', ...before);
    expect(suggestions(t)).toEqual([]);
    t.play(line);
    expect(suggestions(t)).toHaveLength(1);
    t.play('safe');
    expect(suggestions(t)).toEqual([]);
  });

  test('D12 with no library it rolls on the starter table', () => {
    const t = table({ injuryAtZero: true }, 'down Ana', 'go rolled 3');
    expect(t.kinds('Ana')).toEqual([STARTER.rows[2].name]);
    expect(t.refused('go')).toContain('No such injury');
  });

  test('D12 of several tables the damage chooses, or else the GM', () => {
    const t = table({ injuryAtZero: true }, 'set Ana maxhp 9');
    t.tables = TABLES;
    for (const line of ['hit Ana 9 fire', 'down Bo']) t.play(line);
    expect(suggestions(t).map(({ moves }) => moves[0].hint ?? moves[0].label)).toEqual(['Fire', 'Choose a table']);
    expect(t.refused('go')).toContain('Ana and Bo');
    expect(t.refused('go Bo')).toContain('Fire or Falling');
    for (const line of ['go Ana rolled 3', 'Bo on falling rolled 1']) t.play(line);
    expect([t.kinds('Ana'), t.kinds('Bo'), suggestions(t)]).toEqual([['Burn'], ['Bruise'], []]);
  });

  test('D12 a row that leaves them dying settles the suggestion too', () => {
    const t = table({ injuryAtZero: true }, 'down Ana');
    t.tables = TABLES;
    t.play('Ana on fire +1 rolled 6');
    expect(suggestions(t)).toEqual([]);
  });

  test('D12 a secret save that kills suggests nothing', () => {
    const t = table({ injuryOnBadSave: true, secretSaves: true }, 'down Ana', 'Ana rolled 1');
    expect(t.play('Ana rolled 2').reply).not.toContain('lingering');
  });

  test('heal with no number takes an injury away only from one who has no hit points to regain', () => {
    const t = tracked('hit Ana 4');
    t.tables = TABLES;
    t.play('Ana on fire rolled 3');
    expect(t.refused('heal Ana')).toMatch(/heal Ana 7.*heal Ana Burn/);
    for (const line of ['heal Ana 4', 'heal Ana']) t.play(line);
    expect(t.kinds('Ana')).toEqual([]);
  });

  test('the title of a table can be typed with its commas', () => {
    const t = table();
    t.tables = TABLES.map((one, i) => ({ ...one, title: ['Fire, cold and acid', 'Fire, holy'][i] }));
    t.play('Ana on Fire, cold rolled 3');
    expect(t.kinds('Ana')).toEqual(['Burn']);
  });
});

describe('secret saves', () => {
  const secret = (...lines) =>
    table({ secretSaves: true }, 'down Ana', 'Ana rolled 12', 'Ana adv rolled 3 4', ...lines);

  test('D13 neither removing them nor a change of rules can let the dice out unsettled', () => {
    const t = secret();
    expect(t.refused('remove Ana')).toContain('secret dice');
    expect(t.send('ruleset', { to: 'custom', confirm: true })).toMatchObject({ ok: false });
    for (const line of ['remove Bo', 'dead Ana', 'remove Ana']) t.play(line);
  });

  test('D13 only the GM is told the die and the tally', () => {
    const t = secret();
    const { entry, moments } = t.play('Ana', [17]);
    expect(entry).toMatchObject({ said: 'Ana makes a death save in secret.', whisper: expect.stringContaining('17') });
    expect(moments).toMatchObject([{ motif: 'secret', throws: [{ dice: [] }] }]);
    expect(tally(t)).toEqual(['dying', null, null]);
    expect(t.moves().prompts[0].detail).toContain('2 successes, 1 failure');
    expect(t.correct('Ana', { failures: 2 }).reply).toBe('Corrected Ana.');
  });

  test.each([
    ['Ana rolled 20', 3, 'active'],
    ['Ana rolled 1', 3, 'dead'],
    ['heal Ana', 2, 'active'],
    ['stabilize Ana rolled 2', 2, 'resting'],
    ['hit Ana crit', 2, 'dead'],
    ['dead Ana', 2, 'dead'],
  ])('D13 “%s” settles it, and %i saves are turned over', (line, count, status) => {
    const t = secret();
    const { moments, entry } = t.play(line);
    expect(moments.find(({ motif }) => motif === 'reveal').throws).toHaveLength(count);
    expect(entry.said).toMatch(/secret saves were 12(,| and) \(3\) 4/);
    expect([t.card('Ana').status, entry.risks.length]).toEqual([status, count]);
  });

  test('D13 turning the option off turns the saves over', () => {
    expect(secret().send('options', { changes: { secretSaves: false } }).moments).toMatchObject([{ motif: 'reveal' }]);
  });
});
