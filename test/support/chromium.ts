import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome', 'chrome.exe'];

export function findChromium() {
  const onPath = (process.env.PATH ?? '').split(delimiter).flatMap((folder) => NAMES.map((name) => join(folder, name)));
  const found = (process.env.CHROMIUM ? [process.env.CHROMIUM] : onPath).find((path) => existsSync(path));
  if (found) return found;
  throw new Error(
    `No Chromium was found ${process.env.CHROMIUM ? `at ${process.env.CHROMIUM}` : 'on PATH'}. Install one (on Debian: sudo apt-get install chromium), or set CHROMIUM to the path of Chromium, Chrome or Edge.`,
  );
}

export function launch(args = []) {
  const quiet = [
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-sync',
    '--disable-quic',
    '--no-first-run',
  ];
  return chromium.launch({ executablePath: findChromium(), args: [...quiet, ...args] });
}

export const PHONE = { viewport: { width: 390, height: 780 }, hasTouch: true };
export const HD = { viewport: { width: 1280, height: 720 } };
