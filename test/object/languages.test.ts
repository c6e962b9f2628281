// A campaign's language, and a show's own words.
import { expect, test } from 'vitest';
import { newStream as found, user } from '../support/client.ts';
import { newStream, worker } from '../support/object.ts';
import { pick, randomLine, seeded } from '../support/random-play.ts';
import { overSeeds, runs } from '../support/runs.ts';
import { simulate } from '../support/simulation.ts';

const LANGUAGES = ['de', 'es', 'fr', 'pt-BR'];

test('a campaign answers, refuses and counts in its language, under the same codes', async () => {
  const stream = await newStream('custom');
  await stream.configure({ language: 'de-AT', streamDelaySeconds: 0 });
  await stream.play('Ana rolled 5', 'Bo rolled 1');
  expect((await stream.card('Ana')).badges[0].label).toBe('Broken arm, 21 Tage');
  expect(await stream.chat('status Zed')).toMatchObject({
    code: 'unknown_name',
    reply: expect.stringContaining('Ana, Bo und Cy'),
  });
  expect((await stream.chat('Kopf', { user: user('fan') })).reply).toBe('Gezählt: kopf für Bo.');
  expect(await stream.nightbot('status Bo', { name: 'fan', level: 'everyone' })).toContain('Minuten');
  expect(await stream.nightbot('status', { key: 'wrong' })).toContain('falsch oder gesperrt');
  await stream.play('add Gräfin Ottilie von Thurn');
  expect((await stream.state()).party[3].brief).toBe('Ottilie');
  expect(await stream.gm('GET', '/tables/none')).toMatchObject({
    code: 'not_found',
    reply: expect.stringContaining('Tabelle'),
  });
  expect(await stream.configure({ language: 'tlh' })).toMatchObject({ status: 400, field: { path: 'language' } });
  expect((await stream.state()).language).toBe('de');
});

test('what belongs to no campaign is in the language that is asked for', async () => {
  const names = async (tags) =>
    (await (await worker.fetch('/api/rulesets', { headers: { 'Accept-Language': tags } })).json()).ruleSets[3].name;
  expect(await Promise.all(['ja, de-CH;q=0.8, en;q=0.5', 'ja', '*'].map(names))).toEqual([
    'Deine eigene Tabelle',
    'Your own table',
    'Your own table',
  ]);
});

test('starter tables, and the injuries that a game gives, come in the campaign’s language', async () => {
  const stream = await found(worker, 'death-saves', 'Die Straße', 'de');
  await stream.gm('POST', '/tables/starter');
  await stream.play('add Jörg');
  await stream.gm('POST', '/commands', { verb: 'ruleset', args: { to: 'custom', confirm: true } });
  await stream.play('Jörg rolled 5');
  expect((await stream.card('Jörg')).badges[0].label).toBe('Gebrochener Arm, 21 Tage');
  expect((await stream.gm('GET', '/tables')).tables[1].rows[0]).toMatchObject({
    name: 'Zertrümmertes Knie',
    restDice: '1d4 Wochen',
  });
});

test('a game’s counter answers to its translated name, and a game that is saved unedited is still that game', async () => {
  const stream = await found(worker, 'daggerheart', 'La route', 'fr');
  await stream.play('add Ana');
  const before = (await stream.card('Ana')).counters;
  await stream.play('counter Ana espoir +1');
  expect((await stream.card('Ana')).counters).toEqual({
    ...before,
    hope: { ...before.hope, value: before.hope.value + 1 },
  });
  const { definition } = await stream.gm('GET', '/rules');
  expect(JSON.stringify(definition)).toContain('Espoir');
  await stream.gm('PUT', '/rules', { definition });
  expect((await stream.state()).ruleset).toBe('daggerheart');
});

test('a past that is played in English and then changed always reads as if it had been played in that language', () =>
  // Peril's own table is translated when it is made, and is the table's from then on.
  overSeeds(
    ['whirlwind', 'old-school', 'death-saves', 'daggerheart', 'pathfinder-2e'],
    { seed: 27, numRuns: runs(1, 30) },
    async (seed, ruleset) => {
      const language = pick(seeded(seed), LANGUAGES);
      const past = (first) =>
        simulate(ruleset, async ({ stream, listen, wait }) => {
          const random = seeded(seed);
          await stream.configure({ language: first });
          await stream.play('add Ana, Sir Bo, Cy', 'start', 'dead Cy');
          for (let i = 0; i < 40; i++) await stream.chat(randomLine(random, ruleset));
          await stream.chat('end');
          await stream.configure({ language });
          await wait(60_000);
          const overlay = await listen(stream.keys.overlay);
          await stream.gm('POST', '/overlay', { cue: 'replay' });
          const { party, undo } = await stream.view();
          const routes = ['/log?limit=200', '/episodes/1/recap', '/episodes/1/markers', '/characters/1-3/history'];
          return [party, undo, overlay.texts.at(-1), await Promise.all(routes.map((route) => stream.gm('GET', route)))];
        });
      const [changed, native] = [await past('en'), await past(language)];
      expect(changed).toEqual(native);
      expect(JSON.stringify(changed)).not.toContain('is dead');
    },
  ));

test('a show’s own words go on air as text, for a message, a game’s word and the overlay’s own, and travel in the export', () =>
  simulate('daggerheart', async ({ stream, listen }) => {
    const lineWith = async (q) => (await stream.gm('GET', `/words?q=${q}`)).lines[0];
    expect(await Promise.all(['STORY ends', 'hope', 'call the fate'].map(lineWith))).toEqual([
      { line: 'core.storyEndsHere', usual: 'Their story ends here' },
      { line: 'Hope', usual: 'Hope' },
      { line: 'overlay.callFate', usual: 'Call the fate of {name}' },
    ]);
    const odd = "<b>It’s {1, plural} 'over' $& {";
    const ownWords = Object.entries({
      'core.storyEndsHere': odd,
      Hope: 'Grit',
      'overlay.callFate': '{name}?',
      'core.isDead': 'RIP {name}',
    }).map(([line, text]) => ({ line, text }));
    await stream.configure({ ownWords, language: 'es' });
    const overlay = await listen(stream.keys.overlay);
    await stream.play('add Ana, Bo');
    expect((await stream.chat('dead Bo')).reply).toBe('RIP Bo');
    const { moments, view } = JSON.parse(overlay.texts.findLast((text) => text.includes('"death"')));
    expect([moments[0].verdict.detail, view.words['overlay.callFate']]).toEqual([odd, '{name}?']);
    expect(view.party[0].meters.map(({ label }) => label)).toContain('Grit');

    const slip = await stream.configure({ ownWords: [{ line: 'core.isDead', text: 'RIP {nmae}' }] });
    expect(slip).toMatchObject({ status: 400, reply: expect.stringContaining('{nmae}') });
    const { status, ...file } = await stream.gm('GET', '/export');
    expect(file.stream.settings).toMatchObject({ ownWords, language: 'es' });
  }));

test('own words for a roll that passes are not said of one that fails', () =>
  simulate('death-saves', async ({ stream }) => {
    const { lines } = await stream.gm('GET', '/words?q=passes DC');
    const { line } = lines.find(({ usual }) => usual === '{working}, which passes DC {dc}');
    await stream.configure({ ownWords: [{ line, text: '{working} beats {dc}' }] });
    const replies = [await stream.chat('roll d4+20 dc 15'), await stream.chat('roll d4 dc 15')];
    expect(replies.map(({ reply }) => /beats 15|fails DC 15/.exec(reply)?.[0])).toEqual(['beats 15', 'fails DC 15']);
  }));

test('own words stay text in a recap’s Markdown', () =>
  simulate('whirlwind', async ({ stream }) => {
    const lines = ['history.theParty', 'history.summary abridged=other', 'history.diceChainEnded'];
    await stream.configure({ ownWords: lines.map((line) => ({ line, text: '[a](b)' })) });
    await stream.play('add Ana', 'start', 'dead Ana', 'end');
    const { markdown } = await stream.gm('GET', '/episodes/1/recap');
    expect(markdown.match(/.?\[a/g)).toEqual(lines.map(() => '\\[a'));
  }));
