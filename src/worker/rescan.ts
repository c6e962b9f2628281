import { directoryOf, hostOf } from '../../durable-objects/env.ts';
import type { Summary } from '../../durable-objects/stream-object.ts';
import type { Env } from './env.ts';

/** Has the streams in a local server's databases list themselves and set their alarms. Gives how many did. */
export async function rescan(env: Env, objects: string[]): Promise<number> {
  const { STREAMS } = env;
  const found: Summary[] = [];
  for (const object of objects) {
    const rescanned = async (): Promise<Summary | null> => STREAMS.get(STREAMS.idFromString(object)).rescan();
    const summary = await rescanned().catch(() => undefined);
    if (summary) found.push(summary);
    if (summary === null) await hostOf(env)?.discard(object);
  }
  await directoryOf(env).note(found);
  return found.length;
}
