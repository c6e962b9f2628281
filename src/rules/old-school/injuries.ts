// O1 and O10: dealing an injury.

import { aside, capitalized, gameWord, joined, m, namesOf } from '../../messages/text.ts';
import type { Badge, Outcome, Throw } from '../core/model/display.ts';
import { characters, choice, optional } from '../core/model/params.ts';
import { refuse } from '../core/model/refusal.ts';
import type { Verb } from '../core/model/rule-set.ts';
import { answerCall, rollersOf } from '../core/verbs/rollers.ts';
import { daysLeft } from '../core/views/injuries.ts';
import {
  type Adventurer,
  daysToHeal,
  KINDS,
  type Kind,
  nameOf,
  type OldSchool,
  type OldSchoolTurn,
  type OwnInjury,
  placeOf,
  SEVERITIES,
  type Severity,
  SIDES,
  type Side,
  verb,
  WOUNDS,
} from './model.ts';

export const OUTCOMES: Outcome[] = KINDS.map((kind, i) => ({
  faces: `${i + 1}`,
  icon: WOUNDS[kind].icon,
  label: capitalized(gameWord(kind)),
  tone: 'hurt',
}));

const ARMS: Outcome[] = [
  { faces: '1–3', icon: 'swords', label: m('oldSchool.swordArm'), tone: 'hurt' },
  { faces: '4–6', icon: 'shield', label: m('oldSchool.shieldArm'), tone: 'hurt' },
];

function verdictOf(injury: Pick<OwnInjury, 'kind' | 'side'>): Badge {
  const { icon, effect } = WOUNDS[injury.kind];
  return {
    icon,
    label: placeOf(injury),
    tone: 'hurt',
    detail: injury.kind === 'arm' && !injury.side ? m('oldSchool.butWhichArm') : effect,
  };
}

export function throwInjury(face: number): Omit<Throw, 'name'> & { kind: Kind } {
  const kind = KINDS[face - 1] ?? 'cosmetic';
  return {
    kind,
    dice: [{ sides: 6, face }],
    outcome: face - 1,
    verdict: verdictOf({ kind }),
    place: WOUNDS[kind].place,
  };
}

function rollArm(turn: OldSchoolTurn, { id, name }: Adventurer): { side: Side; thrown: Throw } {
  const face = turn.roll(6, aside(name, m('oldSchool.whichArm')));
  const side = face <= 3 ? 'sword' : 'shield';
  const place = side === 'sword' ? 'right-arm' : 'left-arm';
  const [dice, verdict] = [[{ sides: 6, face }], verdictOf({ kind: 'arm', side })];
  return { side, thrown: { character: id, name, dice, outcome: SIDES.indexOf(side), verdict, place } };
}

/** Each character's dice are drawn together, so that table dice come in the order that they were thrown. */
export function dealInjuries(
  turn: OldSchoolTurn,
  hurt: Adventurer[],
  given: Severity | undefined,
  picked?: Kind,
): void {
  const throws: Throw[] = [];
  const arms: Throw[] = [];
  const severities = new Set<Severity>();
  for (const one of hurt) {
    const { id, name } = one;
    const severity = given ?? one.sheet.owed ?? 'minor';
    if (!picked) turn.stake(one, { roll: severity, given: {} });
    const { kind, ...thrown } = throwInjury(picked ? KINDS.indexOf(picked) + 1 : turn.roll(6, name));
    const arm = kind === 'arm' ? rollArm(turn, one) : undefined;
    const injury: OwnInjury = {
      id: turn.newId(),
      kind,
      severity,
      ...(arm && { side: arm.side }),
      restDaysLeft: daysToHeal(kind, severity),
      note: '',
    };
    answerCall(turn, one);
    turn.emit({ type: 'injured', who: id, injury });
    if (!picked) turn.risks.push({ who: id, odds: 5 / 6, badly: kind !== 'cosmetic' });
    severities.add(severity);
    if (arm) arms.push(arm.thrown);
    if (!picked) throws.push({ character: id, name, ...thrown });
    else if (!arm) turn.showBanner('news', one, { ...verdictOf(injury), label: nameOf(injury) });
    const [first = 0, second = 0] = [...(picked ? [] : thrown.dice), ...(arm?.thrown.dice ?? [])].map(
      ({ face }) => face,
    );
    const taken = m('oldSchool.injuryTaken', { name, first, second, injury: nameOf(injury) });
    turn.tell(
      'hurt',
      one,
      joined([taken, m('oldSchool.effectAndRest', { effect: WOUNDS[kind].effect, rest: daysLeft(injury) })]),
      injury.id,
    );
    if (severity !== 'minor')
      turn.record('maimed', one, m('oldSchool.takesInjury', { name, injury: nameOf(injury) }), injury.id);
  }
  const title =
    severities.size === 1
      ? m('oldSchool.injuryRollTitle', {
          severity: joined(
            [...severities].map((one) => gameWord(one)),
            ',',
          ),
        })
      : m('core.injuries');
  turn.showRoll(title, throws, OUTCOMES);
  turn.showRoll(m('oldSchool.armRollTitle'), arms, ARMS);
  turn.label = m('oldSchool.injuryFor', { names: namesOf(hurt) });
}

export const injuryVerb: Verb<OldSchool> = verb({
  name: 'injure',
  words: [''],
  example: 'Ana major leg',
  open: 'called',
  params: {
    who: characters(),
    severity: optional(choice(m('oldSchool.severity'), SEVERITIES)),
    kind: { ...optional(choice(m('oldSchool.where'), KINDS)), blank: m('oldSchool.rollForIt') },
  },
  decide(turn, { who, severity, kind }) {
    if (!turn.actor.gm && (severity || kind)) refuse('not_allowed', m('oldSchool.onlyRefereeSets'));
    const hurt = rollersOf(turn, who);
    const { suggestion } = turn.state.scene;
    // Injuring only the one for whom an injury is suggested settles it, so that `go` cannot deal it again.
    const confirmed =
      hurt.length === 1 && hurt.some(({ id, asked }) => id === suggestion?.who && !asked) ? suggestion : null;
    if (confirmed) turn.changeScene({ suggestion: null });
    dealInjuries(turn, hurt, severity ?? confirmed?.severity, kind);
  },
});
