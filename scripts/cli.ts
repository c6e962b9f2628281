#!/usr/bin/env node
// The `peril` command. It is bundled to dist/cli/peril.js.
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { runApp } from './app.ts';
import { inTerminal, serve } from './serve.ts';
import { Stop, stopping } from './stop.ts';
import { verify } from './verify.ts';

const DIST = fileURLToPath(new URL('..', import.meta.url));

const USAGE = `peril [--lan]                           run Peril; --lan also serves the local network
peril app                               run it as the download does
peril verify FILE-OR-URL [--seal SEAL]  check the dice of an export, or of a watch page

PORT, PERIL_DATA and SETUP_KEY set the port, the data folder and the setup key.`;

const OPTIONS = {
  lan: { type: 'boolean' },
  seal: { type: 'string', multiple: true },
  help: { type: 'boolean', short: 'h' },
} as const;

function read(): ReturnType<typeof parseArgs<{ options: typeof OPTIONS; allowPositionals: true }>> {
  try {
    return parseArgs({ options: OPTIONS, allowPositionals: true });
  } catch (error) {
    throw new Stop(`${(error as Error).message.split('. ')[0]}; try peril --help.`);
  }
}

await stopping(async () => {
  const { values, positionals } = read();
  const [command = 'serve', source, stray] = positionals;
  if (values.help || command === 'help') console.log(USAGE);
  else if (command === 'verify' && source && !stray)
    process.exitCode = (await verify(source, values.seal ?? [])) ? 0 : 1;
  else if (['serve', 'start'].includes(command) && !source) await serve(inTerminal(DIST, !!values.lan));
  else if (command === 'app' && !source) await runApp(DIST);
  else throw new Stop(USAGE);
});
