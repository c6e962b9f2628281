import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';

/** The product's code and styles, without comments, by path. */
export const SOURCES = new Map(
  ['src', 'durable-objects']
    .flatMap((folder) =>
      readdirSync(folder, { recursive: true }).map((file) => `${folder}/${file}`.replaceAll('\\', '/')),
    )
    .filter((file) => /\.(tsx?|css)$/.test(file))
    .map((file) => [file, readFileSync(file, 'utf8').replace(/\/\*[\s\S]*?\*\/|(?<!\S)\/\/.*/g, '')]),
);

export function importsOf(file) {
  return [...SOURCES.get(file).matchAll(/from '(\.[^']+)'/g)].map(([, path]) => posix.join(posix.dirname(file), path));
}
