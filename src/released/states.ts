// Storage formats 1 to 3 kept a rule set's own injuries in the sheet, and those from tables in `wounds`. The export still does.
import { ENGLISH, rendered } from '../messages/render.ts';
import { type Character, type GameState, type Injury, isFromTable } from '../rules/core/model/state.ts';

type Released = Omit<Character, 'injuries'> & { sheet: { injuries?: Injury[] }; wounds?: Injury[] };

/** The rule sets whose sheets held injuries, and whether those from tables were among them. */
const IN_SHEET: Record<string, 'own' | 'all'> = { whirlwind: 'own', 'old-school': 'own', custom: 'all' };

export function fromReleased(stored: Character): Character {
  if (stored.injuries) return stored;
  const { sheet: held, wounds = [], ...character } = stored as unknown as Released;
  const { injuries = [], ...sheet } = held;
  // Whirlwind's had only a kind and a note.
  const whole = injuries.map((one) => ({ ...one, id: one.id ?? one.kind, restDaysLeft: one.restDaysLeft ?? null }));
  return { ...character, sheet, injuries: [...whole, ...wounds] };
}

export function toReleased(state: GameState): GameState {
  const held = IN_SHEET[state.ruleset];
  const party = state.party.map(({ injuries, ...character }): Released => {
    const wounds = held === 'all' ? [] : injuries.filter(isFromTable);
    const own = held && { injuries: injuries.filter((one) => !wounds.includes(one)) };
    return { ...character, sheet: { ...(character.sheet as object), ...own }, ...(wounds.length > 0 && { wounds }) };
  });
  // A suggested injury's reason was a sentence.
  return rendered({ ...state, party: party as unknown as Character[] }, ENGLISH);
}
