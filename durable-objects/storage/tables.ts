// The shapes of table that a stream keeps. Table and column names come from this code, never from a caller.

type Row = { json: string };

/** How a value differs from its stored form. */
export interface Codec<Value> {
  pack(value: Value): Value;
  unpack(stored: Value): Value;
}

const AS_IT_IS = { pack: <Value>(value: Value): Value => value, unpack: <Value>(value: Value): Value => value };

/** JSON values by key. */
export class KeyValueTable<Key extends string | number, Value> {
  constructor(
    private readonly sql: SqlStorage,
    private readonly table: string,
    private readonly column: string,
    private readonly codec: Codec<Value> = AS_IT_IS,
  ) {}

  get(key: Key): Value | undefined {
    const [row] = this.sql.exec<Row>(`SELECT json FROM ${this.table} WHERE ${this.column} = ?`, key).toArray();
    return row && this.#read(row);
  }

  all(): Value[] {
    const rows = this.sql.exec<Row>(`SELECT json FROM ${this.table} ORDER BY ${this.column}`).toArray();
    return rows.map((row) => this.#read(row));
  }

  some(keys: readonly Key[]): Map<Key, Value> {
    const query = `SELECT ${this.column} AS key, json FROM ${this.table} WHERE key IN (SELECT value FROM json_each(?))`;
    const rows = this.sql.exec<Row & { key: Key }>(query, JSON.stringify(keys)).toArray();
    return new Map(rows.map((row) => [row.key, this.#read(row)]));
  }

  /** The last values whose keys lie from `from` to `to`, last first. */
  latest(from: Key, to: Key, most: number): Value[] {
    const query = `SELECT json FROM ${this.table} WHERE ${this.column} BETWEEN ? AND ? ORDER BY ${this.column} DESC LIMIT ?`;
    return this.sql
      .exec<Row>(query, from, to, most)
      .toArray()
      .map((row) => this.#read(row));
  }

  put(key: Key, value: Value): void {
    this.sql.exec(
      `INSERT INTO ${this.table} VALUES (?, ?) ON CONFLICT DO UPDATE SET json = excluded.json`,
      key,
      JSON.stringify(this.codec.pack(value)),
    );
  }

  delete(key: Key): void {
    this.sql.exec(`DELETE FROM ${this.table} WHERE ${this.column} = ?`, key);
  }

  keepOnly(keys: readonly Key[]): void {
    const query = `DELETE FROM ${this.table} WHERE ${this.column} NOT IN (SELECT value FROM json_each(?))`;
    this.sql.exec(query, JSON.stringify(keys));
  }

  #read({ json }: Row): Value {
    return this.codec.unpack(JSON.parse(json));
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
