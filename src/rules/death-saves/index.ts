import { DYING } from '../core/buttons.ts';
import type { Meter, Move, Prompt } from '../core/display.ts';
import { HOUR } from '../core/limits.ts';
import { flag, number } from '../core/params.ts';
import { refuseIf } from '../core/refusal.ts';
import { field, type RuleSet } from '../core/rule-set.ts';
import { capitalized, counted } from '../core/words.ts';
import { CALL_WORDS, callPolls, wake } from '../mechanics/dying.ts';
import { apply, type DeathSaves, type Hero, NEEDED, whyNotRoll } from './model.ts';
import { fall, OUTCOMES, saveVerbs, throwSave } from './saves.ts';

function saveMove({ id, sheet }: Hero): Move {
  const odds = ['55% to succeed', '55% · a 1 kills', '55% · a failure kills'][sheet.failures];
  return { verb: 'save', args: { who: [id] }, label: 'Death save', icon: 'die', tone: 'deadly', hint: odds };
}

function downMoves({ id: who }: Hero): Move[] {
  return [
    { verb: 'heal', args: { who }, label: 'Heal', icon: 'heart', tone: 'good' },
    { verb: 'hit', args: { who }, inputs: ['crit'], label: 'Takes damage', icon: 'wound' },
  ];
}

function dyingPrompt(hero: Hero, playersSave: boolean): Prompt {
  const { id: who, name, sheet, asked } = hero;
  const call: Move = asked
    ? { verb: 'withdraw', args: { who }, label: 'No roll after all' }
    : { verb: 'ask', args: { who }, label: 'Let the player roll' };
  return {
    icon: 'pulse',
    tone: 'deadly',
    character: who,
    label: `${name} is dying`,
    detail: `${counted(sheet.successes, 'success', 'successes')}, ${counted(sheet.failures, 'failure')}.${asked ? ' The roll is their player’s.' : ''}`,
    moves: [
      saveMove(hero),
      { verb: 'stabilize', args: { who }, label: 'Stabilize', icon: 'heal' },
      ...downMoves(hero),
      ...(playersSave ? [] : [call]),
    ],
  };
}

export const deathSaves: RuleSet<DeathSaves> = {
  id: 'death-saves',
  name: 'Fifth edition death saves',
  blurb: 'A d20 at 0 hit points: three successes to live, three failures to die.',
  options: { playersSave: { param: flag('Players make each death save without being asked'), initial: false } },
  verbs: saveVerbs,
  newSheet: () => ({ successes: 0, failures: 0 }),
  newScene: () => null,
  apply,
  fall: (turn, hero) => fall(turn, hero, 'Three saves to live, three to die'),
  timeUp: wake,
  afterwards(turn) {
    for (const { id: who, status, asked } of turn.table.party)
      if (turn.table.options.playersSave && status === 'dying' && !asked)
        turn.emit({ type: 'asked', who, asked: true });
  },
  tidyCorrection({ status, sheet }) {
    if (status === 'dying') sheet.failures = Math.min(sheet.failures, NEEDED - 1);
  },
  countdownFor: (_table, status) => (status === 'resting' ? HOUR : null),
  whyNotRoll,
  rollForFun: (_table, roll) => throwSave(roll(20)),
  stakes: () => ({ title: 'Death save', outcomes: OUTCOMES }),
  fields: ({ sheet }) =>
    (['successes', 'failures'] as const).map((key) =>
      field<DeathSaves, number>(
        key,
        number(capitalized(key), 0, NEEDED - 1),
        Math.min(sheet[key], NEEDED - 1),
        (draft, count) => {
          refuseIf(draft.status !== 'dying' && `Only the dying have ${key}. Make ${draft.name} dying too.`);
          draft.sheet[key] = count;
        },
      ),
    ),
  card({ status, sheet }) {
    const meters: Meter[] = [
      { icon: 'check', label: 'Saves', tone: 'good', value: sheet.successes, max: NEEDED },
      { icon: 'cross', label: 'Fails', tone: 'deadly', value: sheet.failures, max: NEEDED },
    ];
    return {
      ...(status === 'resting' && { state: { icon: 'moon', label: 'Stable', tone: 'plain' } }),
      ...(status === 'active' && { caption: 'Standing' }),
      badges: [],
      meters: status === 'dying' ? meters : [],
      facts: { ...sheet },
    };
  },
  prompts: ({ party, options }) =>
    party.filter(({ status }) => status === 'dying').map((hero) => dyingPrompt(hero, options.playersSave)),
  moves(hero) {
    if (hero.status === 'active')
      return [{ verb: 'down', args: { who: hero.id }, label: 'Drops to 0', icon: 'pulse', tone: 'deadly', main: true }];
    if (hero.status === 'resting') return downMoves(hero).map((move) => ({ ...move, main: true }));
    return hero.status === 'dying' ? [saveMove(hero)] : [];
  },
  tableMoves: () => [],
  polls: callPolls,
  pollWords: CALL_WORDS,
  taleOf: ({ type }) => (type === 'tallied' ? { kind: 'save' } : undefined),
  buttons: [
    { id: 'save', label: 'Death save', verb: 'save', whoever: DYING, listed: true },
    { id: 'hit', label: 'Takes damage', verb: 'hit', whoever: DYING },
    { id: 'stabilize', label: 'Stabilize', verb: 'stabilize', whoever: DYING },
    { id: 'heal', label: 'Heal', verb: 'heal', whoever: DYING },
  ],
};
