import { Problem, parseJson } from '../../src/protocol/schemas.ts';
import type { Stream } from '../stream.ts';
import { botOperations } from './bots.ts';
import type { Call, Context, Operations, Result } from './endpoint.ts';
import { overlayOperations } from './overlay.ts';
import { playOperations } from './play.ts';
import { setUpOperations } from './set-up.ts';
import { tableOperations } from './table.ts';
import { twitchOperations } from './twitch.ts';
import { watchOperations } from './watch.ts';

const OPERATIONS = {
  ...playOperations,
  ...setUpOperations,
  ...botOperations,
  ...overlayOperations,
  ...tableOperations,
  ...twitchOperations,
  ...watchOperations,
};

export type OperationName = keyof typeof OPERATIONS;

export const OUTDATED = new Problem(429, 'updating', 'Peril is being updated. Try again in a moment.');

export function checkWatchPage({ settings }: Stream): void {
  if (!settings.watchPage) throw new Problem(404, 'turned_off', 'This stream has no watch page.');
}

export async function perform(stream: Stream, { op, key, origin, params, body }: Call): Promise<Result> {
  const operation = (OPERATIONS as Operations)[op];
  if (!operation) throw OUTDATED;
  const now = Date.now();
  // Only a caller who has been let in can make the object parse or settle anything.
  const context = (): Context => {
    stream.settle(now);
    return { stream, origin, params, body: parseJson(body), now };
  };
  let value: unknown;
  if ('roles' in operation) {
    if (operation.shutOut && !stream.keys.knows(key)) operation.shutOut(stream);
    const admitted = stream.keys.admit(key, operation.roles, now);
    value = operation.run(context(), admitted);
  } else {
    if (operation.open === 'public') checkWatchPage(stream);
    if (operation.open !== 'vouched') stream.keys.paceStrangers(now);
    value = operation.answer(context());
  }
  return { status: operation.status ?? 200, json: JSON.stringify(await value) };
}
