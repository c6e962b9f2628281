// What a log entry adds to the campaign's history, in the same words whatever the rule set.

import type { Text } from '../../../messages/text.ts';
import type { Badge } from './display.ts';
import { type Character, type CharacterId, idsOf } from './state.ts';

export type FactKind =
  | 'joined'
  | 'left'
  | 'hurt'
  | 'maimed'
  | 'healed'
  | 'noted'
  | 'saved'
  | 'fell'
  | 'rose'
  | 'marked'
  | 'died'
  | 'returned'
  | 'chapter';

/** What stays true of a character until something ends it: `down`, `dead`, `marked`, or an injury's id. */
export type Plight = string;

export interface Fact {
  kind: FactKind;
  /** Empty for a chapter. */
  who: CharacterId;
  /** What they were called then. */
  name: string;
  said: Text;
  begins?: Plight | undefined;
  /** The big moment that showed it. */
  moment?: ({ id: string } & Pick<Badge, 'icon' | 'tone'>) | undefined;
}

/** How an entry changed what was true of a character. What a correction `withdrew` never was. */
export interface Revision {
  who: CharacterId;
  name: string;
  ended: Plight[];
  withdrew: Plight[];
}

const BEGINS: Partial<Record<FactKind, Plight>> = { fell: 'down', died: 'dead', marked: 'marked' };

/** The dead are still down: a death that never happened takes with it the fall that led to it. */
export function plightsOf({ status, injuries }: Character, marked: boolean): Plight[] {
  const fate = { active: [], resting: [], dying: ['down'], dead: ['down', 'dead'] }[status];
  return [...fate, ...(marked ? ['marked'] : []), ...idsOf(injuries)];
}

/** Undefined if nothing that history follows has changed. One who leaves the party dead stays dead. */
export function revisionOf(
  was: Known,
  is: Known | undefined,
  corrects: boolean,
  rerolled: Plight[] = [],
): Revision | undefined {
  const lost = was.plights.filter((plight) => !(is?.plights ?? ['dead']).includes(plight));
  // One who is corrected to resting was dying all the same.
  const withdrew = lost.filter(
    (plight) => rerolled.includes(plight) || (corrects && !(plight === 'down' && is?.status === 'resting')),
  );
  const { id: who, name } = is ?? was;
  if (lost.length === 0 && name === was.name) return undefined;
  return { who, name, ended: lost.filter((plight) => !withdrew.includes(plight)), withdrew };
}

export type Known = Pick<Character, 'id' | 'name' | 'status'> & { plights: Plight[] };

export function factOf(
  kind: FactKind,
  { id, name }: Pick<Character, 'id' | 'name'>,
  said: Text,
  injury?: string,
): Fact {
  return { kind, who: id, name, said, begins: injury ?? BEGINS[kind] };
}
