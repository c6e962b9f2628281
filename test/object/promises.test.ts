import { expect, test } from 'vitest';
import { lengthMs, revealMs } from '../../src/protocol/timing.ts';
import { request } from '../support/client.ts';
import { worker } from '../support/object.ts';
import { FAMILIES, pick, seeded } from '../support/random-play.ts';
import { BRINK, keylessRoutes, openShow, randomStep, take } from '../support/random-show.ts';
import { overSeeds, runs } from '../support/runs.ts';
import { simulate } from '../support/simulation.ts';

const always = (ruleSets, numRuns, check) => overSeeds(ruleSets, { seed: 20261226, numRuns }, check);

/** When the first of Peril's own dice in these overlay messages lands. */
function firstLanding(texts) {
  for (const { moments = [], turn, stage, type, now } of texts.map((text) => JSON.parse(text))) {
    const first = moments.findIndex(
      ({ kind, tableDice, throws }) => kind === 'coin' || (throws?.[0].dice.length && !tableDice),
    );
    if (type !== 'view' || first < 0) continue;
    // A roll with no turn is in the side feed at once.
    if (!turn && !stage) return now;
    const { startsAt, pace } = turn ?? stage.turns.at(-1);
    return startsAt + (lengthMs(moments.slice(0, first)) + revealMs(moments[first], 0)) / pace;
  }
  return undefined;
}

/** Plays on with the given secret behind the next roll. Gives all that the public is told, and when it may first know. */
function twin(ruleset, seed, secret) {
  return simulate(ruleset, async (world) => {
    const random = seeded(seed);
    const { delayMs, pages } = await openShow(world, seed);
    for (const line of BRINK) if (random() < 0.5) await world.stream.chat(line);
    await world.wait(random() < 0.7 ? 60_000 : 3000);
    world.sql.exec("UPDATE documents SET json = json_set(json, '$.chain.secret', ?) WHERE name = 'snapshot'", secret);
    world.forget();
    const forked = pages.overlay.texts.length;
    const told = [];
    let landing = null;
    for (let i = 0; i < 60 && Date.now() < (landing ?? Number.POSITIVE_INFINITY) + delayMs; i++) {
      const step = randomStep(random, ruleset);
      // With no show on, nothing is held.
      if (step.line === 'end' && !landing) continue;
      const answer = await take(world, step);
      if (step.way === 'bot') told.push({ at: Date.now(), text: `${step.by}: ${step.line}: ${answer}` });
      if (landing) told.push({ at: Date.now(), text: (await keylessRoutes(world)).join('\n') });
      await world.wait(Math.floor(random() * (delayMs + 2000) * 0.08));
      landing ??= firstLanding(pages.overlay.texts.slice(forked));
    }
    await world.wait(200_000);
    const watched = pages.watcher.texts.map((text) => ({ at: JSON.parse(text).now, text }));
    return {
      told: [...told, ...world.said, ...world.delivered, ...watched],
      until: (landing ?? Number.POSITIVE_INFINITY) + delayMs,
    };
  });
}

test.each(FAMILIES)(
  'twins that differ only in held dice tell the public the same, until the release (%s)',
  async (_, ruleSets) => {
    const seen = { withheld: 0, parted: 0 };
    await always(ruleSets, runs(4, 100), async (seed, ruleset) => {
      const twins = [await twin(ruleset, seed, 'a'.repeat(64)), await twin(ruleset, seed, 'b'.repeat(64))];
      const until = Math.min(...twins.map(({ until }) => until));
      const [one, other] = twins.map(({ told }) => told.filter(({ at }) => at < until));
      expect(one).toEqual(other);
      seen.withheld += one.filter(({ text }) => text.includes('Heard.')).length;
      seen.parted += Number(JSON.stringify(twins[0].told) !== JSON.stringify(twins[1].told));
    });
    expect(
      Math.min(seen.withheld, seen.parted),
      'the dice did differ, and commands did come meanwhile',
    ).toBeGreaterThan(2);
  },
);

/** Gives all that anyone is shown or told. */
function show(ruleset, seed, forgetful) {
  return simulate(ruleset, async (world) => {
    const random = seeded(seed);
    const { stream } = world;
    const { playerKey, pages } = await openShow(world, seed);
    for (const line of BRINK) if (random() < 0.5) await stream.chat(line);
    const [told, typedAt] = [[], new Map()];
    for (let i = 0; i < 40; i++) {
      const step = randomStep(random, ruleset);
      // docs/architecture.md names what a crash loses. One is which lines another source brought in the last 8 s.
      const line = `${step.by} ${step.line}`;
      if (Date.now() - typedAt.get(line) < 8000) continue;
      typedAt.set(line, Date.now());
      told.push(step, await take(world, step));
      // Others are the last 2 s of votes, and the last 8 s of cooldowns.
      const unsaved = /^(heads|tails|lives|vote)/.test(step.line) ? 2000 : /^(roll d6)?$/.test(step.line) ? 8000 : 0;
      let quietMs = await world.wait(unsaved + pick(random, [200, 200, 900, 3000, 15_000]));
      // A page whose view is still on its way would be cut off too, and get it on its return.
      while (quietMs < 200) quietMs = await world.wait(200);
      if (forgetful) world.forget();
      if (i % 4 !== 3) continue;
      // And another is the list of lines heard.
      const { chat, ...gm } = await stream.view();
      told.push(gm, await stream.as(playerKey, 'GET', '/view'), await keylessRoutes(world));
      if (i % 20 === 19) told.push((await world.listen(stream.keys.overlay)).texts[0]);
      if (forgetful) world.forget();
    }
    await world.wait(200_000);
    const file = await stream.gm('GET', '/export');
    return {
      told,
      file,
      said: world.said,
      delivered: world.delivered,
      pages: Object.values(pages).map(({ texts }) => texts),
    };
  });
}

test.each(FAMILIES)(
  'a stream that forgets after every step shows and says the same as one that never does (%s)',
  async (_, ruleSets) => {
    const files = [];
    await always(ruleSets, runs(1, 40), async (seed, ruleset) => {
      const [steady, forgetful] = [await show(ruleset, seed, false), await show(ruleset, seed, true)];
      expect(forgetful).toEqual(steady);
      const { file, ...everything } = steady;
      expect(JSON.stringify(everything), 'a message that was never rendered').not.toMatch(/"values\\?":|\[object /);
      files.push(steady.file);
    });
    // Whatever play can make must pass the import's checks.
    for (const { status, ...file } of files.slice(0, 30))
      expect((await request(worker, worker.setupKey, 'POST', '/api/streams/import', file)).status).toBe(201);
  },
);
