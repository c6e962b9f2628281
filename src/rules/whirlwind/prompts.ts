// What waits for a decision, most pressing first.

import type { Badge, Move, Poll, Prompt } from '../core/model/display.ts';
import { present } from '../core/model/state.ts';
import { namesOf, spoken } from '../core/model/words.ts';
import { dyingPrompts } from '../mechanics/dying.ts';
import { canRerollPeril, type Hero, inCrisis, type Trial, type WhirlwindState, whyNotRoll } from './model.ts';
import {
  challengeMoves,
  checkMove,
  checkRerollMoves,
  lapseWarning,
  odds,
  partyChecksMove,
  rerollMove,
} from './moves.ts';
import { DYING_CHOICE, MARK_CHOICE } from './peril.ts';
import { previewSacrifice, whyNotSacrifice } from './sacrifice.ts';
import { ableHeroes, awaited, highest, passes, resultOf, survivors } from './trial.ts';

function crisisPrompt(state: WhirlwindState, hero: Hero): Prompt {
  const args = { who: hero.id };
  const moves: Move[] = [
    {
      verb: 'dying',
      args,
      label: 'Dying',
      icon: 'pulse',
      tone: 'deadly',
      hint: `${spoken(state.options.dyingMs)} for help to come, or a coin decides`,
    },
  ];
  if (!hero.sheet.marked) {
    moves.push({
      verb: 'marked',
      args,
      label: 'Marked',
      icon: 'raven',
      tone: 'gold',
      hint: 'Fight on, but never refresh or gain AP again',
    });
  }
  if (canRerollPeril(hero)) moves.push(rerollMove(hero));
  return {
    icon: 'scales',
    tone: 'deadly',
    character: hero.id,
    label: `${hero.name} must choose`,
    since: hero.sheet.crisisSince ?? 0,
    moves,
  };
}

function totalsLine(trial: Trial): string {
  const marks = trial.dc === null ? ['', ''] : [' ✗', ' ✓'];
  return trial.checks
    .map((check) => `${check.name} ${check.total + trial.bonus}${marks[Number(passes(trial, check))]}`)
    .join(' · ');
}

function trialBadge(trial: Trial): Badge {
  const at = trial.dc === null ? '' : ` at DC ${trial.dc}`;
  const detail = totalsLine(trial);
  if (trial.gathering) return { icon: 'swords', tone: 'gold', label: `Challenge${at}`, detail };
  if (trial.kind === 'check') return { icon: 'cross', tone: 'hurt', label: `Check failed${at}`, detail };
  if (resultOf(trial) === 'split') return { icon: 'scales', tone: 'gold', label: `Even split${at}`, detail };
  return { icon: 'swords', tone: 'deadly', label: `Challenge lost${at}`, detail };
}

function rerolls(state: WhirlwindState, gm: boolean): Move[] {
  return state.party.flatMap((hero) => checkRerollMoves(state, hero, gm ? `${hero.name} rerolls` : 'Reroll'));
}

function gatheringPrompt(state: WhirlwindState, trial: Trial, gm: boolean): Prompt {
  const waiting = awaited(state, trial);
  const judge: Move[] = trial.checks.length > 0 ? [{ verb: 'judge', label: 'Judge now', icon: 'scales' }] : [];
  const together = waiting.length > 1 ? [{ ...partyChecksMove(state, waiting), label: 'Throw the rest' }] : [];
  const checks = waiting.map((hero) => checkMove(state, hero, gm ? `${hero.name} checks` : 'Make your check'));
  return {
    ...trialBadge(trial),
    lines: waiting.length > 0 ? [`Waiting for ${namesOf(waiting)}.`] : [],
    moves: [...together, ...judge, { verb: 'safe', label: 'Call it off' }, ...checks, ...rerolls(state, gm)],
  };
}

function sacrificeMoves(trial: Trial, hero: Hero, gm: boolean): Move[] {
  const hint = previewSacrifice(trial);
  const move = { verb: 'sacrifice', args: { who: hero.id }, icon: 'dagger', tone: 'gold', hint } as const;
  const offered = trial.volunteers.includes(hero.id);
  const warning = `${hero.name} dies, with no coin. ${hint}`;
  if (!gm) return offered ? [] : [{ ...move, label: 'Offer a sacrifice', warning: `If the GM agrees, ${warning}` }];
  const confirm: Move = {
    ...move,
    inputs: ['auto'],
    warning,
    label: offered ? `Accept ${hero.name}’s sacrifice` : `Sacrifice ${hero.name}`,
  };
  return offered
    ? [confirm, { verb: 'decline', args: { who: hero.id }, label: `Decline ${hero.name}’s offer` }]
    : [confirm];
}

function failurePrompt(state: WhirlwindState, trial: Trial, gm: boolean): Prompt {
  const top = highest(state, trial);
  const rollOff = top.length > 1 && !state.options.tiesAllSpared;
  const facing = survivors(state, trial.checks).filter((hero) => (rollOff || !top.includes(hero)) && !whyNotRoll(hero));
  const owing = state.options.playersRoll ? facing.filter(({ asked }) => asked) : [];
  const lines = [
    ...(owing.length > 0 ? [`This waits for a roll by ${namesOf(owing)}.`] : []),
    ...(top.length > 0 ? [rollOff ? `${namesOf(top)} roll off, and one is spared.` : `Spared: ${namesOf(top)}.`] : []),
    ...facing.map((hero) => `${hero.name}: ${odds(hero, false)}`),
  ];
  const go: Move[] =
    trial.volunteers.length + owing.length > 0
      ? []
      : [{ verb: 'go', label: 'Send to peril', icon: 'die', tone: 'deadly' }];
  const martyrs = state.party.filter(
    (hero) => (!hero.away || trial.volunteers.includes(hero.id)) && !whyNotSacrifice(hero),
  );
  const sacrifices = (offered: boolean): Move[] =>
    martyrs
      .filter(({ id }) => trial.volunteers.includes(id) === offered)
      .flatMap((hero) => sacrificeMoves(trial, hero, gm));
  return {
    ...trialBadge(trial),
    lines,
    moves: [
      ...go,
      { verb: 'safe', label: 'Let it go', icon: 'check' },
      ...sacrifices(true),
      ...rerolls(state, gm),
      ...sacrifices(false),
    ],
  };
}

/** W19. */
function dangerPrompts(state: WhirlwindState): Prompt[] {
  const { danger } = state.scene;
  if (!danger || present(state).some(({ asked }) => asked)) return [];
  const able = ableHeroes(state);
  const [totals] = challengeMoves(state, danger.dc);
  const again: Move[] =
    totals && danger.dc !== null
      ? [
          {
            verb: 'challenge',
            args: { dc: danger.dc },
            label: 'Next challenge',
            hint: `Gather checks at DC ${danger.dc}`,
            icon: 'swords',
            ...lapseWarning(state),
          },
        ]
      : [];
  return [
    {
      icon: 'swords',
      tone: 'plain',
      label: 'The danger goes on',
      detail: able.length > 0 ? `${namesOf(able)} can still act.` : 'Nobody can act.',
      moves: [
        ...again,
        ...(totals ? [{ ...totals, ...(again.length === 0 && { label: 'Next challenge' }) }] : []),
        { verb: 'dangerOver', label: 'It is over' },
      ],
    },
  ];
}

export function prompts(state: WhirlwindState, gm: boolean): Prompt[] {
  const { trial } = state.scene;
  return [
    ...state.party.filter(inCrisis).map((hero) => crisisPrompt(state, hero)),
    ...(trial ? [(trial.gathering ? gatheringPrompt : failurePrompt)(state, trial, gm)] : []),
    ...dyingPrompts(state),
    ...dangerPrompts(state),
  ];
}

export function notices({ scene: { trial } }: WhirlwindState): Badge[] {
  return trial ? [trialBadge(trial)] : [];
}

/** The marked have no such choice to be advised on. */
export function crisisPolls({ party }: WhirlwindState): Poll[] {
  const choices = [
    { ...DYING_CHOICE, word: 'dying' },
    { ...MARK_CHOICE, word: 'marked' },
  ];
  return party
    .filter((hero) => inCrisis(hero) && !hero.sheet.marked)
    .sort((a, b) => (a.sheet.crisisSince ?? 0) - (b.sheet.crisisSince ?? 0))
    .map(({ id, name }) => ({ id: `crisis ${id}`, kind: 'advice', character: id, name, choices }));
}
