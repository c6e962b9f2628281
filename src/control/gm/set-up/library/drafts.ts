// Tables that are being edited. They stay on this device until they are saved or discarded.
import { useEffect, useState } from 'preact/hooks';
import type { InjuryTable, Mark, Row, TableDraft } from '../../../../protocol/wire.ts';
import { newId } from '../../../parts/commands/api.ts';
import { recall, remember, streamId } from '../../../parts/commands/keys.ts';
import { numberIn } from '../../../parts/forms/typed.ts';
import { t } from '../../../parts/words.ts';

/** As it is typed. The server says what is wrong with it. */
export interface TypedRow extends Pick<Row, 'name' | 'effect' | 'outcome'> {
  from: string;
  to: string;
  rest: string;
  next: string;
  /** What the reader guessed or could not read, until the GM has looked at the row. */
  marks: Mark[];
}

export interface Saved {
  id: string;
  title: string;
  revision: string;
}

export interface Draft extends Omit<InjuryTable, 'rows'>, Pick<TableDraft, 'notes' | 'columns'> {
  key: string;
  rows: TypedRow[];
  /** The table that it is to replace. */
  over?: Saved | undefined;
  /** Its place among the tables of the last paste. */
  pasted?: number | undefined;
}

const listeners = new Set<() => void>();
const place = (what: string): string => `${what} ${streamId()}`;

export const lastPaste = (): string => recall(place('pasted tables'));

function allDrafts(): Draft[] {
  return JSON.parse(recall(place('table drafts')) || '[]');
}

function setDrafts(drafts: Draft[]): void {
  remember(place('table drafts'), JSON.stringify(drafts));
  for (const listener of listeners) listener();
}

export function useDrafts(): Draft[] {
  const [drafts, show] = useState(allDrafts);
  useEffect(() => {
    const listener = (): void => show(allDrafts());
    listeners.add(listener);
    listener();
    return () => listeners.delete(listener);
  }, []);
  return drafts;
}

export function keepDraft(draft: Draft): void {
  const all = allDrafts();
  setDrafts(
    all.some(({ key }) => key === draft.key)
      ? all.map((one) => (one.key === draft.key ? draft : one))
      : [...all, draft],
  );
}

export function dropDraft(key: string): void {
  setDrafts(allDrafts().filter((draft) => draft.key !== key));
}

export function keepPaste(text: string, drafts: Draft[]): void {
  remember(place('pasted tables'), text);
  const older = allDrafts().filter(({ key }) => !drafts.some((draft) => draft.key === key));
  setDrafts([...older.map((draft) => ({ ...draft, pasted: undefined })), ...drafts]);
}

export function draftOf(
  { table, marks = [], notes = [], columns = [] }: Pick<TableDraft, 'table'> & Partial<TableDraft>,
  over?: Saved,
): Draft {
  const rows = table.rows.map(({ from, to, restDays, restDice, next = '', ...row }, i) => ({
    ...row,
    from: String(from),
    to: String(to),
    rest: restDice ?? (restDays === null ? '' : t('library.daysDay', { days: restDays })),
    next,
    marks: marks[i] ?? [],
  }));
  return { ...table, title: table.title || (over?.title ?? ''), key: over?.id ?? newId(), rows, notes, columns, over };
}

export function tableOf({ title, dice, rows, modifier, perInjury }: Draft): InjuryTable {
  return {
    title,
    dice,
    // Saying no keeps the server from guessing.
    modifier: !!modifier as true,
    perInjury,
    rows: rows.map(({ from, to, rest, marks, ...row }) => ({
      ...row,
      from: numberIn(from, true),
      to: numberIn(to.trim() || from, true),
      restDays: null,
      restDice: rest,
    })),
  };
}
