// A table as it was read, before the GM has agreed to it.
import type { Text } from '../../../messages/text.ts';
import type { InjuryTable } from '../model/table.ts';

export const COLUMN_ROLES = ['name', 'effect', 'outcome', 'rest', 'next', 'ignored'] as const;
export type ColumnRole = (typeof COLUMN_ROLES)[number];

/** A guess about a row, or a `fault`: a cell that could not be read. */
export interface Mark {
  text: Text;
  fault?: true;
}

export interface TableDraft {
  table: InjuryTable;
  /** What was guessed or passed over, of the whole table. */
  notes: Text[];
  /** For each row. */
  marks: Mark[][];
  /** What each column beside the results was taken for. */
  columns: { heading: string; sample: string; role: ColumnRole }[];
}
