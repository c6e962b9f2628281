// O14 to O18: rest, cures, and what a permanent head injury leaves behind.

import { gameWord, m } from '../../messages/text.ts';
import { amount, character, choice, offChat, optional, text } from '../core/model/params.ts';
import { refuse, refuseIf } from '../core/model/refusal.ts';
import type { Verb } from '../core/model/rule-set.ts';
import { setVerb } from '../core/verbs/corrections.ts';
import { mend } from '../core/verbs/injuries.ts';
import {
  type Adventurer,
  KINDS,
  nameOf,
  type OldSchool,
  type OldSchoolTurn,
  type OwnInjury,
  ownInjuries,
  SEVERITIES,
  verb,
} from './model.ts';

const SPELLS = ['light', 'serious'] as const;
export type Spell = (typeof SPELLS)[number];

/** The least spell that cures it, if any does. */
export function cureFor({ kind, severity }: OwnInjury): Spell | null {
  if (severity === 'minor') return 'light';
  return severity === 'major' || kind === 'head' ? 'serious' : null;
}

export function healed(turn: OldSchoolTurn, patient: Adventurer, injury: OwnInjury): void {
  const { name } = patient;
  turn.tell('healed', patient, m('oldSchool.healed', { name, injury: nameOf(injury) }));
  if (injury.severity !== 'permanent' || injury.kind !== 'head') return;
  turn.change(patient, { changed: true });
  turn.announce(
    'mark',
    patient,
    { icon: 'mask', label: m('oldSchool.notSame'), tone: 'gold', detail: m('oldSchool.lastingChangeAlignment') },
    m('oldSchool.changedGoodAlignment', { name }),
  );
}

export const recoveryVerbs: Verb<OldSchool>[] = [
  verb({
    name: 'cure',
    example: 'cure Ana light leg',
    params: {
      who: character(),
      spell: choice(m('oldSchool.theSpell'), SPELLS),
      kind: optional(choice(m('oldSchool.injury'), KINDS)),
      injury: offChat(optional(text(m('core.injuryId')))),
    },
    decide(turn, { who, spell, kind, injury: id }) {
      const patient = turn.living(who);
      const { name } = patient;
      const rank = ({ severity }: OwnInjury): number => SEVERITIES.indexOf(severity);
      const meant = ownInjuries(patient)
        .filter((one) => (kind ?? one.kind) === one.kind && (id ?? one.id) === one.id)
        .sort((a, b) => rank(b) - rank(a));
      const injury = meant.find((one) => cureFor(one) === 'light' || cureFor(one) === spell);
      refuseIf(meant.length === 0 && m('oldSchool.noSuchInjury', { name, named: !!kind, kind: gameWord(kind ?? '') }));
      if (!injury) {
        refuse(
          'not_now',
          meant.some(cureFor) ? m('oldSchool.cureLightWounds', { name }) : m('oldSchool.noCureHeals', { name }),
        );
      }
      const detail = m('oldSchool.curedOf', { injury: nameOf(injury) });
      turn.showBanner('stabilized', patient, { icon: 'heal', label: m('oldSchool.isCured'), tone: 'good', detail });
      turn.label = m('oldSchool.curing', { name });
      mend(turn, patient, injury);
    },
  }),
  verb({
    name: 'changed',
    example: 'changed Ana now chaotic, and afraid of the dark',
    open: 'player',
    params: { who: character(), change: text(m('oldSchool.howChanged')) },
    decide(turn, { who, change }) {
      const { name, sheet } = turn.living(who);
      refuseIf(!sheet.changed && m('oldSchool.notBeenChanged', { name }));
      turn.change(turn.character(who), { change });
      turn.label = m('oldSchool.howHasChanged', { name });
      turn.tell('noted', turn.character(who), m('oldSchool.howChangedChange', { name, hasChange: !!change, change }));
    },
  }),
  setVerb<OldSchool, 'level' | 'save'>(
    'set',
    ['level', 'save'],
    amount(m('oldSchool.theNumber'), 999),
    'set Ana level 3',
  ),
];
