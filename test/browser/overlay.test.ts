import { expect, test } from 'vitest';
import { user } from '../support/client.ts';
import { cardOn, openRow, seenBy, shows, studio, textOf, watching } from '../support/studio.ts';

const world = studio(['--disable-3d-apis', '--autoplay-policy=no-user-gesture-required']);

test('a burst of rolls all play, in order and faster, and no card changes before its die stops', async () => {
  const stream = await world.stream('whirlwind');
  const overlay = await world.overlay(
    stream,
    watching(
      () =>
        `${document.querySelector('.judgement strong')?.textContent ?? '-'} ${document.querySelectorAll('.badges li').length}`,
    ),
  );
  await stream.play(...['Ana', 'Bo'].flatMap((name) => [1, 2, 3].map((face) => `${name} rolled ${face}`)));
  await expect
    .poll(() =>
      overlay.locator('.stage').evaluate((stage) => Number.parseFloat(stage.style.getPropertyValue('--beat'))),
    )
    .toBeLessThan(1);
  const verdicts = [0, 1].flatMap(() => ['Fitness', 'Dexterity', 'Charisma']);
  await expect
    .poll(() => seenBy(overlay))
    .toEqual(['- 0', ...verdicts.flatMap((verdict, i) => [`${verdict} injured ${i + 1}`, `- ${i + 1}`])]);
});

test('when drawing fails, the result still shows and the queue moves on', async () => {
  const stream = await world.stream('whirlwind', 'Bo rolled 6', 'dying Bo');
  const overlay = await world.overlay(stream, (page) =>
    page.addInitScript(() => {
      CanvasRenderingContext2D.prototype.drawImage = () => {
        throw new Error('The canvas is lost');
      };
    }),
  );
  await stream.play('Ana rolled 4', 'flip Bo rolled tails');
  await shows(overlay.locator('.stand-in'), '4');
  await shows(overlay.locator('.stand-in'), 'tails');
  await shows(cardOn(overlay, 'Bo'), 'Dead');
});

test('after a peer vanishes with no close, the overlay returns with the true state and no stale animation', async () => {
  const stream = await world.stream('whirlwind');
  const link = { count: 0, deadUpTo: 0 };
  const overlay = await world.overlay(stream, async (page) => {
    await watching(() => document.querySelector('.stage') && 'a moment played')(page);
    await page.routeWebSocket(/socket/, (socket) => {
      const n = ++link.count;
      socket.connectToServer().onMessage((message) => n > link.deadUpTo && socket.send(message));
    });
  });
  link.deadUpTo = link.count;
  await stream.play('Ana rolled 1');
  await expect.poll(() => textOf(cardOn(overlay, 'Ana')), { timeout: 60_000 }).toContain('Fitness');
  expect([link.count, await seenBy(overlay)]).toEqual([2, []]);
});

test('G10 the countdown is right on a computer whose clock is wrong, and one who sits out is not shown', async () => {
  const stream = await world.stream('whirlwind', 'away Cy', 'Ana rolled 6', 'dying Ana');
  const overlay = await world.overlay(stream, (page) =>
    page.addInitScript('{ const now = Date.now; Date.now = () => now() + 90_000; }'),
  );
  const secondsLeft = async () => Math.ceil((await stream.card('Ana')).remainingMs / 1000);
  await expect
    .poll(
      async () =>
        (await textOf(overlay.locator('time')))
          .split(':')
          .reduce((minutes, seconds) => minutes * 60 + Number(seconds)) - (await secondsLeft()),
    )
    .toBe(0);
  expect(await textOf(overlay.locator('.card h2'))).toBe('Ana Bo');
});

test('a hidden source plays no backlog, and the GM can replay the last moment', async () => {
  const stream = await world.stream('whirlwind');
  const overlay = await world.overlay(stream);
  const setVisible = (visible) =>
    overlay.evaluate(
      (visible) => dispatchEvent(new CustomEvent('obsSourceVisibleChanged', { detail: { visible } })),
      visible,
    );
  await stream.play('Ana rolled 1');
  await overlay.locator('.stage').waitFor();
  await setVisible(false);
  await stream.play('Bo rolled 2', 'Cy rolled 3');
  await shows(cardOn(overlay, 'Cy'), 'Charisma');
  await setVisible(true);
  expect(await overlay.locator('.stage').count()).toBe(0);
  await stream.gm('POST', '/overlay', { cue: 'replay' });
  await shows(overlay.locator('.judgement'), 'Charisma injured');
  await overlay.evaluate(() => dispatchEvent(new Event('obsStreamingStopped')));
  await expect.poll(async () => (await stream.state()).paused).toBe(true);
});

test('with no WebGL two copies throw alike on a transparent page, and only the unmuted one sounds', async () => {
  const stream = await world.stream('whirlwind');
  const second = await stream.issue({ role: 'overlay' });
  await stream.look({ muted: true });
  const counting = (page) =>
    page.addInitScript(() => {
      const { start } = OscillatorNode.prototype;
      Object.assign(window, { notes: 0, poses: new Set() });
      OscillatorNode.prototype.start = function (at) {
        window.notes++;
        start.call(this, at);
      };
      new MutationObserver(
        ([{ target }]) => target.tagName === 'CANVAS' && window.poses.add(target.style.transform),
      ).observe(document, { subtree: true, attributes: true });
    });
  const copies = [
    await world.overlay(stream, counting),
    await world.overlay({ links: { overlay: stream.links.overlay.replace(/#.*/, `#${second.key}`) } }, counting),
  ];
  await stream.play('Ana');
  const landed = async (page) => {
    await page.locator('.judgement.revealed').waitFor();
    await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
    return page.evaluate(() => ({
      picture: document.querySelector('canvas').toDataURL(),
      sounded: window.notes > 0,
      moved: window.poses.size > 5,
      webgl: document.createElement('canvas').getContext('webgl'),
      behind: [document.documentElement, document.body].map((element) => getComputedStyle(element).backgroundColor),
    }));
  };
  const [muted, heard] = await Promise.all(copies.map(landed));
  expect(heard).toMatchObject({
    sounded: true,
    moved: true,
    webgl: null,
    behind: ['rgba(0, 0, 0, 0)', 'rgba(0, 0, 0, 0)'],
  });
  expect(muted).toEqual({ ...heard, sounded: false });
});

test('HTML in a name, a note or a chatter’s name is shown as text, and custom CSS still applies', async () => {
  const stream = await world.stream(
    'whirlwind',
    'add <img src=x onerror=alert(1)>',
    '<img rolled 1',
    'note <img <b>bold</b>',
  );
  const pages = [
    await world.overlay(stream),
    await world.phone(stream.links.gm),
    await world.phone(stream.links.watch),
  ];
  await stream.chat('', { user: { ...user('fan'), name: '<i>fan</i>' } });
  await shows(pages[0].locator('.lane'), '<i>fan</i>');
  await openRow(pages[1], '<img src=x onerror=alert(1)>');
  for (const page of pages) {
    await shows(page.locator('body'), /<img src=x onerror=alert\(1\)>.*<b>bold<\/b>/);
    expect(await page.locator('img').count()).toBe(0);
  }
  await pages[0].addStyleTag({ content: 'body { --text: rgb(1, 2, 3) }' });
  expect(
    await pages[0]
      .locator('.card h2')
      .first()
      .evaluate((name) => getComputedStyle(name).color),
  ).toBe('rgb(1, 2, 3)');
});

test('every kind of moment plays with the JavaScript that is newer than Chromium 103 taken away', async () => {
  const stream = await world.stream('whirlwind');
  const overlay = await world.overlay(stream, async (page) => {
    await watching(() =>
      document.querySelector('.stand-in, .stage > .fate')
        ? 'a fallback'
        : [...(document.querySelector('.stage section')?.classList ?? [])].filter(
            (name) => !/plate|banner/.test(name),
          )[0],
    )(page);
    await page.addInitScript(() => {
      const newer = [
        [Array.prototype, 'toSorted toReversed toSpliced with'],
        [Object.getPrototypeOf(Uint8Array.prototype), 'toSorted toReversed with'],
        [Uint8Array, 'fromBase64 fromHex'],
        [Array, 'fromAsync'],
        [Object, 'groupBy'],
        [Map, 'groupBy'],
        [Map.prototype, 'getOrInsert getOrInsertComputed'],
        [Promise, 'withResolvers try'],
        [String.prototype, 'isWellFormed toWellFormed'],
        [Set.prototype, 'union intersection difference symmetricDifference isSubsetOf isSupersetOf isDisjointFrom'],
        [Iterator.prototype, 'map filter take drop flatMap reduce toArray forEach some every find'],
        [RegExp, 'escape'],
        [Math, 'f16round sumPrecise'],
        [AbortSignal, 'any'],
        [URL, 'canParse parse'],
        [URLSearchParams.prototype, 'size'],
        [Element.prototype, 'moveBefore'],
        [Document.prototype, 'startViewTransition'],
        [window, 'Iterator Float16Array Temporal'],
      ];
      for (const [owner, names] of newer) for (const name of names.split(' ')) delete owner[name];
    });
  });
  await stream.play(
    'Ana Bo rolled 6 6',
    'marked Bo',
    'dying Ana',
    'stabilize Ana',
    'Ana rolled 6',
    'dying Ana',
    'flip Ana rolled tails',
    'sacrifice Bo',
    'refresh',
  );
  await stream.chat('roll d20', { user: user('fan') });
  await shows(overlay.locator('.lane'), 'fan');
  await overlay.locator('.banner.refresh').waitFor({ timeout: 90_000 });
  expect(new Set(await seenBy(overlay))).toEqual(
    new Set(['roll', 'crisis', 'mark', 'dying', 'stabilized', 'flip', 'death', 'sacrifice', 'refresh']),
  );
});

test('the last minute is announced, and its pulse stays under three a second; reduced motion stills it', async () => {
  const stream = await world.stream('whirlwind', 'Ana rolled 6', 'dying Ana');
  const overlay = await world.overlay(stream);
  const pulses = () =>
    overlay.evaluate(() =>
      document
        .getAnimations()
        .map(({ effect }) => effect.getTiming())
        .filter(({ iterations }) => iterations > 9)
        .map(({ duration }) => duration),
    );
  await stream.play('skip 8m 57s');
  await shows(overlay.locator('.banner'), 'Has one minute left');
  await expect.poll(pulses).toEqual([1000, 1000]);
  await stream.play('skip 50s');
  await expect.poll(pulses).toEqual([500, 500]);
  await stream.look({ reducedMotion: true });
  await expect.poll(() => overlay.evaluate(() => document.getAnimations().length)).toBe(0);
});

test('in OBS the first sound after silence waits behind a hum, which starts the capture', async () => {
  const stream = await world.stream('whirlwind');
  const overlay = await world.overlay(stream, (page) =>
    page.addInitScript(() => {
      const { start } = OscillatorNode.prototype;
      Object.assign(window, { obsstudio: {}, notes: [] });
      OscillatorNode.prototype.start = function (at = 0) {
        window.notes.push({ pitch: this.frequency.value, at });
        start.call(this, at);
      };
    }),
  );
  await stream.gm('POST', '/overlay', { cue: 'sound' });
  await overlay.waitForFunction(() => window.notes.length > 1);
  const [hum, ...notes] = await overlay.evaluate(() => window.notes);
  expect(hum).toEqual({ pitch: 20, at: 0 });
  expect(Math.min(...notes.map(({ at }) => at))).toBeGreaterThanOrEqual(0.2);
});
