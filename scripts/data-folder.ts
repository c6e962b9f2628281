import { randomBytes } from 'node:crypto';
import {
  accessSync,
  constants,
  existsSync,
  mkdirSync,
  openSync,
  readFileSync,
  statfsSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { tryLock } from 'fs-native-extensions';
import { Stop } from './stop.ts';

/** Less than a few rolls need. */
const LEAST_FREE_BYTES = 256 * 1024;
const UNWRITABLE = ['EACCES', 'EPERM', 'EROFS', 'ENOTDIR', 'EEXIST'];

/** Makes the data folder, claims it, and gives the setup key. */
export function openData(folder: string): string {
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    accessSync(folder, constants.W_OK);
    claim(folder);
    const given = process.env.SETUP_KEY?.trim();
    if (given) return given;
    const keyFile = join(folder, 'setup-key');
    if (!existsSync(keyFile)) writeFileSync(keyFile, `${randomBytes(20).toString('hex')}\n`, { mode: 0o600 });
    return readFileSync(keyFile, 'utf8').trim();
  } catch (error) {
    if (error instanceof Stop) throw error;
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new Stop(
      UNWRITABLE.includes(code)
        ? `Peril cannot write to the data folder ${folder} (${message}); set PERIL_DATA to a folder that you can write to.`
        : `Peril could not open the data folder ${folder} (${message}).`,
    );
  }
}

/** The system holds the lock for as long as this process lives, asleep or not, and no longer. */
function claim(folder: string): void {
  // Windows will not lock a file that is open only to append.
  if (tryLock(openSync(join(folder, 'lock'), 'a+'))) return;
  const file = join(folder, 'address');
  const address = existsSync(file) && readFileSync(file, 'utf8');
  throw new Stop(
    `Another Peril is already running on the data folder ${folder}${address ? `, at ${address}` : ''}; use that one, or stop it first.`,
  );
}

/** For a second Peril to tell of. Without it, as on a full disk, that one is still refused. */
export function noteAddress(folder: string, address: string): void {
  try {
    writeFileSync(join(folder, 'address'), address);
  } catch {}
}

export function isDiskFull(folder: string): boolean {
  const { bavail, bsize } = statfsSync(folder);
  return bavail * bsize < LEAST_FREE_BYTES;
}
