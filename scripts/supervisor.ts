// Keeps workerd running for as long as Peril does, and no longer. Miniflare starts it, but does not watch it.
import { type ChildProcess, spawn } from 'node:child_process';
import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import type { EventEmitter } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Miniflare, MiniflareOptions } from 'miniflare';
import { Stop } from './stop.ts';

const MOST_FAILURES = 5;
/** A workerd that has lasted this long was not a failure to start. */
const STEADY_MS = 15_000;
const LAUNCHER_CHECK_MS = 500;
const LAST_WORDS = 2000;
const LAST_WORDS_MS = 50;
const DISPOSAL_MS = 2000;

export interface Running {
  miniflare: Miniflare;
  port: number;
  /** Settles when workerd has ended, with how it did. */
  ended: Promise<string>;
}

/** A killed Node runs no last words, so a shell waits for its pipe to close. Windows ends a process's children by itself. */
function tieToThisProcess(workerd: ChildProcess): void {
  if (process.platform === 'win32' || !workerd.pid) return;
  const script = 'read -r _; kill -9 "$1"';
  const guard = spawn('/bin/sh', ['-c', script, 'peril-guard', String(workerd.pid)], {
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  workerd.once('exit', () => guard.kill('SIGKILL'));
}

/** Settles when the next workerd has ended or has failed to start, with how, and its last words. */
function watchWorkerd(): Promise<{ how: string; said: string }> {
  return new Promise((done) => {
    const created = (message: unknown): void => {
      const child = (message as { process: ChildProcess }).process;
      // Its file is not known until it has been spawned.
      queueMicrotask(() => {
        if (!child.spawnfile.includes('workerd')) return;
        unsubscribe('child_process', created);
        tieToThisProcess(child);
        let said = '';
        child.stderr?.on('data', (text) => {
          said = (said + text).slice(-LAST_WORDS);
        });
        child.on('error', ({ message: how }) => done({ how, said }));
        child.once('exit', (code, signal) =>
          setTimeout(() => done({ how: signal ?? `code ${code}`, said }), LAST_WORDS_MS),
        );
      });
    };
    subscribe('child_process', created);
  });
}

export async function launch(options: MiniflareOptions): Promise<Running> {
  // Loading it takes a second, which `peril verify` and a refused start need not wait.
  const { Miniflare } = await import('miniflare');
  const watched = watchWorkerd();
  const miniflare = new Miniflare(options);
  try {
    const { port } = await Promise.race([miniflare.ready, watched.then(() => Promise.reject())]);
    return { miniflare, port: Number(port), ended: watched.then(({ how }) => how) };
  } catch (error) {
    // Miniflare's own error is often only that its pipe broke, and it cannot dispose of what never started.
    const ending = await Promise.race([watched, sleep(2 * LAST_WORDS_MS)]);
    await Promise.race([miniflare.dispose().catch(() => {}), sleep(DISPOSAL_MS)]);
    throw ending ? new Error(`workerd: ${ending.how}\n${ending.said}`.trim()) : error;
  }
}

/** Starts it again each time that it ends, or that `restarts` says `restart`, and returns only by giving up. */
export async function keepRunning(
  first: Running,
  start: () => Promise<Running>,
  restarts: EventEmitter,
): Promise<never> {
  let running: Running | undefined = first;
  let asked = false;
  restarts.on('restart', () => {
    asked = true;
    void running?.miniflare.dispose().catch(() => {});
  });
  for (let failures = 0; ; ) {
    const since = Date.now();
    const how: string = running && !asked ? await running.ended : 'it would not start';
    await running?.miniflare.dispose().catch(() => {});
    if (!asked) failures = Date.now() - since > STEADY_MS ? 1 : failures + 1;
    if (failures >= MOST_FAILURES)
      throw new Stop(
        `Peril’s engine has stopped ${MOST_FAILURES} times running (${how}), so Peril is giving up; check that the disk has room, and start Peril again.`,
      );
    if (!asked) console.log(`Peril’s engine stopped (${how}). Starting it again…`);
    asked = false;
    running = await start().catch(() => undefined);
    if (running) console.log('Peril is running again. Its pages reconnect by themselves.');
  }
}

/** npm runs a script through a shell, and when it is ended neither may pass that on. */
export function endWithNpm(): void {
  if (!process.env.npm_lifecycle_event || process.platform === 'win32') return;
  const launchers = (): string => {
    const stat = `/proc/${process.ppid}/stat`;
    const shellsParent = existsSync(stat) ? /\((?:da|ba)?sh\) \S+ (\d+)/.exec(readFileSync(stat, 'utf8'))?.[1] : '';
    return `${process.ppid} ${shellsParent}`;
  };
  const atFirst = launchers();
  setInterval(() => launchers() === atFirst || process.exit(1), LAUNCHER_CHECK_MS).unref();
}
