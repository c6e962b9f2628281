import type { Rulebook, RuleSet } from './core/rule-set.ts';
import { bindRulebook } from './core/rulebook.ts';
import { whirlwind } from './whirlwind/index.ts';

// Each rule set is only ever handed a table that it laid, so its own types can be forgotten here.
export const rulebook: Rulebook = bindRulebook([whirlwind] as unknown as RuleSet[]);
