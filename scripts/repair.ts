// What a local server can mend by looking at its files. Only a stream's own database holds anything that cannot be remade.
import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';

const STREAMS = 'do/peril-StreamObject';
const DIRECTORY = 'do/peril-DirectoryObject';
/** workerd's own list of alarms, which every stream sets again when it is rescanned. */
const ALARMS = 'metadata.sqlite';

function removeDatabase(file: string): void {
  for (const ending of ['', '-wal', '-shm']) rmSync(file + ending, { force: true });
}

/** The ids of the objects that have a database. */
export function storedObjects(data: string): string[] {
  const folder = join(data, STREAMS);
  return (existsSync(folder) ? readdirSync(folder) : []).flatMap(
    (name) => /^([0-9a-f]{64})\.sqlite$/.exec(name)?.[1] ?? [],
  );
}

/** For an object that holds no stream. Windows keeps an open file, and the next start's rescan then finds it. */
export function discardObject(data: string, id: string): void {
  try {
    removeDatabase(join(data, STREAMS, `${id}.sqlite`));
  } catch {}
}

/** A list of alarms that is no database would stop every stream. */
export function removeBrokenAlarms(data: string): void {
  for (const file of [STREAMS, DIRECTORY].map((folder) => join(data, folder, ALARMS)))
    if (existsSync(file) && !readFileSync(file, 'latin1').startsWith('SQLite format 3\0')) removeDatabase(file);
}

export function removeIndexes(data: string): void {
  rmSync(join(data, DIRECTORY), { recursive: true, force: true });
  removeDatabase(join(data, STREAMS, ALARMS));
}
