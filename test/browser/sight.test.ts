// The GM never loses sight of the party, or of what waits.
import { expect, test, vi } from 'vitest';
import { LANGUAGE_CODES } from '../../src/messages/languages/index.ts';
import { newStream } from '../support/client.ts';
import { LINES, pick, randomLine, seeded } from '../support/random-play.ts';
import { runs } from '../support/runs.ts';
import { openRow, press, shows, studio } from '../support/studio.ts';
import { TABLES } from '../support/tables.ts';

const world = studio();
const PARTY = ['Ana', 'Bo', 'Cy', 'Di', 'Ed', 'Flo', 'Gus', 'Hal'];
const nameOf = (first, i) => (i % 2 ? first : `${first}bartholomew Quill of the Ashen Road`);

/** Runs in the page. What is in sight is what a finger would land on at each of its corners. */
function inSight() {
  const isSeen = (element, holder) => {
    const { left, right, top, bottom, width } = element.getBoundingClientRect();
    const corners = [left + 4, right - 4].flatMap((x) => [top + 3, bottom - 3].map((y) => [x, y]));
    const clip = element.parentElement.getBoundingClientRect();
    const whole = top < clip.bottom - 3 && right < clip.right + 1 && getComputedStyle(element).visibility === 'visible';
    return width > 0 && whole && corners.every((corner) => holder.contains(document.elementFromPoint(...corner)));
  };
  const seenIn = (holder, selector) => [...holder.querySelectorAll(selector)].filter((one) => isSeen(one, holder));
  const countIn = (holder, selector) => Number(/\d+/.exec(seenIn(holder, selector)[0]?.textContent)?.[0] ?? 0);
  const tray = document.querySelector('.tray');
  const prompts = seenIn(tray, '.prompt:not(.gone)');
  return {
    rows: seenIn(document.querySelector('.members'), '.member').map((row) => ({
      ailments: seenIn(row, '.ailments > *').length + countIn(row, '.rest'),
      tallies: seenIn(row, '.tally').length,
      named: seenIn(row, '.name bdi')[0]?.offsetWidth > 15,
    })),
    decisions: prompts.length + countIn(tray, '.more button'),
    moves: Object.fromEntries(
      prompts.map((one) => [
        one.ariaLabel,
        seenIn(one, 'button:not(.quiet, [aria-disabled=true])').length + countIn(one, '.quiet'),
      ]),
    ),
    counted: seenIn(document.body, '.rest, .more').map(({ className }) => className),
  };
}

test.each([
  [390, 844, 8],
  [300, 600, 6],
])(
  'over random play at %i × %i with %i characters, every row is in sight, and every decision, button and injury is shown or counted',
  async (width, height, size) => {
    const counted = new Set();
    for (let seed = 0; seed < runs(6, 33); seed++) {
      const random = seeded(seed + width);
      const ruleset = Object.keys(LINES)[seed % Object.keys(LINES).length];
      const stream = await newStream(
        world.peril,
        ruleset,
        undefined,
        LANGUAGE_CODES[(seed + size) % LANGUAGE_CODES.length],
      );
      for (const table of TABLES) await stream.gm('POST', '/tables', { table });
      const opening = `add ${PARTY.slice(0, size).map(nameOf)}`;
      await stream.play(opening, 'start');
      if (ruleset === 'death-saves')
        await stream.gm('POST', '/commands', { verb: 'options', args: { changes: { injuryAtZero: true } } });
      const gm = await world.phone(stream.links.gm, undefined, { viewport: { width, height }, hasTouch: true });
      for (let step = 0; step < 40; step++) {
        const drawn = step % 8 === 3 ? pick(random, ['all', 'all on fire']) : randomLine(random, ruleset);
        // The party keeps its size, and the episode's end would open its recap.
        if (/^(add|remove|end)\b/.test(drawn)) continue;
        const line = drawn.replace(/Ana|Cy/g, () => pick(random, PARTY.slice(0, size)));
        if (!(await stream.chat(line)).ok) continue;
        if ((await stream.state()).party.length === 0) await stream.play(opening);
        const { party, moves } = await stream.view();
        const due = (shown) => ({
          ...shown,
          rows: party.map(({ status, badges, meters }) => ({
            ailments: status === 'dead' ? 0 : badges.length + meters.filter(({ minor }) => minor).length,
            tallies: status === 'dead' ? 0 : meters.filter(({ minor }) => !minor).length,
            named: true,
          })),
          decisions: moves.prompts.length,
          moves: Object.fromEntries(
            moves.prompts.filter(({ label }) => label in shown.moves).map(({ label, moves }) => [label, moves.length]),
          ),
        });
        await vi.waitFor(
          async () => {
            const shown = await gm.evaluate(inSight);
            expect(shown, `${seed}.${step} ${line}`).toEqual(due(shown));
            for (const kind of shown.counted) counted.add(kind);
          },
          { timeout: 1400, interval: 40 },
        );
      }
      await gm.close();
    }
    expect([...counted].sort()).toEqual(['more', 'rest']);
  },
  900_000,
);

test('the worst injury comes first, and decisions with no room open from their count', async () => {
  const dock = { viewport: { width: 300, height: 600 } };
  const hurt = await world.stream('old-school', 'Ana permanent cosmetic', 'Ana major leg', 'Ana minor head');
  await shows((await world.phone(hurt.links.gm, undefined, dock)).locator('.ailments > :first-child'), 'Leg 21d');

  const stream = await world.stream(
    'whirlwind',
    'add Di, Ed, Flo',
    'challenge dc 12 Di 3 Ed 4',
    'Ana Bo Cy rolled 6 6 6',
  );
  const gm = await world.phone(stream.links.gm, undefined, dock);
  await press(gm, /^2 more to decide/);
  await press(gm.getByRole('dialog').getByRole('region', { name: 'Cy must choose' }), /^Marked/);
  await expect.poll(async () => (await stream.card('Cy')).marked).toBe(true);
});

test('the clock’s coin waits to be opened, however many results follow it', async () => {
  const stream = await world.stream('whirlwind', 'start', 'set dying 1s', 'Ana rolled 6');
  const gm = await world.phone(stream.links.gm);
  await stream.play('dying Ana');
  await shows(gm.locator('.result'), 'The coin shows');
  for (let i = 1; i <= 12; i++) {
    await stream.play(`roll d20 rolled ${i}`);
    await shows(gm.locator('.result .face'), String(i));
  }
  await gm.locator('.result').click();
  await shows(gm.getByRole('dialog'), 'The coin shows');
});

test('two long names that start alike are told apart, and a short name is suggested', async () => {
  const stream = await world.stream('whirlwind', 'add Brother Aldous the Unwashed, Brother Aldous the Younger');
  const gm = await world.phone(stream.links.gm);
  await shows(gm.locator('.member .name bdi'), /Unwashed Younger$/);
  await openRow(gm, 'Brother Aldous the Younger');
  await press(gm, /Give a short name/);
  await gm.getByLabel(/^Short name/).fill('Junior');
  await press(gm, 'Save the nameplate');
  await shows(gm.locator('.member .name bdi'), /Unwashed Junior$/);
});

test('an open result says so when it is undone', async () => {
  const stream = await world.stream('whirlwind');
  const gm = await world.phone(stream.links.gm);
  await stream.play('Ana rolled 1');
  await gm.locator('.result').click();
  await stream.play('undo');
  await shows(gm.getByRole('dialog'), /Undone.*Ana rolls 1/);
});
