import type { GameEvent } from '../core/model/events.ts';
import { addInjury, type CharacterId, characterAt, isFromTable } from '../core/model/state.ts';
import {
  ATTRIBUTES,
  injuryFrom,
  injuryTo,
  SACRIFICE_BONUS,
  type Sheet,
  type Trial,
  type Whirlwind,
  type WhirlwindState,
} from './model.ts';

export function apply(state: WhirlwindState, event: GameEvent<Whirlwind>): void {
  const sheetOf = (who: CharacterId): Sheet => characterAt(state, who).sheet;
  const settleCrisis = (who: CharacterId): void => {
    Object.assign(sheetOf(who), { crisisSince: null, offer: null });
  };
  switch (event.type) {
    case 'perilRolled': {
      const hero = characterAt(state, event.who);
      const { sheet } = hero;
      if (event.reroll) hero.injuries = hero.injuries.filter(({ id }) => id !== sheet.offer?.injury);
      const injury = injuryFrom(hero, event.face);
      if (injury) addInjury(hero, injuryTo(injury));
      sheet.crisisSince = injury ? null : event.at;
      sheet.offer = event.reroll ? null : { face: event.face, injury };
      break;
    }
    case 'offerLapsed':
      sheetOf(event.who).offer = null;
      break;
    case 'marked':
      sheetOf(event.who).marked = true;
      settleCrisis(event.who);
      break;
    case 'became':
      if (event.status === 'dying' || event.status === 'dead') settleCrisis(event.who);
      break;
    case 'corrected':
      if (event.character.status === 'dying' || event.character.status === 'dead') settleCrisis(event.character.id);
      break;
    case 'mended':
      if (ATTRIBUTES.some((kind) => kind === event.injury)) sheetOf(event.who).offer = null;
      break;
    case 'refreshed': {
      const hero = characterAt(state, event.who);
      hero.injuries = hero.injuries.filter(isFromTable);
      Object.assign(hero.sheet, { ap: hero.sheet.maxAp, offer: null });
      break;
    }
    case 'pointsChanged':
      sheetOf(event.who).ap += event.by;
      break;
    case 'trialOpened':
      state.scene = { trial: event.trial, danger: null };
      break;
    case 'trialClosed':
      state.scene.trial = null;
      break;
    case 'dangerSet':
      state.scene.danger = event.danger;
      break;
    default:
      if (state.scene.trial) applyToTrial(state.scene.trial, event);
  }
}

function applyToTrial(trial: Trial, event: GameEvent<Whirlwind>): void {
  switch (event.type) {
    case 'checkEntered': {
      const at = trial.checks.findIndex(({ who }) => who === event.check.who);
      trial.checks[at < 0 ? trial.checks.length : at] = event.check;
      break;
    }
    case 'gatheringEnded':
      trial.gathering = false;
      break;
    case 'volunteered':
      trial.volunteers = trial.volunteers.filter((who) => who !== event.who).concat(event.offered ? event.who : []);
      break;
    case 'sacrificed':
      trial.bonus += SACRIFICE_BONUS;
      break;
  }
}
