// W17 and W18.

import { gameWord, headed, m, stopped, type Text } from '../../messages/text.ts';
import { character, flag } from '../core/model/params.ts';
import { refuse, refuseIf } from '../core/model/refusal.ts';
import type { Verb } from '../core/model/rule-set.ts';
import { type CharacterId, findCharacter } from '../core/model/state.ts';
import { judge } from './challenges.ts';
import {
  type Hero,
  SACRIFICE_BONUS,
  type Trial,
  verb,
  type Whirlwind,
  type WhirlwindTurn,
  whyNotAct,
} from './model.ts';
import { changeTrial, openFailure, passCount, resultOf, survivors } from './trial.ts';

export function whyNotSacrifice(hero: Hero): Text | null {
  return whyNotAct(hero) ?? (hero.sheet.marked ? null : m('whirlwind.notMarked', { name: hero.name }));
}

/** What +10 would do, for the GM and the player to see beforehand. */
export function previewSacrifice(trial: Trial): Text {
  const raised = { ...trial, bonus: trial.bonus + SACRIFICE_BONUS };
  if (trial.dc === null) return m('whirlwind.giftWithoutDc');
  const detail =
    trial.kind === 'check'
      ? m('whirlwind.againstDc', { total: (trial.checks[0]?.total ?? 0) + raised.bonus, dc: trial.dc })
      : m('whirlwind.wouldPass', { passCount: passCount(raised), count: trial.checks.length });
  const verdict = {
    won: m('whirlwind.giftEnough'),
    split: m('whirlwind.giftSplits'),
    lost: m('whirlwind.giftNotEnough'),
  }[resultOf(raised)];
  return stopped(headed(verdict, detail));
}

function withdraw(turn: WhirlwindTurn, who: CharacterId): void {
  changeTrial(turn, { volunteers: turn.state.scene.trial?.volunteers.filter((id) => id !== who) });
}

/** An offer ends when its maker can no longer carry it out, and a failure when nobody in it is left alive. */
export function tidyTrial(turn: WhirlwindTurn): void {
  const trial = openFailure(turn.state);
  if (!trial) return;
  for (const who of trial.volunteers) {
    const hero = findCharacter(turn.state, who);
    if (!hero || whyNotSacrifice(hero)) withdraw(turn, who);
  }
  if (survivors(turn.state, trial.checks).length === 0) turn.changeScene({ trial: null });
}

function offer(turn: WhirlwindTurn, hero: Hero, auto: boolean): void {
  if (auto) refuse('not_allowed', m('whirlwind.onlyGmRule'));
  const trial = openFailure(turn.state) ?? refuse('not_now', m('whirlwind.nothingToSacrificeFor'));
  refuseIf(trial.volunteers.includes(hero.id) && m('whirlwind.offerAlreadyStands', { name: hero.name }));
  changeTrial(turn, { volunteers: [...trial.volunteers, hero.id] });
  turn.label = m('whirlwind.offerLabel', { name: hero.name });
  turn.announce(
    'news',
    hero,
    { icon: 'dagger', label: m('whirlwind.offersTheirLife'), tone: 'gold', detail: m('whirlwind.gmAnswer') },
    m('whirlwind.offersSacrificeGm', { name: hero.name, preview: previewSacrifice(trial) }),
  );
}

function sacrifice(turn: WhirlwindTurn, hero: Hero, auto: boolean): void {
  const { gathering = false, bonus = 0 } = turn.state.scene.trial ?? {};
  refuseIf(gathering && m('whirlwind.challengeStillGathering'));
  turn.become(hero, 'dead');
  changeTrial(turn, { bonus: bonus + SACRIFICE_BONUS });
  const { trial } = turn.state.scene;
  const gift = auto ? m('whirlwind.anAutomaticSuccess') : m('whirlwind.giftOfTen');
  turn.label = m('whirlwind.sacrificeLabel', { name: hero.name });
  turn.announce(
    'sacrifice',
    hero,
    { icon: 'candle', label: m('whirlwind.givesTheirLife'), tone: 'gold', detail: m('whirlwind.aLastGift', { gift }) },
    m('whirlwind.sacrificesThemselfFor', { name: hero.name, gift }),
  );
  if (!trial) return;
  if (auto) {
    turn.changeScene({ trial: null });
    turn.say(m('whirlwind.succeedsNobodyFaces', { kind: gameWord(trial.kind) }));
  } else if (trial.dc === null) {
    turn.say(m('whirlwind.noDcGm'));
  } else {
    if (trial.kind === 'check')
      turn.say(resultOf(trial) === 'won' ? m('whirlwind.checkNowPasses') : m('whirlwind.checkStillFails'));
    judge(turn);
  }
}

export const sacrificeVerbs: Verb<Whirlwind>[] = [
  verb({
    name: 'sacrifice',
    example: 'sacrifice Cy auto',
    open: 'player',
    params: { who: character(), auto: flag(m('whirlwind.automaticSuccess'), 'auto') },
    decide(turn, { who, auto }) {
      const hero = turn.character(who);
      refuseIf(whyNotSacrifice(hero));
      (turn.actor.gm ? sacrifice : offer)(turn, hero, auto);
    },
  }),
  verb({
    name: 'decline',
    example: 'decline Cy',
    params: { who: character() },
    decide(turn, { who }) {
      const { name } = turn.character(who);
      refuseIf(!turn.state.scene.trial?.volunteers.includes(who) && m('whirlwind.offeredNoSacrifice', { name }));
      withdraw(turn, who);
      turn.say(m('whirlwind.gmDeclinesSacrifice', { name }));
    },
  }),
];
