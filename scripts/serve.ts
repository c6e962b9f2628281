import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { networkInterfaces } from 'node:os';
import { join, resolve } from 'node:path';
import type { MiniflareOptions } from 'miniflare';
import { renderUnicodeCompact } from 'uqr';
import { isShortKey } from '../src/protocol/schemas.ts';
import { isDiskFull, noteAddress, openData } from './data-folder.ts';
import { hostOf } from './host.ts';
import { removeBrokenAlarms, removeIndexes, storedObjects } from './repair.ts';
import { Stop } from './stop.ts';
import { endWithNpm, keepRunning, launch, type Running } from './supervisor.ts';

/** Settings that pass from the environment to the Worker. docs/hosting.md lists them. */
const PASSED_ON = /^(TWITCH_|FOSSABOT_)/;

function portToUse(): number {
  const port = Number(process.env.PORT?.trim() || 8787);
  if (!Number.isInteger(port) || port < 0 || port > 65535)
    throw new Stop(`PORT must be a number from 1 to 65535, not “${process.env.PORT}”.`);
  return port;
}

function checkPort(port: number, host: string): Promise<void> {
  return new Promise((done, fail) => {
    const probe = createServer().once('error', ({ code }: NodeJS.ErrnoException) => {
      const why = code === 'EADDRINUSE' ? 'is already in use, perhaps by another Peril' : `cannot be opened (${code})`;
      fail(new Stop(`Port ${port} ${why}; set PORT to another number, such as ${port + 1}.`));
    });
    probe.listen(port, host, () => probe.close(() => done()));
  });
}

/** Home routers hand out 192.168 addresses; the others are more often a VPN's or a container's. */
function lanAddresses(): string[] {
  const addresses = Object.values(networkInterfaces()).flatMap((list) => list ?? []);
  return addresses
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => address)
    .sort((a, b) => Number(b.startsWith('192.168.')) - Number(a.startsWith('192.168.')));
}

/** Starts, and has every stream list itself and set its alarm. If that fails, the lists are at fault, and are made anew. */
async function launchMended(data: string, setupKey: string, options: MiniflareOptions): Promise<Running> {
  const rescanned = async (): Promise<Running> => {
    const running = await launch(options);
    try {
      const response = await running.miniflare.dispatchFetch('http://127.0.0.1/api/rescan', {
        method: 'POST',
        headers: { Authorization: `Bearer ${encodeURIComponent(setupKey)}` },
        body: JSON.stringify({ objects: storedObjects(data) }),
      });
      await response.text();
      if (!response.ok) throw new Error(`listing the campaigns gave error ${response.status}`);
    } catch (error) {
      if (isDiskFull(data)) return running;
      await running.miniflare.dispose().catch(() => {});
      throw error;
    }
    return running;
  };
  removeBrokenAlarms(data);
  const first = await rescanned().catch(() => undefined);
  if (first) return first;
  if (isDiskFull(data)) throw new Stop(`The disk that holds ${data} is full; make some room, and start Peril again.`);
  console.log('Peril did not start. It is making its list of campaigns again, in case that was why.');
  removeIndexes(data);
  const hint = process.platform === 'win32' ? ' It may need the latest Microsoft Visual C++ Redistributable.' : '';
  return rescanned().catch(({ message }: Error) => {
    throw new Stop(
      `Peril’s engine would not start on ${data}. Your campaigns have not been changed.${hint}\n${message}`,
    );
  });
}

export async function serve(dist: string, lan: boolean): Promise<void> {
  endWithNpm();
  const host = lan ? '0.0.0.0' : '127.0.0.1';
  const data = resolve(process.env.PERIL_DATA?.trim() || 'peril-data');
  const setupKey = openData(data);
  await checkPort(portToUse(), host);
  const [address, ...others] = lan ? lanAddresses() : [];
  const built = JSON.parse(readFileSync(join(dist, 'worker/options.json'), 'utf8'));
  const passed = Object.entries(process.env).filter(([name]) => PASSED_ON.test(name));
  const hostKey = randomUUID();
  const files = hostOf(data, hostKey);
  const start = (port: number): Promise<Running> =>
    launchMended(data, setupKey, {
      ...built,
      // The name is part of where each object is stored. Changing it would hide every stream.
      name: 'peril',
      modules: [{ type: 'ESModule', path: join(dist, 'worker/index.js') }],
      modulesRoot: join(dist, 'worker'),
      assets: { ...built.assets, directory: join(dist, 'pages') },
      bindings: {
        ...built.bindings,
        ...Object.fromEntries(passed),
        SETUP_KEY: setupKey,
        HOST_KEY: hostKey,
        STARTED_AT: Date.now(),
        ...(address && { LAN_ADDRESS: address }),
      },
      serviceBindings: { HOST: (request: Request) => files.fetch(request) },
      defaultPersistRoot: data,
      cf: false,
      host,
      port,
    });
  const running = await start(portToUse());
  const { port } = running;
  noteAddress(data, `http://127.0.0.1:${port}`);
  const linkAt = (address: string): string => `http://${address}:${port}/#${encodeURIComponent(setupKey)}`;
  console.log(`\nPeril is running. Open this link, and keep it off stream:\n\n  ${linkAt('127.0.0.1')}\n`);
  if (address) {
    console.log(
      `On a phone on the same network, scan this or open ${linkAt(address)}\n\n${renderUnicodeCompact(linkAt(address))}\n`,
    );
    if (others.length > 0)
      console.log(`If the phone cannot connect, try this computer’s other addresses: ${others.join(', ')}.\n`);
  } else if (lan) {
    console.log('This computer is on no local network, so a phone cannot reach it.\n');
  }
  if (isShortKey(setupKey))
    console.log('This setup key is short enough to guess. Set SETUP_KEY to 16 characters or more.\n');
  console.log(`Campaigns are kept in ${data}. Press Ctrl+C to stop.`);
  await keepRunning(running, () => start(port));
}
