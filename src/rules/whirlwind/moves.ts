// The buttons on a character's card and on the table.

import { gameWord, joined, m, namesOf, type Text } from '../../messages/text.ts';
import type { Move } from '../core/model/display.ts';
import { idsOf, present } from '../core/model/state.ts';
import { forParty } from '../core/views/buttons.ts';
import { noteMove } from '../core/views/injuries.ts';
import { dyingMoves } from '../mechanics/dying.ts';
import {
  canRerollPeril,
  type Hero,
  inCrisis,
  ownInjuries,
  type WhirlwindState,
  whyNotAct,
  whyNotRoll,
} from './model.ts';
import { deadlyOutcomes } from './peril.ts';
import { whyNotRefresh } from './recovery.ts';
import { whyNotSacrifice } from './sacrifice.ts';
import { ableHeroes, awaited, rerollableCheck, whyNoNewTrial } from './trial.ts';

export function odds(hero: Hero, reroll: boolean): Text {
  return m('whirlwind.crisisOdds', { count: deadlyOutcomes(hero, reroll).length });
}

export function rerollMove(hero: Hero): Move {
  return {
    verb: 'reroll',
    label: m('whirlwind.reroll'),
    icon: 'reroll',
    hint: m('whirlwind.rerollCost', { odds: odds(hero, true) }),
  };
}

export function checkRerollMoves(state: WhirlwindState, hero: Hero, label: Text): Move[] {
  const check = hero.sheet.ap > 0 && !hero.sheet.offer ? rerollableCheck(state, hero) : undefined;
  if (!check?.kept) return [];
  return [
    {
      verb: 'reroll',
      args: { who: hero.id },
      label,
      icon: 'reroll',
      hint: m('whirlwind.checkRerollCost', { face: Math.min(...check.kept) }),
    },
  ];
}

/** W5: starting a challenge ends every offer of a reroll. */
export function lapseWarning(state: WhirlwindState): Pick<Move, 'warning'> {
  const losing = state.party.filter(canRerollPeril);
  const falling = losing.filter((hero) => hero.sheet.marked && inCrisis(hero));
  const fall = falling.length > 0 ? m('whirlwind.wouldBeDying', { names: namesOf(falling) }) : '';
  return losing.length > 0
    ? { warning: joined([m('whirlwind.newChallengeEnds', { names: namesOf(losing) }), fall]) }
    : {};
}

export function checkMove(state: WhirlwindState, hero: Hero, label: Text): Move {
  const inputs = ['attribute', 'bonus', 'advantage', ...(whyNoNewTrial(state) ? [] : ['dc'])];
  return { verb: 'check', args: { who: hero.id }, inputs, label, icon: 'die' };
}

export function partyChecksMove(state: WhirlwindState, heroes: Hero[]): Move {
  const among = idsOf(heroes);
  const inputs = ['who', 'attribute', 'bonus', 'advantage', ...(whyNoNewTrial(state) ? [] : ['dc'])];
  return {
    verb: 'checks',
    args: { who: among },
    inputs,
    among,
    label: m('whirlwind.partyChecks'),
    icon: 'die',
    main: true,
  };
}

export function moves(hero: Hero, state: WhirlwindState, gm: boolean): Move[] {
  const { name, sheet } = hero;
  const { trial } = state.scene;
  const list: Move[] = [];
  if (hero.status === 'dead') return list;
  if (!whyNotRoll(hero)) {
    list.push({
      verb: 'peril',
      label: m('whirlwind.peril'),
      icon: 'die',
      tone: 'deadly',
      hint: odds(hero, false),
      main: true,
    });
  }
  if (canRerollPeril(hero) && !inCrisis(hero)) list.push({ ...rerollMove(hero), main: true });
  if (!whyNotAct(hero) && (!trial?.gathering || awaited(state, trial).includes(hero)))
    list.push(checkMove(state, hero, m('whirlwind.checkLabel')));
  list.push(...dyingMoves(hero));
  for (const injury of ownInjuries(hero)) {
    const { kind } = injury;
    list.push({ verb: 'heal', args: { kind }, label: m('whirlwind.heal', { kind: gameWord(kind) }), icon: 'heal' });
    list.push(noteMove(injury, m('whirlwind.noteOn', { kind: gameWord(kind) })));
  }
  if (!whyNotRefresh(hero)) list.push({ verb: 'refresh', label: m('whirlwind.refresh'), icon: 'sun' });
  if (!sheet.marked && sheet.ap < sheet.maxAp)
    list.push({ verb: 'grant', label: m('whirlwind.grant1Ap'), icon: 'star' });
  if (gm && !trial && !whyNotSacrifice(hero)) {
    const warning = m('whirlwind.diesNoCoin', { name });
    list.push({
      verb: 'sacrifice',
      inputs: ['auto'],
      label: m('whirlwind.recordASacrifice'),
      icon: 'dagger',
      tone: 'gold',
      warning,
    });
  }
  return list;
}

export function challengeMoves(state: WhirlwindState, dc: number | null): Move[] {
  const among = idsOf(ableHeroes(state));
  if (among.length === 0 || whyNoNewTrial(state)) return [];
  const shared = {
    verb: 'challenge',
    args: dc === null ? {} : { dc },
    icon: 'swords',
    ...lapseWarning(state),
  } as const;
  return [
    {
      ...shared,
      inputs: ['dc', 'totals'],
      among,
      label: m('whirlwind.challenge'),
      hint: m('whirlwind.enterTotals'),
      main: true,
    },
    { ...shared, inputs: ['dc'], required: ['dc'], label: m('whirlwind.gatherChecks'), hint: m('whirlwind.oneTime') },
  ];
}

export function tableMoves(state: WhirlwindState): Move[] {
  const rollers = present(state).filter((hero) => !whyNotRoll(hero));
  const list = challengeMoves(state, null);
  if (list.length > 0)
    list.push({
      ...partyChecksMove(state, ableHeroes(state)),
      hint: m('whirlwind.allOneThrow'),
      ...lapseWarning(state),
    });
  const group: Move = { verb: 'peril', label: m('whirlwind.groupPeril'), icon: 'die', hint: m('whirlwind.chooseWho') };
  list.push(...forParty(rollers, { ...group, main: true }));
  if (present(state).some((hero) => !whyNotRefresh(hero))) {
    const warning = m('whirlwind.clearsInjuriesFills');
    list.push({ verb: 'refresh', label: m('whirlwind.refreshTheParty'), icon: 'sun', warning });
  }
  return list;
}
