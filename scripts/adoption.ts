// Brings campaigns over from another data folder. Their databases are copied as they are, so their links still work.
import { copyFileSync, cpSync, existsSync, mkdirSync, realpathSync, renameSync, rmSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import type { Adoption } from '../src/protocol/host.ts';
import { addressOf, isInUse } from './data-folder.ts';
import { databaseOf, storedObjects } from './repair.ts';

/** A path as Explorer, Finder or a terminal copies it, of the data folder or the one that holds it. */
function dataFolderIn(typed: string): string | undefined {
  const path = typed
    .trim()
    .replace(/^["'“‘]|["'”’]$/g, '')
    .replace(/^~(?=$|[\\/])/, homedir());
  return [path, path.replace(/\\(.)/g, '$1')]
    .flatMap((folder) => (folder ? [folder, join(folder, 'peril-data')] : []))
    .find((folder) => storedObjects(folder).length > 0);
}

/** The other folder is left as it was. `port` is this Peril's. */
export function adopt(data: string, typed: string, port: number): Adoption {
  const from = dataFolderIn(typed);
  if (!from) return { fault: 'no_campaigns' };
  if (realpathSync(from) === realpathSync(data)) return { fault: 'same_folder' };
  if (isInUse(from)) return { fault: 'running' };
  const all = storedObjects(from);
  const fresh = all.filter((id) => !existsSync(databaseOf(data, id)));
  // Without a filter, Node 22 fails on an accent in Windows.
  const backups = join(from, 'backups');
  if (existsSync(backups))
    cpSync(backups, join(data, 'backups'), { recursive: true, force: false, filter: () => true });
  for (const id of fresh) {
    const [source, target] = [databaseOf(from, id), databaseOf(data, id)];
    mkdirSync(dirname(target), { recursive: true });
    // The latest changes are in the log beside the database, which goes last, so that half a copy is no campaign.
    rmSync(`${target}-wal`, { force: true });
    if (existsSync(`${source}-wal`)) copyFileSync(`${source}-wal`, `${target}-wal`);
    copyFileSync(source, `${target}.part`);
    renameSync(`${target}.part`, target);
  }
  const theirs = Number(/\d+$/.exec(addressOf(from) ?? '')?.[0] ?? port);
  return { fresh, known: all.filter((id) => !fresh.includes(id)), port: theirs === port ? undefined : theirs };
}
