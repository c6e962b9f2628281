// W14 to W16 and W19: from a challenge to the peril that follows it.
import type { Badge, Throw } from '../core/model/display.ts';
import { after, number, optional, type Param, totals } from '../core/model/params.ts';
import { refuse, refuseIf } from '../core/model/refusal.ts';
import type { Verb } from '../core/model/rule-set.ts';
import { namesOf } from '../core/model/words.ts';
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
import { ableHeroes, awaited, highest, passCount, resultOf, survivors, whyNoNewTrial } from './trial.ts';

export const dcParam: Param<number | undefined> = {
  ...after('dc', optional(number('DC', 1, 99))),
  about: 'The total that a check must reach',
};

/** Says how the open trial stands, and closes it if it is won. */
export function judge(turn: WhirlwindTurn): void {
  const { trial } = turn.state.scene;
  if (!trial) return;
  if (trial.gathering) turn.emit({ type: 'gatheringEnded' });
  const result = resultOf(trial);
  if (result === 'won') turn.emit({ type: 'trialClosed' });
  if (trial.kind === 'check') return;
  const tally =
    trial.dc === null ? 'Judged by the GM' : `${passCount(trial)} of ${trial.checks.length} reach DC ${trial.dc}`;
  const verdicts: Record<typeof result, [Badge, string]> = {
    won: [{ icon: 'check', label: 'Is won', tone: 'good' }, 'The challenge is won'],
    split: [{ icon: 'scales', label: 'Hangs in the balance', tone: 'gold' }, 'An even split, so it is the GM’s call'],
    lost: [{ icon: 'swords', label: 'Is lost', tone: 'deadly' }, 'The challenge is lost'],
  };
  const [verdict, sentence] = verdicts[result];
  turn.show({ kind: 'banner', motif: 'news', name: 'The challenge', verdict: { ...verdict, detail: tally } });
  turn.say(
    `${sentence}${trial.dc === null ? '' : `: ${tally}`}.${result === 'won' ? '' : ' GM: send it to peril (go), or let it go (safe)?'}`,
  );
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
  turn.emit({ type: 'trialOpened', trial: { kind: 'challenge', gathering, dc, checks, bonus: 0, volunteers: [] } });
  if (gathering) turn.say(`A challenge at DC ${dc}. Waiting for checks from ${namesOf(ableHeroes(turn.state))}.`);
  else judge(turn);
  if (losing.length > 0) turn.say(`The reroll has lapsed for ${namesOf(losing)}.`);
}

function rollOff(turn: WhirlwindTurn, tied: Hero[]): Hero[] {
  if (tied.length < 2) return tied;
  const rolls = tied.map((hero) => ({ hero, face: turn.roll(6, `${hero.name} (roll-off)`) }));
  const best = Math.max(...rolls.map(({ face }) => face));
  const leaders = rolls.filter(({ face }) => face === best).map(({ hero }) => hero);
  const lead: Badge =
    leaders.length > 1
      ? { icon: 'scales', label: 'Tied', tone: 'gold' }
      : { icon: 'check', label: 'Spared', tone: 'good' };
  const throws = rolls.map(
    ({ hero, face }): Throw => ({
      name: hero.name,
      dice: [{ sides: 6, face }],
      verdict: face === best ? lead : { icon: 'swords', label: 'Faces peril', tone: 'hurt' },
    }),
  );
  turn.show({ kind: 'roll', motif: 'roll-off', title: 'Roll-off', throws });
  turn.say(`Roll-off: ${rolls.map(({ hero, face }) => `${hero.name} ${face}`).join(', ')}.`);
  return rollOff(turn, leaders);
}

function openTrial(turn: WhirlwindTurn): Trial {
  return (
    turn.state.scene.trial ??
    refuse('not_now', 'No failed check or challenge is open. Enter one first, or name who faces peril.')
  );
}

export const challengeVerbs: Verb<Whirlwind>[] = [
  verb({
    name: 'challenge',
    example: 'challenge dc 9 Ana 14 Bo 9',
    params: { dc: dcParam, totals: optional(totals('Totals')) },
    decide(turn, { dc = null, totals }) {
      refuseIf(whyNoNewTrial(turn.state));
      if (dc === null && !totals)
        refuse('bad_argument', 'A challenge needs a DC, or totals. Use a line such as: challenge dc 9 Ana 14 Bo 9.');
      refuseIf(
        !totals && ableHeroes(turn.state).length === 0 && 'Nobody in the party can act now. Use status to see why.',
      );
      const checks = (totals ?? []).map(({ who, total }): Check => {
        const hero = turn.character(who);
        refuseIf(whyNotAct(hero));
        return { who, name: hero.name, total, kept: null };
      });
      turn.label = 'The challenge';
      openChallenge(turn, dc, checks);
    },
  }),
  verb({
    name: 'judge',
    example: 'judge',
    params: {},
    decide(turn) {
      const { trial } = turn.state.scene;
      refuseIf(!trial?.gathering && 'No challenge is gathering checks. Use challenge dc 9 to start one.');
      refuseIf(trial?.checks.length === 0 && 'Nobody has checked yet. Wait for a check. Use safe to call it off.');
      turn.label = 'Judging the challenge';
      judge(turn);
    },
  }),
  verb({
    name: 'go',
    example: 'go',
    params: {},
    decide(turn) {
      const { state } = turn;
      const trial = openTrial(turn);
      refuseIf(trial.gathering && whyNoNewTrial(state));
      const volunteers = namesOf(trial.volunteers.map((who) => turn.character(who)));
      refuseIf(
        volunteers !== '' &&
          `A sacrifice is on offer from ${volunteers}. Answer it first. Use sacrifice to confirm it, or decline.`,
      );
      const tied = highest(state, trial);
      const spared = state.options.tiesAllSpared ? tied : rollOff(turn, tied);
      const facing = survivors(state, trial.checks).filter((hero) => !spared.includes(hero));
      const unable = facing.filter(whyNotRoll);
      const rollers = facing.filter((hero) => !unable.includes(hero));
      turn.emit({ type: 'trialClosed' });
      if (trial.kind === 'challenge') turn.emit({ type: 'dangerSet', danger: { dc: trial.dc } });
      if (spared.length > 0) turn.say(`${namesOf(spared)} ${spared.length > 1 ? 'are' : 'is'} spared.`);
      if (unable.length > 0) turn.say(`Passed over, as they cannot roll: ${namesOf(unable)}.`);
      turn.label = 'Sending it to peril';
      if (rollers.length === 0) turn.say('Nobody is left to face peril.');
      else if (state.options.playersRoll) callFor(turn, rollers);
      else rollPeril(turn, rollers);
    },
  }),
  verb({
    name: 'safe',
    example: 'safe',
    params: {},
    decide(turn) {
      const { kind } = openTrial(turn);
      turn.emit({ type: 'trialClosed' });
      turn.say(`The ${kind} is let go, and nobody faces peril.`);
    },
  }),
  verb({
    name: 'dangerOver',
    words: [],
    example: '',
    params: {},
    decide(turn) {
      refuseIf(!turn.state.scene.danger && 'No danger is going on. Start a challenge when there is one.');
      turn.emit({ type: 'dangerSet', danger: null });
      turn.say('The danger is over.');
    },
  }),
];
