// What the words in a cell mean.
import { attempt } from '../rules/core/refusal.ts';
import { fold } from '../rules/core/text.ts';
import { daysIn, type Row, type RowOutcome, restDiceOf, wholeDays } from '../rules/mechanics/injury-table.ts';

const OUTCOME_WORDS: [RegExp, RowOutcome][] = [
  [/^(injury|injured|wound)$/, 'injury'],
  [/^(nothing|none|no effect|unharmed|safe)$/, 'nothing'],
  [/^dying$/, 'dying'],
  [/^(dead|death|dies|killed)$/, 'dead'],
];

const NAMED_DEAD =
  /^(you are |you're |you )?(instant(ly)? |sudden |certain |very )?(death|dead|dies?|killed|slain|decapitat\w+|beheaded)( outright| instantly| at once)?$/;
const DIES_NOW =
  /\b(dies?|killed|slain|dead) (instantly|immediately|at once|outright|on the spot)|\b(instant|immediate) death|\binstantly (dies?|killed|dead)|^(you (die|are dead|are killed)|dead|death)([.!]|$)/;
const DIES_SOON =
  /\bbleeds? (out|to death)|\b(is|are) dying|\b(dies?|death|dead) (in|within|after|unless) |^(dying|mortal wound|fatal wound|mortally wounded)\b/;
const SPEAKS_OF_DEATH = /\b(dies?|dying|dead|death|deadly|kill(s|ed)?|fatal|lethal|slain|mortal|decapitat\w+)\b/;

const bare = (cell: string): string => fold(cell).replace(/[.!]+$/, '');

export function outcomeIn(cell: string): RowOutcome | undefined {
  return OUTCOME_WORDS.find(([words]) => words.test(bare(cell)))?.[1];
}

/** For a column of yes and no. */
export function isLethal(cell: string): boolean | undefined {
  if (/^(no?|false|0|-|)$/.test(bare(cell))) return false;
  return /^(y|yes|true|1|x)([ ,(].*)?$/.test(bare(cell)) || undefined;
}

/** What a row's own words say of death: that it kills, that it leaves them dying, or only that it may. */
export function deathIn(name: string, effect: string): 'dead' | 'dying' | 'spoken' | undefined {
  const [title, rest] = [bare(name), fold(effect)];
  const hedged = /\b(if|unless|or|save|chance)\b/.test(rest);
  if (NAMED_DEAD.test(title) || (DIES_NOW.test(rest) && !hedged)) return 'dead';
  if (DIES_SOON.test(title) || DIES_SOON.test(rest)) return 'dying';
  return SPEAKS_OF_DEATH.test(`${title} ${rest}`) ? 'spoken' : undefined;
}

export type Rest = Pick<Row, 'restDays' | 'restDice'> & {
  guess?: string;
  /** The whole cell, if it says more than a length. */
  more?: string;
};

const LENGTH = String.raw`(?:\d*d\d+(?: ?[+-] ?\d+)?|\d+) (?:hour|day|week|month|year)s?`;
const LEADING = new RegExp(`^${LENGTH}(?=\\W)`);
const TOLD = new RegExp(
  `\\b(?:heals?|healed|recovers?) (?:in|after) (${LENGTH})|(?<![\\w+-])(${LENGTH})(?: of rest)? to (?:heal|recover)`,
);

/** As in "heals in 10 days", where no column has it. */
export function restToldIn(words: string): Rest | undefined {
  const [, before, length = before] = TOLD.exec(fold(words)) ?? [];
  const rest = length && restIn(length, '');
  return rest ? { ...rest, guess: `It was taken to heal with ${length} of rest.` } : undefined;
}

/** A bare number is in the unit that its heading names, or else days. */
export function restIn(cell: string, heading: string): Rest | undefined {
  const text = bare(cell);
  if (/^(|-|never|permanent|none|n\/a)$/.test(text)) return { restDays: null };
  if (text === '-1') return { restDays: null, guess: '−1 was taken to mean that rest never heals it.' };
  if (/^(an? |one |1 )?(long|short|night's) rest$/.test(text))
    return { restDays: 1, guess: 'Rest comes by the day, so that became 1.' };
  const [leading] = LEADING.exec(text) ?? [];
  const begun = leading && restIn(leading, heading);
  if (begun) return { ...begun, more: cell, guess: `It was taken to heal with ${leading} of rest.` };
  const usual = /hours|weeks|months|years/.exec(heading)?.[0] ?? 'days';
  const days = daysIn(text, usual) ?? Number.NaN;
  if (days === 0) return { restDays: 1, guess: '0 was taken to mean that the next rest heals it.' };
  if (days > 0)
    return {
      restDays: wholeDays(days),
      ...(days % 1 > 1e-9 && { guess: `Rest comes by the day, so ${text} became ${wholeDays(days)}.` }),
    };
  const restDice = / [a-z]+$/.test(text) || usual === 'days' ? text : `${text} ${usual}`;
  return text.length <= 30 && !('ok' in attempt(() => restDiceOf(restDice))) ? { restDays: null, restDice } : undefined;
}
