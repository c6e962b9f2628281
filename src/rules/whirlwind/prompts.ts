// What waits for a decision, most pressing first.

import { headed, m, namesOf, spoken, type Text } from '../../messages/text.ts';
import type { Badge, Move, Poll, Prompt } from '../core/model/display.ts';
import { present } from '../core/model/state.ts';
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
import { DYING_CHOICE, FATES, MARK_CHOICE } from './peril.ts';
import { previewSacrifice, whyNotSacrifice } from './sacrifice.ts';
import { ableHeroes, awaited, highest, passes, resultOf, survivors } from './trial.ts';

function crisisPrompt(state: WhirlwindState, hero: Hero): Prompt {
  const hint = m('whirlwind.dyingHint', { time: spoken(state.options.dyingMs) });
  const moves: Move[] = [{ ...DYING_CHOICE, verb: 'dying', hint }];
  if (!hero.sheet.marked) moves.push({ ...MARK_CHOICE, verb: 'marked', hint: m('whirlwind.markHint') });
  if (canRerollPeril(hero)) moves.push(rerollMove(hero));
  return {
    icon: 'scales',
    tone: 'deadly',
    character: hero.id,
    label: m('whirlwind.mustChooseName', { name: hero.name }),
    since: hero.sheet.crisisSince ?? 0,
    moves,
  };
}

function totalsLine(trial: Trial): Text {
  const marks = trial.dc === null ? ['', ''] : [' ✗', ' ✓'];
  return trial.checks
    .map((check) => `${check.name} ${check.total + trial.bonus}${marks[Number(passes(trial, check))]}`)
    .join(' · ');
}

function trialBadge(trial: Trial): Badge {
  const at = (what: Text): Text => (trial.dc === null ? what : m('whirlwind.atDc', { what, dc: trial.dc }));
  const detail = totalsLine(trial);
  if (trial.gathering) return { icon: 'swords', tone: 'gold', label: at(m('whirlwind.challenge')), detail };
  if (trial.kind === 'check') return { icon: 'cross', tone: 'hurt', label: at(m('whirlwind.checkFailed')), detail };
  if (resultOf(trial) === 'split') return { icon: 'scales', tone: 'gold', label: at(m('whirlwind.evenSplit')), detail };
  return { icon: 'swords', tone: 'deadly', label: at(m('whirlwind.challengeLostLabel')), detail };
}

function rerolls(state: WhirlwindState, gm: boolean): Move[] {
  return state.party.flatMap((hero) =>
    checkRerollMoves(state, hero, gm ? m('whirlwind.rerolls', { name: hero.name }) : m('whirlwind.reroll')),
  );
}

function gatheringPrompt(state: WhirlwindState, trial: Trial, gm: boolean): Prompt {
  const waiting = awaited(state, trial);
  const judge: Move[] =
    trial.checks.length > 0 ? [{ verb: 'judge', label: m('whirlwind.judgeNow'), icon: 'scales' }] : [];
  const together =
    waiting.length > 1 ? [{ ...partyChecksMove(state, waiting), label: m('whirlwind.throwTheRest') }] : [];
  const checks = waiting.map((hero) =>
    checkMove(state, hero, gm ? m('whirlwind.checksName', { name: hero.name }) : m('whirlwind.makeYourCheck')),
  );
  return {
    ...trialBadge(trial),
    lines: waiting.length > 0 ? [m('whirlwind.waitingFor', { names: namesOf(waiting) })] : [],
    moves: [...together, ...judge, { verb: 'safe', label: m('whirlwind.callItOff') }, ...checks, ...rerolls(state, gm)],
  };
}

function sacrificeMoves(trial: Trial, hero: Hero, gm: boolean): Move[] {
  const hint = previewSacrifice(trial);
  const move = { verb: 'sacrifice', args: { who: hero.id }, icon: 'dagger', tone: 'gold', hint } as const;
  const offered = trial.volunteers.includes(hero.id);
  const warning = m('whirlwind.diesNoCoinName', { name: hero.name, hint });
  if (!gm)
    return offered
      ? []
      : [{ ...move, label: m('whirlwind.offerASacrifice'), warning: m('whirlwind.ifGmAgrees', { warning }) }];
  const confirm: Move = {
    ...move,
    inputs: ['auto'],
    warning,
    label: offered
      ? m('whirlwind.acceptSacrifice', { name: hero.name })
      : m('whirlwind.sacrifice', { name: hero.name }),
  };
  return offered
    ? [confirm, { verb: 'decline', args: { who: hero.id }, label: m('whirlwind.declineOffer', { name: hero.name }) }]
    : [confirm];
}

function failurePrompt(state: WhirlwindState, trial: Trial, gm: boolean): Prompt {
  const top = highest(state, trial);
  const rollOff = top.length > 1 && !state.options.tiesAllSpared;
  const facing = survivors(state, trial.checks).filter((hero) => (rollOff || !top.includes(hero)) && !whyNotRoll(hero));
  const owing = state.options.playersRoll ? facing.filter(({ asked }) => asked) : [];
  const lines = [
    ...(owing.length > 0 ? [m('whirlwind.thisWaitsRoll', { names: namesOf(owing) })] : []),
    ...(top.length > 0
      ? [
          rollOff
            ? m('whirlwind.rollOffOne', { names: namesOf(top) })
            : m('whirlwind.sparedNames', { names: namesOf(top) }),
        ]
      : []),
    ...facing.map((hero) => headed(hero.name, odds(hero, false))),
  ];
  const go: Move[] =
    trial.volunteers.length + owing.length > 0
      ? []
      : [{ verb: 'go', label: m('whirlwind.sendToPeril'), icon: 'die', tone: 'deadly' }];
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
      { verb: 'safe', label: m('whirlwind.letItGo'), icon: 'check' },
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
            label: m('whirlwind.nextChallenge'),
            hint: m('whirlwind.gatherChecksDc', { dc: danger.dc }),
            icon: 'swords',
            ...lapseWarning(state),
          },
        ]
      : [];
  return [
    {
      icon: 'swords',
      tone: 'plain',
      label: m('whirlwind.dangerGoes'),
      detail: able.length > 0 ? m('whirlwind.canStillAct', { names: namesOf(able) }) : m('whirlwind.nobodyCanAct'),
      moves: [
        ...again,
        ...(totals ? [{ ...totals, ...(again.length === 0 && { label: m('whirlwind.nextChallenge') }) }] : []),
        { verb: 'dangerOver', label: m('whirlwind.itIsOver') },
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
  const choices = Object.entries(FATES).map(([word, fate]) => ({ ...fate, word }));
  return party
    .filter((hero) => inCrisis(hero) && !hero.sheet.marked)
    .sort((a, b) => (a.sheet.crisisSince ?? 0) - (b.sheet.crisisSince ?? 0))
    .map(({ id, name }) => ({ id: `crisis ${id}`, kind: 'advice', character: id, name, choices }));
}
