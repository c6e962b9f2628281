import type { Condition, Counter } from './counters.ts';
import {
  addInjury,
  type Chance,
  type Character,
  type CharacterId,
  type Countdown,
  characterAt,
  creatureAt,
  creaturesOf,
  type Foe,
  findCharacter,
  type GameState,
  type Injury,
  type PlayerLink,
  type RuleTypes,
  type Status,
} from './state.ts';

export type Show = 'off' | 'on' | 'break';

/** What happens to the party. A rule set has no events of its own. */
export type PartyEvent<K extends RuleTypes = RuleTypes> =
  | { type: 'joined'; character: Character<K> }
  | { type: 'left'; who: CharacterId }
  | { type: 'linked'; who: CharacterId; player: PlayerLink | null }
  | { type: 'satOut'; who: CharacterId; away: boolean }
  | { type: 'asked'; who: CharacterId; asked: boolean }
  | { type: 'became'; who: CharacterId; status: Status; countdown: Countdown | null }
  | { type: 'countdownSet'; who: CharacterId; countdown: Countdown }
  | { type: 'corrected'; character: Character<K> }
  | { type: 'countersSet'; who?: CharacterId | undefined; counters: Counter[] }
  | { type: 'conditionsSet'; who: CharacterId; conditions: Condition[] }
  | { type: 'tokensSet'; who: CharacterId; tokens: number }
  | { type: 'chanceSet'; who: CharacterId; chance?: Chance<K> | undefined }
  | { type: 'roundPassed' }
  | { type: 'foeSet'; foe: Foe }
  | { type: 'foesRemoved'; ids: CharacterId[] }
  | { type: 'optionsSet'; options: Partial<K['options']> }
  | { type: 'sheetChanged'; who: CharacterId; changes: Partial<K['sheet']> }
  | { type: 'sceneChanged'; changes: Partial<K['scene']> }
  /** Nothing changes, but it is part of the story, and can be undone. */
  | { type: 'happened'; who?: CharacterId }
  | { type: 'tableLaid'; table: GameState };

/** A character on either side of what an episode's end took from them, such as an open reroll. */
export interface Lapse {
  before: Character;
  after: Character;
}

/** What happens to the clock and the show, which undo leaves alone. */
export type ClockEvent =
  | { type: 'clockSet'; paused: boolean; reading: number }
  | { type: 'skipped'; ms: number }
  | { type: 'lapsesNoted'; lapses: Lapse[] }
  | { type: 'showSet'; show: Show; reopened?: true }
  /** `keeps` holds options that were edited outside the game since, and which undo must not put back. */
  | { type: 'undone'; target: number; keeps?: Record<string, unknown> };

export type InjuryEvent =
  | { type: 'injured'; who: CharacterId; injury: Injury }
  | { type: 'mended'; who: CharacterId; injury: string }
  | { type: 'noted'; who: CharacterId; injury: string; note: string }
  | { type: 'daysRested'; who: CharacterId; days: number }
  | { type: 'rolledOnTable'; who: CharacterId };

export type GameEvent<K extends RuleTypes = RuleTypes> = PartyEvent<K> | InjuryEvent | ClockEvent;

/** V5: what counts as something happening to a character. */
const BEFALLS: GameEvent['type'][] = [
  'became',
  'sheetChanged',
  'injured',
  'mended',
  'daysRested',
  'rolledOnTable',
  'countdownSet',
];

/** Applies a party event to a draft of the table, and passes over any other event. */
export function applyToParty(state: GameState, event: GameEvent): void {
  const injuriesOf = (who: CharacterId): Injury[] => characterAt(state, who).injuries;
  const change = (who: CharacterId, changes: Partial<Character>): void => {
    Object.assign(characterAt(state, who), changes);
  };
  const befallen = 'who' in event && BEFALLS.includes(event.type) ? findCharacter(state, event.who ?? '') : undefined;
  if (befallen?.chance && (!befallen.chance.fate || (event.type === 'became' && event.status === 'dead')))
    delete befallen.chance;
  switch (event.type) {
    case 'tokensSet':
      change(event.who, { tokens: event.tokens });
      break;
    case 'chanceSet':
      change(event.who, { chance: event.chance });
      break;
    case 'joined':
      state.party.push(event.character);
      break;
    case 'left':
      state.party = state.party.filter(({ id }) => id !== event.who);
      break;
    case 'linked':
      change(event.who, { player: event.player });
      break;
    case 'satOut':
      change(event.who, { away: event.away });
      break;
    case 'asked':
      change(event.who, { asked: event.asked });
      break;
    case 'became':
      change(event.who, { status: event.status, countdown: event.countdown });
      if (event.status === 'dead') change(event.who, { conditions: [] });
      break;
    case 'countersSet':
      (event.who ? creatureAt(state, event.who) : state).counters = event.counters;
      break;
    case 'roundPassed':
      for (const condition of creaturesOf(state).flatMap(({ conditions }) => conditions))
        condition.roundsLeft &&= condition.roundsLeft - 1;
      break;
    case 'conditionsSet':
      creatureAt(state, event.who).conditions = event.conditions;
      break;
    case 'foeSet': {
      const foe = state.foes.find(({ id }) => id === event.foe.id);
      if (foe) Object.assign(foe, event.foe);
      else state.foes.push(event.foe);
      break;
    }
    case 'foesRemoved':
      state.foes = state.foes.filter(({ id }) => !event.ids.includes(id));
      break;
    case 'countdownSet':
      change(event.who, { countdown: event.countdown });
      break;
    case 'corrected':
      change(event.character.id, { chance: undefined, ...event.character });
      break;
    case 'injured':
      addInjury(characterAt(state, event.who), event.injury);
      break;
    case 'mended':
      change(event.who, { injuries: injuriesOf(event.who).filter(({ id }) => id !== event.injury) });
      break;
    case 'noted':
      for (const injury of injuriesOf(event.who)) if (injury.id === event.injury) injury.note = event.note;
      break;
    case 'daysRested':
      for (const injury of injuriesOf(event.who)) injury.restDaysLeft &&= Math.max(0, injury.restDaysLeft - event.days);
      break;
    case 'sheetChanged':
      Object.assign(characterAt(state, event.who).sheet as object, event.changes);
      break;
    case 'sceneChanged':
      Object.assign(state.scene as object, event.changes);
      break;
    case 'optionsSet':
      state.options = { ...state.options, ...event.options };
      break;
    case 'tableLaid':
      Object.assign(state, event.table);
      break;
  }
}
