// What is added to a roll: whole numbers and plain dice, each with its sign. They are kept plain so that odds are exact.
import { m, quoted } from '../../../messages/text.ts';
import { sum } from '../model/dice.ts';
import { refuse } from '../model/refusal.ts';
import { fold } from '../model/text.ts';

export interface Bonus {
  flat: number;
  /** Each die's sides, in the order thrown: below 0 for one that is taken away. */
  dice: number[];
}

const MOST_DICE = 6;
const MOST_SIDES = 20;
const MOST_FLAT = 99;

export function parseBonus(typed: string): Bonus {
  const text = fold(typed)
    .replace(/\.$/, '')
    .replace(/ ?([+-]) ?/g, '$1')
    .replace(/^none$/, '')
    .replace(/^[\dd]/, '+$&');
  const terms = [...text.matchAll(/([+-])(?:(\d*)d(\d+)|(\d+))/gy)];
  if (terms.map(([term]) => term).join('') !== text)
    refuse('bad_argument', m('dice.cannotReadBonus', { typed: quoted(typed) }));
  const bonus: Bonus = { flat: 0, dice: [] };
  for (const [, sign, count, sides, number] of terms) {
    const signed = Number(`${sign}${sides ?? number}`);
    const many = Number(count || 1);
    if (number) bonus.flat += signed;
    else if (many >= 1 && many + bonus.dice.length <= MOST_DICE && Number(sides) >= 2 && Number(sides) <= MOST_SIDES)
      bonus.dice.push(...Array<number>(many).fill(signed));
    else refuse('over_limit', m('dice.bonusUpDice', { most: MOST_DICE, sides: MOST_SIDES }));
  }
  return Math.abs(bonus.flat) <= MOST_FLAT ? bonus : refuse('over_limit', m('dice.limitBonus', { most: MOST_FLAT }));
}

export function textOfBonus({ flat, dice }: Bonus): string {
  const terms = dice.map((sides) => `${sides < 0 ? '-' : '+'}1d${Math.abs(sides)}`);
  return terms.join('') + (flat > 0 ? `+${flat}` : flat || '');
}

export function together(...bonuses: Bonus[]): Bonus {
  return { flat: sum(bonuses.map(({ flat }) => flat)), dice: bonuses.flatMap(({ dice }) => dice) };
}

/** The chance that it comes to `least` or more: exactly 0 or 1 where its dice cannot matter. */
export function chanceOf({ flat, dice }: Bonus, least: number): number {
  let ways = new Map([[flat, 1]]);
  for (const sides of dice) {
    const next = new Map<number, number>();
    for (const [total, count] of ways) {
      for (let face = 1; face <= Math.abs(sides); face++) {
        const reached = total + face * Math.sign(sides);
        next.set(reached, (next.get(reached) ?? 0) + count);
      }
    }
    ways = next;
  }
  return sum([...ways].map(([total, count]) => (total >= least ? count : 0))) / sum([...ways.values()]);
}
