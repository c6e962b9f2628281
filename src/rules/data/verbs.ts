// The commands of a game that is data.

import { chatWord, gameWord, headed, listed, m, namesOf, sentences, stopped, type Text } from '../../messages/text.ts';
import { isSame } from '../core/model/game.ts';
import { LIMITS } from '../core/model/limits.ts';
import {
  amount,
  character,
  characters,
  choice,
  flag,
  number,
  optional,
  type Param,
  sparingNames,
} from '../core/model/params.ts';
import { refuse, refuseIf } from '../core/model/refusal.ts';
import { type SheetNumbers, type Turn, type Verb, verbsFor } from '../core/model/rule-set.ts';
import { idsOf, present, whyDead } from '../core/model/state.ts';
import { checkNumber } from '../core/model/values.ts';
import { answerCall, rollersOf, showRespite } from '../core/verbs/rollers.ts';
import { extendVerb } from '../mechanics/dying.ts';
import {
  checkSet,
  downVerb,
  HP_KEYS,
  HP_NUMBERS,
  MOST_HP,
  soak,
  type Wounding,
  wound,
  writeHitPoints,
} from '../mechanics/hit-points.ts';
import { whyNotSet } from './card.ts';
import type { CounterRule, MoveRule } from './definition.ts';
import { clamp } from './expressions.ts';
import type { DataGame, DataTypes, Hero, Locals, Subject, Table } from './game.ts';
import { Play, playing } from './play.ts';
import { given } from './sheet.ts';

const verb = verbsFor<DataTypes>();

export function whyNotRoll(game: DataGame, hero: Hero, { options }: Table): Text | null {
  const { name } = hero;
  const choices = game.choicesOf({ hero, options });
  if (game.owedBy({ hero, options })) return null;
  const list = listed(
    choices.map(({ label }) => gameWord(label)),
    'or',
  );
  if (choices.length > 0)
    return m('games.mustChoose', { name, list, words: listed(idsOf(choices).map(chatWord), 'or') });
  return whyDead(hero) ?? m('games.owesNoRoll', { name });
}

/** Everyone's dice are thrown together, and then each one's fate follows. */
function rollOwed(game: DataGame, turn: Turn<DataTypes>, heroes: Hero[]): void {
  const rolls = heroes.flatMap((hero) => {
    const move = game.owedBy({ hero, options: turn.state.options });
    if (!move) return [];
    answerCall(turn, hero);
    if (hero.countdown?.deadline === null) turn.become(hero, hero.status);
    const play = new Play(game, turn, hero);
    return { move, play, throwing: move.dice?.length ? play.throw(move) : undefined };
  });
  for (const { label } of new Set(rolls.map(({ move }) => move))) {
    for (const secret of [false, true]) {
      const alike = rolls.flatMap(({ move, throwing }) =>
        move.label === label && throwing?.secret === secret ? throwing : [],
      );
      const outcomes = alike.every((one) => isSame(one.outcomes, alike[0]?.outcomes)) ? alike[0]?.outcomes : undefined;
      turn.showRoll(
        gameWord(label),
        alike.map(({ thrown }) => thrown),
        outcomes,
        secret ? 'secret' : 'roll',
      );
    }
  }
  for (const { move, play, throwing } of rolls) {
    if (throwing) throwing.follow();
    else play.run(move);
    play.finish();
  }
  turn.label = m('core.theRollFor', { names: namesOf(heroes) });
}

export function mostFor(game: DataGame, { amount }: MoveRule, subject: Subject): number {
  return clamp(game.value(amount?.max ?? 1, subject), 1, LIMITS.count);
}

function commandVerb(game: DataGame, move: MoveRule): Verb<DataTypes> {
  const { id, by, amount: asked } = move;
  const [label, about] = [gameWord(move.label), gameWord(move.about ?? '')];
  return verb({
    name: id,
    words: [...new Set([id.replaceAll('_', ''), id.replaceAll('_', ' ')])],
    example: [id.replaceAll('_', ''), ...(by === 'party' ? [] : ['Ana']), ...(asked ? ['2'] : [])].join(' '),
    ...(by === 'player' && { open: 'player' }),
    params: {
      who: (by === 'party' ? optional(characters()) : character()) as Param<string | string[] | undefined>,
      ...(asked && { amount: amount(gameWord(asked.label), LIMITS.count, 1) }),
    } as { who: Param<string | string[] | undefined>; amount: Param<number> },
    decide(turn, { who, amount = 0 }) {
      const { options } = turn.state;
      const named = (!who || who === 'all' ? idsOf(present(turn.state)) : [who].flat()).map((one) => turn.living(one));
      const heroes = named.filter((hero) => game.holds(move.when, { hero, options }));
      refuseIf(named.length === 0 && m('chat.nobodyPartyYet'));
      refuseIf(
        heroes.length === 0 && stopped(sentences([m('games.notOpen', { label, names: namesOf(named) }), about])),
      );
      turn.label = headed(namesOf(heroes), label);
      if (!move.dice?.length) turn.say(stopped(turn.label));
      if (by === 'party') showRespite(turn, heroes, { icon: move.icon ?? 'moon', tone: 'good', label });
      for (const hero of heroes) {
        if (asked) checkNumber(gameWord(asked.label), amount, 1, mostFor(game, move, { hero, options }));
        playing(game, turn, hero, (play) => play.run(move, new Map(asked && [['amount', amount]])));
      }
    },
  });
}

export function woundingOf(game: DataGame): Wounding<DataTypes> {
  const { flags = [], loss } = game.definition.hit ?? {};
  const struck = (turn: Turn<DataTypes>, hero: Hero, blow: Record<string, unknown>): void =>
    playing(game, turn, hero, (play) => play.runAll('hit', localsOf(blow)));
  const localsOf = (blow: Record<string, unknown>): Locals =>
    new Map(Object.entries(blow).map(([name, value]) => [name, Number(value)]));
  return {
    flags: Object.fromEntries(
      flags.map(({ id, label }) => [
        id,
        sparingNames(flag(gameWord(label), id, ...(id === 'crit' ? ['critical'] : []))),
      ]),
    ),
    maximumOf: ({ maxHp }) => maxHp,
    drop(turn, hero, lost) {
      turn.say(m('games.dropsToZero', { name: hero.name }));
      struck(turn, hero, { damage: lost, lost, dropped: true });
    },
    healed: (turn, hero) => playing(game, turn, hero, (play) => play.become({ do: 'status', status: 'active' })),
    strike(turn, hero, amount, type, blow) {
      const { hp, maxHp } = hero.sheet;
      const up = hero.status === 'active';
      const damage = up ? amount : amount || 1;
      const taken = clamp(
        game.value(loss ?? damage, { hero, options: turn.state.options }, localsOf({ ...blow, damage })),
        0,
        MOST_HP,
      );
      if (!up) turn.say(m('hitPoints.isHit', { name: hero.name }));
      const left = up ? wound(turn, hero, maxHp, { amount, type, loss: taken }) : -soak(turn, hero, taken);
      struck(turn, hero, {
        ...blow,
        damage,
        lost: hp - hero.sheet.hp,
        excess: Math.max(0, -left),
        dropped: hp > 0 && left <= 0,
      });
    },
  };
}

/** For the GM's `set`, and for `counter`. */
export function setCounter(
  game: DataGame,
  turn: Turn<DataTypes>,
  hero: Hero,
  id: string,
  value: number,
  max?: number,
): void {
  const counter = game.counter(id) as CounterRule;
  refuseIf(whyNotSet(counter, hero));
  playing(game, turn, hero, (play) => {
    // One that the game works out must go on being worked out.
    const { options } = turn.state;
    if (max !== undefined && (counter.full || max !== game.maximumOf(counter, { hero, options })))
      play.set(`max${id}`, max);
    play.set(id, value);
    play.mention(id);
  });
}

/** What counts only while they are dying comes first, as it may end that and so move the others. */
export function followSheet(
  game: DataGame,
  turn: Turn<DataTypes>,
  hero: Hero,
  { counters, ...numbers }: SheetNumbers,
): void {
  writeHitPoints(turn, hero, numbers, woundingOf(game));
  for (const counter of game.definition.counters.toSorted((a, b) => Number(!a.whileDying) - Number(!b.whileDying))) {
    const { id, show } = counter;
    const value = counters[id] ?? hero.sheet.counts[id] ?? 0;
    const open = show !== 'never' && hero.status !== 'dead' && !whyNotSet(counter, hero);
    if (open && value !== hero.sheet.counts[id]) setCounter(game, turn, hero, id, value);
  }
}

function setVerb(game: DataGame, wounding: Wounding<DataTypes>): Verb<DataTypes> {
  const ids = idsOf(game.definition.counters.filter(({ show }) => show !== 'never'));
  const words = [...Object.keys(HP_KEYS), ...ids, ...ids.map((id) => `max${id}`)];
  return verb({
    name: 'set',
    example: 'set Ana maxhp 20',
    open: 'player',
    openWith: 'playersHp',
    params: {
      who: character(),
      field: sparingNames(choice(m('core.whatToSet'), words)),
      value: number(m('deathSaves.theNumber'), -LIMITS.count, LIMITS.count),
    },
    decide(turn, { who, field, value }) {
      const hero = turn.living(who);
      const counter = game.counter(field);
      const key = HP_KEYS[field as keyof typeof HP_KEYS];
      checkNumber(
        gameWord(counter?.label) ?? HP_NUMBERS[key].label,
        value,
        field === counter?.id ? (counter.min ?? 0) : 0,
        LIMITS.count,
      );
      if (!counter) {
        checkSet(hero, hero.sheet.maxHp, key, value);
        return writeHitPoints(turn, hero, { [key]: value }, wounding);
      }
      if (!turn.actor.gm) refuse('not_allowed', m('counters.onlyGm'));
      const { id } = counter;
      const now = game.value(id, { hero, options: turn.state.options });
      if (field === id) setCounter(game, turn, hero, id, value, given(counter, hero.sheet, value)[`max${id}`]);
      else setCounter(game, turn, hero, id, Math.min(value || now, now), value);
    },
  });
}

export function verbsOf(game: DataGame): Verb<DataTypes>[] {
  const wounding = woundingOf(game);
  return [
    verb({
      name: 'owed',
      words: [''],
      example: 'Ana',
      open: 'called',
      params: { who: characters() },
      decide: (turn, { who }) => rollOwed(game, turn, rollersOf(turn, who)),
    }),
    verb({
      name: 'stabilize',
      words: ['stabilize', 'stabilise'],
      example: 'stabilize Ana',
      params: { who: character() },
      decide(turn, { who }) {
        const hero = turn.living(who);
        refuseIf(hero.status !== 'dying' && m('coin.notDying', { name: hero.name }));
        turn.label = m('coin.stabilizing', { name: hero.name });
        playing(game, turn, hero, (play) => play.become({ do: 'status', status: 'resting' }));
      },
    }),
    setVerb(game, wounding),
    downVerb(wounding),
    extendVerb(),
    ...game.movesOn('command').map((move) => commandVerb(game, move)),
  ];
}
