// What the words in a cell mean.

import { LANGUAGES, type LanguageCode } from '../messages/languages/index.ts';
import { gameWord, joined, m, type Text } from '../messages/text.ts';
import { inEnglish } from '../messages/typed.ts';
import { daysIn, restDiceOf, wholeDays } from '../rules/core/dice/injury-table.ts';
import { attempt } from '../rules/core/model/refusal.ts';
import type { Row, RowOutcome } from '../rules/core/model/table.ts';
import { fold } from '../rules/core/model/text.ts';

const OUTCOME_WORDS: [RegExp, RowOutcome][] = [
  [/^(injury|injured|wound)$/, 'injury'],
  [/^(nothing|none|no effect|unharmed|safe)$/, 'nothing'],
  [/^dying$/, 'dying'],
  [/^(dead|death|dies|killed)$/, 'dead'],
];

const NAMED_DEAD =
  /^(you are |you're |you )?(instant(ly)? |sudden |certain |very )?(death|dead|dies?|perish(es)?|killed|slain|decapitat\w+|beheaded)( outright| instantly| at once)?$/;
const DIES_NOW =
  /\b(dies?|killed|slain|dead) (instantly|immediately|at once|outright|on the spot)|\b(instant|immediate) death|\binstantly (dies?|killed|dead)|^(you (die|perish|are dead|are killed)|dead|death)([.!]|$)/;
const DIES_SOON =
  /\bbleeds? (out|to death)|\b(is|are) dying|\b(dies?|death) (in|within|after|unless) |\bdead (within |unless |(in|after) [^.]{0,20}(\d|second|minute|round|turn|hour|day))|^(dying|mortal wound|fatal wound|mortally wounded)\b/;
const SPEAKS_OF_DEATH =
  /\b(dies?|dying|dead|death|deadly|kill(s|ed)?|fatal|lethal|slain|mortal|(decapitat|perish)\w*)\b/;
const A_DIE = /\b(hit|damage|a|the|each|extra) die\b/g;
const DENIED =
  /(\b(not|never|avoids?|escapes?|cheats?|nearly|almost)|n't)( \w+){0,2} (dies?|dying|dead|death|killed|slain|bleeds?)\b|\bno (you |is )?(are )?(dies?|dying|dead|bleeds?)\b|\b(dies?|bleeds out) not\b/g;

/** In small letters, and in English as far as the reader needs. */
export function meaningOf(text: string, language?: LanguageCode): string {
  return inEnglish(fold(text), language);
}

const bare = (cell: string, language?: LanguageCode): string =>
  meaningOf(cell, language).replace(/(?<![.!])[.!]+$/, '');

export function outcomeIn(cell: string): RowOutcome | undefined {
  return OUTCOME_WORDS.find(([words]) => words.test(bare(cell)))?.[1];
}

export function isHarmless(name: string): boolean {
  const words =
    /^(no( (lasting|permanent|serious|lingering|real))? (injury|wound|harm|damage)|nothing happens|unhurt|unscathed)$/;
  return outcomeIn(name) === 'nothing' || words.test(bare(name));
}

/** What a yes means under a heading such as "Lethal?", unless the row's own words say otherwise. */
export function lethalityOf(heading: string): 'dead' | 'dying' | undefined {
  if (/\b(dead|death|dies|kill\w*)\b(?! sav)/.test(heading)) return 'dead';
  return /lethal|fatal|mortal|deadly|dying/.test(heading) ? 'dying' : undefined;
}

/** For a column of yes and no. */
export function isLethal(cell: string): boolean | undefined {
  if (/^(no?|false|0|-|)$/.test(bare(cell))) return false;
  return /^(y|yes|true|1|x)([ ,(].*)?$/.test(bare(cell)) || undefined;
}

/** German's "die" is no death. */
function withoutIgnored(text: string, language: LanguageCode): string {
  return text.replace(/\p{L}+/gu, (word) =>
    LANGUAGES[language].tables.ignored.includes(word.toLowerCase()) ? 'the' : word,
  );
}

/** What a row's own words say of death: that it kills, that it leaves them dying, or only that it may. */
export function deathIn(name: string, effect: string, language: LanguageCode): 'dead' | 'dying' | 'spoken' | undefined {
  const [named, told] = [name, effect]
    .map((words) => withoutIgnored(words, language))
    .map((words, i) => (i ? meaningOf : bare)(words, language).replace(A_DIE, 'dice'));
  const [title = '', rest = ''] = [named, told].map((words) => words?.replace(DENIED, 'lives'));
  const hedged = /\b(if|unless|or|save|chance)\b/.test(rest);
  if (NAMED_DEAD.test(title) || (DIES_NOW.test(rest) && !hedged)) return 'dead';
  if (DIES_SOON.test(title) || DIES_SOON.test(rest)) return 'dying';
  // In any language, as a table can mix them.
  return SPEAKS_OF_DEATH.test(meaningOf(`${named} ${told}`)) ? 'spoken' : undefined;
}

export type Rest = Pick<Row, 'restDays' | 'restDice'> & {
  guess?: Text;
  /** The whole cell, if it says more than a length. */
  more?: string;
};

const LENGTH = String.raw`(?:\d*d\d+(?: ?[+-] ?\d+)?|\d+) (?:hour|day|week|month|year)s?`;
const LEADING = new RegExp(`^${LENGTH}(?=\\W)`);
const TOLD = new RegExp(
  `\\b(?:heals?|healed|recovers?) (?:in|after) (${LENGTH})|(?<![\\w+-])(${LENGTH})(?: of rest)? to (?:heal|recover)`,
);

function lengthOf(length: string): Text {
  const unit = length.lastIndexOf(' ');
  return joined([length.slice(0, unit), gameWord(length.slice(unit + 1))]);
}

/** As in "heals in 10 days", where no column has it. */
export function restToldIn(words: string): Rest | undefined {
  const [, before, length = before] = TOLD.exec(meaningOf(words)) ?? [];
  const rest = length && restIn(length, '');
  return rest ? { ...rest, guess: m('tables.takenHealRest', { length: lengthOf(length) }) } : undefined;
}

/** The unit of rest that a heading names. */
export function unitIn(heading: string): string | undefined {
  const [unit] = /\b(h(ou)?r|day|w(ee)?k|month|y(ea)?r)s?\b/.exec(heading) ?? [];
  return ['hours', 'days', 'weeks', 'months', 'years'].find((one) => one[0] === unit?.[0]);
}

/** A bare number is in the unit that its heading names, or else days. */
export function restIn(cell: string, heading: string): Rest | undefined {
  const text = bare(cell);
  if (/^(|-|never|permanent|none|n\/a)$/.test(text)) return { restDays: null };
  if (text === '-1') return { restDays: null, guess: m('tables.neverHeals') };
  if (/^(an? |one |1 )?(long|short|night's) rest$/.test(text)) return { restDays: 1, guess: m('tables.restComesBy') };
  const [leading] = LEADING.exec(text) ?? [];
  const begun = leading && restIn(leading, heading);
  if (begun) return { ...begun, more: cell, guess: m('tables.takenHealRestLeading', { leading: lengthOf(leading) }) };
  const usual = unitIn(heading) ?? 'days';
  const days = daysIn(text, usual) ?? Number.NaN;
  if (days === 0) return { restDays: 1, guess: m('tables.nextRestHeals') };
  if (days > 0)
    return {
      restDays: wholeDays(days),
      ...(days % 1 > 1e-9 && { guess: m('tables.restComesByDay', { text: fold(cell), wholeDays: wholeDays(days) }) }),
    };
  const restDice = / [a-z]+$/.test(text) || usual === 'days' ? text : `${text} ${usual}`;
  return text.length <= 30 && !('ok' in attempt(() => restDiceOf(restDice))) ? { restDays: null, restDice } : undefined;
}
