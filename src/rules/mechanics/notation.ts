import { sum } from '../core/dice.ts';
import type { ShownDie } from '../core/display.ts';
import { LIMITS } from '../core/limits.ts';
import { refuse } from '../core/refusal.ts';
import { fold } from '../core/text.ts';
import { quoted } from '../core/words.ts';

interface DiceTerm {
  sign: 1 | -1;
  count: number;
  sides: number;
  keep: number;
  highest: boolean;
}

/** A sum of dice and numbers, such as `4d6kh3+2`. */
export interface Notation {
  text: string;
  terms: DiceTerm[];
  bonus: number;
}

const LARGEST_NUMBER = 1_000_000;
const TERM = /^([+-]?)(?:(\d*)d(\d+|%)(?:(kh|kl)(\d*))?|(\d+))$/;

export function parseNotation(typed: string): Notation {
  // Only spaces round a sign go: "2d6 3" must not become 2d63.
  const text = fold(typed)
    .replace(/ ?([+-]) ?/g, '$1')
    .replace(/ (?=k[hl])/g, '');
  const notation: Notation = { text, terms: [], bonus: 0 };
  for (const part of text.split(/(?=[+-])/)) {
    const match = TERM.exec(part);
    if (!match) refuse('bad_argument', `Cannot read ${quoted(typed)} as dice. Try 2d6+3, d20 or 2d20kh1.`);
    const [, minus, count, sides, keeps, keep, number] = match;
    const sign = minus === '-' ? -1 : 1;
    if (number !== undefined) {
      if (Number(number) > LARGEST_NUMBER) refuse('over_limit', 'The limit is 1,000,000 for a number in a roll.');
      notation.bonus += sign * Number(number);
      continue;
    }
    const thrown = Number(count || 1);
    notation.terms.push({
      sign,
      count: thrown,
      sides: sides === '%' ? 100 : Number(sides),
      keep: keeps ? Number(keep || 1) : thrown,
      highest: keeps !== 'kl',
    });
  }
  checkTerms(notation.terms);
  return notation;
}

function checkTerms(terms: DiceTerm[]): void {
  if (terms.length === 0) refuse('bad_argument', 'A roll needs at least one die, as in 2d6+3.');
  if (sum(terms.map(({ count }) => count)) > LIMITS.dice || terms.some(({ sides }) => sides > LIMITS.sides)) {
    refuse('over_limit', `The limit is ${LIMITS.dice} dice of up to 1,000 sides.`);
  }
  for (const { count, sides, keep } of terms) {
    if (count < 1 || sides < 1) refuse('bad_argument', 'A roll needs at least one die with at least one side.');
    if (keep < 1 || keep > count) refuse('bad_argument', `Of ${count} dice, keep between 1 and ${count}.`);
  }
}

export function rollNotation(notation: Notation, roll: (sides: number) => number): { dice: ShownDie[]; total: number } {
  const dice: ShownDie[] = [];
  let total = notation.bonus;
  for (const { sign, count, sides, keep, highest } of notation.terms) {
    const thrown: ShownDie[] = Array.from({ length: count }, () => ({ sides, face: roll(sides) }));
    const ranked = [...thrown].sort((a, b) => (highest ? b.face - a.face : a.face - b.face));
    for (const die of ranked.slice(keep)) die.dropped = true;
    total += sign * sum(ranked.slice(0, keep).map(({ face }) => face));
    dice.push(...thrown);
  }
  return { dice, total };
}

/** The lowest and highest totals. Every whole number between them can come up too. */
export function rangeOf({ terms, bonus }: Notation): { lowest: number; highest: number } {
  return {
    lowest: bonus + sum(terms.map(({ sign, keep, sides }) => (sign > 0 ? keep : -keep * sides))),
    highest: bonus + sum(terms.map(({ sign, keep, sides }) => (sign > 0 ? keep * sides : -keep))),
  };
}

/** The faces as a reply gives them: "4, 6, (1)". */
export function facesOf(dice: readonly ShownDie[]): string {
  const shown = dice.slice(0, 20).map(({ face, dropped }) => (dropped ? `(${face})` : String(face)));
  return shown.join(', ') + (dice.length > shown.length ? ', …' : '');
}
