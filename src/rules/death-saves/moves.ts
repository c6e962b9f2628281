// The buttons, and what waits for a decision.

import { joined, m, stopped } from '../../messages/text.ts';
import type { Move, Prompt } from '../core/model/display.ts';
import { present } from '../core/model/state.ts';
import type { Library } from '../core/model/table.ts';
import { forParty } from '../core/views/buttons.ts';
import { healthMoves, hitAndHeal, setHitPointMoves, setMove } from '../mechanics/hit-point-views.ts';
import { injuryPrompts } from './injuries.ts';
import { type Hero, isSecret, type Table, tallyOf } from './model.ts';
import { oddsOf, termsOf, workingOf } from './throws.ts';
import { EXHAUSTION } from './upkeep.ts';

function saveMoves(hero: Hero, { options }: Table, gm: boolean): Move[] {
  const odds = `${Math.min(99, Math.max(1, Math.round(100 * oddsOf(termsOf(hero.sheet, options)))))}%`;
  const failures = gm || !isSecret(hero, options) ? hero.sheet.failures : 0;
  const hint = [
    m('deathSaves.toSucceed', { odds }),
    m('deathSaves.a1Kills', { odds }),
    m('deathSaves.aFailureKills', { odds }),
  ][failures];
  return [
    { verb: 'save', label: m('deathSaves.deathSave'), icon: 'die', tone: 'deadly', hint },
    { verb: 'save', inputs: ['adv', 'dis', 'bonus'], label: m('deathSaves.saveBonus'), icon: 'star' },
  ];
}

function dyingPrompt(hero: Hero, state: Table, gm: boolean): Prompt {
  const { id: who, name, sheet, asked } = hero;
  const { hit, heal } = hitAndHeal(hero, ['crit']);
  const [save, ...withBonus] = saveMoves(hero, state, gm) as [Move, Move];
  const call: Move = asked
    ? { verb: 'withdraw', label: m('core.noRollAfter') }
    : { verb: 'ask', label: m('core.letPlayerRoll') };
  const secretly =
    sheet.hidden.length > 0 ? m('deathSaves.onlyYouKnow', { saves: sheet.hidden.map(workingOf).join(', ') }) : '';
  const tally =
    gm || !isSecret(hero, state.options) ? joined([stopped(tallyOf(sheet)), secretly]) : m('deathSaves.onlyGmKnows');
  return {
    icon: 'pulse',
    tone: 'deadly',
    character: who,
    label: m('deathSaves.dyingPrompt', { name }),
    detail: joined([tally, asked ? m('deathSaves.rollPlayer') : '']),
    moves: [
      save,
      { verb: 'stabilize', label: m('deathSaves.stabilize'), icon: 'heal' },
      heal,
      hit,
      ...(state.options.playersSave ? [] : [call]),
      ...withBonus,
    ],
  };
}

export function promptsOf(state: Table, gm: boolean, titles: Library['titles']): Prompt[] {
  return [
    ...state.party.filter(({ status }) => status === 'dying').map((hero) => dyingPrompt(hero, state, gm)),
    ...(gm ? injuryPrompts(state, titles) : []),
  ];
}

function upkeepMoves(hero: Hero): Move[] {
  const { edge, bonus, exhaustion } = hero.sheet;
  return [
    ...setHitPointMoves(hero),
    setMove('exhaustion', EXHAUSTION, exhaustion || undefined, m('deathSaves.exhaustion'), 'hourglass'),
    {
      verb: 'standing',
      args: { what: 'saves', adv: edge === 'advantage', dis: edge === 'disadvantage', bonus },
      inputs: ['adv', 'dis', 'bonus'],
      label: m('deathSaves.bonusEverySave'),
      icon: 'star',
    },
  ];
}

export function movesOf(hero: Hero, state: Table, gm: boolean): Move[] {
  const { status, sheet } = hero;
  const crit: Move = { verb: 'hit', args: { crit: true }, label: m('deathSaves.takesCriticalHit'), icon: 'wound' };
  if (status === 'dead') return [];
  return [
    ...healthMoves(hero, hitAndHeal(hero, ['crit'])),
    ...(status === 'active' && sheet.maxHp === 0 && state.options.injuryOnCrit ? [crit] : []),
    ...(status === 'dying' ? saveMoves(hero, state, gm) : []),
    ...upkeepMoves(hero),
  ];
}

/** Offered once anyone has something that it could restore. */
export function tableMovesOf(state: Table): Move[] {
  const up = present(state).filter(({ status }) => status === 'active');
  if (!up.some(({ sheet }) => sheet.maxHp + sheet.exhaustion + sheet.failures > 0)) return [];
  return forParty(up, { verb: 'longrest', label: m('deathSaves.longRest'), icon: 'moon' });
}
