import { closeSync, mkdtempSync, readSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { tryLock } from 'fs-native-extensions';
import { expect, onTestFinished, test, vi } from 'vitest';
import { AlreadyRunning, openData } from '../../scripts/data-folder.ts';

vi.mock('fs-native-extensions', () => ({ tryLock: vi.fn() }));

function newFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'peril-'));
  onTestFinished(() => {
    // Windows will not remove a file that is open.
    closeSync(tryLock.mock.lastCall[0]);
    rmSync(folder, { recursive: true });
  });
  return folder;
}

test('the data folder is claimed where, as on Windows, only a file that is open for reading can be locked', () => {
  tryLock.mockImplementation((fd) => readSync(fd, Buffer.alloc(1)) === 0);
  expect(openData(newFolder())).toMatch(/^\w+$/);
});

test('a lock that fails is not blamed on a folder that cannot be written to', () => {
  tryLock.mockImplementation(() => {
    throw Object.assign(new Error('no locks available'), { code: 'ENOLCK' });
  });
  expect(() => openData(newFolder())).toThrow(/^Peril could not open the data folder .+ \(no locks available\)\.$/);
});

test('a lock that is held, as Windows reports it, means that Peril is already running', () => {
  tryLock.mockImplementation(() => {
    throw Object.assign(new Error('resource busy or locked'), { code: 'EBUSY' });
  });
  expect(() => openData(newFolder())).toThrow(AlreadyRunning);
});
