// W13: checks, and the reroll that a point buys for a check or a peril roll.

import { parseNotation } from '../core/dice/notation.ts';
import { facesOf, rollNotation } from '../core/dice/rolling.ts';
import { sum } from '../core/model/dice.ts';
import type { Badge, ShownDie, Throw } from '../core/model/display.ts';
import { type Args, character, characters, choice, flag, modifier, optional } from '../core/model/params.ts';
import { refuse, refuseIf } from '../core/model/refusal.ts';
import type { Verb } from '../core/model/rule-set.ts';
import { capitalized, namesOf, signed } from '../core/model/words.ts';
import { dcParam, judge, openChallenge } from './challenges.ts';
import {
  ATTRIBUTES,
  type Check,
  type Hero,
  INJURY_PENALTY,
  isInjured,
  verb,
  type Whirlwind,
  type WhirlwindState,
  type WhirlwindTurn,
  whyNotAct,
} from './model.ts';
import { lapseOffer, rerollPeril } from './peril.ts';
import { ableHeroes, awaited, rerollableCheck, whyNoNewTrial } from './trial.ts';

const PLAIN = parseNotation('2d6');
const ADVANTAGE = parseNotation('3d6kh2');

interface ThrownCheck {
  dice: ShownDie[];
  total: number;
  dc: number | null;
}

/** A check as the stage shows it, and its arithmetic for the reply. */
function describeCheck({ id, name }: Hero, { dice, total, dc }: ThrownCheck): { thrown: Throw; working: string } {
  const added = total - sum(dice.map(({ face, dropped }) => (dropped ? 0 : face)));
  const working = `${facesOf(dice)}${added === 0 ? '' : ` ${signed(added)}`} = ${total}`;
  const judged: Badge =
    dc !== null && total >= dc
      ? { icon: 'check', label: 'Passes', tone: 'good' }
      : { icon: 'cross', label: 'Fails', tone: 'hurt' };
  const verdict: Badge =
    dc === null
      ? { icon: 'die', label: String(total), tone: 'plain', detail: working }
      : { ...judged, detail: `${total} against DC ${dc}` };
  return {
    thrown: { character: id, name, dice, verdict },
    working: dc === null ? working : `${working}, which ${judged.label.toLowerCase()} DC ${dc}`,
  };
}

function rerollCheck(turn: WhirlwindTurn, hero: Hero, check: Check): void {
  const { gathering, dc = null, bonus = 0 } = turn.state.scene.trial ?? {};
  const [lowest = 0, other = 0] = [...(check.kept ?? [])].sort((a, b) => a - b);
  const face = turn.roll(6, hero.name);
  const total = check.total - lowest + face;
  turn.emit({ type: 'pointsChanged', who: hero.id, by: -1 });
  turn.emit({ type: 'checkEntered', check: { ...check, total, kept: null } });
  const dice: ShownDie[] = [
    { sides: 6, face: other, held: true },
    { sides: 6, face },
  ];
  const { thrown, working } = describeCheck(hero, { dice, total: total + bonus, dc });
  turn.show({ kind: 'roll', motif: 'reroll', title: 'A second chance', throws: [thrown] });
  turn.say(`${hero.name} spends 1 AP and rerolls the ${lowest}: ${working}.`);
  if (!gathering) judge(turn);
}

const HOW = {
  attribute: choice('Attribute', ATTRIBUTES),
  bonus: optional(modifier('Bonus', 99)),
  advantage: flag('Advantage', 'adv', 'advantage'),
  dc: dcParam,
};

function refuseUnfit({ scene: { trial } }: WhirlwindState, hero: Hero): void {
  refuseIf(whyNotAct(hero));
  if (!trial?.gathering) return;
  refuseIf(hero.away && `${hero.name} is sitting out of this challenge. Use back to bring them in.`);
  refuseIf(trial.checks.some(({ who }) => who === hero.id) && `${hero.name} has already checked. Wait for the others.`);
}

/** Throws the checks together. Several against a DC are a challenge (W14), and any join one that is gathering. */
function makeChecks(turn: WhirlwindTurn, heroes: Hero[], how: Args<typeof HOW>): void {
  const { attribute, bonus = 0, advantage, dc: given = null } = how;
  const { trial } = turn.state.scene;
  const gathering = trial?.gathering ? trial : null;
  for (const hero of heroes) refuseUnfit(turn.state, hero);
  if (given !== null)
    refuseIf(
      gathering
        ? given !== gathering.dc && `This challenge is at DC ${gathering.dc}. Leave the DC out to join it.`
        : whyNoNewTrial(turn.state),
    );
  const dc = gathering?.dc ?? given;
  const made = heroes.map((hero) => {
    const { id: who, name, sheet } = hero;
    const { dice, total: rolled } = rollNotation(advantage ? ADVANTAGE : PLAIN, (sides) => turn.roll(sides, name));
    const total = rolled + sheet.attributes[attribute] + bonus + (isInjured(hero, attribute) ? INJURY_PENALTY : 0);
    const { thrown, working } = describeCheck(hero, { dice, total, dc });
    turn.say(`${name} checks ${attribute}: ${working}.`);
    lapseOffer(turn, hero);
    return {
      thrown,
      check: { who, name, total, kept: dice.filter(({ dropped }) => !dropped).map(({ face }) => face) },
    };
  });
  const checks: Check[] = made.map(({ check }) => check);
  turn.show({
    kind: 'roll',
    motif: 'roll',
    title: `${capitalized(attribute)} check`,
    throws: made.map(({ thrown }) => thrown),
  });
  if (gathering) for (const check of checks) turn.emit({ type: 'checkEntered', check });
  else if (dc !== null && checks.length > 1) openChallenge(turn, dc, checks);
  else if (dc !== null && checks.some(({ total }) => total < dc))
    turn.emit({
      type: 'trialOpened',
      trial: { kind: 'check', gathering: false, dc, checks, bonus: 0, volunteers: [] },
    });
  else for (const check of checks) turn.emit({ type: 'checked', check });
  turn.label = `${namesOf(heroes)}’s ${attribute} ${heroes.length > 1 ? 'checks' : 'check'}`;
}

export const checkVerbs: Verb<Whirlwind>[] = [
  verb({
    name: 'check',
    example: 'check Ana fitness +1 adv dc 9',
    open: 'player',
    params: { who: character(), ...HOW },
    decide: (turn, { who, ...how }) => makeChecks(turn, [turn.character(who)], how),
  }),
  verb({
    name: 'checks',
    words: ['check'],
    example: 'check Ana fitness +1 adv dc 9',
    params: { who: characters(), ...HOW },
    decide(turn, { who, ...how }) {
      const { state } = turn;
      const everyone = state.scene.trial?.gathering ? awaited(state, state.scene.trial) : ableHeroes(state);
      const heroes = who === 'all' ? everyone : who.map((id) => turn.character(id));
      refuseIf(heroes.length === 0 && 'Nobody in the party can act now. Use status to see why.');
      makeChecks(turn, heroes, how);
    },
  }),
  verb({
    name: 'reroll',
    words: ['reroll', 're-roll'],
    example: 'reroll Ana',
    open: 'player',
    params: { who: character() },
    decide(turn, { who }) {
      const hero = turn.living(who);
      // A check ends the offer on a peril roll, so a standing offer is always the later roll.
      const check = hero.sheet.offer ? undefined : rerollableCheck(turn.state, hero);
      if (!hero.sheet.offer && !check) {
        refuse(
          'not_now',
          `${hero.name} has nothing to reroll. A fresh peril roll or an open failed check can be rerolled, once.`,
        );
      }
      refuseIf(hero.sheet.ap < 1 && `${hero.name} has no adventure point to spend, so the roll stands.`);
      turn.label = `${hero.name}’s reroll`;
      if (check) rerollCheck(turn, hero, check);
      else rerollPeril(turn, hero);
    },
  }),
];
