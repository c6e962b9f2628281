// Reads injury tables as people have them: a spreadsheet's cells, CSV, Markdown, a list, a whole page, or Foundry's JSON.

import type { LanguageCode } from '../messages/languages/index.ts';
import { headed, m, type Text } from '../messages/text.ts';
import { examineTable } from '../rules/core/dice/injury-table.ts';
import type { ColumnRole, TableDraft } from '../rules/core/dice/table-draft.ts';
import { LIMITS } from '../rules/core/model/limits.ts';
import { attempt, type Refusal, refusal, refuse } from '../rules/core/model/refusal.ts';
import type { InjuryTable } from '../rules/core/model/table.ts';
import { blocksIn } from './blocks.ts';
import { linesIn } from './cells.ts';
import { draftOf } from './draft.ts';
import { foundryBlocks } from './foundry.ts';
import { meaningOf } from './meanings.ts';

export interface Reading {
  ok: true;
  /** The first of the tables. */
  table: InjuryTable;
  tables: InjuryTable[];
  /** All that was guessed or passed over, in words. */
  notes: Text[];
  drafts: TableDraft[];
}

const MOST_BYTES = 1024 * 1024;
const MOST_LINES = 20_000;
const LONGEST_LINE = 10_000;

function checkText(text: string): void {
  if (new TextEncoder().encode(text).length > MOST_BYTES) refuse('over_limit', m('tables.limit1Mb'));
  if (/^(PK|%PDF|\{\\rtf)/.test(text) || text.includes('\0')) refuse('bad_argument', m('tables.notTextFile'));
  const lines = text.split(/\r\n?|\n/);
  if (lines.length > MOST_LINES)
    refuse('over_limit', m('tables.limitRowsTableLines', { most: LIMITS.tableRows, count: lines.length }));
  const garbled = lines.findIndex((line) => line.includes('\ufffd'));
  if (garbled >= 0) {
    refuse('bad_argument', m('tables.rowCharacterCannot', { garbled: garbled + 1 }));
  }
}

/** C7: a row that says to roll on another of the page's tables leads there. */
function link(drafts: TableDraft[]): void {
  for (const { table, marks } of drafts) {
    for (const [i, row] of table.rows.entries()) {
      const words = meaningOf(`${row.name}. ${row.effect}`);
      const [, named] = /\b(?:roll (?:again )?on|see) (?:the )?(.{1,80})/.exec(words) ?? [];
      if (!named && /\broll (again|twice)\b/.test(words)) marks[i]?.push({ text: m('tables.asksAnotherRoll') });
      if (!named || row.next || (!/table/.test(words + table.title) && drafts.length === 1)) continue;
      const other = drafts.find(
        (one) => one.table !== table && one.table.title && named.startsWith(meaningOf(one.table.title)),
      );
      if (other) Object.assign(row, { next: other.table.title }, /^roll /.test(words) && { outcome: 'nothing' });
      const text = other ? m('tables.takenLead', { title: other.table.title }) : m('tables.seemsLeadAnother');
      if (other || /table/.test(named)) marks[i]?.push({ text });
    }
  }
}

function draftsIn(text: string, roles: (ColumnRole[] | null)[], language: LanguageCode): TableDraft[] {
  checkText(text);
  const exported = foundryBlocks(text.replace(/^\ufeff/, ''));
  const overlong = exported.length > 0 ? -1 : text.split(/\r\n?|\n/).findIndex(({ length }) => length > LONGEST_LINE);
  if (overlong >= 0) refuse('over_limit', m('tables.limit10000', { overlong: overlong + 1 }));
  const blocks = exported.length > 0 ? exported : blocksIn(linesIn(text));
  if (blocks.length > LIMITS.tables)
    refuse('over_limit', m('tables.limitTables', { most: LIMITS.tables, count: blocks.length }));
  const drafts = blocks
    .filter(({ body }) => body.length > 0)
    .map((block, i) => draftOf(block, roles[i], blocks[i + 1], language));
  if (!blocks[0]?.own) link(drafts);
  return drafts;
}

/** A table with a fault comes back beside the refusal, so that it can be mended in the editor. */
export function readTable(
  text: string,
  roles: (ColumnRole[] | null)[] = [],
  language: LanguageCode = 'en',
): Reading | (Refusal & Partial<Omit<Reading, 'ok'>>) {
  const drafts = attempt(() => draftsIn(text, roles, language));
  if ('ok' in drafts) return drafts;
  const faults: Text[] = [];
  const tables = drafts.map(({ table: read, marks, notes }) => {
    const { table, faults: found } = examineTable(read);
    const unread = marks.flat().filter(({ fault }) => fault);
    faults.push(...(read.dice ? [] : notes.slice(0, 1)), ...[...unread, ...found].map(({ text }) => text));
    return found.length > 0 ? read : table;
  });
  const [table] = tables;
  if (!table) return refusal('bad_argument', m('tables.noRowsWere'));
  const notes = drafts.flatMap(({ table: { rows }, notes, marks }) => [
    ...notes,
    ...marks.flatMap((onRow, i) => onRow.map(({ text, fault }) => (fault ? text : headed(rows[i]?.name ?? '', text)))),
  ]);
  const reading = { table, tables, notes, drafts };
  return faults[0] ? { ...reading, ...refusal('bad_argument', faults[0]) } : { ok: true, ...reading };
}
