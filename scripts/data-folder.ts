import { randomBytes } from 'node:crypto';
import {
  accessSync,
  closeSync,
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
    return setupKeyOf(folder);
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

export function setupKeyOf(folder: string): string {
  const given = process.env.SETUP_KEY?.trim();
  if (given) return given;
  const keyFile = join(folder, 'setup-key');
  if (!existsSync(keyFile)) writeFileSync(keyFile, `${randomBytes(20).toString('hex')}\n`, { mode: 0o600 });
  return readFileSync(keyFile, 'utf8').trim();
}

export class AlreadyRunning extends Stop {}

/** Windows will not lock a file that is open only to append. */
const openLock = (folder: string): number => openSync(join(folder, 'lock'), 'a+');

/** A lock that another holds is EBUSY on Windows, which the library takes for a fault. */
function lock(file: number): boolean {
  try {
    return tryLock(file);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EBUSY') return false;
    throw error;
  }
}

/** The system holds the lock for as long as this process lives, asleep or not, and no longer. */
function claim(folder: string): void {
  if (lock(openLock(folder))) return;
  const address = addressOf(folder);
  throw new AlreadyRunning(
    `Another Peril is already running on the data folder ${folder}${address ? `, at ${address}` : ''}; use that one, or stop it first.`,
  );
}

export function isInUse(folder: string): boolean {
  const file = openLock(folder);
  const free = lock(file);
  closeSync(file);
  return !free;
}

/** Where the Peril that last ran on it could be reached. */
export function addressOf(folder: string): string | undefined {
  const file = join(folder, 'address');
  return existsSync(file) ? readFileSync(file, 'utf8') : undefined;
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
