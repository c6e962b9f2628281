import type { ClockEvent } from '../../src/rules/core/events.ts';
import { isDeath } from '../../src/rules/core/game.ts';
import type { Outbox } from '../../src/twitch/outbox.ts';
import type { Committed } from '../game/executor.ts';

/** Has chat told of coins and deaths, and of nothing that is undone before it airs. */
export function announce(outbox: Outbox, { entry, moments, airsAt }: Committed): void {
  if (moments.some(({ kind }) => kind === 'coin') || entry.highlights.some(isDeath))
    outbox.add({ text: entry.text, at: airsAt, entry: entry.n });
  for (const event of entry.events as ClockEvent[]) if (event.type === 'undone') outbox.cancel(event.target);
}
