import type { GameEvent } from '../core/model/events.ts';
import { characterAt } from '../core/model/state.ts';
import { ATTRIBUTES, type Whirlwind, type WhirlwindState } from './model.ts';

/** Dying or death settles a crisis, and a healed injury can no longer be rerolled. */
export function apply(state: WhirlwindState, event: GameEvent<Whirlwind>): void {
  for (const { status, sheet } of state.party)
    if (status === 'dying' || status === 'dead') Object.assign(sheet, { crisisSince: null, offer: null });
  if (event.type === 'mended' && ATTRIBUTES.some((kind) => kind === event.injury))
    characterAt(state, event.who).sheet.offer = null;
}
