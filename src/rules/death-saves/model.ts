import type { GameEvent } from '../core/events.ts';
import { type Character, type CharacterId, characterAt, type GameState } from '../core/state.ts';

export interface DeathSaves {
  sheet: { successes: number; failures: number };
  scene: null;
  options: { playersSave: boolean };
  event: { type: 'tallied'; who: CharacterId; successes: number; failures: number };
}

export type Hero = Character<DeathSaves>;

/** Of successes to be stable, and of failures to be dead. */
export const NEEDED = 3;

export function apply(table: GameState<DeathSaves>, event: GameEvent<DeathSaves>): void {
  const reset = (who: CharacterId): void => {
    characterAt(table, who).sheet = { successes: 0, failures: 0 };
  };
  if (event.type === 'tallied') {
    const { sheet } = characterAt(table, event.who);
    sheet.successes = Math.min(NEEDED, sheet.successes + event.successes);
    sheet.failures = Math.min(NEEDED, sheet.failures + event.failures);
  }
  // D1 and D5. The dead keep their tally, to show how it ended.
  if (event.type === 'became' && event.status !== 'dead') reset(event.who);
  if (event.type === 'corrected') {
    const { id, status, sheet } = event.character;
    if (status === 'active' || status === 'resting' || (status === 'dying' && sheet.failures >= NEEDED)) reset(id);
  }
}

export function whyNotRoll({ name, status }: Hero): string | null {
  const reasons = {
    dying: null,
    active: `${name} is not dying. Use down when they drop to 0 hit points.`,
    resting: `${name} is stable, and makes no death saves. Use hit if they take damage.`,
    dead: `${name} is dead. Undo it if that is a mistake, or revive them.`,
  };
  return reasons[status];
}
