import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { listen } from '../support/socket.ts';
import { openRow, press, seenBy, shows, studio, watching } from '../support/studio.ts';

const world = studio();
const sheetOf = (page) => page.getByRole('dialog');
const slowPhone = (stream, prepare, options) => world.phone(world.slow(stream.links.gm), prepare, options);

async function middleOf(locator) {
  await locator.hover();
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** Taps the place in the same instant that the page first says `text`, as a thumb already on its way would. */
function tapOnceShown(page, text, [x, y]) {
  return page.evaluate(
    ([text, x, y]) =>
      new Promise((done) => {
        const observer = new MutationObserver(() => {
          if (!document.body.textContent.includes(text)) return;
          observer.disconnect();
          done(document.elementFromPoint(x, y).closest('button')?.click());
        });
        observer.observe(document.body, { subtree: true, childList: true, characterData: true });
      }),
    [text, x, y],
  );
}

test.each([
  [300, 600, 5, 'whirlwind'],
  [300, 600, 5, 'death-saves'],
  [390, 844, 6, 'whirlwind'],
  [1366, 768, 8, 'whirlwind'],
])(
  'at %i × %i, %i long names, their states and the decision are in sight (%s)',
  async (width, height, size, ruleset) => {
    const names = [...'DEFGH'].slice(0, size - 3).map((letter) => `${letter} Bartholomew Quill of the Ashen Road`);
    const stream = await world.stream(
      ruleset,
      `add ${names}`,
      'start',
      ...(ruleset === 'whirlwind' ? ['Ana rolled 6'] : []),
    );
    const gm = await world.phone(stream.links.gm, undefined, { viewport: { width, height } });
    await stream.play(ruleset === 'whirlwind' ? 'dying Ana' : 'down Ana');
    await shows(gm.locator('.result'), 'is dying');
    await gm.getByRole('button', { name: 'Stabilize' }).hover();
    // Playwright scrolls when it tries a hover again.
    await gm.evaluate(() => scrollTo(0, 0));
    if (width > 1000) await shows(gm.locator('.log li:first-child'), 'is dying');
    const wanted = `.member .name bdi, .member .standing > :first-child, .prompt button${width > 1000 ? ', .log li:first-child' : ''}`;
    const hidden = await gm.locator(wanted).evaluateAll((all) =>
      all.flatMap((element) => {
        const { left, top, bottom } = element.getBoundingClientRect();
        const seen = [top + 2, bottom - 2].every((y) =>
          element.closest('article, section').contains(document.elementFromPoint(left + 4, y)),
        );
        return seen ? [] : [element.textContent];
      }),
    );
    expect([await gm.locator('.member').count(), hidden]).toEqual([size, []]);
  },
);

test('a tap on Ana’s Stabilize as her clock ends stabilizes nobody, and her coin is announced with its face', async () => {
  const stream = await world.stream('whirlwind', 'Ana Cy rolled 6 6', 'dying Ana', 'dying Cy', 'extend Cy 1h');
  const gm = await slowPhone(stream);
  const place = await middleOf(
    gm.getByRole('region', { name: 'Ana is dying' }).getByRole('button', { name: 'Stabilize' }),
  );
  const tapped = tapOnceShown(gm, 'The coin shows', place);
  await stream.gm('POST', '/commands', { verb: 'correct', args: { who: '1-1', changes: { remainingMs: 1000 } } });
  await tapped;
  await gm
    .locator('.result')
    .getByRole('img', { name: /^Coin: (Heads|Tails)/ })
    .waitFor();
  await sleep(1000);
  expect((await stream.card('Cy')).status).toBe('dying');
});

test('a player’s offer moves no button, and a double tap on a result only opens it', async () => {
  const stream = await world.stream('whirlwind', 'Cy rolled 6', 'marked Cy', 'challenge dc 12 Ana 3 Bo 4');
  const { key } = await stream.issue({ role: 'player', character: '1-3' });
  const gm = await slowPhone(stream);
  const places = () =>
    Promise.all(
      [/^(Sacrifice|Accept) Cy/, 'Let it go', /^Peril, Ana/].map((name) =>
        gm.getByRole('button', { name }).boundingBox(),
      ),
    );
  await middleOf(gm.getByRole('button', { name: 'Let it go' }));
  const before = await places();
  await expect
    .poll(async () => (await stream.as(key, 'POST', '/commands', { verb: 'sacrifice', args: { who: '1-3' } })).ok)
    .toBe(true);
  await shows(gm.locator('.result'), 'offers a sacrifice');
  expect(await places()).toEqual(before);
  const { seq } = await stream.state();
  await gm.locator('.result').dblclick();
  await gm.locator('.result').waitFor({ state: 'detached' });
  await sleep(600);
  expect([(await stream.state()).seq, await sheetOf(gm).count()]).toEqual([seq, 1]);
});

test('a tap made before the news arrives is refused by name', async () => {
  const stream = await world.stream('whirlwind');
  const gm = await slowPhone(stream);
  // The other roll is made while this tap is on its way.
  await gm.route('**/commands', async (route) => {
    await stream.play('Ana rolled 1');
    await route.continue();
  });
  await press(gm, /^Peril, Ana/);
  await shows(gm.locator('.said'), 'Ana has changed since you looked');
  expect((await stream.card('Ana')).injuries).toHaveLength(1);
});

test('two table dice, tapped before the first is answered, are both entered', async () => {
  const stream = await world.stream('whirlwind');
  await stream.configure({ tableDice: true });
  const gm = await slowPhone(stream);
  await press(gm, /^Group peril/);
  for (const name of ['Ana', 'Cy']) await sheetOf(gm).getByLabel(name).check();
  await press(sheetOf(gm), 'Group peril');
  const faces = [
    await middleOf(gm.getByRole('button', { name: '1', exact: true })),
    await middleOf(gm.getByRole('button', { name: '2', exact: true })),
  ];
  for (const face of faces) await gm.mouse.click(...face);
  await shows(gm.locator('.result'), 'Ana rolls 1: fitness injured. Cy rolls 2: dexterity injured. (Table dice.)');
});

test('with “Don’t spoil me”, nothing of a result shows until the die has landed, and it can be undone in the air', async () => {
  const stream = await world.stream('whirlwind');
  const spoiled = watching(
    () => !window.seen.length && /a crisis|must choose|Crisis/.test(document.body?.textContent) && Date.now(),
  );
  const gm = await world.phone(stream.links.gm, spoiled, { viewport: { width: 1366, height: 768 } });
  await gm.getByLabel(/^Don’t spoil me/).check();
  // An overlay's queue keeps the die in the air, however slow the machine.
  await listen(world.peril, stream, stream.keys.overlay);
  await stream.play('Cy rolled 1', 'Cy rolled 2', 'Bo rolled 6');
  await press(gm, /^Undo.*in the air/);
  await shows(gm.locator('.log'), 'Undone: Peril for Bo');
  await gm.evaluate(() => window.seen.splice(0));
  await gm.setViewportSize({ width: 390, height: 780 });
  await gm.locator('.log').waitFor({ state: 'detached' });
  await gm.evaluate(() => window.seen.splice(0));
  await stream.play('Ana rolled 6');
  const { shownAt } = await stream.view();
  await shows(gm.locator('.prompt'), 'Ana must choose');
  expect((await seenBy(gm))[0]).toBeGreaterThanOrEqual(shownAt);
});

test('a lost challenge goes to peril in three taps beside its numbers', async () => {
  const stream = await world.stream('whirlwind', 'add Di');
  const counting = (page) =>
    page.addInitScript(() => {
      window.taps = [];
      addEventListener('pointerdown', ({ target }) => window.taps.push(target.closest('button')?.textContent));
    });
  const gm = await slowPhone(stream, counting);
  await press(gm, /^Challenge/);
  for (const number of ['12', '7', '7', '13', '4']) await press(sheetOf(gm), number);
  await press(sheetOf(gm), 'Challenge');
  await press(gm, 'Send to peril');
  await shows(gm.locator('.result'), /Cy is spared. Ana rolls \d.*Bo rolls \d.*Di rolls \d/);
  expect((await gm.evaluate(() => window.taps)).filter((words) => !/^\d+$/.test(words))).toHaveLength(3);
});

const ana = (gm) => openRow(gm, 'Ana');
const DYING = ['Ana rolled 6', 'dying Ana'];

test('each sheet closes, and says why, when the game takes its reason away', async () => {
  const sheets = [
    [
      ['Cy rolled 6', 'marked Cy', 'check Ana fitness dc 8 rolled 1 5'],
      [/^(\d m|M)ore$/, (gm) => press(sheetOf(gm), /^Sacrifice Cy/)],
      'reroll Ana rolled 6',
    ],
    [DYING, ['Flip the coin'], 'stabilize Ana'],
    [DYING, [ana, 'Add time'], 'dead Ana'],
    [[], [ana, 'Check'], 'Ana rolled 6'],
    [['Ana rolled 1'], [ana, 'Note on fitness'], 'heal Ana'],
    [[], [ana, 'Record a death'], 'dead Ana'],
    [[], [ana], 'remove Ana'],
    [[], [ana, 'Edit or correct'], 'remove Ana'],
    [[], [ana, 'Portrait and nameplate'], 'remove Ana'],
    [[], [/^Challenge/], 'challenge dc 9'],
    [[], [/^Party checks/], 'challenge dc 9 Ana 1'],
    [[], [/^Group peril/], 'all rolled 6 6 6'],
    [['start'], ['Episode…', 'End the episode…'], 'end'],
    [
      [],
      [
        (gm) => gm.getByLabel(/^Table dice/).check(),
        (gm) => shows(gm.locator('.show-bar'), 'Table dice'),
        /^Peril, Ana/,
        (gm) => gm.locator('.faces').waitFor(),
      ],
      'Ana rolled 1',
    ],
  ];
  const saying = watching(() => document.querySelector('.said')?.textContent);
  const work = async () => {
    for (let next = sheets.shift(); next; next = sheets.shift()) {
      const [lines, steps, change] = next;
      const stream = await world.stream('whirlwind', ...lines);
      const gm = await slowPhone(stream, saying);
      for (const step of steps) await (typeof step === 'function' ? step(gm) : press(gm, step));
      const sheet = await sheetOf(gm).elementHandle();
      await stream.play(change);
      await sheet.waitForElementState('hidden');
      await expect
        .poll(async () => String(await seenBy(gm)), { message: change })
        .toMatch(/moved on|left the party|already been ended/);
      await gm.close();
    }
  };
  await Promise.all([work(), work(), work(), work()]);
});

test('a sheet keeps its typing through a slip beside it, a drag out of it, Escape, and the game changing', async () => {
  const stream = await world.stream('whirlwind', 'Ana rolled 1');
  const gm = await slowPhone(stream);
  const reopen = async () => {
    await ana(gm);
    await press(gm, 'Note on fitness');
  };
  const note = sheetOf(gm).getByRole('textbox');
  await reopen();
  await sleep(800);
  await gm.mouse.move(...(await middleOf(note)));
  await gm.mouse.down();
  await gm.mouse.move(100, 80);
  await gm.mouse.up();
  await note.fill('a cracked rib');
  await gm.mouse.click(100, 80);
  await stream.play('Ana rolled 2');
  await shows(gm.locator('.member').first(), 'Dex');
  expect(await note.inputValue()).toBe('a cracked rib');
  await gm.keyboard.press('Escape');
  await reopen();
  await press(sheetOf(gm), 'Note on fitness');
  await expect.poll(async () => (await stream.card('Ana')).injuries[0].note).toBe('a cracked rib');
});

test('an open correction follows the character, and sends only what was edited', async () => {
  const stream = await world.stream('whirlwind');
  const gm = await slowPhone(stream);
  await ana(gm);
  await press(gm, 'Edit or correct');
  await sheetOf(gm).getByLabel('Name', { exact: true }).fill('Anna');
  await stream.play('set Ana ap 1');
  await expect.poll(() => sheetOf(gm).getByLabel('Adventure points', { exact: true }).inputValue()).toBe('1');
  await press(gm, 'Save the correction');
  await expect.poll(async () => (await stream.card('Anna'))?.adventurePoints).toBe(1);
});

test('the log and the setup page recover by themselves when the server comes back, and Older adds below', async () => {
  const stream = await world.stream('whirlwind', ...Array(35).fill('roll d6'));
  const gm = await world.phone(stream.links.gm);
  const home = await world.open(world.peril.origin);
  await home.getByLabel('Setup key').fill(world.peril.setupKey);
  await world.peril.kill();
  await press(gm, 'Log');
  await press(home, 'Go on');
  for (const page of [gm, home]) await shows(page.locator('main'), 'Still trying');
  await world.peril.start();
  await shows(home.locator('main'), 'Your campaigns');
  await press(gm, 'Older');
  await expect.poll(() => gm.locator('.log li').count()).toBe(36);
});

test('the same table die twice in quick succession counts twice, and one can be taken back', async () => {
  const stream = await world.stream('whirlwind', 'add Di');
  await stream.configure({ tableDice: true });
  const gm = await slowPhone(stream);
  const face = (name) => sheetOf(gm).getByRole('button', { name, exact: true });
  await press(gm, /^Group peril/);
  await sheetOf(gm).getByLabel('Everyone').check();
  await press(sheetOf(gm), 'Group peril');
  await face('4').dblclick();
  await face('5').click();
  await shows(sheetOf(gm), 'So far: 4, 4, 5.');
  await press(gm, 'Take back');
  await shows(sheetOf(gm), 'for Cy show? So far: 4, 4.');
  for (const name of ['1', '2']) await face(name).click();
  await shows(gm.locator('.result'), /Ana rolls 4.*Bo rolls 4.*Cy rolls 1.*Di rolls 2/);
});

test('a bonus that went with table dice is gone next turn', async () => {
  const stream = await world.stream('death-saves', 'down Ana');
  await stream.configure({ tableDice: true });
  const gm = await slowPhone(stream);
  const bonus = sheetOf(gm).getByRole('textbox');
  const openSave = async () => {
    await press(gm, '3 more');
    await press(sheetOf(gm), 'Save with a bonus');
  };
  await openSave();
  await bonus.fill('+1d4');
  await press(sheetOf(gm), 'Save with a bonus');
  await press(sheetOf(gm), '12');
  await shows(sheetOf(gm), 'the d4');
  await press(sheetOf(gm), '3');
  await shows(gm.locator('.result'), '12 + 3');
  await openSave();
  expect(await bonus.inputValue()).toBe('');
});

test('a form that is opened again has its switches as well as its typing', async () => {
  const gm = await slowPhone(await world.stream('old-school'));
  const down = sheetOf(gm).getByRole('checkbox');
  await press(gm, 'Hit, Ana');
  await down.check();
  await sheetOf(gm).getByRole('spinbutton').first().fill('7');
  await gm.keyboard.press('Escape');
  await press(gm, 'Hit, Ana');
  await shows(sheetOf(gm), 'still here');
  expect(await down.isChecked()).toBe(true);
});
