// A definition is untrusted.
import { describe, expect, test } from 'vitest';
import { CHECKS } from '../../durable-objects/transfer/import-checks.ts';
import { parseCommand } from '../../src/chat/parse.ts';
import { THE_GM } from '../../src/chat/roles.ts';
import { decide, settleNext } from '../../src/rules/core/engine/decide.ts';
import { newGame } from '../../src/rules/core/model/fresh.ts';
import { parse } from '../../src/rules/data/expressions.ts';
import { examine } from '../../src/rules/data/faults.ts';
import { oddsOf } from '../../src/rules/data/workshop.ts';
import { randomGame, spoilt } from '../support/random-games.ts';
import { OPENING, pick, randomLine, seeded } from '../support/random-play.ts';
import { render, rendered, rulebook } from '../support/render.ts';
import { runs } from '../support/runs.ts';
import { MINUTE, story } from '../support/story.ts';
import { libraryOf, TABLES } from '../support/tables.ts';

const GAMES = rulebook.ruleSets.filter(({ definition }) => definition);
const copyOf = (id) => structuredClone(GAMES.find((game) => game.id === id).definition);
const move = (id, on, effects, more) => ({ id, label: id, on, bands: [{ effects }], ...more });
const gameOf = (...moves) => ({
  format: 1,
  name: 'Ours',
  counters: [{ id: 'luck', label: 'Luck', show: 'always' }],
  moves,
});
const playing = (definition) => {
  const t = story('whirlwind', 'add Ana');
  expect(t.send('define', { definition }).ok).toBe(true);
  return t;
};

test.each(GAMES)('$id has no fault, and is kept as it is written', ({ definition }) =>
  expect(examine(definition)).toEqual({ definition, faults: [] }),
);

test.each([
  ['7 / 2 - -1', 4],
  ['-7 / 2', -4],
  ['3 / 0', 0],
  ['Luck ≥ 3 and not (luck = 4)', 1],
  ['luck > 5 ? 1 : max(2, luck × 2)', 6],
  ['999999 * 999999', 1_000_000],
])('%s is %i', (text, value) => expect(parse(text).evaluate(() => 3)).toBe(value));

describe('a fault is named where it is', () => {
  test.each([
    ['moves.1.bands.0.when', (game) => (game.moves[1].bands[0].when = 'die >'), 'cannot read'],
    ['moves.1.bands.0.when', (game) => (game.moves[1].bands[0].when = 'die.constructor'), 'cannot read'],
    ['moves.1.bands.0.when', (game) => (game.moves[1].bands[0].when = '4 <= die <= 6'), 'cannot read'],
    ['moves.1.bands.0.when', (game) => (game.moves[1].bands[0].when = 'not die < 4'), 'cannot read'],
    ['counters.0.label', (game) => (game.counters[0].label = 'Failures'), 'already means'],
    ['moves.1.when', (game) => (game.moves[1].when = 'die > 1'), 'Nothing here is called “die”'],
    ['counters.1.max', (game) => (game.counters[1].max = 'maxfailures'), 'Nothing here is called'],
    ['counters.0.id', (game) => (game.counters[0].id = 'hp'), 'already means'],
    ['moves.0.id', (game) => (game.moves[0].id = 'undo'), 'already means'],
    ['moves.1.dice', (game) => game.moves[1].dice.push({ id: 'more', sides: 21 }), 'more than 400 ways'],
    ['moves', (game) => (game.moves = Array(25).fill(game.moves[0])), 'The most that this can hold is 24'],
    ['moves.0.bands.0', (game) => (game.moves[0].bands[0].whan = 1), 'no field called “whan”'],
    [
      'moves.4.bands.0.effects.0.move',
      (game) => game.moves.push(move('again', 'run', [{ do: 'run', move: 'again' }])),
      'never end',
    ],
  ])('%s', (path, spoil, text) => {
    const game = copyOf('dragonbane');
    spoil(game);
    expect(rendered(examine(game).faults)).toContainEqual({ path, text: expect.stringContaining(text) });
  });
});

test('a secret number is given away by no stakes, odds or words', () => {
  const told = (con, face) => {
    const game = copyOf('dragonbane');
    game.counters[0].secret = 1;
    game.moves.push(
      move('omen', 'command', [{ do: 'show', name: '{die} and {con}' }], {
        secret: 1,
        dice: [{ id: 'die', sides: 4 }],
      }),
    );
    const t = playing(game);
    for (const line of [`set Ana con ${con}`, 'down Ana']) t.play(line);
    const played = [t.play('Ana', [5]), t.play('omen Ana', [face])];
    return [
      played.map(({ moments, entry: { said, risks } }) => [moments, said, risks]),
      t.moves(t.player('Ana')),
      t.card('Ana'),
    ];
  };
  expect(told(8, 1)).toEqual(told(15, 4));
});

test('a start is worked out from what a newcomer is given', () => {
  const t = playing({ ...gameOf(), counters: [{ id: 'vigor', label: 'Vigor', show: 'always', start: 'maxhp / 2' }] });
  t.send('add', { names: ['Bo'], fields: { maxHp: 12 } });
  expect(t.card('Bo').counters.vigor.value).toBe(6);
});

test('odds that would take too long to find are left unsaid', () => {
  const adding = Array(10).fill({ do: 'add', counter: 'luck', value: 1 });
  const dice = [
    { id: 'one', sides: 20 },
    { id: 'two', sides: 20 },
  ];
  const hintOf = (runs) => {
    const bands = [{ tone: 'good', effects: Array(runs).fill({ do: 'run', move: 'more', if: 'one' }) }];
    const t = playing(gameOf(move('more', 'run', adding), move('wish', 'command', [], { dice, bands })));
    return t.moves().characters[t.id('Ana')].find(({ verb }) => verb === 'wish').hint;
  };
  expect([hintOf(1), hintOf(4)]).toEqual(['100% good', undefined]);
});

test('the odds count each face of a band whose effect turns on the die', () => {
  const bands = [{ tone: 'good', effects: [{ do: 'status', status: 'dead', if: 'one == 3' }] }];
  const t = playing(gameOf(move('wish', 'command', [], { dice: [{ id: 'one', sides: 4 }], bands })));
  expect(t.moves().characters[t.id('Ana')].find(({ verb }) => verb === 'wish').hint).toBe('75% good, 25% fatal');
});

test('another game starts everyone afresh, but for their hit points', () => {
  const t = story('shadowdark', 'add Ana', 'set Ana maxhp 9', 'set Ana con 2');
  t.send('define', { definition: copyOf('dragonbane'), afresh: true });
  expect(t.card('Ana')).toMatchObject({ maxHp: 9, counters: { con: { value: 10 } } });
});

test('triggers that loop are stopped, with nothing changed', () => {
  const set = (value) => [{ do: 'set', counter: 'luck', value }];
  const t = playing(
    gameOf(
      move('up', 'change', set(2), { when: 'luck == 1' }),
      move('back_down', 'change', set(1), { when: 'luck == 2' }),
    ),
  );
  expect(t.refused('set Ana luck 1')).toContain('went round in a loop');
});

test('countdowns that keep starting one another come to wait for the GM', () => {
  const again = { do: 'countdown', value: 1, unit: 'minutes', move: 'tick' };
  const t = playing(
    gameOf(move('wind', 'command', [again]), move('tick', 'run', [{ do: 'add', counter: 'luck', value: 1 }, again])),
  );
  t.play('wind Ana');
  expect(t.wait(1000 * MINUTE).at(-1).reply).toContain('waits for the GM');
  t.play('Ana');
  expect(t.card('Ana')).toMatchObject({ counters: { luck: { value: 10 } }, remainingMs: MINUTE });
});

test('an edit in mid-campaign keeps the party as it stands, says what it drops, and is undone', () => {
  const t = story(
    'pathfinder-2e',
    'add Ana',
    'set Ana maxhp 9',
    'set Ana toughness 1',
    'condition Ana prone',
    'hit Ana 9 crit',
  );
  t.options({ wounds_add: true });
  const before = t.card('Ana');
  const definition = JSON.parse(
    JSON.stringify(copyOf('pathfinder-2e')).replaceAll('toughness', 'grit').replace('Toughness', 'Grit'),
  );
  expect(t.send('define', { definition }).reply).toContain('It has no Toughness.');
  expect(t.card('Ana')).toMatchObject({
    status: 'dying',
    maxHp: 9,
    conditions: before.conditions,
    counters: { dying: { value: 2 }, grit: { value: 0 } },
  });
  expect(t.game.table).toMatchObject({ ruleset: 'house-rules', options: { wounds_add: true } });
  expect(t.send('ruleset', { to: 'cairn' }).reply).toContain('Your house rules');
  t.play('undo');
  expect([t.game.table.ruleset, t.card('Ana')]).toEqual(['pathfinder-2e', before]);
});

test('whatever is put anywhere in a definition, it is a fault or can be played', () => {
  const random = seeded(22);
  let faulty = 0;
  for (let i = 0; i < runs(300, 20_000); i++) {
    const { definition, faults } = examine(spoilt(random, pick(random, GAMES).definition));
    if (definition) playing(definition).moves();
    else faulty += Number(render(faults[0].text).length > 0);
  }
  expect(faulty).toBeGreaterThan(200);
});

test('a generated game never throws or hangs, and every state that it leaves can be stored and imported', () => {
  const library = libraryOf(TABLES);
  const LINES = [
    'm#',
    'm# ?',
    'm# ?',
    'set ? a #',
    'counter ? b +#',
    'set ? b 1',
    'set ? maxc #',
    'skip 24h',
    'round',
    'rest 1d',
  ];
  const seen = { changes: 0, stopped: 0, deaths: 0 };
  for (let seed = 0; seed < runs(15, 2000); seed++) {
    const random = seeded(seed);
    const dice = (sides) => 1 + Math.floor(random() * sides);
    let [game, now] = [newGame(GAMES[0], 0), 0];
    const take = (decision) => {
      seen.stopped += Number(decision?.reply?.id === 'games.tooManySteps');
      if (!decision?.ok) return false;
      ({ game } = decision);
      const stored = JSON.parse(JSON.stringify(game.table));
      expect(stored).toEqual(game.table);
      if (random() < 0.3)
        expect(CHECKS.undo.shape.table.safeParse(stored).error?.message, `seed ${seed}`).toBeUndefined();
      rendered([decision.entry, decision.moments]);
      seen.changes++;
      seen.deaths += decision.entry.facts.filter(({ kind }) => kind === 'died').length;
      return true;
    };
    const send = (command) => take(decide(rulebook, game, command, THE_GM, now, dice, library));
    for (let i = 0; i < 60; i++) {
      if (i % 40 === 0) {
        const definition = randomGame(random);
        expect(send({ verb: 'define', args: { definition } }), `seed ${seed}`).toBe(true);
        oddsOf(definition, {});
        const rules = rulebook.rulesOf(game.table);
        rendered([rules.roll.stakes(game.table), rules.roll.forFun(game.table, dice)]);
      }
      now += random() < 0.1 ? 1e9 : 1000;
      while (take(settleNext(rulebook, game, now, dice, random() < 0.3)));
      const own = pick(random, LINES)
        .replace('?', pick(random, ['Ana', 'Bo']))
        .replace('#', dice(6) - 1);
      const line = i === 0 ? OPENING : random() < 0.4 ? own : randomLine(random, 'house-rules');
      const { command } = parseCommand(rulebook.rulesOf(game.table), game.table, line, THE_GM);
      if (command) send(command);
    }
  }
  expect([seen.changes > 500, seen.stopped > 0, seen.deaths > 5]).toEqual([true, true, true]);
});
