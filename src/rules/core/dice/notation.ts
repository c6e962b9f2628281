// N1 to N7: reading dice as people type them. Every sign is used, or the whole is refused.
import { m, quoted } from '../../../messages/text.ts';
import { LIMITS } from '../model/limits.ts';
import { refuse } from '../model/refusal.ts';
import { fold, tidy } from '../model/text.ts';

export interface DiceTerm {
  count: number;
  sides: number;
  /** Fate dice have three sides, worth −1, 0 and +1. A d66 has two of six, read as tens and units. */
  kind?: 'fate' | 'd66';
  /** `count` dice are kept, or dropped, from the high end or the low. */
  choose?: { keep: boolean; highest: boolean; count: number };
  explodes?: true;
  reroll?: number;
  /** Counts the faces from the first to the second. */
  successes?: [number, number];
}

export type Sign = '+' | '-' | '*' | '/';

export type Term = number | DiceTerm | { sign: Sign; left: Term; right: Term };

export interface Notation {
  text: string;
  term: Term;
}

/** Dice with the words that may follow them. */
export interface Roll extends Notation {
  dc?: number | undefined;
  /** N8: it passes at this total or less. */
  under?: number | undefined;
  label: string;
}

const LARGEST_NUMBER = 1_000_000;
const MOST_SIGNS = 60;
const LONGEST_LABEL = 80;
const EDGE = /^(adv|advantage|dis|disadv|disadvantage)$/;
const LIKE_NOTATION =
  /d[\d%]|^\W*\d*(df|dfate|w\d+)$|[-+*/]\d|^x\d|^[-+*/!]|^[()]+$|^\(\d|^(k[hl]?|d[hl]|ro?|e|cs|dc|vs)\d|^(k[hl]?|d[hl]|ro?|cs|dc)$|[<>=≤≥÷×^]/;

export function diceIn(term: Term): DiceTerm[] {
  if (typeof term === 'number') return [];
  return 'sign' in term ? [...diceIn(term.left), ...diceIn(term.right)] : [term];
}

export function countOf(term: Term): number {
  return diceIn(term).reduce((sum, { count, kind }) => sum + count * (kind === 'd66' ? 2 : 1), 0);
}

/** Reads one expression from the start of the text, and leaves the rest. */
class Parser {
  #at: number = 0;
  #signs: number = 0;

  constructor(
    private readonly text: string,
    /** As a table that an earlier release stored has it. */
    private readonly sixtySixSided: boolean,
  ) {}

  get rest(): string {
    return this.text.slice(this.#at);
  }

  sum(): Term {
    let left = this.#product();
    for (let sign = this.#take(/^ ?([+-]) ?/)?.[1]; sign; sign = this.#take(/^ ?([+-]) ?/)?.[1])
      left = { sign: sign as '+' | '-', left, right: this.#product() };
    return left;
  }

  #product(): Term {
    let left = this.#factor();
    const next = (): string | undefined => this.#take(/^ ?([*×/÷]|x(?= ?[\d(]| ?[dw][\d%])) ?/)?.[1];
    for (let sign = next(); sign; sign = next())
      left = { sign: '/÷'.includes(sign) ? '/' : '*', left, right: this.#factor() };
    return left;
  }

  #factor(): Term {
    if (++this.#signs > MOST_SIGNS) refuse('over_limit', m('dice.limitDiceTerms', { most: MOST_SIGNS }));
    const sign = this.#at === 0 || this.text[this.#at - 1] === '(' ? this.#take(/^([+-]) ?/)?.[1] : undefined;
    if (sign) return { sign: sign as '+' | '-', left: 0, right: this.#factor() };
    if (this.#take(/^\( ?/)) {
      const inner = this.sum();
      return this.#take(/^ ?\)/) ? inner : this.unreadable();
    }
    const [, count, sides] = this.#take(/^(\d*)[dw](\d+|%|f(?:ate)?(?![a-jm-z]))/) ?? [];
    if (sides) return this.#dice(Number(count || 1), sides);
    const number = Number(this.#take(/^\d+/)?.[0] ?? this.unreadable());
    return number > LARGEST_NUMBER ? refuse('over_limit', m('dice.numberLimit')) : number;
  }

  #dice(count: number, typed: string): DiceTerm {
    const kind = typed.startsWith('f') ? 'fate' : typed === '66' && !this.sixtySixSided ? 'd66' : undefined;
    const sides = kind ? { fate: 3, d66: 6 }[kind] : /^(%|00)$/.test(typed) ? 100 : Number(typed);
    if (count > LIMITS.dice || sides > LIMITS.sides) tooMany();
    if (count < 1 || sides < 1) refuse('bad_argument', m('dice.needsSides'));
    const term: DiceTerm = { count, sides, ...(kind && { kind }) };
    const next = (): RegExpExecArray | null =>
      this.#take(/^ ?(kh|kl|dl|dh)(\d*)(?![a-z]{3})/) ??
      this.#take(/^ ?(k|ro?)(\d+)/) ??
      this.#take(/^(k)()/) ??
      this.#take(/^ ?(-[lh])(\d*)(?![a-z])/) ??
      this.#take(/^ ?(!)()(?![!\d<>=p])/) ??
      this.#take(/^ ?cs ?(>=|<=|>|<|=) ?(\d+)/);
    for (let found = next(); found; found = next()) {
      const changes = modifierOf(found[1] ?? '', Number(found[2] || 1), term);
      if (kind)
        refuse('bad_argument', m('dice.takesNoModifier', { fate: kind === 'fate', typed: quoted(found[0].trim()) }));
      if (Object.keys(changes).some((key) => key in term))
        refuse('bad_argument', m('dice.modifierTwice', { typed: quoted(found[0].trim()) }));
      Object.assign(term, changes);
    }
    return term;
  }

  #take(pattern: RegExp): RegExpExecArray | null {
    const found = pattern.exec(this.rest);
    this.#at += found?.[0].length ?? 0;
    return found;
  }

  unreadable(): never {
    const [, number = '8'] = /^ ?[<>]=? ?(\d+)/.exec(this.rest) ?? [];
    if (/^ ?[<>]/.test(this.rest)) refuse('bad_argument', m('dice.bareComparison', { number }));
    return refuse('bad_argument', m('dice.cannotReadDice', { typed: quoted(this.text) }));
  }
}

function tooMany(): never {
  return refuse('over_limit', m('dice.limitDiceUp', { most: LIMITS.dice }));
}

function modifierOf(sign: string, number: number, { count, sides }: DiceTerm): Partial<DiceTerm> {
  if (sign === '!') return sides > 1 ? { explodes: true } : refuse('bad_argument', m('dice.dieOneSide'));
  if (sign.startsWith('r'))
    return number >= 1 && number <= sides
      ? { reroll: number }
      : refuse('bad_argument', m('dice.noSuchFace', { sides, number }));
  const faces: Record<string, [number, number]> = {
    '>=': [number, sides],
    '>': [number + 1, sides],
    '<=': [1, number],
    '<': [1, number - 1],
    '=': [number, number],
  };
  if (faces[sign]) return { successes: faces[sign] };
  const keep = sign.startsWith('k');
  const most = keep ? count : count - 1;
  if (number < 1 || number > most)
    refuse('bad_argument', keep ? m('dice.diceKeepBetween', { count }) : m('dice.diceDropLeast', { count }));
  return { choose: { keep, highest: keep ? sign !== 'kl' : sign.endsWith('h'), count: number } };
}

/** Division rounds down. Adding 0 turns −0 into 0. */
export function apply(sign: Sign, left: number, right: number): number {
  return { '+': left + right, '-': left - right, '*': left * right, '/': Math.floor(left / right) }[sign] + 0;
}

/** The least and the most that it could come to. It refuses what could not be counted, at any step on the way. */
function boundsOf(term: Term): number[] {
  if (typeof term === 'number') return [term];
  if (!('sign' in term)) {
    const { count, sides, kind, explodes, successes } = term;
    return [
      kind === 'fate' ? -count : Number(!successes),
      (explodes ? LIMITS.dice : count) * (kind === 'd66' ? 66 : sides),
    ];
  }
  const [lefts, rights] = [boundsOf(term.left), boundsOf(term.right)];
  if (term.sign === '/' && Math.min(...rights) <= 0 && Math.max(...rights) >= 0)
    refuse('bad_argument', m('dice.couldDivideBy'));
  const ends = lefts.flatMap((left) => rights.map((right) => apply(term.sign, left, right)));
  if (!ends.every(Number.isSafeInteger)) refuse('over_limit', m('dice.tooBig'));
  return [Math.min(...ends), Math.max(...ends)];
}

function checked(term: Term, typed: string): Notation {
  if (diceIn(term).length === 0) refuse('bad_argument', m('dice.needsDice'));
  if (countOf(term) > LIMITS.dice) tooMany();
  boundsOf(term);
  return { text: typed.replaceAll(' ', ''), term };
}

export function parseNotation(typed: string, sixtySixSided: boolean = false): Notation {
  const text = fold(typed);
  const parser = new Parser(text, sixtySixSided);
  const term = parser.sum();
  return parser.rest === '' ? checked(term, text) : parser.unreadable();
}

/** A number, a sum or dice. */
export function parseAmount(typed: string): Notation {
  const text = fold(typed).replace(/\.$/, '');
  const parser = new Parser(text, false);
  const term = parser.sum();
  if (parser.rest !== '') parser.unreadable();
  if (diceIn(term).length > 0) return checked(term, text);
  return { text: String(boundsOf(term)[0]), term };
}

/** N2: its one d20 is thrown twice. */
function withEdge({ term, text }: Notation, word: string, lowIsGood: boolean): Notation {
  const [d20, another] = diceIn(term).filter(({ sides }) => sides === 20);
  if (!d20 || another || d20.count > 1 || d20.choose || d20.explodes)
    refuse('bad_argument', m('dice.throwsD20', { typed: quoted(word), word }));
  Object.assign(d20, { count: 2, choose: { keep: true, highest: word.startsWith('adv') !== lowIsGood, count: 1 } });
  return { ...checked(term, text), text: `${text} ${word.slice(0, 3)}` };
}

function isLikeNotation(word: string): boolean {
  const forms = [word, word.replace(/^[([]+/, '').replace(/:$/, '')];
  return forms.some((one) => LIKE_NOTATION.test(one)) || EDGE.test(word.replace(/^\W+|\W+$/g, ''));
}

/** N7: `[fire]` after a term is a label, so it moves to the end. A `#` after one starts the label. */
function withLabelsLast(typed: string): string {
  const labels: string[] = [];
  const rest = typed.replace(/(?<=[\d%)!]|d[Ff]) ?\[([^[\]]+)\]/g, (whole, label: string) => {
    const words = fold(label).split(' ');
    if (words.some(isLikeNotation) || /^(\d|vs\b|dc\b)/.test(words[0] ?? '')) return whole;
    labels.push(label);
    return '';
  });
  return `${rest.replace(/(?<=[\d%)!])#/, ' #')} ${labels.join(', ')}`;
}

export function parseRoll(typed: string): Roll {
  const whole = withLabelsLast(tidy(typed).replace(/(?<=\w)[.。]$/, ''))
    .split(' ')
    .filter(Boolean);
  const folded = whole.map(fold).join(' ');
  // N1: with no dice it is a d20.
  const starts = /^[+-]? ?[\d(]|^[+-]?[dw](\d|%|f(ate)?\b)/.test(folded);
  const bonus = /^[+-] ?\d+( |$)/.test(folded) && !/[dw][\d%]/.test(folded);
  const text = bonus ? `d20${folded}` : starts ? folded : `d20 ${folded}`.trim();
  const parser = new Parser(text, false);
  const term = parser.sum();
  // N8. On several dice it could mean a count of successes.
  const rest = countOf(term) === 1 ? parser.rest.replace(/^ ?(<=|≤) ?(?=\d)/, ' under ') : parser.rest;
  if (/^[^ ,]|^ [<>\d]|^,\d/.test(rest) && starts) parser.unreadable();
  let roll: Roll = { ...checked(term, text.slice(0, text.length - parser.rest.length)), label: '' };
  const after = rest.replace(/^,/, '').split(' ').filter(Boolean);
  const spelt = after.map((_, i) => whole.at(i - after.length));
  // People set these off, as in "(adv)" and "DC: 15".
  const plain = after.map((word) => word.replace(/^[([]|[)\],]+$/g, '').replace(/^(dc|vs)[.:=]/, '$1'));
  const label: string[] = [];
  for (let i = 0; i < after.length; i++) {
    const word = (after[i] ?? '').replace(/,$/, '');
    const [, joined, apart] =
      /^(?:dc|vs)(?:(\d{1,7})| (?:dc )?(-?\d{1,7}))(?: |$)/.exec(plain.slice(i, i + 3).join(' ')) ?? [];
    const [, under] = /^under (\d{1,7})$/.exec(plain.slice(i, i + 2).join(' ')) ?? [];
    const judged = (roll.dc ?? roll.under) !== undefined;
    if (under && !judged) {
      roll.under = Number(under);
      i++;
    } else if ((joined ?? apart) && !judged) {
      roll.dc = Number(joined ?? apart);
      i += joined ? 0 : plain[i + 1] === 'dc' ? 2 : 1;
    } else if (EDGE.test(plain[i] ?? '')) {
      roll = { ...roll, ...withEdge(roll, plain[i] ?? '', /(^| )under \d/.test(rest)) };
    } else if (isLikeNotation(word) || apart || under) {
      refuse('bad_argument', m('dice.looksLikePart', { typed: quoted(word) }));
    } else {
      label.push(spelt[i] ?? word);
    }
  }
  if (label.join(' ').length > LONGEST_LABEL)
    refuse('over_limit', m('dice.limitCharactersRoll', { most: LONGEST_LABEL }));
  return { ...roll, label: label.join(' ').replace(/^# ?/, '') };
}
