import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { buildFoundryModule } from './foundry.ts';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));
export const DIST = join(ROOT, 'dist');

const SOURCES = [
  'src',
  'durable-objects',
  'pages',
  'foundry/module.ts',
  'foundry/reports.ts',
  'scripts',
  'wrangler.toml',
  'vite.config.ts',
  'package.json',
];
const STAMP = join(DIST, 'stamp');

/** Keeps wrangler off the network. */
export const OFFLINE = {
  WRANGLER_SEND_METRICS: 'false',
  CLOUDFLARE_CF_FETCH_ENABLED: 'false',
  WRANGLER_HIDE_BANNER: 'true',
};

export function wranglerPath(): string {
  return join(dirname(createRequire(import.meta.url).resolve('wrangler/package.json')), 'bin/wrangler.js');
}

export function filesIn(path: string): string[] {
  return statSync(path).isDirectory() ? readdirSync(path).flatMap((name) => filesIn(join(path, name))) : [path];
}

function fingerprint(): string {
  const hash = createHash('sha256');
  for (const file of SOURCES.flatMap((source) => filesIn(join(ROOT, source))))
    hash.update(file).update(readFileSync(file));
  return hash.digest('hex');
}

export function isBuilt(): boolean {
  return existsSync(STAMP) && readFileSync(STAMP, 'utf8') === fingerprint();
}

/** Builds the pages, the `peril` command, the Worker as it would be deployed, and the options that Miniflare needs to run it. */
export async function build(): Promise<void> {
  const stamp = fingerprint();
  Object.assign(process.env, OFFLINE);
  // A test runner's NODE_ENV would give the pages a development build.
  const env = { ...process.env, NODE_ENV: 'production' };
  const vite = join(dirname(createRequire(import.meta.url).resolve('vite/package.json')), 'bin/vite.js');
  execFileSync(process.execPath, [vite, 'build'], { cwd: ROOT, env, stdio: 'inherit' });
  await buildFoundryModule(ROOT, join(DIST, 'pages'));
  execFileSync(process.execPath, [wranglerPath(), 'deploy', '--dry-run', '--outdir', join(DIST, 'worker')], {
    cwd: ROOT,
    stdio: ['ignore', 'ignore', 'inherit'],
  });
  execFileSync(process.execPath, [vite, 'build', '--ssr'], { cwd: ROOT, env, stdio: 'inherit' });
  const { unstable_getMiniflareWorkerOptions } = await import('wrangler');
  const { compatibilityDate, compatibilityFlags, durableObjects, bindings, assets } =
    unstable_getMiniflareWorkerOptions(join(ROOT, 'wrangler.toml')).workerOptions;
  writeFileSync(
    join(DIST, 'worker/options.json'),
    JSON.stringify({
      compatibilityDate,
      compatibilityFlags,
      durableObjects,
      bindings,
      assets: { ...assets, directory: '' },
    }),
  );
  writeFileSync(STAMP, stamp);
}
