// The exports that a local server keeps: backups/STREAM/TIME.json, each beside a TIME.json.about, and the stream's name.
import { createReadStream, existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { mkdir, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { type Backup, type BackupFacts, MOST_BACKUPS } from '../src/protocol/host.ts';

const STREAM = /^[0-9a-f]{12}$/;
/** An ISO time, with dashes for the colons that Windows refuses. */
const FILE = /^(\d{4}-\d\d-\d\dT\d\d)-(\d\d)-(\d\d\.\d{3}Z)\.json$/;

function namesIn(folder: string, pattern: RegExp): string[] {
  try {
    return readdirSync(folder).filter((name) => pattern.test(name));
  } catch {
    return [];
  }
}

/** Oldest first. An earlier release noted no facts, and a crash can cut them short. */
function backupsIn(folder: string): (Partial<BackupFacts> & { file: string })[] {
  return namesIn(folder, FILE)
    .sort()
    .map((file) => {
      try {
        return { ...JSON.parse(readFileSync(join(folder, `${file}.about`), 'utf8')), file };
      } catch {
        return { file };
      }
    });
}

export class BackupFolder {
  /** Clears away what a kill left half written. */
  constructor(private readonly root: string) {
    for (const stream of namesIn(root, STREAM))
      for (const part of namesIn(join(root, stream), /\.part$/)) rmSync(join(root, stream, part), { force: true });
  }

  /** Newest first. */
  list(): Backup[] {
    const backups = namesIn(this.root, STREAM).flatMap((stream) => {
      const nameFile = join(this.root, stream, 'name.txt');
      const name = existsSync(nameFile) ? readFileSync(nameFile, 'utf8') : stream;
      return backupsIn(join(this.root, stream)).map(({ file, episode = '' }) => ({
        ...{ stream, name, episode, file },
        at: Date.parse(file.replace(FILE, '$1:$2:$3')),
      }));
    });
    return backups.sort((a, b) => b.at - a.at);
  }

  /** An older one goes only once the new one is whole. Brief ones go first, so a run of them cannot push out whole evenings. */
  async save(stream: string, facts: BackupFacts, content: AsyncIterable<Uint8Array>): Promise<void> {
    const folder = join(this.root, stream);
    const file = join(folder, `${new Date().toISOString().replaceAll(':', '-')}.json`);
    await mkdir(folder, { recursive: true });
    try {
      await writeFile(`${file}.part`, content, { flush: true });
      await rename(`${file}.part`, file);
    } finally {
      await rm(`${file}.part`, { force: true });
    }
    const older = backupsIn(folder).filter((one) => join(folder, one.file) < file);
    // With nothing played or deleted since, as when a title is typed in the recap, it takes the last one's place.
    const outdated = older.filter(({ entries, episodes }) => entries === facts.entries && episodes === facts.episodes);
    await writeFile(`${file}.about`, JSON.stringify({ ...facts, brief: outdated[0]?.brief ?? facts.brief }));
    await writeFile(join(folder, 'name.txt'), facts.name);
    const others = older.filter((one) => !outdated.includes(one)).sort((a, b) => Number(!a.brief) - Number(!b.brief));
    for (const old of [...outdated, ...others.slice(0, 1 - MOST_BACKUPS)])
      for (const ending of ['', '.about']) await rm(join(folder, old.file + ending), { force: true });
  }

  open(stream: string, file: string): ReadableStream | undefined {
    const known = this.list().some((backup) => backup.stream === stream && backup.file === file);
    return known ? (Readable.toWeb(createReadStream(join(this.root, stream, file))) as ReadableStream) : undefined;
  }
}
