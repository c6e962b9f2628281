// The shapes of table that a stream keeps. Table and column names come from this code, never from a caller.

type Row = { json: string };

export interface Codec<Value> {
  stringify(value: Value): string;
  parse(json: string): Value;
}

/** JSON values by key. */
export class KeyValueTable<Key extends string | number, Value> {
  constructor(
    private readonly sql: SqlStorage,
    private readonly table: string,
    private readonly column: string,
    private readonly codec: Codec<Value> = JSON,
  ) {}

  get(key: Key): Value | undefined {
    return this.#values(`WHERE ${this.column} = ?`, key)[0];
  }

  all(): Value[] {
    return this.#values(`ORDER BY ${this.column}`);
  }

  keys(): Key[] {
    return [...this.sql.exec(`SELECT ${this.column} FROM ${this.table} ORDER BY 1`).raw<Key[]>()].flat();
  }

  some(keys: readonly Key[]): Map<Key, Value> {
    const query = `SELECT ${this.column} AS key, json FROM ${this.table} WHERE key IN (SELECT value FROM json_each(?))`;
    const rows = this.sql.exec<Row & { key: Key }>(query, JSON.stringify(keys)).toArray();
    return new Map(rows.map((row) => [row.key, this.codec.parse(row.json)]));
  }

  /** The last values whose keys lie from `from` to `to`, last first. */
  latest(from: Key, to: Key, most: number): Value[] {
    return this.#values(`WHERE ${this.column} BETWEEN ? AND ? ORDER BY ${this.column} DESC LIMIT ?`, from, to, most);
  }

  put(key: Key, value: Value): void {
    const query = `INSERT INTO ${this.table} VALUES (?, ?) ON CONFLICT DO UPDATE SET json = excluded.json`;
    this.sql.exec(query, key, this.codec.stringify(value));
  }

  delete(key: Key): void {
    this.sql.exec(`DELETE FROM ${this.table} WHERE ${this.column} = ?`, key);
  }

  #values(clauses: string, ...bound: (Key | number)[]): Value[] {
    const rows = this.sql.exec<Row>(`SELECT json FROM ${this.table} ${clauses}`, ...bound).toArray();
    return rows.map(({ json }) => this.codec.parse(json));
  }
}

/** An append-only list of numbered items. Play adds a row for each; an import packs many into a row, as rows are billed. */
export class AppendOnlyLog<Item extends { n: number }> {
  constructor(
    private readonly sql: SqlStorage,
    private readonly table: string,
  ) {}

  append(items: readonly Item[]): void {
    if (items[0]) this.sql.exec(`INSERT INTO ${this.table} VALUES (?, ?)`, items[0].n, JSON.stringify(items));
  }

  /** The items numbered `from` up to, but not including, `to`. */
  slice(from: number, to: number): Item[] {
    const query = `SELECT json FROM ${this.table}
      WHERE first >= coalesce((SELECT max(first) FROM ${this.table} WHERE first <= ?1), 0) AND first < ?2 ORDER BY first`;
    const rows = this.sql.exec<Row>(query, from, to).toArray();
    return rows.flatMap(({ json }): Item[] => JSON.parse(json)).filter(({ n }) => n >= from && n < to);
  }
}
