// O14 to O18: rest, cures, and what a permanent head injury leaves behind.

import { amount, character, choice, offChat, optional, text } from '../core/model/params.ts';
import { refuse, refuseIf } from '../core/model/refusal.ts';
import type { Verb } from '../core/model/rule-set.ts';
import { setVerb } from '../core/verbs/corrections.ts';
import { mend } from '../core/verbs/injuries.ts';
import type { OwnInjury } from './model.ts';
import {
  type Adventurer,
  KINDS,
  nameOf,
  type OldSchool,
  type OldSchoolTurn,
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
  const { id: who, name, sheet } = patient;

  turn.say(`${name}’s ${nameOf(injury)} is healed.`);
  if (injury.severity !== 'permanent' || injury.kind !== 'head') return;
  turn.emit({ type: 'changed', who, change: sheet.change });
  turn.announce(
    'mark',
    patient,
    { icon: 'mask', label: 'Is not the same', tone: 'gold', detail: 'A lasting change of alignment and personality' },
    `${name} is changed for good, in alignment and personality.`,
  );
}

export const recoveryVerbs: Verb<OldSchool>[] = [
  verb({
    name: 'cure',
    example: 'cure Ana light leg',
    params: {
      who: character(),
      spell: choice('The spell', SPELLS),
      kind: optional(choice('Injury', KINDS)),
      injury: offChat(optional(text('The injury’s id'))),
    },
    decide(turn, { who, spell, kind, injury: id }) {
      const patient = turn.living(who);
      const { name } = patient;
      const rank = ({ severity }: OwnInjury): number => SEVERITIES.indexOf(severity);
      const meant = ownInjuries(patient)
        .filter((one) => (kind ?? one.kind) === one.kind && (id ?? one.id) === one.id)
        .sort((a, b) => rank(b) - rank(a));
      const injury = meant.find((one) => cureFor(one) === 'light' || cureFor(one) === spell);
      refuseIf(
        meant.length === 0 && `${name} has no ${kind ? `${kind} ` : ''}injury. Use status to see what they have.`,
      );
      if (!injury) {
        refuse(
          'not_now',
          meant.some(cureFor)
            ? `Cure light wounds cannot heal ${name}’s injury. Use serious, or days of rest.`
            : `No cure heals ${name}’s permanent injury. The referee can rule an exception on the GM page.`,
        );
      }
      turn.show({
        kind: 'banner',
        motif: 'stabilized',
        character: who,
        name,
        verdict: { icon: 'heal', label: 'Is cured', tone: 'good', detail: `Of a ${nameOf(injury)}` },
      });
      turn.label = `Curing ${name}`;
      mend(turn, patient, injury);
    },
  }),

  verb({
    name: 'changed',
    example: 'changed Ana now chaotic, and afraid of the dark',
    open: 'player',
    params: { who: character(), change: text('How they have changed') },
    decide(turn, { who, change }) {
      const { name, sheet } = turn.living(who);
      refuseIf(!sheet.changed && `${name} has not been changed. That follows a permanent head injury, once it heals.`);
      turn.emit({ type: 'changed', who, change });
      turn.label = `How ${name} has changed`;
      turn.say(`How ${name} has changed: ${change || 'not yet written'}`);
    },
  }),
  setVerb<OldSchool, 'level' | 'save'>('set', ['level', 'save'], amount('The number', 999), 'set Ana level 3'),
];
