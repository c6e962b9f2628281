import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseCommand } from '../../src/chat/parse.ts';
import { THE_GM } from '../../src/chat/roles.ts';
import { LANGUAGE_CODES } from '../../src/messages/languages/index.ts';
import { rendered as renderedIn } from '../../src/messages/render.ts';
import { decide, settleNext } from '../../src/rules/core/engine/decide.ts';
import { newGame } from '../../src/rules/core/model/fresh.ts';
import { optionsOf } from '../../src/rules/core/model/options.ts';
import { legalMoves } from '../../src/rules/core/views/legal-moves.ts';
import { maximumOf } from '../../src/rules/death-saves/model.ts';
import { ruleSets, rulesOf } from '../../src/rules/registry.ts';
import { IN_ENGLISH } from '../support/english.ts';
import { evolve } from '../support/evolve.ts';
import { OPENING, pick, randomLine, randomSwitches, seeded } from '../support/random-play.ts';
import { render, rendered, rulebook } from '../support/render.ts';
import { runs } from '../support/runs.ts';
import { libraryOf, TABLES } from '../support/tables.ts';

const library = libraryOf(TABLES);

function frozen(value) {
  if (typeof value === 'object' && value !== null && !Object.isFrozen(value))
    Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

/** Plays a game, and gives every step that changed it. Each game is frozen, so a refusal that changed one would throw. */
function playOut(rules, seed) {
  const random = seeded(seed);
  const dice = (sides) => 1 + Math.floor(random() * sides);
  const steps = [];
  let now = 0;
  let game = frozen(newGame(rules, now));
  const take = (decision) => {
    if (!decision?.ok) return false;
    steps.push({ before: game, ...decision, now });
    game = frozen(decision.game);
    return true;
  };
  const changes = randomSwitches(
    random,
    optionsOf(rules).map(([key, { param }]) => ({ key, param })),
  );
  if (random() < 0.7) take(decide(rulebook, game, { verb: 'options', args: { changes } }, THE_GM, now, dice));
  for (let i = 0; i < 120; i++) {
    now += random() < 0.1 ? Math.floor(random() * 900_000) : 1000;
    while (take(settleNext(rulebook, game, now, dice)));
    const played = pick(random, game.table.party);
    const actor = played && random() < 0.2 ? { name: 'A player', gm: false, plays: [played.id] } : THE_GM;
    const intent = rendered(
      parseCommand(rulesOf(game.table), game.table, i === 0 ? OPENING : randomLine(random, rules.id), actor),
    );
    if (intent.kind === 'command') take(decide(rulebook, game, intent.command, actor, now, dice, library));
  }
  return steps;
}

/** Every property is held over the same games, which are played once. */
const games = new Map();

function playedOut(rules, seed) {
  const key = `${rules.id} ${seed}`;
  if (!games.has(key) && games.size < 300) games.set(key, playOut(rules, seed));
  return games.get(key) ?? playOut(rules, seed);
}

/** What the GM's page offers after a step. Several properties read it. */
function offeredAfter(step) {
  step.offered ??= legalMoves(rulesOf(step.game.table), step.game, THE_GM, step.now);
  return step.offered;
}

function always(name, check, { only = ruleSets, numRuns = 60 } = {}) {
  test.each(only.map((rules) => [rules.id, rules]))(`${name} (%s)`, (_, rules) => {
    fc.assert(
      fc.property(fc.noShrink(fc.integer()), (seed) => check(playedOut(rules, seed), rules)),
      { seed: 20261225, numRuns: runs(numRuns / (rules.definition ? 20 : 10), numRuns) },
    );
  });
}

/** Each character before and after each step that is not an undo. */
const pairsIn = (steps) =>
  steps
    .filter(({ entry }) => !entry.events.some(({ type }) => type === 'undone'))
    .flatMap(({ before, game }) =>
      before.table.party.map((was) => [was, game.table.party.find(({ id }) => id === was.id)]),
    )
    .filter(([, is]) => is);

always(
  'W10 the mark is never lost, and the marked never gain AP',
  (steps) => {
    for (const [was, is] of pairsIn(steps).filter(([was]) => was.sheet.marked)) {
      expect(is.sheet.marked).toBe(true);
      expect(is.sheet.ap).toBeLessThanOrEqual(was.sheet.ap);
      expect(is.sheet.ap).toBeGreaterThanOrEqual(0);
    }
  },
  { only: ruleSets.slice(0, 1), numRuns: 300 },
);

always('G1 G12 the dead never act, and never change but by a revival', (steps) => {
  const others = steps.filter(({ moments }) => moments[0]?.motif !== 'revival');
  for (const [was, is] of pairsIn(others).filter(([was]) => was.status === 'dead'))
    expect({ ...is, away: was.away }).toEqual(was);
  for (const { before, dice } of steps) {
    const dead = before.table.party.filter(({ status }) => status === 'dead');
    expect(rendered(dice).filter(({ who }) => dead.some(({ name }) => who.split(' (')[0] === name))).toEqual([]);
  }
});

always(
  'D6 to D13 hit points always agree with the status, and only the dying have saves under a cup',
  (steps) => {
    for (const { party, options } of steps.map(({ game }) => game.table)) {
      for (const { status, sheet } of party) {
        expect(sheet.hp > 0).toBe(status === 'active' && sheet.maxHp > 0);
        expect(sheet.hp).toBeLessThanOrEqual(maximumOf(sheet, options));
        if (status !== 'dying') expect(sheet.hidden).toEqual([]);
        if (status !== 'dead') expect(sheet.failures).toBeLessThan(3);
      }
    }
  },
  { only: ruleSets.filter(({ id }) => id === 'death-saves'), numRuns: 200 },
);

always(
  'V5 a fate waits until it is chosen, and no die of their own ever kills the holder of a token',
  (steps) => {
    for (const step of steps) {
      const { before, game, moments, entry } = step;
      for (const { id, chance, status, tokens } of game.table.party) {
        const offered = () =>
          offeredAfter(step)
            .prompts.find(({ character }) => character === id)
            ?.moves.map(({ verb }) => verb);
        const waited = before.table.party.find((one) => one.id === id)?.chance?.fate;
        const chose = entry.events.some(({ type }) => type === 'corrected' || type === 'undone');
        if (waited && !chose && status !== 'dead') expect(chance?.fate, render(entry.said)).toEqual(waited);
        if (chance?.fate) expect(offered()).toEqual(['reroll', 'accept']);
        const threw = moments.some((one) =>
          (one.throws ?? [one]).some(
            (own) => own.character === id && (own.face || own.dice?.some(({ held }) => !held)),
          ),
        );
        const died = status === 'dead' && before.table.party.find((one) => one.id === id)?.status !== 'dead';
        if (died && threw) expect(tokens ?? 0, render(entry.said)).toBe(0);
      }
    }
  },
  { only: ruleSets.slice(1), numRuns: 200 },
);

always('G5 refusals leave no trace: the stored log folds to the snapshot', (steps, rules) => {
  const log = JSON.parse(JSON.stringify(steps.map(({ entry }) => entry)));

  expect(log.reduce(evolve, newGame(rules, 0))).toEqual(steps.at(-1).game);
});

always('G6 undo restores the table, and nothing then fires by itself', (steps) => {
  for (const { before, game, now } of steps.filter(({ entry }) => entry.undoable)) {
    const undone = decide(rulebook, game, { verb: 'undo', args: {} }, THE_GM, now + 5000, () => 1).game;
    expect(undone.table).toEqual(before.table);
    expect(settleNext(rulebook, undone, now + 5000, () => 1)).toBeUndefined();
  }
});

/** What a GM might enter, starting from what the form shows. */
function filledIn({ inputs = [], among }) {
  const valueFor = ({ param, value }) => {
    if (param.kind === 'characters') return among;
    if (param.kind === 'totals') return among.map((who) => ({ who, total: 7 }));
    if (value !== undefined || (param.optional && param.kind !== 'number')) return value;
    const number = Math.min(param.max, Math.max(param.min, 3));
    return { choice: param.choices?.at(-1).value, number, points: '1d4+1', text: 'Words', login: 'ivy' }[param.kind];
  };
  return Object.fromEntries(inputs.map((input) => [input.key, valueFor(input)]));
}

always(
  'every button that a page is given works, and so does every form once it is filled in',
  (steps) => {
    let forms = 0;
    for (const { game, now } of steps.filter(({ game, now }) => !settleNext(rulebook, game, now, () => 1))) {
      for (const actor of [THE_GM, { name: 'A player', gm: false, plays: [game.table.party[0]?.id] }]) {
        const { prompts, characters, table } = legalMoves(rulesOf(game.table), game, actor, now, library.titles);
        for (const move of [...prompts.flatMap(({ moves }) => moves), ...Object.values(characters).flat(), ...table]) {
          const command = { verb: move.verb, args: { ...move.args, ...filledIn(move) } };
          const { reply } = decide(rulebook, game, command, actor, now, (sides, i = 0) => (i % sides) + 1, library);
          if (reply) expect.fail(`${JSON.stringify(command)}: ${render(reply)}`);
          forms += Number(!!move.inputs);
        }
      }
    }
    expect(forms).toBeGreaterThan(100);
  },
  { numRuns: 20 },
);

always('a character’s buttons never look alike', (steps) => {
  for (const step of steps) {
    for (const moves of Object.values(rendered(offeredAfter(step).characters))) {
      const faces = moves.map(({ label, hint }) => `${label} ${hint}`);
      expect(faces).toEqual([...new Set(faces)]);
    }
  }
});

always('no refusal that a form can meet shows chat syntax on a page', (steps) => {
  const moves = steps.flatMap((step) => {
    const { prompts, characters, table } = offeredAfter(step);
    return [...prompts.flatMap(({ moves }) => moves), ...Object.values(characters).flat(), ...table];
  });
  // Each button is tapped in a game other than its own, as on a page that is out of date.
  const said = steps.flatMap(({ game, now }, i) =>
    moves
      .filter((_, n) => n % (steps.length * runs(4, 1)) === i)
      .map(({ verb, args = {} }) =>
        decide(rulebook, game, { verb, args }, THE_GM, now, (sides, n = 0) => (n % sides) + 1),
      )
      .map((answer) => render(answer.ok ? answer.entry.said : answer.reply, { for: 'page' })),
  );
  expect(said.filter((text) => /\b[Uu]se [a-z]|\bhelp\.|as in:|\((go|safe)\)/.test(text))).toEqual([]);
});

function* messagesIn(value) {
  if (typeof value !== 'object' || value === null) return;
  if (value.id && value.values) yield value;
  for (const one of Object.values(value)) yield* messagesIn(one);
}

always(
  'every language has each of the game’s words, and fills in each message',
  (steps, rules) => {
    const shown = [
      steps.map(({ entry, moments }) => [entry.said, entry.label, entry.whisper, entry.facts, moments]),
      offeredAfter(steps.at(-1)),
    ];
    const words = [...messagesIn(shown)].flatMap(({ values }) => values.English ?? []);
    expect(
      words.filter((word) => !(word in IN_ENGLISH.words)),
      rules.id,
    ).toEqual([]);
    for (const language of LANGUAGE_CODES)
      expect(JSON.stringify(renderedIn(shown, { language }))).not.toMatch(/\{\w+\}|undefined|\[object /);
  },
  { numRuns: 20 },
);
