// What a local server can mend by looking at its files. Only a stream's own database holds anything that cannot be remade.
import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';

const STREAMS = 'do/peril-StreamObject';
const DIRECTORY = 'do/peril-DirectoryObject';
/** workerd's own list of alarms, which every stream sets again when it is rescanned. */
const ALARMS = 'metadata.sqlite';
const ENDINGS = ['', '-wal', '-shm'];

/** Windows holds a file for a moment after the process that had it open has ended. Only a recursive removal tries again. */
const PATIENTLY = { force: true, recursive: true, maxRetries: 5 };

function removeDatabase(file: string): void {
  for (const ending of ENDINGS) rmSync(file + ending, PATIENTLY);
}

/** The ids of the objects that have a database. */
export function storedObjects(data: string): string[] {
  const folder = join(data, STREAMS);
  return (existsSync(folder) ? readdirSync(folder) : []).flatMap(
    (name) => /^([0-9a-f]{64})\.sqlite$/.exec(name)?.[1] ?? [],
  );
}

export function databaseOf(data: string, id: string): string {
  return join(data, STREAMS, `${id}.sqlite`);
}

/** For an object that holds no stream. Windows keeps an open file, and the next start's rescan then finds it. */
export function discardObject(data: string, id: string): void {
  try {
    for (const ending of ENDINGS) rmSync(databaseOf(data, id) + ending, { force: true });
  } catch {}
}

/** A list of alarms that is no database would stop every stream. */
export function removeBrokenAlarms(data: string): void {
  for (const file of [STREAMS, DIRECTORY].map((folder) => join(data, folder, ALARMS)))
    if (existsSync(file) && !readFileSync(file, 'latin1').startsWith('SQLite format 3\0')) removeDatabase(file);
}

export function removeIndexes(data: string): void {
  rmSync(join(data, DIRECTORY), PATIENTLY);
  removeDatabase(join(data, STREAMS, ALARMS));
}
