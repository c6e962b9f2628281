// Throwing what notation.ts has read, and what it can come to.
import { sum } from '../model/dice.ts';
import type { ShownDie } from '../model/display.ts';
import { LIMITS } from '../model/limits.ts';
import { apply, countOf, type DiceTerm, type Notation, type Sign, type Term } from './notation.ts';

export type Roller = (sides: number, fate?: true) => number;

export interface Thrown {
  dice: ShownDie[];
  total: number;
  /** How the total came about, as in "20 + 7". */
  working: string;
  /** N6: the limit on dice stopped an explosion or a reroll. */
  capped: boolean;
}

export interface Span {
  from: number;
  to: number;
}

/** Past this many pairs, a sum or a product is taken to reach everything between its ends. */
const MOST_PAIRS = 5000;

/** Any later dice are thrown with this wave, so that no run of luck holds the stage for long. */
const LAST_WAVE = 4;

const BINDING: Record<Sign, number> = { '+': 0, '-': 0, '*': 1, '/': 1 };
const WRITTEN: Record<Sign, string> = { '+': '+', '-': '−', '*': '×', '/': '÷' };

export function rollNotation({ term }: Notation, roll: Roller): Thrown {
  const dice: ShownDie[] = [];
  let spare = LIMITS.dice - countOf(term);
  let capped = false;
  const oneMore = (): boolean => {
    capped ||= spare === 0;
    return spare > 0 && spare-- > 0;
  };
  const throwDice = ({ count, sides, kind, choose, explodes, reroll, successes }: DiceTerm): number => {
    const draw = (after?: ShownDie): ShownDie => {
      const die: ShownDie =
        kind === 'fate' ? { sides, face: roll(sides, true), fate: true } : { sides, face: roll(sides) };
      if (after) die.wave = Math.min(LAST_WAVE, (after.wave ?? 0) + 1);
      dice.push(die);
      return die;
    };
    if (kind === 'd66') return sum(Array.from({ length: count }, () => 10 * draw().face + draw().face));
    const pool: ShownDie[] = [];
    const causes = Array<ShownDie | undefined>(count).fill(undefined);
    for (const cause of causes) {
      let die = draw(cause);
      if (die.face === reroll && oneMore()) {
        die.dropped = true;
        die = draw(die);
      }
      pool.push(die);
      if (explodes && die.face === sides && oneMore()) causes.push(die);
    }
    const ranked = [...pool].sort((a, b) => (choose?.highest ? b.face - a.face : a.face - b.face));
    for (const die of choose ? (choose.keep ? ranked.slice(choose.count) : ranked.slice(0, choose.count)) : [])
      die.dropped = true;
    const faces = pool.filter(({ dropped }) => !dropped).map(({ face }) => face);
    if (successes) return faces.filter((face) => face >= successes[0] && face <= successes[1]).length;
    return sum(faces) - (kind === 'fate' ? 2 * faces.length : 0);
  };
  const evaluate = (one: Term, alone: boolean): { total: number; working: string } => {
    if (typeof one === 'number') return { total: one, working: String(one) };
    if (!('sign' in one)) {
      const from = dice.length;
      const total = throwDice(one);
      const faces = facesOf(dice.slice(from));
      return { total, working: alone || (dice.length === from + 1 && !one.successes) ? faces : `[${faces}]` };
    }
    const { sign } = one;
    const [left, right] = [evaluate(one.left, false), evaluate(one.right, false)];
    const grouped = (part: Term, text: string, least: number): string =>
      typeof part !== 'number' && 'sign' in part && BINDING[part.sign] < least ? `(${text})` : text;
    const first = one.left === 0 && BINDING[sign] === 0 ? '' : `${grouped(one.left, left.working, BINDING[sign])} `;
    return {
      total: apply(sign, left.total, right.total),
      working: `${first}${WRITTEN[sign]} ${grouped(one.right, right.working, BINDING[sign] + 1)}`,
    };
  };
  return { ...evaluate(term, true), dice, capped };
}

function merged(spans: Span[]): Span[] {
  const all: Span[] = [];
  for (const span of [...spans].sort((a, b) => a.from - b.from)) {
    const last = all.at(-1);
    if (last && span.from <= last.to + 1) last.to = Math.max(last.to, span.to);
    else all.push({ ...span });
  }
  return all;
}

function joined(sign: Sign, a: Span, b: Span): Span {
  const ends = [a.from, a.to].flatMap((x) => [b.from, b.to].map((y) => apply(sign, x, y)));
  return { from: Math.min(...ends), to: Math.max(...ends) };
}

function outer(spans: Span[]): Span {
  return { from: spans[0]?.from ?? 0, to: spans.at(-1)?.to ?? 0 };
}

function combined(sign: Sign, left: Span[], right: Span[]): Span[] {
  const scales = sign === '*' || sign === '/';
  const each = (spans: Span[]): Span[] =>
    spans.flatMap(({ from, to }) =>
      Array.from({ length: to - from + 1 }, (_, i) => ({ from: from + i, to: from + i })),
    );
  const size = (spans: Span[]): number => (scales ? sum(spans.map(({ from, to }) => to - from + 1)) : spans.length);
  const parts = (spans: Span[]): Span[] => {
    if (size(left) * size(right) > MOST_PAIRS) return [outer(spans)];
    return scales ? each(spans) : spans;
  };
  const others = parts(right);
  return merged(parts(left).flatMap((a) => others.map((b) => joined(sign, a, b))));
}

/** The totals that it can give, in order, leaving explosions out. */
export function totalsOf(term: Term): Span[] {
  if (typeof term === 'number') return [{ from: term, to: term }];
  if ('sign' in term) return combined(term.sign, totalsOf(term.left), totalsOf(term.right));
  const { count, sides, kind, choose, successes } = term;
  const kept = choose ? (choose.keep ? choose.count : count - choose.count) : count;
  if (kind !== 'd66')
    return [successes ? { from: 0, to: kept } : kind ? { from: -kept, to: kept } : { from: kept, to: kept * sides }];
  const d6s = [{ from: count, to: 6 * count }];
  return combined('+', combined('*', d6s, [{ from: 10, to: 10 }]), d6s);
}

export function rangeOf({ term }: Notation): { lowest: number; highest: number } {
  // By the ends alone: a product's every total is slow to list.
  const ends = (one: Term): Span =>
    typeof one !== 'number' && 'sign' in one ? joined(one.sign, ends(one.left), ends(one.right)) : outer(totalsOf(one));
  const { from, to } = ends(term);
  return { lowest: from, highest: to };
}

/** The faces as a reply gives them: "4, 6, (1)". */
export function facesOf(dice: readonly ShownDie[]): string {
  const shown = dice.slice(0, 20).map(({ face, dropped, fate }) => {
    const text = fate ? ['−1', '0', '+1'][face - 1] : face;
    return dropped ? `(${text})` : String(text);
  });
  return shown.join(', ') + (dice.length > shown.length ? ', …' : '');
}
