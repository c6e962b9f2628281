import fc from 'fast-check';
import { expect, test } from 'vitest';
import { hashOf } from '../../src/protocol/proof.ts';
import { Verifier } from '../../src/protocol/verify.ts';
import { clientOf, request } from '../support/client.ts';
import { worker } from '../support/object.ts';
import { pick, seeded } from '../support/random-play.ts';
import { keylessRoutes, openShow, randomStep, take } from '../support/random-show.ts';
import { runs } from '../support/runs.ts';
import { simulate } from '../support/simulation.ts';

const SECRET = "json_extract(json, '$.chain.secret')";
const SNAPSHOT = "WHERE name = 'snapshot'";

/** Plays `step` at each turn, and gives what all but the GM's own page were told at each, until `step` says to stop. */
function transcript(seed, options, opening, step, ruleset = 'death-saves') {
  return simulate(ruleset, async (world) => {
    const { stream } = world;
    const random = seeded(seed);
    const { playerKey, pages } = await openShow(world, seed, options);
    // Bo's player is not told of Ana's own hit points.
    const key = options.hpShown || ruleset === 'whirlwind' ? await world.playerKey('Bo') : playerKey;
    const player = await world.listen(key, '?turns');
    await stream.play(...opening);
    const [told, gm] = [[], []];
    for (let i = 0; i < 24; i++) {
      const answer = await step(world, random, i);
      if (answer === undefined) break;
      await world.wait(pick(random, [300, 3000, 9000, 30_000]));
      const pushed = [pages.overlay.texts, pages.watcher.texts, player.texts, world.said, world.delivered];
      told.push({
        answer,
        pushed: pushed.map((texts) => texts.splice(0)),
        routes: await keylessRoutes(world),
        overlay: await stream.as(stream.keys.overlay, 'GET', '/state'),
        player: await stream.as(key, 'GET', '/view'),
      });
      const { party, counters, foes } = await stream.state();
      gm.push(JSON.stringify([party, counters, foes]));
    }
    return { told, gm };
  });
}

async function expectTwinsAlike(numRuns, twin) {
  let parted = 0;
  await fc.assert(
    fc.asyncProperty(fc.noShrink(fc.integer()), async (seed) => {
      const [one, other] = [await twin(seed, 0), await twin(seed, 1)];
      const length = Math.min(one.told.length, other.told.length);
      expect(one.told.slice(0, length)).toEqual(other.told.slice(0, length));
      parted += one.gm.slice(0, length).filter((party, i) => party !== other.gm[i]).length;
    }),
    { seed: 20261226, numRuns },
  );
  expect(parted, 'steps at which the GM could tell the twins apart').toBeGreaterThan(10);
}

test('D13 twins that differ only in secret saves tell everyone but the GM the same, until one is settled', () =>
  expectTwinsAlike(runs(8, 150), (seed, twin) =>
    transcript(seed, { secretSaves: true }, ['down Ana', 'down Bo'], async (world, random, i) => {
      const { sql, stream } = world;
      const secretNow = () => sql.exec(`SELECT ${SECRET} AS secret FROM documents ${SNAPSHOT}`).one().secret;
      const load = (secret) => {
        sql.exec(`UPDATE documents SET json = json_set(json, '$.chain.secret', ?) ${SNAPSHOT}`, secret);
        world.forget();
      };
      const step = randomStep(random, 'death-saves');
      const saves = i === 0 || random() < 0.2;
      const line = saves ? pick(random, ['Ana', 'Bo', 'Ana adv +1d4', 'Ana Bo']) : step.line;
      const [usual, own] = [secretNow(), hashOf(`${seed} ${twin} ${i}`)];
      if (saves) load(own);
      const answer = await take(world, saves ? { ...step, by: 'boss', way: 'page', line } : step);
      if (saves && secretNow() === own) load(usual);
      const { chain, results } = await stream.view();
      return chain.waits && !results.some(({ text }) => / secret (save was|saves were) /.test(text))
        ? [answer]
        : undefined;
    }),
  ));

test.each(['nothing', 'bar'])('twins that differ only in hidden hit points tell the public the same (%s)', (hpShown) =>
  expectTwinsAlike(runs(2, 30), (seed, twin) => {
    // For a bar, one has everything seven times over.
    const [scale, spare] = hpShown === 'bar' ? [1 + 6 * twin, 0] : [1, 3 * twin];
    return transcript(seed, { hpShown }, [`set Ana maxhp ${400 * scale + spare}`], async (world, random) => {
      const points = (1 + Math.floor(random() * 12)) * scale + spare;
      const line = pick(random, [
        'hit Ana #',
        'hit Ana #',
        'heal Ana #',
        'set Ana temp #',
        'status',
        'undo',
        'end',
        'start',
      ]);
      if (random() < 0.8) return [await world.bot('boss', line.replace('#', points))];
      const args = { who: '1-1', changes: { hp: 20 * points } };
      await world.stream.gm('POST', '/commands', { verb: 'correct', args });
      return [];
    });
  }),
);

test('K1 twins that differ only in hidden counters tell everyone else the same', () =>
  expectTwinsAlike(runs(2, 30), (seed, twin) =>
    transcript(
      seed,
      {},
      [],
      async (world, random, i) => {
        const hidden = [
          { who: ['1-1'], name: 'Dread', shown: 'player' },
          { name: 'Doom', shown: 'gm' },
        ][i];
        if (hidden)
          return [
            (
              await world.stream.gm('POST', '/commands', {
                verb: 'setCounter',
                args: { ...hidden, value: twin, max: 5 + twin },
              })
            ).ok,
          ];
        const line = pick(random, [
          'counter Ana dread +#',
          'counter doom -#',
          'counter doom #',
          'status Ana',
          'undo',
          'end',
          'start',
        ]);
        return [await world.bot(pick(random, ['boss', 'boss', 'bo']), line.replace('#', 1 + twin))];
      },
      'whirlwind',
    ),
  ));

test('K4 twins that differ only in a hidden foe, and in private rolls, tell everyone but the GM the same', () =>
  expectTwinsAlike(runs(3, 60), (seed, twin) => {
    const name = ['Strahd', 'Vecna'][twin];
    return transcript(
      seed,
      { playersHp: true },
      [`foe ${name} ${900 + twin} hidden`, 'foe Orc 900', 'set Ana maxhp 900'],
      async (world, random, i) => {
        world.reseed(seed + i);
        const own = [
          'hit ? #',
          'hit ? #d6',
          'heal ? #',
          'hit Ana Orc ? 5',
          'roll ? #d20',
          'roll private #d8',
          'condition ? prone 2 rounds',
          'counter ? rage #',
          'round',
          'end',
          'start',
        ];
        const probes = ['status Strahd', 'hit Strahd 1', 'roll Strahd', 'Str', 'counter Strahd 1', 'status'];
        const line = pick(random, own)
          .replace('?', name)
          .replace('#', 1 + twin);
        if (random() < 0.3) return [await world.bot(pick(random, ['ana', 'fan']), pick(random, probes))];
        // A private roll uses up chance, which must not show in what comes after.
        const answer = await world.bot('boss', line);
        world.reseed(i);
        return [answer];
      },
    );
  }));

test('S1 twins that differ only in a secret timer tell everyone but the GM the same, until it is settled', () =>
  expectTwinsAlike(runs(4, 60), (seed, twin) =>
    transcript(
      seed,
      { secret_timer: true },
      ['set Ana con 3', 'down Ana', `Ana rolled ${1 + 3 * twin}`],
      async (world, random) => {
        const line = pick(random, [
          'Ana',
          'Ana',
          'status Ana',
          'hit Ana 1',
          'counter Ana timer -0',
          'round',
          'end',
          'start',
        ]);
        const answer = await world.bot('boss', line === 'Ana' ? 'Ana rolled 7' : line);
        return (await world.stream.card('Ana')).status === 'dying' ? [answer] : undefined;
      },
      'shadowdark',
    ),
  ));

test('D13 secret saves join the public chain once they are settled, even across an export', async () => {
  const chainOf = async (stream) => {
    const { rolls } = await stream.gm('GET', '/watch/rolls');
    const verifier = new Verifier([{ hash: (await stream.state()).chain.head }]);
    for (const record of rolls) verifier.add(record);
    return [verifier.verdict.ok, rolls.flatMap(({ kind, dice }) => dice.map(({ sides }) => `${kind} d${sides}`))];
  };
  const expectOpenedByHealing = async (stream) => {
    expect(await chainOf(stream)).toEqual([true, ['rolled d6']]);
    await stream.play('heal Ana');
    expect(await chainOf(stream)).toEqual([true, ['rolled d6', 'table d20', 'rolled d20', 'rolled d8']]);
  };
  const { status, ...file } = await simulate('death-saves', async ({ stream }) => {
    await stream.gm('POST', '/commands', { verb: 'options', args: { changes: { secretSaves: true } } });
    await stream.play('add Ana', 'roll d6', 'down Ana', 'Ana rolled 12', 'Ana', 'roll d8');
    expect((await stream.gm('GET', '/log')).lines[2].text).toContain('Only you see: Ana rolls 12');
    const exported = await stream.gm('GET', '/export');
    await expectOpenedByHealing(stream);
    return exported;
  });
  await expectOpenedByHealing(
    clientOf(worker, await request(worker, worker.setupKey, 'POST', '/api/streams/import', file)),
  );
});
