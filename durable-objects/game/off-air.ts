import { m } from '../../src/messages/text.ts';
import type { Settings } from '../../src/protocol/settings.ts';
import type { Actor } from '../../src/rules/core/model/command.ts';
import type { Executor } from './executor.ts';

const THE_BROADCAST: Actor = { name: m('server.theBroadcast'), gm: true, plays: [] };

/** G9: nobody dies off the air. `id` names the report, which may come twice. */
export function pauseOffAir(executor: Executor, settings: Settings, id: string | undefined, now: number): void {
  if (settings.pauseOffAir) executor.execute({ command: { verb: 'pause', args: {} }, actor: THE_BROADCAST, id }, now);
}
