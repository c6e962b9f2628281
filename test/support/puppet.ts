import { expect } from 'vitest';
import { revealMs } from '../../src/protocol/timing.ts';

/** So slow that a moment stands still. */
const PACE = 1e-4;

/** An overlay that is handed its messages, so that it can be stopped at any point of any moment. */
export async function puppet(world, { link }, options = {}) {
  let socket = null;
  const page = await world.open(link, options, (page) =>
    page.routeWebSocket(/socket/, (one) => {
      socket = one;
      one.onMessage(() => one.send('pong'));
    }),
  );
  await expect.poll(() => socket).not.toBeNull();
  let id = 0;
  const send = (message) => socket.send(JSON.stringify({ v: 1, ...message, now: Date.now() }));
  return {
    page,
    send,
    async show(view, moment, landed) {
      const atMs = moment && landed ? revealMs(moment, (moment.throws?.length ?? 1) - 1) + 50 : 50;
      const turns = moment ? [{ id: ++id, startsAt: Date.now() - atMs / PACE, pace: PACE, moments: [moment] }] : [];
      send({ type: 'view', view, moments: [], stage: { view, turns } });
      await page.locator(`html.${view.look.theme} .screen.at-${view.look.anchor}`).waitFor({ state: 'attached' });
      await page.evaluate(async () => {
        await new Promise(requestAnimationFrame);
        await document.fonts.ready;
        await new Promise(requestAnimationFrame);
      });
    },
  };
}
