import { expect, test } from 'vitest';
import { HistoryModel } from '../support/history-model.ts';
import { FAMILIES, OPENING, pick, randomLine, seeded } from '../support/random-play.ts';
import { overSeeds, runs } from '../support/runs.ts';
import { simulate } from '../support/simulation.ts';
import { addTables, TABLES } from '../support/tables.ts';

const DRAMA = [
  'start',
  'end',
  'end',
  'undo',
  'undo',
  'dead ?',
  'revive ?',
  'revive ?',
  'grant ?',
  'reroll ?',
  'reroll ?',
  '? on fire +3',
  '? on falling +2',
  'remove ?',
];
const KINDS = { death: 'died', sacrifice: 'died', revival: 'returned', dying: 'fell', injury: 'hurt' };

/** Gives the verb, as far as the model cares. */
async function step(stream, random, ruleset, { party }) {
  const card = pick(random, party);
  if (card && random() < 0.15) {
    const { fields } = await stream.gm('GET', `/characters/${card.id}/fields`);
    const removals = fields.filter(({ key, value }) => key.endsWith(' removed') || (key.endsWith('Injured') && value));
    const changes = pick(random, [
      ...['active', 'active', 'dying', 'resting', 'dead'].map((status) => ({ status })),
      ...removals.slice(0, 3).map(({ key, value }) => ({ [key]: !value })),
      { name: `${card.name.split(' ')[0]} ${pick(random, ['Ash', 'Birch'])}` },
    ]);
    await stream.gm('POST', '/commands', { verb: 'correct', args: { who: card.id, changes } });
    return 'correct';
  }
  const line = random() < 0.4 ? pick(random, DRAMA).replace('?', card?.name) : randomLine(random, ruleset);
  await stream.chat(line);
  return line;
}

async function storyOf(stream, who) {
  const lines = [];
  for (let before = ''; before !== null; ) {
    const page = await stream.gm('GET', `/characters/${who}/history${before && `?before=${before}`}`);
    lines.unshift(...page.lines.reverse());
    before = page.older;
  }
  return lines.map((line) => ({ ...line, who, kind: KINDS[line.kind] }));
}

function expectStory(lines, model, who) {
  const told = (...kinds) => lines.filter(({ kind }) => kinds.includes(kind));
  const brief = (facts) => facts.map(({ n, kind }) => `${n} ${kind}`);
  expect(brief(told('died', 'returned'))).toEqual(brief(model.of(who, 'died', 'returned')));
  // A fall that the same command ended cannot be seen from the party.
  const passing = ({ n }) => lines.some((line) => line.n === n && line.kind !== 'fell' && /dead|coin/.test(line.text));
  const seen = (facts) => brief(facts.filter((fact) => !passing(fact) && !model.unsure.has(`${who} ${fact.n}`)));
  expect(seen(told('fell'))).toEqual(seen(model.of(who, 'fell')));
  const hurts = told('hurt').filter(({ text }) => !/crisis|rerolls/.test(text));
  for (const { n, name } of model.of(who, 'hurt'))
    expect(
      told('hurt')
        .filter((line) => line.n === n)
        .map(({ text }) => text.toLowerCase())
        .join(),
    ).toContain(name.toLowerCase());
  for (const { n } of hurts) expect(model.of(who, 'hurt').map(({ n }) => n)).toContain(n);
  for (const { text } of told('died', 'returned', 'fell')) expect(text).toContain(model.cast[who].name);
}

function expectRecap(recap, lines, model, { first, final = Number.POSITIVE_INFINITY }) {
  const within = lines.filter(({ n }) => n >= first && n <= final).sort((a, b) => a.n - b.n);
  const texts = (these, ...kinds) => these.filter(({ kind }) => kinds.includes(kind)).map(({ text }) => text);
  const fates = new Set(texts(lines, 'died', 'returned', 'fell'));
  const sequel = / [^.]+ was later brought back\.$/;
  const moments = recap.moments.map(({ text }) => text.replace(sequel, ''));
  expect(moments.filter((text) => fates.has(text) || /is dead|is dying/.test(text)).sort()).toEqual(
    texts(within, 'died', 'returned', 'fell').sort(),
  );
  expect(recap.injuries.map(({ text }) => text).sort()).toEqual(texts(within, 'hurt').sort());
  const undead = within.filter(({ who, n, kind }) => {
    const fates = model.of(who, 'died', 'returned');
    return kind === 'died' && fates.find((fact) => fact.n > n)?.n > final;
  });
  expect(recap.moments.filter(({ text }) => sequel.test(text)).length).toBe(undead.length);
  const dead = Object.keys(model.cast).filter((who) => model.wasDeadAt(who, final));
  for (const line of recap.party.filter((line) => /: (sitting out, )?dead/.test(line)))
    expect(dead.map((who) => model.cast[who].name)).toContain(line.split(':')[0]);
}

/** It has each death and fall of that stretch that is still true, as far as there is room, and no other. */
function expectLastTime(card, lines, model, from, until) {
  const textOf = ({ who, n, kind }) =>
    lines.find((line) => line.who === who && line.n === n && line.kind === kind)?.text;
  const true_ = Object.keys(model.cast).flatMap((who) => {
    const open = model.of(who, 'died', 'fell').filter(({ open }) => open);
    const dead = open.find(({ kind }) => kind === 'died');
    const standing = dead ? [dead] : model.cast[who].leftAt ? [] : open;
    return standing.findLast(({ n }) => n >= from && n <= until) ?? [];
  });
  const fates = new Set(lines.filter(({ kind }) => kind === 'died' || kind === 'fell').map(({ text }) => text));
  const said = card.filter((line) => fates.has(line) || /is dead|is dying/.test(line));
  const unsure = [...model.unsure].map((fall) => model.cast[fall.split(' ')[0]].name);
  const sure = (texts) => texts.filter((text) => !unsure.some((name) => text?.startsWith(`${name} is dying`))).sort();
  if (true_.length <= 4) expect(sure(said)).toEqual(sure(true_.map(textOf)));
  else expect(true_.map(textOf)).toEqual(expect.arrayContaining(card));
  return said.length;
}

async function expectHistory(stream, model, counts) {
  const lines = [];
  for (const who of Object.keys(model.cast)) {
    const story = await storyOf(stream, who);
    expectStory(story, model, who);
    lines.push(...story);
  }
  const deaths = model.facts.filter(({ kind, open }) => kind === 'died' && open);
  const { fallen, departed } = await stream.gm('GET', '/fallen');
  const named = (ids) => ids.map((who) => `${who} ${model.cast[who].name}`).sort();
  const listed = (gone) => gone.map(({ character, name }) => `${character} ${name}`).sort();
  const dead = deaths.map(({ who }) => who);
  expect(listed(fallen)).toEqual(named(dead));
  expect(listed(departed)).toEqual(
    named(Object.keys(model.cast).filter((who) => model.cast[who].leftAt && !dead.includes(who))),
  );
  expect((await stream.gm('GET', '/episodes')).episodes.length).toBe(model.episodes.length);
  for (const [i, episode] of model.episodes.entries()) {
    const recap = await stream.gm('GET', `/episodes/${i + 1}/recap`);
    expectRecap(recap, lines, model, episode);
    const until = model.episodes[i + 1]?.first ?? Number.POSITIVE_INFINITY;
    counts.recalled += expectLastTime(recap.lastTime, lines, model, episode.first, until);
  }
  counts.returned += model.facts.filter(({ kind }) => kind === 'returned').length;
}

test.each(FAMILIES)(
  'G12 stories, recaps, “last time” and the fallen always agree with a model (%s)',
  async (_, ruleSets) => {
    const counts = { recalled: 0, returned: 0 };
    const check = (seed, ruleset) =>
      simulate(ruleset, async ({ stream, forget }) => {
        const [random, model] = [seeded(seed), new HistoryModel(ruleset)];
        await addTables(stream, TABLES);
        let was = await stream.view();
        for (let i = 0; i < 90; i++) {
          const verb = i === 0 ? await stream.play(OPENING) : await step(stream, random, ruleset, was);
          const is = await stream.view();
          model.follow(was, is, verb);
          // An episode with a title is kept, however short.
          if (is.show !== 'off' && !is.episode.title)
            await stream.gm('PATCH', `/episodes/${is.episode.number}`, { title: 'A night' });
          was = is;
          if (i % 10 === 9) await expectHistory(stream, model, counts);
          if (i % 25 === 24) forget();
        }
      });
    await overSeeds(ruleSets, { seed: 20261229, numRuns: runs(4, 120) }, check);
    expect(Math.min(counts.recalled, counts.returned), 'there was something to tell').toBeGreaterThan(1);
  },
);
