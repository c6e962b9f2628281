import { type Locale, translated } from '../messages/render.ts';
import { resolve } from './core/engine/rulebook.ts';
import type { BigMoment } from './core/model/moments.ts';
import type { Rulebook, RuleSet, Rules } from './core/model/rule-set.ts';
import type { GameState } from './core/model/state.ts';
import { custom } from './custom/index.ts';
import { defineVerb, HOUSE_RULES } from './data/define.ts';
import type { Definition } from './data/definition.ts';
import type { Table } from './data/game.ts';
import cairn from './data/games/cairn.json' with { type: 'json' };
import daggerheart from './data/games/daggerheart.json' with { type: 'json' };
import dragonbane from './data/games/dragonbane.json' with { type: 'json' };
import blank from './data/games/house-rules.json' with { type: 'json' };
import morkBorg from './data/games/mork-borg.json' with { type: 'json' };
import pathfinder from './data/games/pathfinder-2e.json' with { type: 'json' };
import shadowdark from './data/games/shadowdark.json' with { type: 'json' };
import { ruleSetOf } from './data/index.ts';
import { deathSaves } from './death-saves/index.ts';
import { oldSchool } from './old-school/index.ts';
import { whirlwind } from './whirlwind/index.ts';

const GAMES = {
  'pathfinder-2e': pathfinder,
  daggerheart,
  shadowdark,
  'mork-borg': morkBorg,
  dragonbane,
  cairn,
  [HOUSE_RULES]: blank,
};

/** Under any rules, the GM can give the campaign a game of their own. */
function ready(given: unknown[], known?: ReadonlySet<string>): Rules[] {
  return resolve(
    (given as RuleSet[]).map((rules) => ({ ...rules, verbs: [...rules.verbs, defineVerb] })),
    known,
  );
}

/** Every rule set. The first is the one that a new stream plays unless it asks for another. */
export const ruleSets: readonly Rules[] = ready([
  ...[whirlwind, oldSchool, deathSaves, custom],
  ...Object.entries(GAMES).map(([id, definition]) => ruleSetOf(id, definition as Definition)),
]);

const houseRules = new WeakMap<Definition, Rules>();

/** The rules that a campaign in this state plays. */
export function rulesOf({ ruleset, options }: GameState): Rules {
  const rules = ruleSets.find(({ id }) => id === ruleset);
  if (!rules) throw new Error(`No rule set ${ruleset}`);
  const { definition } = options as Table['options'];
  if (!definition || ruleset !== HOUSE_RULES) return rules;
  const own = houseRules.get(definition) ?? (ready([ruleSetOf(ruleset, definition)], rules.anyCommands)[0] as Rules);
  houseRules.set(definition, own);
  return own;
}

/** Those that can have a sound, in any rule set. A campaign keeps its sounds and triggers through a change of rules. */
export const ALL_MOMENTS: BigMoment[] = ruleSets
  .flatMap(({ moments }) => moments)
  .filter(({ id, label }, i, all) => label && all.findIndex((other) => other.id === id) === i);

export function rulebookIn({ language }: Locale): Rulebook {
  return { ruleSets, rulesOf, translated: (word) => translated(word, language) };
}
