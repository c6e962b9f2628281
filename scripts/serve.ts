import { randomUUID } from 'node:crypto';
import { EventEmitter } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { networkInterfaces } from 'node:os';
import { join, resolve } from 'node:path';
import type { MiniflareOptions } from 'miniflare';
import { renderUnicodeCompact } from 'uqr';
import { isShortKey } from '../src/protocol/schemas.ts';
import { adopt } from './adoption.ts';
import { isDiskFull, noteAddress, openData } from './data-folder.ts';
import { hostOf } from './host.ts';
import { removeBrokenAlarms, removeIndexes, storedObjects } from './repair.ts';
import { Stop } from './stop.ts';
import { endWithNpm, keepRunning, launch, type Running } from './supervisor.ts';

/** Settings that pass from the environment to the Worker. docs/hosting.md lists them. */
const PASSED_ON = /^(TWITCH_|FOSSABOT_)/;

/** How one way of starting Peril differs from another. */
export interface Start {
  /** The built Peril. */
  dist: string;
  data: string;
  lan: boolean;
  /** Asked once the data folder is ours. */
  port(): number;
  /** What to do about a port that cannot be had. */
  advice(port: number): string;
  running?(link: string, port: number): void;
  lanChanged?(lan: boolean): void;
}

/** `source` names where it was typed. */
export function portIn(typed: string | undefined, source: string): number {
  const port = Number(typed?.trim() || 8787);
  if (!Number.isInteger(port) || port < 0 || port > 65535)
    throw new Stop(`${source} must be a number from 1 to 65535, not “${typed}”.`);
  return port;
}

/** As `npm start` and the `peril` command start it. */
export function inTerminal(dist: string, lan: boolean): Start {
  return {
    dist,
    lan,
    data: resolve(process.env.PERIL_DATA?.trim() || 'peril-data'),
    port: () => portIn(process.env.PORT, 'PORT'),
    advice: (port) => `set PORT to another number, such as ${port + 1}.`,
  };
}

function checkPort(port: number, lan: boolean, advice: string): Promise<void> {
  return new Promise((done, fail) => {
    const probe = createServer().once('error', ({ code }: NodeJS.ErrnoException) => {
      const why = code === 'EADDRINUSE' ? 'is already in use, perhaps by another Peril' : `cannot be opened (${code})`;
      fail(new Stop(`Port ${port} ${why}; ${advice}`));
    });
    probe.listen(port, listenerFor(lan), () => probe.close(() => done()));
  });
}

function listenerFor(lan: boolean): string {
  return lan ? '0.0.0.0' : '127.0.0.1';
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

function announce(linkAt: (address: string) => string, lan: boolean): void {
  const [address, ...others] = lan ? lanAddresses() : [];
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
}

export async function serve(how: Start): Promise<void> {
  const { dist, data } = how;
  endWithNpm();
  const setupKey = openData(data);
  let { lan } = how;
  let port = how.port();
  // Windows and macOS let the network's side of a port be taken while another program has this computer's.
  for (const side of new Set([false, lan])) await checkPort(port, side, how.advice(port));
  const read = (file: string) => JSON.parse(readFileSync(join(dist, file), 'utf8'));
  const built = read('worker/options.json');
  const passed = Object.entries(process.env).filter(([name]) => PASSED_ON.test(name));
  const restarts = new EventEmitter();
  const hostKey = randomUUID();
  const files = hostOf(data, hostKey, {
    describe: () => ({ version: read('../package.json').version, data, lan, addresses: lanAddresses() }),
    letNetworkIn(wanted) {
      if (wanted === lan) return;
      lan = wanted;
      restarts.emit('restart');
    },
    stop: () => process.exit(0),
    adopt: (typed) => adopt(data, typed, port),
  });
  const start = (): Promise<Running> => {
    const [address] = lan ? lanAddresses() : [];
    return launchMended(data, setupKey, {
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
      host: listenerFor(lan),
      port,
    });
  };
  const running = await start();
  port = running.port;
  noteAddress(data, `http://127.0.0.1:${port}`);
  announce((address) => setupLink(`http://${address}:${port}`, setupKey), lan);
  if (isShortKey(setupKey))
    console.log('This setup key is short enough to guess. Set SETUP_KEY to 16 characters or more.\n');
  how.running?.(setupLink(`http://127.0.0.1:${port}`, setupKey), port);
  console.log(`Campaigns are kept in ${data}. Press Ctrl+C to stop.`);
  const again = async (): Promise<Running> => {
    // Another program may hold the port on the network's side alone.
    if (lan)
      lan = await checkPort(port, lan, '').then(
        () => true,
        () => false,
      );
    how.lanChanged?.(lan);
    return start();
  };
  await keepRunning(running, again, restarts);
}

export function setupLink(origin: string, setupKey: string): string {
  return `${origin}/#${encodeURIComponent(setupKey)}`;
}
