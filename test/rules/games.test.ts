// The games that are data, rule by rule.
import { describe, expect, test } from 'vitest';
import { pollsOf } from '../../src/rules/core/views/polls.ts';
import { rulesOf } from '../../src/rules/registry.ts';
import { MINUTE, story } from '../support/story.ts';

/** Ana has 20 hit points. Gives the table, and how she stands after each further line. */
function game(ruleset, ...opening) {
  const t = story(ruleset, 'add Ana, Bo', 'set Ana maxhp 20', ...opening);
  t.ana = () => {
    const { counters, conditions, ...card } = t.card('Ana');
    return { ...card, ...Object.fromEntries(Object.entries(counters).map(([id, { value }]) => [id, value])) };
  };
  t.after = (...lines) => lines.map((line) => t.play(line)) && t.ana();
  return t;
}

const rows = (played) => played.moments[0].outcomes.map(({ faces, label }) => `${faces} ${label}`);
const hints = (t) => t.moves().prompts[0].moves.map(({ hint }) => hint);

describe('Pathfinder 2e', () => {
  const pf = (...lines) => game('pathfinder-2e', ...lines);

  test.each([
    [['hit Ana 19'], { status: 'active', hp: 1, dying: 0 }],
    [['hit Ana 20'], { status: 'dying', hp: 0, dying: 1 }],
    [['hit Ana 39 crit'], { status: 'dying', dying: 2 }],
    [['set Ana wounded 1', 'hit Ana 20 critical'], { status: 'dying', dying: 3 }],
    [['set Ana hero 1', 'set Ana wounded 2', 'hit Ana 20 crit'], { status: 'dead' }],
    [['hit Ana 20 nonlethal'], { status: 'resting', dying: 0, wounded: 0 }],
    [['hit Ana 40'], { status: 'dead' }],
    [['down Ana', 'hit Ana 40'], { status: 'dead' }],
  ])('P1 %j', (lines, expected) => expect(pf().after(...lines)).toMatchObject(expected));

  test.each([
    [['down Ana', 'hit Ana 1 crit', 'hit Ana 1'], 'dead'],
    [['set Ana limit 5', 'down Ana', 'hit Ana 1 crit', 'hit Ana 1'], 'dying'],
    [['set Ana doomed 1', 'down Ana', 'hit Ana 1 crit'], 'dead'],
    [['set Ana hero 1', 'down Ana', 'set Ana doomed 3'], 'dead'],
    [['set Ana doomed 4'], 'dead'],
    [['set Ana doomed 4', 'revive Ana', 'heal Ana 5', 'hit Ana 1'], 'active'],
    [['set Ana toughness 1', 'down Ana', 'Ana rolled 10'], 'resting'],
  ])('P2 %j leaves them %s', (lines, status) => expect(pf().after(...lines).status).toBe(status));

  test('P3 each face of a recovery check moves dying by its degree', () => {
    const after = (face) => pf('set Ana limit 9', 'down Ana', 'set Ana dying 3').after(`Ana rolled ${face}`).dying - 3;
    expect(Array.from({ length: 20 }, (_, i) => after(i + 1))).toEqual([
      2,
      2,
      2,
      ...Array(9).fill(1),
      ...Array(7).fill(-1),
      -2,
    ]);
  });

  test('P3 the odds and the stakes are those of this check, and the meter climbs', () => {
    const t = pf('hit Ana 20 crit');
    expect(hints(t)[0]).toBe('45% good, 10% fatal');
    const played = t.play('Ana', [5]);
    expect(rows(played)).toEqual(['1–2 Critical failure', '3–11 Failure', '12–19 Success', '20 Critical success']);
    expect(played.moments[0].throws[0]).toMatchObject({
      deadly: [0],
      dice: [{ deadly: [1, 2] }],
      meters: [{ value: 2, max: 4, after: 3 }],
    });
    expect(played.reply).toBe('Ana rolls 5 (Recovery check): Failure. Ana: Dying 3/4.');
  });

  test('P4 damage adds to dying, and with the option so does wounded', () => {
    expect(pf('down Ana').after('hit Ana 3').dying).toBe(2);
    const t = pf('set Ana limit 9', 'set Ana wounded 1', 'down Ana');
    t.options({ wounds_add: true });
    expect([t.after('hit Ana 3 crit').dying, t.after('Ana rolled 9').dying]).toEqual([5, 7]);
  });

  test.each([
    ['Ana rolled 11', { status: 'resting', hp: 0 }],
    ['stabilize Ana', { status: 'resting', hp: 0 }],
    ['heal Ana 5', { status: 'active', hp: 5 }],
  ])('P5 “%s” ends dying, and wounds', (line, expected) => {
    const t = pf('down Ana');
    expect(t.after(line)).toMatchObject({ ...expected, dying: 0, wounded: 1 });
    expect(t.after('hit Ana 5')).toMatchObject({ status: 'dying', dying: 2 });
  });

  test('P6 hero points end dying with no wound, and a death waits for them', () => {
    expect(pf('down Ana').refused('heroic Ana')).toContain('not open to Ana');
    const t = pf('set Ana hero 2', 'hit Ana 20 crit');
    expect(t.after('Ana rolled 1')).toMatchObject({ status: 'dying', crisis: true });
    expect(t.refused('Ana')).toContain('must choose');
    t.play('heroic Ana', [], t.player('Ana'));
    expect(t.ana()).toMatchObject({ status: 'resting', hero: 0, wounded: 0, dying: 0, crisis: false });
    expect(t.after('undo', 'succumb Ana').status).toBe('dead');
    expect(t.after('undo', 'set Ana hero 0').status).toBe('dead');
  });

  test('P7 treating clears wounded, and each night takes from doomed', () => {
    const t = pf('set Ana wounded 2', 'set Ana doomed 3');
    expect(t.after('treat Ana', 'long rest')).toMatchObject({ wounded: 0, doomed: 2 });
    expect(t.after('rest 1d').doomed).toBe(1);
  });
});

describe('Daggerheart', () => {
  const dh = (...lines) => game('daggerheart', 'set Ana maxhp 6', 'set Ana major 7', 'set Ana severe 14', ...lines);

  test('H1 damage marks by thresholds, and stress that has no room marks a hit point', () => {
    expect([6, 7, 13, 14, 28].map((damage) => dh().after(`hit Ana ${damage}`).hp)).toEqual([5, 4, 4, 3, 3]);
    const t = dh('set Ana stress 6');
    t.options({ massive: true });
    expect([t.after('hit Ana 28').hp, t.after('counter Ana stress +2').hp]).toEqual([2, 1]);
    expect(t.after('counter Ana stress +1')).toMatchObject({ stress: 6, crisis: true });
  });

  test('H2 the choice waits for the player, and chat may advise', () => {
    const t = dh('hit Ana 14');
    expect(t.play('hit Ana 14').moments.at(-1)).toMatchObject({ motif: 'crisis', choices: { length: 3 } });
    expect(t.wait(600 * MINUTE)).toEqual([]);
    expect(t.moves(t.player('Ana')).prompts[0].moves.map(({ verb }) => verb)).toEqual(['avoid', 'risk', 'blaze']);
    expect(hints(t).slice(0, 2)).toEqual(['92% good', '54% good, 46% fatal']);
    expect(pollsOf(rulesOf(t.game.table), t.game.table)[0].choices.map(({ word }) => word)).toEqual([
      'avoid',
      'risk',
      'blaze',
    ]);
    expect(t.refused('blaze Ana', t.player('Bo'))).toContain('Only the GM or Ana’s player');
  });

  test('H3 a blaze of glory is a death', () => {
    const t = dh('down Ana');
    expect(t.play('blaze Ana').moments).toMatchObject([{ motif: 'sacrifice' }]);
    expect(t.ana()).toMatchObject({ status: 'dead', crisis: false });
  });

  test('H4 avoiding death may scar, and the last scar ends it', () => {
    const avoiding = (face, ...lines) =>
      dh('set Ana level 3', 'set Ana hope 6', ...lines, 'down Ana', `avoid Ana rolled ${face}`);
    expect(avoiding(4).ana()).toMatchObject({ status: 'resting', scars: 0, hope: 6 });
    expect(avoiding(3).card('Ana').counters).toMatchObject({ scars: { value: 1 }, hope: { value: 5, max: 5 } });
    expect(avoiding(3, 'set Ana scars 5').ana().status).toBe('dead');
    expect([avoiding(4).after('heal Ana 1').status, avoiding(4).after('longrest').status]).toEqual([
      'active',
      'active',
    ]);
  });

  test.each([
    ['3 4', { status: 'dead' }],
    ['4 3', { status: 'active', hp: 4, stress: 5 }],
    ['9 3', { status: 'active', hp: 6, stress: 2 }],
    ['2 2', { status: 'active', hp: 6, stress: 0 }],
  ])('H5 risking it all on %s', (faces, expected) =>
    expect(dh('set Ana stress 5', 'down Ana').after(`risk Ana rolled ${faces}`)).toMatchObject(expected),
  );

  test('H5 the dice are named and look different, and the player may divide what Hope clears', () => {
    const t = dh('set Ana stress 5', 'down Ana');
    const [hope, fear] = t.play('risk Ana', [4, 3]).moments[0].throws[0].dice;
    expect([hope.label, fear.label, hope.colour === fear.colour]).toEqual(['Hope', 'Fear', false]);
    expect(t.refused('shift Ana 4')).toContain('from 1 to 3');
    expect(t.after('shift Ana 3')).toMatchObject({ hp: 1, stress: 2 });
  });
});

describe('Shadowdark', () => {
  test.each([
    [2, 3, 5],
    [-3, 2, 1],
  ])('S1 with Constitution %i, a %i is a timer of %i', (con, face, timer) =>
    expect(game('shadowdark', `set Ana con ${con}`, 'hit Ana 99').after(`Ana rolled ${face}`)).toMatchObject({
      status: 'dying',
      timer,
    }),
  );

  test('S1 a secret timer looks the same to others whatever it is, until it is settled', () => {
    const seen = (face) => {
      const t = game('shadowdark', 'down Ana');
      t.options({ secret_timer: true });
      const played = [t.play('Ana', [face]), t.play('Ana', [7])];
      return {
        t,
        told: [
          played.map(({ moments, entry: { said, facts, risks } }) => [moments, said, facts, risks]),
          t.card('Ana'),
          t.moves(t.player('Ana')),
        ],
      };
    };
    const [short, long] = [seen(2), seen(4)];
    expect(short.told).toEqual(long.told);
    expect(short.t.moves().prompts[0].detail).toBe('Rounds 1/2. 5% good, 95% fatal');
    expect(short.t.play('Ana', [7]).moments.map(({ motif }) => motif)).toEqual(['roll', 'reveal', 'death']);
  });

  test('S2 only a 20 rises, the timer runs out, and the stabilized are unconscious', () => {
    const t = game('shadowdark', 'down Ana', 'Ana rolled 2');
    expect(t.after('Ana rolled 19')).toMatchObject({ status: 'dying', timer: 1 });
    expect(t.after('Ana rolled 20')).toMatchObject({ status: 'active', hp: 1 });
    expect(t.after('undo', 'Ana rolled 19').status).toBe('dead');
    expect(t.after('undo', 'stabilize Ana')).toMatchObject({ status: 'resting', timer: 0, meters: [] });
  });
});

describe('Mörk Borg', () => {
  const broken = (faces) => game('mork-borg', 'hit Ana 20', `Ana rolled ${faces}`);

  test('M1 below 0 is death, and exactly 0 owes a d4', () => {
    expect(game('mork-borg').after('hit Ana 21').status).toBe('dead');
    expect(game('mork-borg').after('hit Ana 20', 'hit Ana 1').status).toBe('dead');
    expect(rows(game('mork-borg', 'hit Ana 20').play('Ana', [4]))).toEqual([
      '1 Out cold',
      '2 Maimed',
      '3 Bleeding out',
      '4 Dead',
    ]);
  });

  test.each([
    ['1 2 3', []],
    ['2 5 2 3', ['Broken or severed limb']],
    ['2 6 2 3', ['Lost eye']],
  ])('M2 K3 on %s they are out for two rounds, and wake with three hit points', (faces, injuries) => {
    const t = broken(faces);
    expect(t.after('round')).toMatchObject({ status: 'resting', badges: { 0: { label: 'Wakes in 1 round' } } });
    expect([t.after('round'), t.kinds('Ana')]).toMatchObject([{ status: 'active', hp: 3 }, injuries]);
  });

  test('M2 a 3 is death on the clock unless treated, and a 4 is death', () => {
    const t = broken('3 2');
    expect([t.wait(119 * MINUTE), t.ana().remainingMs]).toEqual([[], MINUTE]);
    expect([t.wait(MINUTE).length, t.ana().status]).toEqual([1, 'dead']);
    expect(broken('3 1').after('heal Ana 2', 'skip 3h').status).toBe('active');
    expect(broken('4').ana().status).toBe('dead');
  });
});

describe('Dragonbane', () => {
  test.each([
    [['hit Ana 39'], { status: 'dying', failures: 0 }],
    [['hit Ana 40'], { status: 'dead' }],
    [['hit Ana 20', 'hit Ana 3'], { status: 'dying', failures: 1 }],
    [['down Ana', 'stabilize Ana', 'hit Ana 3'], { status: 'dying', failures: 1 }],
  ])('B1 %j', (lines, expected) => expect(game('dragonbane').after(...lines)).toMatchObject(expected));

  test.each([
    [['12', '13'], { status: 'dying', successes: 1, failures: 1 }],
    [['1', '20'], { status: 'dying', successes: 2, failures: 2 }],
    [['1', '5 4'], { status: 'active', hp: 4, successes: 0 }],
    [['13', '20'], { status: 'dead' }],
  ])('B2 with Constitution 12, rolling %j', (rolls, expected) =>
    expect(
      game('dragonbane', 'set Ana con 12', 'down Ana').after(...rolls.map((faces) => `Ana rolled ${faces}`)),
    ).toMatchObject(expected),
  );
});

describe('Cairn', () => {
  const cairn = (...lines) => game('cairn', 'set Ana maxhp 4', 'set Ana str 12', ...lines);

  test.each([
    [['hit Ana 7', 'Ana rolled 9'], { status: 'active', hp: 0, str: 9, state: null }],
    [['hit Ana 7', 'Ana rolled 10'], { status: 'dying' }],
    [['set Ana str 30', 'hit Ana 5', 'Ana rolled 20'], { status: 'dying' }],
    [['hit Ana 4', 'hit Ana 2'], { status: 'active', str: 10, state: { label: 'Strength save' } }],
    [['hit Ana 16'], { status: 'dead', str: 0 }],
  ])('A1 %j', (lines, expected) => expect(cairn().after(...lines)).toMatchObject(expected));

  test('A2 a failed save is death in an hour, unless stabilized', () => {
    const t = cairn('hit Ana 7', 'Ana rolled 15');
    expect([t.after('skip 59m').status, t.after('skip 1m').status]).toEqual(['dying', 'dead']);
    expect(t.after('undo', 'stabilize Ana', 'skip 2h').status).toBe('resting');
  });

  test('A3 exactly 0 takes the row of Scars for what was lost, and rest fills', () => {
    const t = cairn('hit Ana 1');
    const rows = [1, 2, 3, 4].map((n) => ({
      from: n,
      to: n,
      name: `Scar ${n}`,
      effect: '',
      outcome: 'injury',
      restDays: null,
    }));
    expect(t.after('hit Ana 3').injuries).toEqual([]);
    t.tables = [{ title: 'scars', dice: 'd4', rows }];
    expect(t.after('undo', 'hit Ana 3').injuries).toMatchObject([{ kind: 'Scar 3' }]);
    expect(t.after('hit Ana 2', 'Ana rolled 1', 'short rest')).toMatchObject({ hp: 4, str: 10 });
    expect([t.after('rest 6d').str, t.after('rest 1w').str]).toEqual([10, 12]);
  });
});

test('G8 hit points carry over between rule sets that have them, and are not listed as lost', () => {
  const t = story('death-saves', 'add Ana', 'set Ana maxhp 30', 'hit Ana 8');
  expect(t.send('ruleset', { to: 'whirlwind' }).reply).toContain('Hit points 22');
  expect(t.send('ruleset', { to: 'cairn' }).reply).not.toContain('Hit points');
  t.send('ruleset', { to: 'cairn', confirm: true });
  expect(t.card('Ana')).toMatchObject({ hp: 22, maxHp: 30 });
});

test.each([
  [
    'P2 a maximum typed as it stands is still worked out',
    'pathfinder-2e',
    ['down Ana', 'counter Ana dying 2/4', 'set Ana doomed 2'],
    { status: 'dead' },
  ],
  [
    'S1 one fall’s timer does not cap the next',
    'shadowdark',
    ['down Ana', 'Ana rolled 1', 'heal Ana 3', 'down Ana', 'set Ana timer 4'],
    { timer: 4 },
  ],
  [
    'G10 one who sits out is left out of a change for all',
    'daggerheart',
    ['away Ana', 'counter all stress +1'],
    { stress: 0 },
  ],
  [
    'K1 a counter’s first word is not taken for a name',
    'pathfinder-2e',
    ['add Heron', 'counter Ana hero points +1'],
    { hero: 1 },
  ],
  [
    'A1 with no hit points tracked, going down owes a save',
    'cairn',
    ['set Ana maxhp 0', 'down Ana', 'Ana rolled 20'],
    { status: 'dying' },
  ],
])('%s', (_, ruleset, lines, expected) => expect(game(ruleset).after(...lines)).toMatchObject(expected));

test('A3 a Strength given on joining is the maximum, even if it is the usual one', () => {
  const t = story('cairn');
  t.send('add', { names: ['Ana'], fields: { str: 10 } });
  t.play('set Ana str 7');
  expect(t.card('Ana').counters.str).toEqual({ value: 7, max: 10 });
});

test('G7 a maximum corrected in while they are dying gives them no hit points', () => {
  const t = story('dragonbane', 'add Ana', 'down Ana');
  t.correct('Ana', { maxHp: 12 });
  expect(t.card('Ana')).toMatchObject({ hp: 0, maxHp: 12 });
});
