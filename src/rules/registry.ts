import { bindRulebook } from './core/engine/rulebook.ts';
import type { Rulebook, RuleSet } from './core/model/rule-set.ts';
import { custom } from './custom/index.ts';
import { deathSaves } from './death-saves/index.ts';
import { oldSchool } from './old-school/index.ts';
import { whirlwind } from './whirlwind/index.ts';

/** Every rule set. The first is the one that a new stream plays unless it asks for another. */
export const rulebook: Rulebook = bindRulebook([whirlwind, oldSchool, deathSaves, custom] as unknown as RuleSet[]);
