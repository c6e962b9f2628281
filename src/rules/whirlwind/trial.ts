// W14 and W15: how a check or challenge stands, and whom it would send to peril.

import { m, type Text } from '../../messages/text.ts';
import { findCharacter, present } from '../core/model/state.ts';
import { type Check, type Hero, type Trial, type WhirlwindState, type WhirlwindTurn, whyNotAct } from './model.ts';

export type TrialResult = 'won' | 'split' | 'lost';

export function passes({ dc, bonus }: Trial, { total }: Check): boolean {
  return dc !== null && total + bonus >= dc;
}

export function passCount(trial: Trial): number {
  return trial.checks.filter((check) => passes(trial, check)).length;
}

export function resultOf(trial: Trial): TrialResult {
  const lead = passCount(trial) * 2 - trial.checks.length;
  if (lead === 0) return 'split';
  return lead > 0 ? 'won' : 'lost';
}

/** The failure that waits for `go` or `safe`. A challenge that is still gathering has not failed. */
export function openFailure({ scene }: WhirlwindState): Trial | null {
  return scene.trial?.gathering ? null : scene.trial;
}

export function ableHeroes(state: WhirlwindState): Hero[] {
  return present(state).filter((hero) => !whyNotAct(hero));
}

export function awaited(state: WhirlwindState, trial: Trial): Hero[] {
  return ableHeroes(state).filter(({ id }) => !trial.checks.some(({ who }) => who === id));
}

/** The participants who are still alive and in the party, in the order entered. */
export function survivors(state: WhirlwindState, checks: Check[]): Hero[] {
  return checks.flatMap(({ who }) => findCharacter(state, who) ?? []).filter(({ status }) => status !== 'dead');
}

/** The living who hold the highest total. More than one means a tie. */
export function highest(state: WhirlwindState, { checks }: Trial): Hero[] {
  if (checks.length < 2) return [];
  const counted = state.options.spareTheDead ? checks : checks.filter((check) => survivors(state, [check]).length > 0);
  const best = Math.max(...counted.map(({ total }) => total));
  return survivors(
    state,
    counted.filter(({ total }) => total === best),
  );
}

/** W13: the character's failed check, if a point could still reroll it. */
export function rerollableCheck({ scene: { trial } }: WhirlwindState, hero: Hero): Check | undefined {
  if (!trial || whyNotAct(hero)) return undefined;
  return trial.checks.find((check) => check.who === hero.id && check.kept && !passes(trial, check));
}

/** G11: an unwon challenge must be closed before another failure can open. */
export function whyNoNewTrial({ scene: { trial } }: WhirlwindState): Text | null {
  if (trial?.kind !== 'challenge') return null;
  return trial.gathering ? m('whirlwind.challengeStillGatheringChecks') : m('whirlwind.challengeStillOpen');
}

export function changeTrial(turn: WhirlwindTurn, changes: Partial<Trial>): void {
  const { trial } = turn.state.scene;
  turn.changeScene({ trial: trial && { ...trial, ...changes } });
}
