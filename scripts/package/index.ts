// `npm run package`: one archive for this system, in release/, with all that Peril needs to run.
import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join, relative } from 'node:path';
import { zipSync } from 'fflate';
import { build, filesIn, isBuilt, ROOT } from '../builder.ts';
import { Stop, stopping } from '../stop.ts';
import { SYSTEMS } from './launchers.ts';
import { bundledFrom, licencesOf, manifestIn, withNeeds } from './packages.ts';

const RELEASE = join(ROOT, 'release');
const OWN = ['package.json', 'dist/cli', 'dist/pages', 'dist/worker/index.js', 'dist/worker/options.json'];
/** Never run: maps, types, Miniflare's storage browser, and npm's second copy of workerd. */
const SPARE = /\.(map|d\.[cm]?ts)$|\/local-explorer-ui$|node_modules\/workerd\/bin$/;

function isNeeded(path: string): boolean {
  const slashed = path.replaceAll('\\', '/');
  const [, system] = /\/prebuilds\/([^/]+)$/.exec(slashed) ?? [];
  return !SPARE.test(slashed) && (!system || system === `${process.platform}-${process.arch}`);
}

function fillApp(app: string, packages: Set<string>): void {
  for (const path of OWN) cpSync(join(ROOT, path), join(app, path), { recursive: true, filter: isNeeded });
  for (const folder of packages) {
    const filter = (path: string): boolean => isNeeded(path) && path !== join(folder, 'node_modules');
    cpSync(folder, join(app, relative(ROOT, folder)), { recursive: true, dereference: true, filter });
  }
  cpSync(process.execPath, join(app, process.platform === 'win32' ? 'node.exe' : 'node'), { dereference: true });
}

/** Windows opens a ZIP file by itself. The others need a format that keeps a program runnable. */
function pack(top: string, name: string): string {
  const archive = join(RELEASE, name + (process.platform === 'win32' ? '.zip' : '.tar.gz'));
  const scratch = join(top, '..');
  rmSync(RELEASE, { recursive: true, force: true });
  mkdirSync(RELEASE);
  const entryOf = (file: string) => [relative(scratch, file).replaceAll('\\', '/'), readFileSync(file)];
  if (archive.endsWith('.zip')) writeFileSync(archive, zipSync(Object.fromEntries(filesIn(top).map(entryOf))));
  else execFileSync('tar', ['-czf', archive, '-C', scratch, basename(top)]);
  return archive;
}

await stopping(async () => {
  const system = SYSTEMS[process.platform];
  if (!system) throw new Stop(`Peril’s engine does not run on ${process.platform}.`);
  if (Object.entries(process.config.variables).some(([name, on]) => name.startsWith('node_shared') && on === true))
    throw new Stop('This Node needs libraries that other computers may lack. Package with the one from nodejs.org.');
  if (!isBuilt()) await build();
  const { version, dependencies = {} } = manifestIn(ROOT);
  const scratch = mkdtempSync(join(tmpdir(), 'peril-package-'));
  try {
    const top = join(scratch, 'Peril');
    const packages = withNeeds(Object.keys(dependencies), ROOT);
    fillApp(join(top, 'app'), packages);
    writeFileSync(join(top, system.launcher), system.script, { mode: 0o755 });
    const sources = ['src', 'durable-objects', 'scripts/app.ts'].flatMap((source) => filesIn(join(ROOT, source)));
    const own = ['LICENSE', 'docs/credits.md'].map((file) => readFileSync(join(ROOT, file), 'utf8'));
    const others = licencesOf(withNeeds(bundledFrom(ROOT, sources), ROOT, new Set(packages)));
    writeFileSync(join(top, 'Licences.txt'), [...own, others].join('\n\n'));
    const archive = pack(top, `Peril-${version}-${system.name}-${process.arch}`);
    console.log(`${relative(ROOT, archive)}, ${Math.round(statSync(archive).size / 1e6)} MB`);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
});
