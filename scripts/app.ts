// Peril as the download runs it: from a double click, with no flags and perhaps no terminal.
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import envPaths from 'env-paths';
import { html } from 'hono/html';
import open from 'open';
import { AlreadyRunning, addressOf, setupKeyOf } from './data-folder.ts';
import { portIn, serve, setupLink } from './serve.ts';
import { Stop } from './stop.ts';

const MOST_TRIES = 60;
const TRY_MS = 500;

async function browse(address: string): Promise<void> {
  const name = process.env.BROWSER?.trim();
  if (name === 'none') return;
  const failed = (): void => console.log('Peril could not open a browser.');
  await open(address, name ? { app: { name } } : {}).then((browser) => browser.on('error', failed), failed);
}

/** The first may itself be still starting. */
async function openTheFirst(data: string): Promise<void> {
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const address = addressOf(data) ?? '';
    const answer = await fetch(`${address}/healthz`, { signal: AbortSignal.timeout(TRY_MS) }).catch(() => undefined);
    if (answer?.ok) {
      const link = setupLink(address, setupKeyOf(data));
      console.log(`Peril is already running. Open this link, and keep it off stream:\n\n  ${link}\n`);
      return browse(link);
    }
    await sleep(TRY_MS);
  }
  throw new Stop('Peril is already running, but does not answer. Close its window, and start it again.');
}

/** A Linux desktop may run the launcher with no window to read. */
async function showFailure({ message }: Error): Promise<void> {
  const page = join(mkdtempSync(join(tmpdir(), 'peril-')), 'stopped.html');
  const told = html`<!doctype html><meta charset="utf-8"><title>Peril has stopped</title>
<body style="font:1.3rem system-ui;margin:3rem;white-space:pre-wrap"><h1>Peril has stopped</h1>${message}`;
  writeFileSync(page, String(told));
  await browse(pathToFileURL(page).href);
}

export async function runApp(dist: string): Promise<void> {
  const data = resolve(process.env.PERIL_DATA?.trim() || envPaths('Peril', { suffix: '' }).data);
  const [portFile, lanFile] = [join(data, 'port.txt'), join(data, 'phones-on')];
  const port = (): number =>
    process.env.PORT?.trim() || !existsSync(portFile)
      ? portIn(process.env.PORT, 'PORT')
      : portIn(readFileSync(portFile, 'utf8'), `The port in ${portFile}`);
  /** A full disk must not keep Peril from starting. */
  const note = (file: string, text: string): void => {
    try {
      writeFileSync(file, text);
    } catch {}
  };
  try {
    await serve({
      dist,
      data,
      lan: existsSync(lanFile),
      port() {
        const wanted = port();
        if (!existsSync(portFile)) note(portFile, `${wanted}\n`);
        return wanted;
      },
      advice: (port) =>
        `close that program, or restart the computer, and start Peril again.\n\nIf it stays taken, open ${portFile} and change the number to ${port + 1}. Your links hold the old number, so change it in OBS and on your phones too.`,
      running(link, port) {
        note(portFile, `${port}\n`);
        void browse(link);
      },
      lanChanged: (lan) => (lan ? note(lanFile, '') : rmSync(lanFile, { force: true })),
    });
  } catch (error) {
    if (error instanceof AlreadyRunning) return openTheFirst(data);
    if (!process.stdout.isTTY && process.env.BROWSER !== 'none') await showFailure(error as Error);
    throw error;
  }
}
