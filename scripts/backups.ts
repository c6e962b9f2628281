// The exports that a local server keeps: backups/STREAM/TIME.json, beside a file with the stream's name.
import { createReadStream, existsSync, readdirSync, readFileSync } from 'node:fs';
import { mkdir, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { type Backup, MOST_BACKUPS } from '../src/protocol/host.ts';

/** An ISO time, with dashes for the colons that Windows refuses. */
const FILE = /^(\d{4}-\d\d-\d\dT\d\d)-(\d\d)-(\d\d\.\d{3}Z)\.json$/;

function namesIn(folder: string, pattern: RegExp): string[] {
  return existsSync(folder) ? readdirSync(folder).filter((name) => pattern.test(name)) : [];
}

export class BackupFolder {
  constructor(private readonly root: string) {}

  /** Newest first. */
  list(): Backup[] {
    const backups = namesIn(this.root, /^[0-9a-f]{12}$/).flatMap((stream) => {
      const nameFile = join(this.root, stream, 'name.txt');
      const name = existsSync(nameFile) ? readFileSync(nameFile, 'utf8') : stream;
      const files = namesIn(join(this.root, stream), FILE);
      return files.map((file) => ({ stream, name, file, at: Date.parse(file.replace(FILE, '$1:$2:$3')) }));
    });
    return backups.sort((a, b) => b.at - a.at);
  }

  /** The oldest goes only once the new one is whole. */
  async save(stream: string, name: string, content: AsyncIterable<Uint8Array>): Promise<void> {
    const folder = join(this.root, stream);
    const file = join(folder, `${new Date().toISOString().replaceAll(':', '-')}.json`);
    await mkdir(folder, { recursive: true });
    try {
      await writeFile(`${file}.part`, content, { flush: true });
      await rename(`${file}.part`, file);
    } finally {
      await rm(`${file}.part`, { force: true });
    }
    await writeFile(join(folder, 'name.txt'), name);
    for (const old of namesIn(folder, FILE).sort().slice(0, -MOST_BACKUPS)) await rm(join(folder, old));
  }

  open(stream: string, file: string): ReadableStream | undefined {
    const known = this.list().some((backup) => backup.stream === stream && backup.file === file);
    return known ? (Readable.toWeb(createReadStream(join(this.root, stream, file))) as ReadableStream) : undefined;
  }
}
