import { build, DIST, isBuilt } from './builder.ts';
import { hasFlag } from './flags.ts';
import { inTerminal, serve } from './serve.ts';
import { Stop, stopping } from './stop.ts';

await stopping(async () => {
  const stray = process.argv.slice(2).find((flag) => flag !== '--lan');
  if (stray) throw new Stop(`There is no option ${stray}; the only one is --lan.`);
  if (!isBuilt()) {
    console.log('Building Peril…');
    await build();
  }
  await serve(inTerminal(DIST, hasFlag('--lan')));
});
