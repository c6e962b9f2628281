// The `peril` command, and what the soak does to it.
import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { bundle } from '../../bench/support/workers.ts';
import { ROOT, startPeril } from '../support/server.ts';

/** Nothing outside an object can evict it, so the built Worker runs inside the benchmarks' wrapper, which can. */
export async function startEvictable() {
  // Beside node_modules, where the command finds Miniflare.
  const dist = mkdtempSync(join(ROOT, 'node_modules/.peril-soak-'));
  cpSync(join(ROOT, 'dist'), dist, { recursive: true });
  writeFileSync(join(dist, 'package.json'), '{"type":"module"}');
  writeFileSync(join(dist, 'worker/index.js'), await bundle('metered'));
  process.on('exit', () => rmSync(dist, { recursive: true }));
  return startPeril({ command: [process.execPath, join(dist, 'cli/peril.js')] });
}

export async function suspend(peril, ms) {
  process.kill(-peril.pid, 'SIGSTOP');
  await sleep(ms);
  process.kill(-peril.pid, 'SIGCONT');
}

/** `persist` tries its work until that gives a 200. */
export function faultsOf(peril, streams, persist) {
  return [
    async function killAll() {
      await peril.kill();
      await peril.start();
    },
    async function killWorkerd() {
      const restarts = () => peril.printed.split('Peril is running again').length;
      const before = restarts();
      process.kill(peril.workerdPid, 'SIGKILL');
      await persist(async () => ({ status: restarts() > before ? 200 : 0 }));
    },
    () => suspend(peril, 1500),
    () => Promise.all(streams.map(({ id }) => persist(() => peril.fetch(`/api/evict/${id}`)))),
  ];
}
