/** Step N takes a stream's database from format N to N + 1. A released step is never edited: add another. */
export const MIGRATIONS: readonly string[] = [
  `CREATE TABLE documents (name TEXT PRIMARY KEY, json TEXT NOT NULL);
   CREATE TABLE log (first INTEGER PRIMARY KEY, json TEXT NOT NULL);
   CREATE TABLE rolls (first INTEGER PRIMARY KEY, json TEXT NOT NULL);
   CREATE TABLE undone (n INTEGER PRIMARY KEY, json TEXT NOT NULL);
   CREATE TABLE deaths (n INTEGER PRIMARY KEY, json TEXT NOT NULL);
   CREATE TABLE highlights (n INTEGER PRIMARY KEY, json TEXT NOT NULL);
   CREATE TABLE undo_points (n INTEGER PRIMARY KEY, json TEXT NOT NULL);
   CREATE TABLE answers (id TEXT PRIMARY KEY, json TEXT NOT NULL) WITHOUT ROWID;
   CREATE TABLE portraits (id TEXT PRIMARY KEY, json TEXT NOT NULL);
   CREATE TABLE keys (id TEXT PRIMARY KEY, json TEXT NOT NULL) WITHOUT ROWID;`,
  `CREATE TABLE timeline (id INTEGER PRIMARY KEY, json TEXT NOT NULL);
   CREATE TABLE shared (id TEXT PRIMARY KEY, json TEXT NOT NULL);
   INSERT INTO shared SELECT 'undo ' || min(n), json -> '$.table.options.table' FROM undo_points
     WHERE json_type(json, '$.table.options.table') = 'object' GROUP BY 2;
   UPDATE undo_points SET json = json_set(
       json_remove(json, '$.table.options.table'),
       '$.table.shared',
       json_object('table', (SELECT id FROM shared WHERE shared.json = undo_points.json -> '$.table.options.table')))
     WHERE json_type(json, '$.table.options.table') = 'object';`,
  // history/indexer.ts fills the first two from the log.
  `CREATE TABLE episodes (number INTEGER PRIMARY KEY, json TEXT NOT NULL);
   CREATE TABLE tales (who TEXT, n INTEGER, fatal INTEGER NOT NULL, json TEXT NOT NULL, PRIMARY KEY (who, n)) WITHOUT ROWID;
   CREATE INDEX tales_in_order ON tales (n);
   CREATE INDEX fatal_tales ON tales (n) WHERE fatal;
   CREATE TABLE tallies (n INTEGER PRIMARY KEY, json TEXT NOT NULL);
   DROP TABLE deaths;
   DROP TABLE highlights;`,
  // history/indexer.ts fills the facts from the log. Format 1 kept votes apart, and a warning that any stranger could raise.
  `CREATE TABLE facts (who TEXT, n INTEGER, gone INTEGER NOT NULL, json TEXT NOT NULL, PRIMARY KEY (who, n)) WITHOUT ROWID;
   CREATE INDEX facts_in_order ON facts (n);
   CREATE INDEX facts_of_the_gone ON facts (n) WHERE gone;
   DROP TABLE tales;
   CREATE TABLE gifts (n INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, waits INTEGER NOT NULL, entry INTEGER, json TEXT NOT NULL);
   CREATE INDEX waiting_gifts ON gifts (n) WHERE waits;
   CREATE INDEX gifts_by_entry ON gifts (entry) WHERE entry IS NOT NULL;
   INSERT OR IGNORE INTO documents
     SELECT 'crowd', json_object('votes', json(json), 'rolledAt', json_array()) FROM documents WHERE name = 'votes';
   UPDATE documents SET json = json_remove(json, '$.sources."A bot"') WHERE name = 'health';`,
];

/** 0 for an object that holds no stream. Looking writes nothing. */
export function formatOf(sql: SqlStorage): number {
  if (sql.exec("SELECT 1 FROM sqlite_master WHERE name = 'format'").toArray().length === 0) return 0;
  return sql.exec<{ version: number }>('SELECT version FROM format').one().version;
}

/** Gives whether there was anything to do. */
export function migrate(storage: DurableObjectStorage, steps: readonly string[] = MIGRATIONS): boolean {
  const { sql } = storage;
  const format = formatOf(sql);
  if (format === steps.length) return false;
  if (format > steps.length)
    throw new Error(`This stream is stored in format ${format}, by a newer Peril than this one.`);
  storage.transactionSync(() => {
    if (format === 0) sql.exec('CREATE TABLE format (version INTEGER NOT NULL); INSERT INTO format VALUES (0)');
    for (const step of steps.slice(format)) sql.exec(step);
    sql.exec('UPDATE format SET version = ?', steps.length);
  });
  return true;
}
