import { resolve } from './core/engine/rulebook.ts';
import type { BigMoment } from './core/model/moments.ts';
import type { RuleSet, Rules } from './core/model/rule-set.ts';
import type { GameState } from './core/model/state.ts';
import { custom } from './custom/index.ts';
import { deathSaves } from './death-saves/index.ts';
import { oldSchool } from './old-school/index.ts';
import { whirlwind } from './whirlwind/index.ts';

/** Every rule set. The first is the one that a new stream plays unless it asks for another. */
export const ruleSets: readonly Rules[] = resolve([whirlwind, oldSchool, deathSaves, custom] as unknown as RuleSet[]);

/** The rules that a campaign in this state plays. */
export function rulesOf({ ruleset }: GameState): Rules {
  const rules = ruleSets.find(({ id }) => id === ruleset);
  if (!rules) throw new Error(`No rule set ${ruleset}`);
  return rules;
}

/** Those that can have a sound, in any rule set. A campaign keeps its sounds and triggers through a change of rules. */
export const ALL_MOMENTS: BigMoment[] = ruleSets
  .flatMap(({ moments }) => moments)
  .filter(({ id, label }, i, all) => label && all.findIndex((other) => other.id === id) === i);
