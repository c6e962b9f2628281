// What a new campaign and a new character start as.

import type { Game } from './game.ts';
import type { RuleSet } from './rule-set.ts';
import type { Character, GameState, RuleTypes } from './state.ts';

export function newState<K extends RuleTypes>(rules: RuleSet<K>): GameState<K> {
  const options = Object.fromEntries(
    Object.entries<{ initial: unknown }>(rules.options).map(([key, { initial }]) => [key, initial]),
  );
  return { ruleset: rules.id, party: [], scene: rules.scene?.fresh() ?? null, options, counters: [], foes: [] };
}

export function newGame(rules: RuleSet, now: number): Game {
  return {
    seq: 0,
    entries: 0,
    clock: { paused: false, reading: 0, at: now },
    show: 'off',
    table: newState(rules),
    undo: [],
  };
}

export function newCharacter(rules: RuleSet, id: string, name: string): Character {
  return {
    id,
    name,
    status: 'active',
    countdown: null,
    away: false,
    asked: false,
    player: null,
    sheet: rules.sheet.fresh(),
    injuries: [],
    counters: [],
    conditions: [],
  };
}
