import { gameWord, m, type Text } from '../../messages/text.ts';
import type { BodyPart, Icon } from '../core/model/display.ts';
import { toggle, type ValuesOf } from '../core/model/fields.ts';
import { number } from '../core/model/params.ts';
import { type Turn, verbsFor } from '../core/model/rule-set.ts';
import { type Character, type CharacterId, type GameState, type Injury, isFromTable } from '../core/model/state.ts';
import { dyingOptions } from '../mechanics/dying.ts';

/** O1: in the order of the die's faces. */
export const KINDS = ['head', 'spine', 'arm', 'leg', 'painful', 'cosmetic'] as const;
export type Kind = (typeof KINDS)[number];

/** Mildest first. */
export const SEVERITIES = ['minor', 'major', 'permanent'] as const;
export type Severity = (typeof SEVERITIES)[number];

export const SIDES = ['sword', 'shield'] as const;
export type Side = (typeof SIDES)[number];

/** O8 to O13. */
export const WOUNDS: Record<Kind, { icon: Icon; place: BodyPart; effect: Text }> = {
  head: { icon: 'head', place: 'head', effect: m('oldSchool.noMemorizingSpells') },
  spine: { icon: 'bone', place: 'spine', effect: m('oldSchool.anyStrainNeeds') },
  arm: { icon: 'arm', place: 'arms', effect: m('oldSchool.armCannotUsed') },
  leg: { icon: 'leg', place: 'leg', effect: m('oldSchool.needsCrutchMoves') },
  painful: { icon: 'pain', place: 'torso', effect: m('oldSchool.criesDrawWandering') },
  cosmetic: { icon: 'scar', place: 'face', effect: m('oldSchool.plainSeeNo') },
};

export interface OwnInjury extends Injury {
  kind: Kind;
  severity: Severity;
  side?: Side;
}

export interface Sheet {
  level: number;
  save: number;
  helpless: boolean;
  /** O17. */
  changed: boolean;
  change: string;
  /** The severity of the roll that the referee has called for. */
  owed: Severity | null;
}

export interface Suggestion {
  who: CharacterId;
  severity: Severity;
  why: Text;
}

export const OPTIONS = {
  onMaximum: toggle(m('oldSchool.suggestInjuryMaximum'), true),
  onHeavyHit: toggle(m('oldSchool.suggestOneDamage'), true),
  onDown: toggle(m('oldSchool.suggestAtZero'), true),
  onAttack: toggle(m('oldSchool.suggestOnAttack'), true),
  onTrap: toggle(m('oldSchool.suggestOnTrap'), true),
  wanderChance: { param: number(m('oldSchool.chanceWanderingMonsters'), 0, 6), initial: 1 },
  painChance: { param: number(m('oldSchool.whatCriesPain'), 1, 6), initial: 1 },
  playersRoll: toggle(m('oldSchool.playersThrowOwn')),
  ...dyingOptions,
};

export interface OldSchool {
  sheet: Sheet;
  scene: { suggestion: Suggestion | null };
  options: ValuesOf<typeof OPTIONS>;
}

export type Adventurer = Character<OldSchool>;
export type OldSchoolState = GameState<OldSchool>;
export type OldSchoolTurn = Turn<OldSchool>;

export const verb = verbsFor<OldSchool>();

/** O14 to O17. */
export function daysToHeal(kind: Kind, severity: Severity): number | null {
  if (severity === 'minor') return 3;
  return severity === 'major' || kind === 'head' ? 21 : null;
}

export function hasInjury(one: Adventurer, kind: Kind): boolean {
  return ownInjuries(one).some((injury) => injury.kind === kind);
}

export function placeOf({ kind, side }: Pick<OwnInjury, 'kind' | 'side'>): Text {
  return m('oldSchool.place', { place: side ?? kind });
}

export function nameOf({ kind, side, severity }: OwnInjury): Text {
  return m('oldSchool.injuryName', { severity: gameWord(severity), place: gameWord(side ? `${side} arm` : kind) });
}

export function ownInjuries({ injuries }: Adventurer): OwnInjury[] {
  return injuries.filter((injury) => !isFromTable(injury)) as OwnInjury[];
}
