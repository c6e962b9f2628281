// Damage and healing, for any number of characters and foes at once.

import { headed, m, namesOf, quoted, stopped, type Text } from '../../../messages/text.ts';
import { parseAmount } from '../dice/notation.ts';
import { rollNotation } from '../dice/rolling.ts';
import { LIMITS } from '../model/limits.ts';
import { offChat, optional, type Param, type Target } from '../model/params.ts';
import { refuse, refuseIf } from '../model/refusal.ts';
import { type RuleSet, type Turn, type Verb, verbsFor } from '../model/rule-set.ts';
import { type Creature, isFoe, present, type RuleTypes } from '../model/state.ts';
import type { Library } from '../model/table.ts';
import { nameKey } from '../model/text.ts';
import { keywordsOf } from '../model/vocabulary.ts';
import { DAMAGE_TYPES } from '../views/damage.ts';
import { healFoe, strikeFoe } from './foes.ts';
import { creatureOf } from './rollers.ts';
import { titled } from './table-rolls.ts';

const verb = verbsFor<RuleTypes>();

/** By the start of a title, or else by a word of one. */
export function tablesFor(damage: string, titles: Library['titles']): Library['titles'] {
  const begun = damage ? titled({ titles }, damage) : [];
  return begun.length > 0
    ? begun
    : titles.filter(
        ({ title }) =>
          damage &&
          nameKey(title)
            .match(/\p{L}+/gu)
            ?.includes(damage),
      );
}

/** A word that means nothing is refused, as it may be a mistyped "crit". */
function damageTypeOf(typed: string, titles: Library['titles']): string {
  const word = nameKey(typed)
    .replace(/\b(for|of|points?|hp|damage|dmg)\b/g, '')
    .trim();
  const [type, another] = DAMAGE_TYPES.filter((one) => word.length > 2 && one.startsWith(word));
  if (type && !another) return type;
  if (word === '' || tablesFor(word, titles).length > 0) return word;
  return refuse('bad_argument', m('hitPoints.noTypeDamage', { typed: quoted(typed) }));
}

interface Given {
  who: Target[] | 'all';
  /** From a form, in place of `who`. */
  several: Target[] | 'all' | undefined;
  amount: string | undefined;
}

function pointsOf(turn: Turn, typed: string, title: Text): number {
  const notation = parseAmount(typed);
  const { dice, total, working } = rollNotation(notation, (sides, fate) => turn.roll(sides, title, fate));
  if (dice.length > 0) {
    const detail = headed(notation.text, working);
    turn.showRoll(title, [
      { name: turn.actor.name, dice, verdict: { icon: 'die', tone: 'plain', label: String(total), detail } },
    ]);
    turn.say(
      stopped(dice.length > 1 || working !== String(total) ? `${notation.text}: ${working} = ${total}` : detail),
    );
  }
  return Math.max(0, Math.min(LIMITS.count, total));
}

/** Each amount is rolled once. A target with none takes the next that is given, or else the last. */
function apply(
  turn: Turn,
  { who, several, amount }: Given,
  title: Text,
  affect: (creature: Creature, points: number) => void,
): Creature[] {
  if (several && !turn.actor.gm) refuse('not_allowed', m('core.onlyGmForOthers'));
  const named = several ?? who;
  const everyone = present(turn.state).filter((one) => turn.rules.hitPoints?.canBeHit(one));
  const targets: Target[] = named === 'all' ? everyone.map(({ id }) => ({ who: id })) : named;
  refuseIf(targets.length === 0 && m('hitPoints.nobodyHasThem'));
  if (amount && targets.at(-1)?.amount) refuse('bad_argument', m('hitPoints.twoAmounts'));
  const sourceOf = (i: number): Pick<Target, 'amount'> | undefined =>
    targets.slice(i).find((one) => one.amount) ?? (amount ? shared : targets.findLast((one) => one.amount));
  const shared = { amount };
  const creatures = targets.map((target) => creatureOf(turn, target.who));
  const rolled = new Map<unknown, number>();
  for (const source of new Set(targets.map((_, i) => sourceOf(i)))) {
    const sharing = creatures.filter((_, i) => sourceOf(i) === source);
    turn.about(sharing, () => source?.amount && rolled.set(source, pointsOf(turn, source.amount, title)));
  }
  for (const [i, creature] of creatures.entries()) {
    const whole = rolled.get(sourceOf(i));
    const points = Math.floor((whole ?? 0) / (targets[i]?.half ? 2 : 1));
    turn.about([creature], () => {
      if (whole === undefined || points > 0) affect(creature, points);
      else turn.say(m('hitPoints.comesToNothing', { name: creature.name }));
    });
  }
  return creatures.filter((one) => !(isFoe(one) && one.hidden));
}

/** With no hit points in the rule set, these are for foes alone. */
export function damageVerbs({ hitPoints }: RuleSet): Verb[] {
  const { flags = {} } = hitPoints ?? {};
  const apart = [...DAMAGE_TYPES, 'half', ...Object.values(flags).flatMap(keywordsOf)];
  const targets = (label: Text): Param<Given['who']> => ({
    kind: 'targets',
    label,
    apart,
    foes: hitPoints ? 'too' : 'only',
  });
  const paramsFor = (label: Text, others: Text) => ({
    who: targets(m('core.who')),
    amount: optional<string>({ kind: 'points', label }),
    several: offChat(optional(targets(others))),
  });
  const players = hitPoints && ({ open: 'player', openWith: 'playersHp' } as const);
  const damage = verb({
    name: 'damage',
    words: ['hit', 'damage'],
    example: hitPoints ? ('crit' in flags ? 'hit Ana 14 crit' : 'hit Ana 7') : 'hit Goblin 7',
    ...players,
    params: {
      ...paramsFor(m('hitPoints.damage'), m('hitPoints.whoTakesIt')),
      ...(flags as object),
      type: optional<string>({ kind: 'text', label: m('hitPoints.typeOfDamage'), max: 80, phrase: true }),
    },
    decide(turn, { who, several, amount, type: typed = '', ...blow }) {
      const type = damageTypeOf(typed, turn.library.titles);
      const seen = apply(turn, { who, several, amount }, m('hitPoints.damage'), (one, points) =>
        isFoe(one)
          ? strikeFoe(turn, one, points, type)
          : hitPoints?.strike(turn, turn.character(one.id), points, type, blow),
      );
      if (seen.length > 0) turn.label = m('hitPoints.theHitOn', { name: namesOf(seen) });
    },
  });
  const healing = verb({
    name: 'healing',
    words: ['heal'],
    example: hitPoints ? 'heal Ana 7' : 'heal Goblin 7',
    ...players,
    params: paramsFor(m('hitPoints.healing'), m('hitPoints.whoIsHealed')),
    decide(turn, given) {
      const seen = apply(turn, given, m('hitPoints.healing'), (one, points) =>
        isFoe(one) ? healFoe(turn, one, points) : hitPoints?.heal(turn, turn.character(one.id), points),
      );
      if (seen.length > 0 && turn.events.every(({ type }) => type !== 'mended'))
        turn.label = m('hitPoints.healingName', { name: namesOf(seen) });
    },
  });
  // Their other names in the API.
  const others = hitPoints
    ? [
        { ...damage, name: 'hit', words: [] },
        { ...healing, name: 'heal', words: [] },
      ]
    : [];
  return [damage, healing, ...others];
}
