// O9 and O12: what an injured spine and cries of pain lead to.

import { m } from '../../messages/text.ts';
import { spanText } from '../core/dice/injury-table.ts';
import type { Badge, Outcome, Throw } from '../core/model/display.ts';
import { refuseIf } from '../core/model/refusal.ts';
import { type Verb, verbOn } from '../core/model/rule-set.ts';
import { present } from '../core/model/state.ts';
import { wake } from '../mechanics/dying.ts';
import { hasInjury, type OldSchool, type OldSchoolState, verb } from './model.ts';

export function inPain(state: OldSchoolState): boolean {
  return present(state).some((one) => hasInjury(one, 'painful'));
}

/** In 6. Pain does not stack. */
export function wanderChance(state: OldSchoolState): number {
  return Math.min(6, state.options.wanderChance + (inPain(state) ? state.options.painChance : 0));
}

type Split = Omit<Throw, 'name'> & { outcomes: Outcome[] };

/** A die's faces split in two, with `last` the highest face of the lower part. A part with no faces is left out. */
function split(sides: number, last: number, low: Badge, high: Badge, face: number): Split {
  const outcomes = [
    ...(last >= 1 ? [{ ...low, faces: spanText({ from: 1, to: last }) }] : []),
    ...(last < sides ? [{ ...high, faces: spanText({ from: last + 1, to: sides }) }] : []),
  ];
  const [outcome, verdict] = face <= last ? [0, low] : [outcomes.length - 1, high];
  return { outcomes, dice: [{ sides, face }], outcome, verdict };
}

const HELPLESS: Badge = {
  icon: 'bone',
  label: m('oldSchool.helpless'),
  tone: 'deadly',
  detail: m('oldSchool.untilTheyRest'),
};
const HOLDS: Badge = { icon: 'check', label: m('oldSchool.itHolds'), tone: 'good', detail: m('oldSchool.saveMade') };
const MONSTERS: Badge = {
  icon: 'wolf',
  label: m('oldSchool.monsters'),
  tone: 'deadly',
  detail: m('oldSchool.somethingHasHeard'),
};
const QUIET: Badge = {
  icon: 'moon',
  label: m('oldSchool.allQuiet'),
  tone: 'good',
  detail: m('oldSchool.nothingComes'),
};

export const hazardVerbs: Verb<OldSchool>[] = [
  verbOn('strain', (turn, { id: who }) => {
    const straining = turn.living(who);
    const { name, sheet } = straining;
    refuseIf(!hasInjury(straining, 'spine') && m('oldSchool.noSpineInjury', { name }));
    refuseIf(sheet.helpless && m('oldSchool.helplessCannotStrain', { name }));
    const face = turn.roll(20, name);
    const helpless = face < sheet.save;
    const { outcomes, ...thrown } = split(20, sheet.save - 1, HELPLESS, HOLDS, face);
    turn.showRoll(m('oldSchool.saveAgainstParalysis'), [{ character: who, name, ...thrown }], outcomes);
    turn.change(straining, { helpless });
    turn.label = m('oldSchool.saveLabel', { name });
    turn.say(m('oldSchool.strainRolled', { name, face, save: sheet.save, helpless }));
  }),
  verbOn('rested', (turn, { id: who }) => {
    const sleeper = turn.living(who);
    const { name, sheet, status } = sleeper;
    if (status === 'resting') wake(turn, sleeper);
    if (status === 'resting' && !sheet.helpless) return;
    refuseIf(!sheet.helpless && m('oldSchool.notHelpless', { name }));
    turn.change(sleeper, { helpless: false });
    turn.say(m('oldSchool.restedNoLonger', { name }));
  }),
  verb({
    name: 'wander',
    params: {},
    decide(turn) {
      const chance = wanderChance(turn.state);
      const face = turn.roll(6, m('oldSchool.wanderingMonsters'));
      const { outcomes, ...thrown } = split(6, chance, MONSTERS, QUIET, face);
      turn.showRoll(m('oldSchool.wanderingMonstersLabel'), [{ name: m('oldSchool.theReferee'), ...thrown }], outcomes);
      turn.emit({ type: 'happened' });
      turn.label = m('oldSchool.theMonsterCheck');
      turn.say(m('oldSchool.monsterRolled', { chance, face, met: face <= chance }));
    },
  }),
];
