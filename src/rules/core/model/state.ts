import { m, type Text } from '../../../messages/text.ts';
import type { Condition, Counter } from './counters.ts';

export const STATUSES = ['active', 'dying', 'resting', 'dead'] as const;
export type Status = (typeof STATUSES)[number];

export type CharacterId = string;

/** The types that one rule set brings to the table. */
export interface RuleTypes {
  sheet: unknown;
  scene: unknown;
  options: object;
}

export interface Countdown {
  /** A reading of the game clock, or null while the countdown waits at 0:00 for the GM. */
  deadline: number | null;
  lengthMs: number;
}

export interface PlayerLink {
  /** New with every link, so that linking again forgets whose account the old link held to. */
  id: string;
  login: string;
  platform: string | null;
}

export interface Injury {
  id: string;
  kind: string;
  /** C4: one from a table keeps its own copy of the row's effect. A rule set's own has none, as the rule set knows it. */
  effect?: string;
  note: string;
  /** Null if rest never heals it. */
  restDaysLeft: number | null;
}

/** A character or a foe. */
export interface Creature {
  id: CharacterId;
  name: string;
  counters: Counter[];
  conditions: Condition[];
}

/** How much of a foe is on air: its hit points in numbers, as a bar, only its name, or nothing. */
export const ON_AIR = ['numbers', 'bar', 'name', 'off'] as const;

/** K4. */
export interface Foe extends Creature {
  /** 0 where hit points are not tracked. */
  maxHp: number;
  hp: number;
  defeated: boolean;
  hidden: boolean;
  onAir: (typeof ON_AIR)[number];
}

/** How to make a roll again: on a table of the library, or as one of the rule set's own. */
export type Reroll = ({ table: string } | { roll: string }) & { given: Record<string, string | number | boolean> };

/** V5: a character's latest roll, until something else happens to them. */
export interface Chance<K extends RuleTypes = RuleTypes> {
  again: Reroll;
  before: Pick<Character<K>, 'status' | 'countdown' | 'sheet'>;
  /** The ids of those that it gave. */
  injuries: string[];
  /** It would kill them, and waits for their choice. Meanwhile they stand as they did before it, `at` that reading of the clock. */
  fate?: { motif: string; detail: Text; sentence: Text; sheet: K['sheet']; at: number };
}

export interface Character<K extends RuleTypes = RuleTypes> extends Creature {
  /** The name began with a command word when it was given, so a line that could mean either must say which. */
  namedAfterCommand?: boolean;
  status: Status;
  countdown: Countdown | null;
  away: boolean;
  /** The GM has called for this character's roll. */
  asked: boolean;
  player: PlayerLink | null;
  sheet: K['sheet'];
  /** The rule set's own come first, and then those from tables, each oldest first. */
  injuries: Injury[];
  /** V5: second chances, in a game that has no token of its own. */
  tokens?: number | undefined;
  chance?: Chance<K> | undefined;
}

/** Everything that undo puts back. */
export interface GameState<K extends RuleTypes = RuleTypes> {
  ruleset: string;
  party: Character<K>[];
  scene: K['scene'];
  options: K['options'];
  /** The table's own. */
  counters: Counter[];
  foes: Foe[];
}

export function findCharacter<K extends RuleTypes>(state: GameState<K>, id: CharacterId): Character<K> | undefined {
  return state.party.find((character) => character.id === id);
}

/** For ids that were checked on the way in. */
export function characterAt<K extends RuleTypes>(state: GameState<K>, id: CharacterId): Character<K> {
  const character = findCharacter(state, id);
  if (!character) throw new Error(`No character ${id}`);
  return character;
}

export function isFoe(creature: Creature): creature is Foe {
  return 'defeated' in creature;
}

export function creaturesOf({ party, foes }: GameState): Creature[] {
  return [...party, ...foes];
}

export function creatureAt(state: GameState, id: CharacterId): Creature {
  return state.foes.find((foe) => foe.id === id) ?? characterAt(state, id);
}

export function idsOf(characters: readonly { id: CharacterId }[]): CharacterId[] {
  return characters.map(({ id }) => id);
}

/** G1 and G10: those in the scene. */
export function present<K extends RuleTypes>(state: GameState<K>): Character<K>[] {
  return state.party.filter((one) => !whyDead(one) && !one.away);
}

export function whyDead(character: Character): Text | null {
  return character.status === 'dead' ? m('core.deadCannotAct', { name: character.name }) : whyChoosing(character);
}

/** V5: nothing else befalls them until they have chosen. */
export function whyChoosing({ name, chance }: Character): Text | null {
  return chance?.fate ? m('chances.chooseFirst', { name }) : null;
}

export function remainingMs({ countdown }: Character, now: number): number | null {
  return countdown && Math.max(0, (countdown.deadline ?? now) - now);
}

export function isFromTable({ effect }: Injury): boolean {
  return effect !== undefined;
}

export function addInjury({ injuries }: Character, injury: Injury): void {
  injuries.push(injury);
  injuries.sort((a, b) => Number(isFromTable(a)) - Number(isFromTable(b)));
}
