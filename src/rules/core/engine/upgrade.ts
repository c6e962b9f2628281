import { newCharacter, newState } from '../model/fresh.ts';
import type { Rules } from '../model/rule-set.ts';
import type { GameState } from '../model/state.ts';
import { isRecord } from '../model/values.ts';

function filled<T>(fresh: T, stored: T): T {
  return isRecord(fresh) && isRecord(stored) ? { ...fresh, ...stored } : stored;
}

/** A state that an earlier release stored, as the rules now expect it. A field that they do not know is kept. */
export function upgradeState(rules: Rules, stored: GameState): GameState {
  const fresh = newState(rules);
  return {
    ...fresh,
    ...stored,
    options: filled(fresh.options, stored.options),
    scene: filled(fresh.scene, stored.scene),
    party: stored.party.map((character) => ({
      ...newCharacter(rules, character.id, character.name),
      ...character,
      sheet: filled(rules.sheet.fresh(), character.sheet),
    })),
  };
}
