import type { GameEvent } from '../core/model/events.ts';
import { type CharacterId, characterAt, findCharacter } from '../core/model/state.ts';
import type { OldSchool, OldSchoolState, Sheet } from './model.ts';

export function apply(state: OldSchoolState, event: GameEvent<OldSchool>): void {
  const { scene } = state;
  const sheetOf = (who: CharacterId): Sheet => characterAt(state, who).sheet;
  switch (event.type) {
    case 'asked': {
      // Calling for the roll confirms the suggestion, and the player then owes a roll at its severity.
      const confirmed = event.asked && scene.suggestion?.who === event.who ? scene.suggestion : null;
      sheetOf(event.who).owed = confirmed?.severity ?? null;
      if (confirmed) scene.suggestion = null;
      break;
    }
    case 'daysRested':
      sheetOf(event.who).helpless = false;
      break;
  }
  if (scene.suggestion && (findCharacter(state, scene.suggestion.who)?.status ?? 'dead') === 'dead')
    scene.suggestion = null;
}
