// Runs the built Peril in a process of its own.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

export const WINDOWS = process.platform === 'win32';

/** Nothing listens on port 9, so no test can reach the real services by forgetting to set these. */
export const NOWHERE = {
  TWITCH_IRC_URL: 'ws://127.0.0.1:9',
  TWITCH_EVENTS_URL: 'ws://127.0.0.1:9',
  TWITCH_ID_URL: 'http://127.0.0.1:9',
  TWITCH_API_URL: 'http://127.0.0.1:9',
  FOSSABOT_API_URL: 'http://127.0.0.1:9',
};

export async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await new Promise((done) => probe.close(done));
  return port;
}

/** The one workerd in a process group that a test started. */
function workerdUnder(group) {
  const processes = execFileSync('ps', ['-A', '-o', 'pid=,pgid=,stat=,comm='], { encoding: 'utf8' }).split('\n');
  const found = processes
    .map((line) => line.trim().split(/\s+/))
    .find(([, pgid, stat, name]) => Number(pgid) === group && !stat.startsWith('Z') && name.endsWith('workerd'));
  return found && Number(found[0]);
}

export async function startPeril({
  env = {},
  args = [],
  command = [process.execPath, 'dist/cli/peril.js'],
  cwd = ROOT,
} = {}) {
  const data = env.PERIL_DATA ?? mkdtempSync(join(tmpdir(), 'peril-'));
  const port = env.PORT ?? (await freePort());
  let child: ReturnType<typeof spawn>;
  let closed: Promise<unknown[]>;
  const peril = {
    origin: `http://127.0.0.1:${port}`,
    data,
    printed: '',
    link: '',
    setupKey: '',
    async start() {
      const all = { ...process.env, ...NOWHERE, SETUP_KEY: '', PORT: String(port), PERIL_DATA: data, ...env };
      // A group of its own, so that workerd dies with it.
      child = spawn(command[0], [...command.slice(1), ...args], {
        cwd,
        env: all,
        detached: !WINDOWS,
        shell: WINDOWS && command[0] === 'npm',
      });
      closed = once(child, 'close');
      let printed = '';
      await new Promise((ready, fail) => {
        for (const output of [child.stdout, child.stderr]) {
          output.on('data', (text) => {
            peril.printed += text;
            printed += text;
            if (printed.includes('Press Ctrl+C')) ready();
          });
        }
        child.once('close', (code) => fail(new Error(`Peril stopped with ${code}: ${printed}`)));
      });
      peril.link = /http:\S+/.exec(printed)[0];
      peril.origin = new URL(peril.link).origin;
      peril.setupKey = decodeURIComponent(new URL(peril.link).hash.slice(1));
    },
    async kill() {
      if (child.exitCode !== null || child.signalCode !== null) return;
      if (WINDOWS) execFileSync('taskkill', ['/pid', String(child.pid), '/t', '/f']);
      else process.kill(-child.pid, 'SIGKILL');
      await closed;
    },
    async stop() {
      await peril.kill();
      if (env.PERIL_DATA === undefined) rmSync(data, { recursive: true, force: true, maxRetries: 10 });
    },
    /** Settles with the exit code, once nothing that it started is left holding its output. */
    get closed() {
      return closed;
    },
    get workerdPid() {
      return workerdUnder(child.pid);
    },
    get pid() {
      return child.pid;
    },
    fetch: (path, init) => fetch(peril.origin + path, init),
  };
  await peril.start();
  return peril;
}
