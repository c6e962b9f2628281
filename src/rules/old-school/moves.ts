// The referee's buttons.

import type { Badge, Move, Prompt } from '../core/model/display.ts';
import { characterAt, present } from '../core/model/state.ts';
import { capitalized } from '../core/model/words.ts';
import { hintOf, restMoves, whyNoMoreInjuries } from '../core/views/injuries.ts';
import { inPain, wanderChance } from './hazards.ts';
import { type Adventurer, hasInjury, nameOf, type OldSchoolState, ownInjuries, placeOf } from './model.ts';
import { cureFor } from './recovery.ts';

export function moves(one: Adventurer, { scene: { suggestion } }: OldSchoolState): Move[] {
  const { id: who, sheet, asked } = one;
  const args = { who };
  if (one.status === 'dead') return [];
  const list: Move[] = [
    { verb: 'hit', args, inputs: ['damage', 'of', 'down'], label: 'Hit', icon: 'swords', tone: 'deadly', main: true },
  ];
  if (asked)
    list.push({
      verb: 'injure',
      args: { who: [who] },
      label: 'Roll the injury',
      icon: 'die',
      tone: 'deadly',
      hint: capitalized(sheet.owed ?? 'minor'),
    });
  else if (!whyNoMoreInjuries(one))
    list.push({
      verb: 'injure',
      args: { who: [who], severity: suggestion?.who === who ? suggestion.severity : 'minor' },
      inputs: ['severity', 'kind'],
      required: ['severity'],
      label: 'Injure',
      icon: 'die',
      main: true,
    });
  if (sheet.helpless) list.push({ verb: 'rested', args, label: 'Has rested', icon: 'sun', tone: 'good', main: true });
  else if (hasInjury(one, 'spine'))
    list.push({ verb: 'strain', args, label: 'Strain', icon: 'bone', hint: `Needs ${sheet.save}+`, main: true });
  list.push(
    { verb: 'trap', args, inputs: ['deadly'], label: 'Failed save: trap', icon: 'wound' },
    { verb: 'attack', args, inputs: ['deadly'], label: 'Failed save: attack', icon: 'wolf' },
  );
  for (const injury of ownInjuries(one)) {
    const spell = cureFor(injury);
    if (spell)
      list.push({
        verb: 'cure',
        args: { who, spell, injury: injury.id },
        label: `Cure ${spell} wounds`,
        icon: 'heal',
        hint: `${capitalized(nameOf(injury))}: ${hintOf(injury)}`,
      });
    list.push({
      verb: 'note',
      args: { who, injury: injury.id, note: injury.note },
      inputs: ['note'],
      label: `Note on ${placeOf(injury).toLowerCase()}`,
      hint: capitalized(hintOf(injury)),
      icon: 'book',
    });
  }
  if (sheet.changed && sheet.change) list.push(changeMove(one));
  return list;
}

function changeMove({ id: who, sheet }: Adventurer): Move {
  return {
    verb: 'changed',
    args: { who, change: sheet.change },
    inputs: ['change'],
    label: 'Write the change',
    icon: 'mask',
  };
}

export function tableMoves(state: OldSchoolState): Move[] {
  return [
    ...restMoves(state),
    { verb: 'wander', label: 'Monster check', icon: 'wolf', hint: `${wanderChance(state)}-in-6`, main: true },
  ];
}

export function prompts(state: OldSchoolState, gm: boolean): Prompt[] {
  const { suggestion } = state.scene;
  const unwritten = present(state)
    .filter(({ sheet }) => sheet.changed && !sheet.change)
    .map(
      (one): Prompt => ({
        icon: 'mask',
        tone: 'gold',
        character: one.id,
        label: `${one.name} has changed`,
        detail: 'What are their alignment and personality now?',
        moves: [changeMove(one)],
      }),
    );
  if (!suggestion || !gm) return unwritten;
  const { who, severity, why } = suggestion;
  const roll: Move = { verb: 'go', label: 'Roll it', icon: 'die', tone: 'deadly' };
  const suggested: Prompt = {
    icon: 'wound',
    tone: severity === 'minor' ? 'hurt' : 'deadly',
    label: `A ${severity} injury for ${characterAt(state, who).name}?`,
    detail: `${capitalized(why)}.`,
    moves: [
      ...(characterAt(state, who).asked && state.options.playersRoll ? [] : [roll]),
      { verb: 'safe', label: 'Wave it off', icon: 'check' },
    ],
  };
  return [suggested, ...unwritten];
}

export function notices(state: OldSchoolState): Badge[] {
  return inPain(state)
    ? [{ icon: 'wolf', tone: 'hurt', label: 'Cries of pain', detail: `Wandering monsters ${wanderChance(state)}-in-6` }]
    : [];
}
