import { refuse } from './refusal.ts';
import type { Rules } from './rule-set.ts';
import type { Character, GameState } from './state.ts';
import { nameKey, tidy } from './text.ts';
import { quoted } from './words.ts';

export const COMMAS = /[,，、،]/;

export function startsWithCommand(rules: Rules, name: string): boolean {
  return rules.commands.has(nameKey(name).split(' ')[0] ?? '');
}

/** Gives the character the name as it will be kept, or refuses one that chat could not say unmistakably. */
export function rename(rules: Rules, state: GameState, character: Character, typed: string): void {
  const name = tidy(typed.normalize('NFKC')).replace(/^@+ ?/, '');
  const key = nameKey(name);
  const words = key.split(' ');
  const first = words[0] ?? '';
  const bad = (why: string): never => refuse('bad_name', `The name ${quoted(name)} ${why}`);
  if (!/[\p{L}\p{N}\p{So}]/u.test(key)) refuse('bad_name', 'A name needs at least one letter.');
  if (COMMAS.test(name)) bad('holds a comma, which separates names. Leave it out.');
  if (/^[+-]?[\d.]+$/.test(first)) bad('would read as a number in chat. Start it with a letter.');
  if (first === 'all') bad('would read as the whole party in chat. Change its first word.');
  if (rules.keywords.has(key) || words.includes('rolled'))
    bad('would read as a command word in chat. Add to it or change it.');
  const twin = state.party.find((other) => other.id !== character.id && nameKey(other.name) === key);
  if (twin) refuse('bad_name', `The party already has ${twin.name}. Give this one another name.`);
  const commanding = startsWithCommand(rules, name);
  character.name = name;
  if (commanding || character.namedAfterCommand) character.namedAfterCommand = commanding;
}
