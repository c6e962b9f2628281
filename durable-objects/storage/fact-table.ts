import type { FactRow } from './records.ts';

/** Leaves out what had been undone by the entry `?1`, so that undone rows never crowd out those that stand. */
const STANDS =
  'n <= ?1 AND NOT EXISTS (SELECT 1 FROM undone WHERE undone.n = facts.n AND CAST(undone.json AS INTEGER) <= ?1)';

/** Each character's history, as it stood at the entry `upTo`. Rows come newest first. */
export class FactTable {
  constructor(private readonly sql: SqlStorage) {}

  put(row: FactRow): void {
    const gone = Number(row.facts.some(({ kind }) => kind === 'died' || kind === 'left'));
    const query = 'INSERT INTO facts VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE SET json = excluded.json';
    this.sql.exec(query, row.who, row.n, gone, JSON.stringify(row));
  }

  of(who: string, upTo: number, most: number = 1, before: number = upTo + 1): FactRow[] {
    // SQLite plans a statement afresh each time that its LIMIT is bound, and every risky roll runs this one.
    const query = `SELECT json FROM facts WHERE who = ?2 AND n < ?3 AND ${STANDS} ORDER BY n DESC LIMIT ${most}`;
    return this.#rows(query, upTo, who, before);
  }

  /** With no limit, only the rows in which someone died or left. */
  between(from: number, to: number, upTo: number, most?: number): FactRow[] {
    const query = `SELECT json FROM facts WHERE ${most ? '' : 'gone AND'} n BETWEEN ?2 AND ?3 AND ${STANDS} ORDER BY n DESC LIMIT ?4`;
    return this.#rows(query, upTo, from, to, most ?? -1);
  }

  /** The latest row of everyone who has ever died or left. */
  ofTheGone(upTo: number): FactRow[] {
    const latest = `SELECT json FROM facts WHERE who = gone.who AND ${STANDS} ORDER BY n DESC LIMIT 1`;
    return this.#rows(
      `SELECT (${latest}) AS json FROM (SELECT DISTINCT who FROM facts INDEXED BY facts_of_the_gone WHERE gone AND n <= ?1) AS gone`,
      upTo,
    );
  }

  #rows(query: string, ...values: (string | number)[]): FactRow[] {
    return this.sql
      .exec<{ json: string | null }>(query, ...values)
      .toArray()
      .flatMap(({ json }) => (json ? JSON.parse(json) : []));
  }
}
