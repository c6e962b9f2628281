// One line of a table as a row, with a mark for each thing that was guessed or could not be read.

import type { LanguageCode } from '../messages/languages/index.ts';
import { translated } from '../messages/render.ts';
import { gameWord, listed, m, quoted } from '../messages/text.ts';
import type { ColumnRole, Mark } from '../rules/core/dice/table-draft.ts';
import { LIMITS } from '../rules/core/model/limits.ts';
import { ROW_OUTCOMES, type Row, type RowOutcome } from '../rules/core/model/table.ts';
import { lengthOf, tidy } from '../rules/core/model/text.ts';
import { wordsOf } from './columns.ts';
import {
  deathIn,
  isHarmless,
  isLethal,
  lethalityOf,
  meaningOf,
  outcomeIn,
  type Rest,
  restIn,
  restToldIn,
} from './meanings.ts';

export interface Cell {
  heading: string;
  role: ColumnRole;
  text: string;
}

/** "Broken arm: it cannot be used" as a name and an effect. */
function divided(text: string): [string, string] {
  const [, name = text, bracketed] = /^([^:.!\n(]+) \(([^()]+)\)\.?$/.exec(text) ?? [];

  const stop = /[:.!]\s| [-–—] |\n/.exec(text);
  const at =
    (stop?.index ?? text.length) > LIMITS.name ? (/ (?=\()|, /.exec(text.slice(0, LIMITS.name)) ?? stop) : stop;
  const parts: [string, string] = bracketed
    ? [name, tidy(bracketed)]
    : at
      ? [text.slice(0, at.index), tidy(text.slice(at.index + at[0].length))]
      : [text.replace(/[.!]$/, ''), ''];
  if (lengthOf(parts[0]) <= LIMITS.rowName) return parts;
  const start = [...tidy(parts[0])].slice(0, LIMITS.name).join('');
  return [`${start.replace(/,? \S*$/, '')}…`, tidy(text)];
}

function outcomeOf(
  name: string,
  effect: string,
  given: Cell | undefined,
  line: number,
  language: LanguageCode,
): [RowOutcome, Mark?] {
  const stated = outcomeIn(given?.text ?? '');
  if (stated) return [stated];
  const death = deathIn(name, effect, language);
  const deadly = death === 'spoken' ? undefined : death;
  const ifLethal = lethalityOf(wordsOf(given?.heading ?? ''));
  const lethal = ifLethal && isLethal(given?.text ?? '');
  if (lethal) return [deadly ?? ifLethal, { text: m('tables.lethalTaken', { outcome: deadly ?? ifLethal }) }];
  if (lethal === undefined && given?.text)
    return [
      deadly ?? 'injury',
      {
        fault: true,
        text: m('tables.rowOutcome', {
          line,
          typed: quoted(given.text),
          list: listed(
            ROW_OUTCOMES.map((one) => gameWord(one)),
            'or',
          ),
        }),
      },
    ];
  if (deadly && lethal === undefined) return [deadly, { text: m('tables.speaksDeathTaken', { outcome: deadly }) }];
  if (death) return ['injury', { text: m('tables.speaksDeath') }];
  return isHarmless(name) ? ['nothing', { text: m('tables.takenDoNo') }] : ['injury'];
}

/** `below` gives the effect that a line under the table has for a name. */
export function rowOf(
  cells: Cell[],
  line: number,
  own: boolean,
  below: (name: string) => string,
  languages: Record<'campaign' | 'table', LanguageCode>,
): { row: Omit<Row, 'from' | 'to'>; marks: Mark[] } {
  const cell = (role: ColumnRole): Cell | undefined => cells.find((one) => one.role === role);
  const effects = cells.filter(({ role }) => role === 'effect');
  const named = cell('name')?.text ?? '';
  const whole =
    (own || effects.length > 0 || wordsOf(cell('name')?.heading ?? '') === 'name') && lengthOf(named) <= LIMITS.rowName;
  const [name, rest] = whole ? [tidy(named), ''] : divided(named);
  const main = effects.find(({ heading }) => /effect|descr/.test(wordsOf(heading))) ?? effects[0];
  const labelled = (one: Cell): string => {
    const { heading, text } = one;
    if (own) return text;
    if (/^[-–—]?$/.test(text)) return '';
    const speaks = /\p{L}/u.test(text) && !/^(y|yes|n|no|x)$/.test(meaningOf(text));
    const plain = one === main && !/\bdc\b/.test(wordsOf(heading)) && (speaks || /effect|descr/.test(wordsOf(heading)));
    return plain || !heading ? text : `${heading}: ${text}`;
  };
  const fetched = own ? '' : below(name);
  const effect = [rest, ...effects.map(labelled), fetched].filter(Boolean).join(' · ');
  // With no column for it, an effect of only "10 days" is its rest.
  const resting =
    !cell('rest') && /^\S+ (hour|day|week|month)s?\.?$|^\d+[dw]$/.test(meaningOf(effect))
      ? restIn(effect, '')
      : undefined;
  const told = cell('rest') || resting ? undefined : restToldIn(`${name}. ${effect}`);
  const days = resting ?? told ?? restIn(cell('rest')?.text ?? '', wordsOf(cell('rest')?.heading ?? ''));
  const { guess, more, ...healing } = days ?? ({ restDays: null } as Rest);
  const [outcome, doubt] = outcomeOf(name, effect, cell('outcome'), line, languages.table);
  const next = cell('next')?.text;
  const marks: (Mark | '' | false | undefined)[] = [
    doubt,
    guess && { text: guess },
    resting && { text: m('tables.takenRest', { typed: quoted(effect) }) },
    fetched && { text: m('tables.effectTakenFrom') },
    !days && {
      fault: true,
      text: m('tables.rowGivesRest', { line, typed: quoted(cell('rest')?.text ?? '') }),
    },
  ];
  return {
    row: {
      name,
      effect: resting ? '' : [effect, more].filter(Boolean).join(' · '),
      outcome,
      ...healing,
      ...(healing.restDice && {
        restDice: healing.restDice.replace(/[a-z]+$/, (unit) => translated(unit, languages.campaign)),
      }),
      ...(next && { next }),
    },
    marks: marks.flatMap((mark) => mark || []),
  };
}
