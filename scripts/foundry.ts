import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { FOUNDRY_MODULE } from '../src/protocol/foundry.ts';

/** Builds the module for Foundry VTT, and puts its archive among the pages. */
export async function buildFoundryModule(root: string, pages: string): Promise<void> {
  const [{ build }, { zipSync, strToU8 }] = await Promise.all([import('vite'), import('fflate')]);
  const lib = { entry: join(root, 'foundry/module.ts'), formats: ['es' as const] };
  const built = await build({ configFile: false, logLevel: 'warn', root, build: { lib, write: false, minify: false } });
  const [chunk] = [built].flat().flatMap((one) => ('output' in one ? one.output : []));
  if (chunk?.type !== 'chunk') throw new Error('The Foundry module did not build');
  const files = { 'module.json': strToU8(JSON.stringify(FOUNDRY_MODULE, null, 2)), 'peril.js': strToU8(chunk.code) };
  mkdirSync(join(pages, 'foundry'), { recursive: true });
  writeFileSync(join(pages, 'foundry/peril.zip'), zipSync(files));
}
