// K4: foes. Their hit points are the GM's secret, unless they are on air in numbers.

import { gameWord, m, namesOf, stopped } from '../../../messages/text.ts';
import type { Badge } from '../model/display.ts';
import { LIMITS } from '../model/limits.ts';
import { rename } from '../model/names.ts';
import { after, amount, character, choice, flag, optional, orFoe, type Param, sparingNames } from '../model/params.ts';
import { refuse, refuseIf } from '../model/refusal.ts';
import { type Turn, type Verb, verbsFor } from '../model/rule-set.ts';
import {
  type CharacterId,
  creatureAt,
  type Foe,
  type GameState,
  idsOf,
  ON_AIR,
  type RuleTypes,
} from '../model/state.ts';
import { nameKey } from '../model/text.ts';

const verb = verbsFor<RuleTypes>();
const FOE = orFoe(character(), 'only');
const NAME: Param<string> = { kind: 'text', label: m('core.name'), max: LIMITS.name - 3, phrase: true };
const HIT_POINTS = optional(amount(m('hitPoints.hitPoints'), LIMITS.count));

function foeAt(turn: Turn, id: CharacterId): Foe {
  return creatureAt(turn.state, id) as Foe;
}

function change(turn: Turn, foe: Foe, changes: Partial<Foe>): void {
  turn.emit({ type: 'foeSet', foe: { ...foe, ...changes } });
}

function tellHitPoints(turn: Turn, { name, hp, maxHp, onAir }: Foe): void {
  const sentence = m('foes.hasLeft', { name, hp, maxHp });
  if (hp > 0 && onAir === 'numbers') turn.say(sentence);
  else if (hp > 0) turn.whisper(sentence);
}

function refuseIfDefeated({ name, defeated }: Foe): void {
  refuseIf(defeated && m('foes.alreadyDefeated', { name }));
}

export function defeat(turn: Turn, foe: Foe): void {
  refuseIfDefeated(foe);
  change(turn, foe, { hp: 0, defeated: true, conditions: [] });
  turn.about([foe], () => {
    turn.say(m('foes.isDefeated', { name: foe.name }));
    const verdict: Badge = { icon: 'swords', tone: 'gold', label: m('foes.isDefeatedLabel') };
    if (foe.onAir !== 'off') turn.showBanner('defeat', { name: foe.name }, verdict);
  });
}

/** Brings its hit points to this, as near as they can be. */
export function setFoeHitPoints(turn: Turn, foe: Foe, wanted: number, maxHp: number = foe.maxHp): void {
  const hp = Math.max(0, Math.min(maxHp, wanted));
  change(turn, foe, { hp, maxHp, defeated: foe.defeated && wanted <= 0 });
  if (maxHp > 0 && hp === 0 && !foe.defeated) defeat(turn, foe);
  else tellHitPoints(turn, foe);
}

export function strikeFoe(turn: Turn, foe: Foe, amount: number, type: string): void {
  const { name } = foe;
  refuseIfDefeated(foe);
  refuseIf(amount === 0 && m('hitPoints.sayHowMuch', { name }));
  turn.say(stopped(m('hitPoints.takesDamage', { name, amount, typed: !!type, type: gameWord(type) })));
  setFoeHitPoints(turn, foe, foe.hp - amount);
}

export function healFoe(turn: Turn, foe: Foe, amount: number): void {
  refuseIf(
    amount === 0 && !foe.defeated && m('hitPoints.sayHowMuchHeals', { name: foe.name, hasWound: false, kind: '' }),
  );
  turn.say(m('hitPoints.isHealed', { name: foe.name }));
  setFoeHitPoints(turn, foe, foe.hp + (amount || 1));
}

export function removeFoes(turn: Turn, foes: Foe[]): void {
  turn.emit({ type: 'foesRemoved', ids: idsOf(foes) });
  const seen = foes.filter(({ hidden }) => !hidden);
  turn.about(foes, () => turn.say(m('foes.cleared', { names: namesOf(seen.length > 0 ? seen : foes) })));
}

/** Those that are alike are numbered, going on from any that are there. */
function namesFor({ foes }: GameState, name: string, count: number): string[] {
  const taken = foes.map((foe) => nameKey(foe.name));
  const numbered = Array.from({ length: LIMITS.foes + 1 }, (_, i) => `${name} ${i + 1}`);
  const isFree = (one: string): boolean => !taken.includes(nameKey(one));
  if (count === 1 && isFree(name) && numbered.every(isFree)) return [name];
  return numbered
    .slice(isFree(name) ? 0 : 1)
    .filter(isFree)
    .slice(0, count);
}

export const foeVerbs: Verb[] = [
  verb({
    name: 'foe',
    words: ['foe', 'foes'],
    example: 'foe Goblin 7 x6',
    params: {
      name: NAME,
      hp: HIT_POINTS,
      count: sparingNames(after('x', optional(amount(m('foes.howMany'), LIMITS.foes, 1)))),
      hidden: sparingNames(flag(m('foes.hiddenFlag'), 'hidden')),
    },
    decide(turn, { name: typed, hp = 0, count: given, hidden }) {
      // "6 goblins".
      const [, many = 1, name = typed] = /^(\d{1,2})(?: ?x)? (.+)$/.exec(typed) ?? [];
      const count = Math.max(1, given ?? Number(many));
      if (turn.state.foes.length + count > LIMITS.foes) refuse('over_limit', m('foes.limit', { most: LIMITS.foes }));
      const foes = namesFor(turn.state, name.replace(/\.$/, ''), count).map((own) => {
        const foe: Foe = {
          id: turn.newId(),
          name: '',
          hp,
          maxHp: hp,
          defeated: false,
          hidden,
          onAir: 'off',
          counters: [],
          conditions: [],
        };
        rename(turn.rules, turn.state, foe, own);
        turn.emit({ type: 'foeSet', foe });
        return foe;
      });
      // The GM may be about to hide them, and the log is public.
      if (!hidden) turn.say(m('foes.added', { count }));
      turn.whisper(stopped(namesOf(foes)));
    },
  }),
  verb({
    name: 'conceal',
    example: 'conceal Strahd',
    params: { who: FOE },
    decide(turn, { who }) {
      const foe = foeAt(turn, who);
      change(turn, foe, { hidden: true, onAir: 'off' });
      turn.whisper(m('foes.isHidden', { name: foe.name }));
    },
  }),
  verb({
    name: 'reveal',
    example: 'reveal Strahd numbers',
    params: { who: FOE, as: sparingNames(optional(choice(m('foes.onAirAs'), ON_AIR))) },
    decide(turn, { who, as }) {
      const foe = foeAt(turn, who);
      const boss = turn.state.foes.find(({ onAir }) => onAir !== 'off');
      const onAir = as ?? (boss === foe ? foe.onAir : boss && !boss.defeated ? 'off' : 'bar');
      if (boss && boss !== foe && onAir !== 'off') change(turn, boss, { onAir: 'off' });
      change(turn, foe, { hidden: false, onAir });
      turn.say(m('foes.revealed', { name: foe.name, onAir }));
    },
  }),
  verb({
    name: 'editFoe',
    words: [],
    params: {
      who: FOE,
      name: { ...NAME, max: LIMITS.name } as Param<string>,
      hp: HIT_POINTS,
      maxHp: optional(amount(m('hitPoints.maxHitPoints'), LIMITS.count)),
    },
    decide(turn, { who, name, hp, maxHp }) {
      const foe = foeAt(turn, who);
      const renamed = { ...foe };
      rename(turn.rules, turn.state, renamed, name);
      change(turn, renamed, {});
      turn.about([foe], () => {
        turn.say(stopped(m('core.corrected', { name: foe.name })));
        // One that had none starts full.
        setFoeHitPoints(turn, foe, (foe.maxHp === 0 && !hp ? maxHp : hp) ?? foe.hp, maxHp);
      });
    },
  }),
  verb({
    name: 'clearFoes',
    words: ['clear foes'],
    example: 'clear foes',
    params: {},
    // Those that are hidden may be waiting for a later fight.
    decide(turn) {
      const done = turn.state.foes.filter(({ hidden, defeated }) => defeated || !hidden);
      refuseIf(done.length === 0 && m('foes.noneToClear'));
      removeFoes(turn, done);
    },
  }),
];
