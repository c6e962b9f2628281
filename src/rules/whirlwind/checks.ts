// W13: checks, and the reroll that a point buys for a check or a peril roll.

import { capitalized, gameWord, m, namesOf, type Text } from '../../messages/text.ts';
import { parseNotation } from '../core/dice/notation.ts';
import { facesOf, rollNotation } from '../core/dice/rolling.ts';
import { sum } from '../core/model/dice.ts';
import type { Badge, ShownDie, Throw } from '../core/model/display.ts';
import { type Args, character, characters, choice, flag, modifier, optional } from '../core/model/params.ts';
import { refuse, refuseIf } from '../core/model/refusal.ts';
import type { Verb } from '../core/model/rule-set.ts';
import { signed } from '../core/model/text.ts';
import { againstDc } from '../core/verbs/roll.ts';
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
import { ableHeroes, awaited, changeTrial, rerollableCheck, whyNoNewTrial } from './trial.ts';

const PLAIN = parseNotation('2d6');
const ADVANTAGE = parseNotation('3d6kh2');

interface ThrownCheck {
  dice: ShownDie[];
  total: number;
  dc: number | null;
}

/** A check as the stage shows it, and its arithmetic for the reply. */
function describeCheck({ id, name }: Hero, { dice, total, dc }: ThrownCheck): { thrown: Throw; working: Text } {
  const added = total - sum(dice.map(({ face, dropped }) => (dropped ? 0 : face)));
  const working = `${facesOf(dice)}${added === 0 ? '' : ` ${signed(added)}`} = ${total}`;
  const judged: Badge =
    dc !== null && total >= dc
      ? { icon: 'check', label: m('whirlwind.passes'), tone: 'good' }
      : { icon: 'cross', label: m('whirlwind.fails'), tone: 'hurt' };
  const verdict: Badge =
    dc === null
      ? { icon: 'die', label: String(total), tone: 'plain', detail: working }
      : { ...judged, detail: m('whirlwind.againstDc', { total, dc }) };
  return {
    thrown: { character: id, name, dice, verdict },
    working: dc === null ? working : againstDc(working, total >= dc, dc),
  };
}

function rerollCheck(turn: WhirlwindTurn, hero: Hero, check: Check): void {
  const { gathering, dc = null, bonus = 0, checks = [] } = turn.state.scene.trial ?? {};
  const [lowest = 0, other = 0] = [...(check.kept ?? [])].sort((a, b) => a - b);
  const face = turn.roll(6, hero.name);
  const total = check.total - lowest + face;
  turn.change(hero, { ap: hero.sheet.ap - 1 });
  changeTrial(turn, { checks: checks.map((one) => (one === check ? { ...check, total, kept: null } : one)) });
  const dice: ShownDie[] = [
    { sides: 6, face: other, held: true },
    { sides: 6, face },
  ];
  const { thrown, working } = describeCheck(hero, { dice, total: total + bonus, dc });
  turn.showRoll(m('whirlwind.aSecondChance'), [thrown], undefined, 'reroll');
  turn.say(m('whirlwind.checkRerolled', { name: hero.name, lowest, working }));
  if (!gathering) judge(turn);
}

const HOW = {
  attribute: choice(m('whirlwind.attribute'), ATTRIBUTES),
  bonus: optional(modifier(m('whirlwind.bonus'), 99)),
  advantage: flag(m('whirlwind.advantage'), 'adv', 'advantage'),
  dc: dcParam,
};

function refuseUnfit({ scene: { trial } }: WhirlwindState, hero: Hero): void {
  refuseIf(whyNotAct(hero));
  if (!trial?.gathering) return;
  refuseIf(hero.away && m('whirlwind.sittingOutThis', { name: hero.name }));
  refuseIf(trial.checks.some(({ who }) => who === hero.id) && m('whirlwind.alreadyChecked', { name: hero.name }));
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
        ? given !== gathering.dc && m('whirlwind.thisChallengeDc', { dc: gathering.dc ?? 0 })
        : whyNoNewTrial(turn.state),
    );
  const dc = gathering?.dc ?? given;
  const checks: Check[] = [];
  const throws = heroes.map((hero) => {
    const { id: who, name, sheet } = hero;
    const { dice, total: rolled } = rollNotation(advantage ? ADVANTAGE : PLAIN, (sides) => turn.roll(sides, name));
    const total = rolled + sheet.attributes[attribute] + bonus + (isInjured(hero, attribute) ? INJURY_PENALTY : 0);
    const { thrown, working } = describeCheck(hero, { dice, total, dc });
    turn.say(m('whirlwind.checks', { name, attribute: gameWord(attribute), working }));
    lapseOffer(turn, hero);
    checks.push({ who, name, total, kept: dice.filter(({ dropped }) => !dropped).map(({ face }) => face) });
    return thrown;
  });
  turn.showRoll(m('whirlwind.check', { what: capitalized(gameWord(attribute)) }), throws);
  if (gathering) changeTrial(turn, { checks: [...gathering.checks, ...checks] });
  else if (dc !== null && checks.length > 1) openChallenge(turn, dc, checks);
  else if (dc !== null && checks.some(({ total }) => total < dc))
    turn.changeScene({
      trial: { kind: 'check', gathering: false, dc, checks, bonus: 0, volunteers: [] },
      danger: null,
    });
  else for (const { who } of checks) turn.emit({ type: 'happened', who });
  turn.label = m('whirlwind.checksLabel', {
    names: namesOf(heroes),
    attribute: gameWord(attribute),
    many: heroes.length > 1,
  });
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
      refuseIf(heroes.length === 0 && m('whirlwind.nobodyPartyAct'));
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
        refuse('not_now', m('whirlwind.nothingReroll', { name: hero.name }));
      }
      refuseIf(hero.sheet.ap < 1 && m('whirlwind.noAdventurePoint', { name: hero.name }));
      turn.label = m('whirlwind.rerollLabel', { name: hero.name });
      if (check) rerollCheck(turn, hero, check);
      else rerollPeril(turn, hero);
    },
  }),
];
