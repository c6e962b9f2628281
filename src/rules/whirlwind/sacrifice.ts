// W17 and W18.
import { character, flag } from '../core/model/params.ts';
import { refuse, refuseIf } from '../core/model/refusal.ts';
import type { Verb } from '../core/model/rule-set.ts';
import { findCharacter } from '../core/model/state.ts';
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
import { openFailure, passCount, resultOf, survivors } from './trial.ts';

export function whyNotSacrifice(hero: Hero): string | null {
  return (
    whyNotAct(hero) ??
    (hero.sheet.marked ? null : `${hero.name} is not marked. Only the marked can sacrifice themselves.`)
  );
}

/** What +10 would do, for the GM and the player to see beforehand. */
export function previewSacrifice(trial: Trial): string {
  const raised = { ...trial, bonus: trial.bonus + SACRIFICE_BONUS };
  if (trial.dc === null) return '+10 to every total. With no DC, the GM judges what that does.';
  const detail =
    trial.kind === 'check'
      ? `${(trial.checks[0]?.total ?? 0) + raised.bonus} against DC ${trial.dc}`
      : `${passCount(raised)} of ${trial.checks.length} would pass`;
  const verdict = { won: '+10 is enough', split: '+10 makes it an even split', lost: '+10 is not enough' }[
    resultOf(raised)
  ];
  return `${verdict}: ${detail}.`;
}

/** An offer ends when its maker can no longer carry it out, and a failure when nobody in it is left alive. */
export function tidyTrial(turn: WhirlwindTurn): void {
  const trial = openFailure(turn.state);
  if (!trial) return;
  for (const who of trial.volunteers) {
    const hero = findCharacter(turn.state, who);
    if (!hero || whyNotSacrifice(hero)) turn.emit({ type: 'volunteered', who, offered: false });
  }
  if (survivors(turn.state, trial.checks).length === 0) turn.emit({ type: 'trialClosed' });
}

function offer(turn: WhirlwindTurn, hero: Hero, auto: boolean): void {
  if (auto) refuse('not_allowed', 'Only the GM can rule an automatic success. Leave out “auto”.');
  const trial =
    openFailure(turn.state) ??
    refuse('not_now', 'No failed check or challenge is open. Offer a sacrifice when one is.');
  refuseIf(trial.volunteers.includes(hero.id) && `${hero.name}’s offer already stands. Wait for the GM to answer it.`);
  turn.emit({ type: 'volunteered', who: hero.id, offered: true });
  turn.label = `${hero.name}’s offer`;
  turn.announce(
    'news',
    hero,
    { icon: 'dagger', label: 'Offers their life', tone: 'gold', detail: 'The GM must answer' },
    `${hero.name} offers a sacrifice, for the GM to confirm or decline. ${previewSacrifice(trial)}`,
  );
}

function sacrifice(turn: WhirlwindTurn, hero: Hero, auto: boolean): void {
  const { trial } = turn.state.scene;
  refuseIf(
    !!trial?.gathering && 'The challenge is still gathering checks. Use judge first, so that the sacrifice counts.',
  );
  turn.emit({ type: 'became', who: hero.id, status: 'dead', countdown: null });
  turn.emit({ type: 'sacrificed', who: hero.id });
  const gift = auto ? 'an automatic success' : '+10 to the roll';
  turn.label = `${hero.name}’s sacrifice`;
  turn.announce(
    'sacrifice',
    hero,
    { icon: 'candle', label: 'Gives their life', tone: 'gold', detail: `A last gift: ${gift}` },
    `${hero.name} sacrifices themself for ${gift}.`,
  );
  if (!trial) return;
  if (auto) {
    turn.emit({ type: 'trialClosed' });
    turn.say(`The ${trial.kind} succeeds, and nobody faces peril.`);
  } else if (trial.dc === null) {
    turn.say('With no DC, the GM judges what that did: peril (go), or none (safe)?');
  } else {
    if (trial.kind === 'check')
      turn.say(resultOf(trial) === 'won' ? 'The check now passes.' : 'The check still fails.');
    judge(turn);
  }
}

export const sacrificeVerbs: Verb<Whirlwind>[] = [
  verb({
    name: 'sacrifice',
    example: 'sacrifice Cy auto',
    open: 'player',
    params: { who: character(), auto: flag('Automatic success', 'auto') },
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
      refuseIf(
        !turn.state.scene.trial?.volunteers.includes(who) &&
          `${name} has offered no sacrifice, so there is none to decline.`,
      );
      turn.emit({ type: 'volunteered', who, offered: false });
      turn.say(`The GM declines ${name}’s sacrifice.`);
    },
  }),
];
