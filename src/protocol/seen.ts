// A tap says what its page was showing, so that it never acts on a game that has moved on.

import { m } from '../messages/text.ts';
import { type Refusal, refusal } from '../rules/core/model/refusal.ts';
import type { Rules } from '../rules/core/model/rule-set.ts';
import { findCharacter, type GameState } from '../rules/core/model/state.ts';
import { hashOf } from './proof.ts';
import type { Seen } from './wire.ts';

const SCENE = 'scene';

/** Clocks are left out: time that was added to one changes no decision. */
export function seenOf({ party, scene }: GameState): Seen {
  const mark = (value: unknown): string => hashOf(JSON.stringify(value)).slice(0, 8);
  return Object.fromEntries([
    [SCENE, mark(scene)],
    ...party.map(({ id, status, away, asked, sheet, injuries, chance }) => [
      id,
      mark([status, away, asked, sheet, injuries, chance]),
    ]),
  ]);
}

export function whyStale(rules: Rules, table: GameState, seen: Seen): Refusal | undefined {
  const now = seenOf(table);
  const changed = Object.keys(seen).filter((subject) => seen[subject] !== now[subject]);
  if (changed.length === 0) return undefined;
  const [name] = changed.flatMap((id) => findCharacter(table, id)?.name ?? []);
  const open = rules.controls.prompts(table, true, []).find(({ character }) => !character);
  const decision = open ? m('server.hasChanged', { label: open.label }) : m('server.decisionBeenSettled');
  const what = name
    ? m('server.hasChangedName', { name })
    : changed.includes(SCENE)
      ? decision
      : m('server.characterLeftParty');
  return refusal('stale', m('server.sinceYouLooked', { what }));
}
