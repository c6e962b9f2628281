// The installed packages that Peril needs, and their licences.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Stop } from '../stop.ts';

interface Manifest {
  name: string;
  version: string;
  license?: string;
  homepage?: string;
  dependencies?: Record<string, string>;
  devDependencies?: Record<string, string>;
  optionalDependencies?: Record<string, string>;
}

/** Miniflare loads this only to resize pictures for a Worker, which Peril never asks. */
const UNUSED = ['sharp'];

export function manifestIn(folder: string): Manifest {
  return JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
}

/** As Node finds it. Another system's build of an optional package is not installed. */
function find(name: string, from: string): string | undefined {
  const folder = join(from, 'node_modules', name);
  if (existsSync(folder)) return folder;
  return dirname(from) === from ? undefined : find(name, dirname(from));
}

/** The folders of those packages, and of all that they need. */
export function withNeeds(names: string[], from: string, found: Set<string> = new Set()): Set<string> {
  for (const folder of names.flatMap((name) => (!UNUSED.includes(name) && find(name, from)) || [])) {
    if (found.has(folder)) continue;
    const { dependencies, optionalDependencies } = manifestIn(folder);
    withNeeds(Object.keys({ ...dependencies, ...optionalDependencies }), folder, found.add(folder));
  }
  return found;
}

/** The packages that the sources name, and so that the build has bundled. */
export function bundledFrom(root: string, sources: string[]): string[] {
  const code = sources.map((file) => readFileSync(file, 'utf8')).join('');
  return Object.keys(manifestIn(root).devDependencies ?? {}).filter((name) =>
    new RegExp(`['"]${name}['"/]`).test(code),
  );
}

function nodeLicence(): string {
  const places = ['LICENSE', '../LICENSE', '../share/doc/nodejs/LICENSE'];
  const file = places.map((place) => join(dirname(process.execPath), place)).find(existsSync);
  if (!file) throw new Stop('This Node has no LICENSE beside it. Package with the one from nodejs.org.');
  return readFileSync(file, 'utf8');
}

export function licencesOf(folders: Iterable<string>): string {
  const sections = [...folders].map((folder) => {
    const { name, version, license, homepage = '' } = manifestIn(folder);
    const files = readdirSync(folder).filter((file) => /^(licen[cs]e|notice)/i.test(file));
    const texts = files.map((file) => readFileSync(join(folder, file), 'utf8'));
    const none = `It comes with no file of its own. The text of that licence is elsewhere in this file. ${homepage}`;
    return `${name} ${version} (${license})\n\n${texts.join('\n') || none}`;
  });
  return [`Node.js ${process.version}\n\n${nodeLicence()}`, ...sections.sort()].join(`\n\n${'='.repeat(80)}\n\n`);
}
