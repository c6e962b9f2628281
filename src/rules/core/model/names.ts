import { m, quoted, type Text } from '../../../messages/text.ts';
import { refuse } from './refusal.ts';
import type { Rules } from './rule-set.ts';
import type { Character, GameState } from './state.ts';
import { type Creature, isFoe } from './state.ts';
import { nameKey, tidy } from './text.ts';

export const COMMAS = /[,，、،]/;

export function startsWithCommand(rules: Rules, name: string): boolean {
  return rules.commands.has(nameKey(name).split(' ')[0] ?? '');
}

/** Gives the character the name as it will be kept, or refuses one that chat could not say unmistakably. */
export function rename(
  rules: Rules,
  state: GameState,
  character: Creature & Pick<Character, 'namedAfterCommand'>,
  typed: string,
): void {
  const name = tidy(typed.normalize('NFKC')).replace(/^@+ ?/, '');
  const key = nameKey(name);
  const words = key.split(' ');
  const first = words[0] ?? '';
  const bad = (why: Text): never => refuse('bad_name', why);
  const typedName = quoted(name);
  if (!/[\p{L}\p{N}\p{So}]/u.test(key)) refuse('bad_name', m('core.nameNeedsLeast'));
  if (COMMAS.test(name)) bad(m('core.nameHoldsComma', { name: typedName }));
  if (/^[+-]?[\d.]+$/.test(first)) bad(m('core.nameLikeNumber', { name: typedName }));
  if (first === 'all') bad(m('core.nameLikeAll', { name: typedName }));
  if (rules.keywords.has(key) || words.includes('rolled')) bad(m('core.nameLikeCommand', { name: typedName }));
  const twin = state.party.find((other) => other.id !== character.id && nameKey(other.name) === key);
  if (twin) refuse('bad_name', m('core.partyAlready', { name: twin.name }));
  if (state.foes.some((other) => other.id !== character.id && nameKey(other.name) === key)) bad(m('foes.nameTaken'));
  const commanding = startsWithCommand(rules, name);
  character.name = name;
  // A foe's name never starts a line.
  if (isFoe(character as Creature)) return;
  if (commanding || character.namedAfterCommand) character.namedAfterCommand = commanding;
}
