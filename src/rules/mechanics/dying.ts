// W6 to W9: the dying clock, the coin and the rest, for every rule set that uses them.

import type { DeckButton } from '../core/model/command.ts';
import { DYING } from '../core/model/command.ts';
import type { Move, Prompt } from '../core/model/display.ts';
import { HOUR, MINUTE } from '../core/model/limits.ts';
import { character, duration, flag } from '../core/model/params.ts';
import { refuse, refuseIf } from '../core/model/refusal.ts';
import type { Dying, Turn } from '../core/model/rule-set.ts';
import { type RuleSet, type Verb, verbsFor } from '../core/model/rule-set.ts';
import { type Character, type CharacterId, type GameState, type RuleTypes, remainingMs } from '../core/model/state.ts';
import { spoken } from '../core/model/words.ts';
import { kill } from '../core/verbs/party.ts';

export interface DyingOptions {
  dyingMs: number;
  restMs: number;
  coinWaits: boolean;
}

type DyingTypes = RuleTypes & { options: DyingOptions };

export const dyingOptions: RuleSet<DyingTypes>['options'] = {
  dyingMs: { param: duration('Time to die'), initial: 10 * MINUTE, word: 'dying' },
  restMs: { param: duration('Time to rest'), initial: HOUR, word: 'rest' },
  coinWaits: { param: flag('At 0:00 the coin waits for the GM'), initial: false },
};

export const dyingButtons: DeckButton[] = [
  { id: 'stabilize', label: 'Stabilize', verb: 'stabilize', whoever: DYING },
  { id: 'minute', label: 'Add a minute', verb: 'extend', args: { length: MINUTE }, whoever: DYING },
  { id: 'flip', label: 'Flip the coin', verb: 'flip', whoever: DYING },
];

/** What surviving the coin costs in one rule set. */
export interface Survival<K extends DyingTypes> {
  stakes(character: Character<K>): string;
  survive?(turn: Turn<K>, character: Character<K>): void;
}

function lengthOf({ options }: GameState<DyingTypes>, status: 'dying' | 'resting'): number {
  return status === 'dying' ? options.dyingMs : options.restMs;
}

function startCountdown<K extends DyingTypes>(turn: Turn<K>, who: CharacterId, status: 'dying' | 'resting'): string {
  const lengthMs = lengthOf(turn.state, status);
  turn.emit({ type: 'became', who, status, countdown: { deadline: turn.now + lengthMs, lengthMs } });
  return spoken(lengthMs);
}

export function startDying<K extends DyingTypes>(turn: Turn<K>, character: Character<K>): void {
  const time = startCountdown(turn, character.id, 'dying');
  turn.announce(
    'dying',
    character,
    { icon: 'pulse', label: 'Is dying', tone: 'deadly', detail: `${time} to save them` },
    `${character.name} is dying, with ${time} until the coin.`,
  );
}

export function wake<K extends RuleTypes>(turn: Turn<K>, { id, name }: Character<K>): void {
  turn.emit({ type: 'became', who: id, status: 'active', countdown: null });
  turn.say(`${name} has rested and is active again.`);
}

function flipCoin<K extends DyingTypes>(turn: Turn<K>, character: Character<K>, survival: Survival<K>): void {
  const { id, name } = character;
  const face = turn.flip(name);
  turn.label = `${name}’s coin`;
  turn.risks.push({ who: id, odds: 0.5, badly: face === 'tails' });
  turn.show({ kind: 'coin', character: id, name, face, stakes: { heads: survival.stakes(character), tails: 'Dies' } });
  if (face === 'tails') {
    kill(turn, character, 'The coin came up tails', `The coin shows tails: ${name} is dead.`);
    return;
  }
  const sentence = `The coin shows heads: ${name} lives, and rests for ${startCountdown(turn, id, 'resting')}.`;
  turn.say(sentence);
  turn.highlights.push({ motif: 'stabilized', character: id, name, text: sentence });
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
      { icon: 'hourglass', label: 'Is out of time', tone: 'deadly', detail: 'The coin waits for the GM' },
      `${name} is out of time, and the coin waits for the GM.`,
    );
  } else {
    flipCoin(turn, character, survival);
  }
}

function coinVerbs<K extends DyingTypes>(survival: Survival<K>): Verb<K>[] {
  const verb = verbsFor<K>();
  const who = character();
  const dying = (turn: Turn<K>, id: CharacterId): Character<K> => {
    const found = turn.living(id);
    refuseIf(found.status !== 'dying' && `${found.name} is not dying. Use status to see how they are.`);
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
        const time = startCountdown(turn, saved.id, 'resting');
        turn.label = `Stabilizing ${saved.name}`;
        turn.announce(
          'stabilized',
          saved,
          { icon: 'heal', label: 'Is stabilized', tone: 'good', detail: `Resting for ${time}` },
          `${saved.name} is stabilized, and rests for ${time}.`,
        );
      },
    }),
    verb({
      name: 'flip',
      example: 'flip Ana',
      params: { who },
      decide: (turn, args) => flipCoin(turn, dying(turn, args.who), survival),
    }),
    verb({
      name: 'rested',
      example: 'rested Ana',
      params: { who },
      decide(turn, args) {
        const sleeper = turn.living(args.who);
        refuseIf(sleeper.status !== 'resting' && `${sleeper.name} is not resting. Use status to see how they are.`);
        wake(turn, sleeper);
      },
    }),
    verb({
      name: 'extend',
      example: 'extend Ana 1m',
      params: { who, length: duration('Time to add') },
      decide(turn, { who, length }) {
        const helped = turn.living(who);
        if (!helped.countdown)
          refuse('not_now', `${helped.name} has no clock to add to. Only the dying and the resting do.`);
        const left = (remainingMs(helped, turn.now) ?? 0) + length;
        const lengthMs = Math.max(left, helped.countdown.lengthMs);
        turn.emit({ type: 'countdownSet', who, countdown: { deadline: turn.now + left, lengthMs } });
        turn.say(`Added ${spoken(length)} to ${helped.name}’s clock.`);
      },
    }),
  ];
}

export function dyingPrompts(state: GameState): Prompt[] {
  return state.party
    .filter(({ status }) => status === 'dying')
    .map(({ id: who, name, countdown }) => ({
      icon: 'pulse',
      tone: 'deadly',
      character: who,
      label: `${name} is dying`,
      detail: countdown?.deadline === null ? 'Time is up. The coin waits for the GM.' : 'At 0:00 a coin decides.',
      moves: [
        { verb: 'stabilize', args: { who }, label: 'Stabilize', icon: 'heal', tone: 'good' },
        { verb: 'extend', args: { who, length: MINUTE }, label: '+1 minute', icon: 'hourglass' },
        {
          verb: 'flip',
          args: { who },
          label: 'Flip the coin',
          icon: 'skull',
          tone: 'deadly',
          warning: `On tails, ${name} dies.`,
        },
      ],
    }));
}

export function dyingMoves({ id: who, status, countdown }: Character): Move[] {
  const moves: Move[] = [];
  if (status === 'resting') moves.push({ verb: 'rested', args: { who }, label: 'End the rest', icon: 'sun' });
  if (countdown)
    moves.push({
      verb: 'extend',
      args: { who, length: MINUTE },
      inputs: ['length'],
      label: 'Add time',
      icon: 'hourglass',
    });
  return moves;
}

/** The dying clock and the coin, with the verbs that work them. By default, surviving costs nothing. */
export function coin<K extends DyingTypes>(
  survival: Survival<K> = { stakes: () => 'Lives' },
): Dying<K> & { verbs: Verb<K>[] } {
  return {
    verbs: coinVerbs(survival),
    fall: startDying,
    timeUp: (turn, character) => timeUp(turn, character, survival),
    lengthOf,
    calls: [
      { word: 'heads', also: 'lives', icon: 'crown', label: 'Heads', tone: 'gold' },
      { word: 'tails', also: 'dies', icon: 'skull', label: 'Tails', tone: 'deadly' },
    ],
  };
}
