// O9 and O12: what an injured spine and cries of pain lead to.

import { spanText } from '../core/dice/injury-table.ts';
import type { Badge, Outcome } from '../core/model/display.ts';
import { character } from '../core/model/params.ts';
import { refuseIf } from '../core/model/refusal.ts';
import type { Verb } from '../core/model/rule-set.ts';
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

/** A die's faces split in two, with `last` the highest face of the lower part. A part with no faces is left out. */
function split(
  sides: number,
  last: number,
  low: Badge,
  high: Badge,
  face: number,
): { outcomes: Outcome[]; outcome: number; verdict: Badge } {
  const outcomes = [
    ...(last >= 1 ? [{ ...low, faces: spanText({ from: 1, to: last }) }] : []),
    ...(last < sides ? [{ ...high, faces: spanText({ from: last + 1, to: sides }) }] : []),
  ];
  return { outcomes, outcome: face <= last ? 0 : outcomes.length - 1, verdict: face <= last ? low : high };
}

const HELPLESS: Badge = { icon: 'bone', label: 'Helpless', tone: 'deadly', detail: 'Until they rest' };
const HOLDS: Badge = { icon: 'check', label: 'It holds', tone: 'good', detail: 'The save is made' };
const MONSTERS: Badge = { icon: 'wolf', label: 'Monsters', tone: 'deadly', detail: 'Something has heard' };
const QUIET: Badge = { icon: 'moon', label: 'All quiet', tone: 'good', detail: 'Nothing comes' };

export const hazardVerbs: Verb<OldSchool>[] = [
  verb({
    name: 'strain',
    example: 'strain Ana',
    params: { who: character() },
    decide(turn, { who }) {
      const straining = turn.living(who);
      const { name, sheet } = straining;
      refuseIf(
        !hasInjury(straining, 'spine') && `${name} has no spine injury, so needs no save. Use status to see who does.`,
      );
      refuseIf(sheet.helpless && `${name} is helpless, and cannot strain. Use rested once they have rested.`);
      const face = turn.roll(20, name);
      const helpless = face < sheet.save;
      const { outcomes, ...result } = split(20, sheet.save - 1, HELPLESS, HOLDS, face);
      turn.show({
        kind: 'roll',
        motif: 'roll',
        title: 'Save against paralysis',
        outcomes,
        throws: [{ character: who, name, dice: [{ sides: 20, face }], ...result }],
      });
      turn.emit({ type: 'strained', who, helpless });
      turn.label = `${name}’s save`;
      turn.say(
        `${name} rolls ${face} against ${sheet.save}, and ${helpless ? 'fails: helpless until they rest' : 'passes'}.`,
      );
    },
  }),
  verb({
    name: 'rested',
    example: 'rested Ana',
    params: { who: character() },
    decide(turn, { who }) {
      const sleeper = turn.living(who);
      const { name, sheet, status } = sleeper;
      if (status === 'resting') wake(turn, sleeper);
      if (status === 'resting' && !sheet.helpless) return;
      refuseIf(!sheet.helpless && `${name} is not helpless. For days of rest, use: rest 3d`);
      turn.emit({ type: 'gotUp', who });
      turn.say(`${name} has rested, and is no longer helpless.`);
    },
  }),
  verb({
    name: 'wander',
    example: 'wander',
    params: {},
    decide(turn) {
      const chance = wanderChance(turn.state);
      const face = turn.roll(6, 'wandering monsters');
      const { outcomes, ...result } = split(6, chance, MONSTERS, QUIET, face);
      turn.show({
        kind: 'roll',
        motif: 'roll',
        title: 'Wandering monsters',
        outcomes,
        throws: [{ name: 'The referee', dice: [{ sides: 6, face }], ...result }],
      });
      turn.emit({ type: 'wandered', met: face <= chance });
      turn.label = 'The monster check';
      turn.say(
        `The monster check, at ${chance}-in-6, rolls ${face}: ${face <= chance ? 'wandering monsters come' : 'all is quiet'}.`,
      );
    },
  }),
];
