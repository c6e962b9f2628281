import { m, type Text } from '../../messages/text.ts';
import type { ShownDie } from '../core/model/display.ts';
import type { GameEvent } from '../core/model/events.ts';
import { toggle, type ValuesOf } from '../core/model/fields.ts';
import { number } from '../core/model/params.ts';
import type { Turn } from '../core/model/rule-set.ts';
import { type Character, type CharacterId, characterAt, type GameState, type Status } from '../core/model/state.ts';
import { type HitPoints, hitPointOptions } from '../mechanics/hit-points.ts';

export const EDGES = ['plain', 'advantage', 'disadvantage'] as const;

/** One death save, as it was thrown. */
export interface Save {
  dice: ShownDie[];
  /** The d20 that was kept. */
  face: number;
  /** What was added to it: each bonus die, then the numbers as one. */
  added: number[];
  dc: number;
  /** The chance that it would fail. */
  odds: number;
  tableDice: boolean;
}

/** D12. */
export interface Suggestion {
  why: Text;
  /** The type of damage, or nothing. */
  damage: string;
}

export interface Sheet extends HitPoints {
  successes: number;
  failures: number;

  exhaustion: number;
  /** D10: what they have on every death save. */
  edge: (typeof EDGES)[number];
  bonus: string;
  /** D13: the saves that are still under their cups. */
  hidden: Save[];
  suggestion: Suggestion | null;
}

export const OPTIONS = {
  playersSave: toggle(m('deathSaves.playersMakeEach')),
  secretSaves: toggle(m('deathSaves.secretDeathSaves'), false, m('deathSaves.thrownUnderCup')),
  ...hitPointOptions,
  playersHp: toggle(m('hitPoints.playersKeepOwn'), false, m('deathSaves.ownHitPointsAbout')),
  sheetSaves: toggle(m('deathSaves.takeDeathSaves'), false, m('deathSaves.beyond20')),
  sheetRolls: toggle(m('deathSaves.showOtherRolls'), false, m('deathSaves.otherRollsAbout')),
  injuryAtZero: toggle(m('deathSaves.suggestAtZero')),
  injuryOnCrit: toggle(m('deathSaves.suggestInjuryCritical')),
  injuryOnBadSave: toggle(m('deathSaves.suggestInjuryDeath')),
  saveDc: { param: number(m('deathSaves.deathSaveReach'), 2, 20), initial: 10 },
  failuresLast: toggle(m('deathSaves.failedSavesLast')),
  exhaustion2014: toggle(m('deathSaves.exhaustionBy2014'), false, m('deathSaves.disadvantageFromLevel')),
};
export type Options = ValuesOf<typeof OPTIONS>;

export interface DeathSaves {
  sheet: Sheet;
  scene: null;
  options: Options;
}

export type Hero = Character<DeathSaves>;
export type Table = GameState<DeathSaves>;

/** Of successes to be stable, and of failures to be dead. */
export const NEEDED = 3;

export const FATAL_EXHAUSTION = 6;

export function newSheet(): Sheet {
  return {
    ...{ successes: 0, failures: 0, maxHp: 0, hp: 0, tempHp: 0, exhaustion: 0 },
    ...{ edge: 'plain', bonus: '', hidden: [], suggestion: null },
  };
}

/** D11. */
export function maximumOf({ maxHp, exhaustion }: Sheet, { exhaustion2014 }: Options): number {
  return maxHp > 0 && exhaustion2014 && exhaustion >= 4 ? Math.max(1, Math.floor(maxHp / 2)) : maxHp;
}

export function tallyOf({ successes, failures }: Pick<Sheet, 'successes' | 'failures'>): Text {
  return m('deathSaves.tally', { successes, failures });
}

/** D13: only the GM may know their tally. */
export function isSecret({ status }: Hero, { secretSaves }: Options): boolean {
  return secretSaves && status === 'dying';
}

export function tally(turn: Turn<DeathSaves>, hero: Hero, successes: number, failures: number): void {
  const plus = (had: number, more: number): number => Math.min(NEEDED, had + more);
  turn.change(hero, {
    successes: plus(hero.sheet.successes, successes),
    failures: plus(hero.sheet.failures, failures),
  });
}

/** D1, D5 and D14. The dead keep their tally, to show how it ended. */
function startAfresh(sheet: Sheet, { failuresLast }: Options): void {
  sheet.successes = 0;
  if (!failuresLast || sheet.failures >= NEEDED) sheet.failures = 0;
}

/** D8: only the active have hit points, and they have at least one. */
function agree(status: Status, sheet: Sheet, options: Options): void {
  sheet.hp = status === 'active' ? Math.min(maximumOf(sheet, options), Math.max(1, sheet.hp)) : 0;
  if (sheet.maxHp === 0 || status === 'dead') sheet.tempHp = 0;
  if (status === 'dead') sheet.suggestion = null;
  else sheet.exhaustion = Math.min(sheet.exhaustion, FATAL_EXHAUSTION - 1);
}

export function apply(state: Table, event: GameEvent<DeathSaves>): void {
  const { options } = state;
  const sheetOf = ({ who }: { who: CharacterId }): Sheet => characterAt(state, who).sheet;
  switch (event.type) {
    case 'rolledOnTable':
      sheetOf(event).suggestion = null;
      return;
    case 'became':
      if (event.status !== 'dead') startAfresh(sheetOf(event), options);
      agree(event.status, sheetOf(event), options);
      return;
    case 'joined':
    case 'corrected': {
      const { status, sheet } = characterAt(state, event.character.id);
      if (status === 'dying') sheet.failures = Math.min(sheet.failures, NEEDED - 1);
      else if (status !== 'dead') startAfresh(sheet, options);
      agree(status, sheet, options);
      return;
    }
    case 'optionsSet':
      for (const { status, sheet } of state.party) {
        if (status === 'active' || status === 'resting') startAfresh(sheet, options);
        agree(status, sheet, options);
      }
  }
}

export function whyNotRoll({ name, status }: Hero): Text | null {
  const reasons = {
    dying: null,
    active: m('deathSaves.notDying', { name }),
    resting: m('deathSaves.stableMakesNo', { name }),
    dead: m('core.deadCannotAct', { name }),
  };
  return reasons[status];
}
