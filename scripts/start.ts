import { build, DIST, isBuilt } from './builder.ts';
import { Stop, serve } from './serve.ts';

try {
  const stray = process.argv.slice(2).find((flag) => flag !== '--lan');
  if (stray) throw new Stop(`There is no option ${stray}; the only one is --lan.`);
  if (!isBuilt()) {
    console.log('Building Peril…');
    await build();
  }
  await serve(DIST, process.argv.includes('--lan'));
} catch (error) {
  if (!(error instanceof Stop)) throw error;
  console.error(error.message);
  process.exit(1);
}
