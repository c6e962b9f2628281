import { randomBytes } from 'node:crypto';
import { accessSync, constants, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { networkInterfaces } from 'node:os';
import { join, resolve } from 'node:path';
import { renderUnicodeCompact } from 'uqr';

/** A fault that one sentence explains, and a stack trace would not. */
export class Stop extends Error {}

export async function stopping(work: () => Promise<void>): Promise<void> {
  try {
    await work();
  } catch (error) {
    if (!(error instanceof Stop)) throw error;
    console.error(error.message);
    process.exit(2);
  }
}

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
      const why = code === 'EADDRINUSE' ? 'is already in use, perhaps by another Peril' : 'cannot be opened';
      fail(new Stop(`Port ${port} ${why}; set PORT to another number, such as ${port + 1}.`));
    });
    probe.listen(port, host, () => probe.close(() => done()));
  });
}

/** Makes the data folder, and gives the setup key. */
function openData(folder: string): string {
  const keyFile = join(folder, 'setup-key');
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    accessSync(folder, constants.W_OK);
    const given = process.env.SETUP_KEY?.trim();
    if (given) return given;
    if (!existsSync(keyFile)) writeFileSync(keyFile, `${randomBytes(20).toString('hex')}\n`, { mode: 0o600 });
    return readFileSync(keyFile, 'utf8').trim();
  } catch {
    throw new Stop(
      `Peril cannot write to the data folder ${folder}; set PERIL_DATA to a folder that you can write to.`,
    );
  }
}

/** Home routers hand out 192.168 addresses; the others are more often a VPN's or a container's. */
function lanAddresses(): string[] {
  const addresses = Object.values(networkInterfaces()).flatMap((list) => list ?? []);
  return addresses
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => address)
    .sort((a, b) => Number(b.startsWith('192.168.')) - Number(a.startsWith('192.168.')));
}

export async function serve(dist: string, lan: boolean): Promise<void> {
  const host = lan ? '0.0.0.0' : '127.0.0.1';
  const data = resolve(process.env.PERIL_DATA?.trim() || 'peril-data');
  const setupKey = openData(data);
  await checkPort(portToUse(), host);
  const [address, ...others] = lan ? lanAddresses() : [];
  const options = JSON.parse(readFileSync(join(dist, 'worker/options.json'), 'utf8'));
  const passed = Object.entries(process.env).filter(([name]) => PASSED_ON.test(name));
  // Loading it takes a second, which `peril verify` and a refused start need not wait.
  const { Miniflare } = await import('miniflare');
  const miniflare = new Miniflare({
    ...options,
    // The name is part of where each object is stored. Changing it would hide every stream.
    name: 'peril',
    modules: [{ type: 'ESModule', path: join(dist, 'worker/index.js') }],
    modulesRoot: join(dist, 'worker'),
    assets: { ...options.assets, directory: join(dist, 'pages') },
    bindings: { ...Object.fromEntries(passed), SETUP_KEY: setupKey, ...(address && { LAN_ADDRESS: address }) },
    defaultPersistRoot: data,
    cf: false,
    host,
    port: portToUse(),
  });
  const { port } = await miniflare.ready;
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
  console.log(`Streams are kept in ${data}. Press Ctrl+C to stop.`);
}
