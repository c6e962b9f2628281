// W14 to W16 and W19: from a challenge to the peril that follows it.

import { aside, gameWord, headed, m, namesOf, stopped, type Text } from '../../messages/text.ts';
import type { Badge, Throw } from '../core/model/display.ts';
import { after, number, optional, type Param, totals } from '../core/model/params.ts';
import { refuse, refuseIf } from '../core/model/refusal.ts';
import type { Verb } from '../core/model/rule-set.ts';
import { callFor } from '../core/verbs/rollers.ts';
import {
  type Check,
  canRerollPeril,
  type Hero,
  type Trial,
  verb,
  type Whirlwind,
  type WhirlwindTurn,
  whyNotAct,
  whyNotRoll,
} from './model.ts';
import { lapseOffer, rollPeril } from './peril.ts';
import { ableHeroes, awaited, changeTrial, highest, passCount, resultOf, survivors, whyNoNewTrial } from './trial.ts';

export const dcParam: Param<number | undefined> = {
  ...after('dc', optional(number(m('whirlwind.dc'), 1, 99))),
  about: m('whirlwind.totalCheckReach'),
};

/** Says how the open trial stands, and closes it if it is won. */
export function judge(turn: WhirlwindTurn): void {
  const { trial } = turn.state.scene;
  if (!trial) return;
  if (trial.gathering) changeTrial(turn, { gathering: false });
  const result = resultOf(trial);
  if (result === 'won') turn.changeScene({ trial: null });
  if (trial.kind === 'check') return;
  const tally =
    trial.dc === null
      ? m('whirlwind.judgedByGm')
      : m('whirlwind.reachDc', { passCount: passCount(trial), count: trial.checks.length, dc: trial.dc });
  const verdicts: Record<typeof result, [Badge, Text]> = {
    won: [{ icon: 'check', label: m('whirlwind.isWon'), tone: 'good' }, m('whirlwind.challengeWon')],
    split: [{ icon: 'scales', label: m('whirlwind.hangsBalance'), tone: 'gold' }, m('whirlwind.evenSplitGm')],
    lost: [{ icon: 'swords', label: m('whirlwind.isLost'), tone: 'deadly' }, m('whirlwind.challengeLost')],
  };
  const [verdict, sentence] = verdicts[result];
  turn.showBanner('news', { name: m('whirlwind.theChallenge') }, { ...verdict, detail: tally });
  turn.say(stopped(trial.dc === null ? sentence : headed(sentence, tally)));
  if (result !== 'won') turn.say(m('whirlwind.gmSend'));
}

export function judgeOnceAllAreIn(turn: WhirlwindTurn): void {
  const { trial } = turn.state.scene;
  if (trial?.gathering && trial.checks.length > 0 && awaited(turn.state, trial).length === 0) judge(turn);
}

/** With no checks yet, it gathers them. */
export function openChallenge(turn: WhirlwindTurn, dc: number | null, checks: Check[]): void {
  const gathering = checks.length === 0;
  const losing = turn.state.party.filter(canRerollPeril);
  for (const hero of turn.state.party) lapseOffer(turn, hero);
  turn.changeScene({ trial: { kind: 'challenge', gathering, dc, checks, bonus: 0, volunteers: [] }, danger: null });
  if (gathering) turn.say(m('whirlwind.challengeDc', { dc: dc ?? 0, names: namesOf(ableHeroes(turn.state)) }));
  else judge(turn);
  if (losing.length > 0) turn.say(m('whirlwind.rerollLapsed', { names: namesOf(losing) }));
}

function rollOff(turn: WhirlwindTurn, tied: Hero[]): Hero[] {
  if (tied.length < 2) return tied;
  const rolls = tied.map((hero) => ({ hero, face: turn.roll(6, aside(hero.name, m('whirlwind.rollOff'))) }));
  const best = Math.max(...rolls.map(({ face }) => face));
  const leaders = rolls.filter(({ face }) => face === best).map(({ hero }) => hero);
  const lead: Badge =
    leaders.length > 1
      ? { icon: 'scales', label: m('whirlwind.tied'), tone: 'gold' }
      : { icon: 'check', label: m('whirlwind.spared'), tone: 'good' };
  const throws = rolls.map(
    ({ hero, face }): Throw => ({
      name: hero.name,
      dice: [{ sides: 6, face }],
      verdict: face === best ? lead : { icon: 'swords', label: m('whirlwind.facesPeril'), tone: 'hurt' },
    }),
  );
  turn.showRoll(m('whirlwind.rollOffLabel'), throws, undefined, 'roll-off');
  turn.say(m('whirlwind.rollOffFaces', { faces: rolls.map(({ hero, face }) => `${hero.name} ${face}`).join(', ') }));
  return rollOff(turn, leaders);
}

function openTrial(turn: WhirlwindTurn): Trial {
  return turn.state.scene.trial ?? refuse('not_now', m('whirlwind.noFailedCheck'));
}

export const challengeVerbs: Verb<Whirlwind>[] = [
  verb({
    name: 'challenge',
    example: 'challenge dc 9 Ana 14 Bo 9',
    params: { dc: dcParam, totals: optional(totals(m('whirlwind.totals'))) },
    decide(turn, { dc = null, totals }) {
      refuseIf(whyNoNewTrial(turn.state));
      if (dc === null && !totals) refuse('bad_argument', m('whirlwind.challengeNeedsDc'));
      refuseIf(!totals && ableHeroes(turn.state).length === 0 && m('whirlwind.nobodyPartyAct'));
      const checks = (totals ?? []).map(({ who, total }): Check => {
        const hero = turn.character(who);
        refuseIf(whyNotAct(hero));
        return { who, name: hero.name, total, kept: null };
      });
      turn.label = m('whirlwind.theChallenge');
      openChallenge(turn, dc, checks);
    },
  }),
  verb({
    name: 'judge',
    params: {},
    decide(turn) {
      const { trial } = turn.state.scene;
      refuseIf(!trial?.gathering && m('whirlwind.noChallengeGathering'));
      refuseIf(trial?.checks.length === 0 && m('whirlwind.nobodyCheckedYet'));
      turn.label = m('whirlwind.judgingTheChallenge');
      judge(turn);
    },
  }),
  verb({
    name: 'go',
    params: {},
    decide(turn) {
      const { state } = turn;
      const trial = openTrial(turn);
      refuseIf(trial.gathering && whyNoNewTrial(state));
      const volunteers = namesOf(trial.volunteers.map((who) => turn.character(who)));
      refuseIf(trial.volunteers.length > 0 && m('whirlwind.sacrificeOfferFrom', { volunteers }));
      const tied = highest(state, trial);
      const spared = state.options.tiesAllSpared ? tied : rollOff(turn, tied);
      const facing = survivors(state, trial.checks).filter((hero) => !spared.includes(hero));
      const unable = facing.filter(whyNotRoll);
      const rollers = facing.filter((hero) => !unable.includes(hero));
      turn.changeScene({ trial: null });
      if (trial.kind === 'challenge') turn.changeScene({ danger: { dc: trial.dc } });
      if (spared.length > 0) turn.say(m('whirlwind.areSpared', { names: namesOf(spared), many: spared.length > 1 }));
      if (unable.length > 0) turn.say(m('whirlwind.passedOverCannot', { names: namesOf(unable) }));
      turn.label = m('whirlwind.sendingPeril');
      if (rollers.length === 0) turn.say(m('whirlwind.nobodyLeftFace'));
      else if (state.options.playersRoll) callFor(turn, rollers);
      else rollPeril(turn, rollers);
    },
  }),
  verb({
    name: 'safe',
    params: {},
    decide(turn) {
      const { kind } = openTrial(turn);
      turn.changeScene({ trial: null });
      turn.say(m('whirlwind.letGoNobody', { kind: gameWord(kind) }));
    },
  }),
  verb({
    name: 'dangerOver',
    words: [],
    params: {},
    decide(turn) {
      refuseIf(!turn.state.scene.danger && m('whirlwind.noDangerGoing'));
      turn.changeScene({ danger: null });
      turn.say(m('whirlwind.dangerOver'));
    },
  }),
];
