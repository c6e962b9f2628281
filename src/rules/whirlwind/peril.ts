// W1 to W5: the peril roll, the crisis and the reroll.

import { capitalized, gameWord, listed, lowered, m, namesOf } from '../../messages/text.ts';
import type { Badge, Outcome, Throw } from '../core/model/display.ts';
import { character, characters } from '../core/model/params.ts';
import { refuseIf } from '../core/model/refusal.ts';
import type { Verb } from '../core/model/rule-set.ts';
import type { CharacterId } from '../core/model/state.ts';
import { signed } from '../core/model/text.ts';
import { answerCall, rollersOf } from '../core/verbs/rollers.ts';
import { startDying } from '../mechanics/dying.ts';
import {
  ATTRIBUTE_ICONS,
  ATTRIBUTES,
  type Attribute,
  canRerollPeril,
  type Hero,
  INJURY_PENALTY,
  inCrisis,
  injuryFrom,
  injuryTo,
  verb,
  type Whirlwind,
  type WhirlwindTurn,
} from './model.ts';

export const OUTCOMES: Outcome[] = [
  ...ATTRIBUTES.map(
    (kind, i): Outcome => ({
      faces: `${i + 1}`,
      icon: ATTRIBUTE_ICONS[kind],
      label: capitalized(gameWord(kind)),
      tone: 'hurt',
    }),
  ),
  { faces: '6', icon: 'skull', label: m('whirlwind.death'), tone: 'deadly' },
];

export const DYING_CHOICE: Badge = { icon: 'pulse', label: m('core.dying'), tone: 'deadly' };
export const MARK_CHOICE: Badge = { icon: 'raven', label: m('whirlwind.marked'), tone: 'gold' };
export const FATES = {
  dying: { ...DYING_CHOICE, detail: m('whirlwind.dyingAbout') },
  marked: { ...MARK_CHOICE, detail: m('whirlwind.markAbout') },
};

export function injuryVerdict(kind: Attribute): Badge {
  return {
    icon: ATTRIBUTE_ICONS[kind],
    label: m('whirlwind.injured', { what: capitalized(gameWord(kind)) }),
    tone: 'hurt',
    detail: m('whirlwind.toChecks', { amount: signed(INJURY_PENALTY), kind: gameWord(kind) }),
  };
}

/** The outcomes that would be a crisis. A reroll first takes back the injury that it replaces. */
export function deadlyOutcomes(hero: Hero, reroll: boolean): number[] {
  const replaced = reroll ? hero.sheet.offer?.injury : null;
  return [0, 1, 2, 3, 4, 5].filter((i) => !injuryFrom(hero, i + 1) && !(replaced && ATTRIBUTES[i] === replaced));
}

function throwPeril(turn: WhirlwindTurn, hero: Hero, reroll: boolean): Throw {
  const { id, name } = hero;
  const deadly = deadlyOutcomes(hero, reroll);
  const face = turn.roll(6, name);
  const kind = ATTRIBUTES[face - 1];
  if (!reroll) answerCall(turn, hero);
  const replaced = reroll && hero.sheet.offer?.injury;
  if (replaced) turn.emit({ type: 'mended', who: id, injury: replaced });
  const injury = injuryFrom(hero, face);
  if (injury) turn.emit({ type: 'injured', who: id, injury: injuryTo(injury) });
  turn.change(hero, { crisisSince: injury ? null : turn.now, offer: reroll ? null : { face, injury } });
  turn.risks.push({ who: id, odds: deadly.length / 6, badly: inCrisis(hero) });
  const cause = kind ? m('whirlwind.again', { what: capitalized(gameWord(kind)) }) : m('whirlwind.deathComesCalling');
  const verdict: Badge = injury
    ? injuryVerdict(injury)
    : { icon: 'skull', label: m('whirlwind.crisis'), tone: 'deadly', detail: cause };
  const said = m('whirlwind.perilRolled', {
    name,
    reroll,
    face,
    crisis: !injury,
    again: !!kind,
    kind: gameWord(kind ?? ''),
  });
  turn.tell('hurt', hero, said, injury ?? undefined);
  return { character: id, name, dice: [{ sides: 6, face }], outcome: face - 1, deadly, verdict };
}

/** Puts the choice to a character in a crisis. One with no choice left falls in `settleCrises`. */
function putChoice(turn: WhirlwindTurn, hero: Hero): void {
  const reroll: Badge = {
    icon: 'reroll',
    label: m('whirlwind.reroll'),
    tone: 'plain',
    detail: m('whirlwind.spend1Adventure'),
  };
  const choices = [
    FATES.dying,
    ...(hero.sheet.marked ? [] : [FATES.marked]),
    ...(canRerollPeril(hero) ? [reroll] : []),
  ];
  if (!inCrisis(hero) || choices.length < 2) return;
  const verdict: Badge = { icon: 'scales', label: m('whirlwind.mustChoose'), tone: 'deadly' };
  turn.showBanner('crisis', hero, verdict, choices);
  const words = choices.map(({ label }) => lowered(label));
  turn.say(m('whirlwind.chooses', { name: hero.name, list: listed(words, 'or') }));
}

export function rollPeril(turn: WhirlwindTurn, heroes: Hero[]): void {
  const throws = heroes.map((hero) => throwPeril(turn, hero, false));
  turn.showRoll(m('whirlwind.mortalPerilLabel'), throws, OUTCOMES);
  turn.label = m('whirlwind.perilFor', { names: namesOf(heroes) });
  for (const hero of heroes) putChoice(turn, hero);
}

export function rerollPeril(turn: WhirlwindTurn, hero: Hero): void {
  turn.change(hero, { ap: hero.sheet.ap - 1 });
  turn.showRoll(m('whirlwind.aSecondChance'), [throwPeril(turn, hero, true)], OUTCOMES, 'reroll');
  putChoice(turn, hero);
}

export function lapseOffer(turn: WhirlwindTurn, hero: Hero): void {
  if (hero.sheet.offer) turn.change(hero, { offer: null });
}

/** W4 and W5: a marked character in a crisis with no reroll left is dying. */
export function settleCrises(turn: WhirlwindTurn): void {
  for (const hero of turn.state.party) {
    if (inCrisis(hero) && hero.sheet.marked && !canRerollPeril(hero)) startDying(turn, hero);
  }
}

export function mark(turn: WhirlwindTurn, hero: Hero): void {
  turn.change(hero, { marked: true, crisisSince: null, offer: null });
  turn.announce(
    'mark',
    hero,
    { icon: 'raven', label: m('whirlwind.isMarked'), tone: 'gold', detail: m('whirlwind.noRefresh') },
    m('whirlwind.isMarkedSaid', { name: hero.name }),
  );
}

function choosing(turn: WhirlwindTurn, who: CharacterId): Hero {
  const hero = turn.living(who);
  refuseIf(!inCrisis(hero) && m('whirlwind.notCrisisNothing', { name: hero.name }));
  return hero;
}

export const perilVerbs: Verb<Whirlwind>[] = [
  verb({
    name: 'peril',
    words: [''],
    example: 'Ana Bo',
    open: 'called',
    params: { who: characters() },
    decide(turn, { who }) {
      const heroes = rollersOf(turn, who);
      const { trial } = turn.state.scene;
      // W16: this is the peril that the failed check was waiting for, so `go` must not roll it again.
      if (trial?.kind === 'check' && heroes.some(({ id }) => id === trial.checks[0]?.who)) {
        refuseIf(!turn.actor.gm && trial.volunteers.length > 0 && m('whirlwind.sacrificeOffer'));
        turn.changeScene({ trial: null });
      }
      rollPeril(turn, heroes);
    },
  }),
  verb({
    name: 'dying',
    example: 'dying Ana',
    open: 'player',
    params: { who: character() },
    decide(turn, { who }) {
      const hero = choosing(turn, who);
      turn.label = m('whirlwind.choosesDying', { name: hero.name });
      startDying(turn, hero);
    },
  }),
  verb({
    name: 'marked',
    example: 'marked Ana',
    open: 'player',
    params: { who: character() },
    decide(turn, { who }) {
      const hero = choosing(turn, who);
      refuseIf(hero.sheet.marked && m('whirlwind.alreadyMarkedOnly', { name: hero.name }));
      mark(turn, hero);
    },
  }),
];
