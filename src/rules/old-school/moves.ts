// The referee's buttons.

import { capitalized, gameWord, headed, lowered, m, stopped } from '../../messages/text.ts';
import type { Badge, Move, Prompt } from '../core/model/display.ts';
import { characterAt, present } from '../core/model/state.ts';
import { hintOf, noteMove, restMoves, whyNoMoreInjuries } from '../core/views/injuries.ts';
import { inPain, wanderChance } from './hazards.ts';
import { type Adventurer, hasInjury, nameOf, type OldSchoolState, ownInjuries, placeOf } from './model.ts';
import { cureFor } from './recovery.ts';

export function moves(one: Adventurer, { scene: { suggestion } }: OldSchoolState): Move[] {
  const { id: who, sheet, asked } = one;
  if (one.status === 'dead') return [];
  const list: Move[] = [
    {
      verb: 'hit',
      inputs: ['damage', 'of', 'down'],
      label: m('oldSchool.hit'),
      icon: 'swords',
      tone: 'deadly',
      main: true,
    },
  ];
  if (asked)
    list.push({
      verb: 'injure',
      label: m('oldSchool.rollTheInjury'),
      icon: 'die',
      tone: 'deadly',
      hint: capitalized(gameWord(sheet.owed ?? 'minor')),
    });
  else if (!whyNoMoreInjuries(one))
    list.push({
      verb: 'injure',
      args: { severity: suggestion?.who === who ? suggestion.severity : 'minor' },
      inputs: ['severity', 'kind'],
      required: ['severity'],
      label: m('oldSchool.injure'),
      icon: 'die',
      main: true,
    });
  if (sheet.helpless)
    list.push({ verb: 'rested', label: m('oldSchool.hasRested'), icon: 'sun', tone: 'good', main: true });
  else if (hasInjury(one, 'spine'))
    list.push({
      verb: 'strain',
      label: m('oldSchool.strain'),
      icon: 'bone',
      hint: m('oldSchool.needs', { save: sheet.save }),
      main: true,
    });
  list.push(
    { verb: 'trap', inputs: ['deadly'], label: m('oldSchool.failedSaveTrap'), icon: 'wound' },
    { verb: 'attack', inputs: ['deadly'], label: m('oldSchool.failedSaveAttack'), icon: 'wolf' },
  );
  for (const injury of ownInjuries(one)) {
    const spell = cureFor(injury);
    if (spell)
      list.push({
        verb: 'cure',
        args: { spell, injury: injury.id },
        label: m('oldSchool.cureWounds', { spell: gameWord(spell) }),
        icon: 'heal',
        hint: headed(capitalized(nameOf(injury)), hintOf(injury)),
      });
    const label = m('oldSchool.noteOn', { what: lowered(placeOf(injury)) });
    list.push({ ...noteMove(injury, label), hint: capitalized(hintOf(injury)) });
  }
  if (sheet.changed && sheet.change) list.push(changeMove(one));
  return list;
}

function changeMove({ sheet }: Adventurer): Move {
  return {
    verb: 'changed',
    args: { change: sheet.change },
    inputs: ['change'],
    label: m('oldSchool.writeTheChange'),
    icon: 'mask',
  };
}

export function tableMoves(state: OldSchoolState): Move[] {
  return [
    ...restMoves(state),
    {
      verb: 'wander',
      label: m('oldSchool.monsterCheck'),
      icon: 'wolf',
      hint: m('oldSchool.chanceInSix', { chance: wanderChance(state) }),
      main: true,
    },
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
        label: m('oldSchool.hasChanged', { name: one.name }),
        detail: m('oldSchool.whatAlignmentPersonality'),
        moves: [changeMove(one)],
      }),
    );
  if (!suggestion || !gm) return unwritten;
  const { who, severity, why } = suggestion;
  const roll: Move = { verb: 'go', label: m('oldSchool.rollIt'), icon: 'die', tone: 'deadly' };
  const suggested: Prompt = {
    icon: 'wound',
    tone: severity === 'minor' ? 'hurt' : 'deadly',
    label: m('oldSchool.suggestionPrompt', { severity: gameWord(severity), name: characterAt(state, who).name }),
    detail: stopped(capitalized(why)),
    moves: [
      ...(characterAt(state, who).asked && state.options.playersRoll ? [] : [roll]),
      { verb: 'safe', label: m('oldSchool.waveItOff'), icon: 'check' },
    ],
  };
  return [suggested, ...unwritten];
}

export function notices(state: OldSchoolState): Badge[] {
  return inPain(state)
    ? [
        {
          icon: 'wolf',
          tone: 'hurt',
          label: m('oldSchool.criesOfPain'),
          detail: m('oldSchool.monsterChance', { wanderChance: wanderChance(state) }),
        },
      ]
    : [];
}
