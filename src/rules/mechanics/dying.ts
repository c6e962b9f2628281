// W6 to W9: the dying clock, the coin and the rest, for every rule set that uses them.

import { m, spoken, type Text } from '../../messages/text.ts';
import { type DeckButton, DYING, type ReadyBoon, WHO } from '../core/model/command.ts';
import type { Move, Prompt } from '../core/model/display.ts';
import { toggle, type ValuesOf } from '../core/model/fields.ts';
import { HOUR, MINUTE } from '../core/model/limits.ts';
import { character, duration } from '../core/model/params.ts';
import { refuse, refuseIf } from '../core/model/refusal.ts';
import { type Dying, type Turn, type Verb, verbOn, verbsFor } from '../core/model/rule-set.ts';
import { type Character, type CharacterId, type GameState, type RuleTypes, remainingMs } from '../core/model/state.ts';
import { kill } from '../core/verbs/party.ts';

export const dyingOptions = {
  dyingMs: { param: duration(m('coin.timeToDie')), initial: 10 * MINUTE, word: 'dying' },
  restMs: { param: duration(m('coin.timeToRest')), initial: HOUR, word: 'rest' },
  coinWaits: toggle(m('coin.waitsOption')),
};

export type DyingOptions = ValuesOf<typeof dyingOptions>;
type DyingTypes = RuleTypes & { options: DyingOptions };

export const dyingButtons: DeckButton[] = [
  { id: 'stabilize', label: m('coin.stabilize'), verb: 'stabilize', whoever: DYING },
  { id: 'minute', label: m('coin.addAMinute'), verb: 'extend', args: { length: MINUTE }, whoever: DYING },
  { id: 'flip', label: m('coin.flipTheCoin'), verb: 'flip', whoever: DYING },
];

export const dyingBoons: ReadyBoon[] = [
  { id: 'minute', title: m('coin.minuteBoon'), command: `extend ${WHO} 1m` },
  { id: 'potion', title: m('coin.potionBoon'), command: `stabilize ${WHO}` },
];

/** What surviving the coin costs in one rule set. */
export interface Survival<K extends DyingTypes> {
  stakes(character: Character<K>): Text;
  survive?(turn: Turn<K>, character: Character<K>): void;
}

function lengthOf({ options }: GameState<DyingTypes>, status: 'dying' | 'resting'): number {
  return status === 'dying' ? options.dyingMs : options.restMs;
}

function startCountdown<K extends DyingTypes>(
  turn: Turn<K>,
  character: Character<K>,
  status: 'dying' | 'resting',
): Text {
  const lengthMs = lengthOf(turn.state, status);
  turn.become(character, status, lengthMs);
  return spoken(lengthMs);
}

export function startDying<K extends DyingTypes>(turn: Turn<K>, character: Character<K>): void {
  const time = startCountdown(turn, character, 'dying');
  turn.announce(
    'dying',
    character,
    { icon: 'pulse', label: m('coin.isDying'), tone: 'deadly', detail: m('coin.toSaveThem', { time }) },
    m('coin.dyingUntilCoin', { name: character.name, time }),
  );
}

export function wake<K extends RuleTypes>(turn: Turn<K>, sleeper: Character<K>): void {
  turn.become(sleeper, 'active');
  turn.say(m('coin.restedActiveAgain', { name: sleeper.name }));
}

function flipCoin<K extends DyingTypes>(turn: Turn<K>, character: Character<K>, survival: Survival<K>): void {
  const { id, name } = character;
  turn.stake(character, { roll: 'coin', given: {} });
  const face = turn.flip(name);
  turn.label = m('coin.label', { name });
  turn.risks.push({ who: id, odds: 0.5, badly: face === 'tails' });
  turn.show({
    kind: 'coin',
    character: id,
    name,
    face,
    stakes: { heads: survival.stakes(character), tails: m('core.dies') },
  });
  if (face === 'tails') {
    kill(turn, character, m('coin.cameUpTails'), m('coin.coinShowsTails', { name }));
    return;
  }
  const sentence = m('coin.coinShowsHeads', { name, time: startCountdown(turn, character, 'resting') });
  turn.tell('rose', character, sentence);
  survival.survive?.(turn, character);
}

function timeUp<K extends DyingTypes>(turn: Turn<K>, character: Character<K>, survival: Survival<K>): void {
  const { id, name, status, countdown } = character;
  if (status !== 'dying') {
    wake(turn, character);
  } else if (turn.state.options.coinWaits || turn.gmThrows) {
    turn.emit({ type: 'countdownSet', who: id, countdown: { deadline: null, lengthMs: countdown?.lengthMs ?? 0 } });
    turn.announce(
      'news',
      character,
      { icon: 'hourglass', label: m('coin.outOfTime'), tone: 'deadly', detail: m('coin.coinWaitsGm') },
      m('coin.outOfTimeSaid', { name }),
    );
  } else {
    flipCoin(turn, character, survival);
  }
}

export function extendVerb<K extends RuleTypes>(): Verb<K> {
  return verbsFor<K>()({
    name: 'extend',
    example: 'extend Ana 1m',
    params: { who: character(), length: duration(m('coin.timeToAdd')) },
    decide(turn, { who, length }) {
      const helped = turn.living(who);
      if (!helped.countdown) refuse('not_now', m('coin.noClockAdd', { name: helped.name }));
      const left = (remainingMs(helped, turn.now) ?? 0) + length;
      const lengthMs = Math.max(left, helped.countdown.lengthMs);
      turn.emit({ type: 'countdownSet', who, countdown: { deadline: turn.now + left, lengthMs } });
      turn.say(m('coin.addedClock', { time: spoken(length), name: helped.name }));
    },
  });
}

function coinVerbs<K extends DyingTypes>(survival: Survival<K>): Verb<K>[] {
  const verb = verbsFor<K>();
  const who = character();
  const dying = (turn: Turn<K>, id: CharacterId): Character<K> => {
    const found = turn.living(id);
    refuseIf(found.status !== 'dying' && m('coin.notDying', { name: found.name }));
    return found;
  };
  return [
    verb({
      name: 'stabilize',
      words: ['stabilize', 'stabilise'],
      example: 'stabilize Ana',
      params: { who },
      decide(turn, args) {
        const saved = dying(turn, args.who);
        const time = startCountdown(turn, saved, 'resting');
        turn.label = m('coin.stabilizing', { name: saved.name });
        turn.announce(
          'stabilized',
          saved,
          { icon: 'heal', label: m('coin.isStabilized'), tone: 'good', detail: m('coin.restingFor', { time }) },
          m('coin.stabilizedRests', { name: saved.name, time }),
        );
      },
    }),
    verb({
      name: 'flip',
      example: 'flip Ana',
      params: { who },
      decide: (turn, args) => flipCoin(turn, dying(turn, args.who), survival),
    }),
    verbOn('rested', (turn, { id: who }) => {
      const sleeper = turn.living(who);
      refuseIf(sleeper.status !== 'resting' && m('coin.notResting', { name: sleeper.name }));
      wake(turn, sleeper);
    }),
    extendVerb(),
  ];
}

export function dyingPrompts(state: GameState): Prompt[] {
  return state.party
    .filter(({ status }) => status === 'dying')
    .map(({ id: who, name, countdown }) => ({
      icon: 'pulse',
      tone: 'deadly',
      character: who,
      label: m('coin.prompt', { name }),
      detail: countdown?.deadline === null ? m('coin.timeUp') : m('coin.decidesAtZero'),
      moves: [
        { verb: 'stabilize', label: m('coin.stabilize'), icon: 'heal', tone: 'good' },
        { verb: 'extend', args: { length: MINUTE }, label: m('coin.oneMinuteMore'), icon: 'hourglass' },
        {
          verb: 'flip',
          label: m('coin.flipTheCoin'),
          icon: 'skull',
          tone: 'deadly',
          warning: m('coin.onTailsDies', { name }),
        },
      ],
    }));
}

export function extendMoves({ countdown }: Character): Move[] {
  const more: Move = {
    verb: 'extend',
    args: { length: MINUTE },
    inputs: ['length'],
    label: m('coin.addTime'),
    icon: 'hourglass',
  };
  return countdown ? [more] : [];
}

export function dyingMoves(character: Character): Move[] {
  const wake: Move = { verb: 'rested', label: m('coin.endTheRest'), icon: 'sun' };
  return [...(character.status === 'resting' ? [wake] : []), ...extendMoves(character)];
}

/** The dying clock and the coin, with the verbs that work them. By default, surviving costs nothing. */
export function coin<K extends DyingTypes>(
  survival: Survival<K> = { stakes: () => m('core.lives') },
): Dying<K> & { verbs: Verb<K>[]; flip: Dying<K>['timeUp'] } {
  return {
    flip: (turn, character) => flipCoin(turn, character, survival),
    verbs: coinVerbs(survival),
    fall: startDying,
    timeUp: (turn, character) => timeUp(turn, character, survival),
    lengthOf,
    moments: [
      { id: 'coin', label: m('coin.coinFlipped') },
      { id: 'last-minute', label: m('coin.theirLastMinute') },
    ],
    calls: [
      { word: 'heads', also: 'lives', icon: 'crown', label: m('coin.heads'), tone: 'gold' },
      { word: 'tails', also: 'dies', icon: 'skull', label: m('coin.tails'), tone: 'deadly' },
    ],
  };
}
